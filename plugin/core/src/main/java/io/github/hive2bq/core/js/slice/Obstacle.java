package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.model.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stops one attempt at a slice. */
final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What a new attempt must do otherwise. */
  enum Remedy {
    /** Run the static initialiser of {@link #className} in JavaScript. */
    INITIALISE_CLASS,
    /** Construct and initialise the function in JavaScript. */
    REPLAY,
    /** Keep nothing that the user's code made during the build. */
    DISTRUST,
    NONE
  }

  final Remedy remedy;
  final String className;

  /** If the class library lacks something, the calls that lead to its use; else null. */
  transient @Nullable List<Place> lacking;

  Obstacle(Remedy remedy, String className, String message) {
    super(message, null, false, false);
    this.remedy = remedy;
    this.className = className;
  }

  static Obstacle lacking(String message, List<Place> chain) {
    Obstacle obstacle = fatal(message);
    obstacle.lacking = chain;
    return obstacle;
  }

  static Obstacle fatal(String message) {
    return new Obstacle(Remedy.NONE, "", message);
  }
}
