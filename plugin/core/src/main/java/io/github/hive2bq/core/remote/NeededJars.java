package io.github.hive2bq.core.remote;

import io.github.hive2bq.core.model.ClassPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Finds the part of a class path that some classes can reach. A jar that is missed fails in
 * production, so any mention counts: a class or file is reached when its name stands in a class or
 * a settings file that is, and a service's providers are reached with its interface. Those that the
 * JDK looks up by itself are reached with any part of their API, such as {@code javax.xml}.
 */
final class NeededJars {
  private static final String CLASS = ".class";
  private static final String SERVICES = "META-INF/services/";

  /** One class from each jar that Hive needs in order to call any function. */
  private static final List<String> BASE =
      List.of(
          "org/apache/hadoop/hive/ql/exec/FunctionRegistry",
          "org/apache/hadoop/hive/ql/exec/UDF",
          "org/apache/hadoop/hive/serde2/objectinspector/ObjectInspector",
          "org/apache/hadoop/io/Text",
          "org/apache/hadoop/shaded/com/ctc/wstx/stax/WstxInputFactory",
          "org/apache/commons/codec/binary/Base64",
          "org/apache/commons/logging/LogFactory",
          "org/apache/commons/math3/exception/ZeroException",
          "org/apache/log4j/Logger",
          "org/slf4j/Logger");

