package io.github.hive2bq.classlib.regex;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.teavm.jso.JSObject;

/** A compiled pattern. */
@Replaces("java.util.regex.Pattern")
public final class JPattern {
  private final String regex;
  private final int flags;
  final Engine engine;

  /** The next in the list of {@link Patterns}. */
  final JPattern next;

  JPattern(String regex, int flags, Engine engine, JPattern next) {
    this.regex = regex;
    this.flags = flags;
    this.engine = engine;
    this.next = next;
  }

  /** The number of a named group, or -1. */
  static int numberOf(String names, String name) {
    int at = name.isEmpty() ? -1 : names.indexOf("," + name + ",");
    return at < 0 ? -1 : at + 1 - names.substring(0, at).replace(",", "").length();
  }

  public static JPattern compile(String regex) {
    return compile(regex, 0);
  }

  public static JPattern compile(String regex, int flags) {
    return Patterns.find(regex, flags);
  }

  public static boolean matches(String regex, CharSequence input) {
    return compile(regex).matcher(input).matches();
  }

  public static String quote(String text) {
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public JMatcher matcher(CharSequence input) {
    return new JMatcher(this, input);
  }

  public String[] split(CharSequence input) {
    return split(input, 0);
  }

  public String[] split(CharSequence input, int limit) {
    String text = input.toString();

    JSObject parts = limit <= 0 ? engine.split(text) : null;
    if (parts == null) {
      parts = search(text, limit);
    }
    int count = Js.length(parts);
    while (limit == 0 && !text.isEmpty() && count > 0 && Js.length(Js.get(parts, count - 1)) == 0) {
      count--;
    }
    String[] result = new String[count];
    for (int i = 0; i < count; i++) {
      result[i] = Js.text(Js.get(parts, i));
    }
    return result;
  }

  private JSObject search(String text, int limit) {
    JSObject parts = Js.array();
    int rest = 0;
    for (int from = 0; from <= text.length() && (limit <= 0 || Js.length(parts) < limit - 1); ) {
      Engine.Match match = engine.search(text, from, rest, Engine.ANYWHERE);
      if (match == null) {
        break;
      }
      // An empty match at the very start gives no empty first part.
      if (match.end > 0) {
        Js.push(parts, Js.of(text.substring(rest, match.start)));
      }
      rest = match.end;
      from = match.end == match.start ? rest + 1 : rest;
    }
    Js.push(parts, Js.of(text.substring(rest)));
    return parts;
  }

  public Stream<String> splitAsStream(CharSequence input) {
    return Arrays.stream(split(input));
  }

  public Predicate<String> asPredicate() {
    return text -> matcher(text).find();
  }

  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  public String pattern() {
    return regex;
  }

  public int flags() {
    return flags;
  }

  @Override
  public String toString() {
    return regex;
  }
}
