package io.github.hive2bq.core.check;

import static io.github.hive2bq.core.check.Cases.allowing;
import static io.github.hive2bq.core.check.Cases.helper;
import static io.github.hive2bq.core.check.Cases.samples;
import static io.github.hive2bq.core.check.Cases.signature;
import static io.github.hive2bq.core.check.Cases.sql;
import static io.github.hive2bq.core.model.Check.Status.FAILED;
import static io.github.hive2bq.core.model.Check.Status.INCONCLUSIVE;
import static io.github.hive2bq.core.model.Check.Status.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Signature;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlCheckTest {
  private static final Checker CHECKER = new Checker(Engines.inProcess());
  private static final Signature INTS = signature(Form.SIMPLE_UDF, "bigint", "bigint", "bigint");
  private static final Signature DOUBLE = signature(Form.SIMPLE_UDF, "double", "double");
  private static final Signature LIST =
      signature(Form.SIMPLE_UDF, "array<string>", "array<string>");

  private static Check check(Signature signature, String body, String... lines) {
    return CHECKER.check(sql(signature, body), samples(signature, lines));
  }

  @Test
  void countsInputsAndValues() {
    Check check = check(INTS, "DIV(a, b) -- whole", "7;2 -> 3", "1;0 -> !", "null;1 -> null");
    assertThat(check)
        .extracting(Check::status, Check::inputs, Check::values)
        .containsExactly(PASSED, 3, 1);
  }

  @Test
  void showsTheInputAndTheTextOfAWrongError() {
    Check check = check(INTS, "DIV(a, b)", "7;2 -> 3", "1;0 -> null");
    assertThat(check.status()).isEqualTo(FAILED);
    assertThat(check.mismatch().routine()).isEqualTo(new Outcome.Threw("division by zero: 1 / 0"));
  }

  @Test
  void aMissedErrorFails() {
    assertThat(check(INTS, "IF(b = 0, NULL, a)", "7;2 -> 7", "1;0 -> !").status())
        .isEqualTo(FAILED);
  }

  @Test
  void nullsAndErrorsAloneAreInconclusive() {
    assertThat(check(INTS, "DIV(a, b)", "1;0 -> !", "null;1 -> null").status())
        .isEqualTo(INCONCLUSIVE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a + c|Unrecognized name: c",
        "a / b|does not coerce to INT64",
        "IFERROR(a, b)|BigQuery has no function IFERROR",
        "(a|not closed"
      })
  void invalidTextFailsWithItsCause(String body, String cause) {
    Check check = check(INTS, body, "1;1 -> 1");
    assertThat(check.status()).isEqualTo(FAILED);
    assertThat(check.reason()).contains(cause);
  }

  @Test
  void aLongArrayIsKeptOnlyFromLoopsWithinLoops() {
    Signature sums = Cases.signature(Form.SIMPLE_UDF, "bigint", "array<bigint>");
    String[] lines = {"[1,1] -> 2", "[1" + ",1".repeat(4_999) + "] -> 5000"};
    String once = "(SELECT COUNT(*) FROM UNNEST(ARRAY(SELECT e FROM UNNEST(a) AS e)))";
    String nested = "(SELECT SUM((SELECT MIN(f) FROM UNNEST(a) AS f)) FROM UNNEST(a))";
    assertThat(check(sums, once, lines))
        .extracting(Check::status, Check::inputs, Check::overBudget)
        .containsExactly(PASSED, 2, 0);
    assertThat(check(sums, nested, lines))
        .extracting(Check::status, Check::inputs, Check::overBudget)
        .containsExactly(PASSED, 1, 1);
  }

  @Test
  void aLongInputThatAloneTakesABranchIsStillCompared() {
    Signature sums = Cases.signature(Form.SIMPLE_UDF, "bigint", "array<bigint>");
    String nested = "(SELECT COUNT(*) FROM UNNEST(a), UNNEST([1]), UNNEST([2]))";
    assertThat(check(sums, nested, "[1,1] -> 2", "[1" + ",1".repeat(128) + "] -> 128").status())
        .isEqualTo(FAILED);
  }

  @Test
  void aHugeResultCountsAsALongLoop() {
    Signature repeats = Cases.signature(Form.SIMPLE_UDF, "string", "bigint");
    String nested =
        "(SELECT (SELECT REPEAT(f, a * a) FROM UNNEST([e]) AS f) FROM UNNEST(['x']) AS e)";
    assertThat(check(repeats, nested, "2 -> \"xxxx\"", "400 -> \"" + "x".repeat(160_000) + "\""))
        .extracting(Check::status, Check::inputs, Check::overBudget)
        .containsExactly(PASSED, 1, 1);
  }

  @Test
  void aNumberCountsAsALengthWhereItBoundsALoop() {
    String nested =
        "(SELECT SUM((SELECT MIN(f) FROM UNNEST(GENERATE_ARRAY(a, b)) AS f)) FROM UNNEST(GENERATE_ARRAY(a, b)))";
    assertThat(check(INTS, nested, "1;3 -> 3", "1;100 -> 100", "1;9000 -> 9000"))
        .extracting(Check::status, Check::inputs, Check::overBudget)
        .containsExactly(PASSED, 2, 1);
  }

  @Test
  void anEngineLimitIsCountedAndNotCompared() {
    Check check =
        check(
            INTS, "ARRAY_LENGTH(GENERATE_ARRAY(a, b))", "1;3 -> 3", "1;2 -> 2", "1;20000 -> 20000");
    assertThat(check)
        .extracting(Check::status, Check::inputs, Check::overBudget)
        .containsExactly(PASSED, 2, 1);
  }

  @Test
  void aBatchWithTooLargeAResultIsSplit() {
    Signature signature = signature(Form.SIMPLE_UDF, "string", "bigint");
    String line = "400000 -> \"" + "x".repeat(400_000) + "\"";
    Check check = check(signature, "REPEAT('x', a)", line, line, line, line);
    assertThat(check).extracting(Check::status, Check::inputs).containsExactly(PASSED, 4);
  }

  @Test
  void helperParametersCaptureNothing() {
    Definition minus = helper("minus", "a - b", "a", "b");
    Definition twice = helper("twice", "`minus`(b, `minus`(0, b)) # doubled", "b");
    Translation translation = sql(INTS, "`minus`(b, `twice`(a))", minus, twice);
    assertThat(CHECKER.check(translation, samples(INTS, "1;10 -> 8")).status()).isEqualTo(PASSED);
  }

  @Test
  void aHelperArgumentIsEvaluatedOnce() {
    Translation translation = sql(DOUBLE, "a + `zero`(RAND())", helper("zero", "x - x", "x"));
    assertThat(CHECKER.check(translation, samples(DOUBLE, "1 -> 1", "2 -> 2")).status())
        .isEqualTo(PASSED);
  }

  @Test
  void anyTypeIsCheckedForEachSignature() {
    Translation translation =
        new Translation(Target.SQL, helper("f", "CAST(x AS STRING)", "x"), List.of(), Set.of());
    Samples ints = samples(signature(Form.GENERIC_UDF, "string", "int"), "1 -> \"1\"");
    Samples doubles = samples(signature(Form.GENERIC_UDF, "string", "double"), "1 -> \"1.0\"");
    assertThat(CHECKER.check(translation, List.of(ints), Subject.NONE).status()).isEqualTo(PASSED);
    assertThat(
            CHECKER.check(translation, List.of(ints, doubles), Subject.NONE).mismatch().signature())
        .isEqualTo(doubles.signature());
  }

  @Test
  void anAggregateSeesEmptyGroupsAndNullRows() {
    Signature signature = signature(Form.GENERIC_UDAF, "bigint", "bigint");
    Translation translation =
        sql(
            signature,
            "`size`(ARRAY_AGG(STRUCT(a)))",
            helper("size", "IFNULL(ARRAY_LENGTH(x), 0)", "x"));
    assertThat(CHECKER.check(translation, samples(signature, " -> 0", "1|null|3 -> 3")).status())
        .isEqualTo(PASSED);
  }

  @Test
  void everyTypeCrossesUnchanged() {
    String type =
        "struct<a:decimal(10,2),b:decimal(38,18),c:binary,d:date,e:timestamp,f:map<string,array<double>>,g:boolean>";
    String value =
        """
        {"a":"-1.25","b":"1e-18","c":"AP8=","d":"0001-01-01","e":"9999-12-31T01:02:03.000004",\
        "f":[{"key":"é","value":["NaN",-0.0,null]}],"g":true}""";
    assertThat(
            check(signature(Form.GENERIC_UDF, type, type), "a", value + " -> " + value, "{} -> {}")
                .status())
        .isEqualTo(PASSED);
  }

  @ParameterizedTest
  @CsvSource({"12020-01-31, PASSED", "hello, FAILED"})
  void aDateOverflowsOnlyOnAnInputThatCouldHoldOne(String text, Check.Status status) {
    Signature signature = signature(Form.SIMPLE_UDF, "string", "string");
    Translation raising =
        sql(signature, "IF(a = 'x', a, ERROR('a date is outside the years 1 to 9999'))");
    Samples samples = samples(signature, "\"x\" -> \"x\"", '"' + text + "\" -> null");

    assertThat(CHECKER.check(allowing(raising, Difference.OVERFLOW), samples).status())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OVERFLOW|a * 10|1e308 -> \"Infinity\"",
        "LAST_BITS|a * 10|0.1 -> 1.0000000000000002",
        "FLOAT_SUM|a * 10|0.1 -> 1.0000000000000002",
        "NOT_DETERMINISTIC|a * 10|0.1 -> 7"
      })
  void aDifferenceIsToleratedOnlyIfDeclared(Difference difference, String body, String line) {
    Samples samples = samples(DOUBLE, "1 -> 10", line);
    assertThat(CHECKER.check(sql(DOUBLE, body), samples).status()).isEqualTo(FAILED);
    assertThat(CHECKER.check(allowing(sql(DOUBLE, body), difference), samples).status())
        .isEqualTo(PASSED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OVERFLOW|CAST(a AS INT64) * 9223372036854775807|2 -> -2",
        "LAST_BITS|a|1 -> 1.000001",
        "LAST_BITS|a|0 -> -0.0",
        "FLOAT_SUM|a|1 -> 1.000001",
        "FLOAT_SUM|a|1 -> \"NaN\"",
        "NOT_DETERMINISTIC|a|1 -> !"
      })
  void aDeclaredDifferenceExcusesNothingElse(Difference difference, String body, String line) {
    assertThat(
            CHECKER
                .check(allowing(sql(DOUBLE, body), difference), samples(DOUBLE, line))
                .mismatch())
        .isNotNull();
  }

  @Test
  void elementsInAnyOrderAreStillCounted() {
    Translation translation = allowing(sql(LIST, "a"), Difference.ELEMENT_ORDER);
    assertThat(CHECKER.check(translation, samples(LIST, "[\"a\",\"b\"] -> [\"b\",\"a\"]")).status())
        .isEqualTo(PASSED);
    assertThat(
            CHECKER
                .check(translation, samples(LIST, "[\"a\",\"b\",\"b\"] -> [\"b\",\"a\",\"a\"]"))
                .status())
        .isEqualTo(FAILED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "ARRAY(SELECT e FROM UNNEST(a) AS e WITH OFFSET AS o %s)|ORDER BY o|a,b,c",
        "ARRAY(SELECT e FROM UNNEST(a) AS e WITH OFFSET o ORDER BY LENGTH(e) %s)|, o|a,b,c",
        "[(SELECT e FROM UNNEST(a) AS e WITH OFFSET %s LIMIT 1)]|ORDER BY offset|a",
        "(SELECT ARRAY_AGG(e IGNORE NULLS %s LIMIT 2) FROM UNNEST(a) AS e)|ORDER BY e|a,b",
        "[(SELECT STRING_AGG(e, '' %s) FROM UNNEST(a) AS e WITH OFFSET AS o)]|ORDER BY o|abc",
        "[(SELECT STRING_AGG(DISTINCT e, '' %s) FROM UNNEST(a) AS e)]|ORDER BY e|abc",
        "[(SELECT ANY_VALUE(e) FROM UNNEST(a) AS e %s)]|WHERE e = 'a'|a",
        "ARRAY(SELECT CAST(ROW_NUMBER() OVER (%s) AS STRING) FROM UNNEST(a) WITH OFFSET o ORDER BY o)|ORDER BY o|1,2,3"
      })
  void aMissingOrderIsCaught(String body, String order, String result) {
    String line = "[\"a\",\"b\",\"c\"] -> [\"" + result.replace(",", "\",\"") + "\"]";
    assertThat(check(LIST, body.formatted(order), line).reason()).isNull();
    assertThat(check(LIST, body.formatted(""), line).reason()).contains("in another order");
  }
}
