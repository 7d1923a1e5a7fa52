package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Ordering;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Closed forms of a variable that keeps the largest or smallest value so far. */
final class Extremes {
  private static final Builtin RECIPROCAL = Builtin.of("IEEE_DIVIDE(1, $0)");

  private Extremes() {}

  /**
   * A round offers a value, which is kept if its key beats that of the variable.
   *
   * @param ties whether an equal key beats it too
   * @param total whether doubles are ordered as Math.max or min does, and not by their comparison
   * @param step the variable's next value, given the variable and what is offered
   */
  private record Contest(
      Expr when,
      Expr value,
      Expr key,
      boolean largest,
      boolean ties,
      boolean total,
      BinaryOperator<Expr> step,
      @Nullable Ordering ordering) {

    Contest(
        Expr when,
        Expr value,
        Expr key,
        boolean largest,
        boolean ties,
        boolean total,
        BinaryOperator<Expr> step) {
      this(when, value, key, largest, ties, total, step, null);
    }

    /** What the winning round of the first {@code count} computes; NULL if there is none. */
    Expr best(Rounds rounds, Expr count, Expr select) {
      if (ordering != null) {
        Expr offers = rounds.rows(count, when, select);
        return ordering.first(ties ? Queries.reverse(offers) : offers);
      }
      boolean real = key.type() == Expr.FLOAT64;
      if (select == key && !real) {
        return Queries.reduce(largest ? Op.MAX : Op.MIN, rounds.rows(count, when, key));
      }
      List<Expr> keys = new ArrayList<>(List.of(key));
      if (real && total) {
        keys.add(RECIPROCAL.call(Expr.FLOAT64, key));
        keys.add(0, largest ? Doubles.isNan(key) : Logic.not(Doubles.isNan(key)));
      } else if (ties) {
        keys.add(largest ? rounds.counter() : Ints.sub(Expr.of(0), rounds.counter()));
      }
      Expr order =
          keys.size() == 1 ? key : Structs.of(List.of("a", "b", "c").subList(0, keys.size()), keys);
      Expr rows = rounds.sorted(count, contends(), Structs.wrap(select), order, largest);
      return Structs.unwrap(Queries.reduce(Op.FIRST, rows), select.type());
    }

    Expr contends() {
      return key.type() == Expr.FLOAT64 && !total
          ? Logic.and(when, Logic.not(Doubles.isNan(key)))
          : when;
    }

    Expr from(Rounds rounds, Expr count, Expr start) {
      Expr best = best(rounds, count, value);
      if (Logic.and(contends(), Logic.isNull(value)) != Expr.FALSE) {
        return Logic.choose(rounds.seen(count, contends()), step.apply(start, best), start);
      }
      if (ordering != null && start.isNullLiteral()) {
        return best;
      }
      // Offering the start again changes nothing.
      return step.apply(start, Logic.orElse(best, start));
    }
  }

  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Contest contest = contest(next, variable);
    if (contest != null) {
      return count -> contest.from(rounds, count, initial);
    }
    // The first value offered may be taken as it is, on a test that no round has offered one yet.
    List<Expr> tests = new ArrayList<>(List.of(Comparisons.le(rounds.counter(), Expr.of(0))));
    if (initial.isNullLiteral()) {
      tests.add(Logic.isNull(variable));
    }
    Rewrite.nodes(next).stream()
        .filter(e -> e.is(Op.MIN) && e.type() == Expr.INT64 && !e.usesRow() && !e.uses(variable))
        .forEach(
            first ->
                tests.add(Logic.or(Logic.isNull(first), Comparisons.le(rounds.counter(), first))));
    for (Expr fresh : tests) {
      Terms.Guarded seed = Terms.unless(Terms.given(next, fresh), variable);
      boolean present = Logic.and(seed.when(), Logic.isNull(seed.value())) == Expr.FALSE;
      Contest rest =
          contest(
              Terms.given(
                  next, Logic.and(Logic.not(fresh), present ? Logic.notNull(variable) : Expr.TRUE)),
              variable);
      if (rest == null || rest.when != seed.when() || rest.value.bare() != seed.value().bare()) {
        continue;
      }
      if (fresh == Logic.isNull(variable)
          ? present
          : fresh == Logic.not(rounds.seen(rounds.counter(), seed.when()))) {
        return count -> seeded(rounds, count, rest, initial, present);
      }
    }
    return null;
  }

  private static Expr seeded(
      Rounds rounds, Expr count, Contest contest, Expr initial, boolean present) {
    Expr best = contest.best(rounds, count, contest.value);
    if (contest.contends() != contest.when) {
      // A NaN that comes first is never beaten.
      Expr rows = rounds.rows(count, contest.when, Structs.wrap(contest.value));
      best =
          contest.from(
              rounds, count, Structs.unwrap(Queries.reduce(Op.FIRST, rows), contest.value.type()));
    }
    return Logic.choose(
        rounds.seen(count, contest.when), present ? Logic.present(best) : best, initial);
  }

  private static @Nullable Contest contest(Expr next, Expr variable) {
    Contest simple = byKey(next, variable);
    return simple != null ? simple : byOrdering(next, variable);
  }

  /** A contest under any test that orders the values. */
  private static @Nullable Contest byOrdering(Expr next, Expr variable) {
    Terms.Guarded change = Terms.unless(next, variable);
    Expr value = change.value();
    Map<Boolean, List<Expr>> tests =
        Logic.conjuncts(change.when()).stream()
            .collect(Collectors.partitioningBy(test -> test.uses(variable)));
    Expr when = Logic.and(tests.getOrDefault(false, List.of()));
    if (value.uses(variable)
        || value.value() != null
        || value.type() instanceof SqlType.ArrayOf
        || Logic.and(when, Logic.isNull(value)) != Expr.FALSE) {
      return null;
    }
    Expr a = Expr.variable("a", variable.type(), false, Ranges.of(variable));
    Expr b = Expr.variable("b", variable.type(), false, Ranges.of(variable));
    Map<Expr, Expr> offered = new HashMap<>(Map.of(value.bare(), b));
    for (int i = 0; value.bare().is(Op.STRUCT) && i < value.bare().args().size(); i++) {
      offered.put(value.bare().arg(i).bare(), Structs.field(b, i));
    }
    offered.keySet().removeIf(part -> part.value() != null);
    Expr beaten = Rewrite.substitute(Logic.and(tests.getOrDefault(true, List.of())), offered);
    BinaryOperator<Expr> beats =
        (winner, held) -> Rewrite.substitute(beaten, Map.of(b, winner, variable, held));
    boolean ties = beats.apply(a, a) == Expr.TRUE;
    // A variable that is NULL must take the first offer.
    boolean seeds =
        Logic.isNull(variable) == Expr.FALSE
            || !Rewrite.nodes(beaten).contains(Logic.isNull(variable))
            || beats.apply(a, Expr.nullOf(a.type())) == Expr.TRUE;
    Ordering ordering =
        !seeds
            ? null
            : ties
                ? Ordering.of(a, b, Logic.not(beats.apply(b, a)), Logic.not(beats.apply(a, b)))
                : Ordering.of(a, b, beats.apply(a, b), beats.apply(b, a));
    BinaryOperator<Expr> step =
        (old, candidate) -> Logic.choose(beats.apply(candidate, old), candidate, old);
    return ordering == null || !beaten.uses(b)
        ? null
        : new Contest(when, value, value, true, ties, true, step, ordering);
  }

  private static @Nullable Contest byKey(Expr next, Expr variable) {
    Terms.Guarded change = Terms.unless(next, variable);
    List<Expr> tests = new ArrayList<>(Logic.conjuncts(change.when()));
    List<Expr> own = tests.stream().filter(test -> test.uses(variable)).toList();
    if (own.isEmpty()) {
      for (Head head : List.<Head>of(Op.GREATEST, Op.LEAST, Doubles.MAX, Doubles.MIN)) {
        BinaryOperator<Expr> step =
            head == Op.GREATEST
                ? Ints::greatest
                : head == Op.LEAST ? Ints::least : (a, b) -> Expr.of(head, a.type(), a, b);
        Expr value = Terms.operand(change.value(), head, variable, step);
        if (value != null) {
          return new Contest(
              change.when(),
              value,
              value,
              head == Op.GREATEST || head == Doubles.MAX,
              false,
              true,
              step);
        }
      }
      return null;
    }
    Expr test = own.get(0);
    Expr value = change.value();
    if (own.size() > 1 || value.uses(variable) || !(test.is(Op.LT) || test.is(Op.LE))) {
      return null;
    }
    boolean largest = test.arg(0).uses(variable);
    Expr held = test.arg(largest ? 0 : 1);
    Expr key = test.arg(largest ? 1 : 0);
    UnaryOperator<Expr> keyOf = candidate -> Rewrite.substitute(held, Map.of(variable, candidate));
    Expr offered = keyOf.apply(value);
    // A string that the variable holds as text is compared encoded.
    if (offered.bare() != key.bare()
        || keyOf.apply(Expr.variable("x", variable.type())).uses(variable)) {
      return null;
    }
    tests.remove(test);
    BinaryOperator<Expr> step =
        (old, candidate) -> {
          List<Expr> keys =
              List.of(
                  keyOf.apply(largest ? old : candidate), keyOf.apply(largest ? candidate : old));
          return Logic.choose(Rewrite.rebuild(test, keys), candidate, old);
        };
    return new Contest(
        Logic.and(tests),
        value,
        value.bare() == key.bare() ? value : key,
        largest,
        test.is(Op.LE),
        false,
        step);
  }

  /** Whether a leader that is NULL, and its companion, take any offer. A NaN would then stay. */
  private static boolean takesFirst(
      Contest kept, Recurrences.Recurrence leader, Expr companionSet) {
    Expr empty = Logic.isNull(leader.variable());
    Terms.Guarded seed = Terms.unless(Terms.given(leader.next(), empty), leader.variable());
    return kept.key.type() != Expr.FLOAT64
        && Logic.and(kept.when, Logic.isNull(kept.key)) == Expr.FALSE
        && seed.when() == kept.when
        && seed.value().bare() == kept.value.bare()
        && Terms.given(companionSet, empty) == kept.when;
  }

  /**
   * A variable that is set whenever another finds a new extreme, such as the index of the largest.
   */
  static @Nullable Fold companion(
      Rounds rounds,
      Recurrences.Recurrence r,
      List<Recurrences.Recurrence> all,
      Map<Expr, Fold> solved) {
    List<Expr> variables = all.stream().map(Recurrences.Recurrence::variable).toList();
    Terms.Guarded change = Terms.unless(r.next(), r.variable());
    for (Recurrences.Recurrence leader : all) {
      // A leader that starts as NULL takes the first offer, and is judged by what it does later.
      boolean seeded = leader.initial().isNullLiteral();
      Expr holds = seeded ? Logic.notNull(leader.variable()) : Expr.TRUE;
      Contest kept =
          solved.containsKey(leader.variable())
              ? contest(Terms.given(leader.next(), holds), leader.variable())
              : null;
      if (kept == null
          || kept.ordering != null
          || kept.when.usesAny(variables)
          || kept.key.usesAny(variables)
          || (seeded && !takesFirst(kept, leader, change.when()))) {
        continue;
      }
      // The key may be another form of the value, as a string's code units are.
      UnaryOperator<Expr> keyOf =
          value -> Rewrite.substitute(kept.key, Map.of(kept.value.bare(), value));
      for (boolean ties : new boolean[] {false, true}) {
        BinaryOperator<Expr> less = ties ? Comparisons::le : Comparisons::lt;
        BinaryOperator<Expr> beats =
            (key, held) -> kept.largest ? less.apply(held, key) : less.apply(key, held);
        boolean comparable = !kept.total || kept.key.type() != Expr.FLOAT64;
        if (comparable
            && !change.value().usesAny(variables)
            && Terms.given(change.when(), holds)
                == Logic.and(kept.when, beats.apply(kept.key, keyOf.apply(leader.variable())))) {
          Contest contest =
              new Contest(
                  seeded
                      ? kept.when
                      : Logic.and(kept.when, beats.apply(kept.key, keyOf.apply(leader.initial()))),
                  kept.value,
                  kept.key,
                  kept.largest,
                  ties,
                  false,
                  kept.step);
          return count ->
              Logic.choose(
                  rounds.seen(count, contest.when),
                  contest.best(rounds, count, change.value()),
                  r.initial());
        }
      }
    }
    return null;
  }
}
