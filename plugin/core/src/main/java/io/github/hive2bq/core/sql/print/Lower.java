package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces the operations that SQL lacks by built-ins, helpers and queries, innermost first. */
public final class Lower {
  private static final Helper TO_UTF16 = Helper.of("to_utf16");
  private static final Helper FROM_UTF16 = Helper.of("from_utf16");
  private static final Helper CHARS = Helper.of("chars");
  private static final Builtin WIDEN = Builtin.of("CAST($0 AS BIGNUMERIC)");
  private static final Builtin LENGTH = Builtin.of("LENGTH($0)");
  private static final Builtin CODE_POINTS_TO_STRING = Builtin.of("CODE_POINTS_TO_STRING($0)");
  private static final Builtin NOT_DISTINCT = Builtin.of("$0 IS NOT DISTINCT FROM $1", Traits.LAX);
  private static final Builtin IN_ARRAY = Builtin.of("$0 IN UNNEST($1)", Traits.LAX);
  private static final Builtin IFNULL = Builtin.of("IFNULL($0, $1)", Traits.LAX.orNull());

  private final Map<Expr, Expr> done = new HashMap<>();

  private final Set<Expr> offsets = new HashSet<>();

  private final Map<Expr, Range> bounds = new HashMap<>();
  private final boolean generic;
  private final Set<Expr> counted = new HashSet<>();

  /** The values that are used for more than a test for NULL. */
  private final Set<Expr> needed = new HashSet<>();

  private Lower(Expr root, boolean generic) {
    this.generic = generic;
    for (Expr e : Rewrite.nodes(root)) {
      boolean test = e.is(Op.IS_NULL);
      // The element that a search finds needs no index.
      boolean found =
          e.is(Op.AT)
              && e.arg(1).bare().is(Op.MIN)
              && e.arg(1).bare().arg(0).args().stream().findFirst().orElse(null) == e.arg(0);
      if (!test && !found && e.bare() == e) {
        e.args().forEach(arg -> needed.add(arg.bare()));
      }
    }
    needed.add(root.bare());
    Rewrite.nodes(root).stream()
        .filter(e -> e.type() != Expr.BOOL)
        .flatMap(e -> e.args().stream())
        .filter(e -> e.is(Op.SIZE))
        .forEach(counted::add);
  }

  /** The expression in the operations that the printer knows. It must not be simplified again. */
  public static Expr apply(Expr e, boolean generic) {
    Expr guarded = GuardCounts.apply(e);
    return new Lower(guarded, generic).lower(guarded);
  }

  private Expr lower(Expr e) {
    Expr result = done.get(e);
    if (result == null) {
      result = convert(e).named(e.name());
      done.put(e, result);
    }
    return result;
  }

  private Expr call(Head head, Expr like, Expr... args) {
    return Expr.of(head, like.type(), Stream.of(args).map(this::lower).toList());
  }

  private Expr helper(String name, Expr e) {
    return call(Helper.of(name), e, e.args().toArray(Expr[]::new));
  }

  private Expr convert(Expr e) {
    if (e.head() instanceof Head.Unknown unknown) {
      throw new GiveUp(unknown.reason());
    }
    if (e.head() instanceof Head.Within) {
      return lower(e.arg(0));
    }
    if (e.head() instanceof Head.Each) {
      Query query = Query.open(e);
      offsets.add(query.offset());
      List<Expr> tests = new ArrayList<>(Logic.conjuncts(query.where()));
      if (tests.remove(Logic.notNull(query.source()))) {
        query = query.filtered(Nulls.join(Op.AND, tests));
      }
      return query.mapParts(this::lower).from(lower(query.source())).closeBare();
    }
    if (e.is(Texts.REPEAT) && isNeverNegative(e.arg(1))) {
      return call(Builtin.of("REPEAT($0, $1)"), e, e.arg(0), e.arg(1));
    }
    Expr scan = MergeScans.apply(e);
    Expr special = scan != null ? lower(scan) : e.head() instanceof Op op ? special(op, e) : null;
    return special != null ? special : call(e.head(), e, e.args().toArray(Expr[]::new));
  }

