-- How many rounds "for (int i = start; i < stop; i += step)" makes, though i may wrap around; 2^32 if over a million then.
CREATE FUNCTION h2b_strides(start INT64, step INT64, stop INT64) RETURNS INT64 AS (
  CASE
    WHEN start IS NULL OR stop IS NULL OR start >= stop THEN 0
    WHEN step > 0 AND stop - 1 - SAFE.MOD(stop - 1 - start, step) + step <= 2147483647
      THEN DIV(stop - 1 - start, step) + 1
    ELSE COALESCE(
      (SELECT MIN(i) FROM UNNEST(GENERATE_ARRAY(1, 64)) AS i WHERE `h2b_to_int`(start + i * step) >= stop),
      (SELECT MIN(i) FROM UNNEST(GENERATE_ARRAY(1, 1000000)) AS i WHERE `h2b_to_int`(start + i * step) >= stop),
      1 << 32)
  END
);
