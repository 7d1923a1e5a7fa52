package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Floors;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code DateTimeFormatter.parse}, as a helper routine for each formatter. */
final class JdkParser {
  private static final DateTimeFormatter INSTANT =
      new java.time.format.DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendPattern("'T'HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendOffsetId()
          .toFormatter(Locale.ROOT);

  private static final String FIXED_ZONE =
      "^(?:Z|UTC?|GMT0?|(?:UTC?|GMT)?[+-](?:(?:0\\d|1[0-7])(?::[0-5]\\d){1,2}|18:00(?::00)?))$";

  /** What may follow the date and time. */
  enum Tail {
    NONE,
    /** Any text; the result tells how much there was. */
    ANY,
    /** The zone with which the formatter ends. */
    ZONE
  }

  /** A field's value, where it was in the text. */
  private record Found(Expr present, Expr value) {}

  private final ResolverStyle style;
  private final Tail tail;

  /** Whether it also takes 24:00, a leap second and any offset, as for an instant. */
  private final boolean instant;

  private final Map<TemporalField, Found> fields = new LinkedHashMap<>();
  private final List<Expr> demands = new ArrayList<>();

  /** The fields of {@link Parsed} that the text may give, each NULL where it does not. */
  private final Map<String, Expr> results = new LinkedHashMap<>();

  private BiPredicate<Character, Character> same = Character::equals;
  private boolean strict = true;

  private JdkParser(DateTimeFormatter formatter, Tail tail) {
    this.tail = tail;
    this.style = formatter.getResolverStyle();
    this.instant = formatter == DateTimeFormatter.ISO_INSTANT;
  }

  /** A {@link Parsed} for the text, or an exception. */
  static Val parse(Machine machine, DateTimeFormatter formatter, Expr encoded, Tail tail) {
    boolean whole = tail != Tail.ANY;
    Expr text = Expr.parameter("text", Expr.STRING, Range.LONG);
    Reading in = new Reading(text);
    JdkParser parser = new JdkParser(formatter, tail);
    parser.read(JdkLayout.of(parser.instant ? INSTANT : formatter), in);
    if (whole) {
      in.demand(Comparisons.eq(in.rest(), Expr.of("")));
    } else {
      parser.results.put("unread", Texts.length(in.rest()));
    }
    parser.resolve();
    Map<String, Expr> results = parser.results;
    boolean bare =
        results.size() == 1 && Logic.isNull(results.values().iterator().next()) == Expr.FALSE;
    Expr value =
        bare
            ? results.values().iterator().next()
            : Structs.of(List.copyOf(results.keySet()), List.copyOf(results.values()));
    Expr valid = Logic.and(in.succeeded(), Logic.and(parser.demands));
    Expr body = Logic.choose(valid, value, Expr.nullOf(value.type()));
    String name = "parse_" + (results.containsKey("second") ? "time" : "date");
    // Characters from U+D800 up match nothing, so only their number could tell the two apart.
    Expr argument = whole ? Objects.requireNonNullElse(Texts.text(encoded), encoded) : encoded;
    Expr read =
        new Helper(name, Traits.STRICT.orNull(), body, List.of(text))
            .call(value.type(), argument)
            .named("parsed");
    machine.raiseIf(Logic.isNull(read), DateTimeParseException.class);
    Val.Obj parsed = machine.state().allocate(Parsed.class);
    int index = 0;
    for (Map.Entry<String, Expr> result : results.entrySet()) {
      Expr part = bare ? read : Structs.field(read, index++);
      part = Logic.isNull(result.getValue()) == Expr.FALSE ? Logic.present(part) : part;
      machine.write(
          parsed,
          Slot.of(Parsed.class, result.getKey()),
          part.type() == Expr.STRING
              ? Val.ofString(part)
              : new Val.Boxed(Long.class, Ints.within(part, Ranges.of(result.getValue()))));
    }
    machine.write(
        parsed, Slot.of(Parsed.class, "zone"), machine.state().world().of(formatter.getZone()));
    return parsed;
  }

  private void read(JdkLayout piece, Reading in) {
    if (piece instanceof JdkLayout.Section section && section.optional()) {
      Set<TemporalField> before = Set.copyOf(fields.keySet());
      Expr there = in.optional(inner -> section.pieces().forEach(each -> read(each, inner)));
      fields.replaceAll(
          (field, found) ->
              before.contains(field)
                  ? found
                  : new Found(Logic.and(there, found.present()), found.value()));
    } else if (piece instanceof JdkLayout.Section section) {
      section.pieces().forEach(each -> read(each, in));
    } else if (piece instanceof JdkLayout.Setting setting) {
      switch (setting.name()) {
        case "SENSITIVE" -> same = Character::equals;
        case "INSENSITIVE" -> same = JdkParser::sameLetter;
        default -> strict = setting.name().equals("STRICT");
      }
    } else if (piece instanceof JdkLayout.Literal literal) {
      in.literal(literal.text(), same);
    } else if (piece instanceof JdkLayout.Offset offset) {
      put(ChronoField.OFFSET_SECONDS, offset(offset, in));
    } else if (piece instanceof JdkLayout.Zone && tail == Tail.ZONE) {
      zone(in);
    } else if (!strict) {
      throw GiveUp.noModel("a date format with parseLenient()");
    } else if (piece instanceof JdkLayout.Digits digits) {
      put(digits.field(), digits(digits, in));
    } else if (piece instanceof JdkLayout.TwoDigits digits) {
      Expr last = in.number(in.take("\\d\\d"), 2, false);
      put(digits.field(), Ints.add(Floors.mod(Ints.add(last, -digits.base()), 100), digits.base()));
    } else if (piece instanceof JdkLayout.Fraction fraction) {
      fraction(fraction, in);
    } else if (piece instanceof JdkLayout.Names names
        && Set.copyOf(names.names()).size() == names.names().size()) {
      int first = (int) names.field().range().getMinimum();
      List<String> longestFirst =
          names.names().stream().sorted(Comparator.comparing(name -> -name.length())).toList();
      put(names.field(), in.name(longestFirst, name -> names.names().indexOf(name) + first, same));
    } else {
      throw GiveUp.noModel("parsing " + piece + " of a date format");
    }
  }

  private void zone(Reading in) {
    Expr name = in.take("(?s:.*)");
    Expr regions =
        Lists.of(
            Expr.STRING, ZoneId.getAvailableZoneIds().stream().sorted().map(Expr::of).toList());
    Expr fixed = Reading.matches(name, FIXED_ZONE);
    in.demand(Logic.or(fixed, Lists.contains(regions, Logic.present(name))));
    Expr region = Logic.choose(fixed, Expr.of(""), name);
    results.put(
        "region",
        Logic.choose(Comparisons.eq(name, Expr.of("")), Expr.nullOf(Expr.STRING), region));
  }

  private static boolean sameLetter(char a, char b) {
    return Character.toUpperCase(a) == Character.toUpperCase(b)
        || Character.toLowerCase(a) == Character.toLowerCase(b);
  }

  private void put(TemporalField field, Expr value) {
    String name = field.toString().replaceAll("Of.*|\\W.*", "").toLowerCase(Locale.ROOT);
    if (fields.put(field, new Found(Expr.TRUE, value.named(name))) != null) {
      throw GiveUp.noModel("a date format that reads " + field + " twice");
    }
  }

  private Expr digits(JdkLayout.Digits digits, Reading in) {
    SignStyle sign = digits.sign();
    boolean signed = sign != SignStyle.NEVER && sign != SignStyle.NOT_NEGATIVE;
    String signs =
        !signed
            ? ""
            : sign == SignStyle.NORMAL ? "-?" : sign == SignStyle.ALWAYS ? "[+-]" : "[+-]?";
    int reserved = digits.reserved();
    int most = digits.most() + reserved;
    String regex =
        signs + "\\d{" + digits.least() + (most == digits.least() ? "" : "," + most) + "}";
    // If that leaves too few digits, the fields that follow would fail as well.
    Expr token =
        reserved == 0
            ? in.take(regex)
            : in.take(
                signs + "\\d{" + (digits.least() + reserved) + "," + most + "}",
                all ->
                    Builtin.of(
                            "SAFE.LEFT($0, LENGTH($0) - " + reserved + ")", Traits.STRICT.orNull())
                        .call(Expr.STRING, all));
    if (signed) {
      String padded = "|^\\d{" + (digits.least() + 1) + "}|^\\+\\d{" + digits.least() + "}$";
      in.demand(
          Logic.not(
              Reading.matches(token, "^-0+$" + (sign == SignStyle.EXCEEDS_PAD ? padded : ""))));
    }
    if (style == ResolverStyle.LENIENT && digits.most() > 9 && !isYear(digits.field())) {
      throw GiveUp.noModel("a lenient date format that reads any number as " + digits.field());
    }
    return in.number(token, digits.most(), signed);
  }

  private static boolean isYear(TemporalField field) {
    return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA;
  }

  private void fraction(JdkLayout.Fraction fraction, Reading in) {
    String digits = "\\d{" + fraction.least() + "," + fraction.most() + "}";
    Expr token =
        in.take(
            !fraction.point()
                ? digits
                : fraction.least() > 0 ? "\\." + digits : "(?:\\." + digits + ")?");
    Expr bare = Builtin.of("LTRIM($0, '.')").call(Expr.STRING, token);
    put(ChronoField.NANO_OF_SECOND, Reading.nanos(fraction.point() ? bare : token));
  }

  private Expr offset(JdkLayout.Offset offset, Reading in) {
    String pattern = offset.pattern();
    String sixty = (pattern.contains(":") ? ":" : "") + "[0-5]\\d";
    String tail = pattern.endsWith("ss") ? "(?:" + sixty + ")?" : "";
    if (!offset.zero().matches("Z|\\+00(:?00)?") || (!strict && !pattern.equals("+HH:MM:ss"))) {
      throw GiveUp.noModel("parsing an offset as " + pattern);
    }
    String minutes =
        pattern.equals("+HH")
            ? ""
            : pattern.endsWith("mm") || !strict ? "(?:" + sixty + tail + ")?" : sixty + tail;
    String zero =
        offset.zero().equals("Z") ? same.test('Z', 'z') ? "[Zz]" : "Z" : "\\" + offset.zero();
    return Reading.offset(in.take(zero + "|[+-]\\d\\d" + minutes));
  }

  private @Nullable Found take(TemporalField field) {
    return fields.remove(field);
  }

  /** Demands a condition of a field where that was in the text. */
  private void demand(Found found, Expr condition) {
    demands.add(Logic.or(Logic.not(found.present()), condition));
  }

  private Expr valid(Found found, long low, long high) {
    demand(found, Comparisons.between(found.value(), low, high));
    return Ints.within(found.value(), Range.of(low, high));
  }

  private void result(String name, Expr present, Expr value) {
    results.put(name, Logic.choose(present, value, Expr.nullOf(Expr.INT64)));
  }

  /** What {@code IsoChronology} and {@code java.time.format.Parsed} make of the fields. */
  private void resolve() {
    Expr day = date();
    Found weekday = take(ChronoField.DAY_OF_WEEK);
    if (day != null && weekday != null) {
      demand(
          weekday, Comparisons.eq(Ints.add(Floors.mod(Ints.add(day, 3), 7), 1), weekday.value()));
    }
    if (instant) {
      dropLeapSecond();
    }
    Found second = time();
    if (instant && second != null) {
      Expr offset =
          valid(
              Objects.requireNonNull(take(ChronoField.OFFSET_SECONDS)),
              -Dates.DAY + 1,
              Dates.DAY - 1);
      second = new Found(Expr.TRUE, Ints.sub(second.value(), offset));
      put(ChronoField.OFFSET_SECONDS, Expr.of(0));
    }
    if (day != null) {
      Expr more = second == null ? Expr.of(0) : Floors.div(orZero(second), Dates.DAY);
      // All days that SQL cannot hold fail alike.
      Expr early = Ints.least(Ints.add(day, more), Expr.of(Dates.LAST_DAY + 1));
      results.put("day", Ints.greatest(early, Expr.of(Dates.FIRST_DAY - 1)));
    }
    if (second != null) {
      result("second", second.present(), Floors.mod(second.value(), Dates.DAY));
    }
    Found offset = take(ChronoField.OFFSET_SECONDS);
    if (offset != null && day != null && second != null && second.present() == Expr.TRUE) {
      result("offset", offset.present(), valid(offset, -18 * 3600, 18 * 3600));
    } else if (offset != null
        || (weekday != null && day == null)
        || !fields.isEmpty()
        || results.isEmpty()) {
      throw GiveUp.noModel("a date format whose fields make no whole date or time");
    }
  }

  private void dropLeapSecond() {
    BiFunction<ChronoField, Integer, Expr> is =
        (field, value) -> Comparisons.eq(orZero(fields.get(field)), Expr.of(value));
    Expr leap =
        Logic.and(
            is.apply(ChronoField.HOUR_OF_DAY, 23),
            is.apply(ChronoField.MINUTE_OF_HOUR, 59),
            is.apply(ChronoField.SECOND_OF_MINUTE, 60));
    put(
        ChronoField.SECOND_OF_MINUTE,
        Logic.choose(leap, Expr.of(59), orZero(take(ChronoField.SECOND_OF_MINUTE))));
  }

  private static Expr orZero(@Nullable Found found) {
    return found == null ? Expr.of(0) : Logic.choose(found.present(), found.value(), Expr.of(0));
  }

  private @Nullable Expr date() {
    Found ofEra = style == ResolverStyle.STRICT ? null : take(ChronoField.YEAR_OF_ERA);
    Found year = ofEra != null ? ofEra : take(ChronoField.YEAR);
    Found month = year == null ? null : take(ChronoField.MONTH_OF_YEAR);
    Found day =
        year == null
            ? null
            : take(month == null ? ChronoField.DAY_OF_YEAR : ChronoField.DAY_OF_MONTH);
    if (year == null) {
      return null;
    }
    if (Stream.of(year, month, day).anyMatch(each -> each != null && each.present() != Expr.TRUE)) {
      throw GiveUp.noModel("a date format with an optional year, month or day");
    }
    boolean lenient = style == ResolverStyle.LENIENT;
    if (day == null) {
      // These are checked when they are asked for.
      results.put("year", ofEra != null && !lenient ? valid(year, 1, Dates.BILLION) : year.value());
      if (month != null) {
        results.put("month", month.value());
      }
      return null;
    }
    Expr y = valid(year, ofEra != null && !lenient ? 1 : 1 - Dates.BILLION, Dates.BILLION - 1);
    if (lenient) {
      return Dates.lenientDay(y, month == null ? Expr.of(1) : month.value(), day.value());
    }
    Expr m = month == null ? Expr.of(1) : valid(month, 1, 12);
    Expr counted = Dates.lenientDay(y, m, valid(day, 1, month == null ? 366 : 31));
    Expr last = Dates.lenientDay(y, month == null ? Expr.of(13) : Ints.add(m, 1), Expr.of(0));
    if (style == ResolverStyle.SMART && month != null) {
      return Ints.least(counted, last);
    }
    demands.add(Comparisons.le(counted, last));
    return counted;
  }

  /** The seconds from the start of the day, which may run into another. */
  private @Nullable Found time() {
    boolean lenient = style == ResolverStyle.LENIENT;
    Found hour = take(ChronoField.HOUR_OF_DAY);
    if (hour == null && !lenient && fields.containsKey(ChronoField.CLOCK_HOUR_OF_AMPM)) {
      Found clock = Objects.requireNonNull(take(ChronoField.CLOCK_HOUR_OF_AMPM));
      Found half = take(ChronoField.AMPM_OF_DAY);
      if (half == null || half.present() != clock.present()) {
        throw GiveUp.noModel("a date format with the hours 1 to 12, and no AM or PM");
      }
      Expr ofHalf = Floors.mod(valid(clock, style == ResolverStyle.STRICT ? 1 : 0, 12), 12);
      hour = new Found(clock.present(), Ints.add(Ints.mul(half.value(), Expr.of(12)), ofHalf));
    }
    if (hour == null) {
      return null;
    }
    Expr total = hour.value();
    Found larger = hour;
    Expr fraction = Expr.of(0);
    for (ChronoField field :
        List.of(
            ChronoField.MINUTE_OF_HOUR, ChronoField.SECOND_OF_MINUTE, ChronoField.NANO_OF_SECOND)) {
      Found found = take(field);
      if (found != null && Logic.and(found.present(), Logic.not(larger.present())) != Expr.FALSE) {
        throw GiveUp.noModel("a date format that leaves out a part of the time");
      }
      Expr value =
          found == null
              ? Expr.of(0)
              : lenient && field != ChronoField.NANO_OF_SECOND
                  ? found.value()
                  : valid(found, 0, field.range().getMaximum());
      Expr there = found == null ? Expr.FALSE : found.present();
      value = there == hour.present() ? value : Logic.choose(there, value, Expr.of(0));
      if (field != ChronoField.NANO_OF_SECOND) {
        total = Ints.add(Ints.mul(total, Expr.of(60)), value);
      } else if (found != null) {
        fraction = value;
        results.put("nano", Logic.choose(hour.present(), value, Expr.of(0)));
      }
      larger = new Found(there, value);
    }
    if (!lenient) {
      // A smart parser takes 24:00 for the start of the next day.
      boolean smart = style == ResolverStyle.SMART || instant;
      Expr endOfDay =
          Logic.and(
              Expr.of(smart),
              Comparisons.eq(total, Expr.of(Dates.DAY)),
              Comparisons.eq(fraction, Expr.of(0)));
      valid(hour, 0, 24);
      demand(hour, Logic.or(Comparisons.lt(total, Expr.of(Dates.DAY)), endOfDay));
      total = Ints.within(total, Range.of(0, Dates.DAY - (smart ? 0 : 1)));
    }
    return new Found(hour.present(), total);
  }
}
