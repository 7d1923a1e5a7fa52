package io.github.hive2bq.core.sqltext;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.runtime.SqlSyntax;
import io.github.hive2bq.runtime.SqlType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces calls to SQL helpers by their bodies, since ZetaSQL cannot evaluate such calls.
 *
 * <pre>{@code
 * `times`(b + 1, a)   becomes   WITH(_h2b_1 AS b + 1, b AS a, a AS _h2b_1, a * b)
 * }</pre>
 *
 * <p>Each argument is evaluated once, before the body, as in a real call. All but the last are
 * bound to fresh names before any parameter is, so no parameter captures a name in an argument.
 */
public final class Expander {
  /** Starts every name that checking adds to a body. */
  public static final String PREFIX = "_h2b_";

  private final Map<String, Definition> helpers = new HashMap<>();
  private final Map<String, String> bodies = new HashMap<>();
  private final Set<String> open = new HashSet<>();
  private int names;

  private Expander(Collection<Definition> definitions) {
    definitions.forEach(definition -> helpers.put(definition.name(), definition));
  }

  /**
   * The expression with no calls to the scalar SQL definitions among the helpers, and no comments.
   *
   * @throws SqlTextException if a call has the wrong number of arguments, or is recursive
   */
  public static String expand(String sql, Collection<Definition> helpers) {
    return new Expander(helpers).expand(sql);
  }

  /** The expression as a value of the type. Unlike CAST, this allows only what a call would. */
  public static String coerce(String expression, @Nullable SqlType type) {
    return type == null ? "(" + expression + ")" : "STRUCT<v " + type + ">(" + expression + ").v";
  }

  /**
   * The same for a helper's argument or result. A struct names a wrong type best, but is slow, so
   * the shared helpers do without it where an operator takes the same types.
   */
  private static String coerce(String expression, @Nullable SqlType type, Definition helper) {
    if (!helper.name().startsWith(Definition.HELPER_PREFIX)) {
      return coerce(expression, type);
    }
    if (type == SqlType.Scalar.INT64) {
      return "((" + expression + ") | 0)";
    }
    return type == SqlType.Scalar.STRING
            || type == SqlType.Scalar.FLOAT64
            || type == SqlType.Scalar.BOOL
        ? "IF(TRUE, " + expression + ", CAST(NULL AS " + type + "))"
        : coerce(expression, type);
  }

  private String expand(String sql) {
    return Calls.rewrite(Tree.uncommented(sql), this::inline);
  }

  private @Nullable String inline(Calls.Call call) {
    Definition helper = helpers.get(call.definition());
    if (helper == null || helper.aggregate() || !(helper.body() instanceof Definition.Sql sql)) {
      return null;
    }
    List<Definition.Argument> parameters = helper.arguments();
    if (call.arguments().size() != parameters.size()) {
      throw new SqlTextException(
          "%s takes %d arguments, and is given %d"
              .formatted(helper.name(), parameters.size(), call.arguments().size()),
          call.name().line());
    }
    String body = coerce(bodyOf(helper.name(), sql, call), helper.returns(), helper);
    if (parameters.isEmpty()) {
      return body;
    }
    StringBuilder arguments = new StringBuilder();
    StringBuilder bindings = new StringBuilder();
    for (int i = 0; i < parameters.size(); i++) {
      String name = SqlSyntax.identifier(parameters.get(i).name());
      String value = coerce(call.arguments().get(i), parameters.get(i).type(), helper);
      if (i == parameters.size() - 1) {
        arguments.append(name + " AS " + value + ", ");
      } else {
        String fresh = PREFIX + ++names;
        arguments.append(fresh + " AS " + value + ", ");
        bindings.append(name + " AS " + fresh + ", ");
      }
    }
    return "WITH(" + arguments + bindings + body + ")";
  }

  private String bodyOf(String name, Definition.Sql sql, Calls.Call call) {
    String body = bodies.get(name);
    if (body == null) {
      if (!open.add(name)) {
        throw new SqlTextException(name + " calls itself", call.name().line());
      }
      body = expand(sql.expression());
      bodies.put(name, body);
    }
    return body;
  }
}
