package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Linear;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The tests of a loop that limit its counter.
 *
 * @param limit the first round in which one of them fails
 * @param holds their conjunction
 * @param rest the other conditions for going round again
 * @param leading whether no other test comes before them
 */
record Bounds(Expr limit, Expr holds, Expr rest, boolean leading) {
  /** Beyond where any counter gets. */
  private static final long FAR = 1L << 39;

  /**
   * The bounds that the conditions for going round again set.
   *
   * @param firstLimit the limit that the first of them sets, if that is known
   * @param most a number of rounds of which one surely leaves, if any
   */
  static Bounds of(
      List<Expr> again,
      Expr counter,
      List<Recurrences.Recurrence> carried,
      List<Runner.Abort> aborts,
      @Nullable Expr firstLimit,
      @Nullable Expr most,
      Facts facts) {
    Map<Expr, Expr> firstRound = new HashMap<>(Map.of(counter, Expr.of(0)));
    carried.forEach(r -> firstRound.put(r.variable(), r.initial()));
    List<Expr> variables = carried.stream().map(Recurrences.Recurrence::variable).toList();
    List<Expr> fixed = new ArrayList<>();
    List<Expr> tests = new ArrayList<>();
    List<Expr> rest = new ArrayList<>();
    Expr limit = most;
    boolean leading = true;
    for (Expr test : again) {
      Expr bound =
          test == again.get(0) && firstLimit != null
              ? firstLimit
              : test.usesAny(variables) ? null : limit(test, counter, facts);
      if (rest.isEmpty() && !test.usesAny(firstRound.keySet())) {
        fixed.add(test);
      } else if (bound != null && rest.isEmpty()) {
        // What raises an error on the way to a later test has no value unless that is reached.
        boolean risky =
            aborts.stream().anyMatch(abort -> !Logic.conjuncts(abort.condition()).contains(test));
        limit =
            limit == null
                ? bound
                : Logic.choose(
                    risky ? Comparisons.le(limit, Expr.of(0)) : Expr.FALSE,
                    Expr.of(0),
                    least(limit, bound, facts));
        tests.add(test);
      } else if (bound != null
          && limit == null
          && facts.proves(Rewrite.substitute(Logic.and(rest), firstRound))) {
        // The first round gets as far as this test, so what it compares with has a value.
        limit = bound;
        leading = false;
        tests.add(test);
      } else {
        rest.add(test);
      }
    }
    if (limit == null) {
      throw new GiveUp(
          ReasonCode.LOOP_NOT_SUMMARISED,
          "a loop does not count up to a limit that is known when it starts");
    }
    limit = facts.range(limit).isNatural() ? limit : Ints.greatest(limit, Expr.of(0));
    limit = Logic.choose(Logic.and(fixed), limit, Expr.of(0));
    return new Bounds(
        limit, Logic.and(Logic.and(fixed), Logic.and(tests)), Logic.and(rest), leading);
  }

  private static Expr least(Expr a, Expr b, Facts facts) {
    return facts.proves(Comparisons.le(a, b))
        ? a
        : facts.proves(Comparisons.le(b, a)) ? b : Ints.least(a, b);
  }

  /** For {@code step * counter + start < 0}, the least counter that fails; null for other tests. */
  private static @Nullable Expr limit(Expr marked, Expr counter, Facts facts) {
    Expr test = Rewrite.everywhere(marked, e -> e.uses(counter) ? e.bare() : e);
    if (test.is(Op.NOT) && test.arg(0).is(Op.EQ)) {
      // A counter that moves by one towards a value stops there.
      Linear distance = Linear.difference(test.arg(0).arg(0), test.arg(0).arg(1));
      long pace = distance == null ? 0 : distance.factorOf(counter);
      Expr rounds =
          distance == null || Math.abs(pace) != 1
              ? counter
              : (pace > 0 ? distance.negate() : distance).without(counter).toExpr();
      return !rounds.uses(counter)
              && (facts.range(rounds).isNatural()
                  || facts.proves(Comparisons.le(Expr.of(0), rounds)))
          ? rounds
          : null;
    }
    UnaryOperator<Expr> near =
        side ->
            side.uses(counter)
                    || side.type() != Expr.INT64
                    || Ranges.of(side).within(Range.of(-FAR, FAR))
                ? side
                : Ints.least(Ints.greatest(side, Expr.of(-FAR)), Expr.of(FAR));
    Linear gap =
        test.is(Op.LT) || test.is(Op.LE)
            ? Linear.difference(near.apply(test.arg(0)), near.apply(test.arg(1)))
            : null;
    long step = gap == null ? 0 : gap.factorOf(counter);
    if (gap == null || step <= 0) {
      return gap == null ? longStrides(test, counter) : null;
    }
    Expr room = Ints.add(gap.without(counter).negate().toExpr(), test.is(Op.LE) ? step : step - 1);
    return room.uses(counter) ? null : Ints.div(room, Expr.of(step));
  }

  /** The same for numbers too large to regroup, such as times in milliseconds. */
  private static @Nullable Expr longStrides(Expr test, Expr counter) {
    if (!(test.is(Op.LT) || test.is(Op.LE))
        || test.arg(0).type() != Expr.INT64
        || test.arg(0).uses(counter) == test.arg(1).uses(counter)) {
      return null;
    }
    int own = test.arg(0).uses(counter) ? 0 : 1;
    Expr moving = Terms.given(test.arg(own), Comparisons.lt(Expr.of(0), counter));
    Expr product =
        Rewrite.nodes(moving).stream()
            .filter(
                e ->
                    e.is(Op.MUL)
                        && e.arg(0) == counter
                        && e.arg(1).value() == null
                        && !e.arg(1).uses(counter))
            .findFirst()
            .orElse(counter);
    Polynomials.Affine line =
        Polynomials.affine(Rewrite.substitute(moving, Map.of(product, counter)), counter);
    // What wraps around with a small step makes more rounds than SQL can.
    Predicate<Op> has =
        op -> Rewrite.nodes(moving).stream().anyMatch(e -> e.is(op) && e.uses(counter));
    if (line == null
        || has.test(Op.WRAP32)
        || (product == counter
            ? Long.signum(line.factor()) != 1 - 2 * own || !Range.INT.contains(line.factor())
            : line.factor() != 1 || has.test(Op.ADD64) || has.test(Op.SUB64))) {
      return null;
    }
    Expr step = product == counter ? Expr.of(line.factor()) : product.arg(1);
    Expr sign = Expr.of((own == 0 ? "<" : ">") + (test.is(Op.LE) ? "=" : ""));
    return Ints.within(
        Helper.of("long_strides", Traits.LAX)
            .call(Expr.INT64, line.rest(), sign, test.arg(1 - own), step),
        Range.of(0, 1L << 32));
  }
}
