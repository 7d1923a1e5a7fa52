package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.model.Difference;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls into the class library whose results or arguments the slice depends on. */
final class LibraryCalls {
  private static final Pattern INEXACT =
      Pattern.compile("a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot");
  private static final Pattern UNORDERED =
      Pattern.compile("java/util/(concurrent/Concurrent|Identity|Weak)?Hash(Map|Set|table)");

  private static final Pattern TAKES_CHARSET =
      Pattern.compile(
          "java/(nio/charset/Charset.(forName|isSupported)\\(|lang/String.(getBytes\\(|<init>\\(\\[BI*)"
              + "|net/URL..coder.*\\(.+|io/(\\w+putStream(Reader|Writer).<init>\\(.+"
              + "|ByteArrayOutputStream.toString\\())Ljava/lang/String;\\).*");
  private static final Pattern CHARSETS =
      Pattern.compile("(?i)UTF-?8|UTF-16(BE|LE)?|(US-)?ASCII|ISO-?8859[-_]1|LATIN1");
  private static final Pattern UNTYPED =
      Pattern.compile(
          "java\\.lang\\.Object|java\\.util\\.(((Linked)?Hash)?Map|(Array)?List)|.*jackson.*\\.JsonNode");
  private static final Pattern MACS = Pattern.compile("(?i)Hmac(MD5|SHA(1|224|256|384|512))");
  private static final Pattern SPECIFIER = Pattern.compile("%[^a-zA-Z%]*([a-zA-Z%])");
  private static final Pattern DIGESTS = Pattern.compile("(?i)MD5|SHA(-?(1|224|256|384|512))?");

  private static final Pattern STORES =
      Pattern.compile("(add|put|offer|singleton)\\w*|set|push|of|merge");
  private static final Pattern CIPHERS = Pattern.compile("(?i)AES(/(ECB|CBC)/(PKCS5|No)Padding)?");

  private final Program program;

  /** The name of a digest that is in use already. */
  private final Thing acceptedDigest;

  private final Set<String> enums = new LinkedHashSet<>();
  private final Set<String> listed = new HashSet<>();
  private boolean anyEnum;
  private boolean chains;
  private boolean hasNoVector;

  /** The regular expressions that are compiled, each with its flags. */
  final Set<Regex> patterns = new LinkedHashSet<>();

  /** Whether others are, which only the running code will know. */
  boolean anyPattern;

  /** Whether a digest other than MD5 is named. */
  boolean anySha;

  /** The letters of the conversions that format strings may hold. */
  final Set<Character> conversions = new HashSet<>();

  /** The class-path resources that are opened. */
  final Set<String> resources = new TreeSet<>();

  /** The classes that are constructed by reflection. */
  final Set<String> constructed = new TreeSet<>();

  /** The differences that the calls may cause. */
  final Set<Difference> differences = EnumSet.noneOf(Difference.class);

  LibraryCalls(Program program) {
    this.program = program;
    acceptedDigest = new Thing("java/lang/String", program.escapes);
  }

  record Regex(String text, int flags) {}

