package io.github.hive2bq.classlib.util;

/**
 * The tree that the JDK makes of a bucket with more than eight keys. Here it only decides their
 * order; they are still found along the chain. Were it final, TeaVM would keep its methods in
 * scripts that make none.
 */
class Crowd<K, V> {
  /** A smaller table grows instead. */
  static final int LEAST_TABLE = 64;

  /** Null in a script that iterates over no hash table, and so needs no trees. */
  static Maker maker;

  private final RedBlack<Node<K, V>, Object> tree = new RedBlack<>();

  Crowd(Node<K, V> first) {
    for (Node<K, V> node = first; node != null; node = node.next) {
      add(node);
    }
  }

  /** Iterators use this class. If a script holds it, the runtime initialises it before all else. */
  static final class Needed {
    static {
      maker = new Maker();
    }

    private Needed() {}

    static void use() {}
  }

  static class Maker {

    <K, V> Crowd<K, V> of(Node<K, V> first) {
      return new Crowd<>(first);
    }
  }

  /** Adds an entry, and gives the one under which it went. */
  Node<K, V> add(Node<K, V> node) {
    RedBlack.Link<Node<K, V>, Object> parent = null;
    boolean side = false;
    for (var at = tree.root; at != null; at = at.child(side)) {
      parent = at;
      side = node.hash == at.key.hash ? follows(node.key, at.key.key) : node.hash > at.key.hash;
    }
    tree.attach(parent, side, new RedBlack.Link<>(node, null));
    return parent == null ? null : parent.key;
  }

  /** A JVM settles what remains by the keys' addresses. */
  @SuppressWarnings("unchecked")
  private static boolean follows(Object key, Object other) {
    if (key == null || other == null) {
      return key != null;
    }
    return key.getClass() == other.getClass()
        ? key instanceof Comparable<?> && ((Comparable<Object>) key).compareTo(other) > 0
        : key.getClass().getName().compareTo(other.getClass().getName()) > 0;
  }

  void remove(Node<K, V> node) {
    var at = tree.root.end(false);
    while (at.key != node) {
      at = at.neighbour(true);
    }
    tree.detach(at);
  }

  /** Whether the next removal turns it back into a plain chain. */
  boolean isShallow() {
    var left = tree.root.child(false);
    return left == null || left.child(false) == null || tree.root.child(true) == null;
  }

  /** Moves the root to the front of the bucket. */
  void lead(Node<K, V>[] table, int bucket) {
    tree.root.key.unlink(table, bucket);
    tree.root.key.prepend(table, bucket);
  }

  /** What it becomes in one half of its bucket, after the table has grown; null for a chain. */
  Crowd<K, V> within(Node<K, V> first) {
    int count = Node.count(first);
    return count <= 6 ? null : count == tree.size ? this : maker.of(first);
  }
}
