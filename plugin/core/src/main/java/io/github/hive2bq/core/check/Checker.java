package io.github.hive2bq.core.check;

import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.engine.JsEngine.Workers;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.sqltext.SqlTextException;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares a translation with the class. Thread-safe. */
public final class Checker {
  /** Why a check with no value is inconclusive. */
  public static final String NO_VALUE =
      "no input gave a value other than NULL or an error; add sample rows in src/test/bigquery";

  private static final String ALL_OVER_BUDGET =
      "every input passed the build's limits on steps or on the size of a result";

  /** Why a check fails. Words follow if it does so only when run in some special way. */
  public static final String DIFFERS = "the routine differs from the class";

  /** Loading a routine takes milliseconds, so only so many inputs get a context of their own. */
  private static final int FRESH_INPUTS = 6;

  /** What the SQL compiler leaves of a function on whose every path it finds NULL or a throw. */
  private static final Pattern NEVER_A_VALUE =
      Pattern.compile("(?s)NULL|CAST\\(NULL AS [^()]+\\)|ERROR\\('([^'\\\\]|\\\\.)*+'\\)");

  private final Engines engines;

  public Checker(Engines engines) {
    this.engines = engines;
  }

  /** The verdict on SQL or inline JavaScript, from the samples alone. */
  public Check check(Translation translation, Samples samples) {
    return check(translation, samples, Subject.NONE);
  }

  /** The verdict on an ANY TYPE routine, which is checked as a typed copy for each signature. */
  public Check check(Translation translation, List<Samples> signatures, Subject subject) {
    return combine(signatures.stream().map(each -> check(translation, each, subject)).toList());
  }

  /**
   * The verdict for one signature. A routine that is not valid has failed, with no mismatch.
   *
   * @throws InvalidInputException if it has JavaScript, and V8 does not start
   */
  public Check check(Translation translation, Samples samples, Subject subject) {
    try {
      Dialect.verify(translation);
      return new Examination(translation, samples, subject).verdict();
    } catch (InvalidRoutineException | SqlTextException e) {
      String reason = "the routine is not valid: " + e.getMessage();
      return new Check(Check.Status.FAILED, reason, 0, 0, 0, samples.coverage(), null);
    }
  }

  /** Why the translation's SQL cannot be run on this machine, if it has any and it cannot. */
  public Optional<String> unrunnable(Translation translation) {
    return translation.entry().body() instanceof Definition.Sql
        ? engines.withoutSql()
        : Optional.empty();
  }

  /** One verdict for the signatures of a routine: the worst status, and the counts of all. */
  public static Check combine(List<Check> checks) {
    Check worst = Collections.max(checks, Comparator.comparing(Check::status));
    List<Coverage> coverages =
        checks.stream().map(Check::coverage).filter(Objects::nonNull).toList();
    return new Check(
        worst.status(),
        worst.reason(),
        checks.stream().mapToInt(Check::inputs).sum(),
        checks.stream().mapToInt(Check::values).sum(),
        checks.stream().mapToInt(Check::overBudget).sum(),
        coverages.stream().reduce(Coverage::union).orElse(null),
        worst.mismatch(),
        checks.stream().flatMap(check -> check.replays().stream()).toList());
  }

  /** Whether it is SQL that gives NULL or an error, whatever its arguments. */
  public static boolean isNeverAValue(Translation translation) {
    return translation.entry().body() instanceof Definition.Sql sql
        && NEVER_A_VALUE.matcher(sql.expression()).matches();
  }

  /** Whether the class gave something other than NULL or an error. */
  public static boolean hasValue(Samples.Sample sample) {
    return sample.outcome() instanceof Outcome.Returned returned && returned.value() != Value.NULL;
  }

  /** The check of one translation for one signature. */
  private final class Examination {
    private final Translation translation;
    private final Samples all;
    private final Subject subject;
    private final Workload workload;
    private final List<Samples.Sample> samples;
    private final Optional<String> withoutSql;

    Examination(Translation translation, Samples all, Subject subject) {
      this.translation = translation;
      this.all = all;
      this.subject = subject;
      workload = new Workload(translation);
      samples =
          workload.bearable(
              all.samples().stream()
                  .filter(s -> !(s.outcome() instanceof Outcome.OverBudget))
                  .toList());
      withoutSql = unrunnable(translation);
    }

