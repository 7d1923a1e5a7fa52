package io.github.hive2bq.it.service;

import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveTypeParser;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import io.github.hive2bq.runtime.remote.Allowance;
import io.github.hive2bq.runtime.remote.Batch;
import io.github.hive2bq.runtime.remote.BatchHandler;
import io.github.hive2bq.runtime.remote.Rejection;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Jazzer's target for requests. Any exception but a rejection is a finding. */
public final class RequestFuzzer {
  private static final List<String> TYPES =
      List.of(
          "string",
          "bigint",
          "double",
          "boolean",
          "binary",
          "date",
          "timestamp",
          "decimal(38,9)",
          "decimal(38,18)",
          "array<string>",
          "array<bigint>",
          "array<array<double>>",
          "map<string,struct<a:timestamp,x:decimal(5,2)>>");

  private static final Map<String, Signature> FUNCTIONS = new HashMap<>();

  static {
    for (String name : TYPES) {
      HiveType type = HiveTypeParser.parse(name);
      FUNCTIONS.put(
          Integer.toHexString(FUNCTIONS.size()),
          new Signature(
              "Echo",
              Form.GENERIC_UDF,
              List.of(Parameter.column("x", type)),
              type,
              Signature.Inspectors.JAVA));
    }
  }

  /** Decoding is what is fuzzed, so every function returns its argument, without Hive. */
  private static final class Echo implements Binding {
    @Override
    public Value call(Input input) {
      return input.arguments().get(0);
    }

    @Override
    public Object callPlain(Object[] arguments) throws Exception {
      boolean texts =
          arguments[0] instanceof String
              || (arguments[0] instanceof List<?> list
                  && list.stream().anyMatch(String.class::isInstance));
      return texts ? arguments[0] : Binding.super.callPlain(arguments);
    }

    @Override
    public Value merge(List<Input> parts) {
      throw new UnsupportedOperationException();
    }

    @Override
    public List<Value> close() {
      return List.of();
    }
  }

  private static final Hive ECHOES =
      (Hive)
          Proxy.newProxyInstance(
              Hive.class.getClassLoader(),
              new Class<?>[] {Hive.class},
              (self, method, arguments) -> new Echo());

  private static final BatchHandler HANDLER = new BatchHandler(ECHOES, FUNCTIONS);

  private RequestFuzzer() {}

  /**
   * The bytes as a whole request, and as the argument of a function of each type. A tab before the
   * first call sends a request past the reader of plain calls, which must make no difference.
   */
  public static void fuzzerTestOneInput(byte[] data) {
    answer(data);
    for (String key : FUNCTIONS.keySet()) {
      if (!answer(wrap(key, "", data)).equals(answer(wrap(key, "\t", data)))) {
        throw new AssertionError("the two readers differ for function " + key);
      }
    }
  }

  private static byte[] wrap(String key, String space, byte[] argument) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    String head =
        "{\"userDefinedContext\":{\"function\":\"" + key + "\"},\"calls\":[" + space + "[";
    body.writeBytes(head.getBytes(StandardCharsets.UTF_8));
    body.writeBytes(argument);
    body.writeBytes("]]}".getBytes(StandardCharsets.UTF_8));
    return body.toByteArray();
  }

  /** The replies, or NULL if the request is refused. Either response must be JSON. */
  private static Value answer(byte[] body) {
    byte[] response;
    SqlType.Field member;
    try {
      Batch batch = Batch.open(body, body.length, Allowance.UNLIMITED);
      response = HANDLER.answer(batch).toByteArray();
      // An array type cannot hold arrays, so the replies are read as one JSON value.
      member = new SqlType.Field("replies", SqlType.Scalar.JSON);
    } catch (Rejection rejection) {
      response = rejection.body();
      member = new SqlType.Field("errorMessage", SqlType.Scalar.STRING);
    }
    Value parsed =
        ValueJson.parse(
            new String(response, StandardCharsets.UTF_8), new SqlType.StructOf(List.of(member)));
    return member.name().equals("replies") ? parsed : Value.NULL;
  }
}
