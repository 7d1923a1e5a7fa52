package io.github.hive2bq.core.js;

import io.github.hive2bq.core.fork.ForkLostException;
import io.github.hive2bq.core.fork.ForkPool;
import io.github.hive2bq.core.fork.HandlerException;
import io.github.hive2bq.core.fork.Launch;
import io.github.hive2bq.core.js.classes.Locations;
import io.github.hive2bq.core.js.slice.Slice;
import io.github.hive2bq.core.js.teavm.Batch;
import io.github.hive2bq.core.js.teavm.TeaVmHandler;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.runtime.Cluster;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;

/** The JVMs that run TeaVM. */
final class TeaVms implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(10);

  private final Toolbox toolbox;
  private final ClassPath classPath;
  private final Cluster cluster;
  private final Memo memo;
  private final ForkPool pool = new ForkPool(this::launch);

  TeaVms(Toolbox toolbox, ClassPath classPath, Cluster cluster, Memo memo) {
    this.toolbox = toolbox;
    this.classPath = classPath;
    this.cluster = cluster;
    this.memo = memo;
  }

  private Launch launch() {
    List<Path> path =
        Stream.concat(locations().tool().stream(), toolbox.classPath(Toolbox.Tool.CORE).stream())
            .distinct()
            .toList();
    List<String> options =
        List.of(
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Xms256m",
            "-Xmx2g",
            "-Duser.language=en",
            "-Duser.country=US");
    return new Launch("the JavaScript compiler", toolbox.java(), path, options, TeaVmHandler.class);
  }

  /** The first call fetches TeaVM. */
  Locations locations() {
    return new Locations(classPath, toolbox.classPath(Toolbox.Tool.TEAVM));
  }

  /** Applies the function on as many threads as there are JVMs, and keeps the order. */
  static <T, R> List<R> inParallel(Collection<T> items, Function<T, R> function) {
    ExecutorService threads = Executors.newFixedThreadPool(ForkPool.SIZE);
    try {
      return items.stream()
          .map(item -> CompletableFuture.supplyAsync(() -> function.apply(item), threads))
          .toList()
          .stream()
          .map(CompletableFuture::join)
          .toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      threads.shutdownNow();
    }
  }

  Batch.Answer compile(List<Unit> units, int room) {
    return run(units, room, false);
  }

  /** Starts a JVM, and has it read what every script needs. */
  void start() {
    ask(new Batch(locations(), cluster, List.of(), false, 0, true));
  }

  /** Finds the unit's problems, and writes no script. */
  Batch.Answer analyse(Unit unit) {
    return run(List.of(unit), 0, true);
  }

  private Batch.Answer run(List<Unit> units, int room, boolean dryRun) {
    List<Slice> slices = units.stream().map(Unit::slice).toList();
    boolean aggregate = units.get(0).aggregate();
    return memo.get(
        "script " + units.stream().map(unit -> unit.request().key()).toList() + room + dryRun,
        Batch.Answer.class,
        () -> ask(new Batch(locations(), cluster, slices, aggregate, room, dryRun)));
  }

  private Batch.Answer ask(Batch batch) {
    try {
      return (Batch.Answer) pool.ask(batch, LIMIT);
    } catch (ForkLostException | HandlerException e) {
      return crashed(e);
    }
  }

  private static Batch.Failed crashed(Exception e) {
    String message = "TeaVM fails on it: " + String.valueOf(e.getMessage());
    return new Batch.Failed(
        new Reason(Target.JS, ReasonCode.JS_COMPILER_FAILED, message, List.of()), Set.of());
  }

  @Override
  public void close() {
    pool.close();
  }
}
