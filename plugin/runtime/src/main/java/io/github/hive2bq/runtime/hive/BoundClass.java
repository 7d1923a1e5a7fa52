package io.github.hive2bq.runtime.hive;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Keeps the instances of a {@link Binding}, and chooses one for each input. */
final class BoundClass implements Binding {
  private final FunctionClass function;
  private final Signature signature;
  private final List<Parameter> supplied;
  private final boolean columnsOnly;
  private final boolean direct;
  private final Map<List<Object>, Instance> instances = new LinkedHashMap<>(4, 0.75f, true);

  /** The only instance, if there is one and it takes plain arguments as they are. */
  private @Nullable DirectUdf plain;

  BoundClass(ClassLoader loader, Signature signature, boolean direct) {
    function = new FunctionClass(loader, signature.className(), signature.form());
    this.direct = direct;
    this.signature = signature;
    supplied = signature.supplied();
    columnsOnly = supplied.stream().allMatch(p -> p.passing() == Parameter.Supplied.COLUMN);
  }

  @Override
  public Value call(Input input) throws Exception {
    return call(input.rows(), firstRow(input.rows()));
  }

  @Override
  public Value call(List<Value> arguments) throws Exception {
    return call(List.of(arguments), arguments);
  }

  @Override
  public Object callPlain(@Nullable Object[] arguments) throws Exception {
    DirectUdf udf = plain;
    if (udf == null) {
      return Binding.super.callPlain(arguments);
    }
    try {
      return function.enter(() -> udf.callPlain(arguments));
    } catch (Exception | Error e) {
      drop(List.of());
      throw e;
    }
  }

  private void drop(List<Object> key) {
    instances.remove(key);
    plain = null;
  }

  private Value call(List<List<Value>> rows, List<Value> first) throws Exception {
    // A group is empty only if the whole table is, so no instance sees it after other rows.
    List<Object> key = rows.isEmpty() ? List.of(Input.class) : keyOf(first);
    if (signature.staged()) {
      return merge(List.of(new Input(rows)));
    }
    boolean returned = false;
    try {
      Value value = function.enter(() -> instanceFor(key, first).call(rows));
      returned = true;
      return value;
    } finally {
      if (!returned) {
        drop(key);
      }
    }
  }

  @Override
  public Value merge(List<Input> parts) throws Exception {
    List<List<Value>> all = parts.stream().flatMap(part -> part.rows().stream()).toList();
    Arguments arguments = argumentsFor(firstRow(all));
    return function.enter(() -> merge(parts, arguments));
  }

  private Value merge(List<Input> parts, Arguments arguments) throws Exception {
    Stages stages = new Stages(function, arguments);
    checkResult(stages.result(), signature.result());
    return stages.run(parts);
  }

  @Override
  public List<Value> close() throws Exception {
    List<Instance> open = List.copyOf(instances.values());
    instances.clear();
    plain = null;
    List<Value> forwarded = new ArrayList<>();
    for (Instance instance : open) {
      forwarded.addAll(function.enter(instance::close));
    }
    return forwarded;
  }

  private List<Value> firstRow(List<List<Value>> rows) {
    return rows.isEmpty() ? Collections.nCopies(supplied.size(), Value.NULL) : rows.get(0);
  }

  /** All that an instance learns when it is initialised. */
  private List<Object> keyOf(List<Value> row) {
    if (row.size() != supplied.size()) {
      throw new IllegalArgumentException(
          "expected " + supplied.size() + " arguments, found " + row.size());
    }
    if (columnsOnly) {
      return List.of();
    }
    List<Object> key = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      if (supplied.get(i).passing() == Parameter.Supplied.CONSTANT) {
        key.add(row.get(i));
      } else if (supplied.get(i).passing() == Parameter.Supplied.SPREAD) {
        key.add(Arguments.spreadLength(row.get(i)));
      }
    }
    return key;
  }

  private Instance instanceFor(List<Object> key, List<Value> row) throws Exception {
    Instance instance = instances.get(key);
    if (instance == null) {
      if (instances.size() == MAX_INSTANCES) {
        Iterator<Instance> eldest = instances.values().iterator();
        Instance evicted = eldest.next();
        eldest.remove();
        evicted.close();
      }
      instance = newInstance(argumentsFor(row));
      instances.put(key, instance);
    }
    return instance;
  }

  private Arguments argumentsFor(List<Value> row) {
    return new Arguments(signature.parameters(), signature.inspectors(), row);
  }

  private Instance newInstance(Arguments arguments) throws Exception {
    if (direct && signature.form() == Form.SIMPLE_UDF) {
      Optional<DirectUdf> udf = DirectUdf.of((UDF) function.construct(), arguments);
      if (udf.isPresent()) {
        checkResult(udf.get().result(), signature.result());
        plain =
            columnsOnly && supplied.equals(signature.parameters()) && udf.get().takesPlain()
                ? udf.get()
                : null;
        return udf.get();
      }
    }
    Object object = function.instantiate(arguments.inspectors());
    ObjectInspector result = FunctionClass.initialise(object, arguments.inspectors());
    if (object instanceof GenericUDTF udtf) {
      checkResult(
          ObjectInspectorFactory.getStandardListObjectInspector(result), signature.result());
      return new Instance.Table(udtf, arguments, (StructObjectInspector) result);
    }
    checkResult(result, signature.result());
    return object instanceof GenericUDF udf
        ? new Instance.Scalar(udf, arguments, result)
        : new Instance.Aggregate((GenericUDAFEvaluator) object, arguments, FromHive.of(result));
  }

  /** A class's result type may depend on its constants, and a routine's cannot. */
  private static void checkResult(ObjectInspector result, HiveType declared) throws HiveException {
    HiveType actual = Inspectors.typeOf(result);
    if (!Inspectors.isVoid(result) && !fits(SqlType.of(actual), SqlType.of(declared))) {
      throw new HiveException(
          "for these arguments the class returns " + actual + ", and the routine " + declared);
    }
  }

  private static boolean fits(SqlType actual, SqlType declared) {
    return actual.equals(declared)
        || (actual == SqlType.Scalar.NUMERIC && declared == SqlType.Scalar.BIGNUMERIC);
  }
}
