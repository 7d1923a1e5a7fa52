-- The low 64 bits of a number in hex, signed.
CREATE FUNCTION h2b_hex_to_long(digits STRING) RETURNS INT64 AS (
  WITH(
    low AS SUBSTR(CONCAT('0000000000000000', digits), -16),
    SAFE_CAST(CONCAT('0x', SUBSTR(low, 1, 8)) AS INT64) << 32
    | SAFE_CAST(CONCAT('0x', SUBSTR(low, 9)) AS INT64))
);
