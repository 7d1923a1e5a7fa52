package io.github.hive2bq.core.testing;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.scan.Scanner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Functions written as a few lines of source, compiled for the shared sandbox and scanned. */
public final class Snippets {
  private static final Pattern NAME = Pattern.compile("class (\\w+)");
  private static final String IMPORTS =
      Stream.of(
              "java.util",
              "java.math",
              "java.text",
              "java.time",
              "java.time.format",
              "java.nio.charset",
              "java.util.function",
              "java.util.stream",
              "java.util.regex",
              "org.apache.hadoop.io",
              "org.apache.hadoop.hive.ql.exec",
              "org.apache.hadoop.hive.ql.metadata",
              "org.apache.hadoop.hive.ql.udf.generic",
              "org.apache.hadoop.hive.serde2.objectinspector",
              "org.apache.hadoop.hive.serde2.objectinspector.primitive")
          .map(name -> "import " + name + ".*;")
          .collect(Collectors.joining(" "));

  private final Map<String, HiveFunction> functions = new HashMap<>();

  /**
   * Compiles top-level classes, which are separated by blank lines.
   *
   * @param packageName one that no other test uses
   */
  public Snippets(String packageName, String classes) {
    Map<String, String> sources = new HashMap<>();
    for (String text : classes.split("\n\n")) {
      String name = NAME.matcher(text).results().findFirst().orElseThrow().group(1);
      sources.put(packageName + "." + name, "package " + packageName + "; " + IMPORTS + text);
    }
    Fixtures.compile(sources);
    ClassPath compiled = Fixtures.classPath(Fixtures.classPath().inputs().get(0));
    for (HiveFunction function :
        Scanner.scan(compiled, List.of(packageName + ".*"), List.of()).functions()) {
      functions.put(function.className().substring(packageName.length() + 1), function);
    }
  }

  /** The function of this simple name. */
  public HiveFunction get(String name) {
    return Objects.requireNonNull(functions.get(name), name);
  }
}
