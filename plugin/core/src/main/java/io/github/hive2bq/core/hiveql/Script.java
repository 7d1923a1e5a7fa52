package io.github.hive2bq.core.hiveql;

import io.github.hive2bq.core.model.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A text file of the user's, from a folder or a jar.
 *
 * @param name its path from that folder, or the jar's name and its entry
 */
public record Script(String name, String text) {
  private static final Pattern HIVEQL =
      Pattern.compile("(?i).*\\.(?:hql|sql|q|ql|hive|hiveql|hiverc)");
  private static final int MAX_BYTES = 4 << 20;
  private static final int MAX_TOTAL_CHARACTERS = 100 << 20;

  /** Only statements with one of these words name a function or a script, or set a variable. */
  private static final Pattern TELLING = Pattern.compile("(?i)\\b(?:function|using|add|set)\\b");

  /** The statements that may concern functions, of all HiveQL files in the folders and jars. */
  public static List<Statement> statements(List<Path> roots, Consumer<String> warnings) {
    List<Script> scripts =
        find(roots, HIVEQL, warnings).stream().filter(s -> TELLING.matcher(s.text).find()).toList();
    // One script often sets the variables that the others use, and their order is unknown.
    Map<String, String> shared = new HashMap<>();
    scripts.forEach(script -> HiveQl.statements(script.name, script.text, shared, ignored -> {}));
    return scripts.stream()
        .flatMap(s -> HiveQl.statements(s.name, s.text, new HashMap<>(shared), warnings).stream())
        .filter(s -> s.tokens().stream().anyMatch(t -> TELLING.matcher(t.text()).matches()))
        .toList();
  }

  /** The files whose paths match, in the order of the roots and then by name. */
  public static List<Script> find(List<Path> roots, Pattern names, Consumer<String> warnings) {
    List<Script> scripts = new ArrayList<>();
    AtomicLong total = new AtomicLong();
    Consumer<Script> found =
        script -> {
          if (total.addAndGet(script.text.length()) > MAX_TOTAL_CHARACTERS) {
            throw new InvalidInputException(
                "The scripts pass the limit of 100 MB in all, at " + script.name);
          }
          scripts.add(script);
        };
    for (Path root : roots) {
      try {
        if (root.toString().toLowerCase(Locale.ROOT).endsWith(".jar")
            && Files.isRegularFile(root)) {
          readJar(root, names, found, warnings);
        } else if (Files.exists(root)) {
          readFolder(root, names, found, warnings);
        }
      } catch (IOException | UncheckedIOException e) {
        throw new InvalidInputException("Cannot read " + root + ": " + e.getMessage(), e);
      }
    }
    return scripts;
  }

  private static void readJar(
      Path jar, Pattern names, Consumer<Script> found, Consumer<String> warnings)
      throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<String> entries =
          zip.stream()
              .map(ZipEntry::getName)
              .filter(name -> !name.endsWith(".class"))
              .filter(names.asMatchPredicate())
              .sorted()
              .toList();
      for (String entry : entries) {
        try (InputStream in = zip.getInputStream(zip.getEntry(entry))) {
          read(jar.getFileName() + "!/" + entry, in, warnings).ifPresent(found);
        }
      }
    }
  }

  private static void readFolder(
      Path root, Pattern names, Consumer<Script> found, Consumer<String> warnings)
      throws IOException {
    Path real = root.toRealPath();
    Path base = Files.isDirectory(real) ? real : real.resolve("..").normalize();
    try (Stream<Path> walk = Files.walk(real)) {
      for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
        String name = base.relativize(file).toString().replace(File.separatorChar, '/');
        if (names.matcher(name).matches()) {
          try (InputStream in = Files.newInputStream(file)) {
            read(name, in, warnings).ifPresent(found);
          }
        }
      }
    }
  }

  private static Optional<Script> read(String name, InputStream in, Consumer<String> warnings)
      throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      warnings.accept(name + " is not read, as it is larger than 4 MB");
      return Optional.empty();
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      warnings.accept(name + " is not read, as it is UTF-16 or binary: save it as UTF-8");
      return Optional.empty();
    }
    return Optional.of(new Script(name, text.startsWith("\uFEFF") ? text.substring(1) : text));
  }
}
