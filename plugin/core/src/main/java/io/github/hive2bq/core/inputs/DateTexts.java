package io.github.hive2bq.core.inputs;

import java.text.SimpleDateFormat;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text in a date pattern. Joda's and java.time's common letters are those of SimpleDateFormat. */
final class DateTexts {
  private static final Pattern PATTERN =
      Pattern.compile("(?=.*(yy|YY|HH|MM))(?:[yYMdDHhmsSEaZXz\\W_]|'[^']*'){2,60}");

  /** One field of a time in the middle of that month, at or just past its limit. */
  private record Edge(int year, int month, int field, int value) {}

  private static final List<Edge> EDGES =
      Stream.of(
              edges(2021, Calendar.APRIL, Calendar.DAY_OF_MONTH, 0, 1, 30, 31),
              edges(2021, Calendar.AUGUST, Calendar.DAY_OF_MONTH, 31, 32),
              edges(2021, Calendar.FEBRUARY, Calendar.DAY_OF_MONTH, 28, 29),
              edges(2024, Calendar.FEBRUARY, Calendar.DAY_OF_MONTH, 29, 30),
              edges(2000, Calendar.FEBRUARY, Calendar.DAY_OF_MONTH, 29),
              edges(2100, Calendar.FEBRUARY, Calendar.DAY_OF_MONTH, 29),
              // A Calendar counts months from 0.
              edges(2021, Calendar.JUNE, Calendar.MONTH, -1, 0, 11, 12),
              edges(2021, Calendar.JUNE, Calendar.DAY_OF_YEAR, 0, 365, 366),
              edges(2021, Calendar.JUNE, Calendar.HOUR_OF_DAY, 0, 23, 24),
              edges(2021, Calendar.JUNE, Calendar.HOUR, 0, 11, 13),
              edges(2021, Calendar.JUNE, Calendar.MINUTE, 59, 60),
              edges(2021, Calendar.JUNE, Calendar.SECOND, 59, 60))
          .flatMap(List::stream)
          .toList();

  private DateTexts() {}

  static boolean isPattern(String text) {
    return text.length() <= 60 && PATTERN.matcher(text).matches();
  }

  static Optional<String> of(String pattern, LocalDateTime time) {
    return of(pattern, time, new GregorianCalendar(Locale.US));
  }

  /** Each field at its limits and just past them, such as 31 April, where parsers part ways. */
  static List<String> edges(String pattern) {
    return EDGES.stream()
        .flatMap(
            edge ->
                of(
                    pattern,
                    LocalDateTime.of(edge.year, edge.month + 1, 15, 10, 20, 30),
                    new Forced(edge.field, edge.value))
                    .stream())
        .distinct()
        .toList();
  }

  private static List<Edge> edges(int year, int month, int field, int... values) {
    return IntStream.of(values).mapToObj(value -> new Edge(year, month, field, value)).toList();
  }

  private static Optional<String> of(String pattern, LocalDateTime time, Calendar calendar) {
    try {
      SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
      format.setCalendar(calendar);
      format.setTimeZone(TimeZone.getTimeZone("UTC"));
      return Optional.of(format.format(Date.from(time.toInstant(ZoneOffset.UTC))));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      // The pattern is none, or wants the name of a thirteenth month.
      return Optional.empty();
    }
  }

  /** A calendar that has a value of its own for one field, whether there is such a time or not. */
  private static final class Forced extends GregorianCalendar {
    private static final long serialVersionUID = 1L;

    private final int forced;
    private final int value;

    Forced(int forced, int value) {
      super(Locale.US);
      this.forced = forced;
      this.value = value;
    }

    @Override
    public int get(int field) {
      return field == forced ? value : super.get(field);
    }
  }
}
