package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.print.Printer.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the operations on whole arrays. Order is always stated, as SQL promises none. */
final class Subqueries {
  private final Printer printer;

  Subqueries(Printer printer) {
    this.printer = printer;
  }

  /** The printed parts of a query. */
  private record Parts(
      String select, String from, String withOffset, List<String> where, String order) {
    List<String> clauses(String selected, boolean ordered, boolean needsOffset, String... more) {
      List<String> clauses =
          new ArrayList<>(
              List.of(
                  Layout.clause("SELECT", selected),
                  from + (ordered || needsOffset ? withOffset : "")));
      clauses.addAll(where);
      clauses.addAll(List.of(more));
      return clauses;
    }
  }

  private Query open(Expr array) {
    return printer.isNamed(array) ? Query.over(array) : Query.open(array);
  }

  private Text subquery(Expr array, String open, BiFunction<Parts, Boolean, List<String>> clauses) {
    Query query = open(array);
    // The elements of a range are their own offsets.
    boolean range = query.source().is(Op.RANGE);
    Query q =
        range
            ? query.mapParts(
                part ->
                    Rewrite.rename(List.of(part), Map.of(query.element(), query.offset())).get(0))
            : query;
    String source = Layout.list("UNNEST(", List.of(printer.sql(q.source())), ")");
    boolean needsOffset = q.where().uses(q.offset()) || q.select().uses(q.offset());
    Function<String, Function<String, Text>> print =
        element ->
            offset -> {
              List<String> where =
                  q.where() == Expr.TRUE
                      ? List.of()
                      : List.of(Layout.clause("WHERE", printer.scope(q.where()).sql()));
              List<Expr> keys = q.key().is(Op.STRUCT) ? q.key().args() : List.of(q.key());
              // SQL does not order by a literal.
              Stream<String> sorted =
                  keys.stream()
                      .filter(key -> key.value() == null)
                      .map(key -> printer.scope(key).sql() + (q.descending() ? " DESC" : ""));
              // The order of ties shows only if they can differ, as 0.0 and -0.0 do.
              boolean total =
                  q.key() == q.offset()
                      || (q.key() == q.select()
                          && q.key().value() == null
                          && (q.key().type() == Expr.INT64 || q.key().type() == Expr.STRING));
              String order =
                  Stream.concat(sorted, total ? Stream.of() : Stream.of(offset))
                      .collect(Collectors.joining(", ", "ORDER BY ", ""));
              String from = Layout.clause("FROM", source) + " AS " + (range ? offset : element);
              Parts parts =
                  new Parts(
                      printer.scope(q.select()).sql(),
                      from,
                      range || (total && q.key() != q.offset() && !needsOffset)
                          ? ""
                          : " WITH OFFSET AS " + offset,
                      where,
                      order);
              return Text.atom(Layout.clauses(open, clauses.apply(parts, needsOffset), ")"));
            };
    return printer.naming(
        q.element(),
        "e",
        element -> printer.naming(q.offset(), range ? "i" : "o", print.apply(element)));
  }

  Text array(Expr e) {
    return subquery(e, "ARRAY(", (p, offset) -> p.clauses(p.select, true, offset, p.order));
  }

  private Text aggregate(Expr array, UnaryOperator<String> function) {
    return subquery(array, "(", (p, offset) -> p.clauses(function.apply(p.select), false, offset));
  }

  Text of(Op op, Expr e) {
    Expr array = e.arg(0);
    return switch (op) {
      case SIZE ->
          array.head() instanceof Head.Each && !printer.isNamed(array)
              ? aggregate(Query.open(array).selecting(Expr.of(1)).closeBare(), value -> "COUNT(*)")
              : Text.atom(Layout.list("ARRAY_LENGTH(", List.of(printer.sql(array)), ")"));
      case EXISTS -> subquery(array, "EXISTS(", (p, offset) -> p.clauses("1", false, offset));
      case FIRST ->
          subquery(
              array, "(", (p, offset) -> p.clauses(p.select, true, offset, p.order, "LIMIT 1"));
      case SUM -> aggregate(array, value -> "IFNULL(SUM(" + value + "), 0)");
      case MIN, MAX, ALL_BITS, ANY_BITS, ODD_BITS ->
          aggregate(array, value -> aggregateName(op) + "(" + value + ")");
      case SCAN -> printer.withoutBindings(() -> aggregate(array, UnaryOperator.identity()));
      case JOIN -> join(array, e.arg(1));
      case FLATTEN -> flatten(array);
      default -> throw new IllegalStateException("cannot print " + op);
    };
  }

  static String aggregateName(Op op) {
    return op == Op.ALL_BITS
        ? "BIT_AND"
        : op == Op.ANY_BITS ? "BIT_OR" : op == Op.ODD_BITS ? "BIT_XOR" : op.name();
  }

  private Text join(Expr array, Expr separator) {
    // STRING_AGG takes only a literal as its separator.
    if (separator.value() == null
        || !(array.head() instanceof Head.Each)
        || printer.isNamed(array)) {
      return Text.atom(
          Layout.list(
              "ARRAY_TO_STRING(", List.of(printer.sql(array), printer.sql(separator)), ")"));
    }
    String between = printer.sql(separator);
    return subquery(
        array,
        "(",
        (p, offset) ->
            p.clauses(
                "IFNULL(STRING_AGG(" + p.select + ", " + between + " " + p.order + "), '')",
                true,
                offset));
  }

  private Text flatten(Expr arrays) {
    Query outer = Query.over(arrays);
    Expr inner = Structs.field(outer.element(), 0);
    Query rows = Query.over(inner);
    String source = Layout.list("UNNEST(", List.of(printer.sql(arrays)), ")");
    return printer.naming(
        outer.element(),
        "part",
        part ->
            printer.naming(
                outer.offset(),
                "p",
                p ->
                    printer.naming(
                        rows.element(),
                        "e",
                        e ->
                            printer.naming(
                                rows.offset(),
                                "o",
                                o ->
                                    Text.atom(
                                        Layout.clauses(
                                            "ARRAY(",
                                            List.of(
                                                "SELECT " + e,
                                                Layout.clause("FROM", source)
                                                    + " AS "
                                                    + part
                                                    + " WITH OFFSET AS "
                                                    + p
                                                    + ",",
                                                "UNNEST("
                                                    + printer.sql(inner)
                                                    + ") AS "
                                                    + e
                                                    + " WITH OFFSET AS "
                                                    + o,
                                                "ORDER BY " + p + ", " + o),
                                            ")"))))));
  }
}
