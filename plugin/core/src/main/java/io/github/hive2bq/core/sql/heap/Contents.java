package io.github.hive2bq.core.sql.heap;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Structs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Operations on the content of a collection or array, whether or not its size is known. */
public final class Contents {
  private static final int MOST_CHOICES = 16;

  private Contents() {}

  public static Val of(Val... items) {
    return new Val.Items(List.of(items));
  }

  public static Expr size(Val content) {
    return content instanceof Val.Items items
        ? Expr.of(items.items().size())
        : Lists.size(((Val.Seq) content).array());
  }

  /** The content as one array. Its objects may no longer change. */
  public static Val.Seq seq(Val content, State state) {
    return seq(content, Shape.NOTHING, state);
  }

  /** The same, with elements of a shape that also holds the given one. */
  public static Val.Seq seq(Val content, Shape element, State state) {
    Shape.Array shape =
        new Shape.Array(Shapes.unify(Shapes.asArray(Shapes.of(content, state)).element(), element));
    return new Val.Seq(Lowering.keep(content, shape, state), shape.element());
  }

  /** The integers of a primitive array's content. */
  public static Expr numbers(Val content, State state) {
    return seq(content, new Shape.Number(Val.Sort.INT, Range.of(0)), state).array();
  }

  /** The element at a valid index. */
  public static Val get(Val content, Expr index, State state) {
    if (content instanceof Val.Items items && !items.items().isEmpty()) {
      Long known = index.asLong();
      List<Val> all = items.items();
      if (known != null) {
        return all.get(known.intValue());
      }
      if (all.size() <= MOST_CHOICES
          && !all.stream().allMatch(v -> v instanceof Val.Num || v instanceof Val.Boxed)) {
        Val result = all.get(all.size() - 1);
        for (int i = all.size() - 2; i >= 0; i--) {
          result =
              Merge.values(Comparisons.eq(index, Expr.of(i)), all.get(i), state, result, state);
        }
        return result;
      }
    }
    Val.Seq seq = seq(content, state);
    return Lowering.element(Lists.at(seq.array(), index), seq, state);
  }

  /** The content with the element at a valid index replaced. */
  public static Val set(Val content, Expr index, Val value, State state) {
    Long known = index.asLong();
    if (content instanceof Val.Items items && known != null) {
      List<Val> changed = new ArrayList<>(items.items());
      changed.set(known.intValue(), value);
      return new Val.Items(changed);
    }
    Val.Seq seq = seq(content, Shapes.of(value, state), state);
    Expr element = Structs.wrap(Lowering.keep(value, seq.element(), state));
    return new Val.Seq(Lists.set(seq.array(), index, element), seq.element());
  }

  public static Val concat(Val a, Val b, State state) {
    if (a instanceof Val.Items p && b instanceof Val.Items q) {
      return new Val.Items(Stream.concat(p.items().stream(), q.items().stream()).toList());
    }
    Val.Seq left = seq(a, Shapes.asArray(Shapes.of(b, state)).element(), state);
    return new Val.Seq(
        Lists.append(left.array(), seq(b, left.element(), state).array()), left.element());
  }

  /** The elements from {@code begin} up to, and without, {@code end}; both are valid. */
  public static Val slice(Val content, Expr begin, Expr end, State state) {
    Long from = begin.asLong();
    Long to = end.asLong();
    if (content instanceof Val.Items items && from != null && to != null) {
      return new Val.Items(items.items().subList(from.intValue(), to.intValue()));
    }
    Val.Seq seq = seq(content, state);
    return new Val.Seq(Lists.slice(seq.array(), begin, end), seq.element());
  }

  /** The content without the element at a valid index. */
  public static Val without(Val content, Expr index, State state) {
    if (content instanceof Val.Items && index.value() != null) {
      return concat(
          slice(content, Expr.of(0), index, state),
          slice(content, Ints.add(index, 1), size(content), state),
          state);
    }
    Val.Seq seq = seq(content, state);
    return new Val.Seq(
        Queries.filter(
            seq.array(), (element, offset) -> Logic.not(Expr.of(Op.EQ, Expr.BOOL, offset, index))),
        seq.element());
  }

  /** A value, a number of times that is not negative. */
  public static Val repeat(Val value, Expr count, State state) {
    Long known = count.asLong();
    if (known != null && known <= 1 << 16) {
      return new Val.Items(Collections.nCopies(known.intValue(), value));
    }
    Shape shape = Shapes.of(value, state);
    Expr element = Structs.wrap(Lowering.keep(value, shape, state));
    return new Val.Seq(Queries.map(Lists.range(count), index -> element), shape);
  }

  /** The content with a function of no effect applied to each element. */
  public static Val map(Val content, UnaryOperator<Val> function, State state) {
    if (content instanceof Val.Items items) {
      return new Val.Items(items.items().stream().map(function).toList());
    }
    Val.Seq seq = (Val.Seq) content;
    Query query = Query.over(seq.array());
    Val result = function.apply(Lowering.element(query.element(), seq, state));
    Shape shape = Shapes.of(result, state);
    return new Val.Seq(
        Queries.build(query.selecting(Structs.wrap(Lowering.keep(result, shape, state)))), shape);
  }
}
