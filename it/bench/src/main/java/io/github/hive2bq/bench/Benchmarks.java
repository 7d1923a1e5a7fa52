package io.github.hive2bq.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs benchmarks by name: {@code mvn -q -f it/bench -Drun=scoreboard,build}. */
public final class Benchmarks {
  private Benchmarks() {}

  /** Measures something, and prints its figures. */
  @FunctionalInterface
  interface Benchmark {
    void run() throws Exception;
  }

  public static void main(String[] arguments) throws Exception {
    Map<String, Benchmark> all = new LinkedHashMap<>();
    all.put("scoreboard", Scoreboard::run);
    all.put("build", BuildTime::example);
    all.put("one-changed", BuildTime::oneChanged);
    all.put("one-changed-corpus", BuildTime::oneChangedInCorpus);
    all.put("fat-jar", BuildTime::fatJar);
    all.put("scale", BuildTime::scale);
    all.put("versions", Versions::run);
    all.put("mutation", MutationScore::run);
    all.put("sql", SqlPairs::run);
    all.put("service", Shell::service);
    all.put("javascript", ScriptSpeed::run);

    for (String name :
        arguments[0].equals("all") ? all.keySet() : List.of(arguments[0].split(","))) {
      Benchmark benchmark = all.get(name);
      if (benchmark == null) {
        System.err.println(
            "There is no benchmark named " + name + ". Choose from " + all.keySet() + ".");
        System.exit(2);
      } else {
        System.out.println("== " + name);
        benchmark.run();
      }
    }
  }
}
