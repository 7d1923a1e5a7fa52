package io.github.hive2bq.core.js.slice;

import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * An object, or all those that some code makes. It escapes when it goes where the analysis does not
 * follow it, such as into a list. Only then may an unknown value be this object, or the class
 * library call it. Equal only to itself.
 */
sealed class Thing permits Node {
  /** The internal name of exactly its class. */
  final String type;

  /** What it holds, if it is an array of references. */
  @Nullable Cells cells;

  private final Deque<Thing> escapes;
  private boolean escaped;

  /** One that joins the queue when it escapes. */
  Thing(String type, Deque<Thing> escapes) {
    this.type = type;
    this.escapes = escapes;
  }

  final void escape() {
    if (!escaped) {
      escaped = true;
      escapes.add(this);
    }
  }
}
