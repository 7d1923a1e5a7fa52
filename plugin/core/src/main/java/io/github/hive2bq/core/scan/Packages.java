package io.github.hive2bq.core.scan;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a class's package says about it. Names are internal, with slashes. */
public final class Packages {
  private static final String HIVE = "org/apache/hadoop/hive/";
  private static final List<Tables.Row> ROWS = Tables.read("packages.txt");
  private static final Set<String> OPAQUE = section("OPAQUE");
  private static final Set<String> LIBRARY = section("LIBRARY");
  private static final Pattern RELOCATED =
      Pattern.compile("(^|/)(shaded?|shadow|repackaged|relocated|thirdparty)/");
  private static final Pattern ROOT =
      Pattern.compile("^(org/apache/|(com|io)/github/|[a-z]{2,3}/)?[^/]+/");

  private Packages() {}

  /** Whether it is part of the JDK, a language's runtime, a logger or a parser. */
  public static boolean opaque(String name) {
    return within(name, OPAQUE);
  }

  /** Whether it belongs to a well-known library. */
  public static boolean library(String name) {
    return opaque(name) || within(name, LIBRARY);
  }

  /** Whether a shading tool has moved it. */
  static boolean relocated(String name) {
    return RELOCATED.matcher(name).find();
  }

  /** Whether it is in a package of Hive's or Hadoop's, where users also put their functions. */
  static boolean hadoop(String name) {
    return name.startsWith("org/apache/hadoop/") || name.startsWith("org/apache/hive/");
  }

  /**
   * For such a name, its first package below Hive's or Hadoop's: {@code
   * org/apache/hadoop/hive/ql/}.
   */
  static String component(String name) {
    int start = name.startsWith(HIVE) ? HIVE.length() : root(name).length();
    return name.substring(0, Math.max(start, name.indexOf('/', start) + 1));
  }

  /** The part of the package that names its maker, such as {@code com/acme/}. */
  static String root(String name) {
    Matcher matcher = ROOT.matcher(name);
    return matcher.find() ? matcher.group() : "";
  }

  /** The part of the package that names a product, such as {@code com/google/common/}. */
  static String product(String name) {
    String root = root(name);
    return name.substring(0, Math.max(root.length(), name.indexOf('/', root.length()) + 1));
  }

  private static boolean within(String name, Set<String> packages) {
    for (int end = name.indexOf('/'); end >= 0; end = name.indexOf('/', end + 1)) {
      if (packages.contains(name.substring(0, end + 1))) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> section(String name) {
    return ROWS.stream()
        .filter(row -> row.section().equals(name))
        .flatMap(row -> row.words().stream())
        .collect(Collectors.toUnmodifiableSet());
  }
}
