package io.github.hive2bq.core.scan;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.scan.Classes.Found;
import io.github.hive2bq.runtime.Form;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the Hive functions among the inputs of a class path. It runs none of their code. */
public final class Scanner {
  private static final Set<String> ROW_METHODS = Set.of("evaluate", "getEvaluator", "process");

  private final Hierarchy hierarchy;
  private final Map<String, Header> headers = new ConcurrentHashMap<>();

  /** What is kept of each candidate, of which a fat jar has a hundred thousand. */
  private record Header(Source source, boolean concrete, List<String> parents) {}

  private Scanner(Classes classes) {
    hierarchy = new Hierarchy(classes);
  }

  /**
   * What a scan finds.
   *
   * @param classPath the one on which the functions link
   * @param preferred the user's libraries that it puts before the versions that Hive holds
   */
  public record Scanned(List<HiveFunction> functions, ClassPath classPath, List<Path> preferred) {}

  /**
   * Finds the functions, in order of class name. A pattern matches a whole class name, with {@code
   * *} for any text; one without a dot also matches the name less its package.
   *
   * <p>Hive's own version of a library, such as Guava, wins as it does on a cluster, unless it
   * lacks a method that the functions call. Then they can only have run on their own.
   *
   * @param includes empty for all
   * @throws InvalidInputException if a jar or class is unreadable, or a base class is missing
   */
  public static Scanned scan(ClassPath classPath, List<String> includes, List<String> excludes) {
    Predicate<String> wanted = selection(includes, excludes);
    List<Path> preferred = new ArrayList<>();
    while (true) {
      ClassPath current = classPath.preferring(preferred);
      try (Classes classes = new Classes(current)) {
        Scanner scanner = new Scanner(classes);
        classes.sources().forEach(source -> scanner.readHeaders(source, wanted));
        List<HiveFunction> functions = scanner.functions();
        if (!preferred.addAll(classes.shadowed())) {
          return new Scanned(functions, current, List.copyOf(preferred));
        }
      }
    }
  }

  /** Whether the patterns select a name, in which slashes stand for dots. */
  public static Predicate<String> selection(List<String> includes, List<String> excludes) {
    return matching(includes.isEmpty() ? List.of("*") : includes).and(matching(excludes).negate());
  }

  private void readHeaders(Source source, Predicate<String> wanted) {
    List<String> names = source.candidates().filter(wanted).toList();
    // Most classes are below the JDK's alone, and nothing more need be known of those.
    Header plain = new Header(source, false, List.of());
    inParallel(
        names,
        name -> {
          ClassHead head = source.archive().head(name);
          // A class that is not where its name says, as under WEB-INF, cannot be loaded.
          if (head.name().equals(name)) {
            List<String> parents = new ArrayList<>(head.parents());
            parents.removeIf(parent -> parent.startsWith("java/"));
            headers.putIfAbsent(
                name,
                parents.isEmpty()
                    ? plain
                    : new Header(source, !Modifier.isAbstract(head.access()), parents));
          }
          return name;
        });
  }

  private List<HiveFunction> functions() {
    Map<String, Boolean> verdicts = new HashMap<>();
    List<Survey> surveys = new ArrayList<>();
    Set<String> extended =
        headers.values().stream()
            .flatMap(header -> header.parents.stream())
            .collect(Collectors.toSet());
    List<String> likely =
        headers.entrySet().stream()
            .filter(entry -> entry.getValue().concrete && mayBeFunction(entry.getKey(), verdicts))
            .map(Map.Entry::getKey)
            .sorted()
            .toList();
    for (String name : likely) {
      Header header = Objects.requireNonNull(headers.get(name));
      Found type = hierarchy.find(name);
      // Hive makes a function with its constructor of no arguments.
      if (type == null || type.method("<init>", "()V") == null) {
        continue;
      }
      Optional<Form> form = hierarchy.form(name);
      if (form.isEmpty()) {
        requireBases(type, header.source);
        continue;
      }
      Survey survey = new Survey(hierarchy, type, form.get());
      if (!survey.entries().isEmpty() || !extended.contains(name)) {
        surveys.add(survey);
      }
    }
    return inParallel(surveys, Survey::run);
  }

  /** Whether the class is below one of Hive's types or a missing class, by headers where it can. */
  private boolean mayBeFunction(String name, Map<String, Boolean> verdicts) {
    // The provisional verdict ends a circular hierarchy.
    Boolean known = verdicts.putIfAbsent(name, false);
    if (known != null) {
      return known;
    }
    Header header = headers.get(name);
    boolean verdict =
        header != null
            ? header.parents.stream().anyMatch(parent -> mayBeFunction(parent, verdicts))
            : !Packages.library(name)
                && (hierarchy.form(name).isPresent()
                    || !hierarchy.supertypes(name).missing().isEmpty());
    verdicts.put(name, verdict);
    return verdict;
  }

  /** A class that looks like a function must not be passed over for want of its base class. */
  private void requireBases(Found type, Source source) {
    List<String> missing = hierarchy.supertypes(type.name()).missing();
    if (missing.isEmpty()) {
      return;
    }
    boolean named = missing.stream().anyMatch(name -> name.matches("(?i).*UD[AT]?F.*"));
    boolean described = Literals.annotation(Stream.of(type.node()), Survey.DESCRIPTION).isPresent();
    boolean shaped =
        type.node().methods.stream()
            .filter(method -> Modifier.isPublic(method.access) && ROW_METHODS.contains(method.name))
            .anyMatch(
                method ->
                    method.desc.contains("org/apache/hadoop/hive/")
                        || (!source.fat() && method.name.equals("evaluate")));
    if (described || shaped || (named && !source.fat())) {
      throw new InvalidInputException(
          "%s in %s extends %s, which is not on the class path; add the dependency that has it, or exclude the class"
              .formatted(
                  type.name().replace('/', '.'),
                  source.archive().path(),
                  missing.get(0).replace('/', '.')));
    }
  }

  /** Maps on all cores. Of several faults in the input, the first is reported, so builds repeat. */
  private static <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
    return items.parallelStream()
        .<Supplier<R>>map(
            item -> {
              try {
                R result = work.apply(item);
                return () -> result;
              } catch (InvalidInputException e) {
                return () -> {
                  throw e;
                };
              }
            })
        .toList()
        .stream()
        .map(Supplier::get)
        .toList();
  }

  private static Predicate<String> matching(List<String> patterns) {
    if (patterns.isEmpty() || patterns.contains("*")) {
      return name -> !patterns.isEmpty();
    }
    return Pattern.compile(
            patterns.stream()
                .map(pattern -> pattern.strip().replace('.', '/'))
                .map(pattern -> (pattern.contains("/") ? "" : "(.*[/$])?") + Tables.glob(pattern))
                .collect(Collectors.joining("|")))
        .asMatchPredicate();
  }
}
