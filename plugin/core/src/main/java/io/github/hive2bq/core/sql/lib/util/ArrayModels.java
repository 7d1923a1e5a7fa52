package io.github.hive2bq.core.sql.lib.util;

import io.github.hive2bq.core.sql.eval.Boxes;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.lib.lang.Octets;
import io.github.hive2bq.core.sql.lib.lang.Strings;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** {@code Arrays}, and {@code System.arraycopy}. */
public final class ArrayModels {
  private static final Class<?> AS_LIST = Arrays.asList(0, 0).getClass();

  private ArrayModels() {}

  public static void addTo(Table table) {
    table.of(System.class).model("arraycopy", ArrayModels::copy);
    table
        .of(Array.class)
        .value("getLength", ArrayModels::length)
        .model(
            "newInstance(Class,int)",
            call -> {
              Class<?> component = (Class<?>) call.constant(0);
              call.machine()
                  .raiseIf(
                      Comparisons.lt(call.expr(1), Expr.of(0)), NegativeArraySizeException.class);
              return call.state()
                  .allocate(
                      component.arrayType(),
                      Contents.repeat(World.zero(component), call.expr(1), call.state()));
            });
    table
        .of(Arrays.class)
        .model(
            "asList",
            call ->
                CollectionModels.onObject(
                    call,
                    own ->
                        own.state()
                            .allocate(AS_LIST, own.content(0))
                            .derivedFrom(own.self(), null)))
        .model(
            "copyOf",
            call -> copyOf(call, Expr.of(0), call.expr(1), NegativeArraySizeException.class))
        .model(
            "copyOfRange",
            call -> copyOf(call, call.expr(1), call.expr(2), IllegalArgumentException.class))
        .model(
            "fill",
            call ->
                call.count() > 2
                    ? call.inline()
                    : store(
                        call,
                        Contents.repeat(call.arg(1), Contents.size(call.content(0)), call.state())))
        .model("sort", ArrayModels::sort)
        .model(
            "equals", call -> onLists(call, "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", 2))
        .model("hashCode", call -> onLists(call, "hashCode", "(Ljava/lang/Object;)I", 1))
        .model(
            "toString",
            call -> onLists(call, "toString", "(Ljava/lang/Object;)Ljava/lang/String;", 1))
        .inline("fill|rangeCheck|setAll");
  }

  private static Expr length(Call call) {
    return Val.expr(
        call.machine()
            .split(
                call.machine().nonNull(call.arg(0)),
                array ->
                    Machine.typeOf(array).isArray()
                        ? Val.ofInt(Contents.size(call.machine().read(array, Slot.CONTENT)))
                        : call.machine().raise(IllegalArgumentException.class)));
  }

  private static Val store(Call call, Val content) {
    call.setContent(content);
    return Val.NONE;
  }

  /** The array at that argument as a list of boxes; null for null. */
  static Val boxed(Call call, int index) {
    Machine machine = call.machine();
    Class<?> component = call.parameterTypes().get(index).getComponentType();
    return machine.branch(
        Val.isNull(call.arg(index)),
        () -> Val.NULL,
        () -> {
          Val content = call.content(index);
          return machine
              .state()
              .allocate(
                  ArrayList.class,
                  component.isPrimitive()
                      ? Contents.map(content, each -> Boxes.box(each, component), machine.state())
                      : content);
        });
  }

  /** What a method of {@code Objects} gives for the arrays as lists. */
  private static Val onLists(Call call, String name, String descriptor, int count) {
    return call.count() != count
        ? call.inline()
        : call.machine()
            .callStatic(
                Objects.class,
                name,
                descriptor,
                IntStream.range(0, count).mapToObj(i -> boxed(call, i)).toArray(Val[]::new));
  }

  private static Val sort(Call call) {
    if (call.count() > 2) {
      return call.inline();
    }
    Class<?> component = call.parameterTypes().get(0).getComponentType();
    Sorting.inPlace(
        call.machine(),
        call.content(0),
        each -> Boxes.box(each, component),
        call.count() == 2 ? call.arg(1) : Val.NULL,
        sorted -> store(call, sorted));
    return Val.NONE;
  }

  private static Val copyOf(Call call, Expr begin, Expr end, Class<?> backwards) {
    Machine machine = call.machine();
    if (call.parameterTypes().contains(Class.class)) {
      return call.inline();
    }
    machine.raiseIf(
        Logic.not(Comparisons.between(Ints.sub(end, begin), 0, Integer.MAX_VALUE)), backwards);
    return CollectionModels.onObject(
        call,
        own -> {
          Val content = Octets.unpadded(own.state(), own.content(0), end);
          Expr size = Contents.size(content);
          machine.raiseIf(
              Logic.or(Comparisons.lt(begin, Expr.of(0)), Comparisons.lt(size, begin)),
              ArrayIndexOutOfBoundsException.class);
          State state = own.state();
          Class<?> type = own.self().type();
          if (state.facts().proves(Comparisons.le(end, size))) {
            return state.allocate(type, Contents.slice(content, begin, end, state));
          }
          Val zeros =
              Contents.repeat(
                  World.zero(type.getComponentType()),
                  Ints.greatest(Ints.sub(end, size), Expr.of(0)),
                  state);
          return state.allocate(
              type,
              Contents.concat(
                  Contents.slice(content, begin, Ints.least(end, size), state), zeros, state));
        });
  }

  private static Val copy(Call call) {
    Machine machine = call.machine();
    Expr from = call.expr(1);
    Expr to = call.expr(3);
    Expr end = Ints.add(from, call.expr(4));
    Expr after = Ints.add(to, call.expr(4));
    Val source = Octets.unpadded(call.state(), call.content(0), end);
    Val target = call.content(2);
    Strings.checkRange(
        machine, from, end, Contents.size(source), ArrayIndexOutOfBoundsException.class);
    Strings.checkRange(
        machine, to, after, Contents.size(target), ArrayIndexOutOfBoundsException.class);
    State state = call.state();
    Val start =
        Contents.concat(
            Contents.slice(target, Expr.of(0), to, state),
            Contents.slice(source, from, end, state),
            state);
    machine.write(
        call.arg(2),
        Slot.CONTENT,
        Contents.concat(start, Contents.slice(target, after, Contents.size(target), state), state));
    return Val.NONE;
  }
}
