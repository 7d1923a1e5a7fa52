package io.github.hive2bq.core.report;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which findings fail the build. Every failure ends with what resolves it. */
public final class Gate {
  private final Policy policy;
  private final Baseline baseline;

  /**
   * The user's two switches.
   *
   * @param accept the command that writes this build's baseline
   */
  public record Policy(boolean failOnUnmigratable, boolean failOnUnchecked, String accept)
      implements Serializable {}

  /**
   * Something that the user should act on.
   *
   * @param text what is wrong, where, and the remedy, in several lines
   * @param resolution the command or setting that makes the build pass as it is
   */
  public record Finding(String className, boolean fails, String text, String resolution) {}

  public Gate(Policy policy, Baseline baseline) {
    this.policy = policy;
    this.baseline = baseline;
  }

  public List<Finding> judge(Report report) {
    List<Finding> findings = new ArrayList<>();
    for (Report.FunctionEntry function : report.functions()) {
      function.refusals().stream()
          .filter(reason -> !accepts(function, reason))
          .forEach(reason -> findings.add(refusal(function, reason)));
      function.routines().forEach(routine -> check(function, routine).ifPresent(findings::add));
    }
    Baseline now = Baseline.of(report);
    Map<String, Baseline.Deployed> routines =
        now.routines().stream()
            .collect(Collectors.toMap(Baseline.Deployed::name, r -> r, (a, b) -> a));
    for (Baseline.Deployed before : baseline.routines()) {
      change(before, routines.get(before.name()))
          .map(
              change ->
                  "The routine " + before.name() + " of " + before.className() + " " + change + ".")
          .ifPresent(
              text ->
                  findings.add(
                      new Finding(
                          before.className(),
                          true,
                          text,
                          "To accept the change: " + policy.accept())));
    }
    baseline.refusals().stream()
        .filter(refusal -> !now.refusals().contains(refusal))
        .sorted(Comparator.comparing(Baseline.Refusal::toString))
        .forEach(
            stale ->
                findings.add(
                    new Finding(
                        stale.className(),
                        false,
                        "The baseline's entry '" + stale + "' is stale: that refusal is gone.",
                        "To remove stale entries: " + policy.accept())));
    return findings;
  }

  /** Whether the baseline lists the refusal. */
  private boolean accepts(Report.FunctionEntry function, Report.ReasonEntry refusal) {
    return baseline.refusals().contains(new Baseline.Refusal(function.className(), refusal.code()));
  }

  /** The findings as one message: each of them, then each distinct resolution. */
  public static String message(List<Finding> findings) {
    return Stream.concat(
            findings.stream().map(Finding::text), findings.stream().map(Finding::resolution))
        .distinct()
        .collect(Collectors.joining("\n\n"));
  }

  private Finding refusal(Report.FunctionEntry function, Report.ReasonEntry reason) {
    StringJoiner text = new StringJoiner("\n");
    text.add("%s (%s) cannot be migrated:".formatted(function.name(), function.className()));
    text.add("  %s: %s [%s]".formatted(reason.place(), reason.message(), reason.code()));
    if (reason.chain().size() > 1) {
      for (int i = reason.chain().size() - 1; i >= 0; i--) {
        text.add("    at " + reason.chain().get(i));
      }
    }
    text.add("  Remedy: " + reason.remedy());
    return new Finding(
        function.className(),
        policy.failOnUnmigratable(),
        text.toString(),
        """
        To accept today's refusals, so that only new ones fail: %s
        To report refusals without failing: -Dhive2bq.failOnUnmigratable=false
        To leave a class out: <excludes><exclude>CLASS</exclude></excludes>"""
            .formatted(policy.accept()));
  }

  private Optional<Finding> check(Report.FunctionEntry function, Report.RoutineEntry routine) {
    String subject = "%s (%s)".formatted(routine.name(), function.className());
    String reason = Objects.requireNonNullElse(routine.check().reason(), routine.check().status());
    return switch (routine.check().status()) {
      case "failed" ->
          Optional.of(
              new Finding(
                  function.className(),
                  true,
                  subject + " fails its check: " + reason,
                  "Mend the hand-written routine, or say in its file why it differs on purpose."));
      case "not-run", "inconclusive" ->
          Optional.of(
              new Finding(
                  function.className(),
                  policy.failOnUnchecked(),
                  subject + " is not checked: " + reason,
                  policy.failOnUnchecked()
                      ? "To allow routines that are not checked: -Dhive2bq.failOnUnchecked=false"
                      : "Try routines that are not checked on BigQuery before you rely on them."));
      default -> Optional.empty();
    };
  }

  /** What would surprise a query that calls the routine today. */
  private static Optional<String> change(
      Baseline.Deployed before, Baseline.@Nullable Deployed now) {
    if (now == null) {
      return Optional.of("is in the baseline, but is now renamed or gone");
    }
    if (!now.signatures().containsAll(before.signatures())) {
      return Optional.of("was " + before.signature() + ", and is now " + now.signature());
    }
    if (Baseline.cost(now.target()) > Baseline.cost(before.target())) {
      return Optional.of("moves from " + before.target() + " to " + now.target());
    }
    return Optional.empty();
  }
}
