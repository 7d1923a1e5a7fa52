package io.github.hive2bq.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ValueTest {
  /** A class that stores the bits would otherwise answer the check and the service differently. */
  @Test
  void thereIsOneNaN() {
    double negative = Double.longBitsToDouble(0xFFF8_0000_0000_0000L);

    assertThat(Double.doubleToRawLongBits(new Value.Float64(negative).value()))
        .isEqualTo(0x7FF8_0000_0000_0000L);
  }
}
