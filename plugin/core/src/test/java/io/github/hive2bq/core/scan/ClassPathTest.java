package io.github.hive2bq.core.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.TestToolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jars as users have them: split, fat, old, incomplete and damaged. */
class ClassPathTest {
  private static final String UDF = "org.apache.hadoop.hive.ql.exec.UDF";
  private static final String IN_HIVES_PACKAGE = "org/apache/hadoop/hive/ql/udf/Mine";
  private static final String BESIDE_HIVES_PACKAGES = "org/apache/hadoop/hive/udf/Ours";

  @TempDir static Path classes;
  @TempDir Path folder;

  @BeforeAll
  static void compile() {
    Fixtures.compile(
        Map.of(
            "other.base.Base",
                "package other.base; public abstract class Base extends " + UDF + " {}",
            "com.acme.Child",
                "package com.acme; public class Child extends other.base.Base { public int evaluate() { return 1; } }",
            "org.lib.Store",
                "package org.lib; public class Store { public static boolean drop() { return new java.io.File(\"x\").delete(); } }",
            "com.acme.Drop",
                "package com.acme; public class Drop extends "
                    + UDF
                    + " { public boolean evaluate() { return org.lib.Store.drop(); } }",
            "org.apache.hadoop.hive.udf.Ours",
                "package org.apache.hadoop.hive.udf; public class Ours extends "
                    + UDF
                    + " { public int evaluate() { return 1; } }",
            "org.apache.hadoop.hive.ql.udf.Mine",
                "package org.apache.hadoop.hive.ql.udf; public class Mine extends "
                    + UDF
                    + " { public int evaluate() { return 1; } }"),
        classes,
        List.of());
  }

  @Test
  void findsABaseClassInAnotherJar() throws IOException {
    assertThat(scan(jar("a.jar", own("com/acme/Child")), jar("b.jar", own("other/base/Base"))))
        .singleElement()
        .extracting(HiveFunction::ownClasses)
        .isEqualTo(List.of("com.acme.Child", "other.base.Base"));
  }

  @Test
  void namesAMissingBaseClass() throws IOException {
    Path jar = jar("a.jar", own("com/acme/Child"));
    assertRejected(
        jar,
        "com.acme.Child in " + jar + " extends other.base.Base, which is not on the class path");
  }

  @Test
  void refusesOnlyTheFunctionThatLacksADependency() throws IOException {
    assertThat(scan(jar("a.jar", own("com/acme/Drop", IN_HIVES_PACKAGE))))
        .map(function -> function.refusals().stream().map(Reason::message).toList())
        .containsExactly(
            List.of("it needs the class org.lib.Store, which is not on the class path"), List.of());
  }

  @Test
  void onlySuspectsAnEffectInALibrary() throws IOException {
    HiveFunction drop =
        scan(jar("a.jar", own("com/acme/Drop")), jar("b.jar", own("org/lib/Store"))).get(0);
    assertThat(drop.effects())
        .extracting(Effect::evidence)
        .containsExactly(Effect.Evidence.LIBRARY);
    assertThat(drop.refusals()).isEmpty();
    assertThat(scan(jar("thin.jar", own("com/acme/Drop", "org/lib/Store"))).get(0).refusals())
        .hasSize(1);
  }

  @Test
  void tellsTheUsersCodeFromWhatAFatJarBundles() throws IOException {
    Map<String, byte[]> entries =
        own("com/acme/Drop", "org/lib/Store", IN_HIVES_PACKAGE, BESIDE_HIVES_PACKAGES);
    try (ZipFile hive = new ZipFile(TestToolbox.hiveExec().toFile())) {
      for (String name :
          List.of("exec/UDF", "exec/FunctionRegistry", "udf/UDFSin", "udf/UDFMath")) {
        String entry = "org/apache/hadoop/hive/ql/" + name + ".class";
        entries.put(entry, hive.getInputStream(hive.getEntry(entry)).readAllBytes());
      }
    }
    entries.put("META-INF/versions/21/com/acme/Drop.class", new byte[3]);
    entries.put("__MACOSX/com/acme/._Drop.class", new byte[3]);
    List<HiveFunction> functions = scan(jar("assembly.jar", entries));
    assertThat(functions)
        .extracting(HiveFunction::className)
        .containsExactly(
            "com.acme.Drop",
            IN_HIVES_PACKAGE.replace('/', '.'),
            BESIDE_HIVES_PACKAGES.replace('/', '.'));
    assertThat(functions.get(0).ownClasses()).containsExactly("com.acme.Drop");
  }

