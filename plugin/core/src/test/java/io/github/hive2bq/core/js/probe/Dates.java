package io.github.hive2bq.core.js.probe;

import java.sql.Timestamp;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import java.util.stream.IntStream;

/** Calendars, date formats, JDBC's dates and {@code java.time}. */
@SuppressWarnings("deprecation")
public final class Dates extends Probe {
  private static final long HOUR = 3_600_000;

  private long moment() {
    return switch (random.nextInt(5)) {
      // Around changes of clocks in New York, a new year, and the Gregorian reform.
      case 0 ->
          pick(1_678_604_400_000L, 1_699_164_000_000L, 1_609_459_200_000L)
              + (random.nextInt(200) - 100) * HOUR / 2;
      case 2 -> -12_219_292_800_000L + (random.nextInt(500) - 350) * 24 * HOUR;
      case 1 -> random.nextLong() % 60_000_000_000_000L;
      default -> random.nextLong() % 4_000_000_000_000L;
    };
  }

  @Override
  protected void run() {
    String id =
        pick(
            "UTC",
            "America/New_York",
            "America/New_York",
            "Europe/London",
            "Asia/Kolkata",
            "Australia/Sydney",
            "GMT+8",
            "PST",
            "America/Sao_Paulo",
            "nowhere");
    TimeZone zone = TimeZone.getTimeZone(id);
    long millis = moment();
    calendar(zone, millis);
    String pattern =
        pick(
            "yyyyMMdd",
            "yyyy-MM-dd",
            "yyyy-MM-dd HH:mm:ss.SSS",
            "dd/MMM/yyyy:HH:mm:ss Z",
            "EEEE, MMMM d, y G h:mm a",
            "YYYY-'W'ww-u",
            "yyyy D k K",
            "yyyy-MM-dd'T'HH:mmXXX",
            "yyyy MM W F E",
            "yyyyMMddHHmmss");
    SimpleDateFormat format = new SimpleDateFormat(pattern);
    format.setTimeZone(zone);
    format.setLenient(random.nextBoolean());
    String text = format.format(new Date(millis));
    int at = random.nextInt(text.length());
    String damaged =
        text.substring(0, at) + pick("", "9", " ", "-", "x", "00") + text.substring(at + 1);
    on(id, millis, pattern, format.isLenient(), text, damaged);
    see("parse", () -> format.parse(text).getTime());
    see("damaged", () -> format.parse(damaged).getTime());
    see("blank", () -> format.parse(text.substring(0, at) + " " + text.substring(at)).getTime());
    see("blank before a name", () -> new SimpleDateFormat("d/MMM").parse("6/ Jun").getTime());
    on(id, millis);
    see("short", () -> new SimpleDateFormat("yyyy-MM-dd").parse("2023-2-5"));
    see(
        "zone",
        () ->
            new Object[] {
              zone.getID(),
              zone.getOffset(millis),
              zone.inDaylightTime(new Date(millis)),
              zone.getDisplayName(true, TimeZone.SHORT)
            });
    see(
        "date",
        () ->
            new Object[] {
              new Date(millis),
              new Date(millis).getDay(),
              new java.sql.Date(millis),
              new Timestamp(millis),
              new Timestamp(millis).toLocalDateTime()
            });
    see("time format", () -> String.format("%tF %<tT %<tb %<tj %<tz %<Tp", new Date(millis)));
    ZonedDateTime zoned =
        Instant.ofEpochMilli(millis).atZone(ZoneId.of(pick("Europe/Paris", "-03:30", "UTC")));
    Object time = pick(zoned, zoned.toLocalDate(), zoned.toInstant(), zoned.toLocalTime(), millis);
    String conversion = "%t" + "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".charAt(random.nextInt(31));
    on(conversion, time);
    see("time conversion", () -> String.format(conversion, time));
    String named =
        pick("1890", "1975", "2021")
            + pick("-01-15 ", "-07-15 ")
            + pick(
                "EST",
                "PDT",
                "cet",
                "CEST",
                "IST",
                "BST",
                "JST",
                "AEDT",
                "UTC",
                "MSK",
                "WET",
                "Japan Standard Time",
                "Central European Summer Time",
                "Eastern Time",
                "ET",
                "XYZ");
    on(id, named);
    SimpleDateFormat withZone = new SimpleDateFormat("yyyy-MM-dd z");
    withZone.setTimeZone(zone);
    see(
        "zone name",
        () -> new Object[] {withZone.parse(named).getTime(), withZone.getTimeZone().getID()});
    see(
        "modern zone name",
        () ->
            DateTimeFormatter.ofPattern(pick("yyyy-MM-dd z", "yyyy-MM-dd zzzz"))
                .parse(named, ZoneId::from));
    String stamp =
        pick("2020-02-30", "2021-3-4", "21-03-04", "2023-03-12")
            + pick("", " 02:30:00", " 1:2:3.45", " 25:00:00.", " 10:00");
    on(stamp);
    see(
        "valueOf",
        () -> stamp.length() > 10 ? Timestamp.valueOf(stamp) : java.sql.Date.valueOf(stamp));
    modern(id, millis);
  }

