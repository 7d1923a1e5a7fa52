package io.github.hive2bq.core.sql.lib.time;

import static java.util.Calendar.AM_PM;
import static java.util.Calendar.DAY_OF_MONTH;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.ERA;
import static java.util.Calendar.HOUR;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.MILLISECOND;
import static java.util.Calendar.MINUTE;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.SECOND;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;
import static java.util.Calendar.YEAR;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code GregorianCalendar} holds, with the same methods. The compiler interprets it. As in
 * the original, fields that are set take effect together, when the time is next needed.
 */
final class CalendarInJava extends CalendarRules {
  private static final long DAY_MILLIS = Dates.DAY * 1000;
  private static final int REFORM_YEAR = 1582;

  /** The fields that can be set. */
  private static final int[] SETTABLE = {
    YEAR, MONTH, WEEK_OF_YEAR, DAY_OF_MONTH, DAY_OF_YEAR, DAY_OF_WEEK,
    AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND
  };

  private static final Calendar LIMITS = new java.util.GregorianCalendar(2000, 0, 1);
  private static final int[] LEAST = IntStream.range(0, 15).map(LIMITS::getMinimum).toArray();
  private static final int[] MOST = IntStream.range(0, 15).map(LIMITS::getMaximum).toArray();

  private TimeZone zone;
  private boolean lenient;

  /** The time, unless fields are pending. */
  private long time;

  private boolean pending;
  private boolean cleared;

  /** The pending fields, by their numbers. The year is signed, with 0 for 1 BC. */
  private int[] fields = new int[MILLISECOND + 1];

  /** The day that the pending fields came from; null once one of its fields is set. */
  private @Nullable Long sameDay;

  /** A bit for each field that the user has set. */
  private int given;

  /** The field that finds the day: DAY_OF_MONTH, DAY_OF_YEAR, WEEK_OF_MONTH or WEEK_OF_YEAR. */
  private int rule = DAY_OF_MONTH;

  private boolean byHalfDay;

  CalendarInJava(TimeZone zone, boolean lenient, int firstDayOfWeek, int minimalDays, long time) {
    this.zone = zone;
    this.lenient = lenient;
    this.firstDayOfWeek = firstDayOfWeek;
    this.minimalDays = minimalDays;
    this.time = time;
  }

  CalendarInJava copy() {
    CalendarInJava copy = new CalendarInJava(zone, lenient, firstDayOfWeek, minimalDays, time);
    copy.proleptic = proleptic;
    copy.pending = pending;
    copy.cleared = cleared;
    copy.fields = fields.clone();
    copy.sameDay = sameDay;
    copy.given = given;
    copy.rule = rule;
    copy.byHalfDay = byHalfDay;
    return copy;
  }

  public void setGregorianChange(Date change) {
    if (change.getTime() != Long.MIN_VALUE) {
      throw Intrinsics.noModel("a calendar that turns Gregorian on another day");
    }
    proleptic = true;
  }

  long likeDay() {
    return likeDay(epochDay());
  }

  public TimeZone getTimeZone() {
    return zone;
  }

  public void setTimeZone(TimeZone value) {
    if (!pending && given != 0) {
      throw Intrinsics.noModel("changing the zone of a Calendar whose fields have been set");
    }
    zone = value;
  }

  public boolean isLenient() {
    return lenient;
  }

  public void setLenient(boolean value) {
    lenient = value;
  }

  public int getFirstDayOfWeek() {
    return firstDayOfWeek;
  }

  public void setFirstDayOfWeek(int value) {
    checkNothingPending();
    firstDayOfWeek = value;
  }

  public int getMinimalDaysInFirstWeek() {
    return minimalDays;
  }

  public void setMinimalDaysInFirstWeek(int value) {
    checkNothingPending();
    minimalDays = value;
  }

  private void checkNothingPending() {
    if (pending && !cleared) {
      throw Intrinsics.noModel("changing the weeks of a Calendar whose fields have been set");
    }
  }

  public void setTime(Date date) {
    setTimeInMillis(date.getTime());
  }

  public void setTimeInMillis(long millis) {
    if (pending || (given != 0 && millis != time)) {
      forgetFields();
    }
    time = Hybrid.checked(millis);
  }

