package io.github.hive2bq.classlib.util;

import java.util.List;

/**
 * A red-black tree, balanced as in Cormen, Leiserson and Rivest. Its shape shows in the order of a
 * crowded hash bucket, and in what a comparator that is not consistent finds.
 */
final class RedBlack<K, V> {
  Link<K, V> root;
  int size;
  int changes;

  /** An entry. Where a side is asked for, true is the right. */
  static final class Link<K, V> extends Pair<K, V> {
    Link<K, V> parent;
    private Link<K, V> left;
    private Link<K, V> right;
    boolean red = true;

    Link(K key, V value) {
      super(key, value);
    }

    Link<K, V> child(boolean side) {
      return side ? right : left;
    }

    void adopt(boolean side, Link<K, V> child) {
      if (side) {
        right = child;
      } else {
        left = child;
      }
      if (child != null) {
        child.parent = this;
      }
    }

    private boolean side() {
      return parent.right == this;
    }

    /** The last entry on one side of this subtree. */
    Link<K, V> end(boolean side) {
      Link<K, V> end = this;
      while (end.child(side) != null) {
        end = end.child(side);
      }
      return end;
    }

    /** The nearest entry on one side, or null. */
    Link<K, V> neighbour(boolean side) {
      if (child(side) != null) {
        return child(side).end(!side);
      }
      Link<K, V> at = this;
      while (at.parent != null && at.side() == side) {
        at = at.parent;
      }
      return at.parent;
    }
  }

  private static boolean isRed(Link<?, ?> link) {
    return link != null && link.red;
  }

  private void replace(Link<K, V> old, Link<K, V> by) {
    if (old.parent != null) {
      old.parent.adopt(old.side(), by);
    } else {
      root = by;
      if (by != null) {
        by.parent = null;
      }
    }
  }

  /** Rotates the entry into its parent's place. */
  private void raise(Link<K, V> link) {
    Link<K, V> parent = link.parent;
    boolean side = link.side();
    replace(parent, link);
    parent.adopt(side, link.child(!side));
    link.adopt(!side, parent);
  }

  /** Adds a leaf. The parent is null if the tree is empty. */
  void attach(Link<K, V> parent, boolean side, Link<K, V> leaf) {
    if (parent == null) {
      root = leaf;
    } else {
      parent.adopt(side, leaf);
    }
    for (Link<K, V> at = leaf; isRed(at.parent); ) {
      Link<K, V> above = at.parent.parent;
      Link<K, V> uncle = above.child(!at.parent.side());
      above.red = true;
      if (isRed(uncle)) {
        uncle.red = false;
        at.parent.red = false;
        at = above;
      } else {
        Link<K, V> middle = at.side() == at.parent.side() ? at.parent : at;
        while (above.parent != middle) {
          raise(middle);
        }
        middle.red = false;
        break;
      }
    }
    root.red = false;
    size++;
    changes++;
  }

  /** An entry with two children stays, and takes over the next one's key and value. */
  void detach(Link<K, V> link) {
    Link<K, V> gone = link.left != null && link.right != null ? link.neighbour(true) : link;
    link.key = gone.key;
    link.value = gone.value;
    Link<K, V> child = gone.child(gone.left == null);
    if (child != null) {
      child.red = false;
    } else if (!gone.red) {
      lengthen(gone);
    }
    replace(gone, child);
    size--;
    changes++;
  }

  /** Gives the paths through an entry one more black entry than the others. */
  private void lengthen(Link<K, V> from) {
    Link<K, V> at = from;
    for (; at != root && !at.red; at = at.parent) {
      Link<K, V> parent = at.parent;
      boolean far = !at.side();
      if (parent.child(far).red) {
        parent.child(far).red = false;
        parent.red = true;
        raise(parent.child(far));
      }
      Link<K, V> sibling = parent.child(far);
      sibling.red = true;
      if (isRed(sibling.left) || isRed(sibling.right)) {
        if (!isRed(sibling.child(far))) {
          sibling = sibling.child(!far);
          raise(sibling);
        }
        sibling.red = parent.red;
        parent.red = false;
        sibling.child(far).red = false;
        raise(sibling);
        return;
      }
    }
    at.red = false;
  }

  /** Takes entries that are in order, with each subtree's middle one on top. */
  void fill(List<Link<K, V>> sorted) {
    size = sorted.size();
    root = subtree(sorted, 0, size - 1, 31 - Integer.numberOfLeadingZeros(size + 1));
    changes++;
  }

  private Link<K, V> subtree(List<Link<K, V>> sorted, int first, int last, int fullLevels) {
    if (first > last) {
      return null;
    }
    int middle = (first + last) >>> 1;
    Link<K, V> top = sorted.get(middle);
    top.red = fullLevels == 0;
    top.adopt(false, subtree(sorted, first, middle - 1, fullLevels - 1));
    top.adopt(true, subtree(sorted, middle + 1, last, fullLevels - 1));
    return top;
  }
}
