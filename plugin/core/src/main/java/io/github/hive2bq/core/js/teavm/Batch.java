package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Locations;
import io.github.hive2bq.core.js.slice.Slice;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.runtime.Cluster;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * Slices to compile into one script, in which they are numbered in this order.
 *
 * @param room how many characters an inline script may have; zero for a library
 * @param dryRun whether to stop once it is known whether there are problems
 */
public record Batch(
    Locations locations,
    Cluster cluster,
    List<Slice> slices,
    boolean aggregate,
    int room,
    boolean dryRun)
    implements Serializable {

  /** Past this many methods no script has been seen to be inline, so the run gives up. */
  private static final int INLINE_METHODS = 800;

  int maxMethods() {
    return room > 0 ? INLINE_METHODS : Integer.MAX_VALUE;
  }

  /** What came of it. */
  public sealed interface Answer extends Serializable {}

  /**
   * The script, which declares the exported functions as variables.
   *
   * @param notices the licence notices of what is compiled into it
   */
  public record Built(String script, String notices) implements Answer {}

  /** No problem was found before the run ended early. */
  public record Stopped() implements Answer {}

  /**
   * It cannot be compiled.
   *
   * @param reason the nearest of its problems
   * @param suspects the positions of the slices whose own code leads to a problem
   */
  public record Failed(Reason reason, Set<Integer> suspects) implements Answer {}
}
