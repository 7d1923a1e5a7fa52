package io.github.hive2bq.core.names;

import io.github.hive2bq.core.model.FunctionSettings;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives each function its names: those configured, else those registered, else those of its
 * {@code @Description}, else its class's.
 */
public final class FunctionNames {

  private final Map<String, List<String>> namesByClass = new HashMap<>();
  private final Map<String, Registration> claims = new HashMap<>();
  private final Consumer<String> warnings;

  private FunctionNames(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** For each class, its name followed by its aliases. No two classes share any. */
  public static Map<String, List<String>> assign(
      List<HiveFunction> functions,
      List<FunctionSettings> settings,
      List<Registration> registrations,
      Consumer<String> warnings) {
    FunctionNames names = new FunctionNames(warnings);
    Set<String> classes =
        functions.stream().map(HiveFunction::className).collect(Collectors.toSet());
    settings.stream().filter(s -> classes.contains(s.className())).forEach(names::configure);
    classes.removeAll(names.namesByClass.keySet());
    names.register(registrations.stream().filter(r -> classes.contains(r.className())).toList());
    names.derive(functions, FunctionNames::described);
    names.derive(functions, function -> List.of(snakeCase(simpleName(function.className()))));
    names.derive(functions, function -> List.of(snakeCase(function.className())));
    names.derive(functions, function -> List.of("f_" + hash(function.className())));
    return names.namesByClass;
  }

  private void configure(FunctionSettings settings) {
    for (String name : split(Objects.requireNonNullElse(settings.name(), ""))) {
      if (!RoutineNames.isValid(name)) {
        throw new InvalidInputException(
            "The name '%s' for %s must be up to 150 letters, digits and underscores, and not start with a digit."
                .formatted(name, settings.className()));
      }
      claim(new Registration(name, settings.className(), "the plugin's configuration"));
    }
  }

  /**
   * The user cannot mend a script inside a jar, so a clash there is no error. It ends as in Hive,
   * where the last temporary function of a name replaces the others.
   */
  private void register(List<Registration> registrations) {
    Map<String, Registration> last = new HashMap<>();
    for (Registration registration : registrations) {
      if (registration.inJar()) {
        last.put(registration.name(), registration);
      } else {
        register(registration);
      }
    }
    last.putAll(claims);
    for (Registration packed : registrations.stream().filter(Registration::inJar).toList()) {
      Registration winner = last.getOrDefault(packed.name(), packed);
      if (winner.className().equals(packed.className())) {
        register(packed);
      } else {
        warnings.accept(
            "%s: %s is not named '%s', as %s gives that name to %s"
                .formatted(
                    packed.place(),
                    packed.className(),
                    packed.name(),
                    winner.place(),
                    winner.className()));
      }
    }
  }

  private void register(Registration registration) {
    if (RoutineNames.isValid(registration.name())) {
      claim(registration);
    } else {
      warnings.accept(
          "%s: '%s' cannot name a routine, so %s does not get that name"
              .formatted(registration.place(), registration.name(), registration.className()));
    }
  }

  private void claim(Registration claim) {
    Registration earlier = claims.putIfAbsent(claim.name(), claim);
    if (earlier == null) {
      namesByClass.computeIfAbsent(claim.className(), c -> new ArrayList<>()).add(claim.name());
    } else if (!earlier.className().equals(claim.className())) {
      throw new InvalidInputException(
          """
          The name %s is given to both %s (%s) and %s (%s), and a dataset holds one routine of each name. Rename one:
            <functions><function><className>%4$s</className><name>%1$s_2</name></function></functions>"""
              .formatted(
                  claim.name(),
                  earlier.className(),
                  earlier.place(),
                  claim.className(),
                  claim.place()));
    }
  }

  /** Gives the functions that have no name yet those of their wishes that nobody else has. */
  private void derive(List<HiveFunction> functions, Function<HiveFunction, List<String>> wishes) {
    List<HiveFunction> unnamed =
        functions.stream().filter(f -> !namesByClass.containsKey(f.className())).toList();
    Map<String, Long> demand =
        unnamed.stream()
            .flatMap(function -> wishes.apply(function).stream())
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    for (HiveFunction function : unnamed) {
      for (String name : wishes.apply(function)) {
        if (!RoutineNames.isValid(name)) {
          warnings.accept(
              "%s is not named '%s', which is not an identifier"
                  .formatted(function.className(), name));
        } else if (claims.containsKey(name) || demand.getOrDefault(name, 0L) > 1) {
          warnings.accept(
              "%s is not named '%s', as another function has that name too"
                  .formatted(function.className(), name));
        } else {
          claim(new Registration(name, function.className(), "its class"));
        }
      }
    }
  }

  private static List<String> described(HiveFunction function) {
    HiveFunction.Description description = function.description();
    return description == null ? List.of() : split(description.name());
  }

  private static List<String> split(String names) {
    return Stream.of(names.toLowerCase(Locale.ROOT).split(","))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private static String simpleName(String className) {
    return className.replaceAll("^.*[.$](?=.)", "");
  }

  /** {@code UDFToIPv4Text} gives {@code udf_to_i_pv4_text}; {@code a.B$C} gives {@code a_b_c}. */
  private static String snakeCase(String name) {
    return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[.$]", "_")
        .toLowerCase(Locale.ROOT);
  }

  private static String hash(String className) {
    return UUID.nameUUIDFromBytes(className.getBytes(StandardCharsets.UTF_8))
        .toString()
        .replace("-", "");
  }
}
