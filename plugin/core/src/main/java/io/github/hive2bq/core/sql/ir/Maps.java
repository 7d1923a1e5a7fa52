package io.github.hive2bq.core.sql.ir;

import io.github.hive2bq.runtime.SqlType;
import org.jspecify.annotations.Nullable;

/** Maps, as arrays of key and value structs in which a key may recur. */
public final class Maps {
  private Maps() {}

  public static Expr lookup(Expr entries, Expr key) {
    Expr map = whole(entries);
    Expr entry = entryOf(key, map);
    if (entry != null) {
      return Structs.field(entry, 1);
    }
    SqlType type = ((SqlType.StructOf) Lists.elementType(map)).fields().get(1).type();
    if (map.is(Op.ARRAY) && map.args().size() <= 8) {
      Expr value = Expr.nullOf(type);
      for (Expr each : map.args()) {
        value =
            Logic.choose(
                Comparisons.same(key, Structs.field(each, 0)), Structs.field(each, 1), value);
      }
      return value;
    }
    return Expr.of(Op.LOOKUP, type, map, key);
  }

  public static Expr containsKey(Expr entries, Expr key) {
    Expr map = whole(entries);
    return entryOf(key, map) != null
        ? Expr.TRUE
        : Lists.contains(Queries.map(map, entry -> Structs.field(entry, 0)), key);
  }

  private static Expr whole(Expr entries) {
    return entries.is(Op.LAST_WINS) || (entries.is(Op.UNORDERED) && entries.arg(0).is(Op.LAST_WINS))
        ? whole(entries.arg(0))
        : entries;
  }

  /** The entry of that map that the key was read from, if it was. */
  private static @Nullable Expr entryOf(Expr key, Expr map) {
    Expr entry = entryOf(key);
    return entry != null && whole(entry.arg(0)) == map ? entry : null;
  }

  /**
   * The entry, as an {@code AT} of a map with distinct keys, that the key was read from, if any.
   */
  public static @Nullable Expr entryOf(Expr key) {
    Expr read = key.bare();
    return read.is(new Head.Member(0))
            && read.arg(0).is(Op.AT)
            && hasDistinctKeys(read.arg(0).arg(0))
        ? read.arg(0)
        : null;
  }

  /** Whether no two entries can have the same key. */
  public static boolean hasDistinctKeys(Expr entries) {
    if (entries.is(Op.UNORDERED)) {
      return hasDistinctKeys(entries.arg(0));
    }
    if (entries.is(Op.IF)) {
      return hasDistinctKeys(entries.arg(1)) && hasDistinctKeys(entries.arg(2));
    }
    if (entries.head() instanceof Head.Each) {
      Query query = Query.open(entries);
      Expr key = Structs.field(query.select(), 0).bare();
      Expr source = query.source().is(Op.UNORDERED) ? query.source().arg(0) : query.source();
      if (key == query.element()) {
        return source.is(Op.DISTINCT);
      }
      return key.is(new Head.Member(0)) && key.arg(0) == query.element() && hasDistinctKeys(source);
    }
    return entries.is(Op.LAST_WINS)
        || entries.isNullLiteral()
        || (entries.is(Op.ARRAY) && entries.args().size() <= 1);
  }
}
