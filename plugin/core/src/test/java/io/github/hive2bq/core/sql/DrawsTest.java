package io.github.hive2bq.core.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.model.Difference;
import org.junit.jupiter.api.Test;

/** The check compares random results by type alone, so it cannot tell how often SQL draws. */
class DrawsTest {
  @Test
  void eachCallDrawsOnce() {
    String source =
        "public double twice(List<Double> xs) { double r = Math.random(), sum = r * r; for (Double x : xs) sum += x * r; return sum - Math.random(); }";
    Trials.Tried tried = Trials.of(Cases.compile("drawn", source).get(0).function()).get(0);

    assertThat(tried.passed()).isTrue();
    assertThat(tried.body())
        .startsWith("WITH(\n  h2b_random1 AS RAND(),\n  h2b_random2 AS RAND(),\n");
    assertThat(tried.body().split("RAND", -1)).hasSize(3);
    assertThat(((SqlResult.Compiled) tried.result()).translation().differences())
        .contains(Difference.NOT_DETERMINISTIC);
  }
}
