package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.inputs.Explorer;
import io.github.hive2bq.core.inputs.Siblings;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.signature.Signatures;
import io.github.hive2bq.core.state.StateProbe;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds each function's signatures and samples, and gives SQL the first try. Thread-safe. */
final class Examiner {
  private final Request request;
  private final Sandbox sandbox;
  private final Checker checker;
  private final Store store;
  private final Keys keys;
  private final Supplied supplied;
  private final Siblings siblings;
  private final Map<String, FutureTask<Signatures.Found>> signatures = new ConcurrentHashMap<>();

  Examiner(
      Request request,
      Sandbox sandbox,
      Checker checker,
      Store store,
      Keys keys,
      Supplied supplied,
      List<HiveFunction> functions) {
    this.request = request;
    this.sandbox = sandbox;
    this.checker = checker;
    this.store = store;
    this.keys = keys;
    this.supplied = supplied;
    this.siblings =
        new Siblings(
            sandbox,
            functions,
            f ->
                Siblings.allowsUse(signatures(f).effects())
                    ? signatures(f).signatures()
                    : List.of());
  }

  /** The function's study. One that no earlier build has left is also given to the consumer. */
  Study examine(HiveFunction function, Consumer<Study> fresh) {
    String key = Key.of(key(function), siblings.of(function).stream().map(this::key).toList());
    Optional<Study> kept = store.find(key, Study.class).filter(this::hasSamples);
    if (kept.isPresent()) {
      return kept.get();
    }
    Study study = study(function, key);
    fresh.accept(study);
    // A worker may be lost to a busy machine, so the next build tries again.
    boolean lost =
        study.reasons().stream().anyMatch(reason -> reason.code() == ReasonCode.WORKER_LOST);
    return lost ? study : store.put(key, study);
  }

  private String key(HiveFunction function) {
    return Key.of(
        keys.code(function),
        request.settings(function),
        supplied.rows(function),
        supplied.files(function));
  }

  private boolean hasSamples(Study study) {
    return study.drafts().stream()
        .allMatch(
            d ->
                !(d instanceof Study.Pending p)
                    || p.samplesKey() == null
                    || store.keep(p.samplesKey()));
  }

  private Signatures.Found signatures(HiveFunction function) {
    var task =
        signatures.computeIfAbsent(
            function.className(),
            name ->
                new FutureTask<>(
                    () ->
                        Signatures.find(
                            function, request.settings(function).signatures(), sandbox)));
    task.run();
    return Crew.await(task);
  }

  private Study study(HiveFunction function, String key) {
    Findings findings = new Findings(function);
    Replacements replacements = new Replacements(supplied, checker, sandbox, findings);
    if (findings.refused()) {
      replacements.review(List.of(), List.of());
      return findings.study(key, replacements.around(List.of()));
    }
    Signatures.Found found = signatures(function);
    findings.saw(found.effects());
    found.refusals().forEach(findings::add);
    List<Samples> samples = new ArrayList<>();
    for (Signature signature : found.signatures()) {
      if (findings.mayRun()) {
        sample(function, signature, findings).ifPresent(samples::add);
      }
    }
    samples = replacements.review(found.signatures(), samples);
    List<Study.Draft> drafts =
        findings.mayRun()
            ? new SqlStage(request, sandbox, checker, store, findings).drafts(key, samples)
            : List.of();

    // A call that the guard denied, at any step, voids all that was seen.
    if (findings.refused()) {
      return findings.study(key, replacements.around(List.of()));
    }
    if (!findings.mayRun()) {
      findings.needsNetwork();
      drafts =
          found.signatures().stream()
              .<Study.Draft>map(s -> new Study.Pending(s, null, Target.REMOTE))
              .toList();
    }
    return findings.study(key, replacements.around(drafts));
  }

  /**
   * The samples of the signature, or of the one that stands for it if the class keeps arguments.
   */
  private Optional<Samples> sample(HiveFunction function, Signature signature, Findings findings) {
    List<Signature> all = signatures(function).signatures();
    List<Input> rows = supplied.inputs(function, all, signature);
    Optional<Samples> samples = explore(function, signature, rows, findings);
    if (samples.isEmpty() || !findings.mayRun()) {
      return Optional.empty();
    }
    Optional<Reason> unlinked = missingClass(function, samples.get());
    if (unlinked.isPresent()) {
      findings.add(unlinked.get());
      return Optional.empty();
    }
    StateProbe.Verdict verdict =
        findings.take(StateProbe.run(function, samples.get(), sandbox), Target.NONE).orElse(null);
    if (verdict instanceof StateProbe.KeepsArguments keeps) {
      samples = explore(function, keeps.signature(), rows, findings);
    }
    if (verdict instanceof StateProbe.Erratic erratic) {
      samples = Optional.of(erratic.samples());
      findings.note(erratic.note());
    }
    if (verdict instanceof StateProbe.Refused refused) {
      findings.add(refused.reason());
    }
    if (verdict == null || verdict instanceof StateProbe.Refused) {
      return Optional.empty();
    }
    samples.ifPresent(taken -> supplied.verify(function, all, signature, taken));
    return samples;
  }

  /** The cluster may have the class, so the error is not known to be Hive's answer. */
  private static Optional<Reason> missingClass(HiveFunction function, Samples samples) {
    return samples.samples().stream()
        .flatMap(
            sample ->
                sample.outcome() instanceof Outcome.Threw threw
                    ? threw.missingClass().stream()
                    : Stream.empty())
        .findFirst()
        .map(
            name ->
                new Reason(
                    Target.NONE,
                    ReasonCode.MISSING_DEPENDENCY,
                    "on some inputs it needs the class "
                        + name
                        + ", which is not on the class path",
                    List.of(function.place())));
  }

  private Optional<Samples> explore(
      HiveFunction function, Signature signature, List<Input> rows, Findings findings) {
    List<Value> related = new ArrayList<>(siblings.outputs(function, signature));
    supplied.files(function).forEach(file -> related.addAll(file.literals()));
    return findings.take(
        Explorer.explore(sandbox, function, signature, rows, related), Target.NONE);
  }
}
