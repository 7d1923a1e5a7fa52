package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sqltext.Re2Text;
import io.github.hive2bq.runtime.SqlSyntax;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What this JDK knows of Unicode, for the helpers' placeholders. BigQuery's version may be older or
 * newer.
 */
final class UnicodeTables {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

  /**
   * The first and last code points of the ranges where letters have been given a case since Unicode
   * 12, or may yet be: phonetic and medieval Latin, and the newest alphabets.
   */
  private static final int[] RARE = {
    0x19B, 0x19B, 0x25A, 0x2AF, 0x1C89, 0x1C8F, 0x2C2F, 0x2C2F, 0x2C5F, 0x2C5F, 0xA7C0, 0xA7FF,
    0xAB30, 0xAB6F, 0x10500, 0x10C7F, 0x10D00, 0x1189F, 0x11900, 0x16E3F, 0x16E80, 0x1E8FF
  };

  /** Later planes hold ideographs, tags and private use, where nothing new is normalised. */
  private static final int PLANE_2 = 0x20000;

  private static final Map<String, String> FILLED = new ConcurrentHashMap<>();

  private UnicodeTables() {}

  static String fill(String sql) {
    return PLACEHOLDER
        .matcher(sql)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    FILLED.computeIfAbsent(found.group(1), UnicodeTables::table)));
  }

  private static String table(String name) {
    return switch (name) {
      case "rare" -> Re2Text.ranges(rare());
      case "toUpper" -> translation(Character::toUpperCase);
      case "toLower" -> translation(Character::toLowerCase);
      case "unassigned" -> Re2Text.ranges(unassigned());
      default -> throw new IllegalStateException("no table is called " + name);
    };
  }

  private static BitSet rare() {
    BitSet set = new BitSet();
    for (int i = 0; i < RARE.length; i += 2) {
      set.set(RARE[i], RARE[i + 1] + 1);
    }
    return set;
  }

  private static BitSet unassigned() {
    BitSet set = new BitSet();
    IntStream.range(0, PLANE_2).filter(c -> !Character.isDefined(c)).forEach(set::set);
    return set;
  }

  /** The last two arguments of TRANSLATE. */
  private static String translation(IntUnaryOperator mapping) {
    int[] from = rare().stream().filter(c -> mapping.applyAsInt(c) != c).toArray();
    int[] to = IntStream.of(from).map(mapping).toArray();
    return SqlSyntax.string(new String(from, 0, from.length))
        + ", "
        + SqlSyntax.string(new String(to, 0, to.length));
  }
}
