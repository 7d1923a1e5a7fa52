package com.example.speed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Tags in order, as one string. */
public class SortedTags extends UDF {
  public String evaluate(List<String> tags) {
    if (tags == null) {
      return null;
    }
    List<String> sorted = new ArrayList<>(tags);
    Collections.sort(sorted);
    return String.join(",", sorted);
  }
}
