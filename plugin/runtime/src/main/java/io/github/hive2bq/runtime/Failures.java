package io.github.hive2bq.runtime;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Words for what went wrong. */
public final class Failures {
  private static final int MAX_QUOTED = 80;
  private static final int MAX_CAUSES = 20;

  private Failures() {}

  /** The innermost cause, which Hive's bridges wrap twice, as its class and message. */
  public static String describe(Throwable failure) {
    Throwable cause = rootCause(failure);
    String name = cause.getClass().getSimpleName();
    return cause.getMessage() == null ? name : name + ": " + cause.getMessage();
  }

  /** The innermost cause. */
  public static Throwable rootCause(Throwable failure) {
    return chain(failure).reduce(failure, (outer, inner) -> inner);
  }

  /** The class that code failed to link to. One that it only asked for by name does not count. */
  public static Optional<String> missingClass(Throwable failure) {
    return chain(failure)
        .filter(NoClassDefFoundError.class::isInstance)
        .map(Throwable::getCause)
        .filter(ClassNotFoundException.class::isInstance)
        .map(missing -> String.valueOf(missing.getMessage()))
        .findFirst();
  }

  /** Causes may form a ring. */
  private static Stream<Throwable> chain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES);
  }

  /** The text in quotes, shortened if it is long. */
  public static String quote(String text) {
    return '"' + shorten(text, MAX_QUOTED) + '"';
  }

  /** The text, or its first {@code limit} characters and an ellipsis. */
  public static String shorten(String text, int limit) {
    return text.length() <= limit ? text : Utf16.wellFormed(text.substring(0, limit)) + "...";
  }
}
