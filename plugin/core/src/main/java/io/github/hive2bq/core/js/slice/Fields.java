package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Sources;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** What fields may hold: the value that the build left there, and whatever running code stores. */
final class Fields {
  /** Stands for a receiver that is not known, and for the class of a static field. */
  private static final Object ANYBODY = new Object();

  private final Program program;
  private final World world;
  private final Map<Slot, Fact> stored = new HashMap<>();
  private final Set<String> touched = new HashSet<>();

  /** The classes whose static initialisers run in JavaScript. */
  final Set<String> initialised = new TreeSet<>();

  /** The classes whose static initialisers must not. */
  final Set<String> preset = new TreeSet<>();

  Fields(Program program, World world) {
    this.program = program;
    this.world = world;
  }

  private record Slot(Object holder, FieldNode field) {}

  /** Notes a use of the class that makes a JVM initialise it (JVMS 5.5). */
  void touch(String className) {
    if (program.sources.isOpaque(className) || !touched.add(className)) {
      return;
    }
    ClassNode node = program.sources.find(className);
    if (node == null) {
      return;
    }
    program.mention(Type.getObjectType(className));
    touch(node.superName);
    Optional<MethodNode> initialiser =
        node.methods.stream().filter(method -> method.name.equals("<clinit>")).findAny();
    if (initialiser.isEmpty()) {
      return;
    }
    if (world.runsLater(className)) {
      initialised.add(className);
      program.enter(new Sources.Member<>(className, initialiser.get()), List.of());
    } else {
      preset.add(className);
      world.touch(className);
    }
  }

  Val readStatic(String owner, String name, String descriptor) {
    program.mention(Type.getObjectType(owner));
    Sources.Member<FieldNode> field = program.sources.field(owner, name);
    if (field == null || program.sources.isOpaque(field.owner())) {
      program.formats.read(owner, name);
      return Val.any(descriptor);
    }
    touch(field.owner());
    Val initial =
        field.node().value != null
            ? Val.any(descriptor)
            : world.runsLater(field.owner()) ? Val.initial(descriptor) : program.heap.read(field);
    return initial.join(program.read(fact(ANYBODY, field)));
  }

  void writeStatic(String owner, String name, Val value) {
    program.mention(Type.getObjectType(owner));
    Sources.Member<FieldNode> field = program.sources.field(owner, name);
    if (field == null || program.sources.isOpaque(field.owner())) {
      value.escape();
    } else {
      touch(field.owner());
      program.add(fact(ANYBODY, field), value);
    }
  }

  Val read(Val receiver, String owner, String name, String descriptor) {
    program.mention(Type.getObjectType(owner));
    Sources.Member<FieldNode> field = program.sources.field(owner, name);
    if (field == null || program.sources.isOpaque(field.owner())) {
      return Val.any(descriptor);
    }
    Val result = Val.NONE;
    for (Object holder : program.receivers(receiver, owner)) {
      if (program.sources.supertypes(Program.typeOf(holder)).contains(owner)) {
        result =
            result
                .join(
                    holder instanceof Node node
                        ? program.heap.read(node, field)
                        : Val.initial(descriptor))
                .join(program.read(fact(holder, field)))
                .join(program.read(fact(ANYBODY, field)));
      }
    }
    return result;
  }

  void write(Val receiver, String owner, String name, Val value) {
    program.mention(Type.getObjectType(owner));
    Sources.Member<FieldNode> field = program.sources.field(owner, name);
    if (field == null || program.sources.isOpaque(field.owner())) {
      value.escape();
    } else {
      for (Object holder : receiver.isAny() ? Set.of(ANYBODY) : receiver.elements()) {
        program.add(fact(holder, field), value);
      }
    }
  }

  private Fact fact(Object holder, Sources.Member<FieldNode> field) {
    return stored.computeIfAbsent(new Slot(holder, field.node()), slot -> new Fact());
  }
}
