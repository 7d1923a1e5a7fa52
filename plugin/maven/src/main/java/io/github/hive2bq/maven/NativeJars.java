package io.github.hive2bq.maven;

import io.github.hive2bq.core.output.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Keeps the jars of the engines' native code without their compression, in the local repository. An
 * engine copies its code out at each start, and inflating it took half of that start.
 */
record NativeJars(Path localRepository) {
  private static final Pattern NATIVE = Pattern.compile("(zetasql-jni-channel|javet-v8)-[a-z].*");

  /** The jar to put on a class path in place of the given one. */
  Path quickest(Path jar) {
    String name = String.valueOf(jar.getFileName());
    if (!NATIVE.matcher(name).matches()) {
      return jar;
    }
    Path stored = localRepository.resolve(".cache/hive2bq").resolve(name);
    try {
      if (!Files.exists(stored)) {
        AtomicFile.write(stored, out -> store(jar, out));
      }
      return stored;
    } catch (IOException readOnlyOrFull) {
      return jar;
    }
  }

  private static void store(Path jar, OutputStream out) throws IOException {
    try (ZipFile from = new ZipFile(jar.toFile());
        ZipOutputStream to = new ZipOutputStream(out)) {
      for (ZipEntry entry : Collections.list(from.entries())) {
        ZipEntry plain = new ZipEntry(entry);
        plain.setMethod(ZipEntry.STORED);
        plain.setCompressedSize(entry.getSize());
        to.putNextEntry(plain);
        from.getInputStream(entry).transferTo(to);
      }
    }
  }
}
