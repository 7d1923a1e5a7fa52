package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Code;
import io.github.hive2bq.core.js.classes.LocaleData;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Rewrites the instructions that TeaVM gets wrong, in every class that it compiles.
 *
 * <pre>a / b  ->  a / Semantics.divisor(b)</pre>
 */
final class JavaSemantics {
  private static final String SEMANTICS = Classlib.ROOT + "js/Semantics";

  private static final Map<String, Locale> LOCALES = LocaleData.constants();

  private final Baker baker;

  JavaSemantics(Baker baker) {
    this.baker = baker;
  }

  void apply(ClassNode node) {
    boolean users =
        Stream.of(Classlib.ROOT, "org/teavm/", "org/threeten/", "org/apache/hadoop/")
            .noneMatch(node.name::startsWith);
    LazyStatics.apply(node);
    for (MethodNode method : node.methods) {
      // There is one thread.
      method.access &= ~Opcodes.ACC_SYNCHRONIZED;
      Handlers.apply(method);
      boolean covariant = users && mayStoreWrongly(method);
      for (AbstractInsnNode insn : method.instructions.toArray()) {
        if (insn instanceof MethodInsnNode call) {
          link(method, call);
        } else if (insn instanceof InvokeDynamicInsnNode site) {
          correctHash(method, site);
        } else if (insn instanceof FieldInsnNode field) {
          findConstant(method, field);
        } else if (insn.getOpcode() == Opcodes.AASTORE && covariant) {
          checkStore(method, insn);
        } else if (insn.getOpcode() == Opcodes.CHECKCAST && users) {
          keepCast(method, insn);
        } else {
          rewrite(method, insn);
        }
      }
    }
  }

  private void link(MethodNode method, MethodInsnNode call) {
    if (call.owner.equals(Classlib.IMAGE) && call.name.equals("of")) {
      call.owner = "hive2bq/Images";
    } else if (call.owner.equals(Baker.BAKED)) {
      baker.link(method, call);
    }
  }

  /**
   * The class library makes these when they are asked for, so that a script need not hold them all.
   */
  private static void findConstant(MethodNode method, FieldInsnNode field) {
    Locale locale = field.owner.equals("java/util/Locale") ? LOCALES.get(field.name) : null;
    if (locale != null && !LocaleData.ENGLISH.contains(locale)) {
      Code.replace(
          method,
          field,
          Code.of(
              new LdcInsnNode(locale.getLanguage()),
              new LdcInsnNode(locale.getCountry()),
              Code.callStatic(
                  field.owner, "constant", "(Ljava/lang/String;Ljava/lang/String;)" + field.desc)));
    } else if (field.owner.equals("java/lang/Character$UnicodeBlock")
        && field.desc.contains(field.owner)) {
      Code.replace(
          method,
          field,
          Code.of(
              new LdcInsnNode(field.name),
              Code.callStatic(field.owner, "forName", "(Ljava/lang/String;)" + field.desc)));
    }
  }

  private static void rewrite(MethodNode method, AbstractInsnNode insn) {
    InsnList code = method.instructions;
    switch (insn.getOpcode()) {
      case Opcodes.IDIV, Opcodes.IREM -> check(code, insn, "divisor", "(I)I", 1);
      case Opcodes.LDIV, Opcodes.LREM -> check(code, insn, "divisor", "(J)J", 1);
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> check(code, insn, "size", "(I)I", 0);
      case Opcodes.MULTIANEWARRAY -> checkSizes(method, (MultiANewArrayInsnNode) insn);
      case Opcodes.D2I -> code.set(insn, call("toInt", "(D)I"));
      case Opcodes.D2L -> code.set(insn, call("toLong", "(D)J"));
      case Opcodes.L2F -> code.set(insn, call("toFloat", "(J)F"));
      case Opcodes.F2I ->
          Code.replace(method, insn, Code.of(Code.op(Opcodes.F2D), call("toInt", "(D)I")));
      case Opcodes.F2L ->
          Code.replace(method, insn, Code.of(Code.op(Opcodes.F2D), call("toLong", "(D)J")));
      case Opcodes.FADD, Opcodes.FSUB, Opcodes.FMUL, Opcodes.FDIV, Opcodes.I2F, Opcodes.D2F ->
          code.insert(insn, call("round", "(F)F"));
      case Opcodes.MONITORENTER, Opcodes.MONITOREXIT -> code.set(insn, Code.op(Opcodes.POP));
      default -> {}
    }
  }

