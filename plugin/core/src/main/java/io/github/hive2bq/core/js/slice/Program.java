package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Sources;
import io.github.hive2bq.core.model.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The fixed point over all methods. It is optimistic: nothing runs, and no class has instances,
 * until something shows that it may. The class library is not entered. It may return anything, and
 * may call whatever overrides one of its methods.
 */
final class Program {
  final Sources sources;
  final Heap heap;
  final Fields fields;
  final Registries registries;
  final LibraryCalls library;
  final Formats formats;
  final Beans beans;

  /** The names and descriptors of the methods that are called. */
  final Set<String> called = new HashSet<>();

  private final Map<MethodNode, Reached> methods = new LinkedHashMap<>();
  private final Set<Reached> work = new LinkedHashSet<>();
  private final Set<String> mentioned = new TreeSet<>();
  private final Map<String, Set<Object>> instances = new HashMap<>();
  private final Map<String, Set<Reached>> watchers = new HashMap<>();
  private @Nullable Reached current;

  Program(Sources sources, World world) {
    this.sources = sources;
    heap = new Heap(this, world);
    fields = new Fields(this, world);
    registries = new Registries(this);
    library = new LibraryCalls(this);
    formats = new Formats(this);
    beans = new Beans(this);
  }

  /** Follows every public method of the driver's object. */
  void run(Val root) {
    for (Object instance : root.elements()) {
      for (String type : sources.supertypes(typeOf(instance))) {
        if (type.startsWith(Classlib.ROOT)) {
          for (MethodNode method : Objects.requireNonNull(sources.find(type)).methods) {
            if ((method.access & Opcodes.ACC_PUBLIC) != 0 && !method.name.equals("<init>")) {
              called.add(method.name + method.desc);
              dispatch(instance, method.name, method.desc, anything(method.desc, true));
            }
          }
        }
      }
    }
    while (!work.isEmpty()) {
      current = work.iterator().next();
      work.remove(current);
      new Flow(this, current).run();
    }
    beans.verify();
  }

  /** The calls that lead to the place being looked at. */
  List<Place> chain() {
    return current == null ? List.of() : current.chain(sources);
  }

  Map<String, Map<String, BitSet>> live() {
    Map<String, Map<String, BitSet>> live = new TreeMap<>();
    mentioned.forEach(name -> live.put(name, new TreeMap<>()));
    for (Reached method : methods.values()) {
      Objects.requireNonNull(live.get(method.owner))
          .put(method.node.name + method.node.desc, method.live);
    }
    return live;
  }

  /** Notes that the method being looked at puts the value into a collection or an array. */
  void store(Val value) {
    beans.store(current == null ? Classlib.ROOT : current.owner, value);
  }

  Val read(Fact fact) {
    return fact.read(current);
  }

  void add(Fact fact, Val value) {
    fact.add(value, work);
  }

  /** Notes that the compiled code names the type. */
  void mention(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (element.getSort() == Type.OBJECT && !mentioned.contains(element.getInternalName())) {
      sources.supertypes(element.getInternalName()).stream()
          .filter(name -> !sources.isOpaque(name) && sources.find(name) != null)
          .forEach(mentioned::add);
    }
  }

  Val allocate(String type) {
    fields.touch(type);
    Val.Fresh fresh = new Val.Fresh(type);
    exists(fresh);
    return Val.of(fresh);
  }

  /** Notes an object, which calls on unknown receivers may now reach. */
  void exists(Object element) {
    String type = typeOf(element);
    if (sources.isOpaque(type) || instances.getOrDefault(type, Set.of()).contains(element)) {
      return;
    }
    mention(Type.getObjectType(type));
    for (String supertype : sources.supertypes(type)) {
      instances.computeIfAbsent(supertype, key -> new LinkedHashSet<>()).add(element);
      work.addAll(watchers.getOrDefault(supertype, Set.of()));
    }
    for (String supertype : sources.supertypes(type)) {
      ClassNode declaring = sources.isOpaque(supertype) ? sources.find(supertype) : null;
      for (MethodNode method : declaring == null ? List.<MethodNode>of() : declaring.methods) {
        if (isCallback(method)) {
          dispatch(element, method.name, method.desc, anything(method.desc, true));
        }
      }
    }
    library.exists(element);
  }

