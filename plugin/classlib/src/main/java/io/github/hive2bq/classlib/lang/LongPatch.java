package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Semantics;
import java.math.BigInteger;

/** Text forms of a long, and its cache, which code that compares boxes by identity relies on. */
@Patches("java.lang.Long")
final class LongPatch {
  static Long[] small;

  private LongPatch() {}

  @SuppressWarnings("removal")
  public static Long valueOf(long value) {
    if (value < -128 || value > 127) {
      return new Long(value);
    }
    small = small == null ? new Long[256] : small;
    int index = (int) value + 128;
    if (small[index] == null) {
      small[index] = new Long(value);
    }
    return small[index];
  }

  public static int hashCode(long value) {
    return (int) (value ^ value >> 32);
  }

  public static String toString(long value) {
    return Natives.digits(value, 10);
  }

  public static String toString(long value, int radix) {
    return Natives.digits(value, WholeNumbers.radix(radix));
  }

  public static String toUnsignedString(long value, int radix) {
    return Natives.unsigned(value, 64, WholeNumbers.radix(radix));
  }

  public static long parseLong(String text, int radix) {
    double quick = WholeNumbers.quick(text, radix);
    return Double.isNaN(quick) ? WholeNumbers.parse(text, radix, Long.MAX_VALUE) : (long) quick;
  }

  public static long parseLong(CharSequence text, int from, int to, int radix) {
    return parseLong(text.toString().substring(from, to), radix);
  }

  public static long parseUnsignedLong(String text, int radix) {
    BigInteger value = text == null || text.startsWith("-") ? null : new BigInteger(text, radix);
    if (value == null || value.bitLength() > Long.SIZE) {
      throw WholeNumbers.invalid(text, radix);
    }
    return value.longValue();
  }

  public static long parseUnsignedLong(String text) {
    return parseUnsignedLong(text, 10);
  }

  public static Long decode(String text) {
    return valueOf(WholeNumbers.decode(text, Long.MAX_VALUE));
  }

  public static long divideUnsigned(long dividend, long divisor) {
    return Natives.unsignedQuotient(dividend, Semantics.divisor(divisor));
  }

  public static long remainderUnsigned(long dividend, long divisor) {
    return dividend - divideUnsigned(dividend, divisor) * divisor;
  }
}
