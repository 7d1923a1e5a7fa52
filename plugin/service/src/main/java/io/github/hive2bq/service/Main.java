package io.github.hive2bq.service;

import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Failures;
import io.github.hive2bq.runtime.remote.Manifest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;

/** {@code java -jar service.jar}: serves the manifest that lies beside the jar. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws Exception {
    PrintStream log = System.err;
    try {
      Settings settings = Settings.from(System.getenv());
      if (!settings.showFunctionOutput()) {
        // Functions and Hive's own loggers print rows.
        System.setOut(
            new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        System.setErr(System.out);
      }
      // Jetty and the functions' side each take a few tenths of a second to load.
      CompletableFuture<Lanes> loading = CompletableFuture.supplyAsync(() -> load(settings));
      loading.thenAcceptAsync(Lanes::warmUp);
      HttpServer server = new HttpServer(settings);
      int port = server.start(new RequestHandler(loading.join(), log));
      log.println("hive2bq: serving on port " + port);
    } catch (Exception e) {
      Throwable cause = Failures.rootCause(e);
      String text =
          cause instanceof IllegalArgumentException ? cause.getMessage() : Failures.describe(e);
      log.println("hive2bq: cannot start: " + text);
      // System.exit is forbidden by now. The launcher ends with status 1 if main throws.
      Thread.currentThread().setUncaughtExceptionHandler((thread, reported) -> {});
      throw e;
    }
  }

  private static Lanes load(Settings settings) {
    try {
      Exits.forbid();
      Path folder = ownFolder();
      Manifest manifest = read(folder.resolve(Manifest.FILE));
      adopt(manifest.cluster());
      return Lanes.open(folder, manifest, settings.callTimeout());
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Path ownFolder() throws URISyntaxException {
    return Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI())
        .resolveSibling("");
  }

  private static Manifest read(Path file) throws IOException {
    Manifest manifest;
    try {
      manifest = Manifest.parse(Files.readString(existing(file)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + e.getMessage());
    }
    for (List<String> jars : List.of(manifest.platform(), manifest.user())) {
      for (String jar : jars) {
        existing(file.resolveSibling(jar));
      }
    }
    return manifest;
  }

  private static Path existing(Path file) {
    if (!Files.isReadable(file)) {
      throw new IllegalArgumentException(
          "the file " + file + " is missing or unreadable; copy the whole remote folder");
    }
    return file;
  }

  /** Functions see the Hive cluster's settings, and not this machine's. */
  private static void adopt(Cluster cluster) throws ReflectiveOperationException {
    TimeZone.setDefault(TimeZone.getTimeZone(cluster.timeZone()));
    Locale.setDefault(cluster.locale());
    System.setProperty("user.timezone", cluster.timeZone().getId());
    System.setProperty("user.language", cluster.locale().getLanguage());
    System.setProperty("user.country", cluster.locale().getCountry());
    System.setProperty("file.encoding", cluster.charset());
    Charset charset = Charset.forName(cluster.charset());
    if (!charset.equals(Charset.defaultCharset())) {
      // The JDK has no setter, and "java -jar" cannot carry -Dfile.encoding.
      Field field = Charset.class.getDeclaredField("defaultCharset");
      field.setAccessible(true);
      field.set(null, charset);
    }
  }
}
