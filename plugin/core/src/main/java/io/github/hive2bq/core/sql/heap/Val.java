package io.github.hive2bq.core.sql.heap;

import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.runtime.SqlType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;

/** What a variable, a field or a stack slot holds. */
public sealed interface Val {
  Val NULL = Mark.NULL;

  /** What a void method returns, and what a dead variable holds. */
  Val NONE = Mark.NONE;

  /** The two values without parts. */
  enum Mark implements Val {
    NULL,
    NONE
  }

  /** The JVM's computational types (JVMS 2.11.1). */
  enum Sort {
    INT,
    LONG,
    FLOAT,
    DOUBLE;

    public SqlType type() {
      return this == INT || this == LONG ? Expr.INT64 : Expr.FLOAT64;
    }
  }

  /** A primitive. A boolean is 0 or 1, and a float is widened. */
  record Num(Sort sort, Expr expr) implements Val {}

  /**
   * A String, which is encoded, or a box; a Boolean holds a BOOL. The reference is null where the
   * expression is NULL.
   */
  record Boxed(Class<?> type, Expr expr) implements Val {}

  /** One of two references. */
  record Choice(Expr condition, Val yes, Val no) implements Val {}

  /** The object that a lambda or method reference makes. */
  record Lambda(Class<?> type, String method, Class<?> host, Handle body, List<Val> captured)
      implements Val {}

  /** The content of a collection or array whose size is known. */
  record Items(List<Val> items) implements Val {
    public static final Items EMPTY = new Items(List.of());
  }

  /** The content of a collection or array as one SQL array. */
  record Seq(Expr array, Shape element) implements Val {}

  /** A value that was lost. That rules SQL out only if the code reads it. */
  record Broken(Reason reason) implements Val {}

  static Num ofInt(Expr e) {
    return new Num(Sort.INT, e);
  }

  static Num ofInt(int n) {
    return ofInt(Expr.of(n));
  }

  static Num ofBoolean(Expr condition) {
    return ofInt(Logic.flag(condition));
  }

  static Boxed ofString(Expr encoded) {
    return new Boxed(String.class, encoded);
  }

  /** The expression of a primitive, a String or a box. */
  static Expr expr(Val value) {
    if (value instanceof Num num) {
      return num.expr();
    }
    if (value instanceof Boxed boxed) {
      return boxed.expr();
    }
    throw value instanceof Broken broken
        ? new GiveUp(broken.reason())
        : GiveUp.noModel("a value that may be of several classes");
  }

  /** The condition that a boolean stands for. */
  static Expr truth(Val value) {
    return Comparisons.ne(expr(value), Expr.of(0));
  }

  static Expr isNull(Val value) {
    if (value instanceof Choice choice) {
      return Logic.either(choice.condition(), isNull(choice.yes()), isNull(choice.no()));
    }
    return value instanceof Boxed boxed ? Logic.isNull(boxed.expr()) : Expr.of(value == NULL);
  }

  /** The value with every expression in it changed. */
  static Val map(Val value, UnaryOperator<Expr> change) {
    Function<List<Val>, List<Val>> each = all -> all.stream().map(v -> map(v, change)).toList();
    if (value instanceof Num num) {
      return new Num(num.sort(), change.apply(num.expr()));
    } else if (value instanceof Boxed boxed) {
      return new Boxed(boxed.type(), change.apply(boxed.expr()));
    } else if (value instanceof Choice c) {
      Expr condition = change.apply(c.condition());
      if (condition.value() != null) {
        return map(condition == Expr.TRUE ? c.yes() : c.no(), change);
      }
      // Choices are compared by identity, so one that is unchanged stays the same object.
      Val yes = map(c.yes(), change);
      Val no = map(c.no(), change);
      return condition == c.condition() && yes == c.yes() && no == c.no()
          ? c
          : new Choice(condition, yes, no);
    } else if (value instanceof Lambda l) {
      return new Lambda(l.type(), l.method(), l.host(), l.body(), each.apply(l.captured()));
    } else if (value instanceof Items items) {
      return new Items(each.apply(items.items()));
    } else if (value instanceof Seq seq) {
      return new Seq(change.apply(seq.array()), seq.element());
    }
    return value;
  }

  /** A reference to an object. Its fields are in the {@link State}. */
  final class Obj implements Val {
    private final Class<?> type;
    private final @Nullable Object real;
    private final int born;
    private boolean frozen;
    private boolean copy;
    private @Nullable Obj origin;
    private @Nullable Val seen;

    /** How often any path has changed it, and the origin's count when that was seen. */
    private int writes;

    private int seenWrites;
    private boolean removes;

    Obj(Class<?> type, @Nullable Object real, int born) {
      this.type = type;
      this.real = real;
      this.born = born;
    }

    public Class<?> type() {
      return type;
    }

    /** The object in the worker's JVM that it stands for, if any. */
    public @Nullable Object real() {
      return real;
    }

    /** Orders objects by age; 0 for those that were there before the call. */
    public int born() {
      return born;
    }

    /** Whether its value has been copied into an expression, which a write would not reach. */
    public boolean frozen() {
      return frozen;
    }

    /** Whether it was rebuilt from an expression, so that its identity means nothing. */
    public boolean isCopy() {
      return copy;
    }

    /**
     * Makes it a view or iterator, whose content is right while that of the origin stays as it was.
     *
     * @param content what the origin holds now; null if the two are to hold the same
     */
    public Obj derivedFrom(Obj source, @Nullable Val content) {
      origin = source;
      seen = content;
      seenWrites = source.writes;
      return this;
    }

    /** What it is a view of, if anything. */
    public @Nullable Obj origin() {
      return origin;
    }

    /** Whether no path has changed what it is a view of, except through this object. */
    public boolean hasSeenAllWrites() {
      return origin == null || origin.writes == seenWrites;
    }

    /** Notes that the origin was changed through this object. */
    public void changedOrigin() {
      removes = true;
      seenWrites = Objects.requireNonNull(origin).writes;
    }

    /** Whether what it is a view of has changed. */
    public boolean isStale(State state) {
      return origin != null
          && (origin.isStale(state)
              || !((removes && hasSeenAllWrites())
                  || state
                      .peek(origin, Slot.CONTENT)
                      .equals(seen != null ? seen : state.peek(this, Slot.CONTENT))));
    }

    void countWrite() {
      writes++;
    }

    void freeze() {
      frozen = true;
      if (origin != null) {
        origin.freeze();
      }
    }

    void markCopy() {
      copy = true;
    }

    @Override
    public String toString() {
      return type.getSimpleName() + "@" + born;
    }
  }
}
