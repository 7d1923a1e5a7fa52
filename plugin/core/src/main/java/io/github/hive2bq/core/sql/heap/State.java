package io.github.hive2bq.core.sql.heap;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The memory on one path, how that path is reached, and what is known on it. */
public final class State {
  private static final int FEW_ELEMENTS = 4;

  private final World world;
  private final Map<Val.Obj, Map<Slot, Val>> overlay;
  private final Facts facts;
  private List<Step> path;

  public State(World world) {
    this(world, new LinkedHashMap<>(), new Facts(), List.of());
  }

  State(World world, Map<Val.Obj, Map<Slot, Val>> overlay, Facts facts, List<Step> path) {
    this.world = world;
    this.overlay = overlay;
    this.facts = facts;
    this.path = path;
  }

  public World world() {
    return world;
  }

  public Facts facts() {
    return facts;
  }

  public List<Step> path() {
    return path;
  }

  /** The slots that have been written, by object. */
  public Map<Val.Obj, Map<Slot, Val>> overlay() {
    return Collections.unmodifiableMap(overlay);
  }

  /** A copy whose path starts here. */
  public State restart() {
    return new State(world, new LinkedHashMap<>(overlay), facts.copy(), List.of());
  }

  /**
   * Puts the path of the state that this one was {@link #restart restarted} from before its own.
   */
  public void resume(State origin) {
    path = Stream.concat(origin.path.stream(), path.stream()).toList();
  }

  /** This state's memory, with each expression changed, on the path of another. */
  public State moveTo(State other, UnaryOperator<Expr> change) {
    Map<Val.Obj, Map<Slot, Val>> moved = new LinkedHashMap<>(overlay);
    moved.replaceAll(
        (object, slots) -> {
          if (slots == other.overlay.get(object)) {
            return slots;
          }
          Map<Slot, Val> changed = new LinkedHashMap<>(slots);
          changed.replaceAll((slot, value) -> Val.map(value, change));
          return changed;
        });
    return new State(world, moved, other.facts.copy(), other.path);
  }

  /** Goes on where the condition fails, and gives a copy that goes on where it holds. */
  public State fork(Expr condition) {
    State other = new State(world, new LinkedHashMap<>(overlay), facts.copy(), path);
    Step.pair(other.take(condition), take(Logic.not(condition)));
    return other;
  }

  /** Adds a condition to the path. */
  public Step take(Expr condition) {
    Step step = new Step(condition);
    path = Stream.concat(path.stream(), Stream.of(step)).toList();
    facts.assume(condition);
    return step;
  }

  /** Ends the path for good. */
  public void abandon() {
    Step.abandon(path);
  }

  /** A new object whose fields are zero. */
  public Val.Obj allocate(Class<?> type) {
    Val.Obj object = world.create(type);
    overlay.put(object, Map.of());
    return object;
  }

  /** A new collection, array, Text or the like. */
  public Val.Obj allocate(Class<?> type, Val content) {
    Val.Obj object = allocate(type);
    write(object, Slot.CONTENT, content);
    return object;
  }

  /** What a slot holds, even if that is broken. */
  public Val peek(Val.Obj object, Slot slot) {
    Val value = overlay.getOrDefault(object, Map.of()).get(slot);
    return value != null ? value : world.initial(object, slot);
  }

  public Val read(Val.Obj object, Slot slot) {
    Val value = peek(object, slot);
    if (value instanceof Val.Broken broken) {
      throw new GiveUp(broken.reason());
    }
    if (value == Val.NONE) {
      throw GiveUp.noModel("this use of " + object.type().getName());
    }
    return value instanceof Val.Seq ? resolve(value) : value;
  }

  public void write(Val.Obj object, Slot slot, Val value) {
    if (object.frozen() && !value.equals(peek(object, slot))) {
      throw new GiveUp(
          ReasonCode.SHARED_MUTABLE_OBJECT,
          "it changes a " + object.type().getSimpleName() + " that a collection holds");
    }
    object.countWrite();
    overwrite(object, slot, value);
  }

  /** A write that stands for no change to the object. */
  public void overwrite(Val.Obj object, Slot slot, Val value) {
    Map<Slot, Val> slots = new LinkedHashMap<>(overlay.getOrDefault(object, Map.of()));
    slots.put(slot, value);
    overlay.put(object, slots);
  }

  /** The slots that make up an object's value, in an order that depends on its class alone. */
  List<Slot> slots(Val.Obj object) {
    List<Slot> slots = new ArrayList<>();
    Stream.concat(
            world.view(object).keySet().stream(),
            overlay.getOrDefault(object, Map.of()).keySet().stream())
        .filter(slot -> slot.field() == null)
        .distinct()
        .sorted(Comparator.comparing(Slot::name))
        .forEach(slots::add);
    for (Class<?> type = object.type();
        type != null && world.knowledge().view(type) == null;
        type = type.getSuperclass()) {
      Stream.of(type.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .map(Slot::of)
          .sorted(Comparator.comparing(Slot::name))
          .forEach(slots::add);
    }
    return slots;
  }

  /** The reference without the choices at its top that this path decides. */
  public Val resolve(Val value) {
    if (value instanceof Val.Choice choice) {
      Expr condition = facts.simplify(choice.condition());
      if (condition.value() != null) {
        return resolve(condition == Expr.TRUE ? choice.yes() : choice.no());
      }
    } else if (value instanceof Val.Boxed boxed) {
      Expr resolved = facts.resolve(boxed.expr());
      return resolved.isNullLiteral() ? Val.NULL : new Val.Boxed(boxed.type(), resolved);
    } else if (value instanceof Val.Seq seq) {
      // A copy of the elements so far for each conditional add would grow with their square.
      Expr resolved = facts.resolve(seq.array());
      return resolved.is(Op.ARRAY) && resolved.args().size() > FEW_ELEMENTS
          ? seq
          : new Val.Seq(resolved, seq.element());
    } else if (value instanceof Val.Num num && num.expr().value() == null) {
      Expr resolved = facts.resolve(num.expr());
      Range range = resolved.type() == Expr.INT64 ? facts.range(resolved) : Range.LONG;
      return new Val.Num(
          num.sort(), range.isSingle() ? Expr.of(range.low().longValue()) : resolved);
    }
    return value;
  }
}
