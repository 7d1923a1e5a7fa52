package io.github.hive2bq.core.transform;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.hiveql.Script;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.TransformSettings;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.core.testing.TestToolbox;
import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A folder of scripts and HiveQL, migrated as a build would. */
final class ScriptProject implements AutoCloseable {
  private final Transforms transforms;

  ScriptProject(
      Path folder, Map<String, String> files, String python, TransformSettings... settings)
      throws IOException {
    this(folder, files, python, null, settings);
  }

  ScriptProject(
      Path folder,
      Map<String, String> files,
      String python,
      Integer bare,
      TransformSettings[] settings)
      throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    List<Path> roots = List.of(folder);
    Transforms.Request request =
        new Transforms.Request(
            Fixtures.classPath(),
            Cluster.DEFAULT,
            roots,
            List.of(settings),
            List.of(),
            List.of("excluded.*"),
            EnumSet.allOf(Target.class),
            python,
            bare);
    transforms =
        new Transforms(
            request,
            Script.statements(roots, warning -> {}),
            Set.of("taken"),
            TestToolbox.INSTANCE,
            Fixtures.sandbox(),
            warning -> {});
  }

  List<String> names() {
    return transforms.names();
  }

  /** Migrates one function, with a row of the user's for each of the texts. */
  Migrated migrate(String name, String... texts) {
    List<Input> inputs =
        Stream.of(texts).map(text -> Input.of(List.of(new Value.Text(text)))).toList();
    return transforms.migrate(name, new Checker(Engines.inProcess()), signature -> inputs);
  }

  /** Hive's answers for the first inputs, as JSON, once the routine has passed on the target. */
  static List<String> answers(Migrated migrated, Target target, int count) {
    assertThat(migrated.target()).as("%s", migrated.reasons()).isEqualTo(target);
    Routine routine = migrated.routines().get(0);
    assertThat(routine.check().status())
        .as("%s %s", routine.check().reason(), migrated.reasons())
        .isEqualTo(Check.Status.PASSED);
    SqlType type = SqlType.of(routine.signatures().get(0).result());
    return routine.examples().get(0).samples().stream()
        .limit(count)
        .map(
            sample ->
                sample.outcome() instanceof Outcome.Returned returned
                    ? ValueJson.toJson(returned.value(), type).replace('"', '\'')
                    : "error")
        .toList();
  }

  static String refusal(Migrated migrated) {
    assertThat(migrated.target()).isEqualTo(Target.NONE);
    Reason reason = migrated.reasons().get(migrated.reasons().size() - 1);
    return reason.code()
        + " "
        + reason.chain().get(0).file()
        + ":"
        + reason.chain().get(0).line()
        + " "
        + reason.message();
  }

  @Override
  public void close() {
    transforms.close();
  }
}
