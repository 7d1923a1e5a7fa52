package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.FieldPosition;
import java.text.Format;
import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Locale;
import java.util.Objects;

/** The settings that number formats have in common. */
@Replaces("java.text.NumberFormat")
public abstract class JNumberFormat extends Format {
  private static final long serialVersionUID = 1L;

  int minWhole;
  int maxWhole;
  int minFraction;
  int maxFraction;
  boolean grouped;
  boolean wholeOnly;
  RoundingMode rounding = RoundingMode.HALF_EVEN;

  /** A format with one of the locale's {@link Conventions#PATTERNS}. */
  private static JNumberFormat of(int pattern, Locale locale) {
    JDecimalFormatSymbols symbols = new JDecimalFormatSymbols(locale);
    return new JDecimalFormat(symbols.conventions.line(Conventions.PATTERNS + pattern), symbols);
  }

  public static JNumberFormat getCurrencyInstance() {
    return getCurrencyInstance(Locale.getDefault());
  }

  public static JNumberFormat getCurrencyInstance(Locale locale) {
    return of(3, locale);
  }

  public static JNumberFormat getInstance() {
    return getInstance(Locale.getDefault());
  }

  public static JNumberFormat getInstance(Locale locale) {
    return of(0, locale);
  }

  public static JNumberFormat getNumberInstance() {
    return getInstance();
  }

  public static JNumberFormat getNumberInstance(Locale locale) {
    return getInstance(locale);
  }

  public static JNumberFormat getPercentInstance() {
    return getPercentInstance(Locale.getDefault());
  }

  public static JNumberFormat getPercentInstance(Locale locale) {
    return of(1, locale);
  }

  public static JNumberFormat getIntegerInstance() {
    return getIntegerInstance(Locale.getDefault());
  }

  public static JNumberFormat getIntegerInstance(Locale locale) {
    JNumberFormat format = of(2, locale);
    format.wholeOnly = true;
    return format;
  }

  /** A double may round otherwise if it came as an object. */
  abstract String write(double value, boolean boxed);

  /** A long has the limits on digits that a double has. */
  abstract String write(BigDecimal value, boolean isLong);

  public abstract Number parse(String text, ParsePosition position);

  public final String format(double value) {
    return write(value, false);
  }

  public final String format(long value) {
    return write(BigDecimal.valueOf(value), true);
  }

  @Override
  public StringBuffer format(Object value, StringBuffer out, FieldPosition unused) {
    if (!(value instanceof Number number)) {
      throw new IllegalArgumentException("Cannot format given Object as a Number");
    } else if (value instanceof BigDecimal
        || value instanceof BigInteger
        || value instanceof Long) {
      return out.append(
          write(
              new BigDecimal(value.toString()),
              value instanceof Long
                  || (value instanceof BigInteger big && big.bitLength() < Long.SIZE)));
    }
    return out.append(write(number.doubleValue(), true));
  }

  public Number parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Number number = parse(text, position);
    if (number == null) {
      throw new ParseException("Unparseable number: \"" + text + "\"", 0);
    }
    return number;
  }

  @Override
  public Object parseObject(String text, ParsePosition position) {
    return parse(text, position);
  }

  public void setMinimumIntegerDigits(int count) {
    minWhole = Math.max(0, count);
    maxWhole = Math.max(minWhole, maxWhole);
  }

  public void setMaximumIntegerDigits(int count) {
    maxWhole = Math.max(0, count);
    minWhole = Math.min(minWhole, maxWhole);
  }

  public void setMinimumFractionDigits(int count) {
    minFraction = Math.max(0, count);
    maxFraction = Math.max(minFraction, maxFraction);
  }

  public void setMaximumFractionDigits(int count) {
    maxFraction = Math.max(0, count);
    minFraction = Math.min(minFraction, maxFraction);
  }

  public void setGroupingUsed(boolean used) {
    grouped = used;
  }

  public void setParseIntegerOnly(boolean only) {
    wholeOnly = only;
  }

  public void setRoundingMode(RoundingMode mode) {
    rounding = Objects.requireNonNull(mode);
  }
}
