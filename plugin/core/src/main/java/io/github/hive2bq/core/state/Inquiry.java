package io.github.hive2bq.core.state;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.state.StateProbe.Verdict;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of the state probe, in the worker. */
final class Inquiry {
  private static final int MAX_ROWS = 120;
  private static final int MAX_SUSPECTS = 3;
  private static final int ANCHORS = 4;
  private static final int PAIRS = 12;

  /** A random result passes for state once in four tries at most, so all these once in 4^12. */
  private static final int RANDOM_CONFIRMATIONS = 12;

  /** Subsets of more arguments than this are too many to try. */
  private static final int MAX_COLUMNS = 6;

  private static final int MAX_SHOWN = 100;

  /** An input that was grown past a capacity is replayed, but is too costly to pair with others. */
  private static final int MAX_LEAVES = 1_000;

  /** A class that raises on more than one input in so many, after other rows, means to. */
  private static final int ERRATIC_SHARE = 10;

  private static final int MAX_ERRATIC_ROUNDS = 6;

  private final HiveFunction function;
  private final Signature signature;
  private final Samples given;
  private final List<Samples.Sample> samples;
  private final Bench bench;

  /** An input whose outcome differs after other rows. */
  private record Witness(Input input, Outcome fresh, List<Input> earlier, Outcome later) {}

  Inquiry(HiveFunction function, Samples samples, Bench bench) {
    this.function = function;
    this.given = samples;
    this.signature = samples.signature();
    this.samples = samples.compared();
    this.bench = bench;
  }

  Verdict run() {
    List<Samples.Sample> chosen = choose();
    Replay replay = new Replay(bench, signature);
    Optional<Witness> witness = findWitness(replay, signature, chosen);
    if (!replay.forwardedOnClose().isEmpty()) {
      return refuse(
          ReasonCode.FORWARDS_FROM_CLOSE, "it forwards rows from close(), after its last input");
    }
    if (witness.isEmpty()) {
      return new StateProbe.Stateless();
    }
    return withKeptArguments(replay, chosen)
        .<Verdict>map(StateProbe.KeepsArguments::new)
        .or(() -> erratic(replay, witness.get(), chosen))
        .orElseGet(
            () ->
                refuse(
                    ReasonCode.DEPENDS_ON_EARLIER_ROWS,
                    "its result depends on earlier rows: " + contrast(witness.get())));
  }

  /** The verdict if the only differences are errors, on few inputs that have one value each. */
  private Optional<Verdict> erratic(Replay replay, Witness witness, List<Samples.Sample> chosen) {
    if (witness.fresh() instanceof Outcome.Threw == witness.later() instanceof Outcome.Threw) {
      return Optional.empty();
    }
    Map<Input, List<Outcome>> seen = new LinkedHashMap<>();
    samples.forEach(sample -> seen.put(sample.input(), new ArrayList<>(List.of(sample.outcome()))));
    List<Input> inputs = new ArrayList<>(seen.keySet());
    seen.computeIfAbsent(witness.input(), input -> new ArrayList<>())
        .addAll(List.of(witness.fresh(), witness.later()));
    for (int round = 0; round < 4; round++) {
      Collections.shuffle(inputs, new Random(round));
      List<Input> order =
          round < 3 ? inputs : inputs.stream().flatMap(input -> Stream.of(input, input)).toList();
      Iterator<Outcome> outcomes =
          (round == 0 ? replay.apart(order) : replay.inOrder(order)).iterator();
      order.forEach(input -> Objects.requireNonNull(seen.get(input)).add(outcomes.next()));
    }
    seen.values().removeIf(outcomes -> allAgree(outcomes));
    boolean harmless = false;
    // A static cache shows only on freshly loaded classes, one witness at a time.
    for (int round = 0; round < MAX_ERRATIC_ROUNDS && !harmless && isErratic(seen); round++) {
      Optional<Witness> next =
          findWitness(
              replay,
              signature,
              chosen.stream().filter(sample -> !seen.containsKey(sample.input())).toList());
      next.ifPresent(other -> seen.put(other.input(), List.of(other.fresh(), other.later())));
      harmless = next.isEmpty();
    }
    if (!harmless) {
      return Optional.empty();
    }
    List<Samples.Sample> marked =
        given.samples().stream()
            .map(
                sample ->
                    seen.containsKey(sample.input())
                        ? new Samples.Sample(
                            sample.input(), new Outcome.OverBudget("repeatability"), false)
                        : sample)
            .toList();
    return Optional.of(
        new StateProbe.Erratic(
            new Samples(signature, marked, given.coverage(), given.brokenMerge()),
            "in Hive, " + contrast(witness) + "; such inputs were not compared"));
  }

