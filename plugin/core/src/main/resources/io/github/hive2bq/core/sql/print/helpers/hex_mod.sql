-- The remainder of a number in hex. Each group of 15 digits, from the right, has its weight.
CREATE FUNCTION h2b_hex_mod(digits STRING, modulus INT64, weights ARRAY<INT64>) RETURNS INT64 AS (
  (
    SELECT CAST(
        MOD(
          SUM(
            CAST(SAFE_CAST(CONCAT('0x0', REVERSE(SUBSTR(REVERSE(digits), 15 * o + 1, 15))) AS INT64) AS BIGNUMERIC)
            * weight),
          modulus)
        AS INT64)
    FROM UNNEST(weights) AS weight WITH OFFSET AS o)
);
