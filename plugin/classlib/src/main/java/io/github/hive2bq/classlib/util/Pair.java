package io.github.hive2bq.classlib.util;

import java.util.Map;
import java.util.Objects;

/** An entry of a map. */
class Pair<K, V> implements Map.Entry<K, V> {
  K key;
  V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  @Override
  public final K getKey() {
    return key;
  }

  @Override
  public final V getValue() {
    return value;
  }

  @Override
  public V setValue(V replacement) {
    V old = value;
    value = replacement;
    return old;
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Map.Entry<?, ?> entry
        && Objects.equals(key, entry.getKey())
        && Objects.equals(value, entry.getValue());
  }

  @Override
  public final int hashCode() {
    return Objects.hashCode(key) ^ Objects.hashCode(value);
  }

  @Override
  public final String toString() {
    return key + "=" + value;
  }
}
