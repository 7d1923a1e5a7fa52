package io.github.hive2bq.core.inputs;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.github.hive2bq.runtime.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * JSON, and lists of pairs, with the keys that a function looks up. No change to other text would
 * soon come upon {@code getJSONObject("user").getLong("id")}, and no branch shows when it is half
 * way there.
 */
final class Documents {
  private static final Pattern LIBRARY = Pattern.compile("(?i)json|jackson");
  private static final Pattern LOOKUP =
      Pattern.compile("(get|opt|has|is|path|find|contains|required).*");
  private static final int VARIANTS = 24;
  private static final int MAX_KEYS = 40;
  private static final int MAX_DEPTH = 4;
  private static final int MAX_SEPARATORS = 2;
  private static final int MAX_LITERAL = 30;

  /** Past this length no further object is opened. */
  private static final int ROOM = 600;

  /** What a key holds, with the words by which the code that reads it gives that away. */
  private enum Holds {
    ARRAY("Array|List|iterator|elements|size"),
    NUMBER("Int|Long|Double|Float|Decimal|Number"),
    BOOLEAN("Bool"),
    TEXT("String|Text"),
    OBJECT("Object|Map"),
    UNKNOWN("");

    private final Pattern words;

    Holds(String words) {
      this.words = Pattern.compile(words);
    }

    static Holds of(String use) {
      return Stream.of(values())
          .filter(each -> each.words.matcher(use).find())
          .findFirst()
          .orElseThrow();
    }
  }

  private final Map<String, Holds> keys = new LinkedHashMap<>();
  private final List<String> literals = new ArrayList<>();
  private final Set<String> separators = new LinkedHashSet<>();
  private final Random random = new Random(0);
  private boolean readsJson;
  private boolean decodes;
  private boolean splits;

  private Documents() {}

  /** Texts for the classes to parse; none if they look up no constant key. */
  static List<Value> of(List<ClassNode> classes) {
    Documents documents = new Documents();
    for (ClassNode type : classes) {
      for (MethodNode method : type.methods) {
        documents.read(
            Stream.of(method.instructions.toArray()).filter(i -> i.getOpcode() >= 0).toList());
      }
    }
    Collection<String> texts =
        documents.keys.isEmpty()
            ? List.of()
            : documents.readsJson ? documents.json() : documents.pairs();
    return texts.stream().<Value>map(Value.Text::new).toList();
  }

  private void read(List<AbstractInsnNode> code) {
    for (int at = 0; at < code.size(); at++) {
      if (code.get(at) instanceof MethodInsnNode call) {
        readsJson |= LIBRARY.matcher(call.owner).find();
        decodes |= call.owner.contains("Base64");
        splits |= call.name.startsWith("split");
        if (call.name.equals("split")) {
          // The pattern is the only argument, or is followed by a limit.
          AbstractInsnNode pattern = code.get(Math.max(0, at - Type.getArgumentCount(call.desc)));
          if (pattern instanceof LdcInsnNode ldc
              && ldc.cst instanceof String text
              && separators.size() < MAX_SEPARATORS) {
            separators.add(text.replace("\\t", "\t").replace("\\", ""));
          }
        }
      }
      int lookup = lookupOf(code, at);
      if (lookup >= 0 && keys.size() < MAX_KEYS) {
        keys.merge(
            (String) ((LdcInsnNode) code.get(at)).cst,
            holds(code, lookup),
            (first, later) -> first == Holds.UNKNOWN ? later : first);
      } else if (code.get(at) instanceof LdcInsnNode ldc
          && ldc.cst instanceof String text
          && text.length() <= MAX_LITERAL) {
        literals.add(text);
      }
    }
  }

  /** The call that looks up the text which this instruction pushes, with or without a default. */
  private static int lookupOf(List<AbstractInsnNode> code, int at) {
    if (at < code.size() && code.get(at) instanceof LdcInsnNode ldc && ldc.cst instanceof String) {
      for (int count = 1; count <= 2 && at + count < code.size(); count++) {
        if (code.get(at + count) instanceof MethodInsnNode call) {
          boolean isLookup =
              (LIBRARY.matcher(call.owner).find() || call.owner.endsWith("Map"))
                  && LOOKUP.matcher(call.name).matches()
                  && Type.getArgumentCount(call.desc) == count;
          return isLookup ? at + count : -1;
        }
      }
    }
    return -1;
  }

