package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a variable's next value apart into the old value and what a round does to it. */
final class Terms {
  private Terms() {}

  /**
   * An integer that is added.
   *
   * @param bits the width at which the sum wraps around; 0 if it never does
   */
  record Sum(Expr term, int bits) {
    Expr add(Expr a, Expr b) {
      boolean fits = Ranges.of(a).plus(Ranges.of(b)).within(Range.LONG);
      Expr sum = bits == 0 || fits ? Ints.add(a, b) : Ints.wrapping(Op.ADD64, a, b);
      return bits == 32 ? Ints.wrap32(sum) : sum;
    }
  }

  /** A value that is used where a condition holds. */
  record Guarded(Expr when, Expr value) {}

  static @Nullable Sum sum(Expr next, Expr variable) {
    Expr term = added(next, variable, new HashMap<>());
    if (term == null) {
      return null;
    }
    List<Expr> spine = Rewrite.nodes(next).stream().filter(e -> e.uses(variable)).toList();
    boolean narrow = spine.stream().anyMatch(e -> e.is(Op.WRAP32));
    boolean wide = spine.stream().anyMatch(e -> e.is(Op.ADD64) || e.is(Op.SUB64));
    // A long that is cut to an int in some rounds only is no sum.
    if (narrow && !Ranges.of(variable).within(Range.INT)) {
      return null;
    }
    return new Sum(term, narrow ? 32 : wide ? 64 : 0);
  }

  private static @Nullable Expr added(Expr marked, Expr variable, Map<Expr, Expr> done) {
    Expr e = marked.bare();
    if (e == variable) {
      return Expr.of(0);
    }
    if (!e.uses(variable) || done.containsKey(e)) {
      return done.get(e);
    }
    Expr term = null;
    if (e.is(Op.WRAP32)) {
      term = added(e.arg(0), variable, done);
    } else if (e.is(Op.IF) && !e.arg(0).uses(variable)) {
      Expr yes = added(e.arg(1), variable, done);
      Expr no = added(e.arg(2), variable, done);
      term = yes == null || no == null ? null : Logic.choose(e.arg(0), yes, no);
    } else if (e.is(Op.ADD) || e.is(Op.ADD64) || e.is(Op.SUB) || e.is(Op.SUB64)) {
      boolean plus = e.is(Op.ADD) || e.is(Op.ADD64);
      int own = plus && e.arg(1).uses(variable) ? 1 : 0;
      Expr before = added(e.arg(own), variable, done);
      Expr other = e.arg(1 - own);
      if (before != null && !other.uses(variable)) {
        Range range = Ranges.of(before).plus(plus ? Ranges.of(other) : Ranges.of(other).negate());
        term =
            range.within(Range.LONG)
                ? plus ? Ints.add(before, other) : Ints.sub(before, other)
                : Ints.wrapping(plus ? Op.ADD64 : Op.SUB64, before, other);
      }
    }
    done.put(e, term);
    return term;
  }

  /** What a round adds to a double, in one step or several; null if it does more. */
  static @Nullable Expr addedDouble(Expr marked, Expr variable) {
    Expr e = marked.bare();
    Expr nothing = Expr.of(0.0);
    if (e == variable || !e.uses(variable) || e.weight() > 10_000) {
      return e == variable ? nothing : null;
    }
    if (e.is(Op.IF) && !e.arg(0).uses(variable)) {
      Expr yes = addedDouble(e.arg(1), variable);
      Expr no = yes == null ? null : addedDouble(e.arg(2), variable);
      return yes == null || no == null ? null : Logic.choose(e.arg(0), yes, no);
    }
    int own = e.is(Op.ADD) && e.arg(1).uses(variable) ? 1 : 0;
    Expr before =
        (e.is(Op.ADD) || e.is(Op.SUB)) && !e.arg(1 - own).uses(variable)
            ? addedDouble(e.arg(own), variable)
            : null;
    if (before == null || before != nothing) {
      return before == null ? null : Doubles.apply((Op) e.head(), before, e.arg(1 - own));
    }
    return e.is(Op.ADD) ? e.arg(1 - own) : Doubles.negate(e.arg(1));
  }

