package io.github.hive2bq.core.sql.call;

import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Draws;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.lib.hive.InspectorModels;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One use of a function, from {@code initialize} to its result. */
public final class Invocation {
  private static final String GENERIC = "org.apache.hadoop.hive.ql.udf.generic.";
  private static final String BUFFER =
      "Lorg/apache/hadoop/hive/ql/udf/generic/GenericUDAFEvaluator$AggregationBuffer;";
  private static final String DEFERRED =
      "[Lorg/apache/hadoop/hive/ql/udf/generic/GenericUDF$DeferredObject;";

  private final Machine machine;
  private final Signature signature;
  private final Hive hive;
  private final Arguments arguments;
  private final Results results;

  public Invocation(Machine machine, Hive hive, Signature signature) {
    this.machine = machine;
    this.signature = signature;
    this.hive = hive;
    this.arguments = new Arguments(machine, hive);
    this.results = new Results(machine);
  }

  /** The result of a UDF, or the rows of a UDTF, for a value of each supplied parameter. */
  public Expr ofRow(List<Expr> row) {
    check(row);
    Setup setup = new Setup(machine, hive, signature, arguments, row);
    Expr result = call(setup, row);
    List<Expr> draws = Draws.in(result);
    if (!draws.isEmpty()) {
      // The next row must not see what this one drew.
      List<Expr> other = row.stream().map(each -> Expr.variable("next", each.type())).toList();
      if (!Collections.disjoint(draws, Draws.in(machine.aside(() -> call(setup, other))))) {
        throw GiveUp.noModel("a random value that is kept for later rows");
      }
    }
    return result;
  }

  private Expr call(Setup setup, List<Expr> row) {
    if (signature.form() == Form.GENERIC_UDTF) {
      return table(setup, row);
    }
    Class<?> constant = machine.load(InspectorModels.PACKAGE + "ConstantObjectInspector");
    if (machine.isInstance(setup.result(), constant) == Expr.TRUE && setup.isConsistent()) {
      return results.read(
          machine.call("getWritableConstantValue", "()Ljava/lang/Object;", setup.result()),
          setup.result(),
          signature.result());
    }
    Val objects = setup.objects(row, row);
    if (setup.spreadsIntoMethod()) {
      return results.read(
          setup.callMethod(objects, setup.function()), setup.result(), signature.result());
    }
    Class<?> holder = machine.load(GENERIC + "GenericUDF$DeferredJavaObject");
    Val deferred =
        machine.mapEach(objects, each -> machine.construct(holder, "(Ljava/lang/Object;)V", each));
    Val array =
        machine
            .state()
            .allocate(machine.load(GENERIC + "GenericUDF$DeferredObject").arrayType(), deferred);
    return results.read(
        machine.call("evaluate", "(" + DEFERRED + ")Ljava/lang/Object;", setup.function(), array),
        setup.result(),
        signature.result());
  }

  private void check(List<Expr> row) {
    for (int i = 0; i < row.size(); i++) {
      arguments.check(row.get(i), signature.supplied().get(i));
    }
  }

  private Expr table(Setup setup, List<Expr> row) {
    HiveType.StructOf type = (HiveType.StructOf) ((HiveType.ArrayOf) signature.result()).element();
    Expr nulls =
        Structs.of(
            (SqlType.StructOf) SqlType.of(type),
            type.fields().stream().map(field -> Expr.nullOf(SqlType.of(field.type()))).toList());
    Val.Obj rows = machine.state().allocate(ArrayList.class, Val.Items.EMPTY);
    Val collector =
        machine
            .calls()
            .standIn(
                machine.load(GENERIC + "Collector"),
                call -> {
                  Val more =
                      Contents.of(
                          Results.carried(
                              Logic.present(
                                  Logic.orElse(
                                      results.read(call.arg(1), setup.result(), type), nulls))));
                  machine.write(
                      rows,
                      Slot.CONTENT,
                      Contents.concat(machine.read(rows, Slot.CONTENT), more, machine.state()));
                  return Val.NONE;
                });
    machine.call(
        "setCollector",
        "(L" + GENERIC.replace('.', '/') + "Collector;)V",
        setup.function(),
        collector);
    Val objects = setup.objects(row, row);
    machine.call(
        "process",
        "([Ljava/lang/Object;)V",
        setup.function(),
        machine.state().allocate(Object[].class, objects));
    return Contents.seq(
            machine.read(rows, Slot.CONTENT), Results.carried(SqlType.of(type)), machine.state())
        .array();
  }

  /**
   * The result of a UDAF for an array of structs, each with a field for every supplied parameter.
   */
  public Expr ofRows(Expr rows) {
    Function<Expr, List<Expr>> columns =
        struct ->
            IntStream.range(0, signature.supplied().size())
                .mapToObj(i -> Structs.field(struct, i).named(signature.supplied().get(i).name()))
                .toList();
    List<Expr> first = columns.apply(Lists.at(rows, Expr.of(0)));
    Setup setup = new Setup(machine, hive, signature, arguments, first);
    boolean spread =
        signature.supplied().stream()
            .anyMatch(parameter -> parameter.passing() == Parameter.Supplied.SPREAD);
    if (spread && !setup.spreadsIntoMethod()) {
      throw GiveUp.noModel("a generic aggregate with a variable number of arguments");
    }
    Val buffer = newBuffer(setup.function());
    machine.repeat(
        Lists.size(rows),
        index -> {
          List<Expr> row = columns.apply(Lists.at(rows, index));
          check(row);
          Val objects = setup.objects(row, first);
          if (spread) {
            machine.fail(
                Comparisons.ne(spreadLength(row), spreadLength(first)),
                "the rows of a group differ in their number of arguments");
            setup.callMethod(objects, buffer);
          } else {
            aggregate(setup.function(), buffer, objects);
          }
        });
    Val outcome = evaluate(setup.function(), buffer);
    return signature.staged()
        ? reduce(setup, outcome)
        : results.read(outcome, setup.result(), signature.result());
  }

  private static Expr spreadLength(List<Expr> row) {
    Expr array = row.get(row.size() - 1);
    return Logic.choose(Logic.isNull(array), Expr.of(0), Lists.size(array));
  }

  /** The second stage, which gets a copy of the partial result as a shuffle would deliver it. */
  private Expr reduce(Setup setup, Val partial) {
    Hive.Initialised reducer = setup.reducer();
    World world = machine.state().world();
    HiveType type = machine.real().run(() -> hive.typeOf(reducer.arguments().get(0)));
    Val copy =
        arguments.of(
            results.read(partial, setup.result(), type), type, Signature.Inspectors.WRITABLE);
    Val evaluator = world.of(reducer.function());
    Val buffer = newBuffer(evaluator);
    aggregate(evaluator, buffer, Contents.of(copy));
    return results.read(
        evaluate(evaluator, buffer), world.of(reducer.result()), signature.result());
  }

  private Val newBuffer(Val evaluator) {
    Val buffer = machine.call("getNewAggregationBuffer", "()" + BUFFER, evaluator);
    machine.call("reset", "(" + BUFFER + ")V", evaluator, buffer);
    return buffer;
  }

  private void aggregate(Val evaluator, Val buffer, Val objects) {
    machine.call(
        "aggregate",
        "(" + BUFFER + "[Ljava/lang/Object;)V",
        evaluator,
        buffer,
        machine.state().allocate(Object[].class, objects));
  }

  private Val evaluate(Val evaluator, Val buffer) {
    return machine.call("evaluate", "(" + BUFFER + ")Ljava/lang/Object;", evaluator, buffer);
  }
}
