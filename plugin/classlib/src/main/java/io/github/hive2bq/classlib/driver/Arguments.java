package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.js.Js;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.teavm.jso.JSObject;

/** Turns a row into the objects that the class receives. */
final class Arguments {
  private final Slot[] slots;
  private final Slot spread;

  /** How many arguments there are, if they are a few ordinary ones; else zero. */
  private final int few;

  /** Those arguments. Read with no loop, their array and boxes need never be made. */
  private final Input first;

  private final Input second;
  private final Input third;
  private final Input fourth;

  /**
   * The arguments in order.
   *
   * @param spread the elements of the last argument, or null
   */
  Arguments(Slot[] slots, Slot spread) {
    this.slots = slots;
    this.spread = spread;
    boolean ordinary =
        spread == null
            && slots.length <= 4
            && Arrays.stream(slots).allMatch(slot -> slot.getClass() == Slot.class);
    few = ordinary ? slots.length : 0;
    first = few > 0 ? slots[0].input : null;
    second = few > 1 ? slots[1].input : null;
    third = few > 2 ? slots[2].input : null;
    fourth = few > 3 ? slots[3].input : null;
  }

  ObjectInspector[] inspectors(JSObject row) {
    ObjectInspector[] inspectors = new ObjectInspector[slots.length + spreadLength(row)];
    inspect(row, inspectors, 0);
    return inspectors;
  }

  /** With no loop, the build can tell which inspector stands where. */
  private void inspect(JSObject row, ObjectInspector[] into, int at) {
    if (at < slots.length) {
      into[at] = slots[at].inspector(row);
      inspect(row, into, at + 1);
    } else if (spread != null) {
      for (int i = at; i < into.length; i++) {
        into[i] = spread.inspector;
      }
    }
  }

  Object[] read(JSObject row) {
    if (few == 0) {
      return readAny(row);
    }
    Object a = Js.isNull(Js.get(row, 0)) ? null : first.present(Js.get(row, 0));
    Object b = few < 2 || Js.isNull(Js.get(row, 1)) ? null : second.present(Js.get(row, 1));
    Object c = few < 3 || Js.isNull(Js.get(row, 2)) ? null : third.present(Js.get(row, 2));
    Object d = few < 4 || Js.isNull(Js.get(row, 3)) ? null : fourth.present(Js.get(row, 3));
    return switch (few) {
      case 1 -> new Object[] {a};
      case 2 -> new Object[] {a, b};
      case 3 -> new Object[] {a, b, c};
      default -> new Object[] {a, b, c, d};
    };
  }

  GenericUDF.DeferredObject[] defer(Object[] objects) {
    if (few == 1) {
      return new GenericUDF.DeferredObject[] {new GenericUDF.DeferredJavaObject(objects[0])};
    }
    GenericUDF.DeferredObject[] deferred = new GenericUDF.DeferredObject[objects.length];
    for (int i = 0; i < objects.length; i++) {
      deferred[i] = new GenericUDF.DeferredJavaObject(objects[i]);
    }
    return deferred;
  }

  private Object[] readAny(JSObject row) {
    Object[] objects = new Object[slots.length + spreadLength(row)];
    for (int i = 0; i < slots.length; i++) {
      objects[i] = slots[i].read(row);
    }
    if (spread != null) {
      for (int i = slots.length; i < objects.length; i++) {
        JSObject element = Js.get(Js.get(row, spread.index), i - slots.length);
        objects[i] = Js.isNull(element) ? null : spread.input.element(element);
      }
    }
    return objects;
  }

  int spreadLength(JSObject row) {
    return spread == null || Js.isNull(Js.get(row, spread.index))
        ? 0
        : Js.length(Js.get(row, spread.index));
  }

  /** An ordinary argument. */
  static class Slot {
    final int index;
    final ObjectInspector inspector;
    final Input input;

    Slot(int index, ObjectInspector inspector, Input input) {
      this.index = index;
      this.inspector = inspector;
      this.input = input;
    }

    ObjectInspector inspector(JSObject row) {
      return inspector;
    }

    Object read(JSObject row) {
      return input.read(Js.get(row, index));
    }
  }

  /** An argument that the class is told is a constant. */
  static final class Constant extends Slot {
    Constant(int index, ObjectInspector inspector) {
      super(index, inspector, Input.of(inspector));
    }

    @Override
    ObjectInspector inspector(JSObject row) {
      // Hive's general way takes much more code, to convert a value that is already a writable.
      return inspector instanceof PrimitiveObjectInspector primitive
          ? PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
              primitive.getTypeInfo(), read(row))
          : ObjectInspectorUtils.getConstantObjectInspector(inspector, read(row));
    }
  }

  /** A value that was fixed at build time. */
  static final class Fixed extends Slot {
    private final Object value;

    Fixed(ObjectInspector inspector, Object value) {
      super(-1, inspector, null);
      this.value = value;
    }

    @Override
    Object read(JSObject row) {
      return value;
    }
  }
}
