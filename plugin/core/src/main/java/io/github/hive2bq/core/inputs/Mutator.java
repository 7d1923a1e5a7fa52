package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.inputs.Layout.Node;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** Makes a new input by small changes to one that reached something. */
final class Mutator {
  /** Enough to pass the usual thresholds, such as 100 or 256 elements. */
  static final int MAX_LIST = 300;

  static final int MAX_TEXT = 1_100;

  private final Layout layout;
  private final Vocabulary vocabulary;
  private final Random random;
  private final Values values;

  Mutator(Layout layout, Vocabulary vocabulary, Random random) {
    this.layout = layout;
    this.vocabulary = vocabulary;
    this.random = random;
    values = new Values(random);
  }

  /** A changed copy of the input, which may borrow from the other. */
  Value mutate(Value tree, Value other) {
    Value changed = tree;
    do {
      List<Node> nodes = layout.nodes(changed);
      if (nodes.isEmpty()) {
        return changed;
      }
      // Each argument is as likely as the next, however many parts it has.
      int field = random.nextInt(layout.width());
      List<Node> inField = nodes.stream().filter(node -> node.path().get(0) == field).toList();
      Node node = random.nextInt(4) == 0 ? inField.get(0) : values.pick(inField);
      changed =
          random.nextInt(16) == 0
              ? Layout.with(changed, List.of(field), other.parts().get(field))
              : Layout.with(changed, node.path(), change(node, nodes));
    } while (random.nextInt(3) == 0);
    return changed;
  }

  /** The list with that many elements; new ones are mostly distinct. */
  Value resized(HiveType type, Value list, int size) {
    List<Value> elements = new ArrayList<>(list.parts());
    while (elements.size() < size) {
      Value element = values.element(type, false);
      int serial = elements.size();
      elements.add(
          size < 12
              ? element
              : Shapes.map(
                  Shapes.element(type),
                  element,
                  (leaf, old) ->
                      Conversions.to(leaf, new Value.Int64(serial * 37L % 1009)).orElse(old)));
    }
    return new Value.Array(elements.subList(0, size));
  }

  /** The list grown by distinct elements to a size far past the usual, and then by some repeats. */
  Value flooded(HiveType type, Value list, int size) {
    List<Value> elements = new ArrayList<>(list.parts());
    Value model = values.element(type, false);
    for (long serial = random.nextInt(size); elements.size() < size; serial++) {
      Value number = new Value.Int64(serial);
      elements.add(
          Shapes.map(
              Shapes.element(type),
              model,
              (leaf, old) -> Conversions.to(leaf, number).orElse(old)));
    }
    elements.addAll(List.copyOf(elements.subList(size / 2, size / 2 + 8)));
    return new Value.Array(elements);
  }

  private Value change(Node node, List<Node> all) {
    HiveType type = node.type();
    int choice = random.nextInt(20);
    if (choice == 0 && node.nullable()) {
      return Value.NULL;
    }
    if (choice < 4 || node.value() == Value.NULL) {
      return node.nullable() && random.nextBoolean() ? values.next(type) : values.present(type);
    }
    if (choice < 9) {
      Optional<Value> related = related(node, values.pick(all));
      if (related.isPresent()) {
        return related.get();
      }
    }
    if (Shapes.isList(type)) {
      return changeList(type, node.value());
    }
    if (Shapes.hasParts(type)) {
      return Shapes.map(type, node.value(), (leaf, old) -> random.nextBoolean() ? word(leaf) : old);
    }
    return choice < 11
        ? word(type)
        : Conversions.to(type, nudged(node.value())).orElseGet(() -> values.next(type));
  }