  private boolean isErratic(Map<Input, List<Outcome>> differing) {
    return differing.size() * ERRATIC_SHARE <= samples.size()
        && differing.values().stream()
            .allMatch(
                outcomes ->
                    allAgree(
                        outcomes.stream().filter(Outcome.Returned.class::isInstance).toList()));
  }

  private static boolean allAgree(List<Outcome> outcomes) {
    return outcomes.stream().allMatch(outcome -> Replay.agree(outcome, outcomes.get(0)));
  }

  /** Those that reached new code, and others from first to last; errors only if they did. */
  private List<Samples.Sample> choose() {
    List<Samples.Sample> returning =
        samples.stream().filter(sample -> sample.outcome() instanceof Outcome.Returned).toList();
    List<Samples.Sample> others = returning.isEmpty() ? samples : returning;
    Set<Samples.Sample> chosen = new LinkedHashSet<>();
    samples.stream()
        .filter(Samples.Sample::reachedNewCode)
        .limit(MAX_ROWS / 2)
        .forEach(chosen::add);
    returning.stream()
        .sorted(
            Comparator.comparingLong(
                sample -> blanks(((Outcome.Returned) sample.outcome()).value())))
        .limit(PAIRS)
        .forEach(chosen::add);
    int stride = 1 + others.size() / (MAX_ROWS - chosen.size());
    for (int i = others.size() - 1; i >= 0; i -= stride) {
      chosen.add(others.get(i));
    }
    // After a first row that gave a value, an argument that the class keeps is the cause of these.
    samples.stream().filter(sample -> !isValue(sample.outcome())).limit(PAIRS).forEach(chosen::add);
    return List.copyOf(chosen);
  }

  private Optional<Witness> findWitness(
      Replay replay, Signature tested, List<Samples.Sample> chosen) {
    List<Input> inputs = sharingConstants(tested, chosen);
    List<Outcome> apart = replay.apart(inputs);
    // Each row twice running shows what counts or drops repeats.
    List<Integer> order = IntStream.range(0, inputs.size()).boxed().collect(Collectors.toList());
    Collections.shuffle(order, new Random(0));
    // What a static field keeps of the very first row shows only if the two runs begin otherwise.
    givingValues(chosen).stream()
        .max(Comparator.comparingLong(input -> differing(input, inputs.get(0))))
        .ifPresent(unlike -> Collections.swap(order, 0, order.indexOf(inputs.indexOf(unlike))));
    List<Integer> twice = order.stream().flatMap(i -> Stream.of(i, i)).toList();
    List<Input> shuffled = twice.stream().map(inputs::get).toList();
    List<Outcome> together = replay.inOrder(shuffled);
    Map<Input, List<List<Input>>> suspects = new LinkedHashMap<>();
    for (int i = 0; i < twice.size() && suspects.size() < MAX_SUSPECTS; i++) {
      int index = twice.get(i);
      if (!Replay.agree(together.get(i), apart.get(index))) {
        suspects.putIfAbsent(
            inputs.get(index), List.of(shuffled.subList(0, i), inputs.subList(0, index)));
      }
    }
    for (int i = 0;
        tested == signature && i < chosen.size() && suspects.size() < 2 * MAX_SUSPECTS;
        i++) {
      if (!Replay.agree(chosen.get(i).outcome(), apart.get(i))) {
        List<Input> earlier =
            samples.subList(0, samples.indexOf(chosen.get(i))).stream()
                .map(Samples.Sample::input)
                .toList();
        suspects.putIfAbsent(inputs.get(i), List.of(earlier, inputs.subList(0, i)));
      }
    }
    primed(tested, chosen).forEach(suspects::putIfAbsent);
    return suspects.entrySet().stream()
        .flatMap(suspect -> confirm(replay, suspect.getKey(), suspect.getValue()).stream())
        .findFirst();
  }

