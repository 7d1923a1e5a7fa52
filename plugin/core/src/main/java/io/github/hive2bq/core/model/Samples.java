package io.github.hive2bq.core.model;

import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inputs chosen for a signature, with Hive's answers. Every target is checked against them.
 *
 * @param brokenMerge for an aggregate whose partial results do not merge into its single-pass
 *     result, which is the one that the samples hold: how they fail to, as a lower-case clause
 * @param neverAValue whether it is proven that every input gives NULL or an error
 */
public record Samples(
    Signature signature,
    List<Sample> samples,
    Coverage coverage,
    @Nullable String brokenMerge,
    boolean neverAValue)
    implements Serializable {
  public Samples {
    samples = PackedList.copyOf(samples);
  }

  /** Samples of which nothing is proven. */
  public Samples(
      Signature signature, List<Sample> samples, Coverage coverage, @Nullable String brokenMerge) {
    this(signature, samples, coverage, brokenMerge, false);
  }

  /** The samples of a function that has no merge, or a sound one. */
  public Samples(Signature signature, List<Sample> samples, Coverage coverage) {
    this(signature, samples, coverage, null);
  }

  /** Those on which the class came to an end, so that a routine can be compared with it. */
  public List<Sample> compared() {
    return samples.stream()
        .filter(sample -> !(sample.outcome() instanceof Outcome.OverBudget))
        .toList();
  }

  /**
   * An input and what the class made of it.
   *
   * @param reachedNewCode whether it took a branch that no earlier sample took
   */
  public record Sample(Input input, Outcome outcome, boolean reachedNewCode)
      implements Serializable {
    /** Whether the result has a NULL inside an array, which BigQuery cannot store. */
    public boolean hasNullElement() {
      return outcome instanceof Outcome.Returned returned && hasNullElement(returned.value());
    }

    private static boolean hasNullElement(Value value) {
      return value instanceof Value.Array array
          ? array.elements().stream().anyMatch(e -> e == Value.NULL || hasNullElement(e))
          : value instanceof Value.Struct struct
              && struct.fields().stream().anyMatch(Sample::hasNullElement);
    }
  }
}
