package io.github.hive2bq.classlib.time;

import static java.util.Calendar.AM_PM;
import static java.util.Calendar.DAY_OF_MONTH;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.DST_OFFSET;
import static java.util.Calendar.ERA;
import static java.util.Calendar.FIELD_COUNT;
import static java.util.Calendar.HOUR;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.MILLISECOND;
import static java.util.Calendar.MINUTE;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.SECOND;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;
import static java.util.Calendar.YEAR;
import static java.util.Calendar.ZONE_OFFSET;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;

/**
 * The Gregorian calendar, which is Julian before October 1582. Nothing else extends Calendar here.
 */
@Replaces("java.util.Calendar")
public abstract class JCalendar implements Cloneable, Comparable<JCalendar> {
  /** A field's stamp: not set, derived from the time, or else the order in which it was set. */
  private static final int UNSET = 0;

  private static final int DERIVED = 1;
  private static final long DAY = 86_400_000;

  private int[] fields = new int[FIELD_COUNT];
  private int[] stamps = new int[FIELD_COUNT];
  private int nextStamp = DERIVED + 1;
  private long time;
  private boolean timeKnown;
  private boolean fieldsKnown;

  /** Whether the fields are yet to be derived from a new time. */
  private boolean stale;

  private boolean lenient = true;
  private boolean byWeekYear;
  private JTimeZone zone;
  private int firstWeekday;
  private int minimalDays;

  /** The date of the fields, as a day since 1970. */
  private double day;

  JCalendar(JTimeZone zone, int firstWeekday, int minimalDays) {
    this.zone = zone;
    this.firstWeekday = firstWeekday;
    this.minimalDays = minimalDays;
  }

  public static JCalendar getInstance() {
    return new JGregorianCalendar();
  }

  public static JCalendar getInstance(JTimeZone zone) {
    return new JGregorianCalendar(zone);
  }

  public static JCalendar getInstance(Locale locale) {
    return new JGregorianCalendar(locale);
  }

  public static JCalendar getInstance(JTimeZone zone, Locale locale) {
    return new JGregorianCalendar(zone, locale);
  }

  public long getTimeInMillis() {
    if (!timeKnown) {
      resolve();
    }
    return time;
  }

  public void setTimeInMillis(long millis) {
    time = millis;
    timeKnown = true;
    stale = true;
  }

  private void settle() {
    if (stale) {
      derive(0, 0, false);
    }
  }

  public final Date getTime() {
    return new Date(getTimeInMillis());
  }

  public final void setTime(Date date) {
    setTimeInMillis(date.getTime());
  }

  public final Instant toInstant() {
    return Instant.ofEpochMilli(getTimeInMillis());
  }

  public int get(int field) {
    getTimeInMillis();
    if (stale || !fieldsKnown) {
      derive(0, 0, false);
    }
    return fields[field];
  }

  public void set(int field, int value) {
    settle();
    fields[field] = value;
    stamps[field] = nextStamp++;
    timeKnown = false;
  }

  public final void set(int year, int month, int date) {
    set(YEAR, year);
    set(MONTH, month);
    set(DAY_OF_MONTH, date);
  }

  public final void set(int year, int month, int date, int hour, int minute) {
    set(year, month, date);
    set(HOUR_OF_DAY, hour);
    set(MINUTE, minute);
  }

  public final void set(int year, int month, int date, int hour, int minute, int second) {
    set(year, month, date, hour, minute);
    set(SECOND, second);
  }

  public final void clear() {
    stale = false;
    for (int field = 0; field < FIELD_COUNT; field++) {
      clear(field);
    }
  }

  public final void clear(int field) {
    settle();
    fields[field] = 0;
    stamps[field] = UNSET;
    timeKnown = false;
  }

  /** Takes the year as a week year, and the date from the week and weekday alone. */
  public final void preferWeekDate() {
    settle();
    int weekday = field(DAY_OF_WEEK, firstWeekday);
    // A weekday outside the week counts from Monday.
    int weeks = lenient ? Math.floorDiv(weekday - 1, 7) : 0;
    set(WEEK_OF_YEAR, field(WEEK_OF_YEAR, 1) + weeks);
    set(DAY_OF_WEEK, weeks == 0 ? weekday : Math.floorMod(weekday, 7) + 1);
    clear(MONTH);
    clear(DAY_OF_MONTH);
    byWeekYear = true;
  }

  private int newest(int field, int partner) {
    return stamps[field] == UNSET || stamps[partner] == UNSET
        ? UNSET
        : Math.max(stamps[field], stamps[partner]);
  }

