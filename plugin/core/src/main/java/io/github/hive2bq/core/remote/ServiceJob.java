package io.github.hive2bq.core.remote;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.hive2bq.core.model.PackedList;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import io.github.hive2bq.runtime.remote.Allowance;
import io.github.hive2bq.runtime.remote.Batch;
import io.github.hive2bq.runtime.remote.BatchHandler;
import io.github.hive2bq.runtime.remote.Manifest;
import io.github.hive2bq.runtime.remote.Rejection;
import io.github.hive2bq.runtime.remote.ReplyBuffer;
import io.github.hive2bq.runtime.remote.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Puts calls through the service's own manifest and request handler, inside the guarded worker.
 * Each is a request of its own, since one that throws fails its whole batch.
 *
 * @param calls the arguments of each call, in the types of the remote function's definition
 */
public record ServiceJob(Signature signature, List<List<Value>> calls)
    implements Job<ServiceJob.Answers> {
  private static final String KEY = "checked";

  public ServiceJob {
    calls = List.copyOf(calls);
  }

  /** What came of each call; a value has the type that the remote function returns. */
  public record Answers(List<Outcome> outcomes) implements Serializable {
    public Answers {
      outcomes = PackedList.copyOf(outcomes);
    }
  }

  @Override
  public Answers run(Bench bench) {
    Manifest written = new Manifest(Cluster.DEFAULT, List.of(), List.of(), Map.of(KEY, signature));
    BatchHandler handler =
        new BatchHandler(Hive.of(bench.loader()), Manifest.parse(written.toJson()).functions());
    Wire wire = Wire.of(signature);
    List<Outcome> outcomes = new ArrayList<>();
    try {
      for (List<Value> call : calls) {
        byte[] request = request(wire, call);
        outcomes.add(outcome(bench.guarded(() -> answer(handler, request)), wire));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Answers(outcomes);
  }

  private static ReplyBuffer answer(BatchHandler handler, byte[] request) {
    return handler.answer(Batch.open(request, request.length, Allowance.UNLIMITED));
  }

  private static byte[] request(Wire wire, List<Value> call) throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (JsonGenerator out = ValueJson.FACTORY.createGenerator(body)) {
      out.writeStartObject();
      out.writeObjectFieldStart("userDefinedContext");
      out.writeStringField(Wire.CONTEXT_KEY, KEY);
      out.writeEndObject();
      out.writeArrayFieldStart("calls");
      out.writeStartArray();
      for (int i = 0; i < call.size(); i++) {
        ValueJson.write(out, call.get(i), Wire.sentAs(wire.arguments().get(i).type()));
      }
      out.writeEndArray();
      out.writeEndArray();
      out.writeEndObject();
    }
    return body.toByteArray();
  }

  private static Outcome outcome(Bench.Guarded<ReplyBuffer> end, Wire wire) throws IOException {
    if (end instanceof Bench.Exhausted<ReplyBuffer> exhausted) {
      return new Outcome.OverBudget(exhausted.limit());
    }
    if (end instanceof Bench.Failed<ReplyBuffer> failed) {
      return failed.cause() instanceof Rejection rejection && rejection.status() == 413
          ? new Outcome.OverBudget(String.valueOf(rejection.getMessage()))
          : new Outcome.Threw(Failures.describe(failed.cause()));
    }
    ReplyBuffer reply = Objects.requireNonNull(((Bench.Finished<ReplyBuffer>) end).result());
    try (JsonParser in = ValueJson.FACTORY.createParser(reply.toByteArray())) {
      JsonToken token;
      do {
        token = in.nextToken();
      } while (token != JsonToken.START_ARRAY);
      in.nextToken();
      return new Outcome.Returned(ValueJson.read(in, Wire.returnedAs(wire.result())));
    }
  }
}