  /** Through the engine, everything reaches everything; functions and serialisers do not. */
  private static final Pattern ENGINE =
      Pattern.compile("org/apache/hadoop/(?!hive/(ql/udf|serde2|contrib)/).*");

  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_$/.-]{3,}");
  private static final Pattern DESCRIPTOR_START = Pattern.compile("^[ZBCSIJFD]*L");
  private static final Pattern SETTINGS =
      Pattern.compile(".*\\.(properties|xml|json|ya?ml|conf|cfg|ini|txt)|META-INF/services/.*");

  /** The ends of the descriptors of Class.forName and ClassLoader.loadClass. */
  private static final Pattern LOADS_BY_NAME =
      Pattern.compile("\\(Ljava/lang/String;(ZLjava/lang/ClassLoader;)?\\)Ljava/lang/Class;");

  /** Of JDBC only the ways to a connection count, since all of Hive uses its dates and times. */
  private static final Pattern JDK_API =
      Pattern.compile("javax?/(sql)/(?:Driver|rowset)|javax/(\\w+)/|org/(?:xml|w3c)/");

  /** A name with no package, folder or extension is more often a method's than a file's. */
  private static final Pattern BARE = Pattern.compile("[^./]+(\\.class)?");

  private final ClassPath classPath;
  private final FileIndex index;
  private final Set<Path> needed = new HashSet<>();
  private final Set<String> seen = new HashSet<>();
  private final Set<String> followed = new HashSet<>();
  private final Deque<String> pending = new ArrayDeque<>();

  /** The lists of providers for each API of the JDK that nothing has mentioned yet. */
  private final Map<String, List<String>> providers = new HashMap<>();

  private NeededJars(ClassPath classPath, FileIndex index) {
    this.classPath = classPath;
    this.index = index;
  }

  /** The class path without what the classes cannot reach. */
  static ClassPath of(ClassPath classPath, Collection<String> classNames) throws IOException {
    try (FileIndex index = new FileIndex()) {
      for (List<Path> entries :
          List.of(classPath.platform(), classPath.inputs(), classPath.libraries())) {
        for (Path entry : entries) {
          index.add(entry);
        }
      }
      Set<Path> needed = new NeededJars(classPath, index).search(classNames);
      return new ClassPath(
          classPath.inputs().stream().filter(needed::contains).toList(),
          classPath.libraries().stream().filter(needed::contains).toList(),
          classPath.platform().stream().filter(needed::contains).toList());
    }
  }

  private Set<Path> search(Collection<String> classNames) throws IOException {
    List<String> functions =
        classNames.stream().map(name -> name.replace('.', '/') + CLASS).toList();
    List<String> roots =
        Stream.concat(BASE.stream().map(name -> name + CLASS), functions.stream()).toList();
    // With only the jars that the plugin supplies, there is nothing to leave out.
    Set<Path> certain =
        roots.stream()
            .flatMap(file -> index.firstHolder(file).stream())
            .collect(Collectors.toSet());
    if (certain.size() == index.size()) {
      return certain;
    }
    index.list();
    roots.forEach(this::reach);
    if (functions.stream().anyMatch(file -> index.holders(file).isEmpty())) {
      keepAllOfTheUsers();
    }
    for (Path entry : users()) {
      if (index.contents(entry).stream().noneMatch(name -> name.endsWith(CLASS))) {
        needed.add(entry);
      }
    }
    // The JDK looks these up by itself: an XML parser or a JDBC driver on the path changes answers.
    for (List<Path> entries : List.of(classPath.platform(), users())) {
      entries.stream()
          .flatMap(entry -> index.contents(entry).stream())
          .filter(name -> name.startsWith(SERVICES))
          .forEach(this::reachWithItsApi);
    }
    while (!pending.isEmpty() && needed.size() < index.size()) {
      visit(pending.remove());
    }
    return needed;
  }

  private void reach(String file) {
    if (!index.holders(file).isEmpty() && seen.add(file)) {
      pending.add(file);
    }
  }

  private void reachWithItsApi(String list) {
    String service = list.substring(SERVICES.length()).replace('.', '/');
    // Annotation processors run in the compiler only.
    if (!service.startsWith("javax/annotation/") && isInJdk(service + CLASS)) {
      api(service)
          .ifPresentOrElse(
              api -> providers.computeIfAbsent(api, key -> new ArrayList<>()).add(list),
              () -> reach(list));
    }
  }

  private static Optional<String> api(String className) {
    Matcher api = JDK_API.matcher(className);
    return api.lookingAt()
        ? Stream.of(api.group(1), api.group(2), "xml").filter(Objects::nonNull).findFirst()
        : Optional.empty();
  }

  private void visit(String file) throws IOException {
    List<Path> holders = new ArrayList<>(index.holders(file));
    if (BARE.matcher(file).matches()) {
      holders.removeAll(classPath.platform());
    }
    if (holders.isEmpty() || (file.startsWith("javax/") && isInJdk(file))) {
      return;
    }
    if (file.endsWith(CLASS)) {
      Path holder = holders.get(0);
      keep(holder);
      if (!(classPath.platform().contains(holder) && ENGINE.matcher(file).matches())) {
        reach(SERVICES + file.substring(0, file.length() - CLASS.length()).replace('/', '.'));
        visitClass(holder, index.read(holder, file));
      }
    } else if (!file.equals("META-INF/MANIFEST.MF")) {
      for (Path holder : holders) {
        keep(holder);
        if (SETTINGS.matcher(file).matches()) {
          follow(new String(index.read(holder, file), StandardCharsets.UTF_8));
        }
      }
    }
  }

  /** A library may compute the names of its own classes, so all of them count as reached. */
  private void keep(Path entry) {
    if (needed.add(entry) && classPath.libraries().contains(entry)) {
      index.contents(entry).stream().filter(name -> name.endsWith(CLASS)).forEach(this::reach);
    }
  }

  private void visitClass(Path holder, byte[] bytes) {
    boolean isInput = classPath.inputs().contains(holder);
    for (String text : texts(bytes)) {
      // Most texts stand in many classes.
      if (followed.add(text)) {
        follow(text);
      }
      if (isInput && LOADS_BY_NAME.matcher(text).matches()) {
        keepAllOfTheUsers();
      }
    }
  }

  /** The texts of a constant pool (JVMS 4.4.7): names, descriptors and string literals alike. */
  private static List<String> texts(byte[] bytes) {
    List<String> texts = new ArrayList<>();
    try {
      ClassReader reader = new ClassReader(bytes);
      for (int i = 1; i < reader.getItemCount(); i++) {
        int offset = reader.getItem(i);
        if (offset > 0 && bytes[offset - 1] == 1) {
          texts.add(
              new String(
                  bytes, offset + 2, reader.readUnsignedShort(offset), StandardCharsets.UTF_8));
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      // The JVM could not load it either, so it reaches nothing.
      return List.of();
    }
    return texts;
  }

  private void follow(String text) {
    if (text.indexOf('/') < 0 && text.indexOf('.') < 0 && index.holders(text + CLASS).isEmpty()) {
      reach(text);
      return;
    }
    for (Matcher names = NAME.matcher(text); names.find(); ) {
      String name = names.group();
      reach(name.startsWith("/") ? name.substring(1) : name);
      String className = name.replace('.', '/');
      reach(className + CLASS);
      reach(DESCRIPTOR_START.matcher(name).replaceFirst("") + CLASS);
      api(className).map(providers::remove).ifPresent(lists -> lists.forEach(this::reach));
    }
  }

  private void keepAllOfTheUsers() {
    users().forEach(this::keep);
  }

  private List<Path> users() {
    return Stream.concat(classPath.inputs().stream(), classPath.libraries().stream()).toList();
  }

  private static boolean isInJdk(String file) {
    return ClassLoader.getPlatformClassLoader().getResource(file) != null;
  }
}
