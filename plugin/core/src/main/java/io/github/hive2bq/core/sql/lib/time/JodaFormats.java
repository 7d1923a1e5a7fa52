package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Floors;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import java.lang.reflect.InvocationTargetException;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joda's {@code DateTimeFormatter}, whose pieces are read from its private fields. */
final class JodaFormats {
  private static final String CHRONOLOGY = "Lorg/joda/time/Chronology;";
  private static final Map<String, TemporalField> FIELDS =
      Map.ofEntries(
          Map.entry("year", ChronoField.YEAR),
          Map.entry("yearOfEra", ChronoField.YEAR),
          Map.entry("weekyear", IsoFields.WEEK_BASED_YEAR),
          Map.entry("weekOfWeekyear", IsoFields.WEEK_OF_WEEK_BASED_YEAR),
          Map.entry("monthOfYear", ChronoField.MONTH_OF_YEAR),
          Map.entry("dayOfYear", ChronoField.DAY_OF_YEAR),
          Map.entry("dayOfMonth", ChronoField.DAY_OF_MONTH),
          Map.entry("dayOfWeek", ChronoField.DAY_OF_WEEK),
          Map.entry("halfdayOfDay", ChronoField.AMPM_OF_DAY),
          Map.entry("hourOfDay", ChronoField.HOUR_OF_DAY),
          Map.entry("clockhourOfDay", ChronoField.CLOCK_HOUR_OF_DAY),
          Map.entry("hourOfHalfday", ChronoField.HOUR_OF_AMPM),
          Map.entry("clockhourOfHalfday", ChronoField.CLOCK_HOUR_OF_AMPM),
          Map.entry("minuteOfHour", ChronoField.MINUTE_OF_HOUR),
          Map.entry("secondOfMinute", ChronoField.SECOND_OF_MINUTE),
          Map.entry("millisOfSecond", ChronoField.MILLI_OF_SECOND));

  /** One of the real printers or parsers that a formatter is made of. */
  private record Piece(Object real) {
    String kind() {
      return real.getClass().getSimpleName();
    }

    Object get(String field) {
      return RealFields.get(real, field);
    }

    int number(String field) {
      return (Integer) get(field);
    }

    Object type() {
      return get(kind().equals("TwoDigitYear") ? "iType" : "iFieldType");
    }

    TemporalField field() {
      TemporalField field = FIELDS.get(type().toString());
      if (field == null) {
        throw GiveUp.noModel("the field " + type() + " of a date format");
      }
      return field;
    }
  }

  private final Machine machine;
  private final Object formatter;
  private final Locale locale;

  private JodaFormats(Call call) {
    machine = call.machine();
    formatter = call.constant(0);
    locale =
        RealFields.orNull(formatter, "iLocale") instanceof Locale own
            ? own
            : machine.cluster().locale();
  }

  private static Stream<Piece> pieces(Object real, String list) {
    return real.getClass().getSimpleName().equals("Composite")
        ? Stream.of((Object[]) RealFields.get(real, list)).flatMap(each -> pieces(each, list))
        : Stream.of(new Piece(real));
  }

  private List<Piece> pieces(String field) {
    Object root = RealFields.orNull(formatter, field);
    if (root == null) {
      machine.raise(UnsupportedOperationException.class);
    }
    return pieces(Objects.requireNonNull(root), field + "s").toList();
  }

  private Val real(@Nullable Object real) {
    return machine.state().world().of(real);
  }

  /** The chronology that the formatter uses in the place of one that may be null. */
  private Val select(Val given) {
    Val chronology =
        machine.call(
            "selectChronology", "(" + CHRONOLOGY + ")" + CHRONOLOGY, real(formatter), given);
    if (!Machine.typeOf(chronology).getSimpleName().equals("ISOChronology")) {
      throw GiveUp.noModel("a date format of another calendar");
    }
    return chronology;
  }

  /** The names of a field's values, in order. */
  private List<String> names(Piece piece, boolean brief) {
    Val field =
        machine.call(
            "getField",
            "(" + CHRONOLOGY + ")Lorg/joda/time/DateTimeField;",
            real(piece.type()),
            select(Val.NULL));
    return LongStream.rangeClosed(
            piece.field().range().getMinimum(), piece.field().range().getMaximum())
        .mapToObj(
            value ->
                machine.call(
                    brief ? "getAsShortText" : "getAsText",
                    "(ILjava/util/Locale;)Ljava/lang/String;",
                    field,
                    Val.ofInt((int) value),
                    real(locale)))
        .map(name -> Objects.requireNonNull(Texts.asJava(Val.expr(name))))
        .toList();
  }

