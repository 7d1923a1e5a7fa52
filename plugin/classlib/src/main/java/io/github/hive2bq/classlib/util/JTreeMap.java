package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;

/** A sorted map, or a view of a range of one, in either direction. */
@Replaces("java.util.TreeMap")
public class JTreeMap<K, V> extends AbstractMap<K, V>
    implements NavigableMap<K, V>, Cloneable, Serializable {
  private static final long serialVersionUID = 1L;

  private final transient Comparator<? super K> order;
  private transient RedBlack<K, V> tree = new RedBlack<>();

  /** The ends of a view, in the tree's order; null where it has none. */
  private transient Bound low;

  private transient Bound high;
  private boolean ascending = true;

  private record Bound(Object key, boolean inclusive) {}

  public JTreeMap() {
    order = null;
  }

  public JTreeMap(Comparator<? super K> order) {
    this.order = order;
  }

  public JTreeMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  public JTreeMap(SortedMap<K, ? extends V> other) {
    this(other.comparator());
    putAll(other);
  }

  @SuppressWarnings("unchecked")
  private int compare(Object key, Object other) {
    return order == null
        ? ((Comparable<Object>) key).compareTo(other)
        : order.compare((K) key, (K) other);
  }

  private boolean isWhole() {
    return low == null && high == null;
  }

  /** Whether the key lies past the view's end on one side. */
  private boolean isPast(Object key, boolean side, boolean closed) {
    Bound bound = side ? high : low;
    int sign = bound == null ? 0 : compare(key, bound.key);
    return bound != null && (sign == 0 ? !bound.inclusive && !closed : sign > 0 == side);
  }

  private boolean covers(Object key) {
    return !isPast(key, false, false) && !isPast(key, true, false);
  }

  private RedBlack.Link<K, V> find(Object key) {
    Objects.requireNonNull(order == null ? (Comparable<?>) key : order);
    RedBlack.Link<K, V> at = covers(key) ? tree.root : null;
    for (int sign; at != null && (sign = compare(key, at.key)) != 0; ) {
      at = at.child(sign > 0);
    }
    return at;
  }

  /** The tree's nearest entry on one side of the key. */
  private RedBlack.Link<K, V> beside(Object key, boolean side, boolean inclusive) {
    RedBlack.Link<K, V> best = null;
    for (RedBlack.Link<K, V> at = tree.root; at != null; ) {
      int sign = compare(key, at.key);
      if (sign == 0 && inclusive) {
        return at;
      }
      boolean fits = sign != 0 && sign < 0 == side;
      best = fits ? at : best;
      at = at.child(fits != side);
    }
    return best;
  }

  private RedBlack.Link<K, V> before(RedBlack.Link<K, V> link, boolean side) {
    return link == null || isPast(link.key, side, false) ? null : link;
  }

  /** The view's first or last entry. */
  private RedBlack.Link<K, V> end(boolean last) {
    boolean side = last == ascending;
    Bound bound = side ? high : low;
    if (tree.root == null) {
      return null;
    }
    return before(
        bound == null ? tree.root.end(side) : beside(bound.key, !side, bound.inclusive), !side);
  }

  private RedBlack.Link<K, V> near(K key, boolean after, boolean inclusive) {
    boolean side = after == ascending;
    return isPast(key, !side, false) ? end(!after) : before(beside(key, side, inclusive), side);
  }

  private Map.Entry<K, V> entry(RedBlack.Link<K, V> link) {
    return link == null ? null : new AbstractMap.SimpleImmutableEntry<>(link.key, link.value);
  }

  private K key(RedBlack.Link<K, V> link) {
    return link == null ? null : link.key;
  }

  @Override
  public V get(Object key) {
    RedBlack.Link<K, V> link = find(key);
    return link == null ? null : link.value;
  }

  @Override
  public boolean containsKey(Object key) {
    return find(key) != null;
  }

  @Override
  public V put(K key, V value) {
    require(covers(key));
    RedBlack.Link<K, V> parent = null;
    int sign = tree.root == null ? compare(key, key) : 0;
    for (RedBlack.Link<K, V> at = tree.root; at != null; at = at.child(sign > 0)) {
      parent = at;
      sign = compare(key, at.key);
      if (sign == 0) {
        return at.setValue(value);
      }
    }
    tree.attach(parent, sign > 0, new RedBlack.Link<>(key, value));
    return null;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    if (other instanceof SortedMap<?, ?> sorted && takesAsSorted(sorted.comparator())) {
      fill(other.entrySet(), Map.Entry::getKey, Map.Entry::getValue);
    } else {
      super.putAll(other);
    }
  }

  /** Whether entries that come in this order need not be compared. */
  final boolean takesAsSorted(Comparator<?> other) {
    return tree.size == 0 && isWhole() && ascending && Objects.equals(order, other);
  }

  final <T> void fill(Collection<? extends T> sorted, Function<T, K> key, Function<T, V> value) {
    List<RedBlack.Link<K, V>> links = new ArrayList<>();
    for (T each : sorted) {
      links.add(new RedBlack.Link<>(key.apply(each), value.apply(each)));
    }
    tree.fill(links);
  }

  private Map.Entry<K, V> take(RedBlack.Link<K, V> link) {
    Map.Entry<K, V> entry = entry(link);
    if (link != null) {
      tree.detach(link);
    }
    return entry;
  }

  @Override
  public V remove(Object key) {
    Map.Entry<K, V> entry = take(find(key));
    return entry == null ? null : entry.getValue();
  }

  @Override
  public int size() {
    int count = 0;
    for (Walk walk = new Walk(); !isWhole() && walk.hasNext(); walk.next()) {
      count++;
    }
    return isWhole() ? tree.size : count;
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    JTreeMap<K, V> copy = Js.cast(super.clone());
    copy.tree = new RedBlack<>();
    copy.putAll(this);
    return copy;
  }

  @Override
  public Comparator<? super K> comparator() {
    return ascending ? order : Collections.reverseOrder(order);
  }

  @Override
  public Map.Entry<K, V> lowerEntry(K key) {
    return entry(near(key, false, false));
  }

  @Override
  public Map.Entry<K, V> floorEntry(K key) {
    return entry(near(key, false, true));
  }

  @Override
  public Map.Entry<K, V> ceilingEntry(K key) {
    return entry(near(key, true, true));
  }

  @Override
  public Map.Entry<K, V> higherEntry(K key) {
    return entry(near(key, true, false));
  }

  @Override
  public K lowerKey(K key) {
    return key(near(key, false, false));
  }

  @Override
  public K floorKey(K key) {
    return key(near(key, false, true));
  }

  @Override
  public K ceilingKey(K key) {
    return key(near(key, true, true));
  }

  @Override
  public K higherKey(K key) {
    return key(near(key, true, false));
  }

  @Override
  public Map.Entry<K, V> firstEntry() {
    return entry(end(false));
  }

  @Override
  public Map.Entry<K, V> lastEntry() {
    return entry(end(true));
  }

  @Override
  public Map.Entry<K, V> pollFirstEntry() {
    return take(end(false));
  }

  @Override
  public Map.Entry<K, V> pollLastEntry() {
    return take(end(true));
  }

  @Override
  public K firstKey() {
    return present(end(false)).key;
  }

  @Override
  public K lastKey() {
    return present(end(true)).key;
  }

  private static <T> T present(T link) {
    if (link == null) {
      throw new NoSuchElementException();
    }
    return link;
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException("key out of range");
    }
  }

  /** A narrower view. An end that is null stays where it is. */
  private JTreeMap<K, V> view(Bound from, Bound to) {
    JTreeMap<K, V> view = new JTreeMap<>(order);
    view.tree = tree;
    view.ascending = ascending;
    view.low = narrow(low, ascending ? from : to);
    view.high = narrow(high, ascending ? to : from);
    require(
        view.low == null
            || view.high == null
            || (from == null && to == null)
            || compare(view.low.key, view.high.key) <= 0);
    return view;
  }

  private Bound narrow(Bound old, Bound bound) {
    if (bound == null) {
      return old;
    }
    Objects.requireNonNull(order == null ? bound.key : order);
    require(
        !isPast(bound.key, false, !bound.inclusive) && !isPast(bound.key, true, !bound.inclusive));
    return bound;
  }

  @Override
  public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
    return view(new Bound(from, withFrom), new Bound(to, withTo));
  }

  @Override
  public SortedMap<K, V> subMap(K from, K to) {
    return subMap(from, true, to, false);
  }

  @Override
  public NavigableMap<K, V> headMap(K to, boolean inclusive) {
    return view(null, new Bound(to, inclusive));
  }

  @Override
  public SortedMap<K, V> headMap(K to) {
    return headMap(to, false);
  }

  @Override
  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return view(new Bound(from, inclusive), null);
  }

  @Override
  public SortedMap<K, V> tailMap(K from) {
    return tailMap(from, true);
  }

  @Override
  public NavigableMap<K, V> descendingMap() {
    JTreeMap<K, V> view = view(null, null);
    view.ascending = !ascending;
    return view;
  }

  @Override
  public Set<K> keySet() {
    return navigableKeySet();
  }

  @Override
  public NavigableSet<K> navigableKeySet() {
    return new JTreeSet<>(this, false);
  }

  @Override
  public NavigableSet<K> descendingKeySet() {
    return descendingMap().navigableKeySet();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new Entries<>(this, Walk::new);
  }

  private final class Walk implements Iterator<Map.Entry<K, V>> {
    private RedBlack.Link<K, V> next = end(false);
    private RedBlack.Link<K, V> last;
    private int expected = tree.changes;

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public Map.Entry<K, V> next() {
      last = present(next);
      checkUnchanged();
      next = before(last.neighbour(ascending), ascending);
      return last;
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException();
      }
      checkUnchanged();
      if (ascending && next != null && last.child(false) != null && last.child(true) != null) {
        next = last;
      }
      tree.detach(last);
      last = null;
      expected = tree.changes;
    }

    private void checkUnchanged() {
      if (expected != tree.changes) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
