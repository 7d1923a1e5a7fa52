package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Sources;
import io.github.hive2bq.core.model.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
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
 * may call whatever overrides one of its methods, on a {@link Thing} that has escaped.
 *
 * <p>A method is followed anew for each list of arguments, since Hive picks its code by the
 * inspectors that it is given.
 */
final class Program {
  /** A method's further calls share one analysis. */
  private static final int MAX_CONTEXTS = 16;

  /** Past this many methods no script is inline, so all further calls do. */
  private static final int MAX_PRECISE_METHODS = 400;

  final Sources sources;
  final Heap heap;
  final Fields fields;
  final Registries registries;
  final LibraryCalls library;
  final Formats formats;
  final Beans beans;

  /** The names and descriptors of the methods that are called. */
  final Set<String> called = new HashSet<>();

  /** The things that have escaped, and are yet to be dealt with. */
  final Deque<Thing> escapes = new ArrayDeque<>();

  private final Map<MethodNode, Map<List<?>, Reached>> methods = new LinkedHashMap<>();
  private final Map<String, Thing> made = new HashMap<>();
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
              expose(instance, method);
            }
          }
        }
      }
    }
    while (!work.isEmpty() || !escapes.isEmpty()) {
      if (escapes.isEmpty()) {
        current = work.iterator().next();
        work.remove(current);
        new Flow(this, current).run();
      } else {
        escaped(escapes.remove());
      }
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
    for (Map<List<?>, Reached> contexts : methods.values()) {
      for (Reached method : contexts.values()) {
        Objects.requireNonNull(live.get(method.owner))
            .computeIfAbsent(method.node.name + method.node.desc, key -> new BitSet())
            .or(method.live);
      }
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
    return Val.of(made(type));
  }

  /** Stands for every object of exactly this class that running code makes. */
  private Thing made(String type) {
    Thing thing = made.get(type);
    if (thing == null) {
      thing = new Thing(type, escapes);
      made.put(type, thing);
      exists(thing);
    }
    return thing;
  }

  void exists(Thing thing) {
    if (!sources.isOpaque(thing.type)) {
      mention(Type.getObjectType(thing.type));
      library.exists(thing);
    }
  }

  /** Lets calls on unknown receivers, and the class library's, reach the thing. */
  private void escaped(Thing thing) {
    if (thing.cells != null) {
      thing.cells.write(Val.ANY, Val.ANY);
    } else if (thing instanceof Node node && node.registry) {
      registries.escape(node);
    }
    if (sources.isOpaque(thing.type)) {
      return;
    }
    for (String supertype : sources.supertypes(thing.type)) {
      instances.computeIfAbsent(supertype, key -> new LinkedHashSet<>()).add(thing);
      work.addAll(watchers.getOrDefault(supertype, Set.of()));
      ClassNode declaring = sources.isOpaque(supertype) ? sources.find(supertype) : null;
      for (MethodNode method : declaring == null ? List.<MethodNode>of() : declaring.methods) {
        if (isCallback(method)) {
          expose(thing, method);
        }
      }
    }
  }

  /** Follows a call that comes from outside, with any arguments. */
  private void expose(Object receiver, MethodNode declared) {
    Sources.Member<MethodNode> target = target(receiver, declared.name, declared.desc);
    if (target != null) {
      List<Val> arguments = anything(declared.desc, true);
      arguments.set(0, Val.of(receiver));
      Reached method = reach(target, arguments);
      method.exposed = true;
      method.result.read(null).escape();
    }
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
    if (element instanceof Thing thing) {
      return thing.type;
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
    boolean virtual =
        call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
    if (sources.isOpaque(call.owner) || (declared != null && sources.isOpaque(declared.owner()))) {
      String owner = declared == null ? call.owner : declared.owner();
      return virtual && overrides(arguments.get(0), call)
          ? dispatch(call, arguments)
          : library.call(owner, call, arguments);
    }
    if (declared == null) {
      // TeaVM will name what is missing, if it can be reached.
      return unseen(call.desc, arguments);
    }
    if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      fields.touch(declared.owner());
    }
    return virtual && (declared.node().access & Opcodes.ACC_PRIVATE) == 0
        ? dispatch(call, arguments)
        : enter(declared, arguments);
  }

  /** Whether each receiver has its own code for a method of the class library's. */
  private boolean overrides(Val receivers, MethodInsnNode call) {
    return !receivers.isAny()
        && receivers.elements().stream()
            .allMatch(each -> each == Val.NULL || target(each, call.name, call.desc) != null);
  }

  private Val dispatch(MethodInsnNode call, List<Val> arguments) {
    Val result = Val.NONE;
    for (Object receiver : receivers(arguments.get(0), call.owner)) {
      // A cast that merged with other paths may have left objects of other classes.
      if (sources.supertypes(typeOf(receiver)).contains(call.owner)) {
        Sources.Member<MethodNode> target = target(receiver, call.name, call.desc);
        List<Val> bound = new ArrayList<>(arguments);
        bound.set(0, Val.of(receiver));
        result = result.join(target == null ? unseen(call.desc, bound) : enter(target, bound));
      }
    }
    return result;
  }

  /** The method that the receiver runs, unless that is the class library's. */
  Sources.@Nullable Member<MethodNode> target(Object receiver, String name, String descriptor) {
    Sources.Member<MethodNode> target =
        sources.isOpaque(typeOf(receiver))
            ? null
            : sources.method(typeOf(receiver), name, descriptor);
    return target == null || sources.isOpaque(target.owner()) ? null : target;
  }

  Val enter(Sources.Member<MethodNode> target, List<Val> arguments) {
    Reached method = reach(target, arguments);
    // A lambda's method has no code, nor has a native one.
    return method.node.instructions.size() == 0
        ? unseen(method.node.desc, arguments)
        : read(method.result);
  }

  private Reached reach(Sources.Member<MethodNode> target, List<Val> arguments) {
    mention(Type.getObjectType(target.owner()));
    Map<List<?>, Reached> contexts =
        methods.computeIfAbsent(target.node(), key -> new LinkedHashMap<>());
    List<?> context = arguments.stream().map(Val::elements).toList();
    if (!contexts.containsKey(context)
        && (contexts.size() >= MAX_CONTEXTS || methods.size() > MAX_PRECISE_METHODS)) {
      context = List.of();
    }
    boolean hasCode = target.node().instructions.size() > 0;
    Reached method = contexts.get(context);
    if (method == null) {
      method = new Reached(target.owner(), target.node(), current);
      contexts.put(context, method);
      if (hasCode) {
        work.add(method);
      }
    }
    for (int i = 0; hasCode && i < arguments.size(); i++) {
      add(method.parameters[i], arguments.get(i));
    }
    return method;
  }

  /** The result of a method that is not followed. */
  static Val unseen(String descriptor, List<Val> arguments) {
    arguments.forEach(Val::escape);
    return result(descriptor);
  }

  /** Follows the methods and fields that a lambda, a record's method or the like is made of. */
  void link(InvokeDynamicInsnNode site) {
    if (site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      made(Type.getReturnType(site.desc).getInternalName()).escape();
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
      fields.read(Val.ANY, owner, member.getName(), member.getDesc()).escape();
    } else if (tag == Opcodes.H_GETSTATIC) {
      fields.readStatic(owner, member.getName(), member.getDesc()).escape();
    } else if (tag == Opcodes.H_PUTFIELD) {
      fields.write(Val.ANY, owner, member.getName(), Val.any(member.getDesc()));
    } else {
      List<Val> arguments = anything(member.getDesc(), tag != Opcodes.H_INVOKESTATIC);
      if (tag == Opcodes.H_NEWINVOKESPECIAL) {
        arguments.set(0, allocate(owner).escape());
      }
      call(new MethodInsnNode(opcode(tag), owner, member.getName(), member.getDesc()), arguments)
          .escape();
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
