package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the calls that a {@code @Description} shows, such as {@code _FUNC_('a', array(1, 2))}. */
final class Examples {
  private static final Pattern TOKEN =
      Pattern.compile(
          "'((?:[^'\\\\\\n]|\\\\.){0,300})'|\"((?:[^\"\\\\\\n]|\\\\.){0,300})\"|(-?\\d{1,30}(?:\\.\\d{1,30})?)[LYS]?|(\\w+)\\s*(\\()?|[,)]");
  private static final int MAX_DEPTH = 8;

  private Examples() {}

  /** The arguments of each call. Whatever is called inside one is taken for a list. */
  static List<List<Value>> calls(HiveFunction.Description description) {
    String text = description.value() + "\n" + description.extended();
    String names =
        Stream.of(("_FUNC_," + description.name()).split(","))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    return Pattern.compile("(?i)\\b(" + names + ")\\s*\\(")
        .matcher(text)
        .results()
        .map(call -> arguments(TOKEN.matcher(text).region(call.end(), text.length()), 0))
        .filter(arguments -> arguments.stream().flatMap(Value::leaves).findAny().isPresent())
        .toList();
  }

  /** The argument as a value of the type, with a plain value for what does not fit. */
  static Value fit(HiveType type, Value given) {
    if (given == Value.NULL) {
      return given;
    }
    List<Value> parts = given instanceof Value.Array array ? array.elements() : List.of(given);
    if (type instanceof HiveType.MapOf) {
      return new Value.Array(
          IntStream.range(0, parts.size() / 2)
              .mapToObj(
                  i -> fit(Shapes.element(type), new Value.Array(parts.subList(2 * i, 2 * i + 2))))
              .toList());
    }
    if (type instanceof HiveType.ArrayOf array) {
      return new Value.Array(
          parts.stream()
              .map(part -> fit(array.element(), part))
              .map(part -> Shapes.wraps(type) ? new Value.Struct(List.of(part)) : part)
              .toList());
    }
    if (type instanceof HiveType.StructOf struct && parts.size() == struct.fields().size()) {
      return new Value.Struct(
          IntStream.range(0, parts.size())
              .mapToObj(i -> fit(Shapes.part(type, i), parts.get(i)))
              .toList());
    }
    return given
        .leaves()
        .findFirst()
        .flatMap(leaf -> Conversions.to(type, leaf))
        .orElseGet(() -> Values.typical(type));
  }

  private static List<Value> arguments(Matcher tokens, int depth) {
    List<Value> arguments = new ArrayList<>();
    Value current = Value.NULL;
    while (tokens.find() && !tokens.group().equals(")")) {
      String quoted = tokens.group(1) != null ? tokens.group(1) : tokens.group(2);
      if (tokens.group().equals(",")) {
        arguments.add(current);
        current = Value.NULL;
      } else if (quoted != null) {
        current = Conversions.text(quoted.replaceAll("\\\\(['\"\\\\])", "$1"));
      } else if (tokens.group(3) != null) {
        current = new Value.Decimal(new BigDecimal(tokens.group(3)));
      } else if (tokens.group(5) != null && depth < MAX_DEPTH) {
        current = new Value.Array(arguments(tokens, depth + 1));
      } else if (tokens.group().strip().matches("(?i)true|false")) {
        current = new Value.Bool(Boolean.parseBoolean(tokens.group().strip()));
      }
    }
    arguments.add(current);
    return arguments;
  }
}
