package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.HiveType.Primitive;
import io.github.hive2bq.runtime.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values of any Hive type. The same seed gives the same values on every JDK. Not thread-safe. */
public final class Values {
  private final Random random;

  public Values(long seed) {
    this(new Random(seed));
  }

  Values(Random random) {
    this.random = random;
  }

  /** The plainest value of the type, with no NULL in it and nothing empty. */
  public static Value typical(HiveType type) {
    return ordinary(type).get(0);
  }

  /** Values of the shapes that tables hold, the plainest first, with no NULL in them. */
  public static List<Value> ordinary(HiveType type) {
    if (!Shapes.hasParts(type)) {
      return Catalogue.ordinary(type);
    }
    if (type instanceof HiveType.StructOf struct) {
      List<List<Value>> fields =
          struct.fields().stream().map(field -> ordinary(field.type())).toList();
      return IntStream.range(0, fields.stream().mapToInt(List::size).max().orElse(1))
          .mapToObj(
              i ->
                  Shapes.of(
                      type, fields.stream().map(values -> values.get(i % values.size())).toList()))
          .toList();
    }
    List<Value> elements = ordinary(Shapes.element(type));
    return IntStream.iterate(0, i -> i < elements.size(), i -> i + 3)
        .mapToObj(i -> Shapes.of(type, elements.subList(i, Math.min(i + 3, elements.size()))))
        .toList();
  }

  /** NULL at every level, empty values, limits, and all else that translations get wrong. */
  public static List<Value> hard(HiveType type) {
    List<Value> values = new ArrayList<>(List.of(Value.NULL));
    if (type instanceof HiveType.StructOf struct) {
      List<Value> plain = typical(type).parts();
      List<List<Value>> fields = struct.fields().stream().map(field -> hard(field.type())).toList();
      for (int i = 0; i < plain.size(); i++) {
        List<Value> parts = new ArrayList<>(plain);
        parts.set(i, Value.NULL);
        values.add(new Value.Struct(parts));
      }
      IntStream.range(0, fields.stream().mapToInt(List::size).max().orElse(0))
          .forEach(
              i ->
                  values.add(
                      new Value.Struct(
                          fields.stream().map(all -> all.get(i % all.size())).toList())));
    } else if (Shapes.isList(type)) {
      values.addAll(hardLists(type));
    } else {
      values.addAll(Catalogue.hard(type));
    }
    return values.stream().distinct().toList();
  }

  /** NULL, and the few hard values that are worth combining with those of another argument. */
  static List<Value> hardest(HiveType type) {
    Stream<Value> values;
    if (type instanceof HiveType.StructOf struct) {
      List<List<Value>> fields =
          struct.fields().stream().map(each -> hardest(each.type())).toList();
      values =
          IntStream.range(1, fields.stream().mapToInt(List::size).max().orElse(0))
              .mapToObj(
                  i ->
                      new Value.Struct(
                          fields.stream().map(all -> all.get(i % all.size())).toList()));
    } else if (Shapes.isList(type)) {
      List<Value> all = hardest(Shapes.element(type));
      List<Value> present = all.subList(1, all.size());
      values =
          Stream.of(
                  List.<Value>of(),
                  present.stream().limit(1).toList(),
                  present,
                  Shapes.wraps(type) ? present : all)
              .map(Value.Array::new);
    } else {
      values = Catalogue.hardest(type).stream();
    }
    return Stream.concat(Stream.of(Value.NULL), values).distinct().toList();
  }

  private static List<Value> hardLists(HiveType type) {
    List<Value> plain = ordinary(Shapes.element(type));
    List<Value> hard = hard(Shapes.element(type));
    Value first = plain.get(0);
    Value second = plain.get(1 % plain.size());
    List<List<Value>> lists = new ArrayList<>();
    lists.addAll(
        List.of(
            List.of(),
            List.of(first),
            List.of(first, first),
            List.of(first, second, first),
            plain.subList(0, Math.min(12, plain.size()))));
    hard.stream()
        .skip(Shapes.wraps(type) ? 1 : 0)
        .limit(3)
        .forEach(value -> lists.addAll(List.of(List.of(value), List.of(first, value, second))));
    for (int i = 1; i < hard.size(); i += 3) {
      lists.add(hard.subList(i, Math.min(i + 3, hard.size())));
    }
    return lists.stream().<Value>map(Value.Array::new).toList();
  }

  /** Any value: NULL, hard, ordinary or random. */
  public Value next(HiveType type) {
    return random.nextInt(12) == 0 ? Value.NULL : draw(type, true, 0);
  }

  /** An ordinary or random value with no NULL at any level. */
  public Value present(HiveType type) {
    return draw(type, false, 0);
  }

