package io.github.hive2bq.runtime.remote;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Answers requests, one at a time, from one copy of the user's classes. */
public final class BatchHandler {
  private final Hive hive;
  private final Map<String, Signature> functions;
  private final Map<String, Bound> bound = new HashMap<>();
  private final AtomicLong callsStarted = new AtomicLong();

  /** A handler that calls these functions, by key, and no others. */
  public BatchHandler(Hive hive, Map<String, Signature> functions) {
    this.hive = hive;
    this.functions = functions;
  }

  /**
   * The body of a successful response.
   *
   * @throws Rejection if the request is wrong or a call throws; what it threw is the cause
   */
  public ReplyBuffer answer(Batch batch) {
    Bound function = bound.computeIfAbsent(batch.key(), this::bind);
    Wire wire = function.wire();
    ReplyWriter replies = new ReplyWriter(wire.result(), batch.size(), batch.allowance());
    try {
      if (function.signature().form().kind() != Kind.UDAF) {
        for (@Nullable Object[] row; (row = batch.nextPlain(wire.arguments())) != null; ) {
          replies.add(callPlain(batch.key(), function, row));
        }
      }
      for (List<Value> row; (row = batch.next(wire.arguments())) != null; ) {
        replies.add(call(batch.key(), function, row));
      }
      return replies.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether it has had a request for the function. */
  public boolean hasBound(String key) {
    return bound.containsKey(key);
  }

  /** A count that stands still while a call is stuck. Any thread may read it. */
  public long callsStarted() {
    return callsStarted.getOpaque();
  }

  /** The rejection of a key that is not in the manifest. */
  public static Rejection unknown(String key) {
    return new Rejection(
        400, "this service has no function " + Failures.quote(key) + "; deploy its latest build");
  }

  private Bound bind(String key) {
    Signature signature = functions.get(key);
    if (signature == null) {
      throw unknown(key);
    }
    return new Bound(signature, Wire.of(signature), hive.bindDirectly(signature));
  }

  private Object callPlain(String key, Bound function, @Nullable Object[] row) {
    countCall();
    try {
      return function.binding().callPlain(row);
    } catch (Throwable e) {
      throw failure(key, e);
    }
  }

  private Value call(String key, Bound function, List<Value> row) {
    countCall();
    try {
      return function.signature().form().kind() == Kind.UDAF
          ? function.binding().call(group(row.get(0), function.signature()))
          : function.binding().call(row);
    } catch (Throwable e) {
      throw failure(key, e);
    }
  }

  private void countCall() {
    callsStarted.setOpaque(callsStarted.getPlain() + 1);
  }

  private static Rejection failure(String key, Throwable thrown) {
    return new Rejection(400, key + ": " + Failures.describe(thrown), thrown);
  }

  /** ARRAY_AGG over no rows gives NULL. */
  private static Input group(Value rows, Signature signature) {
    List<List<Value>> group = new ArrayList<>();
    if (rows instanceof Value.Array array) {
      List<Value> nulls = Collections.nCopies(signature.supplied().size(), Value.NULL);
      for (Value row : array.elements()) {
        group.add(row instanceof Value.Struct struct ? struct.fields() : nulls);
      }
    }
    return new Input(group);
  }

  private record Bound(Signature signature, Wire wire, Binding binding) {}
}
