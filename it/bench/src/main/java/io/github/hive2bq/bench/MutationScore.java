package io.github.hive2bq.bench;

import io.github.hive2bq.bench.mutation.Mutations;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.core.worker.WorkerPool;
import io.github.hive2bq.runtime.Cluster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The mutation benchmark, on what the example and the scoreboard's corpora compile to in SQL. */
final class MutationScore {
  private static final List<String> PLATFORM =
      List.of(
          "org.apache.hive:hive-exec:3.1.3",
          "org.apache.hadoop:hadoop-client-api:3.3.6",
          "org.apache.hadoop:hadoop-client-runtime:3.3.6",
          "commons-logging:commons-logging:1.2",
          "commons-codec:commons-codec:1.15",
          "org.slf4j:slf4j-api:1.7.36",
          "ch.qos.reload4j:reload4j:1.2.26",
          "org.apache.commons:commons-math3:3.6.1");

  /** Of a corpus's own dependencies, those that its SQL functions call. */
  private static final Map<String, List<String>> LIBRARIES =
      Map.of("brickhouse", List.of("com.google.guava:guava:11.0.1"));

  private static final String SQL_ONLY = "-Dhive2bq.targets=sql";
  private static final Toolbox TOOLS =
      new OwnTools(Path.of(System.getProperty("java.home"), "bin", "java"));

  /** The worker and ZetaSQL need only what this JVM has. */
  private record OwnTools(Path java) implements Toolbox {
    @Override
    public List<Path> classPath(Tool tool) {
      return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(Path::of)
          .toList();
    }
  }

  private MutationScore() {}

  static void run() throws IOException, InterruptedException, ClassNotFoundException {
    try (Engines engines = Engines.forked(TOOLS)) {
      Mutations mutations = new Mutations(engines);
      if (System.getProperty("includes").isEmpty()) {
        Path project = Example.copy("mutation");
        Maven.current()
            .run(
                project,
                List.of("package", "-DskipTests", SQL_ONLY, "-Dhive2bq.failOnUnmigratable=false"));
        mutate(project, project.resolve("target/classes").toAbsolutePath(), List.of(), mutations);
      }
      for (Scoreboard.Corpus corpus : Scoreboard.chosen()) {
        Path folder = Path.of("target", "mutation", corpus.name());
        List<String> arguments = new ArrayList<>(Scoreboard.arguments(corpus));
        arguments.replaceAll(each -> each.startsWith("-Dhive2bq.targets=") ? SQL_ONLY : each);
        Maven.current().run(folder, arguments);
        List<Path> libraries =
            LIBRARIES.getOrDefault(corpus.name(), List.of()).stream()
                .map(MutationScore::jar)
                .toList();
        mutate(folder, jar(corpus.artifact()), libraries, mutations);
      }
      mutations.print();
    }
  }

  private static void mutate(Path project, Path code, List<Path> libraries, Mutations mutations)
      throws IOException, ClassNotFoundException {
    List<Path> platform = PLATFORM.stream().map(MutationScore::jar).toList();
    ClassPath classPath =
        Scanner.scan(new ClassPath(List.of(code), libraries, platform), List.of(), List.of())
            .classPath();
    try (Sandbox sandbox = new WorkerPool(TOOLS, classPath, Cluster.DEFAULT)) {
      mutations.add(Records.migrated(project), sandbox);
    }
  }

  /** A jar that the migration has fetched. */
  private static Path jar(String coordinates) {
    String[] parts = coordinates.split(":");
    return Path.of(
        System.getProperty("maven.repo.local"),
        parts[0].replace('.', '/'),
        parts[1],
        parts[2],
        parts[1] + "-" + parts[2] + ".jar");
  }
}
