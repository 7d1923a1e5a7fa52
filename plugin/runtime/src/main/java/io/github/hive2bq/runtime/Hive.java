package io.github.hive2bq.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls the user's classes as their own version of Hive does. Thread-safe.
 *
 * <p>Whatever the user's code throws comes out as it is, or as Hive's bridge wrapped it. Hive's
 * objects appear as {@code Object}, since their classes are in another loader.
 */
public interface Hive {

  /**
   * The Hive that a loader of user's classes sees. That loader must descend from {@link
   * Loaders#platform}, or have this module and Hive on one class path.
   */
  static Hive of(ClassLoader user) {
    try {
      return Class.forName(Loaders.HIVE_PACKAGE + "HiveBridges", true, user)
          .asSubclass(Hive.class)
          .getConstructor(ClassLoader.class)
          .newInstance(user);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load Hive: " + Failures.describe(e), e);
    }
  }

  /** Binds the class to the signature. None of the user's code runs until the first call. */
  Binding bind(Signature signature);

  /**
   * As {@link #bind}, but a simple UDF is called without Hive's bridge where that changes nothing.
   * This is for the service, whose answers the check compares with those of {@link #bind}.
   */
  Binding bindDirectly(Signature signature);

  /**
   * Initialises a new instance, and gives the type that it says it returns: for a table function,
   * the array of structs that holds its rows.
   *
   * @param row a value for each supplied parameter; only the constant and spread ones are read
   * @throws UnsupportedTypeException if the class accepts the parameters, and BigQuery cannot hold
   *     its result
   */
  HiveType resultType(
      String className,
      Form form,
      List<Parameter> parameters,
      Signature.Inspectors inspectors,
      List<Value> row)
      throws Exception;

  /** As {@link #resultType}, for a generic aggregate that is {@link Signature#staged}. */
  HiveType stagedResultType(
      String className,
      List<Parameter> parameters,
      Signature.Inspectors inspectors,
      List<Value> row)
      throws Exception;

  /** The standard {@code ObjectInspector} of a column. */
  Object inspector(HiveType type, Signature.Inspectors inspectors);

  /** The {@code ConstantObjectInspector} of a literal, which in Hive is always writable. */
  Object constantInspector(HiveType type, Value value);

  /**
   * The type that an {@code ObjectInspector} describes. Hive's {@code void} counts as a string.
   *
   * @throws UnsupportedTypeException if BigQuery cannot hold it
   */
  HiveType typeOf(Object inspector);

  /**
   * A new {@code GenericUDF}, {@code GenericUDAFEvaluator} or {@code GenericUDTF} that is not yet
   * initialised. A simple UDF comes in its {@code GenericUDFBridge}, and a simple UDAF's evaluator
   * in its {@code GenericUDAFBridgeEvaluator}.
   *
   * @param arguments the inspectors by which a resolver chooses its evaluator
   */
  Object instantiate(String className, Form form, List<Object> arguments) throws Exception;

  /**
   * A new instance, initialised with the inspectors; an aggregate in COMPLETE mode. A table
   * function has no collector yet.
   */
  Initialised initialise(String className, Form form, List<Object> arguments) throws Exception;

  /** A new evaluator of a generic aggregate, in mode PARTIAL1. */
  Initialised mapper(String className, List<Object> arguments) throws Exception;

  /**
   * A new evaluator in mode FINAL. Its one argument is a mapper's result as a shuffle delivers it.
   *
   * @param arguments those of the mapper
   * @param partial the inspector of the mapper's result
   */
  Initialised reducer(String className, List<Object> arguments, Object partial) throws Exception;

  /**
   * The inspectors with which a call of the signature initialises the class.
   *
   * @param row a value for each supplied parameter; only the constant and spread ones are read
   */
  List<Object> argumentInspectors(Signature signature, List<Value> row);

  /**
   * The object that stands for the value under a standard or constant inspector.
   *
   * @throws IllegalArgumentException if the value is too large for the inspector's type
   */
  @Nullable Object toHive(Value value, Object inspector);

  /** The value that the object stands for under any inspector. */
  Value fromHive(@Nullable Object data, Object inspector);

  /**
   * An instance that is ready for rows.
   *
   * @param function as {@link #instantiate} describes it
   * @param result the inspector of its result; for a table function, of one row
   */
  record Initialised(Object function, List<Object> arguments, Object result) {}
}
