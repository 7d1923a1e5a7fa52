package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.ValueJson;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** A Python 3 process that runs one script and its routine. It ends when its input does. */
final class CPython implements Interpreter, AutoCloseable {
  private final Program program;
  private final Path folder;
  private final Process process;
  private final Writer requests;
  private final BufferedReader replies;

  /** An interpreter that can run the harness, which forks and needs audit hooks. */
  record Installation(String executable, String version) {
    /** Asks the command, since it may be a shim that needs the environment that runs go without. */
    static Optional<Installation> find(String command) {
      String ask =
          "import os, sys; sys.addaudithook, os.fork; print(sys.executable); print('%d.%d' % sys.version_info[:2])";
      try {
        Process process =
            new ProcessBuilder(command, "-c", ask)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        try (BufferedReader reader = process.inputReader(StandardCharsets.UTF_8)) {
          List<String> lines = reader.lines().toList();
          return lines.size() == 2
              ? Optional.of(new Installation(lines.get(0), lines.get(1)))
              : Optional.empty();
        }
      } catch (IOException e) {
        return Optional.empty();
      }
    }
  }

  CPython(Installation installation, Program program, Cluster cluster) {
    this.program = program;
    try {
      folder = Files.createTempDirectory("hive2bq-script");
      ProcessBuilder builder =
          new ProcessBuilder(
                  installation.executable,
                  "-B",
                  "-W",
                  "ignore",
                  "-c",
                  PythonText.resources("trace.py", "cpython.py"))
              .directory(folder.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      builder.environment().clear();
      builder
          .environment()
          .putAll(
              Map.of("PYTHONHASHSEED", "0", "PYTHONUTF8", "1", "TZ", PythonText.timeZone(cluster)));
      process = builder.start();
    } catch (IOException e) {
      throw new InvalidInputException(
          "Cannot start " + installation.executable + ": " + e.getMessage(), e);
    }
    requests = process.outputWriter(StandardCharsets.UTF_8);
    replies = process.inputReader(StandardCharsets.UTF_8);
  }

  @Override
  public Outline prepare() throws Refused {
    return Outline.read(
        ask(
            Map.of(
                "sources", program.texts(), "argv", program.argv(), "imports", program.imports())),
        program.place());
  }

  @Override
  public List<Run> run(List<byte[]> inputs) throws Refused {
    List<Run> runs = new ArrayList<>();
    for (byte[] input : inputs) {
      runs.add(Run.read(ask(Map.of("input", Base64.getEncoder().encodeToString(input)))));
    }
    return runs;
  }

  /** What the routine's own text makes of each input, in BigQuery's time zone, which is UTC. */
  List<Outcome> call(Definition routine, List<Input> inputs) throws Refused {
    Definition.Python body = (Definition.Python) routine.body();
    List<SqlType> types =
        routine.arguments().stream()
            .map(argument -> Objects.requireNonNull(argument.type()))
            .toList();
    List<String> calls =
        inputs.stream()
            .map(
                input ->
                    IntStream.range(0, types.size())
                        .mapToObj(i -> ValueJson.toJson(input.arguments().get(i), types.get(i)))
                        .collect(Collectors.joining(",", "[", "]")))
            .toList();
    String json =
        ask(
            Map.of(
                "code",
                body.code(),
                "entry",
                body.entryPoint(),
                "types",
                types.stream().map(CPython::shape).toList(),
                "calls",
                calls));
    return Reply.parse(json, "replies:array<struct<error:string,result:string>>")
        .part(0)
        .parts()
        .stream()
        .map(reply -> outcome(reply, Objects.requireNonNull(routine.returns())))
        .toList();
  }

  private static Outcome outcome(Reply reply, SqlType type) {
    String result = reply.text(1);
    try {
      return result == null
          ? new Outcome.Threw(String.valueOf(reply.text(0)))
          : new Outcome.Returned(ValueJson.parse(result, type));
    } catch (IllegalArgumentException e) {
      return new Outcome.Threw("BigQuery cannot take the result: " + e.getMessage());
    }
  }

  private static Object shape(SqlType type) {
    if (type instanceof SqlType.StructOf struct) {
      return struct.fields().stream()
          .collect(Collectors.toMap(SqlType.Field::name, field -> shape(field.type())));
    }
    return type instanceof SqlType.ArrayOf array
        ? List.of(shape(array.element()))
        : type.toString();
  }

  private String ask(Map<String, Object> request) throws Refused {
    try {
      requests.write(PythonText.literal(request) + "\n");
      requests.flush();
      String reply = replies.readLine();
      if (reply == null) {
        throw new EOFException("it gave no answer");
      }
      return reply;
    } catch (IOException e) {
      throw new Refused(
          ReasonCode.WORKER_LOST,
          "Python ended while it ran the script: " + e.getMessage(),
          program.place());
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    try {
      PathUtils.deleteDirectory(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
