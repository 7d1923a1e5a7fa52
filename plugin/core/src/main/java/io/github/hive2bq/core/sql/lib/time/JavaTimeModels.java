package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Floors;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalQueries;
import java.time.temporal.ValueRange;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * {@code java.time}. A {@code LocalDate} is its day, and a {@code LocalTime} its second and
 * nanosecond. The other classes are built on those two, and their own bytecode is run.
 */
public final class JavaTimeModels {
  private static final Slot DAY = Slot.named("day");
  private static final Slot SECOND = Slot.named("second");
  private static final Slot NANO = Slot.named("nano");
  private static final String TIMELESS = "(?!now$|systemDefault|hashCode).*";

  private JavaTimeModels() {}

  public static void addTo(Table table) {
    Intrinsics.addTo(table);
    table
        .of(
            LocalDate.class,
            LocalTime.class,
            LocalDateTime.class,
            Instant.class,
            ZonedDateTime.class,
            OffsetDateTime.class,
            YearMonth.class,
            Year.class,
            MonthDay.class,
            Duration.class,
            Period.class,
            DayOfWeek.class,
            Month.class,
            ChronoField.class,
            ChronoUnit.class,
            ValueRange.class,
            WeekFields.class,
            IsoChronology.class)
        .immutable()
        .pure("(?!now$|dateNow).*")
        .inline("(?!now$|dateNow).*");
    table.of(ZoneId.class, DateTimeFormatter.class).immutable().pure(TIMELESS);
    table
        .of(
            ChronoLocalDate.class,
            ChronoLocalDateTime.class,
            ChronoZonedDateTime.class,
            Chronology.class,
            Temporal.class,
            TemporalAccessor.class,
            TemporalAdjusters.class,
            TemporalQueries.class,
            ParsePosition.class,
            ZoneId.class,
            ZoneOffset.class)
        .inline(".*");
    IntStream.rangeClosed(1, 7)
        .forEach(n -> table.of(TemporalQueries.class.getName() + "$" + n).inline(".*"));
    table
        .of("java.time.temporal.WeekFields$ComputedDayOfField")
        .immutable()
        .inline(".*")
        .value("localizedWeekBasedYear", call -> Dates.Part.YEAR.of(decisiveDate(call)))
        .value(
            "localizedWeekOfWeekBasedYear",
            call -> Floors.div(Ints.add(Dates.Part.DAYOFYEAR.of(decisiveDate(call)), 6), 7));
    table.of("java.time.ZoneRegion").inline("getId|<init>");
    addIsoFields(table);
    addDate(table);
    addTime(table);
    addZones(table);
    table.of(DateTimeFormatter.class).methods(TimesInJava.OfFormatter.class);
    table.of(DateTimeFormatter.class).model("ofPattern(String)", JavaTimeModels::ofPattern);
    table.of(System.class).value("currentTimeMillis", call -> Dates.now());
    table
        .of(Instant.class)
        .statics(TimesInJava.OfInstant.class)
        .model("toEpochMilli", JavaTimeModels::toEpochMilli)
        .model("create", JavaTimeModels::instant);
    table.of(LocalDateTime.class).statics(TimesInJava.OfLocal.class);
    table.receivers(TimesInJava.Methods.class);
    // The JDK's own code gives a shared object where it can, which would be a second case.
    table.of(Period.class).model("create", call -> construct(call, 0));
    table.of(Duration.class).model("create(long,int)", call -> construct(call, 0));
    table.of(YearMonth.class).model("with(int,int)", call -> construct(call, 1));
    table.of(LocalDateTime.class).model("with(LocalDate,LocalTime)", call -> construct(call, 1));
    table
        .of(OffsetDateTime.class)
        .model("with(LocalDateTime,ZoneOffset)", call -> construct(call, 1));
  }

  /** A call of the result's constructor, with the arguments from {@code first} on. */
  static Val construct(Call call, int first) {
    return call.machine()
        .construct(
            call.returnType(),
            call.descriptor().replaceAll("\\).*", ")V"),
            call.arguments().subList(first, call.count()).toArray(Val[]::new));
  }

  private static Val ofPattern(Call call) {
    return call.state()
        .world()
        .of(
            DateTimeFormatter.ofPattern(
                (String) call.constant(0), call.machine().cluster().locale()));
  }

