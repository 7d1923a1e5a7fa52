-- All indexes, from the start on, at which a string holds a part.
CREATE FUNCTION h2b_overlapping_finds(s STRING, part STRING, start INT64) RETURNS ARRAY<INT64> AS (
  ARRAY(
    SELECT index
    FROM UNNEST(`h2b_finds`(s, SUBSTR(part, 1, 1), start)) AS index
    WHERE SUBSTR(s, index + 1, LENGTH(part)) = part
    ORDER BY index)
);
