package io.github.hive2bq.core.js.classes;

import io.github.hive2bq.core.model.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The classes that a function runs on. The slicer and the compiler each read them through this, so
 * they number instructions alike. Nobody changes a node that it has handed out.
 */
public final class Sources {
  private final Classlib classlib;
  private final URLClassLoader files;
  private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
  private final Map<String, Boolean> opaque = new HashMap<>();
  private final Map<String, Set<String>> supertypes = new HashMap<>();

  private final SwitchOnOrdinals switches = new SwitchOnOrdinals(this::read);

  public Sources(ClassPath classPath, Classlib classlib) {
    this.classlib = classlib;
    List<Path> entries =
        Stream.of(classPath.platform(), classPath.inputs(), classPath.libraries())
            .flatMap(List::stream)
            .toList();
    files = new URLClassLoader(urls(entries), ClassLoader.getPlatformClassLoader());
  }

  public Classlib classlib() {
    return classlib;
  }

  private static URL[] urls(List<Path> entries) {
    try {
      URL[] urls = new URL[entries.size()];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = entries.get(i).toUri().toURL();
      }
      return urls;
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the class belongs to the class library, into which the slicer does not look. */
  public boolean isOpaque(String name) {
    return opaque.computeIfAbsent(name, Sources::belongsToLibrary);
  }

  private static boolean belongsToLibrary(String name) {
    if (name.startsWith(Classlib.ROOT)) {
      return Stream.of("driver/", "hive/", "libraries/")
          .noneMatch(part -> name.startsWith(Classlib.ROOT + part));
    }
    return name.startsWith("[")
        || name.startsWith("org/teavm/")
        || ClassLoader.getPlatformClassLoader().getResource(name + ".class") != null;
  }

  /** Where a resource is on the function's class path. */
  public @Nullable URL locate(String resource) {
    return files.getResource(resource);
  }

  public byte @Nullable [] resource(String name) {
    try (InputStream in = files.getResourceAsStream(name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The class; without code if it is opaque, and null if it is missing. */
  public @Nullable ClassNode find(String name) {
    return nodes.computeIfAbsent(name, key -> Optional.ofNullable(load(key))).orElse(null);
  }

  private @Nullable ClassNode load(String name) {
    ClassNode node = read(name);
    if (node != null && !isOpaque(name)) {
      node.methods.forEach(switches::apply);
    }
    return node;
  }

  private @Nullable ClassNode read(String name) {
    if (name.startsWith(Classlib.ROOT) || (classlib.replaces(name) && !isOpaque(name))) {
      return classlib.find(name);
    }
    byte[] bytes = resource(name + ".class");
    if (bytes == null) {
      return null;
    }
    ClassNode node = new ClassNode();
    if (isOpaque(name)) {
      new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
      return node;
    }
    new ClassReader(bytes).accept(new InlineSubroutines(node), ClassReader.SKIP_FRAMES);
    classlib.patch(name, node, method -> method.name + method.desc);
    node.methods.forEach(method -> DropLogging.apply(name, method));
    return node;
  }

  /** The class itself, its superclasses in order, and then its interfaces. */
  public Set<String> supertypes(String name) {
    Set<String> known = supertypes.get(name);
    if (known == null) {
      known = new LinkedHashSet<>();
      List<String> interfaces = new ArrayList<>();
      for (String each = name; each != null && known.add(each); ) {
        ClassNode node = find(each);
        interfaces.addAll(node == null ? List.of() : node.interfaces);
        each = node == null ? null : node.superName;
      }
      for (String each : interfaces) {
        known.addAll(supertypes(each));
      }
      supertypes.put(name, known);
    }
    return known;
  }

  /** The method that a call on this class runs (JVMS 5.4.6), or else an abstract declaration. */
  public @Nullable Member<MethodNode> method(String owner, String name, String descriptor) {
    Member<MethodNode> best = null;
    for (String each : supertypes(owner)) {
      ClassNode node = find(each);
      for (MethodNode method : node == null ? List.<MethodNode>of() : node.methods) {
        if (node != null && method.name.equals(name) && method.desc.equals(descriptor)) {
          if ((node.access & Opcodes.ACC_INTERFACE) == 0) {
            return new Member<>(each, method);
          }
          if (best == null || supersedes(each, method, best)) {
            best = new Member<>(each, method);
          }
        }
      }
    }
    return best;
  }

  private boolean supersedes(String owner, MethodNode method, Member<MethodNode> best) {
    return supertypes(owner).contains(best.owner())
        || ((best.node().access & ~method.access & Opcodes.ACC_ABSTRACT) != 0
            && !supertypes(best.owner()).contains(owner));
  }

  public @Nullable Member<FieldNode> field(String owner, String name) {
    for (String each : supertypes(owner)) {
      ClassNode node = find(each);
      for (FieldNode field : node == null ? List.<FieldNode>of() : node.fields) {
        if (field.name.equals(name)) {
          return new Member<>(each, field);
        }
      }
    }
    return null;
  }

  /**
   * The error with which a JVM fails to link the instruction (JVMS 5.4.3), as an internal name;
   * null if it links. Old functions meet newer libraries than they were built for.
   */
  public @Nullable String linkError(AbstractInsnNode insn) {
    if (insn instanceof MethodInsnNode call && isComplete(call.owner)) {
      return method(call.owner, call.name, call.desc) == null
          ? "java/lang/NoSuchMethodError"
          : null;
    }
    if (insn instanceof FieldInsnNode access && isComplete(access.owner)) {
      return field(access.owner, access.name) == null ? "java/lang/NoSuchFieldError" : null;
    }
    return null;
  }

  /** Whether the class is seen here with all the members that a JVM would see. */
  private boolean isComplete(String name) {
    return !isOpaque(name)
        && !classlib.replaces(name)
        && supertypes(name).stream().allMatch(each -> find(each) != null);
  }

  /** A field or method, and the class that declares it. */
  public record Member<N>(String owner, N node) {}

  /** Compilers for Java 1.4 and before made subroutines of {@code finally} blocks. */
  private static final class InlineSubroutines extends ClassVisitor {
    InlineSubroutines(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
      return new JSRInlinerAdapter(next, access, name, descriptor, signature, exceptions);
    }
  }
}
