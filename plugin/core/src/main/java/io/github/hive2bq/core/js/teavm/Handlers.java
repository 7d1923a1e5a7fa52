package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Code;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Lets a handler see the state at the moment of the throw. TeaVM takes it that the first block of a
 * {@code try} has run to its end, so each gets an empty one. It can also give the handler an
 * earlier or later value of a variable that the {@code try} sets, so such a variable moves into an
 * object.
 *
 * <pre>try { a = f(); g(); } catch (E e) { use(a); }  ->  try { cell.a = f(); g(); } ...</pre>
 */
final class Handlers {
  private static final String CELL = Classlib.ROOT + "js/Cell";

  /** In the order of the instructions that load, and of those that store. */
  private static final List<String> FIELDS =
      List.of("whole", "wide", "single", "fraction", "object");

  private static final List<String> TYPES = List.of("I", "J", "F", "D", "Ljava/lang/Object;");

  private Handlers() {}

  static void apply(MethodNode method) {
    Set<Integer> slots = new TreeSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      Set<Integer> stored = new HashSet<>();
      for (AbstractInsnNode insn = block.start; insn != block.end; insn = insn.getNext()) {
        if (insn instanceof IincInsnNode step) {
          stored.add(step.var);
        } else if (insn instanceof VarInsnNode store && store.getOpcode() >= Opcodes.ISTORE) {
          stored.add(store.var);
        }
      }
      stored.stream().filter(slot -> isRead(method, block.handler, slot)).forEach(slots::add);
    }
    slots.forEach(slot -> move(method, slot, method.maxLocals++));
    for (LabelNode start :
        method.tryCatchBlocks.stream().map(block -> block.start).distinct().toList()) {
      LabelNode rest = new LabelNode();
      method.instructions.insert(start, Code.of(new JumpInsnNode(Opcodes.GOTO, rest), rest));
    }
  }

  /** Whether some path from here reads the variable before it sets it. */
  private static boolean isRead(MethodNode method, AbstractInsnNode from, int slot) {
    Set<AbstractInsnNode> seen = new HashSet<>();
    Deque<AbstractInsnNode> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty()) {
      for (AbstractInsnNode insn = pending.pop();
          insn != null && seen.add(insn);
          insn = insn.getNext()) {
        if (insn instanceof IincInsnNode step && step.var == slot) {
          return true;
        } else if (insn instanceof VarInsnNode use && use.var == slot) {
          if (use.getOpcode() < Opcodes.ISTORE) {
            return true;
          }
          break;
        }
        pending.addAll(targets(method, insn));
        if (Code.ends(insn.getOpcode())) {
          break;
        }
      }
    }
    return false;
  }

  /** Where control may go from the instruction, other than on. */
  private static List<AbstractInsnNode> targets(MethodNode method, AbstractInsnNode insn) {
    List<AbstractInsnNode> targets = new ArrayList<>();
    Code.Switch select = Code.Switch.of(insn);
    if (select != null) {
      targets.addAll(select.labels());
      targets.add(select.otherwise());
    } else if (insn instanceof JumpInsnNode jump) {
      targets.add(jump.label);
    }
    InsnList code = method.instructions;
    int at = code.indexOf(insn);
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (insn.getOpcode() >= 0
          && code.indexOf(block.start) <= at
          && at < code.indexOf(block.end)) {
        targets.add(block.handler);
      }
    }
    return targets;
  }

  private static void move(MethodNode method, int slot, int cell) {
    for (AbstractInsnNode insn : method.instructions.toArray()) {
      if (insn instanceof IincInsnNode step && step.var == slot) {
        InsnList code = load(cell, 0);
        code.add(Code.of(new LdcInsnNode(step.incr), Code.op(Opcodes.IADD)));
        code.add(store(cell, 0));
        Code.replace(method, insn, code);
      } else if (insn instanceof VarInsnNode use && use.var == slot) {
        int opcode = use.getOpcode();
        Code.replace(
            method,
            insn,
            opcode < Opcodes.ISTORE
                ? load(cell, opcode - Opcodes.ILOAD)
                : store(cell, opcode - Opcodes.ISTORE));
      }
    }
    InsnList start =
        Code.of(
            Code.callStatic(CELL, "make", "()L" + CELL + ";"),
            new VarInsnNode(Opcodes.ASTORE, cell));
    int at = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      if (at == slot) {
        int opcode = parameter.getOpcode(Opcodes.ILOAD);
        start.add(new VarInsnNode(opcode, slot));
        start.add(store(cell, opcode - Opcodes.ILOAD));
      }
      at += parameter.getSize();
    }
    method.instructions.insert(start);
  }

  private static InsnList load(int cell, int kind) {
    return Code.of(new VarInsnNode(Opcodes.ALOAD, cell), field(Opcodes.GETFIELD, kind));
  }

  private static InsnList store(int cell, int kind) {
    boolean wide = Type.getType(TYPES.get(kind)).getSize() == 2;
    return Code.of(
        new VarInsnNode(Opcodes.ALOAD, cell),
        Code.op(wide ? Opcodes.DUP_X2 : Opcodes.DUP_X1),
        Code.op(Opcodes.POP),
        field(Opcodes.PUTFIELD, kind));
  }

  private static FieldInsnNode field(int opcode, int kind) {
    return new FieldInsnNode(opcode, CELL, FIELDS.get(kind), TYPES.get(kind));
  }
}
