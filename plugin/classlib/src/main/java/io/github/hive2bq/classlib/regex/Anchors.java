package io.github.hive2bq.classlib.regex;

import java.util.regex.Pattern;

/** Anchors, in terms of look-arounds. */
final class Anchors {
  private Anchors() {}

  static CharSet terminators(int flags) {
    return CharSet.ranges(
        (flags & Pattern.UNIX_LINES) != 0 ? "\n\n" : "\n\n\r\r\205\205\u2028\u2029");
  }

  private static Term one(char c) {
    return Term.of(CharSet.range(c, c));
  }

  private static Term all(Term... parts) {
    return new Term(Term.SEQUENCE, parts);
  }

  private static Term any(Term... parts) {
    return new Term(Term.CHOICE, parts);
  }

  private static Term ahead(boolean holds, Term body) {
    return Term.look(Term.AHEAD, !holds, body);
  }

  private static Term behind(boolean holds, Term body) {
    return Term.look(Term.BEHIND, !holds, body);
  }

  /** Not between a carriage return and its line feed. */
  private static Term outsideBreak(int flags) {
    return (flags & Pattern.UNIX_LINES) != 0
        ? all()
        : any(behind(false, one('\r')), ahead(false, one('\n')));
  }

  static Term lineStart(int flags) {
    if ((flags & Pattern.MULTILINE) == 0) {
      return new Term(Term.START);
    }
    Term after = all(behind(true, Term.of(terminators(flags))), outsideBreak(flags));
    return all(ahead(false, new Term(Term.END)), any(new Term(Term.START), after));
  }

  static Term lineEnd(int flags) {
    Term end = new Term(Term.END);
    Term terminator = Term.of(terminators(flags));
    if ((flags & Pattern.MULTILINE) == 0) {
      boolean unix = (flags & Pattern.UNIX_LINES) != 0;
      terminator = all(unix ? terminator : any(all(one('\r'), one('\n')), terminator), end);
    }
    return any(end, all(ahead(true, terminator), outsideBreak(flags)));
  }

  /** With a quantifier of its own, it never gives up the line feed of a CRLF. */
  static Term lineBreak(boolean quantified) {
    Term pair = all(one('\r'), one('\n'));
    Term single = Term.of(CharSet.ranges("\n\r\205\205\u2028\u2029"));
    return any(pair, quantified ? all(ahead(false, pair), single) : single);
  }

  /** An accent counts as part of the word whose letter it follows. */
  static Term boundary(boolean holds, CharSet word) {
    Term base = Term.of(NamedSets.find("LD", 0));
    Term mark = Term.of(NamedSets.find("Mn", 0));
    Term accented = behind(true, all(base, Term.repeat(mark, 0, Integer.MAX_VALUE, false)));
    Term left = any(behind(true, Term.of(word)), all(behind(true, mark), accented));
    Term right = any(Term.of(word), all(ahead(true, mark), accented));
    return any(all(left, ahead(!holds, right)), all(ahead(false, left), ahead(holds, right)));
  }
}
