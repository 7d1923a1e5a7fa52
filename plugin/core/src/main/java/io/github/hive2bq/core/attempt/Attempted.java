package io.github.hive2bq.core.attempt;

import io.github.hive2bq.core.report.Console;
import io.github.hive2bq.core.rows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What came of one row.
 *
 * @param function the routine's name or, if none matches, the name that the row gives
 * @param difference why the row differs; null if it agrees
 */
public record Attempted(
    Row row,
    String function,
    String input,
    String hive,
    String routine,
    @Nullable String difference) {
  private static final int CELL = 36;

  /** A row that could not be run. */
  static Attempted unrun(Row row, String why) {
    List<String> rows = row.rows().stream().map(List::toString).toList();
    return new Attempted(
        row, row.function(), row.group() ? rows.toString() : rows.get(0), "-", "-", why);
  }

  /** The rows side by side, then in full those that differ, then the line of totals. */
  public static List<String> show(List<Attempted> all) {
    // The one call of a command line is shown whole.
    UnaryOperator<String> cell =
        text ->
            text.length() <= CELL || all.size() == 1 ? text : text.substring(0, CELL - 3) + "...";
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Row", "Function", "Input", "Hive", "Routine", "Verdict"));
    List<String> details = new ArrayList<>();
    for (Attempted one : all) {
      String place = one.row.place();
      table.add(
          List.of(
              place.substring(place.lastIndexOf(':') + 1),
              one.function,
              cell.apply(one.input),
              cell.apply(one.hive),
              cell.apply(one.routine),
              one.difference == null ? "agree" : "DIFFER"));
      if (one.difference != null) {
        details.addAll(
            List.of(
                "",
                place + ": " + one.difference,
                "  input:   " + one.input,
                "  Hive:    " + one.hive,
                "  routine: " + one.routine));
      }
    }
    long differ = all.stream().filter(one -> one.difference != null).count();
    List<String> lines = new ArrayList<>(Console.table(table));
    lines.addAll(details);
    lines.add("");
    lines.add(
        Console.count(all.size(), "row")
            + ": "
            + (all.size() - differ)
            + " agree, "
            + differ
            + " differ");
    return lines;
  }
}
