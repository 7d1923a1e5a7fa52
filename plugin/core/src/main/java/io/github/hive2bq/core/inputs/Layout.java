package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * An input as one struct, so that one set of changes serves every kind of function. Its fields are
 * the arguments; for an aggregate, the array of its rows and then the constants that they share.
 */
final class Layout {
  private final List<Parameter> parameters;
  private final boolean aggregate;
  private final HiveType.StructOf type;

  /** A part of an input, and where it is. */
  record Node(List<Integer> path, HiveType type, Value value, boolean nullable) {}

  Layout(Signature signature) {
    parameters = signature.supplied();
    aggregate = signature.form().kind() == Kind.UDAF;
    List<HiveType.Field> fields = new ArrayList<>();
    if (aggregate) {
      fields.add(
          new HiveType.Field(
              "rows", new HiveType.ArrayOf(new HiveType.StructOf(fields(p -> !shared(p))))));
    }
    fields.addAll(fields(p -> !aggregate || shared(p)));
    type = new HiveType.StructOf(fields);
  }

  HiveType.StructOf type() {
    return type;
  }

  int width() {
    return type.fields().size();
  }

  HiveType field(int index) {
    return type.fields().get(index).type();
  }

  Input input(Value tree) {
    List<Value> fields = tree.parts();
    if (!aggregate) {
      return Input.of(fields);
    }
    List<List<Value>> rows = new ArrayList<>();
    for (Value row : fields.get(0).parts()) {
      Iterator<Value> columns = row.parts().iterator();
      Iterator<Value> constants = fields.listIterator(1);
      List<Value> values = new ArrayList<>(parameters.size());
      for (Parameter parameter : parameters) {
        values.add(
            shared(parameter) ? constants.next() : row == Value.NULL ? Value.NULL : columns.next());
      }
      rows.add(values);
    }
    return new Input(rows);
  }

  Value tree(Input input) {
    if (!aggregate) {
      return new Value.Struct(input.arguments());
    }
    List<Value> fields = new ArrayList<>();
    fields.add(
        new Value.Array(
            input.rows().stream()
                .<Value>map(row -> new Value.Struct(select(row, false)))
                .toList()));
    fields.addAll(
        select(
            input.rows().isEmpty()
                ? Collections.nCopies(parameters.size(), Value.NULL)
                : input.rows().get(0),
            true));
    return new Value.Struct(fields);
  }

  /** Every part of the input, outermost first. */
  List<Node> nodes(Value tree) {
    List<Node> nodes = new ArrayList<>();
    collect(List.of(), type, tree, nodes);
    return nodes;
  }

  /** The input with another value at a path that it has. */
  static Value with(Value tree, List<Integer> path, Value value) {
    if (path.isEmpty()) {
      return value;
    }
    List<Value> parts = new ArrayList<>(tree.parts());
    parts.set(path.get(0), with(parts.get(path.get(0)), path.subList(1, path.size()), value));
    return tree instanceof Value.Array ? new Value.Array(parts) : new Value.Struct(parts);
  }

  private static void collect(List<Integer> path, HiveType type, Value value, List<Node> nodes) {
    List<Value> parts = value.parts();
    // The first parts of a long list stand for the rest.
    for (int i = 0; i < Math.min(parts.size(), Shapes.isList(type) ? 16 : parts.size()); i++) {
      List<Integer> inner = new ArrayList<>(path);
      inner.add(i);
      Node node =
          new Node(
              inner,
              Shapes.part(type, i),
              parts.get(i),
              !Shapes.isList(type) || !Shapes.wraps(type));
      nodes.add(node);
      collect(inner, node.type, node.value, nodes);
    }
  }

  private List<Value> select(List<Value> row, boolean constants) {
    return IntStream.range(0, row.size())
        .filter(i -> shared(parameters.get(i)) == constants)
        .mapToObj(row::get)
        .toList();
  }

  private List<HiveType.Field> fields(Predicate<Parameter> wanted) {
    return parameters.stream()
        .filter(wanted)
        .map(p -> new HiveType.Field(p.name(), p.type()))
        .toList();
  }

  private static boolean shared(Parameter parameter) {
    return parameter.passing() == Parameter.Supplied.CONSTANT;
  }
}
