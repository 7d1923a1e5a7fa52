package io.github.hive2bq.classlib.regex;

/** A part of a parsed pattern. */
final class Term {
  static final int SET = 0;
  static final int SEQUENCE = 1;
  static final int CHOICE = 2;
  static final int GROUP = 3;
  static final int REPEAT = 4;
  static final int AHEAD = 5;
  static final int BEHIND = 6;
  static final int ATOMIC = 7;
  static final int REFERENCE = 8;
  static final int START = 9;
  static final int END = 10;
  static final int PREVIOUS_END = 11;

  final int kind;
  final Term[] parts;
  CharSet set;

  /** A group's number, the number that a reference names, or the least count of a repeat. */
  int number;

  int max;

  /** Whether a look-around is negated, or a repeat is reluctant. */
  boolean inverse;

  /** Whether the pattern itself offers several ways here, by a bar or a count that may vary. */
  boolean forks;

  /** Whether this is a repeated group, of one way, that the JDK captures by rules of its own. */
  boolean counted;

  /** The flags in force at a reference. */
  int flags;

  Term(int kind, Term... parts) {
    this.kind = kind;
    this.parts = parts;
  }

  static Term of(CharSet set) {
    Term term = new Term(SET);
    term.set = set;
    return term;
  }

  static Term look(int kind, boolean negated, Term body) {
    Term term = new Term(kind, body);
    term.inverse = negated;
    return term;
  }

  static Term repeat(Term body, int min, int max, boolean reluctant) {
    Term term = look(REPEAT, reluctant, body);
    term.number = min;
    term.max = max;
    return term;
  }

  /** Whether it or a part forks, outside look-arounds. */
  boolean hasFork() {
    boolean found = forks;
    for (Term part : parts) {
      found |= kind != AHEAD && kind != BEHIND && part.hasFork();
    }
    return found;
  }

  /** Whether going back into its parts could change a match or a group. */
  boolean hasWayBack() {
    boolean found = false;
    for (Term part : parts) {
      found |=
          part.kind == GROUP || (part.kind == CHOICE && part.length(true) > 0) || part.hasWayBack();
    }
    return found;
  }

  /** The fewest or the most UTF-16 units that it can match. */
  double length(boolean most) {
    if (kind == SET) {
      return most ? 2 : 1;
    } else if (kind == REFERENCE) {
      return most ? Integer.MAX_VALUE : 0;
    } else if (kind == AHEAD || kind == BEHIND) {
      return 0;
    }
    double total = kind == CHOICE ? parts[0].length(most) : 0;
    for (Term part : parts) {
      double length = part.length(most);
      total =
          kind != CHOICE
              ? total + length
              : most ? Math.max(total, length) : Math.min(total, length);
    }
    return kind == REPEAT ? total * (most ? max : number) : total;
  }
}
