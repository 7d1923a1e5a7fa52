package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.DropLogging;
import io.github.hive2bq.core.js.classes.Sources;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.security.MessageDigest;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** The objects that go into the image: those that code can reach, with the fields that it reads. */
final class Heap {
  private static final int MAX_OBJECTS = 100_000;

  /** The JDK's classes whose subclasses can do without their fields. */
  private static final Set<Class<?>> STATELESS =
      Set.of(
          Object.class,
          Enum.class,
          Number.class,
          Record.class,
          ThreadLocal.class,
          java.util.AbstractCollection.class,
          java.util.AbstractList.class,
          java.util.AbstractSet.class,
          java.util.AbstractMap.class);

  private final Program program;
  private final World world;
  private final Map<Object, Node> byIdentity = new IdentityHashMap<>();

  /** In the order in which they were found. */
  final List<Node> nodes = new ArrayList<>();

  final Map<Sources.Member<FieldNode>, @Nullable Object> statics = new LinkedHashMap<>();

  /** The methods and fields that are used by reflection; their positions are their numbers. */
  final List<Handle> members = new ArrayList<>();

  /** The results of the factory methods that were called with constants. */
  final Map<Fold, @Nullable Object> folds = new LinkedHashMap<>();

  record Fold(Type owner, String argument) {}

  Heap(Program program, World world) {
    this.program = program;
    this.world = world;
  }

  @Nullable Node node(@Nullable Object object) {
    return byIdentity.get(object);
  }

  Val read(Sources.Member<FieldNode> field) {
    if (!statics.containsKey(field)) {
      statics.put(field, world.readStatic(field));
    }
    Object value = statics.get(field);
    if (Registries.isRegistry(field, value) && value != null && node(value) == null) {
      Node node = add(value, field.owner());
      node.registry = true;
      node.recipe = program.registries.lookupOnly(value);
    }
    Val val = value(value, field.node().desc, field.owner());
    Node node = node(value);
    if (node != null && field.node().name.matches("\\$(SwitchMap|EnumSwitchMapping)\\$.*")) {
      node.switchMap = true;
    }
    return val;
  }

  Val read(Node holder, Sources.Member<FieldNode> field) {
    if (!holder.fields.containsKey(field)) {
      holder.fields.put(field, world.read(holder.object, field));
    }
    return value(holder.fields.get(field), field.node().desc, holder.origin);
  }

  /**
   * What the static method gives for the argument, which goes into the image; NULL if it throws.
   */
  Val fold(Type owner, String method, String argument) {
    Fold fold = new Fold(owner, argument);
    if (!folds.containsKey(fold)) {
      folds.put(fold, world.call(owner, method, argument));
    }
    return include(folds.get(fold), owner.getInternalName()).escape();
  }

  /** Puts an entry into a registry, and gives its value. */
  Val include(Node map, @Nullable Object key, @Nullable Object value) {
    if (IntStream.range(0, map.contents.size() / 2)
        .noneMatch(i -> map.contents.get(2 * i) == key)) {
      map.contents.add(key);
      map.contents.add(value);
      include(key, map.origin).escape();
    }
    return include(value, map.origin);
  }