  private static boolean isCallback(MethodNode method) {
    return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) == 0
        && !Set.of("<init>", "finalize", "readExternal", "writeExternal").contains(method.name);
  }

  boolean mayExist(String type) {
    return sources.isOpaque(type) || !instancesOf(type).isEmpty();
  }

  /** The objects that the value may be, given that it is of a class outside the library. */
  List<Object> receivers(Val value, String type) {
    return value.isAny()
        ? instancesOf(type)
        : value.elements().stream().filter(element -> element != Val.NULL).toList();
  }

  private List<Object> instancesOf(String type) {
    if (current != null) {
      watchers.computeIfAbsent(type, key -> new LinkedHashSet<>()).add(current);
    }
    return List.copyOf(instances.getOrDefault(type, Set.of()));
  }

  static String typeOf(Object element) {
    if (element instanceof Node node) {
      return Type.getInternalName(node.object.getClass());
    }
    if (element instanceof Val.Fresh fresh) {
      return fresh.type();
    }
    return element instanceof Type ? "java/lang/Class" : "java/lang/String";
  }

  Val call(MethodInsnNode call, List<Val> arguments) {
    mention(Type.getObjectType(call.owner));
    if (call.name.equals("<init>") && call.owner.equals("org/apache/hadoop/conf/Configuration")) {
      throw Obstacle.lacking("it loads Hadoop's configuration, which JavaScript lacks", chain());
    }
    called.add(call.name + call.desc);
    Sources.Member<MethodNode> declared = sources.method(call.owner, call.name, call.desc);
    if (sources.isOpaque(call.owner) || (declared != null && sources.isOpaque(declared.owner()))) {
      return library.call(declared == null ? call.owner : declared.owner(), call, arguments);
    }
    if (declared == null) {
      // TeaVM will name what is missing, if it can be reached.
      return result(call.desc);
    }
    boolean virtual =
        call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
    if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      fields.touch(declared.owner());
    }
    if (!virtual || (declared.node().access & Opcodes.ACC_PRIVATE) != 0) {
      return enter(declared, arguments);
    }
    Val result = Val.NONE;
    for (Object receiver : receivers(arguments.get(0), call.owner)) {
      // A cast that merged with other paths may have left objects of other classes.
      if (sources.supertypes(typeOf(receiver)).contains(call.owner)) {
        result = result.join(dispatch(receiver, call.name, call.desc, arguments));
      }
    }
    return result;
  }

  private Val dispatch(Object receiver, String name, String descriptor, List<Val> arguments) {
    Sources.Member<MethodNode> target = sources.method(typeOf(receiver), name, descriptor);
    if (target == null || sources.isOpaque(target.owner())) {
      return result(descriptor);
    }
    List<Val> bound = new ArrayList<>(arguments);
    bound.set(0, Val.of(receiver));
    return enter(target, bound);
  }

  Val enter(Sources.Member<MethodNode> target, List<Val> arguments) {
    MethodNode node = target.node();
    mention(Type.getObjectType(target.owner()));
    Reached method = methods.get(node);
    if (method == null) {
      method = new Reached(target.owner(), node, current);
      methods.put(node, method);
      if (node.instructions.size() > 0) {
        work.add(method);
      }
    }
    if (node.instructions.size() == 0) {
      // A lambda's method, or a native one.
      return result(node.desc);
    }
    for (int i = 0; i < arguments.size(); i++) {
      add(method.parameters[i], arguments.get(i));
    }
    return read(method.result);
  }

  /** Follows the methods and fields that a lambda, a record's method or the like is made of. */
  void link(InvokeDynamicInsnNode site) {
    Type made = Type.getReturnType(site.desc);
    if (site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      exists(new Val.Fresh(made.getInternalName()));
    }
    for (Object argument : site.bsmArgs) {
      if (argument instanceof Handle handle) {
        follow(handle);
      } else if (argument instanceof Type type && type.getSort() == Type.METHOD) {
        Arrays.stream(type.getArgumentTypes()).forEach(this::mention);
        mention(type.getReturnType());
      } else if (argument instanceof Type type) {
        mention(type);
      }
    }
  }

  /** Follows a use of the member with any arguments. */
  void follow(Handle member) {
    String owner = member.getOwner();
    int tag = member.getTag();
    if (tag == Opcodes.H_GETFIELD) {
      fields.read(Val.ANY, owner, member.getName(), member.getDesc());
    } else if (tag == Opcodes.H_PUTFIELD) {
      fields.write(Val.ANY, owner, member.getName(), Val.any(member.getDesc()));
    } else {
      List<Val> arguments = anything(member.getDesc(), tag != Opcodes.H_INVOKESTATIC);
      if (tag == Opcodes.H_NEWINVOKESPECIAL) {
        arguments.set(0, allocate(owner));
      }
      call(new MethodInsnNode(opcode(tag), owner, member.getName(), member.getDesc()), arguments);
    }
  }

  /** Follows the member for as long as the analysis runs, as if a method of its own used it. */
  void keep(Handle member) {
    MethodNode node = new MethodNode(Opcodes.ACC_STATIC, "use", "()V", null, null);
    node.visitInvokeDynamicInsn("use", "()V", member, member);
    node.visitInsn(Opcodes.RETURN);
    work.add(new Reached(Classlib.IMAGE, node, current));
  }

  private static int opcode(int tag) {
    return switch (tag) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
      default -> Opcodes.INVOKESPECIAL;
    };
  }

  private static List<Val> anything(String descriptor, boolean receiver) {
    List<Val> values = new ArrayList<>(receiver ? List.of(Val.ANY) : List.of());
    for (Type argument : Type.getArgumentTypes(descriptor)) {
      values.add(Val.any(argument.getDescriptor()));
    }
    return values;
  }

  static Val result(String descriptor) {
    return Val.any(Type.getReturnType(descriptor).getDescriptor());
  }
}
