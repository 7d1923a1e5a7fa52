package io.github.hive2bq.core.model;

import io.github.hive2bq.runtime.SqlType;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code CREATE FUNCTION} statement. In a SQL body, a call to another definition is its bare
 * name in backticks; rendering adds the dataset.
 *
 * @param returns null where BigQuery infers it, as it must beside ANY TYPE
 */
public record Definition(
    String name,
    boolean aggregate,
    List<Argument> arguments,
    @Nullable SqlType returns,
    Body body,
    String description)
    implements Serializable {
  /** What the name of every shared helper starts with. */
  public static final String HELPER_PREFIX = "h2b_";

  public Definition {
    arguments = List.copyOf(arguments);
  }

  /** The same declaration over other code. */
  public Definition withBody(Body newBody) {
    return new Definition(name, aggregate, arguments, returns, newBody, description);
  }

  /** The same code under another name and description. */
  public Definition named(String newName, String newDescription) {
    return new Definition(newName, aggregate, arguments, returns, body, newDescription);
  }

  /**
   * A parameter of the statement.
   *
   * @param type null for ANY TYPE
   * @param notAggregate whether an aggregate declares it NOT AGGREGATE, as hand-written ones may
   */
  public record Argument(String name, @Nullable SqlType type, boolean notAggregate)
      implements Serializable {
    public Argument(String name, @Nullable SqlType type) {
      this(name, type, false);
    }
  }

  /** What the statement runs. */
  public sealed interface Body extends Serializable {}

  /** A GoogleSQL expression, without the parentheses around it. */
  public record Sql(String expression) implements Body {}

  /** JavaScript, and the file names of the libraries that it loads. */
  public record JavaScript(String code, List<String> libraries, boolean deterministic)
      implements Body {}

  /** Python, the function in it that BigQuery calls, and the packages that it needs. */
  public record Python(String code, String entryPoint, List<String> packages) implements Body {
    /** The only one that BigQuery runs. */
    public static final String VERSION = "3.11";
  }

  /** A call to the service, which finds the function under {@code key} in its manifest. */
  public record Remote(String key) implements Body {}
}
