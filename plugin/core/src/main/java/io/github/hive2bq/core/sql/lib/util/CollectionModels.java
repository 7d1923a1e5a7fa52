package io.github.hive2bq.core.sql.lib.util;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Model;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Queries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.UnaryOperator;

/** Lists, sets and deques. */
public final class CollectionModels {

  private CollectionModels() {}

  public static void addTo(Table table) {
    table.of(Iterable.class, Iterator.class).inline("forEach|forEachRemaining");
    table
        .of(
            "com.google.common.collect.ImmutableCollection",
            "com.google.common.collect.ImmutableMap")
        .closed();
    table
        .of(Collection.class)
        .view(Elements::viewOf)
        .action("<init>", Elements::construct)
        .value("size", call -> Contents.size(Elements.distinct(call.machine(), call.self())))
        .value("isEmpty", call -> Comparisons.eq(Contents.size(log(call)), Expr.of(0)))
        .model("contains", CollectionModels::contains)
        .model(
            "add(Object) offer offerLast addLast addElement",
            call -> add(call, Contents.of(call.arg(1))))
        .model("addAll(Collection)", call -> add(call, Elements.of(call, 1)))
        .action("clear", call -> Elements.store(call, Val.Items.EMPTY))
        .action("ensureCapacity trimToSize", call -> {})
        .model("clone", call -> call.state().allocate(call.owner(), log(call)))
        .model("toArray()", call -> call.state().allocate(Object[].class, Elements.of(call, 0)))
        .model("toArray(Object[])", CollectionModels::toArray)
        .methods(CollectionsInJava.Any.class)
        .model(
            "removeIf",
            call ->
                call.machine()
                    .callStatic(
                        CollectionsInJava.class,
                        call.self().origin() == null ? "refill" : "sweep",
                        "(Ljava/util/Collection;Ljava/util/function/Predicate;)Z",
                        call.arg(0),
                        call.arg(1)));
    table
        .of(Set.class)
        .model(
            "remove",
            call -> {
              Val had = contains(call);
              Elements.store(call, Keys.without(call.machine(), log(call), call.arg(1), false));
              return had;
            });
    table
        .of(SortedSet.class)
        .model("first", call -> end(call, false))
        .model("last", call -> end(call, true));
    table
        .of(SortedSet.class, SortedMap.class)
        .model("comparator", call -> call.state().read(call.self(), Elements.COMPARATOR));
    table.of(NavigableSet.class).methods(SortedInJava.OfSet.class);
    table.of(NavigableMap.class).methods(SortedInJava.OfMap.class);
    table.of(Arrays.class).statics(SortedInJava.Searches.class);
    table
        .of(List.class, Deque.class)
        .model("get elementAt", CollectionModels::get)
        .model("getFirst element", call -> end(call, false))
        .model("getLast", call -> end(call, true))
        .model(
            "set",
            call -> {
              Val old = get(call);
              Elements.replace(
                  call, Contents.set(log(call), call.expr(1), call.arg(2), call.state()));
              return old;
            })
        .action("addFirst", call -> splice(call, Expr.of(0), Expr.of(0), Contents.of(call.arg(1))))
        .action(
            "add(int,Object)",
            call -> splice(call, call.expr(1), call.expr(1), Contents.of(call.arg(2))))
        .model(
            "remove(int)",
            call -> {
              Val old = get(call);
              Elements.store(call, Contents.without(log(call), call.expr(1), call.state()));
              return old;
            })
        .model(
            "subList",
            call -> {
              checkRange(call, call.expr(1), call.expr(2));
              return Elements.view(
                  call,
                  new ArrayList<>().subList(0, 0).getClass(),
                  Contents.slice(log(call), call.expr(1), call.expr(2), call.state()));
            })
        .action(
            "sort",
            call ->
                Sorting.inPlace(
                    call.machine(),
                    log(call),
                    UnaryOperator.identity(),
                    call.arg(1),
                    sorted -> Elements.replace(call, sorted)));
    table
        .of(CollectionsInJava.class)
        .model(
            "ordered",
            call ->
                call.state()
                    .allocate(
                        ArrayList.class,
                        Sorting.sort(
                            call.machine(),
                            Elements.of(call, 0),
                            UnaryOperator.identity(),
                            call.arg(1))));
    table.of(List.class).methods(CollectionsInJava.OfList.class);
    table.of(Set.class).methods(CollectionsInJava.OfSet.class);
    table.of(Map.class).methods(CollectionsInJava.OfMap.class);
    table
        .of(Objects.class)
        .value("equals", call -> Equality.of(call.machine(), call.arg(0), call.arg(1)));
    Iterators.addTo(table);
    addFactories(table);
  }

