package io.github.hive2bq.classlib.util;

import java.util.Objects;

/**
 * In place of a ConcurrentHashMap of Hive's that is only looked up and added to. It takes less
 * code.
 */
public final class Cache extends JConcurrentHashMap<Object, Object> {
  private static final long serialVersionUID = 1L;

  private final JHashMap<Object, Object> map = new JHashMap<>();

  @Override
  public Object get(Object key) {
    return map.get(Objects.requireNonNull(key));
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public Object put(Object key, Object value) {
    return map.put(key, value);
  }

  @Override
  public Object putIfAbsent(Object key, Object value) {
    return map.putIfAbsent(key, value);
  }
}
