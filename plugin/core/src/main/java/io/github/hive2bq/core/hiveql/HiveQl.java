package io.github.hive2bq.core.hiveql;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits one script into statements, as Hive's command line and Beeline do. */
public final class HiveQl {
  /** Hive's CommandProcessorFactory takes these before the parser does: quotes mean nothing. */
  private static final Pattern COMMAND =
      Pattern.compile("(?i)(?:set|add|dfs|source|list|reset)\\s[^;]*+|![^;\\n]*+");

  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?is)set\\s++(?:hivevar:|hiveconf:)?+([^=\\s]++)\\s*+=(.*)");
  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{(?:hivevar:|hiveconf:)?+([^}$\\s]++)\\}");
  private static final Pattern WORD =
      Pattern.compile("(?:[\\p{L}\\p{N}_]++|\\$\\{[^}$\\s]++\\})++");

  /** What follows a backslash in a string. */
  private static final Pattern ESCAPE = Pattern.compile("(?s)u\\p{XDigit}{4}|[01][0-7]{2}|.");

  /** Variables that define each other can double in size with each line. */
  private static final int MAX_VARIABLE_LENGTH = 10_000;

  private final String file;
  private final String text;
  private final Map<String, String> variables;
  private final Consumer<String> warnings;
  private int position;
  private int line = 1;

  private HiveQl(
      String file, String text, Map<String, String> variables, Consumer<String> warnings) {
    this.file = file;
    this.text = text;
    this.variables = variables;
    this.warnings = warnings;
  }

  /**
   * The script's statements, up to any quote that is never closed.
   *
   * @param variables the values known so far, to which the script's {@code SET}s are added
   */
  public static List<Statement> statements(
      String file, String text, Map<String, String> variables, Consumer<String> warnings) {
    return new HiveQl(file, text.replaceAll("\r\n?", "\n"), variables, warnings).statements();
  }

  private List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    while (skipBlanks()) {
      int firstLine = line;
      String command = take(COMMAND);
      List<Token> tokens = command == null ? tokens() : command(substitute(command));
      if (!tokens.isEmpty()) {
        statements.add(new Statement(file, firstLine, tokens));
      }
    }
    return statements;
  }

  private List<Token> command(String command) {
    Matcher assignment = ASSIGNMENT.matcher(command);
    if (assignment.matches() && assignment.group(2).length() <= MAX_VARIABLE_LENGTH) {
      variables.put(assignment.group(1), assignment.group(2).strip());
    }
    return Stream.of(command.strip().split("\\s+"))
        .map(word -> new Token(Token.Type.WORD, word))
        .toList();
  }

  private List<Token> tokens() {
    List<Token> tokens = new ArrayList<>();
    while (skipBlanks()) {
      char first = text.charAt(position);
      if (first == ';') {
        position++;
        break;
      }
      if (first == '\'' || first == '"' || first == '`') {
        Token quoted = quoted(first);
        if (quoted == null) {
          return List.of();
        }
        tokens.add(quoted);
        continue;
      }
      String word = take(WORD);
      if (word == null) {
        tokens.add(new Token(Token.Type.SYMBOL, String.valueOf(first)));
        position++;
      } else {
        tokens.addAll(expand(word));
      }
    }
    return tokens;
  }

  /** A variable may stand for several tokens, such as {@code db.name} or a quoted class. */
  private List<Token> expand(String word) {
    String value = substitute(word);
    return value.equals(word)
        ? List.of(new Token(Token.Type.WORD, word))
        : new HiveQl(file, value, Map.of(), warnings).tokens();
  }

  private @Nullable Token quoted(char mark) {
    StringBuilder value = new StringBuilder();
    for (int i = position + 1; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean last = i + 1 == text.length();
      if (c == '\\' && mark != '`' && !last) {
        Matcher escape = ESCAPE.matcher(text).region(i + 1, text.length());
        if (escape.lookingAt()) {
          value.append(unescape(escape.group()));
          i = escape.end() - 1;
        }
      } else if (c != mark) {
        value.append(c);
      } else if (mark == '`' && !last && text.charAt(i + 1) == '`') {
        value.append(text.charAt(++i));
      } else {
        advanceTo(i + 1);
        Token.Type type = mark == '`' ? Token.Type.QUOTED_NAME : Token.Type.STRING;
        return new Token(type, substitute(value.toString()));
      }
    }
    warnings.accept(
        file
            + ":"
            + line
            + ": a "
            + mark
            + " is never closed, so the rest of the file is not read");
    position = text.length();
    return null;
  }

  /** As Hive's {@code BaseSemanticAnalyzer.unescapeSQLString}. */
  private static String unescape(String escape) {
    return switch (escape) {
      case "0" -> "\0";
      case "b" -> "\b";
      case "n" -> "\n";
      case "r" -> "\r";
      case "t" -> "\t";
      case "Z" -> "\032";
      case "%", "_" -> "\\" + escape;
      default ->
          switch (escape.length()) {
            case 3 -> Character.toString(Integer.parseInt(escape, 8));
            case 5 -> Character.toString(Integer.parseInt(escape.substring(1), 16));
            default -> escape;
          };
    };
  }

  private String substitute(String raw) {
    return VARIABLE
        .matcher(raw)
        .replaceAll(
            use -> Matcher.quoteReplacement(variables.getOrDefault(use.group(1), use.group())));
  }

  /** Moves past white space and comments; false at the end of the text. */
  private boolean skipBlanks() {
    while (position < text.length()) {
      char c = text.charAt(position);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
        advanceTo(position + 1);
      } else if (text.startsWith("--", position)) {
        advancePast("\n");
      } else if (text.startsWith("/*", position)) {
        position += 2;
        advancePast("*/");
      } else {
        return true;
      }
    }
    return false;
  }

  private @Nullable String take(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(position, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    advanceTo(matcher.end());
    return matcher.group();
  }

  private void advancePast(String end) {
    int found = text.indexOf(end, position);
    advanceTo(found < 0 ? text.length() : found + end.length());
  }

  private void advanceTo(int end) {
    for (; position < end; position++) {
      if (text.charAt(position) == '\n') {
        line++;
      }
    }
  }
}
