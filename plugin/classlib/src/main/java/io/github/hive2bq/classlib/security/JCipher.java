package io.github.hive2bq.classlib.security;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.lang.Natives;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;

/** AES in the modes ECB and CBC, a whole message at a time. The build rules out other names. */
@Replaces("javax.crypto.Cipher")
public final class JCipher {
  private final boolean chained;
  private final boolean padded;
  private Aes aes;
  private boolean encrypts;
  private byte[] vector;

  private JCipher(String name) {
    chained = name.contains("CBC");
    padded = !name.endsWith("NOPADDING");
  }

  public static JCipher getInstance(String name) {
    return new JCipher(Natives.upperLatin(name));
  }

  public int getBlockSize() {
    return Aes.BLOCK;
  }

  /** The build rules this out beside CBC, for which a JVM would draw a secure random vector. */
  public void init(int mode, Key key) throws GeneralSecurityException {
    init(mode, key, null);
  }

  public void init(int mode, Key key, AlgorithmParameterSpec parameters)
      throws GeneralSecurityException {
    aes = null;
    if (mode < Cipher.ENCRYPT_MODE || mode > Cipher.UNWRAP_MODE) {
      throw new IllegalArgumentException("Invalid operation mode");
    }
    vector = parameters instanceof JIvParameterSpec given ? given.getIV() : null;
    if (chained ? vector == null || vector.length != Aes.BLOCK : parameters != null) {
      throw new InvalidAlgorithmParameterException("The mode does not take this vector");
    }
    byte[] bytes =
        key instanceof JSecretKeySpec spec
                && (spec.getAlgorithm().equalsIgnoreCase("AES")
                    || spec.getAlgorithm().equalsIgnoreCase("Rijndael"))
            ? spec.getEncoded()
            : new byte[0];
    if (bytes.length != 16 && bytes.length != 24 && bytes.length != 32) {
      throw new InvalidKeyException("Invalid AES key length: " + bytes.length + " bytes");
    }
    encrypts = mode == Cipher.ENCRYPT_MODE;
    aes = mode <= Cipher.DECRYPT_MODE ? new Aes(bytes) : null;
  }

  public byte[] doFinal(byte[] input) throws GeneralSecurityException {
    return doFinal(input, 0, input == null ? 0 : input.length);
  }

  public byte[] doFinal(byte[] input, int offset, int count) throws GeneralSecurityException {
    if (aes == null) {
      throw new IllegalStateException("Cipher not initialized");
    } else if (input == null || (offset | count) < 0 || count > input.length - offset) {
      throw new IllegalArgumentException("Bad arguments");
    }
    int spare = padded && encrypts ? Aes.BLOCK - count % Aes.BLOCK : 0;
    byte[] data = Arrays.copyOfRange(input, offset, offset + count + spare);
    Arrays.fill(data, count, data.length, (byte) spare);
    if (data.length % Aes.BLOCK != 0) {
      throw new IllegalBlockSizeException("Input length not multiple of 16 bytes");
    }
    for (int at = 0; at < data.length; at += Aes.BLOCK) {
      if (encrypts) {
        chain(data, at, data, 0);
      }
      aes.apply(data, at, encrypts);
      if (!encrypts) {
        chain(data, at, input, offset);
      }
    }
    return padded && !encrypts && count > 0 ? unpadded(data) : data;
  }

  private void chain(byte[] data, int at, byte[] encrypted, int start) {
    for (int i = 0; chained && i < Aes.BLOCK; i++) {
      data[at + i] ^= at == 0 ? vector[i] : encrypted[start + at - Aes.BLOCK + i];
    }
  }

  private static byte[] unpadded(byte[] data) throws BadPaddingException {
    int spare = data[data.length - 1];
    boolean valid = spare >= 1 && spare <= Aes.BLOCK;
    for (int i = 1; valid && i <= spare; i++) {
      valid = data[data.length - i] == spare;
    }
    if (!valid) {
      throw new BadPaddingException("Given final block not properly padded");
    }
    return Arrays.copyOf(data, data.length - spare);
  }
}