  /** Passes the top of the stack through a check, unless it is a constant that would pass. */
  private static void check(
      InsnList code, AbstractInsnNode insn, String name, String descriptor, int least) {
    AbstractInsnNode operand = insn.getPrevious();
    long value = -1;
    if (operand.getOpcode() >= Opcodes.ICONST_0 && operand.getOpcode() <= Opcodes.ICONST_5) {
      value = operand.getOpcode() - Opcodes.ICONST_0;
    } else if (operand instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
      value = push.operand;
    } else if (operand instanceof LdcInsnNode ldc && ldc.cst instanceof Number number) {
      value = number.longValue();
    }
    if (value < least) {
      code.insertBefore(insn, call(name, descriptor));
    }
  }

  private static void checkSizes(MethodNode method, MultiANewArrayInsnNode insn) {
    InsnList code = new InsnList();
    for (int i = 0; i < insn.dims; i++) {
      code.insert(new VarInsnNode(Opcodes.ISTORE, method.maxLocals + i));
      code.add(new VarInsnNode(Opcodes.ILOAD, method.maxLocals + i));
      code.add(call("size", "(I)I"));
    }
    method.instructions.insertBefore(insn, code);
  }

  /** Whether the method stores into an array other than by filling in a new one's elements. */
  private static boolean mayStoreWrongly(MethodNode method) {
    int unexplained = 0;
    for (AbstractInsnNode insn : method.instructions) {
      int previous = insn.getPrevious() == null ? -1 : insn.getPrevious().getOpcode();
      if (insn.getOpcode() == Opcodes.AASTORE) {
        unexplained++;
      } else if (insn.getOpcode() == Opcodes.DUP
          && (previous == Opcodes.ANEWARRAY || previous == Opcodes.AASTORE)) {
        unexplained--;
      }
    }
    return unexplained > 0;
  }

  private static void checkStore(MethodNode method, AbstractInsnNode insn) {
    int value = method.maxLocals;
    method.instructions.insertBefore(
        insn,
        Code.of(
            new VarInsnNode(Opcodes.ASTORE, value),
            Code.op(Opcodes.DUP2),
            new VarInsnNode(Opcodes.ALOAD, value),
            call("checkStore", "([Ljava/lang/Object;ILjava/lang/Object;)V"),
            new VarInsnNode(Opcodes.ALOAD, value)));
  }

  /** TeaVM starts a record's hash at one, and the JDK at zero. */
  private static void correctHash(MethodNode method, InvokeDynamicInsnNode site) {
    if (site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
        && site.name.equals("hashCode")) {
      int excess = BigInteger.valueOf(31).pow(site.bsmArgs.length - 2).intValue();
      method.instructions.insert(site, Code.of(new LdcInsnNode(excess), Code.op(Opcodes.ISUB)));
    }
  }

  /**
   * TeaVM drops a cast whose result is not used, so the result is stored unless it is called at
   * once.
   */
  private static void keepCast(MethodNode method, AbstractInsnNode cast) {
    if (!(cast.getNext() instanceof MethodInsnNode call
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && call.desc.startsWith("()"))) {
      method.instructions.insert(
          cast,
          Code.of(
              Code.op(Opcodes.DUP),
              new FieldInsnNode(Opcodes.PUTSTATIC, SEMANTICS, "cast", "Ljava/lang/Object;")));
    }
  }

  private static MethodInsnNode call(String name, String descriptor) {
    return Code.callStatic(SEMANTICS, name, descriptor);
  }
}
