package io.github.hive2bq.core.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.hiveql.HiveQl;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.TransformSettings;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.ScriptCodec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.serde2.lazy.LazyUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClausesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT transform(t.a, f(b, c), t.a) using 'x.py' as (K, v MAP<string, int>) FROM t | a,col2,a_ 9 struct<k:string,v:map<string,int>> 9
          FROM t MAP a, b USING 'x.py' AS k, `v` decimal(5, 2) CLUSTER BY k | a,b 9 struct<k:string,v:decimal(5,2)> 9
          FROM (SELECT map(a, b) m FROM t) u REDUCE m USING 'x' '.py' | m 9 struct<key:string,value:string> 9
          SELECT TRANSFORM(a) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' USING 'x.py' AS k ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\002' FROM t | a 44 struct<k:string> 2
          SELECT * FROM (SELECT TRANSFORM(a) USING '/usr/bin/env python -u /a/x.py' AS k) u | a 9 struct<k:string> 9
          """)
  void readsEachWayToWriteIt(String hiveQl, String expected) throws Refused {
    List<Clause> clauses = clauses(hiveQl);
    assertThat(clauses).map(clause -> clause.command().script()).containsExactly("x.py");
    ScriptCodec.Format format = clauses.get(0).format();
    String inputs =
        format.inputs().fields().stream()
            .map(HiveType.Field::name)
            .collect(Collectors.joining(","));
    assertThat(
            inputs
                + " "
                + (int) format.inputSeparator()
                + " "
                + format.outputs()
                + " "
                + (int) format.outputSeparator())
        .isEqualTo(expected);
    assertThat(ScriptCodec.Format.parse(format.text())).isEqualTo(format);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT TRANSFORM(*) USING 'x.py' FROM t | its input columns are not listed
          SELECT TRANSFORM(a) ROW FORMAT SERDE 'S' USING 'x.py' FROM t | its ROW FORMAT sets more
          SELECT TRANSFORM(a) USING 'x.py' AS k RECORDREADER 'R' FROM t | it has a RECORDREADER
          SELECT TRANSFORM(a) USING 'x.py' AS (k uniontype<int>) FROM t | the type of its column k
          SET hive.transform.escape.input = true; SELECT TRANSFORM(a) USING 'x.py' FROM t | its HiveQL turns on
          """)
  void refusesWhatChangesTheWireFormat(String hiveQl, String message) {
    assertThatThrownBy(() -> clauses(hiveQl).get(0).format()).hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "|", "\\t", "\\001", "\\054", "\\174", "\\u007C", "\\0", "\\b", "\\Z", "\\%", "\\\\t", "9",
        "011", "124", "300", ""
      })
  void readsADelimiterAsHiveDoes(String written) throws Refused {
    String literal = "'" + written + "'";
    byte inHive = LazyUtils.getByte(BaseSemanticAnalyzer.unescapeSQLString(literal), (byte) 1);
    String hiveQl = "MAP a ROW FORMAT DELIMITED FIELDS TERMINATED BY " + literal + " USING 'x.py'";
    assertThat(clauses(hiveQl).get(0).format().inputSeparator()).isEqualTo((char) inHive);
  }

  @Property(tries = 2_000, seed = "1")
  void anyWordsAreReadWithoutAnError(@ForAll("words") List<String> words) {
    assertThat(clauses("SELECT TRANSFORM(a) " + String.join(" ", words)))
        .hasSizeLessThanOrEqualTo(words.size());
  }

  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.of(
            "USING 'x'",
            "USING",
            "''",
            "AS",
            "(",
            ")",
            "<",
            ">",
            ",",
            "a",
            "MAP",
            "ROW FORMAT",
            "DELIMITED FIELDS TERMINATED BY",
            "LINES TERMINATED BY")
        .list()
        .ofMaxSize(8);
  }

  @Test
  void namesEachUseAndRefusesWhatIsNoPythonFile() throws IOException {
    String hiveQl =
        Stream.of(
                "taken.py",
                "my-Script.py",
                "my-Script.py",
                "my-Script.py -v",
                "perl p.pl",
                "/bin/cat",
                "excluded.sh",
                "python -c \"x\"",
                "twice.py")
            .map(command -> "SELECT TRANSFORM(a) USING '" + command + "' FROM t;")
            .collect(Collectors.joining("\n"));
    try (ScriptProject project =
        new ScriptProject(
            folder, Map.of("q.hql", hiveQl, "a/twice.py", "1", "b/twice.py", "2"), "python3")) {
      assertThat(project.names())
          .containsExactly("cat", "my_script", "my_script_2", "p", "python", "taken_2", "twice");
      assertThat(Stream.of("cat", "p", "python"))
          .allMatch(
              name ->
                  ScriptProject.refusal(project.migrate(name))
                      .startsWith("not-a-python-script q.hql:"));
      assertThat(ScriptProject.refusal(project.migrate("taken_2")))
          .isEqualTo("script-not-found q.hql:1 there is no file taken.py among the scripts");
      assertThat(ScriptProject.refusal(project.migrate("twice")))
          .endsWith("twice.py could be any of [a/twice.py, b/twice.py]");
    }
  }

  @Test
  void namesABadSetting() {
    assertThatThrownBy(
            () ->
                new ScriptProject(
                    folder,
                    Map.of(),
                    "python3",
                    new TransformSettings("x.py", null, "a strnig", null, List.of(), null)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("The inputs of x.py must list columns");
  }

  private static List<Clause> clauses(String hiveQl) {
    return Clauses.in(HiveQl.statements("q.hql", hiveQl, new HashMap<>(), warning -> {}));
  }
}
