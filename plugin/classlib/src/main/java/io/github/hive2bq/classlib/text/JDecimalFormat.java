package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.lang.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.ParsePosition;

/** Numbers by pattern. */
@Replaces("java.text.DecimalFormat")
public class JDecimalFormat extends JNumberFormat {
  private static final long serialVersionUID = 1L;

  /** The most digits that a double can show before and after its point. */
  private static final int MAX_WHOLE = 309;

  private static final int MAX_FRACTION = 340;

  /** The positive prefix and suffix, and then the negative ones. */
  private String[] affixes;

  /** The same as the pattern has them, with a mark before each sign that stands for a symbol. */
  private String[] signs;

  private transient JDecimalFormatSymbols symbols;
  private boolean money;

  private int groupSize = 3;
  private int multiplier;
  private int minExponent;
  private boolean showsPoint;
  private boolean exact;

  public JDecimalFormat() {
    this("#,##0.###");
  }

  public JDecimalFormat(String pattern) {
    this(pattern, new JDecimalFormatSymbols());
  }

  public JDecimalFormat(String pattern, JDecimalFormatSymbols symbols) {
    this.symbols = symbols;
    applyPattern(pattern);
  }

  public JDecimalFormatSymbols getDecimalFormatSymbols() {
    return new JDecimalFormatSymbols(symbols);
  }

  public void setDecimalFormatSymbols(JDecimalFormatSymbols others) {
    symbols = new JDecimalFormatSymbols(others);
    affixes = new String[signs.length];
    for (int i = 0; i < signs.length; i++) {
      affixes[i] =
          signs[i]
              .replace("\uFFFF-", "" + symbols.getMinusSign())
              .replace("\uFFFF%", "" + symbols.getPercent())
              .replace("\uFFFF\u2030", "" + symbols.getPerMill())
              .replace("\uFFFF\u00A4\uFFFF\u00A4", symbols.getInternationalCurrencySymbol())
              .replace("\uFFFF\u00A4", symbols.getCurrencySymbol());
    }
  }

  private char point() {
    return money ? symbols.getMonetaryDecimalSeparator() : symbols.getDecimalSeparator();
  }

  private char comma() {
    return money ? symbols.getMonetaryGroupingSeparator() : symbols.getGroupingSeparator();
  }

  public void setGroupingSize(int size) {
    groupSize = size;
  }

  public void setParseBigDecimal(boolean parses) {
    exact = parses;
  }

  public void setDecimalSeparatorAlwaysShown(boolean shown) {
    showsPoint = shown;
  }

