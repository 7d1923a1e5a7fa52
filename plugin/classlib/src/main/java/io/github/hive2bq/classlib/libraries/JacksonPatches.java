package io.github.hive2bq.classlib.libraries;

import com.fasterxml.jackson.core.util.BufferRecycler;
import io.github.hive2bq.classlib.Patches;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Takes from Jackson 2's parser what only makes it faster on a JVM. */
final class JacksonPatches {
  private JacksonPatches() {}

  /** Its pools read system properties. */
  @Patches("com.fasterxml.jackson.core.JsonFactory")
  static final class Buffers {
    BufferRecycler recycler;

    @SuppressWarnings("checkstyle:MethodName")
    public BufferRecycler _getBufferRecycler() {
      recycler = recycler == null ? new BufferRecycler() : recycler;
      return recycler;
    }
  }

  /** Since 2.14 it has readers of numbers that use VarHandles, and give the JDK's results. */
  @Patches("com.fasterxml.jackson.core.io.NumberInput")
  static final class Numbers {
    private Numbers() {}

    public static double parseDouble(String text, boolean fast) {
      return Double.parseDouble(text);
    }

    public static double parseDouble(char[] text, int offset, int count, boolean fast) {
      return Double.parseDouble(new String(text, offset, count));
    }

    public static float parseFloat(String text, boolean fast) {
      return Float.parseFloat(text);
    }

    public static float parseFloat(char[] text, int offset, int count, boolean fast) {
      return Float.parseFloat(new String(text, offset, count));
    }

    public static BigInteger parseBigInteger(String text, boolean fast) {
      return new BigInteger(text);
    }

    public static BigDecimal parseBigDecimal(String text, boolean fast) {
      return new BigDecimal(text);
    }

    public static BigDecimal parseBigDecimal(char[] text, boolean fast) {
      return new BigDecimal(new String(text));
    }

    public static BigDecimal parseBigDecimal(char[] text, int offset, int count, boolean fast) {
      return new BigDecimal(new String(text, offset, count));
    }
  }
}
