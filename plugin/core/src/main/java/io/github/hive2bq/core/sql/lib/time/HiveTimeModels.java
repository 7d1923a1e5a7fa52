package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.hive.InspectorModels;
import io.github.hive2bq.core.sql.loop.Runner;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Hive's dates and timestamps. Their own bytecode is run, but for that which packs bytes. */
public final class HiveTimeModels {
  private static final String TYPES = "org.apache.hadoop.hive.common.type.";
  private static final String WRITABLE = "org.apache.hadoop.hive.serde2.io.TimestampWritable";

  private HiveTimeModels() {}

  public static void addTo(Table table) {
    table
        .of("org.apache.hive.com.google.common.cache.LocalCache$LocalLoadingCache")
        .model("get(Object)", HiveTimeModels::cached);
    table.of(TYPES + "TimestampTZUtil").model("parse(String)", HiveTimeModels::parseZoned);
    table
        .of(InspectorModels.PACKAGE + "primitive.PrimitiveObjectInspectorUtils")
        .model("getTimestampFromString", HiveTimeModels::fromString);
    table.of(WRITABLE + "V2").action("<init>(TimestampWritableV2)", HiveTimeModels::copy);
    table.of(WRITABLE).action("<init>(TimestampWritable)", HiveTimeModels::copy);
    table
        .of(WRITABLE, WRITABLE + "V2")
        // A writable then always holds its timestamp, and never the bytes of that.
        .action("checkBytes", call -> {})
        .model(
            "getTotalLength()",
            call -> {
              throw GiveUp.noModel("the bytes of a timestamp");
            });
  }

  /** Hive 4 keeps the dates that it has parsed. It copies them, and catches any exception. */
  private static Val cached(Call call) {
    Machine machine = call.machine();
    Val cache = machine.read(call.arg(0), Slot.of(call.owner(), "localCache"));
    Val loader = machine.read(cache, Slot.of(Machine.typeOf(cache), "defaultLoader"));
    return Machine.typeOf(loader).getName().startsWith("org.apache.hive.common.util.DateParser$")
        ? machine.call("load", call.descriptor(), loader, call.arg(1))
        : call.inline();
  }

  /** Of the result, only the local time can be used. */
  private static Val parseZoned(Call call) {
    Machine machine = call.machine();
    Val text =
        machine.callStatic(
            call.owner(),
            "handleSingleDigitHourOffset",
            "(Ljava/lang/String;)Ljava/lang/String;",
            call.arg(0));
    Object formatter = RealFields.getStatic(call.owner(), "FORMATTER");
    Val parsed =
        JdkParser.parse(
            machine,
            (java.time.format.DateTimeFormatter) formatter,
            Val.expr(text),
            JdkParser.Tail.ZONE);
    Function<String, Expr> part =
        name -> Val.expr(machine.read(parsed, Slot.of(Parsed.class, name)));
    machine.raiseIf(Logic.isNull(part.apply("region")), java.time.DateTimeException.class);
    Expr day = Dates.checked(machine, part.apply("day"));
    Expr local =
        Ints.add(Ints.mul(day, Expr.of(Dates.DAY)), Logic.orElse(part.apply("second"), Expr.of(0)));
    Expr second =
        Ints.within(
            Gaps.skip(local, part.apply("region")), Ranges.of(local).plus(Range.of(0, Dates.DAY)));
    Val lost = new Val.Broken(GiveUp.noModel("a time zone that is named in the row").reason());
    Val.Obj zoned = call.state().allocate(java.time.ZonedDateTime.class);
    call.state()
        .write(
            zoned,
            Slot.of(zoned.type(), "dateTime"),
            JavaTimeModels.dateTime(machine, second, part.apply("nano")));
    Stream.of("offset", "zone")
        .forEach(name -> call.state().write(zoned, Slot.of(zoned.type(), name), lost));
    return machine.construct(call.returnType(), "(Ljava/time/ZonedDateTime;)V", zoned);
  }

