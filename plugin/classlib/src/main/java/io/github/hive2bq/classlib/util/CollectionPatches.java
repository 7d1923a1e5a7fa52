package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.js.Js;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Where TeaVM's collections and streams depart from the JDK's. */
final class CollectionPatches {
  private CollectionPatches() {}

  /** It is the argument whose {@code equals} is called. */
  @Patches("java.util.AbstractCollection")
  abstract static class Searches implements Collection<Object> {
    @Override
    public boolean contains(Object wanted) {
      return find(wanted) != null;
    }

    @Override
    public boolean remove(Object wanted) {
      Iterator<Object> at = find(wanted);
      if (at != null) {
        at.remove();
      }
      return at != null;
    }

    /** Only the first spare cell is cleared. */
    @Override
    @SuppressWarnings("unchecked")
    public <T> T[] toArray(T[] given) {
      T[] array = given.length < size() ? Arrays.copyOf(given, size()) : given;
      int at = 0;
      for (Object each : this) {
        array[at++] = (T) each;
      }
      if (at < array.length) {
        array[at] = null;
      }
      return array;
    }

    private Iterator<Object> find(Object wanted) {
      for (Iterator<Object> each = iterator(); each.hasNext(); ) {
        if (Objects.equals(wanted, each.next())) {
          return each;
        }
      }
      return null;
    }
  }

  /** A list may be added to itself. */
  @Patches({"java.util.ArrayList", "java.util.LinkedList"})
  abstract static class Additions implements List<Object> {
    @Override
    public boolean addAll(Collection<?> elements) {
      return addAll(size(), elements);
    }

    @Override
    public boolean addAll(int index, Collection<?> elements) {
      if (index < 0 || index > size()) {
        throw new IndexOutOfBoundsException();
      }
      Object[] copy = elements.toArray();
      for (int i = 0; i < copy.length; i++) {
        add(index + i, copy[i]);
      }
      return copy.length > 0;
    }
  }

  /** Checks of arguments and results. */
  @Patches("java.util.stream.impl.SimpleStreamImpl")
  abstract static class Streams {
    private static long counted(long count) {
      if (count < 0) {
        throw new IllegalArgumentException(Long.toString(count));
      }
      return Math.min(count, Integer.MAX_VALUE);
    }

    public Stream<Object> skip(long count) {
      return skipSome(counted(count));
    }

    @Original("skip")
    private native Stream<Object> skipSome(long count);

    public Stream<Object> limit(long count) {
      return keepSome(counted(count));
    }

    @Original("limit")
    private native Stream<Object> keepSome(long count);

    public Stream<Object> flatMap(Function<Object, Stream<Object>> parts) {
      return flatten(each -> Objects.requireNonNullElseGet(parts.apply(each), Stream::empty));
    }

    @Original("flatMap")
    private native Stream<Object> flatten(Function<Object, Stream<Object>> parts);

    @Shadow
    public abstract boolean next(Predicate<Object> consumer);

    /** A result of null is an error. */
    public Optional<Object> reduce(BinaryOperator<Object> combine) {
      Iterator<Object> all = Js.<Stream<Object>>cast(this).iterator();
      if (!all.hasNext()) {
        return Optional.empty();
      }
      Object result = all.next();
      while (all.hasNext()) {
        result = combine.apply(result, all.next());
      }
      return Optional.of(result);
    }

    public Optional<Object> findFirst() {
      Object[] found = new Object[1];
      Predicate<Object> keep =
          each -> {
            found[0] = found[0] == null ? Objects.requireNonNull(each) : found[0];
            return false;
          };
      boolean more = true;
      while (more && found[0] == null) {
        more = next(keep);
      }
      return Optional.ofNullable(found[0]);
    }
  }

  /** A range may end at the greatest int. */
  @Patches("java.util.stream.IntStream")
  static final class IntRanges {
    private IntRanges() {}

    public static IntStream rangeClosed(int first, int last) {
      return last < Integer.MAX_VALUE
          ? IntStream.range(first, last + 1)
          : IntStream.concat(IntStream.range(first, last), IntStream.of(last));
    }
  }

  /** Likewise. */
  @Patches("java.util.stream.LongStream")
  static final class LongRanges {
    private LongRanges() {}

    public static LongStream rangeClosed(long first, long last) {
      return last < Long.MAX_VALUE
          ? LongStream.range(first, last + 1)
          : LongStream.concat(LongStream.range(first, last), LongStream.of(last));
    }
  }

  /** A duration that is too long for a long becomes the longest. */
  @Patches("java.util.concurrent.TimeUnit")
  static final class Durations {
    @Shadow long nanoseconds;

    public long convert(long duration, Durations from) {
      if (from.nanoseconds <= nanoseconds) {
        return duration / (nanoseconds / from.nanoseconds);
      }
      long factor = from.nanoseconds / nanoseconds;
      return duration > Long.MAX_VALUE / factor
          ? Long.MAX_VALUE
          : duration < -(Long.MAX_VALUE / factor) ? Long.MIN_VALUE : duration * factor;
    }

    public long toNanos(long duration) {
      return TimeUnit.NANOSECONDS.convert(duration, Js.cast(this));
    }
  }

