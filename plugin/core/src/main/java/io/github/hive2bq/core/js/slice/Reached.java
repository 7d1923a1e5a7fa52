package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Sources;
import io.github.hive2bq.core.model.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A method that may run, and what is known of it for some of its calls. */
final class Reached {
  final String owner;
  final MethodNode node;

  /** The receiver, if there is one, and then the arguments. */
  final Fact[] parameters;

  final Fact result = new Fact();
  final BitSet live = new BitSet();

  /** The arrays that its instructions make. */
  final Map<AbstractInsnNode, Thing> arrays = new HashMap<>();

  /** Whether the class library or JavaScript takes its result. */
  boolean exposed;

  /** The line being looked at. */
  int line;

  private final @Nullable Reached caller;
  private final int callerLine;

  Reached(String owner, MethodNode node, @Nullable Reached caller) {
    this.owner = owner;
    this.node = node;
    this.caller = caller;
    callerLine = caller == null ? 0 : caller.line;
    int receivers = (node.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    parameters = new Fact[receivers + Type.getArgumentCount(node.desc)];
    Arrays.setAll(parameters, i -> new Fact());
    Arrays.stream(parameters).forEach(parameter -> parameter.read(this));
  }

  /** The calls that first led here, outermost first, without the driver's. */
  List<Place> chain(Sources sources) {
    List<Place> chain = new ArrayList<>();
    int at = line;
    for (Reached each = this; each != null; at = each.callerLine, each = each.caller) {
      if (!each.owner.startsWith(Classlib.ROOT)) {
        String file = Objects.requireNonNull(sources.find(each.owner)).sourceFile;
        chain.add(0, new Place(each.owner.replace('/', '.'), each.node.name, file, at));
      }
    }
    return chain;
  }
}
