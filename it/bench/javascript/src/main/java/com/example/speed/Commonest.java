package com.example.speed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.UDF;

/** The word that first reaches the highest count. */
public class Commonest extends UDF {
  public String evaluate(List<String> words) {
    if (words == null) {
      return null;
    }
    Map<String, Integer> counts = new HashMap<>();
    String best = null;
    int most = 0;
    for (String word : words) {
      int count = counts.getOrDefault(word, 0) + 1;
      counts.put(word, count);
      if (count > most) {
        most = count;
        best = word;
      }
    }
    return best;
  }
}
