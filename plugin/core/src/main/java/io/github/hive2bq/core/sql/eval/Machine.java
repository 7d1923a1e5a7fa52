package io.github.hive2bq.core.sql.eval;

import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.Flow;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Merge;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Step;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.heap.World;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Draws;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.loop.Loop;
import io.github.hive2bq.core.sql.loop.Runner;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.SqlType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The abstract JVM, as instructions and models use it. It runs on one path at a time. */
public final class Machine extends References implements Runner {
  /** The message of an exception that the interpreted code made. */
  public static final Slot MESSAGE = Slot.named("message");

  private static final int MOST_STEPS = 400_000;
  private static final int MOST_EXPRESSIONS = 300_000;
  private static final int DEEPEST = 80;

  private final Table table;
  private final Cluster cluster;
  private final ClassLoader users;
  private final Calls calls;
  private final RealCalls real;
  private final Deque<Activation> stack = new ArrayDeque<>();
  private final List<Flow> thrown = new ArrayList<>();
  private List<Abort> aborts = new ArrayList<>();
  private State state;
  private int steps;

  /** How many loops and probes are running. */
  private int trials;

  public Machine(Table table, Bench bench, Cluster cluster) {
    this.table = table;
    this.cluster = cluster;
    this.users = bench.loader();
    this.calls = new Calls(this, table);
    this.real = new RealCalls(this, bench);
    this.state = new State(new World(table));
  }

  @Override
  public State state() {
    return state;
  }

  public Cluster cluster() {
    return cluster;
  }

  public Calls calls() {
    return calls;
  }

  public RealCalls real() {
    return real;
  }

  @Override
  Table table() {
    return table;
  }

  /** The errors so far, in the order in which they would be raised. */
  public List<Abort> aborts() {
    return List.copyOf(aborts);
  }

  /** A class as the user's code sees it. */
  public Class<?> load(String name) {
    try {
      return Class.forName(name, false, users);
    } catch (ClassNotFoundException e) {
      throw GiveUp.noModel("the class " + name + ", which is missing");
    }
  }

  boolean isUsers(Class<?> type) {
    return !Classes.isJdk(type)
        && !type.getName().startsWith("org.apache.hadoop.")
        && !type.getName().startsWith("io.github.hive2bq.core.sql.lib");
  }

  void enter(State next) {
    state = next;
  }

  void step() {
    if (++steps > MOST_STEPS || Expr.memory() > MOST_EXPRESSIONS) {
      throw new GiveUp(
          ReasonCode.SQL_TOO_LARGE,
          "translating it takes more than "
              + MOST_STEPS
              + " instructions or "
              + MOST_EXPRESSIONS
              + " expressions");
    }
  }

  /** The calls that are running, outermost first, without Hive's bridges and our own models. */
  public List<Place> chain() {
    List<Place> places = new ArrayList<>();
    stack
        .descendingIterator()
        .forEachRemaining(each -> places.add(each.code().place(each.index())));
    return places.stream()
        .dropWhile(
            place -> place.className().matches(".*(GenericUDA?FBridge|GenericUDAFEvaluator).*"))
        .filter(place -> !place.className().startsWith("io.github.hive2bq.core.sql.lib"))
        .toList();
  }

  @Override
  public Reason reason(ReasonCode code, String message) {
    return new Reason(Target.SQL, code, message, chain());
  }

  @Override
  public @Nullable String variableName(int slot) {
    Activation top = stack.peek();
    return top == null ? null : top.code().variableName(slot, top.index());
  }

  /** A value that SQL cannot compute, which matters only if the result depends on it. */
  public Expr unknown(SqlType type, String what) {
    return Expr.of(
        new Head.Unknown(Expr.count(), GiveUp.noModel(what).at(this::chain).reason()), type);
  }

  /** A value of one of the {@link Draws}. */
  public Expr draw(Builtin source, SqlType type) {
    if (trials > 0 || chain().stream().anyMatch(place -> place.method().equals("initialize"))) {
      throw GiveUp.noModel("a random value in a loop, or in initialize");
    }
    return source.call(type, Expr.of(Expr.count()));
  }

  // Calling.

  Val run(Code code, List<Val> arguments) {
    if (stack.size() > DEEPEST || stack.stream().filter(each -> each.code() == code).count() > 12) {
      throw GiveUp.noModel("recursion");
    }
    Activation activation = new Activation(this, code);
    stack.push(activation);
    try {
      return finish(activation.run(arguments));
    } catch (GiveUp e) {
      throw e.at(this::chain);
    } finally {
      stack.pop();
    }
  }

