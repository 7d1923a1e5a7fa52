package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Sources;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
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

  static boolean isRegistry(Sources.Member<FieldNode> field, @Nullable Object value) {
    return field.owner().startsWith(PACKAGE)
        && (value instanceof HashMap<?, ?>
            || value instanceof ConcurrentHashMap<?, ?>
            || (value instanceof EnumMap<?, ?> && field.node().desc.equals("Ljava/util/Map;")));
  }

  static boolean isType(Node node) {
    return node.type.startsWith(PACKAGE)
        && (node.type.endsWith("TypeInfo") || node.type.endsWith("ObjectInspector"));
  }

  /** An empty map that serves for as long as the registry does not escape. */
  Recipes.Recipe lookupOnly(Object map) {
    program.mention(Type.getObjectType(PACKAGE + "typeinfo/TypeInfo"));
    String type = map instanceof ConcurrentHashMap<?, ?> ? "util/Cache" : "util/Pairs";
    return new Recipes.Recipe(Classlib.ROOT + type, "<init>", "()V", List.of());
  }

  static boolean isLookup(MethodInsnNode call) {
    return call.owner.startsWith("java/util/")
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && Set.of("get", "containsKey", "put", "putIfAbsent").contains(call.name);
  }

  /** Once a map is used in any other way, all of it is needed. */
  void escape(Node map) {
    map.recipe =
        Recipes.construct(
            map.object instanceof EnumMap<?, ?> ? HashMap.class : map.object.getClass(), "()V");
    lookUp(map, Val.ANY).escape();
    program.add(added(map), Val.ANY);
  }

  /** The result of a call for which {@link #isLookup} holds. */
  Val call(MethodInsnNode call, List<Val> arguments) {
    if (arguments.get(0).isAny()) {
      return Program.unseen(call.desc, arguments);
    }
    return arguments
        .get(0)
        .flatMap(
            receiver -> {
              if (receiver instanceof Node map && map.registry) {
                return call(map, call.name, arguments);
              }
              Val.of(receiver).escape();
              return receiver == Val.NULL
                  ? Val.NONE
                  : Program.unseen(call.desc, arguments.subList(1, arguments.size()));
            });
  }

  private Val call(Node map, String method, List<Val> arguments) {
    Val found = lookUp(map, arguments.get(1).escape());
    if (method.startsWith("put")) {
      program.add(added(map), arguments.get(2));
    }
    return method.equals("containsKey") ? Val.ANY : found.join(program.read(added(map)));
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
            element instanceof Thing made
                && !(made instanceof Node)
                && key != null
                && made.type.equals(Type.getInternalName(key.getClass()));
      }
      if (asked) {
        found = found.join(program.heap.include(map, key, entry.getValue()));
      }
    }
    return keys.isAny() || !missing.isEmpty() ? found.join(Val.of(Val.NULL)) : found;
  }
}
