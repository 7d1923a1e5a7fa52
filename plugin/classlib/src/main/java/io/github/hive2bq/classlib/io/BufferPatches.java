package io.github.hive2bq.classlib.io;

import io.github.hive2bq.classlib.Kept;
import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.lang.Charsets;
import io.github.hive2bq.classlib.lang.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Objects;

/** Where TeaVM's streams, buffers and coders depart from the JDK's. */
final class BufferPatches {
  private BufferPatches() {}

  /** It never reads past its array, nor backwards. */
  @Patches("java.io.ByteArrayInputStream")
  static final class Input {
    @Shadow byte[] buf;
    @Shadow int pos;
    @Shadow int mark;
    @Shadow int count;

    @Kept
    public Input(byte[] bytes, int offset, int length) {
      buf = bytes;
      pos = offset;
      mark = offset;
      count = Math.min(offset + length, bytes.length);
    }

    public int read(byte[] into, int offset, int length) {
      if ((offset | length) < 0 || length > into.length - offset) {
        throw new IndexOutOfBoundsException();
      } else if (pos >= count) {
        return -1;
      }
      int size = (int) skip(length);
      System.arraycopy(buf, pos - size, into, offset, size);
      return size;
    }

    public long skip(long most) {
      int size = (int) Math.max(0, Math.min(most, count - pos));
      pos += size;
      return size;
    }

    public byte[] readAllBytes() {
      int size = (int) skip(Integer.MAX_VALUE);
      return Arrays.copyOfRange(buf, pos - size, pos);
    }

    public byte[] readNBytes(int most) {
      byte[] bytes = new byte[Math.min(most, Math.max(0, count - pos))];
      read(bytes, 0, bytes.length);
      return bytes;
    }
  }

  /** A read of nothing is not the end. */
  @Patches("java.io.StringReader")
  static final class Text {
    public int read(char[] into, int offset, int length) {
      if ((offset | length) < 0 || length > into.length - offset) {
        throw new IndexOutOfBoundsException();
      }
      return length == 0 ? 0 : readSome(into, offset, length);
    }

    @Original("read")
    private native int readSome(char[] into, int offset, int length);
  }

  /** The JDK's text for a buffer. */
  @Patches("java.nio.ByteBuffer")
  static final class Bytes {
    @Override
    public String toString() {
      ByteBuffer self = Js.cast(this);
      return "java.nio."
          + (self.isDirect() ? "Direct" : "Heap")
          + "ByteBuffer"
          + (self.isReadOnly() ? "R" : "")
          + ("[pos=" + self.position() + " lim=" + self.limit() + " cap=" + self.capacity() + "]");
    }
  }

  /** As a CharSequence, it starts at its position. */
  @Patches("java.nio.CharBuffer")
  static final class Characters {
    public char charAt(int index) {
      CharBuffer self = Js.cast(this);
      return self.get(self.position() + Objects.checkIndex(index, self.remaining()));
    }
  }

  /** Finds the same malformed sequences as {@link Utf8}. */
  @Patches("java.nio.charset.impl.UTF8Decoder")
  static final class Decoder {
    CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
      byte[] bytes = new byte[4];
      while (in.hasRemaining()) {
        int start = in.position();
        int lead = in.get(start) & 0xFF;
        int needed = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        int size = Math.min(needed, in.remaining());
        in.get(bytes, 0, size).position(start);
        String text = Utf8.decode(bytes, 0, size);
        if (text.charAt(0) == '\uFFFD'
            && (size < 3 || bytes[0] != -17 || bytes[1] != -65 || bytes[2] != -67)) {
          // The sequence is as long as what gives a single replacement.
          int bad = size;
          while (Utf8.decode(bytes, 0, bad).length() > 1) {
            bad--;
          }
          return bad == size && size < needed
              ? CoderResult.UNDERFLOW
              : CoderResult.malformedForLength(bad);
        } else if (text.length() > out.remaining()) {
          return CoderResult.OVERFLOW;
        }
        out.put(text);
        in.position(start + size);
      }
      return CoderResult.UNDERFLOW;
    }
  }

  /** Keeps a pair of surrogates together at the end of a buffer. */
  @Patches("java.nio.charset.impl.UTF16Decoder")
  static final class WideDecoder {
    @Shadow boolean bom;
    @Shadow boolean littleEndian;

    CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
      for (int size; in.remaining() > 1; in.position(in.position() + size)) {
        char c = unit(in, 0);
        size = Character.isHighSurrogate(c) ? 4 : 2;
        if (bom && (c == 0xFEFF || c == 0xFFFE)) {
          littleEndian = c == 0xFFFE;
        } else if (in.remaining() < size) {
          break;
        } else if (Character.isLowSurrogate(unit(in, size - 2)) != (size == 4)) {
          bom = false;
          return CoderResult.malformedForLength(size);
        } else if (out.remaining() < size / 2) {
          return CoderResult.OVERFLOW;
        } else {
          out.put(size == 4 ? new char[] {c, unit(in, 2)} : new char[] {c});
        }
        bom = false;
      }
      return CoderResult.UNDERFLOW;
    }

    private char unit(ByteBuffer in, int offset) {
      int at = in.position() + offset;
      char big = (char) (in.get(at) << 8 | in.get(at + 1) & 0xFF);
      return littleEndian ? Character.reverseBytes(big) : big;
    }
  }

  /** Every standard charset's encoder. TeaVM's own drop half a pair of surrogates. */
  @Patches("java.nio.charset.impl.BufferedEncoder")
  static final class Encoder {
    boolean started;

    void implReset() {
      started = false;
    }

    CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
      String charset = Js.<CharsetEncoder>cast(this).charset().name();
      for (; in.hasRemaining(); started = true) {
        int c = Character.codePointAt(in, 0);
        boolean marked = started && charset.equals("UTF-16");
        byte[] bytes = Charsets.encode(Character.toString(c), marked ? "UTF-16BE" : charset);
        if ((c & ~0x7FF) == 0xD800) {
          return c < 0xDC00 && in.length() == 1
              ? CoderResult.UNDERFLOW
              : CoderResult.malformedForLength(1);
        } else if (c != '?' && bytes.length == 1 && bytes[0] == '?') {
          return CoderResult.unmappableForLength(Character.charCount(c));
        } else if (bytes.length > out.remaining()) {
          return CoderResult.OVERFLOW;
        }
        out.put(bytes);
        in.position(in.position() + Character.charCount(c));
      }
      return CoderResult.UNDERFLOW;
    }
  }

  /** The room that an encoder leaves in UTF-8, which shows in {@code array()}. */
  @Patches("java.nio.charset.CharsetEncoder")
  static final class Room {
    public ByteBuffer encode(CharBuffer in) {
      Charset charset = Js.<CharsetEncoder>cast(this).charset();
      int characters = in.remaining();
      ByteBuffer out = encodeAll(in);
      byte[] bytes = Arrays.copyOf(out.array(), out.limit());
      return charset.name().equals("UTF-8")
          ? ByteBuffer.wrap(Utf8.withRoom(bytes, characters), 0, bytes.length)
          : out;
    }

    @Original("encode")
    private native ByteBuffer encodeAll(CharBuffer in);
  }
}