  /** Whether it is so off its own path too. */
  private static boolean isNeverNegative(Expr e) {
    Long known = e.asLong();
    return known != null
        ? known >= 0
        : e.is(Op.GREATEST) && e.args().stream().anyMatch(Lower::isNeverNegative);
  }

  private @Nullable Expr special(Op op, Expr e) {
    Expr a = e.args().isEmpty() ? e : e.arg(0);
    Expr b = e.args().size() < 2 ? e : e.arg(1);
    Expr regex =
        op == Op.EXISTS || op == Op.SIZE || op == Op.FROM_UNITS
            ? UseCharacterClasses.apply(op, a)
            : null;
    if (regex != null) {
      return lower(regex);
    }
    return switch (op) {
      case PRESENT, DIGITS, UNORDERED -> lower(a);
      case SIGNED, PRINTED -> lower(b);
      case SIZE -> a.is(Op.OCTETS) ? call(LENGTH, e, a.arg(0)) : null;
      case PADDED -> throw GiveUp.noModel("the spare capacity of an array from getBytes()");
      case IF -> choice(e);
      case OR -> sameness(e);
      case AND ->
          Objects.requireNonNullElseGet(
              sameness(e),
              () ->
                  Nulls.join(
                      op, UseCharacterClasses.merged(e.args().stream().map(this::lower).toList())));
      case EQ, LT, LE -> emptiness(e);
      case COMPARE -> helper("compare", e);
      case COMPARE_IEEE -> helper("compare_ieee", e);
      case COMPARE_TOTAL -> helper("compare_double", e);
      case ADD, SUB, MUL ->
          e.type() == Expr.INT64 && !Ranges.from(e, this::anywhere).within(Range.LONG)
              ? unchecked(op, e)
              : null;
      case ADD64 -> helper("add_long", e);
      case SUB64 -> helper("subtract_long", e);
      case MUL64 -> helper("multiply_long", e);
      case DIV, MOD ->
          call(
              Builtin.of(divisionName(op, e) + "($0, $1)"),
              e,
              a,
              b.is(Op.TO_DOUBLE) ? b.arg(0) : b);
      case WRAP32 -> helper("to_int", e);
      case ENCODE -> call(TO_UTF16, e, a);
      case DECODE -> {
        Expr kept = a.is(Op.FROM_UNITS) ? UseCharacterClasses.apply(Op.FROM_UNITS, a.arg(0)) : null;
        yield kept != null ? lower(Texts.decode(kept)) : call(FROM_UTF16, e, a);
      }
      case MIN, MAX, SUM -> a.head() instanceof Head.Each ? call(op, e, lenient(a, true)) : null;
      case JOIN -> a.head() instanceof Head.Each ? call(op, e, lenient(a, true), b) : null;
      case FIRST -> a.head() instanceof Head.Each ? call(op, e, lenient(a, false)) : null;
      case LENGTH -> a.is(Op.ENCODE) ? call(Helper.of("length"), e, a.arg(0)) : call(LENGTH, e, a);
      case UNITS ->
          Texts.isPlain(a)
              ? call(Builtin.of("TO_CODE_POINTS($0)"), e, a)
              : a.is(Op.ENCODE) ? call(Helper.of("utf16_units"), e, a.arg(0)) : call(CHARS, e, a);
      case FROM_UNITS ->
          Texts.isPlain(e) && Ranges.elements(a).isNatural()
              ? call(Builtin.of("SAFE." + CODE_POINTS_TO_STRING.template()), e, a)
              : helper("from_chars", e);
      case OCTETS -> helper("signed_bytes", e);
      case FROM_OCTETS -> helper("from_signed_bytes", e);
      case AT -> element(e, a, b);
      case SET -> {
        Query all = Query.over(a);
        yield lower(
            all.selecting(Logic.choose(Comparisons.eq(all.offset(), b), e.arg(2), all.element()))
                .close());
      }
      case DISTINCT -> helper("distinct", e);
      case LAST_WINS -> helper("map_entries", e);
      case LOOKUP -> call(Helper.of("map_get", Traits.LAX.orNull()), e, a, b);
      case CONTAINS -> contains(a, b);
      case SUM64 -> {
        Expr wide = Queries.map(a, term -> WIDEN.call(SqlType.Scalar.BIGNUMERIC, term));
        yield call(Helper.of("to_long"), e, Expr.of(Op.SUM, SqlType.Scalar.BIGNUMERIC, wide));
      }
      case IS_NULL -> isSearch(a) ? Expr.of(Op.NOT, Expr.BOOL, found(a)) : null;
      case NOT -> a.is(Op.IS_NULL) && isSearch(a.arg(0)) ? found(a.arg(0)) : null;
      default -> null;
    };
  }

