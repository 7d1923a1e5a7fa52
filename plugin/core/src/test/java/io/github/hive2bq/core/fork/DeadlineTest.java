package io.github.hive2bq.core.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlineTest {
  /** The first second counts in full, as the processor time before it is not known. */
  @ParameterizedTest
  @CsvSource({"1000, 60", "100, 591", "2000, 60", "0, 60"})
  void chargesWorkOrElseWaiting(long millisOfWorkEachSecond, long secondsUntilItPasses) {
    AtomicLong seconds = new AtomicLong();
    Deadline deadline =
        new Deadline(
            () -> Duration.ofSeconds(seconds.get()).toNanos(),
            () -> Duration.ofMillis(5_000 + seconds.get() * millisOfWorkEachSecond).toNanos(),
            Duration.ofMinutes(1));

    do {
      seconds.incrementAndGet();
    } while (!deadline.hasPassed());

    assertThat(seconds).hasValue(secondsUntilItPasses);
  }
}
