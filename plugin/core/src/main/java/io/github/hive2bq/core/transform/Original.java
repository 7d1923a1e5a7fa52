package io.github.hive2bq.core.transform;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.github.hive2bq.core.check.Comparison;
import io.github.hive2bq.core.inputs.Proposals;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Samples.Sample;
import io.github.hive2bq.core.transform.Interpreter.Run;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.ScriptCodec;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A script between Hive's own SerDes: the reference that its routine is checked against. */
final class Original {
  /** Fewer than for a class, as each takes a process of its own. */
  private static final int SAMPLES = 600;

  private static final int ROUND = 100;
  private static final int MAX_OVER_BUDGET = 20;
  private static final int MAX_WITHOUT_END = 4;

  private final Sandbox sandbox;
  private final HiveFunction function;
  private final ScriptCodec.Format format;
  private final Interpreter interpreter;

  private final Map<Input, Sample> samples = new LinkedHashMap<>();
  private final Set<Integer> taken = new HashSet<>();
  private final Set<String> endings = new HashSet<>();
  private final List<Input> promising = new ArrayList<>();
  private final List<RowDependence.Single> answered = new ArrayList<>();
  private int overBudget;

  Original(
      Sandbox sandbox, HiveFunction function, ScriptCodec.Format format, Interpreter interpreter) {
    this.sandbox = sandbox;
    this.function = function;
    this.format = format;
    this.interpreter = interpreter;
  }

  /** Runs the user's rows and ordinary ones. */
  void glance(Proposals proposals, List<Input> rows) throws Refused {
    run(rows);
    add(proposals.plain());
  }

  /** Goes on with hard values, and changes to the inputs that reached something new. */
  Samples explore(Proposals proposals, Signature signature, List<Place> branches) throws Refused {
    add(proposals.changed(parents(), ROUND));
    add(
        proposals.around(
            answered.stream()
                .filter(single -> single.output().length > 0)
                .map(RowDependence.Single::input)
                .findFirst()
                .orElse(parents().get(0))));
    for (int round = 0; round < 2 || (round < 10 && samples.size() < SAMPLES); round++) {
      add(proposals.changed(parents(), ROUND));
    }
    Set<Integer> all = IntStream.range(0, branches.size()).boxed().collect(Collectors.toSet());
    List<Place> uncovered =
        IntStream.range(0, branches.size())
            .filter(i -> !taken.contains(i))
            .mapToObj(branches::get)
            .distinct()
            .toList();
    return new Samples(
        signature, List.copyOf(samples.values()), new Coverage(all, taken, uncovered));
  }

  /** Hive's answer for each input. */
  List<Outcome> outcomes(List<Input> inputs) throws Refused {
    run(inputs);
    return inputs.stream()
        .map(input -> Objects.requireNonNull(samples.get(input)).outcome())
        .toList();
  }

  /** The inputs so far on which the script ended well, with what it read and wrote. */
  List<RowDependence.Single> answered() {
    return answered;
  }

  static boolean hasRows(Outcome outcome) {
    return outcome instanceof Outcome.Returned r && !new Reply(r.value()).parts().isEmpty();
  }

  /**
   * Of the samples whose outcome is not the other's at that index, the one with the least input.
   */
  static Optional<Check.Mismatch> shortest(
      Comparison comparison, Signature signature, List<Sample> samples, List<Outcome> others) {
    return IntStream.range(0, samples.size())
        .mapToObj(
            i ->
                new Check.Mismatch(
                    signature, samples.get(i).input(), samples.get(i).outcome(), others.get(i)))
        .filter(one -> !comparison.agree(one.input(), one.hive(), one.routine()))
        .min(Comparator.comparingInt(one -> one.input().toString().length()));
  }

  private List<Input> parents() {
    List<Input> parents = new ArrayList<>(promising);
    answered.stream()
        .filter(single -> single.output().length > 0)
        .limit(40)
        .forEach(single -> parents.add(single.input()));
    return parents.isEmpty() ? List.copyOf(samples.keySet()) : parents;
  }

  private void add(List<Input> proposed) throws Refused {
    List<Input> inputs =
        proposed.stream()
            .filter(input -> input.arguments().stream().allMatch(Original::printsAlike))
            .toList();
    // Batches start small, so that a script that never ends is soon given up.
    for (int start = 0, end;
        start < inputs.size()
            && overBudget < (endings.isEmpty() ? MAX_WITHOUT_END : MAX_OVER_BUDGET);
        start = end) {
      end = Math.min(inputs.size(), start + Math.max(MAX_WITHOUT_END, samples.size()));
      run(inputs.subList(start, end));
    }
  }

  private void run(List<Input> proposed) throws Refused {
    List<Input> inputs =
        proposed.stream().distinct().filter(input -> !samples.containsKey(input)).toList();
    List<Outcome> lines = Jobs.run(sandbox, function, new Jobs.Encode(format, inputs)).list();
    Iterator<Run> runs =
        interpreter.run(lines.stream().flatMap(line -> bytes(line).stream()).toList()).iterator();
    List<Outcome> outputs = new ArrayList<>();
    BitSet news = new BitSet();
    for (Outcome line : lines) {
      int index = outputs.size();
      Optional<byte[]> read = bytes(line);
      if (read.isEmpty()) {
        outputs.add(line);
        continue;
      }
      Run run = runs.next();
      byte[] output = run.output();
      String error = run.error();
      if (output == null && error == null) {
        overBudget++;
        outputs.add(new Outcome.OverBudget("steps"));
        continue;
      }
      boolean newEnding =
          endings.add(
              output != null
                  ? Integer.toString(Math.min(1, output.length))
                  : String.valueOf(error).split("[:(]")[0]);
      if (taken.addAll(run.taken()) || newEnding) {
        news.set(index);
        promising.add(inputs.get(index));
      }
      if (output != null) {
        answered.add(new RowDependence.Single(inputs.get(index), read.get(), output));
      }
      outputs.add(
          output == null
              ? new Outcome.Threw(String.valueOf(error))
              : new Outcome.Returned(new Value.Bytes(output)));
    }
    List<Outcome> outcomes = Jobs.run(sandbox, function, new Jobs.Decode(format, outputs)).list();
    for (int i = 0; i < inputs.size(); i++) {
      samples.put(inputs.get(i), new Sample(inputs.get(i), outcomes.get(i), news.get(i)));
    }
  }

  private static Optional<byte[]> bytes(Outcome line) {
    return line instanceof Outcome.Returned returned
        ? Optional.of(((Value.Bytes) returned.value()).value())
        : Optional.empty();
  }

  /**
   * Before Java 19, a few doubles print with a needless digit, so Hive has no one text for them.
   */
  private static boolean printsAlike(Value value) {
    if (value instanceof Value.Float64 number) {
      double x = number.value();
      return Double.toString(x).equals(NumberOutput.toString(x, true))
          && ((float) x != x
              || Float.toString((float) x).equals(NumberOutput.toString((float) x, true)));
    }
    return new Reply(value).parts().stream().allMatch(part -> printsAlike(part.value()));
  }
}
