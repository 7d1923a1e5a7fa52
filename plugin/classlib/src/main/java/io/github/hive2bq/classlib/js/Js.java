package io.github.hive2bq.classlib.js;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** JavaScript's own values and operations. */
public final class Js {
  private Js() {}

  /** The object as the class that it replaces, or the reverse. The build removes the call. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T cast(Object object) {
    return (T) object;
  }

  /** Fails the query with an error that no Java handler can catch, as Hive would have gone on. */
  @JSBody(params = "what", script = "throw new Error('hive2bq does not support ' + what);")
  public static native RuntimeException unsupported(String what);

  /** Fails the query with what Java code threw. */
  static RuntimeException fail(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return fail(cause.toString());
  }

  @JSBody(params = "message", script = "throw new Error(message);")
  private static native RuntimeException fail(String message);

  /** Stands where the build has proved that control cannot go. */
  @JSBody(script = "throw new Error('hive2bq: unreachable code');")
  public static native RuntimeException unreachable();

  /** Keeps TeaVM from running a static initialiser before the image is in place. */
  @JSBody(script = "")
  public static native void effect();

  @NoSideEffects
  @JSBody(params = "v", script = "return v == null;")
  public static native boolean isNull(JSObject v);

  @NoSideEffects
  @JSBody(script = "return [];")
  public static native JSObject array();

  @NoSideEffects
  @JSBody(script = "return {};")
  public static native JSObject object();

  @JSBody(params = "a", script = "return a.length;")
  public static native int length(JSObject a);

  @JSBody(
      params = {"a", "i"},
      script = "return a[i];")
  public static native JSObject get(JSObject a, int i);

  @JSBody(
      params = {"o", "key"},
      script = "return o[key];")
  public static native JSObject get(JSObject o, String key);

  /** Sets a field. V8 is fast where a statement sees one name, so the first few have their own. */
  @JSBody(
      params = {"o", "i", "key", "v"},
      script = "i === 0 ? o[key] = v : i === 1 ? o[key] = v : i === 2 ? o[key] = v : o[key] = v;")
  public static native void set(JSObject o, int i, String key, JSObject v);

  @JSBody(
      params = {"k", "v"},
      script = "return {key: k, value: v};")
  public static native JSObject entry(JSObject k, JSObject v);

  @JSBody(params = "v", script = "return {element: v};")
  public static native JSObject element(JSObject v);

  @JSBody(
      params = {"a", "v"},
      script = "a.push(v);")
  public static native void push(JSObject a, JSObject v);

  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native JSObject of(String v);

  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native JSObject of(double v);

  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native JSObject of(long v);

  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native JSObject of(boolean v);

  @NoSideEffects
  @JSBody(params = "v", script = "return '' + v;")
  public static native String string(JSObject v);

  @NoSideEffects
  @JSBody(
      params = {"v", "s"},
      script = "return v === s;")
  public static native boolean same(JSObject v, JSObject s);

  /** A value that is known to be a string. */
  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native String text(JSObject v);

  @NoSideEffects
  @JSBody(params = "v", script = "return Number(v);")
  public static native double number(JSObject v);

  @NoSideEffects
  @JSBody(params = "v", script = "return typeof v === 'bigint' ? v : BigInt(v);")
  public static native long bigInt(JSObject v);

  @NoSideEffects
  @JSBody(params = "v", script = "return v;")
  public static native boolean bool(JSObject v);

  /** The text with '?' for each lone surrogate, as encoding it would give. */
  @NoSideEffects
  @JSBody(
      params = "s",
      script =
          "return s.isWellFormed && s.isWellFormed() ? s : s.replace("
              + "/([\\ud800-\\udbff][\\udc00-\\udfff])|[\\ud800-\\udfff]/g,"
              + " function(m, pair) { return pair || '?'; });")
  public static native JSObject wellFormed(JSObject s);

  /** Whether the text matches a JavaScript regular expression. */
  @JSBody(
      params = {"regex", "s"},
      script = "return regex.test(s);")
  public static native boolean test(JSObject regex, String s);
}