  /**
   * Whether it finds the first round in which something holds, only to learn whether there is one.
   */
  private boolean isSearch(Expr e) {
    return e.is(Op.MIN)
        && e.arg(0).head() instanceof Head.Each each
        && e.arg(0).arg(2).is(new Head.Bound(each.level(), true))
        && !needed.contains(e);
  }

  /** The query of an aggregate, which takes NULL for false and may skip values that are NULL. */
  private static Expr lenient(Expr rows, boolean skipsNull) {
    Query query = Query.open(rows);
    return query.filtered(Nulls.lenient(query.where(), skipsNull ? query.select() : null)).close();
  }

  private @Nullable Expr element(Expr e, Expr array, Expr index) {
    Expr search = index.bare();
    if (search.is(Op.MIN)
        && search.arg(0).head() instanceof Head.Each each
        && search.arg(0).arg(0) == array
        && search.arg(0).arg(2).is(new Head.Bound(each.level(), true))
        && !needed.contains(search)) {
      Query query = Query.open(search.arg(0));
      return lower(Expr.of(Op.FIRST, e.type(), query.selecting(query.element()).close()));
    }
    return array.is(Op.UNITS) && !index.usesAny(offsets)
        ? call(Helper.of("char_at"), e, array.arg(0), index)
        : null;
  }

  /** The test stays in the query: it may be NULL in a round that raises an error. */
  private Expr found(Expr search) {
    return lower(
        Expr.of(Op.EXISTS, Expr.BOOL, Query.open(search.arg(0)).selecting(Expr.of(1)).close()));
  }

  /** The bounds of an integer that may be computed off its path too. */
  private Range anywhere(Expr e) {
    Range known = bounds.get(e);
    if (known == null) {
      known =
          e.head() instanceof Head.Within mark && mark.tested()
              ? anywhere(e.arg(0))
              : Ranges.from(e, this::anywhere).intersect(Range.LONG);
      bounds.put(e, known);
    }
    return known;
  }

  /** On its own path it does not overflow; elsewhere it must not raise an error. */
  private Expr unchecked(Op op, Expr e) {
    String name = op == Op.ADD ? "SAFE_ADD" : op == Op.SUB ? "SAFE_SUBTRACT" : "SAFE_MULTIPLY";
    return call(Builtin.of(name + "($0, $1)"), e, e.arg(0), e.arg(1));
  }

  private static String divisionName(Op op, Expr e) {
    if (e.type() == Expr.FLOAT64) {
      return "IEEE_DIVIDE";
    }
    Long divisor = e.arg(1).asLong();
    return (divisor != null && divisor != 0 && divisor != -1 ? "" : "SAFE.") + op;
  }

  private Expr contains(Expr array, Expr value) {
    if (Logic.isNull(value) == Expr.FALSE) {
      // A NULL element makes IN give NULL where it would be false.
      return IFNULL.call(Expr.BOOL, call(IN_ARRAY, Expr.TRUE, value, array), Expr.FALSE);
    }
    return lower(Queries.any(array, element -> NOT_DISTINCT.call(Expr.BOOL, element, value)));
  }

