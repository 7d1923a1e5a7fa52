package io.github.hive2bq.service;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Turns {@code System.exit} into an error. JDK 24 and later have no SecurityManager, so {@code
 * Runtime.exit} and {@code halt} are given new bodies; that also covers calls by reflection. The
 * JVM handles SIGTERM without them.
 */
public final class Exits {
  private static volatile @Nullable Instrumentation agent;

  private Exits() {}

  /** The jar's Launcher-Agent-Class. */
  public static void agentmain(String options, Instrumentation instrumentation) {
    agent = instrumentation;
  }

  /**
   * From now on, nothing in this process can exit it. The JVM drops all that it has compiled, so
   * this comes first.
   */
  static void forbid() {
    Instrumentation instrumentation = agent;
    if (instrumentation == null) {
      return;
    }
    ClassFileTransformer transformer = new Transformer();
    instrumentation.addTransformer(transformer, true);
    try {
      instrumentation.retransformClasses(Runtime.class);
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    } finally {
      instrumentation.removeTransformer(transformer);
    }
  }

  private static final class Transformer implements ClassFileTransformer {
    @Override
    public byte @Nullable [] transform(
        ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
      if (type != Runtime.class) {
        return null;
      }
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(bytes).accept(new ThrowOnExit(writer), 0);
      return writer.toByteArray();
    }
  }

  private static final class ThrowOnExit extends ClassVisitor {
    ThrowOnExit(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
      if (!name.equals("exit") && !name.equals("halt")) {
        return method;
      }
      method.visitCode();
      method.visitTypeInsn(Opcodes.NEW, "java/lang/Error");
      method.visitInsn(Opcodes.DUP);
      method.visitLdcInsn("the function called System.exit");
      method.visitMethodInsn(
          Opcodes.INVOKESPECIAL, "java/lang/Error", "<init>", "(Ljava/lang/String;)V", false);
      method.visitInsn(Opcodes.ATHROW);
      method.visitMaxs(3, 2);
      method.visitEnd();
      return null;
    }
  }
}
