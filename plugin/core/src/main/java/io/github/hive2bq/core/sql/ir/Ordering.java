package io.github.hive2bq.core.sql.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An order of values as ORDER BY can state it. It is found by taking a comparison of two unknown
 * values apart into the keys that it compares, most significant first.
 */
public final class Ordering {
  private static final Builtin SIGN_OF_ZERO =
      Builtin.of("IF($0 = 0, IEEE_DIVIDE(1, $0), 0)", Traits.LAX);

  private final Expr a;
  private final Expr b;
  private final List<Key> keys = new ArrayList<>();

  /** A key to sort by; {@code compared} is the value that it is, or is a part of, if any. */
  private record Key(Expr value, boolean descending, @Nullable Expr compared) {
    Key(Expr value, boolean descending) {
      this(value, descending, null);
    }
  }

  private Ordering(Expr a, Expr b) {
    this.a = a;
    this.b = b;
  }

  /**
   * The order in which variable a is less, or greater, than b where those conditions hold; null if
   * there is none.
   */
  public static @Nullable Ordering of(Expr a, Expr b, Expr less, Expr greater) {
    Ordering ordering = new Ordering(a, b);
    List<Key> found = ordering.keys(less, greater, 0);
    if (found == null) {
      return null;
    }
    ordering.keys.addAll(found);
    return ordering;
  }

  /** The array in this order; ties keep theirs. */
  public Expr sort(Expr array) {
    // Each pass is stable, so the least significant keys go first.
    Expr sorted = array;
    for (int end = keys.size(); end > 0; ) {
      int start = end - 1;
      while (start > 0 && keys.get(start - 1).descending == keys.get(start).descending) {
        start--;
      }
      Query pass = Query.over(sorted);
      List<Expr> values =
          keys.subList(start, end).stream()
              .map(key -> Rewrite.substitute(key.value, Map.of(a, pass.element())))
              .toList();
      Expr key =
          values.size() == 1
              ? values.get(0)
              : Structs.of(
                  IntStream.range(0, values.size()).mapToObj(i -> "k" + i).toList(), values);
      sorted = Queries.build(pass.sorted(key, keys.get(start).descending));
      end = start;
    }
    return sorted;
  }

  /** The least element of an array without NULLs; NULL if it is empty. */
  public Expr first(Expr array) {
    boolean byValue =
        keys.size() == 1 && keys.get(0).value.bare() == a && Lists.isGroupable(a.type());
    return byValue
        ? Queries.reduce(keys.get(0).descending ? Op.MAX : Op.MIN, array)
        : Queries.reduce(Op.FIRST, sort(array));
  }

  /**
   * Whether a comparison fails just when one of its elements is at fault, whatever the other is.
   */
  public boolean blamesOne(Expr fails) {
    Expr own = Rewrite.substitute(fails, Map.of(b, a));
    return implies(fails, Logic.or(own, mirror(own)))
        && implies(own, fails)
        && implies(mirror(own), fails);
  }

  /**
   * The same, where the fault may show only between elements that tie on the first keys. Those end
   * up side by side, and any sort compares each element with its neighbours.
   */
  public boolean blamesOneOfTies(Expr fails) {
    Expr rest = fails;
    for (Key key : keys) {
      if (key.compared == null || blamesOne(rest)) {
        break;
      }
      Expr apart = given(key.compared, -1).apply(rest);
      Expr tied = given(key.compared, 0).apply(rest);
      if (apart != given(key.compared, 1).apply(rest)
          || (apart != rest && !blamesOne(apart))
          || !implies(apart, tied)) {
        return false;
      }
      rest = tied;
    }
    return blamesOne(rest);
  }

  private static boolean implies(Expr premise, Expr conclusion) {
    return Logic.and(Logic.not(conclusion), premise) == Expr.FALSE
        || Logic.and(premise, Logic.not(conclusion)) == Expr.FALSE;
  }

  private Expr mirror(Expr key) {
    return Rewrite.substitute(key, Map.of(a, b));
  }

