package io.github.hive2bq.core.sql.lib.time;

import java.time.LocalDate;

/** How a {@link CalendarInJava} divides days into years and weeks. The compiler interprets it. */
abstract class CalendarRules {
  /** Whether it is Gregorian at all times, as Hive 4 sets its calendars. */
  boolean proleptic;

  int firstDayOfWeek;
  int minimalDays;

  final int yearOf(long day) {
    return proleptic ? LocalDate.ofEpochDay(day).getYear() : Hybrid.year(day);
  }

  final long likeDay(long day) {
    return proleptic ? LocalDate.ofEpochDay(day).toEpochDay() : Hybrid.likeDay(day);
  }

  final long dayOf(long year, long month, long day) {
    return proleptic ? Hybrid.gregorianDay(year, month, day) : Hybrid.day(year, month, day);
  }

  final int dayOfYear(long day) {
    return Hybrid.within(day - dayOf(yearOf(day), 1, 1) + 1, 1, 366);
  }

  final int shortestWeek() {
    return Math.max(1, Math.min(minimalDays, 7));
  }

  static long onOrBefore(long day, int weekday) {
    return day - Math.floorMod(day + 5 - weekday, 7);
  }

  /** The start of the first week of a month or year that starts on this day. */
  final long firstWeek(long first) {
    return onOrBefore(first + shortestWeek() - 1, firstDayOfWeek);
  }
}
