package io.github.hive2bq.maven;

import io.github.hive2bq.core.model.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.toolchain.Toolchain;
import org.jspecify.annotations.Nullable;

/** Fetches each engine when it is first asked for, so a build pays only for those it uses. */
final class MavenToolbox implements Toolbox {
  private static final int OLDEST_JAVA = 17;

  private final Repositories repositories;
  private final Path java;
  private final List<Path> core;
  private final Map<Tool, List<Path>> fetched = new EnumMap<>(Tool.class);

  MavenToolbox(Repositories repositories, List<Path> core, @Nullable Toolchain toolchain) {
    this.repositories = repositories;
    this.core = core;
    this.java =
        Optional.ofNullable(toolchain)
            .map(jdk -> jdk.findTool("java"))
            .map(Path::of)
            .filter(launcher -> release(launcher) >= OLDEST_JAVA)
            .orElse(Path.of(System.getProperty("java.home"), "bin", "java"));
  }

  /**
   * The toolchain's, unless it is too old for the worker: then Maven's, which reads its classes.
   */
  @Override
  public Path java() {
    return java;
  }

  @Override
  public int javaRelease() {
    return Math.max(OLDEST_JAVA, release(java));
  }

  @Override
  public List<Path> classPath(Tool tool) {
    if (tool == Tool.CORE) {
      return core;
    }
    synchronized (fetched) {
      return fetched.computeIfAbsent(tool, this::fetch);
    }
  }

  private List<Path> fetch(Tool tool) {
    String line =
        Repositories.known(tool.name())
            .replace("{platform}", platform())
            .replace("{kernel}", platform().startsWith("macos") ? "darwin" : "linux");
    var natives = new NativeJars(repositories.session().getLocalRepository().getBasedir().toPath());
    return repositories.jars(line).stream().map(natives::quickest).toList();
  }

  /** As Javet names its native jars. */
  private static String platform() {
    String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String arch = System.getProperty("os.arch");
    return (os.startsWith("mac") ? "macos" : os.startsWith("windows") ? "windows" : os)
        + "-"
        + Map.of("amd64", "x86_64", "aarch64", "arm64").getOrDefault(arch, arch);
  }

  /** The feature release that a JDK's {@code release} file states; 0 if it states none. */
  private static int release(Path launcher) {
    try {
      String text = Files.readString(launcher.toRealPath().resolve("../../release").normalize());
      Matcher version = Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(text);
      return version.find() ? Integer.parseInt(version.group(1)) : 0;
    } catch (IOException e) {
      return 0;
    }
  }
}