  public final void applyPattern(String pattern) {
    StringBuilder[] parts = {
      new StringBuilder(), new StringBuilder(), new StringBuilder(), new StringBuilder()
    };
    StringBuilder number = new StringBuilder();
    multiplier = 1;
    minExponent = 0;
    money = false;
    boolean quoted = false;
    int part = 0;
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      if (c == '\'' && !pattern.startsWith("'", i + 1)) {
        quoted = !quoted;
      } else if (quoted || c == '\'') {
        part |= number.length() > 0 && part == 0 ? 1 : 0;
        parts[part].append(c);
        i += c == '\'' ? 1 : 0;
      } else if ("#0,.".indexOf(c) >= 0) {
        number.append(part < 2 ? String.valueOf(c) : "");
        part |= 1;
        if (part == 1 && pattern.startsWith("E", i + 1)) {
          for (i++; pattern.startsWith("0", i + 1); i++) {
            minExponent++;
          }
          require(minExponent > 0, pattern);
        }
      } else if (c == ';') {
        require(part == 1, pattern);
        part = 2;

      } else {
        if (part < 2 && (c == '%' || c == '\u2030')) {
          require(multiplier == 1, pattern);
          multiplier = c == '%' ? 100 : 1000;
        }
        money |= c == '\u00A4';
        parts[part].append("-%\u2030\u00A4".indexOf(c) < 0 ? "" : "\uFFFF").append(c);
      }
    }
    require(!quoted, pattern);
    signs =
        new String[] {
          parts[0].toString(), parts[1].toString(), parts[2].toString(), parts[3].toString()
        };
    if (part < 2
        || pattern.endsWith(";")
        || (signs[0].equals(signs[2]) && signs[1].equals(signs[3]))) {
      signs[2] = "\uFFFF-" + signs[0];
      signs[3] = signs[1];
    }
    setDecimalFormatSymbols(symbols);
    applyDigits(number.toString(), pattern);
  }

  private void applyDigits(String number, String pattern) {
    int point = number.indexOf('.');
    String whole = point < 0 ? number : number.substring(0, point);
    String fraction = point < 0 ? "" : number.substring(point + 1);
    int comma = whole.lastIndexOf(',');
    // The empty pattern leaves the grouping as it was.
    groupSize = pattern.isEmpty() ? groupSize : comma < 0 ? 0 : whole.length() - 1 - comma;
    grouped = groupSize > 0;
    whole = whole.replace(",", "");
    showsPoint = point >= 0 && (whole.isEmpty() || fraction.isEmpty());
    minWhole = whole.replace("#", "").length();
    minFraction = fraction.replace("#", "").length();
    require(
        (comma < 0 || grouped)
            && !whole.contains("0#")
            && !fraction.contains("#0")
            && fraction.replace("#", "").replace("0", "").isEmpty(),
        pattern);
    // A pattern with a point and no zero still shows one digit.
    if (point >= 0 && minWhole + minFraction == 0) {
      minWhole = whole.isEmpty() ? 0 : 1;
      minFraction = whole.isEmpty() && !fraction.isEmpty() ? 1 : 0;
    }
    maxWhole = minExponent > 0 ? whole.length() : Integer.MAX_VALUE;
    maxFraction = pattern.isEmpty() ? Integer.MAX_VALUE : fraction.length();
  }

  public String toPattern() {
    StringBuilder number = new StringBuilder();
    int digits = minExponent > 0 ? maxWhole : Math.max(groupSize, minWhole) + 1;
    for (int i = digits; i > 0; i--) {
      number
          .append(i < digits && grouped && groupSize > 0 && i % groupSize == 0 ? "," : "")
          .append(i <= minWhole ? '0' : '#');
    }
    number
        .append(maxFraction > 0 || showsPoint ? "." : "")
        .append("0".repeat(minFraction))
        .append("#".repeat(maxFraction - minFraction));
    number.append(minExponent > 0 ? "E" : "").append("0".repeat(minExponent));
    String positive = quoted(signs[0]) + number + quoted(signs[1]);
    return signs[2].equals("\uFFFF-" + signs[0]) && signs[3].equals(signs[1])
        ? positive
        : positive + ";" + quoted(signs[2]) + number + quoted(signs[3]);
  }

  /** An affix, with quotes round each run of plain text that has a sign in it. */
  private static String quoted(String affix) {
    StringBuilder out = new StringBuilder();
    for (int from = 0, end; from < affix.length(); from = end) {
      boolean special = false;
      for (end = from; end < affix.length() && "\uFFFF'".indexOf(affix.charAt(end)) < 0; end++) {
        special |= "0#,.;-%\u2030\u00A4".indexOf(affix.charAt(end)) >= 0;
      }
      out.append(special ? "'" + affix.substring(from, end) + "'" : affix.substring(from, end));
      if (end < affix.length()) {
        out.append(affix.charAt(end++) == '\'' ? "''" : String.valueOf(affix.charAt(end++)));
      }
    }
    return out.toString();
  }

  private static void require(boolean holds, String pattern) {
    if (!holds) {
      throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
    }
  }

  @Override
  String write(double value, boolean boxed) {
    boolean negative = value < 0 || 1 / value < 0;
    double size = Math.abs(value) * multiplier;
    if (!Double.isFinite(size)) {
      return Double.isNaN(size) ? symbols.getNaN() : around(negative, "\u221E");
    }
    // The printed digits stand unless they must be rounded; then the binary value settles a tie.
    Digits digits = Digits.formatted(size);
    BigDecimal printed =
        new BigDecimal(new BigInteger(digits.digits), digits.digits.length() - 1 - digits.exponent);
    BigDecimal actual = new BigDecimal(size);
    // The JDK misjudges the ties of whole numbers, and of those that print as 5.0E-4 does.
    if (size % 1 == 0 && size < 0x1p63) {
      actual = above(printed);
    } else if (size < 1e-3 && digits.digits.equals("5") && (boxed || !isUsual())) {
      actual =
          rounding != RoundingMode.HALF_EVEN ? above(printed) : Baked.jdk() < 25 ? printed : actual;
    }
    return write(negative, printed, actual, Math.min(maxWhole, MAX_WHOLE), MAX_FRACTION);
  }

  /** Whether these are NumberFormat's own settings, for which the JDK rounds well. */
  private boolean isUsual() {
    return rounding == RoundingMode.HALF_EVEN
        && grouped
        && groupSize == 3
        && multiplier == 1
        && !showsPoint
        && !money
        && minWhole == 1
        && maxWhole >= 10
        && minFraction == 0
        && maxFraction == 3;
  }

  private static BigDecimal above(BigDecimal tie) {
    return tie.add(BigDecimal.valueOf(1, tie.scale() + 1));
  }

  @Override
  String write(BigDecimal value, boolean isLong) {
    BigDecimal product = value.abs().multiply(BigDecimal.valueOf(multiplier));
    BigDecimal size = product.stripTrailingZeros();
    // A zero after a first digit that is a tie counts as more than half.
    boolean padded =
        size.precision() == 1
            && product.precision() > 1
            && rounding == RoundingMode.HALF_DOWN
            && Baked.jdk() < 25;
    return write(
        value.signum() < 0,
        size,
        padded ? above(size) : size,
        isLong ? Math.min(maxWhole, MAX_WHOLE) : maxWhole,
        isLong ? MAX_FRACTION : Integer.MAX_VALUE);
  }

  private String write(
      boolean negative, BigDecimal printed, BigDecimal actual, int mostWhole, int mostFraction) {
    int places = Math.min(maxFraction, mostFraction);
    if (minExponent == 0) {
      BigDecimal rounded = round(negative, printed, actual, places);
      return around(
          negative,
          Conventions.separate(
              digits(rounded, minWhole, mostWhole, Math.min(minFraction, mostFraction)),
              point(),
              comma()));
    }
    int significant = mostWhole + places;
    BigDecimal rounded =
        round(negative, printed, actual, significant - printed.precision() + printed.scale());
    int magnitude = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale();
    boolean steps = mostWhole > 1 && mostWhole > minWhole;
    int exponent =
        steps ? Math.floorDiv(magnitude - 1, mostWhole) * mostWhole : magnitude - minWhole;
    exponent = rounded.signum() == 0 ? 0 : exponent;
    int shown = rounded.signum() == 0 ? steps ? 1 : minWhole : magnitude - exponent;
    String mantissa =
        digits(
            rounded.scaleByPowerOfTen(-exponent),
            shown,
            shown,
            Math.max(0, minWhole + minFraction - shown));
    return around(
        negative,
        Conventions.separate(mantissa.replace(",", ""), point(), comma())
            + symbols.getExponentSeparator()
            + JSimpleDateFormat.pad(exponent, minExponent).replace('-', symbols.getMinusSign()));
  }

  private BigDecimal round(boolean negative, BigDecimal printed, BigDecimal actual, int places) {
    if (printed.scale() <= places) {
      return printed;
    } else if (printed.scale() - printed.precision() > places) {
      // What starts two places past the last one is zero in every mode.
      return BigDecimal.ZERO;
    }
    BigDecimal value = printed.scale() == places + 1 ? actual : printed;
    return (negative ? value.negate() : value)
        .setScale(places, rounding)
        .abs()
        .stripTrailingZeros();
  }

  private String digits(BigDecimal value, int leastWhole, int mostWhole, int leastFraction) {
    String plain = value.toPlainString();
    int point = plain.indexOf('.');
    String whole = plain.startsWith("0") ? "" : point < 0 ? plain : plain.substring(0, point);
    String fraction = point < 0 ? "" : plain.substring(point + 1);
    whole = "0".repeat(Math.max(0, leastWhole - whole.length())) + whole;
    whole = whole.substring(Math.max(0, whole.length() - mostWhole));
    fraction += "0".repeat(Math.max(0, leastFraction - fraction.length()));
    for (int at = whole.length() - groupSize; grouped && groupSize > 0 && at > 0; at -= groupSize) {
      whole = whole.substring(0, at) + "," + whole.substring(at);
    }
    whole = whole.isEmpty() && fraction.isEmpty() ? "0" : whole;
    return whole + (showsPoint || !fraction.isEmpty() ? "." : "") + fraction;
  }

  private String around(boolean negative, String digits) {
    return negative ? affixes[2] + digits + affixes[3] : affixes[0] + digits + affixes[1];
  }

  @Override
  public Number parse(String text, ParsePosition position) {
    int start = position.getIndex();
    if (text.startsWith(symbols.getNaN(), start)) {
      position.setIndex(start + symbols.getNaN().length());
      return Double.NaN;
    }
    // Of two prefixes or suffixes that fit, the longer wins.
    int[] lengths = {fit(text, start, 0), fit(text, start, 2)};
    int prefix = Math.max(lengths[0], lengths[1]);
    ParsePosition end = new ParsePosition(start + prefix);
    String literal =
        prefix < 0
            ? null
            : NumberParser.literal(
                text,
                end,
                wholeOnly ? -1 : point(),
                grouped ? comma() : -1,
                symbols.getExponentSeparator(),
                symbols.getMinusSign());
    int positive = lengths[0] == prefix ? fit(text, end.getIndex(), 1) : -1;
    int negative = lengths[1] == prefix ? fit(text, end.getIndex(), 3) : -1;
    if (literal == null || positive == negative) {
      position.setErrorIndex(start);
      return null;
    }
    position.setIndex(end.getIndex() + Math.max(positive, negative));
    return value((negative > positive ? "-" : "") + literal);
  }

  private int fit(String text, int at, int affix) {
    return text.startsWith(affixes[affix], at) ? affixes[affix].length() : -1;
  }

  private Number value(String literal) {
    double near = Double.parseDouble(literal);
    if (Double.isInfinite(near) || (near == 0 && 1 / near < 0 && !wholeOnly && !exact)) {
      return near;
    }
    BigDecimal value = new BigDecimal(literal);
    if (exact) {
      return value.divide(BigDecimal.valueOf(multiplier));
    }
    boolean whole =
        value.stripTrailingZeros().scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE;
    if (whole && value.longValue() % multiplier == 0) {
      return value.longValue() / multiplier;
    }
    double part = near / multiplier;
    return multiplier != 1 && (wholeOnly || part == (double) (long) part)
        ? (Number) (long) part
        : (Number) part;
  }
}