  static Expr print(Call call) {
    JodaFormats format = new JodaFormats(call);
    Machine machine = call.machine();
    if (call.arg(1) instanceof Val.Num number) {
      return format.printInstant(Hybrid.checked(machine, number.expr()), Val.NULL);
    }
    boolean partial = call.signature().contains("Partial");
    return Val.expr(
        machine.split(
            call.arg(1),
            value ->
                Val.ofString(partial ? format.printPartial(value) : format.printInstant(value))));
  }

  private Expr printInstant(Val instant) {
    return instant == Val.NULL
        ? printInstant(Dates.now(), instant)
        : printInstant(
            Hybrid.checked(machine, Val.expr(machine.call("getMillis", "()J", instant))),
            JodaModels.chronology(machine, instant));
  }

  private Expr printInstant(Expr millis, Val chronology) {
    Object zone = JodaModels.zone(machine, select(chronology));
    Expr offset = JodaModels.offset(machine, zone, millis, Zones.Clock.UTC);
    return print(local(Ints.add(millis, offset)), Floors.div(offset, 1000));
  }

  private Expr printPartial(Val partial) {
    machine.raiseIf(Val.isNull(partial), IllegalArgumentException.class);
    String type = Machine.typeOf(partial).getName();
    if (!type.matches("org.joda.time.LocalDate(Time)?")
        || !Machine.typeOf(JodaModels.chronology(machine, partial))
            .getSimpleName()
            .equals("ISOChronology")) {
      throw GiveUp.noModel("formatting this " + type);
    }
    if (type.endsWith("Date")
        && pieces("iPrinter").stream()
            .anyMatch(
                piece ->
                    piece.kind().matches(".*Number|TextField|Fraction")
                        && piece.field().isTimeBased())) {
      throw GiveUp.noModel("formatting the time of a date");
    }
    return print(local(Val.expr(machine.call("getLocalMillis", "()J", partial))), null);
  }

  private Val local(Expr millis) {
    return JavaTimeModels.dateTime(
        machine, Floors.div(millis, 1000), Ints.mul(Floors.mod(millis, 1000), Expr.of(1_000_000)));
  }

  private Expr print(Val local, @Nullable Expr offset) {
    Printing out = JdkPrinter.of(machine, local);
    for (Piece piece : pieces("iPrinter")) {
      switch (piece.kind()) {
        case "CharacterLiteral", "StringLiteral" -> out.literal(piece.get("iValue").toString());
        case "UnpaddedNumber" -> out.number(piece.field(), 1);
        case "PaddedNumber", "FixedNumber" ->
            out.number(piece.field(), piece.number("iMinPrintedDigits"));
        case "TwoDigitYear" -> out.lastTwo(piece.field());
        case "TextField" -> out.name(piece.field(), names(piece, (Boolean) piece.get("iShort")));
        case "Fraction" -> {
          int most = fractionDigits(piece);
          out.fraction(Math.min(piece.number("iMinDigits"), most), most, false);
        }
        case "TimeZoneOffset" -> out.append(offset == null ? Expr.of("") : offset(piece, offset));
        default -> throw GiveUp.noModel("printing " + piece.kind() + " of a date format");
      }
    }
    return out.done();
  }

  private static int fractionDigits(Piece piece) {
    if (!piece.type().toString().equals("secondOfDay")
        || piece.number("iMinDigits") < 1
        || piece.number("iMaxDigits") > 9) {
      throw GiveUp.noModel("this fraction in a date format");
    }
    return piece.number("iMaxDigits");
  }

  private static Expr offset(Piece piece, Expr seconds) {
    if (piece.number("iMinFields") != 2) {
      throw GiveUp.noModel("this offset in a date format");
    }
    String joint = (Boolean) piece.get("iShowSeparators") ? ":" : "";
    Expr text =
        Texts.concat(
            Printing.offset(seconds, Comparisons.lt(seconds, Expr.of(0)), joint),
            piece.number("iMaxFields") > 2 ? Printing.oddSeconds(seconds, joint) : Expr.of(""));
    return RealFields.orNull(piece.real(), "iZeroOffsetPrintText") instanceof String zero
        ? Logic.choose(Comparisons.eq(seconds, Expr.of(0)), Expr.of(zero), text)
        : text;
  }

