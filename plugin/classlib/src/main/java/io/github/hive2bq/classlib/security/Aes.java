package io.github.hive2bq.classlib.security;

/** One key of FIPS 197's block cipher. The state's bytes lie column by column. */
final class Aes {
  static final int BLOCK = 16;

  private static final int[] BOX = new int[256];
  private static final int[] INVERSE_BOX = new int[256];

  static {
    // Three generates the field, and 0xF6 is its inverse.
    int power = 1;
    int inverse = 1;
    for (int i = 0; i < 256; i++) {
      int x = i == 255 ? 0 : inverse;
      int spread = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4;
      int value = (spread ^ spread >> 8 ^ 0x63) & 0xFF;
      BOX[i == 255 ? 0 : power] = value;
      INVERSE_BOX[value] = i == 255 ? 0 : power;
      power = times(power, 3);
      inverse = times(inverse, 0xF6);
    }
  }

  private final int rounds;
  private final int[] keys;

  Aes(byte[] key) {
    rounds = key.length / 4 + 6;
    keys = new int[BLOCK * (rounds + 1)];
    for (int i = 0, constant = 1; i < keys.length; i++) {
      int place = i % key.length;
      if (i < key.length) {
        keys[i] = key[i] & 0xFF;
      } else if (place < 4) {
        keys[i] =
            keys[i - key.length]
                ^ BOX[keys[i - place - 4 + (place + 1) % 4]]
                ^ (place == 0 ? constant : 0);
        constant = place == 0 ? times(constant, 2) : constant;
      } else {
        keys[i] =
            keys[i - key.length]
                ^ (key.length == 32 && place / 4 == 4 ? BOX[keys[i - 4]] : keys[i - 4]);
      }
    }
  }

  private static int times(int a, int b) {
    int product = 0;
    for (int x = a, rest = b; rest > 0; rest >>= 1, x = x << 1 ^ (x >> 7) * 0x11B) {
      product ^= (rest & 1) * x;
    }
    return product;
  }

  /** Changes one block in place. */
  void apply(byte[] data, int at, boolean encrypts) {
    int[] state = new int[BLOCK];
    for (int i = 0; i < BLOCK; i++) {
      state[i] = data[at + i] & 0xFF ^ keys[(encrypts ? 0 : rounds * BLOCK) + i];
    }
    int[] moved = new int[BLOCK];
    for (int round = 1; round <= rounds; round++) {
      int key = BLOCK * (encrypts ? round : rounds - round);
      for (int i = 0; i < BLOCK; i++) {
        moved[i] =
            encrypts
                ? BOX[state[i * 5 % BLOCK]]
                : INVERSE_BOX[state[i * 13 % BLOCK]] ^ keys[key + i];
      }
      for (int i = 0; i < BLOCK; i++) {
        state[i] =
            (round == rounds ? moved[i] : mix(moved, i, encrypts ? 0x1132 : 0x9DBE))
                ^ (encrypts ? keys[key + i] : 0);
      }
    }
    for (int i = 0; i < BLOCK; i++) {
      data[at + i] = (byte) state[i];
    }
  }

  /** The factors are hexadecimal digits, the byte's own last. */
  private static int mix(int[] state, int i, int factors) {
    int sum = 0;
    for (int k = 0; k < 4; k++) {
      sum ^= times(state[i & ~3 | (i + k) & 3], factors >> 4 * k & 15);
    }
    return sum;
  }
}
