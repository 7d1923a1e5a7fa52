package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import java.util.Locale;

/** The names of months and days. The root locale has only the short ones. */
@Replaces("java.text.DateFormatSymbols")
public final class JDateFormatSymbols {
  private final boolean root;

  /** Null for English. */
  private final Conventions foreign;

  public JDateFormatSymbols() {
    this(Locale.getDefault());
  }

  public JDateFormatSymbols(Locale locale) {
    root = locale.getLanguage().isEmpty();
    foreign = Conventions.foreign(locale);
  }

  public static JDateFormatSymbols getInstance(Locale locale) {
    return new JDateFormatSymbols(locale);
  }

  private static String[] cut(boolean shorten, String... names) {
    for (int i = 0; shorten && i < names.length; i++) {
      names[i] = names[i].substring(0, Math.min(3, names[i].length()));
    }
    return names;
  }

  private String[] names(int kind, String... english) {
    return foreign == null ? english : foreign.names(Conventions.NAMES + kind);
  }

  /** The forms that months have outside a date. */
  String[] monthsAlone(boolean full) {
    return full ? names(6, getMonths()) : names(7, getShortMonths());
  }

  public String[] getMonths() {
    return names(
        0,
        cut(
            root,
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December",
            ""));
  }

  public String[] getShortMonths() {
    return names(1, cut(true, getMonths()));
  }

  public String[] getWeekdays() {
    return names(
        2,
        cut(
            root,
            "",
            "Sunday",
            "Monday",
            "Tuesday",
            "Wednesday",
            "Thursday",
            "Friday",
            "Saturday"));
  }

  public String[] getShortWeekdays() {
    return names(3, cut(true, getWeekdays()));
  }

  public String[] getEras() {
    return root ? names(4, "BCE", "CE") : names(4, "BC", "AD");
  }

  public String[] getAmPmStrings() {
    return names(5, "AM", "PM");
  }
}
