package io.github.hive2bq.core.js.classes;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Small pieces of bytecode. TeaVM alone reads the result, so it needs no frames and no casts. */
public final class Code {
  private Code() {}

  /** Either kind of switch instruction. */
  public record Switch(List<Integer> keys, List<LabelNode> labels, LabelNode otherwise) {
    /** Null for any other instruction. */
    public static @Nullable Switch of(AbstractInsnNode insn) {
      if (insn instanceof TableSwitchInsnNode table) {
        return new Switch(
            IntStream.rangeClosed(table.min, table.max).boxed().toList(), table.labels, table.dflt);
      }
      return insn instanceof LookupSwitchInsnNode lookup
          ? new Switch(lookup.keys, lookup.labels, lookup.dflt)
          : null;
    }

    public LabelNode target(int key) {
      return keys.contains(key) ? labels.get(keys.indexOf(key)) : otherwise;
    }
  }

  /** Whether it jumps, throws or returns in any case. */
  public static boolean ends(int opcode) {
    return opcode == Opcodes.GOTO
        || opcode == Opcodes.ATHROW
        || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
  }

  public static InsnNode op(int opcode) {
    return new InsnNode(opcode);
  }

  public static MethodInsnNode callStatic(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor);
  }

  public static InsnList of(AbstractInsnNode... instructions) {
    InsnList list = new InsnList();
    Arrays.stream(instructions).forEach(list::add);
    return list;
  }

  /** Code for a place that control never reaches. */
  public static InsnList trap() {
    return of(
        callStatic(Classlib.JS, "unreachable", "()Ljava/lang/RuntimeException;"),
        op(Opcodes.ATHROW));
  }

  /** Throws a new exception of the class. */
  public static InsnList raise(String type) {
    return of(
        new TypeInsnNode(Opcodes.NEW, type),
        op(Opcodes.DUP),
        new MethodInsnNode(Opcodes.INVOKESPECIAL, type, "<init>", "()V"),
        op(Opcodes.ATHROW));
  }

  /** Drops what the call would have taken from the stack. */
  public static InsnList dropArguments(MethodInsnNode call) {
    InsnList list = new InsnList();
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      list.add(op(Opcodes.POP));
    }
    for (Type argument : Type.getArgumentTypes(call.desc)) {
      list.insert(op(argument.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP));
    }
    return list;
  }

  public static void replace(MethodNode method, AbstractInsnNode insn, InsnList code) {
    method.instructions.insertBefore(insn, code);
    method.instructions.remove(insn);
  }

  /** Pushes text of any length; one constant holds at most 65,535 bytes. */
  public static void push(MethodVisitor code, String text) {
    int step = 20_000;
    for (int from = 0; from == 0 || from < text.length(); from += step) {
      code.visitLdcInsn(text.substring(from, Math.min(text.length(), from + step)));
      if (from > 0) {
        String descriptor = "(Ljava/lang/String;)Ljava/lang/String;";
        code.visitMethodInsn(
            Opcodes.INVOKEVIRTUAL, "java/lang/String", "concat", descriptor, false);
      }
    }
  }

  public static byte[] write(ClassNode node) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    // For later versions ASM would derive the stack's size from frames.
    node.version = Opcodes.V1_6;
    node.accept(writer);
    return writer.toByteArray();
  }
}
