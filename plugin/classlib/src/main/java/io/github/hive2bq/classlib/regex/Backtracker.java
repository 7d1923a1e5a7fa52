package io.github.hive2bq.classlib.regex;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** A matcher that tries each way in turn, for what V8's lacks or does otherwise. */
final class Backtracker extends Engine {
  private final Term root;
  private String text;
  private int previous;
  private int[] bounds;

  Backtracker(Term root, String names, int groups, boolean byCodePoints) {
    super(names, groups, byCodePoints);
    this.root = root;
  }

  @Override
  Match search(String input, int from, int previousEnd, int mode) {
    text = input;
    previous = previousEnd;
    int[] found = new int[2 * groups + 2];
    Arrays.fill(found, -1);
    bounds = found;
    IntPredicate accept =
        end -> {
          found[1] = end;
          return mode != WHOLE || end == input.length();
        };
    for (int start = from; start <= (mode == ANYWHERE ? input.length() : from); start++) {
      if (!skips(input, from, start) && match(root, start, accept)) {
        found[0] = start;
        return new Found(input, found);
      }
    }
    return null;
  }

  /** Whether the term matches here in such a way that the rest does too. */
  private boolean match(Term term, int at, IntPredicate rest) {
    return switch (term.kind) {
      case Term.SET -> step(term.set, at) > at && rest.test(step(term.set, at));
      case Term.SEQUENCE -> sequence(term.parts, 0, at, rest);
      case Term.CHOICE -> choice(term.parts, at, rest);
      case Term.GROUP -> match(term.parts[0], at, end -> capture(term.number, at, end, rest));
      case Term.REPEAT ->
          term.parts[0].kind == Term.SET
              ? run(term, at, rest)
              : term.counted ? count(term, 0, at, at, rest) : repeat(term, 0, at, rest);
      case Term.AHEAD -> match(term.parts[0], at, end -> true) != term.inverse && rest.test(at);
      case Term.BEHIND -> behind(term.parts[0], at) != term.inverse && rest.test(at);
      case Term.ATOMIC -> atomic(term.parts[0], at, rest);
      case Term.REFERENCE -> reference(term, at, rest);
      case Term.START -> at == 0 && rest.test(at);
      case Term.END -> at == text.length() && rest.test(at);
      default -> at == previous && rest.test(at);
    };
  }

  /** The position after the character, if the set has it; else the same. */
  private int step(CharSet set, int at) {
    int c = at < text.length() ? text.codePointAt(at) : -1;
    return c >= 0 && set.has(c) ? at + Character.charCount(c) : at;
  }

  private boolean sequence(Term[] parts, int index, int at, IntPredicate rest) {
    return index == parts.length
        ? rest.test(at)
        : match(parts[index], at, end -> sequence(parts, index + 1, end, rest));
  }

  private boolean choice(Term[] options, int at, IntPredicate rest) {
    for (Term option : options) {
      if (match(option, at, rest)) {
        return true;
      }
    }
    return false;
  }

  private boolean capture(int number, int start, int end, IntPredicate rest) {
    int oldStart = bounds[2 * number];
    int oldEnd = bounds[2 * number + 1];
    bounds[2 * number] = start;
    bounds[2 * number + 1] = end;
    if (rest.test(end)) {
      return true;
    }
    bounds[2 * number] = oldStart;
    bounds[2 * number + 1] = oldEnd;
    return false;
  }

  /** A repeat of one set, which needs no stack. */
  private boolean run(Term term, int start, IntPredicate rest) {
    CharSet set = term.parts[0].set;
    int at = start;
    int count = 0;
    for (; count < term.max && step(set, at) > at; count++) {
      if (term.inverse && count >= term.number && rest.test(at)) {
        return true;
      }
      at = step(set, at);
    }
    for (; count >= term.number; count--) {
      if (rest.test(at)) {
        return true;
      } else if (term.inverse) {
        break;
      }
      at -= at - 2 >= start && text.codePointAt(at - 2) > 0xFFFF ? 2 : 1;
    }
    return false;
  }

  /** An empty turn ends the loop, unless it is an atomic one that the count demands. */
  private boolean repeat(Term term, int count, int at, IntPredicate rest) {
    boolean enough = count >= term.number;
    if (enough && term.inverse && rest.test(at)) {
      return true;
    }
    boolean stops = enough || term.parts[0].kind != Term.ATOMIC;
    IntPredicate again =
        end -> end == at && stops ? rest.test(at) : repeat(term, count + 1, end, rest);
    return (count < term.max && match(term.parts[0], at, again))
        || (enough && !term.inverse && rest.test(at));
  }

  /**
   * A spare turn must not be empty, and the last one is captured again when all else has matched.
   */
  private boolean count(Term term, int count, int last, int at, IntPredicate rest) {
    Term group = term.parts[0];
    boolean enough = count >= term.number;
    if (enough && term.inverse && rest.test(at)) {
      return true;
    }
    IntPredicate more = end -> count(term, count + 1, at, end, rest);
    IntPredicate again = end -> (end > at || !enough) && capture(group.number, at, end, more);
    return (count < term.max && atomic(group.parts[0], at, again))
        || (enough
            && !term.inverse
            && rest.test(at)
            && (count == term.number || capture(group.number, last, at, end -> true)));
  }

  private boolean behind(Term body, int at) {
    for (int start = at; start >= 0 && at - start <= body.length(true); start--) {
      if (match(body, start, end -> end == at)) {
        return true;
      }
    }
    return false;
  }

  private boolean atomic(Term body, int at, IntPredicate rest) {
    int[] first = new int[1];
    IntPredicate note =
        end -> {
          first[0] = end;
          return true;
        };
    return match(body, at, note) && rest.test(first[0]);
  }

  private boolean reference(Term term, int at, IntPredicate rest) {
    int start = term.number > groups ? -1 : bounds[2 * term.number];
    int length = start < 0 ? 0 : bounds[2 * term.number + 1] - start;
    boolean same = start >= 0 && at + length <= text.length();
    for (int i = 0; same && i < length; i++) {
      boolean anyCase =
          (term.flags & Pattern.CASE_INSENSITIVE) != 0
              && ((term.flags & Pattern.UNICODE_CASE) != 0
                  || (text.charAt(start + i) | text.charAt(at + i)) < 0x80);
      same = text.regionMatches(anyCase, start + i, text, at + i, 1);
    }
    return same && rest.test(at + length);
  }

  private static final class Found extends Match {
    private final String text;
    private final int[] bounds;

    Found(String text, int[] bounds) {
      this.text = text;
      this.bounds = bounds;
      start = bounds[0];
      end = bounds[1];
    }

    @Override
    String group(int number) {
      return bounds[2 * number] < 0
          ? null
          : text.substring(bounds[2 * number], bounds[2 * number + 1]);
    }

    @Override
    int bound(int index) {
      return bounds[index];
    }
  }
}
