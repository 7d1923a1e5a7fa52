package io.github.hive2bq.core.check;

import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.rows.RowsLine;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the few samples that {@code selftest.sql} replays on BigQuery. */
public final class Replays {
  private static final int MAX_VALUES = 24;
  private static final int MIN_VALUES = 6;

  /** Each expected error needs a statement of its own. */
  private static final int MAX_ERRORS = 3;

  private static final int MAX_CHARACTERS = 1500;

  /** Far from the ends of the ranges, where SQL may raise the error that it is allowed to. */
  private static final double SAFE_MAGNITUDE = 1e30;

  private Replays() {}

  /**
   * Those that reached new code or hold a hard value, then some that give a value, less those on
   * which BigQuery may rightly differ from Hive.
   *
   * @param excused the inputs on which the local run needed a declared difference, or met a limit
   */
  public static Samples choose(
      Translation translation, Samples all, Set<Input> excused, Subject subject) {
    Signature signature = all.signature();
    Set<Difference> differences = translation.differences();
    boolean inexact =
        differences.contains(Difference.FLOAT_SUM) || differences.contains(Difference.LAST_BITS);
    Predicate<Samples.Sample> usable =
        sample ->
            !(sample.outcome() instanceof Outcome.OverBudget)
                && !excused.contains(sample.input())
                && (!inexact
                    || sample.input().rows().stream()
                        .flatMap(List::stream)
                        .flatMap(Value::leaves)
                        .allMatch(Replays::moderate))
                && RowsLine.of("", signature, sample.input(), sample.outcome()).length()
                    < MAX_CHARACTERS;
    List<Samples.Sample> samples = all.samples();
    // Hard numbers make rounding errors larger than the script allows for.
    List<Samples.Sample> hard = inexact ? List.of() : hard(samples, usable);
    List<Samples.Sample> candidates =
        Stream.of(
                samples.stream()
                    .filter(Samples.Sample::reachedNewCode)
                    .filter(usable)
                    .limit(2 * MAX_VALUES),
                hard.stream(),
                samples.stream().filter(Checker::hasValue).filter(usable).limit(3 * MIN_VALUES))
            .flatMap(part -> part)
            .distinct()
            .toList();
    if (signature.form().kind() == Kind.UDAF) {
      candidates =
          inAnyOrder(
              candidates, signature, new Comparison(signature.result(), differences), subject);
    }
    List<Samples.Sample> chosen = new ArrayList<>();
    int values = 0;
    int errors = 0;
    for (Samples.Sample sample : candidates) {
      if (sample.outcome() instanceof Outcome.Threw) {
        if (errors++ < MAX_ERRORS) {
          chosen.add(sample);
        }
      } else if (hard.contains(sample)) {
        chosen.add(sample);
      } else if (values < MAX_VALUES
          && (sample.reachedNewCode()
              || chosen.stream().filter(Checker::hasValue).count() < MIN_VALUES)) {
        chosen.add(sample);
        values++;
      }
    }
    return new Samples(signature, chosen, all.coverage());
  }

  /** The first sample that gives a value for each hardship, of an argument and of the result. */
  private static List<Samples.Sample> hard(
      List<Samples.Sample> samples, Predicate<Samples.Sample> usable) {
    Set<Hardship> inArguments = EnumSet.noneOf(Hardship.class);
    Set<Hardship> inResults = EnumSet.noneOf(Hardship.class);
    List<Samples.Sample> hard = new ArrayList<>();
    for (Samples.Sample sample : samples) {
      if (sample.outcome() instanceof Outcome.Returned returned && Checker.hasValue(sample)) {
        Set<Hardship> arguments = EnumSet.copyOf(inArguments);
        Set<Hardship> result = EnumSet.copyOf(inResults);
        sample.input().rows().forEach(row -> row.forEach(value -> Hardship.find(value, arguments)));
        Hardship.find(returned.value(), result);
        if (!(inArguments.containsAll(arguments) && inResults.containsAll(result))
            && usable.test(sample)) {
          inArguments.addAll(arguments);
          inResults.addAll(result);
          hard.add(sample);
        }
      }
    }
    return hard;
  }

  /** The groups for which the class gives one answer, forwards, backwards and shuffled. */
  private static List<Samples.Sample> inAnyOrder(
      List<Samples.Sample> groups, Signature signature, Comparison comparison, Subject subject) {
    Original original = subject.original();
    if (original == null) {
      return groups.stream().filter(group -> group.input().rows().size() < 2).toList();
    }
    int orders = 12;
    List<Input> inputs = new ArrayList<>();
    for (Samples.Sample group : groups) {
      List<List<Value>> rows = new ArrayList<>(group.input().rows());
      Collections.reverse(rows);
      Random random = new Random(rows.size());
      for (int i = 0; i < orders; i++) {
        inputs.add(new Input(rows));
        Collections.shuffle(rows, random);
      }
    }
    List<Outcome> outcomes = original.call(signature, inputs);
    return IntStream.range(0, groups.size())
        .filter(
            g ->
                outcomes.subList(g * orders, (g + 1) * orders).stream()
                    .allMatch(
                        other ->
                            comparison.agree(
                                groups.get(g).input(), groups.get(g).outcome(), other)))
        .mapToObj(groups::get)
        .toList();
  }

  private static boolean moderate(Value value) {

    double size =
        value instanceof Value.Float64 number
            ? Math.abs(number.value())
            : value instanceof Value.Int64 number ? Math.abs((double) number.value()) : 0;
    return size < SAFE_MAGNITUDE;
  }
}
