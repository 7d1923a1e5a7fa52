package io.github.hive2bq.core.sql.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Conditions and choices. A condition is never NULL on its own path. Each operand of AND and OR is
 * on its path when those before it have not decided the result, so their order is kept.
 */
public final class Logic {
  private Logic() {}

  public static Expr not(Expr c) {
    if (c == Expr.TRUE || c == Expr.FALSE) {
      return Expr.of(c == Expr.FALSE);
    }
    Expr negation = c.negation;
    if (negation == null) {
      if (c.is(Op.NOT)) {
        negation = c.arg(0);
      } else if (c.is(Op.AND) || c.is(Op.OR)) {
        List<Expr> parts = c.args().stream().map(Logic::not).toList();
        negation = Expr.of(c.is(Op.AND) ? Op.OR : Op.AND, Expr.BOOL, parts);
      } else if ((c.is(Op.LT) || c.is(Op.LE)) && c.arg(0).type() != Expr.FLOAT64) {
        negation = Expr.of(c.is(Op.LT) ? Op.LE : Op.LT, Expr.BOOL, c.arg(1), c.arg(0));
      } else {
        negation = Expr.of(Op.NOT, Expr.BOOL, c);
      }
      c.negation = negation;
    }
    return negation;
  }

  public static Expr and(Expr... conditions) {
    return and(List.of(conditions));
  }

  public static Expr and(List<Expr> conditions) {
    List<Expr> open = conditions.stream().filter(c -> c != Expr.TRUE).distinct().toList();
    if (open.size() <= 1) {
      return open.isEmpty() ? Expr.TRUE : open.get(0);
    }
    Facts facts = new Facts();
    List<Expr> kept = new ArrayList<>();
    for (Expr condition : open) {
      for (Expr part : conjuncts(condition)) {
        Expr rest = facts.simplify(part);
        facts.assume(rest);
        if (facts.impossible()) {
          return Expr.FALSE;
        }
        kept.addAll(conjuncts(rest));
      }
    }
    // (a OR b) AND (a OR c) is a OR (b AND c), and (a OR b) AND a is a.
    for (int i = 1; i < kept.size(); i++) {
      Expr below = kept.get(i - 1);
      Expr one = both(below, kept.get(i));
      if (one != null) {
        kept.set(i - 1, one);
        kept.remove(i);
        return and(kept);
      }
      List<Expr> first = disjuncts(kept.get(i - 1));
      List<Expr> second = disjuncts(kept.get(i));
      if (first.get(0) == second.get(0)) {
        Expr rest = and(or(first.subList(1, first.size())), or(second.subList(1, second.size())));
        kept.set(i - 1, or(first.get(0), rest));
        kept.remove(i);
        return and(kept);
      }
    }
    return kept.size() <= 1 ? and(kept) : Expr.of(Op.AND, Expr.BOOL, kept);
  }

  /** {@code a <= b} with {@code b <= a} or {@code a != b}, as one comparison; null for others. */
  private static @Nullable Expr both(Expr first, Expr second) {
    if (!first.is(Op.LE) || first.arg(0).type() == Expr.FLOAT64) {
      return null;
    }
    Expr a = first.arg(0);
    Expr b = first.arg(1);
    if (second.is(Op.LE) && second.args().equals(List.of(b, a))) {
      return Comparisons.eq(a, b);
    }
    return not(second).is(Op.EQ) && not(second).args().containsAll(first.args())
        ? Comparisons.lt(a, b)
        : null;
  }

  public static Expr or(Expr... conditions) {
    return or(List.of(conditions));
  }

  public static Expr or(List<Expr> conditions) {
    return not(and(conditions.stream().map(Logic::not).toList()));
  }

  /** The conditions that must all hold. */
  public static List<Expr> conjuncts(Expr c) {
    return c == Expr.TRUE ? List.of() : c.is(Op.AND) ? c.args() : List.of(c);
  }

  private static List<Expr> disjuncts(Expr c) {
    return c.is(Op.OR) ? c.args() : List.of(c);
  }

  /** A choice between two conditions. */
  public static Expr either(Expr c, Expr a, Expr b) {
    if (a == b || c.value() != null) {
      return c == Expr.TRUE ? a : b;
    }
    if (a.value() != null) {
      return a == Expr.TRUE ? or(c, b) : and(not(c), b);
    }
    if (b.value() != null) {
      return b == Expr.TRUE ? or(not(c), a) : and(c, a);
    }
    return or(and(c, a), and(not(c), b));
  }

  /** The condition as the JVM holds it: 1 or 0. */
  public static Expr flag(Expr c) {
    return c.value() != null
        ? Expr.of(c == Expr.TRUE ? 1 : 0)
        : Expr.of(Op.IF, Expr.INT64, c, Expr.of(1), Expr.of(0));
  }

  /** The condition of a {@link #flag}; null for any other integer. */
  public static @Nullable Expr flagged(Expr e) {
    if (e.is(0) || e.is(1)) {
      return Expr.of(e.is(1));
    }
    return e.is(Op.IF) && e.arg(1).is(1) && e.arg(2).is(0) ? e.arg(0) : null;
  }

  /** {@code c ? a : b}. */
  public static Expr choose(Expr c, Expr a, Expr b) {
    if (!a.type().equals(b.type())) {
      throw new IllegalArgumentException("a choice between " + a.type() + " and " + b.type());
    }
    if (a == b || c.value() != null) {
      return c == Expr.TRUE ? a : b;
    }
    if (a.type() == Expr.BOOL && isNull(a) == Expr.FALSE && isNull(b) == Expr.FALSE) {
      return either(c, a, b);
    }
    Expr flagA = flagged(a);
    Expr flagB = flagged(b);
    if (flagA != null && flagB != null) {
      return flag(either(c, flagA, flagB));
    }
    Expr simpler = oneSided(c, a, b);
    simpler = simpler != null ? simpler : oneSided(not(c), b, a);
    simpler = simpler != null ? simpler : Texts.choose(c, a, b);
    simpler = simpler != null ? simpler : commonStart(c, a, b);
    return simpler != null ? simpler : Expr.of(Op.IF, a.type(), c, a, b);
  }

