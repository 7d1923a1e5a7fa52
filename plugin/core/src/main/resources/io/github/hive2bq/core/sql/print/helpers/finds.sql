-- The indexes at which searches find a part, each going on from the end of the last find.
CREATE FUNCTION h2b_finds(s STRING, part STRING, start INT64) RETURNS ARRAY<INT64> AS (
  ARRAY(
    SELECT index
    FROM (
      SELECT start - LENGTH(part) + SUM(LENGTH(gap) + LENGTH(part)) OVER (ORDER BY o) AS index
      FROM UNNEST(SPLIT(SUBSTR(s, start + 1), part)) AS gap WITH OFFSET AS o)
    WHERE index < LENGTH(s)
    ORDER BY index)
);
