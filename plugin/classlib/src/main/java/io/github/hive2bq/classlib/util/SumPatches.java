package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.js.Js;
import java.util.DoubleSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Streams add doubles by Kahan's compensated method, and longs as longs. */
final class SumPatches {
  private SumPatches() {}

  /** The running sums. */
  @Patches("java.util.DoubleSummaryStatistics")
  static final class Statistics {
    @Shadow double sum;
    @Shadow long count;
    double compensated;
    double excess;

    public void accept(double value) {
      count(value);
      double corrected = value - excess;
      double total = compensated + corrected;
      excess = total - compensated - corrected;
      compensated = total;
    }

    @Original("accept")
    private native void count(double value);

    /** Compensation turns an infinite sum into NaN. */
    public double getSum() {
      return Double.isInfinite(sum) && Double.isNaN(compensated - excess)
          ? sum
          : compensated - excess;
    }

    public double getAverage() {
      return count > 0 ? getSum() / count : 0;
    }
  }

  /** TeaVM's streams of longs. */
  @Patches("java.util.stream.longimpl.SimpleLongStreamImpl")
  static final class Longs {
    public OptionalDouble average() {
      LongSummaryStatistics all = Js.<LongStream>cast(this).summaryStatistics();
      return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
  }

  /** TeaVM's streams of doubles. */
  @Patches("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
  static final class Doubles {
    private DoubleSummaryStatistics statistics() {
      DoubleSummaryStatistics all = new DoubleSummaryStatistics();
      Js.<DoubleStream>cast(this).forEachOrdered(all);
      return all;
    }

    public double sum() {
      return statistics().getSum();
    }

    public OptionalDouble average() {
      DoubleSummaryStatistics all = statistics();
      return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }
  }
}
