package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.worker.boot.Gate;
import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bench of a worker. One thread makes it and runs every job. */
final class Workbench implements Bench {

  private final Cluster cluster;
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Budget budget = new Budget();
  private final Watchdog watchdog = new Watchdog(budget);
  private final Guard guard;
  private final ClassFiles usersFiles;
  private final ClassFiles platformFiles;
  private final CodeLoader platform;
  private CodeLoader users;
  private boolean inCall;
  private boolean ranOutOfMemory;

  Workbench(ClassPath classPath, Cluster cluster) {
    this.cluster = cluster;
    List<Path> usersPath = concat(classPath.inputs(), classPath.libraries());
    usersFiles = new ClassFiles(usersPath, Metering::ofUsers);
    platformFiles = new ClassFiles(classPath.platform(), Metering::ofPlatform);
    guard = new Guard(readable(concat(usersPath, classPath.platform())), budget);
    platform = newPlatformLoader();
    users = newUsersLoader(platform);
    Gate.open(guard);
  }

  <R extends Serializable> Sandbox.Done<R> run(HiveFunction function, Job<R> job) {
    guard.startJob(function);
    watchdog.startJob();
    load(platform, null);
    R result = job.run(this);
    return new Sandbox.Done<>(result, guard.effectsOfJob());
  }

  /** Whether a class of Hive's may have been left half made, which would harm later jobs. */
  boolean ranOutOfMemory() {
    return ranOutOfMemory;
  }

  @Override
  public ClassLoader loader() {
    return users;
  }

  @Override
  public void reload() {
    load((CodeLoader) users.getParent(), null);
  }

  @Override
  public void reloadAll() {
    load(newPlatformLoader(), null);
  }

  @Override
  public void reload(Probes probes) {
    load(platform, probes);
  }

  @Override
  public <T> Guarded<T> guarded(Callable<T> code) {
    if (inCall) {
      // The outer call keeps the count, and learns of a limit passed whatever is returned here.
      try {
        return new Finished<>(code.call(), guard.effectsOfCall());
      } catch (Throwable e) {
        return ended(e, null, guard.effectsOfCall());
      }
    }
    T result = null;
    Throwable thrown = null;
    inCall = true;
    guard.startCall();
    budget.open();
    watchdog.toggle();
    try {
      result = code.call();
    } catch (Throwable e) {
      thrown = e;
    }
    watchdog.toggle();
    String limit = budget.close();
    List<Effect> effects = guard.endCall();
    inCall = false;
    Thread.interrupted();
    if (thrown != null) {
      return ended(thrown, limit, effects);
    }
    return limit == null ? new Finished<>(result, effects) : new Exhausted<>(limit, effects);
  }

  @Override
  public List<Outcome> call(Signature signature, List<Input> inputs) {
    Binding binding = Hive.of(users).bind(signature);
    List<Outcome> outcomes = new ArrayList<>();
    for (Input input : inputs) {
      outcomes.add(outcome(() -> binding.call(input)));
    }
    return outcomes;
  }

  private <T> Guarded<T> ended(Throwable thrown, @Nullable String passed, List<Effect> effects) {
    String limit = passed;
    // Reflection and Hive's bridges wrap errors. A chain of causes can be circular.
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < 16; depth++, cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        ranOutOfMemory = true;
        limit = "memory";
      } else if (limit == null && cause instanceof StackOverflowError) {
        limit = "stack";
      } else if (limit == null && cause instanceof Budget.Spent) {
        limit = "steps";
      }
    }
    return limit == null ? new Failed<>(thrown, effects) : new Exhausted<>(limit, effects);
  }

  private void load(CodeLoader hive, @Nullable Probes probes) {
    users = newUsersLoader(hive);
    users.probe(probes);
    hive.probe(probes);
    budget.renew();
    // Hive finds a function's class through the context loader.
    Thread.currentThread().setContextClassLoader(users);
    // An earlier function may have changed these.
    System.setProperties((Properties) properties.clone());
    TimeZone.setDefault(TimeZone.getTimeZone(cluster.timeZone()));
    Locale.setDefault(cluster.locale());
  }

  private CodeLoader newPlatformLoader() {
    return new CodeLoader(
        "hive", ClassLoader.getPlatformClassLoader(), platformFiles, budget, resource -> {});
  }

  private CodeLoader newUsersLoader(CodeLoader hive) {
    return new CodeLoader("user", hive, usersFiles, budget, guard::missed);
  }

  /** The class paths and the JDK, under the names given and under those that links lead to. */
  private static List<Path> readable(List<Path> classPath) {
    String own =
        System.getProperty("java.home")
            + File.pathSeparator
            + System.getProperty("java.class.path");
    Set<Path> roots = new LinkedHashSet<>();
    for (Path entry :
        concat(classPath, Stream.of(own.split(File.pathSeparator)).map(Path::of).toList())) {
      roots.add(entry.toAbsolutePath().normalize());
      try {
        roots.add(entry.toFile().getCanonicalFile().toPath());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return List.copyOf(roots);
  }

  private static List<Path> concat(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
