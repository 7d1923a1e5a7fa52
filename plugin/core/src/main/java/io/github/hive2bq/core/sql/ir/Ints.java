package io.github.hive2bq.core.sql.ir;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/** Integer arithmetic. It is exact: the caller knows that the result fits INT64 on its path. */
public final class Ints {
  private static final Range ROOMY = Range.of(-(1L << 50), 1L << 50);

  /** By 0 to 63 places. */
  public static final Builtin SHIFT_LEFT = Builtin.of("$0 << $1");

  private Ints() {}

  public static Expr add(Expr a, Expr b) {
    Linear sum = Linear.combine(a, b, 1);
    if (sum != null) {
      return sum.toExpr();
    }
    return a.is(0) ? b : b.is(0) ? a : binary(Op.ADD, a, b, (x, y) -> x + y);
  }

  public static Expr add(Expr a, long b) {
    return add(a, Expr.of(b));
  }

  public static Expr sub(Expr a, Expr b) {
    Linear difference = Linear.difference(a, b);
    if (difference != null) {
      return difference.toExpr();
    }
    return b.is(0) ? a : a == b ? Expr.of(0) : binary(Op.SUB, a, b, (x, y) -> x - y);
  }

  public static Expr mul(Expr a, Expr b) {
    if (a.value() != null && b.value() == null) {
      return mul(b, a);
    }
    if (b.is(-1)) {
      return sub(Expr.of(0), a);
    }
    return b.is(0) ? b : b.is(1) ? a : binary(Op.MUL, a, b, (x, y) -> x * y);
  }

  /** The quotient, rounded towards zero. */
  public static Expr div(Expr a, Expr b) {
    if (a.is(Op.MUL) && a.arg(1) == b && b.value() != null) {
      return a.arg(0);
    }
    return b.is(1) ? a : binary(Op.DIV, a, b, (x, y) -> y == 0 ? 0 : x / y);
  }

  /** The remainder, with the dividend's sign. */
  public static Expr mod(Expr a, Expr b) {
    return binary(Op.MOD, a, b, (x, y) -> y == 0 ? 0 : x % y);
  }

  /** One of the three operations modulo 2^64. */
  public static Expr wrapping(Op op, Expr a, Expr b) {
    if (op != Op.MUL64 && b.is(0)) {
      return a;
    }
    if (op == Op.ADD64 && a.is(0)) {
      return b;
    }
    return binary(op, a, b, (x, y) -> op == Op.ADD64 ? x + y : op == Op.SUB64 ? x - y : x * y);
  }

  /** One of the three bitwise operations. */
  public static Expr bits(Op op, Expr a, Expr b) {
    Expr x = Logic.flagged(a);
    Expr y = Logic.flagged(b);
    if (x != null && y != null) {
      return Logic.flag(
          op == Op.BIT_AND
              ? Logic.and(x, y)
              : op == Op.BIT_OR ? Logic.or(x, y) : Comparisons.ne(x, y));
    }
    if (a.value() != null && b.value() == null) {
      return bits(op, b, a);
    }
    Long mask = b.asLong();
    if (op == Op.BIT_AND && mask != null && mask >= 0 && (mask & (mask + 1)) == 0) {
      if (Ranges.of(a).within(Range.of(0, mask))) {
        return a;
      }
      if (a.is(Op.WRAP32) && mask <= 0xFFFF_FFFFL) {
        return bits(op, a.arg(0), b);
      }
    }
    if (op != Op.BIT_AND && b.is(0)) {
      return a;
    }
    return binary(op, a, b, (p, q) -> op == Op.BIT_AND ? p & q : op == Op.BIT_OR ? p | q : p ^ q);
  }

  /** Java's cast to int. */
  public static Expr wrap32(Expr e) {
    Long constant = e.asLong();
    if (constant != null) {
      return Expr.of(constant.intValue());
    }
    Expr bare = unwrapped(e);
    return Ranges.of(bare).within(Range.INT) ? bare : Expr.of(Op.WRAP32, Expr.INT64, bare);
  }

  /** A sum without the casts of its operands, which the cast of the sum makes needless. */
  private static Expr unwrapped(Expr e) {
    if (e.is(Op.WRAP32) && Ranges.of(e.arg(0)).within(ROOMY)) {
      return e.arg(0);
    }
    if ((e.is(Op.ADD) || e.is(Op.SUB)) && Ranges.of(e).within(ROOMY)) {
      Expr a = e.arg(0).is(Op.WRAP32) ? unwrapped(e.arg(0)) : e.arg(0);
      Expr b = e.arg(1).is(Op.WRAP32) ? unwrapped(e.arg(1)) : e.arg(1);
      return e.is(Op.ADD) ? add(a, b) : sub(a, b);
    }
    return e;
  }

  /** The value, which on its path is known to lie in the range. */
  public static Expr within(Expr e, Range range) {
    return marked(e, new Head.Within(range, false));
  }

  /** The same where only tests on its path say so, so that elsewhere it may be any integer. */
  public static Expr tested(Expr e, Range range) {
    return marked(e, new Head.Within(range, true));
  }

  static Expr marked(Expr e, Head.Within mark) {
    return e.value() != null || Ranges.of(e).within(mark.range())
        ? e
        : Expr.of(mark, Expr.INT64, e);
  }

  public static Expr greatest(Expr a, Expr b) {
    return extreme(Op.GREATEST, a, b, Comparisons.le(b, a));
  }

  public static Expr least(Expr a, Expr b) {
    return extreme(Op.LEAST, a, b, Comparisons.le(a, b));
  }

  private static Expr extreme(Op op, Expr a, Expr b, Expr firstWins) {
    if (firstWins.value() != null) {
      return firstWins == Expr.TRUE ? a : b;
    }
    List<Expr> all =
        Stream.of(a, b)
            .flatMap(e -> e.is(op) ? e.args().stream() : Stream.of(e))
            .distinct()
            .toList();
    return Expr.of(op, a.type(), all);
  }

  private static Expr binary(Op op, Expr a, Expr b, LongBinaryOperator fold) {
    Long x = a.asLong();
    Long y = b.asLong();
    return x != null && y != null ? Expr.of(fold.applyAsLong(x, y)) : Expr.of(op, Expr.INT64, a, b);
  }
}
