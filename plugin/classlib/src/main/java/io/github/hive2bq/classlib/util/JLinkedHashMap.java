package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import java.util.Map;

/** A hash map that keeps its entries in the order of their insertion or last use. */
@Replaces("java.util.LinkedHashMap")
public class JLinkedHashMap<K, V> extends JHashMap<K, V> {
  private static final long serialVersionUID = 1L;

  private transient Node<K, V> head;
  private transient Node<K, V> tail;
  private boolean byUse;

  public JLinkedHashMap() {}

  public JLinkedHashMap(int capacity) {
    super(capacity);
  }

  public JLinkedHashMap(int capacity, float load) {
    super(capacity, load);
  }

  public JLinkedHashMap(int capacity, float load, boolean byUse) {
    super(capacity, load);
    this.byUse = byUse;
  }

  public JLinkedHashMap(Map<? extends K, ? extends V> other) {
    super(other);
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return false;
  }

  @Override
  void crowd(int bucket) {}

  private void link(Node<K, V> node) {
    node.before = tail;
    node.after = null;
    if (tail == null) {
      head = node;
    } else {
      tail.after = node;
    }
    tail = node;
  }

  @Override
  void added(Node<K, V> node) {
    link(node);
    if (removeEldestEntry(head)) {
      unlink(head, true);
    }
  }

  @Override
  void used(Node<K, V> node) {
    if (byUse && node != tail) {
      removed(node);
      link(node);
      changes++;
    }
  }

  @Override
  void removed(Node<K, V> node) {
    if (node.before == null) {
      head = node.after;
    } else {
      node.before.after = node.after;
    }
    if (node.after == null) {
      tail = node.before;
    } else {
      node.after.before = node.before;
    }
  }

  @Override
  Node<K, V> following(Node<K, V> node) {
    return node == null ? head : node.after;
  }

  @Override
  public void clear() {
    super.clear();
    head = null;
    tail = null;
  }
}
