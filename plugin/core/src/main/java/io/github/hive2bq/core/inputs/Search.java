package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Samples.Sample;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.runtime.Binding;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Kind;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One signature's search for inputs: the seeds, then changes to those that reached something new.
 * Its budgets are counts, and its choices are seeded, so it repeats.
 */
final class Search {
  /** Up to so many inputs all become samples; further ones only if they reach something new. */
  static final int SAMPLES = 1_000;

  private static final int MAX_TRIALS = 6_000;

  /** While branches are left, so many trials may pass without a new one. */
  private static final int PATIENCE = 1_000;

  /** About as many inputs as there are plain seeds. */
  private static final int EARLY = 100;

  private static final int MAX_MERGES = 150;
  private static final int MAX_CLIMB = 600;
  private static final int MAX_TWISTS = 150;

  /** An input that gives a value scores higher than any that does not. */
  private static final int VALUE_SCORE = 1 << 20;

  /** The size of a result, as {@link Shapes#size} has it, that is too large to compare. */
  private static final int MAX_RESULT = 4_000;

  /** Once the samples have this size in all, further ones must be small or reach something new. */
  private static final int ROOM = 40_000;

  private final Bench bench;
  private final Signature signature;
  private final Random random = new Random(0);
  private final Fuel fuel = new Fuel();
  private final Layout layout;
  private final BranchProbes probes;
  private final Progress progress;
  private final Hive hive;
  private final Binding binding;
  private final Seeds seeds;
  private final Mutator mutator;
  private final Solver solver;

  private final List<Sample> samples = new ArrayList<>();
  private final Set<Input> tried = new HashSet<>();
  private final List<Value> promising = new ArrayList<>();
  private final List<Value> answered = new ArrayList<>();

  /** The first input to take each branch, and to raise each kind of error. */
  private final List<Value> telling = new ArrayList<>();

  private final Set<Value> refused = new HashSet<>();
  private final Deque<Iterator<Value>> solutions = new ArrayDeque<>();
  private final Map<Integer, Integer> solved = new HashMap<>();
  private final Map<Integer, Solver.Capacity> capacities = new LinkedHashMap<>();

  private Value best;
  private int bestScore = -1;
  private int lastNews;

  /** How many inputs were tried only in the hope of a value, and gave none. */
  private int passedOver;

  private long size;
  private boolean apart;

  Search(Bench bench, HiveFunction function, Signature signature, List<Value> known) {
    this.bench = bench;
    this.signature = signature;
    layout = new Layout(signature);
    probes = new BranchProbes(function.ownClasses(), bench.loader());
    progress = new Progress(probes);
    bench.reload(probes);
    hive = Hive.of(bench.loader());
    binding = hive.bind(signature);
    Vocabulary vocabulary = new Vocabulary(random, function.constants(), known);
    seeds = new Seeds(layout, vocabulary);
    mutator = new Mutator(layout, vocabulary, random);
    solver = new Solver(layout, vocabulary, mutator, random);
    best = Values.typical(layout.type());
  }

  /** The samples of the given inputs, the examples, and ordinary values. */
  List<Sample> glance(List<Input> given, List<Input> examples) {
    apart = layout.width() > 1 && FirstRow.differs(bench, hive, signature, layout.input(best));
    for (Input input : given) {
      tried.add(input);
      run(layout.tree(input), input, true);
    }
    examples.forEach(input -> attempt(layout.tree(input)));
    seeds.plain().forEach(this::attempt);
    return samples;
  }

