package io.github.hive2bq.core.sql.call;

import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Code;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.lib.hive.InspectorModels;
import io.github.hive2bq.core.sql.lib.util.Elements;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An initialised function. {@code initialize} is really run, unless it gets a constant or a number
 * of arguments that only the routine's caller knows: then it is interpreted like the rest.
 */
final class Setup {
  private static final String INSPECTORS = "[" + InspectorModels.INSPECTOR;

  private final Machine machine;
  private final Hive hive;
  private final Signature signature;
  private final Arguments arguments;
  private final World world;
  private final List<Object> inspectors;
  private final Val function;
  private final Val result;

  Setup(Machine machine, Hive hive, Signature signature, Arguments arguments, List<Expr> row) {
    this.machine = machine;
    this.hive = hive;
    this.signature = signature;
    this.arguments = arguments;
    this.world = machine.state().world();
    this.inspectors = inspectors(1);
    boolean simple = signature.form() == Form.SIMPLE_UDF || signature.form() == Form.SIMPLE_UDAF;
    boolean known =
        simple
            || signature.supplied().stream()
                .allMatch(parameter -> parameter.passing() == Parameter.Supplied.COLUMN);
    if (known) {
      Hive.Initialised ready =
          machine
              .real()
              .run(
                  () ->
                      signature.staged()
                          ? hive.mapper(signature.className(), inspectors)
                          : hive.initialise(signature.className(), signature.form(), inspectors));
      function = world.of(ready.function());
      result = world.of(ready.result());
    } else {
      function = world.of(instantiate());
      result = machine.usable(machine.nonNull(interpret(row)));
    }
  }

  private Object instantiate() {
    return machine
        .real()
        .run(() -> hive.instantiate(signature.className(), signature.form(), inspectors));
  }

  /** For an aggregate in two stages, the evaluator that merges what this one gives. */
  Hive.Initialised reducer() {
    Object partial =
        machine
            .real()
            .known(result)
            .orElseThrow(() -> GiveUp.noModel("a partial result whose type depends on a constant"));
    return machine.real().run(() -> hive.reducer(signature.className(), inspectors, partial));
  }

  Val function() {
    return function;
  }

  /** The inspector of the result. */
  Val result() {
    return result;
  }

  /** The inspectors of a call with NULL for each constant, and that many variable arguments. */
  private List<Object> inspectors(int spread) {
    List<Value> row =
        signature.supplied().stream()
            .map(
                parameter ->
                    parameter.passing() == Parameter.Supplied.SPREAD
                        ? new Value.Array(Collections.nCopies(spread, Value.NULL))
                        : Value.NULL)
            .toList();
    return machine.real().run(() -> hive.argumentInspectors(signature, row));
  }

  private Val interpret(List<Expr> row) {
    Val content =
        content(
            row,
            (index, value) -> {
              Val inspector = world.of(inspectors.get(index));
              Parameter parameter = signature.parameters().get(index);
              if (parameter.passing() == Parameter.Supplied.SPREAD) {
                return Contents.repeat(
                    inspector,
                    Lists.size(Logic.orElse(value, Lists.empty(value.type()))),
                    machine.state());
              }
              if (parameter.passing() == Parameter.Supplied.CONSTANT) {
                machine.write(
                    inspector,
                    Slot.of(Machine.typeOf(inspector), "value"),
                    arguments.of(value, parameter.type(), Signature.Inspectors.WRITABLE));
              }
              return Contents.of(inspector);
            });
    Val array = inspectorArray(content);
    if (signature.form() == Form.GENERIC_UDF) {
      return machine.call(
          "initialize", "(" + INSPECTORS + ")" + InspectorModels.INSPECTOR, function, array);
    }
    if (signature.form() == Form.GENERIC_UDAF) {
      Class<?> mode =
          machine.load("org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator$Mode");
      machine.real().initialise(mode);
      Val complete =
          machine.read(
              world.statics(mode), Slot.of(mode, signature.staged() ? "PARTIAL1" : "COMPLETE"));
      return machine.call(
          "init",
          "(" + mode.descriptorString() + INSPECTORS + ")" + InspectorModels.INSPECTOR,
          function,
          complete,
          array);
    }
    return table(array, content);
  }

