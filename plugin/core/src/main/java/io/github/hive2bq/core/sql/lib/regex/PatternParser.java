package io.github.hive2bq.core.sql.lib.regex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a pattern that Java has accepted. It gives up on whatever it does not know for certain. */
final class PatternParser {
  private static final List<String> TERMINATORS =
      List.of("\r\n", "\n", "\r", "\u0085", "\u2028", "\u2029");
  private static final String FLAG_LETTERS = "dixm_su_U";
  private static final int DEEPEST = 100;
  private static final Pattern QUOTED = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)|\\\\.");
  private static final Pattern BLANK = Pattern.compile("[ \\t-\\r]+|#[\\t -~]*(?:\\n|\\z)");
  private static final Pattern QUANTIFIER =
      Pattern.compile("[?*+]|\\{(\\d{1,9})(?:(,)(\\d{1,9})?)?}");
  private static final Pattern OPENING =
      Pattern.compile(
          "\\((?:\\?<([a-zA-Z][a-zA-Z0-9]*)>|\\?([dixmsuU]*)(?:-([dixmsuU]*))?([:)]))?");
  private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]");
  private static final Pattern NUMBERED =
      Pattern.compile(
          "\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})"
              + "|\\\\(?:u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|x\\{(\\p{XDigit}{1,6})})");
  private static final Pattern SET =
      Pattern.compile(
          "\\.|\\\\(?:[dDsSwWhHvVtnrfae]|[pP](?:[A-Z]|\\{[\\w=]+})|c[A-Z]|0(?:[0-3][0-7]{2}|[0-7]{1,2}))");
  private static final Pattern LITERAL = Pattern.compile("(?s)\\\\([^a-zA-Z0-9])|([^\\\\?*+{])");

  private final String text;
  private final Map<String, Integer> names = new HashMap<>();
  private int flags;
  private int at;
  private int groups;
  private int depth;

  PatternParser(String pattern, int flags) {
    boolean literal = (flags & Pattern.LITERAL) != 0;
    this.text =
        literal
            ? escaped(pattern)
            : QUOTED
                .matcher(pattern)
                .replaceAll(
                    found ->
                        Matcher.quoteReplacement(
                            found.group(1) == null ? found.group() : escaped(found.group(1))));
    this.flags = flags & ~Pattern.LITERAL;
  }

  private static String escaped(String literal) {
    return literal
        .codePoints()
        .mapToObj(c -> "\\x{" + Integer.toHexString(c) + "}")
        .collect(Collectors.joining());
  }

  /** The number of each named group, once the pattern is parsed. */
  Map<String, Integer> names() {
    return names;
  }

  Piece parse() {
    if (has(Pattern.CANON_EQ)) {
      throw Regex.refuse("canonical equivalence");
    }
    // Elsewhere, JDK 8 and its successors differ on whether \R may match half of \r\n.
    if (text.equals("\\R") || text.equals("\\R+")) {
      return new PatternParser(text.replace("\\R", "(?:\\r\\n|\\v)"), 0).parse();
    }
    return alternatives();
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private @Nullable Matcher take(Pattern token) {
    Matcher matcher = token.matcher(text).region(at, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    at = matcher.end();
    return matcher;
  }

  private boolean take(String token) {
    boolean found = text.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }

  private void skipComments() {
    boolean more = has(Pattern.COMMENTS);
    while (more) {
      more = take(BLANK) != null;
    }
    if (has(Pattern.COMMENTS) && take("#")) {
      throw Regex.refuse("a comment with characters beyond ASCII");
    }
  }

  private Piece alternatives() {
    List<Piece> branches = new ArrayList<>();
    do {
      List<Piece> parts = new ArrayList<>();
      for (skipComments();
          at < text.length() && "|)".indexOf(text.charAt(at)) < 0;
          skipComments()) {
        Piece atom = atom();
        if (atom != null) {
          parts.add(quantified(atom));
        }
      }
      branches.add(Piece.sequence(parts.toArray(Piece[]::new)));
    } while (take("|"));
    return branches.size() == 1 ? branches.get(0) : new Piece.Either(branches);
  }

  private Piece quantified(Piece atom) {
    skipComments();
    Matcher sign = take(QUANTIFIER);
    if (sign == null) {
      return atom;
    }
    skipComments();
    if (take("+")) {
      throw Regex.refuse("a possessive quantifier");
    }
    boolean optional = sign.group().equals("?");
    int least = sign.group().equals("+") ? 1 : 0;
    int most = optional ? 1 : Piece.UNBOUNDED;
    if (sign.group(1) != null) {
      least = Integer.parseInt(sign.group(1));
      most =
          sign.group(2) == null
              ? least
              : sign.group(3) == null ? most : Integer.parseInt(sign.group(3));
    }
    return new Piece.Repeat(atom, least, most, !take("?"), !optional);
  }

  /** Null for a change of flags. */
  private @Nullable Piece atom() {
    Matcher look = take(LOOKAROUND);
    if (look != null) {
      return new Piece.Look(inner(flags), look.group().contains("<"), look.group().contains("!"));
    }
    Matcher opening = take(OPENING);
    if (opening != null) {
      return group(opening);
    }
    if (has(Pattern.MULTILINE) && (take("^") || take("$"))) {
      throw Regex.refuse("^ or $ in multiline mode, as RE2 ends a line at \\n alone");
    }
    if (take("^") || take("\\A")) {
      return Piece.BEGIN;
    }
    if (take("$") || take("\\Z")) {
      return new Piece.End(has(Pattern.UNIX_LINES) ? List.of("\n") : TERMINATORS);
    }
    return take("\\z") ? Piece.END : new Piece.OneOf(set());
  }

  private @Nullable Piece group(Matcher opening) {
    if (text.startsWith("?", at)) {
      throw Regex.refuse(take("?>") ? "an atomic group" : "this kind of group");
    }
    int changed = (flags | flagsOf(opening.group(2))) & ~flagsOf(opening.group(3));
    if (")".equals(opening.group(4))) {
      flags = changed;
      return null;
    }
    int number = opening.group(4) == null ? ++groups : 0;
    if (opening.group(1) != null) {
      names.put(opening.group(1), number);
    }
    return number > 0 ? new Piece.Capture(number, inner(changed)) : inner(changed);
  }

  /** What stands in a group, read under these flags, and its closing bracket. */
  private Piece inner(int own) {
    if (++depth > DEEPEST) {
      throw Regex.refuse("groups nested more than " + DEEPEST + " deep");
    }
    int outer = flags;
    flags = own;
    Piece body = alternatives();
    take(")");
    flags = outer;
    depth--;
    return body;
  }

  private static int flagsOf(@Nullable String letters) {
    return Objects.requireNonNullElse(letters, "")
        .chars()
        .map(c -> 1 << FLAG_LETTERS.indexOf(c) | (c == 'U' ? Pattern.UNICODE_CASE : 0))
        .reduce(0, (a, b) -> a | b);
  }

  private BitSet set() {
    if (text.startsWith("[", at)) {
      return bracketed();
    }
    Matcher token = take(SET);
    if (token != null) {
      if (has(Pattern.COMMENTS) && token.group().startsWith("\\0")) {
        throw Regex.refuse("an octal escape among comments");
      }
      return matchedBy(token.group());
    }
    Matcher number = take(NUMBERED);
    if (number != null) {
      int[] units =
          IntStream.rangeClosed(1, number.groupCount())
              .mapToObj(number::group)
              .filter(Objects::nonNull)
              .mapToInt(digits -> Integer.parseInt(digits, 16))
              .toArray();
      return literal(
          units.length == 2 ? Character.toCodePoint((char) units[0], (char) units[1]) : units[0]);
    }
    Matcher plain = take(LITERAL);
    if (plain != null) {
      return literal(text.codePointAt(plain.start(plain.group(1) != null ? 1 : 2)));
    }
    String rest = text.substring(at, Math.min(at + 2, text.length()));
    throw Regex.refuse(
        rest.matches("\\\\[1-9k]")
            ? "a back reference"
            : rest.matches("\\\\[bB]") ? rest + ", as RE2's words are of ASCII alone" : rest);
  }

  private BitSet literal(int c) {
    // Java folds the capital sharp s in a run of letters, and not in a single one.
    if (Character.getType(c) == Character.SURROGATE
        || (c == 'ß' && has(Pattern.CASE_INSENSITIVE) && has(Pattern.UNICODE_CASE))) {
      throw Regex.refuse(String.format(Locale.ROOT, "the character U+%04X", c));
    }
    boolean cased = Character.toUpperCase(c) != c || Character.toLowerCase(c) != c;
    return cased && has(Pattern.CASE_INSENSITIVE)
        ? matchedBy(Character.toString(c))
        : CharSets.range(c, c);
  }

  /** A class ends at the first bracket up to which Java accepts it. */
  private BitSet bracketed() {
    for (int end = text.indexOf(']', at); end >= 0; end = text.indexOf(']', end + 1)) {
      String atom = text.substring(at, end + 1);
      if (has(Pattern.COMMENTS) && atom.matches("(?s).*[\\s#].*")) {
        throw Regex.refuse("a comment inside a class");
      }
      if (compiles(atom)) {
        if (atom.replaceAll("(?s)\\\\.", "_").matches("(?s).*\\[\\^[^\\]]*(\\[|&&).*")) {
          throw Regex.refuse("a class inside a negated one, which JDK 8 reads differently");
        }
        at = end + 1;
        return matchedBy(atom);
      }
    }
    throw Regex.refuse("this class");
  }

  private boolean compiles(String atom) {
    try {
      Pattern.compile(atom, flags);
      return true;
    } catch (PatternSyntaxException e) {
      return false;
    }
  }

  private BitSet matchedBy(String atom) {
    // Only inline flags can ask for Unicode's classes without its letter case.
    if (has(Pattern.UNICODE_CHARACTER_CLASS) && !has(Pattern.UNICODE_CASE)) {
      throw Regex.refuse("the flag U without u");
    }
    try {
      return CharSets.matchedBy(atom, flags & ~Pattern.MULTILINE);
    } catch (NullPointerException e) {
      // Java accepts some intersections with nothing, and then fails on them.
      throw Regex.refuse("the class " + atom);
    }
  }
}
