package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.check.Subject;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.js.JsCompiler;
import io.github.hive2bq.core.js.JsOutput;
import io.github.hive2bq.core.js.JsRequest;
import io.github.hive2bq.core.js.JsResult;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.remote.RemoteTranslator;
import io.github.hive2bq.core.report.Console;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Kind;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries the targets after SQL on the slots that are still empty. */
final class Fallbacks {
  private final Sandbox sandbox;
  private final Engines engines;
  private final Checker checker;
  private final Store store;
  private final Crew crew;
  private final Progress progress;
  private final AtomicBoolean jsStarted = new AtomicBoolean();

  /** A translation with its verdict. */
  private record Checked(Translation translation, Check check, List<Samples> examples)
      implements Serializable {}

  Fallbacks(Sandbox sandbox, Engines engines, Store store, Crew crew, Progress progress) {
    this.sandbox = sandbox;
    this.engines = engines;
    this.checker = new Checker(engines);
    this.store = store;
    this.crew = crew;
    this.progress = progress;
  }

  /** Fills the slots whose scripts pass, and gives the libraries that those load, by file name. */
  Map<String, String> javaScript(List<Slot> slots, JsCompiler compiler) {
    if (slots.isEmpty()) {
      return Map.of();
    }
    progress.say("Compiling " + Console.count(slots.size(), "routine") + " to JavaScript");
    Map<String, String> used = new TreeMap<>();
    List<Slot> left = attempt(slots, compiler, true, used);
    // Partial results may round otherwise than one pass does. Keeping the rows never does.
    attempt(left, compiler, false, used);
    used.keySet()
        .retainAll(
            slots.stream()
                .flatMap(slot -> slot.routine().stream())
                .flatMap(routine -> routine.translation().definitions())
                .flatMap(
                    each ->
                        each.body() instanceof Definition.JavaScript js
                            ? js.libraries().stream()
                            : Stream.empty())
                .toList());
    return used;
  }

  /** Compiles one function's slots while other functions are still being examined. */
  void prepare(List<Slot> slots, JsCompiler compiler) {
    if (!slots.isEmpty()) {
      if (!jsStarted.getAndSet(true)) {
        crew.ahead(compiler::start);
        crew.ahead(engines::js);
      }
      compiler.prepare(slots.stream().map(slot -> request(slot, true)).toList());
    }
  }

  /**
   * Fills the slots or rules JavaScript out, and gives the aggregates that may yet work without
   * merging.
   */
  private List<Slot> attempt(
      List<Slot> slots, JsCompiler compiler, boolean mayMerge, Map<String, String> libraries) {
    List<JsRequest> requests = slots.stream().map(slot -> request(slot, mayMerge)).toList();
    JsOutput output = compiler.compile(requests);
    libraries.putAll(output.libraries());
    List<Optional<Reason>> rejections =
        crew.map(
            "checked",
            IntStream.range(0, slots.size()).boxed().toList(),
            i -> fill(slots.get(i), output.results().get(i), output.libraries()));
    List<Slot> again = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      Reason rejection = rejections.get(i).orElse(null);
      if (rejection != null
          && requests.get(i).merges()
          && rejection.code() != ReasonCode.CHECK_INCONCLUSIVE) {
        again.add(slots.get(i));
      } else if (rejection != null) {
        slots.get(i).ruleOut(rejection);
      }
    }
    return again;
  }

  private JsRequest request(Slot slot, boolean mayMerge) {
    boolean merges =
        mayMerge
            && slot.signature().form().kind() == Kind.UDAF
            && slot.samples(store).orElseThrow().brokenMerge() == null;
    return new JsRequest(
        slot.name(),
        slot.study().function(),
        slot.signature(),
        merges,
        slot.key(Target.JS) + merges);
  }

  /** Fills the slot with the script, or says why not. */
  private Optional<Reason> fill(Slot slot, JsResult result, Map<String, String> libraries) {
    if (result instanceof JsResult.RuledOut ruledOut) {
      return Optional.of(ruledOut.reason());
    }
    Translation translation = ((JsResult.Compiled) result).translation();
    Checked checked =
        store.memo(
            Key.of(slot.key(Target.JS), translation.definitions().toList()),
            Checked.class,
            () -> check(slot, translation, libraries));
    Optional<Reason> rejection = Checks.rejection(Target.JS, checked.check());
    if (rejection.isEmpty()) {
      slot.fill(translation, checked.check(), checked.examples());
    }
    return rejection;
  }

  /** The original bytecode ships even when the check is inconclusive, or cannot be run. */
  void remote(List<Slot> slots) {
    if (!slots.isEmpty()) {
      progress.say("Checking " + Console.count(slots.size(), "remote function"));
    }
    List<Checked> results =
        crew.map(
            "checked",
            slots,
            slot -> store.memo(slot.key(Target.REMOTE), Checked.class, () -> remote(slot)));
    for (int i = 0; i < slots.size(); i++) {
      Checked result = results.get(i);
      if (result.check().status() == Check.Status.FAILED) {
        Checks.rejection(Target.REMOTE, result.check()).ifPresent(slots.get(i)::ruleOut);
      } else {
        slots.get(i).fill(result.translation(), result.check(), result.examples());
      }
    }
  }

  private Checked remote(Slot slot) {
    Translation plain = RemoteTranslator.translate(slot.name(), slot.signature());
    Set<Difference> differences = new HashSet<>(plain.differences());
    if (slot.study().effects().stream()
        .anyMatch(e -> e.type() == Effect.Type.CLOCK || e.type() == Effect.Type.RANDOM)) {
      differences.add(Difference.NOT_DETERMINISTIC);
    }
    return check(
        slot,
        new Translation(Target.REMOTE, plain.entry(), plain.helpers(), differences),
        Map.of());
  }

  private Checked check(Slot slot, Translation translation, Map<String, String> libraries) {
    Samples samples = slot.samples(store).orElse(null);
    if (samples == null) {
      String reason = "it opens a connection, so the build does not run it";
      return new Checked(
          translation, new Check(Check.Status.NOT_RUN, reason, 0, 0, 0, null, null), List.of());
    }
    Subject subject = new Subject(slot.study().function(), sandbox, libraries);
    return new Checked(
        translation,
        checker.check(translation, samples, subject),
        List.of(Checks.examples(samples)));
  }
}
