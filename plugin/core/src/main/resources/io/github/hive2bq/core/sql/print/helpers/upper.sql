-- String.toUpperCase. It differs from UPPER on rare letters, whose case depends on the version of
-- Unicode.
CREATE FUNCTION h2b_upper(s STRING) RETURNS STRING AS (
  IF(
    REGEXP_CONTAINS(s, r'[${rare}]'),
    (
      SELECT STRING_AGG(IF(REGEXP_CONTAINS(c, r'[${rare}]'), TRANSLATE(c, ${toUpper}), UPPER(c)), '' ORDER BY o)
      FROM UNNEST(SPLIT(s, '')) AS c WITH OFFSET AS o),
    UPPER(s))
);
