package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** Iterates as the JDK's lists do, which decides when a change during a loop is noticed. */
@Patches("java.util.AbstractList")
abstract class AbstractListPatch<E> implements List<E> {
  @Shadow int modCount;

  @Override
  public Iterator<E> iterator() {
    return new Cursor<>(this);
  }

  @Override
  public ListIterator<E> listIterator(int index) {
    return cursor(Objects.checkIndex(index, size() + 1));
  }

  @Original("listIterator")
  private native ListIterator<E> cursor(int index);

  @Override
  public List<E> subList(int from, int to) {
    if (from < 0 || to > size()) {
      throw new IndexOutOfBoundsException();
    }
    return view(from, to);
  }

  @Original("subList")
  private native List<E> view(int from, int to);

  private static final class Cursor<E> implements Iterator<E> {
    private final AbstractListPatch<E> list;
    private int next;
    private int expected;
    private boolean removable;

    Cursor(AbstractListPatch<E> list) {
      this.list = list;
      expected = list.modCount;
    }

    @Override
    public boolean hasNext() {
      return next != list.size();
    }

    @Override
    public E next() {
      checkUnchanged();
      if (next >= list.size()) {
        throw new NoSuchElementException();
      }
      removable = true;
      return list.get(next++);
    }

    @Override
    public void remove() {
      if (!removable) {
        throw new IllegalStateException();
      }
      checkUnchanged();
      list.remove(--next);
      removable = false;
      expected = list.modCount;
    }

    private void checkUnchanged() {
      if (expected != list.modCount) {
        throw new java.util.ConcurrentModificationException();
      }
    }
  }
}