  /** Hashes and comparisons of what remains in a buffer. */
  @SuppressWarnings("checkstyle:EqualsHashCode")
  @Patches("java.nio.ByteBuffer")
  static final class Buffers {
    @Override
    public int hashCode() {
      ByteBuffer self = Js.cast(this);
      int hash = 1;
      for (int i = self.limit() - 1; i >= self.position(); i--) {
        hash = 31 * hash + self.get(i);
      }
      return hash;
    }

    public int compareTo(ByteBuffer other) {
      ByteBuffer self = Js.cast(this);
      for (int i = 0; i < self.remaining() && i < other.remaining(); i++) {
        int difference = self.get(self.position() + i) - other.get(other.position() + i);
        if (difference != 0) {
          return difference;
        }
      }
      return self.remaining() - other.remaining();
    }
  }

  /** The smaller of the two collections is gone through, so the other's comparator decides. */
  @Patches("java.util.AbstractSet")
  abstract static class Sets implements Set<Object> {
    @Override
    public boolean removeAll(Collection<?> others) {
      int before = size();
      if (before > others.size()) {
        for (Object each : others) {
          remove(each);
        }
      } else {
        removeIf(others::contains);
      }
      return size() < before;
    }
  }

  /** TeaVM's iterator loses its place when it removes an element. */
  @Patches("java.util.ArrayDeque")
  abstract static class Deques extends java.util.AbstractCollection<Object> {
    @Shadow Object[] array;
    @Shadow int head;
    @Shadow int version;

    @Shadow
    native boolean removeAt(int index);

    @Override
    public Iterator<Object> iterator() {
      return new Walk(this);
    }

    private static final class Walk implements Iterator<Object> {
      private final Deques deque;
      private final int expected;
      private int next;
      private boolean removable;

      Walk(Deques deque) {
        this.deque = deque;
        expected = deque.version;
      }

      @Override
      public boolean hasNext() {
        return next < deque.size();
      }

      @Override
      public Object next() {
        if (expected != deque.version) {
          throw new java.util.ConcurrentModificationException();
        } else if (!hasNext()) {
          throw new NoSuchElementException();
        }
        removable = true;
        return deque.array[(deque.head + next++) % deque.array.length];
      }

      @Override
      public void remove() {
        if (!removable) {
          throw new IllegalStateException();
        }
        removable = false;
        deque.removeAt((deque.head + --next) % deque.array.length);
      }
    }
  }

  /** An iterator ends by its count, so that a removal just before the end goes unnoticed. */
  @Patches({"java.util.LinkedList", "java.util.AbstractList$SubAbstractList"})
  abstract static class Links implements List<Object> {
    @Override
    public Iterator<Object> iterator() {
      return new Counted(this);
    }

    private static final class Counted implements Iterator<Object> {
      private final List<Object> list;
      private final ListIterator<Object> cursor;
      private int size;

      Counted(List<Object> list) {
        this.list = list;
        cursor = list.listIterator();
        size = list.size();
      }

      @Override
      public boolean hasNext() {
        return list instanceof java.util.RandomAccess
            ? cursor.nextIndex() != list.size()
            : cursor.nextIndex() < list.size();
      }

      @Override
      public Object next() {
        if (size != list.size()) {
          throw new java.util.ConcurrentModificationException();
        }
        return cursor.next();
      }

      @Override
      public void remove() {
        cursor.remove();
        size--;
      }
    }
  }

  /** TeaVM's words are ints, and it loses the upper half of each long. */
  @SuppressWarnings("checkstyle:EqualsHashCode")
  @Patches("java.util.BitSet")
  static final class Bits {
    public static BitSet valueOf(long[] words) {
      BitSet bits = new BitSet();
      for (int i = 0; i < 64 * words.length; i++) {
        if ((words[i / 64] >> i & 1) != 0) {
          bits.set(i);
        }
      }
      return bits;
    }

    public long[] toLongArray() {
      BitSet self = Js.cast(this);
      long[] words = new long[(self.length() + 63) / 64];
      for (int i = self.nextSetBit(0); i >= 0; i = self.nextSetBit(i + 1)) {
        words[i / 64] |= 1L << i;
      }
      return words;
    }

    @Override
    public int hashCode() {
      long[] words = toLongArray();
      long hash = 1234;
      for (int i = 0; i < words.length; i++) {
        hash ^= words[i] * (i + 1);
      }
      return Long.hashCode(hash);
    }
  }

  /** An empty list may be rotated. */
  @Patches("java.util.Collections")
  static final class Rotation {
    private Rotation() {}

    public static void rotate(List<?> list, int distance) {
      if (!list.isEmpty() && distance % list.size() != 0) {
        turn(list, distance);
      }
    }

    @Original("rotate")
    private static native void turn(List<?> list, int distance);
  }

  /** A change is noticed even if the loop would have ended. */
  @Patches({"java.util.ArrayList", "java.util.Vector"})
  abstract static class Loops implements List<Object> {
    @Shadow int modCount;

    @Override
    public void forEach(Consumer<Object> action) {
      int expected = modCount;
      for (int i = 0; i < size() && expected == modCount; i++) {
        action.accept(get(i));
      }
      if (expected != modCount) {
        throw new java.util.ConcurrentModificationException();
      }
    }
  }
}
