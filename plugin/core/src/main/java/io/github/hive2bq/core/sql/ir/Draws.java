package io.github.hive2bq.core.sql.ir;

import io.github.hive2bq.core.model.Difference;
import java.util.List;
import java.util.UUID;

/**
 * The built-ins that give a new value each time. A call has a number of its own as its argument,
 * and the routine makes it once, before all else.
 */
public final class Draws {
  private static final Traits RANDOM = Traits.LAX.differing(Difference.NOT_DETERMINISTIC);

  public static final Builtin FRACTION = Builtin.of("RAND()", RANDOM);
  public static final Builtin UUID = Builtin.of("GENERATE_UUID()", RANDOM.plainText());

  private Draws() {}

  /** The calls that an expression makes to them. */
  public static List<Expr> in(Expr e) {
    return Rewrite.nodes(e).stream().filter(part -> part.is(FRACTION) || part.is(UUID)).toList();
  }
}
