package io.github.hive2bq.core.fork;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to start a forked JVM.
 *
 * @param name what messages call it, such as "the worker"
 * @param classPath must hold this module and the handler
 * @param options JVM options, which override the defaults for a short-lived process
 * @param environment all of its variables, but for the locale
 */
public record Launch(
    String name,
    Path java,
    List<Path> classPath,
    List<String> options,
    Map<String, String> environment,
    Class<? extends Handler> handler) {
  public Launch {
    classPath = List.copyOf(classPath);
    options = List.copyOf(options);
    environment = Map.copyOf(environment);
  }

  /** A JVM with an empty environment. */
  public Launch(
      String name,
      Path java,
      List<Path> classPath,
      List<String> options,
      Class<? extends Handler> handler) {
    this(name, java, classPath, options, Map.of(), handler);
  }

  /** The same with one more option. */
  Launch with(String option) {
    return new Launch(
        name,
        java,
        classPath,
        Stream.concat(options.stream(), Stream.of(option)).toList(),
        environment,
        handler);
  }
}
