package io.github.hive2bq.core.sqltext;

import java.util.BitSet;
import java.util.Locale;

/** Writes code points in the syntax of RE2, which BigQuery's regular expressions have. */
public final class Re2Text {
  private static final String SPECIAL_IN_CLASS = "\\[]^-";

  private Re2Text() {}

  /** The pattern that matches the code point. */
  public static String literal(int c) {
    return escaped(c, "\\.+*?()|[]{}^$");
  }

  /** The inside of a character class of the code points. */
  public static String ranges(BitSet set) {
    StringBuilder text = new StringBuilder();
    for (int first = set.nextSetBit(0); first >= 0; first = set.nextSetBit(first)) {
      int last = set.nextClearBit(first) - 1;
      text.append(escaped(first, SPECIAL_IN_CLASS))
          .append(last > first + 1 ? "-" : "")
          .append(last > first ? escaped(last, SPECIAL_IN_CLASS) : "");
      first = last + 1;
    }
    return text.toString();
  }

  private static String escaped(int c, String special) {
    int control = "\t\n\f\r".indexOf(c);
    if (control >= 0) {
      return "\\" + "tnfr".charAt(control);
    }
    if (c >= ' ' && c <= '~') {
      return (special.indexOf(c) >= 0 ? "\\" : "") + (char) c;
    }
    return String.format(Locale.ROOT, c <= 0xFF ? "\\x%02X" : "\\x{%X}", c);
  }
}
