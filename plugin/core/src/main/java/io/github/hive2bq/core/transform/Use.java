package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.TransformSettings;
import io.github.hive2bq.core.names.RoutineNames;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A script as it is used in one way, which makes one function.
 *
 * @param id what reports give for its class: the file's name, numbered from the second use on
 */
record Use(String name, String id, Clause clause, @Nullable TransformSettings settings) {

  /**
   * The uses in HiveQL and in the settings, in order of script.
   *
   * @param taken the names of other routines
   */
  static List<Use> find(List<Statement> statements, Transforms.Request request, Set<String> taken) {
    List<Clause> written = Clauses.in(statements);
    Map<String, List<TransformSettings>> stated =
        request.settings().stream()
            .collect(
                Collectors.groupingBy(
                    settings -> Command.parse(settings.command()).script(),
                    TreeMap::new,
                    Collectors.toList()));
    Map<List<Object>, Use> uses = new LinkedHashMap<>();
    for (Clause clause : written) {
      if (!stated.containsKey(clause.command().script())) {
        uses.putIfAbsent(clause.shape(), new Use("", "", clause, null));
      }
    }
    stated.forEach(
        (script, all) -> {
          List<Clause> own =
              written.stream().filter(clause -> clause.command().script().equals(script)).toList();
          for (TransformSettings settings : all) {
            List<HiveType.Field> one =
                List.of(new HiveType.Field("line", HiveType.Primitive.STRING));
            Clause alone =
                new Clause(
                    Command.parse(settings.command()),
                    one,
                    '\t',
                    null,
                    '\t',
                    null,
                    Refused.at(script, 1));
            (own.isEmpty() ? List.of(alone) : own)
                .stream()
                    .map(clause -> amended(clause, settings))
                    .forEach(
                        clause ->
                            uses.putIfAbsent(clause.shape(), new Use("", "", clause, settings)));
          }
        });
    Predicate<String> selected = Scanner.selection(request.includes(), request.excludes());
    Set<String> names = new HashSet<>(taken);
    Set<TransformSettings> named = new HashSet<>();
    Map<String, Integer> counts = new HashMap<>();
    return uses.values().stream()
        .filter(use -> selected.test(use.clause.command().script().replace('.', '/')))
        // Stated names are claimed first.
        .sorted(
            Comparator.comparing((Use use) -> use.settings == null || use.settings.name() == null)
                .thenComparing(use -> use.clause.command().script()))
        .map(use -> new Use(use.claim(names, named), use.id(counts), use.clause, use.settings))
        .toList();
  }

  private static Clause amended(Clause clause, TransformSettings settings) {
    String inputs = settings.inputs();
    String outputs = settings.outputs();
    requireVersion("The pythonVersion of " + settings.command(), settings.pythonVersion());
    Command command = Command.parse(settings.command());
    return new Clause(
        command.arguments().isEmpty() ? clause.command() : command,
        inputs == null
            ? clause.inputs()
            : Clauses.columns(inputs, "The inputs of " + settings.command()),
        clause.inputSeparator(),
        outputs == null
            ? clause.outputs()
            : Clauses.columns(outputs, "The outputs of " + settings.command()),
        clause.outputSeparator(),
        clause.obstacle(),
        clause.place());
  }

  /** The function, as far as it is known without the script. */
  HiveFunction function() {
    return function(clause.place(), true, List.of());
  }

  HiveFunction function(Program program) {
    return function(program.place(), program.deterministic(), program.constants());
  }

  private HiveFunction function(Place place, boolean deterministic, List<Value> constants) {
    return new HiveFunction(
        id,
        Form.GENERIC_UDTF,
        place,
        null,
        deterministic,
        List.of(),
        List.of(),
        List.of(),
        constants,
        List.of());
  }

  private String id(Map<String, Integer> counts) {
    int count = counts.merge(clause.command().script(), 1, Integer::sum);
    return clause.command().script().replaceAll("\\s", "_") + (count == 1 ? "" : "~" + count);
  }

  private String claim(Set<String> names, Set<TransformSettings> named) {
    String script = clause.command().script();
    String base =
        script
            .replaceFirst("(?<=.)\\.[^.]*$", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9_]", "_")
            .replaceFirst("^(?![a-z_])", "script_");
    if (settings != null && settings.name() != null) {
      base = settings.name().strip().toLowerCase(Locale.ROOT);
      if (!RoutineNames.isValid(base) || (named.add(settings) && names.contains(base))) {
        throw new InvalidInputException(
            "The name '"
                + base
                + "' for "
                + script
                + " must be an identifier that no other function has.");
      }
    }
    return RoutineNames.claim(base, names);
  }

  static void requireVersion(String setting, @Nullable Integer version) {
    if (version != null && version != 2 && version != 3) {
      throw new InvalidInputException(setting + " is " + version + "; it must be 2 or 3.");
    }
  }
}
