package io.github.hive2bq.core.sql.print;

import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.runtime.SqlSyntax;
import io.github.hive2bq.runtime.SqlType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The helper routines that one translation calls, each after those that it calls. */
public final class Helpers {
  private static final String PREFIX = Definition.HELPER_PREFIX;

  private static final Pattern STATEMENT =
      Pattern.compile(
          "((?:--.*\\n)+)CREATE FUNCTION \\w+\\(([^)]*)\\)(?:\\s+RETURNS (\\S+))?\\s+AS \\(\\n((?s:.*))\\n\\);\\s*");
  private static final Pattern CALL = Pattern.compile("`" + PREFIX + "(\\w+)`\\(");

  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private final Map<Helper, String> names = new HashMap<>();

  public List<Definition> definitions() {
    return List.copyOf(definitions.values());
  }

  /** The name to call it by. It is defined from now on. */
  public String use(Helper helper) {
    Expr body = helper.body();
    if (body == null) {
      return resource(helper.name());
    }
    String known = names.get(helper);
    if (known == null) {
      known = generate(helper, body);
      names.put(helper, known);
    }
    return known;
  }

  private String generate(Helper helper, Expr body) {
    Map<Expr, String> variables = new LinkedHashMap<>();
    List<Definition.Argument> arguments = new ArrayList<>();
    for (Expr parameter : helper.parameters()) {
      String name = ((Head.Variable) parameter.head()).name();
      variables.put(parameter, SqlSyntax.identifier(name));
      arguments.add(new Definition.Argument(name, parameter.type()));
    }
    String sql = new Printer(variables, this::use, false).print(Lower.apply(body, false));
    // Named by its content, so that functions which need the same one share it.
    String name = PREFIX + helper.name() + "_" + digest(arguments + sql);
    definitions.putIfAbsent(
        name,
        new Definition(
            name,
            false,
            arguments,
            body.type(),
            new Definition.Sql(sql),
            "A part of the routines that call it."));
    return name;
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)),
              0,
              5);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private String resource(String shortName) {
    String name = PREFIX + shortName;
    if (definitions.containsKey(name)) {
      return name;
    }
    Matcher statement = STATEMENT.matcher(read(shortName));
    if (!statement.matches()) {
      throw new IllegalStateException(
          "the helper " + shortName + " is not laid out like the others");
    }
    String body = UnicodeTables.fill(statement.group(4).stripIndent());
    CALL.matcher(body).results().forEach(call -> resource(call.group(1)));
    List<Definition.Argument> arguments =
        Stream.of(statement.group(2).split(",\\s*"))
            .map(argument -> argument.strip().split(" ", 2))
            .map(parts -> new Definition.Argument(parts[0], type(parts[1])))
            .toList();
    String description = statement.group(1).replaceAll("-- ?", "").replace('\n', ' ').strip();
    definitions.put(
        name,
        new Definition(
            name,
            false,
            arguments,
            type(statement.group(3)),
            new Definition.Sql(body),
            description));
    return name;
  }

  private static @Nullable SqlType type(@Nullable String text) {
    if (text == null || text.equals("ANY TYPE")) {
      return null;
    }
    SqlType element = SqlType.Scalar.valueOf(text.replaceAll("ARRAY<|>", ""));
    return text.startsWith("ARRAY<") ? new SqlType.ArrayOf(element) : element;
  }

  private static String read(String name) {
    try (InputStream in = Helpers.class.getResourceAsStream("helpers/" + name + ".sql")) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
