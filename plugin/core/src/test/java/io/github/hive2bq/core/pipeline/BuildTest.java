package io.github.hive2bq.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.render.Deployment;
import io.github.hive2bq.core.report.Gate;
import io.github.hive2bq.core.report.Json;
import io.github.hive2bq.core.report.Report;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.sql.SqlResult;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.core.worker.WorkerPool;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.SqlType;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
  private static final String UDF =
      "package shop; public class %s extends org.apache.hadoop.hive.ql.exec.UDF { %s }";

  @TempDir Path base;
  private final List<String> said = new ArrayList<>();

  private void compile(String name, String members) throws IOException {
    Path classes = Files.createDirectories(base.resolve("classes"));
    Fixtures.compile(Map.of("shop." + name, UDF.formatted(name, members)), classes, List.of());
  }

  private Request request(String output, Target... targets) {
    Path none = base.resolve("none");
    return new Request(
        Fixtures.classPath(base.resolve("classes")),
        Cluster.DEFAULT,
        List.of(),
        List.of(),
        new TreeSet<>(List.of(targets)),
        List.of(),
        List.of(),
        "python3",
        null,
        Deployment.DEFAULT,
        new Request.Folders(
            base,
            base.resolve(output),
            base.resolve(output + "-work"),
            List.of(),
            none,
            none,
            none,
            none,
            List.of()),
        new Gate.Policy(true, true, "accept"));
  }

  private Verdict build(Request request) throws IOException {
    said.clear();
    return new Build(request, TestToolbox.INSTANCE, said::add).run(null);
  }

  private Map<String, String> digests(String folder) throws IOException {
    Map<String, String> digests = new TreeMap<>();
    for (Path file : Key.filesUnder(base.resolve(folder))) {
      digests.put(
          base.resolve(folder).relativize(file).toString(),
          new Key().add(Files.readAllBytes(file)).finish());
    }
    return digests;
  }

  @Test
  void aToolThatMavenCannotFetchFailsTheBuildWithItsCause() throws IOException {
    compile("Even", "public boolean evaluate(long n) { return n % 2 == 0; }");
    Toolbox offline =
        new Toolbox() {
          @Override
          public Path java() {
            return TestToolbox.INSTANCE.java();
          }

          @Override
          public List<Path> classPath(Tool tool) {
            if (tool == Tool.CORE) {
              return TestToolbox.INSTANCE.classPath(tool);
            }
            throw new InvalidInputException("Cannot fetch " + tool);
          }
        };

    assertThatThrownBy(() -> new Build(request("out", Target.SQL), offline, said::add).run(null))
        .isInstanceOf(InvalidInputException.class)
        .hasMessage("Cannot fetch ZETASQL");
    assertThat(said).containsExactly("Migrating 1 Hive function");
    assertThat(base.resolve("out/report.json")).doesNotExist();
  }

  @Test
  void aScriptMayGiveNoValueOnlyIfItsClassProvablyGivesNone() throws IOException {
    compile("Fails", "public String evaluate(String s) { throw new IllegalStateException(s); }");
    compile(
        "Rare",
        "public String evaluate(String s) { return s != null && new java.math.BigInteger(s.getBytes()).pow(3).toString().endsWith(\"7391028374650192\") ? s : null; }");

    build(request("out", Target.JS, Target.REMOTE));

    assertThat(Json.read(base.resolve("out/report.json"), Report.class).functions())
        .extracting(function -> function.name() + " " + function.target())
        .containsExactly("fails js", "rare remote");
  }

  @Test
  void aClassThatALibraryLacksOnSomeInputsRefusesTheFunction() throws IOException {
    Path classes = Files.createDirectories(base.resolve("classes"));
    Fixtures.compile(
        Map.of(
            "lib.Gone", "package lib; public class Gone { static String of() { return \"\"; } }",
            "lib.Tool",
                "package lib; public class Tool { public static String of(String s) { return s.isEmpty() ? Gone.of() : s; } }",
            "shop.Uses",
                UDF.formatted(
                    "Uses", "public String evaluate(String s) { return lib.Tool.of(s); }")),
        classes,
        List.of());
    Path library = Files.createDirectories(base.resolve("library"));
    Files.delete(classes.resolve("lib/Gone.class"));
    Files.move(classes.resolve("lib"), library.resolve("lib"));
    Request request = request("out", Target.REMOTE);
    ClassPath own = request.classPath();

    Verdict verdict =
        build(request.on(new ClassPath(own.inputs(), List.of(library), own.platform())));

    assertThat(verdict.failure()).contains("it needs the class lib.Gone", "[missing-dependency]");
  }

  @Test
  void whatOnlyTheClusterMayHaveDoesNotShipAsEmptyOrDefault() throws IOException {
    String lookup =
        """
        static String read(String name) {
          try { return new String(%s.class.getResourceAsStream(name).readAllBytes()); } catch (Exception e) { return ""; }
        }
        public boolean evaluate(String s) { return s != null && read(%s).contains(s); }
        """;
    compile("Absolute", lookup.formatted("Absolute", "\"/days.txt\""));
    compile("Relative", lookup.formatted("Relative", "\"days.txt\""));
    compile(
        "Bare",
        "static final Object DAYS = Bare.class.getResource(\"/days\"); public boolean evaluate(int n) { return DAYS != null; }");
    compile(
        "Global",
        "public boolean evaluate(int n) { return ClassLoader.getSystemResource(\"shop/towns.txt\") != null; }");
    compile(
        "Site",
        "static final int N = new org.apache.hadoop.conf.Configuration().getInt(\"n\", 3); public int evaluate(int n) { return n * N; }");
    compile("Present", lookup.formatted("Present", "\"towns.txt\""));
    compile("Chosen", lookup.formatted("Chosen", "s.length() + \".txt\""));
    Files.writeString(base.resolve("classes/shop/towns.txt"), "hello");

    Verdict verdict = build(request("out", Target.REMOTE));

    assertThat(verdict.failure())
        .contains("the resource days.txt, which", "the resource shop/days.txt, which");
    assertThat(Json.read(base.resolve("out/report.json"), Report.class).functions())
        .extracting(function -> function.name() + " " + function.target())
        .containsExactly(
            "absolute none",
            "bare none",
            "chosen remote",
            "global none",
            "present remote",
            "relative none",
            "site none");
  }

  @Test
  void aRebuildGivesTheBytesOfAColdBuild() throws IOException {
    compile("Even", "public boolean evaluate(long n) { return n % 2 == 0; }");
    compile("Large", "public boolean evaluate(long n) { return n > 10; }");
    Request request = request("out", Target.SQL, Target.REMOTE);
    assertThat(build(request).failure()).isNull();
    build(request);
    assertThat(said).containsExactly("Nothing has changed since the last migration.");

    compile("Large", "public boolean evaluate(long n) { return n > 20; }");
    Files.writeString(base.resolve("out/functions/even.sql"), "edited");
    build(request);
    build(request("cold", Target.SQL, Target.REMOTE));
    assertThat(digests("out")).isEqualTo(digests("cold"));
  }

  @Test
  void aFunctionsKeyFollowsOnlyWhatItCanSee() throws IOException {
    compile("Rate", "public static int of() { return 1; } public int evaluate() { return of(); }");
    compile("Price", "public int evaluate(int n) { return n * Rate.of(); }");
    compile("Other", "public int evaluate(int n) { return n; }");
    compile(
        "Reflects",
        "public String evaluate(String s) throws Exception { return Class.forName(s).getName(); }");
    Map<String, String> before = keys();
    compile("Rate", "public static int of() { return 2; } public int evaluate() { return of(); }");
    Map<String, String> after = keys();
    assertThat(before.keySet().stream().filter(name -> before.get(name).equals(after.get(name))))
        .containsExactly("shop.Other");

    Files.writeString(base.resolve("classes/rates.csv"), "a resource is code");
    assertThat(keys().values()).doesNotContainAnyElementsOf(after.values());
  }

  @Test
  void aLibraryCountsByItsContentAndNotByItsTime() throws IOException {
    compile("Other", "public int evaluate(int n) { return n; }");
    List<String> keys = new ArrayList<>();
    for (String content : List.of("same", "same", "else")) {
      Path jar = base.resolve("sibling.jar");
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
        out.putNextEntry(new ZipEntry("rates.csv"));
        out.write(content.getBytes(StandardCharsets.UTF_8));
      }
      Files.setLastModifiedTime(jar, FileTime.fromMillis(keys.size() * 60_000L));
      Request plain = request("out", Target.SQL);
      ClassPath path =
          new ClassPath(plain.classPath().inputs(), List.of(jar), plain.classPath().platform());
      keys.add(new Keys(plain.on(path), TestToolbox.INSTANCE, List.of()).tools());
    }

    assertThat(keys.get(1)).isEqualTo(keys.get(0)).isNotEqualTo(keys.get(2));
  }

  @Test
  void classesTooNewForTheJdkAreNoRefusal() throws IOException {
    compile("Future", "public int evaluate(int n) { return n; }");
    Path file = base.resolve("classes/shop/Future.class");
    byte[] bytes = Files.readAllBytes(file);
    bytes[7] = (byte) (Runtime.version().feature() + 45);
    Files.write(file, bytes);

    assertThatThrownBy(() -> build(request("out", Target.SQL)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("newer JDK", "shop/Future");
  }

  private Map<String, String> keys() throws IOException {
    Request request = request("out", Target.SQL);
    List<HiveFunction> functions =
        Scanner.scan(request.classPath(), List.of(), List.of()).functions();
    Keys keys = new Keys(request, TestToolbox.INSTANCE, functions);
    return functions.stream().collect(Collectors.toMap(HiveFunction::className, keys::code));
  }

  @Test
  void aFunctionThatConnectsIsRemoteAndUncheckedOrElseRefused() throws IOException {
    compile(
        "Ping",
        "public int evaluate(int port) throws Exception { try (java.net.Socket s = new java.net.Socket(\"127.0.0.1\", port)) { return s.getPort(); } }");
    assertThat(build(request("out", Target.values())).failure())
        .contains(
            "ping (shop.Ping) is not checked: it opens a connection",
            "-Dhive2bq.failOnUnchecked=false");
    assertThat(base.resolve("out/remote/service.jar")).exists();

    assertThat(build(request("out", Target.SQL, Target.JS)).failure())
        .contains(
            "the targets setting leaves out remote",
            "it opens a connection",
            "[target-not-allowed]");
    assertThat(base.resolve("out/remote")).doesNotExist();
  }

  @Test
  void aWrongTranslationIsDroppedForTheNextTargetAndItsInputShown() throws IOException {
    compile("Sign", "public boolean evaluate(long n) { return n > 4711; }");
    Request request = request("out", Target.SQL, Target.REMOTE);
    List<HiveFunction> functions =
        Scanner.scan(request.classPath(), List.of(), List.of()).functions();
    Map<String, List<String>> names = Map.of("shop.Sign", List.of("sign"));
    Store store = new Store(base.resolve("work"));
    Checker checker = new Checker(Engines.inProcess());
    try (Sandbox sandbox =
        new Miscompiling(
            new WorkerPool(TestToolbox.INSTANCE, request.classPath(), Cluster.DEFAULT))) {
      Keys keys = new Keys(request, TestToolbox.INSTANCE, functions);
      Examiner examiner =
          new Examiner(
              request, sandbox, checker, store, keys, new Supplied(request, names), functions);
      List<Plan> plans = Plan.of(List.of(examiner.examine(functions.get(0), study -> {})), names);
      assertThat(Plan.open(plans, Target.REMOTE, request)).hasSize(1);
      assertThat(plans.get(0).study().reasons())
          .singleElement()
          .matches(
              reason -> reason.ruledOut() == Target.SQL && reason.code() == ReasonCode.CHECK_FAILED)
          .extracting(Reason::message)
          .asString()
          .contains("[4711]");
    }
  }

  /** Stands for a compiler that is off by one. */
  private record Miscompiling(Sandbox real) implements Sandbox {
    @Override
    @SuppressWarnings("unchecked")
    public <R extends Serializable> Attempt<R> run(HiveFunction function, Job<R> job) {
      Attempt<R> attempt = real.run(function, job);
      if (!(attempt instanceof Done<R> done && done.result() instanceof SqlResult)) {
        return attempt;
      }
      Definition wrong =
          new Definition(
              "sign",
              false,
              List.of(new Definition.Argument("n", SqlType.Scalar.INT64)),
              SqlType.Scalar.BOOL,
              new Definition.Sql("IF(n IS NULL, ERROR('null'), n >= 4711)"),
              "");
      return new Done<>(
          (R) new SqlResult.Compiled(new Translation(Target.SQL, wrong, List.of(), Set.of()), null),
          List.of());
    }

    @Override
    public void close() {
      real.close();
    }
  }
}
