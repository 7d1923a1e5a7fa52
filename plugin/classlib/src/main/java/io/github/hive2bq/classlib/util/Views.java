package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Js;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Collections that cannot be changed. TeaVM's search by going through the elements, which ignores a
 * sorted collection's comparator, and allow a change that would have no effect.
 */
public final class Views {
  private Views() {}

  /** As one of the JDK's {@code of} methods makes it: null cannot even be looked for. */
  public static Object immutable(Object copy) {
    return copy instanceof List<?> list
        ? new OfList<>(list, true)
        : copy instanceof Set<?> set ? new OfSet<>(set, true) : new OfMap<>((Map<?, ?>) copy, true);
  }

  private static Object key(Object key, boolean strict) {
    return strict ? Objects.requireNonNull(key) : key;
  }

  /** The factories. */
  @Patches("java.util.Collections")
  static final class Factories {
    private Factories() {}

    public static <E> List<E> unmodifiableList(List<? extends E> list) {
      return new OfList<>(list, false);
    }

    public static <E> Set<E> unmodifiableSet(Set<? extends E> set) {
      return new OfSet<>(set, false);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
      return new OfMap<>(map, false);
    }
  }

  /** What the views and TeaVM's immutable collections refuse, even where nothing would change. */
  @Patches({
    "io.github.hive2bq.classlib.util.Views$OfList", "io.github.hive2bq.classlib.util.Views$OfSet",
    "java.util.TemplateCollections$AbstractImmutableList",
        "java.util.TemplateCollections$AbstractImmutableSet"
  })
  static final class Refusals {
    public boolean remove(Object element) {
      throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<?> elements) {
      throw new UnsupportedOperationException();
    }

    public boolean addAll(int index, Collection<?> elements) {
      throw new UnsupportedOperationException();
    }

    public boolean removeAll(Collection<?> elements) {
      throw new UnsupportedOperationException();
    }

    public boolean retainAll(Collection<?> elements) {
      throw new UnsupportedOperationException();
    }

    public boolean removeIf(Predicate<?> test) {
      throw new UnsupportedOperationException();
    }

    public void clear() {
      throw new UnsupportedOperationException();
    }

    public void replaceAll(UnaryOperator<?> change) {
      throw new UnsupportedOperationException();
    }

    public void sort(Comparator<?> order) {
      throw new UnsupportedOperationException();
    }
  }

  /** TeaVM's immutable sets. */
  @Patches({
    "java.util.TemplateCollections$SingleElementSet",
    "java.util.TemplateCollections$TwoElementsSet",
    "java.util.TemplateCollections$NElementSet"
  })
  static final class ImmutableSets {
    public boolean contains(Object element) {
      return has(Objects.requireNonNull(element));
    }

    @Original("contains")
    private native boolean has(Object element);
  }

  /** TeaVM's immutable maps. */
  @Patches({
    "java.util.TemplateCollections$SingleEntryMap",
    "java.util.TemplateCollections$TwoEntriesMap",
    "java.util.TemplateCollections$NEtriesMap"
  })
  static final class ImmutableMaps {
    public Object get(Object key) {
      return find(Objects.requireNonNull(key));
    }

    @Original("get")
    private native Object find(Object key);

    public boolean containsKey(Object key) {
      return get(key) != null;
    }
  }

  /** TeaVM's immutable lists. */
  @Patches("java.util.TemplateCollections$AbstractImmutableList")
  abstract static class Immutable extends AbstractList<Object> {
    @Override
    public boolean contains(Object element) {
      return indexOf(element) >= 0;
    }

    @Override
    public int indexOf(Object element) {
      return super.indexOf(Objects.requireNonNull(element));
    }

    @Override
    public List<Object> subList(int from, int to) {
      return new OfList<>(super.subList(from, to), true);
    }
  }

  static final class OfList<E> extends AbstractList<E> implements RandomAccess {
    private final List<? extends E> list;
    private final boolean strict;

    OfList(List<? extends E> list, boolean strict) {
      this.list = Objects.requireNonNull(list);
      this.strict = strict;
    }

    @Override
    public E get(int index) {
      return list.get(index);
    }

    @Override
    public int size() {
      return list.size();
    }

    @Override
    public boolean contains(Object element) {
      return indexOf(element) >= 0;
    }

    @Override
    public int indexOf(Object element) {
      return list.indexOf(key(element, strict));
    }

    @Override
    public List<E> subList(int from, int to) {
      return new OfList<>(list.subList(from, to), strict);
    }
  }

  static final class OfSet<E> extends AbstractSet<E> {
    private final Set<? extends E> set;
    private final boolean strict;

    OfSet(Set<? extends E> set, boolean strict) {
      this.set = Objects.requireNonNull(set);
      this.strict = strict;
    }

    @Override
    public int size() {
      return set.size();
    }

    @Override
    public boolean contains(Object element) {
      return set.contains(key(element, strict));
    }

    @Override
    public Iterator<E> iterator() {
      Iterator<? extends E> elements = set.iterator();
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return elements.hasNext();
        }

        @Override
        public E next() {
          return elements.next();
        }
      };
    }
  }

  static final class OfMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> map;
    private final boolean strict;

    OfMap(Map<? extends K, ? extends V> map, boolean strict) {
      this.map = Js.cast(Objects.requireNonNull(map));
      this.strict = strict;
    }

    @Override
    public V get(Object key) {
      return map.get(key(key, strict));
    }

    @Override
    public boolean containsKey(Object key) {
      return map.containsKey(key(key, strict));
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public Set<K> keySet() {
      return new OfSet<>(map.keySet(), strict);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
      return new OfSet<>(map.entrySet(), strict);
    }

    @Override
    public V remove(Object key) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
      throw new UnsupportedOperationException();
    }
  }
}
