package io.github.hive2bq.bench;

import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.engine.Query;
import io.github.hive2bq.core.engine.Reply;
import io.github.hive2bq.core.engine.SqlEngine;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.rows.Match;
import io.github.hive2bq.core.rows.Row;
import io.github.hive2bq.core.rows.RowsFile;
import io.github.hive2bq.core.sqltext.Expander;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The generated SQL of the functions in {@code sql-pairs} beside exact SQL written without the
 * compiler. Both pass the same check; they are compared by length, and by time on ZetaSQL.
 */
final class SqlPairs {
  private static final Path PAIRS = Path.of("sql-pairs");
  private static final int CALLS = 2_000;
  private static final int ROUNDS = 12;

  private SqlPairs() {}

  static void run() throws IOException, InterruptedException, ClassNotFoundException {
    Map<String, Routine> generated = routines("generated", false);
    Map<String, Routine> byHand = routines("by-hand", true);
    List<Row> rows = RowsFile.readFolder(PAIRS.resolve("src/test/bigquery"));
    SqlEngine engine = Engines.inProcess().sql();
    double[] logs = new double[3];
    System.out.printf("%-14s %8s %13s %6s%n", "function", "length", "with helpers", "time");
    for (Routine ours : generated.values()) {
      Translation theirs = byHand.getOrDefault(ours.name(), ours).translation();
      List<List<Value>> inputs =
          rows.stream()
              .filter(row -> row.function().equals(ours.name()))
              .map(row -> Match.of(row, ours.signatures()).input().rows().get(0))
              .toList();
      double[] best = {Double.MAX_VALUE, Double.MAX_VALUE};
      for (int round = 0; round < ROUNDS; round++) {
        best[0] = Math.min(best[0], time(engine, ours.translation(), inputs));
        best[1] = Math.min(best[1], time(engine, theirs, inputs));
      }
      double length = length(theirs.definitions());
      double[] ratios = {
        length(Stream.of(ours.translation().entry())) / length,
        length(ours.translation().definitions()) / length,
        best[0] / best[1]
      };
      print(ours.name(), ratios);
      Arrays.setAll(logs, i -> logs[i] + Math.log(ratios[i]) / generated.size());
    }
    print("geometric mean", Arrays.stream(logs).map(Math::exp).toArray());
  }

  private static void print(String name, double[] ratios) {
    System.out.printf(
        Locale.ROOT, "%-14s %8.2f %13.2f %6.2f%n", name, ratios[0], ratios[1], ratios[2]);
  }

  /** The build fails unless every routine is SQL that passes the check. */
  private static Map<String, Routine> routines(String name, boolean byHand)
      throws IOException, InterruptedException, ClassNotFoundException {
    Path project = Example.copy("sql-pairs-" + name);
    PathUtils.deleteDirectory(project.resolve("src"));
    PathUtils.copyDirectory(PAIRS.resolve("src"), Files.createDirectories(project.resolve("src")));
    if (byHand) {
      PathUtils.copyDirectory(
          PAIRS.resolve("by-hand"), Files.createDirectories(project.resolve("src/main/bigquery")));
    }
    Maven.current()
        .run(project, List.of("package", "-Dhive2bq.targets=sql", "-Dhive2bq.failOnUnchecked"));
    Map<String, Routine> routines = new TreeMap<>();
    Records.migrated(project)
        .forEach(
            function ->
                function.routines().forEach(routine -> routines.put(routine.name(), routine)));
    return routines;
  }

  private static String body(Definition definition) {
    return ((Definition.Sql) definition.body()).expression();
  }

  /** Characters other than white space. */
  private static double length(Stream<Definition> definitions) {
    return definitions
        .mapToInt(definition -> body(definition).replaceAll("\\s", "").length())
        .sum();
  }

  /** The check tests a helper's types in each call. An engine does so once, before any row. */
  private static Definition untyped(Definition helper) {
    return new Definition(
        helper.name(),
        helper.aggregate(),
        helper.arguments().stream()
            .map(each -> new Definition.Argument(each.name(), null))
            .toList(),
        null,
        helper.body(),
        helper.description());
  }

  /** The nanoseconds for many calls on each input, less those for one, which are overhead. */
  private static double time(SqlEngine engine, Translation translation, List<List<Value>> inputs) {
    return time(engine, translation, inputs, CALLS) - time(engine, translation, inputs, 1);
  }

  private static double time(
      SqlEngine engine, Translation translation, List<List<Value>> inputs, int calls) {
    String call =
        Expander.expand(
            body(translation.entry()),
            translation.helpers().stream().map(SqlPairs::untyped).toList());
    List<SqlType.Field> columns =
        translation.entry().arguments().stream()
            .map(each -> new SqlType.Field(each.name(), Objects.requireNonNull(each.type())))
            .toList();
    Query query =
        new Query(
            "(SELECT COUNTIF((%s) IS NULL) FROM UNNEST(GENERATE_ARRAY(1, %d)))"
                .formatted(call, calls),
            columns);
    double least = Double.MAX_VALUE;
    for (int round = 0; round < 3; round++) {
      long start = System.nanoTime();
      Reply reply = engine.evaluate(query, inputs);
      least = Math.min(least, System.nanoTime() - start);
      if (!(reply instanceof Reply.Answers answers
          && answers.outcomes().stream().allMatch(Outcome.Returned.class::isInstance))) {
        throw new IllegalStateException(translation.entry().name() + ": " + reply);
      }
    }
    return least;
  }
}