  private static void addFactories(Table table) {
    table
        .of(Collections.class)
        .inline("empty(List|Set|Map)|sort|reverseOrder")
        .model(
            "singletonList",
            call ->
                call.state()
                    .allocate(Collections.singletonList(0).getClass(), Contents.of(call.arg(0))))
        .model(
            "singleton",
            call ->
                call.state()
                    .allocate(Collections.singleton(0).getClass(), Contents.of(call.arg(0))))
        .model(
            "singletonMap",
            call ->
                call.state()
                    .allocate(
                        Collections.singletonMap(0, 0).getClass(),
                        Contents.of(Contents.of(call.arg(0), call.arg(1)))))
        .model(
            "nCopies",
            call -> {
              call.machine()
                  .raiseIf(
                      Comparisons.lt(call.expr(0), Expr.of(0)), IllegalArgumentException.class);
              return call.state()
                  .allocate(
                      Collections.nCopies(2, 0).getClass(),
                      Contents.repeat(call.arg(1), call.expr(0), call.state()));
            })
        .model(
            "unmodifiableList unmodifiableCollection",
            call ->
                onObject(
                    call,
                    own ->
                        Elements.view(
                            own,
                            Collections.unmodifiableList(new ArrayList<>()).getClass(),
                            Elements.of(own, 0))))
        .model(
            "unmodifiableSet",
            call ->
                onObject(call, own -> Elements.view(own, LinkedHashSet.class, Elements.of(own, 0))))
        .model(
            "unmodifiableMap",
            call ->
                onObject(call, own -> Elements.view(own, LinkedHashMap.class, Elements.of(own, 0))))
        .model(
            "reverse",
            call ->
                onObject(
                    call,
                    own -> {
                      Val.Seq seq = Contents.seq(log(own), own.state());
                      Elements.replace(
                          own, new Val.Seq(Queries.reverse(seq.array()), seq.element()));
                      return Val.NONE;
                    }))
        .statics(CollectionsInJava.Statics.class);
    table.of(List.class).model("of copyOf", call -> immutable(call, List.of().getClass()));
    table
        .of(Set.class)
        .model(
            "of",
            call -> {
              Val set = immutable(call, Set.of().getClass());
              Val all = call.machine().read(set, Slot.CONTENT);
              call.machine()
                  .write(set, Slot.CONTENT, Keys.add(call.machine(), Val.Items.EMPTY, all, false));
              call.machine()
                  .raiseIf(
                      Comparisons.ne(
                          Contents.size(all),
                          Contents.size(Elements.distinct(call.machine(), (Val.Obj) set))),
                      IllegalArgumentException.class);
              return set;
            });
    table.of(Comparator.class).inline(".*").pure("naturalOrder");
    table
        .of(
            "java.util.Collections$ReverseComparator",
            "java.util.Collections$ReverseComparator2",
            "java.util.Comparators$NaturalOrderComparator",
            "java.util.Comparators$NullComparator")
        .inline(".*");
  }

  private static Val immutable(Call call, Class<?> type) {
    boolean whole = call.count() == 1 && call.parameterTypes().get(0) != Object.class;
    Val content = whole ? Elements.of(call, 0) : new Val.Items(call.arguments());
    call.machine().forEach(content, call.machine()::nonNull);
    return call.state().allocate(type, content);
  }

  /** Runs a static method's model for each object that its first argument may be. */
  static Val onObject(Call call, Model model) {
    return call.machine()
        .split(
            call.machine().nonNull(call.arg(0)),
            object -> {
              Val[] arguments = call.arguments().toArray(Val[]::new);
              arguments[0] = object;
              return model.run(call.with(arguments));
            });
  }

