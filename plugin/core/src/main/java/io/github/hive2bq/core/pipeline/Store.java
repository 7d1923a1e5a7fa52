package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.js.Memo;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.output.AtomicFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Results kept on disk under keys made from all that they depend on, so none is ever stale. It
 * spares the next build the work, and this one the memory. Thread-safe.
 */
final class Store implements Memo {
  private final Path folder;
  private final Set<String> used = ConcurrentHashMap.newKeySet();

  Store(Path folder) {
    this.folder = folder;
  }

  Path folder() {
    return folder;
  }

  /** The value under the key, which is computed and kept if there is none. */
  <T extends Serializable> T memo(String key, Class<T> type, Supplier<T> compute) {
    return find(key, type).orElseGet(() -> put(key, compute.get()));
  }

  @Override
  public <T extends Serializable> T get(String text, Class<T> type, Supplier<T> compute) {
    return memo(Key.of(text), type, compute);
  }

  <T extends Serializable> Optional<T> find(String key, Class<T> type) {
    keep(key);
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve(key))))) {
      return Optional.of(type.cast(in.readObject()));
    } catch (IOException | ClassNotFoundException | ClassCastException missingOrDamaged) {
      return Optional.empty();
    }
  }

  <T extends Serializable> T put(String key, T value) {
    keep(key);
    try {
      AtomicFile.write(
          folder.resolve(key),
          out -> {
            ObjectOutputStream objects = new ObjectOutputStream(out);
            objects.writeObject(value);
            objects.flush();
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return value;
  }

  /** A value that this build has put or kept. */
  <T extends Serializable> T get(String key, Class<T> type) {
    return find(key, type)
        .orElseThrow(
            () -> new InvalidInputException("The cache " + folder + " is damaged. Delete it."));
  }

  /** Spares the value from {@link #prune}; false if there is none. */
  boolean keep(String key) {
    used.add(key);
    return Files.exists(folder.resolve(key));
  }

  /** Deletes the values that this build has had no use for. */
  void prune() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        if (!used.contains(String.valueOf(file.getFileName()))) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
