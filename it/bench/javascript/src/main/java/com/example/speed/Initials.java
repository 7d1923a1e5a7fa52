package com.example.speed;

import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.Text;

/** The first letter of each word, in capitals. */
public class Initials extends UDF {
  private final Text result = new Text();

  public Text evaluate(Text name) {
    if (name == null) {
      return null;
    }
    StringBuilder out = new StringBuilder();
    for (String word : name.toString().split(" ")) {
      if (!word.isEmpty()) {
        out.append(Character.toUpperCase(word.charAt(0))).append('.');
      }
    }
    result.set(out.toString());
    return result;
  }
}