  /** Goes on from the flows that return, and passes on those that throw. */
  private Val finish(List<Flow> flows) {
    List<Flow> returned = new ArrayList<>();
    flows.forEach(flow -> (flow.target() == Flow.THROW ? thrown : returned).add(flow));
    if (returned.isEmpty()) {
      throw new PathEnded();
    }
    Flow merged = Merge.flows(returned);
    state = merged.state();
    return merged.value();
  }

  /** A virtual call; the receiver is the first argument. */
  public Val call(String name, String descriptor, Val... arguments) {
    return calls.invoke(Opcodes.INVOKEVIRTUAL, Object.class, name, descriptor, List.of(arguments));
  }

  public Val callStatic(Class<?> owner, String name, String descriptor, Val... arguments) {
    return calls.invoke(Opcodes.INVOKESTATIC, owner, name, descriptor, List.of(arguments));
  }

  public Val construct(Class<?> type, String descriptor, Val... arguments) {
    real.initialise(type);
    Val object = state.allocate(type);
    Val made =
        calls.invoke(
            Opcodes.INVOKESPECIAL,
            type,
            "<init>",
            descriptor,
            Stream.concat(Stream.of(object), Stream.of(arguments)).toList());
    return made == Val.NONE ? object : made;
  }

  /** {@code String.valueOf} of a reference, encoded. */
  public Expr string(Val value) {
    Val nothing = Val.ofString(Expr.of("null"));
    Val text =
        branch(
            Val.isNull(value),
            () -> nothing,
            () -> call("toString", "()Ljava/lang/String;", value));
    return text == Val.NULL
        ? Val.expr(nothing)
        : Logic.choose(decide(Val.isNull(text)), Val.expr(nothing), Logic.present(Val.expr(text)));
  }

  // Branching.

  /** The condition without what this path knows. */
  public Expr decide(Expr condition) {
    return state.facts().simplify(condition);
  }

  /** Runs each side where it applies, and merges them. */
  public Val branch(Expr condition, Supplier<Val> yes, Supplier<Val> no) {
    Expr open = decide(condition);
    if (open.value() != null) {
      return (open == Expr.TRUE ? yes : no).get();
    }
    State other = state;
    List<Flow> flows = new ArrayList<>();
    attempt(other.fork(open), yes, Flow.RETURN, flows);
    attempt(other, no, Flow.RETURN, flows);
    return finish(flows);
  }

  private void attempt(State start, Supplier<Val> code, int target, List<Flow> flows) {
    state = start;
    try {
      Val value = code.get();
      flows.add(new Flow(target, state, List.of(value)));
    } catch (PathEnded e) {
      // What it threw is recorded; nothing comes back from this side.
    }
  }

  @Override
  public Val split(Val reference, UnaryOperator<Val> code) {
    Val value = usable(reference);
    return value instanceof Val.Choice choice
        ? branch(
            choice.condition(), () -> split(choice.yes(), code), () -> split(choice.no(), code))
        : code.apply(value);
  }

  /** Runs the body for each number from 0 up to, and without, {@code count}. */
  public void repeat(Expr count, Consumer<Expr> body) {
    Function<Flow, Round> round =
        flow -> {
          step();
          state = flow.state();
          Expr counter = Val.expr(flow.value());
          Expr more = decide(Comparisons.lt(counter, count));
          List<Flow> flows = new ArrayList<>();
          State inside = more.value() == null ? state.fork(more) : state;
          if (more != Expr.TRUE) {
            flows.add(Flow.returning(state, Val.NONE));
          }
          if (more != Expr.FALSE) {
            int mark = thrown.size();
            attempt(
                inside,
                () -> {
                  body.accept(counter);
                  return Val.ofInt(Ints.add(counter, 1));
                },
                0,
                flows);
            flows.addAll(takeThrown(mark));
          }
          return new Round(flows, more.value() != null);
        };
    finish(Loop.run(this, new Flow(0, state, List.of(Val.ofInt(0))), round));
  }

  /** Runs the body for each element of some content, in order. */
  public void forEach(Val content, Consumer<Val> body) {
    if (content instanceof Val.Items items) {
      items.items().forEach(body);
    } else {
      repeat(Contents.size(content), index -> body.accept(Contents.get(content, index, state)));
    }
  }

  /** New content, made by code that may throw or have effects. */
  public Val mapEach(Val content, UnaryOperator<Val> function) {
    Val.Obj results = state.allocate(ArrayList.class, Val.Items.EMPTY);
    forEach(
        content,
        element -> {
          Val result = Contents.of(function.apply(element));
          state.write(
              results,
              Slot.CONTENT,
              Contents.concat(state.read(results, Slot.CONTENT), result, state));
        });
    return state.read(results, Slot.CONTENT);
  }

