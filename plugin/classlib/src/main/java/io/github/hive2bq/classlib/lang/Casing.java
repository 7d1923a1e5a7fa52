package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Packed;

/** Changes the case of strings. V8's own methods depend on how it was built, beyond Latin-1. */
final class Casing {
  private static Packed expansions;

  private Casing() {}

  static String lower(String text) {
    if (Natives.isLatin(text)) {
      return Natives.lowerLatin(text);
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      if (c == '\u0130') {
        out.append("i\u0307");
      } else if (c == '\u03A3' && hasCased(text, i, -1) && !hasCased(text, i + 1, 1)) {
        out.append('\u03C2');
      } else {
        out.appendCodePoint(Character.toLowerCase(c));
      }
      i += Character.charCount(c);
    }
    return out.toString();
  }

  /**
   * Whether the word has a cased letter on one side of the position, which decides the form of a
   * sigma. A word is made of letters, digits and marks, and single marks of punctuation inside it.
   */
  private static boolean hasCased(String text, int position, int direction) {
    boolean afterLetter = true;
    boolean joined = false;
    for (int i = position; direction < 0 ? i > 0 : i < text.length(); ) {
      // The JDK ends a word after a pair of surrogates, unless that starts the text.
      if (i > 2 && text.codePointBefore(i) > 0xFFFF) {
        return false;
      }
      int c = direction < 0 ? text.codePointBefore(i) : text.codePointAt(i);
      i += direction * Character.charCount(c);
      if (Character.isLowerCase(c) || Character.toLowerCase(c) != c || Character.isUpperCase(c)) {
        return true;
      }
      boolean ideograph = (c >= 0x3005 && c <= 0x30FE) || (c >= 0x4E00 && c <= 0x9FA5);
      if (Character.isLetter(c) && !ideograph) {
        afterLetter = true;
        joined = false;
      } else if (Character.isDigit(c) && !joined) {
        afterLetter = false;
      } else if (afterLetter
          && !joined
          && "-_.'\"\u00AD\u2027\u2010\u2011\u2012\u2013\u2014".indexOf(c) >= 0) {
        joined = true;
      } else if (!isSilent(c)) {
        return false;
      }
    }
    return false;
  }

  /** Combining accents and the common format characters, which words ignore. */
  private static boolean isSilent(int c) {
    return (c >= 0x300 && c <= 0x36F) || (c >= 0x200B && c <= 0x200F) || c == 0xFEFF;
  }

  static String upper(String text) {
    if (Natives.isLatin(text)) {
      return Natives.upperLatin(text);
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      String expansion = c < 0xDF ? null : expansion(c);
      if (expansion == null) {
        out.appendCodePoint(Character.toUpperCase(c));
      } else {
        out.append(expansion);
      }
      i += Character.charCount(c);
    }
    return out.toString();
  }

  private static String expansion(int c) {
    expansions = expansions == null ? Packed.of(Baked.expansions()) : expansions;
    for (expansions.position = 0; expansions.hasNext(); ) {
      int key = expansions.next();
      if (key >= c) {
        return key == c ? expansions.text() : null;
      }
      for (int count = expansions.next(); count > 0; count--) {
        expansions.next();
      }
    }
    return null;
  }

  /** The form that is compared when case is ignored, of a unit or of the code point that has it. */
  static int fold(String text, int at, boolean unit) {
    int c =
        unit
            ? text.charAt(at)
            : text.codePointAt(at > 0 && text.codePointAt(at - 1) > 0xFFFF ? at - 1 : at);
    return Character.toLowerCase(Character.toUpperCase(c));
  }
}
