package io.github.hive2bq.core.inputs;

import com.sun.management.ThreadMXBean;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Ends the search of a function whose calls are heavy, such as one that fills a table of millions
 * for each group. Steps are counted only in the user's code; memory shows the work done in the JDK
 * and Hadoop too, and unlike time it is the same from run to run.
 */
final class Fuel {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** Memory is counted in units of 4 MB, so that an ordinary call costs nothing. */
  private static final int UNIT_BITS = 22;

  private static final int UNITS = 2_400;

  /** A call that takes this many has cost about a second if it then proves too large to compare. */
  private static final int HEAVY = 16;

  private long used;

  /** The magnitudes of the arguments of each call that ran past a budget. */
  private final Set<List<Integer>> costly = new LinkedHashSet<>();

  boolean isLeft() {
    return used < UNITS;
  }

  /** Whether the input is worth a call: there is fuel, and no like one has run past a budget. */
  boolean allows(Value tree) {
    if (costly.isEmpty()) {
      return isLeft();
    }
    List<Integer> magnitudes = magnitudes(tree);
    return isLeft() && costly.stream().noneMatch(known -> covers(known, magnitudes));
  }

  /** Notes that the input ran past a budget. */
  void avoid(Value tree) {
    costly.add(magnitudes(tree));
  }

  /** A large number is blamed first, since it bounds a loop; then a step that is not positive. */
  private static boolean covers(List<Integer> known, List<Integer> other) {
    if (known.stream().allMatch(magnitude -> Math.abs(magnitude) <= 1)) {
      return known.equals(other) && known.stream().anyMatch(magnitude -> magnitude <= 0);
    }
    return IntStream.range(0, known.size())
        .allMatch(i -> Math.abs(known.get(i)) <= 1 || other.get(i) / known.get(i) >= 1);
  }

  /** For a number, its sign times its count of digits if those are four or more; else 1. */
  private static List<Integer> magnitudes(Value tree) {
    return tree.parts().stream()
        // Text as long as a date is no count.
        .map(
            value ->
                value instanceof Value.Text text && text.value().length() >= 8
                    ? Optional.<BigDecimal>empty()
                    : Conversions.number(value))
        .map(
            number ->
                number
                    .map(
                        n ->
                            n.signum()
                                * (n.precision() - n.scale() < 4 ? 1 : n.precision() - n.scale()))
                    .orElse(1))
        .toList();
  }

  /** Makes a call, and then its trace is taken. */
  @SuppressWarnings("ReturnValueIgnored") // The second call is made for its cost alone.
  <T> T run(Supplier<Outcome> call, Function<Outcome, T> takeTrace) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    Outcome outcome = call.get();
    long units = (THREADS.getCurrentThreadAllocatedBytes() - before) >> UNIT_BITS;
    T result = takeTrace.apply(outcome);
    if (outcome instanceof Outcome.OverBudget over) {
      used += units >= HEAVY ? UNITS / 6 : over.limit().equals("size") ? 2 : UNITS / 30;
    } else if (units > 0) {
      // Loading classes takes memory too, and depends on the worker's past. A second call loads
      // none.
      before = THREADS.getCurrentThreadAllocatedBytes();
      call.get();
      used += 2 * Math.min(HEAVY, (THREADS.getCurrentThreadAllocatedBytes() - before) >> UNIT_BITS);
      Trace.forget();
    }
    return result;
  }
}
