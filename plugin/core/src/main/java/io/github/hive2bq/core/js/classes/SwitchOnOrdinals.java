package io.github.hive2bq.core.js.classes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Spares a script the tables through which javac switches on enums.
 *
 * <pre>switch ($SwitchMap$Kind[kind.ordinal()])  ->  switch (kind.ordinal())</pre>
 */
final class SwitchOnOrdinals {
  private final Function<String, @Nullable ClassNode> classes;

  /** The instructions of static initialisers, by class. */
  private final Map<String, List<AbstractInsnNode>> initialisers = new HashMap<>();

  /** It takes classes as they were compiled. */
  SwitchOnOrdinals(Function<String, @Nullable ClassNode> classes) {
    this.classes = classes;
  }

  void apply(MethodNode method) {
    FieldInsnNode table = null;
    for (AbstractInsnNode insn : method.instructions.toArray()) {
      if (insn instanceof FieldInsnNode field && field.name.startsWith("$SwitchMap$")) {
        table = field;
      } else if (table != null && insn.getOpcode() == Opcodes.IALOAD) {
        rewrite(method, table, insn);
        table = null;
      } else if (insn instanceof JumpInsnNode || insn.getOpcode() == Opcodes.ASTORE) {
        table = null;
      }
    }
  }

  private void rewrite(MethodNode method, FieldInsnNode table, AbstractInsnNode load) {
    if (!(load.getPrevious() instanceof MethodInsnNode call && call.name.equals("ordinal"))) {
      return;
    }
    Map<String, Integer> ordinals = ordinals(call.owner);
    Code.Switch old = Code.Switch.of(load.getNext());
    if (old == null || ordinals.isEmpty() || initialiser(table.owner).isEmpty()) {
      return;
    }
    Map<Integer, LabelNode> cases = new TreeMap<>();
    List<AbstractInsnNode> code = initialiser(table.owner);
    // Each entry is set by: table[Kind.NAME.ordinal()] = number
    for (int i = 0; i + 3 < code.size(); i++) {
      if (code.get(i) instanceof FieldInsnNode field
          && field.name.equals(table.name)
          && code.get(i + 1) instanceof FieldInsnNode constant
          && field.getOpcode() == Opcodes.GETSTATIC
          && ordinals.containsKey(constant.name)) {
        cases.put(ordinals.get(constant.name), old.target(number(code.get(i + 3))));
      }
    }
    LookupSwitchInsnNode select = new LookupSwitchInsnNode(old.otherwise(), null, null);
    select.keys.addAll(cases.keySet());
    select.labels.addAll(cases.values());
    method.instructions.set(load.getNext(), select);
    method.instructions.remove(load);
    method.instructions.remove(table);
  }

  /** Each constant is made by {@code new Kind("NAME", ordinal, ...)}. */
  private Map<String, Integer> ordinals(String type) {
    Map<String, Integer> ordinals = new HashMap<>();
    List<AbstractInsnNode> code = initialiser(type);
    for (int i = 0; i + 3 < code.size(); i++) {
      if (code.get(i) instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.matches(Pattern.quote(type) + "(\\$\\d+)?")
          && code.get(i + 2) instanceof LdcInsnNode name) {
        ordinals.putIfAbsent(name.cst.toString(), number(code.get(i + 3)));
      }
    }
    return ordinals;
  }

  private static int number(AbstractInsnNode constant) {
    return constant instanceof IntInsnNode push
        ? push.operand
        : constant.getOpcode() - Opcodes.ICONST_0;
  }

  private List<AbstractInsnNode> initialiser(String type) {
    return initialisers.computeIfAbsent(type, this::read);
  }

  private List<AbstractInsnNode> read(String type) {
    return Stream.ofNullable(classes.apply(type))
        .flatMap(node -> node.methods.stream())
        .filter(method -> method.name.equals("<clinit>"))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .filter(insn -> insn.getOpcode() >= 0)
        .toList();
  }
}
