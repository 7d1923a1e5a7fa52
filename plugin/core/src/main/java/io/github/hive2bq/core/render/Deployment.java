package io.github.hive2bq.core.render;

import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.runtime.SqlSyntax;
import java.io.Serializable;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the routines go, as far as the user has said.
 *
 * @param project null for the project that runs the DDL
 * @param bucket for JavaScript libraries
 * @param endpoint the service's URL
 * @param connection as {@code project.location.id}
 * @param service the name of the Cloud Run service, its account and its connection
 * @param maxBatchingRows the most rows in a request to the service; null lets BigQuery choose
 * @param layouts the optional forms to write
 */
public record Deployment(
    @Nullable String project,
    String dataset,
    String location,
    String bucket,
    String endpoint,
    String connection,
    String service,
    @Nullable Integer maxBatchingRows,
    List<Layout> layouts)
    implements Serializable {
  /** What stands in the DDL for a value that the user has not given. */
  public static final String BUCKET = "HIVE2BQ_BUCKET";

  public static final String ENDPOINT = "HIVE2BQ_ENDPOINT";
  public static final String CONNECTION = "HIVE2BQ_CONNECTION";

  /** With nothing given. */
  public static final Deployment DEFAULT =
      new Deployment(
          null, "hive_udfs", "US", BUCKET, ENDPOINT, CONNECTION, "hive2bq", null, List.of());

  /** The forms that are written on request. */
  public enum Layout {
    DBT,
    DATAFORM
  }

  /** Refuses what Google Cloud would, which also keeps these values inert in every file. */
  public Deployment {
    if (project != null) {
      require(
          "project", project, "([a-z0-9.-]+:)?[a-z][a-z0-9-]*", "a project ID, such as my-project");
    }
    require("dataset", dataset, "\\w{1,1024}", "letters, digits and underscores");
    require(
        "location", location, "[A-Za-z][A-Za-z0-9-]*", "a location, such as US or europe-west2");
    require("bucket", bucket, "\\w[\\w.-]*", "a bucket's name, without gs://");
    require("endpoint", endpoint, ENDPOINT + "|https://[\\w./-]+", "an https URL with no query");
    require(
        "connection",
        connection,
        CONNECTION + "|([\\w.:-]+\\.)?[\\w-]+\\.[\\w-]+",
        "of the form project.location.id");
    require(
        "serviceName",
        service,
        "[a-z][a-z0-9-]{4,28}[a-z0-9]",
        "6 to 30 lower-case letters, digits and hyphens");
    if (maxBatchingRows != null) {
      require("maxBatchingRows", maxBatchingRows.toString(), "[1-9]\\d*", "at least 1");
    }
    layouts = List.copyOf(layouts);
  }

  /** A valid service name for the module, so that one module's service never replaces another's. */
  public static String serviceFor(String module) {
    String name =
        ("hive2bq-" + module.toLowerCase(Locale.ROOT))
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("-$", "");
    return name.length() <= 30
        ? name
        : name.substring(0, 22) + HexFormat.of().toHexDigits(module.hashCode());
  }

  /** How SQL names a routine. */
  public String path(String routine) {
    return (project == null ? "" : SqlSyntax.quotedIdentifier(project) + ".")
        + SqlSyntax.identifier(dataset)
        + "."
        + SqlSyntax.quotedIdentifier(routine);
  }

  /** The Cloud Run region that a remote function in this location may call. */
  public String region() {
    String lower = location.toLowerCase(Locale.ROOT);
    return Map.of("us", "us-central1", "eu", "europe-west1").getOrDefault(lower, lower);
  }

  private static void require(String setting, String value, String pattern, String expected) {
    if (!value.matches(pattern)) {
      throw new InvalidInputException(
          "The setting %s must be %s, not '%s'.".formatted(setting, expected, value));
    }
  }
}