  private Val value(@Nullable Object value, String descriptor, String origin) {
    if (value == null) {
      return Val.initial(descriptor);
    }
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> include(value, origin);
      case 'J', 'D', 'F' -> Val.any(descriptor);
      default -> Val.of(asInt(value));
    };
  }

  static int asInt(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return value instanceof Character letter ? letter : ((Number) value).intValue();
  }

  static boolean isLogger(Object value) {
    return Stream.<Class<?>>concat(
            Stream.of(value.getClass()), Arrays.stream(value.getClass().getInterfaces()))
        .anyMatch(type -> DropLogging.isLogger(Type.getInternalName(type)));
  }

  Val include(@Nullable Object value, String origin) {
    if (value == null) {
      return Val.of(Val.NULL);
    }
    if (value instanceof String) {
      return Val.of(value);
    }
    if (value instanceof Class<?> type) {
      program.mention(Type.getType(type));
      return Val.of(Type.getType(type));
    }
    if (ImageCode.isBoxed(value) || isLogger(value)) {
      return Val.ANY;
    }
    Node node = byIdentity.get(value);
    if (node == null) {
      node = add(value, origin);
      explore(node);
    }
    // Code will make these anew, so nothing is known of their fields.
    return world.isRemade(value) ? Val.ANY : Val.of(node);
  }

  private Node add(Object value, String origin) {
    if (nodes.size() == MAX_OBJECTS) {
      throw World.cannotKeep(origin, "more than " + MAX_OBJECTS + " objects");
    }
    Node node = new Node(value, origin, program.escapes);
    byIdentity.put(value, node);
    nodes.add(node);
    return node;
  }

  private void explore(Node node) {
    Object value = node.object;
    Class<?> type = value.getClass();
    if (world.isRemade(value)) {
      remake(node);
    } else if (type.isArray()) {
      program.mention(Type.getType(type));
      if (value instanceof Object[] array) {
        node.contents.addAll(Arrays.asList(array));
        if (array.length <= Val.MAX_ELEMENTS) {
          node.cells = new Cells(program);
          program.add(node.cells.length, Val.of(array.length));
        }
      }
    } else if (value instanceof Method method) {
      int tag =
          Modifier.isStatic(method.getModifiers())
              ? Opcodes.H_INVOKESTATIC
              : Opcodes.H_INVOKEVIRTUAL;
      node.recipe =
          Recipes.construct(type, "(ILjava/lang/String;)V", members.size(), method.getName());
      use(tag, method, Type.getMethodDescriptor(method));
    } else if (value instanceof Field field) {
      node.recipe =
          Recipes.construct(type, "(ILjava/lang/String;)V", members.size(), field.getName());
      use(Opcodes.H_GETFIELD, field, Type.getDescriptor(field.getType()));
      use(Opcodes.H_PUTFIELD, field, Type.getDescriptor(field.getType()));
    } else if (type.isHidden() || !program.sources.isOpaque(Type.getInternalName(type))) {
      if (program.sources.classlib().replaces(Type.getInternalName(type))) {
        throw World.cannotKeep(node.origin, "a " + type.getName());
      }
      if (type.isHidden() || !STATELESS.contains(jdkBase(type)) || world.holdsValue(value)) {
        throw World.cannotKeep(node.origin, "a " + jdkBase(type).getName() + " of its own");
      }
      program.fields.touch(Type.getInternalName(type));
      program.exists(node);
    } else {
      node.recipe = Recipes.of(value, node.contents);
      if (node.recipe == null) {
        throw World.cannotKeep(node.origin, "a " + type.getName());
      }
      if (value instanceof Pattern pattern) {
        program.library.compile(Val.of(pattern.pattern()), Val.of(Recipes.flags(pattern)));
      } else if (value instanceof MessageDigest digest) {
        program.library.useDigest(digest.getAlgorithm());
      } else if (value instanceof Locale locale) {
        program.formats.use(locale);
      } else if (value instanceof SimpleDateFormat format) {
        program.formats.pattern(format.toPattern(), false);
      } else if (value instanceof EnumSet<?> || value instanceof EnumMap<?, ?>) {
        program.library.listConstants(Val.ANY);
      }
    }
    List<Val> held =
        node.references().toList().stream().map(each -> include(each, node.origin)).toList();
    if (node.cells == null) {
      held.forEach(Val::escape);
    } else {
      for (int i = 0; i < held.size(); i++) {
        node.cells.write(Val.of(i), held.get(i));
      }
    }
    // The instance also holds the driver's and Hive's own arrays.
    node.contents.stream()
        .map(this::node)
        .filter(Objects::nonNull)
        .filter(each -> world.isUsers(each.type))
        .forEach(each -> program.beans.store(node.origin, Val.of(each)));
  }

  private void remake(Node node) {
    Sources.Member<FieldNode> field = world.holderOf(node.object);
    if (field == null) {
      node.recipe = Recipes.construct(node.object.getClass(), "()V");
      program.keep(
          new Handle(Opcodes.H_NEWINVOKESPECIAL, node.recipe.owner(), "<init>", "()V", false));
    } else {
      node.recipe =
          new Recipes.Recipe(field.owner(), field.node().name, field.node().desc, List.of());
      program.keep(
          new Handle(
              Opcodes.H_GETSTATIC, field.owner(), field.node().name, field.node().desc, false));
    }
  }

  private void use(int tag, java.lang.reflect.Member member, String descriptor) {
    String owner = Type.getInternalName(member.getDeclaringClass());
    Handle handle = new Handle(tag, owner, member.getName(), descriptor, false);
    members.add(handle);
    Type type = Type.getType(descriptor);
    (type.getSort() == Type.METHOD ? List.of(type.getArgumentTypes()) : List.of(type))
        .forEach(program::mention);
    program.keep(handle);
  }

  /** The nearest superclass that the JDK defines. */
  static Class<?> jdkBase(Class<?> type) {
    return type.getModule().isNamed() && !type.isHidden() ? type : jdkBase(type.getSuperclass());
  }
}
