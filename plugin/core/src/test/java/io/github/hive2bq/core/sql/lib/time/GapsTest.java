package io.github.hive2bq.core.sql.lib.time;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.sql.Evaluation;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.runtime.Value;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GapsTest {
  /** One in so many of the times is tried. */
  private static final int SHARE = Integer.getInteger("gapShare", 150);

  @Test
  void timesAroundEachGapMoveAsInTheJdk() {
    Random random = new Random(0);
    List<Value> inputs = new ArrayList<>();
    List<List<Value>> expected = new ArrayList<>();
    for (String id : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
      ZoneId zone = ZoneId.of(id);
      for (LocalDateTime time : times(zone.getRules())) {
        if (random.nextInt(SHARE) == 0) {
          inputs.add(new Value.Struct(List.of(second(time), new Value.Text(id))));
          expected.add(List.of(second(time.atZone(zone).toLocalDateTime())));
        }
      }
    }
    Expr row =
        Expr.variable(
            "x", Structs.of(List.of("second", "region"), List.of(Expr.of(0), Expr.of(""))).type());
    Expr moved = Gaps.skip(Structs.field(row, 0), Structs.field(row, 1));
    assertThat(Evaluation.of(List.of(moved), row, inputs)).isEqualTo(expected);
  }

  private static Value second(LocalDateTime time) {
    return new Value.Int64(time.toEpochSecond(ZoneOffset.UTC));
  }

  /** The edges of each gap, and its like in other weeks and years. */
  private static List<LocalDateTime> times(ZoneRules rules) {
    Stream<ZoneOffsetTransition> later =
        rules.getTransitionRules().stream()
            .flatMap(rule -> IntStream.of(2088, 2200, 2201, 9997).mapToObj(rule::createTransition));
    return Stream.concat(rules.getTransitions().stream(), later)
        .filter(ZoneOffsetTransition::isGap)
        .flatMap(
            gap -> {
              LocalDateTime start = gap.getDateTimeBefore();
              return Stream.of(
                  start.minusSeconds(1),
                  start,
                  gap.getDateTimeAfter().minusSeconds(1),
                  gap.getDateTimeAfter(),
                  start.plusWeeks(1),
                  start.minusWeeks(52),
                  start.plusWeeks(52));
            })
        .toList();
  }
}
