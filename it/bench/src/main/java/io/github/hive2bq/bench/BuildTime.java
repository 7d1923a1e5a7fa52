package io.github.hive2bq.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** What the plugin adds to builds. The two sides of each ratio take turns, so load hits both. */
final class BuildTime {
  private static final String SKIP = "-Dhive2bq.skip";
  private static final int ROUNDS = 5;

  private BuildTime() {}

  /** The example, cold and unchanged, beside the same build with the plugin skipped. */
  static void example() throws Exception {
    Path project = Example.copy("example");
    Maven.current().run(project, List.of("package"));
    compare(
        "unchanged rebuild, beside the plugin skipped",
        ROUNDS,
        () -> Cost.of(project, "package"),
        () -> Cost.of(project, "package", SKIP));
    compare(
        "cold build, beside the plugin skipped",
        ROUNDS,
        () -> Cost.of(project, "clean", "package"),
        () -> Cost.of(project, "clean", "package", SKIP));
  }

  /** A rebuild after one class of 100 has changed, beside the cold build. */
  static void oneChanged() throws Exception {
    Path project = Example.withFunctions(100);
    Cost cold = Cost.of(project, "clean", "package");
    change(project, "BigQuery", "GoogleSQL");
    compare(
        "one class of 100 changed, beside the cold build",
        1,
        () -> Cost.of(project, "package"),
        () -> cold);
    change(project, "GoogleSQL", "ZetaSQL");
    compare(
        "the same with the plugin skipped", 1, () -> Cost.of(project, "package", SKIP), () -> cold);
  }

  /** The same among 100 different functions: the main corpus's 98, and two that are compiled. */
  static void oneChangedInCorpus() throws Exception {
    Path project = Example.withFunctions(3);
    Files.delete(project.resolve(Example.SOURCES).resolve("team0/BookDetail.java"));
    Callable<Cost> build =
        () ->
            Cost.of(
                project,
                "compile",
                Maven.goal("migrate-jar"),
                "-Dhive2bq.jars=target/classes",
                "-Dhive2bq.artifacts=" + Scoreboard.mainArtifacts(),
                "-Dhive2bq.failOnUnmigratable=false");
    Cost cold = build.call();
    change(project, "BigQuery", "GoogleSQL");
    compare(
        "one class changed beside the main corpus, beside the cold build", 1, build, () -> cold);
  }

  private static void change(Path project, String word, String other) throws IOException {
    Path source = project.resolve(Example.SOURCES).resolve("team0/ChangeWord.java");
    Files.writeString(
        source, Files.readString(source).replace('"' + word + '"', '"' + other + '"'));
  }

  /** 1,000 functions beside 100 of the same mix. */
  static void scale() throws Exception {
    Path few = Example.withFunctions(100);
    Path many = Example.withFunctions(1000);
    compare(
        "1,000 functions, beside 100",
        1,
        () -> Cost.of(many, "package"),
        () -> Cost.of(few, "package"));
  }

  /** One function among 200 MB of other classes, beside the same function alone. */
  static void fatJar() throws Exception {
    Path project = Example.copy("fat-jar");
    Maven.current().run(project, List.of("compile"));
    Path classes = project.resolve("target/classes");
    writeJar(project.resolve("thin.jar"), classes, 0);
    writeJar(project.resolve("fat.jar"), classes, 200 << 20);
    Function<String, Callable<Cost>> migrate =
        jar ->
            () ->
                Cost.of(
                    project,
                    "clean",
                    Maven.goal("migrate-jar"),
                    "-Dhive2bq.jars=" + jar,
                    "-Dhive2bq.rowsDirectory=" + Example.SOURCES);
    compare(
        "one function in a 200 MB jar, beside it alone",
        ROUNDS,
        migrate.apply("fat.jar"),
        migrate.apply("thin.jar"));
  }

  private static void compare(String what, int rounds, Callable<Cost> ours, Callable<Cost> other)
      throws Exception {
    List<Cost> first = new ArrayList<>();
    List<Cost> second = new ArrayList<>();
    for (int i = 0; i < rounds; i++) {
      second.add(other.call());
      first.add(ours.call());
    }
    System.out.println(what + ":");
    print("time", "s", first, second, Cost::seconds);
    print("CPU", "s", first, second, Cost::cpuSeconds);
    print("peak memory", "MB", first, second, Cost::megabytes);
  }

  private static void print(
      String measure,
      String unit,
      List<Cost> first,
      List<Cost> second,
      Function<Cost, Double> value) {
    double a = first.stream().map(value).sorted().toList().get(first.size() / 2);
    double b = second.stream().map(value).sorted().toList().get(second.size() / 2);
    System.out.printf(
        Locale.ROOT, "  %-12s %5.2fx  (%.1f %s against %.1f)%n", measure, a / b, a, unit, b);
  }

  /**
   * One function, and copies of the JDK's own classes, relocated as shading would, up to the size.
   */
  private static void writeJar(Path jar, Path classes, long size) throws IOException {
    String function = "com/example/udf/ChangeWord.class";
    List<Path> filler;
    try (Stream<Path> walk = Files.walk(Path.of(URI.create("jrt:/java.base/java")))) {
      filler = walk.filter(file -> file.toString().endsWith(".class")).sorted().toList();
    }
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.putNextEntry(new ZipEntry(function));
      Files.copy(classes.resolve(function), out);
      for (int i = 0; Files.size(jar) < size; i++) {
        String prefix = "shaded" + i / filler.size() + "/";
        ClassReader reader = new ClassReader(Files.readAllBytes(filler.get(i % filler.size())));
        var writer = new ClassWriter(0);
        var rename =
            new SimpleRemapper(Opcodes.ASM9, reader.getClassName(), prefix + reader.getClassName());
        reader.accept(new ClassRemapper(writer, rename), 0);
        out.putNextEntry(new ZipEntry(prefix + reader.getClassName() + ".class"));
        out.write(writer.toByteArray());
      }
    }
  }
}
