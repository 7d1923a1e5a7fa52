package io.github.hive2bq.core.sql.lib.decimal;

import io.github.hive2bq.core.sql.eval.Arithmetic;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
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
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.SqlType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code HiveDecimal} and its writable. From Hive 2.2 on both extend one class, which is modelled
 * as a BIGNUMERIC. Before that the first holds a {@code BigDecimal}, and the second its bytes.
 */
public final class HiveDecimalModels {
  private static final String DECIMAL = "org.apache.hadoop.hive.common.type.HiveDecimal";
  private static final String FAST = "org.apache.hadoop.hive.common.type.FastHiveDecimal";
  private static final String WRITABLE = "org.apache.hadoop.hive.serde2.io.HiveDecimalWritable";
  private static final Slot VALUE = Slot.named("value");

  private HiveDecimalModels() {}

  public static void addTo(Table table) {
    table
        .of(DECIMAL)
        .immutable()
        .pure("(?!<init>|.*Bytes|serializationUtils|fast).*")
        .model("enforcePrecisionScale", HiveDecimalModels::enforce)
        .model("normalize", HiveDecimalModels::normalize);
    table
        .of(WRITABLE)
        .model(
            "set(HiveDecimal) getHiveDecimal() getHiveDecimal(int,int)",
            HiveDecimalModels::oldWritable);
    Table.Entries fast =
        table
            .of(FAST)
            .view(HiveDecimalModels::view)
            .action("<init>() fastReset", call -> set(call, 0, Numerics.zero()))
            .action(
                "<init>(FastHiveDecimal) fastSet(FastHiveDecimal)",
                call -> set(call, 0, value(call, 1)))
            .action(
                "fastSetFromInt fastSetFromLong",
                call -> set(call, 0, Numerics.widen(call.expr(1))))
            .action("fastAbs", call -> set(call, 0, Numerics.abs(value(call, 0))))
            .action("fastNegate", call -> set(call, 0, Numerics.negate(value(call, 0))))
            .value("fastSerializationScale", call -> Expr.of(-1))
            .value("fastSignum", call -> Numerics.compare(value(call, 0), Numerics.zero()))
            .value(
                "fastCompareTo",
                call -> Expr.of(Op.SIGNED, Expr.INT64, compare(call), call.unknown(Expr.INT64)))
            .value("fastEquals", call -> Comparisons.eq(compare(call), Expr.of(0)))
            .value("fastScale", call -> Numerics.scale(value(call, 0)))
            .value("fastIntegerDigitCount", call -> Numerics.wholeDigits(value(call, 0)))
            .value("fastSqlPrecision", HiveDecimalModels::precision)
            .value("fastDoubleValue", call -> Numerics.toDouble(value(call, 0)))
            .model("fastFloatValue", call -> call.machine().call("floatValue", "()F", big(call)))
            .model("fastBigDecimalValue", HiveDecimalModels::big)
            .value("fastToString", call -> Numerics.plain(value(call, 0)))
            .value("fastToFormatString", HiveDecimalModels::format)
            .value("fastSetFromBigDecimal", HiveDecimalModels::fromBigDecimal)
            .value("fastSetFromLongAndScale", HiveDecimalModels::fromScaled)
            .value("fastSetFromDouble", HiveDecimalModels::fromDouble)
            .value("fastSetFromString", call -> store(call, 0, printed(call.expr(1))))
            .value("fastAdd", call -> store(call, 2, sum(value(call, 0), value(call, 1))))
            .value(
                "fastSubtract",
                call -> store(call, 2, sum(value(call, 0), Numerics.negate(value(call, 1)))))
            .value("fastMultiply", call -> store(call, 2, product(call)))
            .value("fastDivide", call -> store(call, 2, quotient(call)))
            .value(
                "fastRemainder",
                call ->
                    store(
                        call,
                        2,
                        unlessZero(call, Numerics.remainder(value(call, 0), value(call, 1)))))
            .value("fastRound", HiveDecimalModels::round)
            .value(
                "fastEnforcePrecisionScale",
                call -> store(call, 0, enforced(call, value(call, 0))));
    Map.of("Byte", Range.BYTE, "Short", Range.SHORT, "Int", Range.INT, "Long", Range.LONG)
        .forEach(
            (name, range) ->
                fast.value("fastIs" + name, call -> fits(value(call, 0), range))
                    .value("fast" + name + "ValueClip", call -> clip(call, name, range)));
  }