  Val call(String owner, MethodInsnNode call, List<Val> arguments) {
    if (call.owner.startsWith("java/util/") && STORES.matcher(call.name).matches()) {
      arguments.stream()
          .skip(call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1)
          .forEach(program::store);
    }
    if (Registries.isLookup(call)) {
      return program.registries.call(call, arguments);
    }
    Val first = arguments.isEmpty() ? Val.ANY : arguments.get(0);
    if (call.owner.startsWith("[") && call.name.equals("clone")) {
      return first.flatMap(each -> each == Val.NULL ? Val.NONE : Val.of(each));
    }
    checkNames(owner + "." + call.name, call.desc, arguments);
    program.formats.call(owner + "." + call.name, call.desc, arguments);
    switch (owner + "." + call.name) {
      case "java/lang/Enum.ordinal" -> {
        return first.flatMap(
            each ->
                each instanceof Node node && node.object instanceof Enum<?> constant
                    ? Val.of(constant.ordinal())
                    : each == Val.NULL ? Val.NONE : Val.ANY);
      }
      case "java/lang/Object.<init>" -> {
        return Val.ANY;
      }
      case "java/lang/Enum.equals", "java/lang/Object.equals", "java/lang/String.equals" -> {
        Val same =
            first.flatMap(each -> each == Val.NULL ? Val.NONE : same(each, arguments.get(1)));
        if (!same.isAny()) {
          return same;
        }
      }
      case "java/lang/Object.getClass" -> {
        return first.flatMap(each -> each == Val.NULL ? Val.NONE : classOf(each));
      }
      case "java/lang/String.intern", "java/util/Objects.requireNonNull" -> {
        return first;
      }
      case "java/security/MessageDigest.getAlgorithm" -> {
        return Val.of(acceptedDigest);
      }
      case "javax/crypto/Cipher.getInstance" -> cipher(literals(first, "it uses a cipher"), false);
      case "javax/crypto/Cipher.init" ->
          cipher(List.of(), arguments.size() < 4 || arguments.get(3).elements().contains(Val.NULL));
      case "java/lang/Enum.valueOf", "java/lang/Class.getEnumConstants" -> listConstants(first);
      case "java/util/regex/Pattern.compile" ->
          compile(first, arguments.size() > 1 ? arguments.get(1) : Val.of(0));
      case "java/util/regex/Pattern.matches" -> compile(first, Val.of(0));
      case "java/lang/String.split",
          "java/lang/String.matches",
          "java/lang/String.replaceAll",
          "java/lang/String.replaceFirst" ->
          compile(arguments.get(1), Val.of(0));
      case "java/lang/String.format",
          "java/lang/String.formatted",
          "java/util/Formatter.format",
          "java/io/PrintStream.printf",
          "java/io/PrintStream.format",
          "java/io/PrintWriter.printf",
          "java/io/PrintWriter.format" ->
          format(arguments.get(arguments.size() - 2));
      case "java/lang/Class.getResourceAsStream" -> open(first, arguments.get(1));
      case "java/lang/ClassLoader.getResourceAsStream" -> open(null, arguments.get(1));
      case "java/lang/ClassLoader.getSystemResourceAsStream" -> open(null, first);
      case Classlib.IMAGE + ".construct" -> {
        return construct(first);
      }
      case Classlib.IMAGE + ".requireNoBeans" -> program.beans.write(first);
      case Classlib.IMAGE + ".requireUntyped" -> requireUntyped(first);
      case Classlib.ROOT + "js/Folds.find" -> {
        return fold(first, arguments.get(1), arguments.get(2));
      }
      case Classlib.ROOT + "js/Resources.inFolder" -> openFolder(first);
      default -> {
        if (owner.equals("java/util/EnumSet") || owner.equals("java/util/EnumMap")) {
          listConstants(Val.ANY);
        } else if (owner.endsWith("Math") && INEXACT.matcher(call.name).matches()) {
          differences.add(Difference.LAST_BITS);
        } else if (UNORDERED.matcher(call.owner).matches()) {
          differences.add(Difference.ELEMENT_ORDER);
        }
      }
    }
    return Program.unseen(call.desc, arguments);
  }

  /** The JDK has charsets and digests that the class library lacks. */
  private void checkNames(String method, String descriptor, List<Val> arguments) {
    boolean mac = method.equals("javax/crypto/Mac.getInstance");
    boolean digest = mac || method.equals("java/security/MessageDigest.getInstance");
    if (digest || TAKES_CHARSET.matcher(method + descriptor).matches()) {
      String kind = digest ? "digest" : "charset";
      Val names =
          digest
              ? arguments.get(0).flatMap(each -> each == acceptedDigest ? Val.NONE : Val.of(each))
              : arguments.get(arguments.size() - 1);
      for (String name : literals(names, "it uses a " + kind)) {
        if (digest ? !(mac ? MACS : DIGESTS).matcher(name).matches() : isOtherCharset(name)) {
          throw Obstacle.fatal("it uses the " + kind + " " + name + ", which JavaScript lacks");
        }
        if (digest) {
          useDigest(name);
        }
      }
    }
  }

  void useDigest(String name) {
    anySha |= !name.endsWith("5");
  }

  private void cipher(List<String> names, boolean withoutVector) {
    for (String name : names) {
      if (!CIPHERS.matcher(name).matches()) {
        throw Obstacle.lacking(
            "it uses the cipher " + name + ", which JavaScript lacks", program.chain());
      }
      chains |= name.toUpperCase(Locale.ROOT).contains("CBC");
    }
    hasNoVector |= withoutVector;
    if (chains && hasNoVector) {
      throw Obstacle.lacking(
          "its cipher may need a secure random vector, which JavaScript lacks", program.chain());
    }
  }

  private static boolean isOtherCharset(String name) {
    return name.matches("\\w[-+.:\\w]*")
        && Charset.isSupported(name)
        && !CHARSETS.matcher(name).matches();
  }

  private Val same(Object element, Val others) {
    if (element instanceof String) {
      return others.flatMap(
          other -> isUnknownText(other) ? Val.ANY : Val.of(element.equals(other) ? 1 : 0));
    }
    boolean plain =
        element instanceof Node
            && Flow.isUnique(element)
            && program.target(element, "equals", "(Ljava/lang/Object;)Z") == null;
    return plain ? others.flatMap(other -> Val.of(other == element ? 1 : 0)) : Val.ANY;
  }

  private static boolean isUnknownText(Object element) {
    return element instanceof Thing thing && thing.type.equals("java/lang/String");
  }

