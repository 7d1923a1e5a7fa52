package io.github.hive2bq.core.sql.lib.hive;

import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.lang.Octets;
import io.github.hive2bq.runtime.Value;
import java.nio.BufferUnderflowException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * {@code Text}, which holds a string, and {@code BytesWritable}, which holds an array's content.
 */
public final class WritableModels {
  public static final String TEXT = "org.apache.hadoop.io.Text";
  public static final String BYTES = "org.apache.hadoop.io.BytesWritable";

  /** Broken in a Text that may hold invalid UTF-8, whose string does not tell its bytes. */
  private static final Slot EXACT = Slot.named("exact");

  private WritableModels() {}

  public static void addTo(Table table) {
    table
        .of(TEXT)
        .view(WritableModels::textView)
        .action("<init> set", WritableModels::setText)
        .action("clear", call -> hold(call, Expr.of("")))
        .action(
            "append",
            call ->
                holdBytes(
                    call,
                    Expr.of(
                        Op.CONCAT,
                        Expr.BYTES,
                        Octets.utf8(text(call, 0)),
                        Octets.bytes(call, 1, true))))
        .model("toString", call -> call.content(0))
        .value("equals", call -> equal(call, () -> Comparisons.eq(text(call, 0), text(call, 1))))
        .value(
            "compareTo(Object) compareTo(BinaryComparable)",
            call -> compare(call, WritableModels::text))
        .value("find(String)", WritableModels::find)
        .value(
            "decode(byte[]) decode(byte[],int,int)",
            call -> Texts.encode(Octets.text(Octets.bytes(call, 0, call.count() > 1))));
    table
        .of(BYTES)
        .view(
            (real, world) ->
                Map.of(
                    Slot.CONTENT,
                    Octets.content(
                        Expr.literal(new Value.Bytes(realBytes(real, "size")), Expr.BYTES))))
        .action("<init>() <init>(byte[]) set", WritableModels::setBytes)
        .value("equals", call -> equal(call, () -> Comparisons.eq(bytes(call, 0), bytes(call, 1))))
        .value(
            "compareTo(Object) compareTo(BinaryComparable)",
            call -> compare(call, WritableModels::bytes));
    table
        .of(TEXT, BYTES)
        .value("getLength getSize", call -> Lists.size(Lists.octets(bytes(call, 0))))
        .model("copyBytes", call -> Octets.array(call.state(), bytes(call, 0)))
        .model("getBytes get", WritableModels::buffer)
        .model(
            "hashCode",
            call ->
                call.machine()
                    .callStatic(
                        Arrays.class,
                        "hashCode",
                        "([B)I",
                        Octets.array(call.state(), bytes(call, 0))));
    table
        .of(
            "org.apache.hadoop.hive.serde2.lazy.LazyInteger",
            "org.apache.hadoop.hive.serde2.lazy.LazyLong")
        .value("parseInt parseLong", WritableModels::parse);
  }

  private static Val buffer(Call call) {
    Expr bytes = bytes(call, 0);
    Val.Obj kept = call.self().origin();
    return kept != null
            && Octets.bytes(call.state(), call.state().read(kept, Slot.CONTENT)) == bytes
        ? kept
        : call.state()
            .allocate(
                byte[].class, new Val.Seq(Lists.wrap(Op.PADDED, Lists.octets(bytes)), Octets.BYTE));
  }

  private static byte[] realBytes(Object real, String length) {
    return Arrays.copyOf(
        (byte[]) RealFields.get(real, "bytes"), (Integer) RealFields.get(real, length));
  }

  private static Map<Slot, Val> textView(Object real, World world) {
    Expr text =
        Octets.validText(Expr.literal(new Value.Bytes(realBytes(real, "length")), Expr.BYTES));
    if (text == null) {
      throw GiveUp.noModel("a Text that is not valid UTF-8");
    }
    return Map.of(Slot.CONTENT, Val.ofString(Texts.encode(text)));
  }

  /** The text of a Text argument, which stands for its bytes too. */
  private static Expr text(Call call, int index) {
    Machine machine = call.machine();
    Val string =
        machine.split(
            machine.nonNull(machine.cast(call.arg(index), machine.load(TEXT))),
            object -> {
              machine.usable(machine.state().peek((Val.Obj) object, EXACT));
              return machine.read(object, Slot.CONTENT);
            });
    return Texts.decode(Val.expr(string));
  }

  private static Expr bytes(Call call, int index) {
    if (call.arg(index) instanceof Val.Obj object && object.isStale(call.state())) {
      throw GiveUp.noModel("a BytesWritable whose array has been changed");
    }
    return Classes.isA(call.owner(), TEXT)
        ? Octets.utf8(text(call, index))
        : Octets.bytes(
            call.state(),
            call.machine()
                .read(
                    call.machine().cast(call.arg(index), call.machine().load(BYTES)),
                    Slot.CONTENT));
  }

