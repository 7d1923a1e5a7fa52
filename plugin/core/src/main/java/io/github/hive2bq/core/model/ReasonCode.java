package io.github.hive2bq.core.model;

import java.util.Locale;

/** The causes for which a target is ruled out. Codes are stable: users store them. */
public enum ReasonCode {
  // What the function is or does.
  DEPENDS_ON_EARLIER_ROWS(
      "Use a window function, such as ROW_NUMBER() OVER (...) or LAG(x) OVER (...), in the query."),
  FORWARDS_FROM_CLOSE("Compute those rows with GROUP BY, or rewrite the function as an aggregate."),
  USES_LOCAL_FILES(
      "Load the data into a table and join it, or pack the file as a class-path resource."),
  USES_HDFS("Load the data into a table and join it, or pack the file as a class-path resource."),
  STARTS_PROCESS("Do that work in Java, or in a Cloud Run service of your own."),
  DEPENDS_ON_TASK(
      "Pass what it reads from the task, session or configuration as an argument, and load resources through the class's own loader."),
  MISSING_DEPENDENCY(
      "Add the jar that has the class to the dependencies, or to the classpath setting."),
  MISSING_RESOURCE(
      "Put the file that the cluster has, perhaps from ADD FILE, among the resources or in a folder of the classpath setting. If it has none, put an empty one."),

  // TRANSFORM scripts.
  SCRIPT_COMBINES_ROWS("Write the step as a query, with GROUP BY or a window function."),
  SCRIPT_USES_NETWORK("Write a Python UDF with a connection, or a remote function, by hand."),
  SCRIPT_NOT_FOUND("Put the one file of that name under the folder in the scripts setting."),
  SCRIPT_DOES_NOT_RUN("Correct the script, or state its pythonVersion in the transforms setting."),
  PYTHON_VERSION_UNKNOWN(
      "Run python --version on the cluster, and set hive2bq.pythonVersion to 2 or 3."),
  SCRIPT_NEEDS_PACKAGE("List it in requirements.txt beside the script, which must be Python 3."),
  NOT_A_PYTHON_SCRIPT("Rewrite it as a query or in Python, or name it in the excludes setting."),
  UNSUPPORTED_TRANSFORM("Change the clause or the script, or name it in the excludes setting."),

  // Its signatures.
  UNSUPPORTED_TYPE("Change the function to take and return types that BigQuery can hold."),

  NO_SIGNATURE("State a signature that the function accepts, in the functions setting."),
  SIGNATURE_NOT_STATED("Add the function to the plugin's configuration, with its own types."),

  // Running it.
  CANNOT_BE_CREATED("Give it a constructor without arguments, and initialisers that do not throw."),
  WORKER_LOST("Find out why the class ends or hangs its JVM, or exclude it."),

  // Translating it to SQL.
  NO_SQL_MODEL("Avoid the method named, or accept a costlier target."),
  LOOP_NOT_SUMMARISED(
      "Write the loop as a filter, a sum, a join or a search over a collection, a string or a range, or accept a costlier target."),
  SHARED_MUTABLE_OBJECT(
      "Put a new object in the collection each time and leave it unchanged, or accept a costlier target."),
  HASH_ORDER("Sort the elements before their order matters, or accept a costlier target."),
  REGEX_LOOKAROUND("Match the context with a group and put it back, or accept a costlier target."),
  REGEX_DIALECT("Write the pattern without the construct named, or accept a costlier target."),
  NOT_CONSTANT(
      "State the argument as a constant in the function's settings, or accept a costlier target."),
  READS_SURROUNDINGS(
      "Pass the time, the random value or the setting as an argument, or accept a costlier target."),
  SQL_TOO_LARGE("Split the function, or accept a costlier target."),
  SQL_COMPILER_FAULT(
      "Report the message as a bug in hive2bq. The function goes to another target."),

  // Compiling it to JavaScript.
  NO_JS_IMPLEMENTATION("Avoid the class or method named, or accept a remote function."),
  JS_WOULD_DIFFER("Avoid the method named, or accept a remote function."),
  JS_CANNOT_FOLLOW(
      "Name classes, resources and patterns by constants, or accept a remote function."),
  JS_TOO_LARGE("Move its data into a table and join it, or accept a remote function."),
  JS_COMPILER_FAILED("Report this as a bug in hive2bq, and accept a remote function meanwhile."),

  // Checking it.
  CHECK_FAILED("Report the input shown as a bug in hive2bq."),

  // Choosing its target.
  NEEDS_NETWORK("Keep it remote, or load what it fetches into a table and join that."),
  CHECK_INCONCLUSIVE("Add rows on which it returns a value to a .jsonl file in src/test/bigquery."),

  // The settings.
  TARGET_NOT_ALLOWED("Add the target to the targets setting.");

  private final String remedy;

  ReasonCode(String remedy) {
    this.remedy = remedy;
  }

  /** What the user can do about it. */
  public String remedy() {
    return remedy;
  }

  /** The code as reports show it, such as {@code unsupported-type}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
