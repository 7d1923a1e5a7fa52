package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.fork.Fork;
import io.github.hive2bq.core.fork.ForkLostException;
import io.github.hive2bq.core.fork.HandlerException;
import io.github.hive2bq.core.fork.Launch;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.runtime.Cluster;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A sandbox of up to one worker for each core. Workers start when they are first needed. */
public final class WorkerPool implements Sandbox {
  /** The last resort: the worker stops the user's code itself, far sooner. */
  private static final Duration JOB_LIMIT = Duration.ofMinutes(10);

  /**
   * Each worker loads Hive anew, while the engines start too. So there is one for this long, unless
   * there are so many functions that another will surely pay.
   */
  private static final Duration ALONE = Duration.ofSeconds(5);

  private static final int MANY_FUNCTIONS = 12;

  private static final Set<Effect.Type> HARMFUL =
      EnumSet.of(Effect.Type.NETWORK, Effect.Type.FILE_WRITE, Effect.Type.PROCESS);

  private final Toolbox toolbox;
  private final Worker.Setup setup;
  private final Semaphore turns = new Semaphore(1, true);
  private final CompletableFuture<Boolean> wide = new CompletableFuture<>();
  private final Deque<Fork> idle = new ArrayDeque<>();
  private final Set<Fork> alive = new HashSet<>();
  private boolean closed;

  public WorkerPool(Toolbox toolbox, ClassPath classPath, Cluster cluster) {
    this.toolbox = toolbox;
    this.setup = new Worker.Setup(classPath, cluster);
    wide.completeOnTimeout(true, ALONE.toMillis(), TimeUnit.MILLISECONDS)
        .thenRun(() -> turns.release(Runtime.getRuntime().availableProcessors() - 1));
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
    turns.acquireUninterruptibly();
    try {
      return runOn(take(), new Worker.Request(function, job));
    } finally {
      turns.release();
    }
  }

  /** Starts a worker before the first job of so many functions. */
  public void start(int functions) {

    turns.acquireUninterruptibly();
    try {
      giveBack(take(), true);
    } finally {
      turns.release();
    }
    // Not sooner, or a rebuild's only job would start a second worker.
    if (functions >= MANY_FUNCTIONS) {
      wide.complete(true);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    alive.forEach(Fork::close);
    alive.clear();
    idle.clear();
  }

  private <R> Attempt<R> runOn(Fork worker, Worker.Request request) {
    boolean fit = false;
    try {
      Worker.Reply reply = (Worker.Reply) worker.ask(request, JOB_LIMIT);
      fit = !reply.worn();
      @SuppressWarnings("unchecked")
      R result = (R) reply.result();
      return new Done<>(result, reply.effects());
    } catch (ForkLostException e) {
      return new Lost<>(String.valueOf(e.getMessage()), List.of());
    } catch (HandlerException e) {
      StackTraceElement[] stack = e.getStackTrace();
      String place = stack.length == 0 ? "" : " at " + stack[0];
      return new Lost<>("internal error: " + e.getMessage() + place, List.of());
    } finally {
      giveBack(worker, fit);
    }
  }

  private synchronized void giveBack(Fork worker, boolean fit) {
    if (fit && !closed) {
      idle.push(worker);
    } else {
      alive.remove(worker);
      worker.close();
    }
  }

  private Fork take() {
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("the sandbox is closed");
      }
      if (!idle.isEmpty()) {
        return idle.pop();
      }
    }
    try {
      return launch();
    } catch (ForkLostException | IOException e) {
      throw new InvalidInputException(
          "cannot run functions with " + toolbox.java() + ": " + e.getMessage(), e);
    }
  }

  private Fork launch() throws ForkLostException, IOException {
    Path agent = Files.createTempFile("hive2bq-agent", ".jar");
    try {
      Agent.writeJar(agent);
      List<Path> classPath = toolbox.classPath(Toolbox.Tool.CORE);
      Fork worker =
          Fork.start(
              new Launch("the worker", toolbox.java(), classPath, options(agent), Worker.class));
      synchronized (this) {
        alive.add(worker);
      }
      worker.ask(setup, JOB_LIMIT);
      return worker;
    } finally {
      // Windows will not delete a file that is open.
      if (!agent.toFile().delete()) {
        agent.toFile().deleteOnExit();
      }
    }
  }

  private List<String> options(Path agent) {
    Cluster cluster = setup.cluster();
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
