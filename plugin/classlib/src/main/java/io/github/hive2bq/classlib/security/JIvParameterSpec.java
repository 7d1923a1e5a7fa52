package io.github.hive2bq.classlib.security;

import io.github.hive2bq.classlib.Replaces;
import java.security.spec.AlgorithmParameterSpec;

/** An initialisation vector. */
@Replaces("javax.crypto.spec.IvParameterSpec")
public final class JIvParameterSpec implements AlgorithmParameterSpec {
  private final byte[] bytes;

  public JIvParameterSpec(byte[] bytes) {
    this.bytes = bytes.clone();
  }

  public byte[] getIV() {
    return bytes.clone();
  }
}
