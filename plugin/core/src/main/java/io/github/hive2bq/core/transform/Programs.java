package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.hiveql.Script;
import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.TransformSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that a command runs, and what belongs to it. */
final class Programs {
  /** BigQuery takes a statement of up to 1 MB, and quoting makes the text longer. */
  private static final int MAX_CHARACTERS = 256 << 10;

  private final Map<String, Script> files = new LinkedHashMap<>();
  private final List<String> added = new ArrayList<>();

  /** Reads the Python files under the roots, and those that the commands name. */
  Programs(
      List<Path> roots,
      List<Command> commands,
      List<Statement> statements,
      Consumer<String> warnings) {
    String named =
        commands.stream()
            .map(command -> "|(.*/)?" + Pattern.quote(command.script()))
            .collect(Collectors.joining());
    Script.find(roots, Pattern.compile(".*\\.py|(.*/)?requirements\\.txt" + named), warnings)
        .forEach(file -> files.putIfAbsent(file.name(), file));
    for (Statement statement : statements) {
      if (statement.has(0, "add") && (statement.has(1, "file") || statement.has(1, "files"))) {
        statement.tokens().stream()
            .skip(2)
            .forEach(token -> added.add(token.text().replaceAll("[\"']", "")));
      }
    }
  }

  /** The program of a clause, where a bare {@code python} is of the given version, if any. */
  Program of(Clause clause, @Nullable TransformSettings settings, @Nullable Integer bare)
      throws Refused {
    Command command = clause.command();
    Script main =
        command.path().startsWith("-")
            ? null
            : find(command.script(), command.path(), clause.place());
    PythonSource source = new PythonSource(command.script(), main == null ? "" : main.text());
    boolean python =
        !command.interpreter().isEmpty()
            || command.script().endsWith(".py")
            || source.shebang().contains("ython");
    if (command.inOtherLanguage() || !python || command.path().startsWith("-")) {
      throw new Refused(
          ReasonCode.NOT_A_PYTHON_SCRIPT,
          "'" + command.text() + "' does not run a Python file",
          clause.place());
    }
    if (main == null) {
      throw new Refused(
          ReasonCode.SCRIPT_NOT_FOUND,
          "there is no file " + command.script() + " among the scripts",
          clause.place());
    }
    if (command.arguments().stream().anyMatch(argument -> argument.contains("${"))) {
      throw new Refused(
          ReasonCode.UNSUPPORTED_TRANSFORM,
          "an argument in '" + command.text() + "' is a variable that the HiveQL does not set",
          clause.place());
    }
    String folder = main.name().substring(0, main.name().length() - command.script().length());
    SortedMap<String, PythonSource> sources = new TreeMap<>(Map.of(command.script(), source));
    Set<String> imports = new TreeSet<>();
    gather(source, folder, sources, imports, clause.place());
    vet(sources, command.script());

    String runner = command.interpreter().isEmpty() ? source.shebang() : command.interpreter();
    boolean old = sources.values().stream().anyMatch(PythonSource::needsPython2);
    Program.Version version =
        Optional.ofNullable(settings)
            .map(TransformSettings::pythonVersion)
            .or(() -> stated(runner))
            .or(() -> old ? Optional.of(2) : stated(source.shebang()))
            .or(() -> Optional.ofNullable(bare))
            .map(number -> number == 2 ? Program.Version.TWO : Program.Version.THREE)
            .orElse(Program.Version.UNKNOWN);
    return new Program(
        sources,
        Stream.concat(Stream.of(command.script()), command.arguments().stream()).toList(),
        List.copyOf(imports),
        settings != null && !settings.packages().isEmpty()
            ? settings.packages()
            : requirements(folder),
        version);
  }

  private static Optional<Integer> stated(String runner) {
    return runner.matches(".*(python|pypy)3.*")
        ? Optional.of(3)
        : runner.matches(".*(python2|pypy2|jython).*") ? Optional.of(2) : Optional.empty();
  }

