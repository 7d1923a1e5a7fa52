package io.github.hive2bq.core.pipeline;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/**
 * Works through lists on every core. The work is done in forked JVMs; these threads wait for it.
 */
final class Crew implements AutoCloseable {
  private static final Duration QUIET = Duration.ofSeconds(5);

  /** One more than the cores, so that a worker has its next job while an engine is answering. */
  private final ExecutorService threads =
      Executors.newFixedThreadPool(Math.min(Runtime.getRuntime().availableProcessors(), 8) + 1);

  private final Progress progress;
  private final List<Callable<?>> spare = new ArrayList<>();

  Crew(Progress progress) {
    this.progress = progress;
  }

  /** Begins work that is needed later. Whoever needs it then meets its failure. */
  void ahead(Runnable work) {
    Thread thread = new Thread(new FutureTask<>(work, null), "hive2bq ahead");
    thread.setDaemon(true);
    thread.start();
  }

  /** Begins work whose end is awaited. */
  Future<?> begin(Runnable work) {
    return threads.submit(work);
  }

  /** As {@link #ahead}, once the next list leaves a thread idle. */
  void whenIdle(Callable<?> work) {
    spare.add(work);
  }

  /** The results in the order of the items. Of several failures the first is thrown. */
  <T, R> List<R> map(String activity, List<T> items, Function<T, R> work) {
    List<Future<R>> futures =
        items.stream().map(item -> threads.submit(() -> work.apply(item))).toList();
    spare.forEach(later -> threads.execute(new FutureTask<>(later)));
    spare.clear();
    List<R> results = new ArrayList<>();
    Instant spoke = Instant.now();
    for (Future<R> future : futures) {
      results.add(await(future));
      if (Instant.now().isAfter(spoke.plus(QUIET))) {
        progress.say("  " + activity + ": " + results.size() + " of " + items.size());
        spoke = Instant.now();
      }
    }
    return results;
  }

  static <R> R await(Future<R> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The migration was interrupted.", e);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
