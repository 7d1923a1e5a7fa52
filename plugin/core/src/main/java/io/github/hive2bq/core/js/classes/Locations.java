package io.github.hive2bq.core.js.classes;

import io.github.hive2bq.core.model.ClassPath;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Where a forked JVM finds the function's classes, and those of the compiler. */
public record Locations(ClassPath classPath, List<Path> tool) implements Serializable {
  /** Puts the class library first among the tool's jars, as it overrides some of TeaVM's files. */
  public Locations {
    tool =
        tool.stream()
            .map(Path::toAbsolutePath)
            .sorted(Comparator.comparing(jar -> !isClasslib(jar)))
            .toList();
  }

  private static boolean isClasslib(Path entry) {
    return entry.getFileName().toString().startsWith("hive2bq-classlib")
        || Files.isDirectory(entry.resolve(Classlib.ROOT));
  }

  public Path classlib() {
    return tool.get(0);
  }
}
