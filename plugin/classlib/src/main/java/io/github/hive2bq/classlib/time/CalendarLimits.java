package io.github.hive2bq.classlib.time;

import java.util.Calendar;

/** The limits of the fields of a calendar that do not depend on its month. */
final class CalendarLimits {
  private static final int HOUR = 3_600_000;
  private static final long REFORM = -12_219_292_800_000L;
  private static final int[] LEAST = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR, 0};
  private static final int[] GREATEST = {
    1, 0, 11, 0, 0, 0, 0, 7, 0, 1, 11, 23, 59, 59, 999, 14 * HOUR, 2 * HOUR
  };

  /** Those of any month and year. */
  private static final int[] EVER = {0, 292_278_994, 0, 53, 6, 31, 366, 0, 6};

  /** The greatest values that every month and year reaches. */
  private static final int[] SURE = {0, 292_269_054, 0, 52, 4, 28, 355, 0, 3};

  private CalendarLimits() {}

  /** How many weeks 1582 has depends on the calendar's settings. It changes the calendar. */
  static int sure(JCalendar calendar, int field) {
    if (field == Calendar.WEEK_OF_YEAR || field == Calendar.WEEK_OF_MONTH) {
      calendar.setTimeInMillis(REFORM);
      return Math.min(SURE[field], calendar.getActualMaximum(field));
    }
    return field == Calendar.DST_OFFSET
        ? HOUR / 3
        : GREATEST[field] == 0 ? SURE[field] : GREATEST[field];
  }

  static int least(int field) {
    return LEAST[field];
  }

  static int greatest(int field) {
    return GREATEST[field] == 0 ? EVER[field] : GREATEST[field];
  }

  /**
   * The furthest year of its era in which a long can hold its date and time. It changes the
   * calendar.
   */
  static int lastYear(JCalendar calendar) {
    boolean common = calendar.get(Calendar.ERA) == 1;
    double now = sinceNewYear(calendar);
    calendar.setTimeInMillis(common ? Long.MAX_VALUE : Long.MIN_VALUE);
    boolean fits = common ? now <= sinceNewYear(calendar) : now >= sinceNewYear(calendar);
    return calendar.get(Calendar.YEAR) - (fits ? 0 : 1);
  }

  private static double sinceNewYear(JCalendar calendar) {
    double minutes =
        (24.0 * calendar.get(Calendar.DAY_OF_YEAR) + calendar.get(Calendar.HOUR_OF_DAY)) * 60
            + calendar.get(Calendar.MINUTE);
    return (60 * minutes + calendar.get(Calendar.SECOND)) * 1000
        + calendar.get(Calendar.MILLISECOND)
        - calendar.get(Calendar.ZONE_OFFSET)
        - calendar.get(Calendar.DST_OFFSET);
  }
}
