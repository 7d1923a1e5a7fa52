package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.FunctionSettings;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.TransformSettings;
import io.github.hive2bq.core.render.Deployment;
import io.github.hive2bq.core.report.Gate;
import io.github.hive2bq.runtime.Cluster;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a migration is told. Its text is part of the key of an unchanged build.
 *
 * @param includes patterns of the classes to migrate; empty for all
 * @param python the command that starts Python 3
 * @param pythonVersion that of a bare {@code python} on the cluster
 */
public record Request(
    ClassPath classPath,
    Cluster cluster,
    List<String> includes,
    List<String> excludes,
    SortedSet<Target> targets,
    List<FunctionSettings> functions,
    List<TransformSettings> transforms,
    String python,
    @Nullable Integer pythonVersion,
    Deployment deployment,
    Folders folders,
    Gate.Policy policy)
    implements Serializable {

  /**
   * Where things are. Those that are read need not exist.
   *
   * @param work for the cache
   * @param scripts HiveQL and {@code functions.csv}
   * @param sources the roots of the source code, for links in reports
   */
  public record Folders(
      Path base,
      Path output,
      Path work,
      List<Path> scripts,
      Path rows,
      Path handWritten,
      Path templates,
      Path baseline,
      List<Path> sources)
      implements Serializable {}

  /** The same request on another class path. */
  Request on(ClassPath other) {
    return new Request(
        other,
        cluster,
        includes,
        excludes,
        targets,
        functions,
        transforms,
        python,
        pythonVersion,
        deployment,
        folders,
        policy);
  }

  /** The folders and jars that may hold HiveQL and TRANSFORM scripts. */
  List<Path> scriptRoots() {
    return Stream.concat(folders.scripts().stream(), classPath.inputs().stream()).toList();
  }

  /** What the user has stated about the function, which may be nothing. */
  FunctionSettings settings(HiveFunction function) {
    return functions.stream()
        .filter(settings -> settings.className().equals(function.className()))
        .findFirst()
        .orElseGet(() -> new FunctionSettings(function.className(), null, List.of(), null));
  }

  /** Why the settings forbid the target for the function, if they do. */
  Optional<String> forbids(HiveFunction function, Target target) {
    Target stated = settings(function).target();
    if (stated != null) {
      return stated == target ? Optional.empty() : Optional.of("its target is set to " + stated);
    }
    return targets.contains(target)
        ? Optional.empty()
        : Optional.of("the targets setting leaves out " + target);
  }
}
