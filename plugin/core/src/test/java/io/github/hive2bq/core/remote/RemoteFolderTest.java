package io.github.hive2bq.core.remote;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.remote.Manifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemoteFolderTest {
  @TempDir static Path root;

  /** Each package of the fixtures becomes an entry of the class path. */
  private static final Map<String, String> SOURCES =
      Map.of(
          "own.Plain",
              "public class Plain { direct.A a; java.sql.Date lookup = new java.sql.Date(0); String file = \"/rules.properties\"; }",
          "own.Loader",
              "public class Loader { Object f(String n) throws Exception { return Class.forName(n); } }",
          "own.Connects",
              "public class Connects { Object f() throws Exception { return java.sql.DriverManager.getConnection(\"\"); } }",
          "direct.A", "public interface A {}",
          "direct.Unmentioned", "public class Unmentioned { void f(long n, indirect.A[] a) {} }",
          "indirect.A", "public class A {}",
          "provider.A", "public class A {}",
          "configured.A", "public class A {}",
          "driver.A", "public class A {}",
          "unused.A", "public class A {}");

  private static final List<String> LIBRARIES =
      List.of("direct", "indirect", "provider", "configured", "driver", "data", "unused");

  @BeforeAll
  static void layOut() throws IOException {
    Map<String, String> sources = new HashMap<>();
    SOURCES.forEach(
        (name, text) -> sources.put(name, "package " + name.split("\\.")[0] + ";" + text));
    Path all = Files.createDirectory(root.resolve("all"));
    Fixtures.compile(sources, all, List.of());
    for (String name : SOURCES.keySet()) {
      String file = name.replace('.', '/') + ".class";
      write(name.split("\\.")[0] + "/" + file, Files.readAllBytes(all.resolve(file)));
    }
    write("own/rules.properties", "plugin=configured.A".getBytes(StandardCharsets.UTF_8));
    write("provider/META-INF/services/direct.A", "provider.A\n".getBytes(StandardCharsets.UTF_8));
    write(
        "driver/META-INF/services/java.sql.Driver", "driver.A\n".getBytes(StandardCharsets.UTF_8));
    write("data/words", new byte[1]);
    write("hive/org/apache/hadoop/hive/ql/exec/UDF.class", new byte[1]);
    write("derby/org/apache/derby/A.class", new byte[1]);
    write("derby/lookup.class", new byte[1]);
    write("service.jar", new byte[1]);
  }

  @Test
  void shipsWhatTheFunctionsCanReach(@TempDir Path folder) throws IOException {
    Manifest manifest = writeFolder(folder, "own.Plain");
    assertThat(manifest.platform()).containsExactly("lib/hive.jar");
    assertThat(manifest.user())
        .containsExactly(
            "lib/own.jar",
            "lib/direct.jar",
            "lib/indirect.jar",
            "lib/provider.jar",
            "lib/configured.jar",
            "lib/data.jar");
    try (ZipFile own = new ZipFile(folder.resolve("lib/own.jar").toFile())) {
      assertThat(own.getEntry("own/Plain.class")).isNotNull();
    }
    assertThat(folder.resolve("Dockerfile")).content().contains("USER 65532");
  }

  @Test
  void shipsWhatTheJdkLooksUpForAnApiInUse(@TempDir Path folder) throws IOException {
    assertThat(writeFolder(folder, "own.Connects").user())
        .containsExactly("lib/own.jar", "lib/driver.jar", "lib/data.jar");
  }

  @Test
  void codeThatLoadsClassesByNameGetsEveryLibrary(@TempDir Path folder) throws IOException {
    assertThat(writeFolder(folder, "own.Loader").user()).hasSize(1 + LIBRARIES.size());
  }

  @Test
  void aLaterBuildGivesTheSameBytes(@TempDir Path first, @TempDir Path second) throws IOException {
    writeFolder(first, "own.Plain");
    Files.setLastModifiedTime(root.resolve("own/own/Plain.class"), FileTime.fromMillis(0));
    writeFolder(second, "own.Plain");
    assertThat(FileIndex.tree(second).keySet()).isEqualTo(FileIndex.tree(first).keySet());
    for (Path file : FileIndex.tree(first).values()) {
      if (Files.isRegularFile(file)) {
        assertThat(second.resolve(first.relativize(file))).hasSameBinaryContentAs(file);
      }
    }
  }

  private static Manifest writeFolder(Path folder, String className) throws IOException {
    Signature signature =
        new Signature(
            className,
            Form.SIMPLE_UDF,
            List.of(),
            HiveType.Primitive.INT,
            Signature.Inspectors.WRITABLE);
    ClassPath classPath =
        new ClassPath(
            List.of(root.resolve("own")),
            LIBRARIES.stream().map(root::resolve).toList(),
            List.of(root.resolve("hive"), root.resolve("derby")));
    RemoteFolder.write(
        folder,
        List.of(new RemoteFolder.Entry("f", signature)),
        classPath,
        Cluster.DEFAULT,
        root.resolve("service.jar"),
        22);
    assertThat(folder.resolve("Dockerfile")).content().contains("FROM eclipse-temurin:25-jre");
    return Manifest.parse(Files.readString(folder.resolve(Manifest.FILE)));
  }

  private static void write(String path, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.write(root.resolve(path), bytes);
  }
}
