package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Kept;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.text.Formatting;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.teavm.jso.JSObject;

/** Corrects TeaVM's String, and hands its loops to JavaScript's own methods. */
@Patches("java.lang.String")
final class StringPatch {
  @Kept
  public StringPatch(byte[] bytes, int offset, int count, Charset charset) {
    borrowChars(Charsets.decode(bytes, offset, count, charset.name()));
  }

  @Kept
  public StringPatch(byte[] bytes, Charset charset) {
    borrowChars(Charsets.decode(bytes, 0, bytes.length, charset.name()));
  }

  @Kept
  public StringPatch(byte[] bytes, int offset, int count, String charset)
      throws UnsupportedEncodingException {
    borrowChars(Charsets.decode(bytes, offset, count, Charsets.named(charset)));
  }

  @Kept
  public StringPatch(byte[] bytes, String charset) throws UnsupportedEncodingException {
    borrowChars(Charsets.decode(bytes, 0, bytes.length, Charsets.named(charset)));
  }

  @Kept
  public StringPatch(byte[] bytes, int offset, int count) {
    borrowChars(Charsets.decode(bytes, offset, count, Charsets.ofCluster()));
  }

  @Kept
  public StringPatch(byte[] bytes) {
    borrowChars(Charsets.decode(bytes, 0, bytes.length, Charsets.ofCluster()));
  }

  @Kept
  public StringPatch(StringBuilder builder) {
    borrowChars(builder.toString());
  }

  @Kept
  public StringPatch(StringBuffer buffer) {
    borrowChars(buffer.toString());
  }

  @Shadow
  private native void borrowChars(String other);

  @Shadow
  public native int length();

  @Shadow
  public native char charAt(int index);

  private String self() {
    return Js.cast(this);
  }

  public byte[] getBytes() {
    return Charsets.encode(self(), Charsets.ofCluster());
  }

  public byte[] getBytes(Charset charset) {
    return Charsets.encode(self(), charset.name());
  }

  public byte[] getBytes(String charset) throws UnsupportedEncodingException {
    return Charsets.encode(self(), Charsets.named(charset));
  }

  public String substring(int from, int to) {
    if (from < 0 || from > to || to > length()) {
      throw outside(from, to);
    }
    return to - from == length() ? self() : Js.text(Natives.substring(Js.of(self()), from, to));
  }

  private RuntimeException outside(int from, int to) {
    return new StringIndexOutOfBoundsException(Natives.range(from, to, length()));
  }

  public int codePointAt(int index) {
    char unit = charAt(index);
    return Character.isHighSurrogate(unit)
            && index + 1 < length()
            && Character.isLowSurrogate(charAt(index + 1))
        ? Character.toCodePoint(unit, charAt(index + 1))
        : unit;
  }

  public String trim() {
    int from = 0;
    int to = length();
    JSObject text = Js.of(self());
    while (from < to && Natives.charAt(text, from) <= ' ') {
      from++;
    }
    while (from < to && Natives.charAt(text, to - 1) <= ' ') {
      to--;
    }
    return to - from == length()
        ? self()
        : from == to ? "" : Js.text(Natives.substring(text, from, to));
  }

  public String concat(String other) {
    return other.isEmpty() ? self() : Js.text(Natives.concat(Js.of(self()), Js.of(other)));
  }

  public int indexOf(String part, int from) {
    return Natives.indexOf(self(), part.toString(), from);
  }

  public int lastIndexOf(String part, int from) {
    return Natives.lastIndexOf(self(), part.toString(), from);
  }

  public int indexOf(int c, int from) {
    return c >>> 16 == 0
        ? Natives.indexOf(self(), valueOf((char) c), from)
        : Character.isValidCodePoint(c) ? indexOf(Js.text(Natives.codePoint(c)), from) : -1;
  }

  public int lastIndexOf(int c, int from) {
    return Character.isValidCodePoint(c) ? lastIndexOf(Js.text(Natives.codePoint(c)), from) : -1;
  }

  public boolean contains(CharSequence part) {
    return indexOf(part.toString(), 0) >= 0;
  }

  public boolean startsWith(String prefix, int from) {
    return from >= 0
        && from <= length() - prefix.length()
        && Natives.startsWith(self(), prefix, from);
  }

  public boolean endsWith(String suffix) {
    return startsWith(suffix, length() - suffix.length());
  }

