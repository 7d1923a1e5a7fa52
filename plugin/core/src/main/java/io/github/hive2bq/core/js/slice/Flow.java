package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Follows one method's control flow, along the edges that its values allow. */
final class Flow {
  private final Program program;
  private final Reached method;
  private final InsnList code;
  private final Evaluator evaluator;
  private final List<@Nullable Frame<Val>> frames;
  private final BitSet pending = new BitSet();

  Flow(Program program, Reached method) {
    this.program = program;
    this.method = method;
    code = method.node.instructions;
    evaluator = new Evaluator(program, method);
    frames = new ArrayList<>(Collections.nCopies(code.size(), null));
  }

  void run() {
    // Patches may need a little more stack than the class file states.
    Frame<Val> entry = new Frame<>(method.node.maxLocals, method.node.maxStack + 2);
    for (int i = 0; i < entry.getLocals(); i++) {
      entry.setLocal(i, Val.NONE);
    }
    int local = 0;
    for (Fact parameter : method.parameters) {
      Val value = parameter.read(method);
      entry.setLocal(local, value);
      local += value.getSize();
    }
    go(0, entry);
    try {
      for (int i = 0; i >= 0; i = pending.nextSetBit(0)) {
        pending.clear(i);
        step(i, Objects.requireNonNull(frames.get(i)));
      }
    } catch (AnalyzerException | IndexOutOfBoundsException e) {
      throw Obstacle.fatal("the bytecode of " + method.node.name + " is not valid: " + e);
    }
  }

  private void step(int index, Frame<Val> before) throws AnalyzerException {
    AbstractInsnNode insn = code.get(index);
    method.live.set(index);
    if (insn.getOpcode() < 0) {
      if (insn instanceof LineNumberNode line) {
        method.line = line.line;
      }
      go(index + 1, before);
      return;
    }
    catchAt(index, before);
    if (program.sources.linkError(insn) != null) {
      return;
    }
    Frame<Val> after = new Frame<>(before);
    evaluator.stuck = false;
    after.execute(insn, evaluator);
    int opcode = insn.getOpcode();
    if (evaluator.stuck || opcode == Opcodes.ATHROW) {
      return;
    }
    Code.Switch select = Code.Switch.of(insn);
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      Val result = opcode == Opcodes.RETURN ? Val.ANY : top(before, 0);
      program.add(method.result, method.exposed ? result.escape() : result);
    } else if (insn instanceof JumpInsnNode jump) {
      if (opcode == Opcodes.GOTO || may(opcode, before, true)) {
        go(jump.label, after);
      }
      if (opcode != Opcodes.GOTO && may(opcode, before, false)) {
        go(index + 1, after);
      }
    } else if (select != null) {
      select(top(before, 0), select, after);
    } else {
      go(index + 1, after);
    }
  }

  private void catchAt(int index, Frame<Val> before) throws AnalyzerException {
    for (TryCatchBlockNode block : method.node.tryCatchBlocks) {
      if (code.indexOf(block.start) <= index
          && index < code.indexOf(block.end)
          && (block.type == null || program.mayExist(block.type))) {
        Frame<Val> caught = new Frame<>(before);
        caught.clearStack();
        caught.push(Val.ANY);
        go(block.handler, caught);
      }
    }
  }

  private void select(Val key, Code.Switch select, Frame<Val> after) {
    if (key.isAny()) {
      select.labels().forEach(label -> go(label, after));
      go(select.otherwise(), after);
    }
    key.elements().forEach(each -> go(select.target((Integer) each), after));
  }

  /** Whether the condition may come out as wanted. */
  private static boolean may(int opcode, Frame<Val> frame, boolean wanted) {
    boolean binary = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
    Val left = top(frame, binary ? 1 : 0);
    Val right = binary ? top(frame, 0) : Val.of(opcode >= Opcodes.IFNULL ? Val.NULL : 0);
    if (left.isAny() || right.isAny()) {
      return true;
    }
    for (Object a : left.elements()) {
      for (Object b : right.elements()) {
        if (opcode >= Opcodes.IF_ACMPEQ) {
          boolean same = (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IFNULL) == wanted;
          if (same ? a.equals(b) : !(a.equals(b) && isUnique(a))) {
            return true;
          }
        } else if (holds((opcode - Opcodes.IFEQ) % 6, (Integer) a, (Integer) b) == wanted) {
          return true;
        }
      }
    }
    return false;
  }

  /** Other elements also stand for equal strings and for clones. Hive makes each type once. */
  static boolean isUnique(Object element) {
    return element == Val.NULL
        || element instanceof Type
        || (element instanceof Node node
            && (node.object instanceof Enum<?> || Registries.isType(node)));
  }

  private static boolean holds(int relation, int a, int b) {
    return switch (relation) {
      case 0 -> a == b;
      case 1 -> a != b;
      case 2 -> a < b;
      case 3 -> a >= b;
      case 4 -> a > b;
      default -> a <= b;
    };
  }

  private static Val top(Frame<Val> frame, int depth) {
    return frame.getStack(frame.getStackSize() - 1 - depth);
  }

  private void go(LabelNode label, Frame<Val> frame) {
    go(code.indexOf(label), frame);
  }

  private void go(int index, Frame<Val> frame) {
    Frame<Val> known = frames.get(index);
    if (known != null && known.getStackSize() > 0 && top(known, 0).join(top(frame, 0)).isAny()) {
      // The result of a conditional expression, of which nothing more will be known.
      program.store(top(known, 0));
      program.store(top(frame, 0));
    }
    try {
      if (known == null) {
        frames.set(index, new Frame<>(frame));
      }
      if (known == null || known.merge(frame, evaluator)) {
        pending.set(index);
      }
    } catch (AnalyzerException e) {
      throw Obstacle.fatal("the bytecode of " + method.node.name + " is not valid: " + e);
    }
  }
}
