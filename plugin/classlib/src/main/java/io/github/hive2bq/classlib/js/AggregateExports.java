package io.github.hive2bq.classlib.js;

import io.github.hive2bq.classlib.driver.Aggregate;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.impl.JSWrapper;

/** What the module of an aggregate calls. */
public final class AggregateExports {
  private AggregateExports() {}

  @JSExport
  public static void load(int routine) {
    try {
      Image.aggregate = true;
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
  public static JSObject buffer(JSObject instance) {
    try {
      return JSWrapper.dependencyJavaToJs(aggregate(instance).buffer());
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }

  @JSExport
  public static void iterate(JSObject instance, JSObject buffer, JSObject row) {
    try {
      aggregate(instance).iterate(JSWrapper.dependencyJsToJava(buffer), row);
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }

  @JSExport
  public static JSObject flush(JSObject instance, JSObject buffer) {
    try {
      return aggregate(instance).flush(JSWrapper.dependencyJsToJava(buffer));
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }

  @JSExport
  public static JSObject merge(JSObject instance, JSObject partials, boolean last) {
    try {
      return aggregate(instance).merge(partials, last);
    } catch (Throwable e) {
      throw Js.fail(e);
    }
  }

  private static Aggregate aggregate(JSObject instance) {
    return Js.cast(JSWrapper.dependencyJsToJava(instance));
  }
}
