-- How many rounds "for (long i = start; i TEST stop; i += step)" makes, where the test is one of
-- <, <=, > and >=; 2^32 if there are more, as when i wraps around or moves away from the stop.
CREATE FUNCTION h2b_long_strides(start INT64, test STRING, stop INT64, step INT64) RETURNS INT64 AS (
  WITH(
    way AS IF(STARTS_WITH(test, '<'), 1, -1),
    room AS (CAST(stop AS NUMERIC) - start) * way - IF(ENDS_WITH(test, '='), 0, 1),
    rounds AS SAFE.DIV(room, CAST(step AS NUMERIC) * way) + 1,
    CASE
      WHEN room IS NULL OR room < 0 THEN 0
      WHEN step IS NULL THEN 1
      WHEN SIGN(step) != way
        OR start + rounds * step NOT BETWEEN -9223372036854775808 AND 9223372036854775807
        THEN 1 << 32
      ELSE CAST(LEAST(rounds, 1 << 32) AS INT64)
    END)
);