  private void forgetFields() {
    pending = false;
    cleared = false;
    given = 0;
    rule = DAY_OF_MONTH;
    byHalfDay = false;
  }

  public Date getTime() {
    return new Date(getTimeInMillis());
  }

  public Instant toInstant() {
    return Instant.ofEpochMilli(getTimeInMillis());
  }

  public long getTimeInMillis() {
    if (pending) {
      complete();
    }
    return Hybrid.bounded(time);
  }

  /** The time, where pending fields stay so. */
  private long peek() {
    return relaxed().getTimeInMillis();
  }

  private CalendarInJava relaxed() {
    CalendarInJava copy = copy();
    copy.lenient = true;
    return copy;
  }

  public int compareTo(Calendar other) {
    return Long.compare(peek(), Hybrid.inside(other).peek());
  }

  public boolean before(Object other) {
    return other instanceof Calendar calendar && compareTo(calendar) < 0;
  }

  public boolean after(Object other) {
    return other instanceof Calendar calendar && compareTo(calendar) > 0;
  }

  int offset() {
    return Intrinsics.offset(zone, Math.floorDiv(getTimeInMillis(), 1000), Zones.Clock.UTC);
  }

  long epochDay() {
    return Math.floorDiv(Math.floorDiv(getTimeInMillis(), 1000) + offset(), Dates.DAY);
  }

  int secondOfDay() {
    return (int) Math.floorMod(Math.floorDiv(getTimeInMillis(), 1000) + offset(), Dates.DAY);
  }

  int signedYear() {
    return yearOf(epochDay());
  }

  private LocalDate likeDate() {
    return LocalDate.ofEpochDay(likeDay());
  }

  public int get(int field) {
    LocalTime clock = LocalTime.ofSecondOfDay(secondOfDay());
    long day = epochDay();
    return switch (field) {
      case ERA -> signedYear() > 0 ? 1 : 0;
      case YEAR -> Math.max(signedYear(), 1 - signedYear());
      case MONTH -> likeDate().getMonthValue() - 1;
      case DAY_OF_MONTH -> likeDate().getDayOfMonth();
      case DAY_OF_YEAR -> dayOfYear(day);
      case DAY_OF_WEEK -> Math.floorMod(day + 4, 7) + 1;
      case WEEK_OF_YEAR -> (dayOfYear(decisiveDay()) - 1) / 7 + 1;
      case WEEK_OF_MONTH -> (int) Math.floorDiv(day - firstWeek(firstOfMonth()), 7) + 1;
      case DAY_OF_WEEK_IN_MONTH -> (int) (day - firstOfMonth()) / 7 + 1;
      case AM_PM -> clock.getHour() / 12;
      case HOUR -> clock.getHour() % 12;
      case HOUR_OF_DAY -> clock.getHour();
      case MINUTE -> clock.getMinute();
      case SECOND -> clock.getSecond();
      case MILLISECOND -> Math.floorMod(getTimeInMillis(), 1000);
      default -> throw Intrinsics.noModel("this field of a Calendar");
    };
  }

  public int getWeekYear() {
    Hybrid.checkedEra(signedYear());
    return Hybrid.checkedEra(yearOf(decisiveDay()));
  }

  private long firstOfMonth() {
    return dayOf(signedYear(), get(MONTH) + 1, 1);
  }

  /** The day of this week that tells which year the week belongs to. */
  private long decisiveDay() {
    return onOrBefore(epochDay(), firstDayOfWeek) + 7 - shortestWeek();
  }

  public int getMinimum(int field) {
    return LEAST[settable(field)];
  }

  public int getActualMinimum(int field) {
    return getMinimum(field);
  }

  public int getMaximum(int field) {
    return MOST[settable(field)];
  }

  public int getActualMaximum(int field) {
    int year = field == DAY_OF_YEAR ? relaxed().signedYear() : 0;
    return switch (field) {
      case DAY_OF_MONTH -> relaxed().likeDate().lengthOfMonth();
      case DAY_OF_YEAR -> Hybrid.within(dayOf(year + 1, 1, 1) - dayOf(year, 1, 1), 1, 366);
      case YEAR, WEEK_OF_YEAR -> throw Intrinsics.noModel("the last year or week of a Calendar");
      default -> getMaximum(field);
    };
  }

