package io.github.hive2bq.core.signature;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.UnsupportedTypeException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why a call gave no value.
 *
 * @param site tells apart faults that were raised at different places or for different arguments
 */
record Fault(Kind kind, String message, int site) {
  private static final int MAX_MESSAGE = 300;
  private static final int SITE_FRAMES = 3;
  private static final Pattern PAST_END =
      Pattern.compile("Index (\\d+) out of bounds for length \\1");

  enum Kind {
    /** The class wants another number of arguments. */
    ARITY,
    /** It read past the end of an array, which may be that of its arguments. */
    PAST_END,
    /** It took an object for one of another class. */
    CAST,
    /** A class or method that it was compiled against is not there. */
    MISSING_CLASS,
    UNSUPPORTED_TYPE,
    NETWORK,
    OVER_BUDGET,
    OTHER
  }

  /** The fault with which guarded code ended. */
  static Fault of(Bench bench, Bench.Guarded<?> ended) {
    if (ended instanceof Bench.Exhausted<?> exhausted) {
      return new Fault(
          Kind.OVER_BUDGET, "it ran past the build's limit of " + exhausted.limit(), 0);
    }
    Throwable thrown = ((Bench.Failed<?>) ended).cause();
    boolean network = ended.effects().stream().anyMatch(e -> e.type() == Effect.Type.NETWORK);
    // An exception's methods may be the user's code.
    Fault fault =
        bench.guarded(() -> of(thrown, network)) instanceof Bench.Finished<Fault> described
            ? Objects.requireNonNull(described.result())
            : new Fault(Kind.OTHER, thrown.getClass().getSimpleName(), 0);
    // The machine is at fault, and a function's target must not depend on the machine.
    if (fault.message.startsWith(UnsupportedClassVersionError.class.getSimpleName())) {
      throw new InvalidInputException(
          "Run Maven on a newer JDK, or give it one as a toolchain. " + fault.message);
    }
    return fault;
  }

  private static Fault of(Throwable thrown, boolean network) {
    Throwable cause = Failures.rootCause(thrown);
    String message =
        cause instanceof UnsupportedTypeException
            ? String.valueOf(cause.getMessage())
            : Failures.shorten(Failures.describe(cause), MAX_MESSAGE).replace('\n', ' ').strip();
    // Branches tell most faults apart, but not casts. Hive's own checks number the argument.
    int site = message.chars().filter(Character::isDigit).limit(1).sum();
    if (cause instanceof ClassCastException) {
      // Casts may share a line, and a class may have no line numbers.
      String target =
          String.valueOf(cause.getMessage())
              .replaceFirst("(?s).* be cast to (class )?(\\S+).*", "$2");
      site =
          Objects.hash(
              target,
              Stream.of(cause.getStackTrace())
                  .limit(SITE_FRAMES)
                  .map(StackTraceElement::getLineNumber)
                  .toList());
    }
    return new Fault(network ? Kind.NETWORK : kind(cause, message), message, site);
  }

  private static Kind kind(Throwable cause, String message) {
    if (cause instanceof ClassCastException) {
      return Kind.CAST;
    }
    if (cause instanceof ClassNotFoundException || cause instanceof IncompatibleClassChangeError) {
      return Kind.MISSING_CLASS;
    }
    if (cause instanceof UnsupportedTypeException) {
      return Kind.UNSUPPORTED_TYPE;
    }
    if (cause instanceof IndexOutOfBoundsException && PAST_END.matcher(message).find()) {
      return Kind.PAST_END;
    }
    return cause.getClass().getSimpleName().equals("UDFArgumentLengthException")
        ? Kind.ARITY
        : Kind.OTHER;
  }
}
