package io.github.hive2bq.core.sql.lib.regex;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.GiveUp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of Java's, and the RE2 patterns that answer questions about its matches. Both engines
 * prefer the same match, with the exceptions that are refused here; see RE2's doc/syntax.txt.
 */
public final class Regex {
  private static final Piece ANY = new Piece.OneOf(CharSets.range(0, Character.MAX_CODE_POINT));
  private static final Piece SKIP = new Piece.Repeat(ANY, 0, Piece.UNBOUNDED, false, true);
  private static final Piece GAP = new Piece.Capture(Re2.GAP, SKIP);
  private static final int LONGEST = 10_000;

  /** Where a match is looked for. */
  public enum Extent {
    /** {@code matches} */
    WHOLE,
    /** {@code lookingAt} */
    START,
    /** {@code find} */
    ANYWHERE
  }

  private final Pattern real;
  private final Surroundings around;
  private final Piece root;
  private final Map<String, Integer> names;
  private final boolean marked;

  private Regex(Pattern real, Surroundings around, Map<String, Integer> names, boolean marked) {
    this.real = real;
    this.around = around;
    this.root = around.whole();
    this.names = names;
    this.marked = marked;
  }

  /**
   * Reads a pattern.
   *
   * @throws PatternSyntaxException if Java does not accept it
   * @throws GiveUp if RE2 has nothing like it
   */
  public static Regex of(String pattern, int flags) {
    Pattern real = Pattern.compile(pattern, flags);
    if (pattern.length() > LONGEST) {
      throw refuse("more than " + LONGEST + " characters");
    }
    boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    PatternParser parser = new PatternParser(pattern, flags | (unicode ? Pattern.UNICODE_CASE : 0));
    return new Regex(real, Surroundings.of(parser.parse()), parser.names(), false);
  }

  static GiveUp refuse(String what) {
    return new GiveUp(ReasonCode.REGEX_DIALECT, "RE2 has no exact form of a regex with " + what);
  }

  /** The same, for input that is a result of the helper {@code mark_halves}. */
  Regex onMarked() {
    return new Regex(real, around, names, true);
  }

  public Pattern real() {
    return real;
  }

  public int groupCount() {
    return real.matcher("").groupCount();
  }

  /** The number of each named group. */
  public Map<String, Integer> names() {
    return names;
  }

  private static boolean isGroup(Piece piece, int number) {
    return piece instanceof Piece.Capture capture && capture.number() == number;
  }

  /** Whether the group takes part in every match. */
  boolean alwaysHas(int group) {
    return group == 0 || root.always(piece -> isGroup(piece, group));
  }

  /** Whether the group matches only characters below U+D800. */
  boolean isPlain(int group) {
    return (group == 0 ? Stream.of(root) : root.all().filter(piece -> isGroup(piece, group)))
        .flatMap(Piece::sets)
        .allMatch(set -> set.length() <= Character.MIN_SURROGATE);
  }

  /** Whether a match depends on where it stands. */
  boolean hasAnchor() {
    return root.hasAnchor() || !around.isBare();
  }

  /** The patterns that must, or must not, match at the start of the input too. */
  List<Regex> tests(boolean negative) {
    return around.tests().stream()
        .filter(look -> look.negative() == negative)
        .map(look -> new Regex(real, Surroundings.of(look.body()), Map.of(), false))
        .toList();
  }

  /** The one string that it matches, if that is all there is to it. */
  public @Nullable String literal() {
    List<Piece> parts = root instanceof Piece.Sequence ? root.parts() : List.of(root);
    return around.isBare()
            && parts.stream()
                .allMatch(
                    part ->
                        part instanceof Piece.OneOf one
                            && one.set().cardinality() == 1
                            && Character.getType(one.set().length() - 1) != Character.SURROGATE)
        ? root.sets().map(set -> Character.toString(set.length() - 1)).collect(Collectors.joining())
        : null;
  }

  /** A character that is a match wherever it stands, and so is never left between two. */
  Optional<String> separator() {
    return IntStream.concat(IntStream.rangeClosed(' ', '~'), IntStream.range(0, ' '))
        .mapToObj(Character::toString)
        .filter(c -> !hasAnchor() && real.matcher(c).matches())
        .findFirst();
  }

  /** The pattern as group 0, where it is looked for. */
  private Piece placed(Extent extent) {
    Surroundings.require(
        extent == Extent.ANYWHERE
            ? around.tests().isEmpty() || root.isAnchored()
            : !around.consumes());
    Piece body = Endings.resolve(root, extent == Extent.WHOLE);
    List<Piece> parts =
        new ArrayList<>(body instanceof Piece.Sequence ? body.parts() : List.of(body));
    Piece last = parts.isEmpty() ? body : parts.get(parts.size() - 1);
    boolean ends = last instanceof Piece.End || isGroup(last, Re2.TERMINATOR);
    Piece end =
        ends
            ? parts.remove(parts.size() - 1)
            : extent == Extent.WHOLE ? Piece.END : Piece.sequence();
    Piece start =
        !parts.isEmpty() && isGroup(parts.get(0), Re2.GAP)
            ? parts.remove(0)
            : extent == Extent.ANYWHERE || root.isAnchored() ? Piece.sequence() : Piece.BEGIN;
    return Piece.sequence(
        start, new Piece.Capture(0, Piece.sequence(parts.toArray(Piece[]::new))), end);
  }

