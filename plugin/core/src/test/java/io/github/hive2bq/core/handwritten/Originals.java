package io.github.hive2bq.core.handwritten;

import io.github.hive2bq.core.inputs.Explorer;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.signature.Signatures;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Hive functions that invite a wrong rewrite, with the samples that a build would give them. */
@SuppressWarnings("deprecation")
public final class Originals {
  private static final Map<String, HiveFunction> FUNCTIONS =
      Scanner.scan(Fixtures.classPath(), List.of(Originals.class.getName() + "*"), List.of())
          .functions()
          .stream()
          .collect(Collectors.toMap(HiveFunction::className, function -> function));
  private static final Map<Class<?>, Samples> SAMPLES = new HashMap<>();

  private Originals() {}

  public static HiveFunction function(Class<?> type) {
    return FUNCTIONS.get(type.getName());
  }

  public static Samples samples(Class<?> type) {
    return SAMPLES.computeIfAbsent(
        type,
        key -> {
          HiveFunction function = function(type);
          Signature signature =
              Signatures.find(function, List.of(), Fixtures.sandbox()).signatures().get(0);
          return ((Sandbox.Done<Samples>)
                  Explorer.explore(Fixtures.sandbox(), function, signature, List.of(), List.of()))
              .result();
        });
  }

  public static class Median extends UDF {
    public Long evaluate(List<Long> numbers) {
      if (numbers == null || numbers.isEmpty() || numbers.contains(null)) {
        return null;
      }
      List<Long> sorted = new ArrayList<>(numbers);
      Collections.sort(sorted);
      return sorted.get(sorted.size() / 2);
    }
  }

  public static class Fields extends UDF {
    public List<String> evaluate(String line) {
      return line == null ? null : Arrays.asList(line.split(","));
    }
  }

  public static class Parts extends UDF {
    public List<String> evaluate(String line, String delimiter) {
      return line == null || delimiter == null || delimiter.isEmpty()
          ? null
          : Arrays.asList(line.split(delimiter, -1));
    }
  }

  public static class Nearest extends UDF {
    public Long evaluate(Double x) {
      return x == null || !(Math.abs(x) < 1e15) ? null : (Long) Math.round(x);
    }
  }

  public static class Size extends UDF {
    public Integer evaluate(String text) {
      return text == null ? null : text.length();
    }
  }

  public static class Add extends UDF {
    public Long evaluate(Long a, Long b) {
      return a == null || b == null ? null : a + b;
    }
  }

  public static class Larger extends UDF {
    public Double evaluate(Double a, Double b) {
      return a == null || b == null ? null : a < b ? b : a;
    }
  }

  public static class Divide extends UDF {
    public Long evaluate(Long a, Long b) {
      return a == null || b == null ? null : a / b;
    }
  }

  public static class Blocked extends UDF {
    public Boolean evaluate(String code) {
      return code == null
          ? null
          : code.equals("QX7-4402-ZZK")
              || code.equals("MB2-9917-TTA")
              || code.equals("LD5-0063-RWE");
    }
  }

  public static class Unique extends UDF {
    public List<String> evaluate(List<String> words) {
      return words == null ? null : new ArrayList<>(new HashSet<>(words));
    }
  }

  public static class Quotient extends UDF {
    public Double evaluate(Integer a, Integer b) {
      return a == null || b == null ? null : a % b + Math.log(Math.abs((double) b));
    }
  }

  public static class Joined extends UDAF {
    public static class Evaluator implements UDAFEvaluator {
      private String all;

      @Override
      public void init() {
        all = null;
      }

      public boolean iterate(String word) {
        return merge(word);
      }

      public String terminatePartial() {
        return all;
      }

      public boolean merge(String other) {
        all = other == null ? all : all == null ? other : all + other;
        return true;
      }

      public String terminate() {
        return all;
      }
    }
  }
}
