package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.js.Js;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.teavm.jso.JSObject;

/** Reads an object through its inspector, into a value as it crosses to SQL. */
abstract class Output {
  abstract JSObject present(Object data);

  /** The value's BigQuery type, in the notation of {@link Setup#shape}. */
  abstract String shape();

  final JSObject write(Object data) {
    return data == null ? null : present(data);
  }

  /** Whether it stands in a struct when it is an element of an array. */
  boolean isWrapped() {
    return false;
  }

  /** The shape inside a struct, where Hive's void counts as a string. */
  String memberShape() {
    return shape();
  }

  String elementShape() {
    return memberShape();
  }

  static Output of(ObjectInspector inspector) {
    if (inspector instanceof ListObjectInspector list) {
      return new OfList(list);
    }
    if (inspector instanceof MapObjectInspector map) {
      return new OfMap(map);
    }
    if (inspector instanceof StructObjectInspector struct) {
      return new OfStruct(struct);
    }
    return PrimitiveOutput.of((PrimitiveObjectInspector) inspector);
  }

  /** BigQuery holds an array inside an array in a struct. */
  private abstract static class Repeated extends Output {
    @Override
    final boolean isWrapped() {
      return true;
    }

    @Override
    final String elementShape() {
      return "{element:" + shape() + ",}";
    }
  }

  private static final class OfList extends Repeated {
    private final ListObjectInspector inspector;
    private final Output elements;
    private final boolean wraps;

    OfList(ListObjectInspector inspector) {
      this.inspector = inspector;
      elements = of(inspector.getListElementObjectInspector());
      wraps = elements.isWrapped();
    }

    @Override
    JSObject present(Object data) {
      List<?> list = inspector.getList(data);
      if (list == null) {
        return null;
      }
      JSObject array = Js.array();
      if (list instanceof ArrayList<?> indexed) {
        for (int i = 0; i < indexed.size(); i++) {
          Js.push(array, element(indexed.get(i)));
        }
        return array;
      }
      for (Object each : list) {
        Js.push(array, element(each));
      }
      return array;
    }

    private JSObject element(Object data) {
      JSObject value = data == null ? null : elements.present(data);
      return wraps ? Js.element(value) : value;
    }

    @Override
    String shape() {
      return "[" + elements.elementShape() + "]";
    }
  }

  private static final class OfMap extends Repeated {
    private final MapObjectInspector inspector;
    private final Output keys;
    private final Output values;

    OfMap(MapObjectInspector inspector) {
      this.inspector = inspector;
      keys = of(inspector.getMapKeyObjectInspector());
      values = of(inspector.getMapValueObjectInspector());
    }

    @Override
    JSObject present(Object data) {
      Map<?, ?> map = inspector.getMap(data);
      if (map == null) {
        return null;
      }
      JSObject array = Js.array();
      for (Map.Entry<?, ?> each : map.entrySet()) {
        Js.push(array, Js.entry(keys.write(each.getKey()), values.write(each.getValue())));
      }
      return array;
    }

    @Override
    String shape() {
      return "[{key:" + keys.memberShape() + ",value:" + values.memberShape() + ",}]";
    }
  }

  private static final class OfStruct extends Output {
    private final StructObjectInspector inspector;
    private final StructField[] members;
    private final String[] names;
    private final Output[] fields;

    /** Whether the fields may be the elements of an array. */
    private final boolean standard;

    OfStruct(StructObjectInspector inspector) {
      this.inspector = inspector;
      members = inspector.getAllStructFieldRefs().toArray(new StructField[0]);
      names = new String[members.length];
      fields = new Output[members.length];
      standard = inspector.getClass() == StandardStructObjectInspector.class;
      for (int i = 0; i < members.length; i++) {
        names[i] = lower(members[i].getFieldName());
        fields[i] = of(members[i].getFieldObjectInspector());
      }
    }

    /** A column's name is ASCII, and Unicode's tables would not leave room for a script. */
    private static String lower(String name) {
      StringBuilder out = new StringBuilder();
      for (int i = 0; i < name.length(); i++) {
        char c = name.charAt(i);
        out.append(c >= 'A' && c <= 'Z' ? (char) (c + 'a' - 'A') : c);
      }
      return out.toString();
    }

    @Override
    JSObject present(Object data) {
      JSObject struct = Js.object();
      Object[] values =
          standard && data instanceof Object[] array && array.length == names.length ? array : null;
      for (int i = 0; i < names.length; i++) {
        Object value = values == null ? inspector.getStructFieldData(data, members[i]) : values[i];
        Js.set(struct, i, names[i], value == null ? null : fields[i].present(value));
      }
      return struct;
    }

    @Override
    String shape() {
      StringBuilder shape = new StringBuilder("{");
      for (int i = 0; i < names.length; i++) {
        shape.append(names[i]).append(':').append(fields[i].memberShape()).append(',');
      }
      return shape.append('}').toString();
    }
  }
}
