package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.text.Conventions;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.Objects;

/** Takes a locale's weeks from the build. */
@Patches("java.time.temporal.WeekFields")
final class WeekFieldsPatch {
  private WeekFieldsPatch() {}

  public static WeekFields of(Locale locale) {
    int first = Conventions.week(Objects.requireNonNull(locale), true);
    return WeekFields.of(
        java.time.DayOfWeek.SUNDAY.plus(first - 1), Conventions.week(locale, false));
  }
}
