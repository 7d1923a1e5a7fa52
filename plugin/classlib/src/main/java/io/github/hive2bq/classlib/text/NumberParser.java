package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.js.Js;
import java.text.ParsePosition;

/** Reads the number that a DecimalFormat finds between its prefix and its suffix. */
final class NumberParser {
  private NumberParser() {}

  /** A field of a date: a whole number, which may be negative. Null if there is none. */
  static Number whole(String text, ParsePosition position) {
    int start = position.getIndex();
    boolean negative = text.startsWith("-", start);
    position.setIndex(negative ? start + 1 : start);
    int plain = 0;
    int end = position.getIndex();
    for (;
        end < text.length()
            && end < start + 9
            && text.charAt(end) >= '0'
            && text.charAt(end) <= '9';
        end++) {
      plain = 10 * plain + text.charAt(end) - '0';
    }
    char next = end < text.length() ? text.charAt(end) : ' ';
    if (end > position.getIndex() && next < 0x80 && next != 'E' && (next < '0' || next > '9')) {
      position.setIndex(end);
      return negative ? -plain : plain;
    }
    String literal = literal(text, position, -1, -1, "E", '-');
    double value = literal == null ? 0 : Js.number(Js.of(literal)) * (negative ? -1 : 1);
    if (literal == null) {
      return null;
    }
    // As a Long a number wraps around, and as a Double it does not.
    return Math.abs(value) < 0x1p63 && literal.indexOf('E') < 0
        ? (Number) (Js.bigInt(Js.of(literal)) * (negative ? -1 : 1))
        : (Number) value;
  }

  /**
   * The number without a sign, in ASCII, or null. It moves the position past what it has read. A
   * separator that it may not have is -1.
   */
  static String literal(
      String text, ParsePosition position, int decimal, int comma, String exponent, char minus) {
    int at = position.getIndex();
    if (text.startsWith("\u221E", at)) {
      position.setIndex(at + 1);
      return "1E999";
    }
    StringBuilder out = new StringBuilder("0");
    boolean any = false;
    boolean point = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Character.isDigit(c)) {
        out.append(Character.digit(c, 10));
        any = true;
      } else if (c == decimal && !point) {
        out.append('.');
        point = true;
      } else if (c == comma && !point) {
        continue;
      } else {
        break;
      }
      position.setIndex(c == decimal && position.getIndex() < at ? position.getIndex() : at + 1);
    }
    boolean negative = text.startsWith(exponent + minus, at);
    ParsePosition rest = new ParsePosition(at + exponent.length() + (negative ? 1 : 0));
    StringBuilder power = new StringBuilder();
    for (int i = rest.getIndex();
        text.startsWith(exponent, at) && i < text.length() && Character.isDigit(text.charAt(i));
        i++) {
      power.append(Character.digit(text.charAt(i), 10));
      position.setIndex(i + 1);
    }
    return !any
        ? null
        : power.length() == 0 ? out.toString() : out + (negative ? "E-" : "E") + power;
  }
}
