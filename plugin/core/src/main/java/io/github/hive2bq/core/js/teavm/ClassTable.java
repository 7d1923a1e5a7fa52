package io.github.hive2bq.core.js.teavm;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A script's table of classes, read in TeaVM's form and written in that of {@code metadata.js}. It
 * leaves out the interfaces and the parents that no code can tell from their own parents.
 */
final class ClassTable {
  private static final List<String> ZERO = List.of("0");

  private final Map<String, Row> rows = new LinkedHashMap<>();

  /** Whether the script may ask for a class's parent or modifiers. */
  boolean reflects;

  /**
   * A class's entries.
   *
   * @param rest its name, package, nesting and initialiser
   */
  private record Row(
      String parent,
      String modifiers,
      List<String> interfaces,
      List<String> methods,
      List<List<String>> rest) {}

  void read(Iterator<List<String>> cells) {
    while (cells.hasNext()) {
      String type = cells.next().get(0);
      List<String> name = cells.next();
      List<String> folder = name.equals(ZERO) ? ZERO : cells.next();
      String parent = cells.next().get(0);
      List<String> interfaces =
          cells.next().stream().filter(each -> !"[,]".contains(each)).toList();
      String modifiers = Tokens.join(cells.next());
      List<List<String>> rest = List.of(name, folder, cells.next(), cells.next());
      rows.put(type, new Row(parent, modifiers, interfaces, cells.next(), rest));
    }
  }

  /** Parents come first. */
  Set<String> classes() {
    return rows.keySet();
  }

  String parent(String type) {
    return row(type).parent();
  }

  private Row row(String type) {
    return Objects.requireNonNull(rows.get(type));
  }

  /** The tokens of what the class cannot do without. */
  Stream<String> needs(String type) {
    Row row = row(type);
    String parent = ancestor(row, each -> reflects || row(each).methods().size() > 2);
    return Stream.concat(Stream.of(List.of(parent), row.methods()), row.rest().stream())
        .flatMap(List::stream);
  }

  /** The nearest one that passes the test, or else the root. */
  private String ancestor(Row row, Predicate<String> test) {
    Row parent = rows.get(row.parent());
    return parent == null || !rows.containsKey(parent.parent()) || test.test(row.parent())
        ? row.parent()
        : ancestor(parent, test);
  }

  /**
   * The array of the classes that are used.
   *
   * @param rename gives the new form of each token in a list of methods
   */
  String write(Set<String> used, UnaryOperator<String> rename) {
    return rows.keySet().stream()
        .filter(used::contains)
        .map(type -> write(type, used, rename))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private String write(String type, Set<String> used, UnaryOperator<String> rename) {
    Row row = row(type);
    List<String> cells = new ArrayList<>();
    cells.add(type);
    cells.add(ancestor(row, used::contains));
    cells.add(Tokens.join(row.methods().stream().map(rename).toList()));
    cells.add(interfaces(row, used).distinct().collect(Collectors.joining(",", "[", "]")));
    cells.add(reflects ? row.modifiers() : "0");
    row.rest().forEach(cell -> cells.add(Tokens.join(cell)));
    cells.replaceAll(cell -> cell.matches("\\[(0,0,0)?]") ? "0" : cell);
    // A missing package would not be the first one.
    while (cells.get(cells.size() - 1).equals("0")
        && (cells.size() != 7 || cells.get(5).equals("0"))) {
      cells.remove(cells.size() - 1);
    }
    return "[" + String.join(",", cells) + "]";
  }

  /** The interfaces that code tests for, in place of the supertypes that are left out. */
  private Stream<String> interfaces(Row row, Set<String> used) {
    return Stream.concat(
            row.interfaces().stream(),
            Stream.of(row.parent()).filter(parent -> !used.contains(parent)))
        .filter(rows::containsKey)
        .flatMap(name -> used.contains(name) ? Stream.of(name) : interfaces(row(name), used));
  }
}
