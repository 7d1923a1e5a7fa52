package io.github.hive2bq.core.js.teavm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shortens TeaVM's script. It drops the declarations that nothing uses, among them the classes that
 * have only static members and the interfaces that no code tests for.
 */
final class Compactor {
  private static final int LINE = 400;

  /** The runtime's longer names, none of which JavaScript or a routine's values also have. */
  private static final List<String> SHORTENED =
      List.of(
          "data $id$ $$e $$je supers itemType primitiveKind modifiers superinterfaces enclosingClass declaringClass simpleName clinit"
              .split(" "));

  /** What TeaVM adds for debuggers and for calls from JavaScript. */
  private static final Pattern UNWANTED =
      Pattern.compile(
          "[\\w$]+\\.prototype\\.(toString|valueOf|__teavm_class__)=.*|\\(\\(\\)=>\\{let c;}\\)\\(\\);");

  private final List<Part> parts = new ArrayList<>();
  private final Map<String, Part> declarations = new HashMap<>();
  private final ClassTable table = new ClassTable();
  private final Set<String> used = new HashSet<>();
  private String metadata = "";

  /** A statement, or one variable of a {@code let}. The table of classes has no tokens. */
  private record Part(@Nullable String name, boolean variable, List<String> tokens) {}

  private Compactor() {}

  /** The faster form of the script, or the smaller if that one would overflow some room. */
  static String compact(String script, int room) {
    String fast = compact(script, true);
    return fast.length() <= room || fast.length() > 2L * room ? fast : compact(script, false);
  }

  private static String compact(String script, boolean roomy) {
    List<String> tokens = Tokens.of(script);
    tokens.replaceAll(token -> SHORTENED.contains(token) ? "_" + SHORTENED.indexOf(token) : token);
    int start = tokens.indexOf("{") + 1;
    int end = tokens.lastIndexOf("}");
    Compactor compactor = new Compactor();
    compactor.read(Peepholes.apply(tokens.subList(start, end), roomy));
    compactor.flatten(new Constructors(tokens));
    compactor.dropDeadStores();
    return Tokens.join(tokens.subList(0, start))
        + compactor.write(!roomy)
        + Tokens.join(tokens.subList(end, tokens.size()));
  }

  private void flatten(Constructors constructors) {
    Map<String, Part> classes = new LinkedHashMap<>();
    for (String name : table.classes()) {
      List<String> declaration = Objects.requireNonNull(declarations.get(name)).tokens();
      String body = constructors.of(name, table.parent(name), declaration);
      classes.put(name, new Part(name, true, Tokens.of(name + "=" + body)));
    }
    parts.replaceAll(part -> classes.getOrDefault(part.name(), part));
    declarations.putAll(classes);
  }

  private void read(List<String> tokens) {
    for (int i = 0, from = 0, depth = 0; i < tokens.size(); i++) {
      depth += Tokens.nesting(tokens.get(i));
      String last = tokens.get(from).equals("function") ? "}" : ";";
      if (depth == 0 && tokens.get(i).equals(last)) {
        statement(tokens.subList(from, i + 1));
        from = i + 1;
      }
    }
  }

  private void statement(List<String> tokens) {
    if (tokens.get(0).equals("let")) {
      for (List<String> variable : Tokens.split(tokens.subList(1, tokens.size() - 1))) {
        declare(new Part(variable.get(0), true, variable));
        if (variable.size() > 2 && variable.get(2).equals("rows")) {
          metadata = variable.get(0);
        }
      }
    } else if (tokens.get(0).equals("function")) {
      declare(new Part(tokens.get(1), false, tokens));
    } else if (tokens.get(0).equals(metadata)) {
      if (table.classes().isEmpty()) {
        parts.add(new Part(null, false, List.of()));
      }
      table.read(Tokens.split(tokens.subList(3, tokens.size() - 3)).iterator());
    } else if (tokens.size() > 60 || !UNWANTED.matcher(Tokens.join(tokens)).matches()) {
      parts.add(new Part(null, false, tokens));
    }
  }

  private void declare(Part part) {
    parts.add(part);
    declarations.put(Objects.requireNonNull(part.name()), part);
  }

