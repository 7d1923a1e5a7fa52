package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import java.util.Locale;

/** The symbols of a locale that has Latin digits. */
@Replaces("java.text.DecimalFormatSymbols")
public final class JDecimalFormatSymbols {
  final Conventions conventions;

  /** In the order of {@link Conventions#SIGNS}. */
  private final char[] signs;

  private String currency;

  public JDecimalFormatSymbols() {
    this(Locale.getDefault());
  }

  public JDecimalFormatSymbols(Locale locale) {
    conventions = Conventions.of(locale);
    signs = conventions.line(Conventions.SIGNS).toCharArray();
    currency = conventions.line(Conventions.CURRENCY);
  }

  JDecimalFormatSymbols(JDecimalFormatSymbols other) {
    conventions = other.conventions;
    signs = other.signs.clone();
    currency = other.currency;
  }

  public static JDecimalFormatSymbols getInstance() {
    return new JDecimalFormatSymbols();
  }

  public static JDecimalFormatSymbols getInstance(Locale locale) {
    return new JDecimalFormatSymbols(locale);
  }

  public char getZeroDigit() {
    return '0';
  }

  public char getDecimalSeparator() {
    return signs[0];
  }

  public void setDecimalSeparator(char sign) {
    signs[0] = sign;
  }

  public char getGroupingSeparator() {
    return signs[1];
  }

  public void setGroupingSeparator(char sign) {
    signs[1] = sign;
  }

  public char getMinusSign() {
    return signs[2];
  }

  public char getPercent() {
    return signs[3];
  }

  public char getPerMill() {
    return signs[4];
  }

  public char getMonetaryDecimalSeparator() {
    return signs[5];
  }

  public char getMonetaryGroupingSeparator() {
    return signs[6];
  }

  public String getCurrencySymbol() {
    return currency;
  }

  public void setCurrencySymbol(String symbol) {
    currency = symbol;
  }

  public String getInternationalCurrencySymbol() {
    return conventions.line(Conventions.CURRENCY_CODE);
  }

  public String getExponentSeparator() {
    return conventions.line(Conventions.EXPONENT);
  }

  public String getNaN() {
    return conventions.line(Conventions.NAN);
  }
}
