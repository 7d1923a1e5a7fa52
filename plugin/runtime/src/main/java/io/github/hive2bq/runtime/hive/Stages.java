package io.github.hive2bq.runtime.hive;

import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;

/** One group of an aggregate as a cluster runs it: a mapper for each part, then a reducer. */
final class Stages {
  /** What the shuffle would deliver: a copy, made of writables. */
  private static final ObjectInspectorCopyOption COPY = ObjectInspectorCopyOption.WRITABLE;

  private final FunctionClass function;
  private final Arguments arguments;
  private final GenericUDAFEvaluator reducer;
  private final ObjectInspector result;

  Stages(FunctionClass function, Arguments arguments) throws Exception {
    this.function = function;
    this.arguments = arguments;
    Object partial = mapper(function, arguments.inspectors()).result();
    Hive.Initialised last = reducer(function, arguments.inspectors(), partial);
    reducer = (GenericUDAFEvaluator) last.function();
    result = (ObjectInspector) last.result();
  }

  static Hive.Initialised mapper(FunctionClass function, ObjectInspector[] arguments)
      throws Exception {
    return start(function.instantiate(arguments.clone()), Mode.PARTIAL1, arguments);
  }

  static Hive.Initialised reducer(
      FunctionClass function, ObjectInspector[] arguments, Object partial) throws Exception {
    return start(
        function.instantiate(arguments),
        Mode.FINAL,
        ObjectInspectorUtils.getStandardObjectInspector((ObjectInspector) partial, COPY));
  }

  ObjectInspector result() {
    return result;
  }

  Value run(List<Input> parts) throws Exception {
    AggregationBuffer total = Instance.Aggregate.newBuffer(reducer);
    for (Input part : parts) {
      Hive.Initialised first = mapper(function, arguments.inspectors());
      GenericUDAFEvaluator mapper = (GenericUDAFEvaluator) first.function();
      ObjectInspector own = (ObjectInspector) first.result();
      AggregationBuffer buffer = Instance.Aggregate.newBuffer(mapper);
      for (List<Value> row : part.rows()) {
        mapper.aggregate(buffer, arguments.convert(row));
      }
      Object state = ObjectInspectorUtils.copyToStandardObject(mapper.evaluate(buffer), own, COPY);
      reducer.aggregate(total, new Object[] {state});
    }
    return FromHive.of(result).convert(reducer.evaluate(total));
  }

  private static Hive.Initialised start(Object evaluator, Mode mode, ObjectInspector... arguments)
      throws HiveException {
    List<Object> given = List.of((Object[]) arguments);
    return new Hive.Initialised(
        evaluator, given, ((GenericUDAFEvaluator) evaluator).init(mode, arguments));
  }
}
