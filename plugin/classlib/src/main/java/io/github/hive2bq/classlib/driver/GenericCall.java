package io.github.hive2bq.classlib.driver;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.teavm.jso.JSObject;

/** A GenericUDF, or a simple UDF in Hive's bridge. */
final class GenericCall extends RowFunction {
  private final boolean consistent;
  private GenericUDF udf;
  private Output output;
  private ConstantObjectInspector constant;

  GenericCall(boolean consistent) {
    this.consistent = consistent;
  }

  @Override
  void initialise(Source from, ObjectInspector[] inspectors) throws Exception {
    udf = (GenericUDF) from.make(inspectors);
    ObjectInspector result = udf.initialize(inspectors);
    output = output(result);
    // Hive never evaluates a function whose inspector holds its result.
    if (consistent && result instanceof ConstantObjectInspector known) {
      constant = known;
    }
  }

  @Override
  public JSObject call(JSObject row) throws HiveException {
    Object[] objects = arguments.read(row);
    if (constant != null) {
      return output.write(constant.getWritableConstantValue());
    }
    Object result = udf.evaluate(arguments.defer(objects));
    return result == null ? null : output.present(result);
  }
}
