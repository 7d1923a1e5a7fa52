package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.hiveql.HiveQl;
import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.hiveql.Token;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveTypeParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds {@code TRANSFORM (...) USING}, and its synonyms MAP and REDUCE, in a statement. */
final class Clauses {
  private static final Set<String> AFTER_COLUMNS =
      Set.of(
          "from",
          "where",
          "group",
          "having",
          "order",
          "cluster",
          "distribute",
          "sort",
          "limit",
          "union",
          "insert",
          "row",
          "recordreader",
          "select",
          "lateral",
          "window",
          ")");

  private final List<Token> tokens;
  private final Place place;
  private int at;
  private @Nullable String obstacle;

  private Clauses(List<Token> tokens, int at, Place place) {
    this.tokens = tokens;
    this.at = at;
    this.place = place;
  }

  /** The uses of scripts, in order. */
  static List<Clause> in(List<Statement> statements) {
    Set<String> escaping =
        statements.stream()
            .filter(
                statement ->
                    text(statement.tokens())
                        .matches("(?i)sethive\\.(script\\.escape|transform\\.escape\\.input)=true"))
            .map(Statement::file)
            .collect(Collectors.toSet());
    List<Clause> clauses = new ArrayList<>();
    for (Statement statement : statements) {
      for (int i = 0; i < statement.tokens().size(); i++) {
        boolean transform = statement.has(i, "transform") && statement.has(i + 1, "(");
        boolean synonym =
            (statement.has(i, "map") || statement.has(i, "reduce"))
                && !statement.has(i + 1, "<")
                && !followsExpression(statement, i);
        if (transform || synonym) {
          Clauses reader =
              new Clauses(
                  statement.tokens(),
                  i + (transform ? 2 : 1),
                  Refused.at(statement.file(), statement.line()));
          reader.obstacle =
              escaping.contains(statement.file())
                  ? "its HiveQL turns on hive.transform.escape.input"
                  : null;
          reader.clause(transform).ifPresent(clauses::add);
        }
      }
    }
    return clauses;
  }

  /**
   * A list of columns as AS has it.
   *
   * @throws InvalidInputException if it is none
   */
  static List<HiveType.Field> columns(String text, String setting) {
    List<Token> tokens =
        HiveQl.statements(setting, text, new HashMap<>(), warning -> {}).stream()
            .flatMap(statement -> statement.tokens().stream())
            .toList();
    Clauses reader = new Clauses(tokens, 0, Refused.at(setting, 0));
    List<HiveType.Field> columns = reader.columns();
    if (reader.obstacle != null || reader.at < tokens.size()) {
      throw new InvalidInputException(
          "%s must list columns, such as 'id bigint, text string', and is '%s': %s"
              .formatted(
                  setting,
                  text,
                  Objects.requireNonNullElse(reader.obstacle, "a comma is missing")));
    }
    return columns;
  }

  /** The function {@code map(...)}, or a column of that name, stands where an expression does. */
  private static boolean followsExpression(Statement statement, int index) {
    return index > 0
        && Stream.of(",", "select", "(", ".", "=", "as", "transform", "map", "reduce")
            .anyMatch(word -> statement.has(index - 1, word));
  }

  private Optional<Clause> clause(boolean parenthesised) {
    List<List<Token>> expressions =
        list(
            parenthesised ? Set.of(")") : Set.of("using", "row", "recordwriter", "from", ")"),
            false);
    at += parenthesised ? 1 : 0;
    char inputSeparator = separator("recordwriter");
    if (!take("using") || at >= tokens.size() || tokens.get(at).type() != Token.Type.STRING) {
      return Optional.empty();
    }
    StringBuilder command = new StringBuilder();
    while (at < tokens.size() && tokens.get(at).type() == Token.Type.STRING) {
      command.append(tokens.get(at++).text());
    }
    List<HiveType.Field> outputs = take("as") ? columns() : null;
    char outputSeparator = separator("recordreader");
    return Optional.of(
        new Clause(
            Command.parse(command.toString()),
            inputs(expressions),
            inputSeparator,
            outputs,
            outputSeparator,
            obstacle,
            place));
  }

