package io.github.hive2bq.classlib.regex;

import org.teavm.jso.JSObject;

/** Finds the matches of one pattern. */
abstract class Engine {
  static final int ANYWHERE = 0;
  static final int PREFIX = 1;
  static final int WHOLE = 2;

  /** For each group, the whole match included, its name if it has one and then a comma. */
  final String names;

  final int groups;
  final boolean byCodePoints;

  Engine(String names, int groups, boolean byCodePoints) {
    this.names = names;
    this.groups = groups;
    this.byCodePoints = byCodePoints;
  }

  /**
   * The first match, or null.
   *
   * @param previous where the last match ended
   */
  abstract Match search(String text, int from, int previous, int mode);

  /** The text with each match replaced by plain text, or null if that takes a search for each. */
  String replace(String text, String replacement) {
    return null;
  }

  /** An array of the texts between the matches, or null if that takes a search for each. */
  JSObject split(String text) {
    return null;
  }

  /** Whether a search passes this position by. */
  final boolean skips(String text, int from, int position) {
    return byCodePoints && position > from && text.codePointAt(position - 1) > 0xFFFF;
  }

  /** One match. */
  abstract static class Match {
    int start;
    int end;

    abstract String group(int number);

    /** Where a group starts, at twice its number, and ends, at one more; -1 if it has no match. */
    abstract int bound(int index);
  }
}
