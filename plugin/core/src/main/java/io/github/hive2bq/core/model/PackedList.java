package io.github.hive2bq.core.model;

import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * An immutable list that is serialised as one array of bytes. A build sends thousands of samples
 * between JVMs for each signature, and Java's own form costs most for such small records.
 *
 * @param <T> a sample, input, outcome or value, or a list of those
 */
public final class PackedList<T> extends AbstractList<T> implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1;
  private static final Tag[] TAGS = Tag.values();

  private final transient List<T> items;

  private enum Tag {
    LIST,
    SAMPLE,
    INPUT,
    RETURNED,
    THREW,
    OVER_BUDGET,
    NULL,
    BOOL,
    INT64,
    FLOAT64,
    DECIMAL,
    TEXT,
    BYTES,
    DATE,
    DATETIME,
    ARRAY,
    STRUCT
  }

  private static final class Form implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] bytes;

    Form(byte[] bytes) {
      this.bytes = bytes;
    }

    private Object readResolve() {
      return new PackedList<>(list(ByteBuffer.wrap(bytes), Object.class));
    }
  }

  private PackedList(List<T> items) {
    this.items = items;
  }

  /** As {@link List#copyOf}. */
  public static <T> List<T> copyOf(List<T> items) {
    return items instanceof PackedList<T> ? items : new PackedList<>(List.copyOf(items));
  }

  @Override
  public T get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }

  private Object writeReplace() {
    Sink sink = new Sink();
    sink.all(items);
    return new Form(Arrays.copyOf(sink.out.array(), sink.out.position()));
  }

  private static final class Sink {
    private ByteBuffer out = ByteBuffer.allocate(1 << 12);

    private ByteBuffer room(int bytes) {
      if (out.remaining() < bytes) {
        out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
      }
      return out;
    }

    /** Leaves room for two numbers after the tag. */
    private ByteBuffer tag(Tag tag) {
      return room(1 + 2 * Long.BYTES).put((byte) tag.ordinal());
    }

    private void all(List<?> parts) {
      room(Integer.BYTES).putInt(parts.size());
      for (Object part : parts) {
        one(part);
      }
    }

    /** As UTF-16 units, so that an engine's broken text arrives as broken. */
    private void text(Tag tag, String text) {
      tag(tag).putInt(text.length());
      room(2 * text.length());
      for (char unit : text.toCharArray()) {
        out.putChar(unit);
      }
    }

    private void one(Object item) {
      if (item instanceof Value value) {
        value(value);
      } else if (item instanceof Samples.Sample sample) {
        tag(Tag.SAMPLE);
        one(sample.input());
        one(sample.outcome());
        room(1).put((byte) (sample.reachedNewCode() ? 1 : 0));
      } else if (item instanceof Input input) {
        tag(Tag.INPUT);
        room(Integer.BYTES).putInt(input.rows().size());
        input.rows().forEach(this::all);
      } else if (item instanceof Outcome.Returned returned) {
        tag(Tag.RETURNED);
        value(returned.value());
      } else if (item instanceof Outcome.Threw threw) {
        text(Tag.THREW, threw.message());
      } else if (item instanceof Outcome.OverBudget over) {
        text(Tag.OVER_BUDGET, over.limit());
      } else {
        tag(Tag.LIST);
        all((List<?>) item);
      }
    }

    private void value(Value value) {
      if (value instanceof Value.Text text) {
        text(Tag.TEXT, text.value());
      } else if (value instanceof Value.Int64 number) {
        tag(Tag.INT64).putLong(number.value());
      } else if (value instanceof Value.Float64 number) {
        tag(Tag.FLOAT64).putDouble(number.value());
      } else if (value instanceof Value.Bool bool) {
        tag(Tag.BOOL).put((byte) (bool.value() ? 1 : 0));
      } else if (value instanceof Value.Decimal decimal) {
        text(Tag.DECIMAL, decimal.value().toString());
      } else if (value instanceof Value.Bytes bytes) {
        tag(Tag.BYTES).putInt(bytes.value().length);
        room(bytes.value().length).put(bytes.value());
      } else if (value instanceof Value.Date date) {
        tag(Tag.DATE).putLong(date.value().toEpochDay());
      } else if (value instanceof Value.DateTime time) {
        tag(Tag.DATETIME)
            .putLong(time.value().toLocalDate().toEpochDay())
            .putLong(time.value().toLocalTime().toNanoOfDay());
      } else if (value instanceof Value.Array array) {
        tag(Tag.ARRAY);
        all(array.elements());
      } else if (value instanceof Value.Struct struct) {
        tag(Tag.STRUCT);
        all(struct.fields());
      } else {
        tag(Tag.NULL);
      }
    }
  }

  private static <E> List<E> list(ByteBuffer in, Class<E> type) {
    List<E> parts = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      parts.add(type.cast(read(in)));
    }
    return parts;
  }

  private static Object read(ByteBuffer in) {
    return switch (TAGS[in.get()]) {
      case LIST -> list(in, Object.class);
      case SAMPLE -> new Samples.Sample((Input) read(in), (Outcome) read(in), in.get() != 0);
      case INPUT -> new Input(rows(in));
      case RETURNED -> new Outcome.Returned((Value) read(in));
      case THREW -> new Outcome.Threw(text(in));
      case OVER_BUDGET -> new Outcome.OverBudget(text(in));
      case NULL -> Value.NULL;
      case BOOL -> new Value.Bool(in.get() != 0);
      case INT64 -> new Value.Int64(in.getLong());
      case FLOAT64 -> new Value.Float64(in.getDouble());
      case DECIMAL -> new Value.Decimal(new BigDecimal(text(in)));
      case TEXT -> new Value.Text(text(in));
      case BYTES -> new Value.Bytes(bytes(in));
      case DATE -> new Value.Date(LocalDate.ofEpochDay(in.getLong()));
      case DATETIME ->
          new Value.DateTime(
              LocalDate.ofEpochDay(in.getLong()).atTime(LocalTime.ofNanoOfDay(in.getLong())));
      case ARRAY -> new Value.Array(list(in, Value.class));
      case STRUCT -> new Value.Struct(list(in, Value.class));
    };
  }

  private static List<List<Value>> rows(ByteBuffer in) {
    List<List<Value>> rows = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      rows.add(list(in, Value.class));
    }
    return rows;
  }

  private static byte[] bytes(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return bytes;
  }

  private static String text(ByteBuffer in) {
    char[] units = new char[in.getInt()];
    for (int i = 0; i < units.length; i++) {
      units[i] = in.getChar();
    }
    return new String(units);
  }
}
