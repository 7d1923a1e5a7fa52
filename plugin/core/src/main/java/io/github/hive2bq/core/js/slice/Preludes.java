package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Packing;
import io.github.hive2bq.core.js.classes.Sources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import org.jspecify.annotations.Nullable;

/** The calls by which an image supplies patterns, formats and resources to the class library. */
final class Preludes {
  private static final String STRING = "Ljava/lang/String;";
  private static final String REGEX = Classlib.ROOT + "regex/";

  /** The letters that need a part of the formatter, and the class and method that install it. */
  private static final List<List<String>> CONVERSIONS =
      List.of(
          List.of("feEgGaA", "text/FractionConversion", "install"),
          List.of("aA", "text/HexConversion", "install"),
          List.of("tT", "text/TimeConversion", "install"),
          List.of("SCT", "text/Formatting", "installCapitals"));

  private Preludes() {}

  /**
   * The calls.
   *
   * @param driver a loader of the class library, whose parser of regular expressions runs here too
   */
  static List<Recipes.Recipe> of(Program program, ClassLoader driver) {
    List<Recipes.Recipe> calls = new ArrayList<>(program.formats.preludes());
    boolean parser = program.library.anyPattern;
    for (LibraryCalls.Regex regex :
        parser ? Set.<LibraryCalls.Regex>of() : program.library.patterns) {
      Object[] translated = translate(driver, regex);
      parser |= translated == null;
      if (translated != null) {
        String descriptor = "(" + STRING + "I" + STRING.repeat(2) + "IZZ)V";
        calls.add(
            new Recipes.Recipe(
                REGEX + "Patterns", "define", descriptor, Arrays.asList(translated)));
      }
    }
    if (parser) {
      calls.add(new Recipes.Recipe(REGEX + "RegexCompiler", "install", "()V", List.of()));
    }
    if (program.library.anySha) {
      calls.add(new Recipes.Recipe(Classlib.ROOT + "security/Hashes", "install", "()V", List.of()));
    }
    for (List<String> part : CONVERSIONS) {
      if (part.get(0).chars().anyMatch(c -> program.library.conversions.contains((char) c))) {
        calls.add(new Recipes.Recipe(Classlib.ROOT + part.get(1), part.get(2), "()V", List.of()));
      }
    }
    for (String name : program.library.resources) {
      List<String> files = name.endsWith("/") ? list(program.sources, name) : List.of(name);
      calls.add(
          new Recipes.Recipe(
              Classlib.ROOT + "js/Resources",
              "define",
              "(" + STRING + STRING + ")V",
              List.of(name, pack(program.sources, files))));
    }
    return calls;
  }

  private static Object @Nullable [] translate(ClassLoader driver, LibraryCalls.Regex regex) {
    try {
      Method translate =
          Class.forName(REGEX.replace('/', '.') + "RegexCompiler", true, driver)
              .getMethod("translate", String.class, int.class);
      return (Object[]) translate.invoke(null, regex.text(), regex.flags());
    } catch (InvocationTargetException e) {
      throw Obstacle.fatal(
          "its pattern " + regex.text() + " uses " + e.getTargetException().getMessage());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The files under a folder, in the jar that holds the class of the folder above it. */
  private static List<String> list(Sources sources, String folder) {
    URL url = sources.locate(folder);
    try {
      if (url == null || !(url.openConnection() instanceof JarURLConnection jar)) {
        throw Obstacle.fatal("it opens any resource under " + folder + ", which is in no jar");
      }
      return jar.getJarFile().stream()
          .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(folder))
          .map(JarEntry::getName)
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each file that exists as its name, a line break, its size, a line break and its bytes. */
  private static String pack(Sources sources, List<String> files) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (String name : files) {
      byte[] bytes = sources.resource(name);
      if (bytes != null) {
        out.writeBytes((name + "\n" + bytes.length + "\n").getBytes(StandardCharsets.UTF_8));
        out.writeBytes(bytes);
      }
    }
    return Packing.pack(out.toByteArray());
  }
}
