package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import java.util.Comparator;

/** Compares as the JDK does. TeaVM sorts and searches objects through these two methods. */
@Patches("java.util.Arrays")
final class ArraysPatch {
  private ArraysPatch() {}

  @SuppressWarnings("unchecked")
  private static Comparator<Object> orNatural(Comparator<Object> order) {
    return order != null ? order : (a, b) -> ((Comparable<Object>) a).compareTo(b);
  }

  public static void sort(Object[] items, Comparator<Object> order) {
    new RunSort(items, orNatural(order)).run();
  }

  public static int binarySearch(
      Object[] items, int from, int to, Object key, Comparator<Object> order) {
    return search(items, from, to, key, (a, b) -> -Integer.signum(orNatural(order).compare(b, a)));
  }

  @Original("binarySearch")
  private static native int search(
      Object[] items, int from, int to, Object key, Comparator<Object> order);
}
