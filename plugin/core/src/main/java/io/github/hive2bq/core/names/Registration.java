package io.github.hive2bq.core.names;

import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.hiveql.Token;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A name under which Hive knows a class.
 *
 * @param name in lower case, without its database
 * @param place the file and line that say so
 */
public record Registration(String name, String className, String place) {
  /** What {@code CREATE [OR REPLACE] [TEMPORARY] FUNCTION [db.]name AS 'class'} registers. */
  public static Optional<Registration> of(Statement statement) {
    if (!statement.has(0, "create")) {
      return Optional.empty();
    }
    int next = 1;
    for (String optional : List.of("or", "replace", "temporary")) {
      next += statement.has(next, optional) ? 1 : 0;
    }
    if (!statement.has(next++, "function")) {
      return Optional.empty();
    }
    if (statement.has(next, "if") && statement.has(next + 1, "not")) {
      next += 3;
    }
    while (statement.has(next + 1, ".")) {
      next += 2;
    }
    List<Token> tokens = statement.tokens();
    if (next + 2 >= tokens.size()
        || !tokens.get(next).isName()
        || !statement.has(next + 1, "as")
        || tokens.get(next + 2).type() != Token.Type.STRING) {
      return Optional.empty();
    }
    return Optional.of(of(tokens.get(next).text(), tokens.get(next + 2).text(), statement.place()));
  }

  boolean inJar() {
    return place.toLowerCase(Locale.ROOT).contains(".jar!/");
  }

  static Registration of(String qualifiedName, String className, String place) {
    String name = qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
    return new Registration(name.strip().toLowerCase(Locale.ROOT), className.strip(), place);
  }
}
