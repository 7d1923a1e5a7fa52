-- A local time in seconds, moved past the gap if clocks skip it. A run of yearly gaps is four
-- numbers: the earliest start in its first year, how many years, the weekday, and the length.
CREATE FUNCTION h2b_skip_gap(second INT64, runs STRING) RETURNS INT64 AS (
  IF(runs = '', second, second + IFNULL((
    SELECT MAX(CAST(n[OFFSET(3)] AS INT64))
    FROM (SELECT SPLIT(run, ' ') AS n FROM UNNEST(SPLIT(runs, ',')) AS run)
    WHERE WITH(
      start AS DATETIME(TIMESTAMP_SECONDS(CAST(n[OFFSET(0)] AS INT64)), 'UTC'),
      since AS second - DATETIME_DIFF(start, DATETIME_TRUNC(start, DAY), SECOND),
      t AS DATETIME(SAFE.TIMESTAMP_SECONDS(since), 'UTC'),
      years AS EXTRACT(YEAR FROM t) - EXTRACT(YEAR FROM start),
      years BETWEEN 0 AND CAST(n[OFFSET(1)] AS INT64) - 1
        AND DATE_DIFF(DATE(t), DATE_ADD(DATE(start), INTERVAL years YEAR), DAY) BETWEEN 0 AND 6
        AND EXTRACT(DAYOFWEEK FROM t) = CAST(n[OFFSET(2)] AS INT64)
        AND DATETIME_DIFF(t, DATETIME_TRUNC(t, DAY), SECOND) < CAST(n[OFFSET(3)] AS INT64))), 0))
);