  private Val table(Val array, Val content) {
    Class<?> struct = machine.load(InspectorModels.PACKAGE + "StructObjectInspector");
    String modern = "(" + struct.descriptorString() + ")" + struct.descriptorString();
    Code code = Classes.resolve(Machine.typeOf(function), "initialize", modern);
    if (code != null && code.owner().getSimpleName().equals("GenericUDTF")) {
      return machine.call(
          "initialize", "(" + INSPECTORS + ")" + struct.descriptorString(), function, array);
    }
    if (!(content instanceof Val.Items items)) {
      throw GiveUp.noModel("a table function with a variable number of arguments");
    }
    Val names =
        machine
            .state()
            .allocate(
                ArrayList.class,
                world.items(
                    IntStream.range(0, items.items().size()).mapToObj(i -> "_col" + i).toList()));
    String factory =
        "(Ljava/util/List;Ljava/util/List;)"
            + machine
                .load(InspectorModels.PACKAGE + "StandardStructObjectInspector")
                .descriptorString();
    Val all =
        machine.callStatic(
            machine.load(InspectorModels.PACKAGE + "ObjectInspectorFactory"),
            "getStandardStructObjectInspector",
            factory,
            names,
            machine.state().allocate(ArrayList.class, items));
    return machine.call("initialize", modern, function, all);
  }

  /**
   * Joins what each parameter contributes, given its index and its value, or NULL if it is fixed.
   */
  private Val content(List<Expr> row, BiFunction<Integer, Expr, Val> part) {
    Val all = Val.Items.EMPTY;
    Iterator<Expr> supplied = row.iterator();
    for (int i = 0; i < signature.parameters().size(); i++) {
      Parameter parameter = signature.parameters().get(i);
      Val more =
          part.apply(
              i,
              parameter.passing() instanceof Parameter.Fixed
                  ? Expr.nullOf(SqlType.of(parameter.type()))
                  : supplied.next());
      all = Contents.concat(all, more, machine.state());
    }
    return all;
  }

  /** The content of the array of arguments for a row. Constants are those of the first row. */
  Val objects(List<Expr> row, List<Expr> first) {
    List<Expr> values =
        IntStream.range(0, row.size())
            .mapToObj(
                i ->
                    (signature.supplied().get(i).passing() == Parameter.Supplied.CONSTANT
                            ? first
                            : row)
                        .get(i))
            .toList();
    return content(
        values,
        (index, value) -> {
          Parameter parameter = signature.parameters().get(index);
          if (parameter.passing() instanceof Parameter.Fixed fixed) {
            return Contents.of(
                world.of(
                    machine
                        .real()
                        .run(
                            () ->
                                Optional.ofNullable(
                                    hive.toHive(fixed.value(), inspectors.get(index))))
                        .orElse(null)));
          }
          if (parameter.passing() != Parameter.Supplied.SPREAD) {
            return Contents.of(
                arguments.of(
                    value,
                    parameter.type(),
                    parameter.passing() == Parameter.Supplied.CONSTANT
                        ? Signature.Inspectors.WRITABLE
                        : signature.inspectors()));
          }
          Val list =
              arguments.of(
                  Logic.orElse(value, Lists.empty(value.type())),
                  parameter.type(),
                  signature.inspectors());
          return spreadsIntoMethod() ? Contents.of(list) : machine.read(list, Slot.CONTENT);
        });
  }

