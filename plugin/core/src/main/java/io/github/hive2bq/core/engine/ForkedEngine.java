package io.github.hive2bq.core.engine;

import io.github.hive2bq.core.fork.ForkLostException;
import io.github.hive2bq.core.fork.ForkPool;
import io.github.hive2bq.core.fork.HandlerException;
import io.github.hive2bq.core.fork.Launch;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.PackedList;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An engine in JVMs of its own. An input that crashes or hangs it is counted as over budget. */
final class ForkedEngine implements SqlEngine, JsEngine, AutoCloseable {
  /**
   * How many more JVMs may be lost on one request before its remaining inputs are given up. So are
   * they after twice the limit.
   */
  private static final int MAX_LOSSES = 3;

  private final ForkPool pool;
  private final Duration limit;

  /**
   * An engine whose JVMs are not yet started.
   *
   * @param limit for one request
   */
  ForkedEngine(Supplier<Launch> launch, Duration limit) {
    this.pool = new ForkPool(launch);
    this.limit = limit;
  }

  @Override
  public Reply evaluate(Query query, List<List<Value>> rows) {
    return survive(rows, part -> engines -> engines.sql().evaluate(query, part));
  }

  @Override
  public Reply call(
      Definition routine, Map<String, String> libraries, List<Input> inputs, Workers workers) {
    Map<String, String> sent = Map.copyOf(libraries);
    return survive(inputs, part -> engines -> engines.js().call(routine, sent, part, workers));
  }

  @Override
  public List<String> analyse(
      List<String> statements, List<Declared> functions, String connection) {
    List<String> texts = List.copyOf(statements);
    List<Declared> catalog = List.copyOf(functions);
    try {
      Serializable faults =
          ask(
              engines -> engines.sql().analyse(texts, catalog, connection).toArray(String[]::new),
              limit);
      return List.of((String[]) faults);
    } catch (ForkLostException e) {
      if (texts.size() <= 1) {
        return Collections.nCopies(texts.size(), String.valueOf(e.getMessage()));
      }
      int half = texts.size() / 2;
      return Stream.of(texts.subList(0, half), texts.subList(half, texts.size()))
          .flatMap(part -> analyse(part, catalog, connection).stream())
          .toList();
    }
  }

  /** Why the engine cannot run the task at all, if it cannot. */
  Optional<String> failure(EngineHandler.Task task) {
    try {
      ask(task, limit);
      return Optional.empty();
    } catch (ForkLostException | HandlerException e) {
      return String.valueOf(e.getMessage()).lines().findFirst();
    }
  }

  private Serializable ask(EngineHandler.Task task, Duration within) throws ForkLostException {
    return pool.ask(task, within);
  }

  private <T> Reply survive(List<T> inputs, Function<List<T>, EngineHandler.Task> task) {
    try {
      return (Reply) ask(task.apply(PackedList.copyOf(inputs)), limit);
    } catch (ForkLostException e) {
      return oneByOne(inputs, task);
    }
  }

  private <T> Reply oneByOne(List<T> inputs, Function<List<T>, EngineHandler.Task> task) {
    Reply empty;
    try {
      empty = (Reply) ask(task.apply(List.of()), limit);
    } catch (ForkLostException e) {
      return new Reply.Rejected("the code is too much for the engine: " + e.getMessage());
    }
    if (!(empty instanceof Reply.Answers typed)) {
      return empty;
    }
    List<Outcome> outcomes =
        new ArrayList<>(
            Collections.nCopies(
                inputs.size(), new Outcome.OverBudget("the engine was lost on other inputs")));
    // The longest inputs are the likeliest to be given up, so they come last.
    int[] sizes = inputs.stream().mapToInt(input -> input.toString().length()).toArray();
    Instant end = Instant.now().plus(limit.multipliedBy(2));
    int losses = 0;
    for (int i :
        IntStream.range(0, sizes.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> sizes[i]))
            .toList()) {
      if (losses == MAX_LOSSES || Instant.now().isAfter(end)) {
        break;
      }
      try {
        Reply reply = (Reply) ask(task.apply(List.of(inputs.get(i))), limit.dividedBy(4));
        if (!(reply instanceof Reply.Answers answers)) {
          return reply;
        }
        outcomes.set(i, answers.outcomes().get(0));
      } catch (ForkLostException e) {
        outcomes.set(i, new Outcome.OverBudget(String.valueOf(e.getMessage())));
        losses++;
      }
    }
    return new Reply.Answers(typed.type(), outcomes);
  }

  @Override
  public void close() {
    pool.close();
  }
}
