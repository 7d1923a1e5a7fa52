package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.check.Subject;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.names.AnyType;
import io.github.hive2bq.core.sql.SqlJob;
import io.github.hive2bq.core.sql.SqlResult;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one function's signatures to SQL and checks them. Those with one body share a routine.
 */
final class SqlStage {
  private final Request request;
  private final Sandbox sandbox;
  private final Checker checker;
  private final Store store;
  private final Findings findings;

  /** A signature whose own text, or whose copy of a shared text, has passed. */
  private record Passed(Samples samples, Translation translation, Check check) {}

  SqlStage(Request request, Sandbox sandbox, Checker checker, Store store, Findings findings) {
    this.request = request;
    this.sandbox = sandbox;
    this.checker = checker;
    this.store = store;
    this.findings = findings;
  }

  /** The drafts, in the order of their first signatures. */
  List<Study.Draft> drafts(String key, List<Samples> all) {
    Map<Signature, SqlResult.Compiled> compiled = new HashMap<>();
    Map<AnyType.Shape, List<Samples>> shapes = new LinkedHashMap<>();
    for (Samples samples : all) {
      Signature signature = samples.signature();
      if (samples.brokenMerge() != null) {
        findings.note("Hive's answer is taken from a single pass, as " + samples.brokenMerge());
      }
      SqlResult.Compiled result = compile(signature).orElse(null);
      if (result != null) {
        compiled.put(signature, result);
        if (result.template() != null) {
          shapes
              .computeIfAbsent(
                  AnyType.Shape.of(result.template(), signature), shape -> new ArrayList<>())
              .add(samples);
        }
      }
    }

    Map<Signature, Study.Draft> shared = new HashMap<>();
    shapes.forEach(
        (shape, members) ->
            share(shape, members, compiled)
                .ifPresent(
                    draft ->
                        draft.signatures().forEach(signature -> shared.put(signature, draft))));

    List<Study.Draft> drafts = new ArrayList<>();
    for (Samples samples : all) {
      Study.Draft draft = shared.get(samples.signature());
      if (draft == null) {
        drafts.add(alone(samples, compiled.get(samples.signature()), key + "-" + drafts.size()));
      } else if (draft.signatures().get(0).equals(samples.signature())) {
        drafts.add(draft);
      }
    }
    return drafts;
  }

  private Optional<SqlResult.Compiled> compile(Signature signature) {
    HiveFunction function = findings.function();
    Optional<String> forbidden = request.forbids(function, Target.SQL);
    if (forbidden.isPresent()) {
      findings.ruleOut(Target.SQL, ReasonCode.TARGET_NOT_ALLOWED, forbidden.get());
      return Optional.empty();
    }
    SqlResult result = run(signature);
    if (result instanceof SqlResult.RuledOut ruledOut) {
      findings.add(ruledOut.reason());
    }
    return result instanceof SqlResult.Compiled compiled ? Optional.of(compiled) : Optional.empty();
  }

  /** One routine for those of the signatures whose typed copies pass, if several do. */
  private Optional<Study.Draft> share(
      AnyType.Shape shape, List<Samples> members, Map<Signature, SqlResult.Compiled> compiled) {
    List<Passed> passed = new ArrayList<>();
    for (Samples samples : members.size() > 1 ? members : List.<Samples>of()) {
      Translation own = Objects.requireNonNull(compiled.get(samples.signature())).translation();
      Translation copy = AnyType.typedCopy(own, shape.template());
      Check check = checker.check(copy, samples);
      if (Checks.rejection(Target.SQL, check).isEmpty()) {
        passed.add(new Passed(samples, copy, check));
      }
    }
    return passed.size() > 1 ? Optional.of(settle(passed)) : Optional.empty();
  }

  private Study.Draft alone(
      Samples samples, SqlResult.@Nullable Compiled compiled, String samplesKey) {
    Target cheapest = Target.JS;
    if (compiled != null) {
      Check check =
          checker.check(
              compiled.translation(), samples, new Subject(findings.function(), sandbox, Map.of()));
      Optional<Reason> rejection = Checks.rejection(Target.SQL, check);
      if (rejection.isEmpty()) {
        return settle(List.of(new Passed(samples, compiled.translation(), check)));
      }
      findings.add(rejection.get());
      if (check.status() == Check.Status.INCONCLUSIVE) {
        Checks.rejection(Target.JS, check).ifPresent(findings::add);
        cheapest = Target.REMOTE;
      }
    }
    store.put(samplesKey, withProof(samples));
    return new Study.Pending(samples.signature(), samplesKey, cheapest);
  }

  /** Where SQL may not ship, its compiler can still show that no input would have given a value. */
  private Samples withProof(Samples all) {
    boolean proven =
        request.forbids(findings.function(), Target.SQL).isPresent()
            && all.samples().stream().noneMatch(Checker::hasValue)
            && run(all.signature()) instanceof SqlResult.Compiled compiled
            && Checker.isNeverAValue(compiled.translation());
    return new Samples(all.signature(), all.samples(), all.coverage(), all.brokenMerge(), proven);
  }

  private @Nullable SqlResult run(Signature signature) {
    SqlJob job = new SqlJob(signature, request.cluster());
    return findings.take(sandbox.run(findings.function(), job), Target.SQL).orElse(null);
  }

  private static Study.Draft settle(List<Passed> passed) {
    return new Study.Settled(
        new Routine(
            passed.stream().map(one -> one.samples().signature()).toList(),
            AnyType.merge(passed.stream().map(Passed::translation).toList()),
            Checker.combine(passed.stream().map(Passed::check).toList()),
            List.of(),
            passed.stream().map(one -> Checks.examples(one.samples())).toList()));
  }
}
