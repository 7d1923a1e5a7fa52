package io.github.hive2bq.core.sql.eval;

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
import io.github.hive2bq.core.sql.ir.Ranges;
import org.objectweb.asm.Opcodes;

/** The JVM's instructions on primitives (JVMS 6.5). */
public final class Arithmetic {

  private static final Builtin SHIFT_RIGHT = Builtin.of("$0 >> $1");
  private static final Helper SHIFT_SIGNED = Helper.of("shift_right");
  private static final Helper REMAINDER = Helper.of("remainder_double");

  private final Machine machine;

  public Arithmetic(Machine machine) {
    this.machine = machine;
  }

  private Range range(Expr e, Val.Sort sort) {
    Range range =
        machine.state().facts().range(e).intersect(sort == Val.Sort.INT ? Range.INT : Range.LONG);
    return range.isEmpty() ? Range.INT : range;
  }

  /** {@code ADD}, {@code SUB}, {@code MUL}, {@code DIV} or {@code MOD}. */
  public Expr apply(Op op, Val.Sort sort, Expr a, Expr b) {
    if (sort.type() == Expr.FLOAT64) {
      Double x = a.asDouble();
      Double y = b.asDouble();
      Expr result =
          op != Op.MOD
              ? Doubles.apply(op, a, b)
              : x != null && y != null ? Expr.of(x % y) : REMAINDER.call(Expr.FLOAT64, a, b);
      // A double has over twice a float's digits, so rounding twice does no harm.
      return sort == Val.Sort.FLOAT && op != Op.MOD ? Doubles.toFloat(result) : result;
    }
    if (op == Op.DIV || op == Op.MOD) {
      return divide(op, sort, a, b);
    }
    Range x = range(a, sort);
    Range y = range(b, sort);
    Range exact =
        op == Op.ADD
            ? x.plus(y)
            : op == Op.MUL ? x.times(y) : x.minus(y).intersect(machine.state().facts().gap(a, b));
    if (!exact.within(Range.LONG)) {
      return Ints.wrapping(op == Op.ADD ? Op.ADD64 : op == Op.SUB ? Op.SUB64 : Op.MUL64, a, b);
    }
    Expr result = op == Op.ADD ? Ints.add(a, b) : op == Op.SUB ? Ints.sub(a, b) : Ints.mul(a, b);
    if (sort == Val.Sort.LONG) {
      return Ranges.from(result, Ranges::of).within(Range.LONG)
          ? result
          : Ints.tested(result, exact);
    }
    return exact.within(Range.INT) ? result : toInt(result);
  }

  private Expr divide(Op op, Val.Sort sort, Expr a, Expr b) {
    machine.raiseIf(Comparisons.eq(b, Expr.of(0)), ArithmeticException.class);
    long least = sort == Val.Sort.INT ? Integer.MIN_VALUE : Long.MIN_VALUE;
    boolean overflows = range(a, sort).contains(least) && range(b, sort).contains(-1);
    Expr result = op == Op.DIV ? Ints.div(a, b) : Ints.mod(a, b);
    if (overflows && sort == Val.Sort.LONG) {
      Expr negated = op == Op.DIV ? Ints.wrapping(Op.SUB64, Expr.of(0), a) : Expr.of(0);
      return Logic.choose(Comparisons.eq(b, Expr.of(-1)), negated, result);
    }
    return overflows && op == Op.DIV ? Ints.wrap32(result) : result;
  }

  public Expr negate(Val.Sort sort, Expr e) {
    return sort.type() == Expr.FLOAT64 ? Doubles.negate(e) : apply(Op.SUB, sort, Expr.of(0), e);
  }

  /** The opcode is that of the shift of an int. */
  Expr shift(int opcode, Val.Sort sort, Expr value, Expr count) {
    boolean wide = sort == Val.Sort.LONG;
    Expr by = Ints.bits(Op.BIT_AND, count, Expr.of(wide ? 63 : 31));
    Long n = by.asLong();
    Range range = range(value, sort);
    if (by.is(0)) {
      return value;
    }
    if (opcode == Opcodes.ISHL) {
      if (n != null && n < 63 && range.times(Range.of(1L << n)).within(Range.LONG)) {
        return apply(Op.MUL, wide || n > 30 ? Val.Sort.LONG : sort, value, Expr.of(1L << n), sort);
      }
      Long x = value.asLong();
      Expr shifted =
          x != null && n != null ? Expr.of(x << n) : Ints.SHIFT_LEFT.call(Expr.INT64, value, by);
      return wide ? shifted : Ints.wrap32(shifted);
    }
    boolean signed = opcode == Opcodes.ISHR && !range.isNatural();
    Expr bits =
        signed || wide || range.isNatural()
            ? value
            : Ints.bits(Op.BIT_AND, value, Expr.of(0xFFFF_FFFFL));
    Long x = bits.asLong();
    if (x != null && n != null) {
      return Expr.of(signed ? x >> n : x >>> n);
    }
    Expr shifted =
        signed ? SHIFT_SIGNED.call(Expr.INT64, bits, by) : SHIFT_RIGHT.call(Expr.INT64, bits, by);
    int least = n == null ? 0 : n.intValue();
    if (signed || range.isNatural()) {
      return Ints.tested(
          shifted,
          new Range(range.low().shiftRight(least), range.high().shiftRight(least))
              .union(Range.of(signed ? -1 : 0, 0)));
    }
    if (n != null) {
      return Ints.within(shifted, Range.of(0, (wide ? -1L : 0xFFFF_FFFFL) >>> n));
    }
    return wide ? shifted : Ints.wrap32(shifted);
  }

  private Expr apply(Op op, Val.Sort in, Expr a, Expr b, Val.Sort result) {
    Expr value = apply(op, in, a, b);
    return in == result ? value : toInt(value);
  }

  private Expr toInt(Expr e) {
    return machine.state().facts().range(e).within(Range.INT)
        ? Ints.tested(e, Range.INT)
        : Ints.wrap32(e);
  }

  /** A cast between two of the computational types. */
  public Expr convert(Val.Sort from, Val.Sort to, Expr e) {
    if (from.type() == Expr.FLOAT64) {
      return to.type() == Expr.INT64
          ? Doubles.truncate(e, to == Val.Sort.LONG)
          : to == Val.Sort.FLOAT && from != to ? Doubles.toFloat(e) : e;
    }
    return switch (to) {
      case INT -> from == to ? e : toInt(e);
      case LONG -> e;
      case DOUBLE -> Doubles.of(e);
      case FLOAT -> {
        Long n = e.asLong();
        if (n != null) {
          yield Expr.of((double) n.floatValue());
        }
        // Rounding to a double first could round twice.
        yield Doubles.toFloat(
            range(e, from).magnitude().bitLength() <= 53
                ? Doubles.of(e)
                : Doubles.of(Helper.of("round_to_odd").call(Expr.INT64, e)));
      }
    };
  }

  /** A cast of an int to byte, short or char. */
  public Expr narrow(Expr e, Range to) {
    if (range(e, Val.Sort.INT).within(to)) {
      return Ints.tested(e, to);
    }
    long low = to.low().longValue();
    Expr mask = Expr.of(to.high().longValue() - low);
    Expr bare = e.is(Op.WRAP32) && Ranges.of(e.arg(0)).magnitude().bitLength() < 60 ? e.arg(0) : e;
    return Ints.add(Ints.bits(Op.BIT_AND, Ints.add(bare, -low), mask), low);
  }
}