  /** What code gives, where it raises an error instead, and what it throws to a handler outside. */
  public record Probe(Expr value, List<Abort> aborts, List<Flow> thrown) {}

  /** Runs code aside, on values that stand for many. Whatever it writes is forgotten. */
  public Probe probe(Supplier<Expr> code) {
    Probe probe = probeThrowing(code);
    if (!probe.thrown.isEmpty()) {
      throw GiveUp.noModel("catching what a comparison throws");
    }
    return probe;
  }

  /** The same, for a caller that passes on what the code throws. */
  public Probe probeThrowing(Supplier<Expr> code) {
    State outer = state;
    List<Abort> raised = new ArrayList<>();
    state = outer.restart();
    try {
      return trying(
          raised,
          () -> {
            int mark = thrown.size();
            Expr value = code.get();
            return new Probe(value, raised, takeThrown(mark));
          });
    } catch (PathEnded e) {
      throw GiveUp.noModel("a comparison that always throws");
    } finally {
      state = outer;
    }
  }

  /** What code gives, once the call is over. The errors that it raises are forgotten. */
  public Expr aside(Supplier<Expr> code) {
    List<Abort> before = List.copyOf(aborts);
    try {
      return code.get();
    } finally {
      aborts = new ArrayList<>(before);
    }
  }

  /** Raises an error that nothing catches where the condition holds. */
  public void fail(Expr condition, String message) {
    if (!abortIf(state, condition, message)) {
      throw new PathEnded();
    }
  }

  // Throwing.

  int thrownCount() {
    return thrown.size();
  }

  List<Flow> takeThrown(int mark) {
    List<Flow> recent = thrown.subList(mark, thrown.size());
    List<Flow> taken = List.copyOf(recent);
    recent.clear();
    return taken;
  }

  @Override
  public <T> T trying(List<Abort> into, Supplier<T> code) {
    List<Abort> outer = aborts;
    int mark = thrown.size();
    aborts = into;
    trials++;
    try {
      return code.get();
    } finally {
      aborts = outer;
      trials--;
      takeThrown(mark);
    }
  }

  @Override
  public boolean abortIf(State at, Expr condition, String message) {
    Expr open = at.facts().simplify(condition);
    if (open != Expr.FALSE) {
      aborts.add(new Abort(Step.reached(at.path(), open), message));
      at.facts().assume(Logic.not(open));
    }
    if (open == Expr.TRUE) {
      at.abandon();
    }
    return open != Expr.TRUE;
  }

  /** Whether some running method is inside a {@code try}. */
  public boolean catchesAnything() {
    return stack.stream().anyMatch(each -> !each.code().handlers(each.index()).isEmpty());
  }

  private boolean isCaught(Class<?> exception) {
    return stack.stream().anyMatch(each -> each.code().handler(each.index(), exception) != null);
  }

  @Override
  public void raiseIf(Expr condition, Class<?> exception) {
    if (decide(condition) == Expr.FALSE) {
      return;
    }
    if (isCaught(exception)) {
      branch(condition, () -> raise(state.allocate(exception)), () -> Val.NONE);
    } else {
      fail(condition, exception.getSimpleName());
    }
  }

  /** Throws a new exception of the class. It never returns. */
  public Val raise(Class<?> exception) {
    return raise(state.allocate(exception));
  }

  /** Throws the exception. It never returns. */
  public Val raise(Val exception) {
    if (isCaught(typeOf(exception))) {
      thrown.add(new Flow(Flow.THROW, state, List.of(exception)));
    } else {
      abortIf(state, Expr.TRUE, typeOf(exception).getSimpleName() + messageOf((Val.Obj) exception));
    }
    throw new PathEnded();
  }

  /** As much of the start of a message as is the same for every row. */
  private String messageOf(Val.Obj exception) {
    Expr message =
        state.peek(exception, MESSAGE) instanceof Val.Boxed boxed
            ? Texts.decode(boxed.expr())
            : Expr.of("");
    Expr whole = message.is(Op.DECODE) ? message.arg(0) : message;
    String start = (whole.is(Op.CONCAT) ? whole.arg(0) : whole).asText();
    return start == null || start.isBlank() || start.length() > 200
        ? ""
        : ": " + start.strip() + (whole.is(Op.CONCAT) ? " ..." : "");
  }

  /** Throws unless {@code 0 <= index < size}. */
  public void checkIndex(Expr index, Expr size, Class<?> exception) {
    raiseIf(Logic.or(Comparisons.lt(index, Expr.of(0)), Comparisons.le(size, index)), exception);
  }
}
