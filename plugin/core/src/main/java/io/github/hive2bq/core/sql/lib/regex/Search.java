package io.github.hive2bq.core.sql.lib.regex;

import io.github.hive2bq.core.sql.heap.Shape;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a pattern finds in a string. Strings that come in and go out are encoded. */
public final class Search {
  private static final Helper MARK = Helper.of("mark_halves");
  private static final Helper UNMARK = Helper.of("unmark_halves");
  private static final Builtin REPLACE = Builtin.of("REPLACE($0, $1, $2)");
  private static final SqlType STRINGS = SqlType.arrayOf(Expr.STRING);
  private static final int LONGEST_IN_PLACE = 200;
  private static final int MOST_GROUPS = 9;

  /** How RE2 gets to see strings. */
  private enum Form {
    TEXT,
    /** Good for a pattern that matches nothing which encoding changes. */
    ENCODED,
    MARKED
  }

  private final Regex regex;
  private final Expr input;
  private final Form form;
  private final Expr subject;

  /**
   * A search of the input.
   *
   * @param others the strings that will be put in it
   */
  public Search(Regex regex, Expr input, Expr... others) {
    boolean text =
        Stream.concat(Stream.of(input), Stream.of(others)).allMatch(e -> Texts.text(e) != null);
    this.form = text ? Form.TEXT : regex.isPlain(0) ? Form.ENCODED : Form.MARKED;
    this.regex = form == Form.MARKED ? regex.onMarked() : regex;
    this.input = input;
    this.subject = enter(input);
  }

  public Expr input() {
    return input;
  }

  private Expr enter(Expr encoded) {
    return form == Form.TEXT
        ? Objects.requireNonNull(Texts.text(encoded))
        : form == Form.ENCODED || Texts.isPlain(encoded)
            ? encoded
            : MARK.call(Expr.STRING, encoded);
  }

  private Expr leave(Expr seen) {
    return form == Form.TEXT
        ? Texts.encode(seen)
        : form == Form.ENCODED || Texts.isPlain(seen) ? seen : UNMARK.call(Expr.STRING, seen);
  }

  /** A call of a function on a string, a pattern and more. A long pattern goes into a helper. */
  private static Expr call(String function, Traits traits, SqlType type, Re2 re2, Expr... others) {
    Builtin builtin =
        Builtin.of(
            IntStream.rangeClosed(0, others.length)
                .mapToObj(i -> "$" + i)
                .collect(Collectors.joining(", ", function + "(", ")")),
            traits);
    Function<List<Expr>, Expr> on =
        given -> {
          List<Expr> arguments = new ArrayList<>(given);
          arguments.add(1, Expr.of(re2.pattern()));
          return Expr.of(builtin, type, arguments);
        };
    if (re2.pattern().length() <= LONGEST_IN_PLACE) {
      return on.apply(List.of(others));
    }
    List<Expr> parameters =
        IntStream.range(0, others.length)
            .mapToObj(
                i ->
                    Expr.of(
                        new Head.Variable(-1, i == 0 ? "s" : "x" + i, true, Range.LONG),
                        others[i].type()))
            .toList();
    String name = function.replace("SAFE.", "").toLowerCase(Locale.ROOT);
    return new Helper(name, traits, on.apply(parameters), parameters).call(type, others);
  }

  private Traits traits(int group) {
    Traits traits = regex.alwaysHas(group) ? Traits.STRICT : Traits.STRICT.orNull();
    return regex.isPlain(group) ? traits.plainText() : traits;
  }

  /** The traits of something that is made of the input, and of the strings given. */
  private Traits partsOf(Expr... others) {
    return Texts.isPlain(subject) && Stream.of(others).allMatch(Texts::isPlain)
        ? Traits.STRICT.plainText()
        : Traits.STRICT;
  }

