package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import org.teavm.jso.JSObject;

/** A builder on a JavaScript string, which V8 extends without copying. */
@Replaces("java.lang.AbstractStringBuilder")
abstract class JAbstractStringBuilder implements CharSequence {
  private JSObject text = Js.of("");

  final void add(String more) {
    text = Natives.concat(text, Js.of(more == null ? "null" : more));
  }

  final void add(char c) {
    text = Natives.concat(text, Natives.unit(c));
  }

  final void add(CharSequence more, int from, int to) {
    add(String.valueOf(more).substring(from, to));
  }

  final void addCodePoint(int c) {
    if (!Character.isValidCodePoint(c)) {
      throw new IllegalArgumentException();
    }
    text = Natives.concat(text, Natives.codePoint(c));
  }

  /** Replaces a range, whose end may lie past the text's. */
  final void splice(int from, int to, String replacement) {
    if (from < 0 || from > length() || from > to) {
      throw new StringIndexOutOfBoundsException();
    }
    JSObject head = Natives.concat(Natives.substring(text, 0, from), Js.of(replacement));
    text = Natives.concat(head, Natives.substring(text, Math.min(to, length()), length()));
  }

  final void put(int at, String more) {
    splice(at, at, more == null ? "null" : more);
  }

  final void remove(int index) {
    charAt(index);
    splice(index, index + 1, "");
  }

  final void turn() {
    String value = toString();
    text = Js.of(Natives.isAscii(value) ? Natives.reverseUnits(value) : Natives.reverse(value));
  }

  @Override
  public int length() {
    return Js.length(text);
  }

  @Override
  public char charAt(int index) {
    if (index < 0 || index >= length()) {
      throw new StringIndexOutOfBoundsException();
    }
    return Natives.charAt(text, index);
  }

  @Override
  public boolean isEmpty() {
    return length() == 0;
  }

  public void setCharAt(int index, char c) {
    charAt(index);
    splice(index, index + 1, String.valueOf(c));
  }

  public void setLength(int length) {
    int kept = Math.min(length, length());
    splice(kept, length(), length > kept ? "\0".repeat(length - kept) : "");
  }

  public void ensureCapacity(int capacity) {}

  public void trimToSize() {}

  public int codePointAt(int index) {
    return toString().codePointAt(index);
  }

  public int codePointBefore(int index) {
    return toString().codePointBefore(index);
  }

  public int codePointCount(int from, int to) {
    return toString().codePointCount(from, to);
  }

  public void getChars(int from, int to, char[] target, int offset) {
    toString().getChars(from, to, target, offset);
  }

  public int indexOf(String part) {
    return toString().indexOf(part);
  }

  public int indexOf(String part, int from) {
    return toString().indexOf(part, from);
  }

  public int lastIndexOf(String part) {
    return toString().lastIndexOf(part);
  }

  public int lastIndexOf(String part, int from) {
    return toString().lastIndexOf(part, from);
  }

  public String substring(int from) {
    return toString().substring(from);
  }

  public String substring(int from, int to) {
    return toString().substring(from, to);
  }

  @Override
  public CharSequence subSequence(int from, int to) {
    return substring(from, to);
  }

  @Override
  public String toString() {
    return Js.text(text);
  }
}
