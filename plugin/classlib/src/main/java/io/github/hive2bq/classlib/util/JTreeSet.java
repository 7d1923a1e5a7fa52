package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedSet;

/** The keys of a {@link JTreeMap}. */
@Replaces("java.util.TreeSet")
public class JTreeSet<E> extends AbstractSet<E>
    implements NavigableSet<E>, Cloneable, Serializable {
  private static final long serialVersionUID = 1L;

  private JTreeMap<E, Object> map;

  /** False for the keys of a map that has values. */
  private final boolean adds;

  JTreeSet(Map<E, ?> map, boolean adds) {
    this.map = Js.cast(map);
    this.adds = adds;
  }

  public JTreeSet() {
    this(new JTreeMap<E, Object>(), true);
  }

  public JTreeSet(Comparator<? super E> order) {
    this(new JTreeMap<E, Object>(order), true);
  }

  public JTreeSet(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  public JTreeSet(SortedSet<E> elements) {
    this(elements.comparator());
    addAll(elements);
  }

  @Override
  public boolean add(E element) {
    if (!adds) {
      throw new UnsupportedOperationException();
    }
    return map.put(element, "") == null;
  }

  @Override
  public boolean addAll(Collection<? extends E> elements) {
    if (adds && elements instanceof SortedSet<?> sorted && map.takesAsSorted(sorted.comparator())) {
      map.<E>fill(elements, each -> each, each -> "");
      return !isEmpty();
    }
    return super.addAll(elements);
  }

  @Override
  public boolean contains(Object element) {
    return map.containsKey(element);
  }

  @Override
  public boolean remove(Object element) {
    boolean present = contains(element);
    map.remove(element);
    return present;
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public Iterator<E> iterator() {
    Iterator<Map.Entry<E, Object>> entries = map.entrySet().iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return entries.hasNext();
      }

      @Override
      public E next() {
        return entries.next().getKey();
      }

      @Override
      public void remove() {
        entries.remove();
      }
    };
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    JTreeSet<E> copy = Js.cast(super.clone());
    copy.map = new JTreeMap<>(map);
    return copy;
  }

  @Override
  public Comparator<? super E> comparator() {
    return map.comparator();
  }

  @Override
  public E first() {
    return map.firstKey();
  }

  @Override
  public E last() {
    return map.lastKey();
  }

  @Override
  public E lower(E element) {
    return map.lowerKey(element);
  }

  @Override
  public E floor(E element) {
    return map.floorKey(element);
  }

  @Override
  public E ceiling(E element) {
    return map.ceilingKey(element);
  }

  @Override
  public E higher(E element) {
    return map.higherKey(element);
  }

  @Override
  public E pollFirst() {
    return isEmpty() ? null : map.pollFirstEntry().getKey();
  }

  @Override
  public E pollLast() {
    return isEmpty() ? null : map.pollLastEntry().getKey();
  }

  @Override
  public NavigableSet<E> descendingSet() {
    return new JTreeSet<>(map.descendingMap(), adds);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return descendingSet().iterator();
  }

  @Override
  public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
    return new JTreeSet<>(map.subMap(from, withFrom, to, withTo), adds);
  }

  @Override
  public SortedSet<E> subSet(E from, E to) {
    return subSet(from, true, to, false);
  }

  @Override
  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return new JTreeSet<>(map.headMap(to, inclusive), adds);
  }

  @Override
  public SortedSet<E> headSet(E to) {
    return headSet(to, false);
  }

  @Override
  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return new JTreeSet<>(map.tailMap(from, inclusive), adds);
  }

  @Override
  public SortedSet<E> tailSet(E from) {
    return tailSet(from, true);
  }
}
