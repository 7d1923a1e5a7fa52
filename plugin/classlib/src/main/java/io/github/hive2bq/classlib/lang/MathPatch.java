package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.math.JBigInteger;

/** The functions that TeaVM rounds wrongly, or derives from others with a loss of precision. */
@Patches({"java.lang.Math", "java.lang.StrictMath"})
final class MathPatch {
  private MathPatch() {}

  public static long round(double value) {
    return (long) Natives.round(value);
  }

  public static int round(float value) {
    return (int) Natives.round(value);
  }

  public static double rint(double value) {
    double rounded = Natives.round(value);
    return rounded - value == 0.5 && rounded % 2 != 0 ? rounded - 1 : rounded;
  }

  public static double nextAfter(double start, double direction) {
    if (start == direction || Double.isNaN(direction)) {
      return direction;
    }
    return direction > start ? Math.nextUp(start) : Math.nextDown(start);
  }

  public static float nextAfter(float start, double direction) {
    if (start == direction || Double.isNaN(direction)) {
      return (float) direction;
    }
    return direction > start ? Math.nextUp(start) : Math.nextDown(start);
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  public static double log10(double value) {
    return Natives.math("log10", value, 0);
  }

  public static double log1p(double value) {
    return Natives.math("log1p", value, 0);
  }

  public static double expm1(double value) {
    return Natives.math("expm1", value, 0);
  }

  public static double cbrt(double value) {
    return Natives.math("cbrt", value, 0);
  }

  public static double sinh(double value) {
    return Natives.math("sinh", value, 0);
  }

  public static double cosh(double value) {
    return Natives.math("cosh", value, 0);
  }

  public static double tanh(double value) {
    return Natives.math("tanh", value, 0);
  }

  public static double hypot(double a, double b) {
    return Natives.math("hypot", a, b);
  }

  /** Java gives a power of whole numbers exactly if a double can hold it, and V8 need not. */
  public static double pow(double base, double exponent) {
    if (exponent == 2) {
      return base * base;
    }
    double near = Natives.math("pow", base, exponent);
    boolean whole = exponent > 2 && exponent % 1 == 0 && base % 1 == 0 && Math.abs(base) > 1;
    if (whole && Double.isFinite(near)) {
      return JBigInteger.power(base, exponent);
    }
    return base == 10 && exponent % 1 == 0 && Math.abs(exponent) < 400
        ? Natives.parse("1e" + (int) exponent)
        : near;
  }

  public static double ulp(double value) {
    return Double.isFinite(value)
        ? Math.max(Double.MIN_VALUE, power(value) * 0x1p-52)
        : Math.abs(value);
  }

  private static double power(double value) {
    return Double.longBitsToDouble(Double.doubleToLongBits(value) & 0x7FFL << 52);
  }
}
