package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Maps;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.runtime.SqlType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The closed form of a map in which each round updates the value of one key, as counting words
 * does: for each distinct key, a fold over the rounds that have it.
 */
final class KeyedFolds {
  private KeyedFolds() {}

  /** What a round puts in a map; null if it does more, or is no map. */
  private static Queries.@Nullable Single put(Expr variable, Expr next) {
    Expr term =
        variable.type() instanceof SqlType.ArrayOf ? Terms.joined(next, variable, true) : null;
    Queries.Single single = term == null ? null : Queries.single(term);
    return single != null
            && single.element().type() instanceof SqlType.StructOf entry
            && entry.fields().size() == 2
        ? single
        : null;
  }

  /** In a map that never holds null, a key is present just when it has a value. */
  static Map<Expr, Expr> presence(Recurrences.Recurrence r) {
    Queries.Single put = put(r.variable(), r.next());
    if (put == null || !Lists.isEmpty(r.initial())) {
      return Map.of();
    }
    Map<Expr, Expr> tests = new HashMap<>();
    for (Expr e : Rewrite.nodes(r.next())) {
      if (e.is(Op.CONTAINS)
          && e.arg(1).type().equals(Structs.field(put.element(), 0).type())
          && e == Maps.containsKey(r.variable(), e.arg(1))) {
        tests.put(e, Logic.notNull(Maps.lookup(r.variable(), e.arg(1))));
      }
    }
    Expr putsNull = Logic.and(put.when(), Logic.isNull(Structs.field(put.element(), 1)));
    return Rewrite.substitute(putsNull, tests) == Expr.FALSE ? tests : Map.of();
  }

  /** Where each round has a key of its own, from another map, it finds what was there at first. */
  static Map<Expr, Expr> untouched(Rounds rounds, Recurrences.Recurrence r, List<Expr> variables) {
    Queries.Single put = put(r.variable(), r.next());
    Expr key = put == null ? r.variable() : Structs.field(put.element(), 0);
    Expr entry = Maps.entryOf(key);
    if (entry == null
        || entry.arg(1) != rounds.counter()
        || entry.arg(0).uses(rounds.counter())
        || entry.usesAny(variables)) {
      return Map.of();
    }
    Map<Expr, Expr> reads = new HashMap<>();
    for (Expr e : Rewrite.nodes(r.next())) {
      if (e.args().size() == 2
          && e.arg(1).bare() == key.bare()
          && (e == Maps.lookup(r.variable(), e.arg(1))
              || e == Maps.containsKey(r.variable(), e.arg(1)))) {
        reads.put(e, Rewrite.substitute(e, Map.of(r.variable(), r.initial())));
      }
    }
    return reads;
  }

  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Queries.Single put = Lists.isEmpty(initial) ? put(variable, next) : null;
    Expr key = put == null ? variable : Structs.field(put.element(), 0);
    if (put == null || key.uses(variable) || !Lists.isGroupable(key.type())) {
      return null;
    }
    Expr stored = Structs.field(put.element(), 1);
    Expr old = Expr.variable("value", stored.type(), true, Ranges.of(stored));
    Map<Expr, Expr> reads = new HashMap<>();
    Rewrite.nodes(next).stream()
        .filter(e -> e.is(Op.LOOKUP) && e.arg(0) == variable && e.arg(1).bare() == key.bare())
        .forEach(e -> reads.put(e, old));
    Expr when = Rewrite.substitute(put.when(), reads);
    Expr value = Rewrite.substitute(stored, reads);
    if (when.uses(variable)
        || value.uses(variable)
        || Logic.and(when, Logic.isNull(value)) != Expr.FALSE) {
      return null;
    }
    Expr each = Expr.variable("key", key.type());
    Fold fold = ofKey(rounds, old, Logic.and(Comparisons.same(key, each), when), value);
    Expr opens = Rewrite.substitute(when, Map.of(old, Expr.nullOf(old.type())));
    return fold == null
        ? null
        : count ->
            Queries.map(
                Lists.wrap(Op.DISTINCT, rounds.rows(count, opens, key)),
                one ->
                    Structs.of(
                        (SqlType.StructOf) put.element().type(),
                        List.of(
                            one,
                            Logic.present(
                                Rewrite.substitute(fold.after(count), Map.of(each, one))))));
  }

  /** The fold of one key's value, which is NULL at first. */
  private static @Nullable Fold ofKey(Rounds rounds, Expr old, Expr when, Expr value) {
    Expr absent = Expr.nullOf(old.type());
    Expr zero =
        old.type() == Expr.INT64 ? Expr.of(0) : old.type() == Expr.FLOAT64 ? Expr.of(0.0) : absent;
    Expr seed = Rewrite.substitute(value, Map.of(old, absent)).bare();
    Expr fromZero = Rewrite.substitute(value, Map.of(old, zero)).bare();
    if (zero == absent
        || when.uses(old)
        || (seed != fromZero
            && !(fromZero.is(Op.ADD)
                && fromZero.arg(0) == zero
                && fromZero.arg(1).bare() == seed))) {
      return Solutions.solve(rounds, old, absent, Logic.choose(when, value, old));
    }
    Expr total = Expr.variable("total", old.type(), false, Ranges.of(old));
    return Solutions.solve(
        rounds,
        total,
        zero,
        Logic.choose(when, Rewrite.substitute(value, Map.of(old, total)), total));
  }
}