  /** By the call's name, or else by what is next done with its result. */
  private static Holds holds(List<AbstractInsnNode> code, int lookup) {
    String name = ((MethodInsnNode) code.get(lookup)).name;
    Holds named = Holds.of(name);
    if (named != Holds.UNKNOWN || !name.matches("get|opt|path|findPath|findValue|required")) {
      return named;
    }
    AbstractInsnNode next = code.get(lookup + 1);
    if (next instanceof MethodInsnNode call) {
      return Holds.of(call.name);
    }
    if (next instanceof TypeInsnNode cast) {
      return Holds.of(cast.desc);
    }
    return lookupOf(code, lookup + 1) >= 0 ? Holds.OBJECT : Holds.UNKNOWN;
  }

  /** As in a query string, a cookie or a line of a log. */
  private List<String> pairs() {
    List<String> texts = new ArrayList<>();
    for (String between : splits ? List.of("&", ";", ",", "|", "\t", " ") : List.<String>of()) {
      for (String within : List.of("=", ":")) {
        StringBuilder text = new StringBuilder();
        keys.keySet()
            .forEach(key -> text.append(between).append(key).append(within).append(serial(text)));
        texts.add(text.substring(1));
      }
    }
    return texts;
  }

  /** The first holds what the code expects. The others stray from that here and there. */
  private Set<String> json() {
    List<String> names = List.copyOf(keys.keySet());
    Set<String> texts = new LinkedHashSet<>();
    for (int variant = 0; variant < VARIANTS; variant++) {
      StringBuilder json = new StringBuilder();
      object(json, names, 0, variant);
      texts.add(json.toString());
      if (variant % 2 == 0) {
        // As the second field of a line.
        separators.forEach(separator -> texts.add("1" + separator + json));
      }
      if (variant % 8 == 0) {
        texts.add("[" + json + "," + json + "]");
      }
      if (variant % 4 == 0 && decodes) {
        String encoded =
            Base64.getEncoder().encodeToString(json.toString().getBytes(StandardCharsets.UTF_8));
        // Alone, and as the claims of a JSON Web Token.
        texts.addAll(List.of(encoded, "e30." + encoded + ".c2ln"));
      }
    }
    return texts;
  }

  /**
   * Which key belongs in which object is not known. So an object has all the keys that the code
   * names after its own or, in every other variant, all the rest.
   */
  private void object(StringBuilder json, List<String> names, int depth, int variant) {
    // For a key that is an argument.
    json.append("{\"a\":\"b\"");
    for (String name : names) {
      Holds holds = Objects.requireNonNull(keys.get(name));
      boolean strays = variant > 1 && random.nextInt(names.size() + 1) == 0;
      if (strays && random.nextInt(3) == 0) {
        continue;
      }
      if (strays || (variant > 1 && holds == Holds.UNKNOWN)) {
        holds = Holds.values()[random.nextInt(Holds.values().length)];
      }
      List<String> inner =
          new ArrayList<>(names.subList(variant % 2 == 0 ? names.indexOf(name) : 0, names.size()));
      inner.remove(name);
      if (depth == MAX_DEPTH || json.length() > ROOM) {
        inner.clear();
      }
      json.append(',').append(quoted(name)).append(':');
      switch (holds) {
        case OBJECT -> object(json, inner, depth + 1, variant);
        case ARRAY -> {
          json.append('[');
          for (int n = variant < 2 ? 1 : random.nextInt(3); n > 0; n--) {
            object(json, inner, depth + 1, variant);
            json.append(n > 1 ? "," : "");
          }
          json.append(']');
        }
        case NUMBER ->
            json.append(
                variant < 2
                    ? 1 + random.nextInt(9)
                    : pick(List.of("0", "7", "-3", "2.5", "1e3", "1580478359123")));
        case BOOLEAN -> json.append(random.nextBoolean());
        case TEXT -> json.append(quoted(variant < 2 ? serial(json) : text()));
        case UNKNOWN -> json.append(variant < 2 ? quoted(serial(json)) : "null");
      }
    }
    json.append('}');
  }

  /**
   * Digits serve as a number too. Each value has others, so that a comparison shows which it read.
   */
  private static String serial(StringBuilder before) {
    return Integer.toString(1000 + before.length());
  }

  /** Often one of the code's own, which it may compare with. */
  private String text() {
    if (!literals.isEmpty() && random.nextBoolean()) {
      return pick(literals);
    }
    return pick(random.nextInt(4) == 0 ? Texts.HARD : Texts.ORDINARY);
  }

  private String pick(List<String> texts) {
    return texts.get(random.nextInt(texts.size()));
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
