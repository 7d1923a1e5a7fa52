package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.inputs.MethodProbes.Mark;
import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.worker.Probes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A function's own classes with probes in them, and what those say about its per-row code. */
final class BranchProbes implements Probes {
  /** Probes make code up to five times as long, and the JVM allows a method 64 KB. */
  private static final int MAX_METHOD_BYTES = 10_000;

  private static final Set<String> PER_ROW =
      Set.of("evaluate", "process", "iterate", "terminatePartial", "merge", "terminate");
  private static final Set<String> SET_UP =
      Set.of(
          "<init>",
          "<clinit>",
          "initialize",
          "init",
          "getEvaluator",
          "getDisplayString",
          "configure",
          "close");

  private final Map<String, byte[]> probed = new HashMap<>();
  private final Map<String, ClassNode> classes = new HashMap<>();
  private final List<MethodProbes> methods = new ArrayList<>();
  private final Map<String, List<MethodProbes>> byName = new HashMap<>();
  private final MethodProbes.Numbering numbering = new MethodProbes.Numbering();

  BranchProbes(List<String> classNames, ClassLoader loader) {
    for (String name : classNames) {
      ClassNode type = read(name, loader);
      for (MethodNode method : type.methods) {
        CodeSizeEvaluator size = new CodeSizeEvaluator(null);
        method.accept(size);
        if (size.getMaxSize() > 0
            && size.getMaxSize() <= MAX_METHOD_BYTES
            && !method.name.equals("<clinit>")) {
          MethodProbes probes = new MethodProbes(type, method, numbering);
          methods.add(probes);
          byName.computeIfAbsent(method.name + method.desc, key -> new ArrayList<>()).add(probes);
        }
      }
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      probed.put(name, writer.toByteArray());
      classes.put(type.name, type);
    }
  }

  static ClassNode read(String name, ClassLoader loader) {
    ClassNode type = new ClassNode();
    try (InputStream in = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
      new ClassReader(Objects.requireNonNull(in, name)).accept(type, ClassReader.SKIP_FRAMES);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return type;
  }

  @Override
  public Set<String> classes() {
    return probed.keySet();
  }

  @Override
  public byte[] add(String className, byte[] original) {
    return probed.getOrDefault(className, original);
  }

  @Override
  public Class<?> collector() {
    return Trace.class;
  }

  /** Makes the trace ready for these probes, and gives their number. */
  int start() {
    Trace.start(numbering.probes, numbering.switches);
    return numbering.probes;
  }

  /** The probes that are branches, in whichever method. */
  BitSet branches() {
    BitSet all = new BitSet();
    methods.forEach(method -> method.branches.forEach(mark -> all.set(mark.probe())));
    return all;
  }

  Coverage coverage(BitSet hit) {
    Set<Integer> all = new HashSet<>();
    Set<Place> uncovered =
        new TreeSet<>(Comparator.comparing(Place::className).thenComparingInt(Place::line));
    for (MethodProbes method : perRow(hit)) {
      Predicate<AbstractInsnNode> live = method.live(hit);
      method.liveBranches(hit).forEach(mark -> all.add(mark.probe()));
      // The compiler copies a finally block, so one line may have several probes.
      Set<Integer> ran =
          method.lines.stream()
              .filter(mark -> hit.get(mark.probe()))
              .map(Mark::line)
              .collect(Collectors.toSet());
      Stream.concat(
              method.lines.stream()
                  .filter(mark -> !ran.contains(mark.line()) && live.test(mark.instruction())),
              method.liveBranches(hit).filter(mark -> !hit.get(mark.probe())))
          .forEach(mark -> uncovered.add(method.at(mark.line())));
    }
    return new Coverage(
        all, all.stream().filter(hit::get).collect(Collectors.toSet()), List.copyOf(uncovered));
  }

  /**
   * The per-row methods that Hive called, which tells the overload or evaluator of this signature,
   * the callbacks that ran, and all that those could call. If Hive called none, all of them count.
   */
  private Set<MethodProbes> perRow(BitSet hit) {
    List<MethodProbes> ran = methods.stream().filter(method -> hit.get(method.entry)).toList();
    Set<String> made =
        ran.stream()
            .filter(method -> method.method.name.equals("<init>"))
            .map(method -> method.owner.name)
            .collect(Collectors.toSet());
    Set<MethodProbes> setUp =
        closure(
            ran.stream().filter(method -> SET_UP.contains(method.method.name)).toList(), made, hit);
    boolean started = ran.stream().anyMatch(method -> PER_ROW.contains(method.method.name));
    return closure(
        (started ? ran : methods)
            .stream()
                .filter(
                    method ->
                        PER_ROW.contains(method.method.name)
                            || (started && !setUp.contains(method)))
                .toList(),
        made,
        hit);
  }

  /** Virtual calls lead to the classes that were made, or that the methods reached could make. */
  private Set<MethodProbes> closure(List<MethodProbes> roots, Set<String> made, BitSet hit) {
    Set<MethodProbes> reached = new LinkedHashSet<>(roots);
    Set<String> instances = new HashSet<>(made);
    for (int before = -1; before < reached.size() + instances.size(); ) {
      before = reached.size() + instances.size();
      for (MethodProbes caller : List.copyOf(reached)) {
        Predicate<AbstractInsnNode> live = caller.live(hit);
        for (MethodInsnNode call :
            caller.calls.entrySet().stream()
                .filter(site -> live.test(site.getValue()))
                .map(Map.Entry::getKey)
                .toList()) {
          if (call.name.equals("<init>")) {
            instances.add(call.owner);
          }
          boolean virtual =
              call.getOpcode() == Opcodes.INVOKEVIRTUAL
                  || call.getOpcode() == Opcodes.INVOKEINTERFACE;
          for (MethodProbes callee : byName.getOrDefault(call.name + call.desc, List.of())) {
            String owner = callee.owner.name;
            boolean declares =
                call.name.equals("<init>")
                    ? owner.equals(call.owner)
                    : extendsOrIs(call.owner, owner);
            if (declares
                || (virtual
                    && instances.contains(owner)
                    && classes.containsKey(call.owner)
                    && extendsOrIs(owner, call.owner))) {
              reached.add(callee);
            }
          }
        }
      }
    }
    return reached;
  }

  private boolean extendsOrIs(String name, String ancestor) {
    ClassNode type = classes.get(name);
    return name.equals(ancestor)
        || (type != null
            && Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .anyMatch(parent -> extendsOrIs(parent, ancestor)));
  }
}
