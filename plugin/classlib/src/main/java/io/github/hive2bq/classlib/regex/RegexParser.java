package io.github.hive2bq.classlib.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Parses the syntax that the documentation of Pattern describes. */
final class RegexParser {
  private static final String FLAGS = "dixm sucU";

  private final String pattern;
  private final String text;
  private final int jdk;
  private int at;
  private int flags;

  int groups;

  /** For each group, its name if it has one, and then a comma. */
  final StringBuilder names = new StringBuilder(",");

  /** Whether a search skips the second half of each surrogate pair, as the JDK's then does. */
  boolean byCodePoints;

  RegexParser(String pattern, int flags, int jdk) {
    this.pattern = pattern;
    this.jdk = jdk;
    this.flags =
        (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0 ? flags | Pattern.UNICODE_CASE : flags;
    text = has(Pattern.LITERAL) ? escaped(pattern) : unquoted(pattern);
    for (int i = 0; i < pattern.length(); i++) {
      byCodePoints |= Character.isSurrogate(pattern.charAt(i));
    }
  }

  private static String escaped(String literal) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < literal.length(); i += Character.charCount(literal.codePointAt(i))) {
      int c = literal.codePointAt(i);
      // Halves of a pair that are quoted apart stay apart.
      if ((c & ~0x7FF) == 0xD800) {
        out.append("\\x{").append(Integer.toHexString(c)).append('}');
        continue;
      }
      boolean letter = c >= 0x80 || Character.isLetter(c);
      out.append(letter ? "" : c >= '0' && c <= '9' ? "\\x3" : "\\").appendCodePoint(c);
    }
    return out.toString();
  }

  private static String unquoted(String pattern) {
    StringBuilder out = new StringBuilder();
    for (int i = 0, end; i < pattern.length(); i = end) {
      end = Math.min(pattern.length(), i + (pattern.charAt(i) == '\\' ? 2 : 1));
      if (pattern.startsWith("\\Q", i)) {
        int close = pattern.indexOf("\\E", end);
        out.append(escaped(pattern.substring(end, close < 0 ? pattern.length() : close)));
        end = close < 0 ? pattern.length() : close + 2;
      } else {
        out.append(pattern, i, end);
      }
    }
    return out.toString();
  }

  Term parse() {
    if (has(Pattern.CANON_EQ)) {
      throw new UnsupportedOperationException("canonical equivalence");
    }
    Term term = choice();
    require(peek() < 0, "Unmatched closing ')'");
    return term;
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private void require(boolean holds, String problem) {
    if (!holds) {
      throw new PatternSyntaxException(problem, pattern, at - 1);
    }
  }

  private int peek() {
    for (boolean comment = false; has(Pattern.COMMENTS) && at < text.length(); at++) {
      char c = text.charAt(at);
      comment = c == '#' || (comment && !Anchors.terminators(flags).has(c));
      if (!comment && c != ' ' && (c < '\t' || c > '\r')) {
        break;
      }
    }
    return at < text.length() ? text.codePointAt(at) : -1;
  }

  private int next() {
    int c = peek();
    at += c < 0 ? 0 : Character.charCount(c);
    return c;
  }

  private boolean accept(char c) {
    return peek() == c && next() == c;
  }

  private Term choice() {
    List<Term> options = new ArrayList<>();
    do {
      List<Term> parts = new ArrayList<>();
      while (peek() >= 0 && peek() != '|' && peek() != ')') {
        Term atom = atom();
        if (atom != null) {
          parts.add(quantified(atom));
        }
      }
      options.add(new Term(Term.SEQUENCE, parts.toArray(new Term[0])));
    } while (accept('|'));
    Term choice = new Term(Term.CHOICE, options.toArray(new Term[0]));
    choice.forks = true;
    return options.size() == 1 ? options.get(0) : choice;
  }

  private Term quantified(Term atom) {
    int c = peek();
    if (c != '?' && c != '*' && c != '+' && c != '{') {
      return atom;
    }
    next();
    int min = c == '{' ? count() : c == '+' ? 1 : 0;
    int max = c == '?' ? 1 : Integer.MAX_VALUE;
    if (c == '{') {
      max = !accept(',') ? min : peek() == '}' ? max : count();
      require(accept('}') && min <= max, "Illegal repetition range");
    }
    boolean reluctant = accept('?');
    boolean possessive = !reluctant && accept('+');
    // The JDK does not go back into a turn that is possessive, or that does not fork.
    boolean rigid = !possessive && (min > 0 || max != 1) && !atom.hasFork();
    boolean counted = rigid && atom.kind == Term.GROUP;
    boolean atomic = possessive ? atom.kind != Term.SET : rigid && !counted && atom.hasWayBack();
    Term repeat = Term.repeat(atomic ? new Term(Term.ATOMIC, atom) : atom, min, max, reluctant);
    repeat.forks = min < max;
    repeat.counted = counted;
    return possessive ? new Term(Term.ATOMIC, repeat) : repeat;
  }

  private int count() {
    require(isDigit(peek(), 10), "Illegal repetition");
    double value = 0;
    while (isDigit(peek(), 10)) {
      value = 10 * value + next() - '0';
    }
    require(value <= Integer.MAX_VALUE, "Illegal repetition range");
    return (int) value;
  }

  private static boolean isDigit(int c, int radix) {
    return c >= 0 && c < 0x80 && Character.digit(c, radix) >= 0;
  }

  /** Null for a group that only sets flags. */
  private Term atom() {
    if (peek() == '{') {
      return new Term(Term.SEQUENCE);
    }
    int c = next();
    require(c != '?' && c != '*' && c != '+', "Dangling meta character");
    return switch (c) {
      case '(' -> group();
      case '[' -> property(bracket());
      case '.' -> Term.of((has(Pattern.DOTALL) ? CharSet.NONE : Anchors.terminators(flags)).not());
      case '^' -> Anchors.lineStart(flags);
      case '$' -> Anchors.lineEnd(flags);
      case '\\' -> escape();
      default -> Term.of(single(c));
    };
  }

  private Term property(CharSet set) {
    byCodePoints |= set.bounds.length > 0 && set.bounds[set.bounds.length - 1] > 0xD800;
    return Term.of(set);
  }

  private CharSet single(int c) {
    CharSet set = CharSet.range(c, c);
    if (has(Pattern.CASE_INSENSITIVE) && has(Pattern.UNICODE_CASE)) {
      int folded = Character.toLowerCase(Character.toUpperCase(c));
      return folded == Character.toUpperCase(c) ? set : anyCase(CharSet.range(folded, folded));
    }
    return anyCase(set);
  }

  private CharSet anyCase(CharSet set) {
    return has(Pattern.CASE_INSENSITIVE) ? set.anyCase(has(Pattern.UNICODE_CASE)) : set;
  }

  private Term group() {
    int outer = flags;
    Term term;
    if (!accept('?')) {
      term = capture("");
    } else if (accept('>')) {
      term = new Term(Term.ATOMIC, choice());
    } else if (peek() == '=' || peek() == '!') {
      term = Term.look(Term.AHEAD, next() == '!', choice());
    } else if (accept('<')) {
      boolean looks = peek() == '=' || peek() == '!';
      term = looks ? Term.look(Term.BEHIND, next() == '!', choice()) : capture(name());
    } else {
      readFlags();
      if (accept(')')) {
        return null;
      }
      require(accept(':'), "Unknown inline modifier");
      term = choice();
    }
    require(accept(')'), "Unclosed group");
    flags = outer;
    return term;
  }

  private void readFlags() {
    for (boolean on = true; ; next()) {
      int bit = peek() == ' ' ? -1 : FLAGS.indexOf(peek());
      if (bit >= 0) {
        int mask = 1 << bit | (peek() == 'U' ? Pattern.UNICODE_CASE : 0);
        flags = on ? flags | mask : flags & ~mask;
      } else if (on && peek() == '-') {
        on = false;
      } else {
        return;
      }
    }
  }

  private String name() {
    StringBuilder name = new StringBuilder();
    while (isDigit(peek(), 36)) {
      name.append((char) next());
    }
    require(name.length() > 0 && name.charAt(0) > '9' && accept('>'), "Illegal group name");
    return name.toString();
  }

  private Term capture(String name) {
    require(
        name.isEmpty() || JPattern.numberOf(names.toString(), name) < 0, "Duplicate group name");
    int number = ++groups;
    names.append(name).append(',');
    Term term = new Term(Term.GROUP, choice());
    term.number = number;
    return term;
  }

  /** The character after a backslash, which is never a comment's start. */
  private int escapedCharacter() {
    require(at < text.length(), "Unexpected end after a backslash");
    int c = text.codePointAt(at);
    at += Character.charCount(c);
    return c;
  }

  private Term escape() {
    int c = escapedCharacter();
    CharSet set = shorthand(c);
    if (set != null) {
      return "dswhv".indexOf(c) >= 0 ? Term.of(set) : property(set);
    }
    if ((c >= '1' && c <= '9') || c == 'k') {
      return reference(c);
    }
    if (c == 'X' || c == 'N' || (c == 'b' && text.startsWith("{g}", at))) {
      throw new UnsupportedOperationException("\\" + (char) c);
    }
    return switch (c) {
      case 'A' -> new Term(Term.START);
      case 'z' -> new Term(Term.END);
      case 'Z' -> Anchors.lineEnd(flags & ~Pattern.MULTILINE);
      case 'G' -> new Term(Term.PREVIOUS_END);
      case 'R' -> Anchors.lineBreak("?*+{".indexOf(peek()) >= 0);
      case 'b', 'B' -> {
        // Since Java 19 a word is what \w matches.
        boolean plain = jdk >= 19 || has(Pattern.UNICODE_CHARACTER_CLASS);
        yield Anchors.boundary(
            c == 'b', plain ? shorthand('w') : NamedSets.find("LD", 0).or(CharSet.ranges("__")));
      }
      default -> Term.of(single(character(c)));
    };
  }

  private Term reference(int c) {
    Term term = new Term(Term.REFERENCE);
    term.flags = flags;
    term.number = c - '0';
    if (c == 'k') {
      require(accept('<'), "\\k is not followed by '<'");
      term.number = JPattern.numberOf(names.toString(), name());
      require(term.number > 0, "named capturing group does not exist");
    }
    while (c != 'k' && isDigit(peek(), 10) && 10 * term.number + peek() - '0' <= groups) {
      term.number = 10 * term.number + next() - '0';
    }
    return term;
  }

  /** The set that an escape stands for, or null if it stands for something else. */
  private CharSet shorthand(int c) {
    boolean unicode = has(Pattern.UNICODE_CHARACTER_CLASS);
    CharSet set =
        switch (c < 0x80 ? c | 0x20 : c) {
          case 'd' -> NamedSets.find("Digit", flags);
          case 's' -> NamedSets.find("Space", flags);
          case 'w' -> unicode ? NamedSets.find("IsWord", 0) : CharSet.ranges("azAZ09__");
          case 'v' -> CharSet.ranges("\n\r\205\205\u2028\u2029");
          case 'h' ->
              CharSet.ranges(
                  "\t\t  \240\240\u1680\u1680\u180E\u180E\u2000\u200A\u202F\u202F\u205F\u205F\u3000\u3000");
          case 'p' -> named();
          default -> null;
        };
    return set == null || c >= 'a' ? set : set.not();
  }

  private CharSet named() {
    int end = accept('{') ? text.indexOf('}', at) : at + 1;
    require(end > at && end <= text.length(), "Unclosed character family");
    String name = text.substring(at, end);
    if (jdk >= 21
        && (name.regionMatches(true, 0, "IsEmoji", 0, 7)
            || name.equalsIgnoreCase("IsExtended_Pictographic"))) {
      throw new UnsupportedOperationException("the property " + name);
    }
    CharSet set = NamedSets.find(name, flags);
    at = text.charAt(at - 1) == '{' ? end + 1 : end;
    require(set != null, "Unknown character property name");
    return set;
  }

  /** The character that an escape stands for. */
  private int character(int c) {
    int simple = "tnrfae".indexOf(c);
    if (simple >= 0) {
      return "\t\n\r\f\7\33".charAt(simple);
    } else if (c == '0') {
      return number(8, 1, peek() > '3' ? 2 : 3);
    } else if (c == 'c') {
      return escapedCharacter() ^ 64;
    } else if (c == 'x' && accept('{')) {
      int value = number(16, 1, Integer.MAX_VALUE);
      require(accept('}'), "Unclosed hexadecimal escape sequence");
      byCodePoints |= value >= 0xD800;
      return value;
    } else if (c == 'x') {
      return number(16, 2, 2);
    } else if (c == 'u') {
      return unit();
    }
    require(!isDigit(c, 36), "Illegal/unsupported escape sequence");
    return c;
  }

  private int unit() {
    char high = (char) number(16, 4, 4);
    int mark = at;
    byCodePoints |= Character.isSurrogate(high);
    if (Character.isHighSurrogate(high) && accept('\\') && accept('u')) {
      char low = (char) number(16, 4, 4);
      if (Character.isLowSurrogate(low)) {
        return Character.toCodePoint(high, low);
      }
    }
    at = mark;
    return high;
  }

  private int number(int radix, int least, int most) {
    int value = 0;
    int count = 0;
    for (; count < most && isDigit(peek(), radix); count++) {
      value = value * radix + Character.digit(next(), radix);
      require(value < CharSet.END, "Hexadecimal codepoint is too big");
    }
    require(count >= least, "Illegal escape sequence");
    return value;
  }

  private CharSet bracket() {
    boolean negated = text.startsWith("^", at) && accept('^');
    CharSet set = members(true);
    while (!accept(']')) {
      at += 2;
      CharSet right = members(false);
      set = set == null ? right : right == null ? set : set.and(right);
      require(set != null, "Bad class syntax");
    }
    return negated ? set.not() : set;
  }

  /** The union up to the closing bracket or an intersection; null if there is nothing. */
  private CharSet members(boolean first) {
    CharSet set = null;
    while ((peek() != ']' || (first && set == null)) && !text.startsWith("&&", at)) {
      CharSet member = accept('[') ? bracket() : member();
      set = set == null ? member : set.or(member);
    }
    return set;
  }

  private CharSet member() {
    int first = next();
    require(first >= 0, "Unclosed character class");
    if (first == '\\') {
      first = escapedCharacter();
      CharSet set = shorthand(first);
      if (set != null) {
        return set;
      }
      first = character(first);
    }
    if (peek() != '-' || text.startsWith("-]", at) || text.startsWith("-[", at)) {
      return single(first);
    }
    next();
    int last = accept('\\') ? character(escapedCharacter()) : next();
    require(last >= first, "Illegal character range");
    return anyCase(CharSet.range(first, last));
  }
}
