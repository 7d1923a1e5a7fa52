package io.github.hive2bq.core.remote;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Which jars and folders of a class path hold a file, by its path inside them. */
final class FileIndex implements AutoCloseable {
  /** No class or settings file is this large. */
  private static final int MAX_READ_BYTES = 16 << 20;

  private final Map<String, List<Path>> holders = new HashMap<>();
  private final Map<Path, List<String>> contents = new HashMap<>();
  private final Set<Path> entries = new LinkedHashSet<>();
  private final Map<Path, ZipFile> jars = new HashMap<>();

  /** Adds the next entry of the class path. */
  void add(Path entry) throws IOException {
    if (entries.add(entry) && Files.isRegularFile(entry)) {
      jars.put(entry, new ZipFile(entry.toFile()));
    }
  }

  /** The entry that a class loader would take the file from. It needs no {@link #list}. */
  Optional<Path> firstHolder(String name) {
    return entries.stream()
        .filter(
            entry -> {
              ZipFile jar = jars.get(entry);
              return jar == null
                  ? Files.isRegularFile(entry.resolve(name))
                  : jar.getEntry(name) != null;
            })
        .findFirst();
  }

  /** Reads the names in all entries, for {@link #holders} and {@link #contents}. */
  void list() throws IOException {
    for (Path entry : entries) {
      ZipFile jar = jars.get(entry);
      Stream<String> all =
          jar != null
              ? jar.stream().map(ZipEntry::getName)
              : Files.isDirectory(entry) ? tree(entry).keySet().stream() : Stream.empty();
      List<String> names = all.filter(name -> !name.endsWith("/")).toList();
      contents.put(entry, names);
      names.forEach(name -> holders.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(entry));
    }
  }

  /** All below a folder, under the names that a jar would give it. */
  static SortedMap<String, Path> tree(Path folder) throws IOException {
    SortedMap<String, Path> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : walk.skip(1).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        files.put(Files.isDirectory(file) ? name + "/" : name, file);
      }
    }
    return files;
  }

  /** In the order of the class path. */
  List<Path> holders(String name) {
    return holders.getOrDefault(name, List.of());
  }

  /** How many jars and folders it has. */
  int size() {
    return entries.size();
  }

  List<String> contents(Path entry) {
    return contents.getOrDefault(entry, List.of());
  }

  byte[] read(Path entry, String name) throws IOException {
    ZipFile jar = jars.get(entry);
    try (InputStream in =
        jar == null
            ? Files.newInputStream(entry.resolve(name))
            : jar.getInputStream(jar.getEntry(name))) {
      return in.readNBytes(MAX_READ_BYTES);
    }
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars.values()) {
      jar.close();
    }
  }
}
