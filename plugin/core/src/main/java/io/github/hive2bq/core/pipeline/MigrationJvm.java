package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.fork.Fork;
import io.github.hive2bq.core.fork.ForkLostException;
import io.github.hive2bq.core.fork.Launch;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.report.Baseline;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a migration in a JVM of its own, and fetches its tools for it. In Maven's JVM the optimising
 * compiler would spend more time on this short-lived code than the code itself takes.
 */
final class MigrationJvm {
  /** Each step of a migration has a limit of its own. */
  private static final Duration NO_LIMIT = Duration.ofDays(365);

  private MigrationJvm() {}

  /**
   * What the migration is told.
   *
   * @param store the folder of the cache
   * @param staging the empty folder that it writes to
   */
  record Order(Request request, Baseline baseline, Path store, Path staging)
      implements Serializable {}

  /** The first message. */
  record Start(Order order, Path java, int javaRelease, List<Path> core) implements Serializable {}

  /** A tool's jars, or why there are none. */
  record Fetched(Toolbox.Tool tool, List<Path> jars, @Nullable String failure)
      implements Serializable {}

  static Verdict run(Order order, Toolbox toolbox, Progress progress) {
    List<Path> core = toolbox.classPath(Toolbox.Tool.CORE);
    try (Fork fork = Fork.start(launch(toolbox.java(), core))) {
      Serializable message = new Start(order, toolbox.java(), toolbox.javaRelease(), core);
      while (true) {
        Serializable event = fork.ask(message, NO_LIMIT);
        if (event instanceof Verdict verdict) {
          return verdict;
        } else if (event instanceof Toolbox.Tool tool) {
          message = fetch(tool, toolbox);
        } else {
          progress.say((String) event);
          message = true;
        }
      }
    } catch (ForkLostException e) {
      throw new InvalidInputException(String.valueOf(e.getMessage()), e);
    }
  }

  private static Launch launch(Path java, List<Path> core) {
    List<String> options =
        Stream.concat(
                Stream.of("-Xms192m"),
                Stream.of("os.name", "os.arch", "java.io.tmpdir")
                    .map(name -> "-D" + name + "=" + System.getProperty(name)))
            .toList();
    // It looks for Python as the user would. Options for other JVMs may clash with its own.
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    return new Launch("the migration", java, core, options, environment, MigrationHandler.class);
  }

  private static Fetched fetch(Toolbox.Tool tool, Toolbox toolbox) {
    try {
      return new Fetched(tool, toolbox.classPath(tool), null);
    } catch (InvalidInputException e) {
      return new Fetched(tool, List.of(), e.getMessage());
    }
  }
}
