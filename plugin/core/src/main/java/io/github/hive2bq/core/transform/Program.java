package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.runtime.Value;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A Python script with the modules of the user's that it imports.
 *
 * @param sources by path from the script's folder
 * @param argv begins with the script's path among the sources
 * @param imports the top-level modules that it needs from elsewhere
 */
record Program(
    SortedMap<String, PythonSource> sources,
    List<String> argv,
    List<String> imports,
    List<String> packages,
    Version version) {
  /** Which Python runs it on the cluster. */
  enum Version {
    TWO,
    THREE,
    UNKNOWN
  }

  boolean python2() {
    return version == Version.TWO;
  }

  /** The sources as UTF-8, whatever their first lines declare. */
  SortedMap<String, String> texts() {
    SortedMap<String, String> texts = new TreeMap<>();
    sources.forEach(
        (path, source) ->
            texts.put(
                path,
                source
                    .text()
                    .replaceFirst(
                        "\\A((?:[^\n]*\n)?[ \t]*#[^\n]*?coding[:=][ \t]*)[-\\w.]+", "$1utf-8")));
    return texts;
  }

  List<Effect> effects() {
    return sources.values().stream().flatMap(source -> source.effects().stream()).toList();
  }

  List<Value> constants() {
    return Stream.concat(
            Stream.of(new Value.Text("\t")),
            sources.values().stream().flatMap(source -> source.constants().stream()))
        .distinct()
        .toList();
  }

  boolean deterministic() {
    return effects().stream()
        .noneMatch(
            effect -> effect.type() == Effect.Type.CLOCK || effect.type() == Effect.Type.RANDOM);
  }

  Place place() {
    return Refused.at(argv.get(0), 1);
  }
}
