package io.github.hive2bq.runtime.remote;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveTypeParser;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the service loads and serves.
 *
 * @param platform Hive's and Hadoop's jars, in order, relative to the manifest's folder
 * @param user the user's jars, likewise
 * @param functions by the key that a request names
 */
public record Manifest(
    Cluster cluster, List<String> platform, List<String> user, Map<String, Signature> functions) {
  /** The file's name, beside {@code service.jar}. */
  public static final String FILE = "manifest.json";

  private static final int FORMAT = 1;
  private static final String FIXED = "FIXED";

  /** The file is a value of this type, so {@link ValueJson} reads and writes it. */
  private static final SqlType TYPE =
      SqlType.of(
          HiveTypeParser.parse(
              """
              struct<format:int, time_zone:string, locale:string, charset:string,
                platform:array<string>, user:array<string>,
                functions:array<struct<key:string, class:string, form:string, inspectors:string,
                  result:string,
                  parameters:array<struct<name:string, type:string, passing:string, value:string>>,
                  staged:boolean>>>
              """));

  public Manifest {
    platform = List.copyOf(platform);
    user = List.copyOf(user);
    functions = Collections.unmodifiableMap(new TreeMap<>(functions));
  }

  /**
   * Reads what {@link #toJson} wrote.
   *
   * @throws IllegalArgumentException if it is anything else
   */
  public static Manifest parse(String json) {
    List<Value> top = parts(ValueJson.parse(json, TYPE));
    // The first use of a record's equals would add a twentieth to the service's start.
    if (!(top.get(0) instanceof Value.Int64 format && format.value() == FORMAT)) {
      throw new IllegalArgumentException("its format is not " + FORMAT);
    }
    Map<String, Signature> functions = new HashMap<>();
    for (Value each : parts(top.get(6))) {
      List<Value> function = parts(each);
      functions.put(
          text(function.get(0)),
          new Signature(
              text(function.get(1)),
              Form.valueOf(text(function.get(2))),
              parts(function.get(5)).stream().map(Manifest::parameter).toList(),
              HiveTypeParser.parse(text(function.get(4))),
              Signature.Inspectors.valueOf(text(function.get(3))),
              function.get(6) instanceof Value.Bool staged && staged.value()));
    }
    return new Manifest(
        new Cluster(
            ZoneId.of(text(top.get(1))), Locale.forLanguageTag(text(top.get(2))), text(top.get(3))),
        parts(top.get(4)).stream().map(Manifest::text).toList(),
        parts(top.get(5)).stream().map(Manifest::text).toList(),
        functions);
  }

  public String toJson() {
    Value top =
        struct(
            new Value.Int64(FORMAT),
            value(cluster.timeZone().getId()),
            value(cluster.locale().toLanguageTag()),
            value(cluster.charset()),
            new Value.Array(platform.stream().map(Manifest::value).toList()),
            new Value.Array(user.stream().map(Manifest::value).toList()),
            new Value.Array(
                functions.entrySet().stream()
                    .map(f -> function(f.getKey(), f.getValue()))
                    .toList()));
    StringWriter text = new StringWriter();
    try (JsonGenerator out = ValueJson.FACTORY.createGenerator(text)) {
      DefaultIndenter lines = new DefaultIndenter("  ", "\n");
      out.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(lines).withArrayIndenter(lines));
      ValueJson.write(out, top, TYPE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static Value function(String key, Signature signature) {
    List<Value> parameters = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      Value name = value(parameter.name());
      Value type = value(parameter.type());
      parameters.add(
          parameter.passing() instanceof Parameter.Fixed fixed
              ? struct(
                  name,
                  type,
                  value(FIXED),
                  value(ValueJson.toJson(fixed.value(), SqlType.of(parameter.type()))))
              : struct(name, type, value(parameter.passing()), Value.NULL));
    }
    return struct(
        value(key),
        value(signature.className()),
        value(signature.form()),
        value(signature.inspectors()),
        value(signature.result()),
        new Value.Array(parameters),
        new Value.Bool(signature.staged()));
  }

  private static Parameter parameter(Value value) {
    List<Value> fields = parts(value);
    HiveType type = HiveTypeParser.parse(text(fields.get(1)));
    String passing = text(fields.get(2));
    return new Parameter(
        text(fields.get(0)),
        type,
        passing.equals(FIXED)
            ? new Parameter.Fixed(ValueJson.parse(text(fields.get(3)), SqlType.of(type)))
            : Parameter.Supplied.valueOf(passing));
  }

  private static Value struct(Value... fields) {
    return new Value.Struct(List.of(fields));
  }

  private static Value value(Object text) {
    return new Value.Text(text.toString());
  }

  private static List<Value> parts(Value value) {
    if (value instanceof Value.Struct struct) {
      return struct.fields();
    }
    if (value instanceof Value.Array array) {
      return array.elements();
    }
    throw new IllegalArgumentException("a member is missing");
  }

  private static String text(Value value) {
    if (value instanceof Value.Text text) {
      return text.value();
    }
    throw new IllegalArgumentException("a member is missing");
  }
}
