package io.github.hive2bq.core.js;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.check.Subject;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.sql.Cases;
import io.github.hive2bq.core.sql.Trials;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each function under {@code src/test/js-cases} becomes JavaScript that gives the class's answers,
 * and is inline unless its file is named for libraries. With {@code -Dcases=sql-cases} it takes the
 * functions that SQL handles instead, all of which must pass too. {@code -Donly} takes a pattern
 * for names.
 */
class JsCasesTest {
  private static final String FOLDER = System.getProperty("cases", "js-cases");
  private static final String ONLY = System.getProperty("only", ".*");
  private static final Checker CHECKER = new Checker(Engines.inProcess());

  private record Tried(String file, Cases.Case each, Samples samples) {
    JsRequest request() {
      boolean merges = each.function().form().kind() == Kind.UDAF && samples.brokenMerge() == null;
      return new JsRequest(
          "f", each.function(), samples.signature(), merges, samples.signature().toString());
    }
  }

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    List<Tried> all = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test", FOLDER))) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString().replaceAll("\\..*|\\W", "");
        for (Cases.Case each : Cases.compile("js." + name, Files.readString(file))) {
          if (each.name().matches(ONLY) && (each.ruledOut() == null || FOLDER.equals("js-cases"))) {
            Trials.samples(each.function(), Fixtures.sandbox())
                .forEach(samples -> all.add(new Tried(name, each, samples)));
          }
        }
      }
    }
    JsOutput output = compile(all.stream().map(Tried::request).toList());
    assertThat(output.libraries().values())
        .allSatisfy(text -> assertThat(text).startsWith("// ").contains("Apache"));
    return IntStream.range(0, all.size())
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    all.get(i).each().name(),
                    () -> verify(all.get(i), output.results().get(i), output.libraries())));
  }

  private static JsOutput compile(List<JsRequest> requests) {
    try (JsCompiler compiler =
        new JsCompiler(
            TestToolbox.INSTANCE,
            Fixtures.sandbox(),
            Fixtures.classPath(),
            Cluster.DEFAULT,
            Memo.NONE)) {
      return compiler.compile(requests);
    }
  }

  private static void verify(Tried tried, JsResult result, Map<String, String> libraries) {
    HiveFunction function = tried.each().function();
    String name = tried.each().name();
    if (tried.each().ruledOut() != null) {
      assertThat(result).as(name).isInstanceOf(JsResult.RuledOut.class);
      Reason reason = ((JsResult.RuledOut) result).reason();
      assertThat(reason.code()).as("%s", reason).hasToString(tried.each().ruledOut());
      assertThat(reason.chain())
          .as("%s", reason)
          .anyMatch(place -> place.className().equals(function.className()) && place.line() > 0);
      return;
    }
    assertThat(result).as(name).isInstanceOf(JsResult.Compiled.class);
    Translation translation = ((JsResult.Compiled) result).translation();
    Check check =
        CHECKER.check(
            translation, tried.samples(), new Subject(function, Fixtures.sandbox(), libraries));
    if (check.status() == Check.Status.FAILED
        && tried.request().merges()
        && !FOLDER.equals("js-cases")) {
      // As a build does, try again with the rows as the state.
      Samples rows = tried.samples();
      Tried again =
          new Tried(
              tried.file(),
              tried.each(),
              new Samples(rows.signature(), rows.samples(), rows.coverage(), "it fails"));
      JsOutput output = compile(List.of(again.request()));
      verify(again, output.results().get(0), output.libraries());
      return;
    }
    boolean values =
        tried.samples().samples().stream()
            .anyMatch(s -> s.outcome() instanceof Outcome.Returned r && r.value() != Value.NULL);
    assertThat(check.status())
        .as("%s: %s %s", name, check.reason(), check.mismatch())
        .isEqualTo(
            values || FOLDER.equals("js-cases") ? Check.Status.PASSED : Check.Status.INCONCLUSIVE);
    if (name.equals("anyPattern") || name.equals("Jackson1")) {
      assertThat(translation.differences())
          .contains(name.equals("anyPattern") ? Difference.RARE_PATTERNS : Difference.JSON_BEANS);
    }
    if (tried.file().equals("inline")) {
      assertThat(((Definition.JavaScript) translation.script().orElseThrow().body()).libraries())
          .as(name)
          .isEmpty();
    }
  }
}
