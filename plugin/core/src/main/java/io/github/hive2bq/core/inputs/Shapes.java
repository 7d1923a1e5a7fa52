package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Takes values with parts apart and puts them together, in the shape that BigQuery gives them. */
final class Shapes {
  private Shapes() {}

  static boolean hasParts(HiveType type) {
    return isList(type) || type instanceof HiveType.StructOf;
  }

  /** Whether values of the type are arrays, as those of a map are. */
  static boolean isList(HiveType type) {
    return type instanceof HiveType.ArrayOf || type instanceof HiveType.MapOf;
  }

  /** The type of a list's elements; a struct where BigQuery wraps them in one. */
  static HiveType element(HiveType list) {
    if (list instanceof HiveType.MapOf map) {
      return new HiveType.StructOf(
          List.of(new HiveType.Field("key", map.key()), new HiveType.Field("value", map.value())));
    }
    HiveType element = ((HiveType.ArrayOf) list).element();
    return isList(element)
        ? new HiveType.StructOf(List.of(new HiveType.Field("element", element)))
        : element;
  }

  /** Whether the list's elements are structs that only its shape needs, and so are never NULL. */
  static boolean wraps(HiveType list) {
    return !(list instanceof HiveType.ArrayOf array) || isList(array.element());
  }

  /** The type of a value's part. */
  static HiveType part(HiveType type, int index) {
    return type instanceof HiveType.StructOf struct
        ? struct.fields().get(index).type()
        : element(type);
  }

  static Value of(HiveType type, List<Value> parts) {
    return isList(type) ? new Value.Array(parts) : new Value.Struct(parts);
  }

  /** Roughly what the value costs to send and compare: one for each part and each 16 characters. */
  static int size(Value value) {
    int size = 1;
    if (value instanceof Value.Text text) {
      size += text.value().length() / 16;
    } else if (value instanceof Value.Bytes bytes) {
      size += bytes.value().length / 16;
    }
    for (Value part : value.parts()) {
      size += size(part);
    }
    return size;
  }

  /** The value with the change made to each part that has no parts, NULL included. */
  static Value map(HiveType type, Value value, BiFunction<HiveType, Value, Value> change) {
    if (!hasParts(type)) {
      return change.apply(type, value);
    }
    if (value == Value.NULL) {
      return value;
    }
    List<Value> parts = value.parts();
    List<Value> changed = new ArrayList<>(parts.size());
    for (int i = 0; i < parts.size(); i++) {
      changed.add(map(part(type, i), parts.get(i), change));
    }
    return of(type, changed);
  }
}
