package io.github.hive2bq.classlib.time;

import java.util.Calendar;

/** Dates as days since 1970, in the Gregorian and Julian calendars. A double holds any of them. */
final class Days {
  static final double MILLIS = 86_400_000;

  /** 15 October 1582, the first Gregorian day. */
  static final double CUTOVER = -141_427;

  private Days() {}

  static double mod(double value, double modulus) {
    return value - Math.floor(value / modulus) * modulus;
  }

  /** The first day of a month, which counts from zero and may lie outside the year. */
  static double first(double year, double month, boolean gregorian) {
    // Years that start in March end with their leap day.
    double march = year + Math.floor((month - 2) / 12);
    double days =
        365 * march + Math.floor(march / 4) + Math.floor((153 * mod(month - 2, 12) + 2) / 5);
    return gregorian
        ? days - Math.floor(march / 100) + Math.floor(march / 400) - 719_468
        : days - 719_470;
  }

  static double year(double day, boolean gregorian) {
    double year = Math.floor(day / (gregorian ? 365.2425 : 365.25)) + 1971;
    while (first(year, 0, gregorian) > day) {
      year--;
    }
    return year;
  }

  /** From 1 for Sunday. */
  static int weekday(double day) {
    return (int) mod(day + 4, 7) + 1;
  }

  static double onOrBefore(double day, double weekday) {
    return day - mod(weekday(day) - weekday, 7);
  }

  /** The first day of a month, in the calendar that held on it. */
  static double monthStart(double year, int month) {
    return first(year, month, year > 1582 || (year == 1582 && month > Calendar.OCTOBER));
  }
}
