package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.attempt.Attempted;
import io.github.hive2bq.core.attempt.Attempts;
import io.github.hive2bq.core.attempt.Shipped;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.output.AtomicFile;
import io.github.hive2bq.core.output.Bundle;
import io.github.hive2bq.core.output.OutputFolder;
import io.github.hive2bq.core.report.Baseline;
import io.github.hive2bq.core.report.Console;
import io.github.hive2bq.core.report.Json;
import io.github.hive2bq.core.report.Report;
import io.github.hive2bq.core.report.Reports;
import io.github.hive2bq.core.rows.CallText;
import io.github.hive2bq.core.rows.Row;
import io.github.hive2bq.core.rows.RowsFile;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.transform.Transforms;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.core.worker.WorkerPool;
import io.github.hive2bq.runtime.Kind;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of a goal: it holds the output folder, and migrates unless nothing has changed. */
public final class Build {
  /** The key of what the last migration made of each function. */
  static final String MIGRATED = "migrated";

  private static final String LAST = "last";

  private final Request request;
  private final Toolbox toolbox;
  private final Progress progress;
  private final Store store;

  /**
   * What the last build left.
   *
   * @param written the key of its files as it left them
   */
  private record Last(String key, String written, Verdict verdict) implements Serializable {}

  public Build(Request request, Toolbox toolbox, Progress progress) {
    this.request = request;
    this.toolbox = toolbox;
    this.progress = progress;
    Request.Folders folders = request.folders();
    // Each output has a store of its own, which that output's lock guards.
    store = new Store(folders.work().resolve(Key.of(folders.output()).substring(0, 12)));
  }

  /**
   * Brings the output up to date.
   *
   * @param zip where to pack it as well; null for nowhere
   */
  public Verdict run(@Nullable Path zip) throws IOException {
    try (OutputFolder output = open()) {
      return update(output, zip, Baseline.read(request.folders().baseline()));
    }
  }

  /**
   * Brings the output up to date, writes the baseline that accepts it, and says what that holds.
   */
  public String recordBaseline() throws IOException {
    try (OutputFolder output = open()) {
      // The old baseline is not read, so that a damaged one can be replaced.
      update(output, null, Baseline.EMPTY);
      Baseline baseline = Baseline.of(Json.read(output.root().resolve(Reports.JSON), Report.class));
      Path file = request.folders().baseline();
      AtomicFile.write(file, out -> out.write(baseline.text().getBytes(StandardCharsets.UTF_8)));
      return "Recorded %s and %s in %s. Commit that file."
          .formatted(
              Console.count(baseline.refusals().size(), "refusal"),
              Console.count(baseline.routines().size(), "routine"),
              file);
    }
  }

  /**
   * Runs rows through the classes and through the routines of the last migration.
   *
   * @param rowsPath a rows file or a folder of them
   * @param call one call; with neither, the rows are those that a migration reads
   */
  public List<Attempted> attempt(@Nullable Path rowsPath, @Nullable String call)
      throws IOException {
    Path folder = request.folders().output();
    List<Migrated> recorded =
        store
            .find(MIGRATED, Migrated[].class)
            .filter(found -> Files.isDirectory(folder))
            .map(List::of)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "There is no migration in "
                            + folder
                            + " to try. Run mvn package, or the goal migrate-jar, first."));
    List<Row> rows = new ArrayList<>();
    if (call != null) {
      rows.addAll(
          CallText.parse(
              call,
              name ->
                  Attempts.find(recorded, name)
                      .filter(found -> found.function().form().kind() == Kind.UDAF)
                      .isPresent()));
    }
    if (rowsPath != null && !Files.isDirectory(rowsPath)) {
      rows.addAll(RowsFile.read(rowsPath));
    } else if (rowsPath != null || call == null) {
      rows.addAll(
          RowsFile.readFolder(Objects.requireNonNullElse(rowsPath, request.folders().rows())));
    }
    if (rows.isEmpty()) {
      throw new InvalidInputException(
          "There are no rows to try. Give -Dhive2bq.rows=FILE or -Dhive2bq.call=\"name('text', 1)\".");
    }
    Map<String, Migrated> named = new HashMap<>();
    rows.stream()
        .map(Row::function)
        .distinct()
        .flatMap(name -> Attempts.find(recorded, name).stream())
        .forEach(function -> named.put(function.function().className(), function));
    Scanner.Scanned scanned =
        Scanner.scan(request.classPath(), List.copyOf(named.keySet()), List.of());
    try (OutputFolder output = open();
        Sandbox sandbox = new WorkerPool(toolbox, scanned.classPath(), request.cluster());
        Engines engines = Engines.forked(toolbox);
        Transforms scripts = Scripts.recorded(request, recorded, toolbox, sandbox)) {
      return new Attempts(
              rescanned(named, scanned.functions()),
              new Shipped(output.root()),
              sandbox,
              engines,
              scripts)
          .run(rows);
    }
  }

  /** The functions that the rows name, as they are now: one may have begun to do harm. */
  private static List<Migrated> rescanned(Map<String, Migrated> named, List<HiveFunction> scanned) {
    // A script is read afresh whenever it is run.
    List<Migrated> current =
        new ArrayList<>(named.values().stream().filter(Migrated::script).toList());
    for (HiveFunction now : scanned) {
      Migrated then = named.get(now.className());
      if (then != null) {
        current.add(
            new Migrated(
                now, then.name(), then.aliases(), then.routines(), then.reasons(), then.notes()));
      }
    }
    return current;
  }

  private OutputFolder open() throws IOException {
    Path folder = request.folders().output();
    return OutputFolder.open(
        folder, () -> progress.say("Waiting for another build to finish with " + folder));
  }

  private Verdict update(OutputFolder output, @Nullable Path zip, Baseline baseline)
      throws IOException {
    String key = Key.of(Keys.build(request, toolbox), baseline.text());
    Optional<Last> last = store.find(LAST, Last.class);
    if (last.isPresent()
        && last.get().key().equals(key)
        && last.get().written().equals(written(output, zip))) {
      progress.say("Nothing has changed since the last migration.");
      return last.get().verdict();
    }
    Verdict verdict =
        MigrationJvm.run(
            new MigrationJvm.Order(request, baseline, store.folder(), output.staging()),
            toolbox,
            progress);
    output.commit();
    if (zip != null && verdict.failure() == null) {
      Bundle.write(output, zip);
    } else if (zip != null) {
      Files.deleteIfExists(zip);
    }
    store.put(LAST, new Last(key, written(output, zip), verdict));

    return verdict;
  }

  private static String written(OutputFolder output, @Nullable Path zip) throws IOException {
    Key key = new Key();
    for (String name : output.files()) {
      key.add(name).addStamp(output.root().resolve(name));
    }
    return (zip == null ? key : key.add(zip).addStamp(zip)).finish();
  }
}