  /** A column keeps its name; any other expression is numbered. */
  private static @Nullable List<HiveType.Field> inputs(List<List<Token>> expressions) {
    Set<String> names = new LinkedHashSet<>();
    for (List<Token> expression : expressions) {
      String text = text(expression).toLowerCase(Locale.ROOT);
      if (text.matches("(.*\\.)?\\*|") || text.contains("${")) {
        return null;
      }
      String name =
          text.matches("(\\w+\\.)*[a-z]\\w*") && expression.size() % 2 == 1
              ? text.substring(text.lastIndexOf('.') + 1)
              : "col" + (names.size() + 1);
      while (!names.add(name)) {
        name += "_";
      }
    }
    return names.stream().map(name -> new HiveType.Field(name, HiveType.Primitive.STRING)).toList();
  }

  private List<HiveType.Field> columns() {
    boolean parenthesised = take("(");
    List<HiveType.Field> columns = new ArrayList<>();
    for (List<Token> column : list(parenthesised ? Set.of(")") : AFTER_COLUMNS, true)) {
      String name = column.isEmpty() ? "" : column.get(0).text().toLowerCase(Locale.ROOT);
      if (!name.matches("[a-z_]\\w*")
          || columns.stream().anyMatch(other -> other.name().equals(name))) {
        obstacle = "'" + name + "' cannot name one of its columns";
        continue;
      }
      List<Token> type = column.stream().skip(1).takeWhile(token -> !token.is("comment")).toList();
      try {
        columns.add(
            new HiveType.Field(
                name,
                type.isEmpty() ? HiveType.Primitive.STRING : HiveTypeParser.parse(text(type))));
      } catch (IllegalArgumentException e) {
        obstacle = "the type of its column " + name + " cannot be used: " + e.getMessage();
      }
    }
    at += parenthesised ? 1 : 0;
    return columns;
  }

  /** The items between commas, up to one of the words outside all brackets. */
  private List<List<Token>> list(Set<String> ends, boolean types) {
    List<List<Token>> items = new ArrayList<>(List.of(new ArrayList<>()));
    for (int depth = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (depth == 0 && ends.stream().anyMatch(token::is)) {
        break;
      }
      depth += token.is("(") || token.is("[") || (types && token.is("<")) ? 1 : 0;
      depth -= token.is(")") || token.is("]") || (types && token.is(">")) ? 1 : 0;
      if (depth == 0 && token.is(",")) {
        items.add(new ArrayList<>());
      } else {
        items.get(items.size() - 1).add(token);
      }
    }
    return items;
  }

  /** Reads a ROW FORMAT and a record class, of which only a field delimiter can be migrated. */
  private char separator(String recordClass) {
    char separator = '\t';
    if (take("row") && take("format")) {
      // LazySimpleSerDe's own default holds once there is a ROW FORMAT.
      separator = '\u0001';
      if (take("delimited")
          && take("fields")
          && take("terminated")
          && take("by")
          && at < tokens.size()) {
        separator = delimiter(tokens.get(at++).text());
      }
      if (take("lines") && take("terminated") && take("by")) {
        at++;
      }
      if (separator > 127
          || Stream.of("escaped", "collection", "null", "map").anyMatch(this::take)
          || (at <= tokens.size() && tokens.get(at - 1).is("format"))) {
        obstacle = "its ROW FORMAT sets more than an ASCII field delimiter";
        skipToUsing(recordClass);
      }
    }
    if (take(recordClass)) {
      obstacle = "it has a " + recordClass.toUpperCase(Locale.ROOT) + " of its own";
      skipToUsing(recordClass);
    }
    return separator;
  }

  /**
   * As Hive's {@code LazyUtils.getByte}: the byte with that decimal number, else the first
   * character.
   */
  private static char delimiter(String text) {
    try {
      return (char) Byte.parseByte(text);
    } catch (NumberFormatException e) {
      return (text + '\u0001').charAt(0);
    }
  }

  private void skipToUsing(String recordClass) {
    while (recordClass.equals("recordwriter")
        && at < tokens.size()
        && !tokens.get(at).is("using")) {
      at++;
    }
  }

  private boolean take(String word) {
    boolean found = at < tokens.size() && tokens.get(at).is(word);
    at += found ? 1 : 0;
    return found;
  }

  private static String text(List<Token> tokens) {
    return tokens.stream()
        .map(token -> token.type() == Token.Type.STRING ? "'" : token.text())
        .collect(Collectors.joining());
  }
}
