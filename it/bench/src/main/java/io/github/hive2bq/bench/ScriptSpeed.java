package io.github.hive2bq.bench;

import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.engine.JsEngine;
import io.github.hive2bq.core.engine.Reply;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Times the functions of {@code it/bench/javascript} on V8, compiled and written by hand. */
final class ScriptSpeed {
  private static final Path FIXTURES = Path.of("javascript");

  private ScriptSpeed() {}

  static void run() throws IOException, InterruptedException, ClassNotFoundException {
    Path project = Example.copy("javascript");
    PathUtils.deleteDirectory(project.resolve("src"));
    PathUtils.copyDirectory(
        FIXTURES.resolve("src"), Files.createDirectories(project.resolve("src")));
    Maven.current().run(project, List.of("package", "-Dhive2bq.targets=js"));

    System.out.printf("%-12s %8s %10s %10s %6s%n", "", "bytes", "ns a row", "by hand", "ratio");
    List<Double> ratios = new ArrayList<>();
    for (Migrated function : Records.migrated(project)) {
      Definition script = function.routines().get(0).translation().script().orElseThrow();
      Definition.JavaScript body = (Definition.JavaScript) script.body();
      double[] nanos = race(function.name(), script, project.resolve("target/bigquery/js"));
      ratios.add(nanos[0] / nanos[1]);
      System.out.printf(
          Locale.ROOT,
          "%-12s %8s %10.0f %10.0f %6.2f%n",
          function.name(),
          body.libraries().isEmpty() ? body.code().length() : "library",
          nanos[0],
          nanos[1],
          nanos[0] / nanos[1]);
    }
    System.out.printf(
        Locale.ROOT,
        "geometric mean %.2f, worst %.2f%n",
        Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow()),
        Collections.max(ratios));
  }

  private static double[] race(String name, Definition script, Path folder) throws IOException {
    Definition.JavaScript body = (Definition.JavaScript) script.body();
    Map<String, String> libraries = new HashMap<>();
    for (String file : body.libraries()) {
      libraries.put(file, Files.readString(folder.resolve(file)));
    }
    String routine =
        script.aggregate()
            ? "(() => {%s\nreturn {initialState, aggregate, finalize};})()"
                .formatted(body.code().replace("export function", "function"))
            : "function(%s) {%s}"
                .formatted(
                    script.arguments().stream()
                        .map(Definition.Argument::name)
                        .collect(Collectors.joining(", ")),
                    body.code());
    String code =
        Files.readString(FIXTURES.resolve("by-hand.js"))
            + Files.readString(FIXTURES.resolve("race.js"))
            + "return race('%s', %s, %b);".formatted(name, routine, script.aggregate());
    Definition timer =
        new Definition(
            "race",
            false,
            List.of(),
            SqlType.Scalar.STRING,
            new Definition.JavaScript(code, body.libraries(), false),
            "");
    Reply reply =
        Engines.inProcess()
            .js()
            .call(timer, libraries, List.of(Input.of(List.of())), JsEngine.Workers.FRESH);
    if (reply instanceof Reply.Answers answers
        && answers.outcomes().get(0) instanceof Outcome.Returned returned) {
      return Stream.of(((Value.Text) returned.value()).value().split(" "))
          .mapToDouble(Double::parseDouble)
          .toArray();
    }
    throw new IllegalStateException(name + ": " + reply);
  }
}
