package io.github.hive2bq.core.worker;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.worker.boot.Gate;
import io.github.hive2bq.runtime.Value;
import java.io.IOException;
import java.lang.StackWalker.StackFrame;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Denies what could do harm, and records what the user's code tried or read. */
final class Guard implements Gate.Keeper {
  /** What is recorded, and not denied. */
  static final Set<Effect.Type> AMBIENT =
      EnumSet.of(Effect.Type.CLOCK, Effect.Type.RANDOM, Effect.Type.ENVIRONMENT);

  private static final List<String> LOGGERS =
      List.of(
          "org.apache.log4j.",
          "org.apache.logging.",
          "org.apache.commons.logging.",
          "org.slf4j.",
          "ch.qos.logback.",
          "java.util.logging.");

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private static final int MAX_FRAMES = 400;
  private static final int MAX_EFFECTS = 64;

  /** The mode bit of {@code RandomAccessFile.open} for "r". */
  private static final int READ_ONLY = 1;

  private static final Set<StandardOpenOption> WRITING =
      EnumSet.of(
          StandardOpenOption.WRITE, StandardOpenOption.APPEND, StandardOpenOption.DELETE_ON_CLOSE);

  private final List<JdkHooks.Hook> hooks;
  private final List<Path> code;
  private final Budget budget;
  private final Thread jobThread = Thread.currentThread();
  private final Set<Thread> ownThreads = new HashSet<>(Thread.getAllStackTraces().keySet());
  private final ThreadLocal<Boolean> deciding = ThreadLocal.withInitial(() -> false);

  /** Keyed by call: finding the chain is too slow to repeat for every row. */
  private final Map<String, Effect> ofJob = new LinkedHashMap<>();

  private final Map<String, Effect> ofCall = new LinkedHashMap<>();
  private volatile Set<String> ownClasses = Set.of();
  private volatile List<Value> constants = List.of();
  private volatile boolean inCall;

  /**
   * Hooks the JDK. The threads that exist now are trusted, but for this one, which runs the jobs.
   *
   * @param code the files and folders that may be read: class paths and the JDK
   */
  Guard(List<Path> code, Budget budget) {
    this.code = List.copyOf(code);
    this.budget = budget;
    ownThreads.remove(jobThread);
    hooks = JdkHooks.install();
  }

  synchronized void startJob(HiveFunction function) {
    ownClasses = Set.copyOf(function.ownClasses());
    constants = function.constants();
    ofJob.clear();
  }

  synchronized List<Effect> effectsOfJob() {
    return List.copyOf(ofJob.values());
  }

  synchronized void startCall() {
    ofCall.clear();
    inCall = true;
  }

  synchronized List<Effect> endCall() {
    inCall = false;
    return effectsOfCall();
  }

  synchronized List<Effect> effectsOfCall() {
    return ofCall.isEmpty() ? List.of() : List.copyOf(ofCall.values());
  }

  @Override
  public void entered(int index, @Nullable Object first, @Nullable Object second) {
    if (ownThreads.contains(Thread.currentThread()) || deciding.get()) {
      return;
    }
    deciding.set(true);
    try {
      decide(hooks.get(index), first, second);
    } finally {
      deciding.set(false);
    }
  }

  @Override
  public void calling(String type, String call) {
    if (!recordAgain(call)) {
      Caller caller = caller();
      if (caller.counts() && !caller.chain().isEmpty()) {
        record(Effect.Type.valueOf(type), call, caller);
      }
    }
  }

  /**
   * Notes that a resource was not found. The cluster may have it, if the user's own code asks for
   * it by a constant name; other names come from inputs, or are a library's optional settings.
   */
  void missed(String resource) {
    // A class loader finds no name that starts with a slash, on a cluster either.
    if (resource.startsWith("/") || resource.endsWith(".class")) {
      return;
    }
    Caller caller = caller();
    if (!caller.counts() || caller.chain().isEmpty()) {
      return;
    }
    String asker = caller.chain().get(caller.chain().size() - 1).className();
    String folder = asker.substring(0, asker.lastIndexOf('.') + 1).replace('.', '/');
    String relative = resource.startsWith(folder) ? resource.substring(folder.length()) : resource;
    // An input may be one of the constants, though seldom one that looks like a file's name.
    boolean fixed = resource.contains(".") || caller.chain().get(0).method().endsWith("init>");
    if (fixed
        && ownClasses.contains(asker)
        && Stream.of(resource, "/" + resource, relative)
            .map(Value.Text::new)
            .anyMatch(constants::contains)) {
      record(Effect.Type.MISSING_RESOURCE, resource, caller);
    }
  }

  @Override
  public void passed(String limit) {
    // A class of Hive's or the JDK's whose initialiser failed would be lost to every later job.
    if (ownThreads.contains(Thread.currentThread()) || deciding.get() || caller().setsUp()) {
      return;
    }
    throw budget.exhaust(limit);
  }

