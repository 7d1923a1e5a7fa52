package io.github.hive2bq.runtime.remote;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.SqlType;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the commonest calls straight from a body's bytes, in half the time that a general parser
 * takes: NULLs, whole numbers, strings without escapes, and arrays of those. It never judges a
 * request. At the first call that holds anything else it stops, and Jackson reads on from there.
 */
final class PlainCalls {
  /** Every number of this many digits fits in a long. */
  private static final int MAX_DIGITS = 18;

  /** Longer arrays are left to the parser that accounts for memory. */
  private static final int MAX_VALUES = Batch.CLAIM_STEP;

  /** Stands for a value that is not plain, since null is one that is. */
  private static final Object OTHER = new Object();

  private final byte[] body;
  private final int end;

  private int position;
  private int unread;
  private int valuesLeft;
  private boolean first = true;

  /** Reads from just after the bracket that opens the calls. */
  PlainCalls(byte[] body, int start, int end) {
    this.body = body;
    this.end = end;
    position = start;
    unread = start;
  }

  /** What follows the last call that was read. */
  InputStream rest() {
    return new ByteArrayInputStream(body, unread, end - unread);
  }

  /** Whether nothing follows the last call that was read but the end of the calls and the body. */
  boolean isAtEnd() {
    position = unread;
    return accept(']') && accept('}') && position == end;
  }

  /** The next call, for {@link Binding#callPlain}; null if there is none or it is not plain. */
  @Nullable Object @Nullable [] next(List<SqlType.Field> arguments) {
    if (!(first || accept(',')) || !accept('[')) {
      return null;
    }
    valuesLeft = MAX_VALUES;
    @Nullable Object[] row = new Object[arguments.size()];
    for (int i = 0; i < row.length; i++) {
      Object value = i == 0 || accept(',') ? value(arguments.get(i).type()) : OTHER;
      if (value == OTHER) {
        return null;
      }
      row[i] = value;
    }
    if (!accept(']')) {
      return null;
    }
    first = false;
    unread = position;
    return row;
  }

  private @Nullable Object value(SqlType type) {
    if (type instanceof SqlType.ArrayOf array && accept('[')) {
      return elements(array.element());
    }
    return scalar(type);
  }

  private Object elements(SqlType type) {
    List<@Nullable Object> elements = new ArrayList<>();
    if (accept(']')) {
      return elements;
    }
    do {
      Object element = scalar(type);
      if (element == OTHER || --valuesLeft < 0) {
        return OTHER;
      }
      elements.add(element);
    } while (accept(','));
    return accept(']') ? elements : OTHER;
  }

  private @Nullable Object scalar(SqlType type) {
    if (accept('"')) {
      return type == SqlType.Scalar.STRING ? text() : OTHER;
    }
    if (accept('n')) {
      return follows('u') && follows('l') && follows('l') ? null : OTHER;
    }
    return type == SqlType.Scalar.INT64 ? whole() : OTHER;
  }

  // The constructor that takes a high byte is the only one that skips decoding.
  @SuppressWarnings("deprecation")
  private Object text() {
    int start = position;
    position = JsonBytes.firstSpecial(body, start, end);
    if (follows('"')) {
      return new String(body, 0, start, position - 1 - start);
    }
    while (position < end && body[position] < 0) {
      position++;
      if (position < end && body[position] >= 0) {
        position = JsonBytes.firstSpecial(body, position, end);
      }
    }
    int length = position - start;
    if (!follows('"')) {
      return OTHER;
    }
    String text = new String(body, start, length, StandardCharsets.UTF_8);
    // Bytes that are not UTF-8 have become the replacement character.
    return text.indexOf('\uFFFD') < 0 ? text : OTHER;
  }

  private Object whole() {
    boolean negative = follows('-');
    int start = position;
    long number = 0;
    while (position < end && body[position] >= '0' && body[position] <= '9') {
      number = 10 * number + (body[position++] - '0');
    }
    int digits = position - start;
    boolean plain = digits == 1 || (digits > 1 && digits <= MAX_DIGITS && body[start] != '0');
    return plain ? Long.valueOf(negative ? -number : number) : OTHER;
  }

  private boolean accept(char mark) {
    if (follows(mark)) {
      return true;
    }
    while (position < end && (body[position] == ' ' || body[position] == '\n')) {
      position++;
    }
    return follows(mark);
  }

  private boolean follows(char mark) {
    boolean found = position < end && body[position] == mark;
    if (found) {
      position++;
    }
    return found;
  }
}
