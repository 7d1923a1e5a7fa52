package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * TeaVM's class library, with the replacements and patches of the {@code classlib} module. TeaVM
 * keeps {@code java.util.List} as {@code org.teavm.classlib.java.util.TList}.
 */
final class Library extends ClassFiles {
  private static final Pattern RENAMED = Pattern.compile("org/teavm/classlib/(java/[a-z0-9/]*/)T");
  private static final String TIME = "org/threeten/bp/";
  private static final List<String> PACKAGES = List.of("org/teavm/", TIME);

  private final Classlib classlib;
  private final JavaSemantics semantics;

  Library(Classlib classlib, JavaSemantics semantics) {
    this.classlib = classlib;
    this.semantics = semantics;
  }

  private static String realNames(String text) {
    return RENAMED.matcher(text).replaceAll("$1").replace(TIME, "java/time/");
  }

  @Override
  byte @Nullable [] classFile(String name) {
    if (!name.startsWith(Classlib.ROOT)
        && !name.startsWith("javax/crypto/")
        && !name.equals("javax/security/auth/Destroyable")
        && PACKAGES.stream().noneMatch(name::startsWith)) {
      return null;
    }
    String real = realNames(name);
    ClassNode node = classlib.find(real);
    if (node == null) {
      byte[] bytes = otherFile(name + ".class");
      if (bytes != null) {
        node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
      } else if (real.startsWith("java") && !real.startsWith("java/time/")) {
        node = outline(real);
      }
    }
    if (node == null) {
      return null;
    }
    classlib.patch(real, node, Library::key);
    node.name = name;
    semantics.apply(node);
    return Code.write(node);
  }

  /** The method's name and descriptor once TeaVM has renamed them. */
  private static String key(MethodNode method) {
    String name = method.name;
    for (AnnotationNode annotation :
        Stream.of(method.visibleAnnotations, method.invisibleAnnotations)
            .filter(Objects::nonNull)
            .flatMap(List::stream)
            .toList()) {
      if (annotation.desc.equals("Lorg/teavm/interop/Rename;")) {
        name = (String) annotation.values.get(1);
      }
    }
    return name + realNames(method.desc);
  }

  /**
   * A class that the library lacks and that has no behaviour: an interface, or an exception with
   * the usual constructors. Only its name and supertypes come from the JDK.
   */
  private static @Nullable ClassNode outline(String name) {
    Class<?> type;
    try {
      type = Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
    boolean plain = Throwable.class.isAssignableFrom(type);
    if (!plain && !type.isInterface()) {
      return null;
    }
    ClassNode node = new ClassNode();
    Type parent = Type.getType(plain ? type.getSuperclass() : Object.class);
    String[] interfaces =
        Arrays.stream(type.getInterfaces()).map(Type::getInternalName).toArray(String[]::new);
    node.visit(Opcodes.V1_6, type.getModifiers(), name, null, parent.getInternalName(), interfaces);
    for (Constructor<?> constructor : type.getConstructors()) {
      Method method = Method.getMethod(constructor);
      if (method.getDescriptor().matches("\\((Ljava/lang/String;)?(Ljava/lang/Throwable;)?\\)V")) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, node);
        code.loadThis();
        code.loadArgs();
        code.invokeConstructor(Type.getType(Throwable.class), method);
        code.returnValue();
      }
    }
    return node;
  }

  @Override
  byte @Nullable [] otherFile(String name) {
    try (InputStream in = getClass().getClassLoader().getResourceAsStream(name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