  /** The keys under which the first element is less, or greater, where those conditions hold. */
  private @Nullable List<Key> keys(Expr less, Expr greater, int depth) {
    if (less == Expr.FALSE && greater == Expr.FALSE) {
      return new ArrayList<>();
    }
    for (Expr node : depth < 8 ? Rewrite.nodes(less) : List.<Expr>of()) {
      List<Key> found = null;
      if (node.type() == Expr.BOOL
          && node.uses(a)
          && !node.uses(b)
          && !node.is(Op.AND)
          && !node.is(Op.OR)
          && !node.is(Op.NOT)) {
        found = byTest(node, less, greater, depth);
      } else if (isComparison(node) && node.arg(0).uses(a) != node.arg(1).uses(a)) {
        Expr key = node.arg(node.arg(0).uses(a) ? 0 : 1);
        found =
            key.uses(b) || (key.type() == Expr.FLOAT64 && !node.is(Op.COMPARE_TOTAL))
                ? null
                : byValue(key, less, greater, depth);
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static boolean isComparison(Expr e) {
    return e.is(Op.LT) || e.is(Op.LE) || e.is(Op.EQ) || e.is(Op.COMPARE) || e.is(Op.COMPARE_TOTAL);
  }

  /** A test of one element, such as for null, that puts all that pass on one side. */
  private @Nullable List<Key> byTest(Expr test, Expr less, Expr greater, int depth) {
    Function<Integer, UnaryOperator<Expr>> given =
        bits ->
            Rewrite.substitution(
                Map.of(test, Expr.of((bits & 2) != 0), mirror(test), Expr.of((bits & 1) != 0)));
    Boolean descending = direction(given.apply(1), given.apply(2), less, greater);
    boolean tied =
        given.apply(3).apply(less) == Expr.FALSE && given.apply(3).apply(greater) == Expr.FALSE;
    boolean alike =
        given.apply(3).apply(less) == given.apply(0).apply(less)
            && given.apply(3).apply(greater) == given.apply(0).apply(greater);
    List<Key> rest =
        descending == null || !(alike || (tied && test.is(Op.IS_NULL)))
            ? null
            : keys(given.apply(0).apply(less), given.apply(0).apply(greater), depth + 1);
    if (rest == null || descending == null) {
      return null;
    }
    // SQL puts NULL before all other values.
    boolean implied =
        !alike
            && rest.size() == 1
            && rest.get(0).descending != descending
            && Logic.isNull(rest.get(0).value) == test;
    if (!implied) {
      rest.replaceAll(
          key ->
              alike
                  ? key
                  : new Key(
                      Logic.choose(test, Expr.nullOf(key.value.type()), key.value),
                      key.descending));
      rest.add(0, new Key(test, descending));
    }
    return rest;
  }

  private @Nullable List<Key> byValue(Expr key, Expr less, Expr greater, int depth) {
    IntFunction<UnaryOperator<Expr>> given = sign -> given(key, sign);
    Boolean descending = direction(given.apply(-1), given.apply(1), less, greater);
    List<Key> rest =
        descending == null
            ? null
            : keys(given.apply(0).apply(less), given.apply(0).apply(greater), depth + 1);
    if (rest == null || descending == null) {
      return null;
    }
    List<Expr> values =
        key.is(Doubles.UNSIGNED)
            ? List.of(Doubles.isNan(key.arg(0)), key.arg(0))
            : key.type() == Expr.FLOAT64
                ? List.of(Doubles.isNan(key), key, SIGN_OF_ZERO.call(Expr.FLOAT64, key))
                : List.of(key);
    rest.addAll(0, values.stream().map(value -> new Key(value, descending, key)).toList());
    return rest;
  }

  /**
   * Decides the comparisons of a key, given the sign of that of the first element's with the
   * other's.
   */
  private UnaryOperator<Expr> given(Expr key, int sign) {
    Expr mine = plain(key);
    Expr other = mirror(mine);
    return e ->
        Rewrite.everywhere(
            e,
            node -> {
              boolean forward =
                  isComparison(node) && plain(node.arg(0)) == mine && plain(node.arg(1)) == other;
              boolean backward =
                  isComparison(node) && plain(node.arg(0)) == other && plain(node.arg(1)) == mine;
              boolean sameOrder =
                  (forward || backward)
                      && (node.is(Op.EQ) || node.arg(0).is(Op.ENCODE) == key.is(Op.ENCODE));
              if (!sameOrder || (key.type() == Expr.FLOAT64 && !node.is(Op.COMPARE_TOTAL))) {
                return node;
              }
              int own = forward ? sign : -sign;
              return node.type() == Expr.INT64
                  ? Expr.of(own)
                  : Expr.of(node.is(Op.EQ) ? own == 0 : node.is(Op.LT) ? own < 0 : own <= 0);
            });
  }

  private static Expr plain(Expr key) {
    return key.bare().is(Op.ENCODE) ? plain(key.bare().arg(0)) : key.bare();
  }

  /** Whether the key sorts downwards; null if it alone does not decide the order. */
  private static @Nullable Boolean direction(
      UnaryOperator<Expr> below, UnaryOperator<Expr> above, Expr less, Expr greater) {
    Expr first = below.apply(less);
    boolean decides =
        first.value() != null
            && above.apply(greater) == first
            && below.apply(greater) == Logic.not(first)
            && above.apply(less) == Logic.not(first);
    return decides ? first == Expr.FALSE : null;
  }
}
