package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Linear;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Structs;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Closed forms of strings and arrays that a loop builds. */
final class SequenceFolds {
  private SequenceFolds() {}

  static @Nullable Fold string(Rounds rounds, Expr variable, Expr initial, Expr next) {
    if (variable.type() != Expr.STRING) {
      return null;
    }
    if (Logic.isNull(variable) != Expr.FALSE) {
      Fold fold = afterNull(rounds, variable, initial, next);
      if (fold != null) {
        return fold;
      }
    }
    Expr term = Terms.joined(next, variable, true);
    if (term == null) {
      Expr prefix = Terms.joined(next, variable, false);
      return prefix == null || prefix.uses(variable)
          ? null
          : count ->
              Texts.concat(
                  Queries.join(
                      rounds.sorted(count, Expr.TRUE, prefix, rounds.counter(), true), Expr.of("")),
                  initial);
    }
    Expr length =
        Rewrite.nodes(term).stream()
            .filter(
                e ->
                    e.is(Op.LENGTH) && (e.arg(0) == variable || e.arg(0) == Texts.encode(variable)))
            .findFirst()
            .orElse(null);
    Expr start = length == null ? null : Rewrite.substitute(length, Map.of(variable, initial));
    if (length != null && start != null && start.value() != null) {
      term = Terms.given(term, Comparisons.le(start, length));
    }
    Terms.Guarded piece = Terms.unless(term, Expr.of(""));
    Fold joined =
        term.uses(variable)
            ? length == null || start == null || start.value() == null
                ? null
                : afterText(rounds, variable, Comparisons.lt(start, length), piece)
            : separated(rounds, piece);
    return joined == null ? null : count -> Texts.concat(initial, joined.after(count));
  }

  /** A string that may be null at first, which {@code +=} in each round prints as "null". */
  private static @Nullable Fold afterNull(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Expr text = Expr.variable("text", Expr.STRING, false, Range.LONG);
    Expr grown = Rewrite.substitute(next, Map.of(variable, text));
    Expr word = Expr.of("null");
    if (Rewrite.substitute(next, Map.of(variable, Expr.nullOf(Expr.STRING)))
        != Rewrite.substitute(grown, Map.of(text, word))) {
      return null;
    }
    Fold fold = string(rounds, text, Logic.orElse(initial, word), grown);
    return fold == null
        ? null
        : count -> Logic.choose(Comparisons.lt(Expr.of(0), count), fold.after(count), initial);
  }

  /**
   * Pieces with a separator before all but the first, or after all but the last; or just pieces.
   */
  private static Fold separated(Rounds rounds, Terms.Guarded piece) {
    Expr notLast = Comparisons.lt(rounds.counter(), Ints.add(rounds.limit(), -1));
    Split before =
        Split.of(piece.value(), rounds.seen(rounds.counter(), piece.when()), true, rounds);
    Split after =
        piece.when() == Expr.TRUE ? Split.of(piece.value(), notLast, false, rounds) : null;
    return count -> {
      Split split = before != null ? before : count == rounds.limit() ? after : null;
      return split != null
          ? Queries.join(rounds.rows(count, piece.when(), split.item), split.separator)
          : Queries.join(rounds.rows(count, piece.when(), piece.value()), Expr.of(""));
    };
  }

  /** Pieces with a separator wherever the string has grown, which is what {@code started} tests. */
  private static @Nullable Fold afterText(
      Rounds rounds, Expr variable, Expr started, Terms.Guarded piece) {
    Split split = Split.of(piece.value(), started, true, rounds);
    if (split == null
        || Stream.of(split.item, split.separator, piece.when()).anyMatch(e -> e.uses(variable))) {
      return null;
    }
    Expr filled = Logic.and(piece.when(), Comparisons.lt(Expr.of(0), Texts.length(split.item)));
    Expr when =
        filled == piece.when()
            ? filled
            : Logic.and(piece.when(), Logic.or(filled, rounds.seen(rounds.counter(), filled)));
    return count -> Queries.join(rounds.rows(count, when, split.item), split.separator);
  }

  /** A piece that is an item alone, or where a test holds the item and a fixed separator. */
  private record Split(Expr item, Expr separator) {
    static @Nullable Split of(Expr piece, Expr test, boolean before, Rounds rounds) {
      Expr item = Terms.given(piece, Logic.not(test));
      Expr both = Terms.given(piece, test);
      List<Expr> candidates = new ArrayList<>();
      for (Expr part : Rewrite.nodes(piece)) {
        if (part.type() == Expr.STRING && !part.uses(rounds.counter()) && !part.usesRow()) {
          candidates.addAll(List.of(part, Texts.encode(part)));
        }
      }
      return candidates.stream()
          .filter(
              separator ->
                  both != item
                      && both
                          == (before
                              ? Texts.concat(separator, item)
                              : Texts.concat(item, separator)))
          .findFirst()
          .map(separator -> new Split(item, separator))
          .orElse(null);
    }
  }

