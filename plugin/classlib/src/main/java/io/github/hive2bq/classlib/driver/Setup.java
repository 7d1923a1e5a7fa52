package io.github.hive2bq.classlib.driver;

import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StandardMapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Makes the {@link Instance} of a signature. It runs in the worker, and never in JavaScript. */
@SuppressWarnings("deprecation")
public final class Setup extends Source {
  private final Hive hive;
  private final Signature signature;
  private final Class<?> type;
  private final boolean simple;
  private final boolean spreads;

  private Setup(ClassLoader loader, Signature signature) throws ClassNotFoundException {
    this.signature = signature;
    hive = Hive.of(loader);
    type = Class.forName(signature.className(), false, loader);
    simple = signature.form() == Form.SIMPLE_UDF || signature.form() == Form.SIMPLE_UDAF;
    spreads = signature.parameters().stream().anyMatch(Setup::isSpread);
  }

  /**
   * The instance. The loader must be the thread's context loader.
   *
   * @param replay whether a generic function is to be constructed and initialised in JavaScript
   * @param merges whether an aggregate works by partial results
   * @throws UnsupportedOperationException if the signature has no such instance
   */
  public static Object instance(
      ClassLoader loader, Signature signature, boolean replay, boolean merges) throws Exception {
    return new Setup(loader, signature).instance(replay, merges);
  }

  @Override
  Object make(ObjectInspector[] inspectors) throws Exception {
    return hive.instantiate(
        signature.className(), signature.form(), List.of((Object[]) inspectors));
  }

  private Instance instance(boolean replay, boolean merges) throws Exception {
    if (signature.form() == Form.SIMPLE_UDF) {
      return spreads ? byCount() : simpleUdf(1);
    }
    List<ObjectInspector> inspectors = inspectors();
    if (simple && spreads) {
      inspectors = require(matching(iterate(inspectors)));
    }
    UDFType declared = type.getAnnotation(UDFType.class);
    Instance instance =
        switch (signature.form().kind()) {
          case UDAF -> new Aggregate(merges, signature.staged());
          case UDTF ->
              new TableCall(
                  type.getMethod("initialize", StructObjectInspector.class).getDeclaringClass()
                      != GenericUDTF.class);
          default ->
              new GenericCall(
                  declared == null || (declared.deterministic() && !declared.stateful()));
        };
    if (replay && !simple) {
      describe(instance, inspectors).source = new Constructed(type);
      return instance;
    }
    return initialised(instance, inspectors, 1);
  }

