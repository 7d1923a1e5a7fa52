package io.github.hive2bq.bench;

import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.report.Console;
import io.github.hive2bq.core.report.Json;
import io.github.hive2bq.core.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Migrates third-party functions from scratch, and counts where they went and why. It takes {@code
 * -Dcorpus} (main, wide, all or a name below), {@code -Dincludes} and {@code -Dtargets}.
 */
final class Scoreboard {
  private static final int COMMONEST = 8;

  record Corpus(String name, String set, String artifact) {}

  private static final List<Corpus> CORPORA =
      List.of(
          new Corpus("brickhouse", "main", "com.klout:brickhouse:0.6.0"),
          new Corpus("contrib", "main", "org.apache.hive:hive-contrib:3.1.3"),
          new Corpus("builtins", "wide", "org.apache.hive:hive-exec:3.1.3"),
          new Corpus("datasketches", "wide", "org.apache.datasketches:datasketches-hive:2.0.0"));

  private Scoreboard() {}

  static List<Corpus> chosen() {
    List<String> wanted = List.of(System.getProperty("corpus").split(","));
    List<Corpus> chosen =
        CORPORA.stream()
            .filter(
                corpus ->
                    !Collections.disjoint(wanted, List.of("all", corpus.set(), corpus.name())))
            .toList();
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException(
          "There is no corpus named " + wanted + " among " + CORPORA);
    }
    return chosen;
  }

  /** The coordinates of the main corpus, as a setting lists them. */
  static String mainArtifacts() {
    return CORPORA.stream()
        .filter(corpus -> corpus.set().equals("main"))
        .map(Corpus::artifact)
        .collect(Collectors.joining(","));
  }

  static void run() throws IOException, InterruptedException {
    for (Corpus corpus : chosen()) {
      Path folder = Path.of("target", "corpus", corpus.name());
      if (Files.exists(folder)) {
        PathUtils.deleteDirectory(folder);
      }
      double seconds = Maven.current().run(folder, arguments(corpus));
      Path report = folder.resolve("target/bigquery/report.json");
      System.out.printf(
          Locale.ROOT, "%n%s, in %.0f s: it/bench/%s%n", corpus.artifact(), seconds, report);
      Report read = Json.read(report, Report.class);
      print(read);
      printLibraries(read, folder.resolve("target/bigquery"));
      Shell.validate(report.resolveSibling("terraform"));
    }
  }

  static List<String> arguments(Corpus corpus) {
    String includes = System.getProperty("includes");
    if (includes.isEmpty() && corpus.name().equals("builtins")) {
      includes = "org.apache.hadoop.hive.ql.udf.*";
    }
    return List.of(
        Maven.goal("migrate-jar"),
        "-Dhive2bq.artifacts=" + corpus.artifact(),
        "-Dhive2bq.failOnUnmigratable=false",
        "-Dhive2bq.includes=" + includes,
        "-Dhive2bq.targets=" + System.getProperty("targets"));
  }

  private static void print(Report report) {
    List<Report.FunctionEntry> functions = report.functions();
    System.out.println(
        "  " + functions.size() + " functions, by target " + Console.countsByTarget(report));
    System.out.println(
        "  by check "
            + functions.stream()
                .collect(
                    Collectors.groupingBy(Console::status, TreeMap::new, Collectors.counting())));
    System.out.println(
        "  by kind "
            + functions.stream()
                .collect(
                    Collectors.groupingBy(
                        Report.FunctionEntry::kind, TreeMap::new, Collectors.counting())));
    printCoverage(functions);
    for (Target target : Target.values()) {
      Map<String, List<String>> byCode = new TreeMap<>();
      for (Report.FunctionEntry function : functions) {
        function.reasons().stream()
            .filter(reason -> reason.ruledOut().equals(target.toString()))
            .map(Report.ReasonEntry::code)
            .distinct()
            .forEach(
                code -> byCode.computeIfAbsent(code, c -> new ArrayList<>()).add(function.name()));
      }
      if (!byCode.isEmpty()) {
        System.out.println(target == Target.NONE ? "  refused:" : "  " + target + " ruled out:");
      }
      byCode.entrySet().stream()
          .sorted(Comparator.comparing(entry -> -entry.getValue().size()))
          .limit(COMMONEST)
          .forEach(
              entry ->
                  System.out.printf(
                      Locale.ROOT,
                      "  %5d %s, such as %s%n",
                      entry.getValue().size(),
                      entry.getKey(),
                      entry.getValue().stream().limit(3).collect(Collectors.joining(", "))));
    }
  }

  /** The functions whose JavaScript is not inline for a signature without dates or decimals. */
  private static void printLibraries(Report report, Path output) throws IOException {
    List<String> names = new ArrayList<>();
    for (Report.FunctionEntry function : report.functions()) {
      int count = 0;
      for (Report.RoutineEntry routine : function.routines()) {
        boolean plain =
            !routine.hiveSignatures().toString().matches(".*\\b(date|timestamp|decimal)\\b.*");
        count += plain && takesLibrary(routine, output) ? 1 : 0;
      }
      if (count > 0) {
        names.add("%s (%d of %d)".formatted(function.name(), count, function.routines().size()));
      }
    }
    System.out.println(
        "  "
            + names.size()
            + " take a library without dates or decimals in the signature: "
            + String.join(", ", names));
  }

  private static boolean takesLibrary(Report.RoutineEntry routine, Path output) throws IOException {
    Path file = output.resolve(routine.file());
    Path wrapped = file.resolveSibling(routine.name() + "__js.sql");
    return routine.target().equals(Target.JS.toString())
        && Files.readString(Files.exists(wrapped) ? wrapped : file).contains("gs://");
  }

  /** A function counts with its least covered routine. */
  private static void printCoverage(List<Report.FunctionEntry> functions) {
    double[] ratios =
        functions.stream()
            .flatMap(
                function ->
                    function.routines().stream()
                        .flatMap(routine -> Stream.ofNullable(routine.check().branchCoverage()))
                        .min(Comparator.naturalOrder())
                        .stream())
            .mapToDouble(Double::doubleValue)
            .sorted()
            .toArray();
    if (ratios.length > 0) {
      System.out.printf(
          Locale.ROOT,
          "  branch coverage: median %.0f%%, at least 80%% for %d of the %d that were run%n",
          100 * ratios[(ratios.length - 1) / 2],
          Arrays.stream(ratios).filter(ratio -> ratio >= 0.8).count(),
          ratios.length);
    }
  }
}
