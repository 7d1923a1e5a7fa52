package io.github.hive2bq.classlib.security;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.lang.Natives;
import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** MD5, SHA-1 and SHA-2. It collects its input, and digests it all at the end. */
@Replaces("java.security.MessageDigest")
public final class JMessageDigest implements Cloneable {
  private final String algorithm;
  private final int size;
  private byte[] input = new byte[256];
  private int length;

  private JMessageDigest(String algorithm, int size) {
    this.algorithm = algorithm;
    this.size = size;
  }

  public static JMessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    String name = Natives.upperLatin(algorithm).replace("-", "");
    int size = name.equals("MD5") ? 16 : name.equals("SHA") || name.equals("SHA1") ? 20 : 0;
    for (int bits : new int[] {224, 256, 384, 512}) {
      size = name.equals("SHA" + bits) ? bits / 8 : size;
    }
    if (size == 0) {
      throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
    }
    return new JMessageDigest(algorithm, size);
  }

  public static boolean isEqual(byte[] a, byte[] b) {
    return Arrays.equals(a, b);
  }

  public String getAlgorithm() {
    return algorithm;
  }

  public int getDigestLength() {
    return size;
  }

  public void reset() {
    length = 0;
  }

  public void update(byte value) {
    update(new byte[] {value});
  }

  public void update(byte[] bytes) {
    update(bytes, 0, bytes.length);
  }

  public void update(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    update(bytes);
  }

  public void update(byte[] bytes, int offset, int count) {
    if (bytes == null || bytes.length - offset < count) {
      throw new IllegalArgumentException("Input buffer too short");
    }
    // The padding needs at most two blocks more.
    if (length + count + 256 > input.length) {
      input = Arrays.copyOf(input, 2 * (length + count + 256));
    }
    System.arraycopy(bytes, offset, input, length, count);
    length += count;
  }

  public byte[] digest(byte[] bytes) {
    update(bytes);
    return digest();
  }

  public byte[] digest() {
    int block = size > 32 ? 128 : 64;
    int end = (length + block / 8) / block * block + block;
    Arrays.fill(input, length, end, (byte) 0);
    input[length] = (byte) 0x80;
    for (int i = 0; i < 5; i++) {
      input[size == 16 ? end - 8 + i : end - 1 - i] =
          (byte) (i == 0 ? length << 3 : length >> (8 * i - 3));
    }
    length = 0;
    int[] words = size == 16 ? Hashes.md5(input, end) : Hashes.family.sha(input, end, size);
    byte[] digest = new byte[size];
    for (int i = 0; i < size; i++) {
      digest[i] = (byte) (words[i >> 2] >> 8 * (size == 16 ? i & 3 : 3 - (i & 3)));
    }
    return digest;
  }

  @Override
  public Object clone() {
    JMessageDigest copy = new JMessageDigest(algorithm, size);
    copy.update(input, 0, length);
    return copy;
  }
}