  @Override
  public void initialising(boolean starts) {
    budget.initialising(starts);
  }

  private void decide(JdkHooks.Hook hook, @Nullable Object first, @Nullable Object second) {
    Effect.Type type =
        switch (hook.action()) {
          case NETWORK -> Effect.Type.NETWORK;
          case READ -> Effect.Type.FILE_READ;
          case OPEN -> writes(second) ? Effect.Type.FILE_WRITE : Effect.Type.FILE_READ;
          case WRITE -> Effect.Type.FILE_WRITE;
          case ENVIRONMENT -> Effect.Type.ENVIRONMENT;
          default -> Effect.Type.PROCESS;
        };
    boolean loadsNative = hook.action() == JdkHooks.Action.NATIVE_CODE;
    if ((type == Effect.Type.FILE_READ && isCode(first))
        || (loadsNative && first instanceof Class<?> loading && isJdk(loading))) {
      return;
    }
    Caller caller = caller();
    if (!caller.foreign() && !inCall && Thread.currentThread() == jobThread) {
      return;
    }
    if (hook.action() == JdkHooks.Action.EXIT) {
      throw new SecurityException("the function called System.exit(" + first + ")");
    }
    String call = caller.entry() == null ? hook.method() : caller.entry();
    if (caller.counts()) {
      record(type, call, caller);
    }
    if (type == Effect.Type.ENVIRONMENT || (type == Effect.Type.FILE_READ && caller.setsUp())) {
      return;
    }
    String message = "the build does not allow " + call;
    if (loadsNative) {
      throw new UnsatisfiedLinkError(message);
    }
    throw hook.checked()
        ? Guard.<RuntimeException>unchecked(new IOException(message))
        : new SecurityException(message);
  }

  private static boolean writes(@Nullable Object mode) {
    return mode instanceof Set<?> options
        ? WRITING.stream().anyMatch(options::contains)
        : !(mode instanceof Integer bits && (bits & READ_ONLY) != 0);
  }

  private boolean isCode(@Nullable Object file) {
    try {
      Path path = Path.of(String.valueOf(file)).toAbsolutePath().normalize();
      return code.stream().anyMatch(path::startsWith);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private synchronized boolean recordAgain(String call) {
    Effect known = ofJob.get(call);
    if (known != null) {
      ofCall.put(call, known);
    }
    return known != null;
  }

  private synchronized void record(Effect.Type type, String call, Caller caller) {
    Effect effect = new Effect(type, call, caller.chain(), Effect.Evidence.OBSERVED);
    // One call, such as RandomAccessFile's constructor, may read at one place and write at another.
    boolean ambient = AMBIENT.contains(type);
    String key = ambient ? call : type + " " + call;
    if (ofJob.size() < MAX_EFFECTS || ofJob.values().stream().noneMatch(e -> e.type() == type)) {
      ofJob.putIfAbsent(key, effect);
    }
    ofCall.putIfAbsent(key, effect);
  }

  /**
   * Who is making the current call.
   *
   * @param foreign whether the user's code or Hive's is on the stack
   * @param setsUp whether the call serves class loading, or an initialiser of the JDK's or Hive's
   * @param logs whether it serves a logger
   * @param entry the method that the user's code called
   */
  private record Caller(
      boolean foreign, boolean setsUp, boolean logs, @Nullable String entry, List<Place> chain) {
    boolean counts() {
      return !setsUp && !logs;
    }
  }

  private Caller caller() {
    List<StackFrame> frames = STACK.walk(stream -> stream.limit(MAX_FRAMES).toList());
    boolean foreign = false;
    boolean setsUp = false;
    boolean logs = false;
    String entry = null;
    List<Place> chain = new ArrayList<>();
    for (StackFrame frame : frames) {
      Class<?> type = frame.getDeclaringClass();
      String name = type.getName();
      foreign |= type.getClassLoader() instanceof CodeLoader;
      if (isUsers(type) && !isLogger(name)) {
        int line = Math.max(0, frame.getLineNumber());
        chain.add(new Place(name, frame.getMethodName(), frame.getFileName(), line));
      } else if (chain.isEmpty()) {
        logs |= isLogger(name);
        setsUp |=
            (type == CodeLoader.class && !frame.getMethodName().equals("findResource"))
                || frame.getMethodName().equals("<clinit>");
        entry = name + "." + frame.getMethodName();
      }
    }
    Collections.reverse(chain);
    return new Caller(foreign, setsUp, logs, chain.isEmpty() ? null : entry, chain);
  }

  private boolean isUsers(Class<?> type) {
    return type.getClassLoader() instanceof CodeLoader loader
        && (loader.holdsUsersCode() || ownClasses.contains(type.getName()));
  }

  static boolean isLogger(String className) {
    return LOGGERS.stream().anyMatch(className::startsWith);
  }

  private static boolean isJdk(Class<?> type) {
    return type.getModule().isNamed();
  }

  /** Lets a checked exception through the gate, to a method that declares it. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> T unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
