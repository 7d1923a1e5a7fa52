-- Normalizer.normalize. A character that Java does not know stays as it is, and nothing combines or
-- moves across it. Each part ends with one such character; U+FFFF is added to end the last.
CREATE FUNCTION h2b_normalize(s STRING, form STRING) RETURNS STRING AS (
  IF(
    BYTE_LENGTH(s) > LENGTH(s),
    (
      SELECT REGEXP_REPLACE(STRING_AGG(
        CONCAT(
          CASE form
            WHEN 'NFC' THEN NORMALIZE(SUBSTR(part, 1, LENGTH(part) - 1), NFC)
            WHEN 'NFD' THEN NORMALIZE(SUBSTR(part, 1, LENGTH(part) - 1), NFD)
            WHEN 'NFKC' THEN NORMALIZE(SUBSTR(part, 1, LENGTH(part) - 1), NFKC)
            ELSE NORMALIZE(SUBSTR(part, 1, LENGTH(part) - 1), NFKD)
          END,
          SUBSTR(part, -1)),
        '' ORDER BY o), '.$', '')
      FROM UNNEST(REGEXP_EXTRACT_ALL(CONCAT(s, '\uFFFF'), r'[^${unassigned}]*.')) AS part WITH OFFSET AS o),
    s)
);
