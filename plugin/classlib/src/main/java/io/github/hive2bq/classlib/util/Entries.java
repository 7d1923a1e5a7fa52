package io.github.hive2bq.classlib.util;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Supplier;

/** A map's entries, as its own iterators give them. */
final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
  private final Map<K, V> map;
  private final Supplier<Iterator<Map.Entry<K, V>>> iterators;

  Entries(Map<K, V> map, Supplier<Iterator<Map.Entry<K, V>>> iterators) {
    this.map = map;
    this.iterators = iterators;
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public Iterator<Map.Entry<K, V>> iterator() {
    return iterators.get();
  }
}
