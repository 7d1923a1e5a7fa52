package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.runtime.SqlType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A variable that moves through a string, and so takes the place of a counter.
 *
 * @param value what it holds in the round that the counter names
 * @param rounds one of so many rounds leaves the loop or throws
 */
record Walk(Expr value, Expr rounds) {

  /** Null if the variable is none. Its next value uses no other variable. */
  static @Nullable Walk of(Recurrences.Recurrence r, Expr again, Expr counter, Facts facts) {
    return r.variable().type() == Expr.STRING
        ? shrinking(r, counter)
        : r.variable().type() == Expr.INT64 && Logic.isNull(r.variable()) == Expr.FALSE
            ? searching(r, again, counter, facts)
            : null;
  }

  /** {@code s = s.substring(1)}, which throws once too little is left. */
  private static @Nullable Walk shrinking(Recurrences.Recurrence r, Expr counter) {
    Expr next = r.next().bare();
    if (!(next.is(Substrings.FROM) || next.is(Substrings.PART))
        || next.arg(0).bare() != r.variable()) {
      return null;
    }
    Long front = Ints.add(next.arg(1), -1).asLong();
    Long cut = Ints.sub(Texts.length(next.arg(0)), Texts.length(next)).asLong();
    if (front == null || cut == null || cut <= 0) {
      return null;
    }
    Expr whole = Logic.present(r.initial());
    Expr begin = Ints.mul(counter, Expr.of(front));
    Expr end = Ints.sub(Texts.length(whole), Ints.mul(counter, Expr.of(cut - front)));
    return new Walk(
        Logic.choose(
            Logic.isNull(r.initial()),
            Expr.nullOf(Expr.STRING),
            Substrings.between(whole, begin, end)),
        Ints.add(
            Logic.choose(
                Logic.isNull(r.initial()), Expr.of(0), Ints.div(Texts.length(whole), Expr.of(cut))),
            1));
  }

  /** {@code at = s.indexOf(part, at + 1)}, or from the end of the part, until it finds none. */
  private static @Nullable Walk searching(
      Recurrences.Recurrence r, Expr again, Expr counter, Facts facts) {
    Expr variable = r.variable();
    Expr search =
        Rewrite.nodes(r.next()).stream()
            .filter(
                e -> e.is(Substrings.POSITION) && e.arg(0).is(Substrings.FROM) && e.uses(variable))
            .findFirst()
            .orElse(null);
    if (search == null) {
      return null;
    }
    Expr string = search.arg(0).arg(0);
    Expr part = search.arg(1);
    Expr start = Ints.add(search.arg(0).arg(1), -1);
    Expr from = Expr.variable("from", Expr.INT64, false, Range.SIZE);
    Expr skipped =
        Expr.variable("skipped", Expr.INT64, false, Range.of(0, Range.SIZE.high().longValue() - 1));
    Expr found = Ints.add(from, skipped);
    Expr hit = Rewrite.substitute(r.next(), Map.of(start, from, search, Ints.add(skipped, 1)));
    Expr miss = Rewrite.substitute(r.next(), Map.of(start, from, search, Expr.of(0)));
    Expr past = Ints.sub(hit, found);
    Expr gap = Ints.sub(Rewrite.substitute(unclamped(start, string), Map.of(variable, hit)), found);
    boolean endsAtMiss = Rewrite.substitute(again, Map.of(search, Expr.of(0))) == Expr.FALSE;
    if (Stream.of(string, part, past).anyMatch(e -> e.usesAny(List.of(variable, from, skipped)))
        || !(gap.is(1) || gap == Texts.length(part))
        || !facts.proves(Comparisons.lt(Expr.of(0), Texts.length(part)))
        || !(endsAtMiss
            || (miss.value() != null
                && Rewrite.substitute(again, Map.of(variable, miss)) == Expr.FALSE))) {
      return null;
    }
    Expr finds =
        Helper.of(gap == Texts.length(part) ? "finds" : "overlapping_finds")
            .call(
                SqlType.arrayOf(Expr.INT64),
                string,
                part,
                Rewrite.substitute(start, Map.of(variable, r.initial())))
            .named("finds");
    Expr later = Ints.add(Ints.within(Lists.at(finds, Ints.add(counter, -1)), Range.SIZE), past);
    return new Walk(
        Logic.choose(
            Comparisons.le(counter, Expr.of(0)),
            r.initial(),
            endsAtMiss
                ? later
                : Logic.choose(Comparisons.le(counter, Lists.size(finds)), later, miss)),
        Ints.add(Lists.size(finds), endsAtMiss ? 1 : 2));
  }

  /** A position without the steps that keep it within the string. */
  private static Expr unclamped(Expr position, Expr string) {
    Expr e = position.bare();
    boolean clamps =
        e.args().size() == 2
            && (e.is(Op.GREATEST)
                ? e.arg(1).is(0)
                : e.is(Op.LEAST) && e.arg(1) == Texts.length(string));
    return clamps ? unclamped(e.arg(0), string) : e;
  }
}
