package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.slice.Slice;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InstructionReader;
import org.teavm.model.instructions.InvocationType;
import org.teavm.vm.TeaVM;

/** What a run of TeaVM reached that is missing, or known to differ from the JDK. */
final class Problems {
  private static final Map<Pattern, String> DIFFERENCES = differences();
  private static final String OWN = Classlib.ROOT.replace('/', '.');

  private final TeaVM vm;
  private final ClassReaderSource own;
  private final List<Slice> slices;
  private Optional<Batch.Failed> found = Optional.empty();
  private boolean compared;

  /** Creates one for a run, whose sliced classes {@code own} has with their code. */
  Problems(TeaVM vm, ClassReaderSource own, List<Slice> slices) {
    this.vm = vm;
    this.own = own;
    this.slices = slices;
  }

  private static Map<Pattern, String> differences() {
    InputStream table =
        Objects.requireNonNull(Problems.class.getResourceAsStream("differences.txt"));
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(table, StandardCharsets.UTF_8))) {
      Map<Pattern, String> entries = new LinkedHashMap<>();
      in.lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split("\\s+", 2))
          .forEach(cells -> entries.put(Pattern.compile(cells[0]), cells[1]));
      return entries;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One step of a chain of calls: a method, the place in it, and the rest of the chain. */
  private record Step(MethodReference method, @Nullable TextLocation at, @Nullable Step next) {}

  private record Cause(ReasonCode code, String message, Step step) {}

  Optional<Batch.Failed> find() {
    if (found.isPresent()) {
      return found;
    }
    List<Cause> causes = new ArrayList<>();
    if (!compared) {
      vm.getMethods().forEach(method -> compare(method, causes));
      vm.getMethods().stream()
          .filter(this::isSliced)
          .forEach(each -> findConstructors(each, causes));
      compared = true;
    }
    for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
      if (problem.getLocation() == null) {
        throw new IllegalStateException(describe(problem));
      }
      Step step =
          new Step(
              problem.getLocation().getMethod(), problem.getLocation().getSourceLocation(), null);
      causes.add(new Cause(ReasonCode.NO_JS_IMPLEMENTATION, describe(problem), step));
    }
    Set<Integer> suspects = new TreeSet<>();
    causes.forEach(cause -> suspects.addAll(suspects(cause.step())));
    found =
        causes.stream()
            .limit(50)
            .map(cause -> new Reason(Target.JS, cause.code(), cause.message(), chain(cause.step())))
            .min(Comparator.comparingInt(reason -> reason.chain().size()))
            .map(reason -> new Batch.Failed(reason, suspects));
    return found;
  }

  private void compare(MethodReference method, List<Cause> causes) {
    String name = method.getClassName() + "." + method.getName();
    for (Map.Entry<Pattern, String> entry : DIFFERENCES.entrySet()) {
      if (entry.getKey().matcher(name).matches()) {
        for (Step step : callers(new Step(method, null, null))) {
          // The library may use such a method in ways that do not differ.
          if (name.startsWith(OWN) || isSliced(step.method())) {
            String subject = name.startsWith(OWN) ? name(step.method()) : name;
            String message = "it calls " + subject + ", which " + entry.getValue();
            causes.add(
                new Cause(
                    ReasonCode.JS_WOULD_DIFFER, message, new Step(step.method(), step.at(), null)));
          }
        }
        return;
      }
    }
  }

  /** TeaVM takes a superclass's constructor for one that is missing, and reports nothing. */
  private void findConstructors(MethodReference caller, List<Cause> causes) {
    ClassReaderSource classes = vm.getDependencyInfo().getClassSource();
    ClassReader owner = own.get(caller.getClassName());
    MethodReader method = owner == null ? null : owner.getMethod(caller.getDescriptor());
    if (method == null || method.getProgram() == null) {
      return;
    }
    InstructionReader reader =
        new AbstractInstructionReader() {
          private @Nullable TextLocation at;

          @Override
          public void location(TextLocation location) {
            at = location;
          }

          @Override
          public void invoke(
              VariableReader result,
              VariableReader receiver,
              MethodReference called,
              List<? extends VariableReader> arguments,
              InvocationType type) {
            MethodReader found = called.getName().equals("<init>") ? classes.resolve(called) : null;
            if (found != null && !found.getOwnerName().equals(called.getClassName())) {
              causes.add(
                  new Cause(
                      ReasonCode.NO_JS_IMPLEMENTATION,
                      needs(name(called)),
                      new Step(caller, at, null)));
            }
          }
        };
    method.getProgram().getBasicBlocks().forEach(block -> block.readAllInstructions(reader));
  }

  private static String needs(String name) {
    return "it needs " + name + ", which is not available in JavaScript";
  }

  private static String name(MethodReference method) {
    return method.getClassName() + "." + method.getName();
  }

  private static String describe(Problem problem) {
    if (problem.getText().endsWith("was not found")) {
      Object missing = problem.getParams()[0];
      String name =
          missing instanceof MethodReference method
              ? name(method)
              : missing instanceof FieldReference field
                  ? field.getClassName() + "." + field.getFieldName()
                  : missing.toString();
      return needs(name);
    }
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return "TeaVM reports: " + text.getText();
  }

  private List<Step> callers(Step step) {
    List<Step> callers = new ArrayList<>();
    CallGraphNode node = vm.getDependencyInfo().getCallGraph().getNode(step.method());
    for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
      for (CallGraphNode caller : site.getCallers()) {
        TextLocation at =
            site.getLocations(caller).stream().filter(Objects::nonNull).findFirst().orElse(null);
        callers.add(new Step(caller.getMethod(), at, step));
      }
    }
    return callers;
  }

  /** The callers that are nearest to the step among those that pass the test. */
  private List<Step> nearest(Step start, Predicate<MethodReference> wanted) {
    Set<MethodReference> seen = new HashSet<>();
    List<Step> level = List.of(start);
    while (!level.isEmpty() && level.stream().noneMatch(step -> wanted.test(step.method()))) {
      level =
          level.stream()
              .flatMap(step -> callers(step).stream())
              .filter(step -> seen.add(step.method()))
              .toList();
    }
    return level.stream().filter(step -> wanted.test(step.method())).toList();
  }

  private List<Place> chain(Step start) {
    List<Step> roots = nearest(start, method -> isRoot(method) && isSliced(method));
    List<Place> chain = new ArrayList<>();
    for (Step step = roots.isEmpty() ? start : roots.get(0); step != null; step = step.next()) {
      TextLocation at = step.at();
      String file = at == null || at.getFileName() == null ? null : at.getFileName();
      if (!isOwn(step.method())) {
        chain.add(
            new Place(
                step.method().getClassName(),
                step.method().getName(),
                file == null ? null : file.substring(file.lastIndexOf('/') + 1),
                at == null ? 0 : Math.max(0, at.getLine())));
      }
    }
    return chain;
  }

  private static boolean isRoot(MethodReference method) {
    return method.getClassName().startsWith(OWN + "driver.")
        || method.getClassName().startsWith("hive2bq.");
  }

  private static boolean isOwn(MethodReference method) {
    return method.getClassName().startsWith(OWN) || method.getClassName().startsWith("hive2bq.");
  }

  private Set<Integer> suspects(Step start) {
    Set<Integer> suspects = new HashSet<>();
    for (Step step : nearest(start, this::isSliced)) {
      IntStream.range(0, slices.size())
          .filter(i -> contains(i, step.method()))
          .forEach(suspects::add);
    }
    return suspects;
  }

  private boolean isSliced(MethodReference method) {
    return IntStream.range(0, slices.size()).anyMatch(i -> contains(i, method));
  }

  private boolean contains(int slice, MethodReference method) {
    String owner = method.getClassName().replace('.', '/');
    return owner.equals(Slice.IMAGE + slice)
        || slices
            .get(slice)
            .live()
            .getOrDefault(owner, Map.of())
            .containsKey(method.getDescriptor().toString());
  }
}
