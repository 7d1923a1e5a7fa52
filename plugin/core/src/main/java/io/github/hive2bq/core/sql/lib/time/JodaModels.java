package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Floors;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import java.lang.reflect.Method;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Joda-Time. Its own bytecode is run, down to where the Gregorian chronology counts days and a zone
 * finds an offset.
 */
public final class JodaModels {
  static final String PACKAGE = "org.joda.time.";
  static final long DAY = Dates.DAY * 1000;
  private static final String CHRONO = PACKAGE + "chrono.";

  private JodaModels() {}

  private static String[] classes(String names) {
    return Stream.of(names.split("\\s+")).map(name -> PACKAGE + name).toArray(String[]::new);
  }

  public static void addTo(Table table) {
    table
        .of(
            classes(
                """
                Chronology DateTimeField DurationField DateTimeZone DateTimeFieldType
                DurationFieldType PeriodType format.DateTimeFormat format.ISODateTimeFormat
                convert.ConverterSet"""))
        .immutable()
        .pure("(?!setDefault|setProvider|setNameProvider|hashCode).*");
    table.of(PACKAGE + "DateTimeUtils").value("currentTimeMillis", call -> Dates.now());
    table
        .of(PACKAGE + "convert.ConverterManager")
        .pure("getInstance")
        .model("getInstantConverter getPartialConverter", JodaModels::converter);
    Map.of("Add", "add", "Subtract", "subtract", "Multiply", "multiply")
        .forEach(
            (own, name) ->
                table
                    .of(PACKAGE + "field.FieldUtils")
                    .model("safe" + own, call -> exact(call, name)));
    table
        .of(PACKAGE + "base.BaseDateTime")
        .value("checkInstant", call -> millis(call, 1))
        .value("getMillis", call -> Ints.within(Val.expr(call.inline()), Hybrid.MILLIS));
    // Joda's own code gives a shared object where it can, which would be a second case.
    for (String name : List.of("Years", "Months", "Weeks", "Days", "Hours", "Minutes", "Seconds")) {
      table
          .of(PACKAGE + name)
          .model(name.toLowerCase(Locale.ROOT), call -> JavaTimeModels.construct(call, 0));
    }
    table.of(PACKAGE + "DateTime").model("withMillis", call -> withMillis(call, call.expr(1)));
    Stream.of("plus", "minus")
        .forEach(
            verb ->
                table.of(PACKAGE + "DateTime").model(verb + "Days", call -> plusDays(call, verb)));
    addChronology(table);
    addZones(table);
    table
        .of(PACKAGE + "format.DateTimeFormatter")
        .immutable()
        .pure("with.*|get.*|is.*")
        .value("print", JodaFormats::print)
        .model("parseMillis parseDateTime parseLocalDateTime", JodaFormats::parse);
  }

  private static Val converter(Call call) {
    Machine machine = call.machine();
    String field = call.name().replace("get", "i") + "s";
    return machine.split(
        call.arg(1),
        value -> {
          Val type = value == Val.NULL ? value : call.state().world().of(Machine.typeOf(value));
          Val found =
              machine.branch(
                  Val.isNull(value),
                  () -> select(call, field, Val.NULL),
                  () -> select(call, field, type));
          machine.raiseIf(Val.isNull(found), IllegalArgumentException.class);
          return machine.nonNull(found);
        });
  }

  private static Val select(Call call, String field, Val type) {
    Val set = call.machine().read(call.arg(0), Slot.of(call.owner(), field));
    return call.machine()
        .call("select", "(Ljava/lang/Class;)Lorg/joda/time/convert/Converter;", set, type);
  }

  private static Val exact(Call call, String name) {
    String descriptor = call.returnType() == int.class ? "(II)I" : "(JJ)J";
    Val second = new Val.Num(World.sortOf(call.returnType()), call.expr(1));
    return call.machine().callStatic(Math.class, name + "Exact", descriptor, call.arg(0), second);
  }

  static Val chronology(Machine machine, Val object) {
    return machine.call("getChronology", "()Lorg/joda/time/Chronology;", object);
  }

