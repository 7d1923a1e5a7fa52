package io.github.hive2bq.core.sql.lib.decimal;

import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code BigDecimal}.
 *
 * @param value a BIGNUMERIC, or text as the helper {@code decimal_text} gives it
 */
record Decimal(Expr value, Expr scale) {
  private static final Slot VALUE = Slot.named("value");
  private static final Slot SCALE = Slot.named("scale");
  private static final Traits PLAIN = Traits.STRICT.plainText();
  private static final Helper TEXT = Helper.of("decimal_text", PLAIN);
  private static final Helper ROUND = Helper.of("decimal_round", PLAIN);
  private static final Range EXPONENTS = Range.of(-(1L << 40), 1L << 40);

  /** The most zeros that REPEAT makes. */
  private static final int LONGEST = 1_000_000;

  /** The most digits of the shorter factor of a product. */
  private static final int LONGEST_FACTOR = 40_000;

  static Decimal of(BigDecimal number) {
    return new Decimal(
        Numerics.Digits.of(number).fit() ? Numerics.of(number) : text(number),
        Expr.of(number.scale()));
  }

  private static Expr text(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return Expr.of(stripped.unscaledValue() + "E" + -(long) stripped.scale());
  }

  /** A BIGNUMERIC, with no zeros at the end of its fraction. */
  static Decimal of(Expr numeric) {
    return new Decimal(numeric, Numerics.scale(numeric));
  }

  /** The number that valid ASCII text spells. */
  static Decimal parsed(Expr text, Expr scale) {
    return new Decimal(TEXT.call(Expr.STRING, text), scale);
  }

  /** The value of a reference; it throws where that is null. It must not be a choice. */
  static Decimal read(Machine machine, Val object) {
    return new Decimal(
        Logic.present(Val.expr(machine.read(object, VALUE))),
        Val.expr(machine.read(object, SCALE)));
  }

  Map<Slot, Val> slots() {
    // The two forms are boxed as two classes, so that they are never merged.
    return Map.of(
        VALUE,
        new Val.Boxed(isNumeric() ? Void.class : Decimal.class, value),
        SCALE,
        Val.ofInt(scale));
  }

  Val toObject(State state) {
    Val.Obj object = state.allocate(BigDecimal.class);
    Stream.of(VALUE, SCALE)
        .forEach(slot -> state.write(object, slot, Objects.requireNonNull(slots().get(slot))));
    return object;
  }

  boolean isNumeric() {
    return value.type() == Numerics.TYPE;
  }

  Expr text() {
    BigDecimal known = Numerics.known(value);
    return known != null
        ? text(known)
        : isNumeric() ? TEXT.call(Expr.STRING, Numerics.plain(value)) : value;
  }

  /** The power of ten of its last digit other than 0; 0 for zero. */
  Expr exponent() {
    Expr exponent = Helper.of("decimal_exponent").call(Expr.INT64, text());
    return Ints.within(exponent, isNumeric() ? Range.of(-Numerics.MOST, Numerics.MOST) : EXPONENTS);
  }

  /** How many digits it has, from the first to the last that is not 0; 1 for zero. */
  Expr length() {
    Expr length = Texts.length(Helper.of("decimal_digits", PLAIN).call(Expr.STRING, text()));
    return isNumeric() ? Ints.within(length, Range.of(1, 2 * Numerics.MOST + 1)) : length;
  }

  Expr isZero() {
    return Comparisons.eq(signum(), Expr.of(0));
  }

  Expr precision() {
    return Logic.choose(isZero(), Expr.of(1), Ints.add(Ints.add(length(), exponent()), scale));
  }

  Expr signum() {
    if (isNumeric()) {
      return Numerics.compare(value, Numerics.zero());
    }
    Expr zero = Comparisons.eq(value, Expr.of("0E0"));
    return Logic.choose(zero, Expr.of(0), Logic.choose(isNegative(), Expr.of(-1), Expr.of(1)));
  }

