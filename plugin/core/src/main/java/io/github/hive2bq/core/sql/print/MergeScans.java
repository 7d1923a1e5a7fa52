package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.runtime.SqlType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Computes several aggregates over one array in one query.
 *
 * <pre>
 * {@code (SELECT SUM(x) FROM ...) / (SELECT COUNT(*) FROM ...)   becomes   (SELECT SUM(x) / COUNT(x) FROM ...)}
 * </pre>
 */
final class MergeScans {
  private MergeScans() {}

  /**
   * The expression as one {@code SCAN}; null unless it is made of such aggregates and no other
   * query.
   */
  static @Nullable Expr apply(Expr e) {
    Set<Expr> found = new LinkedHashSet<>();
    if (e.levels() != 1 || e.weight() > 400 || !collect(e, found) || found.size() < 2) {
      return null;
    }
    Expr source = found.iterator().next().arg(0).arg(0);
    // It starts at the smallest expression that holds them all.
    boolean smallest = e.args().stream().filter(arg -> arg.levels() > 0).count() > 1;
    if (!smallest
        || source.levels() > 0
        || found.stream().anyMatch(each -> each.arg(0).arg(0) != source)) {
      return null;
    }
    Query all = Query.over(source);
    Map<Expr, Expr> calls = new HashMap<>();
    for (Expr each : found) {
      Query own = Query.open(each.arg(0));
      all.element().named(own.element().name());
      List<Expr> parts =
          Rewrite.rename(
              List.of(own.where(), own.select()),
              Map.of(own.element(), all.element(), own.offset(), all.offset()));
      if (!parts.get(0).uses(all.element()) && !parts.get(1).uses(all.element())) {
        return null;
      }
      // A scan can name nothing, so each row would compute its source again.
      if (source.weight() > 2 && Rewrite.nodes(parts).contains(source)) {
        return null;
      }
      calls.put(
          each,
          Aggregates.call(
              (Op) each.head(), each.type(), parts.get(0), parts.get(1), UnaryOperator.identity()));
    }
    return Expr.of(Op.SCAN, e.type(), all.selecting(replace(e, calls)).closeBare());
  }

  private static boolean collect(Expr e, Set<Expr> found) {
    // A sum of integers may overflow where it is not asked for.
    boolean aggregate =
        Stream.of(Op.SIZE, Op.EXISTS, Op.MIN, Op.MAX, Op.SUM64).anyMatch(e::is)
            || (e.is(Op.SUM) && e.type() == Expr.FLOAT64);
    if (aggregate && e.arg(0).head() instanceof Head.Each) {
      found.add(e);
      return !(e.type() instanceof SqlType.ArrayOf)
          && !e.arg(0).arg(0).is(Op.RANGE)
          && !e.arg(0).arg(0).is(Op.UNITS)
          && (!e.is(Op.MIN) || Queries.isNullIfEmpty(e));
    }
    return e.levels() == 0
        ? !e.is(Op.SUM)
        : !(e.head() instanceof Head.Each)
            && !(e.type() instanceof SqlType.ArrayOf)
            && e.args().stream().allMatch(arg -> collect(arg, found));
  }

  private static Expr replace(Expr e, Map<Expr, Expr> calls) {
    if (calls.containsKey(e) || e.levels() == 0) {
      return calls.getOrDefault(e, e);
    }
    List<Expr> args = e.args().stream().map(arg -> replace(arg, calls)).toList();
    return e.is(Op.NOT) ? Logic.not(args.get(0)) : Expr.of(e.head(), e.type(), args);
  }
}
