package io.github.hive2bq.core.fork;

import io.github.hive2bq.core.model.InvalidInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * JVMs of one kind, which callers share. Another is started only when callers have waited about as
 * long as it takes to pay, so a small build has one. One that is lost is replaced. Thread-safe.
 */
public final class ForkPool implements AutoCloseable {
  /** The most JVMs in an engine's pool. */
  public static final int SIZE = Math.min(4, Runtime.getRuntime().availableProcessors());

  private static final Duration SETUP_LIMIT = Duration.ofMinutes(2);
  private static final long POLL_MILLIS = 200;

  private final Launcher launcher;
  private final int size;
  private final @Nullable Serializable setup;
  private final Deque<Fork> idle = new ArrayDeque<>();
  private final Set<Fork> running = new HashSet<>();

  /** The JVMs that run or are being started, and those of them that have yet to answer. */
  private int count;

  private int cold;
  private long patienceNanos;
  private long waitedNanos;
  private boolean closed;
  private @Nullable Path scratch;

  /** Says how to start a JVM. It may put files in the folder, which goes with the pool. */
  public interface Launcher {
    Launch launch(Path scratch) throws IOException;
  }

  /** An answer after which its JVM may be unfit for another request. */
  public interface Wearing {
    boolean worn();
  }

  /** An engine's pool. */
  public ForkPool(Supplier<Launch> launch) {
    this(scratch -> launch.get(), SIZE, Duration.ofSeconds(3), null);
  }

  /**
   * A pool of at most so many JVMs.
   *
   * @param patience how long callers wait, all told, before another is started
   * @param setup the first request to each
   */
  public ForkPool(Launcher launcher, int size, Duration patience, @Nullable Serializable setup) {
    this.launcher = launcher;
    this.size = size;
    this.patienceNanos = patience.toNanos();
    this.setup = setup;
  }

  /**
   * As {@link Fork#ask}, on the first JVM that is free.
   *
   * @throws InvalidInputException also if a JVM cannot be started
   */
  public Serializable ask(Serializable request, Duration limit) throws ForkLostException {
    Fork fork = takeOrReserve();
    boolean first = fork == null;
    boolean fit = false;
    try {
      if (fork == null) {
        fork = launch();
      }
      Serializable answer = fork.ask(request, limit);
      fit = !(answer instanceof Wearing wearing && wearing.worn());
      return answer;
    } finally {
      giveBack(fork, first, fit);
    }
  }

  /** Starts the first JVM before it is needed. */
  public void start() {
    Fork fork = takeOrReserve();
    boolean first = fork == null;
    try {
      fork = first ? launch() : fork;
    } finally {
      giveBack(fork, first, true);
    }
  }

  /** From now on a caller starts another JVM sooner than wait. */
  public synchronized void hurry() {
    patienceNanos = 0;
    notifyAll();
  }

  /** An idle JVM, or null if the caller is to start one. */
  private synchronized @Nullable Fork takeOrReserve() {
    while (idle.isEmpty()) {
      requireOpen();
      if (count == 0 || (count < size && waitedNanos >= patienceNanos)) {
        count++;
        cold++;
        waitedNanos = 0;
        return null;
      }
      // Waiting for a JVM to start says nothing about the need for another.
      boolean counts = cold == 0;
      long before = System.nanoTime();
      try {
        wait(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("interrupted while waiting for a JVM", e);
      }
      waitedNanos += counts ? System.nanoTime() - before : 0;
    }
    return idle.pop();
  }

  private Fork launch() {
    Launch launch;
    try {
      launch = launcher.launch(scratch()).with("-Djava.io.tmpdir=" + scratch());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try {
      Fork fork = Fork.start(launch);
      synchronized (this) {
        running.add(fork);
        if (closed) {
          fork.close();
        }
      }
      if (setup != null) {
        fork.ask(setup, SETUP_LIMIT);
      }
      return fork;
    } catch (ForkLostException | HandlerException e) {
      throw new InvalidInputException("cannot run " + launch.java() + ": " + e.getMessage(), e);
    }
  }

  /** Engines unpack their native code, and a JVM that is killed does not clear it away. */
  private synchronized Path scratch() throws IOException {
    requireOpen();
    if (scratch == null) {
      scratch = Files.createTempDirectory("hive2bq");
    }
    return scratch;
  }

  private synchronized void giveBack(@Nullable Fork fork, boolean first, boolean fit) {
    cold -= first ? 1 : 0;
    if (fork != null && fit && !closed) {
      idle.push(fork);
    } else {
      count--;
      if (fork != null && running.remove(fork)) {
        fork.close();
      }
    }
    notifyAll();
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the pool is closed");
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    idle.clear();
    running.forEach(Fork::close);
    running.clear();
    if (scratch != null) {
      FileUtils.deleteQuietly(scratch.toFile());
    }
    notifyAll();
  }
}
