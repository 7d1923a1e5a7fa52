package io.github.hive2bq.core.js.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JavaScript as a list of tokens, for scripts that end each statement with a semicolon. */
public final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(\\s++|//.*+)|[\\w$]++|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'"
              // TeaVM writes no space between a minus sign and a negative constant.
              + "|-(?=-(?:\\d|Infinity))|[-+]++|.");
  private static final Pattern REGEX =
      Pattern.compile("/(?:[^/\\\\\\[]++|\\\\.|\\[(?:[^\\]\\\\]++|\\\\.)*+\\])++/");

  private static final Set<String> BEFORE_OPERAND = Set.of("return", "throw", "else");

  private Tokens() {}

  /** The script without comments and needless spaces, and with short names for its variables. */
  public static String squeeze(String script) {
    return join(Shorthand.apply(Names.locals(of(script)), false));
  }

  static List<String> of(String script) {
    List<String> tokens = new ArrayList<>();
    Matcher token = TOKEN.matcher(script);
    Matcher regex = REGEX.matcher(script);
    for (int at = 0; token.find(at); ) {
      boolean literal =
          token.group().equals("/")
              && expectsOperand(tokens.get(tokens.size() - 1))
              && regex.region(at, script.length()).lookingAt();
      if (token.start(1) < 0) {
        tokens.add(literal ? regex.group() : token.group());
      }
      at = literal ? regex.end() : token.end();
    }
    return tokens;
  }

  private static boolean expectsOperand(String previous) {
    return previous.equals("return") || "(,=:[!&|?;{".contains(previous);
  }

  static String join(List<String> tokens) {
    StringBuilder text = new StringBuilder();
    char last = ';';
    for (String token : tokens) {
      char first = token.charAt(0);
      if ((isWord(last) && isWord(first)) || (last == first && (last == '+' || last == '-'))) {
        text.append(' ');
      }
      text.append(token);
      last = token.charAt(token.length() - 1);
    }
    return text.toString();
  }

  private static boolean isWord(char c) {
    return Character.isJavaIdentifierPart(c);
  }

  /** Whether these very tokens start here. */
  static boolean reads(List<String> tokens, int at, String... wanted) {
    return at >= 0
        && at + wanted.length <= tokens.size()
        && tokens.subList(at, at + wanted.length).equals(List.of(wanted));
  }

  /** How the token changes the depth of brackets. */
  static int nesting(String token) {
    return "([{".contains(token) ? 1 : ")]}".contains(token) ? -1 : 0;
  }

  /** The position of the bracket that closes the one here. */
  static int closing(List<String> tokens, int open) {
    int at = open;
    for (int depth = 1; depth > 0; ) {
      depth += nesting(tokens.get(++at));
    }
    return at;
  }

  /** Whether the round bracket here belongs to a call or a statement, and does not just group. */
  static boolean isCall(List<String> tokens, int open) {
    String previous = open == 0 ? ";" : tokens.get(open - 1);
    return ")]".contains(previous) || (isName(previous) && !BEFORE_OPERAND.contains(previous));
  }

  static boolean isName(String token) {
    return Character.isJavaIdentifierStart(token.charAt(0));
  }

  /** The parts between the commas that are in no brackets. */
  static List<List<String>> split(List<String> tokens) {
    List<List<String>> parts = new ArrayList<>();
    for (int i = 0, from = 0, depth = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() ? i > 0 : depth == 0 && tokens.get(i).equals(",")) {
        parts.add(tokens.subList(from, i));
        from = i + 1;
      } else if (i < tokens.size()) {
        depth += nesting(tokens.get(i));
      }
    }
    return parts;
  }
}
