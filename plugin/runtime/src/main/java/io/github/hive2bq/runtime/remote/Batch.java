package io.github.hive2bq.runtime.remote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request, read one call at a time. Whatever is wrong with it is a {@link Rejection}. */
public final class Batch {
  /** How many values, elements and fields included, one call may hold. */
  public static final int MAX_CALL_VALUES = 2_000_000;

  /** Roughly what a value takes on the heap, as ours and as Hive's object together. */
  private static final int BYTES_PER_VALUE = 100;

  /** Memory is claimed for this many values at a time; fewer need no claim. */
  static final int CLAIM_STEP = 4096;

  private static final byte[] AFTER_A_CALL = "{\"calls\":[[]".getBytes(StandardCharsets.UTF_8);

  private JsonParser in;
  private @Nullable PlainCalls plain;
  private final int size;
  private final String key;
  private final Allowance allowance;
  private final Runnable meter = this::countValue;
  private int calls;
  private int values;
  private int claimedValues;

  private Batch(
      JsonParser in, @Nullable PlainCalls plain, int size, String key, Allowance allowance) {
    this.size = size;
    this.in = in;
    this.plain = plain;
    this.key = key;
    this.allowance = allowance;
  }

  /** Reads the first {@code length} bytes of a body as far as its first call. */
  public static Batch open(byte[] body, int length, Allowance allowance) {
    try {
      JsonParser in = start(body, length);
      String key = null;
      boolean passedCalls = false;
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        in.nextToken();
        if (name.equals("userDefinedContext")) {
          key = keyIn(in);
        } else if (name.equals("calls") && key != null && !passedCalls) {
          return atCalls(in, body, length, key, allowance);
        } else {
          passedCalls |= name.equals("calls");
          in.skipChildren();
        }
      }
      in.close();
      if (key == null) {
        throw malformed("its userDefinedContext has no \"" + Wire.CONTEXT_KEY + "\"");
      }
      // The types of the calls were not known when they went by.
      in = start(body, length);
      if (!skipToCalls(in)) {
        throw malformed("it has no \"calls\"");
      }
      return atCalls(in, body, length, key, allowance);
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  /** The function's key in the manifest. */
  public String key() {
    return key;
  }

  /** The length of its body. */
  int size() {
    return size;
  }

  Allowance allowance() {
    return allowance;
  }

  /** The next call's arguments in plain Java, or null once {@link #next} has to read on. */
  @Nullable Object @Nullable [] nextPlain(List<SqlType.Field> arguments) {
    @Nullable Object[] row = plain == null ? null : plain.next(arguments);
    calls += row == null ? 0 : 1;
    return row;
  }

  /** The next call's arguments, or null once the whole request has been read. */
  @Nullable List<Value> next(List<SqlType.Field> arguments) {
    try {
      if (plain != null && plain.isAtEnd()) {
        in.close();
        return null;
      }
      if (plain != null && calls > 0) {
        resume(plain.rest());
      }
      plain = null;
      JsonToken token = in.nextToken();
      if (token == JsonToken.END_ARRAY) {
        finish();
        return null;
      }
      calls++;
      values = 0;
      if (token != JsonToken.START_ARRAY) {
        throw malformed("call " + calls + " is not an array");
      }
      Value[] row = new Value[arguments.size()];
      for (int i = 0; i < row.length; i++) {
        if (in.nextToken() == JsonToken.END_ARRAY) {
          throw wrongCount(row.length);
        }
        row[i] = argument(arguments.get(i));
      }
      if (in.nextToken() != JsonToken.END_ARRAY) {
        throw wrongCount(row.length);
      }
      return Arrays.asList(row);
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  /** Starts a parser in the state that one would have after the calls that were read without it. */
  private void resume(InputStream rest) throws IOException {
    in.close();
    in =
        ValueJson.FACTORY.createParser(
            new SequenceInputStream(new ByteArrayInputStream(AFTER_A_CALL), rest));
    JsonToken token;
    do {
      token = in.nextToken();
    } while (token != JsonToken.END_ARRAY);
  }

  private Value argument(SqlType.Field argument) throws IOException {
    try {
      return ValueJson.read(in, argument.type(), meter);
    } catch (IllegalArgumentException e) {
      throw malformed("call " + calls + ", argument " + argument.name() + ": " + e.getMessage());
    }
  }

  /** Calls are read one by one, so the largest is all that needs memory. */
  private void countValue() {
    if (++values % CLAIM_STEP == 0 && values > claimedValues) {
      allowance.claim((long) CLAIM_STEP * BYTES_PER_VALUE);
      claimedValues = values;
    }
    if (values > MAX_CALL_VALUES) {
      throw new Rejection(413, "call " + calls + " holds more than " + MAX_CALL_VALUES + " values");
    }
  }

  private void finish() throws IOException {
    if (skipToCalls(in)) {
      throw malformed("it has \"calls\" twice");
    }
    if (in.nextToken() != null) {
      throw malformed("more follows its closing brace");
    }
    in.close();
  }

  private static JsonParser start(byte[] body, int length) throws IOException {
    JsonParser in = ValueJson.FACTORY.createParser(body, 0, length);
    if (in.nextToken() != JsonToken.START_OBJECT) {
      throw malformed("it is not a JSON object");
    }
    return in;
  }

  private static boolean skipToCalls(JsonParser in) throws IOException {
    for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
      in.nextToken();
      if (name.equals("calls")) {
        return true;
      }
      in.skipChildren();
    }
    return false;
  }

  private static Batch atCalls(
      JsonParser in, byte[] body, int length, String key, Allowance allowance) {
    if (in.currentToken() != JsonToken.START_ARRAY) {
      throw malformed("its \"calls\" is not an array");
    }
    // There is no offset if the body is not in UTF-8.
    int start = (int) in.currentLocation().getByteOffset();
    PlainCalls plain =
        start > 0 && body[start - 1] == '[' ? new PlainCalls(body, start, length) : null;
    return new Batch(in, plain, length, key, allowance);
  }

  private static @Nullable String keyIn(JsonParser in) throws IOException {
    String key = null;
    if (in.currentToken() == JsonToken.START_OBJECT) {
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        if (in.nextToken() == JsonToken.VALUE_STRING && name.equals(Wire.CONTEXT_KEY)) {
          key = in.getText();
        }
        in.skipChildren();
      }
    } else {
      in.skipChildren();
    }
    return key;
  }

  private Rejection wrongCount(int count) {
    return malformed(
        "call " + calls + " must have " + count + (count == 1 ? " argument" : " arguments"));
  }

  private static Rejection malformed(IOException e) {
    if (e instanceof JsonProcessingException json) {
      String problem = json.getOriginalMessage();
      return e instanceof StreamConstraintsException
          ? new Rejection(
              413, "the request is past a limit: " + problem.replaceAll(", from `.*`", ""))
          : malformed("it is not valid JSON: " + problem);
    }
    return malformed("it is not valid JSON: " + e.getMessage());
  }

  private static Rejection malformed(String problem) {
    return new Rejection(400, "malformed request: " + problem);
  }
}
