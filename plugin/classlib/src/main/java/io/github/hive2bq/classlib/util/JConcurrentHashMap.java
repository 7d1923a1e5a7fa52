package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.js.Js;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A map for one thread that grows, and so iterates, as the JDK's does. */
@Replaces("java.util.concurrent.ConcurrentHashMap")
public class JConcurrentHashMap<K, V> extends AbstractMap<K, V>
    implements ConcurrentMap<K, V>, Serializable {
  private static final long serialVersionUID = 1L;

  private transient Table<K, V> table;

  /** The least size of the first table; zero if none was asked for. */
  private int planned;

  private int size;

  /** An outgrown table leads to the next, for the iterators that are still in it. */
  private static final class Table<K, V> {
    final Node<K, V>[] buckets;
    final Crowd<K, V>[] crowds;
    Table<K, V> larger;

    Table(int length) {
      buckets = Js.cast(new Node<?, ?>[length]);
      crowds = Js.cast(new Crowd<?, ?>[length]);
    }

    int limit() {
      return buckets.length - buckets.length / 4;
    }

    int bucket(int hash) {
      return hash & buckets.length - 1;
    }
  }

  public JConcurrentHashMap() {}

  public JConcurrentHashMap(int capacity) {
    this(capacity, 0.75f);
  }

  public JConcurrentHashMap(int capacity, float load) {
    this(capacity, load, 1);
  }

  public JConcurrentHashMap(int capacity, float load, int threads) {
    if (capacity < 0 || threads < 1 || !(load > 0)) {
      throw new IllegalArgumentException();
    }
    planned = JHashMap.powerOfTwo((int) (1.0 + Math.max(capacity, threads) / load));
  }

  public JConcurrentHashMap(Map<? extends K, ? extends V> other) {
    this(Baked.jdk() >= 23 ? other.size() : 11);
    putAll(other);
  }

  private static int hash(Object key) {
    return JHashMap.hash(Objects.requireNonNull(key)) & Integer.MAX_VALUE;
  }

  private Node<K, V> find(Object key) {
    int hash = hash(key);
    return table == null ? null : Node.find(table.buckets[table.bucket(hash)], key, hash);
  }

  /**
   * Of a chain, the last entries that stay together keep their order, and the others turn round.
   */
  private void grow() {
    Table<K, V> old = table;
    int half = old.buckets.length;
    table = new Table<>(2 * half);
    old.larger = table;
    for (int i = 0; i < half; i++) {
      Node<K, V> kept = old.crowds[i] == null ? old.buckets[i] : null;
      for (Node<K, V> node = kept; node != null; node = node.next) {
        kept = (node.hash & half) == (kept.hash & half) ? kept : node;
      }
      if (kept != null) {
        table.buckets[table.bucket(kept.hash)] = kept;
      }
      for (Node<K, V> node = old.buckets[i]; node != kept; node = node.next) {
        Node<K, V> copy = new Node<>(node.hash, node.key, node.value);
        if (kept == null) {
          copy.append(table.buckets, table.bucket(node.hash));
        } else {
          copy.prepend(table.buckets, table.bucket(node.hash));
        }
      }
      for (int to = i; old.crowds[i] != null && to < 2 * half; to += half) {
        table.crowds[to] = old.crowds[i].within(table.buckets[to]);
        if (table.crowds[to] == old.crowds[i]) {
          table.buckets[to] = old.buckets[i];
        }
      }
    }
  }

  private void makeRoom(int count) {
    int wanted = JHashMap.powerOfTwo(count + count / 2 + 1);
    table = table == null ? new Table<>(Math.max(planned, wanted)) : table;
    while (table.limit() < wanted) {
      grow();
    }
  }

  /** Looking at eight entries of a chain makes the table grow, or the chain a tree. */
  private void passed(int entries, int bucket) {
    if (entries >= 8) {
      if (table.buckets.length < Crowd.LEAST_TABLE) {
        makeRoom(2 * table.buckets.length);
      } else if (Crowd.maker != null) {
        table.crowds[bucket] = Crowd.maker.of(table.buckets[bucket]);
      }
    }
  }

  /** Gives the key the function's value, or none if that is null, and gives that value. */
  private V update(K key, Function<V, V> function) {
    int hash = hash(key);
    table = table == null ? new Table<>(planned == 0 ? 16 : planned) : table;
    Node<K, V> node = find(key);
    V value = function.apply(node == null ? null : node.value);
    int bucket = table.bucket(hash);
    int seen =
        table.crowds[bucket] != null
            ? 0
            : Node.count(table.buckets[bucket]) - (node == null ? 0 : Node.count(node.next));
    if (value == null) {
      remove(key);
    } else if (node != null) {
      node.value = value;
    } else {
      Node<K, V> added = new Node<>(hash, key, value);
      if (table.crowds[bucket] == null) {
        added.append(table.buckets, bucket);
      } else {
        added.prepend(table.buckets, bucket);
        table.crowds[bucket].add(added);
      }
      size++;
    }
    passed(seen, bucket);
    while (size >= table.limit()) {
      grow();
    }
    return value;
  }

  @Override
  public V put(K key, V value) {
    Objects.requireNonNull(value);
    V old = get(key);
    update(key, present -> value);
    return old;
  }

  @Override
  public V putIfAbsent(K key, V value) {
    Objects.requireNonNull(value);
    V old = get(key);
    update(key, present -> present == null ? value : present);
    return old;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    if (Baked.jdk() < 23) {
      makeRoom(other.size());
    } else if (table != null) {
      makeRoom(size + other.size());
    }
    for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
      put(entry.getKey(), entry.getValue());
    }
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    return update(key, old -> old == null ? function.apply(key) : old);
  }

  @Override
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return update(key, old -> function.apply(key, old));
  }

  @Override
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(value);
    return update(key, old -> old == null ? value : function.apply(old, value));
  }

  @Override
  public V get(Object key) {
    Node<K, V> node = find(key);
    return node == null ? null : node.value;
  }

  @Override
  public boolean containsKey(Object key) {
    return find(key) != null;
  }

  @Override
  public boolean containsValue(Object value) {
    return super.containsValue(Objects.requireNonNull(value));
  }

  @Override
  public V remove(Object key) {
    Node<K, V> node = find(key);
    if (node == null) {
      return null;
    }
    int bucket = table.bucket(node.hash);
    node.unlink(table.buckets, bucket);
    if (table.crowds[bucket] != null && !table.crowds[bucket].isShallow()) {
      table.crowds[bucket].remove(node);
    } else {
      table.crowds[bucket] = null;
    }
    size--;
    return node.value;
  }

  @Override
  public boolean remove(Object key, Object value) {
    V old = get(key);
    return old != null && old.equals(value) && remove(key) != null;
  }

  @Override
  public V replace(K key, V value) {
    Objects.requireNonNull(value);
    Node<K, V> node = find(key);
    return node == null ? null : node.setValue(value);
  }

  @Override
  public boolean replace(K key, V old, V value) {
    Objects.requireNonNull(value);
    return old.equals(get(key)) && replace(key, value) != null;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void clear() {
    if (table != null) {
      Arrays.fill(table.buckets, null);
      Arrays.fill(table.crowds, null);
    }
    size = 0;
  }

  /** A bucket that an iterator has yet to look into, and those after it. */
  private record Place<K, V>(Table<K, V> table, int bucket, Place<K, V> rest) {}

  /** It sees the changes that lie ahead of it. */
  private final class Walk implements Iterator<Map.Entry<K, V>> {
    private final Table<K, V> start = table;
    private int bucket;
    private Place<K, V> pending;
    private Node<K, V> next = following(null);
    private Node<K, V> last;

    private Node<K, V> following(Node<K, V> node) {
      Crowd.Needed.use();
      Node<K, V> found = node == null ? null : node.next;
      while (found == null
          && (pending != null || (start != null && bucket < start.buckets.length))) {
        Place<K, V> at = pending == null ? new Place<>(start, bucket++, null) : pending;
        Table<K, V> larger = at.table.larger;
        pending = at.rest;
        if (larger == null) {
          found = at.table.buckets[at.bucket];
        } else {
          pending = new Place<>(larger, at.bucket + at.table.buckets.length, pending);
          pending = new Place<>(larger, at.bucket, pending);
        }
      }
      return found;
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public Map.Entry<K, V> next() {
      if (next == null) {
        throw new NoSuchElementException();
      }
      last = next;
      next = following(last);
      return new Pair<>(last.key, last.value) {
        @Override
        public V setValue(V replacement) {
          put(key, replacement);
          return super.setValue(replacement);
        }
      };
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException();
      }
      JConcurrentHashMap.this.remove(last.key);
      last = null;
    }
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new Entries<>(this, Walk::new);
  }
}
