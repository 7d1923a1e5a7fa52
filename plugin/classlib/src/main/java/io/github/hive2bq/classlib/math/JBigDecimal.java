package io.github.hive2bq.classlib.math;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;

/** A BigInteger and a scale. */
@Replaces("java.math.BigDecimal")
public final class JBigDecimal extends Number implements Comparable<JBigDecimal> {
  public static final JBigDecimal ZERO = valueOf(0);
  public static final JBigDecimal ONE = valueOf(1);
  public static final JBigDecimal TEN = valueOf(10);
  private static final long serialVersionUID = 1L;

  private final BigInteger unscaled;
  private final int scale;

  public JBigDecimal(BigInteger unscaled, int scale) {
    this.unscaled = Objects.requireNonNull(unscaled);
    this.scale = scale;
  }

  private JBigDecimal(JBigDecimal other) {
    this(other.unscaled, other.scale);
  }

  public JBigDecimal(BigInteger value) {
    this(value, 0);
  }

  public JBigDecimal(int value) {
    this((long) value);
  }

  public JBigDecimal(long value) {
    this(BigInteger.valueOf(value), 0);
  }

  public JBigDecimal(double value) {
    this(exactly(value));
  }

  public JBigDecimal(double value, MathContext context) {
    this(exactly(value).round(context));
  }

  public JBigDecimal(String text) {
    this(parse(text));
  }

  public JBigDecimal(String text, MathContext context) {
    this(parse(text).round(context));
  }

  public JBigDecimal(char[] text) {
    this(new String(text));
  }

  public JBigDecimal(char[] text, int offset, int count) {
    this(new String(text, offset, count));
  }

  private static JBigDecimal parse(String text) {
    int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
    String digits = mark < 0 ? text : text.substring(0, mark);
    int point = digits.indexOf('.');
    String fraction = point < 0 ? "" : digits.substring(point + 1);
    double scale =
        fraction.length() - (mark < 0 ? 0.0 : Integer.parseInt(text.substring(mark + 1)));
    if (scale != (int) scale || fraction.startsWith("-") || fraction.startsWith("+")) {
      throw new NumberFormatException(text);
    }
    return new JBigDecimal(
        new BigInteger(point < 0 ? digits : digits.substring(0, point) + fraction), (int) scale);
  }

  private static JBigDecimal exactly(double value) {
    if (!Double.isFinite(value)) {
      throw new NumberFormatException("Infinite or NaN");
    }
    double whole = value;
    int scale = 0;
    for (; whole % 1 != 0; scale++) {
      whole *= 2;
    }
    BigInteger digits = Js.cast(JBigInteger.of(whole));
    return new JBigDecimal(digits.multiply(BigInteger.valueOf(5).pow(scale)), scale);
  }

  public static JBigDecimal valueOf(long value) {
    return new JBigDecimal(value);
  }

  public static JBigDecimal valueOf(long unscaled, int scale) {
    return new JBigDecimal(BigInteger.valueOf(unscaled), scale);
  }

  public static JBigDecimal valueOf(double value) {
    return parse(Double.toString(value));
  }

  private static int checked(double scale) {
    if (scale != (int) scale) {
      throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
    }
    return (int) scale;
  }

  private static BigInteger shift(BigInteger value, double places) {
    if (value.signum() == 0 || places <= 0) {
      return value;
    }
    // About where the JDK's BigInteger ends.
    if (places > 536_870_919) {
      throw new ArithmeticException("BigInteger would overflow supported range");
    }
    return value.multiply(BigInteger.TEN.pow((int) places));
  }

  private BigInteger at(int larger) {
    return shift(unscaled, (double) larger - scale);
  }

  public JBigDecimal add(JBigDecimal other) {
    int common = Math.max(scale, other.scale);
    return new JBigDecimal(at(common).add(other.at(common)), common);
  }

  public JBigDecimal add(JBigDecimal other, MathContext context) {
    return add(other).round(context);
  }

  public JBigDecimal subtract(JBigDecimal other) {
    return add(other.negate());
  }

  public JBigDecimal subtract(JBigDecimal other, MathContext context) {
    return subtract(other).round(context);
  }

  public JBigDecimal multiply(JBigDecimal other) {
    return new JBigDecimal(
        unscaled.multiply(other.unscaled), checked((double) scale + other.scale));
  }