  /** A new {@code LocalDate}; an error where SQL cannot hold the day. */
  static Val date(Machine machine, Expr day) {
    Val.Obj date = machine.state().allocate(LocalDate.class);
    machine.state().write(date, DAY, new Val.Num(Val.Sort.LONG, Dates.checked(machine, day)));
    return date;
  }

  /** A new {@code LocalDateTime}; an error where SQL cannot hold it. */
  static Val dateTime(Machine machine, Expr second, Expr nano) {
    return machine.callStatic(
        LocalDateTime.class,
        "ofEpochSecond",
        "(JILjava/time/ZoneOffset;)Ljava/time/LocalDateTime;",
        new Val.Num(Val.Sort.LONG, second),
        Val.ofInt(nano),
        machine.state().world().of(ZoneOffset.UTC));
  }

  private static Val ofDate(Call call, Expr date) {
    return date(call.machine(), Dates.checkedDay(call.machine(), date));
  }

  private static Expr day(Machine machine, Val date) {
    Expr day = Val.expr(machine.read(date, DAY));
    return Ints.within(day, Dates.DAYS);
  }

  private static Expr sqlDate(Machine machine, Val date) {
    return Dates.date(day(machine, date)).bare();
  }

  private static void addDate(Table table) {
    Table.Entries dates =
        table
            .of(LocalDate.class)
            .view(
                (real, world) ->
                    Map.of(
                        DAY, new Val.Num(Val.Sort.LONG, Expr.of(((LocalDate) real).toEpochDay()))))
            .statics(TimesInJava.OfDate.class)
            .model("ofEpochDay", call -> date(call.machine(), call.expr(0)))
            .model("of(int,int,int) create", JavaTimeModels::of)
            .model("resolvePreviousValid", JavaTimeModels::clamped)
            .value("toEpochDay", call -> day(call.machine(), call.arg(0)))
            .value(
                "lengthOfMonth", call -> Dates.lengthOfMonth(sqlDate(call.machine(), call.arg(0))))
            .value(
                "getDayOfYear",
                call -> Dates.Part.DAYOFYEAR.of(sqlDate(call.machine(), call.arg(0))))
            .model("withDayOfMonth", call -> withDayOfMonth(call))
            .value("compareTo0", JavaTimeModels::compare);
    for (Dates.Part part : List.of(Dates.Part.YEAR, Dates.Part.MONTH, Dates.Part.DAY)) {
      dates.field(
          part.name().toLowerCase(Locale.ROOT),
          (machine, date) -> Val.ofInt(part(machine, date, part)));
    }
    for (ChronoUnit unit :
        List.of(ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS, ChronoUnit.YEARS)) {
      dates.model("plus" + unit, call -> shift(call, unit, false));
      dates.model("minus" + unit, call -> shift(call, unit, true));
    }
  }

  private static Expr part(Machine machine, Val date, Dates.Part part) {
    Long day = Val.expr(machine.read(date, DAY)).asLong();
    if (day == null) {
      return part.of(sqlDate(machine, date));
    }
    LocalDate known = LocalDate.ofEpochDay(day);
    return Expr.of(
        part == Dates.Part.YEAR
            ? known.getYear()
            : part == Dates.Part.MONTH ? known.getMonthValue() : known.getDayOfMonth());
  }

  private static Val withDayOfMonth(Call call) {
    Machine machine = call.machine();
    return of(
        call.with(
            Val.ofInt(part(machine, call.arg(0), Dates.Part.YEAR)),
            Val.ofInt(part(machine, call.arg(0), Dates.Part.MONTH)),
            call.arg(1)));
  }

  private static Val of(Call call) {
    Machine machine = call.machine();
    Expr year = call.expr(0);
    Expr month = call.expr(1);
    Expr day = call.expr(2);
    Expr date = Dates.of(year, month, day);
    Expr plausible = Logic.and(Comparisons.between(month, 1, 12), Comparisons.between(day, 1, 31));
    if (machine.decide(Comparisons.between(year, 1, 9999)) != Expr.TRUE) {
      // What is no date in any year is not a date out of range.
      machine.raiseIf(Logic.not(plausible), DateTimeException.class);
      Dates.checkYear(machine, year);
    }
    if (machine.decide(Logic.and(plausible, Comparisons.le(day, Expr.of(28)))) != Expr.TRUE) {
      machine.raiseIf(Logic.isNull(date), DateTimeException.class);
    }
    return date(machine, Dates.day(date));
  }

