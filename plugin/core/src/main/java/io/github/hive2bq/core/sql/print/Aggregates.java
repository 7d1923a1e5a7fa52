package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.runtime.SqlType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints a function of a group's rows as an aggregate's body. A sum, count or extreme over the rows
 * becomes SQL's own aggregate; if more than those is needed, the rows are collected for a helper.
 */
public final class Aggregates {
  private static final Set<Op> NATIVE =
      EnumSet.of(Op.MIN, Op.MAX, Op.ALL_BITS, Op.ANY_BITS, Op.ODD_BITS);

  private final Expr rows;
  private final Expr row;
  private final Map<Expr, Expr> calls = new LinkedHashMap<>();

  /** For the variable that holds the rows, and the struct of the routine's arguments. */
  public Aggregates(Expr rows, Expr row) {
    this.rows = rows;
    this.row = row;
  }

  /** The body, from printers that know the arguments and the given further variables. */
  public String print(
      Expr outcome, Function<Map<Expr, String>, Printer> printers, boolean generic) {
    Expr reduced = reduce(outcome, new HashMap<>());
    if (Rewrite.nodes(reduced).stream()
        .anyMatch(
            e ->
                e.head() instanceof Head.Each
                    && e.usesRow()
                    && e.arg(0).uses(rows)
                    && !e.arg(0).usesRow())) {
      throw new GiveUp(
          ReasonCode.LOOP_NOT_SUMMARISED,
          "its SQL would read all rows of a group again for each row");
    }
    if (reduced.uses(rows)) {
      Expr all = Builtin.of("IFNULL(ARRAY_AGG($0), [])").call(rows.type(), row);
      return printers
          .apply(Map.of())
          .print(
              new Helper("aggregate", Traits.LAX.orNull(), outcome, List.of(rows))
                  .call(outcome.type(), all));
    }
    Map<Expr, String> texts = new LinkedHashMap<>();
    // What the argument shares is bound inside the call, which may use no variable from outside.
    calls.forEach(
        (call, variable) ->
            texts.put(
                variable,
                ((Builtin) call.head())
                    .template()
                    .replace(
                        "$0", printers.apply(Map.of()).print(Lower.apply(call.arg(0), generic)))));
    Expr lowered = Lower.apply(reduced, generic);
    // An aggregate call in a subquery would belong to that subquery.
    if (lowered.levels() > 0 || lowered.weight() > 200) {
      List<Expr> variables = List.copyOf(texts.keySet());
      Expr call =
          Expr.of(
              new Helper("finish", Traits.LAX.orNull(), reduced, variables),
              reduced.type(),
              variables);
      return printers.apply(texts).print(call);
    }
    return printers.apply(texts).print(lowered);
  }

  private Expr reduce(Expr e, Map<Expr, Expr> done) {
    Expr result = e.uses(rows) ? done.get(e) : e;
    if (result == null) {
      result = e.head() instanceof Op op && !e.usesRow() ? aggregate(op, e) : null;
      if (result == null) {
        List<Expr> args = e.args().stream().map(arg -> reduce(arg, done)).toList();
        result = e.is(Op.NOT) ? Logic.not(args.get(0)) : Expr.of(e.head(), e.type(), args);
      }
      done.put(e, result);
    }
    return result;
  }

  private @Nullable Expr aggregate(Op op, Expr e) {
    if (!NATIVE.contains(op) && !EnumSet.of(Op.SIZE, Op.EXISTS, Op.SUM, Op.SUM64).contains(op)) {
      return null;
    }
    Query query = Query.open(e.arg(0));
    if (query.source() != rows) {
      return null;
    }
    Expr where = Rewrite.substitute(query.where(), Map.of(query.element(), row));
    Expr value =
        op == Op.SIZE || op == Op.EXISTS
            ? Expr.TRUE
            : Rewrite.substitute(query.select(), Map.of(query.element(), row));
    if (Stream.of(where, value).anyMatch(part -> part.uses(rows) || part.uses(query.offset()))) {
      return null;
    }
    return call(op, e.type(), where, value, this::variable);
  }

  /**
   * An operation on the values of the rows that pass a test, in SQL's aggregates, each of which is
   * passed through {@code each}.
   */
  static Expr call(Op op, SqlType type, Expr where, Expr value, UnaryOperator<Expr> each) {
    Expr term = Logic.choose(Nulls.lenient(where, value), value.bare(), Expr.nullOf(value.type()));
    boolean present = where.is(Op.NOT) && where.arg(0).is(Op.IS_NULL);
    BiFunction<String, SqlType, Expr> over =
        (template, result) ->
            each.apply(Builtin.of(template, Traits.LAX.orNull()).call(result, term));
    return switch (op) {
      case SIZE ->
          each.apply(
              Builtin.of(present ? "COUNT($0)" : "COUNTIF($0)", Traits.LAX)
                  .call(Expr.INT64, present ? where.arg(0).arg(0) : where));
      case EXISTS ->
          Logic.not(
              Expr.of(Op.EQ, Expr.BOOL, call(Op.SIZE, Expr.INT64, where, value, each), Expr.of(0)));
      case SUM -> over.apply("IFNULL(SUM($0), 0)", type);
      case SUM64 ->
          Helper.of("to_long")
              .call(
                  Expr.INT64,
                  over.apply("IFNULL(SUM(CAST($0 AS BIGNUMERIC)), 0)", SqlType.Scalar.BIGNUMERIC));
      default -> over.apply(Subqueries.aggregateName(op) + "($0)", type);
    };
  }

  private Expr variable(Expr call) {
    String name =
        ((Builtin) call.head())
            .template()
            .replaceFirst("IFNULL\\(", "")
            .replaceAll("\\(.*", "")
            .toLowerCase(Locale.ROOT);
    return calls.computeIfAbsent(
        call, key -> Expr.variable(name + "_" + (calls.size() + 1), call.type()));
  }
}
