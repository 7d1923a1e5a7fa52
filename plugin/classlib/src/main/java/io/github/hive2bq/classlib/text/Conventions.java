package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Rebuild;
import java.util.Locale;

/** The formats of one locale, which the build has taken from its JDK, as numbered lines. */
public final class Conventions {
  /**
   * The decimal and grouping separators, minus, per cent, per mille, and the separators of money.
   */
  static final int SIGNS = 1;

  static final int EXPONENT = 2;
  static final int NAN = 3;
  static final int CURRENCY = 4;
  static final int CURRENCY_CODE = 5;

  /** The patterns of numbers, percentages, whole numbers and money. */
  static final int PATTERNS = 6;

  private static final int WEEKS = 10;

  /** Months and weekdays, long and short, eras, halves of the day, and months outside a date. */
  static final int NAMES = 11;

  private static Conventions first;

  private final Conventions next = first;
  private final String lines;

  private Conventions(String lines) {
    this.lines = lines;
  }

  public static void define(String lines) {
    first = new Conventions(lines);
  }

  /** Null for English, which a script has anyway. */
  public static Conventions foreign(Locale locale) {
    Conventions each = first;
    while (each != null && !each.line(0).equals(String.valueOf(locale))) {
      each = each.next;
    }
    return each;
  }

  /** With at least the lines of numbers. */
  static Conventions of(Locale locale) {
    Conventions foreign = foreign(locale);
    String english = Baked.englishNumbers();
    return foreign != null
        ? foreign
        : new Conventions(
            english.substring(english.indexOf("\n\n" + locale.toString() + "\n") + 2));
  }

  String line(int number) {
    int start = 0;
    for (int i = 0; i < number; i++) {
      start = lines.indexOf('\n', start) + 1;
    }
    return lines.substring(start, lines.indexOf('\n', start));
  }

  String[] names(int number) {
    String line = line(number);
    String[] names = new String[line.length() - line.replace("|", "").length()];
    Rebuild.strings(names, line);
    return names;
  }

  /** The first day of a week, from 1 for Sunday, or else the least days of a year's first week. */
  public static int week(Locale locale, boolean firstDay) {
    Conventions foreign = foreign(locale);
    return foreign == null ? 1 : foreign.line(WEEKS).charAt(firstDay ? 0 : 1) - '0';
  }

  /** A number of {@code String.format} with this locale's separators. */
  String separate(String number) {
    return separate(number, line(SIGNS).charAt(0), line(SIGNS).charAt(1));
  }

  /** A number that has English separators, with two others in their place. */
  static String separate(String number, char point, char comma) {
    int at = number.indexOf('.');
    String whole = (at < 0 ? number : number.substring(0, at)).replace(',', comma);
    return at < 0 ? whole : whole + point + number.substring(at + 1);
  }
}
