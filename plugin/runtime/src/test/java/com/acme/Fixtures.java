package com.acme;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** Functions as users write them, on the part of Hive's API that every version has. */
@SuppressWarnings("deprecation")
public final class Fixtures {
  private Fixtures() {}

  /** Returns its first argument, of any type. */
  public static class Identity extends GenericUDF {
    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      return arguments[0];
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
      return arguments[0].get();
    }

    @Override
    public String getDisplayString(String[] children) {
      return "fixture";
    }
  }

  /** Shows the text of each argument's Java object, and marks constants with '='. */
  public static class Show extends Identity {
    private ObjectInspector[] inspectors;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      inspectors = arguments;
      return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
      StringJoiner text = new StringJoiner("|");
      for (int i = 0; i < arguments.length; i++) {
        String mark = inspectors[i] instanceof ConstantObjectInspector ? "=" : "";
        text.add(
            mark
                + ObjectInspectorUtils.copyToStandardJavaObject(arguments[i].get(), inspectors[i]));
      }
      return text.toString();
    }
  }

  /** Counts the calls of its instance, and throws on "boom". */
  public static class Calls extends UDF {
    private int calls;

    public int evaluate(String key) {
      calls++;
      if ("boom".equals(key)) {
        throw new IllegalStateException("no " + key);
      }
      return calls;
    }
  }

  /** Takes and gives what the service passes on with no conversion, and some that it cannot. */
  public static class Halves extends UDF {
    private long rows;

    @SuppressWarnings("unchecked")
    public List<String> evaluate(List<String> words, long length) {
      List<Object> halves = new ArrayList<>();
      rows++;
      for (String word : words) {
        halves.add(word == null ? null : word.substring(0, (int) length));
      }
      halves.add(length == 0 ? rows : "row " + rows);
      return (List<String>) (List<?>) halves;
    }
  }

  /** Says which overload was chosen. */
  public static class Overloads extends UDF {
    public String evaluate(int number) {
      return "int " + number;
    }

    public Text evaluate(DoubleWritable number) {
      return new Text("double " + number);
    }

    public String evaluate(String first, Text... rest) {
      return first + Arrays.toString(rest);
    }

    public List<String> evaluate(List<String> words, Map<String, Integer> lengths) {
      List<String> cut = new ArrayList<>();
      for (String word : words) {
        cut.add(word.substring(0, lengths.get(word)));
      }
      return cut;
    }
  }

  /** A result with more digits than decimal(38,18) keeps. */
  public static class Third extends UDF {
    public HiveDecimal evaluate(long number) {
      return HiveDecimal.create(
          BigDecimal.valueOf(number).divide(BigDecimal.valueOf(3), 19, RoundingMode.DOWN));
    }
  }

  /** Returns a class that Hive sees as a struct without fields. */
  public static class Opaque extends UDF {
    public Fixtures evaluate(String text) {
      return new Fixtures();
    }
  }

  /** Joins strings, and shows where partial results were merged. */
  public static class Join extends UDAF {
    /** Its state is valid only after init. */
    public static class Evaluator implements UDAFEvaluator {
      private StringBuilder text;

      @Override
      public void init() {
        text = new StringBuilder();
      }

      public boolean iterate(String value) {
        text.append(value);
        return true;
      }

      public String terminatePartial() {
        return text.toString();
      }

      public boolean merge(String other) {
        text.append('(').append(other).append(')');
        return true;
      }

      public String terminate() {
        return text.toString();
      }
    }
  }

  /** Forwards the numbers below its argument in one reused row, and -1 from close. */
  public static class Count extends GenericUDTF {
    private final IntWritable number = new IntWritable();
    private final Object[] row = {number};

    @Override
    public StructObjectInspector initialize(ObjectInspector[] arguments) {
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          List.of("N"), List.of(PrimitiveObjectInspectorFactory.writableIntObjectInspector));
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
      for (int i = 0; i < ((IntWritable) arguments[0]).get(); i++) {
        number.set(i);
        forward(row);
      }
    }

    @Override
    public void close() throws HiveException {
      number.set(-1);
      forward(row);
    }
  }
}
