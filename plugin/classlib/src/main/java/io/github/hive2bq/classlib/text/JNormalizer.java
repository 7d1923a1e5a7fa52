package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.js.Packed;
import io.github.hive2bq.classlib.lang.Natives;
import io.github.hive2bq.classlib.lang.Table;
import org.teavm.jso.JSObject;

/** The normal forms of Unicode's Annex 15, from the tables of the build's JDK. */
@Replaces("java.text.Normalizer")
public final class JNormalizer {
  /** Hangul syllables are made of a lead, a vowel and perhaps a tail, by arithmetic. */
  private static final int SYLLABLES = 0xAC00;

  private static final int LEADS = 0x1100;
  private static final int VOWELS = 0x1161;
  private static final int TAILS = 0x11A7;

  private static final Table CLASSES = new Table(Baked.combiningOrder());
  private static final JSObject CANONICAL = Js.object();
  private static final JSObject COMPATIBLE = Js.object();

  /** Characters by their decompositions. */
  private static final JSObject COMPOSED = Js.object();

  static {
    read(Baked.canonical(), CANONICAL);
    read(Baked.compatible(), COMPATIBLE);
  }

  private JNormalizer() {}

  /** The four forms. */
  @Replaces("java.text.Normalizer$Form")
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private static void read(String packed, JSObject table) {
    Packed in = Packed.of(packed);
    for (int c = 0; in.hasNext(); ) {
      c += in.next();
      boolean composes = in.next() == 1;
      String parts = in.text();
      Js.set(table, 0, Character.toString(c), Js.of(parts));
      if (composes) {
        Js.set(COMPOSED, 1, parts, Js.of((double) c));
      }
    }
  }

  public static boolean isNormalized(CharSequence text, Form form) {
    return normalize(text, form).equals(text.toString());
  }

  public static String normalize(CharSequence input, Form form) {
    String text = input.toString();
    boolean compatible = form.ordinal() >= Form.NFKD.ordinal();
    if (Natives.isAscii(text)) {
      return text;
    }
    StringBuilder decomposed = new StringBuilder();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      decomposed.append(decompose(text.codePointAt(i), compatible));
    }
    int[] points = new int[decomposed.length()];
    int count = order(decomposed.toString(), points);
    count = form == Form.NFC || form == Form.NFKC ? compose(points, count) : count;
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < count; i++) {
      out.appendCodePoint(points[i]);
    }
    return out.toString();
  }

  private static boolean isSyllable(int c) {
    return c >= SYLLABLES && c < SYLLABLES + 19 * 21 * 28;
  }

  private static String decompose(int c, boolean compatible) {
    if (isSyllable(c)) {
      int index = c - SYLLABLES;
      return ""
          + (char) (LEADS + index / 28 / 21)
          + (char) (VOWELS + index / 28 % 21)
          + (index % 28 == 0 ? "" : (char) (TAILS + index % 28) + "");
    }
    String text = Character.toString(c);
    JSObject parts = compatible ? Js.get(COMPATIBLE, text) : null;
    parts = Js.isNull(parts) ? Js.get(CANONICAL, text) : parts;
    return Js.isNull(parts) ? text : Js.text(parts);
  }

  /** Takes the text's code points, with each run of marks sorted, and gives their count. */
  private static int order(String text, int[] points) {
    int count = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int rank = CLASSES.get(text.codePointAt(i));
      int at = count++;
      for (; at > 0 && rank > 0 && CLASSES.get(points[at - 1]) > rank; at--) {
        points[at] = points[at - 1];
      }
      points[at] = text.codePointAt(i);
    }
    return count;
  }

  private static int compose(int[] points, int count) {
    int size = 0;
    for (int i = 0, base = -1; i < count; i++) {
      int rank = CLASSES.get(points[i]);
      boolean reaches = base >= 0 && (base == size - 1 || CLASSES.get(points[size - 1]) < rank);
      int both = reaches ? combine(points[base], points[i]) : 0;
      if (both != 0) {
        points[base] = both;
      } else {
        base = rank == 0 ? size : base;
        points[size++] = points[i];
      }
    }
    return size;
  }

  /** Zero if there is no character for the two. */
  private static int combine(int base, int next) {
    if (base >= LEADS && base < LEADS + 19 && next >= VOWELS && next < VOWELS + 21) {
      return SYLLABLES + ((base - LEADS) * 21 + next - VOWELS) * 28;
    } else if (isSyllable(base)) {
      return (base - SYLLABLES) % 28 == 0 && next > TAILS && next < TAILS + 28
          ? base + next - TAILS
          : 0;
    }
    JSObject both =
        next < 0x80 ? null : Js.get(COMPOSED, decompose(base, false) + Character.toString(next));
    return Js.isNull(both) ? 0 : (int) Js.number(both);
  }
}
