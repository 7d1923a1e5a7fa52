package io.github.hive2bq.classlib.regex;

import io.github.hive2bq.classlib.Replaces;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;

/**
 * A search in one text. Its region has the default bounds, so it is searched as a text of its own.
 */
@Replaces("java.util.regex.Matcher")
public final class JMatcher implements MatchResult {
  private final JPattern pattern;
  private String input;
  private String region;
  private int offset;

  private Engine.Match match;
  private int from;
  private int previous;
  private int appended;

  JMatcher(JPattern pattern, CharSequence input) {
    this.pattern = pattern;
    reset(input);
  }

  public JPattern pattern() {
    return pattern;
  }

  public JMatcher reset() {
    return region(0, input.length());
  }

  public JMatcher reset(CharSequence text) {
    input = text.toString();

    return reset();
  }

  public JMatcher region(int start, int end) {
    region = input.substring(start, end);
    offset = start;
    match = null;
    from = 0;
    previous = 0;
    appended = 0;
    return this;
  }

  private boolean search(int start, int mode) {
    match = start > region.length() ? null : pattern.engine.search(region, start, previous, mode);
    if (match != null) {
      previous = match.end;
      from = match.end == match.start ? previous + 1 : previous;
    } else if (start <= region.length()) {
      from = previous;
    }
    return match != null;
  }

  public boolean matches() {
    return search(0, Engine.WHOLE);
  }

  public boolean lookingAt() {
    return search(0, Engine.PREFIX);
  }

  public boolean find() {
    return search(from, Engine.ANYWHERE);
  }

  public boolean find(int start) {
    if (start < 0 || start > input.length()) {
      throw new IndexOutOfBoundsException("Illegal start index");
    }
    reset().previous = start;
    return search(start, Engine.ANYWHERE);
  }

  private Engine.Match match(int group) {
    if (match == null) {
      throw new IllegalStateException("No match found");
    }
    if (group < 0 || group > groupCount()) {
      throw new IndexOutOfBoundsException("No group " + group);
    }
    return match;
  }

  private int numberOf(String name) {
    int number = JPattern.numberOf(pattern.engine.names, name);
    if (number < 0) {
      throw new IllegalArgumentException("No group with name <" + name + ">");
    }
    return number;
  }

  @Override
  public int groupCount() {
    return pattern.engine.groups;
  }

  @Override
  public String group() {
    return group(0);
  }

  @Override
  public String group(int group) {
    return match(group).group(group);
  }

  @SuppressWarnings("MissingOverride")
  public String group(String name) {
    return match(0).group(numberOf(name));
  }

  @Override
  public int start() {
    return match(0).start + offset;
  }

  @Override
  public int start(int group) {
    return group == 0 ? start() : bound(group, 0);
  }

  @Override
  public int end() {
    return match(0).end + offset;
  }

  @Override
  public int end(int group) {
    return group == 0 ? end() : bound(group, 1);
  }

  private int bound(int group, int side) {
    int bound = match(group).bound(2 * group + side);
    return bound < 0 ? bound : bound + offset;
  }

  public MatchResult toMatchResult() {
    JMatcher copy = new JMatcher(pattern, "");
    copy.match = match;
    copy.offset = offset;
    return copy;
  }

  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  /** The text before the match, and then the replacement with its references filled in. */
  private String expand(String replacement) {
    StringBuilder out = new StringBuilder(input.substring(appended, start()));
    for (int i = 0; i < replacement.length(); ) {
      char c = replacement.charAt(i++);
      int next = i < replacement.length() ? replacement.charAt(i) : -1;
      int close = c == '$' && next == '{' ? replacement.indexOf('}', i) : -1;
      if (c != '\\' && c != '$') {
        out.append(c);
      } else if (c == '\\' && next >= 0) {
        out.append(replacement.charAt(i++));
      } else if (close < 0 && (next < '0' || next > '9')) {
        throw new IllegalArgumentException("Illegal group reference");
      } else {
        int group = close < 0 ? next - '0' : numberOf(replacement.substring(i + 1, close));
        for (i = Math.max(i, close) + 1; close < 0 && i < replacement.length(); i++) {
          int digit = replacement.charAt(i) - '0';
          if (digit < 0 || digit > 9 || 10 * group + digit > groupCount()) {
            break;
          }
          group = 10 * group + digit;
        }
        out.append(group(group) == null ? "" : group(group));
      }
    }
    appended = end();
    return out.toString();
  }

  public JMatcher appendReplacement(StringBuffer out, String replacement) {
    out.append(expand(replacement));
    return this;
  }

  public JMatcher appendReplacement(StringBuilder out, String replacement) {
    out.append(expand(replacement));
    return this;
  }

  public StringBuffer appendTail(StringBuffer out) {
    return out.append(input.substring(appended));
  }

  public StringBuilder appendTail(StringBuilder out) {
    return out.append(input.substring(appended));
  }

  public String replaceAll(String replacement) {
    boolean plain =
        replacement != null && !replacement.contains("$") && !replacement.contains("\\");
    String whole = plain ? pattern.engine.replace(input, replacement) : null;
    if (whole != null) {
      reset().from = input.length() + 1;
      return whole;
    }
    StringBuilder out = new StringBuilder();
    for (reset(); find(); ) {
      out.append(expand(replacement));
    }
    return appendTail(out).toString();
  }

  public String replaceAll(Function<MatchResult, String> replacer) {
    StringBuilder out = new StringBuilder();
    for (reset(); find(); ) {
      out.append(expand(replacer.apply(this)));
    }
    return appendTail(out).toString();
  }

  public String replaceFirst(String replacement) {
    Objects.requireNonNull(replacement);
    return reset().find() ? expand(replacement).concat(input.substring(appended)) : input;
  }
}
