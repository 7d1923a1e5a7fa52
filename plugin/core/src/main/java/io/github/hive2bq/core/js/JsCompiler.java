package io.github.hive2bq.core.js;

import io.github.hive2bq.core.js.slice.Slice;
import io.github.hive2bq.core.js.slice.SliceJob;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Cluster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Compiles signatures to JavaScript routines. It starts no JVM until it is given one. */
public final class JsCompiler implements AutoCloseable {
  private final Sandbox sandbox;
  private final Memo memo;
  private final TeaVms compilers;

  public JsCompiler(
      Toolbox toolbox, Sandbox sandbox, ClassPath classPath, Cluster cluster, Memo memo) {
    this.sandbox = sandbox;
    this.memo = memo;
    compilers = new TeaVms(toolbox, classPath, cluster, memo);
  }

  /** Compiles the requests together, so that those too large to be inline share libraries. */
  public JsOutput compile(List<JsRequest> requests) {
    Linker linker = new Linker(compilers);
    Map<HiveFunction, List<JsRequest>> byFunction =
        requests.stream()
            .distinct()
            .collect(
                Collectors.groupingBy(
                    JsRequest::function, LinkedHashMap::new, Collectors.toList()));

    List<Unit> large =
        TeaVms.inParallel(
                byFunction.values(),
                group ->
                    units(group, linker).stream().filter(unit -> !linker.inline(unit)).toList())
            .stream()
            .flatMap(List::stream)
            .toList();
    linker.share(large);
    return new JsOutput(requests.stream().map(linker::resultOf).toList(), linker.libraries());
  }

  /** Starts TeaVM before the first request. */
  public void start() {
    compilers.start();
  }

  /** Does ahead of {@link #compile} what one function's requests need of no other's. */
  public void prepare(List<JsRequest> group) {
    Linker linker = new Linker(compilers);
    units(group, linker).forEach(linker::inline);
  }

  private List<Unit> units(List<JsRequest> group, Linker linker) {
    String key = "slices " + group.stream().map(JsRequest::key).toList();
    SliceJob.Result[] results = memo.get(key, SliceJob.Result[].class, () -> slice(group));
    List<Unit> units = new ArrayList<>();
    for (int i = 0; i < group.size(); i++) {
      Slice slice = results[i].slice();
      if (slice != null) {
        units.add(new Unit(group.get(i), slice));
      } else {
        linker.ruleOut(group.get(i), Objects.requireNonNull(results[i].reason()));
      }
    }
    return units;
  }

  private SliceJob.Result[] slice(List<JsRequest> group) {
    List<SliceJob.Task> tasks =
        group.stream().map(each -> new SliceJob.Task(each.signature(), each.merges())).toList();
    Sandbox.Attempt<SliceJob.Result[]> attempt =
        sandbox.run(group.get(0).function(), new SliceJob(tasks, compilers.locations()));
    if (attempt instanceof Sandbox.Done<SliceJob.Result[]> done) {
      return done.result();
    }
    String cause = ((Sandbox.Lost<?>) attempt).cause();
    Reason lost = new Reason(Target.JS, ReasonCode.WORKER_LOST, cause, List.of());
    return group.stream()
        .map(each -> new SliceJob.Result(null, lost))
        .toArray(SliceJob.Result[]::new);
  }

  @Override
  public void close() {
    compilers.close();
  }
}
