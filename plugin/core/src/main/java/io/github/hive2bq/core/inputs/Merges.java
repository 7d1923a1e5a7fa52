package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs groups through an aggregate's partial and final modes, as a cluster would. */
final class Merges {
  private final Signature signature;
  private final Random random;

  Merges(Signature signature, Random random) {
    this.signature = signature;
    this.random = random;
  }

  /** The rows in order, over up to three tasks. A task may have none, unless it needs constants. */
  List<Input> split(Input group) {
    List<List<Value>> rows = group.rows();
    int first = random.nextInt(rows.size() + 1);
    int second = first + random.nextInt(rows.size() - first + 1);
    boolean keepEmpty =
        random.nextInt(4) == 0
            && signature.supplied().stream()
                .noneMatch(p -> p.passing() == Parameter.Supplied.CONSTANT);
    return Stream.of(
            rows.subList(0, first), rows.subList(first, second), rows.subList(second, rows.size()))
        .filter(part -> keepEmpty || !part.isEmpty())
        .map(Input::new)
        .toList();
  }

  /** How the merged result departs from that of a single pass, if it does. */
  Optional<String> fault(List<Input> parts, Value single, Outcome merged) {
    String tasks = parts.stream().map(this::show).collect(Collectors.joining(" and "));
    if (merged instanceof Outcome.Threw threw) {
      return Optional.of("merging the partial results of " + tasks + " throws " + threw.message());
    }
    double largest =
        parts.stream()
            .flatMap(part -> part.rows().stream().flatMap(List::stream).flatMap(Value::leaves))
            .mapToDouble(
                leaf ->
                    leaf instanceof Value.Float64 x
                        ? x.value()
                        : Conversions.number(leaf).map(BigDecimal::doubleValue).orElse(0.0))
            .map(Math::abs)
            .reduce(1, Math::max);
    if (merged instanceof Outcome.Returned returned && !alike(single, returned.value(), largest)) {
      SqlType type = SqlType.of(signature.result());
      return Optional.of(
          "merging the partial results of "
              + tasks
              + " gives "
              + ValueJson.toJson(returned.value(), type)
              + ", where a single pass gives "
              + ValueJson.toJson(single, type));
    }
    return Optional.empty();
  }

  private String show(Input part) {
    List<Parameter> parameters = signature.supplied();
    return part.rows().stream()
        .map(
            row ->
                IntStream.range(0, row.size())
                    .mapToObj(
                        i -> ValueJson.toJson(row.get(i), SqlType.of(parameters.get(i).type())))
                    .collect(Collectors.joining(",", "[", "]")))
        .collect(Collectors.joining(",", "[", "]"));
  }

  /** Equal but for order and rounding, which Hive leaves open. Huge inputs excuse any rounding. */
  private static boolean alike(Value one, Value other, double largest) {
    if (one.equals(other)) {
      return true;
    }
    if (one instanceof Value.Float64 x && other instanceof Value.Float64 y) {
      return !(largest < 1e9)
          || Math.abs(x.value() - y.value()) <= 1e-5 * Math.max(largest, Math.abs(x.value()));
    }
    List<Value> parts = one.parts();
    List<Value> rest = new ArrayList<>(other.parts());
    if (parts.isEmpty() || parts.size() != rest.size()) {
      return false;
    }
    for (Value part : parts) {
      OptionalInt match =
          IntStream.range(0, one instanceof Value.Struct ? 1 : rest.size())
              .filter(i -> alike(part, rest.get(i), largest))
              .findFirst();
      if (match.isEmpty()) {
        return false;
      }
      rest.remove(match.getAsInt());
    }
    return true;
  }
}