  private static Val clamped(Call call) {
    Dates.checkYear(call.machine(), call.expr(0));
    Expr length = Dates.lengthOfMonth(Dates.of(call.expr(0), call.expr(1), Expr.of(1)));
    return date(
        call.machine(),
        Dates.day(Dates.of(call.expr(0), call.expr(1), Ints.least(call.expr(2), length))));
  }

  private static Val shift(Call call, ChronoUnit unit, boolean back) {
    Machine machine = call.machine();
    Expr day = day(machine, call.arg(0));
    Expr amount = call.expr(1);
    boolean days = unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS;
    if (days && Ranges.of(amount).magnitude().bitLength() <= 33) {
      Expr step = Ints.mul(amount, Expr.of(unit.getDuration().toDays()));
      return date(machine, back ? Ints.sub(day, step) : Ints.add(day, step));
    }
    return ofDate(call, Dates.shifted(Dates.date(day), amount, unit, back));
  }

  /** The difference of the first of the year, the month and the day that differ. */
  private static Expr compare(Call call) {
    Machine machine = call.machine();
    Expr sign =
        Comparisons.compare(
            Val.expr(machine.read(call.arg(0), DAY)), Val.expr(machine.read(call.arg(1), DAY)));
    return Expr.of(Op.SIGNED, Expr.INT64, sign, Val.expr(call.inline()));
  }

  private static void addTime(Table table) {
    Table.Entries times =
        table
            .of(LocalTime.class)
            .view(
                (real, world) ->
                    Map.of(
                        SECOND, Val.ofInt(((LocalTime) real).toSecondOfDay()),
                        NANO, Val.ofInt(((LocalTime) real).getNano())))
            .field("nano", (machine, time) -> Val.ofInt(nano(machine, time)))
            .model("create", JavaTimeModels::time)
            .model(
                "<init>",
                call -> time(call.with(call.arg(1), call.arg(2), call.arg(3), call.arg(4))))
            .model("ofSecondOfDay", call -> time(call, valid(call, 0, Dates.DAY), Expr.of(0)))
            .model(
                "ofNanoOfDay",
                call -> {
                  Expr nanos = valid(call, 0, Dates.DAY * Dates.BILLION);
                  return time(
                      call, Floors.div(nanos, Dates.BILLION), Floors.mod(nanos, Dates.BILLION));
                })
            .model(
                "withNano",
                call ->
                    time(call, second(call.machine(), call.arg(0)), valid(call, 1, Dates.BILLION)))
            .value("toSecondOfDay", call -> second(call.machine(), call.arg(0)))
            .value("toNanoOfDay", call -> nanoOfDay(call, 0))
            .value(
                "compareTo(LocalTime)",
                call -> Comparisons.compare(nanoOfDay(call, 0), nanoOfDay(call, 1)));
    for (Dates.Part part : List.of(Dates.Part.HOUR, Dates.Part.MINUTE, Dates.Part.SECOND)) {
      times.field(
          part.name().toLowerCase(Locale.ROOT),
          (machine, time) -> Val.ofInt(Dates.timePart(part, second(machine, time))));
    }
  }

  private static Expr valid(Call call, int index, long end) {
    call.machine()
        .raiseIf(
            Logic.not(Comparisons.between(call.expr(index), 0, end - 1)), DateTimeException.class);
    return Ints.within(call.expr(index), Range.of(0, end - 1));
  }

  private static Expr second(Machine machine, Val time) {
    return Ints.within(Val.expr(machine.read(time, SECOND)), Range.of(0, Dates.DAY - 1));
  }

  private static Expr nano(Machine machine, Val time) {
    return Ints.within(Val.expr(machine.read(time, NANO)), Range.of(0, Dates.BILLION - 1));
  }

  private static Expr nanoOfDay(Call call, int index) {
    return Ints.add(
        Ints.mul(second(call.machine(), call.arg(index)), Expr.of(Dates.BILLION)),
        nano(call.machine(), call.arg(index)));
  }

  private static Val time(Call call) {
    Expr minutes = Ints.add(Ints.mul(call.expr(0), Expr.of(60)), call.expr(1));
    return time(call, Ints.add(Ints.mul(minutes, Expr.of(60)), call.expr(2)), call.expr(3));
  }

