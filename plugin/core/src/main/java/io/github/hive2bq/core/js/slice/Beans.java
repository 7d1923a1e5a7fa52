package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.Place;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether a bean may be written as JSON, which Jackson does by reflection. Whatever the user's code
 * puts into any collection or array is taken to reach every value that is written.
 */
final class Beans {
  private static final Pattern PLAIN =
      Pattern.compile(
          "java/lang/(String|Boolean|Character|Number|Iterable)|java/util/Map|.*jackson.*/JsonNode|\\[[L\\[].*");

  private final Program program;
  private @Nullable String stored;
  private @Nullable List<Place> written;

  Beans(Program program) {
    this.program = program;
  }

  private Optional<String> among(Val values) {
    return values.elements().stream()
        .filter(each -> each != Val.NULL && !(each instanceof Integer))
        .map(Program::typeOf)
        .filter(
            type -> program.sources.supertypes(type).stream().noneMatch(PLAIN.asMatchPredicate()))
        .findFirst();
  }

  /** Notes what a class, or an object of the image that it holds, puts into a container. */
  void store(String owner, Val values) {
    if (stored == null
        && !owner.startsWith(Classlib.ROOT)
        && !owner.matches("org/apache/hadoop/.*|.*jackson/.*")) {
      stored = among(values).orElse(null);
    }
  }

  void write(Val values) {
    among(values)
        .ifPresent(
            type -> {
              throw refusal(type, program.chain());
            });
    if (values.isAny()
        || values.elements().stream()
            .anyMatch(each -> each != Val.NULL && !Program.typeOf(each).contains("jackson"))) {
      written = program.chain();
      program.library.differences.add(Difference.JSON_BEANS);
    }
  }

  /** Throws an {@link Obstacle} if one may. */
  void verify() {
    if (stored != null && written != null) {
      throw refusal(stored, written);
    }
  }

  private static Obstacle refusal(String type, List<Place> chain) {
    return Obstacle.lacking(
        "it may write a " + type.replace('/', '.') + " as JSON, which needs reflection", chain);
  }
}
