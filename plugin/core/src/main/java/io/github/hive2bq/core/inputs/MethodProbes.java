package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.inputs.Trace.Operation;
import io.github.hive2bq.core.model.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts probes into one method, and remembers which of them are its branches and lines. */
final class MethodProbes {
  private static final String TRACE = Type.getInternalName(Trace.class);
  private static final String INSPECTORS = "org/apache/hadoop/hive/serde2/objectinspector/";
  private static final String OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;II)V";

  /** A probe and the line that it is on. */
  record Mark(int probe, int line, AbstractInsnNode instruction) {}

  /** Numbers the probes and switches of all of a function's classes. */
  static final class Numbering {
    final List<Trace.Switch> switches = new ArrayList<>();
    int probes;

    private int take(int count) {
      probes += count;
      return probes - count;
    }
  }

  final ClassNode owner;
  final MethodNode method;
  final int entry;
  final List<Mark> branches = new ArrayList<>();
  final List<Mark> lines = new ArrayList<>();

  /** The methods that it calls or refers to, each with the instruction that does. */
  final Map<MethodInsnNode, AbstractInsnNode> calls = new LinkedHashMap<>();

  /** For each switch or jump on a Hive type, the probe of each of its arms. */
  private final Map<AbstractInsnNode, Map<LabelNode, Integer>> typeSwitches = new HashMap<>();

  private final Numbering numbering;
  private final int spare;
  private int line;

  /** While set, the code is the compiler's own or runs only for a log, and is not counted. */
  private @Nullable LabelNode uncountedUntil;

  MethodProbes(ClassNode owner, MethodNode method, Numbering numbering) {
    this.owner = owner;
    this.method = method;
    this.numbering = numbering;
    entry = numbering.take(1);
    spare = method.maxLocals;
    AbstractInsnNode previous = null;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      probe(instruction, previous);
      previous = instruction.getOpcode() < 0 ? previous : instruction;
    }
    method.instructions.insert(trace(new InsnList(), "hit", "(I)V", entry));
    method.maxStack += 4;
    method.maxLocals += 1;
  }

  Place at(int number) {
    return new Place(owner.name.replace('/', '.'), method.name, owner.sourceFile, number);
  }

  /**
   * Whether an instruction is code of this signature. The signature fixes the types, so once a test
   * of a type has run, its other arms are those of other signatures.
   */
  Predicate<AbstractInsnNode> live(BitSet hit) {
    if (typeSwitches.isEmpty()) {
      return instruction -> true;
    }
    Set<AbstractInsnNode> live = new HashSet<>();
    Deque<AbstractInsnNode> pending = new ArrayDeque<>(List.of(method.instructions.getFirst()));
    while (!pending.isEmpty()) {
      AbstractInsnNode next = pending.pop();
      if (live.add(next)) {
        Map<LabelNode, Integer> arms = typeSwitches.getOrDefault(next, Map.of());
        List<LabelNode> taken =
            arms.keySet().stream()
                .filter(arm -> hit.get(Objects.requireNonNull(arms.get(arm))))
                .toList();
        pending.addAll(taken.isEmpty() ? successors(next) : taken);
        method.tryCatchBlocks.stream()
            .filter(block -> block.start == next)
            .forEach(block -> pending.add(block.handler));
      }
    }
    return live::contains;
  }

  /** The branches of this signature. */
  Stream<Mark> liveBranches(BitSet hit) {
    Predicate<AbstractInsnNode> live = live(hit);
    return branches.stream()
        .filter(mark -> live.test(mark.instruction))
        .filter(
            mark ->
                hit.get(mark.probe)
                    || typeSwitches.getOrDefault(mark.instruction, Map.of()).values().stream()
                        .noneMatch(hit::get));
  }

  private static List<AbstractInsnNode> successors(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    List<AbstractInsnNode> next = new ArrayList<>();
    if (instruction instanceof TableSwitchInsnNode table) {
      next.add(table.dflt);
      next.addAll(table.labels);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      next.add(lookup.dflt);
      next.addAll(lookup.labels);
    } else if (instruction instanceof JumpInsnNode jump) {
      next.add(jump.label);
    }
    boolean ends =
        opcode == Opcodes.GOTO
            || opcode == Opcodes.ATHROW
            || (opcode >= Opcodes.RET && opcode <= Opcodes.RETURN);
    if (!ends && instruction.getNext() != null) {
      next.add(instruction.getNext());
    }
    return next;
  }

  private void probe(AbstractInsnNode instruction, @Nullable AbstractInsnNode previous) {
    int opcode = instruction.getOpcode();
    if (instruction == uncountedUntil) {
      uncountedUntil = null;
    } else if (instruction instanceof LineNumberNode number) {
      line = number.line;
      method.instructions.insert(
          instruction, trace(new InsnList(), "hit", "(I)V", mark(lines, 1, instruction)));
    } else if (instruction instanceof JumpInsnNode jump
        && opcode != Opcodes.GOTO
        && opcode != Opcodes.JSR) {
      jump(jump, previous);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      select(
          table,
          IntStream.rangeClosed(table.min, table.max).toArray(),
          table.labels,
          table.dflt,
          previous);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      select(
          lookup,
          lookup.keys.stream().mapToInt(key -> key).toArray(),
          lookup.labels,
          lookup.dflt,
          previous);
    } else if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
      comparison(instruction);
    } else if (instruction instanceof MethodInsnNode call) {
      calls.put(call, call);
      operands(call);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      for (Object argument : dynamic.bsmArgs) {
        if (argument instanceof Handle handle) {
          calls.put(
              new MethodInsnNode(
                  Opcodes.INVOKEVIRTUAL, handle.getOwner(), handle.getName(), handle.getDesc()),
              dynamic);
        }
      }
    }
  }

  private void jump(JumpInsnNode jump, @Nullable AbstractInsnNode previous) {
    int opcode = jump.getOpcode();
    boolean switchedOff =
        (previous instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled"))
            || (previous instanceof MethodInsnNode call
                && call.name.matches("is(Trace|Debug|Info)Enabled"));
    if (switchedOff) {
      skipTo(jump, jump.label);
    }
    int probe = mark(branches, 2, jump);
    InsnList code = new InsnList();
    if (opcode >= Opcodes.IFNULL) {
      stack(code, Opcodes.DUP, Opcodes.ACONST_NULL);
      trace(code, "references", OBJECTS, probe, probe + 1);
    } else if (opcode >= Opcodes.IF_ACMPEQ) {
      trace(stack(code, Opcodes.DUP2), "references", OBJECTS, probe, probe + 1);
    } else if (opcode >= Opcodes.IF_ICMPEQ) {
      trace(stack(code, Opcodes.DUP2), "ints", "(IIII)V", opcode, probe);
    } else if (opcode <= Opcodes.IFNE
        && previous instanceof MethodInsnNode call
        && call.desc.endsWith("Z")) {
      trace(stack(code, Opcodes.DUP), "flag", "(III)V", probe, probe + 1);
    } else {
      stack(code, Opcodes.DUP, Opcodes.ICONST_0);
      trace(code, "ints", "(IIII)V", opcode - Opcodes.IFEQ + Opcodes.IF_ICMPEQ, probe);
    }
    method.instructions.insertBefore(jump, code);
    if (testsType(opcode, previous) || countsArguments(previous)) {
      LabelNode onward = new LabelNode();
      method.instructions.insert(jump, onward);
      int whenMade = opcode == Opcodes.IFNONNULL || opcode == Opcodes.IF_ACMPNE ? 1 : 0;
      typeSwitches.put(jump, Map.of(jump.label, probe + whenMade, onward, probe + 1 - whenMade));
    }
  }

  /** Whether a jump or switch holds the number of a generic function's arguments to a constant. */
  private boolean countsArguments(@Nullable AbstractInsnNode previous) {
    boolean constant =
        previous != null
            && previous.getOpcode() >= Opcodes.ICONST_0
            && previous.getOpcode() <= Opcodes.ICONST_5;
    AbstractInsnNode length = previous != null && constant ? previous.getPrevious() : previous;
    if (length == null
        || length.getOpcode() != Opcodes.ARRAYLENGTH
        || !(length.getPrevious() instanceof VarInsnNode array)) {
      return false;
    }
    return method.name.equals("iterate")
        ? array.var == 2 && method.desc.endsWith("AggregationBuffer;[Ljava/lang/Object;)V")
        : array.var == 1
            && (method.desc.contains("$DeferredObject;)")
                || (method.name + method.desc).equals("process([Ljava/lang/Object;)V"));
  }

  /** Whether a jump asks which inspector the class was given, or what category that has. */
  private static boolean testsType(int opcode, @Nullable AbstractInsnNode previous) {
    if (previous instanceof FieldInsnNode field) {
      return opcode >= Opcodes.IFNULL
          ? field.desc.matches("L" + INSPECTORS + ".*ObjectInspector;")
          : field.getOpcode() == Opcodes.GETSTATIC
              && field.owner.matches(INSPECTORS + ".*Category");
    }
    return previous instanceof TypeInsnNode test
        && test.getOpcode() == Opcodes.INSTANCEOF
        && test.desc.startsWith(INSPECTORS);
  }

  private void select(
      AbstractInsnNode instruction,
      int[] keys,
      List<LabelNode> targets,
      LabelNode otherwise,
      @Nullable AbstractInsnNode previous) {
    // javac's switch on a string first finds the case's number by hash code, then switches on that.
    if (previous instanceof MethodInsnNode call
        && call.owner.equals("java/lang/String")
        && call.name.equals("hashCode")) {
      AbstractInsnNode next = otherwise;
      while (next != null && (next.getOpcode() < 0 || next.getOpcode() == Opcodes.ILOAD)) {
        next = next.getNext();
      }
      if (next instanceof TableSwitchInsnNode || next instanceof LookupSwitchInsnNode) {
        skipTo(instruction, otherwise);
      }
    }
    Map<LabelNode, Integer> probes = new HashMap<>();
    int[] byKey =
        Stream.concat(targets.stream(), Stream.of(otherwise))
            .mapToInt(
                target -> probes.computeIfAbsent(target, key -> mark(branches, 1, instruction)))
            .toArray();
    if (switchesOnType(previous) || countsArguments(previous)) {
      typeSwitches.put(instruction, probes);
    }
    numbering.switches.add(new Trace.Switch(keys, byKey));
    method.instructions.insertBefore(
        instruction,
        trace(
            stack(new InsnList(), Opcodes.DUP), "select", "(II)V", numbering.switches.size() - 1));
  }

  /** javac looks an enum's ordinal up in a table, and other compilers switch on the ordinal. */
  private static boolean switchesOnType(@Nullable AbstractInsnNode previous) {
    AbstractInsnNode source =
        previous != null && previous.getOpcode() == Opcodes.IALOAD
            ? previous.getPrevious()
            : previous;
    return source instanceof MethodInsnNode call
        && call.name.equals("ordinal")
        && call.owner.matches(INSPECTORS + ".*Category");
  }

  private void skipTo(AbstractInsnNode from, LabelNode label) {
    for (AbstractInsnNode next = from;
        next != null && uncountedUntil == null;
        next = next.getNext()) {
      if (next == label) {
        uncountedUntil = label;
      }
    }
  }

  private void comparison(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    int unordered = opcode == Opcodes.FCMPG || opcode == Opcodes.DCMPG ? 1 : -1;
    InsnList code = new InsnList();
    if (opcode == Opcodes.LCMP) {
      trace(code, "longs", "(JJI)I", numbering.take(1));
    } else if (opcode <= Opcodes.FCMPG) {
      trace(code, "floats", "(FFII)I", unordered, numbering.take(1));
    } else {
      trace(code, "doubles", "(DDII)I", unordered, numbering.take(1));
    }
    method.instructions.insertBefore(instruction, code);
    method.instructions.remove(instruction);
  }

  /** Shows the first two operands of the call, its receiver being the first, to the trace. */
  private void operands(MethodInsnNode call) {
    Operation operation = operation(call.name);
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      types.add(0, Type.getType(Object.class));
    }
    if (operation == null
        || types.isEmpty()
        || types.size() > 3
        || types.stream().anyMatch(type -> type.getSize() > 1)
        || types.stream().limit(2).anyMatch(type -> type.getSort() != Type.OBJECT)) {
      return;
    }
    InsnList code = new InsnList();
    if (types.size() == 3) {
      code.add(new VarInsnNode(types.get(2).getOpcode(Opcodes.ISTORE), spare));
    }
    if (types.size() == 1) {
      stack(code, Opcodes.DUP, Opcodes.DUP);
    } else {
      stack(code, Opcodes.DUP2);
    }
    trace(code, "operands", OBJECTS, operation.ordinal(), numbering.take(1));
    if (types.size() == 3) {
      code.add(new VarInsnNode(types.get(2).getOpcode(Opcodes.ILOAD), spare));
    }
    method.instructions.insertBefore(call, code);
  }

  /** By name alone, which also serves the string utilities of libraries, Scala and Kotlin. */
  private static @Nullable Operation operation(String name) {
    return switch (name) {
      case "equals",
          "equalsIgnoreCase",
          "contentEquals",
          "areEqual",
          "compareTo",
          "compareToIgnoreCase" ->
          Operation.EQUALS;
      case "startsWith", "endsWith", "contains", "indexOf", "lastIndexOf", "replace" ->
          Operation.SEARCH;
      case "get", "containsKey", "getOrDefault", "getProperty" -> Operation.LOOKUP;
      case "matcher", "parse" -> Operation.PATTERN_FIRST;
      case "matches", "replaceAll", "replaceFirst" -> Operation.PATTERN_SECOND;
      case "split" -> Operation.SPLIT;
      case "parseInt", "parseLong", "parseDouble", "parseFloat", "valueOf" ->
          Operation.PARSE_NUMBER;
      default -> null;
    };
  }

  private int mark(List<Mark> marks, int count, AbstractInsnNode instruction) {
    int first = numbering.take(count);
    for (int i = 0; i < count && uncountedUntil == null; i++) {
      marks.add(new Mark(first + i, line, instruction));
    }
    return first;
  }

  private static InsnList stack(InsnList code, int... opcodes) {
    IntStream.of(opcodes).forEach(opcode -> code.add(new InsnNode(opcode)));
    return code;
  }

  private static InsnList trace(InsnList code, String name, String descriptor, int... constants) {
    IntStream.of(constants).forEach(constant -> code.add(new LdcInsnNode(constant)));
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, TRACE, name, descriptor, false));
    return code;
  }
}
