package io.github.hive2bq.core.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler's work and output grow with the code, and end at its budget. */
class LimitsTest {
  /** Statements in which {@code #} is the statement's number. */
  private static final List<String> IFS =
      List.of(
          "if (a % #1 == 0) x += #;",
          "if (a == # * 7 && s.length() > #) return \"r#\";",
          "if (s.contains(\"k#\")) b.append(\"v#\"); else b.append('-');",
          "if (x % 2 == 0) x = x / 2 + #; else x = 3 * x + 1;",
          "if (s.startsWith(\"k#\")) s = s.replace(\"k#\", \"\");",
          "if (a > #) list.add(\"v#\");",
          "if (a % #1 == 0) x += 100 / (a - #);",
          "if (a % #1 == 0) { if (s.endsWith(\"k#\")) return \"r#\"; x ^= #; }");

  private static Stream<String> ifs() {
    return IFS.stream();
  }

  /** How often an expression was asked for, and what came of it. */
  private record Cost(long expressions, SqlResult result) implements Serializable {
    int length() {
      return new Trials.Tried(null, result, null).body().length();
    }

    Reason reason() {
      return ((SqlResult.RuledOut) result).reason();
    }
  }

  private record Measure(Signature signature) implements Job<Cost> {
    @Override
    public Cost run(Bench bench) {
      SqlResult result;
      try {
        result = new SqlJob(signature, Cluster.DEFAULT).compile(bench);
      } catch (GiveUp e) {
        result = new SqlResult.RuledOut(e.reason());
      }
      Cost cost = new Cost(Expr.operations(), result);
      Expr.forgetAll();
      return cost;
    }
  }

  /** The method starts on line 2, and each statement has a line of its own after that. */
  private static Cost cost(String statement, int count) {
    String name = "Ifs" + count + "_" + Integer.toHexString(statement.hashCode());
    Fixtures.compile(
        Map.of(
            "limits." + name,
            """
            package limits; public class %s extends org.apache.hadoop.hive.ql.exec.UDF {
            public String evaluate(long a, String s) { long x = a; StringBuilder b = new StringBuilder(); java.util.List<String> list = new java.util.ArrayList<>();
            %s
            return s + x + b + list; } }"""
                .formatted(
                    name,
                    IntStream.rangeClosed(1, count)
                        .mapToObj(i -> statement.replace("#", String.valueOf(i)))
                        .collect(Collectors.joining("\n")))));
    Signature signature =
        new Signature(
            "limits." + name,
            Form.SIMPLE_UDF,
            List.of(
                Parameter.column("a", HiveType.Primitive.BIGINT),
                Parameter.column("s", HiveType.Primitive.STRING)),
            HiveType.Primitive.STRING,
            Signature.Inspectors.JAVA);
    return Fixtures.run(
        Fixtures.function(signature.className(), Form.SIMPLE_UDF), new Measure(signature));
  }

  @ParameterizedTest
  @MethodSource("ifs")
  void twiceTheIfsCostAboutTwiceAsMuch(String statement) {
    Cost twenty = cost(statement, 20);
    Cost forty = cost(statement, 40);

    assertThat(forty.result()).isInstanceOf(SqlResult.Compiled.class);
    assertThat(forty.expressions()).isLessThan(twenty.expressions() * 5 / 2);
    assertThat(forty.length()).isLessThan(twenty.length() * 5 / 2);
  }

  @Test
  void aCountThatJavaNeverReachesIsNeverGenerated() {
    SqlResult result =
        cost("if (a < 100) for (int i = 0; i < (int) a; i++) x += 100 / (i - 7);", 1).result();
    String body = new Trials.Tried(null, result, null).body();

    assertThat(body)
        .contains("GENERATE_ARRAY(0, IF(a >= 100, 0, ")
        .doesNotContainPattern("GENERATE_ARRAY\\(0, (?!IF)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0, j = 1; i < 2000000; i++) j = j * j + i;",
        "s = \"a\"; for (int i = 0; i < 40; i++) s += s;",
        "for (int i = 0; i < 6; i++) for (int j = 0; j < 6; j++) for (int k = 0; k < 6; k++)"
            + " for (int l = 0; l < 6; l++) for (int m = 0; m < 6; m++) for (int n = 0; n < 6; n++)"
            + " x = x % 3 == 0 ? x * x + n : x + m;"
      })
  void pastTheBudgetItGivesUpAndNamesTheLine(String statement) {
    Cost cost = cost(statement, 1);

    assertThat(cost.reason().code()).isEqualTo(ReasonCode.SQL_TOO_LARGE);
    assertThat(cost.reason().chain()).first().extracting(Place::line).isEqualTo(3);
    assertThat(cost.expressions()).isLessThan(2_000_000);
  }
}
