package io.github.hive2bq.core.sql.loop;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.Flow;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Merge;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Step;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop: round by round if it is short or has nothing unknown, and otherwise as a summary.
 */
public final class Loop {
  private static final int SHORT = 6;
  private static final int TABLE = 24;
  private static final int LONGEST = 64;

  private final Runner runner;
  private final Flow entry;
  private final Function<Flow, Runner.Round> body;

  private Loop(Runner runner, Flow entry, Function<Flow, Runner.Round> body) {
    this.runner = runner;
    this.entry = entry;
    this.body = body;
  }

  /** The flows that leave the loop. */
  public static List<Flow> run(Runner runner, Flow entry, Function<Flow, Runner.Round> body) {
    return new Loop(runner, entry, body).run();
  }

  private List<Flow> run() {
    Trial trial = unroll(SHORT, true);
    if (trial == null) {
      GiveUp failure = null;
      try {
        trial = attempt(start -> new Summary(runner, start, body).exits());
      } catch (GiveUp e) {
        if (e.reason().code() == ReasonCode.SQL_TOO_LARGE) {
          throw e;
        }
        failure = e;
      }
      if (trial == null || trial.losesValues()) {
        Trial unrolled = unrollBounded(LONGEST, false);
        trial = unrolled != null ? unrolled : trial;
      } else if (trial.exits.size() > 1) {
        // A search of a small table reads better as a chain of tests.
        Trial unrolled = unrollBounded(TABLE, true);
        trial = unrolled != null && unrolled.size() <= trial.size() ? unrolled : trial;
      }
      if (trial == null) {
        throw Objects.requireNonNull(failure);
      }
    }
    return commit(trial);
  }

  private @Nullable Trial unrollBounded(int most, boolean countedOnly) {
    try {
      return unroll(most, countedOnly);
    } catch (GiveUp e) {
      return null;
    }
  }

  private record Trial(List<Flow> exits, List<Runner.Abort> aborts, boolean losesValues) {
    /** A measure of its SQL, in which a query counts for much. */
    int size() {
      List<Expr> all = new ArrayList<>(aborts.stream().map(Runner.Abort::condition).toList());
      for (Flow exit : exits) {
        all.addAll(Step.conditions(exit.state().path()));
        Stream.concat(
                exit.values().stream(),
                exit.state().overlay().values().stream().flatMap(slots -> slots.values().stream()))
            .filter(value -> value instanceof Val.Num || value instanceof Val.Boxed)
            .forEach(value -> all.add(Val.expr(value)));
      }
      return Rewrite.nodes(all).stream()
          .mapToInt(e -> e.head() instanceof Head.Each || e.is(Op.MIN) ? 30 : 1)
          .sum();
    }
  }

  /** The exits of a loop, and whether some variable has no known value after it. */
  record Exits(List<Flow> flows, boolean losesValues) {}

  private @Nullable Trial attempt(Function<Flow, @Nullable Exits> way) {
    List<Runner.Abort> aborts = new ArrayList<>();
    Flow start = new Flow(entry.target(), entry.state().restart(), entry.values());
    Optional<Exits> exits = runner.trying(aborts, () -> Optional.ofNullable(way.apply(start)));
    return exits.map(found -> new Trial(found.flows, aborts, found.losesValues)).orElse(null);
  }

  private @Nullable Trial unroll(int most, boolean countedOnly) {
    return attempt(
        start -> {
          List<Flow> exits = new ArrayList<>();
          Flow next = start;
          for (int rounds = 0; rounds <= most; ) {
            long before = Expr.operations();
            Runner.Round round = body.apply(next);
            List<Flow> again = new ArrayList<>();
            round
                .flows()
                .forEach(flow -> (flow.target() == entry.target() ? again : exits).add(flow));
            if (again.isEmpty()) {
              return new Exits(exits, false);
            }
            if (!round.counted()
                && (countedOnly
                    || (rounds > (steps(next, again.get(0)) ? SHORT : 0)
                        && !narrows(next, again.get(0))))) {
              return null;
            }
            next = Merge.flows(again);
            rounds += Expr.operations() == before ? 0 : 1;
          }
          return null;
        });
  }

  /** Whether some variable goes from one known number to another, so that a test may end it. */
  private static boolean steps(Flow before, Flow after) {
    return IntStream.range(0, before.values().size())
        .anyMatch(
            i ->
                before.values().get(i) instanceof Val.Num a
                    && after.values().get(i) instanceof Val.Num b
                    && b.expr().value() != null
                    && a.expr() != b.expr());
  }

  /**
   * Whether a loop of unknown length may be ending: some variable's range is small or shrinking.
   */
  private static boolean narrows(Flow before, Flow after) {
    for (int i = 0; i < before.values().size(); i++) {
      if (before.values().get(i) instanceof Val.Num a
          && after.values().get(i) instanceof Val.Num b
          && a.sort().type() == Expr.INT64
          && a.sort() == b.sort()
          && Ranges.of(b.expr()).magnitude().bitLength()
              < Ranges.of(a.expr()).magnitude().bitLength()) {
        return true;
      }
    }
    List<Expr> conditions = Step.conditions(after.state().path());
    Expr last = conditions.isEmpty() ? Expr.TRUE : conditions.get(conditions.size() - 1);
    return (last.is(Op.LT) || last.is(Op.LE))
        && last.arg(0).type() == Expr.INT64
        && after.state().facts().gap(last.arg(1), last.arg(0)).magnitude().bitLength() <= 6;
  }

  private List<Flow> commit(Trial trial) {
    State state = entry.state();
    boolean alive = true;
    for (Runner.Abort abort : trial.aborts) {
      alive = alive && runner.abortIf(state, abort.condition(), abort.message());
    }
    if (!alive) {
      return List.of();
    }
    if (trial.exits.isEmpty()) {
      state.abandon();
    }
    trial.exits.forEach(exit -> exit.state().resume(state));
    return trial.exits;
  }
}
