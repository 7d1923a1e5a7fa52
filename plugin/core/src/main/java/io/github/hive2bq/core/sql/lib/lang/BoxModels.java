package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Arithmetic;
import io.github.hive2bq.core.sql.eval.Boxes;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Shapes;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.text.NumberModels;
import java.util.Objects;

/** The boxes of primitives, and their static methods. */
public final class BoxModels {
  private static final Helper PARSE_LONG = Helper.of("parse_long", Traits.STRICT.orNull());
  private static final Helper PARSE_INT = Helper.of("parse_int", Traits.STRICT.orNull());
  private static final Helper PARSE_DOUBLE = Helper.of("parse_double", Traits.STRICT.orNull());
  private static final Builtin IS_INFINITE = Builtin.of("IS_INF($0)");
  private static final Builtin BIT_COUNT = Builtin.of("BIT_COUNT($0)");

  private BoxModels() {}

  public static void addTo(Table table) {
    table
        .of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class)
        .pure("(?!getInteger|getLong|getBoolean|toChars).*")
        .model("<init> valueOf", BoxModels::box)
        .model(
            "booleanValue charValue byteValue shortValue intValue longValue floatValue doubleValue",
            BoxModels::unbox)
        .value(
            "toString() toString(boolean) toString(char) toString(byte) toString(short) toString(long) toString(float) toString(double)",
            call -> print(call, 0))
        .value("equals", BoxModels::equal)
        .value("compare compareTo", call -> compare(call, number(call, 0), number(call, 1)))
        .model(
            "hashCode()",
            call ->
                call.machine()
                    .callStatic(
                        call.owner(),
                        "hashCode",
                        "(" + Boxes.primitive(call.owner()).descriptorString() + ")I",
                        Boxes.unbox(call.arg(0))))
        .inline(
            "hashCode|sum|max|min|signum|logical.*|toUnsigned(Int|Long)|reverse.*|rotate.*|numberOf.*Zeros|.*estOneBit|is(High|Low)?Surrogate(Pair)?|charCount|toCodePoint|(high|low)Surrogate|is(Bmp|Supplementary|Valid)CodePoint|isISOControl|forDigit");
    table
        .of(Integer.class)
        .value("toString(int)", call -> print(call, 0))
        .model(
            "signum",
            call -> call.expr(0).is(Op.SIGNED) ? Val.ofInt(call.expr(0).arg(0)) : call.inline())
        .value(
            "bitCount",
            call -> bitCount(Ints.bits(Op.BIT_AND, call.expr(0), Expr.of(0xFFFF_FFFFL))));
    table
        .of(Double.class)
        .value(
            "doubleToLongBits doubleToRawLongBits",
            call -> Helper.of("double_bits").call(Expr.INT64, call.expr(0)));
    table.of(Long.class).value("bitCount", call -> bitCount(call.expr(0)));
    table
        .of(Boolean.class, Byte.class, Short.class, Integer.class, Long.class, Double.class)
        .model(
            "parseBoolean parseByte(String) parseShort(String) parseInt(String) parseLong(String) parseDouble",
            call -> Boxes.unbox(parse(call, call.arg(0))));
    table
        .of(Float.class, Double.class)
        .value("isNaN", call -> Doubles.isNan(call.expr(0)))
        .value("isInfinite", call -> IS_INFINITE.call(Expr.BOOL, call.expr(0)))
        .value(
            "isFinite",
            call ->
                Logic.not(
                    Logic.or(
                        Doubles.isNan(call.expr(0)), IS_INFINITE.call(Expr.BOOL, call.expr(0)))));
  }

  private static Expr bitCount(Expr e) {
    return Ints.within(BIT_COUNT.call(Expr.INT64, e), Range.of(0, Long.SIZE));
  }

  private static Val box(Call call) {
    int first = call.isStatic() ? 0 : 1;
    if (call.count() != first + 1) {
      return call.inline();
    }
    Class<?> given = call.parameterTypes().get(first);
    Class<?> primitive = Boxes.primitive(call.owner());
    return given == String.class
        ? parse(call, call.arg(first))
        : Boxes.box(Boxes.adapt(call.machine(), call.arg(first), given, primitive), primitive);
  }

  private static Val unbox(Call call) {
    Class<?> wanted = call.returnType();
    Val value = Boxes.adapt(call.machine(), call.arg(0), call.owner(), wanted);
    return wanted == byte.class || wanted == short.class
        ? Val.ofInt(
            new Arithmetic(call.machine())
                .narrow(Val.expr(value), wanted == byte.class ? Range.BYTE : Range.SHORT))
        : value;
  }

  private static Val parse(Call call, Val string) {
    Machine machine = call.machine();
    Class<?> type = call.owner();
    if (type == Boolean.class) {
      return new Val.Boxed(
          type,
          Val.truth(
              machine.call(
                  "equalsIgnoreCase",
                  "(Ljava/lang/String;)Z",
                  Val.ofString(Expr.of("true")),
                  string)));
    }

    machine.raiseIf(
        Val.isNull(string),
        type == Double.class ? NullPointerException.class : NumberFormatException.class);
    Expr encoded = Val.expr(machine.usable(string));
    // Only the digits of the first plane count, and those from U+D800 up are moved when encoded.
    Expr number =
        type == Double.class
            ? PARSE_DOUBLE.call(
                Expr.FLOAT64, Objects.requireNonNullElse(Texts.text(encoded), encoded))
            : type == Long.class
                ? PARSE_LONG.call(Expr.INT64, Texts.decode(encoded))
                : Ints.within(PARSE_INT.call(Expr.INT64, Texts.decode(encoded)), Range.INT);
    Range range = Shapes.rangeOf(type);
    Expr fits =
        range.equals(Range.LONG)
            ? Expr.TRUE
            : Comparisons.between(number, range.low().longValue(), range.high().longValue());
    machine.raiseIf(Logic.or(Logic.isNull(number), Logic.not(fits)), NumberFormatException.class);
    return new Val.Boxed(
        type, Logic.present(type == Double.class ? number : Ints.tested(number, range)));
  }

  private static Expr print(Call call, int index) {
    Val value = call.arg(index);
    Expr e =
        Val.expr(
            value instanceof Val.Num ? Boxes.box(value, call.parameterTypes().get(index)) : value);
    if (call.owner() == Character.class) {
      return Texts.ofChar(e);
    }
    return e.type() == Expr.FLOAT64
        ? Expr.of(Op.PRINTED, Expr.STRING, e, NumberModels.printed(call, e))
        : Texts.CAST.call(Expr.STRING, e);
  }

  /** An argument as the JVM computes with it. */
  private static Expr number(Call call, int index) {
    Val value = call.arg(index);
    return value instanceof Val.Num num
        ? num.expr()
        : Boxes.unbox(call.machine().nonNull(call.machine().cast(value, call.owner()))).expr();
  }

  private static Expr equal(Call call) {
    Machine machine = call.machine();
    Expr self = call.expr(0);
    return Val.truth(
        machine.branch(
            machine.isInstance(call.arg(1), call.owner()),
            () ->
                machine.split(
                    call.arg(1),
                    other ->
                        Val.ofBoolean(
                            self.type() == Expr.FLOAT64
                                ? Comparisons.eq(
                                    Comparisons.compareTotal(self, Val.expr(other)), Expr.of(0))
                                : Comparisons.eq(self, Val.expr(other)))),
            () -> Val.ofBoolean(Expr.FALSE)));
  }

  private static Expr compare(Call call, Expr a, Expr b) {
    if (a.type() == Expr.FLOAT64) {
      return Comparisons.compareTotal(a, b);
    }
    // The narrow types give the difference.
    return Shapes.rangeOf(call.owner()).within(Range.of(Short.MIN_VALUE, Character.MAX_VALUE))
        ? Expr.of(Op.SIGNED, Expr.INT64, Comparisons.compare(a, b), Ints.sub(a, b))
        : Comparisons.compare(a, b);
  }
}
