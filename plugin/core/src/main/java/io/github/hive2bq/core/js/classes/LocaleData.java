package io.github.hive2bq.core.js.classes;

import java.lang.reflect.Field;
import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** This JDK's formats for a locale, as {@code classlib.text.Conventions} reads them. */
public final class LocaleData {
  /** The locales that every script knows. */
  public static final List<Locale> ENGLISH = List.of(Locale.US, Locale.ENGLISH, Locale.ROOT);

  private LocaleData() {}

  /** The constants of Locale, by name. */
  public static Map<String, Locale> constants() {
    Map<String, Locale> constants = new TreeMap<>();
    try {
      for (Field field : Locale.class.getFields()) {
        if (field.get(null) instanceof Locale locale) {
          constants.put(field.getName(), locale);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return constants;
  }

  /** Whether it has Latin digits, signs of one character and the Gregorian calendar. */
  public static boolean isSupported(Locale locale) {
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
    return new DecimalFormat("0%", symbols)
            .format(-1)
            .equals(symbols.getMinusSign() + "100" + symbols.getPercent())
        && symbols.getInfinity().equals("\u221E")
        && Calendar.getInstance(locale).getClass() == GregorianCalendar.class
        && locale.equals(
            new Locale(locale.getLanguage(), locale.getCountry(), locale.getVariant()));
  }

  /** Its name and its numbers' symbols and patterns, each on a line. */
  public static String numbers(Locale locale) {
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
    char[] signs = {
      symbols.getDecimalSeparator(),
      symbols.getGroupingSeparator(),
      symbols.getMinusSign(),
      symbols.getPercent(),
      symbols.getPerMill(),
      symbols.getMonetaryDecimalSeparator(),
      symbols.getMonetaryGroupingSeparator()
    };
    return lines(
        locale.toString(),
        new String(signs),
        symbols.getExponentSeparator(),
        symbols.getNaN(),
        symbols.getCurrencySymbol(),
        symbols.getInternationalCurrencySymbol(),
        pattern(NumberFormat.getInstance(locale)),
        pattern(NumberFormat.getPercentInstance(locale)),
        pattern(NumberFormat.getIntegerInstance(locale)),
        pattern(NumberFormat.getCurrencyInstance(locale)));
  }

  /** The lines of {@link #numbers}, and then its weeks and the names in its dates. */
  public static String all(Locale locale) {
    Calendar calendar = Calendar.getInstance(locale);
    DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
    return numbers(locale)
        + lines("" + calendar.getFirstDayOfWeek() + calendar.getMinimalDaysInFirstWeek())
        + Stream.of(
                symbols.getMonths(),
                symbols.getShortMonths(),
                symbols.getWeekdays(),
                symbols.getShortWeekdays(),
                symbols.getEras(),
                symbols.getAmPmStrings(),
                alone("LLLL", locale),
                alone("LLL", locale))
            .map(names -> lines(String.join("|", names) + "|"))
            .collect(Collectors.joining());
  }

  /** The forms that months have outside a date. */
  private static String[] alone(String pattern, Locale locale) {
    SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
    return IntStream.range(0, 12)
        .mapToObj(month -> format.format(new GregorianCalendar(2001, month, 15).getTime()))
        .toArray(String[]::new);
  }

  private static String pattern(NumberFormat format) {
    return ((DecimalFormat) format).toPattern();
  }

  private static String lines(String... lines) {
    return String.join("\n", lines) + "\n";
  }
}
