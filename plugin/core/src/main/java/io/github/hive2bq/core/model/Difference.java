package io.github.hive2bq.core.model;

/** The ways in which a routine may differ from Hive. The check tolerates only those declared. */
public enum Difference {
  ELEMENT_ORDER("elements taken from a map or hash set may come in another order"),
  ROW_ORDER("the aggregate may see rows in another order"),
  LAST_BITS("logarithms, powers and trigonometry may differ in their last bits"),
  FLOAT_SUM("a floating-point sum may differ as a reordering would"),
  OVERFLOW("doubles that overflow, and dates outside the years 1 to 9999, raise an error"),
  NOT_DETERMINISTIC("the result comes from the clock or a random source"),
  MICROSECONDS("time is cut to microseconds"),
  RARE_PATTERNS(
      "a pattern from data raises an error if it uses \\N, \\X, \\b{g}, canonical equivalence or an emoji property"),
  JSON_BEANS("writing JSON raises an error if the value holds a bean, such as a Text or a Date");

  private final String explanation;

  Difference(String explanation) {
    this.explanation = explanation;
  }

  public String explanation() {
    return explanation;
  }
}
