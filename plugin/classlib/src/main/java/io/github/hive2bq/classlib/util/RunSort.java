package io.github.hive2bq.classlib.util;

import java.util.Comparator;

/**
 * Tim Peters's merge sort, with the sizes and the order of operands that a comparator sees on a
 * JVM. One that never says "equal", or that meets NaN, then gives the JVM's result.
 */
final class RunSort {
  private static final int SHORT = 32;
  private static final int STREAK = 7;

  private final Object[] items;
  private final Comparator<Object> order;

  /** Where each run that waits to be merged starts, and where the last one ends. */
  private final int[] starts = new int[50];

  private int runs;

  /** After so many elements in a row from one run, a merge starts to search. */
  private int patience = STREAK;

  RunSort(Object[] items, Comparator<Object> order) {
    this.items = items;
    this.order = order;
  }

  void run() {
    int parts = 1;
    while (items.length / parts >= SHORT) {
      parts *= 2;
    }
    int least = (items.length + parts - 1) / parts;
    for (int from = 0; from < items.length; from = starts[runs]) {
      starts[++runs] = extend(from, Math.min(items.length, from + least));
      while (runs > 1) {
        boolean deep = length(3) <= length(2) + length(1) || length(4) <= length(3) + length(2);
        if (!deep && length(2) > length(1)) {
          break;
        }
        merge(deep);
      }
    }
    while (runs > 1) {
      merge(true);
    }
  }

  /** The length of a waiting run, counted from the last. */
  private double length(int back) {
    return back > runs ? Double.NaN : starts[runs - back + 1] - starts[runs - back];
  }

  /** Puts the run that starts here in order, lengthens it by insertion, and gives its end. */
  private int extend(int from, int least) {
    int end = Math.min(items.length, from + 2);
    boolean falls = end - from == 2 && order.compare(items[from + 1], items[from]) < 0;
    while (end < items.length && order.compare(items[end], items[end - 1]) < 0 == falls) {
      end++;
    }
    for (int i = from, j = end - 1; falls && i < j; i++, j--) {
      Object item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    for (; end < least; end++) {
      Object item = items[end];
      for (int i = end, place = bisect(item, true, items, from, end); i >= place; i--) {
        items[i] = i == place ? item : items[i - 1];
      }
    }
    return end;
  }

  /** Whether the key goes after the item; of equal ones, it does if it comes from the later run. */
  private boolean follows(Object key, boolean later, Object item) {
    return order.compare(key, item) >= (later ? 0 : 1);
  }

  private int bisect(Object key, boolean later, Object[] in, int from, int to) {
    int low = from;
    for (int high = to; low < high; ) {
      int middle = (low + high) >>> 1;
      if (follows(key, later, in[middle])) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The key's place among so many items, looked for in growing steps from the one at the start. */
  private int gallop(Object key, boolean later, Object[] in, int start, int count, int step) {
    boolean forward = step > 0;
    int near = -1;
    int far = 0;
    while (far < count && follows(key, later, in[start + step * far]) == forward) {
      near = far;
      far = 2 * far + 1;
    }
    far = Math.min(far, count);
    return forward
        ? bisect(key, later, in, start + near + 1, start + far) - start
        : start + 1 - bisect(key, later, in, start - far + 1, start - near);
  }

  /** Merges the last run but one with the last or, if it may, with a shorter one before it. */
  private void merge(boolean mayGoBack) {
    int second = runs - (mayGoBack && length(3) < length(1) ? 2 : 1);
    int from = starts[second - 1];
    int middle = starts[second];
    int to = starts[second + 1];
    starts[second] = to;
    starts[runs - 1] = starts[runs];
    runs--;
    from += gallop(items[middle], true, items, from, middle - from, 1);
    to -=
        from == middle
            ? to - middle
            : gallop(items[middle - 1], false, items, to - 1, to - middle, -1);
    if (to > middle) {
      new Merge(from, middle, to).run();
    }
  }

  /** It starts at the outer end of the shorter run, whose other end is known to come last. */
  private final class Merge {
    private final Object[] copy;
    private final int step;
    private final int shorter;

    /** For the earlier and the later run: its next item, and how many it has left. */
    private final int[] at;

    private final int[] left;
    private int target;

    Merge(int from, int middle, int to) {
      copy = new Object[to - from];
      System.arraycopy(items, from, copy, 0, copy.length);
      left = new int[] {middle - from, to - middle};
      shorter = left[0] <= left[1] ? 0 : 1;
      step = 1 - 2 * shorter;
      at = shorter == 0 ? new int[] {0, left[0]} : new int[] {left[0] - 1, copy.length - 1};
      target = shorter == 0 ? from : to - 1;
    }

    /** Moves items of a run, and says whether there is more to compare. */
    private boolean take(int run, int count) {
      for (int i = 0; i < count; i++, at[run] += step, target += step) {
        items[target] = copy[at[run]];
      }
      left[run] -= count;
      return left[shorter] > 1 && left[1 - shorter] > 0;
    }

    void run() {
      boolean more = take(1 - shorter, 1);
      for (int streak = 0, last = -1; more; ) {
        int run = order.compare(copy[at[1]], copy[at[0]]) < 0 ? 1 - shorter : shorter;
        streak = run == last ? streak + 1 : 1;
        last = run;
        more = take(run, 1);
        if (more && streak >= patience) {
          more = search();
          last = -1;
        }
      }
      patience = Math.max(1, patience);
      if (left[shorter] == 0) {
        throw new IllegalArgumentException("Comparison method violates its general contract!");
      }
      take(1 - shorter, left[1 - shorter]);
      take(shorter, left[shorter]);
    }

    private boolean search() {
      for (int most = STREAK; most >= STREAK; patience--) {
        most = 0;
        for (int run = 0; run < 2; run++) {
          int count = gallop(copy[at[1 - run]], run == 0, copy, at[run], left[run], step);
          most = Math.max(most, count);
          if (!take(run, count) || !take(1 - run, 1)) {
            return false;
          }
        }
      }
      patience = Math.max(0, patience) + 2;
      return true;
    }
  }
}