  public boolean regionMatches(int from, String other, int otherFrom, int count) {
    return fits(from, other, otherFrom, count)
        && (count <= 0 || startsWith(other.substring(otherFrom, otherFrom + count), from));
  }

  private boolean fits(int from, String other, int otherFrom, int count) {
    return (from | otherFrom) >= 0
        && from + (double) count <= length()
        && otherFrom + (double) count <= other.length();
  }

  public boolean regionMatches(boolean anyCase, int from, String other, int otherFrom, int count) {
    if (!anyCase || count <= 0) {
      return regionMatches(from, other, otherFrom, count);
    }
    return fits(from, other, otherFrom, count)
        && substring(from, from + count)
            .equalsIgnoreCase(other.substring(otherFrom, otherFrom + count));
  }

  public boolean equalsIgnoreCase(String other) {
    return other != null && other.length() == length() && compareToIgnoreCase(other) == 0;
  }

  public int compareToIgnoreCase(String other) {
    for (int i = 0; i < length() && i < other.length(); i++) {
      if (charAt(i) != other.charAt(i)) {
        boolean units = Natives.isLatin(self()) || Natives.isLatin(other);
        int difference = Casing.fold(self(), i, units) - Casing.fold(other, i, units);
        if (difference != 0) {
          return difference;
        }
      }
    }
    return length() - other.length();
  }

  public String replace(char from, char to) {
    return Natives.replace(self(), valueOf(from), valueOf(to));
  }

  public String replace(CharSequence target, CharSequence replacement) {
    String by = replacement.toString();
    String replaced = Natives.replace(self(), target.toString(), by);
    return target.length() > 0 ? replaced : length() == 0 ? by : by + replaced + by;
  }

  public String repeat(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("count is negative: " + count);
    }
    return Natives.repeat(self(), count);
  }

  public boolean isBlank() {
    return stripLeading().isEmpty();
  }

  public String strip() {
    return stripLeading().stripTrailing();
  }

  public String stripLeading() {
    int from = 0;
    while (from < length() && Character.isWhitespace(charAt(from))) {
      from++;
    }
    return substring(from, length());
  }

  public String stripTrailing() {
    int to = length();
    while (to > 0 && Character.isWhitespace(charAt(to - 1))) {
      to--;
    }
    return substring(0, to);
  }

  public String toLowerCase() {
    Baked.requirePlainCasing();
    return Casing.lower(self());
  }

  public String toUpperCase() {
    Baked.requirePlainCasing();
    return Casing.upper(self());
  }

  /** The build has ruled out the locales that have rules of their own. */
  public String toLowerCase(Locale locale) {
    Objects.requireNonNull(locale);
    return Casing.lower(self());
  }

  public String toUpperCase(Locale locale) {
    Objects.requireNonNull(locale);
    return Casing.upper(self());
  }

  public static String valueOf(char c) {
    return Js.text(Natives.unit(c));
  }

  public static String valueOf(int value) {
    return Integer.toString(value);
  }

  public static String valueOf(long value) {
    return Long.toString(value);
  }

  public static String valueOf(float value) {
    return Float.toString(value);
  }

  public static String valueOf(double value) {
    return Double.toString(value);
  }

  public static String join(CharSequence delimiter, CharSequence... parts) {
    StringJoiner joiner = new StringJoiner(delimiter);
    for (CharSequence part : parts) {
      joiner.add(part);
    }
    return joiner.toString();
  }

  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
    StringJoiner joiner = new StringJoiner(delimiter);
    for (CharSequence part : parts) {
      joiner.add(part);
    }
    return joiner.toString();
  }

  public static String format(String format, Object... arguments) {
    Baked.requireUsLocale();
    return Formatting.format(null, format, arguments);
  }

  public static String format(Locale locale, String format, Object... arguments) {
    return Formatting.format(locale, format, arguments);
  }

  public java.util.stream.Stream<String> lines() {
    List<String> lines = new ArrayList<>();
    String text = self().replace("\r\n", "\n").replace('\r', '\n');
    for (int from = 0, end; from < text.length(); from = end + 1) {
      end = text.indexOf('\n', from) < 0 ? text.length() : text.indexOf('\n', from);
      lines.add(text.substring(from, end));
    }
    return lines.stream();
  }
}
