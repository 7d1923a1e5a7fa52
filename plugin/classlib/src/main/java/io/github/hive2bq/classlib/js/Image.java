package io.github.hive2bq.classlib.js;

import io.github.hive2bq.classlib.driver.Instance;
import org.teavm.jso.JSObject;
import org.teavm.jso.impl.JSWrapper;

/**
 * The objects and static fields of one routine, as they stood when the build had initialised it.
 * The build generates a subclass for each routine. A library is instantiated anew for each, so
 * routines share code and no state.
 */
public abstract class Image {
  static Image current;
  static boolean aggregate;

  /** The build generates this. */
  static native Image of(int routine);

  static void load(int routine) {
    current = of(routine);
    current.statics();
  }

  /** Sets the static fields, once. */
  protected abstract void statics();

  /** A new copy of the routine's instance, and of all that only it refers to. */
  protected abstract Object instance();

  /** A new object of the class, or null if the build did not see the class asked for. */
  protected abstract Object allocate(Class<?> type);

  /** Calls the method, or reads the field, that has the number. */
  protected abstract Object access(int member, Object target, Object[] arguments);

  /** Calls the constructor without arguments. The build must be able to tell which classes. */
  public static Object construct(Class<?> type) {
    return current.allocate(type);
  }

  /**
   * The build rules JavaScript out unless the class can only be Object, a map, a list or a tree.
   */
  public static void requireUntyped(Class<?> type) {}

  /**
   * The build rules JavaScript out if the value may be, or hold, an object that is not plain JSON.
   */
  public static void requireNoBeans(Object value) {}

  /** An INT64 result: BigQuery takes a BigInt from an aggregate, and text from other functions. */
  public static JSObject wide(long value) {
    return aggregate ? Js.of(value) : Js.of(Long.toString(value));
  }

  static Object use(int member, Object target, Object[] arguments) {
    return current.access(member, target, arguments);
  }

  /** Makes and initialises an instance. Each script exports this. */
  static JSObject open(JSObject row) {
    try {
      Instance instance = Js.cast(current.instance());
      instance.open(row);
      return JSWrapper.dependencyJavaToJs(instance);
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }
}
