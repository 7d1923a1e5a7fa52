package io.github.hive2bq.core.model;

import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Value;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scan learns of a function without running it.
 *
 * @param place the class's per-row method, for messages that have no better place
 * @param deterministic false if {@code @UDFType} says so
 * @param refusals what rules out every target
 * @param ownClasses the user's classes that the function reaches, itself included
 * @param constants the literals in those classes
 * @param methods the public {@code evaluate} or {@code iterate} methods of a simple UDF or UDAF
 */
public record HiveFunction(
    String className,
    Form form,
    Place place,
    @Nullable Description description,
    boolean deterministic,
    List<Effect> effects,
    List<Reason> refusals,
    List<String> ownClasses,
    List<Value> constants,
    List<Overload> methods)
    implements Serializable {

  public HiveFunction {
    effects = List.copyOf(effects);
    refusals = List.copyOf(refusals);
    ownClasses = List.copyOf(ownClasses);
    constants = List.copyOf(constants);
    methods = List.copyOf(methods);
  }

  /** The members of Hive's {@code @Description}; empty where absent. */
  public record Description(String name, String value, String extended) implements Serializable {
    /** What it says of the function under that name. */
    public String of(String function) {
      return value.strip().replace("_FUNC_", function);
    }
  }

  /**
   * A per-row method.
   *
   * @param parameterNames empty if the class does not record them
   */
  public record Overload(Place place, String descriptor, List<String> parameterNames)
      implements Serializable {}
}
