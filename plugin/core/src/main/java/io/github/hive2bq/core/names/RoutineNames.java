package io.github.hive2bq.core.names;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Hands out the names of routines, so that no two in a dataset are equal. */
public final class RoutineNames {
  private static final int MAX_SUFFIX = 80;

  /** BigQuery allows 256 characters; the rest is room for suffixes. */
  private static final Pattern IDENTIFIER = Pattern.compile("[a-z_][a-z0-9_]{0,149}");

  private final Set<String> taken = new HashSet<>();

  /** Starts with every function's own names taken, so that no suffixed name gets one. */
  public RoutineNames(Collection<List<String>> functionNames) {
    functionNames.forEach(taken::addAll);
  }

  /**
   * The name and aliases of each of a function's routines.
   *
   * @param routines the signatures of each routine; the first routine gets the plain names
   */
  public List<List<String>> assign(List<String> functionNames, List<List<Signature>> routines) {
    List<List<String>> names = new ArrayList<>();
    for (List<Signature> signatures : routines) {
      names.add(
          names.isEmpty()
              ? functionNames
              : functionNames.stream()
                  .map(name -> claim(name + "_" + suffix(signatures), taken))
                  .toList());
    }
    return names;
  }

  /** Whether a function may have the name, which is in lower case. */
  public static boolean isValid(String name) {
    return IDENTIFIER.matcher(name).matches();
  }

  /** Adds the wish to the names taken, numbered from 2 if it is among them. */
  public static String claim(String wish, Set<String> taken) {
    String name = wish;
    for (int n = 2; !taken.add(name); n++) {
      name = wish + "_" + n;
    }
    return name;
  }

  private static String suffix(List<Signature> signatures) {
    StringJoiner words = new StringJoiner("_").setEmptyValue("noargs");
    for (int i = 0; i < signatures.get(0).supplied().size(); i++) {
      int position = i;
      List<String> distinct =
          signatures.stream().map(s -> word(s.supplied().get(position))).distinct().toList();
      boolean spread = signatures.get(0).supplied().get(i).passing() == Parameter.Supplied.SPREAD;
      words.add((distinct.size() == 1 ? distinct.get(0) : "any") + (spread ? "_varargs" : ""));
    }
    return words.toString().substring(0, Math.min(words.length(), MAX_SUFFIX));
  }

  private static String word(Parameter parameter) {
    return parameter.passing() == Parameter.Supplied.SPREAD
            && parameter.type() instanceof HiveType.ArrayOf array
        ? word(array.element())
        : word(parameter.type());
  }

  private static String word(HiveType type) {
    if (type instanceof HiveType.ArrayOf array) {
      return "array_" + word(array.element());
    }
    if (type instanceof HiveType.MapOf map) {
      return "map_" + word(map.key()) + "_" + word(map.value());
    }
    return type.toString().split("[(<]", 2)[0];
  }
}
