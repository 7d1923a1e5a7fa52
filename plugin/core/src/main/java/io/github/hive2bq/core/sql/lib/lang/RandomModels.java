package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Draws;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Random numbers and UUIDs from sources that have no seed. */
public final class RandomModels {
  private static final Set<Class<?>> PLAIN = Set.of(Random.class, ThreadLocalRandom.class);

  private RandomModels() {}

  public static void addTo(Table table) {
    table.of(Math.class, StrictMath.class).value("random", RandomModels::fraction);
    table
        .of(UUID.class)
        .model(
            "randomUUID",
            call ->
                call.state()
                    .allocate(
                        UUID.class, Val.ofString(call.machine().draw(Draws.UUID, Expr.STRING))));
    table
        .of(ThreadLocalRandom.class)
        .model("current", call -> call.state().allocate(ThreadLocalRandom.class));
    table
        .of(Random.class)
        .action("<init>()", call -> {})
        .value("nextDouble()", RandomModels::fraction)
        .value("nextBoolean()", call -> Comparisons.lt(fraction(call), Expr.of(0.5)))
        .value("nextInt(int)", call -> between(call, Expr.of(0), call.expr(1)))
        .value("nextInt(int,int)", call -> between(call, call.expr(1), call.expr(2)));
  }

  private static Expr fraction(Call call) {
    if (!call.isStatic() && (call.self().real() != null || !PLAIN.contains(call.self().type()))) {
      throw GiveUp.noModel("a random source that is secure, or may have a seed");
    }
    return call.machine().draw(Draws.FRACTION, Expr.FLOAT64);
  }

  private static Expr between(Call call, Expr low, Expr high) {
    call.machine().raiseIf(Comparisons.le(high, low), IllegalArgumentException.class);
    Expr steps =
        Builtin.of("CAST(FLOOR($0 * $1) AS INT64)")
            .call(Expr.INT64, fraction(call), Ints.sub(high, low));
    return Ints.within(
        Ints.add(low, Ints.within(steps, Range.of(0, 1L << 32))),
        Ranges.of(low).union(Ranges.of(high)));
  }
}
