package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.fork.Deadline;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Ends a guarded call that the budget cannot: one that waits, or spins inside the JDK or Hive. It
 * watches a counter, so that starting a call costs no more than an increment.
 */
final class Watchdog {
  /** The exit status of a worker that had to be halted. */
  static final int STUCK = 86;

  private static final long TICK_MILLISECONDS = 250;
  private static final int WAITING_TICKS = 12;
  private static final Duration RUNNING_LIMIT = Duration.ofSeconds(40);
  private static final int GRACE_TICKS = 20;
  private static final int MAX_STOPS_IN_JOB = 3;

  private final Thread watched = Thread.currentThread();
  private final Budget budget;
  private final PrintStream console = System.err;

  /** Odd during a call. */
  private long calls;

  private int stops;
  private long seen;
  private Deadline running = deadline();
  private int waiting;
  private int sinceStop;

  Watchdog(Budget budget) {
    this.budget = budget;
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  synchronized void startJob() {
    stops = 0;
  }

  /** A call starts or ends. */
  synchronized void toggle() {
    calls++;
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLISECONDS));
      tick();
    }
  }

  private synchronized void tick() {
    if (calls != seen || calls % 2 == 0) {
      seen = calls;
      running = deadline();
      waiting = 0;
      sinceStop = 0;
      return;
    }

    waiting = watched.getState() == Thread.State.RUNNABLE ? 0 : waiting + 1;
    if (sinceStop > 0) {
      if (++sinceStop > GRACE_TICKS) {
        halt();
      }
    } else if (running.hasPassed() || waiting > WAITING_TICKS) {
      if (++stops > MAX_STOPS_IN_JOB) {
        halt();
      }
      sinceStop = 1;
      budget.exhaust("time");
      watched.interrupt();
    }
  }

  private static Deadline deadline() {
    return new Deadline(ProcessHandle.current(), RUNNING_LIMIT);
  }

  private void halt() {
    StackTraceElement[] stack = watched.getStackTrace();
    console.println("the function hangs" + (stack.length == 0 ? "" : " in " + stack[0]));
    Runtime.getRuntime().halt(STUCK);
  }
}
