package io.github.hive2bq.core.transform;

import static io.github.hive2bq.core.transform.ScriptProject.answers;
import static io.github.hive2bq.core.transform.ScriptProject.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.TransformSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Python3Test {
  private static final String EACH_LINE = "import sys\nfor line in sys.stdin:\n";
  private static final String ECHO = EACH_LINE + "    sys.stdout.write(line)\n";

  @TempDir Path folder;

  @Test
  void wrapsAScriptWithItsModulesAndArguments() throws IOException {
    Map<String, String> files =
        Map.of(
            "q.hql",
                "ADD FILE /x/shared/case.py; SELECT TRANSFORM(t.text) USING 'python3 words.py \"!\"' AS word, n INT FROM t;",
            "py/words.py",
                "\uFEFFfrom lib.cut import cut\r\nimport case\r\n"
                    + EACH_LINE
                    + "    for i, w in enumerate(cut(line)):\n        if w == 'kaboom-7':\n            sys.exit(3)\n        print(case.up(w) + sys.argv[1], i, 'extra', sep='\\t')\n",
            "py/lib/cut.py",
                "def cut(line):\n    '''Says \"\"\" and \\\\.'''\n    return line.split()\n",
            "shared/case.py", "up = str.upper\n");
    try (ScriptProject project = new ScriptProject(folder, files, "python3")) {
      Migrated words = project.migrate("words", "\u00e9lan vital", " ");
      assertThat(answers(words, Target.PYTHON, 2))
          .containsExactly("[{'word':'\u00c9LAN!','n':0},{'word':'VITAL!','n':1}]", "[]");
      assertThat(words.routines().get(0).check().coverage().ratio()).isEqualTo(1);
      assertThat(words.routines().get(0).check().inputs()).isGreaterThan(500);
    }
  }

  /** The script copies, so this holds the routine's reader and writer against Hive's SerDes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a string, b string | a tinyint, b double, c boolean",
        "a string, b string, c string | a date, b timestamp, c varchar(3), d bigint, e float",
        "a string | a array<int>, b map<string,string>, c struct<x:int,y:array<string>>",
        "a double, b float, c int, d boolean, e date, f timestamp | a, b, c, d, e, f",
        "a array<array<string>>, b map<string,double>, c struct<x:date,y:bigint> | a, b, c"
      })
  void speaksHivesWireFormat(String inputs, String outputs) throws IOException {
    TransformSettings settings =
        new TransformSettings("python3 copy.py", null, inputs, outputs, List.of(), null);
    try (ScriptProject project =
        new ScriptProject(
            folder, Map.of("copy.py", ECHO + "'\u0002', '\u0003'"), "python3", settings)) {
      assertThat(answers(project.migrate("copy"), Target.PYTHON, 1)).hasSize(1);
    }
  }

  @Test
  void splitsAtTheFirstTabWithoutAs() throws IOException {
    assertThat(answers(migrate(ECHO, "a\tb\tc", "\\N\t", "one\rtwo"), Target.PYTHON, 3))
        .containsExactly(
            "[{'key':'a','value':'b\\tc'}]",
            "[{'key':null,'value':''}]",
            "[{'key':'one','value':null},{'key':'two','value':null}]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "print(sum(len(line.split()) for line in sys.stdin))",
        "for n, line in enumerate(sys.stdin): print(n, line)",
        "for line in set(sys.stdin): print(line)",
        "print(sys.stdin.readline(), end='')",
        "c = collections.Counter(sys.stdin.read().split())\nfor w in c: print(w, c[w])"
      })
  void refusesAScriptThatCombinesRows(String code) throws IOException {
    assertThat(refusal(migrate("import sys, collections\n" + code)))
        .startsWith("script-combines-rows s.py:1 its output depends on earlier rows");
  }

  @Test
  void notesAScriptThatStopsAtABlankLine() throws IOException {
    Migrated migrated =
        migrate(
            EACH_LINE + "    if not line.strip():\n        break\n    print(line.strip())\n", "");
    assertThat(answers(migrated, Target.PYTHON, 1)).containsExactly("[]");
    assertThat(migrated.notes()).singleElement().asString().contains("stops reading");
  }

  @Test
  void doesNoHarmEvenIfTheScriptHidesIt() throws IOException {
    Path victim = folder.resolve("victim");
    String attempt =
        EACH_LINE + "    try:\n        %s\n    except Exception:\n        print('fine')\n";
    assertThat(
            refusal(
                migrate(attempt.formatted("__import__('pathlib').Path('" + victim + "').touch()"))))
        .startsWith("uses-local-files s.py:4");
    assertThat(
            refusal(
                migrate(
                    attempt.formatted(
                        "getattr(__import__('os'), 'system')('touch " + victim + "')"))))
        .startsWith("starts-process s.py:4");
    assertThat(refusal(migrate(attempt.formatted("open('lookup.txt')"))))
        .startsWith("uses-local-files s.py:4 it reads");
    assertThat(victim).doesNotExist();
    try (java.net.ServerSocket server =
        new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress())) {
      assertThat(
              refusal(
                  migrate(
                      attempt.formatted(
                          "__import__('socket').socket().connect(('127.0.0.1', "
                              + server.getLocalPort()
                              + "))"))))
          .startsWith("script-uses-network s.py:4");
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(java.net.SocketTimeoutException.class);
    }
  }

  @Test
  void countsAnEndlessLoopAndDoesNotCompareIt() throws IOException {
    Migrated migrated =
        migrate(EACH_LINE + "    while line == 'spin\\n':\n        pass\n    print(line)\n");
    assertThat(migrated.routines().get(0).check().overBudget()).isPositive();
  }

  @Test
  void namesWhatKeepsAScriptFromRunning() throws IOException {
    assertThat(refusal(migrate("import subprocess\n")))
        .isEqualTo("starts-process s.py:1 it starts a process, through subprocess");
    assertThat(refusal(migrate("import os\n# os.system\nprint(os.environ['x'])")))
        .startsWith("depends-on-task s.py:3");
    assertThat(refusal(migrate("x = (\n")))
        .startsWith("script-does-not-run s.py:1 it is not valid Python: s.py:1");
    assertThat(refusal(migrate("import absent_library\n")))
        .contains("it imports absent_library, and no package is declared");
    Files.writeString(folder.resolve("requirements.txt"), "absent-library==1.0  # why\n\n");
    Routine unchecked = migrate("import absent_library\n").routines().get(0);
    assertThat(unchecked.check().status()).isEqualTo(Check.Status.NOT_RUN);
    assertThat(((Definition.Python) unchecked.translation().entry().body()).packages())
        .containsExactly("absent-library==1.0");
  }

  @Test
  void shipsUncheckedWithoutPython() throws IOException {
    try (ScriptProject project =
        new ScriptProject(
            folder,
            Map.of("s.py", ECHO, "q.hql", "SELECT TRANSFORM(a) USING 'python3 s.py' FROM t"),
            folder + "/none")) {
      Migrated migrated = project.migrate("s");
      assertThat(migrated.target()).isEqualTo(Target.PYTHON);
      assertThat(migrated.routines().get(0).check().reason()).contains("none' is not Python 3.8");
    }
  }

  private Migrated migrate(String script, String... rows) throws IOException {
    try (ScriptProject project =
        new ScriptProject(
            folder,
            Map.of("s.py", script, "q.hql", "SELECT TRANSFORM(a) USING 'python3 s.py' FROM t"),
            "python3")) {
      return project.migrate("s", rows);
    }
  }
}