  static Val ofLong(Expr e) {
    return new Val.Num(Val.Sort.LONG, e);
  }

  private static Val withMillis(Call call, Expr millis) {
    Machine machine = call.machine();
    return machine.construct(
        call.owner(),
        "(JLorg/joda/time/Chronology;)V",
        ofLong(millis),
        chronology(machine, call.arg(0)));
  }

  /** With a fixed offset, adding no days needs no case of its own. */
  private static Val plusDays(Call call, String verb) {
    Machine machine = call.machine();
    Val zone = machine.call("getZone", "()Lorg/joda/time/DateTimeZone;", call.arg(0));
    if (Val.truth(machine.call("isFixed", "()Z", zone)) != Expr.TRUE) {
      return call.inline();
    }
    Expr millis = Val.expr(machine.call("getMillis", "()J", call.arg(0)));
    Expr step = Ints.mul(call.expr(1), Expr.of(DAY));
    return withMillis(call, verb.equals("plus") ? Ints.add(millis, step) : Ints.sub(millis, step));
  }

  private static Expr millis(Call call, int index) {
    return Hybrid.checked(call.machine(), call.expr(index));
  }

  private static Expr date(Call call) {
    return Dates.date(Dates.checked(call.machine(), Floors.div(call.expr(1), DAY))).bare();
  }

  private static Expr firstOfMonth(Call call) {
    Dates.checkYear(call.machine(), call.expr(1));
    return Dates.of(call.expr(1), call.count() > 2 ? call.expr(2) : Expr.of(1), Expr.of(1));
  }

  private static long constant(Call call, String field) {
    Object real = call.constant(0);
    return ((Number) RealFields.get(real, field)).longValue();
  }

  private static void addChronology(Table table) {
    table
        .of(CHRONO + "GregorianChronology")
        .value("getYear", call -> Dates.Part.YEAR.of(date(call)))
        .value("getMonthOfYear", call -> Dates.Part.MONTH.of(date(call)))
        .value("getDayOfMonth", call -> Dates.Part.DAY.of(date(call)))
        .value("getDayOfYear", call -> Dates.Part.DAYOFYEAR.of(date(call)))
        .value("getWeekOfWeekyear", call -> isoWeek(call, Dates.Part.ISOWEEK))
        .value("getWeekyear", call -> isoWeek(call, Dates.Part.ISOYEAR))
        .value(
            "getDayOfWeek",
            call -> Ints.add(Floors.mod(Ints.add(Floors.div(call.expr(1), DAY), 3), 7), 1))
        .value("getMillisOfDay", call -> Floors.mod(call.expr(1), DAY))
        .value("getDaysInYearMonth", call -> Dates.lengthOfMonth(firstOfMonth(call)))
        .value(
            "getYearMillis getYearMonthMillis getYearMonthDayMillis",
            call -> {
              Expr more = call.count() > 3 ? Ints.add(call.expr(3), -1) : Expr.of(0);
              return Ints.mul(Ints.add(Dates.day(firstOfMonth(call)), more), Expr.of(DAY));
            });
    table
        .of(CHRONO + "BasicMonthOfYearDateTimeField")
        .value("add(long,int)", call -> shift(call, ChronoUnit.MONTHS));
    table
        .of(CHRONO + "BasicYearDateTimeField")
        .value("add(long,int)", call -> shift(call, ChronoUnit.YEARS));
    table
        .of(PACKAGE + "field.PreciseDateTimeField")
        .value(
            "get(long)",
            call ->
                Floors.mod(
                    Floors.div(call.expr(1), constant(call, "iUnitMillis")),
                    constant(call, "iRange")));
    table
        .of(PACKAGE + "field.PreciseDurationDateTimeField")
        .value("remainder", call -> Floors.mod(call.expr(1), constant(call, "iUnitMillis")))
        .value(
            "roundFloor",
            call -> {
              long unit = constant(call, "iUnitMillis");
              return Ints.mul(Floors.div(millis(call, 1), unit), Expr.of(unit));
            });
  }

