package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Baked;

/** Its order is not the JDK's, whose entries also go when the collector takes their keys. */
@Patches("java.util.WeakHashMap$HashIterator")
final class WeakMapPatch {
  public boolean hasNext() {
    Baked.requireKnownOrder();
    return hasMore();
  }

  @Original("hasNext")
  private native boolean hasMore();
}
