package io.github.hive2bq.runtime;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class bound to a signature. It keeps its instance from call to call, as Hive does from row to
 * row, so it is not thread-safe. There is an instance for each value of the constant arguments and
 * each length of a spread one, up to {@link #MAX_INSTANCES}. One that throws is not used again: in
 * Hive its query would have ended.
 */
public interface Binding {
  /** How many instances are kept; the one that was used longest ago goes first. */
  int MAX_INSTANCES = 64;

  /** How many rows a table function may give for one input. */
  int MAX_ROWS = 1_000_000;

  /**
   * Hive's answer for the input. An aggregate runs in COMPLETE mode: a new buffer, {@code reset},
   * {@code iterate} for each row, {@code terminate}. Over no rows, its constants are NULL. A spread
   * argument that is NULL has no elements.
   *
   * @throws IllegalArgumentException if an argument is too large for its Hive type
   */
  Value call(Input input) throws Exception;

  /** {@link #call(Input)} on one row. */
  default Value call(List<Value> arguments) throws Exception {
    return call(Input.of(arguments));
  }

  /**
   * As {@link #call(List)}, on arguments that are each null, a String, a Long or an ArrayList of
   * those. Where the class takes and gives just these, no {@link Value} is made, which saves a
   * third of the time of a cheap call.
   *
   * @return a value, a String, or an ArrayList of Strings and nulls that is good until the next
   *     call
   */
  default Object callPlain(@Nullable Object[] arguments) throws Exception {
    return call(values(Arrays.asList(arguments)));
  }

  private static List<Value> values(List<?> objects) {
    Value[] values = new Value[objects.size()];
    for (int i = 0; i < values.length; i++) {
      Object each = objects.get(i);
      if (each instanceof String text) {
        values[i] = new Value.Text(text);
      } else if (each instanceof Long number) {
        values[i] = new Value.Int64(number);
      } else {
        values[i] = each == null ? Value.NULL : new Value.Array(values((List<?>) each));
      }
    }
    return List.of(values);
  }

  /**
   * An aggregate's answer for rows that are spread over tasks: each part goes through an evaluator
   * in PARTIAL1 mode, and one in FINAL mode merges their results in order.
   */
  Value merge(List<Input> parts) throws Exception;

  /**
   * Closes the instances, as Hive does at the end of a task. The next call gets a new one.
   *
   * @return the rows that a table function forwarded from {@code close()}
   */
  List<Value> close() throws Exception;
}
