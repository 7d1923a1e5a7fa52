package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.lang.Natives;

/** A locale. The build turns each of the JDK's other constants into a call of {@link #constant}. */
@Replaces("java.util.Locale")
public final class JLocale {
  public static final JLocale ROOT = new JLocale("", "", "", null);
  public static final JLocale ENGLISH = new JLocale("en", "", "", ROOT);
  public static final JLocale US = new JLocale("en", "US", "", ENGLISH);

  private static JLocale constants = US;

  private final String language;
  private final String country;
  private final String variant;

  /** The next of the constants. */
  private final JLocale next;

  private JLocale(String language, String country, String variant, JLocale next) {
    this.language = language;
    this.country = country;
    this.variant = variant;
    this.next = next;
  }

  public JLocale(String language) {
    this(language, "");
  }

  public JLocale(String language, String country) {
    this(language, country, "");
  }

  public JLocale(String language, String country, String variant) {
    this(
        current(Natives.lowerLatin(language.toString())),
        Natives.upperLatin(country.toString()),
        variant.toString(),
        null);
  }

  /** Three languages have changed their codes. */
  private static String current(String code) {
    return code.equals("iw") ? "he" : code.equals("ji") ? "yi" : code.equals("in") ? "id" : code;
  }

  public static JLocale of(String language) {
    return new JLocale(language);
  }

  public static JLocale of(String language, String country) {
    return new JLocale(language, country);
  }

  public static JLocale constant(String language, String country) {
    for (JLocale each = constants; each != null; each = each.next) {
      if (each.language.equals(language) && each.country.equals(country)) {
        return each;
      }
    }
    constants = new JLocale(language, country, "", constants);
    return constants;
  }

  public static JLocale getDefault() {
    Baked.requireUsLocale();
    return US;
  }

  public String getLanguage() {
    return language;
  }

  public String getCountry() {
    return country;
  }

  public String getVariant() {
    return variant;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JLocale locale
        && language.equals(locale.language)
        && country.equals(locale.country)
        && variant.equals(locale.variant);
  }

  @Override
  public int hashCode() {
    if (Baked.jdk() >= 25) {
      return (language + Natives.lowerLatin(country) + variant).hashCode();
    }
    return (language.hashCode() * 31 * 31 + country.hashCode()) * 31 + variant.hashCode();
  }

  @Override
  public String toString() {
    boolean varies = !variant.isEmpty() && !(language + country).isEmpty();
    return varies
        ? language + "_" + country + "_" + variant
        : country.isEmpty() ? language : language + "_" + country;
  }
}
