package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Code;
import io.github.hive2bq.core.js.classes.LocaleData;
import io.github.hive2bq.core.js.classes.Packing;
import io.github.hive2bq.core.model.Jdk;
import io.github.hive2bq.runtime.Cluster;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Answers the class library's calls to {@code classlib.js.Baked} with constants: the cluster's
 * settings, and tables of what this JDK answers, as it is the one that the check compares with.
 */
final class Baker {
  static final String BAKED = Classlib.ROOT + "js/Baked";

  private static final String MARK = BAKED + ".";
  private static final Pattern MARKED = Pattern.compile("\"" + Pattern.quote(MARK) + "(\\w+)\"");
  private static final int ODD = 1 << 20;

  /** In a table, the value of the key before. */
  private static final int SAME = Integer.MIN_VALUE;

  private final Cluster cluster;
  private final Map<String, String> texts = new HashMap<>();

  Baker(Cluster cluster) {
    this.cluster = cluster;
  }

  void link(MethodNode method, MethodInsnNode call) {
    MethodNode code = new MethodNode();
    if (call.desc.endsWith("Ljava/lang/String;")) {
      code.visitLdcInsn(MARK + call.name);
    } else if (call.name.equals("formatsOldDigits")) {
      code.visitLdcInsn(Jdk.FORMATS_OLD_DIGITS ? 1 : 0);
    } else if (call.desc.endsWith("I")) {
      code.visitLdcInsn(Runtime.version().feature());
    } else if (!holds(call.name)) {
      // The call stays, and rules JavaScript out if it can be reached.
      return;
    }
    Code.replace(method, call, code.instructions);
  }

  /**
   * The script with the texts in place of their marks. TeaVM reads many more classes than it keeps.
   */
  String fill(String script) {
    return MARKED
        .matcher(script)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    texts.computeIfAbsent(found.group(1), name -> literal(text(name)))));
  }

  private static String literal(String text) {
    return text.chars()
        .mapToObj(
            c ->
                c < ' ' || c > '~' || c == '"' || c == '\\'
                    ? "\\u%04x".formatted(c)
                    : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  private boolean holds(String requirement) {
    return switch (requirement) {
      case "requireKnownOrder" -> false;
      case "requireUsLocale" -> cluster.locale().equals(Locale.US);
      case "requirePlainCasing" ->
          !Set.of("tr", "az", "lt").contains(cluster.locale().getLanguage());
      default -> Charset.forName(cluster.charset()).name().matches("UTF-8|ISO-8859-1|US-ASCII");
    };
  }

  private String text(String name) {
    return switch (name) {
      case "charset" -> Charset.forName(cluster.charset()).name();
      case "clusterZone" -> ZoneTables.one(cluster.timeZone());
      case "zones" -> ZoneTables.all();
      case "types" -> steps(Character::getType);
      case "letters" -> steps(c -> Character.isLetter(c) ? 1 : 0);
      case "alphabetic" -> steps(c -> Character.isAlphabetic(c) ? 1 : 0);
      case "digits" -> steps(c -> Character.isDigit(c) ? c + 1 - Character.digit(c, 10) : 0);
      case "numbers" -> steps(Character::getNumericValue);
      case "scripts" -> steps(c -> Character.UnicodeScript.of(c).ordinal());
      case "scriptNames" -> UnicodeTables.scriptNames();
      case "blocks" ->
          steps(c -> c % 16 == 0 ? UnicodeTables.number(Character.UnicodeBlock.of(c)) : SAME);
      case "blockNames" -> UnicodeTables.blockNames();
      case "properties" -> steps(UnicodeTables::properties);
      case "combiningOrder" -> {
        Map<Integer, Integer> ranks = UnicodeTables.combiningOrder();
        yield steps(c -> ranks.getOrDefault(c, 0));
      }
      case "canonical" -> UnicodeTables.decompositions(false);
      case "compatible" -> UnicodeTables.decompositions(true);
      case "englishNumbers" ->
          LocaleData.ENGLISH.stream()
              .map(LocaleData::numbers)
              .collect(Collectors.joining("\n", "\n\n", ""));
      case "cases" ->
          byParity(c -> Character.isLowerCase(c) ? 1 : Character.isUpperCase(c) ? 2 : 0);
      case "lower" -> byParity(c -> Character.toLowerCase(c) - c);
      case "upper" -> byParity(c -> Character.toUpperCase(c) - c);
      case "title" -> byParity(c -> Character.toTitleCase(c) - Character.toUpperCase(c));
      case "expansions" -> expansions();
      default -> throw new IllegalArgumentException(name);
    };
  }

  /**
   * Capital and small letters often alternate, so even code points come first and then odd ones.
   */
  private static String byParity(IntUnaryOperator function) {
    return steps(
        key ->
            key % ODD * 2 > Character.MAX_CODE_POINT
                ? 0
                : function.applyAsInt(key % ODD * 2 + key / ODD),
        2 * ODD - 1);
  }

  private static String steps(IntUnaryOperator function) {
    return steps(function, Character.MAX_CODE_POINT);
  }

  /**
   * For each key at which the value changes, twice the distance from the last such key. Unless the
   * value is the last but one again, the number is one more, and the value follows with its sign in
   * the lowest bit.
   */
  private static String steps(IntUnaryOperator function, int max) {
    StringBuilder out = new StringBuilder();
    for (int key = 0, start = 0, last = SAME, before = SAME; key <= max; key++) {
      int value = function.applyAsInt(key);
      if (value != last && value != SAME) {
        number(out, 2 * (key - start) + (value == before ? 0 : 1));
        if (value != before) {
          number(out, value << 1 ^ value >> 31);
        }
        start = key;
        before = last;
        last = value;
      }
    }
    return out.toString();
  }

  /** Low digits first, in the 34 characters after the backslash, and the rest in one before it. */
  private static void number(StringBuilder out, int value) {
    int rest = value;
    for (; '#' + rest >= '\\'; rest /= 34) {
      out.append((char) (']' + rest % 34));
    }
    out.append((char) ('#' + rest));
  }

  /** Each character whose capital form is longer, the length of that form, and its characters. */
  private static String expansions() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      String upper = String.valueOf(c).toUpperCase(Locale.ROOT);
      if (upper.length() > 1) {
        Packing.number(out, c);
        Packing.number(out, upper.length());
        upper.chars().forEach(each -> Packing.number(out, each));
      }
    }
    return Packing.pack(out.toByteArray());
  }
}
