package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Packing;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tables of what this JDK knows of characters, beyond what its methods give for one at a time. */
final class UnicodeTables {
  /** Marks of the lowest and the highest combining class. */
  private static final String OVERLAY = "\u0334";

  private static final String SUBSCRIPT = "\u0345";

  private UnicodeTables() {}

  private static String normalize(String text, Normalizer.Form form) {
    return Normalizer.normalize(text, form);
  }

  private static boolean isReordered(String first, String second) {
    return !Normalizer.isNormalized(first + second, Normalizer.Form.NFD);
  }

  private static IntStream assigned() {
    return IntStream.rangeClosed(0x80, 0x2FFFF)
        .filter(c -> Character.isDefined(c) && (c < 0xAC00 || c > 0xF8FF));
  }

  /** For each mark, a number that sorts as its combining class does. */
  static Map<Integer, Integer> combiningOrder() {
    Comparator<String> order = (a, b) -> isReordered(a, b) ? 1 : isReordered(b, a) ? -1 : 0;
    List<String> marks =
        assigned()
            .mapToObj(Character::toString)
            .filter(c -> Normalizer.isNormalized(c, Normalizer.Form.NFD))
            .filter(c -> isReordered(c, OVERLAY) || isReordered(SUBSCRIPT, c))
            .toList();
    TreeSet<String> classes = new TreeSet<>(order);
    classes.addAll(marks);
    return marks.stream()
        .collect(Collectors.toMap(c -> c.codePointAt(0), c -> classes.headSet(c, true).size()));
  }

  /**
   * For each character that decomposes, Hangul apart: the distance from the last such, 1 if it
   * composes again and else 0, and its decomposition. That of compatibility leaves out those that
   * are only canonical.
   */
  static String decompositions(boolean compatibility) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int last = 0;
    for (int c : assigned().toArray()) {
      String text = Character.toString(c);
      String canonical = normalize(text, Normalizer.Form.NFD);
      String parts = compatibility ? normalize(text, Normalizer.Form.NFKD) : canonical;
      if (!parts.equals(compatibility ? canonical : text)) {
        Packing.number(out, c - last);
        Packing.number(
            out, !compatibility && normalize(parts, Normalizer.Form.NFC).equals(text) ? 1 : 0);
        Packing.text(out, parts);
        last = c;
      }
    }
    return Packing.pack(out.toByteArray());
  }

  /**
   * A bit for each of the rarer properties, as {@code classlib.lang.Table.Properties} numbers them.
   */
  static int properties(int c) {
    return (Character.isIdeographic(c) ? 1 : 0)
        | (Character.isMirrored(c) ? 2 : 0)
        | (Character.isUnicodeIdentifierStart(c) ? 4 : 0)
        | (Character.isUnicodeIdentifierPart(c) ? 8 : 0);
  }

  /** Each name that {@code forName} takes for a script, and then its number. */
  static String scriptNames() {
    Map<String, Character.UnicodeScript> names =
        new TreeMap<>(names(Character.UnicodeScript.class, "aliases"));
    Stream.of(Character.UnicodeScript.values()).forEach(script -> names.put(script.name(), script));
    return numbered(names, Enum::ordinal);
  }

  /** Likewise for blocks. */
  static String blockNames() {
    return numbered(
        new TreeMap<>(names(Character.UnicodeBlock.class, "map")), UnicodeTables::number);
  }

  /** Zero for the code points of no block. */
  static int number(Character.@Nullable UnicodeBlock block) {
    return block == null ? 0 : Blocks.ALL.indexOf(block) + 1;
  }

  private static final class Blocks {
    static final List<Character.UnicodeBlock> ALL =
        names(Character.UnicodeBlock.class, "map").values().stream()
            .distinct()
            .sorted(Comparator.comparing(String::valueOf))
            .toList();
  }

  private static <T> String numbered(Map<String, T> names, ToIntFunction<T> number) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    names.forEach(
        (name, value) -> {
          Packing.text(out, name);
          Packing.number(out, number.applyAsInt(value));
        });
    return Packing.pack(out.toByteArray());
  }

  /** No method lists them. */
  @SuppressWarnings("unchecked")
  private static <T> Map<String, T> names(Class<T> type, String field) {
    try {
      Field names = type.getDeclaredField(field);
      names.setAccessible(true);
      return (Map<String, T>) names.get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
