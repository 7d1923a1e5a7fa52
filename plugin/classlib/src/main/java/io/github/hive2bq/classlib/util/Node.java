package io.github.hive2bq.classlib.util;

/** An entry in a bucket of a hash table. */
final class Node<K, V> extends Pair<K, V> {
  final int hash;
  Node<K, V> next;

  /** For {@link JLinkedHashMap}. */
  Node<K, V> before;

  Node<K, V> after;

  Node(int hash, K key, V value) {
    super(key, value);
    this.hash = hash;
  }

  /** The key's entry in the chain that starts here, or null. */
  static <K, V> Node<K, V> find(Node<K, V> first, Object key, int hash) {
    Node<K, V> node = first;
    while (node != null
        && !(node.hash == hash && (key == node.key || (key != null && key.equals(node.key))))) {
      node = node.next;
    }
    return node;
  }

  static int count(Node<?, ?> first) {
    int count = 0;
    for (Node<?, ?> node = first; node != null; node = node.next) {
      count++;
    }
    return count;
  }

  /** Puts it last in a bucket, and gives how many are before it. */
  int append(Node<K, V>[] table, int bucket) {
    next = null;
    Node<K, V> last = table[bucket];
    if (last == null) {
      table[bucket] = this;
      return 0;
    }
    int count = 1;
    for (; last.next != null; count++) {
      last = last.next;
    }
    last.next = this;
    return count;
  }

  void prepend(Node<K, V>[] table, int bucket) {
    next = table[bucket];
    table[bucket] = this;
  }

  /** Takes it out of its bucket. It still leads to the rest. */
  void unlink(Node<K, V>[] table, int bucket) {
    Node<K, V> previous = table[bucket];
    if (previous == this) {
      table[bucket] = next;
      return;
    }
    while (previous.next != this) {
      previous = previous.next;
    }
    previous.next = next;
  }
}
