package io.github.hive2bq.classlib.security;

import io.github.hive2bq.classlib.Replaces;
import java.util.Arrays;
import java.util.Objects;

/** The bytes of a key. */
@Replaces("javax.crypto.spec.SecretKeySpec")
public final class JSecretKeySpec implements javax.crypto.SecretKey {
  private static final long serialVersionUID = 1L;

  private final byte[] bytes;
  private final String algorithm;

  public JSecretKeySpec(byte[] bytes, String algorithm) {
    if (bytes == null || algorithm == null || bytes.length == 0) {
      throw new IllegalArgumentException("Empty key");
    }
    this.bytes = bytes.clone();
    this.algorithm = algorithm;
  }

  public JSecretKeySpec(byte[] bytes, int offset, int count, String algorithm) {
    this(part(bytes, offset, count), algorithm);
  }

  private static byte[] part(byte[] bytes, int offset, int count) {
    if (bytes == null || bytes.length - offset < count) {
      throw new IllegalArgumentException("Invalid offset/length combination");
    }
    Objects.checkFromIndexSize(offset, count, bytes.length);
    return Arrays.copyOfRange(bytes, offset, offset + count);
  }

  @Override
  public String getAlgorithm() {
    return algorithm;
  }

  @Override
  public String getFormat() {
    return "RAW";
  }

  @Override
  public byte[] getEncoded() {
    return bytes.clone();
  }
}
