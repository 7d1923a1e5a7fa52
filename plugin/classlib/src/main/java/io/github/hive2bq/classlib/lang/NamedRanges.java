package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.js.Packed;
import java.util.Locale;
import java.util.function.Supplier;

/** The scripts or the blocks of Unicode, each as a number. */
final class NamedRanges {
  private final Packed names;
  private final Table table;

  /** What stands for each one; made when it is first asked for. */
  private final Object[] objects = new Object[1000];

  private final Supplier<Object> maker;

  NamedRanges(String names, String ranges, Supplier<Object> maker) {
    this.names = Packed.of(names);
    this.maker = maker;
    table = new Table(ranges);
  }

  int number(int c) {
    if (!Character.isValidCodePoint(c)) {
      throw new IllegalArgumentException();
    }
    return table.get(c);
  }

  Object numbered(int number) {
    objects[number] = objects[number] == null ? maker.get() : objects[number];
    return objects[number];
  }

  Object named(String name) {
    String wanted = name.toUpperCase(Locale.ROOT);
    for (names.position = 0; names.hasNext(); names.next()) {
      if (names.text().equals(wanted)) {
        return numbered(names.next());
      }
    }
    throw new IllegalArgumentException(name);
  }

  /** The JDK prints the name that has underscores. */
  String nameOf(Object object) {
    String best = "";
    for (names.position = 0; names.hasNext(); ) {
      String name = names.text();
      boolean own = objects[names.next()] == object;
      best =
          own
                  && !best.contains("_")
                  && (name.contains("_") || best.isEmpty() || name.length() < best.length())
              ? name
              : best;
    }
    return best;
  }
}