  /** Takes out the stores to variables that nothing reads: V8 would have to make their objects. */
  private void dropDeadStores() {
    Set<String> unread = new HashSet<>(declarations.keySet());
    table.classes().stream().flatMap(table::needs).forEach(unread::remove);
    for (Part part : parts) {
      List<String> tokens = part.tokens();
      for (int i = part.variable() ? 1 : 0; i < tokens.size(); i++) {
        if (!isCopy(tokens, i) && (i == 0 || !tokens.get(i - 1).equals("."))) {
          unread.remove(tokens.get(i));
        }
      }
    }
    parts.replaceAll(
        part -> {
          List<String> kept = new ArrayList<>();
          for (int i = 0; i < part.tokens().size(); i++) {
            if (unread.contains(part.tokens().get(i)) && isCopy(part.tokens(), i)) {
              i += 3;
            } else {
              kept.add(part.tokens().get(i));
            }
          }
          return new Part(part.name(), part.variable(), kept);
        });
    parts.stream()
        .filter(part -> part.name() != null)
        .forEach(part -> declarations.put(part.name(), part));
  }

  /** Whether a statement like {@code a=b;} starts here. */
  private static boolean isCopy(List<String> tokens, int at) {
    return at > 0
        && at + 3 < tokens.size()
        && tokens.get(at + 1).equals("=")
        && tokens.get(at + 3).equals(";")
        && ";{}".contains(tokens.get(at - 1));
  }

  private static boolean reflects(Part part) {
    return Stream.of("parent", "_" + SHORTENED.indexOf("modifiers"))
        .anyMatch(name -> Collections.indexOfSubList(part.tokens(), List.of(".", name)) >= 0);
  }

  private void markUsed() {
    table.reflects =
        parts.stream().anyMatch(part -> !metadata.equals(part.name()) && reflects(part));
    Deque<String> pending = new ArrayDeque<>(List.of(metadata));
    parts.stream()
        .filter(part -> part.name() == null)
        .forEach(part -> pending.addAll(part.tokens()));
    while (!pending.isEmpty()) {
      String name = pending.pop();
      Part declaration = declarations.get(name);
      if (declaration != null && used.add(name)) {
        pending.addAll(declaration.tokens());
        if (table.classes().contains(name)) {
          table.needs(name).forEach(pending::add);
        }
      }
    }
  }

  private String write(boolean tight) {
    markUsed();
    Set<String> assigned = assigned();
    StringBuilder out = new StringBuilder(tight ? "const " + Shorthand.NULL + "=null;" : "");
    // V8 builds a constant into the code that uses it. Nothing reads a variable before it is
    // declared, so those that start with a plain value can come first.
    List<Part> ordered =
        parts.stream()
            .filter(part -> part.name() == null || used.contains(part.name()))
            .sorted(
                Comparator.comparing(
                    part -> !(part.variable() && assigned.contains(part.name()) && isInert(part))))
            .toList();
    Names names =
        tight ? new Names(ordered.stream().flatMap(part -> part.tokens().stream()).toList()) : null;
    String open = "";
    int line = 0;
    for (Part part : ordered) {
      String keyword =
          !part.variable()
              ? ""
              : assigned.contains(part.name()) || part.tokens().size() == 1 ? "let " : "const ";
      out.append(open.isEmpty() ? keyword : open.equals(keyword) ? "," : ";" + keyword);
      if (out.length() > line + LINE) {
        line = out.append('\n').length();
      }
      if (part.tokens().isEmpty()) {
        out.append(
            metadata
                + "("
                + table.write(used, names == null ? token -> token : names::inTable)
                + ");");
      } else {
        out.append(
            Tokens.join(
                Shorthand.apply(
                    names == null ? part.tokens() : names.apply(part.tokens()), tight)));
      }
      open = keyword;
    }
    return out.toString();
  }

  /** Whether its value is a function, one token, or missing. */
  private static boolean isInert(Part variable) {
    List<String> tokens = variable.tokens();
    return tokens.size() == 1
        || (tokens.size() == 3 && tokens.get(2).matches("null|\\d+"))
        || (tokens.size() > 5 && String.join("", tokens.subList(2, 6)).equals("()=>"));
  }

  /** The names to which code may assign, those of local variables among them. */
  private Set<String> assigned() {
    Set<String> names = new HashSet<>();
    for (Part part : parts) {
      List<String> tokens = part.tokens();
      for (int i = part.variable() ? 1 : 0; i + 1 < tokens.size(); i++) {
        String next = tokens.get(i + 1);
        String after = i + 2 < tokens.size() ? tokens.get(i + 2) : ";";
        boolean stores =
            (next.equals("=") && !"=>".contains(after))
                || ("+-*/%&|^".contains(next) && after.equals("="))
                || next.startsWith("++")
                || next.startsWith("--");
        if (stores && (i == 0 || !tokens.get(i - 1).equals("."))) {
          names.add(tokens.get(i));
        }
        if (tokens.get(i).endsWith("++") || tokens.get(i).endsWith("--")) {
          names.add(next);
        }
      }
    }
    return names;
  }
}
