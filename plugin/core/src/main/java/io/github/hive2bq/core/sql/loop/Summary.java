package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.heap.Flow;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Step;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A loop as a whole: how many rounds it makes, what they leave behind, and which way it ends. */
final class Summary {
  private static final Helper STRIDES = Helper.of("strides");

  private final Runner runner;
  private @Nullable Expr stridesLimit;
  private @Nullable Expr walkLimit;
  private final Flow entry;
  private final Recurrences recurrences;
  private final Expr counter = Expr.variable("i", Expr.INT64, false, Range.SIZE);

  /** The counters whose overflow is left to be checked once, with the step of each. */
  private final Map<Expr, Long> unchecked = new LinkedHashMap<>();

  Summary(Runner runner, Flow entry, Function<Flow, Runner.Round> body) {
    this.runner = runner;
    this.entry = entry;
    this.recurrences = new Recurrences(runner, entry, body);
  }

  Loop.Exits exits() {
    Map<Carried, Expr> counters = counters(recurrences.run(Map.of(), Expr.TRUE));
    Recurrences.Pass pass = recurrences.run(counters, Expr.TRUE);
    Bounds bounds = bounds(pass, counters);
    if (Logic.conjuncts(bounds.holds()).stream()
        .anyMatch(test -> test.is(Op.NOT) && test.uses(counter))) {
      // A test with != does not tell the body on which side the counter is.
      pass = recurrences.run(counters, Comparisons.le(counter, bounds.limit()));
      bounds = bounds(pass, counters);
    }
    return exits(pass, open(pass, counters), bounds);
  }

  private static List<Recurrences.Recurrence> open(
      Recurrences.Pass pass, Map<Carried, Expr> counters) {
    return pass.recurrences().stream().filter(r -> !counters.containsKey(r.place())).toList();
  }

  private Bounds bounds(Recurrences.Pass pass, Map<Carried, Expr> counters) {
    List<Recurrences.Recurrence> open = open(pass, counters);
    UnaryOperator<Expr> sized = Sizes.known(open, counter);
    pass.exits()
        .forEach(
            exit ->
                Step.conditions(exit.state().path())
                    .forEach(c -> exit.state().facts().assume(sized.apply(c))));
    pass.aborts()
        .replaceAll(abort -> new Runner.Abort(sized.apply(abort.condition()), abort.message()));
    return Bounds.of(
        pass.again().stream().map(sized).toList(),
        counter,
        open,
        pass.aborts(),
        stridesLimit,
        walkLimit,
        entry.state().facts());
  }

  private Loop.Exits exits(
      Recurrences.Pass pass, List<Recurrences.Recurrence> open, Bounds bounds) {
    Rounds rounds = new Rounds(counter, bounds.limit());
    Solutions solutions = new Solutions(runner, rounds, open);
    UnaryOperator<Expr> inRound = solutions.after(counter);

    Expr leaves = inRound.apply(Logic.not(bounds.rest()));
    Expr first = leaves == Expr.FALSE ? Expr.nullOf(Expr.INT64) : rounds.first(leaves);
    Expr stop = Logic.orElse(first, rounds.limit());
    State state = entry.state();
    if (!raise(pass.aborts(), inRound, bounds, rounds, first)
        || !checkCounters(stop, rounds.limit())) {
      return new Loop.Exits(List.of(), false);
    }
    if (leaves != Expr.FALSE) {
      state
          .facts()
          .assume(
              Logic.or(Logic.isNull(first), Comparisons.lt(Logic.present(first), rounds.limit())));
      state.facts().assume(Comparisons.le(stop, rounds.limit()));
    }
    UnaryOperator<Expr> atEnd = solutions.after(stop);
    List<Flow> ran = new ArrayList<>();
    List<Flow> left = new ArrayList<>();
    List<Flow> exits = new ArrayList<>();
    pass.exits()
        .forEach(exit -> (exit.state().facts().refutes(bounds.holds()) ? ran : left).add(exit));
    boolean apart =
        bounds.leading()
            && left.stream().allMatch(exit -> exit.state().facts().proves(bounds.holds()));
    Expr found = Logic.notNull(first);
    if (!apart) {
      leave(pass.exits(), state, atEnd, stop, exits);
    } else if (found.value() != null || ran.isEmpty() || left.isEmpty()) {
      boolean early = found == Expr.TRUE || ran.isEmpty();
      leave(early ? left : ran, state, atEnd, stop, exits);
    } else {
      leave(left, state.fork(found), atEnd, first, exits);
      leave(ran, state, atEnd, rounds.limit(), exits);
    }
    return new Loop.Exits(
        exits, solutions.losesVariable() || (leaves != Expr.FALSE && Solutions.isLost(leaves)));
  }

