package io.github.hive2bq.classlib.js;

import io.github.hive2bq.classlib.driver.RowFunction;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.impl.JSWrapper;

/** What the script of a scalar or table function calls. */
public final class ScalarExports {
  private ScalarExports() {}

  @JSExport
  public static void load(int routine) {
    try {
      Image.load(routine);
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }

  @JSExport
  public static JSObject open(JSObject row) {
    return Image.open(row);
  }

  @JSExport
  public static JSObject call(JSObject instance, JSObject row) {
    try {
      RowFunction function = Js.cast(JSWrapper.dependencyJsToJava(instance));
      return function.call(row);
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }
}
