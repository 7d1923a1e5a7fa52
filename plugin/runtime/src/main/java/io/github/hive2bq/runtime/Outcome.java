package io.github.hive2bq.runtime;

import java.io.Serializable;
import java.util.Optional;

/** What came of one call, of a class or of a routine. */
public sealed interface Outcome extends Serializable {

  /** The call gave a value, which may be NULL. */
  record Returned(Value value) implements Outcome {}

  /** The call raised an error. Its text is shown, never compared. */
  record Threw(String message) implements Outcome {
    private static final String MISSING = "NoClassDefFoundError: no class ";

    /** The error of code that links to a class which is not on the class path. */
    public static Threw forWantOf(String className) {
      return new Threw(MISSING + className);
    }

    /** The class, if it is that error. It speaks of the class path, and not of the input. */
    public Optional<String> missingClass() {
      return Optional.of(message)
          .filter(text -> text.startsWith(MISSING))
          .map(text -> text.substring(MISSING.length()));
    }
  }

  /** The call ran past a budget or a local engine's limit: it is counted and not compared. */
  record OverBudget(String limit) implements Outcome {}
}