  public JBigDecimal multiply(JBigDecimal other, MathContext context) {
    return multiply(other).round(context);
  }

  public JBigDecimal divide(JBigDecimal divisor, int places, RoundingMode mode) {
    return divide(divisor, places, mode.ordinal());
  }

  /** The modes are numbered as RoundingMode orders them. */
  public JBigDecimal divide(JBigDecimal divisor, int places, int mode) {
    if (mode < 0 || mode > 7) {
      throw new IllegalArgumentException("Invalid rounding mode");
    }
    double up = (double) places + divisor.scale - scale;
    BigInteger top = shift(unscaled, up);
    BigInteger bottom = shift(divisor.unscaled, -up);
    BigInteger quotient = top.divide(bottom);
    BigInteger rest = top.remainder(bottom).abs();
    int sign = top.signum() * bottom.signum();
    int half = rest.shiftLeft(1).compareTo(bottom.abs());
    boolean away =
        rest.signum() != 0 && roundsAway(mode, sign, half, (quotient.intValue() & 1) != 0);
    return new JBigDecimal(away ? quotient.add(BigInteger.valueOf(sign)) : quotient, places);
  }

  private static boolean roundsAway(int mode, int sign, int half, boolean odd) {
    return switch (mode) {
      case 0, 1 -> mode == 0;
      case 2, 3 -> mode == 2 == sign > 0;
      case 4 -> half >= 0;
      case 5 -> half > 0;
      case 6 -> half > 0 || (half == 0 && odd);
      default -> throw new ArithmeticException("Rounding necessary");
    };
  }

  public JBigDecimal divide(JBigDecimal divisor, RoundingMode mode) {
    return divide(divisor, scale, mode);
  }

  public JBigDecimal divide(JBigDecimal divisor, int mode) {
    return divide(divisor, scale, mode);
  }

  public JBigDecimal divide(JBigDecimal divisor) {
    // If the quotient ends, it does so within as many more places as the divisor has bits.
    int preferred = checked((double) scale - divisor.scale);
    return divide(divisor, preferred + divisor.unscaled.abs().bitLength(), 7).strip(preferred);
  }

  public JBigDecimal divide(JBigDecimal divisor, MathContext context) {
    if (context.getPrecision() == 0 || signum() == 0) {
      return divide(divisor);
    }
    int magnitude = precision() - scale - divisor.precision() + divisor.scale;
    boolean more = abs().compareTo(divisor.abs().scaleByPowerOfTen(magnitude)) >= 0;
    int places = context.getPrecision() - magnitude - (more ? 1 : 0);
    JBigDecimal quotient = divide(divisor, places, context.getRoundingMode()).round(context);
    boolean exact = quotient.multiply(divisor).compareTo(this) == 0;
    return exact ? quotient.strip(scale - divisor.scale) : quotient;
  }

  public JBigDecimal divideToIntegralValue(JBigDecimal divisor) {
    int preferred = checked((double) scale - divisor.scale);
    JBigDecimal whole = divide(divisor, 0, 1);
    return preferred >= 0 ? whole.setScale(preferred) : whole.strip(preferred);
  }

  public JBigDecimal remainder(JBigDecimal divisor) {
    return subtract(divideToIntegralValue(divisor).multiply(divisor));
  }