  private static @Nullable Expr oneSided(Expr c, Expr a, Expr b) {
    if (a.is(Op.IF)) {
      if (a.arg(0) == c || a.arg(0) == not(c)) {
        return choose(c, a.arg(a.arg(0) == c ? 1 : 2), b);
      }
      if (a.arg(2) == b) {
        return choose(and(c, a.arg(0)), a.arg(1), b);
      }
      if (a.arg(1) == b) {
        return choose(or(not(c), a.arg(0)), b, a.arg(2));
      }
    }
    if (a.isNullLiteral() && c == isNull(b)) {
      return b;
    }
    if (a.isNullLiteral() && b.is(Op.PRESENT) && c == isNull(b.arg(0))) {
      return b.arg(0);
    }
    if (a.is(0)
        && b.is(Op.COMPARE_TOTAL)
        && c == and(b.args().stream().map(x -> Comparisons.eq(x, Expr.of(0.0))).toList())) {
      return Comparisons.compareTotal(
          Doubles.UNSIGNED.call(Expr.FLOAT64, b.arg(0)),
          Doubles.UNSIGNED.call(Expr.FLOAT64, b.arg(1)));
    }
    if ((c.is(Op.LT) || c.is(Op.LE)) && a.type() == Expr.INT64) {
      if (c.arg(0) == a && c.arg(1) == b) {
        return Ints.least(a, b);
      }
      if (c.arg(0) == b && c.arg(1) == a) {
        return Ints.greatest(b, a);
      }
    }
    return null;
  }

  /** {@code c ? s + x : s} is {@code s + (c ? x : "")}, for strings and arrays. */
  private static @Nullable Expr commonStart(Expr c, Expr a, Expr b) {
    boolean text = a.type() == Expr.STRING;
    Op join = text ? Op.CONCAT : Op.APPEND;
    if (!a.is(join) && !b.is(join)) {
      return null;
    }
    List<Expr> left = a.is(join) ? a.args() : List.of(a);
    List<Expr> right = b.is(join) ? b.args() : List.of(b);
    int shared = 0;
    while (shared < Math.min(left.size(), right.size()) && left.get(shared) == right.get(shared)) {
      shared++;
    }
    if (shared == 0 || (text && (isNull(a) != Expr.FALSE || isNull(b) != Expr.FALSE))) {
      return null;
    }
    Function<List<Expr>, Expr> concat =
        text ? Texts::concat : parts -> Lists.append(a.type(), parts);
    Expr rest =
        choose(
            c,
            concat.apply(left.subList(shared, left.size())),
            concat.apply(right.subList(shared, right.size())));
    return concat.apply(List.of(concat.apply(left.subList(0, shared)), rest));
  }

  /** Whether the value is NULL, on its own path. */
  public static Expr isNull(Expr e) {
    if (e.value() != null) {
      return Expr.of(e.isNullLiteral());
    }
    Expr test = e.nullTest;
    if (test == null) {
      test = nullTest(e);
      e.nullTest = test;
    }
    return test;
  }

  private static Expr nullTest(Expr e) {
    if (e.is(Op.IF)) {
      return either(e.arg(0), isNull(e.arg(1)), isNull(e.arg(2)));
    }
    if (e.head() instanceof Head.Within
        || e.is(Op.ENCODE)
        || e.is(Op.DECODE)
        || e.is(Op.UNORDERED)) {
      return isNull(e.arg(0));
    }
    if (Queries.isNullIfEmpty(e)) {
      return not(Queries.reduce(Op.EXISTS, e.arg(0)));
    }
    return mayBeNull(e) ? Expr.of(Op.IS_NULL, Expr.BOOL, e) : Expr.FALSE;
  }

  private static boolean mayBeNull(Expr e) {
    Head head = e.head();
    if (head instanceof Op op) {
      return switch (op) {
        case AT -> !Lists.isDense(e.arg(0));
        case LOOKUP, FIRST, MIN, MAX, ALL_BITS, ANY_BITS, ODD_BITS -> true;
        default -> false;
      };
    }
    return head instanceof Head.Member
        || (head instanceof Head.Bound bound && !bound.offset())
        || (head instanceof Head.Variable variable && variable.nullable())
        || (head instanceof Builtin builtin && builtin.traits().nullable())
        || (head instanceof Helper helper && helper.traits().nullable());
  }

  public static Expr notNull(Expr e) {
    return not(isNull(e));
  }

  /** The value, which on its path is known not to be NULL. */
  public static Expr present(Expr e) {
    if (isNull(e) == Expr.FALSE || e.value() != null) {
      return e;
    }
    if (e.is(Op.IF) && e.weight() < 200) {
      boolean oneSided = e.arg(1).isNullLiteral() || e.arg(2).isNullLiteral();
      return oneSided
          ? present(e.arg(e.arg(1).isNullLiteral() ? 2 : 1))
          : choose(e.arg(0), present(e.arg(1)), present(e.arg(2)));
    }
    return e.is(Op.ENCODE) ? Texts.encode(present(e.arg(0))) : Expr.of(Op.PRESENT, e.type(), e);
  }

  /** The value, or the other if it is NULL. */
  public static Expr orElse(Expr e, Expr other) {
    return choose(isNull(e), other, e);
  }
}
