package io.github.hive2bq.classlib.js;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.impl.JSWrapper;

/**
 * The instructions whose results in TeaVM are not those of JVMS chapter 6. The build calls these.
 */
public final class Semantics {
  /** Takes the results of casts, so that they count as used. */
  public static Object cast;

  private Semantics() {}

  public static int divisor(int value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return value;
  }

  public static long divisor(long value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return value;
  }

  public static int size(int value) {
    if (value < 0) {
      throw new NegativeArraySizeException(Integer.toString(value));
    }
    return value;
  }

  public static void checkStore(Object[] array, int index, Object value) {
    if (value != null
        && index >= 0
        && index < array.length
        && !extendsElement(JSWrapper.directJavaToJs(array), JSWrapper.directJavaToJs(value))
        && !array.getClass().getComponentType().isInstance(value)) {
      throw new ArrayStoreException();
    }
  }

  @JSBody(
      params = {"array", "v"},
      script = "return v instanceof array.type;")
  private static native boolean extendsElement(JSObject array, JSObject v);

  /** It ends in a call, as TeaVM puts no brackets round an operator here after a minus sign. */
  @NoSideEffects
  @JSBody(
      params = "v",
      script = "return Math.imul(Math.max(Math.min(v, 2147483647), -2147483648), 1);")
  public static native int toInt(double v);

  public static long toLong(double value) {
    if (value >= 0x1p63) {
      return Long.MAX_VALUE;
    }
    return value <= -0x1p63 ? Long.MIN_VALUE : truncate(value);
  }

  @NoSideEffects
  @JSBody(params = "v", script = "return BigInt(Math.trunc(v) || 0);")
  private static native long truncate(double v);

  /** Rounding twice is exact for one arithmetic operation on floats. */
  @NoSideEffects
  @JSBody(params = "v", script = "return Math.fround(v);")
  public static native float round(float v);

  /** Bits that a double would drop are kept as one sticky bit, so that the long rounds once. */
  public static float toFloat(long value) {
    boolean wide = value > 1L << 53 || value < -(1L << 53);
    return (float) (double) (wide && (value & 0x7FF) != 0 ? value & ~0x7FFL | 0x800 : value);
  }
}
