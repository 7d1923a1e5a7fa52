package io.github.hive2bq.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeJarsTest {
  private static final byte[] CODE = "native ".repeat(10_000).getBytes(StandardCharsets.UTF_8);

  @TempDir Path folder;

  private Path jar(String name) throws IOException {
    Path jar = folder.resolve(name);
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("lib/"));
      out.putNextEntry(new ZipEntry("lib/engine.so"));
      out.write(CODE);
    }
    return jar;
  }

  @Test
  void storesNativeCodeWithoutCompression() throws IOException {
    Path repository = folder.resolve("repository");
    Path stored = new NativeJars(repository).quickest(jar("javet-v8-linux-x86_64-5.0.6.jar"));

    assertThat(stored).startsWith(repository);
    try (ZipFile zip = new ZipFile(stored.toFile())) {
      ZipEntry entry = zip.getEntry("lib/engine.so");
      assertThat(entry.getMethod()).isEqualTo(ZipEntry.STORED);
      assertThat(zip.getInputStream(entry)).hasBinaryContent(CODE);
    }
  }

  @Test
  void leavesOtherJars() throws IOException {
    Path jar = jar("zetasql-jni-channel-2025.09.1.jar");
    assertThat(new NativeJars(folder).quickest(jar)).isEqualTo(jar);
  }

  @Test
  void usesTheOriginalWhereNothingCanBeWritten() throws IOException {
    Path jar = jar("zetasql-jni-channel-linux-2025.09.1.jar");
    assertThat(new NativeJars(jar).quickest(jar)).isEqualTo(jar);
  }
}
