package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The closed form of a variable that some rounds start afresh, such as the length of a streak or
 * the word being read: a fold of the rounds since the last of them.
 */
final class Restarts {
  private Restarts() {}

  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr given) {
    Expr next = withoutTestOfEmptiness(given, variable);
    Terms.Guarded restart = leaves(next, variable, false);
    Expr grown = leaves(next, variable, true).value();
    // This reads the earlier rounds in each round. A query in there would take cubic time.
    boolean nested =
        Rewrite.nodes(next).stream()
            .anyMatch(e -> e.head() instanceof Head.Each && e.uses(rounds.counter()));
    if (restart.when().value() != null || nested) {
      return null;
    }
    Expr last = Expr.variable("last", Expr.INT64, false, Range.SIZE.union(Range.of(-1)));
    Expr start =
        Logic.choose(Comparisons.lt(last, Expr.of(0)), initial, rounds.in(last, restart.value()));
    Fold since =
        Solutions.solve(
            rounds,
            variable,
            start,
            Logic.choose(Comparisons.lt(last, rounds.counter()), grown, variable));
    return since == null
        ? null
        : count -> {
          Expr latest =
              Queries.reduce(Op.MAX, rounds.rows(count, restart.when(), rounds.counter()));
          return Rewrite.substitute(
              since.after(count), Map.of(last, Logic.orElse(latest, Expr.of(-1)).named("restart")));
        };
  }

  /** A string that is cleared only if it is not empty may as well be cleared anyway. */
  private static Expr withoutTestOfEmptiness(Expr next, Expr variable) {
    if (variable.type() != Expr.STRING || Logic.isNull(variable) != Expr.FALSE) {
      return next;
    }
    Expr filled = Terms.given(next, Comparisons.lt(Expr.of(0), Texts.length(variable)));
    UnaryOperator<Expr> empty = Rewrite.substitution(Map.of(variable, Expr.of("")));
    return empty.apply(filled) == empty.apply(next) ? filled : next;
  }

  /** When the next value does, or does not, use the old one, and what it is then. */
  private static Terms.Guarded leaves(Expr e, Expr variable, boolean using) {
    return Terms.where(e, test -> !test.uses(variable), leaf -> leaf.uses(variable) == using);
  }
}
