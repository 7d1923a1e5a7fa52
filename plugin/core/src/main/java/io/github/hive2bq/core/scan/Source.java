package io.github.hive2bq.core.scan;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** One of the user's jars or folders, which may also hold copies of Hive and of libraries. */
final class Source {
  private static final String BUILT_INS = "org/apache/hadoop/hive/ql/udf/";
  private static final String REGISTRY = "org/apache/hadoop/hive/ql/exec/FunctionRegistry";

  /** What Hive calls functions through, which shares a package with its built-in functions. */
  private static final Pattern FRAMEWORK =
      Pattern.compile(
          ".*/(Abstract|Simple)?Generic(UDF|UDAF|UDTF)"
              + "(Bridge|Macro|Utils|Evaluator|Resolver2?|ParameterInfo)?(\\$.*)?");

  private final Archive archive;
  private final List<Archive> platform;
  private final List<String> classes;
  private final boolean isHive;

  private final boolean fat;
  private final Set<String> registered;

  /** The platform's components, if this bundles Hive or Hadoop; else none. */
  private final Set<String> components;

  Source(Archive archive, List<Archive> platform) {
    this.archive = archive;
    this.platform = platform;
    List<String> entries = archive.entries();
    classes = Archive.classes(entries);
    boolean bundlesHive = archive.has(Hierarchy.UDF) || archive.has(Hierarchy.GENERIC_UDF);
    isHive = bundlesHive && String.valueOf(archive.path().getFileName()).startsWith("hive-exec");
    boolean bundlesHadoop = bundlesHive || archive.has("org/apache/hadoop/io/Writable");
    fat =
        bundlesHadoop
            || (archive.isJar() && classes.stream().anyMatch(Packages::library))
            || entries.stream().filter(entry -> entry.endsWith("/pom.properties")).count() > 1;
    registered =
        !isHive && archive.has(REGISTRY) ? archive.parse(REGISTRY, Source::named) : Set.of();
    components = bundlesHadoop ? components(platform) : Set.of();
  }

  Archive archive() {
    return archive;
  }

  /** Whether it also holds code that is not the user's. */
  boolean fat() {
    return fat;
  }

  /** The classes that may be functions of the user's. */
  Stream<String> candidates() {
    return classes.stream()
        .filter(name -> !isAnonymous(name))
        .filter(name -> isHive ? name.startsWith(BUILT_INS) : !fat || !Packages.library(name))
        .filter(name -> !isPlatform(name));
  }

  /**
   * Whether this source's class of that name is a copy of Hive's or Hadoop's. One in a component
   * that the platform lacks is not: users and add-ons put their code below Hive's package too.
   */
  boolean isPlatform(String name) {
    if (!Packages.hadoop(name) || !components.contains(Packages.component(name))) {
      return false;
    }
    if (!name.startsWith(BUILT_INS)) {
      return true;
    }
    if (isHive) {
      return FRAMEWORK.matcher(name).matches();
    }
    // The bundled Hive may be of another version than the platform's, with other built-ins.
    return platform.stream().anyMatch(jar -> jar.has(name))
        || registered.contains(name.split("\\$", 2)[0]);
  }

  private static Set<String> components(List<Archive> platform) {
    return platform.stream()
        .flatMap(jar -> jar.entries().stream())
        .filter(entry -> Packages.hadoop(entry) && entry.endsWith(".class"))
        .map(Packages::component)
        .collect(Collectors.toSet());
  }

  /** Or local (JLS 13.1). No query names those, and a fat jar has tens of thousands. */
  private static boolean isAnonymous(String name) {
    int last = name.lastIndexOf('$') + 1;
    return last > 0 && last < name.length() && Character.isDigit(name.charAt(last));
  }

  /** The classes that a constant pool names (JVMS 4.4.1). */
  private static Set<String> named(ClassReader reader) {
    char[] buffer = new char[reader.getMaxStringLength()];
    return IntStream.range(1, reader.getItemCount())
        .map(reader::getItem)
        .filter(offset -> offset > 0 && reader.readByte(offset - 1) == 7)
        .mapToObj(offset -> reader.readUTF8(offset, buffer))
        .collect(Collectors.toSet());
  }
}
