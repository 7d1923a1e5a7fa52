package io.github.hive2bq.classlib.regex;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes a pattern in JavaScript's dialect, over UTF-16 units and with no flags. A long set is
 * written once, after a line break, and {@code @} and a letter stand for it.
 */
final class JsSource {
  private static final int LONG_SET = 100;

  private final List<String> sets = new ArrayList<>();

  private JsSource() {}

  /** The source. For Latin-1 text, V8 itself leaves out the options that need other characters. */
  static String of(Term term) {
    JsSource source = new JsSource();
    source.sets.add(0, source.write(term));
    return String.join("\n", source.sets);
  }

  /**
   * Whether JavaScript gives the same matches and groups. It forgets a group on each turn of a
   * loop, rejects a turn that is empty, and reads a look-behind from the right.
   *
   * @param looping whether the term is in a loop
   * @param optional whether a turn of that loop may pass it by
   */
  static boolean agrees(Term term, boolean looping, boolean optional) {
    boolean looks = term.kind == Term.BEHIND || (term.kind == Term.AHEAD && term.inverse);
    boolean repeats = term.kind == Term.REPEAT;
    boolean agrees =
        term.kind != Term.ATOMIC
            && term.kind != Term.REFERENCE
            && term.kind != Term.PREVIOUS_END
            && !(term.kind == Term.GROUP && optional)
            && !(term.counted && ((looping && term.forks) || term.parts[0].hasWayBack()))
            && !(repeats && term.parts[0].length(false) == 0);
    boolean skips =
        looks || (looping && (term.kind == Term.CHOICE || (repeats && term.number == 0)));
    for (Term part : term.parts) {
      agrees &= agrees(part, looping || (repeats && term.max > 1), optional || skips);
    }
    return agrees;
  }

  private String write(Term term) {
    List<String> parts = new ArrayList<>();
    for (Term part : term.parts) {
      parts.add(write(part));
    }
    String body = String.join(term.kind == Term.CHOICE ? "|" : "", parts);
    String polarity = term.inverse ? "!" : "=";
    return switch (term.kind) {
      case Term.SET -> shared(set(term.set));
      case Term.SEQUENCE -> body;
      case Term.CHOICE -> "(?:" + body + ")";
      case Term.GROUP -> "(" + body + ")";
      case Term.AHEAD -> "(?" + polarity + body + ")";
      case Term.BEHIND -> "(?<" + polarity + body + ")";
      case Term.START -> "^";
      case Term.END -> "$";
      default ->
          (term.parts[0].kind == Term.SET ? body : "(?:" + body + ")")
              + ("{" + term.number + "," + (term.max == Integer.MAX_VALUE ? "" : term.max))
              + (term.inverse ? "}?" : "}");
    };
  }

  private String shared(String set) {
    if (set.length() <= LONG_SET) {
      return set;
    }
    if (!sets.contains(set)) {
      sets.add(set);
    }
    return "@" + (char) ('A' + sets.indexOf(set));
  }

  private String set(CharSet set) {
    CharSet highs = CharSet.range(0xD800, 0xDBFF);
    CharSet lows = CharSet.range(0xDC00, 0xDFFF);
    CharSet plain = set.and(CharSet.range(0, 0xFFFF).and(highs.or(lows).not()));
    List<String> options = new ArrayList<>();
    options.add(units(plain));

    addPairs(set, options);
    // Half a pair is a character only where it stands alone, or where a search starts inside one.
    if (set.and(highs).bounds.length > 0) {
      options.add(units(set.and(highs)) + "(?!" + units(lows) + ")");
    }
    if (set.and(lows).bounds.length > 0) {
      options.add(units(set.and(lows)));
    }
    return options.size() == 1 ? options.get(0) : "(?:" + String.join("|", options) + ")";
  }

  /** Adds an option for each run of high surrogates that share their low ones. */
  private static void addPairs(CharSet set, List<String> options) {
    if (set.and(CharSet.range(0x10000, CharSet.END - 1)).bounds.length == 0) {
      return;
    }
    String shared = "[]";
    for (int high = 0xD800, start = high; high <= 0xDC00; high++) {
      int first = 0x10000 + ((high - 0xD800) << 10);
      String lows = units(set.and(CharSet.range(first, first + 0x3FF)), 0xDC00 - first);
      if (!lows.equals(shared)) {
        if (!shared.equals("[]")) {
          options.add(units(CharSet.range(start, high - 1)) + shared);
        }
        shared = lows;
        start = high;
      }
    }
  }

  private static String units(CharSet set) {
    return units(set, 0);
  }

  private static String units(CharSet set, int shift) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < set.bounds.length; i += 2) {
      out.append(unit(set.bounds[i] + shift));
      if (set.bounds[i + 1] - set.bounds[i] > 1) {
        out.append('-').append(unit(set.bounds[i + 1] - 1 + shift));
      }
    }
    return set.bounds.length == 2 && set.bounds[1] - set.bounds[0] == 1
        ? out.toString()
        : "[" + out + "]";
  }

  private static String unit(int c) {
    return c > 0xFF || (c < 0x80 && Character.isLetterOrDigit(c))
        ? String.valueOf((char) c)
        : "\\x" + Integer.toHexString(0x100 + c).substring(1);
  }
}
