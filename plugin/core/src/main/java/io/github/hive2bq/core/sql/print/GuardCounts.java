package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes the count of a range or a repetition 0 where nothing needs the result. SQL may evaluate
 * both sides of AND, and always evaluates a WITH variable, so without this a count that the Java
 * code never reaches could exhaust the engine.
 */
final class GuardCounts {
  private static final Range HARMLESS = Range.of(Long.MIN_VALUE, 1000);

  /**
   * What holds on every way from the root to a part.
   *
   * @param needless conditions, each of which makes the part's value irrelevant
   * @param branches the branches of IF that hold it, each with those conditions that it enforces
   */
  private record Ways(Set<Expr> needless, Map<List<Object>, Set<Expr>> branches) {
    Ways common(Ways other) {
      Ways both = new Ways(new LinkedHashSet<>(needless), new HashMap<>(branches));
      both.needless.retainAll(other.needless);
      both.branches.keySet().retainAll(other.branches.keySet());
      return both;
    }

    Ways into(Expr parent, int index) {
      boolean branch = parent.is(Op.IF) && index > 0;
      if (!branch && !(index > 0 && (parent.is(Op.AND) || parent.is(Op.OR)))) {
        return this;
      }
      boolean ifTrue = parent.is(Op.OR) || (branch && index == 2);
      Set<Expr> added = new LinkedHashSet<>();
      for (Expr test : parent.args().subList(0, branch ? 1 : index)) {
        Expr skips = ifTrue ? test : Logic.not(test);
        (skips.is(Op.OR) ? skips.args() : List.of(skips))
            .stream().filter(Ways::canGuard).forEach(added::add);
      }
      Ways inner = new Ways(new LinkedHashSet<>(needless), new HashMap<>(branches));
      inner.needless.addAll(added);
      if (branch && !parent.usesRow()) {
        inner.branches.put(List.of(parent, index), added);
      }
      return inner;
    }

    private static boolean canGuard(Expr test) {
      return test.levels() == 0
          && !test.usesRow()
          && !test.is(Op.IS_NULL)
          && Rewrite.nodes(test).stream().allMatch(part -> countAt(part) < 0);
    }

    List<Expr> unenforced() {
      return needless.stream()
          .filter(test -> branches.values().stream().noneMatch(tests -> tests.contains(test)))
          .toList();
    }
  }

  private GuardCounts() {}

  static Expr apply(Expr root) {
    List<Expr> nodes = Rewrite.nodes(root);
    Set<Expr> growing = growing(nodes);
    if (growing.isEmpty()) {
      return root;
    }
    Map<Expr, Ways> ways = new HashMap<>(Map.of(root, new Ways(Set.of(), Map.of())));
    for (int at = nodes.size() - 1; at >= 0; at--) {
      Expr e = nodes.get(at);
      for (int i = 0; i < e.args().size(); i++) {
        if (growing.contains(e.arg(i))) {
          ways.merge(e.arg(i), Objects.requireNonNull(ways.get(e)).into(e, i), Ways::common);
        }
      }
    }
    Map<Expr, Expr> guarded = new HashMap<>();
    for (Expr e : nodes.stream().filter(growing::contains).toList()) {
      List<Expr> args =
          new ArrayList<>(e.args().stream().map(arg -> guarded.getOrDefault(arg, arg)).toList());
      List<Expr> tests = Objects.requireNonNull(ways.get(e)).unenforced();
      int at = countAt(e);
      if (at >= 0 && !tests.isEmpty()) {
        args.set(at, Expr.of(Op.IF, Expr.INT64, Logic.or(tests), Expr.of(0), args.get(at)));
      }
      guarded.put(e, Expr.of(e.head(), e.type(), args).named(e.name()));
    }
    return Objects.requireNonNull(guarded.get(root));
  }

  /** The parts that hold a count which the size of an argument does not bound. */
  private static Set<Expr> growing(List<Expr> nodes) {
    Set<Expr> growing = new HashSet<>();
    Set<Expr> repeated = new HashSet<>();
    Set<Expr> unbounded = new HashSet<>();
    for (Expr e : nodes) {
      int at = countAt(e);
      if (e.args().stream().anyMatch(growing::contains)
          || (at >= 0
              && unbounded.contains(e.arg(at))
              && !Ranges.of(e.arg(at).bare()).within(HARMLESS))) {
        growing.add(e);
      }
      if (e.is(Texts.REPEAT) || e.args().stream().anyMatch(repeated::contains)) {
        repeated.add(e);
      }
      Set<Expr> from = e.is(Op.SIZE) || e.is(Op.LENGTH) ? repeated : unbounded;
      if (e.head() instanceof Head.Variable || e.args().stream().anyMatch(from::contains)) {
        unbounded.add(e);
      }
    }
    return growing;
  }

  /** Which argument says how large the result is; -1 if none does. */
  private static int countAt(Expr e) {
    return e.is(Op.RANGE) ? 0 : e.is(Texts.REPEAT) || e.is(Texts.RESIZE) ? 1 : -1;
  }
}
