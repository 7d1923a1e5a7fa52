-- DecimalFormat's digits for the size of a double, to at most two places. It rounds the binary value,
-- but where the digits of Java 18's Double.toString end sooner, it goes on with zeros.
CREATE FUNCTION h2b_round_half_even(x FLOAT64, places INT64) RETURNS STRING AS (
  WITH(
    exact AS SAFE.FORMAT('%.*f', places, ABS(x)),
    IF(
      ABS(x) >= 1e13 AND NOT IS_INF(x),
      WITH(
        shortest AS `h2b_decimal_text`(`h2b_old_double_to_string`(ABS(x))),
        IF(`h2b_decimal_exponent`(shortest) < -places, exact, `h2b_decimal_print`(shortest, places, TRUE))),
      exact))
);
