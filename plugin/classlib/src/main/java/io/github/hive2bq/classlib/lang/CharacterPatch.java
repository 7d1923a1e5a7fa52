package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Patches;
import java.util.Objects;

/** Characters as the JDK of the build classifies them. ASCII needs no table. */
@Patches("java.lang.Character")
final class CharacterPatch {
  private CharacterPatch() {}

  public static int getType(int c) {
    return Table.Types.of(c);
  }

  public static boolean isLetter(int c) {
    return c < 0x80 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : Table.Letters.has(c);
  }

  public static boolean isAlphabetic(int c) {
    return Table.Alphabetic.has(c);
  }

  public static boolean isDigit(int c) {
    return c < 0x80 ? c >= '0' && c <= '9' : Table.Decimals.of(c) >= 0;
  }

  public static boolean isLetterOrDigit(int c) {
    return isLetter(c) || isDigit(c);
  }

  public static boolean isLowerCase(int c) {
    return c < 0x80 ? c >= 'a' && c <= 'z' : Table.Cases.of(c) == 1;
  }

  public static boolean isUpperCase(int c) {
    return c < 0x80 ? c >= 'A' && c <= 'Z' : Table.Cases.of(c) == 2;
  }

  public static int toLowerCase(int c) {
    return c >= 0x80 ? Table.Lower.of(c) : c >= 'A' && c <= 'Z' ? c + 0x20 : c;
  }

  public static int toUpperCase(int c) {
    return c >= 0x80 ? Table.Upper.of(c) : c >= 'a' && c <= 'z' ? c - 0x20 : c;
  }

  public static int toTitleCase(int c) {
    return Table.Title.of(c);
  }

  public static int getNumericValue(int c) {
    return Table.Numbers.of(c);
  }

  public static int digit(int c, int radix) {
    // The fullwidth Latin letters count too.
    int narrow = c >= 0xFF21 && c <= 0xFF5A ? c - 0xFEE0 : c;
    int letter = narrow | 0x20;
    int value = letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : -1;
    if (value < 0) {
      value = c >= 0x80 ? Table.Decimals.of(c) : c >= '0' && c <= '9' ? c - '0' : -1;
    }
    return value < radix && radix >= 2 && radix <= 36 ? value : -1;
  }

  public static boolean isSpaceChar(int c) {
    return c == ' '
        || (c >= 0xA0
            && ((c >= 0x2000 && c <= 0x200A)
                || (c <= 0x3000 && "\u00A0\u1680\u2028\u2029\u202F\u205F\u3000".indexOf(c) >= 0)));
  }

  public static boolean isBmpCodePoint(int c) {
    return c >>> 16 == 0;
  }

  public static boolean isJavaIdentifierStart(int c) {
    int type = getType(c);
    return isLetter(c)
        || type == Character.LETTER_NUMBER
        || type == Character.CURRENCY_SYMBOL
        || type == Character.CONNECTOR_PUNCTUATION;
  }

  public static boolean isJavaIdentifierPart(int c) {
    int type = getType(c);
    return isJavaIdentifierStart(c)
        || isDigit(c)
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.NON_SPACING_MARK
        || Character.isIdentifierIgnorable(c);
  }

  public static int codePointCount(char[] text, int offset, int count) {
    return new String(text, offset, count).codePointCount(0, count);
  }

  public static int offsetByCodePoints(CharSequence text, int index, int count) {
    String whole = text.toString();
    int at = Objects.checkIndex(index, text.length() + 1);
    for (int i = 0; i < count; i++) {
      at += Character.charCount(whole.codePointAt(at));
    }
    for (int i = 0; i > count; i--) {
      at -= Character.charCount(whole.codePointBefore(at));
    }
    return at;
  }

  public static String toString(char c) {
    return String.valueOf(c);
  }

  public static String toString(int c) {
    return new StringBuilder().appendCodePoint(c).toString();
  }

  public static boolean isIdeographic(int c) {
    return Table.Properties.has(c, Table.Properties.IDEOGRAPHIC);
  }

  public static boolean isMirrored(int c) {
    return Table.Properties.has(c, Table.Properties.MIRRORED);
  }

  public static boolean isUnicodeIdentifierStart(int c) {
    return Table.Properties.has(c, Table.Properties.IDENTIFIER_START);
  }

  public static boolean isUnicodeIdentifierPart(int c) {
    return Table.Properties.has(c, Table.Properties.IDENTIFIER_PART);
  }
}