  /** Goes on from {@link #glance}. */
  Samples finish() {
    // Hard values tell most where the other arguments let the code run.
    solveUntil(tried.size() + 80);
    climb();
    // Early, as a heavy function runs out of fuel.
    seeds.blanks(best).forEach(this::attempt);
    int start = tried.size();
    seeds.worded(best).stream()
        .takeWhile(tree -> tried.size() < start + 260)
        .forEach(this::attempt);
    for (Value tree : seeds.hard(best)) {
      attempt(tree, true);
    }
    seeds
        .nearMisses(best, answered, refused::contains)
        .forEach(miss -> attempt(miss.tree(), miss.likely()));
    // A hard value may matter only where the rest of the input takes the code somewhere special.
    List.copyOf(telling).stream().flatMap(seeds::twists).limit(MAX_TWISTS).forEach(this::attempt);

    // Repeats are counted too, as a narrow signature runs out of inputs.
    int least = Math.max(SAMPLES + passedOver, tried.size() + SAMPLES / 3);
    for (int round = 0; round < 2 * least && tried.size() < least && fuel.isLeft(); round++) {
      step(true);
    }
    // Last, so that small inputs have had their chance at the same branches.
    for (Solver.Capacity capacity : capacities.values()) {
      if (progress.isOpen(capacity.probe()) && fuel.isLeft()) {
        overflow(capacity);
      }
    }
    String brokenMerge = signature.form().kind() == Kind.UDAF ? merge() : null;
    for (int round = 0; round < MAX_TRIALS && fuel.isLeft(); round++) {
      if (round % 250 == 0
          && solutions.isEmpty()
          && (tried.size() - lastNews > PATIENCE + SAMPLES / 2
              || probes.coverage(progress.hit()).ratio() == 1)) {
        break;
      }
      step(false);
    }
    return new Samples(signature, samples, probes.coverage(progress.hit()), brokenMerge);
  }

  /** Several arguments may each need a special form, so keeps whatever gets further in one. */
  private void climb() {
    int end = tried.size() + MAX_CLIMB;
    for (int from = -1; from < bestScore && bestScore < VALUE_SCORE; ) {
      from = bestScore;
      for (Iterator<Value> trees = seeds.partByPart(best).iterator();
          from == bestScore && tried.size() < end && trees.hasNext(); ) {
        attempt(trees.next(), false);
      }
    }
  }

  private void solveUntil(int count) {
    while (!solutions.isEmpty() && tried.size() < count) {
      attempt(nextSolution());
    }
  }

  private void step(boolean keep) {
    if (!solutions.isEmpty() && random.nextInt(3) > 0) {
      attempt(nextSolution(), keep);
    } else {
      attempt(mutator.mutate(parent(), parent()), keep);
    }
  }

  /** Each comparison gets its turn, so that a large table does not hold up the others. */
  private Value nextSolution() {
    Iterator<Value> first = solutions.removeFirst();
    Value tree = first.next();
    if (first.hasNext()) {
      solutions.addLast(first);
    }
    return tree;
  }

  /** Mostly an input that gave a value, as one that is refused at once checks little. */
  private Value parent() {
    List<Value> pool = answered.isEmpty() || random.nextInt(5) < 2 ? promising : answered;
    return pool.isEmpty() ? best : pool.get(random.nextInt(pool.size()));
  }

  private void attempt(Value tree) {
    attempt(tree, true);
  }

  private void attempt(Value tree, boolean keep) {
    Input input = layout.input(tree);
    if (fuel.allows(tree) && tried.add(input)) {
      int before = samples.size();
      run(tree, input, keep && (size < ROOM || Shapes.size(tree) < 30));
      passedOver += !keep && samples.size() == before ? 1 : 0;
    }
  }