  private static Map<Slot, Val> view(Object real, World world) {
    Function<String, Long> field =
        name -> ((Number) RealFields.get(real, "fast" + name)).longValue();
    if (field.apply("SerializationScale") != -1) {
      throw GiveUp.noModel("a HiveDecimal that is printed with a scale of its own");
    }
    // Each word holds 16 digits.
    BigDecimal size =
        IntStream.range(0, 3)
            .mapToObj(i -> BigDecimal.valueOf(field.apply("" + i), -16 * i))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    BigDecimal number =
        size.movePointLeft(field.apply("Scale").intValue())
            .multiply(BigDecimal.valueOf(field.apply("Signum")));
    return Map.of(VALUE, new Val.Boxed(Void.class, Numerics.of(number)));
  }

  /** The {@code HiveDecimal} of a value that is not NULL, and fits its type. */
  public static Val toJava(Machine machine, Expr value, HiveType.Decimal type) {
    Expr known =
        Numerics.having(
            Logic.present(Numerics.widen(value)),
            new Numerics.Digits(type.precision() - type.scale(), type.scale()));
    return create(machine, known);
  }

  private static Val create(Machine machine, Expr numeric) {
    Class<?> type = machine.load(DECIMAL);
    if (!Classes.isA(type, FAST)) {
      return machine.construct(
          type, "(Ljava/math/BigDecimal;)V", Decimal.of(numeric).toObject(machine.state()));
    }
    Val.Obj object = machine.state().allocate(type);
    machine.state().write(object, VALUE, new Val.Boxed(Void.class, numeric));
    return object;
  }

  /** The value of a {@code HiveDecimal} that fits the type. */
  public static Expr fromJava(Machine machine, Val decimal, HiveType.Decimal type) {
    return Numerics.narrow(numeric(machine, decimal), SqlType.of(type));
  }

  private static Expr numeric(Machine machine, Val reference) {
    Val value =
        machine.split(
            machine.nonNull(reference),
            object ->
                Classes.isA(Machine.typeOf(object), FAST)
                    ? machine.read(object, VALUE)
                    : machine.split(
                        machine.call("bigDecimalValue", "()Ljava/math/BigDecimal;", object),
                        big -> new Val.Boxed(Void.class, Decimal.read(machine, big).toHive())));
    return Numerics.having(
        Logic.present(Val.expr(value)), new Numerics.Digits(Numerics.MOST, Numerics.MOST));
  }

  private static Expr value(Call call, int index) {
    return numeric(call.machine(), call.arg(index));
  }

  private static Val big(Call call) {
    return Decimal.of(value(call, 0)).toObject(call.state());
  }

  private static void set(Call call, int index, Expr value) {
    call.machine().write(call.arg(index), VALUE, new Val.Boxed(Void.class, value));
  }

  /**
   * Sets an argument, and tells whether the value is other than NULL. No caller reads it if not.
   */
  private static Expr store(Call call, int index, Expr value) {
    set(call, index, withoutNull(value));
    return Logic.notNull(value);
  }

  private static Expr withoutNull(Expr value) {
    if (value.is(Op.IF) && (value.arg(1) == none() || value.arg(2) == none())) {
      return withoutNull(value.arg(value.arg(1) == none() ? 2 : 1));
    }
    return value == none() ? Numerics.zero() : Logic.present(value);
  }

  private static Expr compare(Call call) {
    return Numerics.compare(value(call, 0), value(call, 1));
  }

  private static Expr precision(Call call) {
    Expr value = value(call, 0);
    return Ints.greatest(Ints.add(Numerics.wholeDigits(value), Numerics.scale(value)), Expr.of(1));
  }