  /**
   * The inputs that give another outcome after a first row that differs in one column, each with
   * that row. Rows in a random order seldom show an argument that is kept, if it has to fit the
   * data.
   */
  private Map<Input, List<List<Input>>> primed(Signature tested, List<Samples.Sample> chosen) {
    Map<Input, List<List<Input>>> suspects = new LinkedHashMap<>();
    List<Input> telling = givingValues(chosen);
    for (Input input : telling.stream().limit(PAIRS).toList()) {
      Outcome alone = bench.call(tested, List.of(input)).get(0);
      for (int column : positions(tested, Parameter.Supplied.COLUMN)) {
        telling.stream()
            .map(lender -> borrowing(input, lender, List.of(column)))
            .filter(first -> !first.equals(input))
            .limit(2)
            .filter(
                first ->
                    suspects.size() < MAX_SUSPECTS
                        && !Replay.agree(alone, bench.call(tested, List.of(first, input)).get(1)))
            .forEach(first -> suspects.putIfAbsent(input, List.of(List.of(first))));
      }
    }
    return suspects;
  }

  /** The inputs, then copies that share a few values of the constants, and so an instance. */
  private static List<Input> sharingConstants(Signature tested, List<Samples.Sample> chosen) {
    List<Input> inputs = new ArrayList<>(chosen.stream().map(Samples.Sample::input).toList());
    List<Integer> constants = positions(tested, Parameter.Supplied.CONSTANT);
    List<Input> anchors = givingValues(chosen).stream().limit(ANCHORS).toList();
    for (int i = 0; !constants.isEmpty() && !anchors.isEmpty() && i < chosen.size(); i++) {
      inputs.add(borrowing(inputs.get(i), anchors.get(i % anchors.size()), constants));
    }
    return inputs;
  }

