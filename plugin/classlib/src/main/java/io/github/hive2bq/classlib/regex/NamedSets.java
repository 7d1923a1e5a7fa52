package io.github.hive2bq.classlib.regex;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The sets that {@code \p} names, as the documentation of Pattern defines them. */
final class NamedSets {
  /** The two-letter names of the general categories, in the order of Character's constants. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf  CoCsPdPsPePcPoSmScSkSoPiPf";

  private static final Map<String, CharSet> KNOWN = new HashMap<>();

  private NamedSets() {}

  /** The set, or null if there is none of this name. */
  static CharSet find(String name, int flags) {
    boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
    boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    String key = name + anyCase + unicode;
    if (!KNOWN.containsKey(key)) {
      KNOWN.put(key, resolve(name, anyCase, unicode));
    }
    return KNOWN.get(key);
  }

  private static CharSet resolve(String name, boolean anyCase, boolean unicode) {
    int equals = name.indexOf('=');
    String key = equals < 0 ? "" : name.substring(0, equals).toLowerCase(Locale.ROOT);
    String value = name.substring(equals + 1);
    if (key.equals("sc") || key.equals("script")) {
      return script(value);
    } else if (key.equals("blk") || key.equals("block") || (equals < 0 && name.startsWith("In"))) {
      return block(equals < 0 ? name.substring(2) : value);
    } else if (equals >= 0) {
      return key.equals("gc") || key.equals("general_category") ? plain(value, anyCase) : null;
    }
    boolean prefixed = name.startsWith("Is");
    String bare = prefixed ? name.substring(2) : name;
    CharSet set = prefixed || unicode ? property(bare.toUpperCase(Locale.ROOT), anyCase) : null;
    set = set == null ? plain(bare, anyCase) : set;
    return set == null && prefixed ? script(bare) : set;
  }

  private static CharSet script(String name) {
    try {
      Character.UnicodeScript script = Character.UnicodeScript.forName(name);
      return CharSet.where(c -> Character.UnicodeScript.of(c) == script);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static CharSet block(String name) {
    try {
      Character.UnicodeBlock block = Character.UnicodeBlock.forName(name);
      return CharSet.where(c -> block.equals(Character.UnicodeBlock.of(c)));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** The categories whose names start with one of the words, which spaces part. */
  static CharSet categories(String prefixes) {
    int mask = 0;
    for (int type = 0; 2 * type < CATEGORIES.length(); type++) {
      String name = CATEGORIES.substring(2 * type, 2 * type + 2);
      String words = " " + prefixes + " ";
      boolean named =
          words.contains(" " + name + " ") || words.contains(" " + name.charAt(0) + " ");
      mask |= named ? 1 << type : 0;
    }
    int types = mask;
    return types == 0 ? null : CharSet.where(c -> (types >> Character.getType(c) & 1) != 0);
  }

  private static CharSet plain(String name, boolean anyCase) {
    return switch (name) {
      case "Lu", "Ll", "Lt" -> categories(anyCase ? "Lu Ll Lt" : name);
      case "LC" -> categories("Lu Ll Lt");
      case "LD" -> categories("L Nd");
      case "L1" -> CharSet.range(0, 0xFF);
      case "all" -> CharSet.NONE.not();
      case "ASCII" -> CharSet.range(0, 0x7F);
      case "Lower" -> CharSet.ranges(anyCase ? "azAZ" : "az");
      case "Upper" -> CharSet.ranges(anyCase ? "azAZ" : "AZ");
      case "Alpha" -> CharSet.ranges("azAZ");
      case "Digit" -> CharSet.ranges("09");
      case "Alnum" -> CharSet.ranges("azAZ09");
      case "Punct" -> CharSet.ranges("!/:@[`{~");
      case "Graph" -> CharSet.ranges("!~");
      case "Print" -> CharSet.ranges(" ~");
      case "Blank" -> CharSet.ranges("  \t\t");
      case "Cntrl" -> CharSet.ranges("\0\37\177\177");
      case "XDigit" -> CharSet.ranges("09afAF");
      case "Space" -> CharSet.ranges("\t\r  ");
      case "javaLowerCase" -> property("LOWER", anyCase);
      case "javaUpperCase" -> property("UPPER", anyCase);
      case "javaAlphabetic" -> property("ALPHA", anyCase);
      case "javaDigit" -> categories("Nd");
      case "javaLetter" -> categories("L");
      case "javaLetterOrDigit" -> categories("L Nd");
      case "javaSpaceChar" -> categories("Z");
      case "javaWhitespace" -> CharSet.where(Character::isWhitespace);
      case "javaISOControl" -> categories("Cc");
      case "javaJavaIdentifierStart" -> CharSet.where(Character::isJavaIdentifierStart);
      case "javaJavaIdentifierPart" -> CharSet.where(Character::isJavaIdentifierPart);
      case "javaTitleCase" -> property("TITLECASE", anyCase);
      case "javaDefined" -> categories("Cn").not();
      case "javaIdeographic" -> CharSet.where(Character::isIdeographic);
      case "javaMirrored" -> CharSet.where(Character::isMirrored);
      case "javaUnicodeIdentifierStart" -> CharSet.where(Character::isUnicodeIdentifierStart);
      case "javaUnicodeIdentifierPart" -> CharSet.where(Character::isUnicodeIdentifierPart);
      case "javaIdentifierIgnorable" -> CharSet.where(Character::isIdentifierIgnorable);
      default -> name.contains(" ") || name.isEmpty() ? null : categories(name);
    };
  }

  private static CharSet property(String name, boolean anyCase) {
    return switch (name) {
      case "ALPHABETIC", "ALPHA" -> CharSet.where(Character::isAlphabetic);
      case "LETTER" -> categories("L");
      case "DIGIT" -> categories("Nd");
      case "ALNUM" -> property("ALPHA", false).or(categories("Nd"));
      case "LOWERCASE", "LOWER", "UPPERCASE", "UPPER" -> {
        CharSet lower = CharSet.where(Character::isLowerCase);
        CharSet upper = CharSet.where(Character::isUpperCase);
        yield anyCase ? lower.or(upper).or(categories("Lt")) : name.startsWith("L") ? lower : upper;
      }
      case "PUNCTUATION", "PUNCT" -> categories("P");
      case "CONTROL", "CNTRL" -> categories("Cc");
      case "ASSIGNED" -> categories("Cn").not();
      case "WHITE_SPACE", "WHITESPACE", "SPACE" ->
          categories("Z").or(CharSet.ranges("\t\r\205\205"));
      case "BLANK" -> categories("Zs").or(CharSet.ranges("\t\t"));
      case "GRAPH" -> categories("Z Cc Cs Cn").not();
      case "PRINT" -> categories("Zl Zp Cc Cs Cn").not();
      case "WORD" ->
          property("ALPHA", false).or(categories("M Nd Pc")).or(CharSet.range(0x200C, 0x200D));
      case "IDEOGRAPHIC" -> CharSet.where(Character::isIdeographic);
      case "TITLECASE" -> anyCase ? property("LOWER", true) : categories("Lt");
      case "XDIGIT", "HEX_DIGIT", "HEXDIGIT" ->
          categories("Nd").or(CharSet.ranges("afAF\uFF21\uFF26\uFF41\uFF46"));
      case "JOIN_CONTROL", "JOINCONTROL" -> CharSet.range(0x200C, 0x200D);
      case "NONCHARACTER_CODE_POINT", "NONCHARACTERCODEPOINT" ->
          CharSet.where(c -> (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF));
      default -> null;
    };
  }
}
