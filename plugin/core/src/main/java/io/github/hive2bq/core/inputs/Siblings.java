package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveType.Primitive;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What related functions return. A function that reads a sketch or a token gets past its first line
 * only with one that its sibling made. Thread-safe.
 */
public final class Siblings {
  private static final int MAX_SIBLINGS = 4;
  private static final int VALUES_EACH = 4;
  private static final Pattern WORD = Pattern.compile("[A-Z][a-z]{2,}|[A-Z]{3,}(?![a-z])");
  private static final Set<String> COMMON_WORDS =
      Set.of(
          "UDF",
          "UDAF",
          "UDTF",
          "Udf",
          "Udaf",
          "Udtf",
          "Generic",
          "Hive",
          "Get",
          "From",
          "Function");

  private final Sandbox sandbox;
  private final Function<HiveFunction, List<Signature>> signatures;
  private final Map<String, List<Traits>> byPackage;
  private final Map<String, AtomicReference<List<Value>>> outputs = new ConcurrentHashMap<>();

  /** A function with its helper classes and the words of its name. */
  private record Traits(HiveFunction function, Set<String> marks) {
    static Traits of(HiveFunction function) {
      Set<String> marks = new HashSet<>(function.ownClasses());
      WORD.matcher(function.className().substring(packageOf(function).length()))
          .results()
          .forEach(word -> marks.add(word.group()));
      marks.removeAll(COMMON_WORDS);
      return new Traits(function, marks);
    }
  }

  /**
   * Nothing runs until it is needed.
   *
   * @param signatures those of a function; none if it must not be run
   */
  public Siblings(
      Sandbox sandbox,
      List<HiveFunction> functions,
      Function<HiveFunction, List<Signature>> signatures) {
    this.sandbox = sandbox;
    this.signatures = signatures;
    byPackage =
        functions.stream()
            .filter(Siblings::repeatable)
            .map(Traits::of)
            .collect(Collectors.groupingBy(traits -> packageOf(traits.function)));
  }

  /**
   * The functions whose results {@link #outputs} draws on: those of its package that have most in
   * common with it, aggregates first, since they make what others read.
   */
  public List<HiveFunction> of(HiveFunction function) {
    Set<String> marks = Traits.of(function).marks;
    Map<Traits, Long> scores = new IdentityHashMap<>();
    List<Traits> neighbours = byPackage.getOrDefault(packageOf(function), List.of());
    for (Traits other : neighbours) {
      long shared = Math.min(2, other.marks.stream().filter(marks::contains).count());
      scores.put(other, shared + (other.function.form().kind() == Kind.UDAF ? 1 : 0));
    }
    return neighbours.stream()
        .filter(
            other ->
                !other.function.className().equals(function.className())
                    && scores.getOrDefault(other, 0L) > 0)
        .sorted(Comparator.comparing((Traits other) -> -scores.getOrDefault(other, 0L)))
        .limit(MAX_SIBLINGS)
        .map(Traits::function)
        .toList();
  }

  /** Some results of the function's siblings, if the signature has an argument to take them. */
  public List<Value> outputs(HiveFunction function, Signature signature) {
    if (signature.supplied().stream().noneMatch(parameter -> holdsEncoding(parameter.type()))) {
      return List.of();
    }
    return of(function).stream().flatMap(sibling -> outputsOf(sibling).stream()).toList();
  }

  private List<Value> outputsOf(HiveFunction function) {
    var known = outputs.computeIfAbsent(function.className(), name -> new AtomicReference<>());
    synchronized (known) {
      return Objects.requireNonNull(
          known.updateAndGet(old -> old == null ? produce(function) : old));
    }
  }

  private List<Value> produce(HiveFunction function) {
    Optional<Signature> signature =
        signatures.apply(function).stream().filter(one -> holdsEncoding(one.result())).findFirst();
    if (signature.isEmpty()) {
      return List.of();
    }
    Sandbox.Attempt<Samples> first = Explorer.glance(sandbox, function, signature.get());
    if (!allowsUse(first.effects())) {
      return List.of();
    }
    Stream<Value> results = encodings(first);
    if (!first.effects().isEmpty()) {
      // A sketch draws random numbers only once it is full. Builds must repeat, so keep what does.
      Set<Value> again =
          encodings(Explorer.glance(sandbox, function, signature.get()))
              .collect(Collectors.toSet());
      results = results.filter(value -> value instanceof Value.Bytes && again.contains(value));
    }
    return results.distinct().limit(VALUES_EACH).toList();
  }

  /** Whether a function that was seen to do these may be run for its results. */
  public static boolean allowsUse(List<Effect> effects) {
    return effects.stream()
        .allMatch(
            effect ->
                effect.type() == Effect.Type.RANDOM || effect.type() == Effect.Type.ENVIRONMENT);
  }

  private static Stream<Value> encodings(Sandbox.Attempt<Samples> attempt) {
    List<Samples.Sample> samples =
        attempt instanceof Sandbox.Done<Samples> done ? done.result().samples() : List.of();
    return samples.stream()
        .flatMap(
            sample ->
                sample.outcome() instanceof Outcome.Returned returned
                    ? returned.value().leaves()
                    : Stream.empty())
        .filter(value -> value instanceof Value.Text || value instanceof Value.Bytes);
  }

  /** Whether the type has a string or binary part, where a value of any making may be. */
  private static boolean holdsEncoding(HiveType type) {
    if (type instanceof HiveType.StructOf struct) {
      return struct.fields().stream().anyMatch(field -> holdsEncoding(field.type()));
    }
    return Shapes.isList(type)
        ? holdsEncoding(Shapes.element(type))
        : type == Primitive.STRING || type == Primitive.BINARY;
  }

  private static boolean repeatable(HiveFunction function) {
    return function.refusals().isEmpty()
        && function.effects().stream()
            .allMatch(effect -> effect.evidence() == Effect.Evidence.LIBRARY);
  }

  private static String packageOf(HiveFunction function) {
    return function.className().substring(0, function.className().lastIndexOf('.') + 1);
  }
}
