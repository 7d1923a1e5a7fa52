package io.github.hive2bq.core.worker;

import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;

/** Turns the end of a guarded call into an outcome. */
final class Outcomes {
  /** The most characters, bytes and elements in a result. ZetaSQL holds no larger value. */
  private static final long MAX_SIZE = 1 << 20;

  private static final int ELEMENT_SIZE = 16;
  private static final int MAX_MESSAGE = 300;

  private Outcomes() {}

  static Outcome of(Bench bench, Callable<Value> call) {
    Bench.Guarded<Value> ended = bench.guarded(call);
    if (ended instanceof Bench.Finished<Value> finished) {
      Value value = Objects.requireNonNull(finished.result());
      return size(value) > MAX_SIZE ? new Outcome.OverBudget("size") : new Outcome.Returned(value);
    }
    if (ended instanceof Bench.Failed<Value> failed) {
      // An exception's message and cause may be computed by the user's code.
      return bench.guarded(() -> threw(failed.cause())) instanceof Bench.Finished<Outcome> told
          ? Objects.requireNonNull(told.result())
          : new Outcome.Threw(failed.cause().getClass().getSimpleName());
    }
    return new Outcome.OverBudget(((Bench.Exhausted<Value>) ended).limit());
  }

  private static Outcome threw(Throwable thrown) {
    return Failures.missingClass(thrown)
        .map(Outcome.Threw::forWantOf)
        .orElseGet(
            () -> new Outcome.Threw(Failures.shorten(Failures.describe(thrown), MAX_MESSAGE)));
  }

  private static long size(Value value) {
    if (value instanceof Value.Text text) {
      return text.value().length();
    }
    if (value instanceof Value.Bytes bytes) {
      return bytes.value().length;
    }
    if (value instanceof Value.Array array) {
      return size(array.elements());
    }
    return value instanceof Value.Struct struct ? size(struct.fields()) : 0;
  }

  private static long size(List<Value> parts) {
    long size = 0;
    for (int i = 0; i < parts.size() && size <= MAX_SIZE; i++) {
      size += ELEMENT_SIZE + size(parts.get(i));
    }
    return size;
  }
}
