-- String.toLowerCase. It differs from LOWER on rare letters, whose case depends on the version of
-- Unicode, and on a capital sigma, which Java makes a final one if it is the last of several cased
-- letters in a word, as its BreakIterator finds words.
CREATE FUNCTION h2b_lower(s STRING) RETURNS STRING AS (
  IF(
    REGEXP_CONTAINS(s, r'[\x{3A3}${rare}]'),
    (
      SELECT STRING_AGG(IF(REGEXP_CONTAINS(c, r'[${rare}]'), TRANSLATE(c, ${toLower}), LOWER(c)), '' ORDER BY o)
      FROM UNNEST(SPLIT(`h2b_lower_sigmas`(s), '')) AS c WITH OFFSET AS o),
    LOWER(s))
);
