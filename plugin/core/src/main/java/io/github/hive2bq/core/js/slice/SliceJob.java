package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Locations;
import io.github.hive2bq.core.js.classes.Sources;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Slices signatures of one function. */
public record SliceJob(List<Task> tasks, Locations locations) implements Job<SliceJob.Result[]> {
  private static final String SETUP = Classlib.ROOT.replace('/', '.') + "driver.Setup";

  /** Parsed classes outlive a job, as every function needs much the same. */
  private static final Map<Locations, Sources> SOURCES = new HashMap<>();

  /**
   * A signature to slice.
   *
   * @param merges whether an aggregate is to work by partial results
   */
  public record Task(Signature signature, boolean merges) implements Serializable {}

  /** A slice, or why there is none. */
  public record Result(@Nullable Slice slice, @Nullable Reason reason) implements Serializable {}

  @Override
  public Result[] run(Bench bench) {
    Sources sources =
        SOURCES.computeIfAbsent(
            locations, key -> new Sources(key.classPath(), new Classlib(key.classlib())));
    // What earlier jobs left in Hive's classes must not end up in the image. Loading them anew
    // takes
    // a second, so that is done only if a slice holds more of them than can be put back.
    try {
      return sliceAll(bench, sources, true);
    } catch (World.Worn worn) {
      bench.reloadAll();
      return sliceAll(bench, sources, false);
    }
  }

  private Result[] sliceAll(Bench bench, Sources sources, boolean warm) {
    return tasks.stream().map(task -> slice(bench, sources, task, warm)).toArray(Result[]::new);
  }

  private Result slice(Bench bench, Sources sources, Task task, boolean warm) {
    Signature signature = task.signature();
    boolean simple = signature.form() == Form.SIMPLE_UDF || signature.form() == Form.SIMPLE_UDAF;
    boolean settled =
        signature.supplied().stream().allMatch(p -> p.passing() == Parameter.Supplied.COLUMN);
    World.Mode mode = simple || settled ? World.Mode.SNAPSHOT : World.Mode.REPLAY;
    while (true) {
      bench.reload();
      Attempt attempt = new Attempt(bench, sources, task, mode, warm);
      try {
        return new Result(attempt.run(sources.classlib().loader(bench.loader())), null);
      } catch (Obstacle obstacle) {
        World.Mode next =
            obstacle.remedy == Obstacle.Remedy.DISTRUST ? World.Mode.DISTRUST : World.Mode.REPLAY;
        if (obstacle.remedy == Obstacle.Remedy.NONE || next.compareTo(mode) <= 0) {
          String message = String.valueOf(obstacle.getMessage());
          List<Place> lacking = obstacle.lacking;
          return new Result(
              null,
              lacking == null
                  ? new Reason(Target.JS, ReasonCode.JS_CANNOT_FOLLOW, message, attempt.chain())
                  : new Reason(Target.JS, ReasonCode.NO_JS_IMPLEMENTATION, message, lacking));
        }
        mode = next;
      }
    }
  }

  /** One try in one mode. It starts over as it learns which initialisers to postpone. */
  private static final class Attempt {
    private final Bench bench;
    private final Sources sources;
    private final Task task;
    private final World.Mode mode;
    private final boolean warm;
    private @Nullable Program program;

    Attempt(Bench bench, Sources sources, Task task, World.Mode mode, boolean warm) {
      this.warm = warm;
      this.bench = bench;
      this.sources = sources;
      this.task = task;
      this.mode = mode;
    }

    List<Place> chain() {
      return program == null ? List.of() : program.chain();
    }

    Slice run(ClassLoader driver) {
      String function = task.signature().className().replace('.', '/');
      World world = new World(bench, driver, sources, mode, function, warm);
      world.forgetTypes();
      Object root = instance(driver);
      while (true) {
        program = new Program(sources, world);
        world.changed = false;
        try {
          program.run(program.heap.include(root, ""));
        } catch (Obstacle obstacle) {
          if (obstacle.remedy != Obstacle.Remedy.INITIALISE_CLASS
              || (mode == World.Mode.SNAPSHOT && world.isUsers(obstacle.className))) {
            throw obstacle;
          }
          world.postpone(obstacle.className);
          continue;
        }
        // A late initialiser may have changed objects that were already read.
        if (!world.changed) {
          byte[] image = new ImageWriter(program).write(root, Preludes.of(program, driver));
          return new Slice(
              program.live(),
              program.called,
              image,
              program.fields.initialised,
              program.fields.preset,
              program.library.differences);
        }
      }
    }

    private Object instance(ClassLoader driver) {
      Bench.Guarded<Object> made =
          bench.guarded(
              () ->
                  Class.forName(SETUP, true, driver)
                      .getMethod(
                          "instance",
                          ClassLoader.class,
                          Signature.class,
                          boolean.class,
                          boolean.class)
                      .invoke(
                          null,
                          bench.loader(),
                          task.signature(),
                          mode != World.Mode.SNAPSHOT,
                          task.merges()));
      if (!made.effects().isEmpty() && mode != World.Mode.DISTRUST) {
        throw new Obstacle(Obstacle.Remedy.DISTRUST, "", "it calls " + made.effects());
      }
      if (made instanceof Bench.Finished<Object> finished) {
        return Objects.requireNonNull(finished.result());
      }
      throw Obstacle.fatal(
          made instanceof Bench.Failed<Object> failed
              ? "initialising it fails: " + Failures.describe(failed.cause())
              : "initialising it takes too long");
    }
  }
}
