package io.github.hive2bq.core.sql;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Draws;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.time.Dates;
import io.github.hive2bq.core.sql.print.Aggregates;
import io.github.hive2bq.core.sql.print.Allowlist;
import io.github.hive2bq.core.sql.print.FloatSums;
import io.github.hive2bq.core.sql.print.Helpers;
import io.github.hive2bq.core.sql.print.Lower;
import io.github.hive2bq.core.sql.print.Order;
import io.github.hive2bq.core.sql.print.Printer;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlSyntax;
import io.github.hive2bq.runtime.SqlType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes the definitions for a signature's outcome. */
final class Routines {
  private final Signature signature;
  private final List<Expr> columns;
  private final Helpers helpers = new Helpers();

  Routines(Signature signature, List<Expr> columns) {
    this.signature = signature;
    this.columns = columns;
  }

  /** A variable for the rows of a group. */
  Expr rows() {
    if (columns.isEmpty()) {
      throw GiveUp.noModel("an aggregate without arguments");
    }
    return Expr.variable("group_rows", new SqlType.ArrayOf(row().type()), false, Range.LONG);
  }

  private Expr row() {
    return Structs.of(signature.supplied().stream().map(Parameter::name).toList(), columns);
  }

  SqlResult scalar(Expr outcome) {
    Map<Expr, String> draws = new LinkedHashMap<>();
    Draws.in(outcome)
        .forEach(draw -> draws.put(draw, Definition.HELPER_PREFIX + "random" + (draws.size() + 1)));
    return compiled(
        outcome,
        generic -> {
          if (generic && !draws.isEmpty()) {
            throw GiveUp.noModel("a random value without WITH");
          }
          return after(draws, printer(generic, draws).print(Lower.apply(outcome, generic)));
        });
  }

  /** WITH evaluates each of its variables once, however often the body uses it. */
  private static String after(Map<Expr, String> draws, String body) {
    return draws.isEmpty()
        ? body
        : draws.entrySet().stream()
            .map(
                draw ->
                    "  "
                        + draw.getValue()
                        + " AS "
                        + ((Builtin) draw.getKey().head()).template()
                        + ",\n")
            .collect(Collectors.joining("", "WITH(\n", body.indent(2).stripTrailing() + ")"));
  }

  SqlResult aggregate(Expr outcome, Expr rows) {
    if (!Draws.in(outcome).isEmpty()) {
      throw GiveUp.noModel("a random value in an aggregate");
    }
    Aggregates aggregates = new Aggregates(rows, row());
    return compiled(
        outcome,
        generic ->
            aggregates.print(
                outcome, named -> printer(generic || !named.isEmpty(), named), generic));
  }

  private Printer printer(boolean generic, Map<Expr, String> more) {
    Map<Expr, String> names = new HashMap<>(more);
    for (int i = 0; i < columns.size(); i++) {
      names.put(columns.get(i), SqlSyntax.identifier(signature.supplied().get(i).name()));
    }
    return new Printer(names, helpers::use, generic);
  }

  private SqlResult compiled(Expr outcome, Function<Boolean, String> print) {
    Set<Difference> differences = differences(outcome);
    String body = print.apply(false);
    List<Definition> called = helpers.definitions();
    Allowlist.verify(body);
    called.forEach(helper -> Allowlist.verify(((Definition.Sql) helper.body()).expression()));
    String template;
    try {
      template = print.apply(true);
    } catch (GiveUp e) {
      template = null;
    }
    // Without WITH, what is used twice is computed twice.
    boolean shareable =
        template != null
            && template.length() <= body.length() * 3 / 2 + 20
            && called.equals(helpers.definitions());
    List<Definition.Argument> arguments =
        signature.supplied().stream()
            .map(each -> new Definition.Argument(each.name(), SqlType.of(each.type())))
            .toList();
    String name = signature.className().replaceAll(".*\\.|\\W", "");
    Definition entry =
        new Definition(
            name,
            signature.form().kind() == Kind.UDAF,
            arguments,
            SqlType.of(signature.result()),
            new Definition.Sql(body),
            "");
    return new SqlResult.Compiled(
        new Translation(Target.SQL, entry, called, differences), shareable ? template : null);
  }

  private Set<Difference> differences(Expr outcome) {
    FloatSums.requireTame(outcome);
    Set<Difference> found = EnumSet.noneOf(Difference.class);
    if (Order.reaches(outcome) || signature.result().toString().contains("map<")) {
      found.add(Difference.ELEMENT_ORDER);
    }
    if (signature.result().toString().contains("timestamp")) {
      found.add(Difference.MICROSECONDS);
    }
    if (signature.form().kind() == Kind.UDAF) {
      found.add(Difference.ROW_ORDER);
    }
    for (Expr e : Rewrite.nodes(outcome)) {
      if (e.type() == Expr.FLOAT64
          && (e.is(Op.ADD) || e.is(Op.SUB) || e.is(Op.MUL) || e.is(Op.SUM))) {
        found.add(Difference.OVERFLOW);
      }
      if (e.is(Op.ERROR) && e.arg(0) == Expr.of(Dates.OUT_OF_RANGE)) {
        found.add(Difference.OVERFLOW);
      }
      if (e.type() == Expr.FLOAT64 && e.is(Op.SUM)) {
        found.add(Difference.FLOAT_SUM);
      }
      Traits traits =
          e.head() instanceof Builtin builtin
              ? builtin.traits()
              : e.head() instanceof Helper helper ? helper.traits() : Traits.LAX;
      Optional.ofNullable(traits.difference()).ifPresent(found::add);
    }
    return found;
  }
}
