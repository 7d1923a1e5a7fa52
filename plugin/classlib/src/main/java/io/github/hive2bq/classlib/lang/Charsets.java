package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.js.Baked;
import java.io.UnsupportedEncodingException;
import java.util.Arrays;

/** Strings to and from the six standard charsets, without the buffers of {@code java.nio}. */
public final class Charsets {
  private Charsets() {}

  /** The canonical name, or null. The build has ruled out the names of other charsets. */
  static String canonical(String name) {
    String upper = Natives.upperLatin(name);
    String bare = Natives.replace(Natives.replace(upper, "-", ""), "_", "");
    if (bare.equals("UTF8")) {
      return upper.contains("_") ? null : "UTF-8";
    } else if (upper.equals("ASCII") || upper.equals("US-ASCII")) {
      return "US-ASCII";
    } else if (upper.equals("LATIN1") || bare.equals("ISO88591")) {
      return "ISO-8859-1";
    }
    return upper.equals("UTF-16") || upper.equals("UTF-16BE") || upper.equals("UTF-16LE")
        ? upper
        : null;
  }

  public static String named(String name) throws UnsupportedEncodingException {
    String canonical = canonical(name);
    if (canonical == null) {
      throw new UnsupportedEncodingException(name);
    }
    return canonical;
  }

  public static String ofCluster() {
    Baked.requireKnownCharset();
    return Baked.charset();
  }

  public static byte[] encode(String text, String charset) {
    if (charset.equals("UTF-8")) {
      return Utf8.encode(text);
    }
    boolean wide = charset.startsWith("UTF");
    String units = charset.equals("UTF-16") && !text.isEmpty() ? '\uFEFF' + text : text;
    int high = charset.endsWith("LE") ? 1 : 0;
    int limit = charset.equals("US-ASCII") ? 0x7F : 0xFF;
    byte[] bytes = new byte[units.length() * 2];
    int size = 0;
    for (int i = 0; i < units.length(); ) {
      int c = units.codePointAt(i);
      int end = i + Character.charCount(c);
      for (; wide && i < end; i++, size += 2) {
        char unit = (c & ~0x7FF) == 0xD800 ? '\uFFFD' : units.charAt(i);
        bytes[size + high] = (byte) (unit >> 8);
        bytes[size + 1 - high] = (byte) unit;
      }
      if (!wide) {
        bytes[size++] = (byte) (c <= limit ? c : '?');
      }
      i = end;
    }
    return Arrays.copyOf(bytes, size);
  }

  public static String decode(byte[] bytes, int offset, int count, String charset) {
    if ((offset | count) < 0 || count > bytes.length - offset) {
      throw new StringIndexOutOfBoundsException();
    }
    if (charset.startsWith("UTF")) {
      return charset.equals("UTF-8")
          ? Utf8.decode(bytes, offset, count)
          : decodeWide(bytes, offset, offset + count, charset);
    }
    char[] text = new char[count];
    boolean ascii = charset.equals("US-ASCII");
    for (int i = 0; i < count; i++) {
      text[i] = ascii && bytes[offset + i] < 0 ? '\uFFFD' : (char) (bytes[offset + i] & 0xFF);
    }
    return new String(text);
  }

  private static String decodeWide(byte[] bytes, int from, int end, String charset) {
    boolean little = charset.endsWith("LE");
    int i = from;
    int mark = charset.equals("UTF-16") && end - i > 1 ? unit(bytes, i, false) : 0;
    if (mark == 0xFEFF || mark == 0xFFFE) {
      little = mark == 0xFFFE;
      i += 2;
    }
    StringBuilder text = new StringBuilder();
    while (i < end) {
      char c = end - i > 1 ? unit(bytes, i, little) : '\uDC00';
      boolean high = Character.isHighSurrogate(c);
      if (high && end - i > 3 && Character.isLowSurrogate(unit(bytes, i + 2, little))) {
        text.append(c).append(unit(bytes, i + 2, little));
      } else {
        text.append(Character.isSurrogate(c) ? '\uFFFD' : c);
      }
      i += high ? 4 : 2;
    }
    return text.toString();
  }

  private static char unit(byte[] bytes, int at, boolean little) {
    return (char) (bytes[little ? at + 1 : at] << 8 | bytes[little ? at : at + 1] & 0xFF);
  }
}
