-- How many rounds "for (long i = start; i < stop; i += step)" makes, or with > for a negative step;
-- 2^32 if there are more, as when i wraps around. With "reach" 1, i may equal stop.
CREATE FUNCTION h2b_long_strides(start INT64, step INT64, stop INT64, reach INT64) RETURNS INT64 AS (
  WITH(
    room AS (CAST(stop AS NUMERIC) - start) * SIGN(step) + reach - 1,
    rounds AS DIV(room, ABS(step)) + 1,
    CASE
      WHEN room < 0 THEN 0
      WHEN start + rounds * step NOT BETWEEN -9223372036854775808 AND 9223372036854775807 THEN 1 << 32
      ELSE CAST(LEAST(rounds, 1 << 32) AS INT64)
    END)
);
