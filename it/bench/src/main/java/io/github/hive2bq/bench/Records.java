package io.github.hive2bq.bench;

import io.github.hive2bq.core.model.Migrated;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a finished build keeps for itself. */
final class Records {
  private Records() {}

  /** Its functions with their routines, as the goal try also reads them. */
  static List<Migrated> migrated(Path project) throws IOException, ClassNotFoundException {
    try (Stream<Path> found =
            Files.find(
                project.resolve("target/hive2bq"),
                2,
                (file, attributes) -> file.endsWith("migrated"));
        ObjectInputStream in =
            new ObjectInputStream(Files.newInputStream(found.findFirst().orElseThrow()))) {
      return List.of((Migrated[]) in.readObject());
    }
  }
}