  /** The places that change by the same amount in each round, with their value in any round. */
  private Map<Carried, Expr> counters(Recurrences.Pass pass) {
    List<Expr> variables =
        pass.recurrences().stream().map(Recurrences.Recurrence::variable).toList();
    Map<Carried, Expr> counters = new LinkedHashMap<>();
    for (Recurrences.Recurrence r : pass.recurrences()) {
      List<Expr> others = variables.stream().filter(other -> other != r.variable()).toList();
      Walk walk =
          r.next().usesAny(others)
              ? null
              : Walk.of(r, Logic.and(pass.again()), counter, entry.state().facts());
      if (walk != null) {
        walkLimit = walk.rounds();
      }
      Expr moved = walk != null ? walk.value() : inStruct(r, variables);
      if (moved != null) {
        counters.put(r.place(), moved);
        continue;
      }
      Terms.Sum sum = r.variable().type() == Expr.INT64 ? Terms.sum(r.next(), r.variable()) : null;
      if (sum == null
          || sum.term().usesAny(variables)
          || Logic.isNull(r.variable()) != Expr.FALSE
          || !isModest(sum)) {
        continue;
      }
      Long step = sum.term().asLong();
      Expr total = total(sum);
      if (sum.bits() == 32
          && step != null
          && Math.abs(step) <= 64
          && isTested(r.variable(), pass.again())) {
        unchecked.put(r.initial(), step);
        counters.put(r.place(), Ints.add(r.initial(), total));
      } else {
        counters.put(r.place(), sum.add(r.initial(), total));
        if (sum.bits() == 32
            && isTested(r.variable(), pass.again())
            && pass.again().get(0).args().stream().anyMatch(side -> !side.usesAny(variables))) {
          stridesLimit = strides(r, sum.term(), pass.again().get(0));
        }
      }
    }
    return counters;
  }

  /** Whether the steps of all rounds fit a long: they are small, or the sum never wraps around. */
  private static boolean isModest(Terms.Sum sum) {
    return sum.bits() == 0 || Ranges.of(sum.term()).within(Range.INT);
  }

  /** What the rounds so far have added. A step that is computed has no value unless one has run. */
  private Expr total(Terms.Sum sum) {
    Expr product = Ints.mul(counter, sum.term());
    return sum.term().value() != null
        ? product
        : Logic.choose(Comparisons.lt(Expr.of(0), counter), product, Expr.of(0));
  }

  /** An object, such as a date, whose fields each stay as they were or change by a fixed step. */
  private @Nullable Expr inStruct(Recurrences.Recurrence r, List<Expr> variables) {
    if (!r.next().is(Op.STRUCT) || Logic.isNull(r.variable()) != Expr.FALSE) {
      return null;
    }
    List<Expr> fields = new ArrayList<>();
    for (Expr next : r.next().args()) {
      Expr initial = Structs.field(r.initial(), fields.size());
      Expr old = Expr.variable("field", next.type(), false, Range.LONG);
      Expr own = Rewrite.substitute(next, Map.of(Structs.field(r.variable(), fields.size()), old));
      Terms.Sum sum = old.type() == Expr.INT64 ? Terms.sum(own, old) : null;
      if (next == initial || own.bare() == old) {
        fields.add(initial);
      } else if (sum != null
          && !sum.term().usesAny(variables)
          && isModest(sum)
          && Logic.isNull(initial) == Expr.FALSE) {
        fields.add(sum.add(initial, total(sum)));
      } else {
        return null;
      }
    }
    return Structs.of((SqlType.StructOf) r.next().type(), fields);
  }

  /** How many rounds a counter with a large or computed step makes, which may wrap around. */
  private static Expr strides(Recurrences.Recurrence r, Expr step, Expr test) {
    boolean up = test.arg(0) == r.variable();
    // Flipping all bits turns counting down into counting up.
    UnaryOperator<Expr> upwards = e -> up ? e : Ints.sub(Expr.of(-1), e);
    Expr stop = Ints.add(upwards.apply(test.arg(up ? 1 : 0)), test.is(Op.LE) ? 1 : 0);
    return Ints.within(
        STRIDES.call(
            Expr.INT64, upwards.apply(r.initial()), up ? step : Ints.sub(Expr.of(0), step), stop),
        Range.of(0, 1L << 32));
  }

