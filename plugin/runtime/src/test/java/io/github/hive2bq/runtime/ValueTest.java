package io.github.hive2bq.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;

class ValueTest {
  @Test
  void nullIsWholeWhenItsClassIsLoadedFirst() throws Exception {
    URL classes = Value.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader fresh = new URLClassLoader(new URL[] {classes}, null)) {
      Object instance =
          Class.forName(Value.Null.class.getName(), true, fresh).getEnumConstants()[0];

      assertThat(fresh.loadClass(Value.class.getName()).getField("NULL").get(null))
          .isSameAs(instance);
    }
  }

  /** A class that stores the bits would otherwise answer the check and the service differently. */
  @Test
  void thereIsOneNaN() {
    double negative = Double.longBitsToDouble(0xFFF8_0000_0000_0000L);

    assertThat(Double.doubleToRawLongBits(new Value.Float64(negative).value()))
        .isEqualTo(0x7FF8_0000_0000_0000L);
  }
}
