package io.github.hive2bq.core.js;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.engine.JsEngine;
import io.github.hive2bq.core.engine.Reply;
import io.github.hive2bq.core.js.probe.Probe;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.core.worker.WorkerPool;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each {@link Probe} on the JVM and as a script, on a cluster whose zone has summer time. */
class ClassLibraryTest {
  private static final int SEEDS = Integer.getInteger("seeds", 80);
  private static final Cluster CLUSTER =
      new Cluster(ZoneId.of("America/New_York"), Locale.US, "UTF-8");
  private static final List<String> PROBES =
      List.of(
          System.getProperty(
                  "probes",
                  "KnownFaults,Arithmetic,Strings,Regexes,Formats,Locales,Containers,Orders,Utilities,Dates,Addresses,Json,RandomCode")
              .split(","));

  private static final ClassPath CLASS_PATH =
      new ClassPath(
          Fixtures.classPath().inputs(),
          TestToolbox.testClassPath().stream()
              .filter(jar -> jar.toString().matches(".*jackson-(core|databind|annotations)-2[^/]*"))
              .toList(),
          TestToolbox.platform());
  private static Sandbox sandbox;
  private static JsOutput output;

  @BeforeAll
  static void compile() {
    RandomProbe.compile("RandomCode");
    sandbox = new WorkerPool(TestToolbox.INSTANCE, CLASS_PATH, CLUSTER);
    try (JsCompiler compiler =
        new JsCompiler(TestToolbox.INSTANCE, sandbox, CLASS_PATH, CLUSTER, Memo.NONE)) {
      output = compiler.compile(PROBES.stream().map(ClassLibraryTest::request).toList());
    }
  }

  @AfterAll
  static void close() {
    sandbox.close();
  }

  private static JsRequest request(String probe) {
    String name = Probe.class.getPackageName() + "." + probe;
    Signature signature =
        new Signature(
            name,
            Form.SIMPLE_UDF,
            List.of(Parameter.column("seed", HiveType.Primitive.INT)),
            HiveType.Primitive.STRING,
            Signature.Inspectors.WRITABLE);
    return new JsRequest("probe", Fixtures.function(name, Form.SIMPLE_UDF), signature, true, name);
  }

  static List<String> probes() {
    return PROBES;
  }

  @ParameterizedTest
  @MethodSource("probes")
  void givesTheAnswersOfTheJdk(String probe) {
    JsResult result = output.results().get(PROBES.indexOf(probe));
    assertThat(result).isInstanceOf(JsResult.Compiled.class);
    Definition script = ((JsResult.Compiled) result).translation().entry();
    List<Input> inputs =
        LongStream.range(0, SEEDS)
            .mapToObj(seed -> Input.of(List.of(new Value.Int64(seed))))
            .toList();
    Signature signature = request(probe).signature();
    List<Outcome> expected =
        ((Sandbox.Done<ArrayList<Outcome>>)
                sandbox.run(
                    request(probe).function(),
                    bench -> new ArrayList<>(bench.call(signature, inputs))))
            .result();
    Reply reply =
        Engines.inProcess().js().call(script, output.libraries(), inputs, JsEngine.Workers.REUSED);
    assertThat(reply).isInstanceOf(Reply.Answers.class);

    List<String> differences = new ArrayList<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      assertThat(expected.get(seed)).isInstanceOf(Outcome.Returned.class);
      List<String> jvm = lines(expected.get(seed));
      List<String> js = lines(((Reply.Answers) reply).outcomes().get(seed));
      for (int i = 0; i < Math.min(jvm.size(), js.size()); i++) {
        if (!jvm.get(i).equals(js.get(i))) {
          differences.add("\nJVM " + jvm.get(i) + "\nJS  " + js.get(i));
        }
      }
    }
    assertThat(String.join("", differences)).isEmpty();
  }

  private static List<String> lines(Outcome outcome) {
    return outcome instanceof Outcome.Returned returned
        ? ((Value.Text) returned.value()).value().lines().toList()
        : List.of(outcome.toString());
  }
}
