package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Closed forms of integers that each round multiplies by a constant, such as hashes and numbers
 * that are read digit by digit. All of it holds modulo 2^64, and so modulo 2^32.
 */
final class Polynomials {
  private Polynomials() {}

  /** The variable times a factor, plus what does not depend on it. */
  record Affine(long factor, Expr rest) {}

  /**
   * {@code h = 31 * h + x}, or {@code h << 8 | x}: each x is scaled by the rounds after its own.
   */
  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr next) {
    if (variable.type() != Expr.INT64 || next.weight() > 100_000) {
      return null;
    }
    boolean narrow =
        Rewrite.nodes(next).stream().anyMatch(e -> e.is(Op.WRAP32) && e.uses(variable));
    if (narrow && !Ranges.of(next).within(Range.INT)) {
      return null;
    }
    Expr top = next.bare();
    boolean bitwise = top.is(Op.BIT_OR) || top.is(Op.BIT_XOR);
    int own = bitwise && top.arg(1).uses(variable) ? 1 : 0;
    Affine step = affine(bitwise ? top.arg(own) : top, variable);
    if (step == null || step.factor == 0) {
      return null;
    }
    Expr term = bitwise ? top.arg(1 - own) : step.rest;
    // Only a shift distributes over bits.
    if (bitwise && (Long.bitCount(step.factor) != 1 || !step.rest.is(0) || term.uses(variable))) {
      return null;
    }
    return count -> {
      // The count may be the counter itself, which means another thing inside the rows.
      Expr all = Expr.variable("count", Expr.INT64, false, Range.SIZE);
      Expr after = Ints.sub(Ints.add(all, -1), rounds.counter());
      Expr rows = rounds.rows(count, Expr.TRUE, scaled(term, step.factor, after, narrow));
      Expr start = scaled(initial, step.factor, count, narrow);
      Op bits = top.is(Op.BIT_OR) ? Op.ANY_BITS : Op.ODD_BITS;
      Expr total =
          Rewrite.substitute(
              bitwise
                  ? Logic.orElse(Queries.reduce(bits, rows), Expr.of(0))
                  : Queries.reduce(Op.SUM64, rows),
              Map.of(all, count));
      Expr result = bitwise ? Ints.bits((Op) top.head(), start, total) : plus(start, total);
      // A long that each round cuts to an int stays whole if there is no round.
      Expr cut =
          Ranges.of(variable).within(Range.INT) ? Expr.TRUE : Comparisons.lt(Expr.of(0), count);
      return narrow ? Logic.choose(cut, Ints.wrap32(result), initial) : result;
    };
  }

  /** The value times a power of the factor. */
  private static Expr scaled(Expr value, long factor, Expr exponent, boolean narrow) {
    if (value.is(0)) {
      return value;
    }
    if (Long.bitCount(factor) == 1) {
      Expr by = Ints.mul(exponent, Expr.of(Long.numberOfTrailingZeros(factor)));
      return Builtin.of("$0 << GREATEST($1, 0)").call(Expr.INT64, value, by);
    }
    if (narrow) {
      Expr power = Helper.of("power_int").call(Expr.INT64, Expr.of((int) factor), exponent);
      return Ints.wrap32(Ints.mul(Ints.wrap32(value), Ints.within(power, Range.INT)));
    }
    return Ints.wrapping(
        Op.MUL64, value, Helper.of("power_long").call(Expr.INT64, Expr.of(factor), exponent));
  }

  static @Nullable Affine affine(Expr marked, Expr variable) {
    Expr e = marked.bare();
    if (!e.uses(variable)) {
      return new Affine(0, marked);
    }
    if (e == variable) {
      return new Affine(1, Expr.of(0));
    }
    if (e.is(Op.WRAP32)) {
      return affine(e.arg(0), variable);
    }
    Affine a = e.args().size() == 2 ? affine(e.arg(0), variable) : null;
    Affine b = a == null ? null : affine(e.arg(1), variable);
    if (a == null || b == null) {
      return null;
    }
    if (e.is(Op.ADD) || e.is(Op.ADD64)) {
      return new Affine(a.factor + b.factor, plus(a.rest, b.rest));
    }
    if (e.is(Op.SUB) || e.is(Op.SUB64)) {
      return new Affine(a.factor - b.factor, plus(a.rest, times(b.rest, -1)));
    }
    Long left = e.arg(0).asLong();
    Long right = e.arg(1).asLong();
    if (e.is(Ints.SHIFT_LEFT) && right != null) {
      return new Affine(a.factor << right, times(a.rest, 1L << right));
    }
    if ((e.is(Op.MUL) || e.is(Op.MUL64)) && (left != null || right != null)) {
      long by = right != null ? right : Objects.requireNonNull(left);
      Affine other = right != null ? a : b;
      return new Affine(other.factor * by, times(other.rest, by));
    }
    return null;
  }

  private static Expr plus(Expr a, Expr b) {
    return new Terms.Sum(b, 64).add(a, b);
  }

  private static Expr times(Expr a, long factor) {
    return Ranges.of(a).times(Range.of(factor)).within(Range.LONG)
        ? Ints.mul(a, Expr.of(factor))
        : Ints.wrapping(Op.MUL64, a, Expr.of(factor));
  }
}