  @Test
  void takesHivesBuiltInsWhenHiveIsTheInput() {
    assertThat(
            Scanner.scan(
                    Fixtures.classPath(TestToolbox.hiveExec()),
                    List.of("UDFSin", "GenericUDFBridge", "GenericUDFLower"),
                    List.of())
                .functions())
        .extracting(HiveFunction::className)
        .containsExactly(
            "org.apache.hadoop.hive.ql.udf.UDFSin",
            "org.apache.hadoop.hive.ql.udf.generic.GenericUDFLower");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 8, 21, 25})
  void readsTheClassFilesOf(int java) throws IOException {
    assertThat(scan(jar("a.jar", compiledFor(java)))).hasSize(1);
  }

  @Test
  void namesWhatCannotBeRead() throws IOException {
    String entry = IN_HIVES_PACKAGE + ".class";
    byte[] whole = own(IN_HIVES_PACKAGE).get(entry);
    assertRejected(folder.resolve("none.jar"), "none.jar does not exist");
    assertRejected(
        Files.writeString(folder.resolve("page.jar"), "<html>"), "page.jar is not a readable jar");
    assertRejected(
        jar("text.jar", Map.of(entry, new byte[64])),
        "text.jar is corrupt: it is not a class file");
    assertRejected(jar("new.jar", compiledFor(40)), "new.jar is compiled for Java 40");
    assertRejected(
        jar("huge.jar", Map.of(entry, new byte[Archive.MAX_CLASS_BYTES + 1])),
        "huge.jar is larger than the limit of 16 MB");
    for (int length : new int[] {whole.length / 4, whole.length - 20}) {
      Path jar = jar("cut.jar", Map.of(entry, Arrays.copyOf(whole, length)));
      assertRejected(jar, entry + " in " + jar + " is corrupt");
    }
  }

  @Test
  void prefersTheUsersLibraryOnlyWhereHivesLacksAMethod() throws IOException {
    Path library = Files.createDirectory(folder.resolve("guava"));
    Path input = Files.createDirectory(folder.resolve("input"));
    String function =
        "package a; public class %s extends "
            + UDF
            + " { public String evaluate(String s) { return com.google.common.base.Strings.%s(s); } }";
    Fixtures.compile(
        Map.of(
            "com.google.common.base.Strings",
            "package com.google.common.base; public class Strings { public static String later(String s) { return s; } public static String nullToEmpty(String s) { return s; } }",
            "a.Newer",
            function.formatted("Newer", "later"),
            "a.Common",
            function.formatted("Common", "nullToEmpty")),
        library,
        List.of());
    Files.move(library.resolve("a"), input.resolve("a"));
    ClassPath given = new ClassPath(List.of(input), List.of(library), TestToolbox.platform());

    assertThat(Scanner.scan(given, List.of("Common"), List.of()).classPath()).isEqualTo(given);
    assertThat(Scanner.scan(given, List.of(), List.of()).classPath().platform())
        .startsWith(library);
  }

  @Test
  void refusesWindowFunctions() {
    assertThat(
            Scanner.scan(
                    Fixtures.classPath(TestToolbox.hiveExec()),
                    List.of("GenericUDAFRank", "GenericUDFLag"),
                    List.of())
                .functions())
        .flatMap(HiveFunction::refusals)
        .map(Reason::code)
        .containsExactly(ReasonCode.DEPENDS_ON_EARLIER_ROWS, ReasonCode.DEPENDS_ON_EARLIER_ROWS);
  }

  private static Map<String, byte[]> compiledFor(int java) throws IOException {
    Map<String, byte[]> entries = own(IN_HIVES_PACKAGE);
    entries.values().forEach(bytes -> bytes[7] = (byte) (44 + java));
    return entries;
  }

  private static void assertRejected(Path input, String message) {
    assertThatThrownBy(() -> scan(input))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  private static List<HiveFunction> scan(Path input, Path... libraries) {
    return Scanner.scan(
            new ClassPath(List.of(input), List.of(libraries), TestToolbox.platform()),
            List.of(),
            List.of())
        .functions();
  }

  private static Map<String, byte[]> own(String... names) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    for (String name : names) {
      entries.put(name + ".class", Files.readAllBytes(classes.resolve(name + ".class")));
    }
    return entries;
  }

  private Path jar(String name, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return folder.resolve(name);
  }
}
