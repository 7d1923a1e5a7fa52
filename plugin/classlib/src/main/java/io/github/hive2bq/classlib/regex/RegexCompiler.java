package io.github.hive2bq.classlib.regex;

import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import java.util.regex.PatternSyntaxException;

/** Compiles patterns: in the build those that are constant, and in JavaScript the others. */
public final class RegexCompiler implements Patterns.Compiler {
  private RegexCompiler() {}

  /** Makes the parser part of the script. */
  public static void install() {
    Patterns.compiler = new RegexCompiler();
  }

  /**
   * The arguments of {@link Patterns#define}, or null if the pattern needs the parser at run time.
   *
   * @throws UnsupportedOperationException if the parser lacks a construct, which the message names
   */
  public static Object[] translate(String regex, int flags) {
    RegexParser parser = new RegexParser(regex, flags, Runtime.version().feature());
    Term term;
    try {
      term = parser.parse();
    } catch (PatternSyntaxException e) {
      return null;
    }
    if (!JsSource.agrees(term, false, false)) {
      return null;
    }

    return new Object[] {
      regex,
      flags,
      JsSource.of(term),
      parser.names.toString(),
      parser.groups,
      parser.byCodePoints,
      term.length(false) > 0
    };
  }

  @Override
  public Engine compile(String regex, int flags) {
    RegexParser parser = new RegexParser(regex, flags, Baked.jdk());
    Term term;
    try {
      term = parser.parse();
    } catch (UnsupportedOperationException e) {
      throw Js.unsupported(e.getMessage() + " in a regular expression");
    }
    String names = parser.names.toString();
    if (!JsSource.agrees(term, false, false)) {
      return new Backtracker(term, names, parser.groups, parser.byCodePoints);
    }
    return new NativeEngine(
        JsSource.of(term), names, parser.groups, parser.byCodePoints, term.length(false) > 0);
  }
}