  public boolean isLeapYear(int year) {
    return year % 4 == 0
        && ((year < REFORM_YEAR && !proleptic) || year % 100 != 0 || year % 400 == 0);
  }

  private static int settable(int field) {
    if (field < YEAR
        || field > MILLISECOND
        || field == WEEK_OF_MONTH
        || field == DAY_OF_WEEK_IN_MONTH) {
      throw Intrinsics.noModel("this field of a Calendar");
    }
    return field;
  }

  public void clear() {
    forgetFields();
    fields = new int[MILLISECOND + 1];
    fields[ERA] = 1;
    fields[YEAR] = 1970;
    fields[DAY_OF_MONTH] = 1;
    sameDay = 0L;
    pending = true;
    cleared = true;
  }

  public void set(int year, int month, int day) {
    set(YEAR, year);
    set(MONTH, month);
    set(DAY_OF_MONTH, day);
  }

  public void set(int year, int month, int day, int hour, int minute) {
    set(year, month, day);
    set(HOUR_OF_DAY, hour);
    set(MINUTE, minute);
  }

  public void set(int year, int month, int day, int hour, int minute, int second) {
    set(year, month, day, hour, minute);
    set(SECOND, second);
  }

  public void set(int field, int value) {
    if (!pending) {
      int[] now = new int[MILLISECOND + 1];
      for (int each = ERA; each <= MILLISECOND; each++) {
        now[each] = each == YEAR ? signedYear() : get(each);
      }
      fields = now;
      sameDay = epochDay();
      pending = true;
    }
    fields[settable(field)] = field == YEAR && fields[ERA] == 0 ? 1 - value : value;
    given |= 1 << field;
    if (field == HOUR_OF_DAY) {
      byHalfDay = false;
    } else if (field == HOUR || field == AM_PM) {
      byHalfDay = !cleared || !isGiven(HOUR_OF_DAY) || (isGiven(HOUR) && isGiven(AM_PM));
    } else if (field < AM_PM) {
      sameDay = null;
      rule = ruleAfter(field);
    }
  }

  private boolean isGiven(int field) {
    return (given & 1 << field) != 0;
  }

  private int ruleAfter(int field) {
    if (field == YEAR || field == MONTH) {
      return rule;
    }
    if (field == DAY_OF_MONTH || field == DAY_OF_YEAR) {
      return field;
    }
    boolean wholeWeek = isGiven(WEEK_OF_YEAR) && isGiven(DAY_OF_WEEK);
    if (cleared && !wholeWeek && (isGiven(DAY_OF_MONTH) || isGiven(DAY_OF_YEAR))) {
      return rule;
    }
    return isGiven(WEEK_OF_YEAR) ? WEEK_OF_YEAR : WEEK_OF_MONTH;
  }

