package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;

/** An array for one thread. */
@Replaces("java.util.concurrent.atomic.AtomicReferenceArray")
public class JAtomicReferenceArray<E> {
  private final Object[] items;

  public JAtomicReferenceArray(int length) {
    items = new Object[length];
  }

  public final int length() {
    return items.length;
  }

  public final E get(int index) {
    return Js.cast(items[index]);
  }

  public final void set(int index, E item) {
    items[index] = item;
  }

  public final E getAndSet(int index, E item) {
    E old = get(index);
    set(index, item);
    return old;
  }
}