  private static Val log(Call call) {
    return Elements.log(call.machine(), call.self());
  }

  /** The key that the receiver is asked for, which it may refuse. */
  static Val asked(Call call) {
    if (Family.of(call.self()) == Family.SORTED) {
      Sorting.requireConsistent(call.machine(), call.self());
    }
    return Family.rejectsNull(call.self()) ? call.machine().nonNull(call.arg(1)) : call.arg(1);
  }

  private static Val contains(Call call) {
    Val key = asked(call);
    Val content = log(call);
    if (Family.of(call.self()) == Family.LIST
        && !(content instanceof Val.Seq seq
            ? Equality.isPlain(seq.element())
            : key instanceof Val.Boxed)) {
      return call.machine()
          .callStatic(
              CollectionsInJava.class,
              "holds",
              "(Ljava/util/Collection;Ljava/lang/Object;)Z",
              call.self(),
              key);
    }
    return Val.ofBoolean(Keys.contains(call.machine(), content, key, false));
  }

  private static Val add(Call call, Val more) {
    Machine machine = call.machine();
    Val before = log(call);
    Val grew =
        Family.of(call.self()) == Family.LIST
            ? Val.ofBoolean(Comparisons.lt(Expr.of(0), Contents.size(more)))
            : call.name().equals("add")
                ? Keys.ifWanted(
                    machine,
                    () ->
                        Val.ofBoolean(
                            Logic.not(Keys.contains(machine, before, asked(call), false))))
                : Val.ofBoolean(call.unknown(Expr.BOOL));
    Elements.add(call, more);
    return call.returnType() == void.class ? Val.NONE : grew;
  }

  private static Val get(Call call) {
    Val content = log(call);
    call.machine().checkIndex(call.expr(1), Contents.size(content), outOfBounds(call));
    return Contents.get(content, call.expr(1), call.state());
  }

  private static Class<?> outOfBounds(Call call) {
    return call.owner().getName().matches(".*(Vector|Stack|Arrays).*")
        ? ArrayIndexOutOfBoundsException.class
        : IndexOutOfBoundsException.class;
  }

  private static Val end(Call call, boolean last) {
    Val content = Elements.of(call, 0);
    Expr size = Contents.size(content);
    call.machine().raiseIf(Comparisons.le(size, Expr.of(0)), NoSuchElementException.class);
    return Contents.get(content, last ? Ints.add(size, -1) : Expr.of(0), call.state());
  }

  private static void checkRange(Call call, Expr begin, Expr end) {
    call.machine()
        .raiseIf(
            Logic.or(
                Comparisons.lt(begin, Expr.of(0)), Comparisons.lt(Contents.size(log(call)), end)),
            outOfBounds(call));
    call.machine().raiseIf(Comparisons.lt(end, begin), IllegalArgumentException.class);
  }

  private static void splice(Call call, Expr begin, Expr end, Val inserted) {
    checkRange(call, begin, end);
    State state = call.state();
    Val content = log(call);
    Val start = Contents.concat(Contents.slice(content, Expr.of(0), begin, state), inserted, state);
    Elements.store(
        call,
        Contents.concat(start, Contents.slice(content, end, Contents.size(content), state), state));
  }

  private static Val toArray(Call call) {
    Machine machine = call.machine();
    Val content = Elements.of(call, 0);
    return machine.split(
        machine.nonNull(call.arg(1)),
        given -> {
          Class<?> type = Machine.typeOf(given);
          machine.forEach(
              content,
              each ->
                  machine.raiseIf(
                      Logic.not(
                          Logic.or(
                              Val.isNull(each), machine.isInstance(each, type.getComponentType()))),
                      ArrayStoreException.class));
          Expr room = Contents.size(machine.read(given, Slot.CONTENT));
          if (room == Contents.size(content)) {
            machine.write(given, Slot.CONTENT, content);
            return given;
          }
          if (!room.is(0)) {
            throw GiveUp.noModel("toArray into an array of another size");
          }
          return machine.state().allocate(type, content);
        });
  }
}