  /** Whether there is a match. */
  public Expr test(Regex.Extent extent) {
    List<Expr> tests =
        new ArrayList<>(
            List.of(
                call("REGEXP_CONTAINS", Traits.STRICT, Expr.BOOL, regex.test(extent), subject)));
    regex
        .tests(false)
        .forEach(ahead -> tests.add(new Search(ahead, input).test(Regex.Extent.START)));
    regex
        .tests(true)
        .forEach(ahead -> tests.add(Logic.not(new Search(ahead, input).test(Regex.Extent.START))));
    return Logic.and(tests);
  }

  /** A group of the first match, which exists; NULL if the group takes no part. */
  public Expr group(Regex.Extent extent, int group) {
    return group == 0 && extent == Regex.Extent.WHOLE
        ? input
        : leave(
            call(
                "REGEXP_EXTRACT", traits(group), Expr.STRING, regex.group(extent, group), subject));
  }

  private Expr matches() {
    return call("REGEXP_EXTRACT_ALL", traits(0), STRINGS, regex.each(0), subject);
  }

  /** How often {@code find} succeeds. */
  public Expr count() {
    return Lists.size(matches());
  }

  /** A group of the match with that index, which exists. */
  public Expr group(Expr index, int group) {
    if (index.is(0)) {
      return group(Regex.Extent.ANYWHERE, group);
    }
    Expr match = Lists.at(matches(), index);
    if (group == 0) {
      return leave(match);
    }
    Traits traits = traits(group);
    if (!regex.hasAnchor()) {
      return leave(call("REGEXP_EXTRACT", traits, Expr.STRING, regex.whole(Set.of(group)), match));
    }
    Re2 each = regex.each(group);
    return leave(
        regex.alwaysHas(group)
            ? Lists.at(call("REGEXP_EXTRACT_ALL", traits, STRINGS, each, subject), index)
            : call(
                "SAFE.REGEXP_EXTRACT",
                traits,
                Expr.STRING,
                each,
                subject,
                Expr.of(1),
                Ints.add(index, 1)));
  }

  /**
   * What lies between the end of so many matches, and the start of the match with that index or, if
   * there is none, the end of the input.
   */
  public Expr between(Expr passed, Expr index) {
    Expr gap = Lists.at(gaps(true), index);
    if (passed == index) {
      return leave(gap);
    }
    Query rows = Query.over(matches());
    Expr skipped =
        Queries.build(
            rows.filtered(
                    Logic.and(
                        Comparisons.le(passed, rows.offset()),
                        Comparisons.lt(rows.offset(), index)))
                .selecting(Texts.concat(Lists.at(gaps(true), rows.offset()), rows.element())));
    return leave(Texts.concat(Queries.join(skipped, Expr.of("")), gap));
  }

  /** What comes before the first match, which exists. */
  public Expr before() {
    return leave(call("REGEXP_EXTRACT", partsOf(), Expr.STRING, regex.before(), subject));
  }

  /** The parts around the matches, with or without the empty ones at the end. */
  private Expr gaps(boolean all) {
    Re2 gaps = regex.gaps();
    String literal = regex.literal();
    String separator = literal != null ? literal : regex.separator().orElse(null);
    if (separator == null) {
      Expr parts = call("REGEXP_EXTRACT_ALL", partsOf(), STRINGS, gaps, subject);
      Expr complete =
          Logic.choose(
              Comparisons.lt(count(), Lists.size(parts)),
              parts,
              Lists.append(parts, Lists.of(Expr.of(""))));
      return all ? complete : Helper.of("without_empty_end", partsOf()).call(STRINGS, complete);
    }
    Expr between = enter(Texts.java(separator));
    return Expr.of(
        all ? Builtin.of("SPLIT($0, $1)", partsOf()) : Helper.of("split", partsOf()),
        STRINGS,
        literal != null ? subject : replaced(true, Replacement.literal(Texts.java(separator))),
        between);
  }

