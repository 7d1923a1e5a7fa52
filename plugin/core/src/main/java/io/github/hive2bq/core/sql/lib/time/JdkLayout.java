package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import java.time.LocalDate;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DecimalStyle;
import java.time.format.SignStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A piece of a {@code DateTimeFormatter}, which has no public way to tell its pieces. */
sealed interface JdkLayout {
  record Section(List<JdkLayout> pieces, boolean optional) implements JdkLayout {}

  record Literal(String text) implements JdkLayout {}

  /**
   * A field in digits.
   *
   * @param reserved how many digits it leaves for the fields of a fixed width that follow
   */
  record Digits(TemporalField field, int least, int most, SignStyle sign, int reserved)
      implements JdkLayout {}

  /** The last two digits of a year from {@code base} on. */
  record TwoDigits(TemporalField field, int base) implements JdkLayout {}

  record Fraction(int least, int most, boolean point) implements JdkLayout {}

  /** A field by name; the first is that of its least value. */
  record Names(ChronoField field, List<String> names) implements JdkLayout {}

  /** The pattern is one of {@code appendOffset}, such as {@code +HH:MM}. */
  record Offset(String pattern, String zero) implements JdkLayout {}

  /** An offset, or the name of a region. */
  record Zone() implements JdkLayout {}

  /** A switch of the parser: SENSITIVE, INSENSITIVE, STRICT or LENIENT. */
  record Setting(String name) implements JdkLayout {}

  /** A piece that has no model. */
  record Other(String name) implements JdkLayout {}

  static Section of(DateTimeFormatter formatter) {
    if (!formatter.getDecimalStyle().equals(DecimalStyle.STANDARD)
        || formatter.getResolverFields() != null
        || (formatter.getChronology() != null
            && formatter.getChronology() != IsoChronology.INSTANCE)) {
      throw GiveUp.noModel("a date format with other digits, fields or another calendar");
    }
    return (Section) piece(RealFields.get(formatter, "printerParser"), formatter.getLocale());
  }

  private static JdkLayout piece(Object real, Locale locale) {
    ToIntFunction<String> number = name -> (Integer) RealFields.get(real, name);
    Supplier<TemporalField> field = () -> (TemporalField) RealFields.get(real, "field");
    Other other = new Other(real.toString());
    return switch (real.getClass().getSimpleName().replace("PrinterParser", "")) {
      case "Composite" ->
          new Section(
              Stream.of((Object[]) RealFields.get(real, "printerParsers"))
                  .map(each -> piece(each, locale))
                  .toList(),
              (Boolean) RealFields.get(real, "optional"));
      case "CharLiteral", "StringLiteral" ->
          new Literal(RealFields.get(real, "literal").toString());
      case "Number" ->
          new Digits(
              field.get(),
              number.applyAsInt("minWidth"),
              number.applyAsInt("maxWidth"),
              (SignStyle) RealFields.get(real, "signStyle"),
              Math.max(0, number.applyAsInt("subsequentWidth")));
      case "Reduced" -> {
        int base =
            RealFields.orNull(real, "baseDate") instanceof LocalDate date
                ? date.get(field.get())
                : number.applyAsInt("baseValue");
        yield number.applyAsInt("minWidth") == 2 && number.applyAsInt("maxWidth") == 2 && base > 0
            ? new TwoDigits(field.get(), base)
            : other;
      }
      case "Fraction", "Nanos" ->
          field.get() == ChronoField.NANO_OF_SECOND
              ? new Fraction(
                  number.applyAsInt("minWidth"),
                  number.applyAsInt("maxWidth"),
                  (Boolean) RealFields.get(real, "decimalPoint"))
              : other;
      case "Text" -> names(real, field.get(), locale);
      case "WeekBasedField" ->
          week((Character) RealFields.get(real, "chr"), number.applyAsInt("count"), locale);
      case "OffsetId" -> {
        String[] words = real.toString().split("\\(|,'|'\\)", -1);
        yield words.length == 4 && words[1].matches("\\+HH(:?MM(:?ss)?|mm)?")
            ? new Offset(words[1], words[2])
            : other;
      }
      case "ZoneId" -> new Zone();
      case "ZoneText" -> RealFields.get(real, "textStyle") == TextStyle.NARROW ? new Zone() : other;
      case "SettingsParser" -> new Setting(((Enum<?>) real).name());
      default -> other;
    };
  }

  private static JdkLayout names(Object real, TemporalField field, Locale locale) {
    // A provider of a subclass holds names that the user gave.
    if (RealFields.get(real, "provider").getClass().getSuperclass() != Object.class
        || !(field instanceof ChronoField named)
        || !named.name().matches("MONTH_OF_YEAR|DAY_OF_WEEK|AMPM_OF_DAY")) {
      return new Other(real.toString());
    }
    DateTimeFormatter alone =
        new DateTimeFormatterBuilder()
            .appendText(named, (TextStyle) RealFields.get(real, "textStyle"))
            .toFormatter(locale);
    return new Names(
        named,
        LongStream.rangeClosed(named.range().getMinimum(), named.range().getMaximum())
            .mapToObj(value -> alone.format(LocalDate.EPOCH.atStartOfDay().with(named, value)))
            .toList());
  }

  private static JdkLayout week(char letter, int count, Locale locale) {
    WeekFields weeks = WeekFields.of(locale);
    if (letter == 'Y' && count == 2) {
      return new TwoDigits(weeks.weekBasedYear(), 2000);
    }
    TemporalField field =
        switch (letter) {
          case 'Y' -> weeks.weekBasedYear();
          case 'w' -> weeks.weekOfWeekBasedYear();
          case 'W' -> weeks.weekOfMonth();
          default -> weeks.dayOfWeek();
        };
    return new Digits(field, count, 19, SignStyle.NORMAL, 0);
  }
}
