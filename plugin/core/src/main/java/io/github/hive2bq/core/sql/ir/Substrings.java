package io.github.hive2bq.core.sql.ir;

/** Parts of strings. Positions count code points from 0, and lie within the string. */
public final class Substrings {
  public static final Builtin FROM = Builtin.of("SUBSTR($0, $1)");
  public static final Builtin PART = Builtin.of("SAFE.SUBSTR($0, $1, $2)");

  /** Where a part first occurs, counted from 1; 0 if it does not. */
  public static final Builtin POSITION = Builtin.of("STRPOS($0, $1)");

  /** Where it last occurs, counted from 0; -1 if it does not. */
  public static final Helper LAST_INDEX = Helper.of("last_index_of");

  private Substrings() {}

  /** The part from {@code begin} up to, and without, {@code end}. */
  public static Expr between(Expr string, Expr begin, Expr end) {
    if (begin == end) {
      return Expr.of("");
    }
    if (end == Texts.length(string)) {
      return begin.is(0) ? string : FROM.call(Expr.STRING, string, position(begin));
    }

    Expr length = Ints.sub(end, begin);
    return PART.call(Expr.STRING, string, position(begin), length);
  }

  private static Expr position(Expr index) {
    return Ints.add(index, 1);
  }
}