  private void calendar(TimeZone zone, long millis) {
    Calendar calendar = Calendar.getInstance(zone);
    calendar.setTimeInMillis(millis);
    if (random.nextInt(3) == 0) {
      calendar.setFirstDayOfWeek(Calendar.MONDAY);
      calendar.setMinimalDaysInFirstWeek(4);
    }
    on(zone.getID(), millis, calendar.getFirstDayOfWeek());
    see("fields", () -> fields(calendar));
    int limited = random.nextInt(Calendar.FIELD_COUNT);
    see(
        "limits " + limited,
        () ->
            new Object[] {
              calendar.getMinimum(limited),
              calendar.getLeastMaximum(limited),
              calendar.getMaximum(limited)
            });
    String span =
        pick("P", "p", "-P", "+P", "")
            + join(1, "2D", "-3d", "9999999999999999D", "1W")
            + join(1, "T", "t")
            + join(3, "1H", "-5M", "3S", "-0.5s", "7.S", "1,25S", "4000000000S", ".");
    see("duration " + span, () -> Duration.parse(span));
    see(
        "most",
        () ->
            new Object[] {
              Arrays.toString(
                  IntStream.range(0, Calendar.FIELD_COUNT)
                      .map(calendar::getActualMaximum)
                      .toArray()),
              Arrays.toString(
                  IntStream.range(0, Calendar.FIELD_COUNT)
                      .map(calendar::getActualMinimum)
                      .toArray())
            });
    StringBuilder steps = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      int field = pick(0, 1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 14);
      int amount = random.nextInt(40) - 8;
      if (random.nextBoolean() || field <= Calendar.YEAR) {
        calendar.add(field, amount);
        steps.append(" add ");
      } else {
        calendar.set(field, field == Calendar.DAY_OF_WEEK ? 1 + Math.abs(amount) % 7 : amount);
        steps.append(" set ");
      }
      steps.append(field).append(' ').append(amount);
    }
    see("after" + steps, () -> fields(calendar));
  }

  private static Object fields(Calendar calendar) {
    return calendar.getTimeInMillis()
        + Arrays.toString(IntStream.range(0, Calendar.FIELD_COUNT).map(calendar::get).toArray());
  }

  private void modern(String id, long millis) {
    String pattern =
        pick(
            "yyyy-MM-dd HH:mm:ss.SSS",
            "yyyyMMdd",
            "EEE, d MMMM uuuu h:mm a",
            "YYYY-ww-e",
            "yy/D Q XXX",
            "yyyyMMddHHmmssSSS",
            "dd MMM yyyy z",
            "LLLL EEEE G VV");
    int n = random.nextInt(400) - 200;
    on(id, millis, pattern, n);
    Instant instant = Instant.ofEpochMilli(millis);
    see("zoned", () -> instant.atZone(ZoneId.of(id)).plusDays(n).withHour(2));
    ZonedDateTime time = instant.atZone(ZoneId.systemDefault());
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern);
    see("pattern", () -> format.format(time));
    String zone =
        pick(
            "Z",
            "-05:59",
            "+1",
            "UTC",
            "GMT+02:00",
            "Asia/Tokyo",
            "EST",
            "PDT",
            "CST",
            "MDT",
            "x",
            "Nowhere");
    see(
        "zone " + zone,
        () ->
            ZonedDateTime.parse(
                "2009-07-30 12:58 " + zone, DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm z")));
    see("local date", () -> LocalDate.parse(format.format(time), format));
    see(
        "iso",
        () ->
            new Object[] {
              instant,
              Instant.parse(instant.toString()),
              LocalDateTime.parse(time.toLocalDateTime().toString()),
              time.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME),
              Duration.ofMillis(millis)
            });
    see(
        "arithmetic",
        () ->
            new Object[] {
              time.plusMonths(n),
              time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
              ChronoUnit.MONTHS.between(time, time.plusDays(n)),
              time.toLocalDate().until(LocalDate.of(2000, 2, 29)),
              time.toLocalDate().hashCode()
            });
    see(
        "day",
        () ->
            LocalDate.parse(
                "2023-02-" + (27 + Math.abs(n) % 6), DateTimeFormatter.ofPattern("yyyy-MM-dd")));
  }
}