  /** The field that gives the date: of the combinations that are complete, the one set last. */
  private int leadingField() {
    int ofMonth = stamps[DAY_OF_MONTH];
    int weekOfMonth = newest(WEEK_OF_MONTH, DAY_OF_WEEK);
    int inMonth = newest(DAY_OF_WEEK_IN_MONTH, DAY_OF_WEEK);
    int best = Math.max(Math.max(ofMonth, stamps[DAY_OF_YEAR]), Math.max(weekOfMonth, inMonth));
    best = Math.max(best, newest(WEEK_OF_YEAR, DAY_OF_WEEK));
    if (best == UNSET) {
      weekOfMonth = stamps[WEEK_OF_MONTH];
      inMonth = Math.max(stamps[DAY_OF_WEEK_IN_MONTH], stamps[DAY_OF_WEEK]);
      best = Math.max(Math.max(weekOfMonth, inMonth), stamps[WEEK_OF_YEAR]);
    }
    if (best == ofMonth) {
      return DAY_OF_MONTH;
    } else if ((best == weekOfMonth && stamps[WEEK_OF_MONTH] >= stamps[WEEK_OF_YEAR])
        || (best == inMonth && stamps[DAY_OF_WEEK_IN_MONTH] >= stamps[WEEK_OF_YEAR])) {
      boolean byWeek =
          weekOfMonth == inMonth
              ? stamps[WEEK_OF_MONTH] >= stamps[DAY_OF_WEEK_IN_MONTH]
              : best == weekOfMonth;
      return byWeek ? WEEK_OF_MONTH : DAY_OF_WEEK_IN_MONTH;
    }
    return best == stamps[DAY_OF_YEAR] ? DAY_OF_YEAR : WEEK_OF_YEAR;
  }

  private int field(int field, int otherwise) {
    return stamps[field] == UNSET ? otherwise : fields[field];
  }

  /** The day on which the first week of a month or year starts. */
  private double firstWeek(double start) {
    double week = Days.onOrBefore(start + 6, firstWeekday);
    return week - start >= minimalDays ? week - 7 : week;
  }

  private double date(int leading, double year, boolean gregorian) {
    int month = leading == DAY_OF_YEAR || leading == WEEK_OF_YEAR ? 0 : fields[MONTH];
    double start = Days.first(year, month, gregorian);
    int weekday = field(DAY_OF_WEEK, firstWeekday);
    int count = field(leading, 1);
    if (leading == DAY_OF_MONTH || leading == DAY_OF_YEAR) {
      return start + count - 1;
    } else if (leading != DAY_OF_WEEK_IN_MONTH) {
      return Days.onOrBefore(firstWeek(start) + 6, weekday) + 7.0 * (count - 1);
    }
    return Days.onOrBefore(
        (count < 0 ? Days.first(year, month + 1.0, gregorian) + 7 : start) + 7.0 * count - 1,
        weekday);
  }

