package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Js;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Dictionary;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A table in the JDK's order. */
@Replaces("java.util.Hashtable")
public class JHashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Serializable {
  private static final long serialVersionUID = 1L;

  private final transient Map<K, V> map;

  public JHashtable() {
    this(11);
  }

  public JHashtable(int capacity) {
    this(capacity, 0.75f);
  }

  public JHashtable(int capacity, float load) {
    if (capacity < 0 || !(load > 0)) {
      throw new IllegalArgumentException();
    }
    map = new Buckets<>(Math.max(1, capacity), load);
  }

  public JHashtable(Map<? extends K, ? extends V> other) {
    this(Math.max(11, 2 * other.size()));
    putAll(other);
  }

  /** The flag keeps this apart from the constructor that copies. */
  JHashtable(Map<K, V> store, boolean unused) {
    map = store;
  }

  /** New entries go first in their bucket, and iteration starts at the last bucket. */
  private static final class Buckets<K, V> extends AbstractMap<K, V> {
    private final float load;
    private Node<K, V>[] table;
    private int size;
    private int changes;

    Buckets(int capacity, float load) {
      this.load = load;
      table = Js.cast(new Node<?, ?>[capacity]);
    }

    @Override
    public int size() {
      return size;
    }

    private int bucket(int hash) {
      return (hash & Integer.MAX_VALUE) % table.length;
    }

    private Node<K, V> find(Object key) {
      int hash = key.hashCode();
      return Node.find(table[bucket(hash)], key, hash);
    }

    @Override
    public V get(Object key) {
      Node<K, V> node = find(key);
      return node == null ? null : node.value;
    }

    @Override
    public V put(K key, V value) {
      Objects.requireNonNull(value);
      Node<K, V> node = find(key);
      if (node != null) {
        return node.setValue(value);
      }
      if (size >= (int) (table.length * load)) {
        Walk old = new Walk();
        table = Js.cast(new Node<?, ?>[2 * table.length + 1]);
        while (old.hasNext()) {
          Node<K, V> moved = old.next();
          moved.prepend(table, bucket(moved.hash));
        }
      }
      node = new Node<>(key.hashCode(), key, value);
      node.prepend(table, bucket(node.hash));
      size++;
      changes++;
      return null;
    }

    @Override
    public V remove(Object key) {
      Node<K, V> node = find(key);
      if (node == null) {
        return null;
      }
      node.unlink(table, bucket(node.hash));
      size--;
      changes++;
      return node.value;
    }

    /** This one starts at the first bucket. */
    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
      int expected = changes;
      for (Node<K, V> first : table) {
        for (Node<K, V> node = first; node != null; node = node.next) {
          action.accept(node.key, node.value);
          check(expected);
        }
      }
    }

    private void check(int expected) {
      if (expected != changes) {
        throw new ConcurrentModificationException();
      }
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
      return new Entries<>(this, Walk::new);
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
      private final Node<K, V>[] walked = table;
      private int bucket = walked.length;
      private int expected = changes;
      private Node<K, V> next;
      private Node<K, V> last;

      @Override
      public boolean hasNext() {
        while (next == null && bucket > 0) {
          next = walked[--bucket];
        }
        return next != null;
      }

      @Override
      public Node<K, V> next() {
        check(expected);
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        last = next;
        next = last.next;
        return last;
      }

      @Override
      public void remove() {
        if (last == null) {
          throw new IllegalStateException();
        }
        Buckets.this.remove(last.key);
        last = null;
        expected = changes;
      }
    }
  }

  /** Unlike an iterator, it lets the table change. */
  private <T> Enumeration<T> enumerate(Function<Map.Entry<K, V>, T> part) {
    Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
    return new Enumeration<>() {
      @Override
      public boolean hasMoreElements() {
        return entries.hasNext();
      }

      @Override
      public T nextElement() {
        if (map instanceof Buckets<K, V> buckets) {
          Js.<Buckets<K, V>.Walk>cast(entries).expected = buckets.changes;
        }
        return part.apply(entries.next());
      }
    };
  }

  @Override
  public Enumeration<K> keys() {
    return enumerate(Map.Entry::getKey);
  }

  @Override
  public Enumeration<V> elements() {
    return enumerate(Map.Entry::getValue);
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public boolean isEmpty() {
    return size() == 0;
  }

  public boolean contains(Object value) {
    return map.containsValue(Objects.requireNonNull(value));
  }

  @Override
  public boolean containsValue(Object value) {
    return contains(value);
  }

  @Override
  public boolean containsKey(Object key) {
    return map.get(key) != null;
  }

  @Override
  public V get(Object key) {
    return map.get(key);
  }

  @Override
  public V put(K key, V value) {
    return map.put(key, value);
  }

  @Override
  public V remove(Object key) {
    return map.remove(key);
  }

  @Override
  public V putIfAbsent(K key, V value) {
    return map.putIfAbsent(key, value);
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    return map.computeIfAbsent(key, function);
  }

  @Override
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return map.compute(key, function);
  }

  @Override
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return map.merge(key, value, function);
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    map.putAll(other);
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    map.forEach(action);
  }

  @Override
  public Set<K> keySet() {
    return map.keySet();
  }

  @Override
  public Collection<V> values() {
    return map.values();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return map.entrySet();
  }

  @Override
  public boolean equals(Object other) {
    return map.equals(other);
  }

  @Override
  public int hashCode() {
    return map.hashCode();
  }

  @Override
  public String toString() {
    return map.toString();
  }
}
