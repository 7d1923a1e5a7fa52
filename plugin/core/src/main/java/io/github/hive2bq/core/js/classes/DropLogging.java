package io.github.hive2bq.core.js.classes;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Takes out what only writes to a log, and assertions, which clusters leave off.
 *
 * <pre>LOG.warn("bad " + x)  ->  "bad " + x</pre>
 */
public final class DropLogging {
  /** Stands for every logger. Code may test one for null, and can do nothing else with it. */
  public static final String LOGGER = "";

  private static final List<String> PACKAGES =
      List.of(
          "org/slf4j/",
          "org/apache/log4j/",
          "org/apache/logging/",
          "org/apache/commons/logging/",
          "java/util/logging/");

  private DropLogging() {}

  public static boolean isLogger(String internalName) {
    return PACKAGES.stream().anyMatch(internalName::startsWith);
  }

  /**
   * In Hive's own classes the message goes too, as it would bring along every class's text form.
   */
  static void apply(String owner, MethodNode method) {
    for (AbstractInsnNode insn : method.instructions.toArray()) {
      if (appendsObject(insn)
          && method.name.endsWith("etStructFieldData")
          && owner.startsWith("org/apache/hadoop/")) {
        // These only describe a value that does not fit its inspector.
        method.instructions.set(insn, Code.op(Opcodes.POP));
      } else if (insn instanceof MethodInsnNode call && isQuiet(call)) {
        if (owner.startsWith("org/apache/hadoop/")) {
          dropMessage(method, call);
        }
        InsnList code = Code.dropArguments(call);
        code.add(nothing(Type.getReturnType(call.desc)));
        Code.replace(method, insn, code);
      } else if (insn.getOpcode() == Opcodes.GETSTATIC && isLogger(((FieldInsnNode) insn).owner)) {
        Code.replace(method, insn, nothing(Type.getType(((FieldInsnNode) insn).desc)));
      } else if (insn.getOpcode() == Opcodes.CHECKCAST && isLogger(((TypeInsnNode) insn).desc)) {
        method.instructions.remove(insn);
      }
    }
  }

  private static void dropMessage(MethodNode method, MethodInsnNode log) {
    AbstractInsnNode last = log.getPrevious();
    while (last != null && last.getOpcode() < 0) {
      last = last.getPrevious();
    }

    if (last == null || !isBuilder(last, "toString") || !isBuilder(last.getPrevious(), "append")) {
      return;
    }
    // A jump, a store or a pop ends the statement.
    for (AbstractInsnNode insn = last; insn != null && !isBuilder(insn, "<init>"); ) {
      AbstractInsnNode previous = insn.getPrevious();
      if (appendsObject(insn)) {
        method.instructions.set(insn, Code.op(Opcodes.POP));
      }
      insn =
          previous instanceof JumpInsnNode
                  || (previous != null
                      && previous.getOpcode() >= Opcodes.ISTORE
                      && previous.getOpcode() <= Opcodes.POP)
              ? null
              : previous;
    }
  }

  private static boolean appendsObject(AbstractInsnNode insn) {
    return isBuilder(insn, "append")
        && ((MethodInsnNode) insn).desc.startsWith("(Ljava/lang/Object;)");
  }

  private static boolean isBuilder(AbstractInsnNode insn, String name) {
    return insn instanceof MethodInsnNode call
        && call.owner.equals("java/lang/StringBuilder")
        && call.name.equals(name);
  }

  private static boolean isQuiet(MethodInsnNode call) {
    return (isLogger(call.owner) && !call.name.equals("<init>"))
        || (call.name.equals("desiredAssertionStatus") && call.owner.equals("java/lang/Class"))
        || (call.name.equals("printStackTrace") && call.desc.equals("()V"));
  }

  private static InsnList nothing(Type type) {
    return switch (type.getSort()) {
      case Type.VOID -> Code.of();
      case Type.OBJECT -> Code.of(new LdcInsnNode(LOGGER));
      case Type.ARRAY -> Code.of(Code.op(Opcodes.ACONST_NULL));
      case Type.LONG -> Code.of(Code.op(Opcodes.LCONST_0));
      case Type.FLOAT -> Code.of(Code.op(Opcodes.FCONST_0));
      case Type.DOUBLE -> Code.of(Code.op(Opcodes.DCONST_0));
      default -> Code.of(Code.op(Opcodes.ICONST_0));
    };
  }
}