  private static Expr format(Call call) {
    int scale = (Integer) call.constant(1);
    if (scale < 0 || scale > Numerics.MOST) {
      throw GiveUp.noModel(call.toString());
    }
    return Numerics.plain(
        Numerics.round(value(call, 0), Expr.of(scale), RoundingMode.HALF_UP), scale);
  }

  private static Expr fits(Expr value, Range range) {
    Expr whole = Numerics.wholePart(value);
    return Logic.and(
        Logic.notNull(whole),
        Comparisons.between(whole, range.low().longValue(), range.high().longValue()));
  }

  /** What does not fit is first reduced by a constant, which is one less than a power of two. */
  private static Expr clip(Call call, String type, Range range) {
    Expr value = value(call, 0);
    if (call.machine().decide(fits(value, range)) == Expr.TRUE) {
      return Ints.within(Logic.present(Numerics.wholePart(value)), range);
    }
    Machine machine = call.machine();
    Class<?> owner = machine.load(FAST + "Impl");
    machine.real().initialise(owner);
    String name = "BIG_INTEGER_UNSIGNED_" + type.toUpperCase(Locale.ROOT) + "_MAX_VALUE";
    BigInteger modulus = (BigInteger) RealFields.getStatic(owner, name);
    Expr whole = Numerics.toLong(Numerics.remainder(value, Numerics.of(new BigDecimal(modulus))));
    return range == Range.LONG
        ? whole
        : range == Range.INT
            ? Ints.wrap32(whole)
            : new Arithmetic(call.machine()).narrow(Ints.wrap32(whole), range);
  }

  /** The number in 38 digits; NULL if it does not fit, or would be rounded where it may not. */
  private static Expr fitted(Decimal number, Expr mayRound) {
    Expr value = number.toHive();
    Expr exact =
        Comparisons.eq(new Decimal(withoutNull(value), number.scale()).compare(number), Expr.of(0));
    return Logic.choose(Logic.or(mayRound, Logic.and(Logic.notNull(value), exact)), value, none());
  }

  private static Expr fromBigDecimal(Call call) {
    Machine machine = call.machine();
    return Val.truth(
        machine.split(
            machine.nonNull(call.arg(1)),
            big ->
                Val.ofBoolean(store(call, 0, fitted(Decimal.read(machine, big), call.truth(2))))));
  }

  private static Expr fromScaled(Call call) {
    int scale = (Integer) call.constant(2);
    Decimal whole = Decimal.of(Numerics.widen(call.expr(1)));
    return store(
        call,
        0,
        scale < 0 || scale > Numerics.MOST
            ? none()
            : whole.shift(call.machine(), Expr.of(-scale)).toHive());
  }

  private static Expr fromDouble(Call call) {
    Val text =
        call.machine().callStatic(Double.class, "toString", "(D)Ljava/lang/String;", call.arg(1));
    return store(call, 0, printed(Val.expr(text)));
  }

  /** Hive's parser has quirks that differ by version, but not on what Java prints. */
  private static Expr printed(Expr text) {
    if (!text.is(Op.PRINTED)) {
      throw GiveUp.noModel("HiveDecimal's parsing of text from the row");
    }
    // It takes no exponent of three digits.
    Expr refused = Builtin.of("REGEXP_CONTAINS($0, r'[NI]|E-?\\d\\d\\d')").call(Expr.BOOL, text);
    return Logic.choose(refused, none(), Decimal.parsed(text, Expr.of(Numerics.MOST)).toHive());
  }

  private static Expr exact(String function, Expr a, Expr b, Numerics.Digits digits) {
    Expr result = Numerics.call(function, a, b);
    return digits.whole() + digits.fraction() <= Numerics.MOST
        ? Numerics.having(result, digits)
        : Decimal.fit(result, digits);
  }

  private static Expr sum(Expr a, Expr b) {
    return exact("SAFE_ADD", a, b, Numerics.sumDigits(a, b));
  }

  private static Expr product(Call call) {
    Expr a = value(call, 0);
    Expr b = value(call, 1);
    Numerics.Digits digits = Numerics.productDigits(a, b);
    if (digits.whole() + digits.fraction() <= Numerics.MOST) {
      return Numerics.having(Numerics.call("SAFE_MULTIPLY", a, b), digits);
    }
    return Numerics.havingOrNull(
        Helper.of("multiply_decimal", Traits.STRICT.orNull()).call(Numerics.TYPE, a, b), digits);
  }

