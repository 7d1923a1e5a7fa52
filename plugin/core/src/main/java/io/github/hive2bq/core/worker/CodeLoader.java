package io.github.hive2bq.core.worker;

import io.github.hive2bq.runtime.Hive;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads Hive's classes or the user's. It asks its parent first, as Hive does for an added jar.
 * Resources, class files among them, are served unchanged.
 */
final class CodeLoader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  private static final String RUNTIME = Hive.class.getPackageName() + ".";
  private static final String BINDING = RUNTIME + "hive.";

  private final ClassFiles files;
  private final Budget budget;
  private final Consumer<String> missedResources;

  private volatile @Nullable Probes probes;

  CodeLoader(
      String name,
      ClassLoader parent,
      ClassFiles files,
      Budget budget,
      Consumer<String> missedResources) {
    super(name, parent);
    this.files = files;
    this.budget = budget;
    this.missedResources = missedResources;
  }

  boolean holdsUsersCode() {
    return getParent() instanceof CodeLoader;
  }

  /**
   * Changes the probes, in loaded classes too: Hive's built-ins may be the functions under test,
   * and Hive is never loaded anew.
   */
  void probe(@Nullable Probes wanted) {
    Set<String> affected = new HashSet<>();
    Stream.of(probes, wanted)
        .filter(Objects::nonNull)
        .forEach(some -> affected.addAll(some.classes()));
    probes = wanted;
    Map<Class<?>, byte[]> changed = new HashMap<>();
    for (String name : affected) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null && loaded.getClassLoader() == this) {
        changed.put(loaded, classFile(name).orElseThrow().bytes());
      }
    }
    if (!changed.isEmpty()) {
      Agent.redefine(changed);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Probes current = probes;
    if (current != null && name.equals(current.collector().getName())) {
      return current.collector();
    }
    // Loading takes steps only in a fresh worker, so the call that needs it is not charged.
    budget.initialising(true);
    try {
      return isRuntime(name) ? Class.forName(name) : super.loadClass(name, resolve);
    } finally {
      budget.initialising(false);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(BINDING)) {
      // Defined here, so that it links to this loader's Hive.
      byte[] bytes = Agent.classFile(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
    ClassFiles.ClassFile file = classFile(name).orElseThrow(() -> new ClassNotFoundException(name));
    return defineClass(name, file.bytes(), 0, file.bytes().length, file.domain());
  }

  @Override
  protected @Nullable URL findResource(String name) {
    URL found = files.resource(name);
    if (found == null) {
      missedResources.accept(name);
    }
    return found;
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    return files.resources(name);
  }

  private static boolean isRuntime(String name) {
    return name.startsWith(RUNTIME) && name.indexOf('.', RUNTIME.length()) < 0;
  }

  private Optional<ClassFiles.ClassFile> classFile(String name) {
    Probes current = probes;
    return current != null && current.classes().contains(name)
        ? files.find(name, current)
        : files.find(name);
  }
}