  private Expr isNegative() {
    return Builtin.of("STARTS_WITH($0, '-')").call(Expr.BOOL, value);
  }

  Expr compare(Decimal other) {
    if (isNumeric() && other.isNumeric()) {
      return Numerics.compare(value, other.value);
    }
    return other.value == Numerics.zero()
        ? signum()
        : Ints.within(
            Helper.of("decimal_compare").call(Expr.INT64, text(), other.text()), Range.of(-1, 1));
  }

  Decimal abs() {
    return new Decimal(
        isNumeric()
            ? Numerics.abs(value)
            : Builtin.of("LTRIM($0, '-')", PLAIN).call(Expr.STRING, value),
        scale);
  }

  Decimal negate() {
    if (isNumeric()) {
      return new Decimal(Numerics.negate(value), scale);
    }
    Expr positive = Comparisons.lt(Expr.of(0), signum());
    return new Decimal(
        Logic.choose(positive, Texts.concat(Expr.of("-"), value), abs().value), scale);
  }

  Decimal add(Machine machine, Decimal other) {
    Expr larger = Ints.greatest(scale, other.scale);
    if (isNumeric() && other.isNumeric() && Numerics.sumDigits(value, other.value).fit()) {
      return new Decimal(
          Numerics.having(
              Numerics.call("SAFE_ADD", value, other.value),
              Numerics.sumDigits(value, other.value)),
          larger);
    }
    Expr gap = Ints.sub(exponent(), other.exponent());
    limit(
        machine,
        Logic.and(
            Logic.not(Comparisons.between(gap, -LONGEST, LONGEST)),
            Logic.not(isZero()),
            Logic.not(other.isZero())));
    return new Decimal(
        Helper.of("decimal_add", PLAIN).call(Expr.STRING, text(), other.text()), larger);
  }

  private static void limit(Machine machine, Expr exceeded) {
    machine.fail(exceeded, "a decimal has too many digits");
  }

  Decimal multiply(Machine machine, Decimal other) {
    Expr total = Ints.add(scale, other.scale);
    if (isNumeric() && other.isNumeric() && Numerics.productDigits(value, other.value).fit()) {
      return new Decimal(
          Numerics.having(
              Numerics.call("SAFE_MULTIPLY", value, other.value),
              Numerics.productDigits(value, other.value)),
          total);
    }
    Expr longest = Expr.of(LONGEST_FACTOR);
    limit(
        machine,
        Logic.and(Comparisons.lt(longest, length()), Comparisons.lt(longest, other.length())));
    return new Decimal(
        Helper.of("decimal_multiply", PLAIN).call(Expr.STRING, text(), other.text()), total);
  }

  /** The number times a power of ten. */
  Decimal shift(Machine machine, Expr power) {
    Long known = power.asLong();
    if (isNumeric() && known != null && Math.abs(known) < Numerics.MOST) {
      return multiply(machine, of(BigDecimal.ONE.scaleByPowerOfTen(known.intValue())));
    }
    Expr start = Builtin.of("SPLIT($0, 'E')[SAFE_OFFSET(0)]", PLAIN).call(Expr.STRING, text());
    Expr moved =
        Texts.concat(
            start, Expr.of("E"), Texts.CAST.call(Expr.STRING, Ints.add(exponent(), power)));
    return new Decimal(Logic.choose(isZero(), text(), moved), Ints.sub(scale, power));
  }

  Decimal round(Expr to, RoundingMode mode) {
    if (isNumeric() && Numerics.rounds(value, to, mode)) {
      return new Decimal(Numerics.round(value, to, mode), to);
    }
    return new Decimal(ROUND.call(Expr.STRING, text(), to, Expr.of(mode.name())), to);
  }