  private void complete() {
    if (!lenient) {
      for (int field : SETTABLE) {
        int value = field == YEAR && fields[ERA] == 0 ? 1 - fields[YEAR] : fields[field];
        if (isGiven(field) && (value < LEAST[field] || value > MOST[field])) {
          throw new IllegalArgumentException();
        }
      }
    }
    long hours = byHalfDay ? (long) fields[HOUR] + 12 * fields[AM_PM] : fields[HOUR_OF_DAY];
    long millis =
        ((hours * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
    long day = Hybrid.checkedDay(pendingDay(Math.floorDiv(millis, DAY_MILLIS)));
    long local = day * DAY_MILLIS + Math.floorMod(millis, DAY_MILLIS);
    int offset = Intrinsics.offset(zone, Math.floorDiv(local, 1000), Zones.Clock.LATER);
    time = local - offset * 1000L;
    pending = false;
    if (!lenient) {
      verify();
    }
    if (cleared) {
      forgetFields();
    }
  }

  private void verify() {
    boolean wrong =
        !proleptic
            && rule == DAY_OF_MONTH
            && fields[YEAR] == REFORM_YEAR
            && fields[MONTH] == Calendar.OCTOBER
            && fields[DAY_OF_MONTH] > 4
            && fields[DAY_OF_MONTH] < 15;
    for (int field : SETTABLE) {
      wrong =
          wrong || (isGiven(field) && fields[field] != (field == YEAR ? signedYear() : get(field)));
    }
    if (wrong) {
      pending = true;
      throw new IllegalArgumentException();
    }
  }

  private long pendingDay(long carry) {
    int year = fields[YEAR];
    long month = fields[MONTH] + 1L;
    if (rule == DAY_OF_MONTH) {
      return sameDay != null && carry == 0
          ? sameDay
          : dayOf(year, month, fields[DAY_OF_MONTH] + carry);
    }
    if (cleared && rule == WEEK_OF_MONTH) {
      throw Intrinsics.noModel("a Calendar with a weekday, and no week or day");
    }
    long first = rule == WEEK_OF_MONTH ? month : 1;
    long gregorian = inPeriod(Hybrid.gregorianDay(year, first, 1)) + carry;
    boolean reformed = year > REFORM_YEAR || (year == REFORM_YEAR && rule == WEEK_OF_MONTH);
    return proleptic || (reformed && gregorian >= Hybrid.REFORM)
        ? gregorian
        : inPeriod(Hybrid.julianDay(year, first, 1)) + carry;
  }

  /** The pending day, in a month or year that starts on this one. */
  private long inPeriod(long first) {
    if (rule == DAY_OF_YEAR) {
      return first + fields[DAY_OF_YEAR] - 1;
    }
    int weekday = cleared && !isGiven(DAY_OF_WEEK) ? firstDayOfWeek : fields[DAY_OF_WEEK];
    return onOrBefore(firstWeek(first) + 6, weekday) + 7 * (fields[rule] - 1L);
  }

  public void add(int field, int amount) {
    if (amount == 0 && (pending || given != 0)) {
      return;
    }
    long before = getTimeInMillis();
    switch (field) {
      case YEAR -> moveTo(signedYear() + (long) amount, get(MONTH), amount);
      case MONTH -> {
        int month = get(MONTH) + amount;
        moveTo((long) signedYear() + Math.floorDiv(month, 12), Math.floorMod(month, 12), amount);
      }
      case HOUR, HOUR_OF_DAY -> setTimeInMillis(before + amount * 3_600_000L);
      case MINUTE -> setTimeInMillis(before + amount * 60_000L);
      case SECOND -> setTimeInMillis(before + amount * 1000L);
      case MILLISECOND -> setTimeInMillis(before + amount);
      case DAY_OF_MONTH, DAY_OF_YEAR, DAY_OF_WEEK -> addDays(amount);
      case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> addDays(amount * 7L);
      default -> throw Intrinsics.noModel("adding to this field of a Calendar");
    }
  }

  /** Goes to a month, and to its last day if it is too short. */
  private void moveTo(long year, int month, int amount) {
    int checked = Hybrid.checkedYear(year);
    // Adding nothing must not pick the later of two times that the clock shows alike.
    if (amount == 0
        && offset()
            != Intrinsics.offset(zone, epochDay() * Dates.DAY + secondOfDay(), Zones.Clock.LATER)) {
      return;
    }
    set(MONTH, month);
    fields[YEAR] = checked;
    fields[ERA] = checked > 0 ? 1 : 0;
    int day = fields[DAY_OF_MONTH];
    // In the year of the reform the JDK measures the month that the day runs into.
    boolean reform = !proleptic && (checked == REFORM_YEAR || checked == 1 - REFORM_YEAR);
    long probe = dayOf(checked, month + 1, reform ? day : 1);
    int length = LocalDate.ofEpochDay(likeDay(probe)).lengthOfMonth();
    if (rule != DAY_OF_MONTH) {
      throw Intrinsics.noModel("adding months to a Calendar that was set by its week");
    }
    fields[DAY_OF_MONTH] = Math.min(day, length);
  }

  /** Keeps the time of day across a change of the offset, unless that changes the day. */
  private void addDays(long days) {
    long day = epochDay() + days;
    int offset = offset();
    long moved = getTimeInMillis() + days * DAY_MILLIS;
    forgetFields();
    time = Hybrid.checked(moved);
    long shift = (offset - offset()) * 1000L;
    if (shift != 0) {
      time += shift;
      time -= epochDay() == day ? 0 : shift;
    }
  }
}
