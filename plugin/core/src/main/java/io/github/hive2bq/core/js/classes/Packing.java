package io.github.hive2bq.core.js.classes;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Compresses data into text. {@code classlib.js.Packed} describes the format, and reads it. */
public final class Packing {
  private static final int MIN_MATCH = 5;
  private static final int MAX_CANDIDATES = 32;

  private Packing() {}

  public static String pack(byte[] data) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    number(out, data.length);
    String text = new String(data, StandardCharsets.ISO_8859_1);
    Map<String, Integer> latest = new HashMap<>();
    int[] earlier = new int[data.length];
    int literals = 0;
    for (int at = 0; at + MIN_MATCH <= data.length; at++) {
      Integer last = latest.put(text.substring(at, at + MIN_MATCH), at);
      earlier[at] = last == null ? -1 : last;
      int length = 0;
      int source = 0;
      for (int from = earlier[at], n = 0; at >= literals && from >= 0 && n < MAX_CANDIDATES; n++) {
        int differs = Arrays.mismatch(data, from, data.length, data, at, data.length);
        if (differs > length) {
          length = differs;
          source = from;
        }
        from = earlier[from];
      }
      if (length > 0) {
        number(out, at - literals);
        out.write(data, literals, at - literals);
        number(out, length);
        number(out, at - source);
        literals = at + length;
      }
    }
    number(out, data.length - literals);
    out.write(data, literals, data.length - literals);
    return Base64.getEncoder().encodeToString(out.toByteArray());
  }

  /** Writes a count, and that many characters. */
  public static void text(ByteArrayOutputStream out, String text) {
    number(out, text.length());
    text.chars().forEach(c -> number(out, c));
  }

  /** Writes a number with its sign in the lowest bit. */
  public static void signed(ByteArrayOutputStream out, long value) {
    number(out, value << 1 ^ value >> 63);
  }

  /** Writes seven bits a byte, low bits first. */
  public static void number(ByteArrayOutputStream out, long value) {
    for (long rest = value; ; rest >>>= 7) {
      out.write((int) (rest & 0x7F) | (rest >>> 7 == 0 ? 0 : 0x80));
      if (rest >>> 7 == 0) {
        return;
      }
    }
  }
}