  Expr print(Machine machine, boolean plain) {
    Range scales = Ranges.of(scale);
    if (isNumeric() && scales.within(Range.of(0, plain ? Numerics.MOST : 6))) {
      if (scale == Numerics.scale(value)) {
        return Numerics.plain(value);
      } else if (scales.isSingle()) {
        return Numerics.plain(value, scales.low().intValue());
      }
    }
    Expr zeros = plain ? Ints.greatest(exponent(), scale) : Ints.add(exponent(), scale);
    limit(
        machine,
        Logic.and(
            Comparisons.lt(Expr.of(LONGEST), zeros), plain ? Expr.TRUE : Logic.not(isZero())));
    return text(plain);
  }

  /** The same for a number that is known not to be too long. */
  Expr text(boolean plain) {
    return Helper.of("decimal_print", PLAIN).call(Expr.STRING, text(), scale, Expr.of(plain));
  }

  Expr toLong() {
    return isNumeric()
        ? Numerics.toLong(value)
        : Helper.of("decimal_to_long").call(Expr.INT64, value);
  }

  Expr toDouble() {
    if (isNumeric()) {
      return Numerics.toDouble(value);
    }
    Expr rounded = roundedDouble();
    return rounded != null
        ? rounded
        : Builtin.of("SAFE_CAST($0 AS FLOAT64)").call(Expr.FLOAT64, value);
  }

  /** The short way for {@code valueOf(x).setScale(2, HALF_UP).doubleValue()}; null for others. */
  private @Nullable Expr roundedDouble() {
    Expr call = value.bare();
    if (!call.is(ROUND) || !Ranges.of(call.arg(1)).within(Range.of(0, 20))) {
      return null;
    }
    Expr parsed = call.arg(0).bare();
    String mode = String.valueOf(call.arg(2).asText());
    if (!parsed.is(TEXT) || !parsed.arg(0).is(Op.PRINTED) || !mode.matches("HALF.*|DOWN")) {
      return null;
    }
    Expr x = parsed.arg(0).arg(0);
    Expr digits =
        Numerics.having(
            Helper.of("shortest_digits").call(Numerics.TYPE, x),
            new Numerics.Digits(16, Numerics.MOST));
    // A larger double is whole.
    return Logic.choose(
        Builtin.of("ABS($0) < 9e15").call(Expr.BOOL, x),
        Numerics.toDouble(Numerics.round(digits, call.arg(1), RoundingMode.valueOf(mode))),
        x);
  }

  /** The nearest number of 38 digits, as a BIGNUMERIC; NULL if it has more before the point. */
  Expr toHive() {
    if (isNumeric()) {
      Numerics.Digits digits = Numerics.digits(value);
      return digits.whole() + digits.fraction() <= Numerics.MOST ? value : fit(value, digits);
    }
    Expr whole = Ints.greatest(Ints.add(length(), exponent()), Expr.of(0));
    Expr room = Ints.greatest(Ints.sub(Expr.of(Numerics.MOST), whole), Expr.of(0));
    Expr near = round(room, RoundingMode.HALF_UP).value;
    int fraction = Ranges.of(scale).intersect(Range.of(0, Numerics.MOST)).high().intValue();
    return fit(
        Builtin.of("SAFE_CAST($0 AS BIGNUMERIC)", Traits.STRICT.orNull()).call(Numerics.TYPE, near),
        new Numerics.Digits(Numerics.MOST + 1, Math.max(fraction, 0)));
  }

  /** The same for a BIGNUMERIC that may be NULL, with at most these digits. */
  static Expr fit(Expr numeric, Numerics.Digits digits) {
    Expr fitted = Helper.of("fit_decimal", Traits.STRICT.orNull()).call(Numerics.TYPE, numeric);
    Numerics.Digits most =
        new Numerics.Digits(Math.min(digits.whole() + 1, Numerics.MOST), digits.fraction());
    return digits.whole() < Numerics.MOST
        ? Numerics.having(fitted, most)
        : Numerics.havingOrNull(fitted, most);
  }
}
