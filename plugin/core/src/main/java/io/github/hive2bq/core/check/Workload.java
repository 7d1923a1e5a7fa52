package io.github.hive2bq.core.check;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.sqltext.Expander;
import io.github.hive2bq.core.sqltext.Loops;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Keeps from ZetaSQL's evaluator the samples that would take it minutes. It has no budget of steps,
 * and runs a loop within a loop as written, with no join.
 */
final class Workload {
  /** Rounds of the innermost loop, for all long samples together: a second or two. */
  private static final double MAX_ROUNDS = 1e6;

  /** The same for those that alone take a branch, without which that branch would go unchecked. */
  private static final double MAX_TELLING_ROUNDS = 5e6;

  /** A sample of this length is always run: most deep loops are over something far shorter. */
  private static final int SHORT = 20;

  /** The evaluator refuses at once to generate a longer array. */
  private static final int MAX_GENERATED = 16_000;

  /** Deeper loops are those of helpers, over a few characters or digits. */
  private static final int MAX_DEPTH = 3;

  /** Text counts only where the function has made it this long, from far shorter arguments. */
  private static final int GROWN = 1000;

  private final int depth;

  /** Whether a number may be the length of a loop. */
  private final boolean counts;

  Workload(Translation translation) {
    String sql =
        translation.target() == Target.SQL
                && translation.entry().body() instanceof Definition.Sql body
            ? body.expression()
            : "";
    depth = Math.min(MAX_DEPTH, Loops.depth(Expander.expand(sql, translation.helpers())));
    counts = sql.toUpperCase(Locale.ROOT).contains("GENERATE_ARRAY");
  }

  /** The short samples and as many long ones as can be run, the shortest first, in their order. */
  List<Samples.Sample> bearable(List<Samples.Sample> samples) {
    Set<Samples.Sample> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
    double rounds = 0;
    double tellingRounds = 0;
    for (Samples.Sample sample :
        samples.stream()
            .filter(each -> !isLight(each))
            .sorted(Comparator.comparingLong(this::length))
            .toList()) {
      double cost = Math.pow((double) length(sample), depth);
      rounds += cost;
      tellingRounds += sample.reachedNewCode() ? cost : 0;
      if (rounds > MAX_ROUNDS
          && !(sample.reachedNewCode() && tellingRounds <= MAX_TELLING_ROUNDS)) {
        dropped.add(sample);
      }
    }
    return samples.stream().filter(each -> !dropped.contains(each)).toList();
  }

  /** Whether the sample costs so little that it can be run many times over. */
  boolean isLight(Samples.Sample sample) {
    return depth < 2 || length(sample) <= SHORT;
  }

  /** The longest loop that it is likely to cause. */
  private long length(Samples.Sample sample) {
    List<List<Value>> rows = sample.input().rows();
    long result =
        sample.outcome() instanceof Outcome.Returned returned ? length(returned.value(), false) : 0;
    if (sample.outcome() instanceof Outcome.Returned returned
        && returned.value() instanceof Value.Text text
        && text.value().length() > GROWN
        && text.value().length() > 2 * rows.toString().length()) {
      result = text.value().length();
    }
    return rows.stream()
        .flatMap(List::stream)
        .mapToLong(argument -> length(argument, counts))
        .reduce(Math.max(rows.size(), result), Math::max);
  }

  private static long length(Value value, boolean counts) {
    if (value instanceof Value.Int64 number) {
      return counts && number.value() <= MAX_GENERATED ? number.value() : 0;
    }
    List<Value> parts =
        value instanceof Value.Array array
            ? array.elements()
            : value instanceof Value.Struct struct ? struct.fields() : List.of();
    return parts.stream().mapToLong(part -> length(part, false)).reduce(parts.size(), Math::max);
  }
}
