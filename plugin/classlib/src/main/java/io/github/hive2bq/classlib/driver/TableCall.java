package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.runtime.Binding;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.teavm.jso.JSObject;

/** A GenericUDTF, whose rows come back as an array. */
final class TableCall extends RowFunction implements Collector {
  private GenericUDTF udtf;
  private Output output;
  private JSObject rows;

  /** Whether the class takes its arguments as a struct, which Hive otherwise only unpacks. */
  private final boolean takesStruct;

  TableCall(boolean takesStruct) {
    this.takesStruct = takesStruct;
  }

  @Override
  @SuppressWarnings("deprecation")
  void initialise(Source from, ObjectInspector[] inspectors) throws Exception {
    udtf = (GenericUDTF) from.make(inspectors);
    output =
        output(takesStruct ? udtf.initialize(struct(inspectors)) : udtf.initialize(inspectors));
    udtf.setCollector(this);
  }

  private static StructObjectInspector struct(ObjectInspector[] inspectors) {
    List<String> names = new ArrayList<>();
    List<ObjectInspector> fields = new ArrayList<>();
    for (ObjectInspector inspector : inspectors) {
      names.add("_col" + names.size());
      fields.add(inspector);
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(names, fields);
  }

  @Override
  public void collect(Object row) {
    if (Js.length(rows) > Binding.MAX_ROWS) {
      throw Js.unsupported("more than " + Binding.MAX_ROWS + " rows for one input");
    }
    // Hive's inspectors give NULL for each field of a null row.
    Js.push(rows, output.present(row));
  }

  @Override
  public JSObject call(JSObject row) throws HiveException {
    rows = Js.array();
    udtf.process(arguments.read(row));
    return rows;
  }
}