  static Val parse(Call call) {
    JodaFormats format = new JodaFormats(call);
    Machine machine = call.machine();
    boolean local = call.name().equals("parseLocalDateTime");
    List<Piece> pieces = format.pieces("iParser");
    boolean absolute = pieces.get(pieces.size() - 1).kind().equals("TimeZoneOffset");
    if (absolute && (local || (Boolean) RealFields.get(format.formatter, "iOffsetParsed"))) {
      throw GiveUp.noModel("keeping the offset that a date format reads");
    }
    Val chronology = format.select(Val.NULL);
    Expr read = format.helper(pieces).call(Expr.INT64, Texts.decode(call.expr(1))).named("millis");
    machine.raiseIf(Logic.isNull(read), IllegalArgumentException.class);
    machine.fail(Comparisons.lt(Expr.of(Hybrid.MOST_MILLIS), read), Dates.OUT_OF_RANGE);
    Expr millis = Ints.within(Logic.present(read), Hybrid.MILLIS);
    if (local) {
      chronology = machine.call("withUTC", "()" + CHRONOLOGY, chronology);
    } else if (!absolute) {
      millis =
          JodaModels.toInstant(machine, JodaModels.zone(machine, chronology), millis, Expr.TRUE);
    }
    return call.returnType() == long.class
        ? call.result(millis)
        : machine.construct(
            call.returnType(), "(J" + CHRONOLOGY + ")V", JodaModels.ofLong(millis), chronology);
  }

  /**
   * It gives the local time, or the instant if the text has an offset; too much if out of range.
   */
  private Helper helper(List<Piece> pieces) {
    Expr text = Expr.parameter("text", Expr.STRING, Range.LONG);
    Reading in = new Reading(text);
    Map<TemporalField, Expr> fields = new HashMap<>();
    Expr offset = Expr.of(0);
    for (Piece piece : pieces) {
      if (piece.kind().endsWith("Literal")) {
        in.literal(piece.get("iValue").toString(), Reading::sameLetter);
      } else if (piece.kind().equals("TimeZoneOffset") && piece == pieces.get(pieces.size() - 1)) {
        offset = offset(piece, in);
      } else {
        Expr value = value(piece, in);
        TemporalField field =
            piece.kind().equals("Fraction") ? ChronoField.MILLI_OF_SECOND : piece.field();
        long least =
            piece.type().toString().equals("yearOfEra")
                ? 1
                : Math.max(field.range().getMinimum(), -292_275_054);
        long most = Math.min(field.range().getMaximum(), 292_278_993);
        in.demand(Comparisons.between(value, least, most));
        if (fields.put(field, Ints.within(value, Range.of(least, most))) != null) {
          throw GiveUp.noModel("a date format that reads " + field + " twice");
        }
      }
    }
    in.demand(Comparisons.eq(in.rest(), Expr.of("")));
    Expr day = day(fields, in);
    Expr time = Ints.sub(time(fields), offset);
    if (!fields.isEmpty()) {
      throw GiveUp.noModel("a date format that reads " + fields.keySet());
    }
    long most = Hybrid.MOST_MILLIS / JodaModels.DAY - 2;
    Expr millis =
        Logic.choose(
            Comparisons.between(day, -most, most),
            Ints.add(
                Builtin.of("SAFE_MULTIPLY($0, $1)").call(Expr.INT64, day, Expr.of(JodaModels.DAY)),
                time),
            Expr.of(Hybrid.MOST_MILLIS + 1));
    Expr body = Logic.choose(in.succeeded(), millis, Expr.nullOf(Expr.INT64));
    return new Helper("parse_millis", Traits.STRICT.orNull(), body, List.of(text));
  }

