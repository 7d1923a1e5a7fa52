package io.github.hive2bq.core.names;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.hiveql.Script;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private List<String> names(Path root) {
    return Stream.concat(
            Script.statements(List.of(root), warnings::add).stream()
                .flatMap(s -> Registration.of(s).stream()),
            FunctionsCsv.read(List.of(root), warnings::add).stream())
        .map(registration -> registration.name() + "=" + registration.className())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE FUNCTION mask AS 'com.acme.Mask';",
        "create temporary function MASK as \"com.acme.Mask\"",
        "\uFEFFCREATE FUNCTION `pii`.`mask`\r\n  AS 'com.acme.Mask'\r\n  USING JAR 'hdfs:///a.jar';\r\n",
        "-- CREATE FUNCTION old AS 'com.acme.Old';\nCREATE /* new */ FUNCTION pii.mask AS ' com.acme.Mask ';",
        "DROP FUNCTION IF EXISTS mask; CREATE OR REPLACE FUNCTION IF NOT EXISTS mask AS 'com.acme.Mask';",
        "CREATE FUNCTION ${hivevar:db}.mask AS 'com.acme.Mask';",
        "SET hivevar:p = com.acme;\nSET n=pii.mask;\nCREATE FUNCTION ${hiveconf:n} AS '${p}.Mask';",
        "CREATE FUNCTION f(x INT64) AS (x); CREATE FUNCTION mask AS 'com.acme.Mask'; SELECT 'CREATE FUNCTION g AS \"x\"'"
      })
  void hiveQlAsPeopleSaveIt(String script) throws IOException {
    Files.writeString(folder.resolve("Functions.HQL"), script);
    assertThat(names(folder)).containsExactly("mask=com.acme.Mask");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FunctionSchema,FunctionName,FunctionType,ClassName\npii,mask,JAVA,com.acme.Mask\n",
        "\uFEFFfunctionname,CLASSNAME\r\n\r\nMASK,com.acme.Mask\r\n,\r\n",
        "\"ClassName\";\"FunctionName\"\n\"com.acme.Mask\";\"pii.mask\"",
        "sep=\t\nFunction Name\tClass Name\n mask \t com.acme.Mask \n",
        "FunctionName | ClassName\rmask | com.acme.Mask\r"
      })
  void csvAsPeopleSaveIt(String csv) throws IOException {
    Files.writeString(folder.resolve("functions.csv"), csv);
    assertThat(names(folder)).containsExactly("mask=com.acme.Mask");
    assertThat(warnings).isEmpty();
  }

  @Test
  void dumpsOfDataAreNotKept() throws IOException {
    String insert = "INSERT INTO t VALUES (1, 2, 3);\n";
    Files.writeString(folder.resolve("large.sql"), insert.repeat(150_000));
    Files.writeString(folder.resolve("small.sql"), insert + "CREATE FUNCTION a AS 'A';" + insert);

    assertThat(Script.statements(List.of(folder), warnings::add)).hasSize(1);
    assertThat(warnings).containsExactly("large.sql is not read, as it is larger than 4 MB");
  }

  @Test
  void whatCannotBeReadIsNamed() throws IOException {
    Files.writeString(
        folder.resolve("a.hql"), "CREATE FUNCTION a AS 'A';", StandardCharsets.UTF_16);
    Files.writeString(folder.resolve("functions.csv"), "mask,com.acme.Mask\n");
    assertThat(names(folder)).isEmpty();
    assertThat(warnings)
        .containsExactly(
            "a.hql is not read, as it is UTF-16 or binary: save it as UTF-8",
            "functions.csv is not read, as it has no FunctionName and ClassName columns");
  }

  @Test
  void oneScriptMaySetAnothersVariables() throws IOException {
    Files.writeString(folder.resolve("a.hql"), "CREATE FUNCTION mask AS '${pkg}.Mask';");
    Files.writeString(folder.resolve("settings.hql"), "SET hivevar:pkg=com.acme;");
    assertThat(names(folder)).containsExactly("mask=com.acme.Mask");
  }

  @ParameterizedTest
  @ValueSource(strings = {"udfs.jar", "UDFS.JAR"})
  void jarsAreRead(String name) throws IOException {
    Path jar = folder.resolve(name);
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("hive/define.q"));
      out.write("CREATE FUNCTION mask AS 'com.acme.Mask'".getBytes(StandardCharsets.UTF_8));
    }
    assertThat(names(jar)).containsExactly("mask=com.acme.Mask");
  }
}