  /** The content of the array that {@code split} gives. */
  public Val.Seq split(int limit) {
    Expr parts = limit == 1 ? Lists.of(subject) : gaps(limit != 0);
    if (limit > 1) {
      Expr rest = call("REGEXP_EXTRACT", partsOf(), Expr.STRING, regex.after(limit - 1), subject);
      parts =
          Logic.choose(
              Comparisons.le(Lists.size(parts), Expr.of(limit)),
              parts,
              Lists.append(Lists.slice(parts, Expr.of(0), Expr.of(limit - 1)), Lists.of(rest)));
    }
    return content(parts);
  }

  /** All matches, as the content of an array. */
  public Val.Seq all() {
    return content(matches());
  }

  private Val.Seq content(Expr parts) {
    return new Val.Seq(
        form == Form.MARKED ? Queries.map(parts, this::leave) : parts,
        new Shape.Box(String.class, Expr.STRING, form == Form.TEXT));
  }

  /** The input with every match replaced, or only the first. */
  public static Expr replace(Regex regex, Expr input, boolean all, Replacement replacement) {
    Search search = new Search(regex, input, replacement.strings());
    return search.leave(search.replaced(all, replacement));
  }

  private Expr replaced(boolean all, Replacement replacement) {
    String literal = regex.literal();
    Traits traits = partsOf(replacement.strings());
    if (all && literal != null && !literal.isEmpty() && replacement.groups().isEmpty()) {
      return Builtin.of(REPLACE.template(), traits)
          .call(
              Expr.STRING,
              subject,
              enter(Texts.java(literal)),
              enter(Texts.concat(replacement.strings())));
    }
    Re2 re2 = regex.replacing(all, replacement.groups(), replacement.isEmpty());
    if (re2.groups().size() > MOST_GROUPS) {
      throw Regex.refuse("more than " + MOST_GROUPS + " groups in its replacement");
    }
    List<Expr> rewrite = new ArrayList<>(references(re2, Re2.GAP));
    for (Expr part : replacement.parts()) {
      Integer group = Replacement.group(part);
      rewrite.add(
          group == null ? escaped(enter(part)) : Expr.of("\\" + (re2.groups().indexOf(group) + 1)));
    }
    rewrite.addAll(references(re2, Re2.TERMINATOR));
    return call("REGEXP_REPLACE", traits, Expr.STRING, re2, subject, Texts.concat(rewrite));
  }

  private static List<Expr> references(Re2 re2, int kind) {
    return IntStream.range(0, re2.groups().size())
        .filter(i -> re2.groups().get(i) == kind)
        .mapToObj(i -> Expr.of("\\" + (i + 1)))
        .toList();
  }

  private static Expr escaped(Expr string) {
    String literal = string.asText();
    return literal != null
        ? Expr.of(literal.replace("\\", "\\\\"))
        : REPLACE.call(Expr.STRING, string, Expr.of("\\"), Expr.of("\\\\"));
  }

  /**
   * The input with matches replaced by what a valid replacement, which comes from the row, makes of
   * them.
   *
   * @param extent {@code WHOLE} if the input is one match, and otherwise all are replaced
   */
  public static Expr rewrite(Regex regex, Expr input, Regex.Extent extent, Expr replacement) {
    Search search = new Search(regex, input, replacement);
    Set<Integer> groups =
        IntStream.rangeClosed(1, regex.groupCount()).boxed().collect(Collectors.toSet());
    boolean whole = extent == Regex.Extent.WHOLE;
    Re2 re2 = whole ? search.regex.whole(groups) : search.regex.replacing(true, groups, false);
    if (re2.groups().size() != groups.size()
        || groups.size() > MOST_GROUPS
        || !regex.names().isEmpty()
        || (whole && regex.hasAnchor())) {
      throw Regex.refuse("these groups or anchors, and a replacement from the row");
    }
    Expr rewrite =
        Helper.of("regex_rewrite")
            .call(Expr.STRING, search.enter(replacement), Expr.of(groups.size()));
    return search.leave(
        call("SAFE.REGEXP_REPLACE", Traits.STRICT, Expr.STRING, re2, search.subject, rewrite));
  }
}