  /** Like SQL, Hive first rounds a quotient to 38 places. */
  private static Expr quotient(Call call) {
    Expr a = value(call, 0);
    Expr b = value(call, 1);
    return unlessZero(
        call,
        exact(
            "SAFE_DIVIDE", a, b, new Numerics.Digits(Numerics.quotientWhole(a, b), Numerics.MOST)));
  }

  private static Expr unlessZero(Call call, Expr result) {
    return Logic.choose(Decimal.of(value(call, 1)).isZero(), none(), result);
  }

  private static Expr round(Call call) {
    RoundingMode mode = RoundingMode.valueOf((Integer) call.constant(2));
    Expr value = value(call, 0);
    // To tens and beyond, Hive rounds away from zero wrongly.
    boolean fractional = call.state().facts().range(call.expr(1)).isNatural();
    if (!mode.name()
        .matches(fractional ? "HALF_UP|HALF_EVEN|UP|DOWN|FLOOR|CEILING" : "HALF_UP|HALF_EVEN")) {
      throw GiveUp.noModel("rounding a HiveDecimal as " + mode);
    }
    Expr rounded =
        Numerics.round(
            value,
            Ints.within(call.expr(1), fractional ? Range.of(0, Integer.MAX_VALUE) : Range.INT),
            mode);
    return store(call, 3, Logic.choose(Numerics.isBelow(rounded, Numerics.MOST), rounded, none()));
  }

  /** The value in the precision and scale of the last two arguments; NULL if it is too large. */
  private static Expr enforced(Call call, Expr value) {
    int precision = (Integer) call.constant(1);
    int scale = (Integer) call.constant(2);
    if (scale < 0 || precision < Math.max(scale, 1) || precision > Numerics.MOST) {
      throw GiveUp.noModel("the type decimal(" + precision + "," + scale + ")");
    }
    Expr rounded = Numerics.round(value, Expr.of(scale), RoundingMode.HALF_UP);
    return Logic.choose(
        call.machine().decide(Numerics.isBelow(rounded, precision - scale)),
        Numerics.having(rounded, new Numerics.Digits(precision - scale, scale)),
        none());
  }

  private static Val orNull(Call call, Expr value, Function<Expr, Val> make) {
    return call.machine()
        .branch(Logic.isNull(value), () -> Val.NULL, () -> make.apply(withoutNull(value)));
  }

  private static Val enforce(Call call) {
    if (call.returnType() == BigDecimal.class) {
      return call.inline();
    }
    return call.machine()
        .branch(
            Val.isNull(call.arg(0)),
            () -> Val.NULL,
            () ->
                orNull(
                    call, enforced(call, value(call, 0)), value -> create(call.machine(), value)));
  }

  private static Val normalize(Call call) {
    Machine machine = call.machine();
    return machine.split(
        call.arg(0),
        big ->
            big == Val.NULL
                ? big
                : orNull(
                    call,
                    fitted(Decimal.read(machine, big), call.truth(1)),
                    value -> Decimal.of(value).toObject(call.state())));
  }

  /** An old writable holds its decimal, and leaves its bytes to nobody. */
  private static Val oldWritable(Call call) {
    Machine machine = call.machine();
    if (Classes.isA(call.owner(), FAST)) {
      return call.inline();
    }
    if (call.name().equals("set")) {
      call.setContent(new Val.Boxed(Void.class, value(call, 1)));
      Val lost = new Val.Broken(GiveUp.noModel("the bytes of a decimal").reason());
      Stream.of("internalStorage", "scale")
          .forEach(name -> machine.write(call.arg(0), Slot.of(call.owner(), name), lost));
      return Val.NONE;
    }
    Expr held = Logic.present(Val.expr(call.content(0)));
    return orNull(
        call, call.count() > 1 ? enforced(call, held) : held, value -> create(machine, value));
  }

  private static Expr none() {
    return Expr.nullOf(Numerics.TYPE);
  }
}
