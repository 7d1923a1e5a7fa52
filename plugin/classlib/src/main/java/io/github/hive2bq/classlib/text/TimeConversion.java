package io.github.hive2bq.classlib.text;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** {@code %t}, in English. */
public final class TimeConversion implements Formatting.Conversion {
  /** The letters that stand for several others. */
  private static final String COMPOSITE = "RTrDFc";

  private static final String[] PARTS = {
    "H:M", "H:M:S", "I:M:S P", "m/d/y", "Y-m-d", "a b d H:M:S Z Y"
  };

  private TimeConversion() {}

  public static void install() {
    Formatting.times = new TimeConversion();
  }

  @Override
  public String write(Formatting specifier, Object argument) {
    Object time = argument;
    if (argument instanceof Long || argument instanceof Date) {
      Calendar calendar = Calendar.getInstance(Locale.US);
      calendar.setTimeInMillis(argument instanceof Date date ? date.getTime() : (Long) argument);
      time = calendar;
    } else if (!(argument instanceof TemporalAccessor || argument instanceof Calendar)) {
      throw specifier.mismatch(argument);
    }
    JDateFormatSymbols symbols =
        new JDateFormatSymbols(specifier.locale == null ? Locale.US : specifier.locale);
    try {
      return write(specifier.letter, time, symbols);
    } catch (DateTimeException e) {
      throw specifier.mismatch(argument);
    }
  }

  private static String write(char letter, Object time, JDateFormatSymbols symbols) {
    if (COMPOSITE.indexOf(letter) >= 0) {
      StringBuilder out = new StringBuilder();
      for (char part : PARTS[COMPOSITE.indexOf(letter)].toCharArray()) {
        out.append(part >= 'A' ? write(part, time, symbols) : String.valueOf(part));
      }
      return out.toString();
    }
    return switch (letter) {
      case 'H', 'k' ->
          pad(get(time, Calendar.HOUR_OF_DAY, ChronoField.HOUR_OF_DAY), letter == 'H' ? 2 : 1);
      case 'I', 'l' ->
          pad(
              (get(time, Calendar.HOUR, ChronoField.HOUR_OF_AMPM) + 11) % 12 + 1,
              letter == 'I' ? 2 : 1);
      case 'M' -> pad(get(time, Calendar.MINUTE, ChronoField.MINUTE_OF_HOUR), 2);
      case 'S' -> pad(get(time, Calendar.SECOND, ChronoField.SECOND_OF_MINUTE), 2);
      case 'L' -> pad(get(time, Calendar.MILLISECOND, ChronoField.MILLI_OF_SECOND), 3);
      case 'N' ->
          pad(
              get(time, Calendar.MILLISECOND, ChronoField.NANO_OF_SECOND)
                  * (time instanceof Calendar ? 1_000_000 : 1),
              9);
      case 'p' -> get(time, Calendar.AM_PM, ChronoField.AMPM_OF_DAY) == 0 ? "am" : "pm";
      case 'P' -> get(time, Calendar.AM_PM, ChronoField.AMPM_OF_DAY) == 0 ? "AM" : "PM";
      case 'Q', 's' -> Long.toString(sinceEpoch(time, letter == 'Q'));
      case 'z' -> offset(time);
      case 'Z' -> zoneName(time);
      case 'B' -> symbols.getMonths()[month(time)];
      case 'b', 'h' -> symbols.getShortMonths()[month(time)];
      case 'm' -> pad(month(time) + 1, 2);
      case 'A' -> symbols.getWeekdays()[weekday(time)];
      case 'a' -> symbols.getShortWeekdays()[weekday(time)];
      case 'C' -> pad(year(time) / 100, 2);
      case 'y' -> pad(year(time) % 100, 2);
      case 'Y' -> pad(year(time), 4);
      case 'j' -> pad(get(time, Calendar.DAY_OF_YEAR, ChronoField.DAY_OF_YEAR), 3);
      default -> pad(get(time, Calendar.DATE, ChronoField.DAY_OF_MONTH), letter == 'd' ? 2 : 1);
    };
  }

  private static String pad(int value, int width) {
    return JSimpleDateFormat.pad(value, width);
  }

  private static int get(Object time, int legacy, ChronoField modern) {
    return time instanceof Calendar calendar
        ? calendar.get(legacy)
        : ((TemporalAccessor) time).get(modern);
  }

  private static int year(Object time) {
    return get(time, Calendar.YEAR, ChronoField.YEAR_OF_ERA);
  }

  private static int month(Object time) {
    return get(time, Calendar.MONTH, ChronoField.MONTH_OF_YEAR)
        - (time instanceof Calendar ? 0 : 1);
  }

  private static int weekday(Object time) {
    int day = get(time, Calendar.DAY_OF_WEEK, ChronoField.DAY_OF_WEEK);
    return time instanceof Calendar ? day : day % 7 + 1;
  }

  private static long sinceEpoch(Object time, boolean millis) {
    if (time instanceof TemporalAccessor modern) {
      long seconds = modern.getLong(ChronoField.INSTANT_SECONDS);
      return millis ? 1000 * seconds + modern.getLong(ChronoField.MILLI_OF_SECOND) : seconds;
    }
    return ((Calendar) time).getTimeInMillis() / (millis ? 1 : 1000);
  }

  private static String offset(Object time) {
    int stated = get(time, Calendar.ZONE_OFFSET, ChronoField.OFFSET_SECONDS);
    int seconds =
        time instanceof Calendar calendar
            ? (stated + calendar.get(Calendar.DST_OFFSET)) / 1000
            : stated;
    int minutes = Math.abs(seconds) / 60;
    return (seconds < 0 ? "-" : "+") + pad(minutes / 60 * 100 + minutes % 60, 4);
  }

  private static String zoneName(Object time) {
    if (time instanceof Calendar calendar) {
      return calendar
          .getTimeZone()
          .getDisplayName(calendar.get(Calendar.DST_OFFSET) != 0, TimeZone.SHORT, Locale.US);
    }
    TemporalAccessor modern = (TemporalAccessor) time;
    ZoneId zone = modern.query(TemporalQueries.zone());
    if (zone == null) {
      throw new DateTimeException("it has no zone");
    } else if (zone instanceof ZoneOffset || !modern.isSupported(ChronoField.INSTANT_SECONDS)) {
      return zone.getId();
    }
    boolean summer = zone.getRules().isDaylightSavings(Instant.from(modern));
    return TimeZone.getTimeZone(zone.getId()).getDisplayName(summer, TimeZone.SHORT, Locale.US);
  }
}