  /** For asking whether there is a match. */
  public Re2 test(Extent extent) {
    requireLoops(loop -> !loop.hasAnchor());
    return Re2.of(placed(extent), Set.of(), marked);
  }

  /** For extracting one group of the first match; the match itself if the pattern has no group. */
  public Re2 group(Extent extent, int group) {
    Piece placed = placed(extent);
    return write(placed, group == 0 && isAllMatch(placed) ? Set.of() : Set.of(group));
  }

  private boolean isAllMatch(Piece placed) {
    return !around.consumes() && placed.endings().findAny().isEmpty();
  }

  /** For replacing a string that is a match, with these groups at hand. */
  Re2 whole(Set<Integer> groups) {
    return write(placed(Extent.WHOLE), groups);
  }

  /** For extracting what comes before the first match. */
  public Re2 before() {
    Surroundings.require(!around.consumes());
    return write(Piece.sequence(Piece.BEGIN, GAP, placed(Extent.ANYWHERE)), Set.of(Re2.GAP));
  }

  /** For extracting one group of each match. */
  public Re2 each(int group) {
    Surroundings.require(!around.consumes() || !around.core().mayBeEmpty());
    requireRepeatable(false);
    return group(Extent.ANYWHERE, group);
  }

  /** For extracting what lies before each match, and then what follows the last, unless empty. */
  public Re2 gaps() {
    return write(
        Piece.sequence(GAP, new Piece.Either(List.of(asSeparator(), Piece.END))), Set.of(Re2.GAP));
  }

  /** For extracting what follows that many matches. */
  Re2 after(int count) {
    Piece skipped = new Piece.Repeat(Piece.sequence(SKIP, asSeparator()), count, count, true, true);
    return write(
        Piece.sequence(Piece.BEGIN, count == 1 ? skipped.parts().get(0) : skipped, GAP, Piece.END),
        Set.of(Re2.GAP));
  }

  private Piece asSeparator() {
    Surroundings.require(around.isBare());
    Piece placed = placed(Extent.ANYWHERE);
    if (root.mayBeEmpty() || placed.endings().findAny().isPresent()) {
      throw refuse(root.mayBeEmpty() ? "empty matches as separators" : "$ in a separator");
    }
    return placed;
  }

  /**
   * For replacing matches. The replacement must put back the groups that are not Java's.
   *
   * @param groups those that the replacement names
   * @param deletes whether the replacement is empty
   */
  public Re2 replacing(boolean all, Set<Integer> groups, boolean deletes) {
    Piece placed = placed(Extent.ANYWHERE);
    Surroundings.require(around.tests().isEmpty());
    if (all) {
      requireRepeatable(deletes);
    } else if (!root.isAnchored()) {
      placed = Piece.sequence(Piece.BEGIN, GAP, placed);
    }
    Set<Integer> wanted = new HashSet<>(groups);
    if (placed.all().noneMatch(GAP::equals) && isAllMatch(placed)) {
      wanted.remove(0);
    }
    wanted.addAll(List.of(Re2.GAP, Re2.TERMINATOR));
    return write(placed, wanted);
  }

  private Re2 write(Piece piece, Set<Integer> groups) {
    requireLoops(loop -> false);
    // Java keeps what such a group captured in a round that it then takes back.
    if (root.all()
        .filter(each -> each instanceof Piece.Repeat repeat && repeat.loops())
        .flatMap(loop -> loop.parts().get(0).all().skip(1))
        .anyMatch(each -> each instanceof Piece.Capture c && groups.contains(c.number()))) {
      throw refuse("a group inside a repeated one");
    }
    return Re2.of(piece, groups, marked);
  }

  /** The engines end a loop differently after a round that matches nothing. */
  private void requireLoops(Predicate<Piece> harmless) {
    if (root.all()
        .anyMatch(
            piece ->
                piece instanceof Piece.Repeat repeat
                    && repeat.loops()
                    && repeat.body().mayBeEmpty()
                    && !harmless.test(repeat))) {
      throw refuse("a repeated part that may be empty");
    }
  }

  /** Gives up unless both engines find the same matches after the first. */
  private void requireRepeatable(boolean deletes) {
    Surroundings.require(
        around.tests().isEmpty()
            && (root.isAnchored() || !around.consumes() || around.keepsApart()));
    if (root.isAnchored()) {
      return;
    }
    // Java finds empty matches where RE2 skips them: after a match, and inside a surrogate pair.
    if (root.mayBeEmpty() && !(deletes && keepsPairs())) {
      throw refuse("matches that may be empty");
    }
    if (placed(Extent.ANYWHERE)
        .endings()
        .anyMatch(
            terminator ->
                real.matcher("_" + terminator)
                    .region(1, terminator.length() + 1)
                    .useAnchoringBounds(false)
                    .results()
                    .anyMatch(found -> found.end() > found.start()))) {
      throw refuse("$, and matches inside a line terminator");
    }
  }

  /** Whether the search that follows an empty match cannot take the second half of a pair. */
  private boolean keepsPairs() {
    return root.sets()
            .noneMatch(
                set -> CharSets.containsAny(set, Character.MIN_SURROGATE, Character.MAX_SURROGATE))
        || (root instanceof Piece.Repeat repeat
            && repeat.greedy()
            && repeat.body() instanceof Piece.OneOf one
            && CharSets.containsAll(one.set(), Character.MIN_SURROGATE, Character.MAX_CODE_POINT));
  }
}