  private Val classOf(Object element) {
    String type = Program.typeOf(element);
    ClassNode node = program.sources.isOpaque(type) ? null : program.sources.find(type);
    boolean exact = node != null && (node.access & Opcodes.ACC_INTERFACE) == 0;
    return exact ? Val.of(Type.getObjectType(type)) : Val.ANY;
  }

  private Val construct(Val classes) {
    if (classes.isAny()) {
      throw Obstacle.fatal("it constructs, by reflection, a class that only running code can name");
    }
    return classes.flatMap(
        each -> {
          if (!(each instanceof Type type)) {
            return Val.NONE;
          }
          String name = type.getInternalName();
          constructed.add(name);
          Val object = program.allocate(name);
          program.call(
              new MethodInsnNode(Opcodes.INVOKESPECIAL, name, "<init>", "()V"), List.of(object));
          return object;
        });
  }

  private static void requireUntyped(Val classes) {
    if (classes.isAny()
        || !classes.elements().stream()
            .allMatch(
                each ->
                    each == Val.NULL
                        || (each instanceof Type type
                            && UNTYPED.matcher(type.getClassName()).matches()))) {
      throw Obstacle.fatal(
          "it binds JSON to a type other than Map, List or JsonNode, which needs reflection");
    }
  }

  private Val fold(Val owner, Val method, Val arguments) {
    Type type = (Type) owner.elements().iterator().next();
    String name = (String) method.elements().iterator().next();
    return arguments.flatMap(
        each -> each instanceof String known ? program.heap.fold(type, name, known) : Val.ANY);
  }

  private void format(Val formats) {
    for (Object each : formats.isAny() ? Set.of(Val.ANY) : formats.elements()) {
      String format = each instanceof String known ? known : each == Val.NULL ? "" : "%f%a%t%S";
      SPECIFIER
          .matcher(format)
          .results()
          .forEach(found -> conversions.add(found.group(1).charAt(0)));
    }
    if (conversions.contains('S') || conversions.contains('C')) {
      program.formats.changesCase();
    }
    if (conversions.contains('t') || conversions.contains('T')) {
      program.formats.needsEnglish("may format a time with %t");
    }
  }

  void compile(Val texts, Val flags) {
    anyPattern |= texts.isAny() || flags.isAny();
    for (Object text : texts.elements()) {
      for (Object bits : flags.elements()) {
        if (text instanceof String known) {
          patterns.add(new Regex(known, (Integer) bits));
        } else {
          anyPattern |= text != Val.NULL;
        }
      }
    }
    if (anyPattern) {
      differences.add(Difference.RARE_PATTERNS);
    }
  }

  /** Names are relative to the class's package, if there is a class. */
  private void open(@Nullable Val classes, Val names) {
    for (String name : literals(names, "it opens a resource")) {
      if (classes == null || name.startsWith("/")) {
        resources.add(classes == null ? name : name.substring(1));
      } else if (classes.isAny()) {
        throw Obstacle.fatal("it opens " + name + " beside a class that only running code knows");
      } else {
        for (Object each : classes.elements()) {
          String owner = each instanceof Type type ? type.getInternalName() : "";
          resources.add(owner.substring(0, owner.lastIndexOf('/') + 1) + name);
        }
      }
    }
  }

  private void openFolder(Val folders) {
    literals(folders, "it opens a folder")
        .forEach(folder -> resources.add(folder.endsWith("/") ? folder : folder + "/"));
  }

  static List<String> literals(Val names, String use) {
    if (names.isAny() || names.elements().stream().anyMatch(LibraryCalls::isUnknownText)) {
      throw Obstacle.fatal(use + " whose name only running code knows");
    }
    return names.elements().stream().filter(String.class::isInstance).map(String::valueOf).toList();
  }

  void exists(Object element) {
    for (String type : program.sources.supertypes(Program.typeOf(element))) {
      ClassNode node = program.sources.find(type);
      if (node != null && "java/lang/Enum".equals(node.superName) && enums.add(type) && anyEnum) {
        keepConstants(type);
      }
    }
  }

  void listConstants(Val classes) {
    if (classes.isAny() && !anyEnum) {
      anyEnum = true;
      List.copyOf(enums).forEach(this::keepConstants);
    }
    for (Object each : classes.elements()) {
      if (each instanceof Type type) {
        keepConstants(type.getInternalName());
      }
    }
  }

  /** TeaVM lists an enum's constants from their fields. */
  private void keepConstants(String type) {
    ClassNode node =
        program.sources.isOpaque(type) || !listed.add(type) ? null : program.sources.find(type);
    for (FieldNode field : node == null ? List.<FieldNode>of() : node.fields) {
      if ((field.access & Opcodes.ACC_ENUM) != 0) {
        program.keep(new Handle(Opcodes.H_GETSTATIC, type, field.name, field.desc, false));
      }
    }
  }
}