  private static Val time(Call call, Expr second, Expr nano) {
    Val.Obj time = call.state().allocate(LocalTime.class);
    call.state().write(time, SECOND, Val.ofInt(second));
    call.state().write(time, NANO, Val.ofInt(nano));
    return time;
  }

  private static Val instant(Call call) {
    call.machine()
        .raiseIf(
            Logic.not(
                Comparisons.between(
                    call.expr(0), Instant.MIN.getEpochSecond(), Instant.MAX.getEpochSecond())),
            DateTimeException.class);
    return construct(call, 0);
  }

  private static Val toEpochMilli(Call call) {
    Expr second = Val.expr(call.machine().call("getEpochSecond", "()J", call.arg(0)));
    Expr nano = Val.expr(call.machine().call("getNano", "()I", call.arg(0)));
    if (Ranges.of(second).magnitude().bitLength() > 50) {
      return call.inline();
    }
    Expr milli = Floors.div(Ints.within(nano, Range.of(0, Dates.BILLION - 1)), 1_000_000);
    return call.result(Floors.join(Ints.add(Ints.mul(second, Expr.of(1000)), milli)));
  }

  private static void addZones(Table table) {
    table
        .of(ZoneId.class)
        .model(
            "systemDefault", call -> call.state().world().of(call.machine().cluster().timeZone()))
        .model("of", call -> call.state().world().of(ZoneId.of((String) call.constant(0))));
    table
        .of(ZoneOffset.class)
        .model("ofTotalSeconds", JavaTimeModels::offset)
        .model("getId", call -> call.machine().call("toString", call.descriptor(), call.arg(0)));
    table.of(ZonedDateTime.class).statics(TimesInJava.OfZoned.class);
    table.of(OffsetDateTime.class).statics(TimesInJava.OfOffset.class);
  }

  private static Val offset(Call call) {
    call.machine()
        .raiseIf(
            Logic.not(Comparisons.between(call.expr(0), -64_800, 64_800)), DateTimeException.class);
    Val.Obj offset = call.state().allocate(ZoneOffset.class);
    call.state()
        .write(
            offset,
            Slot.of(ZoneOffset.class, "totalSeconds"),
            Val.ofInt(Ints.within(call.expr(0), Range.of(-64_800, 64_800))));
    return offset;
  }

  private static void addIsoFields(Table table) {
    Map.of(
            IsoFields.QUARTER_OF_YEAR, Dates.Part.QUARTER,
            IsoFields.WEEK_OF_WEEK_BASED_YEAR, Dates.Part.ISOWEEK,
            IsoFields.WEEK_BASED_YEAR, Dates.Part.ISOYEAR)
        .forEach(
            (field, part) ->
                table
                    .of(field.getClass())
                    .inline(".*")
                    .model("getFrom", call -> isoField(call, part)));
    table.of(IsoFields.class).inline(".*");
    table.of(IsoFields.class.getName() + "$Field").inline(".*");
    table
        .of(Chronology.class)
        .model("from", call -> call.state().world().of(IsoChronology.INSTANCE));
  }

  /** The day of a date's week that tells which year the week belongs to. */
  private static Expr decisiveDate(Call call) {
    WeekFields weeks = (WeekFields) RealFields.get(call.constant(0), "weekDef");
    Val field = call.state().world().of(ChronoField.EPOCH_DAY);
    Expr day =
        Val.expr(
            call.machine()
                .call("getLong", "(Ljava/time/temporal/TemporalField;)J", call.arg(1), field));
    Expr start =
        Ints.sub(day, Floors.mod(Ints.add(day, 4 - weeks.getFirstDayOfWeek().getValue()), 7));
    return Dates.date(
        Dates.checked(call.machine(), Ints.add(start, 7 - weeks.getMinimalDaysInFirstWeek())));
  }

  private static Val isoField(Call call, Dates.Part part) {
    Machine machine = call.machine();
    return machine.split(
        machine.nonNull(call.arg(1)),
        temporal -> {
          if (Machine.typeOf(temporal) == YearMonth.class) {
            return call.inline();
          }
          Val date =
              machine.callStatic(
                  LocalDate.class,
                  "from",
                  "(Ljava/time/temporal/TemporalAccessor;)Ljava/time/LocalDate;",
                  temporal);
          return call.result(part.of(sqlDate(machine, date)));
        });
  }
}
