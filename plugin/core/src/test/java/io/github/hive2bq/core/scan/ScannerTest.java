package io.github.hive2bq.core.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScannerTest {
  private static final String IMPORTS =
      """
      package acme;
      import java.util.*;
      import org.apache.hadoop.hive.ql.exec.*;
      import org.apache.hadoop.hive.ql.metadata.HiveException;
      import org.apache.hadoop.hive.ql.udf.UDFType;
      import org.apache.hadoop.hive.ql.udf.generic.*;
      import org.apache.hadoop.hive.serde2.objectinspector.*;
      """;

  private static final String SOURCE =
      """
      public class F {
        public abstract static class Base extends UDF { public int evaluate(int left, long right) { return 7777; } }
        @Description(name = "child, kid", value = "_FUNC_(x)")
        @UDFType(deterministic = false)
        public static class Child extends Base {
          public String evaluate(List<String> words) { return Helper.tag(); }
          String evaluate(double hidden) { return null; }
        }
        static class Helper { static String tag() { return "tag"; } static String unused() { return "unused"; } } static final UDF ANONYMOUS = new UDF() { public int evaluate(int x) { return x; } };
        public static class Shared extends UDF { protected int twice(int x) { return 2 * x; } }
        public static class Twice extends Shared { public int evaluate(int x) { return twice(x); } }
        public static class Wrapper extends UDF { public Wrapper(int x) {} public int evaluate() { return 1; } }
        public static class Generic extends GenericUDF {
          public ObjectInspector initialize(ObjectInspector[] a) { return a[0]; }
          public Object evaluate(DeferredObject[] a) throws HiveException { throw new HiveException("x"); }
          public String getDisplayString(String[] c) { return ""; }
        }
        public static class Old extends UDAF {
          public static class Sum implements UDAFEvaluator { public void init() {} public boolean iterate(Long amount) { return true; } }
        }
        public static class Resolver extends AbstractGenericUDAFResolver {}
        public static class Table extends GenericUDTF {
          public void process(Object[] a) throws HiveException { forward(a); }
          public void close() throws HiveException {}
        }
        public static class Late extends Table {
          public void close() throws HiveException { flush(); }
          private void flush() throws HiveException { forward(null); }
        }
        public static class Connects extends UDF {
          interface Sink { void put(String s) throws Exception; }
          static class Wire implements Sink { public void put(String s) throws Exception { new java.net.Socket(s, 1); } }
          private final Sink sink = new Wire();
          public void evaluate(String s) throws Exception { sink.put(s); }
        }
        public static class Lambda extends UDF {
          public boolean evaluate(List<java.io.File> files) { return files.stream().allMatch(java.io.File::delete); }
        }
        public static class Initialiser extends UDF {
          static { try { new ProcessBuilder("x").start(); } catch (java.io.IOException e) {} }
          public int evaluate() { return 1; }
        }
        public static class Hdfs extends UDF {
          public Object evaluate(String p) throws Exception { return new org.apache.hadoop.fs.Path(p).getFileSystem(null); }
        }
        public static class Task extends UDF { public String evaluate() { return MapredContext.get().getJobConf().get("x"); } }
        public static class Resource extends UDF {
          public int evaluate() throws Exception { return getClass().getResource("t").openStream().read(); }
          public static void main(String[] a) throws Exception { new java.io.FileOutputStream(a[0]); }
        }
        public static class Now extends UDF { public long evaluate() { return new Date().getTime() + new Random(1).nextInt(); } }
        public static class Counts extends UDF { static long n; public Long evaluate() { return ++n; } }
        public static class Tires extends UDF {
          int n;
          public String evaluate(String s) { if (n++ > 5000000) { return null; } return s; }
        }
        public static class Atomic extends UDF {
          final java.util.concurrent.atomic.AtomicLong n = new java.util.concurrent.atomic.AtomicLong();
          public long evaluate() { return n.addAndGet(2); }
        }
        @UDFType(stateful = true) public static class Declared extends UDF { public int evaluate() { return 1; } }
        public static class Logs extends UDF {
          int n;
          public String evaluate(String s) { if (++n % 1000 == 0) { System.err.println(n); } return s; }
        }
        public static class Resets extends UDF {
          int n;
          public int evaluate(String s) { n = 0; for (char c : s.toCharArray()) { n += c; } return n; }
        }
      }
      """;

  @TempDir static Path classes;
  private static Map<String, HiveFunction> found;

  @BeforeAll
  static void scan() {
    Fixtures.compile(Map.of("acme.F", IMPORTS + SOURCE), classes, List.of());
    found =
        Scanner.scan(Fixtures.classPath(classes), List.of(), List.of()).functions().stream()
            .collect(
                Collectors.toMap(
                    function -> function.className().substring("acme.F$".length()),
                    function -> function));
  }

  @Test
  void findsEveryFormButNoBaseOrHelper() {
    assertThat(
            Stream.of("Child", "Generic", "Old", "Resolver", "Table")
                .map(name -> found.get(name).form()))
        .containsExactly(Form.values());
    assertThat(found)
        .containsKey("Twice")
        .doesNotContainKeys("Base", "Shared", "Helper", "Wrapper", "Old$Sum");
  }

  @Test
  void readsAnnotationsOverloadsAndReachedConstants() {
    HiveFunction child = found.get("Child");
    assertThat(child.description())
        .isEqualTo(new HiveFunction.Description("child, kid", "_FUNC_(x)", ""));
    assertThat(child.deterministic()).isFalse();
    assertThat(child.methods())
        .extracting(HiveFunction.Overload::descriptor, HiveFunction.Overload::parameterNames)
        .containsExactly(
            tuple("(IJ)I", List.of("left", "right")),
            tuple("(Ljava/util/List;)Ljava/lang/String;", List.of("words")));
    assertThat(child.constants())
        .containsExactlyInAnyOrder(new Value.Int64(7777), new Value.Text("tag"));
    assertThat(child.ownClasses()).containsExactly("acme.F$Base", "acme.F$Child", "acme.F$Helper");
    assertThat(found.get("Old").methods().get(0).parameterNames()).containsExactly("amount");
  }

  @Test
  void followsAnEffectThroughAnInterface() {
    Effect effect = found.get("Connects").effects().get(0);
    assertThat(List.<Object>of(effect.type(), effect.evidence(), effect.call()))
        .containsExactly(Effect.Type.NETWORK, Effect.Evidence.OWN_CODE, "java.net.Socket.<init>");
    assertThat(effect.chain())
        .map(Place::toString)
        .containsExactly(
            "acme.F$Connects.evaluate(F.java:41)", "acme.F$Connects$Wire.put(F.java:39)");
    assertThat(found.get("Connects").refusals()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Late, forwards-from-close",
    "Lambda, uses-local-files",
    "Initialiser, starts-process",
    "Hdfs, uses-hdfs",
    "Task, depends-on-task",
    "Counts, depends-on-earlier-rows",
    "Tires, depends-on-earlier-rows",
    "Atomic, depends-on-earlier-rows",
    "Declared, depends-on-earlier-rows"
  })
  void refuses(String name, String code) {
    assertThat(found.get(name).refusals())
        .singleElement()
        .satisfies(
            reason -> {
              assertThat(reason.code()).hasToString(code);
              assertThat(reason.chain()).isNotEmpty().allMatch(place -> place.line() > 0);
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"Generic", "Table", "Resource", "Logs", "Resets"})
  void leavesHarmlessCodeAlone(String name) {
    assertThat(found.get(name).refusals()).isEmpty();
    assertThat(found.get(name).effects())
        .allMatch(effect -> effect.evidence() == Effect.Evidence.LIBRARY);
  }

  @Test
  void takesASeededRandomForPlainCode() {
    assertThat(found.get("Now").effects())
        .extracting(Effect::type)
        .containsExactly(Effect.Type.CLOCK);
  }

  @Test
  void selectsByWholeOrSimpleName() {
    assertThat(
            Scanner.scan(Fixtures.classPath(classes), List.of("acme.*T*", " Old "), List.of("Ta*"))
                .functions())
        .extracting(HiveFunction::className)
        .containsExactly("acme.F$Old", "acme.F$Tires", "acme.F$Twice");
  }
}
