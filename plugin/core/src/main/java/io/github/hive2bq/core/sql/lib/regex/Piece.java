package io.github.hive2bq.core.sql.lib.regex;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A part of a pattern. Flags are gone: they are worked into the sets and anchors. */
sealed interface Piece {
  int UNBOUNDED = Integer.MAX_VALUE;
  Piece BEGIN = new Begin();
  Piece END = new End(List.of());

  /** One code point of a set, which is never changed. */
  record OneOf(BitSet set) implements Piece {}

  record Sequence(List<Piece> parts) implements Piece {}

  record Either(List<Piece> parts) implements Piece {}

  /**
   * A quantifier.
   *
   * @param loops false for {@code ?} alone, which Java runs as a choice
   */
  record Repeat(Piece body, int least, int most, boolean greedy, boolean loops) implements Piece {}

  /** A capturing group. */
  record Capture(int number, Piece body) implements Piece {}

  /** A lookahead or lookbehind, which {@link Surroundings} removes. */
  record Look(Piece body, boolean behind, boolean negative) implements Piece {}

  /** The start of the input. */
  record Begin() implements Piece {}

  /** The end of the input, or the place before one of these line terminators at its end. */
  record End(List<String> terminators) implements Piece {}

  /** These pieces in a row, with sequences among them flattened. */
  static Piece sequence(Piece... pieces) {
    List<Piece> flat =
        Stream.of(pieces)
            .flatMap(piece -> piece instanceof Sequence s ? s.parts.stream() : Stream.of(piece))
            .toList();
    return flat.size() == 1 ? flat.get(0) : new Sequence(flat);
  }

  /** The pieces directly inside. */
  default List<Piece> parts() {
    return this instanceof Repeat repeat
        ? List.of(repeat.body)
        : this instanceof Capture capture
            ? List.of(capture.body)
            : this instanceof Look look ? List.of(look.body) : List.of();
  }

  /** This piece and all inside it. */
  default Stream<Piece> all() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Piece::all));
  }

  default Stream<BitSet> sets() {
    return all().flatMap(piece -> piece instanceof OneOf one ? Stream.of(one.set) : Stream.of());
  }

  default boolean hasAnchor() {
    return all().anyMatch(piece -> piece instanceof Begin || piece instanceof End);
  }

  /** The line terminators before which it may end. */
  default Stream<String> endings() {
    return all()
        .flatMap(piece -> piece instanceof End end ? end.terminators.stream() : Stream.of());
  }

  default boolean mayBeEmpty() {
    return !always(piece -> piece instanceof OneOf);
  }

  /** Whether it matches only at the start of the input. */
  default boolean isAnchored() {
    if (this instanceof Sequence) {
      return !parts().isEmpty() && parts().get(0).isAnchored();
    }
    return this instanceof Begin
        || ((this instanceof Either || this instanceof Capture)
            && parts().stream().allMatch(Piece::isAnchored));
  }

  /** Whether every match passes through a piece of that kind. */
  default boolean always(Predicate<Piece> kind) {
    if (kind.test(this)) {
      return true;
    }
    return this instanceof Either
        ? parts().stream().allMatch(part -> part.always(kind))
        : !(this instanceof Repeat repeat && repeat.least == 0)
            && parts().stream().anyMatch(part -> part.always(kind));
  }
}
