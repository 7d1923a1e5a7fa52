package io.github.hive2bq.core.js.teavm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Shorter names. TeaVM spends its shortest on methods that it then leaves out, and keeps those of
 * the runtime's variables.
 */
final class Names {
  private static final String SMALL = "abcdefghijklmnopqrstuvwxyz";
  private static final List<String> LETTERS =
      List.of((SMALL + "ABCDEFGHIJKLMNOPQRSTUVWXYZ_$").split(""));

  /** JavaScript's own properties of one or two letters. */
  private static final Set<String> NATIVE = Set.of("at", "is", "of", "E", "PI");

  /** A name from TeaVM or the {@link Compactor}. */
  private static final Pattern GENERATED = Pattern.compile("[a-zA-Z_][\\w$]?|_\\d+");

  private final Map<String, String> members = new HashMap<>();

  /** Gives the fields and methods that the script uses most the shortest names. */
  Names(List<String> script) {
    Map<String, Integer> uses = new LinkedHashMap<>();
    for (int i = 1; i < script.size(); i++) {
      if (isMember(script, i)) {
        uses.merge(script.get(i), 1, Integer::sum);
      }
    }
    Iterator<String> free =
        Stream.concat(
                LETTERS.stream(), LETTERS.stream().flatMap(a -> LETTERS.stream().map(a::concat)))
            .filter(name -> !NATIVE.contains(name))
            .iterator();
    uses.keySet().stream()
        .sorted(Comparator.comparing(name -> -uses.getOrDefault(name, 0)))
        .forEach(name -> members.put(name, free.next()));
  }

  private static boolean isMember(List<String> tokens, int at) {
    String name = tokens.get(at);
    return (isProperty(tokens, at) || (isKey(tokens, at) && name.startsWith("_")))
        && GENERATED.matcher(name).matches()
        && !NATIVE.contains(name);
  }

  private static boolean isProperty(List<String> tokens, int at) {
    return at > 1 && tokens.get(at - 1).equals(".") && !tokens.get(at - 2).equals(".");
  }

  private static boolean isKey(List<String> tokens, int at) {
    return at > 0
        && at + 1 < tokens.size()
        && "{,".contains(tokens.get(at - 1))
        && tokens.get(at + 1).equals(":");
  }

  /** One declaration or statement of the script, with the new names. */
  List<String> apply(List<String> tokens) {
    List<String> renamed = locals(tokens);
    for (int i = 0; i < tokens.size(); i++) {
      if (isMember(tokens, i)) {
        renamed.set(i, members.get(tokens.get(i)));
      }
    }
    return renamed;
  }

  /** A token of a class's list of methods, where their names are strings. */
  String inTable(String token) {
    if (!token.startsWith("\"")) {
      return token;
    }
    String name = token.substring(1, token.length() - 1);
    // A method that nothing calls must not keep a name that another now has.
    return '"' + members.getOrDefault(name, NATIVE.contains(name) ? name : "") + '"';
  }

  /**
   * The code with small letters for the variables that it declares, as far as they go. It must not
   * use a variable's name for anything outside it, or write {@code {a}} for {@code {a: a}}.
   */
  static List<String> locals(List<String> tokens) {
    Set<String> declared = new LinkedHashSet<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      if (!isProperty(tokens, i)) {
        taken.add(token);
      }
      if (token.matches("let|const|var")) {
        declared.add(tokens.get(i + 1));
      } else if (Tokens.reads(tokens, i + 1, "=", ">")) {
        declared.add(token);
      } else if (token.equals("(")
          && (Tokens.reads(tokens, Tokens.closing(tokens, i) + 1, "=", ">")
              || (i > 0 && tokens.get(i - 1).matches("function|catch")))) {
        declared.addAll(tokens.subList(i, Tokens.closing(tokens, i)));
      }
    }
    Iterator<String> free =
        Stream.of(SMALL.split("")).filter(name -> !taken.contains(name)).iterator();
    Map<String, String> names = new HashMap<>();
    for (String name : declared) {
      if (name.length() > 1 && Tokens.isName(name) && free.hasNext()) {
        names.put(name, free.next());
      }
    }
    List<String> renamed = new ArrayList<>(tokens);
    for (int i = 0; i < tokens.size(); i++) {
      if (!isProperty(tokens, i) && !isKey(tokens, i)) {
        renamed.set(i, names.getOrDefault(tokens.get(i), tokens.get(i)));
      }
    }
    return renamed;
  }
}
