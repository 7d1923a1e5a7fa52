package io.github.hive2bq.classlib.js;

/**
 * What the build knows. It replaces each call with a constant. Tables are {@link Packed}, and are
 * named only by classes of their own, so that a script holds those that it uses.
 */
public final class Baked {
  private Baked() {}

  /** The feature release of the JDK that the routine is checked against. */
  public static native int jdk();

  /** Whether that JDK's DecimalFormat starts from the digits that Java 8 prints. */
  public static native boolean formatsOldDigits();

  /** The build removes the call if the cluster's locale is en-US, and else refuses it. */
  public static void requireUsLocale() {}

  /** Likewise, if the cluster's locale changes case as English does. */
  public static void requirePlainCasing() {}

  /** Likewise, if the cluster's charset is one of the standard ones. */
  public static void requireKnownCharset() {}

  /** The build always refuses this call. */
  public static void requireKnownOrder() {}

  public static native String charset();

  public static native String clusterZone();

  public static native String zones();

  public static native String types();

  public static native String letters();

  public static native String alphabetic();

  /** For a decimal digit, one more than the code point of its zero; else 0. */
  public static native String digits();

  public static native String numbers();

  public static native String scripts();

  /** Each name, and then its number. */
  public static native String scriptNames();

  public static native String blocks();

  public static native String blockNames();

  public static native String properties();

  /**
   * Zero for a character that is not a mark; else a number that sorts as its combining class does.
   */
  public static native String combiningOrder();

  public static native String canonical();

  public static native String compatible();

  /** Not packed: for each English locale, an empty line and the lines of its numbers. */
  public static native String englishNumbers();

  /** By parity: 1 for lower case, and 2 for upper. */
  public static native String cases();

  /** By parity: the distance to the lower-case form. */
  public static native String lower();

  public static native String upper();

  /** By parity: the distance from the upper-case form to the title-case one. */
  public static native String title();

  public static native String expansions();
}
