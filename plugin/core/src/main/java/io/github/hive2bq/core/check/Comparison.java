package io.github.hive2bq.core.check;

import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a routine's outcome is Hive's, but for the differences that it declares. */
public record Comparison(HiveType result, Set<Difference> differences) {
  /** A few wrong last bits grow as they pass through later arithmetic. */
  private static final int LAST_BITS_ULPS = 1 << 12;

  /** How ZetaSQL, and our helpers, word a double that leaves its range. */
  private static final Pattern DOUBLE_OVERFLOW =
      Pattern.compile(
          "(?i)(double|float\\w*|floating point) overflow|floating point error in function: (POW|EXP|SINH|COSH)");

  /** Likewise for a date. */
  private static final Pattern DATE_OVERFLOW =
      Pattern.compile(
          "(?i)(date|timestamp).*(overflow|out of (the allowed )?range|range is)"
              + "|calculates to invalid date(time)?: (-|0+-|\\d{5})|years 1 to 9999");

  /** Whether the routine's outcome, which is not over budget, is acceptable for the input. */
  public boolean agree(Input input, Outcome hive, Outcome routine) {
    if (hive instanceof Outcome.Returned expected && routine instanceof Outcome.Returned actual) {
      return differences.contains(Difference.NOT_DETERMINISTIC)
          || expected.value().equals(actual.value())
          || new Values(input).same(expected.value(), actual.value(), result);
    }
    return routine instanceof Outcome.Threw threw
        && (hive instanceof Outcome.Threw
            || (differences.contains(Difference.OVERFLOW) && overflows(input, threw.message())));
  }

  /** The words of an error are not enough: a wrong test may raise it on any input. */
  private static boolean overflows(Input input, String message) {
    return DOUBLE_OVERFLOW.matcher(message).find()
        || (DATE_OVERFLOW.matcher(message).find()
            && leaves(input).anyMatch(Comparison::mayGiveFarDate));
  }

  private static boolean mayGiveFarDate(Value value) {
    if (value instanceof Value.Text text) {
      return text.value().codePoints().anyMatch(Character::isDigit);
    }
    LocalDate day =
        value instanceof Value.DateTime time
            ? time.value().toLocalDate()
            : value instanceof Value.Date date ? date.value() : null;
    return day == null
        ? !(value instanceof Value.Bool)
        : day.getYear() < 1900 || day.getYear() > 2100;
  }

  private static Stream<Value> leaves(Input input) {
    return input.rows().stream().flatMap(List::stream).flatMap(Value::leaves);
  }

  /** Compares the results of one input. */
  private final class Values {
    private int terms;
    private double magnitude;

    Values(Input input) {
      if (differences.contains(Difference.FLOAT_SUM)) {
        leaves(input).forEach(this::measure);
      }
    }

    private void measure(Value value) {
      double size = Math.abs(number(value));
      terms++;
      magnitude += Double.isFinite(size) ? size : 0;
    }

    boolean same(Value expected, Value actual, HiveType type) {
      if (expected instanceof Value.Float64 a && actual instanceof Value.Float64 b) {
        return a.equals(b) || close(a.value(), b.value(), type == HiveType.Primitive.FLOAT);
      }
      if (expected instanceof Value.Array a && actual instanceof Value.Array b) {
        boolean unordered =
            type instanceof HiveType.MapOf || differences.contains(Difference.ELEMENT_ORDER);
        return a.elements().size() == b.elements().size()
            && (inOrder(a.elements(), b.elements(), i -> element(type))
                || (unordered && anyOrder(a.elements(), b.elements(), element(type))));
      }
      if (expected instanceof Value.Struct a
          && actual instanceof Value.Struct b
          && type instanceof HiveType.StructOf struct) {
        return a.fields().size() == b.fields().size()
            && inOrder(a.fields(), b.fields(), i -> struct.fields().get(i).type());
      }
      return expected.equals(actual);
    }

    private boolean inOrder(List<Value> expected, List<Value> actual, IntFunction<HiveType> type) {
      return IntStream.range(0, expected.size())
          .allMatch(i -> same(expected.get(i), actual.get(i), type.apply(i)));
    }

    /** Equal elements are paired first, so that a tolerance is spent only on the others. */
    private boolean anyOrder(List<Value> expected, List<Value> actual, HiveType type) {
      Map<Value, Integer> spare = new LinkedHashMap<>();
      actual.forEach(value -> spare.merge(value, 1, Integer::sum));
      List<Value> unpaired = new ArrayList<>();
      for (Value value : expected) {
        if (!take(spare, value)) {
          unpaired.add(value);
        }
      }
      for (Value value : unpaired) {
        Optional<Value> match =
            spare.keySet().stream().filter(other -> same(value, other, type)).findFirst();
        if (match.isEmpty()) {
          return false;
        }
        take(spare, match.get());
      }
      return true;
    }

    private boolean close(double a, double b, boolean single) {
      double size = Math.max(Math.abs(a), Math.abs(b));
      double epsilon = single ? Math.ulp(1f) : Math.ulp(1d);
      if (differences.contains(Difference.FLOAT_SUM)) {
        // The terms are not known here. The input's numbers, and their products, bound them.
        double sum = Math.max(magnitude, magnitude * magnitude);
        boolean someOrderOverflows =
            single ? magnitude > Float.MAX_VALUE : Double.isInfinite(magnitude);
        if (someOrderOverflows
            || (Double.isFinite(size)
                && Math.abs(a - b) <= terms * epsilon * Math.max(size, sum))) {
          return true;
        }
      }
      return differences.contains(Difference.LAST_BITS)
          && Double.isFinite(size)
          && size > 0
          && Math.abs(a - b) <= (single ? Math.ulp((float) size) : LAST_BITS_ULPS * Math.ulp(size));
    }
  }

  private static boolean take(Map<Value, Integer> counts, Value value) {
    if (!counts.containsKey(value)) {
      return false;
    }
    counts.computeIfPresent(value, (key, count) -> count == 1 ? null : count - 1);
    return true;
  }

  /** The type of an element, as BigQuery holds it. */
  private static HiveType element(HiveType type) {
    if (type instanceof HiveType.MapOf map) {
      return new HiveType.StructOf(
          List.of(new HiveType.Field("key", map.key()), new HiveType.Field("value", map.value())));
    }
    HiveType element = type instanceof HiveType.ArrayOf array ? array.element() : type;
    return element instanceof HiveType.ArrayOf || element instanceof HiveType.MapOf
        ? new HiveType.StructOf(List.of(new HiveType.Field("element", element)))
        : element;
  }

  private static double number(Value value) {
    if (value instanceof Value.Float64 number) {
      return number.value();
    }
    if (value instanceof Value.Int64 number) {
      return (double) number.value();
    }
    if (value instanceof Value.Decimal number) {
      return number.value().doubleValue();
    }
    try {
      return value instanceof Value.Text text ? Double.parseDouble(text.value()) : 0;
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
