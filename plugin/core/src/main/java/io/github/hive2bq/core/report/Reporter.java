package io.github.hive2bq.core.report;

import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.render.Deployment;
import io.github.hive2bq.core.render.Usage;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Signature;
import java.util.ArrayList;
import java.util.List;

/** Turns the outcome of a migration into its {@link Report}. */
public final class Reporter {

  private final Deployment deployment;
  private final Sources sources;

  public Reporter(Deployment deployment, Sources sources) {
    this.deployment = deployment;
    this.sources = sources;
  }

  public Report report(List<Migrated> functions) {
    return new Report(Report.FORMAT, functions.stream().map(this::function).toList());
  }

  private Report.FunctionEntry function(Migrated migrated) {
    HiveFunction function = migrated.function();
    HiveFunction.Description description = function.description();
    return new Report.FunctionEntry(
        function.className(),
        migrated.name(),
        migrated.aliases(),
        migrated.script() ? "TRANSFORM" : function.form().kind().toString(),
        migrated.target().toString(),
        null,
        description == null || description.value().isBlank()
            ? null
            : description.of(migrated.name()),
        sources.locate(function.place()),
        migrated.reasons().stream().map(reason -> reason(reason, function)).distinct().toList(),
        migrated.routines().stream().map(routine -> routine(routine, migrated)).toList(),
        migrated.notes());
  }

  private Report.ReasonEntry reason(Reason reason, HiveFunction function) {
    // The innermost line that the user can edit.
    Place place =
        reason.chain().stream()
            .filter(step -> function.ownClasses().contains(step.className()))
            .reduce((outer, inner) -> inner)
            .orElse(function.place());
    Report.Source source = sources.locate(place);
    return new Report.ReasonEntry(
        reason.ruledOut().toString(),
        reason.code().toString(),
        reason.message(),
        source.file(),
        source.path(),
        source.line(),
        reason.chain().stream().map(Place::toString).toList(),
        reason.code().remedy());
  }

  private Report.RoutineEntry routine(Routine routine, Migrated owner) {
    Translation translation = routine.translation();
    Signature first = routine.signatures().get(0);
    return new Report.RoutineEntry(
        routine.name(),
        routine.aliases(),
        Usage.hiveTypes(first),
        translation.target().toString(),
        "functions/" + routine.name() + ".sql",
        deployment.path(routine.name()).replace("`", ""),
        Usage.sqlSignature(translation.entry()),
        routine.signatures().stream().map(Usage::hiveSignature).toList(),
        owner.script()
            ? Usage.transformCall(String.valueOf(owner.function().place().file()), first)
            : Usage.hiveCall(owner.name(), first),
        Usage.bigQueryCall(deployment.path(routine.name()), routine),
        translation.helpers().stream().map(Definition::name).toList(),
        translation.differences().stream().map(Difference::explanation).toList(),
        notes(routine),
        check(owner.name(), routine.check()),
        routine.examples().stream().limit(1).flatMap(Examples::of).toList());
  }

  private static List<String> notes(Routine routine) {
    List<String> notes = new ArrayList<>();
    Definition entry = routine.translation().entry();
    if (routine.signatures().get(0).form().kind() == Kind.UDAF && !entry.aggregate()) {
      notes.add("it is a scalar over the group's rows, which may hold at most 5 MB");
    }
    if (entry.arguments().stream().anyMatch(argument -> argument.type() == null)) {
      notes.add("ANY TYPE lets other types in, but it gives Hive's answer only for those listed");
    }
    if (routine.examples().stream()
        .flatMap(samples -> samples.samples().stream())
        .anyMatch(Samples.Sample::hasNullElement)) {
      notes.add("it can return NULL array elements, which BigQuery computes with but cannot store");
    }
    return notes;
  }

  private static Report.CheckEntry check(String name, Check check) {
    Coverage coverage = check.coverage();
    return new Report.CheckEntry(
        check.status().toString(),
        Examples.explain(name, check),
        check.inputs(),
        check.values(),
        check.overBudget(),
        coverage == null ? null : Math.floor(coverage.ratio() * 1000) / 1000,
        coverage == null
            ? List.of()
            : coverage.uncoveredLines().stream().map(Place::toString).toList());
  }
}
