package io.github.hive2bq.core.check;

import io.github.hive2bq.runtime.Value;
import java.util.List;
import java.util.Set;

/** What makes a value likely to come out differently on BigQuery than on a local engine. */
enum Hardship {
  NULL,
  NULL_PART,
  EMPTY,
  INTEGER_LIMIT,
  WIDE_INTEGER,
  NAN,
  INFINITE,
  NEGATIVE_ZERO,
  LONG_FRACTION,
  CONTROL_CHARACTER,
  NOT_ASCII,
  SURROGATE_PAIR,
  HIGH_BYTE,
  MICROSECONDS,
  EARLY_YEAR;

  private static final Set<Long> LIMITS =
      Set.of(Long.MIN_VALUE, Long.MAX_VALUE, (long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE);

  /** Adds those of the value and of its parts. */
  static void find(Value value, Set<Hardship> found) {
    if (value instanceof Value.Text text) {
      findIn(text.value(), found);
    } else if (value instanceof Value.Array array) {
      note(EMPTY, array.elements().isEmpty(), found);
      findIn(array.elements(), found);
    } else if (value instanceof Value.Struct struct) {
      findIn(struct.fields(), found);
    } else if (value instanceof Value.Int64 n) {
      note(INTEGER_LIMIT, LIMITS.contains(n.value()), found);
      note(WIDE_INTEGER, (long) (double) n.value() != n.value(), found);
    } else if (value instanceof Value.Float64 x) {
      note(NAN, Double.isNaN(x.value()), found);
      note(INFINITE, Double.isInfinite(x.value()), found);
      note(NEGATIVE_ZERO, Double.compare(x.value(), -0.0) == 0, found);
      note(
          LONG_FRACTION,
          !found.contains(LONG_FRACTION) && Double.toString(x.value()).length() > 17,
          found);
    } else if (value instanceof Value.Decimal d) {
      note(LONG_FRACTION, d.value().precision() > 17, found);
    } else if (value instanceof Value.Bytes bytes) {
      for (byte each : bytes.value()) {
        note(HIGH_BYTE, each < 0, found);
      }
    } else if (value instanceof Value.Date d) {
      note(EARLY_YEAR, d.value().getYear() < 1000, found);
    } else if (value instanceof Value.DateTime t) {
      note(EARLY_YEAR, t.value().getYear() < 1000, found);
      note(MICROSECONDS, t.value().getNano() % 1_000_000 != 0, found);
    }
    note(NULL, value == Value.NULL, found);
  }

  private static void findIn(List<Value> parts, Set<Hardship> found) {
    for (Value part : parts) {
      if (part == Value.NULL) {
        found.add(NULL_PART);
      } else {
        find(part, found);
      }
    }
  }

  private static void findIn(String text, Set<Hardship> found) {
    note(EMPTY, text.isEmpty(), found);
    for (char c : text.toCharArray()) {
      if (Character.isISOControl(c)) {
        found.add(CONTROL_CHARACTER);
      } else if (c > '~') {
        found.add(Character.isSurrogate(c) ? SURROGATE_PAIR : NOT_ASCII);
      }
    }
  }

  private static void note(Hardship hardship, boolean holds, Set<Hardship> found) {
    if (holds) {
      found.add(hardship);
    }
  }
}
