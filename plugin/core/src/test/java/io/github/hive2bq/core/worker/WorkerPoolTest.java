package io.github.hive2bq.core.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.Snippets;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.core.worker.GuardTest.Deed;
import io.github.hive2bq.runtime.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerPoolTest {
  private static final HiveFunction FUNCTION = GuardTest.FUNCTION;

  @Test
  void startsStaticFieldsAfreshForEachJobAndReload() {
    Deed count = new Deed("count", "");
    Job<String> job =
        bench -> {
          String before = count.run(bench) + ", " + count.run(bench);
          bench.reload();
          return before + ", " + count.run(bench);
        };
    for (int i = 0; i < 2; i++) {
      assertThat(Fixtures.run(FUNCTION, job)).isEqualTo("returned 1, returned 2, returned 1");
    }
  }

  @Test
  void endsTheSameLoopAtTheSameStepEveryTime() {
    long rounds = Budget.PER_CALL + Budget.PER_DRAW - 2;
    for (int i = 0; i < 2; i++) {
      assertThat(Fixtures.run(FUNCTION, new Deed("loop", "" + (rounds + 1))))
          .startsWith("returned");
      assertThat(Fixtures.run(FUNCTION, new Deed("loop", "" + (rounds + 2))))
          .isEqualTo("over steps");
    }
  }

  @Test
  void leavesEachCallItsAllowanceWhenTheReserveIsSpent() {
    String endings =
        Fixtures.run(
            FUNCTION,
            bench ->
                LongStream.of(-1, -1, -1, 2 * Budget.PER_CALL, Budget.PER_CALL / 2)
                    .mapToObj(rounds -> new Deed("loop", "" + rounds).run(bench).split(" ")[0])
                    .collect(Collectors.joining(" ")));
    assertThat(endings).isEqualTo("over over over over returned");
  }

  @Test
  void servesClassFilesAsTheyWereCompiled() throws IOException {
    String name = GuardTest.DEEDS.replace('.', '/') + ".class";
    byte[] served =
        Fixtures.run(
            FUNCTION,
            bench -> {
              try (InputStream in = bench.loader().getResourceAsStream(name)) {
                return in.readAllBytes();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(served).isEqualTo(ClassLoader.getSystemResourceAsStream(name).readAllBytes());
  }

  @Test
  void doesNotRunAFunctionThatDoesHarm() {
    Snippets snippets =
        new Snippets(
            "pool",
            """
            public class Writes extends UDF {
              public boolean evaluate(String name) { return new java.io.File(name).delete(); }
            }""");
    assertThat(Fixtures.sandbox().run(snippets.get("Writes"), bench -> "ran"))
        .isEqualTo(new Sandbox.Lost<>("it is not run, as it calls java.io.File.delete", List.of()));
  }

  @Test
  void keepsTheClustersSettingsThroughCrashesAndLeavesNoProcess(@TempDir Path folder)
      throws IOException {
    Path classes = folder.resolve("clässes with spaces");
    Path deeds = classes.resolve(GuardTest.DEEDS.replace('.', '/') + ".class");
    Files.createDirectories(deeds.getParent());
    Files.write(deeds, Agent.classFile(GuardTest.DEEDS));
    Cluster cluster =
        new Cluster(ZoneId.of("Asia/Tokyo"), Locale.forLanguageTag("tr-TR"), "ISO-8859-9");
    Sandbox.Done<String> settings =
        new Sandbox.Done<>("returned Asia/Tokyo tr_TR ISO-8859-9", List.of());
    Job<Long> pid = bench -> ProcessHandle.current().pid();
    Set<Long> workers = new HashSet<>();
    try (Sandbox sandbox =
        new WorkerPool(TestToolbox.INSTANCE, Fixtures.classPath(classes), cluster)) {
      assertThat(sandbox.run(FUNCTION, new Deed("changeDefaults", ""))).isEqualTo(settings);
      assertThat(sandbox.run(FUNCTION, new Deed("defaults", ""))).isEqualTo(settings);
      workers.add(((Sandbox.Done<Long>) sandbox.run(FUNCTION, pid)).result());

      assertThat(sandbox.run(FUNCTION, new Deed("crash", "")))
          .isInstanceOfSatisfying(
              Sandbox.Lost.class,
              lost -> assertThat(lost.cause()).startsWith("the worker ended with status"));
      assertThat(sandbox.run(FUNCTION, new Deed("defaults", ""))).isEqualTo(settings);
      workers.add(((Sandbox.Done<Long>) sandbox.run(FUNCTION, pid)).result());

      sandbox.run(FUNCTION, new Deed("leaveThread", ""));
      workers.add(((Sandbox.Done<Long>) sandbox.run(FUNCTION, pid)).result());
    }
    assertThat(workers).hasSize(3).allMatch(id -> ProcessHandle.of(id).isEmpty());
  }

  @Test
  void namesALauncherThatIsMissing(@TempDir Path folder) {
    Path java = folder.resolve("java");
    try (Sandbox sandbox =
        new WorkerPool(new TestToolbox(java), Fixtures.classPath(), Cluster.DEFAULT)) {
      assertThatThrownBy(() -> sandbox.run(FUNCTION, bench -> ""))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageStartingWith("cannot run " + java);
    }
  }
}
