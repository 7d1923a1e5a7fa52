package io.github.hive2bq.core.sql.lib.util;

import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Lowering;
import io.github.hive2bq.core.sql.heap.Step;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Ordering;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.loop.Runner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts content by a comparator, which is run on two unknown elements to learn its {@link
 * Ordering}.
 */
final class Sorting {
  private Sorting() {}

  /** The content in the order of a part of each element; the comparator may be null. */
  static Val sort(Machine machine, Val content, UnaryOperator<Val> part, Val comparator) {
    return sort(machine, content, comparing(machine, part, comparator), false);
  }

  /** The same as a method that sorts a list or array, and leaves it in some order if it throws. */
  static void inPlace(
      Machine machine, Val content, UnaryOperator<Val> part, Val comparator, Consumer<Val> store) {
    store.accept(new Val.Broken(GiveUp.noModel("a collection whose sort has thrown").reason()));
    store.accept(sort(machine, content, comparing(machine, part, comparator), true));
  }

  private static BinaryOperator<Val> comparing(
      Machine machine, UnaryOperator<Val> part, Val comparator) {
    return (x, y) ->
        machine.usable(comparator) == Val.NULL
            ? machine.call(
                "compareTo",
                "(Ljava/lang/Object;)I",
                machine.cast(part.apply(x), Comparable.class),
                part.apply(y))
            : machine.call(
                "compare",
                "(Ljava/lang/Object;Ljava/lang/Object;)I",
                comparator,
                part.apply(x),
                part.apply(y));
  }

  /**
   * The content in the order of a function that gives an int.
   *
   * @param real whether Java sorts at this point too
   */
  private static Val sort(Machine machine, Val content, BinaryOperator<Val> compare, boolean real) {
    if (content instanceof Val.Items items) {
      Val sorted = known(machine, items, compare);
      if (sorted != null) {
        return sorted;
      }
    }
    Val.Seq seq = Contents.seq(content, machine.state());
    Expr a = Query.over(seq.array()).element();
    Expr b = Query.over(seq.array()).element();
    Supplier<Expr> comparison =
        () ->
            Val.expr(
                compare.apply(
                    Lowering.element(a, seq, machine.state()),
                    Lowering.element(b, seq, machine.state())));
    Machine.Probe probe = real ? machine.probeThrowing(comparison) : machine.probe(comparison);
    Expr fails =
        Logic.or(
            Stream.concat(
                    probe.aborts().stream().map(Runner.Abort::condition),
                    probe.thrown().stream()
                        .map(flow -> Step.reached(flow.state().path(), Expr.TRUE)))
                .toList());
    Facts facts = new Facts();
    facts.assume(Logic.not(fails));
    Ordering ordering =
        Ordering.of(
            a,
            b,
            facts.simplify(Comparisons.lt(probe.value(), Expr.of(0))),
            facts.simplify(Comparisons.lt(Expr.of(0), probe.value())));
    if (ordering == null) {
      throw GiveUp.noModel("a comparator that does not compare the same keys of two elements");
    }
    if (!ordering.blamesOne(fails) && !(real && ordering.blamesOneOfTies(fails))) {
      throw GiveUp.noModel("a comparator that fails on some pairs of elements");
    }
    // An element at fault fails with itself too, so it takes two for there to be another.
    Expr happens =
        Queries.any(
            seq.array(),
            one ->
                Logic.and(
                    Rewrite.substitute(fails, Map.of(a, one, b, one)),
                    Comparisons.lt(
                        Expr.of(1),
                        Lists.size(
                            ordering.blamesOne(fails)
                                ? seq.array()
                                : Queries.filter(
                                    seq.array(),
                                    (other, offset) ->
                                        Rewrite.substitute(fails, Map.of(a, one, b, other)))))));
    raise(machine, happens, probe);
    return new Val.Seq(ordering.sort(seq.array()), seq.element());
  }

  /** The items in order, if that is known. */
  private static @Nullable Val known(
      Machine machine, Val.Items items, BinaryOperator<Val> compare) {
    List<Val> sorted = new ArrayList<>();
    for (Val item : items.items()) {
      int place = sorted.size();
      for (; place > 0; place--) {
        Expr earlier =
            machine.decide(
                Comparisons.lt(Val.expr(compare.apply(item, sorted.get(place - 1))), Expr.of(0)));
        if (earlier.value() == null) {
          return null;
        } else if (earlier == Expr.FALSE) {
          break;
        }
      }
      sorted.add(place, item);
    }
    return new Val.Items(sorted);
  }

  /**
   * Rules SQL out unless a sorted set or map takes keys for the same just when {@code equals} does.
   */
  static void requireConsistent(Machine machine, Val.Obj sorted) {
    Val comparator = machine.state().read(sorted, Elements.COMPARATOR);
    if (comparator != Val.NULL
        && !(comparator instanceof Val.Obj object
            && (object.real() == Comparator.reverseOrder()
                || object.real() == Comparator.naturalOrder()))) {
      throw GiveUp.noModel("a sorted set or map with a comparator of its own");
    }
  }

  /** Which pair fails first is not known, so a handler must get the same exception from each. */
  private static void raise(Machine machine, Expr happens, Machine.Probe probe) {
    List<Class<?>> caught =
        probe.thrown().stream()
            .<Class<?>>map(flow -> Machine.typeOf(flow.value()))
            .distinct()
            .toList();
    if (caught.isEmpty()) {
      probe.aborts().stream().limit(1).forEach(first -> machine.fail(happens, first.message()));
    } else if (caught.size() == 1 && Classes.isJdk(caught.get(0)) && probe.aborts().isEmpty()) {
      machine.raiseIf(happens, caught.get(0));
    } else {
      throw GiveUp.noModel("catching one of several exceptions that a comparison throws");
    }
  }
}
