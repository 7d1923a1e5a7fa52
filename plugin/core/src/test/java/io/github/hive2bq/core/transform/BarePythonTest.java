package io.github.hive2bq.core.transform;

import static io.github.hive2bq.core.transform.ScriptProject.answers;
import static io.github.hive2bq.core.transform.ScriptProject.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.TransformSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BarePythonTest {
  private static final String LOOP = "import sys\nfor line in sys.stdin:\n    ";
  private static final Map<String, String> FILES =
      Map.of(
          "title.py",
          LOOP + "print(line.rstrip('\\n').title())\n",
          "dashes.py",
          LOOP + "print(line.rstrip('\\n').replace(' ', '-'))\n",
          "syntax.py",
          LOOP + "print(f'{line[:-1].title()}')\n",
          "module.py",
          "import statistics\n" + LOOP + "print(line.rstrip('\\n').title())\n",
          "method.py",
          LOOP + "print(line.rstrip('\\n').casefold())\n",
          "chance.py",
          "import random\n" + LOOP + "print(line.rstrip('\\n').title() + random.choice('ab'))\n",
          "q.hql",
          Stream.of("chance", "title", "dashes", "syntax", "module", "method")
              .map("SELECT TRANSFORM(a) USING 'python %s.py' AS a FROM t;"::formatted)
              .collect(Collectors.joining("\n")));

  @TempDir Path folder;

  private ScriptProject project(String python, Integer bare) throws IOException {
    return new ScriptProject(folder, FILES, python, bare, new TransformSettings[0]);
  }

  @Test
  void takesPython3OnlyWhereNoOtherAnswerIsPossible() throws IOException {
    try (ScriptProject project = project("python3", null)) {
      assertThat(refusal(project.migrate("title")))
          .startsWith("python-version-unknown title.py:1")
          .containsPattern("Python 3 gives .* and Python 2 gives");
      assertThat(answers(project.migrate("dashes", "é a"), Target.PYTHON, 1))
          .containsExactly("[{'a':'é-a'}]");
      assertThat(refusal(project.migrate("chance")))
          .startsWith("python-version-unknown")
          .contains("cannot be compared");
      for (String only3 : List.of("syntax", "module")) {
        assertThat(answers(project.migrate(only3, "élan"), Target.PYTHON, 1))
            .containsExactly("[{'a':'Élan'}]");
      }
      assertThat(answers(project.migrate("method", "Élan"), Target.PYTHON, 1))
          .containsExactly("[{'a':'élan'}]");
    }
  }

  @Test
  void followsTheSetting() throws IOException {
    try (ScriptProject two = project("python3", 2);
        ScriptProject three = project("python3", 3)) {
      assertThat(answers(two.migrate("title", "élan"), Target.PYTHON, 1))
          .containsExactly("[{'a':'éLan'}]");
      assertThat(answers(three.migrate("title", "élan"), Target.PYTHON, 1))
          .containsExactly("[{'a':'Élan'}]");
    }
    assertThatThrownBy(() -> project("python3", 27)).hasMessageContaining("must be 2 or 3");
  }

  @Test
  void doesNotGuessWhereItCannotCompare() throws IOException {
    try (ScriptProject project = project("no-such-python", null)) {
      assertThat(refusal(project.migrate("dashes"))).startsWith("python-version-unknown");
    }
  }
}
