package io.github.hive2bq.classlib.regex;

import io.github.hive2bq.classlib.js.Js;

/** The patterns that the build has translated, and the latest of those compiled since. */
public final class Patterns {
  private static final int MAX_KEPT = 32;

  static Compiler compiler;
  private static JPattern first;
  private static int compiled;

  private Patterns() {}

  /** The parser, which a script holds only if it needs it. */
  interface Compiler {
    Engine compile(String regex, int flags);
  }

  public static void define(
      String regex,
      int flags,
      String source,
      String names,
      int groups,
      boolean byCodePoints,
      boolean consumes) {
    first =
        new JPattern(
            regex, flags, new NativeEngine(source, names, groups, byCodePoints, consumes), first);
  }

  static JPattern find(String regex, int flags) {
    for (JPattern each = first; each != null; each = each.next) {
      if (regex.equals(each.pattern()) && flags == each.flags()) {
        return each;
      }
    }
    if (compiler == null) {
      throw Js.unsupported("the pattern " + regex.toString());
    }
    first =
        new JPattern(
            regex,
            flags,
            compiler.compile(regex, flags),
            ++compiled % MAX_KEPT == 0 ? null : first);
    return first;
  }
}
