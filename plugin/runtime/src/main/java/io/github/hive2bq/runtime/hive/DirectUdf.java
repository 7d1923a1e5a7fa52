package io.github.hive2bq.runtime.hive;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Value;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.DefaultUDFMethodResolver;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFUtils;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * A simple UDF, called as GenericUDFBridge would call it. This leaves out Hive's function registry,
 * which takes longer to load than the rest of the service, and the detour of each argument through
 * a Writable. It stands in only where the choice of method is plain.
 */
@SuppressWarnings("deprecation")
final class DirectUdf implements Instance {
  private static final ObjectInspector JAVA_STRING =
      PrimitiveObjectInspectorFactory.javaStringObjectInspector;

  private final UDF udf;
  private final Method method;
  private final Arguments arguments;
  private final GenericUDFUtils.ConversionHelper conversion;
  private final ObjectInspector result;
  private final FromHive reader;
  private final boolean givesTexts;

  private DirectUdf(UDF udf, Method method, Arguments given) throws UDFArgumentException {
    this.udf = udf;
    this.method = method;
    method.setAccessible(true);
    Type[] declared = method.getGenericParameterTypes();
    arguments = given.withJavaWhere(i -> i < declared.length && isPlainJava(declared[i]));
    conversion = new GenericUDFUtils.ConversionHelper(method, arguments.inspectors());
    result =
        ObjectInspectorFactory.getReflectionObjectInspector(
            method.getGenericReturnType(), ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
    reader = FromHive.of(result);
    givesTexts =
        result == JAVA_STRING
            || result == ObjectInspectorFactory.getStandardListObjectInspector(JAVA_STRING);
  }

  /**
   * The stand-in, if the class has Hive's usual resolver and one method for exactly these types.
   */
  static Optional<DirectUdf> of(UDF udf, Arguments arguments) throws UDFArgumentException {
    if (udf.getResolver().getClass() != DefaultUDFMethodResolver.class) {
      return Optional.empty();
    }
    List<TypeInfo> passed = new ArrayList<>();
    for (ObjectInspector argument : arguments.inspectors()) {
      passed.add(TypeInfoUtils.getTypeInfoFromObjectInspector(argument));
    }
    List<Method> exact = new ArrayList<>();
    for (Method method : udf.getClass().getMethods()) {
      if (method.getName().equals("evaluate")
          && passed.equals(TypeInfoUtils.getParameterTypeInfos(method, passed.size()))) {
        exact.add(method);
      }
    }
    // The bridge also rounds a decimal result, in a way that differs by version.
    return exact.size() == 1 && exact.get(0).getReturnType() != HiveDecimalWritable.class
        ? Optional.of(new DirectUdf(udf, exact.get(0), arguments))
        : Optional.empty();
  }

  /** Whether Hive's conversion to the type changes nothing. To a map's, it may change the order. */
  private static boolean isPlainJava(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getRawType() instanceof Class<?> raw
          && List.class.isAssignableFrom(raw)
          && isPlainJava(generic.getActualTypeArguments()[0]);
    }
    return type instanceof Class<?> plain
        && (plain.isPrimitive() || plain.getName().startsWith("java.lang."));
  }

  ObjectInspector result() {
    return result;
  }

  /** Whether every argument is a String, a Long or a list of those. */
  boolean takesPlain() {
    return Stream.of(arguments.inspectors())
        .map(
            each ->
                each instanceof ListObjectInspector list
                    ? list.getListElementObjectInspector()
                    : each)
        .allMatch(
            each ->
                each == JAVA_STRING
                    || each == PrimitiveObjectInspectorFactory.javaLongObjectInspector);
  }

  /** As {@link Binding#callPlain}, if it {@link #takesPlain}. */
  Object callPlain(@Nullable Object[] objects) throws HiveException {
    Object returned = invoke(objects);
    return givesTexts && returned != null && isTexts(returned)
        ? returned
        : reader.convert(returned);
  }

  /** Generics are not enforced, so a list of strings may hold anything. */
  private static boolean isTexts(Object returned) {
    if (returned.getClass() != ArrayList.class) {
      return returned instanceof String;
    }
    for (Object each : (ArrayList<?>) returned) {
      if (each != null && !(each instanceof String)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Value call(List<List<Value>> rows) throws HiveException {
    return reader.convert(invoke(arguments.convert(rows.get(0))));
  }

  private @Nullable Object invoke(@Nullable Object[] objects) throws HiveException {
    Object[] values = conversion.convertIfNecessary(objects);
    try {
      return method.invoke(udf, values);
    } catch (ReflectiveOperationException e) {
      throw new HiveException(e);
    }
  }

  @Override
  public List<Value> close() {
    return List.of();
  }
}
