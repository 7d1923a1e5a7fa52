package io.github.hive2bq.core.js.slice;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Value;

/**
 * What a variable may hold: anything, or one of a few elements. An element is an Integer, a String,
 * an ASM Type for a class, {@link #NULL} or a {@link Thing}. Anything means no thing but those that
 * have escaped.
 */
final class Val implements Value {
  static final Object NULL = Null.NULL;
  static final Val ANY = new Val(1, null);
  static final Val WIDE = new Val(2, null);
  static final Val NONE = new Val(1, Set.of());

  static final int MAX_ELEMENTS = 48;

  private final int size;
  private final @Nullable Set<Object> elements;

  private Val(int size, @Nullable Set<Object> elements) {
    this.size = size;
    this.elements = elements;
  }

  private enum Null {
    NULL
  }

  static Val of(Object element) {
    return new Val(1, Set.of(element));
  }

  static Val any(String descriptor) {
    return descriptor.equals("J") || descriptor.equals("D") ? WIDE : ANY;
  }

  /** What a field of the type holds before it is set. */
  static Val initial(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> of(NULL);
      case 'J', 'D', 'F' -> any(descriptor);
      default -> of(0);
    };
  }

  boolean isAny() {
    return elements == null;
  }

  boolean isNone() {
    return elements != null && elements.isEmpty();
  }

  /** The elements in a fixed order; none if it may hold anything. */
  Set<Object> elements() {
    return elements == null ? Set.of() : elements;
  }

  /** Lets its things escape, and gives itself. */
  Val escape() {
    for (Object element : elements()) {
      if (element instanceof Thing thing) {
        thing.escape();
      }
    }
    return this;
  }

  /** This very object if the other adds nothing. Things that it loses sight of escape. */
  Val join(Val other) {
    if (isNone()) {
      return other.isNone() ? this : other;
    }
    if (other.isNone() || other == this) {
      return this;
    }
    if (elements == null || other.elements == null) {
      return lose(other);
    }
    if (elements.containsAll(other.elements)) {
      return this;
    }
    Set<Object> union = new LinkedHashSet<>(elements);
    union.addAll(other.elements);
    return union.size() > MAX_ELEMENTS ? lose(other) : new Val(1, union);
  }

  private Val lose(Val other) {
    escape();
    other.escape();
    return size == 2 && other.size == 2 ? WIDE : ANY;
  }

  /** The element, if there is just one. */
  @Nullable Object only() {
    return elements().size() == 1 ? elements().iterator().next() : null;
  }

  /** Joins what the function gives for each element. */
  Val flatMap(Function<Object, Val> function) {
    Val result = elements == null ? ANY : NONE;
    for (Object element : elements()) {
      result = result.join(function.apply(element));
    }
    return result;
  }

  @Override
  public int getSize() {
    return size;
  }
}