  private static boolean isTested(Expr variable, List<Expr> again) {
    return !again.isEmpty()
        && (again.get(0).is(Op.LT) || again.get(0).is(Op.LE))
        && again.get(0).args().contains(variable);
  }

  /** A tested counter that overflows starts tens of millions of further rounds, or never ends. */
  private boolean checkCounters(Expr stop, Expr limit) {
    // What was derived of the counter holds only within its range.
    boolean alive =
        entry.state().facts().range(limit).within(Range.of(0, Integer.MAX_VALUE / 2))
            || runner.abortIf(
                entry.state(),
                Comparisons.lt(Expr.of(Range.SIZE.high().longValue()), stop),
                "a loop makes too many rounds");
    for (Map.Entry<Expr, Long> counted : unchecked.entrySet()) {
      Expr last = Ints.add(counted.getKey(), Ints.mul(stop, Expr.of(counted.getValue())));
      Expr overflows =
          counted.getValue() > 0
              ? Comparisons.lt(Expr.of(Integer.MAX_VALUE), last)
              : Comparisons.lt(last, Expr.of(Integer.MIN_VALUE));
      alive = alive && runner.abortIf(entry.state(), overflows, "a loop's counter overflows");
    }
    return alive;
  }

  /** Raises each error if a round that runs would; false if nothing else can happen. */
  private boolean raise(
      List<Runner.Abort> aborts,
      UnaryOperator<Expr> inRound,
      Bounds bounds,
      Rounds rounds,
      Expr first) {
    Expr reached = Logic.or(Logic.isNull(first), Comparisons.le(counter, first));
    Map<String, Expr> inBody = new LinkedHashMap<>();
    boolean alive = true;
    for (Runner.Abort abort : aborts) {
      Expr condition = inRound.apply(abort.condition());
      Facts facts = entry.state().facts().copy();
      facts.assume(condition);
      if (facts.impossible()) {
        continue;
      }
      if (!condition.uses(counter)) {
        alive = alive && runner.abortIf(entry.state(), condition, abort.message());
      } else if (facts.proves(bounds.holds())) {
        Facts within = new Facts();
        within.assume(bounds.holds());
        inBody.merge(abort.message(), within.simplify(condition), Logic::or);
      } else {
        // If the first test for leaving raises it, the limit has no value.
        Rounds more = new Rounds(counter, Ints.add(rounds.limit(), 1));
        alive =
            alive
                && runner.abortIf(entry.state(), rounds.in(Expr.of(0), condition), abort.message())
                && runner.abortIf(
                    entry.state(),
                    more.seen(more.limit(), Logic.and(reached, condition)),
                    abort.message());
      }
    }
    for (Map.Entry<String, Expr> abort : inBody.entrySet()) {
      Expr happens = rounds.seen(rounds.limit(), Logic.and(reached, abort.getValue()));
      alive = alive && runner.abortIf(entry.state(), happens, abort.getKey());
    }
    return alive;
  }

  /** Moves flows, of which exactly one is taken, from the unknown round to the given one. */
  private void leave(
      List<Flow> flows, State base, UnaryOperator<Expr> solved, Expr round, List<Flow> exits) {
    UnaryOperator<Expr> inRound = Rewrite.substitution(Map.of(counter, Logic.present(round)));
    UnaryOperator<Expr> change = e -> inRound.apply(solved.apply(e));
    for (int i = 0; i < flows.size(); i++) {
      Flow flow = flows.get(i);
      Expr condition =
          base.facts().simplify(change.apply(Logic.and(Step.conditions(flow.state().path()))));
      boolean last = i == flows.size() - 1 || condition == Expr.TRUE;
      if (condition == Expr.FALSE && !last) {
        continue;
      }
      State state = flow.state().moveTo(last ? base : base.fork(condition), change);
      if (condition != Expr.FALSE) {
        state.facts().assume(condition);
      }
      exits.add(
          new Flow(
              flow.target(), state, flow.values().stream().map(v -> Val.map(v, change)).toList()));
      if (last) {
        return;
      }
    }
  }
}
