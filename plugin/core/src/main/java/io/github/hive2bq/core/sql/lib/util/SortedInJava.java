package io.github.hive2bq.core.sql.lib.util;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Searches in sorted things, as plain Java. The compiler interprets them; nothing calls them. */
public final class SortedInJava {
  private SortedInJava() {}

  /** The last element, or else the first, whose order after the key passes the test. */
  private static <T, K> @Nullable T nearest(
      Collection<T> sorted,
      Function<T, K> keyOf,
      @Nullable Comparator<? super K> order,
      K key,
      IntPredicate passes,
      boolean last) {
    T found = null;
    for (T element : sorted) {
      if (passes.test(compare(order, key, keyOf.apply(element)))) {
        if (!last) {
          return element;
        }
        found = element;
      }
    }
    return found;
  }

  @SuppressWarnings("unchecked")
  private static <K> int compare(@Nullable Comparator<? super K> order, K a, K b) {
    return order == null ? ((Comparable<K>) a).compareTo(b) : order.compare(a, b);
  }

  /** Of a sorted map. */
  public static final class OfMap {
    private OfMap() {}

    private static <K, V> Map.@Nullable Entry<K, V> entry(
        SortedMap<K, V> map, K key, IntPredicate passes, boolean last) {
      return nearest(map.entrySet(), each -> each.getKey(), map.comparator(), key, passes, last);
    }

    private static <K> @Nullable K key(
        SortedMap<K, ?> map, K key, IntPredicate passes, boolean last) {
      return nearest(map.keySet(), each -> each, map.comparator(), key, passes, last);
    }

    public static <K, V> Map.@Nullable Entry<K, V> floorEntry(NavigableMap<K, V> self, K key) {
      return entry(self, key, sign -> sign >= 0, true);
    }

    public static <K, V> Map.@Nullable Entry<K, V> lowerEntry(NavigableMap<K, V> self, K key) {
      return entry(self, key, sign -> sign > 0, true);
    }

    public static <K, V> Map.@Nullable Entry<K, V> ceilingEntry(NavigableMap<K, V> self, K key) {
      return entry(self, key, sign -> sign <= 0, false);
    }

    public static <K, V> Map.@Nullable Entry<K, V> higherEntry(NavigableMap<K, V> self, K key) {
      return entry(self, key, sign -> sign < 0, false);
    }

    public static <K> @Nullable K floorKey(NavigableMap<K, ?> self, K key) {
      return key(self, key, sign -> sign >= 0, true);
    }

    public static <K> @Nullable K lowerKey(NavigableMap<K, ?> self, K key) {
      return key(self, key, sign -> sign > 0, true);
    }

    public static <K> @Nullable K ceilingKey(NavigableMap<K, ?> self, K key) {
      return key(self, key, sign -> sign <= 0, false);
    }

    public static <K> @Nullable K higherKey(NavigableMap<K, ?> self, K key) {
      return key(self, key, sign -> sign < 0, false);
    }

    public static <K> K firstKey(SortedMap<K, ?> self) {
      return self.keySet().iterator().next();
    }

    public static <K> K lastKey(SortedMap<K, ?> self) {
      return new LinkedList<>(self.keySet()).getLast();
    }
  }

  /** Of a sorted set. */
  public static final class OfSet {
    private OfSet() {}

    public static <K> @Nullable K floor(NavigableSet<K> self, K key) {
      return nearest(self, each -> each, self.comparator(), key, sign -> sign >= 0, true);
    }

    public static <K> @Nullable K lower(NavigableSet<K> self, K key) {
      return nearest(self, each -> each, self.comparator(), key, sign -> sign > 0, true);
    }

    public static <K> @Nullable K ceiling(NavigableSet<K> self, K key) {
      return nearest(self, each -> each, self.comparator(), key, sign -> sign <= 0, false);
    }

    public static <K> @Nullable K higher(NavigableSet<K> self, K key) {
      return nearest(self, each -> each, self.comparator(), key, sign -> sign < 0, false);
    }
  }

  /**
   * Of {@link Arrays}. They halve as the JDK does, which decides the answer for an array that has
   * duplicates or is not sorted. So its length must be known.
   */
  public static final class Searches {
    private Searches() {}

    private static int halve(IntUnaryOperator order, int first, int last) {
      if (first > last) {
        return -first - 1;
      }
      int middle = (first + last) / 2;
      int sign = order.applyAsInt(middle);
      return sign == 0
          ? middle
          : sign < 0 ? halve(order, middle + 1, last) : halve(order, first, middle - 1);
    }

    public static int binarySearch(int[] array, int key) {
      return halve(i -> Integer.compare(array[i], key), 0, array.length - 1);
    }

    public static int binarySearch(long[] array, long key) {
      return halve(i -> Long.compare(array[i], key), 0, array.length - 1);
    }

    public static int binarySearch(double[] array, double key) {
      return halve(i -> Double.compare(array[i], key), 0, array.length - 1);
    }

    public static int binarySearch(Object[] array, Object key) {
      return halve(i -> compare(null, array[i], key), 0, array.length - 1);
    }
  }
}
