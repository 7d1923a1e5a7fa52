package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.fork.ForkLostException;
import io.github.hive2bq.core.fork.ForkPool;
import io.github.hive2bq.core.fork.HandlerException;
import io.github.hive2bq.core.fork.Launch;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.runtime.Cluster;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;

/** A sandbox of up to one worker for each core. Workers start when they are first needed. */
public final class WorkerPool implements Sandbox {
  /** The last resort: the worker stops the user's code itself, far sooner. */
  private static final Duration JOB_LIMIT = Duration.ofMinutes(10);

  /** Each worker loads Hive anew, while the engines start too, so another is slow to pay. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** With so many functions it surely will. */
  private static final int MANY_FUNCTIONS = 12;

  private static final Set<Effect.Type> HARMFUL =
      EnumSet.of(Effect.Type.NETWORK, Effect.Type.FILE_WRITE, Effect.Type.PROCESS);

  private final ForkPool pool;

  public WorkerPool(Toolbox toolbox, ClassPath classPath, Cluster cluster) {
    pool =
        new ForkPool(
            scratch -> launch(toolbox, cluster, scratch),
            Runtime.getRuntime().availableProcessors(),
            PATIENCE,
            new Worker.Setup(classPath, cluster));
  }

  /** What the function's own code does that bars running it at all, its initialisers included. */
  public static Optional<Effect> harm(HiveFunction function) {
    return function.effects().stream()
        .filter(effect -> effect.evidence() != Effect.Evidence.LIBRARY)
        .filter(effect -> HARMFUL.contains(effect.type()))
        .findFirst();
  }

  /**
   * {@inheritDoc}
   *
   * <p>A job for a function that does {@link #harm} is not run, and is lost.
   */
  @Override
  public <R extends Serializable> Attempt<R> run(HiveFunction function, Job<R> job) {
    Optional<Effect> harm = harm(function);
    if (harm.isPresent()) {
      return new Lost<>("it is not run, as it calls " + harm.get().call(), List.of());
    }
    try {
      Worker.Reply reply = (Worker.Reply) pool.ask(new Worker.Request(function, job), JOB_LIMIT);
      @SuppressWarnings("unchecked")
      R result = (R) reply.result();
      return new Done<>(result, reply.effects());
    } catch (ForkLostException e) {
      return new Lost<>(String.valueOf(e.getMessage()), List.of());
    } catch (HandlerException e) {
      StackTraceElement[] stack = e.getStackTrace();
      String place = stack.length == 0 ? "" : " at " + stack[0];
      return new Lost<>("internal error: " + e.getMessage() + place, List.of());
    }
  }

  /** Starts a worker before the first job of so many functions. */
  public void start(int functions) {
    pool.start();
    // Not sooner, or a rebuild's only job would start a second worker.
    if (functions >= MANY_FUNCTIONS) {
      pool.hurry();
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  private static Launch launch(Toolbox toolbox, Cluster cluster, Path scratch) throws IOException {
    Path agent = Files.createTempFile(scratch, "agent", ".jar");
    Agent.writeJar(agent);
    List<Path> classPath = toolbox.classPath(Toolbox.Tool.CORE);
    return new Launch(
        "the worker", toolbox.java(), classPath, options(cluster, agent), Worker.class);
  }

  private static List<String> options(Cluster cluster, Path agent) {
    return List.of(
        "-javaagent:" + agent,
        "-Xbootclasspath/a:" + agent,
        // A fixed heap, so that the same inputs run out of it on every machine.
        "-Xmx1g",
        "-Xms128m",
        "-XX:MetaspaceSize=128m",
        // Hive reflects on these packages.
        "--add-opens=java.base/java.net=ALL-UNNAMED",
        "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
        // The compilers read the fields of live objects.
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "--add-opens=java.base/java.text=ALL-UNNAMED",
        "--add-opens=java.base/java.util=ALL-UNNAMED",
        "--add-opens=java.base/java.util.concurrent=ALL-UNNAMED",
        "--add-opens=java.base/java.util.function=ALL-UNNAMED",
        "--add-opens=java.base/java.util.regex=ALL-UNNAMED",
        "--add-exports=java.base/jdk.internal.reflect=ALL-UNNAMED",
        "-Dfile.encoding=" + cluster.charset(),
        "-Duser.timezone=" + TimeZone.getTimeZone(cluster.timeZone()).getID(),
        "-Dline.separator=\n");
  }
}
