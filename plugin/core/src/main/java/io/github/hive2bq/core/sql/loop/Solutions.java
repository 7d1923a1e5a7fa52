package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The closed forms of a loop's variables, each found once those that it uses have been. */
final class Solutions {
  private static final List<Fold.Solver> SOLVERS =
      List.of(
          ScalarFolds::truth,
          ScalarFolds::sum,
          ScalarFolds::doubleSum,
          ScalarFolds::bits,
          Polynomials::solve,
          SequenceFolds::string,
          SequenceFolds::appended,
          KeyedFolds::solve,
          SequenceFolds::filled,
          Extremes::solve,
          ScalarFolds::firstOrLast,
          Combinations::solve,
          Removals::solve,
          Restarts::solve);

  private final Map<Expr, Fold> folds = new LinkedHashMap<>();

  /** Reads of a collection that is being changed, as reads of it before the loop. */
  private final Map<Expr, Expr> untouched = new HashMap<>();

  private boolean losesVariable;

  Solutions(Runner runner, Rounds rounds, List<Recurrences.Recurrence> recurrences) {
    List<Expr> variables = recurrences.stream().map(Recurrences.Recurrence::variable).toList();
    recurrences.forEach(r -> untouched.putAll(SequenceFolds.untouched(rounds, r, variables)));
    recurrences.forEach(r -> untouched.putAll(Removals.untouched(rounds, r, variables)));
    recurrences.forEach(r -> untouched.putAll(KeyedFolds.presence(r)));
    recurrences.forEach(r -> untouched.putAll(KeyedFolds.untouched(rounds, r, variables)));
    List<Recurrences.Recurrence> open = new ArrayList<>(recurrences);
    UnaryOperator<Expr> unfill = Rewrite.substitution(untouched);
    for (int i = 0; i < open.size(); i++) {
      Recurrences.Recurrence r = open.get(i);
      Expr own = unfill.apply(r.next());
      if (open.stream().anyMatch(other -> other != r && own.uses(other.variable()))) {
        continue;
      }
      Fold fold = Extremes.companion(rounds, r, recurrences, folds);
      Expr next = fold == null ? after(rounds.counter()).apply(own) : own;
      fold = fold != null ? fold : solve(rounds, r.variable(), r.initial(), next);
      folds.put(r.variable(), fold != null ? fold : lost(runner, r));
      open.remove(i);
      i = -1;
    }
    open.forEach(r -> folds.put(r.variable(), lost(runner, r)));
  }

  /** The closed form of a recurrence that uses no other variable; null if it has none. */
  static @Nullable Fold solve(Rounds rounds, Expr variable, Expr initial, Expr next) {
    if (next.bare() == variable) {
      return count -> initial;
    }
    return SOLVERS.stream()
        .map(solver -> solver.solve(rounds, variable, initial, next))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private Fold lost(Runner runner, Recurrences.Recurrence r) {
    losesVariable = true;
    Reason reason =
        runner.reason(
            ReasonCode.LOOP_NOT_SUMMARISED,
            "a loop computes '"
                + r.place().name(runner)
                + "' from its earlier values in a way that SQL has no aggregate for");
    Head unknown = new Head.Unknown(Expr.count(), reason);
    SqlType type = r.variable().type();
    // Whether it is null is not known either.
    boolean nullable = Logic.isNull(r.variable()) != Expr.FALSE;
    return count -> {
      Expr value = Expr.of(unknown, type, count);
      return nullable
          ? Logic.choose(Expr.of(unknown, Expr.BOOL, count, Expr.TRUE), Expr.nullOf(type), value)
          : value;
    };
  }

  boolean losesVariable() {
    return losesVariable;
  }

  static boolean isLost(Expr e) {
    return Rewrite.nodes(e).stream().anyMatch(part -> part.head() instanceof Head.Unknown);
  }

  /** Replaces the variables solved so far by their values after that many rounds. */
  UnaryOperator<Expr> after(Expr count) {
    Map<Expr, Expr> values = new HashMap<>();
    UnaryOperator<Expr> unfill = Rewrite.substitution(untouched);
    return original -> {
      Expr e = unfill.apply(original);
      folds.forEach(
          (variable, fold) -> {
            if (e.uses(variable) && !values.containsKey(variable)) {
              Expr value = fold.after(count).named(((Head.Variable) variable.head()).name());
              values.put(
                  variable, Logic.isNull(variable) == Expr.FALSE ? Logic.present(value) : value);
            }
          });
      return e.usesAny(values.keySet()) ? Rewrite.substitute(e, values) : e;
    };
  }
}