  private List<ObjectInspector> inspectors() {
    List<ObjectInspector> inspectors = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      boolean constant = parameter.passing() == Parameter.Supplied.CONSTANT;
      inspectors.add(
          parameter.passing() instanceof Parameter.Fixed fixed
              ? (ObjectInspector) hive.constantInspector(parameter.type(), fixed.value())
              : standard(
                  parameter, constant ? Signature.Inspectors.WRITABLE : signature.inspectors()));
    }
    return inspectors;
  }

  /** The inspectors of a call with so many variable arguments, if it has any. */
  private List<ObjectInspector> repeated(List<ObjectInspector> inspectors, int count) {
    List<ObjectInspector> all = new ArrayList<>(inspectors);
    if (spreads) {
      all.addAll(Collections.nCopies(count, all.remove(all.size() - 1)));
    }
    return all;
  }

  private <T extends Instance> T describe(T instance, List<ObjectInspector> inspectors) {
    instance.arguments = arguments(inspectors);
    SqlType result = SqlType.of(signature.result());
    boolean table = signature.form().kind() == Kind.UDTF;
    instance.shape = shape(table ? ((SqlType.ArrayOf) result).element() : result);
    return instance;
  }

  private <T extends Instance> T initialised(
      T instance, List<ObjectInspector> inspectors, int count) throws Exception {
    describe(instance, inspectors)
        .initialise(this, repeated(inspectors, count).toArray(new ObjectInspector[0]));
    return instance;
  }

  private Arguments arguments(List<ObjectInspector> inspectors) {
    List<Arguments.Slot> slots = new ArrayList<>();
    Arguments.Slot spread = null;
    int supplied = 0;
    for (int i = 0; i < inspectors.size(); i++) {
      Parameter parameter = signature.parameters().get(i);
      ObjectInspector inspector = inspectors.get(i);
      if (parameter.passing() instanceof Parameter.Fixed fixed) {
        slots.add(new Arguments.Fixed(inspector, hive.toHive(fixed.value(), inspector)));
      } else if (parameter.passing() == Parameter.Supplied.CONSTANT && !simple) {
        slots.add(new Arguments.Constant(supplied++, inspector));
      } else if (isSpread(parameter)) {
        spread = new Arguments.Slot(supplied++, inspector, Input.of(inspector));
      } else {
        slots.add(new Arguments.Slot(supplied++, inspector, Input.of(inspector)));
      }
    }
    return new Arguments(slots.toArray(new Arguments.Slot[0]), spread);
  }

  /** The call needs no bridge if the method takes standard objects of the signature's own types. */
  private RowFunction simpleUdf(int count) throws Exception {
    UDF udf = (UDF) construct();
    Method method = udf.getResolver().getEvalMethod(types(repeated(inspectors(), count)));
    List<ObjectInspector> matching =
        method.getReturnType() == HiveDecimalWritable.class ? null : matching(method);
    return matching == null
        ? initialised(new GenericCall(true), inspectors(), count)
        : initialised(new DirectCall(udf, method), matching, count);
  }

  /** Past the longest overload, Hive always chooses the same one. */
  private RowFunction byCount() throws Exception {
    int longest =
        Stream.of(type.getMethods())
                .filter(method -> method.getName().equals("evaluate"))
                .mapToInt(Method::getParameterCount)
                .max()
                .orElse(0)
            + 1;
    DirectCall many = require(simpleUdf(longest) instanceof DirectCall direct ? direct : null);
    RowFunction[] few = new RowFunction[longest];
    for (int count = 0; count < longest; count++) {
      try {
        RowFunction own = simpleUdf(count);
        few[count] =
            own instanceof DirectCall direct && direct.method.equals(many.method) ? many : own;
      } catch (HiveException refused) {
        few[count] = null;
      }
    }
    return Stream.of(few).allMatch(each -> each == many) ? many : new ByCount(few, many);
  }

  private Method iterate(List<ObjectInspector> inspectors)
      throws ReflectiveOperationException, UDFArgumentException {
    Class<? extends UDAFEvaluator> evaluator =
        ((UDAF) construct()).getResolver().getEvaluatorClass(types(inspectors));
    return Stream.of(evaluator.getMethods())
        .filter(method -> method.getName().equals("iterate"))
        .findFirst()
        .orElseThrow();
  }

  private Object construct() throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static <T> T require(T unconverted) {
    if (unconverted == null) {
      throw new UnsupportedOperationException("Hive's bridge converts its variable arguments");
    }
    return unconverted;
  }

  private static List<TypeInfo> types(List<ObjectInspector> inspectors) {
    return inspectors.stream().map(TypeInfoUtils::getTypeInfoFromObjectInspector).toList();
  }

  /**
   * The inspectors of what the method takes, if those are standard objects of the signature's
   * types; else null.
   */
  private List<ObjectInspector> matching(Method method) {
    Type[] wanted = method.getGenericParameterTypes();
    Type variable =
        wanted.length == 0 ? null : TypeInfoUtils.getArrayElementType(wanted[wanted.length - 1]);
    if (variable instanceof Class<?> element
        ? element.isPrimitive()
        : spreads && variable == null) {
      return null;
    }
    List<ObjectInspector> matching = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      int i = matching.size();
      Type taken = variable != null && i >= wanted.length - 1 ? variable : wanted[i];
      ObjectInspector java = standard(parameter, Signature.Inspectors.JAVA);
      ObjectInspector inspector = taken == Object.class ? java : reflect(taken);
      boolean standard =
          inspector.equals(java)
              || inspector.equals(standard(parameter, Signature.Inspectors.WRITABLE));
      if (!standard || (inspector.getTypeName().contains("map<") && !convertedMapsKeepOrder())) {
        return null;
      }
      matching.add(inspector);
    }
    return matching;
  }

  private boolean convertedMapsKeepOrder() {
    HiveType map = new HiveType.MapOf(HiveType.Primitive.STRING, HiveType.Primitive.STRING);
    return ((StandardMapObjectInspector) hive.inspector(map, Signature.Inspectors.JAVA)).create()
        instanceof LinkedHashMap;
  }

  private ObjectInspector standard(Parameter parameter, Signature.Inspectors family) {
    HiveType declared = parameter.type();
    return (ObjectInspector)
        hive.inspector(
            isSpread(parameter) ? ((HiveType.ArrayOf) declared).element() : declared, family);
  }

  private static boolean isSpread(Parameter parameter) {
    return parameter.passing() == Parameter.Supplied.SPREAD;
  }

  static ObjectInspector reflect(Type type) {
    return ObjectInspectorFactory.getReflectionObjectInspector(
        type, ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
  }

  /** A type as text that is cheap to build in JavaScript. */
  static String shape(SqlType type) {
    if (type instanceof SqlType.ArrayOf array) {
      return "[" + shape(array.element()) + "]";
    }
    if (type instanceof SqlType.StructOf struct) {
      return struct.fields().stream()
          .map(field -> field.name() + ":" + shape(field.type()) + ",")
          .collect(Collectors.joining("", "{", "}"));
    }
    return type.toString();
  }
}
