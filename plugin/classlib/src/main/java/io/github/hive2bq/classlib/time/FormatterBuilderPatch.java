package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Js;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;

/** What Java 9 changed in formats. */
@Patches("java.time.format.DateTimeFormatterBuilder")
final class FormatterBuilderPatch {
  /** ISO_OFFSET_DATE_TIME, which is built next after ISO_LOCAL_DATE_TIME, has a lenient offset. */
  public DateTimeFormatterBuilder appendOffsetId() {
    if (DateTimeFormatter.ISO_LOCAL_DATE_TIME == null
        || DateTimeFormatter.ISO_OFFSET_DATE_TIME != null) {
      return appendAnyOffsetId();
    }
    Js.<DateTimeFormatterBuilder>cast(this).parseLenient();
    return appendAnyOffsetId().parseStrict();
  }

  @Original("appendOffsetId")
  private native DateTimeFormatterBuilder appendAnyOffsetId();

  /** A fraction of fixed width may follow other numbers with nothing between. */
  public DateTimeFormatterBuilder appendFraction(
      TemporalField field, int least, int most, boolean point) {
    if (field != ChronoField.NANO_OF_SECOND
        || point
        || least != most
        || most % 3 != 0
        || most < 3
        || most > 9) {
      return appendAnyFraction(field, least, most, point);
    }
    TemporalField unit =
        most == 3 ? ChronoField.MILLI_OF_SECOND : most == 6 ? ChronoField.MICRO_OF_SECOND : field;
    return Js.<DateTimeFormatterBuilder>cast(this).appendValue(unit, most);
  }

  @Original("appendFraction")
  private native DateTimeFormatterBuilder appendAnyFraction(
      TemporalField field, int least, int most, boolean point);
}
