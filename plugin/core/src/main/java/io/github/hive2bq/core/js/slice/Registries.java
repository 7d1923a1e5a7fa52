package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The static maps in which Hive keeps an inspector, a type and a description for each primitive
 * type. Only the entries that are asked for go into the image, so that a function of strings does
 * not bring dates and decimals along.
 */
final class Registries {
  static final String PACKAGE = "org/apache/hadoop/hive/serde2/";

  /** These classes' maps start empty and only save work. */
  private static final Set<String> CACHES =
      Set.of(
          PACKAGE + "objectinspector/ObjectInspectorFactory", PACKAGE + "typeinfo/TypeInfoUtils");

  /** The classes whose maps grow as functions ask for types. */
  static final List<String> FILLED =
      List.of(
          PACKAGE + "typeinfo/TypeInfoFactory",
          PACKAGE + "typeinfo/TypeInfoUtils",
          PACKAGE + "objectinspector/ObjectInspectorFactory",
          PACKAGE + "objectinspector/primitive/PrimitiveObjectInspectorFactory");

  private final Program program;
  private final Map<Node, Fact> added = new HashMap<>();

  Registries(Program program) {
    this.program = program;
  }

  static boolean isRegistry(String owner, @Nullable Object value) {
    return owner.startsWith(PACKAGE)
        && (value instanceof HashMap<?, ?> || value instanceof ConcurrentHashMap<?, ?>);
  }

  /** An empty map that serves for as long as the registry does not {@link #escape}. */
  static Recipes.Recipe lookupOnly(Object map) {
    return map instanceof HashMap<?, ?>
        ? Recipes.construct(map.getClass(), "()V")
        : new Recipes.Recipe(Classlib.ROOT + "util/Cache", "<init>", "()V", List.of());
  }

  static boolean isLookup(MethodInsnNode call) {
    return call.owner.startsWith("java/util/")
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && Set.of("get", "containsKey", "put", "putIfAbsent").contains(call.name);
  }

  /** Once a map is used in any other way, all of it is needed. */
  void escape(Val value) {
    for (Object element : value.elements()) {
      if (element instanceof Node node && node.registry) {
        node.recipe = Recipes.construct(node.object.getClass(), "()V");
        lookUp(node, Val.ANY);
        program.add(added(node), Val.ANY);
      }
    }
  }

  /** The result of a call for which {@link #isLookup} holds. */
  Val call(MethodInsnNode call, List<Val> arguments) {
    Val result = Program.result(call.desc);
    if (arguments.get(0).elements().stream().noneMatch(e -> e instanceof Node n && n.registry)) {
      return result;
    }
    return arguments
        .get(0)
        .flatMap(
            receiver -> {
              if (!(receiver instanceof Node node && node.registry)) {
                return result;
              }
              Val found = lookUp(node, arguments.get(1));
              if (call.name.startsWith("put")) {
                program.add(added(node), arguments.get(2));
              }
              return call.name.equals("containsKey")
                  ? result
                  : found.join(program.read(added(node)));
            });
  }

  private Fact added(Node map) {
    return added.computeIfAbsent(map, key -> new Fact());
  }

  private Val lookUp(Node map, Val keys) {
    Map<?, ?> entries = CACHES.contains(map.origin) ? Map.of() : (Map<?, ?>) map.object;
    Val found = Val.NONE;
    Set<Object> missing = new HashSet<>(keys.elements());
    for (Map.Entry<?, ?> entry : Recipes.inStableOrder(entries)) {
      Object key = entry.getKey();
      boolean asked = keys.isAny();
      for (Object element : keys.elements()) {
        Object known = element instanceof Node node ? node.object : element;
        if (key instanceof Class<?> type ? Type.getType(type).equals(known) : known.equals(key)) {
          missing.remove(element);
          asked = true;
        }
        asked |=
            element instanceof Val.Fresh fresh
                && key != null
                && fresh.type().equals(Type.getInternalName(key.getClass()));
      }
      if (asked) {
        found = found.join(program.heap.include(map, key, entry.getValue()));
      }
    }
    return keys.isAny() || !missing.isEmpty() ? found.join(Val.of(Val.NULL)) : found;
  }
}