  static @Nullable Fold appended(Rounds rounds, Expr variable, Expr initial, Expr next) {
    if (!(variable.type() instanceof SqlType.ArrayOf)) {
      return null;
    }
    Expr term = Terms.joined(next, variable, true);
    if (term == null) {
      Expr prefix = Terms.joined(next, variable, false);
      return prefix == null || prefix.uses(variable)
          ? null
          : count ->
              Lists.append(
                  Queries.flatten(
                      rounds.sorted(
                          count, Expr.TRUE, Structs.wrap(prefix), rounds.counter(), true)),
                  initial);
    }
    if (!term.uses(variable)) {
      return count ->
          Lists.append(initial, Queries.flatten(rounds.rows(count, Expr.TRUE, Structs.wrap(term))));
    }
    // An element that is added only if it is new.
    Queries.Single single = Queries.single(term);
    if (single == null
        || single.element().uses(variable)
        || !Lists.isGroupable(single.element().type())) {
      return null;
    }
    Expr present = Lists.contains(variable, single.element());
    Expr when = Rewrite.substitute(single.when(), Map.of(present, Expr.FALSE));
    if (when.uses(variable)
        || Rewrite.substitute(single.when(), Map.of(present, Expr.TRUE)) != Expr.FALSE) {
      return null;
    }
    Expr fresh = Logic.and(when, Logic.not(Lists.contains(initial, single.element())));
    return count ->
        Lists.append(initial, Lists.wrap(Op.DISTINCT, rounds.rows(count, fresh, single.element())));
  }

  /** A write of one element in each round, at an index that moves by one. */
  private record Fill(Expr when, Expr index, Expr value, Linear start, long direction) {
    static @Nullable Fill of(Expr next, Expr variable, Expr counter) {
      Terms.Guarded change = Terms.unless(next, variable);
      Expr write = oneWrite(change.value(), variable);
      Linear index = write == null ? null : Linear.of(write.arg(1));
      if (write == null || index == null || Math.abs(index.factorOf(counter)) != 1) {
        return null;
      }
      Expr start = index.without(counter).toExpr();
      return start.uses(counter) || start.uses(variable)
          ? null
          : new Fill(
              change.when(),
              write.arg(1),
              write.arg(2),
              index.without(counter),
              index.factorOf(counter));
    }

    private static @Nullable Expr oneWrite(Expr e, Expr variable) {
      if (!e.is(Op.IF)) {
        return e.is(Op.SET) && e.arg(0) == variable ? e : null;
      }
      Expr yes = oneWrite(e.arg(1), variable);
      Expr no = oneWrite(e.arg(2), variable);
      return yes == null || no == null || yes.arg(1) != no.arg(1)
          ? null
          : Lists.set(variable, yes.arg(1), Logic.choose(e.arg(0), yes.arg(2), no.arg(2)));
    }
  }

  /** The reads of an array that no earlier round can have changed, and what they give. */
  static Map<Expr, Expr> untouched(Rounds rounds, Recurrences.Recurrence r, List<Expr> variables) {
    if (!(r.variable().type() instanceof SqlType.ArrayOf) || !keepsSize(r.next(), r.variable())) {
      return Map.of();
    }
    Map<Expr, Expr> reads =
        new HashMap<>(Map.of(Lists.size(r.variable()), Lists.size(r.initial())));
    Fill fill = Fill.of(r.next(), r.variable(), rounds.counter());
    if (fill != null && !fill.index.usesAny(variables)) {
      reads.put(Lists.at(r.variable(), fill.index), Lists.at(r.initial(), fill.index));
    }
    return reads;
  }

  /** Whether a round only replaces elements of the array. */
  static boolean keepsSize(Expr next, Expr variable) {
    return next == variable
        || (next.is(Op.SET) && keepsSize(next.arg(0), variable))
        || (next.is(Op.IF)
            && next.weight() < 100_000
            && keepsSize(next.arg(1), variable)
            && keepsSize(next.arg(2), variable));
  }

  static @Nullable Fold filled(Rounds rounds, Expr variable, Expr initial, Expr next) {
    Fill fill =
        variable.type() instanceof SqlType.ArrayOf
            ? Fill.of(next, variable, rounds.counter())
            : null;
    if (fill == null || fill.when.uses(variable) || fill.value.uses(variable)) {
      return Interleaving.of(rounds, variable, initial, next);
    }
    return count -> {
      Query all = Query.over(initial);
      Expr start = fill.start.toExpr();
      Expr round =
          fill.direction > 0 ? Ints.sub(all.offset(), start) : Ints.sub(start, all.offset());
      Facts facts = new Facts();
      facts.assume(Comparisons.lt(all.offset(), Lists.size(initial)));
      Expr reached =
          facts.simplify(
              Logic.and(Comparisons.le(Expr.of(0), round), Comparisons.lt(round, count)));
      Expr written = Logic.and(reached, rounds.in(round, fill.when));
      Expr element =
          Logic.choose(written, rounds.in(round, fill.value), Lists.at(initial, all.offset()));
      return Queries.counting(Lists.size(initial), all.selecting(element));
    };
  }
}
