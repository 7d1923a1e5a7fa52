package io.github.hive2bq.core.render;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.sqltext.Calls;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Every statement of a migration, each after those that it calls. */
public final class Catalog {
  /** BigQuery publishes no limit for a routine's description; this is a column's. */
  private static final int MAX_DESCRIPTION = 1024;

  private final Map<String, Item> items = new LinkedHashMap<>();

  /**
   * One statement.
   *
   * @param comments lines to stand above it
   * @param callees the names of the items that it calls
   * @param owner the class of the first function that needs it
   */
  public record Item(
      Definition definition, List<String> comments, List<String> callees, String owner) {
    public String name() {
      return definition.name();
    }

    public List<String> libraries() {
      return definition.body() instanceof Definition.JavaScript js ? js.libraries() : List.of();
    }

    /** Whether it is a general helper, which the output of another module may hold too. */
    public boolean shared() {
      return comments.isEmpty() && name().startsWith(Definition.HELPER_PREFIX);
    }

    public boolean remote() {
      return definition.body() instanceof Definition.Remote;
    }
  }

  public Catalog(List<Migrated> functions, Deployment deployment) {
    for (Migrated function : functions) {
      String owner = function.function().className();
      for (Routine routine : function.routines()) {
        routine.translation().helpers().forEach(helper -> add(helper, List.of(), owner));
        for (String name : routine.names()) {
          List<String> comments =
              List.of(
                  (function.script() ? "TRANSFORM script: " : "Hive class: ") + owner,
                  Usage.bigQueryCall(deployment.path(name), routine));
          Definition entry = routine.translation().entry();
          add(entry.named(name, description(function, routine, name)), comments, owner);
        }
      }
    }
  }

  public List<Item> items() {
    return List.copyOf(items.values());
  }

  public Item item(String name) {
    return Objects.requireNonNull(items.get(name), name);
  }

  /** The item and all that it needs, callees first. */
  public List<Item> closure(String name) {
    Set<Item> closure = new LinkedHashSet<>();
    collect(name, closure);
    return List.copyOf(closure);
  }

  /** The file names of the JavaScript libraries in use. */
  public List<String> libraries() {
    return items.values().stream()
        .flatMap(item -> item.libraries().stream())
        .distinct()
        .sorted()
        .toList();
  }

  public boolean hasRemote() {
    return items.values().stream().anyMatch(Item::remote);
  }

  private void collect(String name, Set<Item> closure) {
    Item item = item(name);
    if (!closure.contains(item)) {
      item.callees().forEach(callee -> collect(callee, closure));
      closure.add(item);
    }
  }

  private void add(Definition definition, List<String> comments, String owner) {
    Item earlier = items.get(definition.name());
    if (earlier == null) {
      List<String> callees =
          definition.body() instanceof Definition.Sql sql
              ? Calls.callees(sql.expression()).stream().filter(items::containsKey).toList()
              : List.of();
      items.put(definition.name(), new Item(definition, comments, callees, owner));
    } else if (!earlier.definition().equals(definition)) {
      throw new InvalidInputException(
          "%s and %s both need a routine named %s. Give one of them another name in the functions setting."
              .formatted(earlier.owner(), owner, definition.name()));
    }
  }

  private static String description(Migrated function, Routine routine, String name) {
    StringJoiner text = new StringJoiner(" ");
    text.add("Migrated from " + function.function().className() + ".");
    text.add(
        routine.signatures().stream()
            .map(Usage::hiveSignature)
            .collect(Collectors.joining("; ", "Hive types: ", ".")));
    HiveFunction.Description stated = function.function().description();
    if (stated != null && !stated.value().isBlank()) {
      text.add(stated.of(name));
    }
    return text.toString()
        .codePoints()
        .limit(MAX_DESCRIPTION)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }
}
