package io.github.hive2bq.classlib.hive;

import io.github.hive2bq.classlib.Guards;
import io.github.hive2bq.classlib.Kept;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.lang.Natives;
import io.github.hive2bq.classlib.lang.Utf8;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Objects;
import org.teavm.jso.JSObject;

/** A Text that holds a string, and encodes it only when somebody asks for its bytes. */
@Patches("org.apache.hadoop.io.Text")
public final class TextPatch {
  @Shadow byte[] bytes;
  @Shadow int length;

  /** The value as JavaScript's own string, or null if {@link #bytes} holds it. */
  JSObject string;

  /** Whether the bytes are to have the spare room that an encoder leaves. Callers can see it. */
  boolean roomy;

  /** The string's bytes, once they have been compared. Nobody else sees them. */
  byte[] encoded;

  /** The string that a Text gave last. It needs no mending, and often goes into the next Text. */
  static JSObject shown;

  @Kept
  public TextPatch(String string) {
    set(string);
  }

  @Kept
  TextPatch(JSObject string, boolean roomy) {
    this.string = string;
    this.roomy = roomy;
  }

  /** A Text whose array is just long enough for the string, which has no lone surrogate. */
  public static Object exact(JSObject string) {
    return new TextPatch(string, false);
  }

  /** The build can tell when no Text has bytes, and then leaves out the code for them. */
  boolean isString() {
    return bytes == null || string != null;
  }

  /** See {@link BinaryComparablePatch}. */
  public byte[] view() {
    if (isString() && encoded == null) {
      encoded = Utf8.encode(Js.text(string));
    }
    return isString() ? encoded : bytes;
  }

  @Guards({"bytes", "length"})
  void settle() {
    if (string != null) {
      byte[] exact = Utf8.encode(Js.text(string));
      bytes = roomy ? Utf8.withRoom(exact, Js.length(string)) : exact;
      length = exact.length;
      string = null;
    }
  }

  public void set(String value) {
    JSObject given = Js.of(Objects.requireNonNull(value));
    string = Js.same(given, shown) ? given : Js.wellFormed(given);
    roomy = true;
    encoded = null;
  }

  public void set(TextPatch other) {
    // Bytes left from a longer value would show through getBytes.
    if (other.string != null && string == null && (bytes == null || bytes.length == 0)) {
      string = other.string;
      roomy = false;
      encoded = null;
    } else {
      other.settle();
      set(other.bytes, 0, other.length);
    }
  }

  @Shadow
  public native void set(byte[] source, int start, int count);

  public int getLength() {
    return !isString() ? length : encoded == null ? Utf8.length(Js.text(string)) : encoded.length;
  }

  @Override
  public String toString() {
    shown = string;
    return isString() ? Js.text(string) : Utf8.decode(bytes, 0, length);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof TextPatch text)) {
      return false;
    }
    return isString() && text.isString()
        ? Js.same(string, text.string)
        : compareTo(Js.cast(text)) == 0;
  }

  @Shadow
  public native int compareTo(BinaryComparablePatch other);

  @Override
  public int hashCode() {
    int hash = 1;
    if (isString() && Utf8.isAscii(Js.text(string))) {
      for (int i = 0; i < Js.length(string); i++) {
        hash = 31 * hash + Natives.charAt(string, i);
      }
    } else {
      byte[] own = view();
      for (int i = 0, end = getLength(); i < end; i++) {
        hash = 31 * hash + own[i];
      }
    }
    return hash;
  }

  public static String decode(byte[] source) throws CharacterCodingException {
    return decode(source, 0, source.length, true);
  }

  public static String decode(byte[] source, int start, int count) throws CharacterCodingException {
    return decode(source, start, count, true);
  }

  public static String decode(byte[] source, int start, int count, boolean replace)
      throws CharacterCodingException {
    Objects.checkFromIndexSize(start, count, source.length);
    String text = Utf8.decode(source, start, count);
    if (!replace
        && !Arrays.equals(Utf8.encode(text), Arrays.copyOfRange(source, start, start + count))) {
      throw new CharacterCodingException();
    }
    return text;
  }

  public static ByteBuffer encode(String text, boolean replace) {
    byte[] exact = Utf8.encode(text);
    return ByteBuffer.wrap(Utf8.withRoom(exact, text.length()), 0, exact.length);
  }
}
