package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Code;
import io.github.hive2bq.core.js.classes.Sources;
import io.github.hive2bq.core.js.slice.Slice;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of some slices, with only the code that one of the slices may run. */
final class Pruned extends ClassFiles {
  private static final String IMAGES = "hive2bq/Images";

  private final Sources sources;
  private final JavaSemantics semantics;
  private final List<Slice> slices;
  private final Map<String, Map<String, BitSet>> live = new HashMap<>();

  /** The names and descriptors of the methods that live code calls. */
  private final Set<String> called = new HashSet<>();

  Pruned(Sources sources, JavaSemantics semantics, List<Slice> slices) {
    this.sources = sources;
    this.semantics = semantics;
    this.slices = slices;
    for (Slice slice : slices) {
      slice
          .live()
          .forEach(
              (name, methods) -> {
                Map<String, BitSet> union = live.computeIfAbsent(name, key -> new HashMap<>());
                methods.forEach(
                    (method, bits) -> union.computeIfAbsent(method, key -> new BitSet()).or(bits));
              });
      called.addAll(slice.called());
    }
  }

  /** Whether the class, named with dots, is one of these. */
  boolean has(String className) {
    return className.startsWith("hive2bq.") || live.containsKey(className.replace('.', '/'));
  }

  @Override
  byte @Nullable [] classFile(String name) {
    ClassNode node = new ClassNode();
    if (name.equals(IMAGES)) {
      writeImages(node);
    } else if (name.startsWith(Slice.IMAGE)) {
      Slice slice = slices.get(Integer.parseInt(name.substring(Slice.IMAGE.length())));
      new ClassReader(slice.image())
          .accept(new ClassRemapper(node, new SimpleRemapper(Opcodes.ASM9, Slice.IMAGE, name)), 0);
      LazyStatics.apply(node);
    } else if (live.containsKey(name)) {
      prune(Objects.requireNonNull(sources.find(name)), live.get(name), node);
      semantics.apply(node);
    } else {
      return null;
    }
    return Code.write(node);
  }

  /** The body of {@code Image.of}. */
  private void writeImages(ClassNode node) {
    node.visit(Opcodes.V1_6, Opcodes.ACC_PUBLIC, IMAGES, null, "java/lang/Object", null);
    Method of = new Method("of", "(I)L" + Classlib.IMAGE + ";");
    GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, of, null, null, node);
    for (int i = 0; i < slices.size(); i++) {
      Type image = Type.getObjectType(Slice.IMAGE + i);
      Label next = code.newLabel();
      code.loadArg(0);
      code.push(i);
      code.ifICmp(GeneratorAdapter.NE, next);
      code.newInstance(image);
      code.returnValue();
      code.mark(next);
    }
    code.visitInsn(Opcodes.ACONST_NULL);
    code.returnValue();
  }

  private void prune(ClassNode from, Map<String, BitSet> methods, ClassNode to) {
    String[] interfaces = from.interfaces.toArray(new String[0]);
    to.visit(from.version, from.access, from.name, null, from.superName, interfaces);
    to.sourceFile = from.sourceFile;
    from.innerClasses.stream()
        .filter(inner -> inner.name.equals(from.name) && live.containsKey(inner.outerName))
        .forEach(to.innerClasses::add);
    from.fields.forEach(
        field -> to.visitField(field.access, field.name, field.desc, null, field.value));
    for (MethodNode method : from.methods) {
      BitSet bits = methods.get(method.name + method.desc);
      MethodNode copy = new MethodNode(method.access, method.name, method.desc, null, null);
      if (bits != null && method.instructions.size() > 0) {
        method.accept(copy);
        copy.visibleAnnotations = null;
        copy.invisibleAnnotations = null;
        copy.localVariables = null;
        prune(copy, bits);
      } else if (bits == null && !called.contains(method.name + method.desc)) {
        continue;
      } else if (bits == null && (method.access & Opcodes.ACC_ABSTRACT) == 0) {
        copy.access &= ~Opcodes.ACC_NATIVE;
        copy.instructions = Code.trap();
      }
      if (method.name.equals("<clinit>")) {
        copy.instructions.insert(Code.callStatic(Classlib.JS, "effect", "()V"));
      }
      to.methods.add(copy);
    }
  }

  private void prune(MethodNode method, BitSet bits) {
    AbstractInsnNode[] code = method.instructions.toArray();
    Set<AbstractInsnNode> kept = new HashSet<>();
    bits.stream().forEach(i -> kept.add(code[i]));
    method.tryCatchBlocks.removeIf(
        block ->
            !kept.contains(block.handler)
                || IntStream.range(
                        method.instructions.indexOf(block.start),
                        method.instructions.indexOf(block.end))
                    .noneMatch(i -> bits.get(i) && code[i].getOpcode() >= 0));
    for (int i = 0; i < code.length; i++) {
      AbstractInsnNode insn = code[i];
      boolean next = bits.get(i + 1);
      Code.Switch select = Code.Switch.of(insn);
      if (!bits.get(i)) {
        if (insn.getOpcode() >= 0) {
          method.instructions.remove(insn);
        }
      } else if (insn instanceof JumpInsnNode jump && jump.getOpcode() != Opcodes.GOTO) {
        pruneJump(method, jump, kept.contains(jump.label), next);
      } else if (select != null) {
        Code.replace(
            method, insn, select(select.keys(), select.labels(), select.otherwise(), kept));
      } else if (sources.linkError(insn) != null) {
        Code.replace(method, insn, Code.raise(Objects.requireNonNull(sources.linkError(insn))));
      } else if (!next && !Code.ends(insn.getOpcode())) {
        method.instructions.insert(insn, Code.trap());
      }
    }
  }

  private static void pruneJump(
      MethodNode method, JumpInsnNode jump, boolean taken, boolean fallsThrough) {
    if (!taken || !fallsThrough) {
      int opcode = jump.getOpcode();
      boolean binary = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
      InsnList code = Code.of(Code.op(binary ? Opcodes.POP2 : Opcodes.POP));
      if (!fallsThrough) {
        code.add(new JumpInsnNode(Opcodes.GOTO, jump.label));
      }
      Code.replace(method, jump, code);
    }
  }

  private static InsnList select(
      List<Integer> keys, List<LabelNode> labels, LabelNode otherwise, Set<AbstractInsnNode> kept) {
    LabelNode last =
        Stream.concat(Stream.of(otherwise), labels.stream())
            .filter(kept::contains)
            .findFirst()
            .orElseThrow();
    LookupSwitchInsnNode select = new LookupSwitchInsnNode(last, null, null);
    for (int i = 0; i < keys.size(); i++) {
      if (kept.contains(labels.get(i)) && labels.get(i) != last) {
        select.keys.add(keys.get(i));
        select.labels.add(labels.get(i));
      }
    }
    return select.keys.isEmpty()
        ? Code.of(Code.op(Opcodes.POP), new JumpInsnNode(Opcodes.GOTO, last))
        : Code.of(select);
  }
}
