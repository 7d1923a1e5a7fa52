package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.hive.TextPatch;
import io.github.hive2bq.classlib.js.Bytes64;
import io.github.hive2bq.classlib.js.Js;
import java.math.BigDecimal;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.teavm.jso.JSObject;

/** An {@link Input} for each primitive type. A value too large for its Hive type is an error. */
final class PrimitiveInputs {
  private PrimitiveInputs() {}

  static Input of(PrimitiveObjectInspector inspector) {
    boolean writable = inspector.preferWritable();
    return switch (inspector.getPrimitiveCategory()) {
      case STRING -> writable ? new OfText() : new OfString();
      case BOOLEAN -> new OfBoolean(writable);
      case BYTE -> new OfByte(writable);
      case SHORT -> new OfShort(writable);
      case INT -> new OfInt(writable);
      case LONG -> new OfLong(writable);
      case FLOAT -> new OfFloat(writable);
      case DOUBLE -> new OfDouble(writable);
      case BINARY -> new OfBinary(writable);
      case DECIMAL -> new OfDecimal(inspector);
      case CHAR -> new OfChar(inspector);
      case VARCHAR -> new OfVarchar(inspector);
      case DATE -> new OfDate(inspector);
      case TIMESTAMP -> new OfTimestamp(inspector);
      default -> throw new IllegalArgumentException("BigQuery cannot hold this type");
    };
  }

  private static int whole(JSObject value, int max, String type) {
    double number = Js.number(value);
    if (number > max || number < -max - 1) {
      throw tooLarge(value, type);
    }
    return (int) number;
  }

  private static IllegalArgumentException tooLarge(JSObject value, String type) {
    return new IllegalArgumentException(Js.string(value) + " does not fit the Hive type " + type);
  }

  private static final class OfString extends Input.Single {
    @Override
    Object present(JSObject value) {
      return Js.text(value);
    }
  }

  private static final class OfText extends Input.Single {
    @Override
    Object present(JSObject value) {
      return TextPatch.exact(value);
    }
  }

  private abstract static class Plain extends Input.Single {
    final boolean writable;

    Plain(boolean writable) {
      this.writable = writable;
    }
  }

  private static final class OfBoolean extends Plain {
    OfBoolean(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      return writable ? new BooleanWritable(Js.bool(value)) : (Object) Js.bool(value);
    }
  }

  private static final class OfByte extends Plain {
    OfByte(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      byte number = (byte) whole(value, Byte.MAX_VALUE, "tinyint");
      return writable ? new ByteWritable(number) : (Object) number;
    }
  }

  private static final class OfShort extends Plain {
    OfShort(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      short number = (short) whole(value, Short.MAX_VALUE, "smallint");
      return writable ? new ShortWritable(number) : (Object) number;
    }
  }

  private static final class OfInt extends Plain {
    OfInt(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      int number = whole(value, Integer.MAX_VALUE, "int");
      return writable ? new IntWritable(number) : (Object) number;
    }
  }

  private static final class OfLong extends Plain {
    OfLong(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      long number = Js.bigInt(value);
      return writable ? new LongWritable(number) : (Object) number;
    }
  }

  private static final class OfFloat extends Plain {
    OfFloat(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      double wide = Js.number(value);
      float number = (float) wide;
      if (Float.isInfinite(number) && Double.isFinite(wide)) {
        throw tooLarge(value, "float");
      }
      return writable ? new FloatWritable(number) : (Object) number;
    }
  }

  private static final class OfDouble extends Plain {
    OfDouble(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      double number = Js.number(value);
      return writable ? new DoubleWritable(number) : (Object) number;
    }
  }

  private static final class OfBinary extends Plain {
    OfBinary(boolean writable) {
      super(writable);
    }

    @Override
    Object present(JSObject value) {
      byte[] bytes = Bytes64.decode(Js.string(value));
      return writable ? new BytesWritable(bytes) : bytes;
    }
  }

  /** A type whose writable differs between versions, so that Hive must make it. */
  private abstract static class Wrapped extends Input.Single {
    private final PrimitiveObjectInspector wrapper;

    Wrapped(PrimitiveObjectInspector inspector) {
      wrapper =
          inspector.preferWritable()
              ? PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
                  inspector.getTypeInfo())
              : null;
    }

    abstract Object plain(JSObject value);

    @Override
    final Object present(JSObject value) {
      return wrapper == null ? plain(value) : wrapper.getPrimitiveWritableObject(plain(value));
    }
  }

  private static final class OfDecimal extends Wrapped {
    private final int precision;
    private final int scale;

    OfDecimal(PrimitiveObjectInspector inspector) {
      super(inspector);
      precision = inspector.precision();
      scale = inspector.scale();
    }

    @Override
    Object plain(JSObject value) {
      BigDecimal number = new BigDecimal(Js.string(value)).stripTrailingZeros();
      int wholeDigits = number.signum() == 0 ? 0 : number.precision() - number.scale();
      if (number.scale() > scale || wholeDigits > precision - scale) {
        throw tooLarge(value, "decimal(" + precision + "," + scale + ")");
      }
      return HiveDecimal.create(number.setScale(Math.max(0, number.scale())));
    }
  }

  private static final class OfChar extends Wrapped {
    private final int length;

    OfChar(PrimitiveObjectInspector inspector) {
      super(inspector);
      length = ((BaseCharTypeInfo) inspector.getTypeInfo()).getLength();
    }

    @Override
    Object plain(JSObject value) {
      String text = Js.string(value);
      int end = text.length();
      while (end > 0 && text.charAt(end - 1) == ' ') {
        end--;
      }
      if (text.codePointCount(0, end) > length) {
        throw tooLarge(value, "char(" + length + ")");
      }
      return new HiveChar(text, length);
    }
  }

  private static final class OfVarchar extends Wrapped {
    private final int length;

    OfVarchar(PrimitiveObjectInspector inspector) {
      super(inspector);
      length = ((BaseCharTypeInfo) inspector.getTypeInfo()).getLength();
    }

    @Override
    Object plain(JSObject value) {
      String text = Js.string(value);
      if (text.codePointCount(0, text.length()) > length) {
        throw tooLarge(value, "varchar(" + length + ")");
      }
      return new HiveVarchar(text, length);
    }
  }

  private static final class OfDate extends Wrapped {
    OfDate(PrimitiveObjectInspector inspector) {
      super(inspector);
    }

    @Override
    Object plain(JSObject value) {
      return Moments.date((int) Js.number(value));
    }
  }

  private static final class OfTimestamp extends Wrapped {
    OfTimestamp(PrimitiveObjectInspector inspector) {
      super(inspector);
    }

    @Override
    Object plain(JSObject value) {
      return Moments.timestamp(Js.bigInt(value));
    }
  }
}
