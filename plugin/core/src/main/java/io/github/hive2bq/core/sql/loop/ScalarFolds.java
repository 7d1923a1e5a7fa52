package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Closed forms of flags, sums and values that a round overwrites. Each is a {@link Fold.Solver}.
 */
final class ScalarFolds {

  private ScalarFolds() {}

  /** Any, all, and a flag that is flipped. */
  static @Nullable Fold truth(Rounds rounds, Expr variable, Expr initial, Expr next) {
    if (variable.type() != Expr.BOOL || Logic.isNull(variable) != Expr.FALSE) {
      return null;
    }
    Expr stays = Rewrite.substitute(next, Map.of(variable, Expr.TRUE));
    Expr becomes = Rewrite.substitute(next, Map.of(variable, Expr.FALSE));
    if (becomes == Expr.FALSE) {
      return count -> Logic.and(initial, Logic.not(rounds.seen(count, Logic.not(stays))));
    }
    if (stays == Expr.TRUE) {
      return count -> Logic.or(initial, rounds.seen(count, becomes));
    }
    if (stays == Logic.not(becomes)) {
      return count -> {
        Expr flips =
            becomes == Expr.TRUE ? count : Lists.size(rounds.rows(count, becomes, Expr.of(1)));
        return Comparisons.eq(Comparisons.eq(Ints.mod(flips, Expr.of(2)), Expr.of(0)), initial);
      };
    }
    if (Logic.and(becomes, Logic.not(stays)) == Expr.FALSE) {
      return last(rounds, initial, Logic.or(becomes, Logic.not(stays)), becomes);
    }
    return null;
  }

  static @Nullable Fold sum(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Terms.Sum sum = variable.type() == Expr.INT64 ? Terms.sum(next, variable) : null;
    if (sum == null) {
      return null;
    }
    Terms.Guarded term = Terms.unless(sum.term(), Expr.of(0));
    return count -> {
      Expr rows = rounds.rows(count, term.when(), term.value());
      return sum.add(
          initial, term.value().is(1) ? Lists.size(rows) : Queries.reduce(Op.SUM64, rows));
    };
  }

  static @Nullable Fold doubleSum(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Terms.Guarded change = Terms.unless(next, variable);
    if (variable.type() != Expr.FLOAT64 || change.when().uses(variable)) {
      return null;
    }
    Expr term = Terms.addedDouble(change.value(), variable);
    if (term == null) {
      return null;
    }
    // The addition stays even for a start of 0.0, which turns a sum of -0.0 into Java's 0.0.
    return count ->
        Doubles.apply(
            Op.ADD, initial, Queries.reduce(Op.SUM, rounds.rows(count, change.when(), term)));
  }

  static @Nullable Fold bits(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Terms.Guarded change = Terms.unless(next, variable);
    for (Op op : List.of(Op.BIT_AND, Op.BIT_OR, Op.BIT_XOR)) {
      Expr term = Terms.operand(change.value(), op, variable, (a, b) -> a);
      if (term != null && !change.when().uses(variable)) {
        Op all = op == Op.BIT_AND ? Op.ALL_BITS : op == Op.BIT_OR ? Op.ANY_BITS : Op.ODD_BITS;
        Expr none = Expr.of(op == Op.BIT_AND ? -1 : 0);
        return count ->
            Ints.bits(
                op,
                initial,
                Logic.orElse(Queries.reduce(all, rounds.rows(count, change.when(), term)), none));
      }
    }
    return null;
  }

  /** A value that a round overwrites: always, or only while it is as it was at first. */
  static @Nullable Fold firstOrLast(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Terms.Guarded change = Terms.unless(next, variable);
    if (change.value().uses(variable)) {
      return null;
    }
    if (!change.when().uses(variable)) {
      return last(rounds, initial, change.when(), change.value());
    }
    Expr first = Rewrite.substitute(change.when(), Map.of(variable, initial));
    // Whatever one round stores must keep every other round from storing.
    Expr other = Expr.variable("j", Expr.INT64, false, Range.SIZE);
    Expr again =
        Rewrite.substitute(change.when(), Map.of(variable, rounds.in(other, change.value())));
    if (Logic.and(rounds.in(other, first), again) != Expr.FALSE) {
      return null;
    }
    return count -> pick(rounds, count, initial, first, change.value(), false);
  }

  private static Fold last(Rounds rounds, Expr initial, Expr when, Expr value) {
    return count -> pick(rounds, count, initial, when, value, true);
  }

  private static Expr pick(
      Rounds rounds, Expr count, Expr initial, Expr when, Expr value, boolean last) {
    Expr picked;
    if (!value.uses(rounds.counter())) {
      picked = value;
    } else if (!when.uses(rounds.counter())) {
      picked = rounds.in(last ? Ints.add(count, -1) : Expr.of(0), value);
    } else {
      Expr rows = rounds.sorted(count, when, Structs.wrap(value), rounds.counter(), last);
      picked = Structs.unwrap(Queries.reduce(Op.FIRST, rows), value.type());
      if (Logic.and(when, Logic.isNull(value)) == Expr.FALSE) {
        return Logic.orElse(picked, initial);
      }
    }
    return Logic.choose(rounds.seen(count, when), picked, initial);
  }
}