  private static Expr isoWeek(Call call, Dates.Part part) {
    return constant(call, "iMinDaysInFirstWeek") == 4
        ? part.of(date(call))
        : Val.expr(call.inline());
  }

  private static Expr shift(Call call, ChronoUnit unit) {
    if (!RealFields.get(call.constant(0), "iChronology")
        .getClass()
        .getName()
        .equals(CHRONO + "GregorianChronology")) {
      return Val.expr(call.inline());
    }
    Expr day =
        Dates.checkedDay(call.machine(), Dates.shifted(date(call), call.expr(2), unit, false));
    return Ints.add(Ints.mul(day, Expr.of(DAY)), Floors.mod(call.expr(1), DAY));
  }

  private static void addZones(Table table) {
    table
        .of(classes("tz.CachedDateTimeZone"))
        .value(
            "getOffset(long)",
            call -> offset(call.machine(), call.constant(0), call.expr(1), Zones.Clock.UTC));
    table
        .of(PACKAGE + "DateTimeZone")
        .value(
            "getOffsetFromLocal",
            call -> offset(call.machine(), call.constant(0), call.expr(1), Zones.Clock.EARLIER))
        .value(
            "convertUTCToLocal",
            call -> {
              Expr millis = millis(call, 1);
              return Ints.add(
                  millis, offset(call.machine(), call.constant(0), millis, Zones.Clock.UTC));
            })
        .value(
            "convertLocalToUTC(long,boolean)",
            call -> toInstant(call.machine(), call.constant(0), millis(call, 1), call.truth(2)));
    table
        .of(
            CHRONO + "ZonedChronology$ZonedDurationField",
            CHRONO + "ZonedChronology$ZonedDateTimeField")
        .value("getOffsetToAdd", call -> fieldOffset(call, Zones.Clock.UTC))
        .value("getOffsetFromLocalToSubtract", call -> fieldOffset(call, Zones.Clock.EARLIER));
    table
        .of(CHRONO + "ZonedChronology")
        .value(
            "localToUTC",
            call ->
                toInstant(
                    call.machine(), zone(call.machine(), call.arg(0)), millis(call, 1), Expr.TRUE));
  }

  private static Expr fieldOffset(Call call, Zones.Clock clock) {
    return offset(
        call.machine(), RealFields.get(call.constant(0), "iZone"), millis(call, 1), clock);
  }

  /** The real zone of a chronology. */
  static Object zone(Machine machine, Val chronology) {
    return machine
        .real()
        .known(machine.call("getZone", "()Lorg/joda/time/DateTimeZone;", chronology))
        .orElseThrow(() -> GiveUp.noModel("a time zone that depends on the row"));
  }

  /** The instant of a local time; where it is strict, it throws for one that was skipped. */
  static Expr toInstant(Machine machine, Object zone, Expr local, Expr strict) {
    Expr offset = offset(machine, zone, local, Zones.Clock.EARLIER);
    Expr instant = Ints.sub(local, offset);
    Expr skipped =
        Logic.and(strict, Comparisons.ne(offset, offset(machine, zone, instant, Zones.Clock.UTC)));
    if (skipped != Expr.FALSE) {
      machine.raiseIf(skipped, machine.load(PACKAGE + "IllegalInstantException"));
    }
    return instant;
  }

  /** In milliseconds. */
  static Expr offset(Machine machine, Object zone, Expr millis, Zones.Clock clock) {
    Expr seconds =
        machine
            .real()
            .run(
                () -> {
                  Method method =
                      machine.load(PACKAGE + "DateTimeZone").getMethod("getOffset", long.class);
                  return Zones.offset(
                      zone,
                      zone.toString(),
                      at -> seconds(method, zone, at),
                      Floors.div(millis, 1000),
                      clock);
                });
    return Ints.mul(seconds, Expr.of(1000));
  }

  private static int seconds(Method getOffset, Object zone, long second) {
    try {
      int millis = (Integer) getOffset.invoke(zone, second * 1000);
      if (millis % 1000 != 0) {
        throw GiveUp.noModel("an offset of a fraction of a second");
      }
      return millis / 1000;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
