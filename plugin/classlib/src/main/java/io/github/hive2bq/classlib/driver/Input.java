package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.js.Js;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.teavm.jso.JSObject;

/**
 * Makes the object that a standard inspector expects, from a value as it crosses from SQL. Loops
 * test for NULL themselves: a call in {@link #read} meets every type, so it cannot be made direct.
 */
abstract class Input {
  abstract Object present(JSObject value);

  final Object read(JSObject value) {
    return Js.isNull(value) ? null : present(value);
  }

  /** Reads an element of an array, which is not NULL. */
  abstract Object element(JSObject value);

  /**
   * Reads a map's key, which is not NULL. If both kinds shared the method, TeaVM would take it that
   * a key may be a map.
   */
  abstract Object key(JSObject value);

  /** A type that is the same inside an array. */
  abstract static class Single extends Input {
    @Override
    final Object element(JSObject value) {
      return present(value);
    }

    @Override
    final Object key(JSObject value) {
      return present(value);
    }
  }

  static Input of(ObjectInspector inspector) {
    if (inspector instanceof ListObjectInspector list) {
      return new OfList(of(list.getListElementObjectInspector()));
    }
    if (inspector instanceof MapObjectInspector map) {
      return new OfMap(of(map.getMapKeyObjectInspector()), of(map.getMapValueObjectInspector()));
    }
    if (inspector instanceof StructObjectInspector struct) {
      return new OfStruct(struct.getAllStructFieldRefs());
    }
    return PrimitiveInputs.of((PrimitiveObjectInspector) inspector);
  }

  /** BigQuery holds an array inside an array in a struct. */
  private abstract static class Repeated extends Input {
    @Override
    final Object element(JSObject value) {
      return read(Js.get(value, "element"));
    }

    @Override
    final Object key(JSObject value) {
      return present(value);
    }
  }

  private static final class OfList extends Repeated {
    private final Input elements;

    OfList(Input elements) {
      this.elements = elements;
    }

    @Override
    Object present(JSObject value) {
      int size = Js.length(value);
      ArrayList<Object> list = new ArrayList<>(size);
      for (int i = 0; i < size; i++) {
        JSObject each = Js.get(value, i);
        list.add(Js.isNull(each) ? null : elements.element(each));
      }
      return list;
    }
  }

  private static final class OfMap extends Repeated {
    private final Input keys;
    private final Input values;

    OfMap(Input keys, Input values) {
      this.keys = keys;
      this.values = values;
    }

    @Override
    Object present(JSObject value) {
      LinkedHashMap<Object, Object> map = new LinkedHashMap<>();
      for (int i = 0; i < Js.length(value); i++) {
        JSObject entry = Js.get(value, i);
        if (Js.isNull(entry)) {
          throw new IllegalArgumentException("an entry of a map is NULL");
        }
        JSObject key = Js.get(entry, "key");
        map.put(Js.isNull(key) ? null : keys.key(key), values.read(Js.get(entry, "value")));
      }
      return map;
    }
  }

  private static final class OfStruct extends Single {
    private final String[] names;
    private final Input[] fields;

    OfStruct(List<? extends StructField> members) {
      names = new String[members.size()];
      fields = new Input[names.length];
      for (int i = 0; i < names.length; i++) {
        names[i] = members.get(i).getFieldName();
        fields[i] = of(members.get(i).getFieldObjectInspector());
      }
    }

    @Override
    Object present(JSObject value) {
      ArrayList<Object> struct = new ArrayList<>(names.length);
      for (int i = 0; i < names.length; i++) {
        struct.add(fields[i].read(Js.get(value, names[i])));
      }
      return struct;
    }
  }
}
