package io.github.hive2bq.core.scan;

import io.github.hive2bq.core.model.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of a class path and of the JDK, parsed when first asked for. Thread-safe. */
final class Classes implements AutoCloseable {
  private final List<Archive> opened = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private final List<Archive> libraries = new ArrayList<>();
  private final List<Archive> platform = new ArrayList<>();
  private final Set<String> unlinked = ConcurrentHashMap.newKeySet();
  private final Map<String, Optional<Found>> cache = new ConcurrentHashMap<>();

  /**
   * A parsed class.
   *
   * @param followed whether its code was read, so that calls into it are followed
   * @param source where it is, if that is among the inputs
   */
  record Found(ClassNode node, boolean followed, @Nullable Source source) {
    String name() {
      return node.name;
    }

    @Nullable MethodNode method(String name, String descriptor) {
      for (MethodNode method : node.methods) {
        if (method.name.equals(name) && method.desc.equals(descriptor)) {
          return method;
        }
      }
      return null;
    }
  }

  Classes(ClassPath classPath) {
    try {
      // Maven lists the output folder of a module even if it has no sources, and so no folder.
      classPath.platform().stream().filter(Classes::holdsCode).forEach(p -> platform.add(open(p)));
      classPath.libraries().stream()
          .filter(Classes::holdsCode)
          .forEach(p -> libraries.add(open(p)));
      for (Path path : classPath.inputs()) {
        sources.add(new Source(open(path), platform));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  List<Source> sources() {
    return sources;
  }

  /** Notes that reached code calls a method which the class lacks. */
  void lacksMethod(String name) {
    unlinked.add(name);
  }

  /**
   * The user's libraries of which the platform holds a version that lacks a method that is called.
   * A library in several jars counts as a whole.
   */
  List<Path> shadowed() {
    List<String> folders =
        unlinked.stream()
            .filter(
                name -> !Packages.hadoop(name) && holds(platform, name) && holds(libraries, name))
            .map(Packages::product)
            .distinct()
            .toList();
    return libraries.stream()
        .filter(
            library ->
                folders.stream()
                    .anyMatch(
                        folder ->
                            library.entries().stream()
                                .anyMatch(
                                    entry -> entry.startsWith(folder) && entry.endsWith(".class"))))
        .map(Archive::path)
        .toList();
  }

  private static boolean holds(List<Archive> archives, String name) {
    return archives.stream().anyMatch(archive -> archive.has(name));
  }

  @Nullable Found find(String name) {
    return cache.computeIfAbsent(name, key -> Optional.ofNullable(load(key))).orElse(null);
  }

  private @Nullable Found load(String name) {
    Found jdk = Packages.opaque(name) ? fromJdk(name) : null;
    if (jdk != null) {
      return jdk;
    }
    for (Source source : sources) {
      if (source.archive().has(name) && !source.isPlatform(name)) {
        return parse(source.archive(), name, !source.fat() || !Packages.opaque(name), source);
      }
    }
    boolean followed = !Packages.opaque(name) && !Packages.hadoop(name);
    for (Archive archive : opened) {
      if (archive.has(name)) {
        // A library's own classes in Hive's packages, such as hive-contrib's, are followed.
        boolean extension =
            name.contains("/udf/") && !archive.has(Hierarchy.UDF) && libraries.contains(archive);
        return parse(archive, name, followed || extension, null);
      }
    }
    return fromJdk(name);
  }

  private static Found parse(
      Archive archive, String name, boolean followed, @Nullable Source source) {
    int skip = followed ? ClassReader.SKIP_FRAMES : ClassReader.SKIP_CODE;
    return new Found(archive.parse(name, reader -> node(reader, skip)), followed, source);
  }

  private static @Nullable Found fromJdk(String name) {
    try (InputStream in =
        ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
      if (in == null) {
        return null;
      }
      byte[] bytes = in.readAllBytes();
      // Only names are read, so a JDK newer than ASM does no harm.
      bytes[7] = Opcodes.V17;
      return new Found(node(new ClassReader(bytes), ClassReader.SKIP_CODE), false, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ClassNode node(ClassReader reader, int flags) {
    ClassNode node = new ClassNode();
    reader.accept(node, flags);
    return node;
  }

  private static boolean holdsCode(Path path) {
    return path.toString().endsWith(".jar") || Files.isDirectory(path);
  }

  private Archive open(Path path) {
    Archive archive = Archive.open(path);
    opened.add(archive);
    return archive;
  }

  @Override
  public void close() {
    opened.forEach(Archive::close);
  }
}