  /** An element for a list of the type. */
  Value element(HiveType list, boolean awkward) {
    return element(list, awkward, 1);
  }

  private Value element(HiveType list, boolean awkward, int depth) {
    return awkward && !Shapes.wraps(list) && random.nextInt(8) == 0
        ? Value.NULL
        : draw(Shapes.element(list), awkward, depth);
  }

  private Value draw(HiveType type, boolean awkward, int depth) {
    if (type instanceof HiveType.StructOf struct) {
      return new Value.Struct(
          struct.fields().stream()
              .map(
                  field ->
                      awkward && random.nextInt(10) == 0
                          ? Value.NULL
                          : draw(field.type(), awkward, depth))
              .toList());
    }
    if (Shapes.isList(type)) {
      int size =
          (awkward ? 0 : 1) + random.nextInt(depth > 0 ? 3 : random.nextInt(8) == 0 ? 14 : 5);
      boolean awkwardParts = awkward && random.nextBoolean();
      return new Value.Array(
          IntStream.range(0, size).mapToObj(i -> element(type, awkwardParts, depth + 1)).toList());
    }
    int choice = random.nextInt(8);
    if (awkward && choice < 2) {
      return pick(Catalogue.hard(type));
    }
    Value ordinary = pick(Catalogue.ordinary(type));
    return choice < 3 ? ordinary : Conversions.to(type, scalar(type, awkward)).orElse(ordinary);
  }

  private Value scalar(HiveType type, boolean awkward) {
    if (type instanceof HiveType.Decimal decimal) {
      BigInteger digits = new BigInteger(1 + random.nextInt(decimal.precision() * 10 / 3), random);
      return new Value.Decimal(
          new BigDecimal(
              random.nextBoolean() ? digits : digits.negate(),
              random.nextInt(decimal.scale() + 1)));
    }
    return switch (type instanceof Primitive primitive ? primitive : Primitive.STRING) {
      case BOOLEAN -> new Value.Bool(random.nextBoolean());
      case TINYINT, SMALLINT, INT, BIGINT -> new Value.Int64(integer(awkward));
      case FLOAT, DOUBLE -> new Value.Float64(real(awkward));
      case STRING -> new Value.Text(text(awkward));
      case DATE, TIMESTAMP -> new Value.DateTime(time());
      case BINARY -> {
        byte[] bytes = new byte[1 + random.nextInt(20)];
        random.nextBytes(bytes);
        yield new Value.Bytes(bytes);
      }
    };
  }

  private long integer(boolean awkward) {
    return switch (random.nextInt(awkward ? 5 : 3)) {
      case 0 -> random.nextInt(6);
      case 1 -> random.nextInt(20) - (awkward ? 6 : 0);
      case 2 -> random.nextInt(1000);
      case 3 -> random.nextInt() >> random.nextInt(32);
      default -> random.nextLong() >> random.nextInt(64);
    };
  }

  private double real(boolean awkward) {
    return switch (random.nextInt(awkward ? 5 : 3)) {
      case 0 -> (random.nextInt(41) - 20) / 2.0;
      case 1 -> random.nextInt(100_000) / 100.0;
      case 2 -> random.nextDouble();
      case 3 -> (random.nextDouble() - 0.5) * 360;
      default -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(140) - 60);
    };
  }

  /** A time between 1950 and 2050. */
  LocalDateTime time() {
    LocalDateTime day = LocalDate.ofEpochDay(random.nextInt(36_500) - 7_300).atStartOfDay();
    return day.plusSeconds(random.nextInt(86_400))
        .plusNanos(random.nextBoolean() ? 0 : 1000L * random.nextInt(1_000_000));
  }

  private String text(boolean awkward) {
    return switch (random.nextInt(awkward ? 7 : 5)) {
      case 0 -> pick(Texts.WORDS.subList(0, 5));
      case 1 -> Long.toString(integer(awkward));
      case 2 ->
          repeat(1 + random.nextInt(8), "", () -> Character.toString('a' + random.nextInt(26)));
      case 3, 4 -> repeat(2 + random.nextInt(4), pick(Texts.SEPARATORS), () -> pick(Texts.WORDS));
      case 5 ->
          repeat(1 + random.nextInt(12), "", () -> Character.toString(' ' + random.nextInt(95)));
      default ->
          repeat(
              1 + random.nextInt(6),
              "",
              () -> pick(random.nextBoolean() ? Texts.CHARACTERS : Texts.WORDS));
    };
  }

  private static String repeat(int count, String separator, Supplier<String> part) {
    return Stream.generate(part).limit(count).collect(Collectors.joining(separator));
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