  /** Whether it is a simple UDF or UDAF whose last parameter is an array of variable arguments. */
  boolean spreadsIntoMethod() {
    return (signature.form() == Form.SIMPLE_UDF || signature.form() == Form.SIMPLE_UDAF)
        && signature.supplied().stream()
            .anyMatch(parameter -> parameter.passing() == Parameter.Supplied.SPREAD);
  }

  private Val field(Val object, String name) {
    return machine.read(object, Slot.of(Machine.typeOf(object), name));
  }

  /** Does what Hive's bridge would, for any number of variable arguments. */
  Val callMethod(Val objects, Val receiver) {
    Method method = method(function);
    int last = method.getParameterCount() - 1;
    if (last != inspectors.size() - 1) {
      throw GiveUp.noModel("variable arguments that start before the array");
    }
    checkOverloads(
        method, Contents.size(Elements.of(machine, ((Val.Items) objects).items().get(last))));
    BiFunction<Integer, Val, Val> convert =
        (index, value) -> InspectorModels.convert(machine, converter(method, index), value);
    List<Val> values = new ArrayList<>(((Val.Items) objects).items());
    for (int i = 0; i < last; i++) {
      values.set(i, convert.apply(i, values.get(i)));
    }
    Class<?> array = method.getParameterTypes()[last];
    Val elements =
        machine.mapEach(Elements.of(machine, values.get(last)), each -> convert.apply(last, each));
    values.set(last, machine.state().allocate(array, elements));
    if (array.getComponentType().isPrimitive()) {
      machine.raise(ClassCastException.class);
    }
    return InspectorModels.invoke(
        machine,
        method,
        field(receiver, receiver == function ? "udf" : "ueObject"),
        new Val.Items(values));
  }

  private Method method(Val bridge) {
    return (Method)
        machine
            .real()
            .known(
                field(bridge, signature.form() == Form.SIMPLE_UDF ? "udfMethod" : "iterateMethod"))
            .orElseThrow();
  }

  /** Hive chooses among overloads by the number of arguments too, and may find none that fits. */
  private void checkOverloads(Method method, Expr given) {
    int most =
        Stream.of(method.getDeclaringClass().getMethods())
            .filter(each -> each.getName().equals(method.getName()))
            .mapToInt(Method::getParameterCount)
            .max()
            .orElse(0);
    for (int count = 0; count <= most + 1; count++) {
      List<Object> types = inspectors(count);
      Optional<Hive.Initialised> other =
          machine
              .real()
              .attempt(() -> hive.initialise(signature.className(), signature.form(), types))
              .filter(
                  found ->
                      SqlType.of(machine.real().run(() -> hive.typeOf(found.result())))
                          .equals(SqlType.of(signature.result())));
      if (other.isPresent()
          ? !method(world.of(other.get().function())).equals(method)
          : count > most) {
        throw GiveUp.noModel("overloads that Hive chooses by the number of arguments");
      }
      machine.fail(
          other.isEmpty() ? Comparisons.eq(given, Expr.of(count)) : Expr.FALSE,
          "Hive has no such function for " + count + " variable arguments");
    }
  }

  /** A new converter for the argument at that place, as each reuses the object that it gives. */
  private Val converter(Method method, int index) {
    Val helper =
        machine.construct(
            Machine.typeOf(field(function, "conversionHelper")),
            "(Ljava/lang/reflect/Method;" + INSPECTORS + ")V",
            world.of(method),
            inspectorArray(world.items(inspectors)));
    return ((Val.Items) machine.read(field(helper, "converters"), Slot.CONTENT)).items().get(index);
  }

  private Val inspectorArray(Val content) {
    return machine
        .state()
        .allocate(machine.load(InspectorModels.PACKAGE + "ObjectInspector").arrayType(), content);
  }

  /** Whether Hive takes a constant result from the inspector, without evaluating the function. */
  boolean isConsistent() {
    return Stream.of(Machine.typeOf(function).getAnnotations())
        .noneMatch(
            note -> note.toString().matches(".*UDFType.*(deterministic=false|stateful=true).*"));
  }
}
