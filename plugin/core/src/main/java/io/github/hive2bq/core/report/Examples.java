package io.github.hive2bq.core.report;

import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.rows.RowsLine;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows inputs and results, with values as rows files write them. */
public final class Examples {
  private static final int SHOWN = 5;
  private static final int MAX_LENGTH = 200;

  private Examples() {}

  /**
   * Why the check did not pass, with the input that shows it and both results.
   *
   * @param name of the function, for a line that can be pasted into a rows file
   */
  public static @Nullable String explain(String name, Check check) {
    Check.Mismatch mismatch = check.mismatch();
    if (mismatch == null) {
      return check.reason();
    }
    return "%s: %s; as a row: %s"
        .formatted(
            check.reason(),
            contrast(mismatch, "Hive", "the routine"),
            RowsLine.of(name, mismatch.signature(), mismatch.input(), mismatch.hive()));
  }

  /** The input and both results, under the names of those that gave them. */
  public static String contrast(Check.Mismatch mismatch, String first, String second) {
    Signature signature = mismatch.signature();
    return "on %s %s gives %s and %s gives %s"
        .formatted(
            shorten(RowsLine.input(signature, mismatch.input())),
            first,
            shorten(RowsLine.outcome(signature, mismatch.hive())),
            second,
            shorten(RowsLine.outcome(signature, mismatch.routine())));
  }

  static Stream<Report.Example> of(Samples samples) {
    Signature signature = samples.signature();
    return samples.compared().stream()
        .limit(SHOWN)
        .map(
            sample ->
                new Report.Example(
                    shorten(RowsLine.input(signature, sample.input())),
                    sample.outcome() instanceof Outcome.Threw
                        ? "an error"
                        : shorten(RowsLine.outcome(signature, sample.outcome()))));
  }

  private static String shorten(String text) {
    return text.codePointCount(0, text.length()) <= MAX_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "...";
  }
}
