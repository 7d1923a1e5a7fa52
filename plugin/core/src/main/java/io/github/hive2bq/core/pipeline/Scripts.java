package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.hiveql.Script;
import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.transform.Transforms;
import io.github.hive2bq.core.worker.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stage that migrates TRANSFORM scripts. */
record Scripts(Transforms transforms, Supplied supplied, Checker checker, Store store, Keys keys) {
  /**
   * Finds them.
   *
   * @param taken the names of the functions that are classes
   */
  static Transforms find(
      Request request,
      List<Statement> hiveQl,
      Stream<String> taken,
      Toolbox toolbox,
      Sandbox sandbox,
      Consumer<String> warnings) {
    Transforms.Request wanted =
        new Transforms.Request(
            request.classPath(),
            request.cluster(),
            request.scriptRoots(),
            request.transforms(),
            request.includes(),
            request.excludes(),
            request.targets(),
            request.python(),
            request.pythonVersion());
    return new Transforms(
        wanted, hiveQl, taken.collect(Collectors.toSet()), toolbox, sandbox, warnings);
  }

  /** Finds them again, under the names that they had beside the recorded functions. */
  static Transforms recorded(
      Request request, List<Migrated> recorded, Toolbox toolbox, Sandbox sandbox) {
    List<Statement> hiveQl =
        recorded.stream().anyMatch(Migrated::script)
            ? Script.statements(request.scriptRoots(), warning -> {})
            : List.of();
    Stream<String> taken =
        recorded.stream()
            .filter(function -> !function.script())
            .flatMap(
                function -> Stream.concat(Stream.of(function.name()), function.aliases().stream()));
    return find(request, hiveQl, taken, toolbox, sandbox, warning -> {});
  }

  /** The names of classes and scripts together, by class or script. */
  static Map<String, List<String>> allNames(
      Map<String, List<String>> namesByClass, Transforms transforms) {
    Map<String, List<String>> all = new HashMap<>(namesByClass);
    transforms
        .names()
        .forEach(name -> all.put(transforms.function(name).className(), List.of(name)));
    return all;
  }

  /** What becomes of one. */
  Migrated migrate(String name) {
    HiveFunction function = transforms.function(name);
    if (!supplied.files(function).isEmpty()) {
      throw new InvalidInputException(
          "%s: a hand-written routine cannot replace a script. Name %s in the excludes setting, and deploy the file yourself."
              .formatted(supplied.files(function).get(0).file(), function.className()));
    }
    return store.memo(
        Key.of(keys.tools(), transforms.fingerprint(name), supplied.rows(function)),
        Migrated.class,
        () -> {
          Migrated all =
              transforms.migrate(
                  name,
                  checker,
                  signature -> supplied.inputs(function, List.of(signature), signature));
          return all.withRoutines(
              all.routines().stream().map(routine -> verified(function, routine)).toList());
        });
  }

  /** The routine with a few of its samples, once they agree with what the user's rows expect. */
  private Routine verified(HiveFunction function, Routine routine) {
    routine
        .examples()
        .forEach(
            samples ->
                supplied.verify(function, routine.signatures(), samples.signature(), samples));
    return new Routine(
        routine.signatures(),
        routine.translation(),
        routine.check(),
        routine.aliases(),
        routine.examples().stream().map(Checks::examples).toList());
  }
}