  /**
   * What a round joins to the end, or else the start, of a string or array; null if it does more.
   * The result may still test the variable.
   */
  static @Nullable Expr joined(Expr marked, Expr variable, boolean atEnd) {
    Expr e = marked.bare();
    boolean text = e.type() == Expr.STRING;
    if (e == variable) {
      return text ? Expr.of("") : Lists.empty(e.type());
    }
    if (e.is(Op.IF) && e.weight() < 100_000) {
      Expr yes = joined(e.arg(1), variable, atEnd);
      Expr no = yes == null ? null : joined(e.arg(2), variable, atEnd);
      return yes == null || no == null ? null : Logic.choose(e.arg(0), yes, no);
    }
    if (!e.is(text ? Op.CONCAT : Op.APPEND)) {
      return null;
    }
    List<Expr> parts = new ArrayList<>(e.args());
    int own = atEnd ? 0 : parts.size() - 1;
    Expr before = joined(parts.get(own), variable, atEnd);
    if (before == null) {
      return null;
    }
    parts.set(own, before);
    return text ? Texts.concat(parts) : Lists.append(e.type(), parts);
  }

  /**
   * When a tree of choices, opened at the given tests, ends in such a leaf, and what it is then.
   */
  static Guarded where(Expr e, Predicate<Expr> opens, Predicate<Expr> wanted) {
    if (!e.is(Op.IF) || e.weight() > 100_000 || !opens.test(e.arg(0))) {
      return new Guarded(Expr.of(wanted.test(e)), e);
    }
    return either(e.arg(0), where(e.arg(1), opens, wanted), where(e.arg(2), opens, wanted));
  }

  /** When an expression is anything but the given one, and what it is then. */
  static Guarded unless(Expr e, Expr idle) {
    if (e.bare() == idle) {
      return new Guarded(Expr.FALSE, e);
    }
    if (!e.is(Op.IF) || e.weight() > 100_000) {
      return new Guarded(Expr.TRUE, e);
    }
    // NULL where the value is NULL is that value.
    Guarded yes =
        unless(e.arg(1).isNullLiteral() && e.arg(0) == Logic.isNull(idle) ? idle : e.arg(1), idle);
    Guarded no =
        unless(e.arg(2).isNullLiteral() && e.arg(0) == Logic.notNull(idle) ? idle : e.arg(2), idle);
    return either(e.arg(0), yes, no);
  }

  private static Guarded either(Expr test, Guarded yes, Guarded no) {
    return new Guarded(
        Logic.either(test, yes.when, no.when),
        yes.when == Expr.FALSE
            ? no.value
            : no.when == Expr.FALSE ? yes.value : Logic.choose(test, yes.value, no.value));
  }

  /**
   * The operand that a commutative operation combines with the variable; null if it is not that.
   */
  static @Nullable Expr operand(Expr e, Head head, Expr variable, BinaryOperator<Expr> combine) {
    if (e.is(Op.IF) && !e.arg(0).uses(variable) && e.weight() < 10_000) {
      Expr yes = operand(e.arg(1), head, variable, combine);
      Expr no = operand(e.arg(2), head, variable, combine);
      return yes == null || no == null ? null : Logic.choose(e.arg(0), yes, no);
    }
    List<Expr> others = e.bare().args().stream().filter(arg -> arg.bare() != variable).toList();
    boolean fits =
        e.bare().is(head)
            && others.size() == e.bare().args().size() - 1
            && others.stream().noneMatch(arg -> arg.uses(variable));
    return fits ? others.stream().reduce(combine).orElse(null) : null;
  }

  /** The expression where a condition is known to hold. */
  static Expr given(Expr e, Expr condition) {
    Facts facts = new Facts();
    facts.assume(condition);
    return Rewrite.everywhere(
        e,
        part ->
            part.type() == Expr.BOOL && Logic.isNull(part) == Expr.FALSE
                ? facts.simplify(part)
                : part);
  }
}
