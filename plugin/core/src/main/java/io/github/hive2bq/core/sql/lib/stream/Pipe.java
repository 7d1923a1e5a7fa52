package io.github.hive2bq.core.sql.lib.stream;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of objects. */
abstract class Pipe<T> implements Stream<T> {
  @SuppressWarnings("NullAway.Init")
  Source<T> source;

  @Override
  public Stream<T> filter(Predicate<? super T> test) {
    return from(source.where(element -> test.test(element)));
  }

  @Override
  public Stream<T> distinct() {
    return from(source.unique());
  }

  @Override
  public Stream<T> sorted() {
    return from(source.ordered(null));
  }

  @Override
  public Stream<T> limit(long count) {
    return from(source.first(count));
  }

  @Override
  public Stream<T> skip(long count) {
    return from(source.after(count));
  }

  @Override
  public void forEach(Consumer<? super T> action) {
    source.each(element -> action.accept(element));
  }

  @Override
  public long count() {
    return source.fold(0L, (count, element) -> count + 1);
  }

  @Override
  public boolean anyMatch(Predicate<? super T> test) {
    return source.any(element -> test.test(element));
  }

  @Override
  public boolean allMatch(Predicate<? super T> test) {
    return !source.any(element -> !test.test(element));
  }

  @Override
  public boolean noneMatch(Predicate<? super T> test) {
    return !anyMatch(test);
  }

  @SuppressWarnings("unchecked")
  static <T> Stream<T> from(Source<T> source) {
    Pipe<T> pipe = Pipes.blank(Pipe.class);
    pipe.source = source;
    return pipe;
  }

  @Override
  public <R> Stream<R> map(Function<? super T, ? extends R> function) {
    return from(source.select(function));
  }

  @Override
  public IntStream mapToInt(ToIntFunction<? super T> function) {
    return IntPipe.from(source.select(function::applyAsInt));
  }

  @Override
  public LongStream mapToLong(ToLongFunction<? super T> function) {
    return LongPipe.from(source.select(function::applyAsLong));
  }

  @Override
  public DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
    return DoublePipe.from(source.select(function::applyAsDouble));
  }

  @Override
  public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
    return from(
        sink ->
            source.run(
                element -> {
                  Stream<? extends R> inner = function.apply(element);
                  return inner == null || inner.allMatch(sink);
                }));
  }

  @Override
  public Stream<T> sorted(Comparator<? super T> order) {
    return from(source.ordered(order));
  }

  @Override
  public Stream<T> takeWhile(Predicate<? super T> test) {
    return from(
        sink -> {
          boolean[] refused = {false};
          source.run(
              element -> {
                if (!test.test(element)) {
                  return false;
                }
                refused[0] = !sink.test(element);
                return !refused[0];
              });
          return !refused[0];
        });
  }

  @Override
  public void forEachOrdered(Consumer<? super T> action) {
    source.each(action);
  }

  @Override
  public Object[] toArray() {
    return source.list().toArray();
  }

  @Override
  public <A> A[] toArray(IntFunction<A[]> factory) {
    List<T> all = source.list();
    return all.toArray(factory.apply(all.size()));
  }

  @Override
  public List<T> toList() {
    return Collections.unmodifiableList(source.list());
  }

  @Override
  public T reduce(T start, BinaryOperator<T> step) {
    return source.fold(start, step);
  }

  @Override
  public Optional<T> reduce(BinaryOperator<T> step) {
    return source.fold(step);
  }

  @Override
  public <R, A> R collect(Collector<? super T, A, R> collector) {
    return Gatherer.collect(source, collector);
  }

  @Override
  public <R> R collect(
      Supplier<R> factory, BiConsumer<R, ? super T> add, BiConsumer<R, R> combine) {
    R all = factory.get();
    source.each(element -> add.accept(all, element));
    return all;
  }

  @Override
  public Optional<T> min(Comparator<? super T> order) {
    List<T> all = source.list();
    return all.isEmpty() ? Optional.empty() : Optional.of(Collections.min(all, order));
  }

  @Override
  public Optional<T> max(Comparator<? super T> order) {
    return min(Collections.reverseOrder(order));
  }

  @Override
  public Optional<T> findFirst() {
    return source.head();
  }

  @Override
  public Optional<T> findAny() {
    return source.head();
  }

  @Override
  public Iterator<T> iterator() {
    return source.list().iterator();
  }
}
