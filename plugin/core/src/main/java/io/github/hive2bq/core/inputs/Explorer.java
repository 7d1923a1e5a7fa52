package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses about a thousand inputs for a signature, and gets Hive's answers for them. */
public final class Explorer {
  private Explorer() {}

  /**
   * The samples, which begin with the user's rows.
   *
   * @param related values that the function may know how to read, as {@link Siblings} finds them
   */
  public static Sandbox.Attempt<Samples> explore(
      Sandbox sandbox,
      HiveFunction function,
      Signature signature,
      List<Input> rows,
      List<Value> related) {
    return sandbox.run(
        function,
        new Exploration(function, signature, List.copyOf(rows), List.copyOf(related), true));
  }

  /** The samples of ordinary inputs alone, which take a tenth of the time. */
  static Sandbox.Attempt<Samples> glance(
      Sandbox sandbox, HiveFunction function, Signature signature) {
    return sandbox.run(function, new Exploration(function, signature, List.of(), List.of(), false));
  }

  private record Exploration(
      HiveFunction function,
      Signature signature,
      List<Input> rows,
      List<Value> related,
      boolean thorough)
      implements Job<Samples> {
    private static final int MAX_ROWS_AS_WORDS = 20;

    @Override
    public Samples run(Bench bench) {
      List<List<Value>> calls =
          Optional.ofNullable(function.description()).map(Examples::calls).orElse(List.of());
      List<Value> known = new ArrayList<>(related);
      calls.forEach(known::addAll);
      rows.stream()
          .flatMap(input -> input.rows().stream())
          .limit(MAX_ROWS_AS_WORDS)
          .forEach(known::addAll);
      known.addAll(
          Documents.of(
              function.ownClasses().stream()
                  .map(name -> BranchProbes.read(name, bench.loader()))
                  .toList()));
      Search search = new Search(bench, function, signature, known);
      List<Samples.Sample> first =
          search.glance(
              rows,
              calls.stream().flatMap(call -> Seeds.example(signature, call).stream()).toList());
      return thorough
          ? search.finish()
          : new Samples(signature, first, new Coverage(0, 0, List.of()));
    }
  }
}
