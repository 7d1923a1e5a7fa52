package io.github.hive2bq.core.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveTypeParser;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  private final Hive hive = Hive.of(getClass().getClassLoader());

  /** Hive's inspectors refuse a value that is too large for its type, or of the wrong shape. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "boolean",
        "tinyint",
        "smallint",
        "int",
        "bigint",
        "float",
        "double",
        "string",
        "binary",
        "date",
        "timestamp",
        "decimal(38,18)",
        "decimal(3,3)",
        "decimal(1,0)",
        "char(3)",
        "varchar(1)",
        "array<array<int>>",
        "map<string,array<float>>",
        "array<map<int,date>>",
        "struct<a:tinyint,b:array<struct<c:string>>>"
      })
  void everyValueAndEveryChangeOfOneFitsItsType(String name) {
    HiveType type = HiveTypeParser.parse(name);
    Signature signature =
        new Signature(
            "F",
            Form.GENERIC_UDF,
            List.of(Parameter.column("a", type)),
            type,
            Signature.Inspectors.WRITABLE);
    Random random = new Random(1);
    Mutator mutator =
        new Mutator(
            new Layout(signature),
            new Vocabulary(
                random, List.of(new Value.Int64(1L << 40), new Value.Text("[a-c]+")), List.of()),
            random);
    Values values = new Values(1);
    List<Value> all = new ArrayList<>(Values.hard(type));
    all.addAll(Values.ordinary(type));
    Stream.generate(() -> values.next(type)).limit(200).forEach(all::add);
    Object inspector = hive.inspector(type, Signature.Inspectors.WRITABLE);
    for (Value value : all) {
      Value tree = new Value.Struct(List.of(value));
      for (Value checked : List.of(value, mutator.mutate(tree, tree).parts().get(0))) {
        assertThat(hive.toHive(checked, inspector) == null).isEqualTo(checked == Value.NULL);
        assertThat(ValueJson.parse(ValueJson.toJson(checked, SqlType.of(type)), SqlType.of(type)))
            .isEqualTo(checked);
      }
    }
  }

  @Property(tries = 20, seed = "1")
  void aSeedRepeats(@ForAll long seed) {
    HiveType type = HiveTypeParser.parse("map<string,array<double>>");
    assertThat(new Values(seed).next(type)).isEqualTo(new Values(seed).next(type));
  }

  @Test
  void hardValuesHaveNullAtEveryLevel() {
    HiveType type = HiveTypeParser.parse("map<string,array<int>>");
    assertThat(Values.hard(type))
        .map(value -> ValueJson.toJson(value, SqlType.of(type)))
        .contains("null", "[]")
        .anyMatch(json -> json.contains("\"key\":null"))
        .anyMatch(json -> json.contains("\"value\":null"))
        .anyMatch(json -> json.contains("\"value\":[null]"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "^(\\d{3})-(?:[A-F]{2}|x+)\\.\\1$",
        "(?i)id=(?<n>[^&\\s]+)",
        "[\\u0400-\\u04FF]{2,}?\\p{Lu}",
        "\\Qa.(b\\E[]a-c&&[^b]]\\z",
        "((a{1000}){0}){1000}z",
        "(?=.)\\w*+"
      })
  void samplesMatchTheirRegex(String regex) {
    RegexSampler sampler = new RegexSampler(new Random(1));
    assertThat(
            Stream.generate(() -> sampler.sample(regex).orElseThrow())
                .limit(30)
                .filter(text -> !text.isEmpty()))
        .isNotEmpty()
        .allMatch(text -> text.matches(regex));
  }

  @Property(tries = 500, seed = "1")
  void anyTextIsSampledOrRefused(
      @ForAll
          @net.jqwik.api.constraints.Chars({
            '(', ')', '[', ']', '{', '}', '\\', '?', '*', '|', '1', 'Q', 'a', '<', ':', ','
          })
          @net.jqwik.api.constraints.StringLength(max = 8)
          String regex) {
    assertThat(new RegexSampler(new Random(1)).sample(regex).orElse("")).hasSizeLessThan(1_000);
  }
}
