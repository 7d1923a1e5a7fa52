package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.fork.ForkPool;
import io.github.hive2bq.core.fork.Handler;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.runtime.Cluster;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/** The handler of a worker's JVM. Its first request is a {@link Setup}, the others are jobs. */
public final class Worker implements Handler {
  /** Hive's and Hadoop's static caches keep old loaders alive, so a worker does not last. */
  private static final int MAX_JOBS = 600;

  record Setup(ClassPath classPath, Cluster cluster) implements Serializable {}

  record Request(HiveFunction function, Job<?> job) implements Serializable {}

  /**
   * A job's end.
   *
   * @param worn whether the worker is unfit for another job
   */
  record Reply(Serializable result, List<Effect> effects, boolean worn)
      implements Serializable, ForkPool.Wearing {}

  private @Nullable Workbench bench;
  private Set<Thread> ownThreads = Set.of();
  private int jobs;

  @Override
  public Serializable answer(Serializable message) {
    if (message instanceof Setup setup) {
      bench = new Workbench(setup.classPath(), setup.cluster());
      ownThreads = threads();
      PrintStream nowhere =
          new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
      System.setOut(nowhere);
      System.setErr(nowhere);
      return true;
    }
    Request request = (Request) message;
    Workbench ready = Objects.requireNonNull(bench);
    Sandbox.Done<? extends Serializable> done = ready.run(request.function(), request.job());
    boolean worn = ++jobs >= MAX_JOBS || ready.ranOutOfMemory() || leftThreads();
    return new Reply(done.result(), done.effects(), worn);
  }

  /** A thread that a function left behind would spend the next one's budget. */
  private boolean leftThreads() {
    return threads().stream()
        .filter(thread -> !ownThreads.contains(thread))
        .anyMatch(thread -> !(thread instanceof ForkJoinWorkerThread));
  }

  private static Set<Thread> threads() {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    return Set.copyOf(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
  }
}