  /** Hive tries several parsers in turn, which all go into one helper. */
  private static Val fromString(Call call) {
    Machine machine = call.machine();
    if (!call.returnType().getName().startsWith(TYPES) || machine.catchesAnything()) {
      return call.inline();
    }
    Expr text = Expr.parameter("text", Expr.STRING, Range.LONG);
    List<String> names = List.of("second", "nano", "error");
    Expr none = Expr.nullOf(Expr.INT64);
    Function<Integer, Expr> failed =
        error -> Structs.of(names, List.of(none, none, Expr.of(error)));
    Machine.Probe probe =
        machine.probe(
            () -> {
              Val timestamp = call.with(Val.ofString(Texts.encode(text))).inline();
              Supplier<Expr> fields =
                  () ->
                      Structs.of(
                          names,
                          List.of(
                              Val.expr(machine.call("toEpochSecond", "()J", timestamp)),
                              Val.expr(machine.call("getNanos", "()I", timestamp)),
                              Expr.of(0)));
              return Val.expr(
                  machine.branch(
                      Val.isNull(timestamp),
                      () -> new Val.Boxed(Void.class, failed.apply(0)),
                      () -> new Val.Boxed(Void.class, fields.get())));
            });
    List<String> errors = probe.aborts().stream().map(Runner.Abort::message).distinct().toList();
    Expr body = probe.value();
    for (int i = probe.aborts().size() - 1; i >= 0; i--) {
      Runner.Abort abort = probe.aborts().get(i);
      body =
          Logic.choose(abort.condition(), failed.apply(errors.indexOf(abort.message()) + 1), body);
    }
    Expr read =
        new Helper("hive_timestamp", Traits.LAX, body, List.of(text))
            .call(body.type(), Texts.decode(call.expr(0)))
            .named("parsed");
    for (String error : errors) {
      machine.fail(
          Comparisons.eq(Structs.field(read, 2), Expr.of(errors.indexOf(error) + 1)), error);
    }
    return machine.branch(
        Logic.isNull(Structs.field(read, 0)),
        () -> Val.NULL,
        () ->
            machine.callStatic(
                call.returnType(),
                "ofEpochSecond",
                "(JI)" + call.returnType().descriptorString(),
                new Val.Num(Val.Sort.LONG, Ints.within(Structs.field(read, 0), Dates.SECONDS)),
                Val.ofInt(Ints.within(Structs.field(read, 1), Range.of(0, Dates.BILLION - 1)))));
  }

  private static void copy(Call call) {
    Machine machine = call.machine();
    Slot slot = Slot.of(call.owner(), "timestamp");
    String type = Objects.requireNonNull(slot.field()).getType().descriptorString();
    machine
        .calls()
        .invoke(Opcodes.INVOKESPECIAL, call.owner(), "<init>", "()V", List.of(call.arg(0)));
    machine.call(
        "set",
        "(" + type + ")V",
        call.arg(0),
        machine.call("getTimestamp", "()" + type, call.arg(1)));
  }

  /** The object of a Java inspector of that class for a DATE or DATETIME that is not NULL. */
  public static Val toJava(Machine machine, Expr value, Class<?> type) {
    boolean date = value.type() == Dates.DATE;
    String result = ")" + type.descriptorString();
    if (type.getName().startsWith(TYPES)) {
      return date
          ? machine.callStatic(type, "ofEpochDay", "(I" + result, Val.ofInt(Dates.day(value)))
          : machine.callStatic(type, "ofEpochSecond", "(JI" + result, second(value), nano(value));
    }
    Val local =
        date
            ? JavaTimeModels.date(machine, Dates.day(value))
            : JavaTimeModels.dateTime(machine, Dates.second(value), Dates.nano(value));
    return machine.callStatic(
        type, "valueOf", "(" + Machine.typeOf(local).descriptorString() + result, local);
  }

  private static Val second(Expr dateTime) {
    return new Val.Num(Val.Sort.LONG, Dates.second(dateTime));
  }

  private static Val nano(Expr dateTime) {
    return Val.ofInt(Dates.nano(dateTime));
  }

  /** {@code toLocalDate} drops the era, which would turn 5 BC into AD 5. */
  private static Val checked(Machine machine, Val date) {
    return machine.callStatic(
        DatesInJava.class, "checked", "(Ljava/util/Date;)Ljava/util/Date;", date);
  }

  /** The DATE of such an object. */
  public static Expr toDate(Machine machine, Val date) {
    if (machine.isInstance(date, java.sql.Date.class) != Expr.FALSE) {
      Val local = machine.call("toLocalDate", "()Ljava/time/LocalDate;", checked(machine, date));
      return Dates.date(Val.expr(machine.call("toEpochDay", "()J", local)));
    }
    return Dates.date(Dates.checked(machine, Val.expr(machine.call("toEpochDay", "()I", date))));
  }

  /** The DATETIME of such an object. */
  public static Expr toDateTime(Machine machine, Val timestamp) {
    if (machine.isInstance(timestamp, java.sql.Timestamp.class) != Expr.FALSE) {
      Val local =
          machine.call(
              "toLocalDateTime", "()Ljava/time/LocalDateTime;", checked(machine, timestamp));
      Val utc = machine.state().world().of(ZoneOffset.UTC);
      return Dates.dateTime(
          Val.expr(machine.call("toEpochSecond", "(Ljava/time/ZoneOffset;)J", local, utc)),
          Val.expr(machine.call("getNano", "()I", local)));
    }
    return Dates.dateTime(
        Val.expr(machine.call("toEpochSecond", "()J", timestamp)),
        Val.expr(machine.call("getNanos", "()I", timestamp)));
  }
}
