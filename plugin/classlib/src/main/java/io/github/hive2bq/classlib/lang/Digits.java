package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import java.math.BigInteger;

/**
 * The decimal digits that the JDK prints for a positive float or double. Since Java 19 they are the
 * fewest that identify it. Before, they were sometimes more, which is what clusters show.
 */
public final class Digits {
  /** Without zeros at the end. */
  public final String digits;

  /** The power of ten of the first digit. */
  public final int exponent;

  public Digits(String digits, int exponent) {
    int end = digits.length();
    while (end > 1 && digits.charAt(end - 1) == '0') {
      end--;
    }
    this.digits = digits.substring(0, end);
    this.exponent = exponent;
  }

  private static Digits parse(String exponential) {
    int mark = exponential.indexOf('e');
    return new Digits(
        exponential.substring(0, mark).replace(".", ""),
        (int) Natives.parse(exponential.substring(mark + 1)));
  }

  public static Digits of(double value, boolean single) {
    if (value == 0) {
      return new Digits("0", 0);
    }
    return Baked.jdk() >= 19 ? shortest(value, single) : older(value, single);
  }

  /**
   * The digits of a double that DecimalFormat starts from, which did not change with the others.
   */
  public static Digits formatted(double value) {
    return value == 0 || !Baked.formatsOldDigits() ? of(value, false) : older(value, false);
  }

  private static Digits older(double value, boolean single) {
    Digits few = single ? null : parse(Natives.exponential(value));
    boolean safe = few != null && few.digits.length() <= 15 && value >= 1e-3 && value < 1e15;
    return safe ? few : generate(value, single);
  }

  private static Digits shortest(double value, boolean single) {
    Digits few = parse(Natives.exponential(value));
    for (int count = 2; single ? count < 10 : count == 2 && few.digits.length() == 1; count++) {
      String text = Natives.exponential(value, count);
      if (single && (float) Natives.parse(text) != value) {
        // A power of two has more room above it than below.
        text = Natives.exponential(value * (1 + 0x1p-26), count);
      }
      if (single ? (float) Natives.parse(text) == value : Natives.parse(text) == value) {
        return single ? toEven(parse(text), value, count) : parse(text);
      }
    }
    return few;
  }

  /** Of two neighbours that are equally near, V8 gives the greater and Java the even one. */
  private static Digits toEven(Digits greater, double value, int count) {
    Digits exact = parse(Natives.exponential(value, 100));
    boolean tie = exact.digits.length() == count + 1 && exact.digits.endsWith("5");
    if (!tie || exact.digits.charAt(count - 1) % 2 != 0) {
      return greater;
    }
    String less = exact.digits.substring(0, count);
    return (float) Natives.parse(less + "e" + (exact.exponent + 1 - count)) == value
        ? new Digits(less, exact.exponent)
        : greater;
  }

  /** Steele and White's free-format method, with the margins and word sizes that show in Java 8. */
  private static Digits generate(double value, boolean single) {
    double scaled = value < 1 ? value * 0x1p64 : value;
    long bits = Double.doubleToLongBits(scaled);
    int binary = (int) (bits >> 52) - 1023 - (value < 1 ? 64 : 0);
    long fraction = bits & (1L << 52) - 1 | 1L << 52;
    int precision = single ? Math.min(24, binary + 150) : Math.min(53, binary + 1075);
    int zeros = Long.numberOfTrailingZeros(fraction);
    int used = 53 - zeros;
    if (used <= binary + 1 && binary <= 62) {
      // A whole number: only digits below a quarter of its spacing are rounded away.
      int spare = binary - precision - 1;
      long unit = 1;
      for (int digits = (int) (spare * 0.30103); digits > 0; digits--) {
        unit *= 10;
      }
      String text = Long.toString(((long) value + unit / 2) / unit * unit);
      return new Digits(text, text.length() - 1);
    }
    // A straight line near the logarithm, which may overshoot by one.
    int power =
        (int)
            Math.floor(
                (fraction / 0x1p52 - 1.5) * 0.289529654 + 0.176091259 + binary * 0.301029995663981);
    int up = Math.max(0, -power);
    int down = Math.max(0, power);
    int restTwos = up + binary - used + 1;
    int marginTwos = up + binary - precision - (used == 1 ? 1 : 0);
    int shift = Math.min(Math.min(restTwos, down), marginTwos);
    BigInteger five = BigInteger.valueOf(5);
    BigInteger margin = five.pow(up).shiftLeft(marginTwos - shift);
    BigInteger rest =
        five.pow(up).multiply(BigInteger.valueOf(fraction >> zeros)).shiftLeft(restTwos - shift);
    BigInteger unit = five.pow(down).shiftLeft(down - shift);
    int width =
        Math.max(
            used + restTwos - shift + (up == 0 ? 0 : five.pow(up).bitLength()),
            down - shift + 1 + five.pow(down + 1).bitLength());
    return generate(rest, unit, margin, power, width < 32 ? 32 : width < 64 ? 64 : 0);
  }

  private static Digits generate(
      BigInteger start, BigInteger unit, BigInteger reach, int power, int word) {
    BigInteger rest = start;
    BigInteger margin = reach;
    BigInteger ten = unit.multiply(BigInteger.TEN);
    int exponent = power;
    long digits = 0;
    int count = 0;
    boolean low;
    boolean high;
    boolean first = true;
    do {
      int digit = rest.divide(unit).intValue();
      rest = rest.remainder(unit).multiply(BigInteger.TEN);
      margin = wrap(margin.multiply(BigInteger.TEN), word);
      boolean overflowed = !first && margin.signum() <= 0;
      low = overflowed || rest.compareTo(margin) < 0;
      high = overflowed || wrap(rest.add(margin), word).compareTo(ten) >= (word == 0 ? 0 : 1);
      if (first && digit == 0 && !high) {
        exponent--;
      } else {
        digits = digits * 10 + digit;
        count++;
      }
      // Scientific notation has at least two digits.
      if (first && (exponent < -3 || exponent >= 8)) {
        low = false;
        high = false;
      }
      first = false;
    } while (!low && !high);
    int side = wrap(rest.shiftLeft(1).subtract(ten), word).signum();
    if (high && (!low || side > 0 || (side == 0 && digits % 2 == 1))) {
      digits++;
    }
    String text = Long.toString(digits);
    return new Digits(text, exponent + text.length() - count);
  }

  private static BigInteger wrap(BigInteger value, int word) {
    return word == 0
        ? value
        : BigInteger.valueOf(word == 32 ? value.intValue() : value.longValue());
  }

  /** {@code Double.toString} and {@code Float.toString}. */
  static String text(double value, boolean single) {
    if (!Double.isFinite(value)) {
      return Js.string(Js.of(value));
    }
    Digits of = of(Math.abs(value), single);
    String sign = value < 0 || 1 / value < 0 ? "-" : "";
    boolean plain = of.exponent >= -3 && of.exponent < 7;
    int point = plain ? of.exponent + 1 : 1;
    String digits = "0".repeat(Math.max(0, 1 - point)) + of.digits;
    point = Math.max(1, point);
    digits += "0".repeat(Math.max(0, point + 1 - digits.length()));
    return sign
        + digits.substring(0, point)
        + "."
        + digits.substring(point)
        + (plain ? "" : "E" + of.exponent);
  }
}