  public JBigDecimal[] divideAndRemainder(JBigDecimal divisor) {
    return new JBigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)};
  }

  public JBigDecimal pow(int exponent) {
    return new JBigDecimal(unscaled.pow(exponent), checked((double) scale * exponent));
  }

  public JBigDecimal round(MathContext context) {
    int extra = precision() - context.getPrecision();
    return context.getPrecision() == 0 || extra <= 0
        ? this
        : setScale(checked((double) scale - extra), context.getRoundingMode()).round(context);
  }

  public JBigDecimal setScale(int places, RoundingMode mode) {
    return divide(ONE, places, mode);
  }

  public JBigDecimal setScale(int places, int mode) {
    return divide(ONE, places, mode);
  }

  public JBigDecimal setScale(int places) {
    return setScale(places, 7);
  }

  public JBigDecimal scaleByPowerOfTen(int places) {
    return new JBigDecimal(unscaled, checked((double) scale - places));
  }

  public JBigDecimal movePointRight(int places) {
    if (places == 0 && Baked.jdk() < 20) {
      return this;
    }
    JBigDecimal moved = scaleByPowerOfTen(places);
    return moved.scale < 0 ? moved.setScale(0) : moved;
  }

  public JBigDecimal movePointLeft(int places) {
    return movePointRight(-places);
  }

  public JBigDecimal stripTrailingZeros() {
    return signum() == 0 ? ZERO : strip(Integer.MIN_VALUE);
  }

  /** Drops zeros from the end for as long as the scale is above the one preferred. */
  private JBigDecimal strip(int preferred) {
    if (signum() == 0) {
      return new JBigDecimal(unscaled, preferred);
    }
    String digits = unscaled.toString();
    int zeros = 0;
    while (scale - zeros > preferred && digits.charAt(digits.length() - 1 - zeros) == '0') {
      zeros++;
    }
    return zeros == 0 ? this : setScale(scale - zeros);
  }

  public JBigDecimal negate() {
    return new JBigDecimal(unscaled.negate(), scale);
  }

  public JBigDecimal plus() {
    return this;
  }

  public JBigDecimal abs() {
    return signum() < 0 ? negate() : this;
  }

  public JBigDecimal min(JBigDecimal other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public JBigDecimal max(JBigDecimal other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public JBigDecimal ulp() {
    return valueOf(1, scale);
  }

  public int signum() {
    return unscaled.signum();
  }

  public int scale() {
    return scale;
  }

  public int precision() {
    return unscaled.abs().toString().length();
  }

  public BigInteger unscaledValue() {
    return unscaled;
  }

  public BigInteger toBigInteger() {
    return precision() < scale ? BigInteger.ZERO : setScale(0, 1).unscaled;
  }

  public BigInteger toBigIntegerExact() {
    return setScale(0).unscaled;
  }

  @Override
  public long longValue() {
    return scale <= -Long.SIZE ? 0 : toBigInteger().longValue();
  }

  @Override
  public int intValue() {
    return (int) longValue();
  }

  public long longValueExact() {
    return toBigIntegerExact().longValueExact();
  }

  public int intValueExact() {
    return toBigIntegerExact().intValueExact();
  }

  public short shortValueExact() {
    return (short) Js.<JBigInteger>cast(toBigIntegerExact()).exact(Short.SIZE);
  }

  public byte byteValueExact() {
    return (byte) Js.<JBigInteger>cast(toBigIntegerExact()).exact(Byte.SIZE);
  }

  @Override
  public double doubleValue() {
    return Js.number(Js.of(toString()));
  }

  @Override
  public float floatValue() {
    return Float.parseFloat(toString());
  }

  @Override
  public int compareTo(JBigDecimal other) {
    if (signum() != other.signum() || signum() == 0) {
      return Integer.compare(signum(), other.signum());
    }
    double longer = (double) precision() - scale - other.precision() + other.scale;
    return longer == 0 ? subtract(other).signum() : longer > 0 ? signum() : -signum();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JBigDecimal number
        && scale == number.scale
        && unscaled.equals(number.unscaled);
  }

  @Override
  public int hashCode() {
    return 31 * unscaled.hashCode() + scale;
  }

  @Override
  public String toString() {
    String digits = unscaled.abs().toString();
    long exponent = digits.length() - 1L - scale;
    if (scale >= 0 && exponent >= -6) {
      return toPlainString();
    }
    String mantissa = new JBigDecimal(unscaled, digits.length() - 1).toPlainString();
    return mantissa + (exponent < 0 ? "E" : "E+") + exponent;
  }

  public String toEngineeringString() {
    int exponent = precision() - 1 - scale;
    if (scale >= 0 && exponent >= -6) {
      return toPlainString();
    }
    // A zero keeps its scale by places after the point.
    int power = 3 * Math.floorDiv(signum() == 0 ? exponent + 2 : exponent, 3);
    return new JBigDecimal(unscaled, scale + power).toPlainString()
        + (power == 0 ? "" : (power < 0 ? "E" : "E+") + power);
  }

  public String toPlainString() {
    if (scale <= 0) {
      return at(0).toString();
    }
    String digits = unscaled.abs().toString();
    digits = "0".repeat(Math.max(0, scale + 1 - digits.length())) + digits;
    int point = digits.length() - scale;
    return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
  }
}
