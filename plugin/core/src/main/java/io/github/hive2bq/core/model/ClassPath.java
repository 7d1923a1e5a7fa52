package io.github.hive2bq.core.model;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The jars and folders that a function runs on.
 *
 * @param inputs the user's own code, where functions are looked for
 * @param libraries what that code depends on
 * @param platform what the cluster supplies: Hive, Hadoop and their logging
 */
public record ClassPath(List<Path> inputs, List<Path> libraries, List<Path> platform)
    implements Serializable {

  public ClassPath {
    inputs = List.copyOf(inputs);
    libraries = List.copyOf(libraries);
    platform = List.copyOf(platform);
  }

  /** The same, with some of the libraries at the head of the platform. */
  public ClassPath preferring(List<Path> chosen) {
    return new ClassPath(
        inputs,
        libraries.stream().filter(library -> !chosen.contains(library)).toList(),
        Stream.concat(chosen.stream(), platform.stream()).toList());
  }
}
