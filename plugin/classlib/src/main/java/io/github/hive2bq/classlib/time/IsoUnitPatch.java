package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;

/** TeaVM takes 256 quarters for a year. */
@Patches("java.time.temporal.IsoFields$Unit")
final class IsoUnitPatch {
  public Temporal addTo(Temporal time, long count) {
    return IsoFields.QUARTER_YEARS.equals(this)
        ? time.plus(count / 4, ChronoUnit.YEARS).plus(count % 4 * 3, ChronoUnit.MONTHS)
        : addYears(time, count);
  }

  @Original("addTo")
  private native Temporal addYears(Temporal time, long count);
}
