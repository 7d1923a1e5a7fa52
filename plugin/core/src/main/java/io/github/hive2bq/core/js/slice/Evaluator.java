package io.github.hive2bq.core.js.slice;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * What each instruction makes of its operands. Arithmetic gives anything, but for the sum or
 * difference of two known numbers.
 */
final class Evaluator extends Interpreter<Val> {
  private static final BasicInterpreter SIZES = new BasicInterpreter();

  private final Program program;
  private final Reached method;

  /** Set by an instruction that, as far as is known yet, never completes. */
  boolean stuck;

  Evaluator(Program program, Reached method) {
    super(Opcodes.ASM9);
    this.method = method;
    this.program = program;
  }

  @Override
  public Val newValue(@Nullable Type type) {
    return type == null ? Val.NONE : Val.any(type.getDescriptor());
  }

  @Override
  public Val newOperation(AbstractInsnNode insn) throws AnalyzerException {
    int opcode = insn.getOpcode();
    if (opcode == Opcodes.ACONST_NULL) {
      return Val.of(Val.NULL);
    }
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return Val.of(opcode - Opcodes.ICONST_0);
    }
    if (insn instanceof IntInsnNode push) {
      return Val.of(push.operand);
    }
    if (insn instanceof LdcInsnNode ldc) {
      if (ldc.cst instanceof Type type) {
        program.mention(type);
      }
      if (ldc.cst instanceof Type || ldc.cst instanceof String || ldc.cst instanceof Integer) {
        return Val.of(ldc.cst);
      }
    }
    if (insn instanceof FieldInsnNode field) {
      return program.fields.readStatic(field.owner, field.name, field.desc);
    }
    if (insn instanceof TypeInsnNode type) {
      return program.allocate(type.desc);
    }
    return sized(SIZES.newOperation(insn));
  }

  @Override
  public Val copyOperation(AbstractInsnNode insn, Val value) {
    return value;
  }

  @Override
  public Val unaryOperation(AbstractInsnNode insn, Val value) throws AnalyzerException {
    if (insn instanceof FieldInsnNode field) {
      if (insn.getOpcode() == Opcodes.PUTSTATIC) {
        program.fields.writeStatic(field.owner, field.name, value);
        return Val.ANY;
      }
      return completes(program.fields.read(value, field.owner, field.name, field.desc));
    }
    if (insn instanceof TypeInsnNode type) {
      program.mention(Type.getObjectType(type.desc));
      if (insn.getOpcode() == Opcodes.ANEWARRAY) {
        return newArray(type, value);
      }
      if (insn.getOpcode() == Opcodes.CHECKCAST) {
        return completes(cast(value, type.desc));
      }
      if (insn.getOpcode() == Opcodes.INSTANCEOF) {
        return test(value, type.desc);
      }
    }
    if (insn.getOpcode() == Opcodes.ARRAYLENGTH) {
      return completes(inCells(value, cells -> program.read(cells.length)));
    }
    if (insn.getOpcode() == Opcodes.ATHROW) {
      value.escape();
    }
    return sized(SIZES.unaryOperation(insn, BasicValue.INT_VALUE));
  }

  private Val newArray(TypeInsnNode insn, Val length) {
    Thing array =
        method.arrays.computeIfAbsent(
            insn,
            key -> new Thing("[" + Type.getObjectType(insn.desc).getDescriptor(), program.escapes));
    if (array.cells == null) {
      array.cells = new Cells(program);
      array.cells.write(Val.ANY, Val.of(Val.NULL));
    }
    program.add(array.cells.length, length);
    return Val.of(array);
  }

  private static Val inCells(Val arrays, Function<Cells, Val> use) {
    return arrays.flatMap(
        each ->
            each instanceof Thing array && array.cells != null
                ? use.apply(array.cells)
                : each == Val.NULL ? Val.NONE : Val.ANY);
  }

  private Val cast(Val value, String type) {
    if (value.isAny() && !program.sources.isOpaque(type)) {
      return program.receivers(value, type).stream()
          .map(Val::of)
          .reduce(Val.of(Val.NULL), Val::join);
    }
    return value.flatMap(
        each -> each == Val.NULL || mayBe(each, type, true) ? Val.of(each) : Val.NONE);
  }

  private Val test(Val value, String type) {
    if (value.isAny()) {
      return program.mayExist(type) ? Val.ANY : Val.of(0);
    }
    return value.flatMap(
        each ->
            (mayBe(each, type, true) ? Val.of(1) : Val.NONE)
                .join(mayBe(each, type, false) ? Val.of(0) : Val.NONE));
  }

  private boolean mayBe(Object element, String type, boolean wanted) {
    if (element == Val.NULL) {
      return !wanted;
    }
    String actual = Program.typeOf(element);
    if (actual.startsWith("[")) {
      return true;
    }
    return program.sources.supertypes(actual).contains(type) == wanted;
  }

  @Override
  public Val binaryOperation(AbstractInsnNode insn, Val first, Val second)
      throws AnalyzerException {
    if (insn instanceof FieldInsnNode field) {
      program.fields.write(first, field.owner, field.name, second);
      return Val.ANY;
    }
    if (insn.getOpcode() == Opcodes.AALOAD) {
      return completes(inCells(first, cells -> cells.read(second)));
    }
    if ((insn.getOpcode() == Opcodes.IADD || insn.getOpcode() == Opcodes.ISUB)
        && first.only() instanceof Integer a
        && second.only() instanceof Integer b) {
      return Val.of(insn.getOpcode() == Opcodes.IADD ? a + b : a - b);
    }
    if (insn.getOpcode() == Opcodes.IALOAD) {
      return completes(
          first.flatMap(
              array ->
                  array instanceof Node node && node.switchMap
                      ? second.flatMap(index -> Val.of(((int[]) node.object)[(Integer) index]))
                      : Val.ANY));
    }
    return sized(SIZES.binaryOperation(insn, BasicValue.INT_VALUE, BasicValue.INT_VALUE));
  }

  @Override
  public Val ternaryOperation(AbstractInsnNode insn, Val array, Val index, Val value) {
    if (insn.getOpcode() == Opcodes.AASTORE) {
      program.store(value);
      Val unseen =
          inCells(
              array,
              cells -> {
                cells.write(index, value);
                return Val.NONE;
              });
      if (unseen.isAny()) {
        value.escape();
      }
    }
    return Val.ANY;
  }

  @Override
  public Val naryOperation(AbstractInsnNode insn, List<? extends Val> values) {
    List<Val> arguments = List.copyOf(values);
    if (insn instanceof MethodInsnNode call) {
      return completes(program.call(call, arguments));
    }
    arguments.forEach(Val::escape);
    if (insn instanceof InvokeDynamicInsnNode site) {
      program.link(site);
      return Val.any(Type.getReturnType(site.desc).getDescriptor());
    }
    program.mention(Type.getType(((MultiANewArrayInsnNode) insn).desc));
    return Val.ANY;
  }

  @Override
  public void returnOperation(AbstractInsnNode insn, Val value, Val expected) {}

  @Override
  public Val merge(Val known, Val other) {
    return known.join(other);
  }

  private Val completes(Val value) {
    stuck = value.isNone();
    return value;
  }

  private static Val sized(@Nullable BasicValue value) {
    return value != null && value.getSize() == 2 ? Val.WIDE : Val.ANY;
  }
}