    Check verdict() {
      if (withoutSql.isPresent() && translation.script().isEmpty()) {
        return passed(new Trial.Tally(0, 0, 0, Set.of(), null));
      }
      Trial plain = trial(translation, Workers.REUSED, "");
      Trial.Tally tally = plain.run(samples);
      if (tally.mismatch() != null) {
        return failed(plain, tally, tally.mismatch());
      }
      Map<Trial, List<Samples.Sample>> others = new LinkedHashMap<>();
      translation
          .script()
          .ifPresent(
              script ->
                  others.put(
                      trial(translation, Workers.FRESH, " in a fresh JavaScript context"), few()));
      if (translation
          .definitions()
          .anyMatch(each -> each.aggregate() && each.body() instanceof Definition.JavaScript)) {
        others.put(
            trial(translation, Workers.SPLIT, " when a group is split between workers"), samples);
      }
      for (Reordering other :
          withoutSql.isPresent() ? List.<Reordering>of() : Reordering.of(translation)) {
        String when = " when rows reach %s in another order, which only a full ORDER BY rules out";
        Trial trial = trial(other.translation(), Workers.REUSED, when.formatted(other.place()));
        // Not every query can take another ORDER BY key: SELECT DISTINCT, for one, cannot.
        if (trial.isValid()) {
          // What has reached a limit once would do so for each place.
          others.put(
              trial,
              samples.stream()
                  .filter(s -> workload.isLight(s) && !tally.excused().contains(s.input()))
                  .toList());
        }
      }
      for (Map.Entry<Trial, List<Samples.Sample>> other : others.entrySet()) {
        Check.Mismatch mismatch = other.getKey().run(other.getValue()).mismatch();
        if (mismatch != null) {
          return failed(other.getKey(), tally, mismatch);
        }
      }
      return passed(tally);
    }

    private Trial trial(Translation text, Workers workers, String circumstance) {
      Signature signature = all.signature();
      return new Trial(
          signature,
          new Runner(engines, text, signature, subject, workers),
          new Comparison(signature.result(), translation.differences()),
          circumstance);
    }

    /** Some samples with values, from all over the list. */
    private List<Samples.Sample> few() {
      List<Samples.Sample> values = samples.stream().filter(Checker::hasValue).toList();
      int count = Math.min(FRESH_INPUTS, values.size());
      return IntStream.rangeClosed(1, count)
          .mapToObj(i -> values.get(i * values.size() / count - 1))
          .toList();
    }

    private Check failed(Trial trial, Trial.Tally tally, Check.Mismatch found) {
      Original original = subject.original();
      Check.Mismatch mismatch = original == null ? found : Shrinker.shrink(found, trial, original);
      String reason = DIFFERS + trial.circumstance();
      return check(Check.Status.FAILED, reason, tally, mismatch, List.of());
    }

    /** Whether it is inconclusive does not depend on which engines this machine has. */
    private Check passed(Trial.Tally tally) {
      List<Samples> replays = List.of(Replays.choose(translation, all, tally.excused(), subject));
      boolean neverAValue = all.neverAValue() || isNeverAValue(translation);
      if (!neverAValue && samples.stream().noneMatch(Checker::hasValue)) {
        boolean noneRan = samples.isEmpty() && !all.samples().isEmpty();
        return check(
            Check.Status.INCONCLUSIVE, noneRan ? ALL_OVER_BUDGET : NO_VALUE, tally, null, replays);
      }
      if (withoutSql.isPresent()) {
        String part =
            tally.inputs() > 0 ? "its JavaScript passed, but its SQL wrapper was not run, as " : "";
        return check(Check.Status.NOT_RUN, part + withoutSql.get(), tally, null, replays);
      }
      if (tally.overBudget() > tally.inputs() || (!neverAValue && tally.values() == 0)) {
        String reason = "the local engine reached its limits on most inputs";
        return check(Check.Status.INCONCLUSIVE, reason, tally, null, replays);
      }
      return check(Check.Status.PASSED, null, tally, null, replays);
    }

    private Check check(
        Check.Status status,
        @Nullable String reason,
        Trial.Tally tally,
        Check.@Nullable Mismatch mismatch,
        List<Samples> replays) {
      int overBudget = all.samples().size() - samples.size() + tally.overBudget();
      return new Check(
          status,
          reason,
          tally.inputs(),
          tally.values(),
          overBudget,
          all.coverage(),
          mismatch,
          replays);
    }
  }
}
