package io.github.hive2bq.classlib.security;

import java.math.BigInteger;

/** The compression functions, over input that is already padded. */
public final class Hashes {
  /** Null unless the function names one of the SHA digests. */
  static Family family;

  private static int[] sines;
  private static long[] cubeRoots;
  private static long[] squareRoots;
  private static int[] narrowRoots;

  private Hashes() {}

  /** Makes the SHA digests part of the script. */
  public static void install() {
    family = (input, end, size) -> size == 20 ? sha1(input, end) : sha2(input, end, size);
  }

  interface Family {
    int[] sha(byte[] input, int end, int size);
  }

  private static int word(byte[] bytes, int at) {
    return bytes[at] << 24
        | (bytes[at + 1] & 0xFF) << 16
        | (bytes[at + 2] & 0xFF) << 8
        | bytes[at + 3] & 0xFF;
  }

  private static int left(int value, int bits) {
    return value << bits | value >>> -bits;
  }

  static int[] md5(byte[] input, int end) {
    if (sines == null) {
      sines = new int[64];
      for (int i = 0; i < 64; i++) {
        sines[i] = (int) (long) (Math.abs(Math.sin(i + 1)) * 0x1p32);
      }
    }
    int[] state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    int[] words = new int[16];
    for (int block = 0; block < end; block += 64) {
      for (int i = 0; i < 16; i++) {
        words[i] = Integer.reverseBytes(word(input, block + 4 * i));
      }
      int a = state[0];
      int b = state[1];
      int c = state[2];
      int d = state[3];
      for (int i = 0; i < 64; i++) {
        int mixed =
            i < 16 ? b & c | ~b & d : i < 32 ? d & b | ~d & c : i < 48 ? b ^ c ^ d : c ^ (b | ~d);
        int index = i < 16 ? i : i < 32 ? 5 * i + 1 : i < 48 ? 3 * i + 5 : 7 * i;
        // Each round's four rotations, a byte each.
        int turns = i < 16 ? 0x16110C07 : i < 32 ? 0x140E0905 : i < 48 ? 0x17100B04 : 0x150F0A06;
        int next = b + left(a + mixed + sines[i] + words[index & 15], turns >> 8 * i & 31);
        a = d;
        d = c;
        c = b;
        b = next;
      }
      state = new int[] {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
    }
    return state;
  }

  private static int[] sha1(byte[] input, int end) {
    int[] state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    int[] w = new int[80];
    for (int block = 0; block < end; block += 64) {
      int a = state[0];
      int b = state[1];
      int c = state[2];
      int d = state[3];
      int e = state[4];
      for (int i = 0; i < 80; i++) {
        w[i] =
            i < 16
                ? word(input, block + 4 * i)
                : left(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
        int mixed = i < 20 ? b & c | ~b & d : i >= 40 && i < 60 ? b & c | b & d | c & d : b ^ c ^ d;
        int constant = i < 20 ? 0x5A827999 : i < 40 ? 0x6ED9EBA1 : i < 60 ? 0x8F1BBCDC : 0xCA62C1D6;
        int next = left(a, 5) + mixed + e + constant + w[i];
        e = d;
        d = c;
        c = left(b, 30);
        b = a;
        a = next;
      }
      state = new int[] {state[0] + a, state[1] + b, state[2] + c, state[3] + d, state[4] + e};
    }
    return state;
  }

  /** The first 64 bits of the fractions of the primes' square or cube roots. */
  private static long[] roots(int count, int degree) {
    long[] roots = new long[count];
    for (int n = 2, found = 0; found < count; n++) {
      int divisor = 2;
      while (n % divisor != 0) {
        divisor++;
      }
      if (divisor == n) {
        BigInteger target = BigInteger.valueOf(n).shiftLeft(64 * degree);
        BigInteger root = BigInteger.ZERO;
        for (int bit = 68; bit >= 0; bit--) {
          root = root.setBit(bit).pow(degree).compareTo(target) <= 0 ? root.setBit(bit) : root;
        }
        roots[found++] = root.longValue();
      }
    }
    return roots;
  }

  private static int[] sha2(byte[] input, int end, int size) {
    if (cubeRoots == null) {
      cubeRoots = roots(80, 3);
      squareRoots = roots(16, 2);
      narrowRoots = halves(cubeRoots);
    }
    long[] start = new long[8];
    System.arraycopy(squareRoots, size % 32 == 0 ? 0 : 8, start, 0, 8);
    if (size > 32) {
      return halves(sha512(input, end, start));
    }
    int[] state = new int[8];
    for (int i = 0; i < 8; i++) {
      state[i] = (int) (start[i] >> (size == 32 ? 32 : 0));
    }
    return sha256(input, end, state);
  }

  private static int[] halves(long[] values) {
    int[] halves = new int[2 * values.length];
    for (int i = 0; i < halves.length; i++) {
      halves[i] = (int) (values[i >> 1] >> (i % 2 == 0 ? 32 : 0));
    }
    return halves;
  }

  /** The working variables stay in place, and their names move along by one each round. */
  private static int[] sha256(byte[] input, int end, int[] state) {
    int[] w = new int[64];
    for (int block = 0; block < end; block += 64) {
      int[] v = state.clone();
      for (int i = 0; i < 64; i++) {
        if (i < 16) {
          w[i] = word(input, block + 4 * i);
        } else {
          int x = w[i - 15];
          int y = w[i - 2];
          w[i] =
              w[i - 16]
                  + w[i - 7]
                  + (left(x, 25) ^ left(x, 14) ^ x >>> 3)
                  + (left(y, 15) ^ left(y, 13) ^ y >>> 10);
        }
        int a = v[-i & 7];
        int e = v[4 - i & 7];
        int sum =
            v[7 - i & 7] + (left(e, 26) ^ left(e, 21) ^ left(e, 7)) + narrowRoots[2 * i] + w[i];
        sum += e & v[5 - i & 7] ^ ~e & v[6 - i & 7];
        int majority = a & (v[1 - i & 7] ^ v[2 - i & 7]) ^ v[1 - i & 7] & v[2 - i & 7];
        v[3 - i & 7] += sum;
        v[7 - i & 7] = sum + majority + (left(a, 30) ^ left(a, 19) ^ left(a, 10));
      }
      for (int i = 0; i < 8; i++) {
        state[i] += v[i];
      }
    }
    return state;
  }

  private static long turns(long value, int a, int b) {
    return Long.rotateRight(value, a) ^ Long.rotateRight(value, b);
  }

  private static long[] sha512(byte[] input, int end, long[] state) {
    long[] w = new long[80];
    for (int block = 0; block < end; block += 128) {
      long[] v = state.clone();
      for (int i = 0; i < 80; i++) {
        if (i < 16) {
          w[i] =
              (long) word(input, block + 8 * i) << 32
                  | word(input, block + 8 * i + 4) & 0xFFFFFFFFL;
        } else {
          long x = w[i - 15];
          long y = w[i - 2];
          w[i] = w[i - 16] + w[i - 7] + (turns(x, 1, 8) ^ x >>> 7) + (turns(y, 19, 61) ^ y >>> 6);
        }
        long a = v[-i & 7];
        long e = v[4 - i & 7];
        long sum =
            v[7 - i & 7] + (turns(e, 14, 18) ^ Long.rotateRight(e, 41)) + cubeRoots[i] + w[i];
        sum += e & v[5 - i & 7] ^ ~e & v[6 - i & 7];
        long majority = a & (v[1 - i & 7] ^ v[2 - i & 7]) ^ v[1 - i & 7] & v[2 - i & 7];
        v[3 - i & 7] += sum;
        v[7 - i & 7] = sum + majority + (turns(a, 28, 34) ^ Long.rotateRight(a, 39));
      }
      for (int i = 0; i < 8; i++) {
        state[i] += v[i];
      }
    }
    return state;
  }
}
