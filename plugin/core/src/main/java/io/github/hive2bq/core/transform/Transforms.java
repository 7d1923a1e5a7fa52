package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.model.TransformSettings;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.core.worker.WorkerPool;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The TRANSFORM scripts of a project. Jython and Python start only for a script that needs them.
 */
public final class Transforms implements AutoCloseable {
  private final Request request;
  private final Toolbox toolbox;
  private final Sandbox sandbox;
  private final Map<String, Use> uses = new TreeMap<>();
  private final Programs programs;
  private @Nullable Sandbox withJython;
  private @Nullable List<CPython.Installation> python;

  /**
   * What the user has set.
   *
   * @param roots the folders and jars that hold scripts
   * @param python the command that starts Python 3
   * @param pythonVersion that of a bare {@code python} on the cluster
   */
  public record Request(
      ClassPath classPath,
      Cluster cluster,
      List<Path> roots,
      List<TransformSettings> settings,
      List<String> includes,
      List<String> excludes,
      Set<Target> targets,
      String python,
      @Nullable Integer pythonVersion) {}

  /**
   * Finds the scripts, and runs nothing.
   *
   * @param taken the names of other routines
   */
  public Transforms(
      Request request,
      List<Statement> statements,
      Set<String> taken,
      Toolbox toolbox,
      Sandbox sandbox,
      Consumer<String> warnings) {
    this.request = request;
    this.toolbox = toolbox;
    this.sandbox = sandbox;
    Use.requireVersion("The pythonVersion setting", request.pythonVersion());
    Use.find(statements, request, taken).forEach(use -> uses.put(use.name(), use));
    programs =
        new Programs(
            uses.isEmpty() ? List.of() : request.roots(),
            uses.values().stream().map(use -> use.clause().command()).toList(),
            statements,
            warnings);
  }

  /** The names of the functions that the scripts make. */
  public List<String> names() {
    return List.copyOf(uses.keySet());
  }

  /** The function of that name, as far as it is known without reading its script. */
  public HiveFunction function(String name) {
    return use(name).function();
  }

  /** Text that changes whenever what {@link #migrate} makes of the function may. */
  public String fingerprint(String name) {
    Use use = use(name);
    try {
      Program program = program(use);
      return List.of(
              use,
              program.texts(),
              program.version(),
              program.packages(),
              request.targets(),
              python())
          .toString();
    } catch (Refused refused) {
      return use + " " + refused.reason();
    }
  }

  /**
   * Translates and checks one function, whose routine has all its samples for examples.
   * Thread-safe.
   *
   * @param rows the user's inputs for a signature
   */
  public Migrated migrate(String name, Checker checker, Function<Signature, List<Input>> rows) {
    return new ScriptMigration(this, use(name), checker, rows).run();
  }

  /**
   * Hive's answers for the inputs, from the script as it is now.
   *
   * @throws InvalidInputException if it cannot be run
   */
  public List<Outcome> answers(String name, List<Input> inputs) {
    return attempt(
        name,
        (use, program) -> {
          if (program.python2()) {
            return answers(
                use, program, new Jython(withJython(), use.function(program), program), inputs);
          }
          try (CPython process = start(program)) {
            return answers(use, program, process, inputs);
          }
        });
  }

  /**
   * The answers of the function's Python UDF.
   *
   * @throws InvalidInputException if it cannot be run
   */
  public List<Outcome> call(String name, Definition routine, List<Input> inputs) {
    return attempt(
        name,
        (use, program) -> {
          try (CPython process = start(program)) {
            return process.call(routine, inputs);
          }
        });
  }

  /** The sandbox in which the service can run Python 2 scripts. */
  public synchronized Sandbox withJython() {
    if (withJython == null) {
      withJython =
          new WorkerPool(
              toolbox,
              withJython(
                  new ClassPath(List.of(), List.of(), request.classPath().platform()), toolbox),
              request.cluster());
    }
    return withJython;
  }

  /** The class path on which the service can run Python 2 scripts. */
  public static ClassPath withJython(ClassPath classPath, Toolbox toolbox) {
    return new ClassPath(
        classPath.inputs(),
        classPath.libraries(),
        Stream.concat(
                classPath.platform().stream(), toolbox.classPath(Toolbox.Tool.JYTHON).stream())
            .toList());
  }

  Program program(Use use) throws Refused {
    return programs.of(use.clause(), use.settings(), request.pythonVersion());
  }

  Request request() {
    return request;
  }

  Sandbox sandbox(Program program) {
    return program.python2() ? withJython() : sandbox;
  }

  /** Why nothing can be run on Python 3. */
  String withoutPython() {
    return "'"
        + request.python()
        + "' is not Python 3.8 or later on Linux or macOS; name one in hive2bq.python";
  }

  synchronized Optional<CPython.Installation> python() {
    if (python == null) {
      python = CPython.Installation.find(request.python()).stream().toList();
    }
    return python.stream().findFirst();
  }

  private interface Attempt {
    List<Outcome> run(Use use, Program program) throws Refused;
  }

  private List<Outcome> attempt(String name, Attempt attempt) {
    try {
      Program program = program(use(name));
      ScriptEffects.refuse(program.effects());
      return attempt.run(use(name), program);
    } catch (Refused refused) {
      throw new InvalidInputException(
          "The script of " + name + " cannot be run: " + refused.getMessage(), refused);
    }
  }

  private List<Outcome> answers(
      Use use, Program program, Interpreter interpreter, List<Input> inputs) throws Refused {
    interpreter.prepare();
    return new Original(sandbox(program), use.function(program), use.clause().format(), interpreter)
        .outcomes(inputs);
  }

  private CPython start(Program program) {
    return new CPython(
        python().orElseThrow(() -> new InvalidInputException(withoutPython())),
        program,
        request.cluster());
  }

  private Use use(String name) {
    return Optional.ofNullable(uses.get(name))
        .orElseThrow(
            () ->
                new InvalidInputException("No script makes " + name + " any more. Migrate again."));
  }

  @Override
  public synchronized void close() {
    if (withJython != null) {
      withJython.close();
    }
  }
}
