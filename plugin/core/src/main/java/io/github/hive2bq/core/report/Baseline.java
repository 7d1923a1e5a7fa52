package io.github.hive2bq.core.report;

import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Target;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a team has accepted: today's refusals, and the routines that queries may call. It is a text
 * file of one sorted line for each, so that it diffs and merges well.
 */
public record Baseline(Set<Refusal> refusals, List<Deployed> routines) implements Serializable {
  public static final Baseline EMPTY = new Baseline(Set.of(), List.of());

  private static final String FORMAT = "format 1";
  private static final String HEADER =
      """
      # Written by `mvn hive2bq:baseline`; commit it.
      # A refusal listed here does not fail the build. A routine listed here may not go, change its
      # signature or move to a costlier target.
      """;
  private static final Pattern REFUSED = Pattern.compile("(?i)refused\\s+(\\S+)\\s+([a-z0-9-]+)");
  private static final Pattern ROUTINE =
      Pattern.compile("(?i)routine\\s+(\\S+)\\s+(\\w+)\\s+([a-z]+)\\s+(\\(.*)");

  /** A refusal, which holds no line number, so that edits to the class leave it valid. */
  public record Refusal(String className, String code) implements Serializable {
    @Override
    public String toString() {
      return "refused " + className + " " + code;
    }
  }

  /**
   * A routine under one of its names.
   *
   * @param signature its Hive signatures, parted by semicolons
   */
  public record Deployed(String className, String name, String target, String signature)
      implements Serializable {
    @Override
    public String toString() {
      return String.join(" ", "routine", className, name, target, signature);
    }

    List<String> signatures() {
      return List.of(signature.split("\\s*;\\s*"));
    }
  }

  /** The baseline that accepts all that the report says. */
  public static Baseline of(Report report) {
    Set<Refusal> refusals = new HashSet<>();
    List<Deployed> routines = new ArrayList<>();
    for (Report.FunctionEntry function : report.functions()) {
      function.refusals().forEach(r -> refusals.add(new Refusal(function.className(), r.code())));
      for (Report.RoutineEntry routine : function.routines()) {
        String signature = String.join("; ", routine.hiveSignatures()).replaceAll("\\R", " ");
        Stream.concat(Stream.of(routine.name()), routine.aliases().stream())
            .forEach(
                name ->
                    routines.add(
                        new Deployed(function.className(), name, routine.target(), signature)));
      }
    }
    return new Baseline(refusals, routines);
  }

  /** The file's baseline; empty if there is no such file. */
  public static Baseline read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return EMPTY;
    }
    List<String> lines =
        new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
            .replace("\uFEFF", "")
            .lines()
            .toList();
    Set<Refusal> refusals = new HashSet<>();
    List<Deployed> routines = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      Matcher refused = REFUSED.matcher(line);
      Matcher routine = ROUTINE.matcher(line);
      if (refused.matches()) {
        refusals.add(new Refusal(refused.group(1), lower(refused.group(2))));
      } else if (routine.matches() && cost(lower(routine.group(3))) >= 0) {
        routines.add(
            new Deployed(
                routine.group(1),
                lower(routine.group(2)),
                lower(routine.group(3)),
                routine.group(4)));
      } else if (!line.isEmpty()
          && !line.startsWith("#")
          && !lower(line).replaceAll("\\s+", " ").equals(FORMAT)) {
        throw new InvalidInputException("%s:%s: %s".formatted(file, i + 1, fault(line)));
      }
    }
    return new Baseline(refusals, routines);
  }

  public String text() {
    return Stream.concat(refusals.stream(), routines.stream())
        .map(entry -> entry + "\n")
        .sorted()
        .collect(Collectors.joining("", HEADER + FORMAT + "\n", ""));
  }

  /** The target's place from the cheapest; negative if there is no such target. */
  static int cost(String target) {
    return Stream.of(Target.values()).map(Target::toString).toList().indexOf(target);
  }

  private static String fault(String line) {
    if (line.contains("\0")) {
      return "the baseline is UTF-16 or binary. Save it as UTF-8.";
    }
    if (lower(line).startsWith("format")) {
      return "the baseline has '" + line + "', which needs a later release of hive2bq.";
    }
    String cause =
        line.matches("[<=>|]{7}.*") ? "an unresolved merge conflict" : "not a baseline entry";
    return "'"
        + line
        + "' is "
        + cause
        + ". Mend the line, or write the file again: mvn compile hive2bq:baseline";
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