  private static Expr find(Call call) {
    Expr part = Texts.decode(call.expr(1));
    call.machine().raiseIf(Comparisons.eq(part, Expr.of("")), BufferUnderflowException.class);
    Expr position = Substrings.POSITION.call(Expr.INT64, bytes(call, 0), Octets.utf8(part));
    return Ints.add(Ints.within(position, Range.SIZE), -1);
  }

  /** Text and BytesWritable compare with each other too. */
  private static Expr compare(Call call, BiFunction<Call, Integer, Expr> key) {
    Class<?> other = call.machine().load(Classes.isA(call.owner(), TEXT) ? BYTES : TEXT);
    if (call.machine().isInstance(call.arg(1), other) != Expr.FALSE) {
      throw GiveUp.noModel("comparing a Text with a BytesWritable");
    }
    return signed(call, key.apply(call, 0), key.apply(call, 1));
  }

  private static void setText(Call call) {
    Class<?> given = call.count() > 1 ? call.parameterTypes().get(1) : void.class;
    if (given == byte[].class) {
      holdBytes(call, Octets.bytes(call, 1, call.count() > 2));
    } else {
      hold(
          call,
          given == void.class
              ? Expr.of("")
              : given == String.class ? Texts.decode(call.expr(1)) : text(call, 1));
    }
  }

  private static void hold(Call call, Expr text) {
    call.setContent(Val.ofString(Texts.encode(Logic.present(text))));
    if (call.state().peek(call.self(), EXACT) != Val.NONE) {
      call.state().write(call.self(), EXACT, Val.NONE);
    }
  }

  private static void holdBytes(Call call, Expr bytes) {
    hold(call, Octets.text(bytes));
    if (Octets.validText(bytes) == null) {
      Reason reason =
          GiveUp.noModel("the bytes of a Text that may not be valid UTF-8")
              .at(call.machine()::chain)
              .reason();
      call.state().write(call.self(), EXACT, new Val.Broken(reason));
    }
  }

  private static void setBytes(Call call) {
    boolean array = call.count() > 1 && call.parameterTypes().get(1) == byte[].class;
    Expr bytes =
        call.count() == 1
            ? Octets.utf8(Expr.of(""))
            : array ? Octets.bytes(call, 1, call.count() > 2) : bytes(call, 1);
    if (array && call.count() == 2) {
      // The constructor keeps the array itself.
      if (call.arg(1) instanceof Val.Obj kept && call.name().equals("<init>")) {
        call.self().derivedFrom(kept, call.content(1));
      }
    }
    call.setContent(Octets.content(bytes));
  }

  private static Expr equal(Call call, Supplier<Expr> same) {
    Class<?> type = call.machine().load(Classes.isA(call.owner(), TEXT) ? TEXT : BYTES);
    return Val.truth(
        call.machine()
            .branch(
                call.machine().isInstance(call.arg(1), type),
                () -> Val.ofBoolean(same.get()),
                () -> Val.ofBoolean(Expr.FALSE)));
  }

  /** The sign of a comparison of bytes; its size depends on how Hadoop compares on the platform. */
  private static Expr signed(Call call, Expr a, Expr b) {
    return Expr.of(Op.SIGNED, Expr.INT64, Comparisons.compare(a, b), call.unknown(Expr.INT64));
  }

  /** Hive's parsers drop a fraction, and take a missing whole part for 0. */
  private static Expr parse(Call call) {
    // On a range that is not valid, they read as far as they get.
    Expr size = Contents.size(Octets.unpadded(call.state(), call.content(0), call.expr(2)));
    if (!call.expr(1).is(0)
        || !call.state()
            .facts()
            .proves(
                Logic.and(
                    Comparisons.le(Expr.of(0), call.expr(2)), Comparisons.le(call.expr(2), size)))
        || (call.count() > 3 && !call.expr(3).is(10))) {
      throw GiveUp.noModel(call.toString());
    }
    Expr text = Octets.text(Octets.bytes(call, 0, true));
    Expr trimmed =
        call.count() > 4
            ? Logic.choose(
                call.truth(4),
                Builtin.of("TRIM($0, ' \\t\\n\\v\\f\\r\\x1C\\x1D\\x1E\\x1F')")
                    .call(Expr.STRING, text),
                text)
            : text;
    Expr number = Helper.of("parse_whole_part", Traits.STRICT.orNull()).call(Expr.INT64, trimmed);
    boolean narrow = call.returnType() == int.class;
    Expr fits =
        narrow ? Comparisons.between(number, Integer.MIN_VALUE, Integer.MAX_VALUE) : Expr.TRUE;
    call.machine()
        .raiseIf(Logic.or(Logic.isNull(number), Logic.not(fits)), NumberFormatException.class);
    return Logic.present(Ints.tested(number, narrow ? Range.INT : Range.LONG));
  }
}
