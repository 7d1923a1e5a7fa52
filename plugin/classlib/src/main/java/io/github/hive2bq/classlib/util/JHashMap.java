package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash map that iterates in the JDK's order: the same table sizes, spreading of hashes and order
 * within a bucket.
 */
@Replaces("java.util.HashMap")
public class JHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  private static final long serialVersionUID = 1L;

  transient Node<K, V>[] table;

  /** The buckets that are trees; null while there is none. */
  private transient Crowd<K, V>[] crowds;

  int size;
  int changes;
  private int capacity;
  private boolean sized = true;
  private final float load;

  public JHashMap() {
    this(16);
    sized = false;
  }

  public JHashMap(int capacity) {
    this(capacity, 0.75f);
  }

  public JHashMap(int capacity, float load) {
    if (capacity < 0 || !(load > 0)) {
      throw new IllegalArgumentException();
    }
    this.load = load;
    this.capacity = powerOfTwo(capacity);
  }

  public JHashMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  static int powerOfTwo(int least) {
    int power = 1;
    while (power < least && power < 1 << 30) {
      power *= 2;
    }
    return power;
  }

  static int hash(Object key) {
    int hash = key == null ? 0 : key.hashCode();
    return hash ^ hash >>> 16;
  }

  private Node<K, V> find(Object key, int hash) {
    return table == null ? null : Node.find(table[hash & capacity - 1], key, hash);
  }

  /** Finds an entry, which counts as a use of it. */
  private Node<K, V> use(Object key) {
    Node<K, V> node = find(key, hash(key));
    if (node != null) {
      used(node);
    }
    return node;
  }

  void used(Node<K, V> node) {}

  void added(Node<K, V> node) {}

  void removed(Node<K, V> node) {}

  /** The entry after this one, or the first if it is null. */
  Node<K, V> following(Node<K, V> node) {
    Crowd.Needed.use();
    Node<K, V> next = node == null ? null : node.next;
    for (int i = node == null ? 0 : (node.hash & capacity - 1) + 1;
        next == null && size > 0 && i < capacity;
        i++) {
      next = table[i];
    }
    return next;
  }

  private boolean isFull(int count) {
    return count > (int) (capacity * load);
  }

  private void grow() {
    Node<K, V>[] old = table;
    capacity *= old == null ? 1 : 2;
    table = Js.cast(new Node<?, ?>[capacity]);
    for (int i = 0; old != null && i < old.length; i++) {
      for (Node<K, V> node = old[i], next; node != null; node = next) {
        next = node.next;
        node.append(table, node.hash & capacity - 1);
      }
    }
    if (crowds != null) {
      splitCrowds();
    }
  }

  /** Makes a tree of a bucket. A map that has an order of its own needs none. */
  void crowd(int bucket) {
    if (Crowd.maker == null) {
      return;
    }
    crowds = crowds == null ? Js.cast(new Crowd<?, ?>[capacity]) : crowds;
    crowds[bucket] = Crowd.maker.of(table[bucket]);
    crowds[bucket].lead(table, bucket);
  }

  private void splitCrowds() {
    Crowd<K, V>[] old = crowds;
    crowds = Js.cast(new Crowd<?, ?>[capacity]);
    for (int i = 0; i < capacity; i++) {
      Crowd<K, V> whole = old[i % old.length];
      crowds[i] = whole == null ? null : whole.within(table[i]);
      if (crowds[i] != null && crowds[i] != whole) {
        crowds[i].lead(table, i);
      }
    }
  }

  /** In a tree, a new entry follows the one under which it went. */
  private void insert(Node<K, V> node, boolean first) {
    int bucket = node.hash & capacity - 1;
    changes++;
    size++;
    if (crowds != null && crowds[bucket] != null) {
      Node<K, V> parent = crowds[bucket].add(node);
      node.next = parent.next;
      parent.next = node;
      crowds[bucket].lead(table, bucket);
      return;
    }
    if (first) {
      node.prepend(table, bucket);
    }
    if ((first ? Node.count(node) : node.append(table, bucket)) >= 8) {
      if (capacity < Crowd.LEAST_TABLE) {
        grow();
      } else {
        crowd(bucket);
      }
    }
  }

  @Override
  public V put(K key, V value) {
    int hash = hash(key);
    Node<K, V> node = find(key, hash);
    if (node != null) {
      used(node);
      return node.setValue(value);
    }
    if (table == null) {
      grow();
    }
    node = new Node<>(hash, key, value);
    insert(node, false);
    if (isFull(size)) {
      grow();
    }
    added(node);
    return null;
  }

  /**
   * The methods that compute a value grow the table first, and put a new entry first in its bucket.
   */
  private V update(K key, boolean keepsPresent, Function<V, V> function) {
    if (table == null || isFull(size)) {
      grow();
    }
    Node<K, V> node = use(key);
    V old = node == null ? null : node.value;
    if (old != null && keepsPresent) {
      return old;
    }
    int expected = changes;
    V value = function.apply(old);
    if (expected != changes) {
      throw new ConcurrentModificationException();
    }
    if (value == null) {
      if (!keepsPresent) {
        remove(key);
      }
    } else if (node != null) {
      node.value = value;
    } else {
      node = new Node<>(hash(key), key, value);
      insert(node, true);
      added(node);
    }
    return value;
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    return update(key, true, old -> function.apply(key));
  }

  @Override
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return update(key, false, old -> function.apply(key, old));
  }

  @Override
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(value);
    return update(key, false, old -> old == null ? value : function.apply(old, value));
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    int count = other.size();
    if (table == null && count > 0) {
      int room =
          Baked.jdk() >= 19 ? (int) Math.ceil(count / (double) load) : (int) (count / load + 1);
      // A map made without a size has not yet settled on sixteen buckets.
      capacity = Math.max(sized ? capacity : 0, powerOfTwo(room));
    }
    while (table != null && isFull(count)) {
      grow();
    }
    for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
      put(entry.getKey(), entry.getValue());
    }
  }

  @Override
  public V get(Object key) {
    return getOrDefault(key, null);
  }

  @Override
  public V getOrDefault(Object key, V otherwise) {
    Node<K, V> node = use(key);
    return node == null ? otherwise : node.value;
  }

  @Override
  public boolean containsKey(Object key) {
    return find(key, hash(key)) != null;
  }

  @Override
  public V remove(Object key) {
    Node<K, V> node = find(key, hash(key));
    if (node == null) {
      return null;
    }
    unlink(node, true);
    return node.value;
  }

  /** Under an iterator, the other entries of a tree must stay where they are. */
  final void unlink(Node<K, V> node, boolean reorders) {
    int bucket = node.hash & capacity - 1;
    node.unlink(table, bucket);
    Crowd<K, V> crowd = crowds == null ? null : crowds[bucket];
    if (crowd != null && (table[bucket] == null || (reorders && crowd.isShallow()))) {
      crowds[bucket] = null;
    } else if (crowd != null) {
      crowd.remove(node);
      if (reorders) {
        crowd.lead(table, bucket);
      }
    }
    changes++;
    size--;
    removed(node);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void clear() {
    changes++;
    if (size > 0) {
      table = Js.cast(new Node<?, ?>[capacity]);
      crowds = null;
      size = 0;
    }
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    JHashMap<K, V> copy = Js.cast(super.clone());
    copy.clear();
    copy.table = null;
    copy.sized = false;
    copy.capacity = 16;
    copy.putAll(this);
    return copy;
  }

  /** Walks the entries, and gives one part of each: 0 for the key, 1 for the value, 2 for both. */
  private final class Walk<T> implements Iterator<T> {
    private final int part;
    private Node<K, V> next = following(null);
    private Node<K, V> last;
    private int expected = changes;

    Walk(int part) {
      this.part = part;
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public T next() {
      if (expected != changes) {
        throw new ConcurrentModificationException();
      }
      if (next == null) {
        throw new NoSuchElementException();
      }
      last = next;
      next = following(last);
      return Js.cast(part == 0 ? last.key : part == 1 ? last.value : last);
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException();
      }
      unlink(last, false);
      last = null;
      expected = changes;
    }
  }

  @Override
  public Set<K> keySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<K> iterator() {
        return new Walk<>(0);
      }

      @Override
      public int size() {
        return size;
      }

      @Override
      public boolean contains(Object key) {
        return containsKey(key);
      }

      @Override
      public boolean remove(Object key) {
        int before = size;
        JHashMap.this.remove(key);
        return size < before;
      }
    };
  }

  @Override
  public Collection<V> values() {
    return new AbstractCollection<>() {
      @Override
      public Iterator<V> iterator() {
        return new Walk<>(1);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Map.Entry<K, V>> iterator() {
        return new Walk<>(2);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
