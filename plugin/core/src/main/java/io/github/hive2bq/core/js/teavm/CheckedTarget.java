package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.slice.Slice;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BoundCheckInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * TeaVM's JavaScript target, with fractions grouped, and array bounds checked, as on a JVM. Its own
 * pass for bounds trusts a constant index into a new array, and comes after unused loads have been
 * dropped. Plugins find it by the interface that it names.
 */
final class CheckedTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
  private static final Set<NumericOperandType> FRACTIONS =
      Set.of(NumericOperandType.FLOAT, NumericOperandType.DOUBLE);

  /** For each operation, those that lose their brackets as its right operand. */
  private static final Map<BinaryOperation, Set<BinaryOperation>> UNBRACKETED =
      Map.of(
          BinaryOperation.ADD, Set.of(BinaryOperation.ADD, BinaryOperation.SUBTRACT),
          BinaryOperation.MULTIPLY, Set.of(BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE),
          BinaryOperation.MODULO, Set.of(BinaryOperation.MULTIPLY, BinaryOperation.DIVIDE));

  /** Sets the level for the next method. */
  Consumer<TeaVMOptimizationLevel> level = ignored -> {};

  CheckedTarget() {
    setModuleType(JSModuleType.NONE);
    setStrict(true);
    setObfuscated(true);
  }

  /**
   * Listing an enum's constants needs this method's types, which TeaVM asks for and does not link.
   */
  @Override
  public void contributeDependencies(DependencyAnalyzer analyzer) {
    super.contributeDependencies(analyzer);
    analyzer.linkMethod(
        new MethodReference(Array.class, "newInstance", Class.class, int.class, Object.class));
  }

  @Override
  public void beforeInlining(Program program, MethodReader method) {
    super.beforeInlining(program, method);
    boolean image = method.getOwnerName().startsWith(Slice.IMAGE.replace('/', '.'));
    dropNullChecks(program, image && method.getName().startsWith("part"));
    // The value of each constant, and the length of each array of a constant length.
    Map<Variable, Integer> known = new HashMap<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction insn : block) {
        if (insn instanceof IntegerConstantInstruction constant) {
          known.put(constant.getReceiver(), constant.getConstant());
        } else if (insn instanceof ConstructArrayInstruction made) {
          known.put(made.getReceiver(), known.get(made.getSize()));
        } else if (insn instanceof AssignInstruction copy) {
          known.put(copy.getReceiver(), known.get(copy.getAssignee()));
        } else if (insn instanceof NullCheckInstruction copy) {
          known.put(copy.getReceiver(), known.get(copy.getValue()));
        } else if (insn instanceof UnwrapArrayInstruction copy) {
          known.put(copy.getReceiver(), known.get(copy.getArray()));
        } else if (insn instanceof GetElementInstruction load) {
          load.setIndex(checked(load, load.getArray(), load.getIndex(), known));
        } else if (insn instanceof PutElementInstruction store) {
          store.setIndex(checked(store, store.getArray(), store.getIndex(), known));
        }
      }
    }
  }

  /** Drops those on a builder that has just been appended to, or all. */
  private static void dropNullChecks(Program program, boolean all) {
    Set<Variable> builders = new HashSet<>();
    List<Instruction> unwanted = new ArrayList<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction insn : block) {
        if (insn instanceof InvokeInstruction call
            && call.getMethod().getClassName().equals("java.lang.StringBuilder")) {
          builders.add(call.getReceiver());
        } else if (insn instanceof NullCheckInstruction check
            && (all || builders.contains(check.getValue()))) {
          AssignInstruction copy = new AssignInstruction();
          copy.setAssignee(check.getValue());
          copy.setReceiver(check.getReceiver());
          check.insertPrevious(copy);
          unwanted.add(check);
        }
      }
    }
    unwanted.forEach(Instruction::delete);
  }

  private static Variable checked(
      Instruction access, Variable array, Variable index, Map<Variable, Integer> known) {
    Integer position = known.get(index);
    Integer length = known.get(array);
    if (position != null && length != null && position >= 0 && position < length) {
      return index;
    }
    BoundCheckInstruction check = new BoundCheckInstruction();
    check.setArray(array);
    check.setLower(true);
    check.setIndex(index);
    check.setReceiver(access.getProgram().createVariable());
    check.setLocation(access.getLocation());
    access.insertPrevious(check);
    return check.getReceiver();
  }

  /**
   * The advanced passes give a handler the fields as they would be at the end of its {@code try}.
   * An export's own handler reads none.
   */
  @Override
  public void beforeOptimizations(Program program, MethodReader method) {
    Set<BasicBlock> handlers = new HashSet<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      block.getTryCatchBlocks().forEach(each -> handlers.add(each.getHandler()));
    }
    boolean safe =
        handlers.size()
            <= (method.getOwnerName().endsWith("Exports")
                    && method.getOwnerName().startsWith(Classlib.ROOT.replace('/', '.'))
                ? 1
                : 0);
    level.accept(safe ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
  }

  /**
   * TeaVM writes {@code a * (b / c)}, {@code a + (b - c)} and {@code a % (b * c)} without their
   * brackets. It keeps them after a minus sign, so such an operand is negated twice.
   */
  @Override
  public void afterOptimizations(Program program, MethodReader method) {
    super.afterOptimizations(program, method);
    Map<Variable, Instruction> sources = new HashMap<>();
    List<BinaryInstruction> arithmetic = new ArrayList<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction insn : block) {
        if (insn instanceof CastNumberInstruction cast) {
          sources.put(cast.getReceiver(), cast);
        } else if (insn instanceof AssignInstruction copy) {
          sources.put(copy.getReceiver(), copy);
        } else if (insn instanceof BinaryInstruction binary
            && FRACTIONS.contains(binary.getOperandType())) {
          sources.put(binary.getReceiver(), binary);
          arithmetic.add(binary);
        }
      }
    }
    for (BinaryInstruction outer : arithmetic) {
      BinaryOperation inner = operation(outer.getSecondOperand(), sources);
      if (inner != null
          && UNBRACKETED.getOrDefault(outer.getOperation(), Set.of()).contains(inner)) {
        negateOperand(outer);
        negateOperand(outer);
      }
    }
  }

  private static @Nullable BinaryOperation operation(
      Variable result, Map<Variable, Instruction> sources) {
    Instruction source = sources.get(result);
    if (source instanceof CastNumberInstruction cast) {
      return operation(cast.getValue(), sources);
    } else if (source instanceof AssignInstruction copy) {
      return operation(copy.getAssignee(), sources);
    }
    return source instanceof BinaryInstruction binary ? binary.getOperation() : null;
  }

  private static void negateOperand(BinaryInstruction insn) {
    NegateInstruction negation = new NegateInstruction(insn.getOperandType());
    negation.setOperand(insn.getSecondOperand());
    negation.setReceiver(insn.getProgram().createVariable());
    insn.insertPrevious(negation);
    insn.setSecondOperand(negation.getReceiver());
  }
}
