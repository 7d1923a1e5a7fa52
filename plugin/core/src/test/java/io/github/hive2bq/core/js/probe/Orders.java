package io.github.hive2bq.core.js.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;

/** The order of every kind of map, of crowded buckets, and of comparators that break the rules. */
public final class Orders extends Probe {
  @Override
  protected void run() {
    hashes("HashMap", new HashMap<>());
    hashes(
        "concurrent",
        random.nextBoolean()
            ? new ConcurrentHashMap<>()
            : new ConcurrentHashMap<>(random.nextInt(40)));
    hashes(
        "Hashtable", random.nextBoolean() ? new Hashtable<>() : new Hashtable<>(random.nextInt(9)));
    hashes("Properties", new Properties());
    trees();
    sorts();
  }

  /** Multiples of a large step crowd into few buckets, and "Aa" and "BB" have one hash. */
  private Object key(int step) {
    return step == 0
        ? "" + join(6, "Aa", "BB")
        : (Object) (step * (random.nextInt(90) - 20) + random.nextInt(2));
  }

  private void hashes(String kind, Map<Object, Object> map) {
    int step = pick(0, 1, 1, 16, 64, 128, 1024);
    on(kind, step);
    for (int i = random.nextInt(pick(20, 150)); i > 0; i--) {
      switch (random.nextInt(9)) {
        case 0, 1 -> map.remove(key(step));
        case 2 -> map.merge(key(step), 1, (a, b) -> random.nextBoolean() ? null : b);
        case 3 -> map.computeIfAbsent(key(step), key -> 7);
        case 4 -> map.putIfAbsent(key(step), 8);
        default -> map.put(key(step), i);
      }
    }
    see("keys", map::keySet);
    see(
        "copies",
        () ->
            new Object[] {
              new ConcurrentHashMap<>(map), new Hashtable<>(map), new HashSet<>(map.keySet())
            });
    see(
        "each",
        () -> {
          List<Object> seen = new ArrayList<>();
          map.forEach((key, value) -> seen.add(key));
          return seen;
        });
    see(
        "thinned",
        () -> {
          map.keySet().removeIf(key -> key.hashCode() % 3 == 0);
          map.putAll(new TreeMap<>(Collections.singletonMap(key(step), 0)));
          return map;
        });
    see(
        "grown in a loop",
        () -> {
          List<Object> seen = new ArrayList<>();
          for (Object key : map.keySet()) {
            seen.add(key);
            map.put(key(step), 0);
          }
          return seen;
        });
    if (map instanceof Properties properties) {
      see(
          "names",
          () -> {
            properties.keySet().removeIf(key -> !(key instanceof String));
            properties.load(
                new java.io.StringReader(
                    join(
                        12, "a", "b=", " ", ":", "\\\n", "\n", "\r\n", "#", "!", "\\u00e9", "\\t",
                        "\\=", "中", "\\")));
            return new Object[] {
              properties,
              properties.stringPropertyNames(),
              Collections.list(properties.propertyNames())
            };
          });
    }
  }

  private Comparator<Integer> comparator(int kind) {
    return switch (kind) {
      case 0 -> (a, b) -> a / 4 > b / 4 ? 1 : -1;
      case 1 -> (a, b) -> a / 4 >= b / 4 ? -1 : 1;
      case 2 -> (a, b) -> a % 7 == b % 7 ? 0 : a - b;
      case 3 -> (a, b) -> a / 4 > b / 4 ? 1 : 0;
      case 4 -> (a, b) -> (a - b) / 5;
      default -> Comparator.comparing(n -> n / 2);
    };
  }

  private void trees() {
    int kind = random.nextInt(9);
    on(kind);
    TreeMap<Integer, Integer> map = kind == 8 ? new TreeMap<>() : new TreeMap<>(comparator(kind));
    for (int i = random.nextInt(60); i > 0; i--) {
      switch (random.nextInt(8)) {
        case 0 -> map.remove(random.nextInt(50));
        case 1 -> map.pollFirstEntry();
        default -> map.put(random.nextInt(50), i);
      }
    }
    see(
        "tree",
        () ->
            new Object[] {
              map, map.floorEntry(20), map.higherKey(20), map.get(21), map.descendingMap()
            });
    see(
        "copy",
        () -> {
          TreeSet<Integer> copy = new TreeSet<>(map.navigableKeySet());
          return new Object[] {
            copy.add(25),
            copy.remove(30),
            copy.pollLast(),
            copy.removeIf(n -> n % 3 == 0),
            copy,
            map.clone()
          };
        });
    if (kind < 5) {
      return;
    }
    int a = random.nextInt(50);
    int b = a + random.nextInt(30) - 3;
    int c = random.nextInt(50);
    on(map, a, b, c);
    see(
        "view",
        () -> {
          NavigableMap<Integer, Integer> view =
              map.subMap(a, random.nextBoolean(), b, random.nextBoolean());
          view = random.nextBoolean() ? view : view.descendingMap();
          see("near", near(view, c));
          return new Object[] {
            view.toString(),
            view.headMap(c, random.nextBoolean()).size(),
            view.tailMap(c),
            view.put(c, 0)
          };
        });
    see(
        "updated in a loop",
        () -> {
          for (Integer key : map.keySet()) {
            map.put(key, 0);
          }
          map.headMap(a).clear();
          return map.firstKey() + " " + map;
        });
  }

  private static Callable<Object> near(NavigableMap<Integer, Integer> view, int key) {
    return () ->
        new Object[] {
          view.lowerKey(key),
          view.floorKey(key),
          view.ceilingEntry(key),
          view.higherKey(key),
          view.lastEntry(),
          view.get(key),
          view.values()
        };
  }

  private void sorts() {
    int kind = random.nextInt(6);
    List<Integer> numbers = new ArrayList<>();
    for (int size = random.nextInt(pick(40, 130, 700)); numbers.size() < size; ) {
      int slope = pick(0, 0, 1, -1, 2);
      for (int i = random.nextInt(60), start = random.nextInt(200); i >= 0; i--) {
        numbers.add(slope == 0 ? random.nextInt(200) : start + slope * i);
      }
    }
    on(kind, numbers.size());
    Comparator<Integer> order = comparator(kind);
    see(
        "ends",
        () ->
            new Object[] {
              Collections.max(numbers, order),
              Collections.min(numbers, order),
              numbers.stream().max(order),
              numbers.stream().min(order)
            });
    see("stream", () -> numbers.stream().sorted(order).toList());
    see(
        "sorted",
        () -> {
          int[] calls = new int[1];
          Collections.sort(
              numbers,
              (a, b) -> {
                calls[0] = 31 * calls[0] + a - b;
                return order.compare(a, b);
              });
          return new Object[] {
            calls[0],
            Collections.binarySearch(numbers, 50, order),
            Arrays.binarySearch(numbers.toArray(new Integer[0]), 50, order)
          };
        });
  }
}
