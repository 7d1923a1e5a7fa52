package io.github.hive2bq.core.sql.lib.regex;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.GiveUp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern asks of the text around a match. RE2 cannot look there, but it can consume what
 * stands at either end, and test separately what is asked at the start of the input.
 *
 * <pre>{@code
 * (?<=id=)\d+(?!x)   becomes   id=(\d+)(?:[^x]|$)
 * ^(?=.*\d)\w+       becomes   ^.*\d  and  ^\w+
 * }</pre>
 *
 * @param behind what is consumed before the match, if anything; likewise {@code ahead}
 * @param tests the lookaheads with which the pattern starts
 */
record Surroundings(Piece behind, Piece core, Piece ahead, List<Piece.Look> tests) {
  private static final Piece NOTHING = Piece.sequence();
  private static final String NOT_AT_END =
      "(?s)[^\\n\\r\\x85\\u2028\\u2029]|\\r[^\\n]|\\r\\n.|[^\\r].";

  static Surroundings of(Piece pattern) {
    List<Piece> parts =
        new ArrayList<>(pattern instanceof Piece.Sequence ? pattern.parts() : List.of(pattern));
    Piece.Look last = take(parts, parts.size() - 1, false);
    Piece.Look first = take(parts, 0, true);
    int start = !parts.isEmpty() && parts.get(0) instanceof Piece.Begin ? 1 : 0;
    List<Piece.Look> tests =
        Stream.generate(() -> first == null ? take(parts, start, false) : null)
            .takeWhile(Objects::nonNull)
            .toList();
    Piece core = Piece.sequence(parts.toArray(Piece[]::new));
    List<Piece.Look> ends = Stream.of(first, last).filter(Objects::nonNull).toList();
    require(
        core.all().noneMatch(Piece.Look.class::isInstance)
            && (ends.isEmpty() || core.endings().findAny().isEmpty())
            && (!core.mayBeEmpty() || ends.stream().noneMatch(Piece.Look::negative)));
    return new Surroundings(
        first == null ? NOTHING : behind(first),
        core,
        last == null ? NOTHING : ahead(last, core),
        tests);
  }

  private static Piece.@Nullable Look take(List<Piece> parts, int index, boolean behind) {
    if (index < 0
        || index >= parts.size()
        || !(parts.get(index) instanceof Piece.Look look)
        || look.behind() != behind) {
      return null;
    }
    require(
        look.body()
            .all()
            .noneMatch(part -> part instanceof Piece.Look || part instanceof Piece.Capture));
    parts.remove(index);
    return look;
  }

  /** Java steps back by chars, so only a fixed number of single chars is sure to be the same. */
  private static Piece behind(Piece.Look look) {
    require(
        look.body()
            .all()
            .allMatch(
                part ->
                    part instanceof Piece.Sequence
                        || (part instanceof Piece.Repeat repeat && repeat.least() == repeat.most())
                        || (part instanceof Piece.OneOf one
                            && one.set().length() <= Character.MIN_SURROGATE)));
    return look.negative()
        ? new Piece.Either(List.of(Piece.BEGIN, other(look.body())))
        : look.body();
  }

  private static Piece ahead(Piece.Look look, Piece core) {
    if (look.negative() && look.body().endings().count() > 1 && look.body() instanceof Piece.End) {
      require(core.sets().noneMatch(set -> set.get('\r')));
      return new PatternParser(NOT_AT_END, 0).parse();
    }
    return look.negative() ? new Piece.Either(List.of(other(look.body()), Piece.END)) : look.body();
  }

  private static Piece other(Piece piece) {
    require(piece instanceof Piece.OneOf);
    BitSet others = CharSets.range(0, Character.MAX_CODE_POINT);
    piece.sets().forEach(others::andNot);
    return new Piece.OneOf(others);
  }

  /** Whether RE2 consumes more than the match. */
  boolean consumes() {
    return !behind.equals(NOTHING) || !ahead.equals(NOTHING);
  }

  /** Whether the pattern has no lookaround. */
  boolean isBare() {
    return !consumes() && tests.isEmpty();
  }

  /** All that RE2 consumes. What is not the match is in the groups that a replacement puts back. */
  Piece whole() {
    return Piece.sequence(group(Re2.GAP, behind), core, group(Re2.TERMINATOR, ahead));
  }

  private static Piece group(int number, Piece body) {
    return body.equals(NOTHING) ? body : new Piece.Capture(number, body);
  }

  /** Whether what is consumed with one match can be no part of another, or of its surroundings. */
  boolean keepsApart() {
    return !(overlap(behind, core) || overlap(core, ahead) || overlap(behind, ahead))
        && ahead.endings().findAny().isEmpty()
        && !(core.mayBeEmpty() && (behind.mayBeEmpty() || ahead.mayBeEmpty()));
  }

  private static boolean overlap(Piece a, Piece b) {
    return a.sets().anyMatch(set -> b.sets().anyMatch(set::intersects));
  }

  /** Rules SQL out unless the condition holds. */
  static void require(boolean condition) {
    if (!condition) {
      throw new GiveUp(
          ReasonCode.REGEX_LOOKAROUND, "its regex looks ahead or behind in a way that RE2 cannot");
    }
  }
}
