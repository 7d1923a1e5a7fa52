package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Code;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs the initialisers of String and the boxes when one of their static fields is used, and not at
 * each use of the class. Few scripts then hold them, and no other method starts with a test.
 */
final class LazyStatics {
  private static final Pattern CLASSES =
      Pattern.compile(
          "(java/lang/|org/teavm/classlib/java/lang/T)(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)");
  private static final String READY = "staticsReady";
  private static final String PREPARE = "prepareStatics";

  private LazyStatics() {}

  static void apply(ClassNode node) {
    for (MethodNode method : node.methods) {
      boolean own = method.name.equals("<clinit>") && CLASSES.matcher(node.name).matches();
      for (AbstractInsnNode insn : method.instructions.toArray()) {
        if (insn instanceof FieldInsnNode field
            && insn.getOpcode() <= Opcodes.PUTSTATIC
            && CLASSES.matcher(field.owner).matches()
            && !(own && field.owner.equals(node.name))) {
          method.instructions.insertBefore(insn, Code.callStatic(field.owner, PREPARE, "()V"));
        }
      }
      if (own) {
        node.visitField(Opcodes.ACC_STATIC, READY, "Z", null, null);
        method.name = PREPARE;
        method.instructions.insert(once(node.name));
      }
    }
  }

  private static InsnList once(String owner) {
    LabelNode first = new LabelNode();
    return Code.of(
        new FieldInsnNode(Opcodes.GETSTATIC, owner, READY, "Z"),
        new JumpInsnNode(Opcodes.IFEQ, first),
        Code.op(Opcodes.RETURN),
        first,
        Code.op(Opcodes.ICONST_1),
        new FieldInsnNode(Opcodes.PUTSTATIC, owner, READY, "Z"));
  }
}
