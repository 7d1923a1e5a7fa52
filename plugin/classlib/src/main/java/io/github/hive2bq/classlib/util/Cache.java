package io.github.hive2bq.classlib.util;

import java.util.Objects;

/** {@link Pairs}, where Hive has a ConcurrentHashMap. */
public final class Cache extends JConcurrentHashMap<Object, Object> {
  private static final long serialVersionUID = 1L;

  private final Pairs map = new Pairs();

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