  private static void vet(Map<String, PythonSource> sources, String script) throws Refused {
    for (Map.Entry<String, PythonSource> source : sources.entrySet()) {
      if (source.getValue().isGarbled()) {
        throw new Refused(
            ReasonCode.UNSUPPORTED_TRANSFORM,
            source.getKey() + " is not saved as UTF-8",
            Refused.at(source.getKey(), 1));
      }
    }
    if (sources.values().stream().mapToInt(source -> source.text().length()).sum()
        > MAX_CHARACTERS) {
      throw new Refused(
          ReasonCode.UNSUPPORTED_TRANSFORM,
          "with its modules it is over the limit of 256 KB",
          Refused.at(script, 1));
    }
  }

  /** A module is beside the script, or wherever ADD FILE takes it from. */
  private void gather(
      PythonSource source,
      String folder,
      Map<String, PythonSource> sources,
      Set<String> imports,
      Place place)
      throws Refused {
    for (PythonSource.Import wanted : source.imports()) {
      String path = "";
      boolean own = false;
      for (String part : wanted.module().split("\\.")) {
        path += (path.isEmpty() ? "" : "/") + part;
        for (String file : List.of(path + "/__init__.py", path + ".py")) {
          Script found = files.get(folder + file);
          if (found == null
              && added.stream().anyMatch(name -> Command.fileName(name).equals(file))) {
            found = find(file, file, place);
          }
          own |= found != null;
          if (found != null && !sources.containsKey(file)) {
            PythonSource module = new PythonSource(file, found.text());
            sources.put(file, module);
            // A package without this file is one in Python 3.
            for (int end = file.indexOf('/'); end > 0; end = file.indexOf('/', end + 1)) {
              sources.computeIfAbsent(
                  file.substring(0, end) + "/__init__.py", name -> new PythonSource(name, ""));
            }
            gather(module, folder, sources, imports, place);
          }
        }
      }
      if (!own && wanted.unconditional() && wanted.module().matches("\\w[\\w.]*")) {
        imports.add(wanted.module().split("\\.")[0]);
      }
    }
  }

  /** Of several files of that name, the one whose folders agree best with the cluster's. */
  private @Nullable Script find(String name, String path, Place place) throws Refused {
    List<String> hints =
        Stream.concat(Stream.of(path), added.stream())
            .filter(hint -> Command.fileName(hint).equals(name))
            .toList();
    TreeMap<Integer, List<Script>> byAgreement =
        files.values().stream()
            .filter(file -> Command.fileName(file.name()).equals(name))
            .collect(
                Collectors.groupingBy(
                    file ->
                        hints.stream()
                            .mapToInt(hint -> commonEnding(hint, file.name()))
                            .max()
                            .orElse(0),
                    TreeMap::new,
                    Collectors.toList()));
    if (byAgreement.isEmpty()) {
      return null;
    }
    List<Script> best = byAgreement.lastEntry().getValue();
    if (best.stream().map(Script::text).distinct().count() > 1) {
      throw new Refused(
          ReasonCode.SCRIPT_NOT_FOUND,
          name + " could be any of " + best.stream().map(Script::name).toList(),
          place);
    }
    return best.get(0);
  }

  private static int commonEnding(String one, String other) {
    String[] left = one.split("/");
    String[] right = other.split("/");
    int count = 0;
    while (count < Math.min(left.length, right.length)
        && left[left.length - 1 - count].equals(right[right.length - 1 - count])) {
      count++;
    }
    return count;
  }

  private List<String> requirements(String folder) {
    return Stream.ofNullable(files.get(folder + "requirements.txt"))
        .flatMap(file -> file.text().lines())
        .map(line -> line.replaceFirst("(^|\\s)#.*", "").strip())
        .filter(line -> !line.isEmpty() && !line.startsWith("-"))
        .toList();
  }
}
