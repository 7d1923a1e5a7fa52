package io.github.hive2bq.core.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.model.Coverage;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Samples.Sample;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.HiveTypeParser;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ExplorerTest {
  private static final String SOURCE =
"""
      package explored;
      import java.util.*;
      import java.util.regex.*;
      import org.apache.hadoop.hive.ql.exec.*; import org.apache.hadoop.hive.serde2.objectinspector.*;
      public class F {
        public static class Maze extends UDF {
          static final Pattern ID = Pattern.compile("^([A-Z]{3})-(\\\\d{4})/x$");
          static final Map<String, Integer> TABLE = new HashMap<>();
          static { for (int i = 0; i < 50; i++) { TABLE.put(Integer.toString(i * 7919, 36) + "q", i); } }
          public String evaluate(String s, long n) {
            if (s == null) { return null; }
            Matcher id = ID.matcher(s);
            if (id.matches()) { return Integer.parseInt(id.group(2)) == 4711 ? "rare" : "id"; }
            String[] parts = s.split("~");
            if (parts.length == 5) { return parts[3].equals(new StringBuilder("terces").reverse().toString()) ? "deep" : "five"; }
            if (TABLE.getOrDefault(s, 0) == 41) { return "key"; }
            switch (s) { case "alpha": return "a"; case "beta": return "b"; default: }
            if (s.length() == 77) { return "long"; }
            try { new java.text.SimpleDateFormat("dd'd'MM'm'yyyy").parse(s); return "date"; } catch (java.text.ParseException e) {}
            return n == 918273645546L ? "magic" : "other";
          }
          public int evaluate(int unrelated) { return unrelated > 0 ? 1 : 0; }
        }
        public static class Capped extends UDF {
          public int evaluate(List<Long> values) {
            Set<Long> kept = new HashSet<>();
            int dropped = 0;
            for (Long value : values) {
              if (kept.size() < 2_000) { kept.add(value); } else if (!kept.contains(value)) { dropped++; }
            }
            return dropped;
          }
        }
        public static class Dead extends UDF {
          public int evaluate(int x) {
            if (x * 0 != 0) {
              return 1;
            }
            return 2;
          }
        }
        @Description(name = "shown", extended = "> SELECT _FUNC_('k#9z', array(4, 19)) FROM t")
        public static class Shown extends UDF {
          public String evaluate(String s, List<Integer> l) { return s + l; }
        }
        public static class Either extends org.apache.hadoop.hive.ql.udf.generic.GenericUDF {
          ListObjectInspector list;
          public ObjectInspector initialize(ObjectInspector[] in) {
            list = in[0] instanceof ListObjectInspector ? (ListObjectInspector) in[0] : null;
            return org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaIntObjectInspector;
          }
          public Object evaluate(DeferredObject[] in) throws org.apache.hadoop.hive.ql.metadata.HiveException {
            if (in.length > 1) { return in[1].get() == null ? 0 : 1; }
            if (list != null) { return list.getListLength(in[0].get()) > 2 ? 2 : 3; }
            return in[0].get() == null ? 4 : 5;
          }
          public String getDisplayString(String[] in) { return ""; }
        }
        public static class ByCount extends Either {
          public Object evaluate(DeferredObject[] in) throws org.apache.hadoop.hive.ql.metadata.HiveException {
            switch (in.length) { case 1: return in[0].get() == null ? 0 : 1; case 2: return in[1].get() == null ? 2 : 3; default: return 4; }
          }
        }
        public static class Full extends UDF {
          public int evaluate(List<Long> values) { return values.size() < 2_000 ? 0 : values.size() > 2_000 ? 1 : 2; }
        }
        public static class Forms extends UDF {
          public String evaluate(String day, String id, String zone, String number) {
            java.time.LocalDate parsed = java.time.LocalDate.parse(day);
            UUID uuid = UUID.fromString(id);
            java.time.ZoneId place = java.time.ZoneId.of(zone);
            return "" + parsed + uuid + place + new java.math.BigInteger(number);
          }
        }
        public static class Day extends UDF {
          public long evaluate(String s) throws Exception { return new java.text.SimpleDateFormat("dd.MM.yyyy HH'h'").parse(s).getTime(); }
        }
        public static class Zoned extends UDF {
          public Long evaluate(String s, Long n) {
            var format = java.time.format.DateTimeFormatter.ofPattern("y-M-d[" + (char) 86 + (char) 86 + "]");
            return Math.toIntExact(java.time.LocalDate.parse(s, format).toEpochDay()) * n;
          }
        }
        public static class Ends extends UDF {
          public boolean evaluate(String text, String mark, int mode) { return mode == 4711 && text.regionMatches(text.length() - mark.length(), mark, 0, mark.length()); }
        }
        public static class TokenMake extends UDF {
          public String evaluate(String s) { return s + "@" + Integer.toHexString(s.hashCode() * 31); }
        }
        public static class TokenRead extends UDF {
          public String evaluate(String t) {
            int at = t.lastIndexOf('@');
            return 1 / (t.substring(0, at).hashCode() * 31 - Integer.parseUnsignedInt(t.substring(at + 1), 16) | 0) + "";
          }
        }
        public static class Counts extends UDF {
          public List<Long> evaluate(long n) { List<Long> l = new ArrayList<>(); for (long i = 0; i < n; i++) { l.add(i); } return l; }
        }
        public static class Sum extends UDAF {
          public static class E implements UDAFEvaluator {
            double sum;
            public void init() { sum = 0; }
            public boolean iterate(Double x) { if (x != null) { sum += x; } return true; }
            public Double terminatePartial() { return sum; }
            public boolean merge(Double other) { sum += other; return true; }
            public Double terminate() { return sum; }
          }
        }
                public static class Order extends UDF {
          public String evaluate(String line) throws Exception {
            org.codehaus.jackson.JsonNode event = new org.codehaus.jackson.map.ObjectMapper().readTree(line.split("~")[1]);
            if (!event.get("type").getTextValue().equals("buy")) { return null; }
            double total = 0;
            for (org.codehaus.jackson.JsonNode item : event.get("cart").get("items")) { total += item.get("price").getNumberValue().doubleValue(); }
            return total > 0 ? "bought" : "free";
          }
        }
                public static class Cookie extends UDF {
          public String evaluate(String s) {
            Map<String, String> all = new HashMap<>();
            for (String pair : s.split(";")) { all.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('='))); }
            return all.get("user").concat(all.get("visit")).isEmpty() ? null : "both";
          }
        }
public static class Code extends UDF {
          public String evaluate(String s) {
            if (s.length() != 13) { return null; }
            int sum = 0;
            for (char c : s.toCharArray()) { if (!Character.isDigit(c)) { return null; } sum += c - '0'; }
            return sum % 7 == 3 ? "valid" : null;
          }
        }
public static class Forgets extends UDAF {
          public static class E extends Sum.E { public boolean merge(Double other) { sum = other; return true; } }
        }
      }
      """;

  private static List<HiveFunction> functions;

  @BeforeAll
  static void compile() {
    Fixtures.compile(Map.of("explored.F", SOURCE));
    functions = Scanner.scan(Fixtures.classPath(), List.of("explored.*"), List.of()).functions();
  }

  @Test
  void reachesCodeBehindPatternsTablesAndComparisons() {
    Samples samples = explore("Maze", "string", "string", "bigint");
    assertThat(samples.samples())
        .map(Sample::outcome)
        .containsAll(
            Stream.of("rare", "deep", "key", "a", "b", "long", "date", "magic")
                .map(text -> new Outcome.Returned(new Value.Text(text)))
                .toList());
    assertThat(samples.coverage().ratio()).isEqualTo(1);
    assertThat(samples.coverage().uncoveredLines()).isEmpty();
    assertThat(samples.samples()).hasSizeBetween(900, 1_500);
    assertThat(samples.samples().stream().filter(Sample::reachedNewCode)).hasSizeLessThan(25);
    assertThat(explore("Maze", "string", "string", "bigint")).isEqualTo(samples);
  }

  @Test
  void buildsJsonWithTheKeysThatAreLookedUp() {
    assertThat(explore("Order", "string", "string").samples())
        .map(Sample::outcome)
        .contains(
            new Outcome.Returned(new Value.Text("bought")),
            new Outcome.Returned(new Value.Text("free")));
  }

  @Test
  void buildsPairsWithTheKeysThatAreLookedUp() {
    assertThat(explore("Cookie", "string", "string").samples())
        .map(Sample::outcome)
        .contains(new Outcome.Returned(new Value.Text("both")));
  }

  @Test
  void findsACodeOfDigitsWithACheckSum() {
    assertThat(explore("Code", "string", "string").samples())
        .map(Sample::outcome)
        .contains(new Outcome.Returned(new Value.Text("valid")));
  }

  @Test
  void namesTheLinesThatNoInputReaches() {
    Coverage coverage = explore("Dead", "int", "int").coverage();
    assertThat(coverage.ratio()).isEqualTo(0.5);
    assertThat(coverage.uncoveredLines()).map(Place::line).containsExactly(36, 37);
  }

  @Test
  void beginsWithTheUsersRowsAndTheDocumentedExample() {
    Input row = Input.of(List.of(new Value.Text("mine"), Value.NULL));
    assertThat(
            explore(
                    function("Shown"),
                    signature("Shown", "string", "string", "array<int>"),
                    List.of(row),
                    List.of())
                .samples())
        .map(Sample::outcome)
        .startsWith(
            new Outcome.Returned(new Value.Text("minenull")),
            new Outcome.Returned(new Value.Text("k#9z[4, 19]")));
  }

  @Test
  void givesAReaderWhatItsSiblingMakes() {
    Siblings siblings =
        new Siblings(
            Fixtures.sandbox(),
            functions,
            other ->
                other == function("TokenMake")
                    ? List.of(signature("TokenMake", "string", "string"))
                    : List.of());
    Signature signature = signature("TokenRead", "string", "string");
    List<Value> tokens = siblings.outputs(function("TokenRead"), signature);
    assertThat(explore(function("TokenRead"), signature, List.of(), tokens).samples())
        .anyMatch(
            sample ->
                tokens.contains(sample.input().arguments().get(0))
                    && sample.outcome().toString().contains("by zero"));
  }

  @Test
  void learnsWhichInputsCostTooMuch() {
    List<Sample> samples = explore("Counts", "array<bigint>", "bigint").samples();
    assertThat(samples.stream().filter(sample -> sample.outcome() instanceof Outcome.OverBudget))
        .hasSizeBetween(1, 6);
    assertThat(samples).hasSizeGreaterThan(100);
  }

  @Test
  void countsOnlyTheBranchesOfItsOwnSignature() {
    assertThat(explore("Either", "int", "string").coverage())
        .extracting(Coverage::covered, Coverage::branches)
        .containsExactly(4, 4);
    assertThat(explore("Either", "int", "string", "string").coverage())
        .extracting(Coverage::covered, Coverage::branches)
        .containsExactly(3, 3);
    assertThat(explore("ByCount", "int", "string", "string").coverage())
        .extracting(Coverage::covered, Coverage::branches)
        .containsExactly(3, 3);
  }

  @Test
  void growsAListPastACapacity() {
    Samples samples = explore("Capped", "int", "array<bigint>");
    assertThat(samples.coverage().ratio()).isEqualTo(1);
    assertThat(samples.samples())
        .filteredOn(sample -> Shapes.size(sample.input().arguments().get(0)) > 2_000)
        .hasSize(1);
  }

  @Test
  void fillsAListToItsCapacityExactly() {
    assertThat(explore("Full", "int", "array<bigint>").coverage().ratio()).isEqualTo(1);
  }

  @Test
  void takesEachFieldOfADatePatternJustPastItsLimit() {
    assertThat(explore("Day", "bigint", "string").samples())
        .map(sample -> sample.input().arguments().get(0))
        .containsAll(
            Stream.of("31.04.2021 10h", "29.02.2100 10h", "15.13.2021 10h", "15.06.2021 24h")
                .map(Value.Text::new)
                .toList());
  }

  @Test
  void triesTheEdgesOfAParserThatHasNoProbes() {
    List<Sample> samples = explore("Zoned", "bigint", "string", "bigint").samples();

    assertThat(samples)
        .anyMatch(
            sample ->
                sample.input().toString().contains("31America/New_York")
                    && sample.outcome() instanceof Outcome.Returned)
        .anyMatch(
            sample ->
                sample.input().arguments().get(1) == Value.NULL
                    && sample.outcome().toString().contains("integer overflow"));
  }

  @Test
  void putsASurrogatePairAndAnotherArgumentInATextThatGetsFar() {
    assertThat(explore("Ends", "boolean", "string", "string", "int").samples())
        .filteredOn(sample -> sample.outcome().equals(new Outcome.Returned(new Value.Bool(true))))
        .map(sample -> sample.input().arguments())
        .anyMatch(
            row ->
                ((Value.Text) row.get(0)).value().startsWith("\uD83D\uDE00")
                    && ((Value.Text) row.get(1)).value().matches("\\p{ASCII}+"));
  }

  @Test
  void findsTheFormOfEachArgumentInTurn() {
    assertThat(explore("Forms", "string", "string", "string", "string", "string").samples())
        .filteredOn(sample -> sample.outcome() instanceof Outcome.Returned)
        .hasSizeGreaterThan(20);
  }

  @Test
  void reportsABrokenMergeButNotRounding() {
    Samples sound = explore("Sum", "double", "double");
    assertThat(sound.brokenMerge()).isNull();
    assertThat(sound.samples())
        .map(sample -> sample.input().rows())
        .contains(List.of(), List.of(List.of(Value.NULL)));
    assertThat(explore("Forgets", "double", "double").brokenMerge())
        .startsWith("merging the partial results of [")
        .contains(", where a single pass gives ");
  }

  private static Samples explore(String name, String result, String... types) {
    return explore(function(name), signature(name, result, types), List.of(), List.of());
  }

  private static Samples explore(
      HiveFunction function, Signature signature, List<Input> rows, List<Value> related) {
    Sandbox.Attempt<Samples> attempt =
        Explorer.explore(Fixtures.sandbox(), function, signature, rows, related);
    assertThat(attempt).isInstanceOf(Sandbox.Done.class);
    return ((Sandbox.Done<Samples>) attempt).result();
  }

  private static HiveFunction function(String name) {
    return functions.stream()
        .filter(function -> function.className().endsWith("$" + name))
        .findFirst()
        .orElseThrow();
  }

  private static Signature signature(String name, String result, String... types) {
    return new Signature(
        function(name).className(),
        function(name).form(),
        IntStream.range(0, types.length)
            .mapToObj(i -> Parameter.column("a" + i, HiveTypeParser.parse(types[i])))
            .toList(),
        HiveTypeParser.parse(result),
        Signature.Inspectors.WRITABLE);
  }
}