  /**
   * A string's length is compared with 0 by comparing the string with ''; likewise a filter's size.
   */
  private @Nullable Expr emptiness(Expr test) {
    for (int side = 0; side < 2; side++) {
      Expr size = test.arg(side);
      Expr other = test.arg(1 - side);
      if ((!size.is(Op.LENGTH) && !size.is(Op.SIZE)) || other.asLong() == null) {
        continue;
      }
      int at = side;
      Function<Long, Expr> with =
          n ->
              Rewrite.rebuild(
                  test, at == 0 ? List.of(Expr.of(n), other) : List.of(other, Expr.of(n)));
      Expr ifEmpty = with.apply(0L);
      if (ifEmpty == with.apply(1L)
          || with.apply(1L) != with.apply(2L)
          || !Range.of(0, 1).contains(Objects.requireNonNull(other.asLong()))) {
        continue;
      }
      Expr of = size.arg(0);
      while (of.is(Op.ENCODE) || of.is(Op.UNORDERED) || of.is(Op.LAST_WINS) || of.is(Op.DISTINCT)) {
        of = of.arg(0);
      }
      Expr empty =
          size.is(Op.LENGTH)
              ? call(Op.EQ, test, printed(of), Expr.of(""))
              : of.head() instanceof Head.Each && !Queries.keepsAll(of) && !counted.contains(size)
                  ? lower(Logic.not(Queries.reduce(Op.EXISTS, of)))
                  : Expr.of(Op.EQ, Expr.BOOL, call(Op.SIZE, size, of), Expr.of(0));
      return ifEmpty == Expr.TRUE
          ? empty
          : empty.is(Op.NOT) ? empty.arg(0) : Expr.of(Op.NOT, Expr.BOOL, empty);
    }
    return null;
  }

  /** A string that is empty where the given one is, and that SQL has for a value of any type. */
  private Expr printed(Expr string) {
    return string.is(Op.PRINTED)
        ? Texts.CAST.call(Expr.STRING, string.arg(0))
        : generic && !string.is(Texts.CAST) ? Texts.CAST.call(Expr.STRING, string) : string;
  }

  /** Equality under which NULL equals NULL has an operator. */
  private @Nullable Expr sameness(Expr e) {
    Expr either = e.is(Op.OR) ? e : Logic.not(e);
    List<Expr> last = Logic.conjuncts(either.arg(either.args().size() - 1));
    Expr equal = last.get(last.size() - 1);
    return equal.is(Op.EQ)
            && equal.arg(0).type() != Expr.FLOAT64
            && either == Comparisons.same(equal.arg(0), equal.arg(1))
        ? call(
            e == either ? NOT_DISTINCT : Builtin.of("$0 IS DISTINCT FROM $1", Traits.LAX),
            e,
            equal.arg(0),
            equal.arg(1))
        : null;
  }

  private @Nullable Expr choice(Expr e) {
    Expr condition = e.arg(0);
    if (e.arg(1).is(Op.ERROR) && condition.is(Op.AND)) {
      return call(Op.IF, e, Nulls.lenient(condition, null), e.arg(1), e.arg(2));
    }
    for (int side = 1; side <= 2; side++) {
      Expr when = side == 1 ? condition : Logic.not(condition);
      Expr fallback = e.arg(side);
      Expr value = e.arg(3 - side).bare();
      if ((when.is(Op.IS_NULL) && when.arg(0) == value)
          || (Queries.isNullIfEmpty(value) && when == Logic.isNull(value))) {
        return call(IFNULL, e, value, fallback);
      }
      // UNNEST gives no rows for NULL.
      if (Lists.isEmpty(fallback)
          && value.head() instanceof Head.Each
          && when == Logic.isNull(value.arg(0).bare())) {
        return lower(value);
      }
      if (fallback.isNullLiteral()) {
        // A test for NULL is needless before an expression that then gives NULL anyway.
        List<Expr> tests = when.is(Op.OR) ? when.args() : List.of(when);
        List<Expr> rest = tests.stream().filter(test -> !Nulls.follows(value, test)).toList();
        if (rest.size() < tests.size()) {
          return rest.isEmpty()
              ? lower(value)
              : call(Op.IF, e, Nulls.join(Op.OR, rest), fallback, value);
        }
      }
    }
    boolean inverted =
        condition.is(Op.NOT)
            && !condition.arg(0).is(Op.EQ)
            && !e.arg(1).is(Op.ERROR)
            && !e.arg(2).is(Op.IF);
    return inverted
            || (e.arg(1).is(Op.IF)
                && !e.arg(2).is(Op.IF)
                && !e.arg(2).is(Op.ERROR)
                && Logic.not(condition).weight() <= condition.weight() + 1)
        ? call(Op.IF, e, Logic.not(condition), e.arg(2), e.arg(1))
        : null;
  }
}
