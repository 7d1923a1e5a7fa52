package io.github.hive2bq.core.js.slice;

import java.text.DateFormatSymbols;
import java.text.ParsePosition;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The zones that this JDK takes names to mean when it parses dates in English. */
final class ZoneNameData {
  private ZoneNameData() {}

  private static List<String[]> rows() {
    return List.of(DateFormatSymbols.getInstance(Locale.US).getZoneStrings());
  }

  /** For SimpleDateFormat: each zone that is the first to have one of its names, and a comma. */
  static String legacy() {
    Set<String> seen = new HashSet<>();
    return rows().stream()
        .filter(row -> seen.addAll(List.of(row).subList(1, 5)))
        .map(row -> row[0] + ",")
        .collect(Collectors.joining());
  }

  /** For java.time: lines of {@code s} or {@code l} for the style, a name, a tab and its zone. */
  static String modern() {
    StringBuilder lines = new StringBuilder();
    List<String> names =
        rows().stream().flatMap(row -> Stream.of(row).skip(1)).distinct().sorted().toList();
    for (String pattern : List.of("z", "zzzz")) {
      DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
      for (String name : names) {
        ParsePosition position = new ParsePosition(0);
        TemporalAccessor parsed = format.parseUnresolved(name, position);
        if (parsed != null && position.getIndex() == name.length() && !name.startsWith("GMT")) {
          lines.append(
              "%s%s\t%s\n"
                  .formatted(
                      pattern.length() == 1 ? "s" : "l",
                      name,
                      parsed.query(TemporalQueries.zoneId())));
        }
      }
    }
    return lines.toString();
  }
}