  private void resolve() {
    int leading = leadingField();
    double year = field(ERA, 1) == 0 ? 1.0 - field(YEAR, 1970) : field(YEAR, 1970);
    int ofDay = stamps[HOUR_OF_DAY];
    int half =
        newest(HOUR, AM_PM) > UNSET || ofDay > UNSET
            ? newest(HOUR, AM_PM)
            : Math.max(stamps[HOUR], stamps[AM_PM]);
    long hour = ofDay >= half ? fields[HOUR_OF_DAY] : fields[HOUR] + 12L * fields[AM_PM];
    long clock = ((hour * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
    double carry = Math.floorDiv(clock, DAY);
    double gregorian = date(leading, year, true) + carry;
    double julian = date(leading, year, false) + carry;
    boolean fromJanuary = year == 1582 && (leading == DAY_OF_YEAR || leading == WEEK_OF_YEAR);
    boolean modern = year >= 1582 && gregorian >= Days.CUTOVER && !fromJanuary;
    long wall = (long) (modern ? gregorian : julian) * DAY + Math.floorMod(clock, DAY);
    double second = Math.floor(wall / 1000.0);
    int offset = zone.zone.forWall(second);
    int savings = zone.zone.legacy(second - offset, true) * 1000;
    boolean stated = stamps[ZONE_OFFSET] > DERIVED || stamps[DST_OFFSET] > DERIVED;
    int standard = stamps[ZONE_OFFSET] > DERIVED ? fields[ZONE_OFFSET] : offset * 1000 - savings;
    savings = stamps[DST_OFFSET] > DERIVED ? fields[DST_OFFSET] : savings;
    int era = fields[ERA];
    boolean valid =
        era >= 0 && era <= 1 && (lenient || modern || fromJanuary || julian < Days.CUTOVER);
    int[] given = lenient && valid ? fields : fields.clone();
    int[] givenStamps = lenient && valid ? stamps : stamps.clone();
    time = wall - standard - savings;
    stale = lenient && valid && !stated;
    if (!stale) {
      derive(standard, savings, stated);
    }
    for (int field = 0; !lenient && field < FIELD_COUNT; field++) {
      valid &=
          givenStamps[field] <= DERIVED
              || given[field] == fields[field]
              || (field == YEAR && byWeekYear);
    }
    byWeekYear = false;
    timeKnown = valid;
    if (!valid) {
      fields = given;
      stamps = givenStamps;
      throw new IllegalArgumentException("a field of the date is out of range");
    }
  }

  private static double yearStart(double year) {
    return Days.first(year, 0, year > 1582);
  }

  /** Sets every field from the time, with the zone's offsets or with those that were stated. */
  private void derive(int standard, int savings, boolean stated) {
    double second = Math.floor(time / 1000.0);
    fields[DST_OFFSET] = stated ? savings : zone.zone.legacy(second, true) * 1000;
    fields[ZONE_OFFSET] =
        stated ? standard : zone.zone.legacy(second, false) * 1000 - fields[DST_OFFSET];
    double clock = (double) (time % DAY) + fields[ZONE_OFFSET] + fields[DST_OFFSET];
    day = (double) (time / DAY) + Math.floor(clock / Days.MILLIS);
    int millis = (int) Days.mod(clock, Days.MILLIS);
    boolean gregorian = day >= Days.CUTOVER;
    double year = Days.year(day, gregorian);
    int month = (int) ((day - Days.first(year, 0, gregorian)) / 31);
    month += Days.first(year, month + 1, gregorian) <= day ? 1 : 0;
    double monthStart = Days.monthStart(year, month);
    fields[ERA] = year > 0 ? 1 : 0;
    fields[YEAR] = (int) (year > 0 ? year : 1 - year);
    fields[MONTH] = month;
    fields[DAY_OF_MONTH] = (int) (day - Days.first(year, month, gregorian)) + 1;
    fields[DAY_OF_YEAR] = (int) (day - yearStart(year)) + 1;
    fields[DAY_OF_WEEK] = Days.weekday(day);
    fields[DAY_OF_WEEK_IN_MONTH] = (int) (day - monthStart) / 7 + 1;
    fields[WEEK_OF_MONTH] = (int) Math.floor((day - firstWeek(monthStart)) / 7) + 1;
    fields[WEEK_OF_YEAR] = (int) (day - firstWeek(yearStart(weekYear(year)))) / 7 + 1;
    fields[HOUR_OF_DAY] = millis / 3_600_000;
    fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
    fields[HOUR] = fields[HOUR_OF_DAY] % 12;
    fields[MINUTE] = millis / 60_000 % 60;
    fields[SECOND] = millis / 1000 % 60;
    fields[MILLISECOND] = millis % 1000;
    Arrays.fill(stamps, DERIVED);
    stale = false;
    fieldsKnown = true;
  }

  private double weekYear(double year) {
    return day < firstWeek(yearStart(year))
        ? year - 1
        : day >= firstWeek(yearStart(year + 1)) ? year + 1 : year;
  }

  private int year() {
    return get(ERA) == 1 ? fields[YEAR] : 1 - fields[YEAR];
  }

  public int getWeekYear() {
    return (int) weekYear(year());
  }

  public void add(int field, int amount) {
    if (amount == 0) {
      return;
    }
    int offset = get(ZONE_OFFSET) + get(DST_OFFSET);
    switch (field) {
      case YEAR -> addMonths(12.0 * amount);
      // The sum wraps around, as the JDK's does.
      case MONTH -> addMonths((double) (fields[MONTH] + amount) - fields[MONTH]);
      case HOUR, HOUR_OF_DAY -> setTimeInMillis(time + amount * 3_600_000L);
      case MINUTE -> setTimeInMillis(time + amount * 60_000L);
      case SECOND -> setTimeInMillis(time + amount * 1000L);
      case MILLISECOND -> setTimeInMillis(time + amount);
      case DAY_OF_MONTH, DAY_OF_YEAR, DAY_OF_WEEK -> addOnWall(amount * DAY, offset);
      case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> addOnWall(7 * DAY * amount, offset);
      case AM_PM -> addOnWall(DAY / 2 * amount, offset);
      case ERA -> set(ERA, fields[ERA] + amount > 0 ? 1 : 0);
      default -> throw new IllegalArgumentException();
    }
  }

  private void addMonths(double months) {
    double total = 12.0 * year() + fields[MONTH] + months;
    int year = (int) (long) Math.floor(total / 12);
    set(ERA, year > 0 ? 1 : 0);
    set(YEAR, year > 0 ? year : 1 - year);
    set(MONTH, (int) Days.mod(total, 12));
    // In the year of the reform, the JDK lets a day run into the next month before it looks.
    int last = fields[YEAR] == 1582 ? getActualMaximum(DAY_OF_MONTH) : monthLength(year);
    if (fields[DAY_OF_MONTH] > last) {
      set(DAY_OF_MONTH, last);
    }
  }

  private int monthLength(int year) {
    return (int)
        (Days.first(year, fields[MONTH] + 1, year > 1582)
            - Days.first(year, fields[MONTH], year > 1582));
  }

  /** Keeps the time on the wall clock, unless that would leave the day. */
  private void addOnWall(long millis, int offset) {
    setTimeInMillis(time + millis);
    settle();
    double wanted = Math.floor((time + (double) offset) / Days.MILLIS);
    int shift = offset - fields[ZONE_OFFSET] - fields[DST_OFFSET];
    if (shift != 0) {
      setTimeInMillis(time + shift);
      settle();
      if (day != wanted) {
        setTimeInMillis(time - shift);
      }
    }
  }

  public int getMinimum(int field) {
    return CalendarLimits.least(field);
  }

  public int getLeastMaximum(int field) {
    return CalendarLimits.sure((JCalendar) clone(), field);
  }

  public int getMaximum(int field) {
    return CalendarLimits.greatest(field);
  }

  public int getActualMinimum(int field) {
    return CalendarLimits.least(field);
  }

  public int getActualMaximum(int field) {
    JCalendar copy = Js.cast(clone());
    copy.lenient = true;
    int year = copy.year();
    return switch (field) {
      case YEAR -> CalendarLimits.lastYear(copy);
      case DAY_OF_MONTH -> copy.monthLength(year);
      case DAY_OF_YEAR -> (int) (yearStart(year + 1) - yearStart(year));
      case WEEK_OF_YEAR -> (int) (firstWeek(yearStart(year + 1)) - firstWeek(yearStart(year))) / 7;
      case WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> {
        double start = Days.monthStart(year, copy.fields[MONTH]);
        double last = Days.monthStart(year, copy.fields[MONTH] + 1) - 1;
        // In the year of the reform, the JDK goes a week at a time.
        last -= field == DAY_OF_WEEK_IN_MONTH || year == 1582 ? (last - copy.day) % 7 : 0;
        yield (int) (last - (field == WEEK_OF_MONTH ? firstWeek(start) : start)) / 7 + 1;
      }
      default -> CalendarLimits.greatest(field);
    };
  }

  public JTimeZone getTimeZone() {
    return zone;
  }

  public void setTimeZone(JTimeZone zone) {
    settle();
    this.zone = zone;
    fieldsKnown = false;
  }

  public boolean isLenient() {
    return lenient;
  }

  public void setLenient(boolean lenient) {
    this.lenient = lenient;
  }

  public int getFirstDayOfWeek() {
    return firstWeekday;
  }

  public void setFirstDayOfWeek(int weekday) {
    firstWeekday = weekday;
    renumberWeeks();
  }

  public int getMinimalDaysInFirstWeek() {
    return minimalDays;
  }

  public void setMinimalDaysInFirstWeek(int days) {
    minimalDays = days;
    renumberWeeks();
  }

  private void renumberWeeks() {
    settle();
    JCalendar copy = Js.cast(clone());
    copy.lenient = true;
    copy.fieldsKnown = false;
    for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++) {
      fields[field] = stamps[field] == DERIVED ? copy.get(field) : fields[field];
    }
  }

  /** Comparing does not settle the fields. */
  private long millis() {
    JCalendar copy = timeKnown ? this : Js.cast(clone());
    copy.lenient |= !timeKnown;
    return copy.getTimeInMillis();
  }

  public boolean before(Object other) {
    return other instanceof JCalendar calendar && compareTo(calendar) < 0;
  }

  public boolean after(Object other) {
    return other instanceof JCalendar calendar && compareTo(calendar) > 0;
  }

  @Override
  public int compareTo(JCalendar other) {
    return Long.compare(millis(), other.millis());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JCalendar calendar
        && compareTo(calendar) == 0
        && lenient == calendar.lenient
        && firstWeekday == calendar.firstWeekday
        && minimalDays == calendar.minimalDays
        && zone.equals(calendar.zone);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(millis());
  }

  @Override
  public Object clone() {
    try {
      JCalendar copy = Js.cast(super.clone());
      copy.fields = fields.clone();
      copy.stamps = stamps.clone();
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
