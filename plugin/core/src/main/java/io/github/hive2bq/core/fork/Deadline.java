package io.github.hive2bq.core.fork;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A limit on time that other work on the machine does not use up. A process is charged for the
 * processor time that it gets, and by the clock only while it takes none, as when it is blocked.
 * Not thread-safe.
 */
public final class Deadline {
  private final LongSupplier clock;
  private final LongSupplier processor;
  private long left;
  private long clockSeen;
  private long processorSeen;

  /** A limit that starts now. It reads nothing of the process until it is first asked. */
  public Deadline(ProcessHandle process, Duration limit) {
    this(
        System::nanoTime,
        () -> process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos(),
        limit);
  }

  Deadline(LongSupplier clock, LongSupplier processor, Duration limit) {
    this.clock = clock;
    this.processor = processor;
    left = limit.toNanos();
    clockSeen = clock.getAsLong();
  }

  /** To be asked a few times a second, as systems count processor time in hundredths of one. */
  public boolean hasPassed() {
    long elapsed = clock.getAsLong() - clockSeen;
    long worked = processor.getAsLong() - processorSeen;
    clockSeen += elapsed;
    processorSeen += worked;
    left -= worked <= 0 ? elapsed : Math.min(worked, elapsed);
    return left <= 0;
  }
}
