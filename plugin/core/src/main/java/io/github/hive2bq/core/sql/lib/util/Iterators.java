package io.github.hive2bq.core.sql.lib.util;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Shapes;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.NoSuchElementException;

/** The iterators of collections: a position in what the collection held when they were made. */
final class Iterators {
  private static final Class<?> ITERATOR = new ArrayList<>().iterator().getClass();
  private static final Slot POSITION = Slot.named("position");

  /** Whether the element that {@code next} gave has been removed. */
  private static final Slot REMOVED = Slot.named("removed");

  /** For the keys, values or entries of a map, its pairs. */
  private static final Slot PAIRS = Slot.named("pairs");

  private Iterators() {}

  static void addTo(Table table) {
    table.of(Collection.class).model("iterator listIterator()", Iterators::open);
    table
        .of(ITERATOR)
        .value("hasNext", Iterators::hasNext)
        .model("next", Iterators::next)
        .action("remove", Iterators::remove);
  }

  private static Val open(Call call) {
    Val content = Elements.of(call, 0);
    Val.Obj origin = call.self().origin();
    Val.Obj owner = origin != null && Elements.isMap(origin) ? origin : call.self();
    Val.Obj iterator = Elements.view(call.with(owner), ITERATOR, content);
    if (owner == origin) {
      call.state().write(iterator, PAIRS, Elements.of(call.machine(), owner));
    }
    call.state().write(iterator, POSITION, Val.ofInt(0));
    call.state().write(iterator, REMOVED, Val.ofInt(0));
    return iterator;
  }

  private static Expr position(Call call) {
    return Val.expr(call.state().read(call.self(), POSITION));
  }

  private static Val content(Call call) {
    return Elements.log(call.machine(), call.self());
  }

  private static Expr hasNext(Call call) {
    return Comparisons.lt(position(call), Contents.size(content(call)));
  }

  private static Val next(Call call) {
    call.machine().raiseIf(Logic.not(hasNext(call)), NoSuchElementException.class);
    Expr position = position(call);
    call.state().write(call.self(), POSITION, Val.ofInt(Ints.add(position, 1)));
    call.state().write(call.self(), REMOVED, Val.ofInt(0));
    return Contents.get(content(call), position, call.state());
  }

  private static void remove(Call call) {
    Machine machine = call.machine();
    Val.Obj iterator = call.self();
    Val.Obj owner = iterator.origin();
    if (owner == null || !iterator.hasSeenAllWrites()) {
      throw GiveUp.noModel(
          "removing through an iterator of a collection that changes in other ways too");
    }
    Expr index = Ints.add(position(call), -1);
    machine.raiseIf(
        Logic.or(
            Comparisons.lt(index, Expr.of(0)), Val.truth(call.state().read(iterator, REMOVED))),
        IllegalStateException.class);
    State state = call.state();
    Val held = Elements.log(machine, owner);
    Val rest;
    if (Family.of(owner) == Family.LIST) {
      // Earlier removals have not changed its distance from the end.
      Expr after = Ints.sub(Contents.size(content(call)), index);
      rest = Contents.without(held, Ints.sub(Contents.size(held), after), state);
    } else {
      boolean map = Elements.isMap(owner);
      Val element = Contents.get(map ? state.read(iterator, PAIRS) : content(call), index, state);
      Val key = map ? Elements.key(element) : element;
      if (!(key instanceof Val.Boxed) && !Equality.isPlain(Shapes.of(key, state))) {
        throw GiveUp.noModel("removing a key that may not equal itself");
      }
      rest = Keys.without(machine, held, key, map);
    }
    Elements.store(call.with(owner), rest);
    iterator.changedOrigin();
    call.state().write(iterator, REMOVED, Val.ofInt(1));
  }
}
