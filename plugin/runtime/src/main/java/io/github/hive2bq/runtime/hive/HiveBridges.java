package io.github.hive2bq.runtime.hive;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** {@link Hive} on the version that this class is linked to. */
public final class HiveBridges implements Hive {
  private final ClassLoader loader;

  public HiveBridges(ClassLoader loader) throws Exception {
    this.loader = loader;
    FunctionClass.enter(
        loader,
        () -> {
          OldHive.chooseShims();
          return this;
        });
  }

  @Override
  public Binding bind(Signature signature) {
    return new BoundClass(loader, signature, false);
  }

  @Override
  public Binding bindDirectly(Signature signature) {
    return new BoundClass(loader, signature, true);
  }

  @Override
  public HiveType resultType(
      String className,
      Form form,
      List<Parameter> parameters,
      Signature.Inspectors inspectors,
      List<Value> row)
      throws Exception {
    Object[] arguments = new Arguments(parameters, inspectors, row).inspectors();
    HiveType type = typeOf(initialise(className, form, List.of(arguments)).result());
    return form.kind() == Kind.UDTF ? new HiveType.ArrayOf(type) : type;
  }

  @Override
  public HiveType stagedResultType(
      String className,
      List<Parameter> parameters,
      Signature.Inspectors inspectors,
      List<Value> row)
      throws Exception {
    FunctionClass function = new FunctionClass(loader, className, Form.GENERIC_UDAF);
    return typeOf(
        function.enter(
            () -> new Stages(function, new Arguments(parameters, inspectors, row)).result()));
  }

  @Override
  public Object inspector(HiveType type, Signature.Inspectors inspectors) {
    return Inspectors.standard(type, inspectors);
  }

  @Override
  public Object constantInspector(HiveType type, Value value) {
    return Inspectors.constant(type, value);
  }

  @Override
  public HiveType typeOf(Object inspector) {
    return Inspectors.typeOf((ObjectInspector) inspector);
  }

  @Override
  public Object instantiate(String className, Form form, List<Object> arguments) throws Exception {
    FunctionClass function = new FunctionClass(loader, className, form);
    return function.enter(() -> function.instantiate(array(arguments)));
  }

  @Override
  public Initialised initialise(String className, Form form, List<Object> arguments)
      throws Exception {
    FunctionClass function = new FunctionClass(loader, className, form);
    return function.enter(
        () -> {
          Object instance = function.instantiate(array(arguments));
          ObjectInspector result = FunctionClass.initialise(instance, array(arguments));
          return new Initialised(instance, List.copyOf(arguments), result);
        });
  }

  @Override
  public Initialised mapper(String className, List<Object> arguments) throws Exception {
    FunctionClass function = new FunctionClass(loader, className, Form.GENERIC_UDAF);
    return function.enter(() -> Stages.mapper(function, array(arguments)));
  }

  @Override
  public Initialised reducer(String className, List<Object> arguments, Object partial)
      throws Exception {
    FunctionClass function = new FunctionClass(loader, className, Form.GENERIC_UDAF);
    return function.enter(() -> Stages.reducer(function, array(arguments), partial));
  }

  @Override
  public List<Object> argumentInspectors(Signature signature, List<Value> row) {
    Object[] arguments =
        new Arguments(signature.parameters(), signature.inspectors(), row).inspectors();
    return List.of(arguments);
  }

  @Override
  public @Nullable Object toHive(Value value, Object inspector) {
    return ToHive.of(typeOf(inspector), Inspectors.familyOf((ObjectInspector) inspector))
        .convert(value);
  }

  @Override
  public Value fromHive(@Nullable Object data, Object inspector) {
    return FromHive.of((ObjectInspector) inspector).convert(data);
  }

  private static ObjectInspector[] array(List<Object> inspectors) {
    return inspectors.toArray(new ObjectInspector[0]);
  }
}
