package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Rewrite;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Closed forms of a collection from which rounds remove elements. */
final class Removals {
  private Removals() {}

  /** A round's filter of the array: when it is applied, and what it keeps. */
  private record Filter(Expr when, Query query) {
    static @Nullable Filter of(Expr variable, Expr next) {
      Terms.Guarded change = Terms.unless(next, variable);
      Expr rest = change.value().bare();
      if (!(rest.head() instanceof Head.Each) || rest.arg(0) != variable) {
        return null;
      }
      Query query = Query.open(rest);
      return query.select().bare() == query.element() && query.keepsOrder()
          ? new Filter(change.when(), query)
          : null;
    }

    /** The one index that it drops; null if it is no such filter. */
    @Nullable Expr index() {
      Expr drops = Logic.not(query.where());
      return drops.is(Op.EQ)
              && drops.arg(0) == query.offset()
              && !drops.arg(1).usesAny(List.of(query.offset(), query.element()))
          ? drops.arg(1)
          : null;
    }
  }

  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Filter filter = Filter.of(variable, next);
    if (filter == null || filter.when.uses(variable)) {
      return null;
    }
    Query query = filter.query.from(initial);
    if (!query.usesOffset() && !query.where().uses(variable)) {
      Expr drops = Logic.and(filter.when, Logic.not(query.where()));
      return count -> Queries.build(query.filtered(Logic.not(rounds.seen(count, drops))));
    }
    // Removing an element changes neither the indexes before it, nor those from the end after it.
    Expr index = filter.index();
    boolean backwards = index != null && moves(index, -1, rounds, variable);
    if (index == null
        || !(backwards || moves(Ints.sub(index, Lists.size(variable)), 1, rounds, variable))) {
      return null;
    }
    Expr first = Rewrite.substitute(index, Map.of(variable, initial, rounds.counter(), Expr.of(0)));
    Expr round = backwards ? Ints.sub(first, query.offset()) : Ints.sub(query.offset(), first);
    return count ->
        Queries.build(
            query.filtered(
                Logic.not(
                    Logic.and(
                        Comparisons.le(Expr.of(0), round),
                        Comparisons.lt(round, count),
                        rounds.in(round, filter.when)))));
  }

  /** In a loop that removes from the back, the reads that no earlier round can have changed. */
  static Map<Expr, Expr> untouched(Rounds rounds, Recurrences.Recurrence r, List<Expr> variables) {
    Filter filter = Filter.of(r.variable(), r.next());
    Expr index = filter == null ? null : filter.index();
    if (index == null || index.usesAny(variables) || !moves(index, -1, rounds, r.variable())) {
      return Map.of();
    }
    Expr valid = Comparisons.lt(index, Lists.size(r.initial()));
    Expr asked = Comparisons.lt(index, Lists.size(r.variable()));
    return Map.of(
        Lists.at(r.variable(), index),
        Lists.at(r.initial(), index),
        asked,
        valid,
        Logic.not(asked),
        Logic.not(valid));
  }

  private static boolean moves(Expr e, long step, Rounds rounds, Expr variable) {
    return !Ints.sub(e, Ints.mul(rounds.counter(), Expr.of(step)))
        .usesAny(List.of(rounds.counter(), variable));
  }
}
