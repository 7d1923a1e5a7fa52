package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Traits;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The local times that clocks skip, in a region that the row names. They are this JDK's, as
 * BigQuery's zone database may be older or newer.
 */
final class Gaps {
  /** By then each region has long followed one rule. */
  private static final int HORIZON = 2200;

  /** With the syntax around it, that much text fits the body of a routine. */
  private static final int PART = 22_000;

  /** The regions that have each list of runs. */
  private static final Map<String, List<String>> REGIONS =
      ZoneId.getAvailableZoneIds().stream()
          .sorted()
          .collect(
              Collectors.groupingBy(
                  id -> runs(ZoneId.of(id).getRules()), LinkedHashMap::new, Collectors.toList()));

  private Gaps() {}

  /** A local time in seconds, moved past the gap in which it lies. The region may be empty. */
  static Expr skip(Expr second, Expr region) {
    Expr name = Expr.parameter("region", Expr.STRING, Range.LONG);
    Expr table = Expr.of("");
    int size = 0;
    for (Map.Entry<String, List<String>> each : REGIONS.entrySet()) {
      size += each.toString().length();
      if (size > PART) {
        table = helper(table, name).call(Expr.STRING, name);
        size = each.toString().length();
      }
      Expr names = Lists.of(Expr.STRING, each.getValue().stream().map(Expr::of).toList());
      table =
          Logic.choose(Lists.contains(names, Logic.present(name)), Expr.of(each.getKey()), table);
    }
    table = Logic.choose(Comparisons.lt(Expr.of(""), name), table, Expr.of(""));
    return Helper.of("skip_gap")
        .call(Expr.INT64, second, helper(table, name).call(Expr.STRING, region));
  }

  private static Helper helper(Expr table, Expr name) {
    return new Helper("gaps", Traits.LAX, table, List.of(name));
  }

  /** The gaps of a region, as the helper {@code skip_gap} reads them. */
  private static String runs(ZoneRules rules) {
    List<Run> runs = new ArrayList<>();
    for (ZoneOffsetTransition change = rules.nextTransition(Instant.MIN);
        change != null && change.getDateTimeBefore().getYear() <= HORIZON;
        change = rules.nextTransition(change.getInstant())) {
      if (change.isGap()) {
        Run longer = runs.isEmpty() ? null : runs.get(runs.size() - 1).with(change);
        if (longer != null) {
          runs.remove(runs.size() - 1);
        }
        runs.add(longer != null ? longer : new Run(change.getDateTimeBefore(), List.of(change)));
      }
    }
    return runs.stream().map(Run::text).collect(Collectors.joining(","));
  }

  /** A gap in each of several years in a row, on the same weekday on or after the same date. */
  private record Run(LocalDateTime start, List<ZoneOffsetTransition> gaps) {
    /** The run with one more year; null if the gap does not fit. */
    @Nullable Run with(ZoneOffsetTransition gap) {
      LocalDateTime own = start.with(MonthDay.from(gap.getDateTimeBefore()));
      LocalDateTime earliest = own.isBefore(start) ? own : start;
      Run longer = new Run(earliest, Stream.concat(gaps.stream(), Stream.of(gap)).toList());
      return gap.getDuration().equals(gaps.get(0).getDuration())
              && IntStream.rangeClosed(0, gaps.size()).allMatch(longer::predicts)
          ? longer
          : null;
    }

    private boolean predicts(int years) {
      LocalDateTime from = start.plusYears(years);
      LocalDateTime gap = gaps.get(years).getDateTimeBefore();
      return gap.getYear() == from.getYear()
          && gap.equals(
              from.with(
                  TemporalAdjusters.nextOrSame(gaps.get(0).getDateTimeBefore().getDayOfWeek())));
    }

    String text() {
      return LongStream.of(
              start.toEpochSecond(ZoneOffset.UTC),
              start.getYear() + gaps.size() > HORIZON ? 9999 : gaps.size(),
              gaps.get(0).getDateTimeBefore().getDayOfWeek().getValue() % 7 + 1,
              gaps.get(0).getDuration().getSeconds())
          .mapToObj(Long::toString)
          .collect(Collectors.joining(" "));
    }
  }
}
