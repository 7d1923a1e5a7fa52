package io.github.hive2bq.runtime;

import java.io.Serializable;
import java.util.List;

/**
 * What a routine is called on: one row of arguments or, for an aggregate, a group of any number. A
 * row has a value for each of {@link Signature#supplied}.
 */
public record Input(List<List<Value>> rows) implements Serializable {

  public Input {
    rows =
        rows.size() == 1
            ? List.of(List.copyOf(rows.get(0)))
            : rows.stream().map(List::copyOf).toList();
  }

  /** The input of a scalar or table function. */
  public static Input of(List<Value> arguments) {
    return new Input(List.of(arguments));
  }

  /** The only row of a scalar or table function's input. */
  public List<Value> arguments() {
    return rows.get(0);
  }
}
