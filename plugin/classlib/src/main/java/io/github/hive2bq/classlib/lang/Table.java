package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.js.Baked;

/** A step function of code points, read from the text that the build's {@code Baker} writes. */
public final class Table {
  private final int[] starts;
  private final int[] values;
  private final String text;
  private int position;
  private int size;

  public Table(String text) {
    this.text = text;
    starts = new int[text.length()];
    values = new int[text.length()];
    for (int start = 0; position < text.length(); size++) {
      int step = next();
      start += step >> 1;
      starts[size] = start;
      int value = step % 2 == 0 ? 0 : next();
      values[size] = step % 2 == 0 ? values[size - 2] : value >>> 1 ^ -(value & 1);
    }
  }

  private int next() {
    int c = text.charAt(position++);
    return c < ']' ? c - '#' : c - ']' + 34 * next();
  }

  public int get(int key) {
    int low = 0;
    for (int high = size; high - low > 1; ) {
      int middle = (low + high) >> 1;
      if (starts[middle] <= key) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return values[low];
  }

  /** For a table in which the odd code points follow the even ones. */
  int byParity(int c) {
    return Character.isValidCodePoint(c) ? get((c & 1) << 20 | c >> 1) : 0;
  }

  static final class Types {
    static Table table;

    private Types() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.types()) : table;
      return c < 0 ? 0 : table.get(c);
    }
  }

  static final class Letters {
    static Table table;

    private Letters() {}

    static boolean has(int c) {
      table = table == null ? new Table(Baked.letters()) : table;
      return table.get(c) != 0;
    }
  }

  static final class Alphabetic {
    static Table table;

    private Alphabetic() {}

    static boolean has(int c) {
      table = table == null ? new Table(Baked.alphabetic()) : table;
      return table.get(c) != 0;
    }
  }

  static final class Decimals {
    static Table table;

    private Decimals() {}

    /** The digit's value, or -1. */
    static int of(int c) {
      table = table == null ? new Table(Baked.digits()) : table;
      int zero = table.get(c) - 1;
      return zero < 0 ? -1 : c - zero;
    }
  }

  static final class Numbers {
    static Table table;

    private Numbers() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.numbers()) : table;
      return table.get(c);
    }
  }

  static final class Cases {
    static Table table;

    private Cases() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.cases()) : table;
      return table.byParity(c);
    }
  }

  static final class Properties {
    static final int IDEOGRAPHIC = 1;
    static final int MIRRORED = 2;
    static final int IDENTIFIER_START = 4;
    static final int IDENTIFIER_PART = 8;
    static Table table;

    private Properties() {}

    static boolean has(int c, int property) {
      table = table == null ? new Table(Baked.properties()) : table;
      return Character.isValidCodePoint(c) && (table.get(c) & property) != 0;
    }
  }

  static final class Lower {
    static Table table;

    private Lower() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.lower()) : table;
      return c + table.byParity(c);
    }
  }

  static final class Upper {
    static Table table;

    private Upper() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.upper()) : table;
      return c + table.byParity(c);
    }
  }

  static final class Title {
    static Table table;

    private Title() {}

    static int of(int c) {
      table = table == null ? new Table(Baked.title()) : table;
      return Upper.of(c) + table.byParity(c);
    }
  }
}
