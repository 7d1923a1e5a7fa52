package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the inputs so far have reached, by which the next is judged. */
final class Progress implements Trace.Visitor {
  private final BitSet branches;
  private final BitSet hit = new BitSet();
  private final int[] countsSeen;
  private final double[] nearest;
  private final Set<String> outcomes = new HashSet<>();
  private boolean newBranch;
  private boolean news;
  private int depth;

  /**
   * How one input fared.
   *
   * @param newBranch it took a branch, or ended in a way, that no input had before
   * @param telling it did that, or raised a new kind of error
   * @param promising it did either, ran a loop a new number of times, or came nearer to a branch
   * @param depth how many probes it hit
   */
  record Step(
      Outcome outcome,
      boolean newBranch,
      boolean telling,
      boolean promising,
      int depth,
      List<Trace.Comparison> comparisons) {}

  Progress(BranchProbes probes) {
    branches = probes.branches();
    countsSeen = new int[probes.start()];
    nearest = new double[countsSeen.length];
    Arrays.fill(nearest, Double.POSITIVE_INFINITY);
  }

  BitSet hit() {
    return hit;
  }

  /** Whether the jump that the probe belongs to or precedes has a side that was never taken. */
  boolean isOpen(int probe) {
    for (int near = Math.max(0, probe - 1); near <= probe + 2; near++) {
      if (branches.get(near) && !hit.get(near)) {
        return true;
      }
    }
    return false;
  }

  /** Takes in the trace of the call that has just ended. */
  Step after(Outcome outcome) {
    if (outcome instanceof Outcome.OverBudget) {
      // It is never compared, so what it reached is not checked.
      Trace.forget();
      return new Step(outcome, false, false, false, 0, List.of());
    }
    newBranch =
        outcomes.add(
            outcome instanceof Outcome.Returned returned
                ? String.valueOf(returned.value() == Value.NULL)
                : "error");
    boolean newError =
        outcome instanceof Outcome.Threw threw && outcomes.add(threw.message().split(":", 2)[0]);
    news = newError;
    depth = 0;
    List<Trace.Comparison> comparisons = Trace.drain(this);
    return new Step(
        outcome, newBranch, newBranch || newError, newBranch || news, depth, comparisons);
  }

  @Override
  public void hit(int probe, int count, double distance) {
    depth++;
    if (!hit.get(probe)) {
      hit.set(probe);
      newBranch = true;
    }
    int bucket = Integer.highestOneBit(Math.min(count, 64));
    if (branches.get(probe) && (countsSeen[probe] & bucket) == 0) {
      countsSeen[probe] |= bucket;
      news = true;
    }
    if (distance < nearest[probe] * 0.8 && isOpen(probe)) {
      nearest[probe] = distance;
      news = true;
    }
  }
}