  /**
   * Rules out the clock and chance: the input must give one outcome on fresh classes, both before
   * and after it gives another with a history.
   */
  private Optional<Witness> confirm(Replay replay, Input input, List<List<Input>> histories) {
    Outcome fresh = replay.after(List.of(), input);
    List<List<Input>> candidates = new ArrayList<>(List.of(List.of(input)));
    candidates.addAll(histories);
    for (List<Input> earlier : candidates) {
      Outcome later = replay.after(earlier, input);
      if (!Replay.agree(fresh, later)) {
        int rounds = replay.wasRandom() || !function.deterministic() ? RANDOM_CONFIRMATIONS : 1;
        boolean holds =
            IntStream.range(0, rounds)
                .allMatch(
                    round ->
                        !Replay.agree(fresh, replay.after(earlier, input))
                            && Replay.agree(fresh, replay.after(List.of(), input)));
        return holds ? Optional.of(new Witness(input, fresh, earlier, later)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /**
   * The signature with the fewest further constants that leaves no state. One column must remain.
   */
  private Optional<Signature> withKeptArguments(Replay replay, List<Samples.Sample> chosen) {
    List<Integer> columns = positions(signature, Parameter.Supplied.COLUMN);
    int count = Math.min(columns.size(), MAX_COLUMNS);
    List<Input> working = givingValues(chosen);
    if (working.isEmpty()) {
      return Optional.empty();
    }
    int varying = columns.size() + positions(signature, Parameter.Supplied.SPREAD).size();
    Input first = working.get(0);
    List<Input> later = new ArrayList<>(working.stream().limit(PAIRS).toList());
    chosen.stream().limit(PAIRS).map(Samples.Sample::input).forEach(later::add);
    later.replaceAll(
        input -> borrowing(input, first, positions(signature, Parameter.Supplied.CONSTANT)));
    List<Outcome> afterFirst = afterEach(first, later);
    // Later arguments first: a pattern or a format usually follows the data.
    return IntStream.range(1, 1 << count)
        .boxed()
        .sorted(Comparator.comparing(Integer::bitCount).thenComparing(Comparator.reverseOrder()))
        .map(
            mask ->
                IntStream.range(0, count)
                    .filter(i -> (mask >> i & 1) != 0)
                    .mapToObj(columns::get)
                    .toList())
        .filter(kept -> kept.size() < varying)
        .filter(kept -> explains(replay, first, later, afterFirst, kept))
        .map(this::withConstants)
        .filter(changed -> findWitness(new Replay(bench, changed), changed, chosen).isEmpty())
        .findFirst();
  }

  /** The outcome of each input as the second row of an instance. */
  private List<Outcome> afterEach(Input first, List<Input> inputs) {
    bench.reload();
    return inputs.stream()
        .map(input -> bench.call(signature, List.of(first, input)).get(1))
        .toList();
  }

  /**
   * Whether second rows behave as if they had the first row's values at these positions. Rows
   * without a value are excused: a class may turn down a NULL before it looks at what it has kept.
   */
  private boolean explains(
      Replay replay, Input first, List<Input> later, List<Outcome> afterFirst, List<Integer> kept) {
    List<Outcome> expected =
        replay.apart(later.stream().map(input -> borrowing(input, first, kept)).toList());
    return IntStream.range(0, later.size())
        .filter(i -> isValue(afterFirst.get(i)) && isPlain(later.get(i), kept))
        .allMatch(i -> Replay.agree(afterFirst.get(i), expected.get(i)));
  }

  private static boolean isPlain(Input input, List<Integer> positions) {
    return input.rows().stream()
        .flatMap(row -> positions.stream().map(row::get))
        .noneMatch(value -> value == Value.NULL || value.equals(new Value.Text("")));
  }

  private Signature withConstants(List<Integer> kept) {
    List<Parameter> supplied = signature.supplied();
    List<Parameter> parameters =
        signature.parameters().stream()
            .map(
                p ->
                    kept.contains(supplied.indexOf(p))
                        ? new Parameter(p.name(), p.type(), Parameter.Supplied.CONSTANT)
                        : p)
            .toList();
    return signature.withParameters(parameters);
  }

  /** In how many arguments the first rows differ. */
  private static long differing(Input one, Input other) {
    List<Value> row = one.rows().get(0);
    return IntStream.range(0, other.rows().isEmpty() ? 0 : row.size())
        .filter(i -> !row.get(i).equals(other.rows().get(0).get(i)))
        .count();
  }

  /** The input with the values that the lender's first row has at the positions. */
  private static Input borrowing(Input input, Input lender, List<Integer> positions) {
    List<List<Value>> rows = new ArrayList<>();
    for (List<Value> row : input.rows()) {
      List<Value> changed = new ArrayList<>(row);
      positions.forEach(position -> changed.set(position, lender.rows().get(0).get(position)));
      rows.add(changed);
    }
    return new Input(rows);
  }

  private static List<Integer> positions(Signature signature, Parameter.Supplied passing) {
    List<Parameter> supplied = signature.supplied();
    return IntStream.range(0, supplied.size())
        .filter(i -> supplied.get(i).passing() == passing)
        .boxed()
        .toList();
  }

  /**
   * The inputs that gave a value and have no NULL or empty argument, so that they set a class up.
   */
  private static List<Input> givingValues(List<Samples.Sample> chosen) {
    return chosen.stream()
        .filter(sample -> isValue(sample.outcome()))
        .sorted(
            Comparator.comparingLong(
                sample -> Math.min(3, blanks(((Outcome.Returned) sample.outcome()).value()))))
        .map(Samples.Sample::input)
        .filter(input -> !input.rows().isEmpty())
        .filter(
            input ->
                input.rows().stream().flatMap(List::stream).flatMap(Value::leaves).count()
                    <= MAX_LEAVES)
        .filter(
            input ->
                isPlain(input, IntStream.range(0, input.rows().get(0).size()).boxed().toList()))
        .toList();
  }

  /** How many parts of a result are NULL or empty. The fewer, the more it tells. */
  private static long blanks(Value value) {
    if (value instanceof Value.Array array) {
      return array.elements().isEmpty()
          ? 1
          : array.elements().stream().mapToLong(Inquiry::blanks).sum();
    }
    if (value instanceof Value.Struct struct) {
      return struct.fields().stream().mapToLong(Inquiry::blanks).sum();
    }
    return value == Value.NULL ? 1 : 0;
  }

  private static boolean isValue(Outcome outcome) {
    return outcome instanceof Outcome.Returned returned && returned.value() != Value.NULL;
  }

  private Verdict refuse(ReasonCode code, String message) {
    return new StateProbe.Refused(
        new Reason(Target.NONE, code, message, List.of(function.place())));
  }

  private String contrast(Witness witness) {
    String history =
        witness.earlier().equals(List.of(witness.input())) ? "when repeated" : "after other rows";
    return "%s gives %s at first, and %s %s"
        .formatted(show(witness.input()), show(witness.fresh()), show(witness.later()), history);
  }

  private String show(Input input) {
    List<Parameter> supplied = signature.supplied();
    String rows =
        input.rows().stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(
                            i -> ValueJson.toJson(row.get(i), SqlType.of(supplied.get(i).type())))
                        .collect(Collectors.joining(", ", "(", ")")))
            .collect(Collectors.joining(", "));
    return Failures.shorten(
        signature.form().kind() == Kind.UDAF ? "the group [" + rows + "]" : rows, MAX_SHOWN);
  }

  private String show(Outcome outcome) {
    return outcome instanceof Outcome.Returned returned
        ? Failures.shorten(
            ValueJson.toJson(returned.value(), SqlType.of(signature.result())), MAX_SHOWN)
        : "an error";
  }
}
