package io.github.hive2bq.core.check;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.PackedList;
import io.github.hive2bq.core.remote.ServiceJob;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The user's class, in the worker. */
public record Original(HiveFunction function, Sandbox sandbox) {
  private record Call(Signature signature, List<Input> inputs) implements Job<Outcome[]> {
    @Override
    public Outcome[] run(Bench bench) {
      return bench.call(signature, inputs).toArray(Outcome[]::new);
    }
  }

  /** Hive's answers. */
  public List<Outcome> call(Signature signature, List<Input> inputs) {
    return run(new Call(signature, PackedList.copyOf(inputs)), List::of, inputs.size());
  }

  /** The answers of the service's request handler. */
  List<Outcome> serve(Signature signature, List<Input> inputs) {
    ServiceJob job =
        new ServiceJob(
            signature, PackedList.copyOf(inputs.stream().map(Input::arguments).toList()));
    return run(job, ServiceJob.Answers::outcomes, inputs.size());
  }

  private <R extends Serializable> List<Outcome> run(
      Job<R> job, Function<R, List<Outcome>> outcomes, int count) {
    Sandbox.Attempt<R> attempt = sandbox.run(function, job);
    return attempt instanceof Sandbox.Done<R> done
        ? outcomes.apply(done.result())
        : Collections.nCopies(count, new Outcome.OverBudget(((Sandbox.Lost<R>) attempt).cause()));
  }
}