  private Expr value(Piece piece, Reading in) {
    if (piece.kind().equals("Fraction")) {
      return Floors.div(Reading.nanos(in.take("\\d{1," + fractionDigits(piece) + "}")), 1_000_000);
    }
    if (piece.kind().equals("TextField")) {
      Map<String, Integer> values = new LinkedHashMap<>();
      for (List<String> names : List.of(names(piece, false), names(piece, true))) {
        for (String name : names) {
          int value = names.indexOf(name) + (int) piece.field().range().getMinimum();
          Stream.of(name, name.toLowerCase(locale), name.toUpperCase(locale))
              .forEach(form -> values.put(form, value));
        }
      }
      List<String> longestFirst =
          values.keySet().stream().sorted(Comparator.comparing(name -> -name.length())).toList();
      return in.name(longestFirst, name -> values.getOrDefault(name, 0), Character::equals);
    }
    if (!piece.kind().endsWith("Number") || piece.number("iMaxParsedDigits") > 9) {
      throw GiveUp.noModel("parsing " + piece.kind() + " of a date format");
    }
    int most = piece.number("iMaxParsedDigits");
    boolean signed = (Boolean) piece.get("iSigned") && most > 1;
    String digits = "\\d{" + (piece.kind().equals("FixedNumber") ? most : 1) + ",";
    int afterPlus = signed && plusTakesMore() ? most + 1 : most;
    String regex =
        (signed ? "-?" : "")
            + digits
            + most
            + "}"
            + (signed ? "|\\+" + digits + afterPlus + "}" : "");
    return in.number(in.take(regex), afterPlus, signed);
  }

  /** Whether this version reads one digit more after a plus sign. */
  private boolean plusTakesMore() {
    return machine
        .real()
        .run(
            () -> {
              Object probe =
                  machine
                      .load(JodaModels.PACKAGE + "format.DateTimeFormat")
                      .getMethod("forPattern", String.class)
                      .invoke(null, "yyyyMM");
              try {
                return probe
                        .getClass()
                        .getMethod("parseMillis", String.class)
                        .invoke(probe, "+0202001")
                    != null;
              } catch (InvocationTargetException e) {
                return false;
              }
            });
  }

  private static Expr offset(Piece piece, Reading in) {
    if (!"Z".equals(RealFields.orNull(piece.real(), "iZeroOffsetParseText"))) {
      throw GiveUp.noModel("this offset in a date format");
    }
    Expr token =
        in.take(
            "[Zz]|[+-](?:[01]\\d|2[0-3])(?::SS(?::SS(?:[.,]\\d{1,3})?)?|SS(?:SS\\d{0,3})?)?"
                .replace("SS", "[0-5]\\d"));
    Expr fraction =
        Floors.div(
            Reading.nanos(
                Builtin.of("SUBSTR(REGEXP_REPLACE($0, r'\\D', ''), 7)").call(Expr.STRING, token)),
            1_000_000);
    return Ints.add(
        Ints.mul(Reading.offset(token), Expr.of(1000)),
        Logic.choose(Reading.matches(token, "^-"), Ints.sub(Expr.of(0), fraction), fraction));
  }

  /** Takes the fields that it uses. */
  private static Expr day(Map<TemporalField, Expr> fields, Reading in) {
    Expr year = fields.remove(ChronoField.YEAR);
    if (year == null) {
      return Expr.of(0);
    }
    Expr month = fields.remove(ChronoField.MONTH_OF_YEAR);
    Expr day = fields.remove(month == null ? ChronoField.DAY_OF_YEAR : ChronoField.DAY_OF_MONTH);
    Expr one = Expr.of(1);
    Expr counted = Dates.lenientDay(year, month == null ? one : month, day == null ? one : day);
    in.demand(
        Comparisons.lt(
            counted,
            Dates.lenientDay(year, month == null ? Expr.of(13) : Ints.add(month, 1), one)));
    return counted;
  }

  private static Expr time(Map<TemporalField, Expr> fields) {
    Function<TemporalField, Expr> take =
        field -> Objects.requireNonNullElse(fields.remove(field), Expr.of(0));
    Expr total =
        fields.containsKey(ChronoField.HOUR_OF_DAY)
            ? take.apply(ChronoField.HOUR_OF_DAY)
            : Ints.add(
                Ints.mul(take.apply(ChronoField.AMPM_OF_DAY), Expr.of(12)),
                Floors.mod(take.apply(ChronoField.CLOCK_HOUR_OF_AMPM), 12));
    for (ChronoField field :
        List.of(
            ChronoField.MINUTE_OF_HOUR,
            ChronoField.SECOND_OF_MINUTE,
            ChronoField.MILLI_OF_SECOND)) {
      total = Ints.add(Ints.mul(total, Expr.of(field.range().getMaximum() + 1)), take.apply(field));
    }
    return total;
  }
}
