package io.github.hive2bq.runtime;

import java.util.List;
import java.util.stream.Stream;

/**
 * The methods of a {@link Value}. If it declared them itself, {@code Value.Null} would initialise
 * it midway (JVMS 5.5), and {@link Value#NULL} would stay null.
 */
public sealed interface HasParts permits Value {
  /** The elements of an array or the fields of a struct; none for any other value. */
  default List<Value> parts() {
    if (this instanceof Value.Array array) {
      return array.elements();
    }
    return this instanceof Value.Struct struct ? struct.fields() : List.of();
  }

  /** The values without parts in it, NULL aside. */
  default Stream<Value> leaves() {
    if (this instanceof Value.Array || this instanceof Value.Struct) {
      return parts().stream().flatMap(Value::leaves);
    }
    return this == Value.NULL ? Stream.empty() : Stream.of((Value) this);
  }
}
