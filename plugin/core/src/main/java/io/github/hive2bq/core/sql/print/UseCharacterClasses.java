package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Query;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sqltext.Re2Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a query for the chars of a string that lie in some ranges into a regular expression.
 *
 * <pre>
 * {@code EXISTS(SELECT 1 FROM UNNEST(units(s)) AS c WHERE c > 57)   becomes   REGEXP_CONTAINS(s, r'[^\x00-9]')}
 * </pre>
 */
final class UseCharacterClasses {
  private static final Builtin CONTAINS = Builtin.of("REGEXP_CONTAINS($0, $1)");
  private static final Builtin REMOVE = Builtin.of("REGEXP_REPLACE($0, $1, '')");

  private UseCharacterClasses() {}

  /** For the {@code EXISTS}, {@code SIZE} or {@code FROM_UNITS} of such a query; otherwise null. */
  static @Nullable Expr apply(Op op, Expr rows) {
    if (!(rows.head() instanceof Head.Each) || !rows.arg(0).is(Op.UNITS)) {
      return null;
    }
    Query query = Query.open(rows);
    Expr text = Texts.text(rows.arg(0).arg(0));
    BitSet chars = text == null ? null : accepted(query.where(), query.element());
    if (text == null
        || chars == null
        || chars.isEmpty()
        || chars.cardinality() > Character.MAX_VALUE) {
      return null;
    }
    // A class sees code points, so it must treat all surrogates alike.
    BitSet surrogates = chars.get(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
    boolean wide =
        surrogates.cardinality() == Character.MAX_SURROGATE + 1 - Character.MIN_SURROGATE;
    if (!wide && !surrogates.isEmpty()) {
      return null;
    }
    if (op == Op.EXISTS) {
      return CONTAINS.call(Expr.BOOL, text, pattern(chars, wide, false));
    }
    Expr kept = REMOVE.call(Expr.STRING, text, pattern(chars, wide, true));
    if (op == Op.SIZE) {
      return Texts.length(wide ? Texts.encode(kept) : kept);
    }
    return query.select().bare() == query.element() && query.keepsOrder()
        ? Texts.encode(kept)
        : null;
  }

  /** The lowered tests of an AND, where "not empty" and "no char outside" become one. */
  static List<Expr> merged(List<Expr> tests) {
    List<Expr> result = new ArrayList<>(tests);
    for (Expr test : tests) {
      Expr search = test.is(Op.NOT) ? test.arg(0) : test;
      String others = search != test && search.is(CONTAINS) ? search.arg(1).asText() : null;
      if (others != null && others.matches("\\[\\^([^\\]\\[\\\\]|\\\\.)++]")) {
        Expr empty = Expr.of(Op.EQ, Expr.BOOL, search.arg(0), Expr.of(""));
        if (result.remove(Expr.of(Op.NOT, Expr.BOOL, empty))) {
          Expr all = Expr.of("^[" + others.substring(2) + "+$");
          result.set(result.indexOf(test), CONTAINS.call(Expr.BOOL, search.arg(0), all));
        }
      }
    }
    return result;
  }

  /** The chars for which a test holds that compares them with constants only. */
  private static @Nullable BitSet accepted(Expr test, Expr element) {
    TreeSet<Integer> starts = new TreeSet<>(Set.of(0, Character.MAX_VALUE + 1));
    for (Expr e : Rewrite.nodes(test)) {
      Long bound = e.asLong();
      if (bound != null && Range.CHAR.contains(bound)) {
        starts.addAll(List.of(bound.intValue(), bound.intValue() + 1));
      } else if (bound == null
          && e.bare() != element
          && Stream.of(Op.AND, Op.OR, Op.NOT, Op.EQ, Op.LT, Op.LE).noneMatch(e::is)) {
        return null;
      }
    }
    BitSet chars = new BitSet();
    for (int start : starts.headSet(starts.last())) {
      chars.set(
          start,
          starts.tailSet(start, false).first(),
          Rewrite.substitute(test, Map.of(element, Expr.of(start))) == Expr.TRUE);
    }
    return chars;
  }

  private static Expr pattern(BitSet chars, boolean wide, boolean others) {
    BitSet listed = (BitSet) chars.clone();
    if (wide) {
      listed.flip(0, Character.MAX_VALUE + 1);
    }
    return Expr.of((wide != others ? "[^" : "[") + Re2Text.ranges(listed) + "]");
  }
}
