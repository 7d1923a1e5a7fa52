package io.github.hive2bq.classlib.regex;

import io.github.hive2bq.classlib.js.Js;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** V8's own regular expressions, for the patterns on which it agrees with Java. */
final class NativeEngine extends Engine {
  private final String source;

  /** Whether each match has a character, and no groups. */
  private final boolean separates;

  private final JSObject compiled = Js.array();

  NativeEngine(String source, String names, int groups, boolean byCodePoints, boolean consumes) {
    super(names, groups, byCodePoints);
    this.source = source;
    separates = consumes && groups == 0;
  }

  private JSObject regex(int mode, boolean indices) {
    int slot = 2 * mode + (indices ? 1 : 0);
    if (Js.isNull(Js.get(compiled, slot))) {
      String flags = (mode == ANYWHERE ? "g" : "y") + (indices ? "d" : "");
      compile(compiled, slot, source, mode == WHOLE ? "$" : "", flags);
    }
    return Js.get(compiled, slot);
  }

  /** See {@link JsSource} for the form of the source. */
  @JSBody(
      params = {"cache", "slot", "source", "end", "flags"},
      script =
          "var parts = source.split('\\n'); cache[slot] = new RegExp(parts[0].replace(/@./g,"
              + " function(name) { return parts[name.charCodeAt(1) - 64]; }) + end, flags);")
  private static native void compile(
      JSObject cache, int slot, String source, String end, String flags);

  @JSBody(
      params = {"regex", "text", "from"},
      script = "regex.lastIndex = from; return regex.exec(text);")
  private static native JSObject exec(JSObject regex, String text, int from);

  @JSBody(params = "match", script = "return match.index;")
  private static native int index(JSObject match);

  @JSBody(
      params = {"regex", "text", "by"},
      script = "return text.replace(regex, by);")
  private static native String replaceAll(JSObject regex, String text, String by);

  @JSBody(
      params = {"regex", "text"},
      script = "return text.split(regex);")
  private static native JSObject splitAll(JSObject regex, String text);

  /** Whether no search can start inside a surrogate pair, where the JDK's would not. */
  private boolean skipsNothing(String text) {
    return !byCodePoints || !hasSurrogate(text);
  }

  @JSBody(params = "text", script = "return /[\\ud800-\\udfff]/.test(text);")
  private static native boolean hasSurrogate(String text);

  @Override
  String replace(String text, String replacement) {
    return skipsNothing(text) ? replaceAll(regex(ANYWHERE, false), text, replacement) : null;
  }

  @Override
  JSObject split(String text) {
    return separates && skipsNothing(text) ? splitAll(regex(ANYWHERE, false), text) : null;
  }

  @Override
  Match search(String text, int from, int previous, int mode) {
    JSObject found = exec(regex(mode, false), text, from);
    while (found != null && skips(text, from, index(found))) {
      found = exec(regex(mode, false), text, index(found) + 1);
    }
    return found == null ? null : new Found(found, text, mode);
  }

  private final class Found extends Match {
    private final JSObject groups;
    private final String text;
    private final int mode;

    Found(JSObject groups, String text, int mode) {
      this.groups = groups;
      this.text = text;
      this.mode = mode;
      start = index(groups);
      end = start + Js.length(Js.get(groups, 0));
    }

    @Override
    String group(int number) {
      JSObject group = Js.get(groups, number);
      return Js.isNull(group) ? null : Js.string(group);
    }

    /** V8 is slower when it notes positions, so it is asked again when they are wanted. */
    @Override
    int bound(int index) {
      JSObject bounds = Js.get(Js.get(exec(regex(mode, true), text, start), "indices"), index / 2);
      return Js.isNull(bounds) ? -1 : (int) Js.number(Js.get(bounds, index % 2));
    }
  }
}