  /** A value that stands in some relation to another part: equal to it, in it, or as long. */
  private Optional<Value> related(Node node, Node other) {
    HiveType type = node.type();
    Value value = other.value();
    if (other == node || value == Value.NULL) {
      return Optional.empty();
    }
    if (Shapes.isList(type)
        && Shapes.isList(other.type())
        && (!type.equals(other.type()) || random.nextBoolean())) {
      return Optional.of(resized(type, node.value(), value.parts().size()));
    }
    if (Shapes.hasParts(type)) {
      return type.equals(other.type()) ? Optional.of(value) : Optional.empty();
    }
    if (value instanceof Value.Text text && node.value() instanceof Value.Text own) {
      int from = random.nextInt(text.value().length() + 1);
      String result =
          switch (random.nextInt(5)) {
            case 0 ->
                text.value()
                    .substring(from, Math.min(text.value().length(), from + 1 + random.nextInt(3)));
            case 1 -> insert(own.value(), text.value());
            case 2 -> joined(text.value(), own.value());
            default ->
                vocabulary
                    .described(text.value())
                    .orElseGet(
                        () -> random.nextBoolean() ? text.value() : changeText(text.value()));
          };
      return Conversions.to(type, new Value.Text(clip(result)));
    }
    if (node.value() instanceof Value.Int64
        && (value instanceof Value.Array || value instanceof Value.Text)) {
      int size = value instanceof Value.Text text ? text.value().length() : value.parts().size();
      return Conversions.to(
          type,
          new Value.Int64(
              values.pick(
                  List.of(size, size - 1, size + 1, -size, -size - 1, random.nextInt(size + 1)))));
    }
    return Conversions.to(type, random.nextInt(3) == 0 ? nudged(value) : value);
  }

  private Value changeList(HiveType type, Value list) {
    List<Value> elements = new ArrayList<>(list.parts());
    int size = elements.size();
    switch (size == 0 || size >= MAX_LIST ? 0 : random.nextInt(8)) {
      case 0 -> {
        return resized(type, list, random.nextInt(random.nextInt(10) == 0 ? 40 : 7));
      }
      case 1 -> elements.remove(random.nextInt(size));
      case 2 -> elements.add(random.nextInt(size + 1), values.pick(elements));
      case 3 -> Collections.shuffle(elements, random);
      case 4 -> elements.add(random.nextInt(size + 1), values.element(type, true));
      case 5 ->
          elements.add(
              Shapes.map(
                  Shapes.element(type),
                  values.pick(elements),
                  (leaf, old) ->
                      random.nextBoolean() ? old : Conversions.to(leaf, nudged(old)).orElse(old)));
      case 6 ->
          elements.sort(
              Comparator.comparing(
                  element ->
                      element
                          .leaves()
                          .findFirst()
                          .flatMap(Conversions::number)
                          .orElse(BigDecimal.ZERO)));
      default ->
          elements.replaceAll(
              element ->
                  Shapes.map(
                      Shapes.element(type),
                      element,
                      (leaf, old) -> random.nextBoolean() ? word(leaf) : old));
    }
    return new Value.Array(elements);
  }

  private Value word(HiveType type) {
    List<Value> words = vocabulary.of(type);
    return words.isEmpty() || random.nextInt(4) == 0 ? values.next(type) : values.pick(words);
  }

