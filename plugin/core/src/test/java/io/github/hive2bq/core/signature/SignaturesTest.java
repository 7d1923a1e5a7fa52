package io.github.hive2bq.core.signature;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.Snippets;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.core.worker.Bench;
import io.github.hive2bq.core.worker.Job;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignaturesTest {
  private static final String BUILT_INS = "org.apache.hadoop.hive.ql.udf.generic.";
  private static final Snippets SNIPPETS =
      new Snippets(
          "signatures",
"""
          public class Overloaded extends UDF {
            public int evaluate(int width, int height) { return 0; }
            public Text evaluate(Text word) { return word; }
            public List<Double> evaluate(Map<String, Long> counts, String... keys) { return null; }
            public long evaluate(Long $, long X, long x) { return 0; }
          }

          public class Anything extends UDF {
            public String evaluate(Object value) { return String.valueOf(value); }
          }

          public class Joined extends UDF {
            public String evaluate(Object parts) { return String.join("", (List<String>) parts); }
          }

                    public class CastsInARow extends GenericUDF {
            int n;
            public ObjectInspector initialize(ObjectInspector[] in) throws UDFArgumentException {
              if (in.length != 2) throw new UDFArgumentLengthException("two");
              n = ((MapObjectInspector) in[0]).getTypeName().length() + ((IntWritable) ((ConstantObjectInspector) in[1]).getWritableConstantValue()).get();
              return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
            }
            public Object evaluate(DeferredObject[] row) { return n; }
            public String getDisplayString(String[] in) { return ""; }
          }

public class NeedsMapSide extends AbstractGenericUDAFResolver {
            public GenericUDAFEvaluator getEvaluator(org.apache.hadoop.hive.serde2.typeinfo.TypeInfo[] types) throws UDFArgumentException {
              if (types.length != 1) throw new UDFArgumentLengthException("one");
              return new Evaluator();
            }
            static class Sum implements GenericUDAFEvaluator.AggregationBuffer { long n; }
            public static class Evaluator extends GenericUDAFEvaluator {
              LongObjectInspector rows, parts;
              public ObjectInspector init(Mode mode, ObjectInspector[] in) throws HiveException {
                super.init(mode, in);
                if (mode == Mode.PARTIAL1) rows = (LongObjectInspector) in[0]; else parts = (LongObjectInspector) in[0];
                return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
              }
              public AggregationBuffer getNewAggregationBuffer() { return new Sum(); }
              public void reset(AggregationBuffer sum) { ((Sum) sum).n = 0; }
              public void iterate(AggregationBuffer sum, Object[] row) { ((Sum) sum).n += rows.get(row[0]); }
              public void merge(AggregationBuffer sum, Object part) { ((Sum) sum).n += parts.get(part); }
              public Object terminatePartial(AggregationBuffer sum) { return ((Sum) sum).n; }
              public Object terminate(AggregationBuffer sum) { return ((Sum) sum).n; }
            }
          }

          public class CappedOnMapSide extends AbstractGenericUDAFResolver {
            public GenericUDAFEvaluator getEvaluator(org.apache.hadoop.hive.serde2.typeinfo.TypeInfo[] types) throws UDFArgumentException {
              if (types.length != 2) throw new UDFArgumentLengthException("two");
              return new Evaluator();
            }
            static class Sum implements GenericUDAFEvaluator.AggregationBuffer { long n; }
            public static class Evaluator extends GenericUDAFEvaluator {
              LongObjectInspector values;
              int cap = 1000;
              public ObjectInspector init(Mode mode, ObjectInspector[] in) throws HiveException {
                super.init(mode, in);
                values = (LongObjectInspector) in[0];
                if (mode == Mode.PARTIAL1) cap = ((IntWritable) ((ConstantObjectInspector) in[1]).getWritableConstantValue()).get();
                return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
              }
              public AggregationBuffer getNewAggregationBuffer() { return new Sum(); }
              public void reset(AggregationBuffer sum) { ((Sum) sum).n = 0; }
              public void iterate(AggregationBuffer sum, Object[] row) { ((Sum) sum).n += Math.min(cap, values.get(row[0])); }
              public void merge(AggregationBuffer sum, Object part) { ((Sum) sum).n += values.get(part); }
              public Object terminatePartial(AggregationBuffer sum) { return ((Sum) sum).n; }
              public Object terminate(AggregationBuffer sum) { return ((Sum) sum).n; }
            }
          }

          public class Point extends UDF {
            public static class Xy { public double x; public double y; }
            public Xy evaluate(Xy point) { return point; }
          }

          public class Interval extends UDF {
            public int evaluate(String text) { return 0; }
            public int evaluate(org.apache.hadoop.hive.common.type.HiveIntervalDayTime time) { return 0; }
          }

          public class NoMethod extends UDF {}

          public class Broken extends UDF {
            static final int LIMIT = Integer.parseInt("many");
            public int evaluate(int n) { return LIMIT; }
          }

          public class Mean extends UDAF {
            public static class Evaluator implements UDAFEvaluator {
              double sum;
              public void init() { sum = 0; }
              public boolean iterate(double mark) { sum += mark; return true; }
              public double terminatePartial() { return sum; }
              public boolean merge(double other) { return iterate(other); }
              public double terminate() { return sum; }
            }
          }

          public abstract class Base extends GenericUDF {
            ObjectInspector[] in;
            public ObjectInspector initialize(ObjectInspector[] given) throws UDFArgumentException {
              in = given;
              if (!accepts()) throw new UDFArgumentException("wrong arguments");
              return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
            }
            boolean accepts() { return true; }
            boolean is(int i, String type) { return in[i].getTypeName().equals(type); }
            public String getDisplayString(String[] children) { return ""; }
          }

          @Description(name = "picky", value = "_FUNC_(words, weights, limit, day) - is particular")
          public class Picky extends Base {
            boolean accepts() {
              return in.length == 4 && is(0, "array<string>") && is(1, "map<string,double>")
                  && is(2, "int") && in[2] instanceof ConstantObjectInspector && is(3, "date");
            }
            public Object evaluate(DeferredObject[] a) throws HiveException { return "" + a[0].get(); }
          }

          public class CastsLater extends Base {
            public Object evaluate(DeferredObject[] a) throws HiveException {
              return ((String) a[0].get()) + (Long) a[1].get();
            }
          }

          public class IgnoresColumn extends Base {
            boolean accepts() { return in.length == 2 && is(0, "string") && is(1, "string"); }
            public Object evaluate(DeferredObject[] a) throws HiveException {
              Object suffix = in[1] instanceof ConstantObjectInspector c ? c.getWritableConstantValue() : "";
              return "" + a[0].get() + suffix;
            }
          }

          public class Never extends Base {
            boolean accepts() { return false; }
            public Object evaluate(DeferredObject[] a) { return null; }
          }

          public class Posts extends UDF {
            static { System.exit(1); }
            public String evaluate(String host, int port) throws Exception {
              return new java.net.Socket(host, port).toString();
            }
          }

          public class GenericPosts extends Base {
            static { System.exit(1); }
            public Object evaluate(DeferredObject[] a) throws HiveException {
              try { return new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()); }
              catch (java.io.IOException e) { throw new HiveException(e); }
            }
          }""");

  private static Signatures.Found find(String name, String... stated) {
    HiveFunction function = name.startsWith("GenericUD") ? builtIn(name) : SNIPPETS.get(name);
    return Signatures.find(function, List.of(stated), Fixtures.sandbox());
  }

  private static HiveFunction builtIn(String name) {
    Form form =
        name.startsWith("GenericUDAF")
            ? Form.GENERIC_UDAF
            : name.startsWith("GenericUDTF") ? Form.GENERIC_UDTF : Form.GENERIC_UDF;
    return Fixtures.function(BUILT_INS + name, form);
  }

  private static List<String> texts(Signatures.Found found) {
    return found.signatures().stream()
        .map(s -> Causes.text(s.parameters()) + " -> " + s.result())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Anything      | (string) -> string; (bigint) -> string; (double) -> string
          Point         | (struct<x:double,y:double>) -> struct<x:double,y:double>
          Mean          | (double) -> double
          Picky         | (array<string>, map<string,double>, const int, date) -> string
          CastsLater    | (string, bigint) -> string
          IgnoresColumn | (string, const string) -> string
          Posts         | (string, int) -> string
          GenericUDFSha2 | (string, const int) -> string; (binary, const int) -> string
          GenericUDFLastDay | (string) -> string; (date) -> string; (timestamp) -> string
          GenericUDFOPAnd | (boolean, boolean) -> boolean; (boolean...) -> boolean
          GenericUDAFCorrelation | (bigint, bigint) -> double; (double, double) -> double
          """)
  void finds(String name, String expected) {
    Signatures.Found found = find(name);
    assertThat(found.refusals()).isEmpty();
    assertThat(texts(found)).containsExactly(expected.split("; "));
  }

  @Test
  void ordersOverloadsAndKeepsTheirNames() {
    Signatures.Found found = find("Overloaded");
    assertThat(texts(found))
        .containsExactly(
            "(string) -> string",
            "(int, int) -> int",
            "(bigint, bigint, bigint) -> bigint",
            "(map<string,bigint>, string...) -> array<double>");
    assertThat(
            found.signatures().stream().flatMap(s -> s.parameters().stream()).map(Parameter::name))
        .containsExactly("word", "width", "height", "arg1", "X", "x_3", "counts", "keys");
  }

  @Test
  void namesGenericArgumentsAsTheDescriptionDoes() {
    assertThat(find("Picky").signatures().get(0).parameters())
        .extracting(Parameter::name)
        .containsExactly("words", "weights", "limit", "day");
  }

  @Test
  void getsPastTwoCastsOnOneLine() {
    assertThat(texts(find("CastsInARow"))).contains("(map<string,string>, const int) -> int");
  }

  @Test
  void fallsBackOnJavaInspectors() {
    assertThat(find("CastsLater").signatures().get(0).inspectors())
        .isEqualTo(Signature.Inspectors.JAVA);
  }

  @Test
  void givesAFunctionThatTakesAnythingOneSignatureForEachType() {
    assertThat(texts(find("GenericUDFNvl")))
        .containsExactlyElementsOf(
            Candidates.DEFAULT.stream().map(type -> "(%s, %<s) -> %<s".formatted(type)).toList());
  }

  @Test
  void findsTheColumnsOfATableFunction() {
    assertThat(texts(find("GenericUDTFPosExplode")))
        .first()
        .isEqualTo("(array<string>) -> array<struct<pos:int,val:string>>");
  }

  @Test
  void refusesAnOverloadAndKeepsTheOthers() {
    Signatures.Found found = find("Interval");
    assertThat(texts(found)).containsExactly("(string) -> int");
    assertThat(found.refusals())
        .singleElement()
        .satisfies(
            reason -> {
              assertThat(reason.code()).isEqualTo(ReasonCode.UNSUPPORTED_TYPE);
              assertThat(reason.message())
                  .isEqualTo(
                      "its method evaluate(HiveIntervalDayTime) cannot be called: BigQuery cannot hold the Hive type interval_day_time");
              assertThat(reason.chain())
                  .containsExactly(
                      new Place("signatures.Interval", "evaluate", "Interval.java", 3));
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NoMethod              | NO_SIGNATURE         | it has no public evaluate method
          Never                 | NO_SIGNATURE         | UDFArgumentException: wrong arguments
          Broken                | CANNOT_BE_CREATED    | NumberFormatException: For input string: "many"
          GenericPosts          | SIGNATURE_NOT_STATED | <className>signatures.GenericPosts</className>
          GenericUDFNamedStruct | SIGNATURE_NOT_STATED | the type of its result depends on the arguments
          GenericUDFToIntervalDayTime | UNSUPPORTED_TYPE | interval_day_time
          """)
  void refuses(String name, ReasonCode code, String message) {
    Signatures.Found found = find(name);
    assertThat(found.signatures()).isEmpty();
    assertThat(found.refusals()).extracting(Reason::code).containsExactly(code);
    assertThat(found.refusals().get(0).message()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      GenericUDFNullif           | (bigint, bigint) -> bigint
      GenericUDFFormatNumber     | (double, int) -> string
      GenericUDFTrunc            | (date, string) -> string
      GenericUDFFromUtcTimestamp | (timestamp, string) -> timestamp
      GenericUDFMonthsBetween    | (date, date, const boolean) -> double
      GenericUDFMask             | (string, const string) -> string
      GenericUDFOPTrue           | (boolean) -> boolean
      GenericUDAFCollectList     | (array<string>) -> array<array<string>>
      Joined                     | (array<string>) -> string
      """)
  void findsTheCallThatQueriesMake(String name, String signature) {
    HiveFunction function =
        name.startsWith("Generic")
            ? Scanner.scan(Fixtures.classPath(TestToolbox.hiveExec()), List.of(name), List.of())
                .functions()
                .get(0)
            : SNIPPETS.get(name);
    assertThat(texts(Signatures.find(function, List.of(), Fixtures.sandbox()))).contains(signature);
  }

  private record Call(Signature signature, Input input) implements Job<Outcome> {
    @Override
    public Outcome run(Bench bench) {
      return bench.call(signature, List.of(input)).get(0);
    }
  }

  @Test
  void stagesAnAggregateThatFailsInOneStage() {
    Signature signature = find("NeedsMapSide").signatures().get(0);
    Input group = new Input(List.of(List.of(new Value.Int64(2)), List.of(new Value.Int64(5))));

    Outcome outcome = Fixtures.run(SNIPPETS.get("NeedsMapSide"), new Call(signature, group));

    assertThat(outcome).isEqualTo(new Outcome.Returned(new Value.Int64(7)));
    assertThat(find("GenericUDAFSum").signatures()).noneMatch(Signature::staged);
  }

  @Test
  void stagesAnAggregateThatReadsAConstantOnlyOnTheMapSide() {
    Signatures.Found found = find("CappedOnMapSide");
    Input group = Input.of(List.of(new Value.Int64(9), new Value.Int64(4)));

    assertThat(texts(found)).containsExactly("(bigint, const int) -> bigint");
    assertThat(
            Fixtures.run(
                SNIPPETS.get("CappedOnMapSide"), new Call(found.signatures().get(0), group)))
        .isEqualTo(new Outcome.Returned(new Value.Int64(4)));
  }

  @Test
  void asksTheClassAboutStatedSignatures() {
    Signatures.Found found =
        find(
            "GenericUDFNamedStruct",
            "(string = 'id', int)",
            "(int)",
            "(string = 'a', int) -> int",
            "(const string, int)");
    assertThat(texts(found)).containsExactly("(const string, int) -> struct<id:int>");
    assertThat(found.signatures().get(0).supplied()).hasSize(1);
    assertThat(found.refusals())
        .extracting(Reason::message)
        .satisfiesExactly(
            message -> assertThat(message).startsWith("it rejects the stated signature (int)"),
            message -> assertThat(message).startsWith("it returns struct<a:int> for the stated"),
            message -> assertThat(message).contains("depends on the arguments' values"));
  }

  @Test
  void trustsTheStatedSignatureOfAFunctionThatIsNotRun() {
    assertThat(texts(find("GenericPosts", "(string) -> bigint")))
        .containsExactly("(string) -> bigint");
    assertThat(find("GenericPosts", "(string)").refusals())
        .extracting(Reason::code)
        .containsExactly(ReasonCode.SIGNATURE_NOT_STATED);
  }
}