  private void run(Value tree, Input input, boolean keep) {
    Progress.Step step = call(() -> (apart ? hive.bind(signature) : binding).call(input));
    Outcome outcome = step.outcome();
    int resultSize =
        outcome instanceof Outcome.Returned returned ? Shapes.size(returned.value()) : 0;
    if (outcome instanceof Outcome.OverBudget) {
      fuel.avoid(tree);
    }
    boolean value =
        outcome instanceof Outcome.Returned returned
            && returned.value().leaves().findAny().isPresent();
    int inputSize = Shapes.size(tree);
    // Where few inputs give a value, every one that does is wanted.
    if (step.newBranch()
        || (value && answered.size() < SAMPLES / 5)
        || (keep && (size < ROOM || resultSize < 30))) {
      samples.add(new Sample(input, outcome, step.newBranch()));
      size += inputSize + resultSize;
    }
    if (value && inputSize + resultSize < 200) {
      answered.add(tree);
      for (Trace.Comparison comparison : step.comparisons()) {
        Solver.capacity(tree, comparison)
            .ifPresent(found -> capacities.putIfAbsent(found.probe(), found));
      }
    }
    int score = (value ? VALUE_SCORE : 0) + step.depth();
    if (score > bestScore && inputSize < 100) {
      best = tree;
      bestScore = score;
    }
    if (step.promising()) {
      promising.add(tree);
    }
    if (step.telling() && inputSize < 100) {
      telling.add(tree);
    }
    if (!value && inputSize < 100) {
      refused.add(tree);
    }
    lastNews = step.newBranch() ? tried.size() : lastNews;
    if (step.promising() || (value && answered.size() % 64 == 1)) {
      step.comparisons().forEach(comparison -> solve(tree, comparison));
    } else if (tried.size() < EARLY) {
      // The first input to come this way may have lacked the part that is compared.
      step.comparisons().stream()
          .filter(each -> progress.isOpen(each.probe()) && !solved.containsKey(each.probe()))
          .forEach(comparison -> solve(tree, comparison));
    }
  }

  /** Such inputs are too large to keep unless they reach something new, or to vary. */
  private void overflow(Solver.Capacity capacity) {
    for (Solver.Overflow grown : solver.overflow(capacity)) {
      if (reachesNewCode(grown.past())) {
        reachesNewCode(grown.full());
        return;
      }
    }
  }

  private boolean reachesNewCode(Value large) {
    Input input = layout.input(large);
    Progress.Step step = call(() -> binding.call(input), MAX_RESULT + 4 * Shapes.size(large));
    if (step.newBranch()) {
      samples.add(new Sample(input, step.outcome(), true));
    }
    return step.newBranch();
  }

  private void solve(Value tree, Trace.Comparison comparison) {
    int turns = solved.getOrDefault(comparison.probe(), 0);
    if (turns < (progress.isOpen(comparison.probe()) ? 12 : 2)) {
      // An operand may be a collection of the user's.
      Bench.Guarded<List<Value>> found = bench.guarded(() -> solver.solve(tree, comparison));
      Trace.forget();
      List<Value> trees =
          found instanceof Bench.Finished<List<Value>> finished ? finished.result() : null;
      if (trees != null && !trees.isEmpty()) {
        solutions.add(trees.iterator());
        solved.put(comparison.probe(), turns + 1 + trees.size() / 40);
      }
    }
  }

  /** The first way in which merging fails, on the smallest groups that show it. */
  private @Nullable String merge() {
    Merges merges = new Merges(signature, random);
    int stride = samples.size() / MAX_MERGES + 1;
    List<Sample> chosen =
        IntStream.range(0, samples.size())
            .filter(i -> i % stride == 0 || samples.get(i).reachedNewCode())
            .mapToObj(samples::get)
            .sorted(Comparator.comparingInt(sample -> Shapes.size(layout.tree(sample.input()))))
            .toList();
    Optional<String> fault = Optional.empty();
    for (Sample sample : chosen) {
      List<Input> parts = merges.split(sample.input());
      if (sample.outcome() instanceof Outcome.Returned single
          && !parts.isEmpty()
          && fuel.isLeft()) {
        Outcome merged = call(() -> binding.merge(parts)).outcome();
        fault = fault.or(() -> merges.fault(parts, single.value(), merged));
      }
    }
    return fault.orElse(null);
  }

  private Progress.Step call(Callable<Value> code) {
    return call(code, MAX_RESULT);
  }

  private Progress.Step call(Callable<Value> code, int maxResult) {
    return fuel.run(
        () -> {
          Outcome outcome = bench.outcome(code);
          return outcome instanceof Outcome.Returned returned
                  && Shapes.size(returned.value()) > maxResult
              ? new Outcome.OverBudget("size")
              : outcome;
        },
        progress::after);
  }
}
