package io.github.hive2bq.service;

import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Loaders;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.remote.Batch;
import io.github.hive2bq.runtime.remote.BatchHandler;
import io.github.hive2bq.runtime.remote.Manifest;
import io.github.hive2bq.runtime.remote.Rejection;
import io.github.hive2bq.runtime.remote.ReplyBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/**
 * Gives each request a {@link Lane}. There are two for each processor while calls are quick. More
 * open when requests wait behind slow ones, and no function may hold them all.
 */
final class Lanes {
  /** With one for each, a processor would idle while a lane passes from one thread to the next. */
  private static final int USUAL = 2 * Runtime.getRuntime().availableProcessors();

  private static final int MAX_PER_FUNCTION = Math.max(8, USUAL);
  private static final int MAX_LANES = 3 * MAX_PER_FUNCTION;

  /** A request that has seen no lane come free for this long takes one beyond the usual. */
  private static final Duration PATIENCE = Duration.ofMillis(250);

  /** A request that has waited this long is turned away, and BigQuery sends it again. */
  private static final Duration MAX_WAIT = Duration.ofSeconds(30);

  private final Manifest manifest;
  private final Duration callTimeout;
  private final List<Path> userJars;
  private final ClassLoader platform;

  private final ReentrantLock lock = new ReentrantLock();
  private final Condition freed = lock.newCondition();
  private final Deque<Lane> idle = new ArrayDeque<>();
  private final List<Lane> busy = new ArrayList<>();
  private long lastChange = System.nanoTime();

  private Lanes(Path folder, Manifest manifest, Duration callTimeout) {
    this.manifest = manifest;
    this.callTimeout = callTimeout;
    userJars = manifest.user().stream().map(folder::resolve).toList();
    platform = Loaders.platform(manifest.platform().stream().map(folder::resolve).toList());
  }

  static Lanes open(Path folder, Manifest manifest, Duration callTimeout) {
    Lanes lanes = new Lanes(folder, manifest, callTimeout);

    Thread watchdog = new Thread(lanes::watch, "watchdog");
    watchdog.setDaemon(true);
    watchdog.start();
    return lanes;
  }

  /** Loads Hive, and none of the user's classes, so that a start is as quick with any number. */
  void warmUp() {
    Hive.of(platform).inspector(HiveType.Primitive.STRING, Signature.Inspectors.WRITABLE);
  }

  /**
   * Answers the request on this thread.
   *
   * @param giveUp is called on another thread if a call takes too long
   */
  ReplyBuffer answer(Batch batch, Consumer<Rejection> giveUp) {
    if (!manifest.functions().containsKey(batch.key())) {
      throw BatchHandler.unknown(batch.key());
    }

    Lane lane = acquire(new Lane.Work(batch.key(), Thread.currentThread(), giveUp));
    boolean sound = false;
    try {
      ReplyBuffer reply = lane.answer(batch);
      sound = true;
      return reply;
    } catch (Rejection e) {
      Throwable cause = Failures.rootCause(e);
      // It may have struck in a static initialiser, whose class then never loads again.
      sound = !(cause instanceof VirtualMachineError);
      if (cause instanceof OutOfMemoryError && hasCompany()) {
        throw new Rejection(503, "the service ran out of memory", cause);
      }
      throw e;
    } finally {
      release(lane, sound);
    }
  }

  boolean hasStuckCall() {
    lock.lock();
    try {
      return busy.stream().anyMatch(Lane::isStuck);
    } finally {
      lock.unlock();
    }
  }

  private boolean hasCompany() {
    lock.lock();
    try {
      return busy.size() > 1;
    } finally {
      lock.unlock();
    }
  }

  private Lane acquire(Lane.Work work) {
    long deadline = System.nanoTime() + MAX_WAIT.toNanos();
    lock.lock();
    try {
      while (!mayStart(work.key())) {
        if (System.nanoTime() - deadline > 0) {
          throw new Rejection(429, "the service is busy with other requests");
        }
        freed.await(PATIENCE.toMillis() / 2, TimeUnit.MILLISECONDS);
      }
      Lane lane = idle.isEmpty() ? newLane() : takeIdle(work.key());
      lane.begin(work);
      busy.add(lane);
      lastChange = System.nanoTime();
      return lane;
    } catch (InterruptedException e) {
      throw new Rejection(503, "the service is stopping");
    } finally {
      lock.unlock();
    }
  }

  private boolean mayStart(String key) {
    int running = 0;
    int same = 0;
    int sameStuck = 0;
    for (Lane lane : busy) {
      running += lane.isStuck() ? 0 : 1;
      if (lane.work().key().equals(key)) {
        same++;
        sameStuck += lane.isStuck() ? 1 : 0;
      }
    }
    if (sameStuck >= MAX_PER_FUNCTION) {
      throw new Rejection(503, key + ": " + sameStuck + " earlier calls have not returned");
    }
    if (same >= MAX_PER_FUNCTION || busy.size() >= MAX_LANES) {
      return false;
    }
    boolean blocked = same == 0 || System.nanoTime() - lastChange > PATIENCE.toNanos();
    return running == 0 || ((running < USUAL || blocked) && (!idle.isEmpty() || heapHasRoom()));
  }

  /** A new lane has its own copy of every static table. */
  private static boolean heapHasRoom() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4 * 3;
  }

  /** Prefers a lane that has already loaded the function. */
  private Lane takeIdle(String key) {
    for (Iterator<Lane> lanes = idle.iterator(); lanes.hasNext(); ) {
      Lane lane = lanes.next();
      if (lane.hasBound(key)) {
        lanes.remove();
        return lane;
      }
    }
    return idle.pop();
  }

  private Lane newLane() {
    return new Lane(Loaders.user(userJars, platform), manifest.functions());
  }

  private void release(Lane lane, boolean sound) {
    lock.lock();
    try {
      busy.remove(lane);
      lane.end();
      // The watchdog interrupts under this lock, and functions may interrupt themselves.
      Thread.interrupted();
      if (sound && !lane.isStuck()) {
        // The lane used last has the warmest code.
        idle.push(lane);
      }
      freed.signal();
    } finally {
      lock.unlock();
    }
  }

  /** Java cannot stop a thread, so a stuck call is answered for, interrupted and left behind. */
  private void watch() {
    while (true) {
      LockSupport.parkNanos(PATIENCE.toNanos());
      lock.lock();
      try {
        for (Lane lane : busy) {
          if (lane.becameStuck(callTimeout)) {
            Lane.Work work = lane.work();
            // Not a status that is retried: the same row would take another lane.
            String message = ": a call took more than " + callTimeout.toSeconds() + " seconds";
            work.giveUp().accept(new Rejection(400, work.key() + message));
            work.thread().interrupt();
          }
        }
      } catch (OutOfMemoryError e) {
        // A function has filled the heap; the next round looks again.
      } finally {
        lock.unlock();
      }
    }
  }
}
