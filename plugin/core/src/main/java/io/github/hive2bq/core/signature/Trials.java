package io.github.hive2bq.core.signature;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.signature.Trial.Grade;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Signature.Inspectors;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries lists of parameters on a class: first its {@code initialize} or resolver, then rows. */
final class Trials {
  /** Loops over the arguments are told apart by how far they got. */
  private static final int COUNTED = 12;

  private static final int ENOUGH_CASTS = 3;
  private static final int VARIATIONS = 80;
  private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]+");

  private final HiveFunction function;
  private final Bench bench;
  private final Hive hive;
  private final TrialRows rows;

  Trials(HiveFunction function, Bench bench) {
    this.function = function;
    this.bench = bench;
    this.hive = Hive.of(bench.loader());
    this.rows = new TrialRows(function);
  }

  void startLength(int length) {
    rows.forgetFrom(Math.max(0, length - 1));
  }

  /** A trial on a few rows. */
  Trial quick(List<Parameter> parameters) {
    return inEitherPlan(parameters, rows.quick(supplied(parameters)));
  }

  /** A trial that goes on until a row gives a value. */
  Trial thorough(List<Parameter> parameters) {
    return inEitherPlan(parameters, rows.thorough(supplied(parameters)));
  }

  /** Whether the result has one type, whatever the constants and the length of a spread. */
  boolean resultIsSettled(Trial trial) {
    List<Parameter> supplied = supplied(trial.parameters());
    if (!initialisesOnValues(supplied)) {
      return true;
    }
    List<List<Value>> tried = new ArrayList<>(rows.thorough(supplied));
    int last = supplied.size() - 1;
    if (supplied.get(last).passing() == Parameter.Supplied.SPREAD) {
      List<Value> row = tried.get(0);
      Value element = ((Value.Array) row.get(last)).elements().get(0);
      for (int length = 0; length <= 4; length++) {
        tried.add(with(row, last, new Value.Array(Collections.nCopies(length, element))));
      }
    }
    SqlType expected = SqlType.of(Objects.requireNonNull(trial.result()));
    Set<List<Value>> seen = new HashSet<>();
    return tried.stream()
        .filter(row -> seen.add(settling(supplied, row)))
        .map(row -> initialise(trial.parameters(), trial.inspectors(), trial.staged(), row))
        .allMatch(
            ended ->
                !(ended instanceof Bench.Finished<HiveType> finished)
                    || SqlType.of(Objects.requireNonNull(finished.result())).equals(expected));
  }

  /**
   * Whether the class does just the same without its last argument, as one that never counts them
   * does.
   */
  boolean ignoresLast(Trial trial) {
    List<Parameter> all = trial.parameters();
    List<Parameter> fewer = all.subList(0, all.size() - 1);
    Signature longer = trial.signature(function, all);
    Signature shorter = longer.withParameters(fewer);
    boolean repeatable = true;
    for (List<Value> row : rows.quick(all)) {
      List<Value> start = row.subList(0, fewer.size());
      Run without = run(shorter, start);
      Run with = run(longer, row);
      if (!with.equals(without)) {
        // The first run may have filled a cache, and a result may be random.
        Run again = run(shorter, start);
        repeatable &= again.outcome().equals(without.outcome());
        if (!with.marks().equals(again.marks())
            || (repeatable && !with.outcome().equals(again.outcome()))) {
          return false;
        }
      }
    }
    return !repeatable || !trial.grade().givesValues() || !heedsLast(trial);
  }

  /** Whether the last argument can change the outcome, after ordinary arguments or after NULLs. */
  boolean heedsLast(Trial trial) {
    Signature signature = trial.signature(function, trial.parameters());
    List<List<Value>> tried = rows.quick(trial.parameters());
    int last = trial.parameters().size() - 1;
    for (List<Value> row : tried) {
      // Ordinary rows repeat one value; the last is given the same, another, and none.
      for (int kept : new int[] {last, 1, 0}) {
        List<Value> start = new ArrayList<>(row.subList(0, kept));
        start.addAll(Collections.nCopies(last + 1 - kept, Value.NULL));
        Stream<Value> ends = Stream.of(row.get(last), tried.get(1).get(last), Value.NULL);
        if (ends.map(end -> run(signature, with(start, last, end)).outcome()).distinct().count()
            > 1) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether the result varies with one argument of a row that has worked. Strings that hold a
   * number do not count.
   */
  boolean heeds(Trial trial, int position) {
    List<Parameter> parameters = trial.parameters();
    List<Value> known = rows.known(parameters);
    // It may matter only beside other values, as a mask for capitals does.
    return heeds(trial, position, known, VARIATIONS)
        || (position > 0
            && rows.values(parameters.get(0).type()).stream()
                .limit(TrialRows.QUICK)
                .anyMatch(
                    first -> heeds(trial, position, with(known, 0, first), TrialRows.QUICK / 2)));
  }

  private boolean heeds(Trial trial, int position, List<Value> base, int variations) {
    Signature signature = trial.signature(function, trial.parameters());
    Set<Outcome> results = new HashSet<>();
    List<Value> values = new ArrayList<>(List.of(base.get(position)));
    values.addAll(rows.values(trial.parameters().get(position).type()));
    return values.stream()
        .filter(
            value -> !(value instanceof Value.Text text && NUMBER.matcher(text.value()).matches()))
        .limit(variations)
        .map(value -> run(signature, with(base, position, value)).outcome())
        .filter(Outcome.Returned.class::isInstance)
        .anyMatch(result -> results.add(result) && results.size() > 1);
  }

  /**
   * Whether the class only converts an argument to the boolean that another trial gives it: all
   * ordinary values then act as true does, and false acts otherwise.
   */
  boolean readsAsFlag(Trial trial, Trial flag, int position) {
    List<Value> base = rows.known(trial.parameters());
    Function<Boolean, Outcome> onFlag =
        set ->
            run(
                    flag.signature(function, flag.parameters()),
                    with(base, position, new Value.Bool(set)))
                .outcome();
    Outcome whenSet = onFlag.apply(true);
    Signature signature = trial.signature(function, trial.parameters());
    return !whenSet.equals(onFlag.apply(false))
        && rows.values(trial.parameters().get(position).type()).stream()
            .limit(TrialRows.QUICK / 2)
            .allMatch(
                value -> run(signature, with(base, position, value)).outcome().equals(whenSet));
  }

  static <T> List<T> with(List<T> list, int position, T element) {
    List<T> changed = new ArrayList<>(list);
    changed.set(position, element);
    return List.copyOf(changed);
  }

  private record Run(Outcome outcome, Set<Integer> marks) {}

  private Run run(Signature signature, List<Value> row) {
    Trail.moveTo(new HashSet<>(), 0);
    Input input = rows.input(signature.supplied(), row);
    Outcome outcome = bench.outcome(() -> hive.bind(signature).call(input));
    Set<Integer> marks = new HashSet<>();
    Trail.moveTo(marks, 0);
    return new Run(outcome instanceof Outcome.Threw ? new Outcome.Threw("") : outcome, marks);
  }

  /**
   * Hive's defaults never run an aggregate in one stage, so some classes fail there, or return
   * another type.
   */
  private Trial inEitherPlan(List<Parameter> parameters, List<List<Value>> tried) {
    Trial single = inEitherFamily(parameters, false, tried);
    if (function.form() != Form.GENERIC_UDAF || single.failedWith(Fault.Kind.ARITY)) {
      return single;
    }
    Bench.Guarded<HiveType> ended =
        initialise(parameters, single.inspectors(), true, rows.known(supplied(parameters)));
    if (needsConstantInStages(single, ended instanceof Bench.Finished<HiveType>)) {
      return inEitherFamily(parameters, true, tried);
    }
    boolean otherType =
        ended instanceof Bench.Finished<HiveType> finished
            && !Objects.equals(finished.result(), single.result());
    if (!otherType && single.fault() == null || !(ended instanceof Bench.Finished<HiveType>)) {
      return single;
    }
    Trial staged = inEitherFamily(parameters, true, tried);
    int order = staged.grade().compareTo(single.grade());
    boolean better =
        otherType
            ? order <= 0 || staged.grade().givesValues()
            : order < 0 && staged.grade().givesValues();
    return better ? staged : single;
  }

  /**
   * Whether the class insists on a constant in mode PARTIAL1 alone. It then reads that argument
   * only there, as some do with the size of a sketch, and a single pass would ignore it.
   */
  private boolean needsConstantInStages(Trial single, boolean startsInStages) {
    List<Parameter> given = single.parameters();
    for (int i = 0; single.result() != null && i < given.size(); i++) {
      int position = i;
      boolean constant = given.get(i).passing() == Parameter.Supplied.CONSTANT;
      List<Parameter> column = with(given, i, Candidates.column(given.get(i).type()));
      if (startsInStages
          ? constant && !starts(column, single, true) && starts(column, single, false)
          : Candidates.CONSTANTS.stream()
              .anyMatch(other -> starts(with(given, position, other), single, true))) {
        return true;
      }
    }
    return false;
  }

  private boolean starts(List<Parameter> parameters, Trial like, boolean staged) {
    return initialise(parameters, like.inspectors(), staged, rows.known(supplied(parameters)))
        instanceof Bench.Finished<HiveType>;
  }

  /** Writable inspectors are what most tables give; some classes can only read Java objects. */
  private Trial inEitherFamily(
      List<Parameter> parameters, boolean staged, List<List<Value>> tried) {
    Trial writable = attempt(parameters, Inspectors.WRITABLE, staged, tried);
    boolean fruitless =
        writable.grade().fits()
            && !writable.grade().givesValues()
            && !writable.failedWith(Fault.Kind.MISSING_CLASS);
    if (!writable.failedWith(Fault.Kind.CAST) && !fruitless) {
      return writable;
    }
    Trial java = attempt(parameters, Inspectors.JAVA, staged, tried);
    int order = java.grade().compareTo(writable.grade());
    boolean better =
        writable.failedWith(Fault.Kind.CAST)
            ? order < 0 || (order == 0 && !java.failedWith(Fault.Kind.CAST))
            : java.grade().givesValues();
    Trial chosen = better ? java : writable;
    chosen.marks().addAll((better ? writable : java).marks());
    return chosen;
  }

  private Trial attempt(
      List<Parameter> parameters, Inspectors family, boolean staged, List<List<Value>> tried) {
    List<Parameter> supplied = supplied(parameters);
    Set<Integer> marks = new HashSet<>();
    Map<List<Value>, Boolean> accepted = new HashMap<>();
    Tally tally = new Tally();
    HiveType result = null;
    Binding binding = null;
    Trail.moveTo(new HashSet<>(), 0);
    for (int i = 0; i < tried.size() && !tally.isEnough(i); i++) {
      List<Value> row = tried.get(i);
      List<Value> key = settling(supplied, row);
      if (!accepted.containsKey(key)) {
        Bench.Guarded<HiveType> ended = initialise(parameters, family, staged, row);
        Trail.moveTo(marks, COUNTED);
        accepted.put(key, ended instanceof Bench.Finished<HiveType>);
        if (!(ended instanceof Bench.Finished<HiveType> finished)) {
          tally.add(Fault.of(bench, ended));
          marks.add(Objects.requireNonNull(tally.fault).site());
        } else if (binding == null) {
          result = Objects.requireNonNull(finished.result());
          binding =
              hive.bind(
                  new Signature(
                      function.className(), function.form(), parameters, result, family, staged));
          rows.remember(supplied, row, false);
        }
      }
      if (binding != null && accepted.getOrDefault(key, false)) {
        call(binding, supplied, row, tally);
        if (tally.fault != null && tally.fault.kind() == Fault.Kind.CAST) {
          marks.add(tally.fault.site());
        }
        Trail.moveTo(marks, 0);
      }
    }
    Grade grade = result == null ? Grade.REJECTED : tally.grade(parameters.size());
    return new Trial(parameters, family, staged, grade, result, tally.fault, marks);
  }

  private void call(Binding binding, List<Parameter> supplied, List<Value> row, Tally tally) {
    Bench.Guarded<Value> ended = bench.guarded(() -> binding.call(rows.input(supplied, row)));
    tally.calls++;
    if (!(ended instanceof Bench.Finished<Value> finished)) {
      tally.add(Fault.of(bench, ended));
    } else if (finished.result() == Value.NULL) {
      tally.nulls++;
    } else if (finished.result() instanceof Value.Array array && array.elements().isEmpty()) {
      tally.empties++;
    } else {
      tally.values++;
      tally.distinct.add(Objects.requireNonNull(finished.result()));
      rows.remember(supplied, row, true);
    }
  }

  private Bench.Guarded<HiveType> initialise(
      List<Parameter> parameters, Inspectors family, boolean staged, List<Value> row) {
    return bench.guarded(
        () ->
            staged
                ? hive.stagedResultType(function.className(), parameters, family, row)
                : hive.resultType(function.className(), function.form(), parameters, family, row));
  }

  private static boolean initialisesOnValues(List<Parameter> supplied) {
    return supplied.stream()
        .anyMatch(parameter -> parameter.passing() != Parameter.Supplied.COLUMN);
  }

  /** The values of a row that the class sees when it is initialised. */
  private static List<Value> settling(List<Parameter> supplied, List<Value> row) {
    List<Value> key = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      if (supplied.get(i).passing() != Parameter.Supplied.COLUMN) {
        key.add(row.get(i));
      }
    }
    return key;
  }

  private static List<Parameter> supplied(List<Parameter> parameters) {
    return parameters.stream().filter(p -> p.passing() instanceof Parameter.Supplied).toList();
  }

  /** How the rows of one trial ended. */
  private static final class Tally {
    final Set<Value> distinct = new HashSet<>();
    int calls;
    int values;
    int nulls;
    int empties;
    int casts;
    int pastEnd;
    boolean hopeless;
    @Nullable Fault fault;

    void add(Fault next) {
      hopeless |= next.kind() == Fault.Kind.OVER_BUDGET || next.kind() == Fault.Kind.MISSING_CLASS;
      casts += next.kind() == Fault.Kind.CAST ? 1 : 0;
      pastEnd += next.kind() == Fault.Kind.PAST_END ? 1 : 0;
      if (fault == null || fault.kind() != Fault.Kind.CAST) {
        fault = next;
      }
    }

    boolean isEnough(int rowsTried) {
      return casts >= ENOUGH_CASTS
          || (hopeless && rowsTried > TrialRows.QUICK)
          || (varies() && rowsTried > TrialRows.QUICK)
          || (fault != null
              && fault.kind() == Fault.Kind.ARITY
              && calls == 0
              && rowsTried > TrialRows.QUICK);
    }

    boolean varies() {
      return distinct.size() > 1 || (values > 0 && values < calls);
    }

    Grade grade(int length) {
      if (casts > values + empties) {
        return Grade.MISFIT;
      }
      if (values > 0) {
        return casts > 0 ? Grade.FLAWED : varies() ? Grade.VALUES : Grade.UNIFORM;
      }
      if (empties > 0) {
        return casts == 0 ? Grade.UNIFORM : Grade.MISFIT;
      }
      if (pastEnd > 0 && fault != null && fault.message().endsWith("for length " + length)) {
        return Grade.MISFIT;
      }
      return nulls > 0 ? Grade.NULLS : Grade.ERRORS;
    }
  }
}