  /** A value near this one, which may no longer fit its type. */
  private Value nudged(Value value) {
    int step = values.pick(List.of(1, -1, 1, -1, 2, 7, -30, 365));
    if (value instanceof Value.Text text) {
      return new Value.Text(clip(changeText(text.value())));
    }
    if (value instanceof Value.Int64 number) {
      long n = number.value();
      return new Value.Int64(values.pick(List.of(n + step, n + step, -n, n * 2, n / 2, n * 10)));
    }
    if (value instanceof Value.Float64 number) {
      double x = number.value();
      return new Value.Float64(
          values.pick(
              List.of(
                  x + step,
                  -x,
                  x * 10,
                  x / 10,
                  Math.floor(x) + 0.5,
                  Math.rint(x),
                  Math.nextUp(x),
                  Math.nextDown(x))));
    }
    if (value instanceof Value.Decimal number) {
      return new Value.Decimal(
          random.nextBoolean()
              ? number.value().negate()
              : number.value().add(BigDecimal.valueOf(step * 5L, random.nextInt(4))));
    }
    if (value instanceof Value.Date date) {
      return new Value.Date(
          random.nextBoolean()
              ? date.value().plusDays(step)
              : date.value().withDayOfMonth(date.value().lengthOfMonth()));
    }
    if (value instanceof Value.DateTime time) {
      return new Value.DateTime(
          time.value().plusSeconds((long) step * values.pick(List.of(1, 3_600, 86_400))));
    }
    if (value instanceof Value.Bytes bytes && bytes.value().length > 0) {
      byte[] copy = Arrays.copyOf(bytes.value(), bytes.value().length + random.nextInt(3) - 1);
      if (copy.length > 0) {
        copy[random.nextInt(copy.length)] ^= (byte) (1 << random.nextInt(8));
      }
      return new Value.Bytes(copy);
    }
    return value instanceof Value.Bool bool ? new Value.Bool(!bool.value()) : value;
  }

  private String changeText(String text) {
    int at = random.nextInt(text.length() + 1);
    int next = Math.min(text.length(), at + 1);
    return switch (random.nextInt(16)) {
      case 0, 1 -> insert(text, values.pick(Texts.CHARACTERS));
      case 2 -> text + values.pick(Texts.CHARACTERS);
      case 3 -> values.pick(Texts.CHARACTERS) + text;
      case 4 -> text.substring(0, at) + text.substring(next);
      case 5 -> text.substring(0, at) + values.pick(Texts.CHARACTERS) + text.substring(next);
      case 6 -> random.nextBoolean() ? text.substring(0, at) : text.substring(at);
      case 7 ->
          random.nextBoolean() ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT);
      case 8 -> insert(text, token());
      case 9 -> text + separator().repeat(1 + random.nextInt(2));
      case 10 -> random.nextBoolean() ? text + separator() + token() : token() + separator() + text;
      case 11 -> joined(separator(), text);
      case 12, 13 -> replaceRun(text, at, token());
      default -> changeDigit(text, at);
    };
  }

  /** Parts between separators, some of them empty. */
  private String joined(String separator, String first) {
    StringBuilder text = new StringBuilder(random.nextBoolean() ? first : token());
    for (int n = 1 + random.nextInt(4); n > 0; n--) {
      text.append(separator).append(random.nextInt(4) == 0 ? "" : token());
    }
    return text.toString();
  }

  /** Replaces the word or number at a place, which keeps the shape of a URL, a date or JSON. */
  private static String replaceRun(String text, int at, String replacement) {
    int start = at;
    int end = at;
    while (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1))) {
      start--;
    }
    while (end < text.length() && Character.isLetterOrDigit(text.charAt(end))) {
      end++;
    }
    return text.substring(0, start) + replacement + text.substring(end);
  }

  private String changeDigit(String text, int from) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      int at = (from + i) % chars.length;
      if (chars[at] >= '0' && chars[at] <= '9') {
        chars[at] = (char) ('0' + random.nextInt(10));
        return new String(chars);
      }
    }
    return text + random.nextInt(10);
  }

  private String insert(String text, String part) {
    int at = random.nextInt(text.length() + 1);
    return text.substring(0, at) + part + text.substring(at);
  }

  private String separator() {
    List<String> known = vocabulary.separators();
    return values.pick(known.isEmpty() || random.nextInt(5) == 0 ? Texts.SEPARATORS : known);
  }

  private String token() {
    return random.nextBoolean()
        ? values.pick(Texts.WORDS)
        : Conversions.string(word(HiveType.Primitive.STRING)).orElse("null");
  }

  private static String clip(String text) {
    return text.substring(0, Math.min(text.length(), MAX_TEXT));
  }
}
