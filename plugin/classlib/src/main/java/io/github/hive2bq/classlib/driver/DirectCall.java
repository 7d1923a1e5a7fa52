package io.github.hive2bq.classlib.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.teavm.jso.JSObject;

/** A simple UDF whose arguments are read in the very classes that its method takes. */
final class DirectCall extends RowFunction {
  private final Object udf;
  final Method method;
  private final int count;
  private final Class<?> variable;
  private Output output;

  DirectCall(Object udf, Method method) {
    this.udf = udf;
    this.method = method;
    count = method.getParameterCount();
    variable = count == 0 ? null : method.getParameterTypes()[count - 1].getComponentType();
  }

  @Override
  void initialise(Source from, ObjectInspector[] inspectors) throws HiveException {
    output = output(Setup.reflect(method.getGenericReturnType()));
  }

  @Override
  public JSObject call(JSObject row) throws ReflectiveOperationException {
    Object[] objects = arguments.read(row);
    if (variable != null) {
      Object[] rest = (Object[]) Array.newInstance(variable, objects.length - count + 1);
      System.arraycopy(objects, count - 1, rest, 0, rest.length);
      objects = Arrays.copyOf(objects, count);
      objects[count - 1] = rest;
    }
    Object result = method.invoke(udf, objects);
    return result == null ? null : output.present(result);
  }
}
