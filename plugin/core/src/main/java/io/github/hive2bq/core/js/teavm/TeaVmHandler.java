package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.fork.Handler;
import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Sources;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/**
 * Answers each {@link Batch} with one run of TeaVM. All of them have one class path and cluster.
 */
public final class TeaVmHandler implements Handler {
  private static final String OUTPUT = "script.js";

  private final ReferenceCache references = new ReferenceCache();
  private @Nullable Shared shared;

  /** What is parsed once for all runs. */
  private record Shared(
      Sources sources,
      Baker baker,
      JavaSemantics semantics,
      Library library,
      ClassHolderSource parsed,
      Notices notices) {}

  @Override
  public Batch.Answer answer(Serializable request) {
    Batch batch = (Batch) request;
    if (shared == null) {
      Classlib classlib = new Classlib(batch.locations().classlib());
      Baker baker = new Baker(batch.cluster());
      JavaSemantics semantics = new JavaSemantics(baker);
      Library library = new Library(classlib, semantics);
      Sources sources = new Sources(batch.locations().classPath(), classlib);
      shared =
          new Shared(
              sources,
              baker,
              semantics,
              library,
              new PreOptimizingClassHolderSource(parse(library)),
              new Notices(sources));
    }
    return compile(batch, shared);
  }

  private ClassHolderSource parse(ResourceProvider files) {
    return new ClasspathClassHolderSource(files, references, getClass().getClassLoader());
  }

  private Batch.Answer compile(Batch batch, Shared with) {
    Pruned own = new Pruned(with.sources(), with.semantics(), batch.slices());
    // Optimising these early would drop unused loads, and with them their exceptions.
    ClassHolderSource ownParsed = parse(own);

    CheckedTarget target = new CheckedTarget();
    TeaVM vm =
        new TeaVMBuilder(target)
            .setStrict(true)
            .setReferenceCache(references)
            .setResourceProvider(with.library())
            .setClassSource(name -> (own.has(name) ? ownParsed : with.parsed()).get(name))
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    target.level = vm::setOptimizationLevel;
    vm.installPlugins();
    vm.setEntryPoint(
        Classlib.ROOT.replace('/', '.')
            + (batch.aggregate() ? "js.AggregateExports" : "js.ScalarExports"));
    Problems problems = new Problems(vm, ownParsed, batch.slices());
    vm.setProgressListener(new Supervisor(vm, problems, batch));
    MemoryBuildTarget output = new MemoryBuildTarget();
    vm.build(output, OUTPUT);
    if (vm.getMethods().size() > batch.maxMethods()) {
      return new Batch.Stopped();
    }
    Optional<Batch.Failed> failure = problems.find();
    if (failure.isPresent()) {
      return failure.get();
    }
    if (batch.dryRun()) {
      return new Batch.Stopped();
    }
    return new Batch.Built(
        Compactor.compact(
            with.baker().fill(new String(output.getContent(OUTPUT), StandardCharsets.UTF_8)),
            batch.room()),
        with.notices().of(vm.getClasses()));
  }

  /** Ends a run as soon as its script is known to be of no use. */
  private record Supervisor(TeaVM vm, Problems problems, Batch batch)
      implements TeaVMProgressListener {
    @Override
    public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
      return phase == TeaVMPhase.COMPILING && (problems.find().isPresent() || batch.dryRun())
          ? TeaVMProgressFeedback.CANCEL
          : progressReached(0);
    }

    @Override
    public TeaVMProgressFeedback progressReached(int progress) {
      return vm.getMethods().size() > batch.maxMethods()
          ? TeaVMProgressFeedback.CANCEL
          : TeaVMProgressFeedback.CONTINUE;
    }
  }
}
