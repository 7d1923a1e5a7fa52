package io.github.hive2bq.classlib.util;

import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * In place of a HashMap in which Hive looks up a few types or inspectors. It takes less code, and
 * does not let TeaVM think that its keys may turn up in the function's own maps.
 */
public final class Pairs extends JHashMap<Object, Object> {
  private static final long serialVersionUID = 1L;

  private transient Link first;

  private static final class Link {
    Object key;
    Object value;
    Link next;
  }

  @Override
  public Object get(Object key) {
    for (Link link = first; link != null; link = link.next) {
      if (same(link.key, key)) {
        return link.value;
      }
    }
    return null;
  }

  /** Any other call of {@code equals} would bring along that of every class in a list. */
  private static boolean same(Object a, Object b) {
    if (a instanceof List<?> left && b instanceof List<?> right) {
      boolean same = left.size() == right.size();
      for (int i = 0; same && i < left.size(); i++) {
        same = same(left.get(i), right.get(i));
      }
      return same;
    }
    return a == b
        || (a instanceof String text
            ? text.equals(b)
            : a instanceof TypeInfo type && type.equals(b));
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  /** The new entry hides any other of its key. */
  @Override
  public Object put(Object key, Object value) {
    Object old = get(key);
    Link link = new Link();
    link.key = key;
    link.value = value;
    link.next = first;
    first = link;
    return old;
  }

  @Override
  public Object putIfAbsent(Object key, Object value) {
    return containsKey(key) ? get(key) : put(key, value);
  }
}
