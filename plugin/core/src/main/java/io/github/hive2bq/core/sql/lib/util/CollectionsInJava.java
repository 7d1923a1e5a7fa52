package io.github.hive2bq.core.sql.lib.util;

import io.github.hive2bq.core.sql.lib.stream.Pipes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of collections as plain loops. The compiler interprets them; nothing calls them. */
public final class CollectionsInJava {
  private CollectionsInJava() {}

  static <T> List<T> drain(Iterable<T> source) {
    List<T> all = new ArrayList<>();
    for (T element : source) {
      all.add(element);
    }
    return all;
  }

  static boolean holds(Collection<?> collection, @Nullable Object wanted) {
    for (Object element : collection) {
      if (Objects.equals(wanted, element)) {
        return true;
      }
    }
    return false;
  }

  /** {@code removeIf} of a collection that holds its own elements. */
  static <T> boolean refill(Collection<T> self, Predicate<T> test) {
    List<T> kept = new ArrayList<>();
    for (T element : self) {
      if (!test.test(element)) {
        kept.add(element);
      }
    }
    int before = self.size();
    self.clear();
    self.addAll(kept);
    return kept.size() < before;
  }

  /** The same for the keys, values or entries of a map. */
  static <T> boolean sweep(Collection<T> view, Predicate<T> test) {
    boolean removed = false;
    for (Iterator<T> each = view.iterator(); each.hasNext(); ) {
      if (test.test(each.next())) {
        each.remove();
        removed = true;
      }
    }
    return removed;
  }

  /** The elements in order, for a method that compares fewer pairs than a sort does. */
  static native <T> List<T> ordered(Collection<T> collection, Comparator<T> order);

  /** Of any collection. */
  public static final class Any {
    private Any() {}

    public static boolean containsAll(Collection<?> self, Collection<?> others) {
      for (Object other : others) {
        if (!self.contains(other)) {
          return false;
        }
      }
      return true;
    }

    public static <T> boolean removeAll(Collection<T> self, Collection<?> others) {
      Objects.requireNonNull(others);
      return self.removeIf(element -> others.contains(element));
    }

    public static <T> boolean retainAll(Collection<T> self, Collection<?> others) {
      Objects.requireNonNull(others);
      return self.removeIf(element -> !others.contains(element));
    }

    public static String toString(Collection<?> self) {
      StringJoiner text = new StringJoiner(", ", "[", "]");
      for (Object element : self) {
        text.add(String.valueOf(element));
      }
      return text.toString();
    }

    public static <T> Stream<T> stream(Collection<T> self) {
      return Pipes.over(self);
    }
  }

  /** Of a list. */
  public static final class OfList {
    private OfList() {}

    public static int indexOf(List<?> self, @Nullable Object wanted) {
      for (int i = 0; i < self.size(); i++) {
        if (Objects.equals(wanted, self.get(i))) {
          return i;
        }
      }
      return -1;
    }

    public static int lastIndexOf(List<?> self, @Nullable Object wanted) {
      for (int i = self.size() - 1; i >= 0; i--) {
        if (Objects.equals(wanted, self.get(i))) {
          return i;
        }
      }
      return -1;
    }

    public static boolean remove(List<?> self, @Nullable Object unwanted) {
      int index = indexOf(self, unwanted);
      if (index >= 0) {
        self.remove(index);
      }
      return index >= 0;
    }

    public static boolean equals(List<?> self, @Nullable Object other) {
      if (!(other instanceof List<?> list) || list.size() != self.size()) {
        return false;
      }
      for (int i = 0; i < self.size(); i++) {
        if (!Objects.equals(self.get(i), list.get(i))) {
          return false;
        }
      }
      return true;
    }

    public static int hashCode(List<?> self) {
      int hash = 1;
      for (Object element : self) {
        hash = 31 * hash + Objects.hashCode(element);
      }
      return hash;
    }

    public static <T> void replaceAll(List<T> self, UnaryOperator<T> change) {
      for (int i = 0; i < self.size(); i++) {
        self.set(i, change.apply(self.get(i)));
      }
    }
  }

  /** Of a set. */
  public static final class OfSet {
    private OfSet() {}

    public static boolean equals(Set<?> self, @Nullable Object other) {
      return other instanceof Set<?> set && set.size() == self.size() && self.containsAll(set);
    }
  }

  /** Of a map. */
  public static final class OfMap {
    private OfMap() {}

    public static boolean equals(Map<?, ?> self, @Nullable Object other) {
      if (!(other instanceof Map<?, ?> map) || map.size() != self.size()) {
        return false;
      }
      for (Map.Entry<?, ?> entry : self.entrySet()) {
        if (!map.containsKey(entry.getKey())
            || !Objects.equals(entry.getValue(), map.get(entry.getKey()))) {
          return false;
        }
      }
      return true;
    }
  }

  /** Of {@link Collections}. */
  public static final class Statics {
    private Statics() {}

    public static <T> boolean addAll(Collection<T> collection, T[] elements) {
      return collection.addAll(Arrays.asList(elements));
    }

    public static int frequency(Collection<?> collection, @Nullable Object wanted) {
      int count = 0;
      for (Object element : collection) {
        count += Objects.equals(wanted, element) ? 1 : 0;
      }
      return count;
    }

    public static <T extends Comparable<T>> T min(Collection<T> collection) {
      return min(collection, Comparator.<T>naturalOrder());
    }

    public static <T extends Comparable<T>> T max(Collection<T> collection) {
      return max(collection, Comparator.<T>naturalOrder());
    }

    public static <T> T min(Collection<T> collection, Comparator<T> order) {
      return ordered(collection, order).iterator().next();
    }

    public static <T> T max(Collection<T> collection, Comparator<T> order) {
      return min(collection, Collections.reverseOrder(order));
    }
  }
}
