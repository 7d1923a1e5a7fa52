package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The licence notices of what is compiled into a script. */
final class Notices {
  private static final Pattern NOTICE =
      Pattern.compile("(?i)(META-INF/)?(NOTICE|LICEN[CS]E)(\\.txt|\\.md)?");

  /** The parts of TeaVM's library that have notices of their own, by package. */
  private static final Map<String, String> LIBRARY =
      new TreeMap<>(Map.of("java.lang.", "teavm.txt", "java.time.", "threeten.txt"));

  private final Sources sources;

  /** The notices in each jar, by its name. Hive's has many entries to look through. */
  private final Map<String, List<String>> known = new HashMap<>();

  Notices(Sources sources) {
    this.sources = sources;
  }

  String of(Collection<String> classes) {
    Set<String> notices = new LinkedHashSet<>();
    try {
      for (Map.Entry<String, String> part : LIBRARY.entrySet()) {
        if (classes.stream().anyMatch(name -> name.startsWith(part.getKey()))) {
          notices.add(read(Notices.class.getResourceAsStream("notices/" + part.getValue())));
        }
      }
      Map<String, JarFile> jars = new TreeMap<>();
      for (String name : classes) {
        URL url = sources.locate(name.replace('.', '/') + ".class");
        if (url != null && url.openConnection() instanceof JarURLConnection jar) {
          jars.put(Path.of(jar.getJarFile().getName()).getFileName().toString(), jar.getJarFile());
        }
      }
      for (Map.Entry<String, JarFile> jar : jars.entrySet()) {
        notices.add("It holds code from " + jar.getKey() + ".");
        notices.addAll(in(jar.getValue()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return String.join("\n\n", notices);
  }

  private List<String> in(JarFile jar) throws IOException {
    if (!known.containsKey(jar.getName())) {
      List<String> texts = new ArrayList<>();
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (NOTICE.matcher(entry.getName()).matches() && !entry.isDirectory()) {
          texts.add(read(jar.getInputStream(entry)));
        }
      }
      known.put(jar.getName(), texts);
    }
    return Objects.requireNonNull(known.get(jar.getName()));
  }

  /** The text; for the Apache licence, which the first notice links to, only what follows it. */
  private static String read(@Nullable InputStream file) throws IOException {
    try (InputStream in = Objects.requireNonNull(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .replaceFirst(
              "(?s)Apache License\\s+Version 2\\.0, January 2004.*?END OF TERMS AND CONDITIONS"
                  + "(\\s+APPENDIX.*?limitations under the License\\.)?",
              "Apache License, Version 2.0")
          .strip();
    }
  }
}
