package io.github.hive2bq.runtime.remote;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Utf16;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the body of a successful response. As {@link PlainCalls} reads them, it writes strings
 * without escapes and arrays of them itself, and leaves all else to {@link ValueJson}.
 */
final class ReplyWriter {
  private static final byte[] OPENING = "{\"replies\":[".getBytes(StandardCharsets.UTF_8);
  private static final byte[] CLOSING = {']', '}'};

  private final ReplyBuffer out;
  private final SqlType type;
  private @Nullable JsonGenerator general;
  private boolean first = true;

  ReplyWriter(SqlType type, int expectedSize, Allowance allowance) {
    this.type = type;
    out = new ReplyBuffer(expectedSize, allowance);
    out.write(OPENING, 0, OPENING.length);
  }

  /** Adds what {@link Binding#callPlain} gave, or any value. */
  void add(Object reply) throws IOException {
    if (!first) {
      out.write(',');
    }
    first = false;
    if (reply instanceof String text) {
      write(text);
    } else if (reply instanceof ArrayList<?> texts) {
      writeTexts(texts);
    } else if (reply instanceof Value.Array array
        && type instanceof SqlType.ArrayOf of
        && of.element() == SqlType.Scalar.STRING) {
      writeTexts(array.elements());
    } else {
      write((Value) reply, type);
    }
  }

  ReplyBuffer finish() throws IOException {
    if (general != null) {
      general.close();
    }
    out.write(CLOSING, 0, CLOSING.length);
    return out;
  }

  private void writeTexts(List<?> texts) throws IOException {
    out.write('[');
    for (int i = 0; i < texts.size(); i++) {
      if (i > 0) {
        out.write(',');
      }
      Object each = texts.get(i);
      if (each instanceof String text) {
        write(text);
      } else {
        write(each == null ? Value.NULL : (Value) each, SqlType.Scalar.STRING);
      }
    }
    out.write(']');
  }

  private void write(String text) throws IOException {
    if (!out.writeQuoted(text)) {
      write(new Value.Text(Utf16.wellFormed(text)), SqlType.Scalar.STRING);
    }
  }

  private void write(Value value, SqlType valueType) throws IOException {
    if (value instanceof Value.Text text && out.writeQuoted(text.value())) {
      return;
    }
    if (general == null) {
      JsonGenerator generator = ValueJson.FACTORY.createGenerator(out).setRootValueSeparator(null);
      general = type instanceof SqlType.Scalar ? generator : new SignedZeros(generator);
    }
    ValueJson.write(general, value, valueType);
    general.flush();
  }

  /** Inside a JSON result, negative zero goes as text: BigQuery may normalise JSON's numbers. */
  private static final class SignedZeros extends JsonGeneratorDelegate {
    SignedZeros(JsonGenerator out) {
      super(out);
    }

    @Override
    public void writeNumber(double number) throws IOException {
      if (Double.compare(number, -0.0) == 0) {
        writeString("-0.0");
      } else {
        super.writeNumber(number);
      }
    }
  }
}
