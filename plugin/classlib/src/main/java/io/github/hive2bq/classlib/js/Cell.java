package io.github.hive2bq.classlib.js;

/** Holds a local variable that a handler may read, in the field named for its kind. */
public final class Cell {
  public int whole;
  public long wide;
  public float single;
  public double fraction;
  public Object object;

  /** Keeps TeaVM from making variables of the fields again. */
  public static Cell make() {
    Cell cell = new Cell();
    Semantics.cast = cell;
    return cell;
  }
}
