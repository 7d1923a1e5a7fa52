package io.github.hive2bq.core.inputs;

import io.github.hive2bq.core.inputs.Layout.Node;
import io.github.hive2bq.core.inputs.Trace.Comparison;
import io.github.hive2bq.runtime.Value;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a comparison round. An operand is most often a part of the input, or its size, so the input
 * is searched for it, and given the other operand in its place.
 */
final class Solver {
  private static final int MAX_KEYS = 400;
  private static final int MAX_TABLE = 200_000;
  private static final int MAX_PLACES = 3;

  /** The largest capacity that a list is grown past, and how often that is tried. */
  private static final int MAX_CAPACITY = 10_000;

  private static final int MAX_OVERFLOWS = 4;

  private final Layout layout;
  private final Vocabulary vocabulary;
  private final Mutator mutator;
  private final Random random;
  private int overflows;

  Solver(Layout layout, Vocabulary vocabulary, Mutator mutator, Random random) {
    this.layout = layout;
    this.vocabulary = vocabulary;
    this.mutator = mutator;
    this.random = random;
  }

  /** Inputs on which the comparison may come out otherwise, or only just the same. */
  List<Value> solve(Value tree, Comparison comparison) {
    Edits edits = new Edits(tree, layout.nodes(tree));
    Object left = comparison.left();
    Object right = comparison.right();
    switch (comparison.operation()) {
      case NUMBERS, EQUALS -> {
        edits.swap(left, right, true);
        edits.swap(right, left, true);
      }
      case SEARCH, LOOKUP -> {
        if (left instanceof String text && right instanceof String part) {
          int middle = text.length() / 2;
          edits.texts(
              text,
              Stream.of(
                  part + text,
                  text + part,
                  text.substring(0, middle) + part + text.substring(middle),
                  part,
                  part + text + part + part));
          edits.texts(part, Stream.of(text, text.substring(middle), text.substring(0, middle)));
        } else {
          keys(left).forEach(key -> edits.swap(right, key, false));
        }
      }
      case PATTERN_FIRST -> edits.fit(left, right);
      case PATTERN_SECOND -> {
        edits.fit(right, left);
        edits.fit(left, right);
      }
      case SPLIT ->
          edits.split(
              left instanceof Pattern ? left : right, left instanceof Pattern ? right : left);
      case PARSE_NUMBER -> {
        if (left instanceof String text) {
          edits.texts(text, Stream.of("7", "0", "-12", "2.5", "2147483648", " 3", "+4", "1\u0662"));
        }
      }
    }
    return edits.results;
  }

  /** An input with a list of exactly some capacity, and one whose list is somewhat longer. */
  record Overflow(Value full, Value past) {}

  /**
   * A large number that a count was held against on an input, as where a class keeps its 5,000
   * smallest values.
   */
  record Capacity(int probe, Value tree, long count, int size) {}

  static Optional<Capacity> capacity(Value tree, Comparison comparison) {
    if (comparison.left() instanceof Long left && comparison.right() instanceof Long right) {
      long count = Math.min(left, right);
      long size = Math.max(left, right);
      if (count >= 1 && size > Mutator.MAX_LIST && size <= MAX_CAPACITY) {
        return Optional.of(new Capacity(comparison.probe(), tree, count, (int) size));
      }
    }
    return Optional.empty();
  }

  /** The input with each list grown that may have been counted. */
  List<Overflow> overflow(Capacity capacity) {
    List<Overflow> grown =
        layout.nodes(capacity.tree).stream()
            .filter(node -> node.value() instanceof Value.Array)
            .filter(node -> node.value().leaves().count() >= capacity.count)
            .limit(overflows < MAX_OVERFLOWS ? MAX_PLACES : 0)
            .map(node -> overflow(capacity.tree, node, capacity.size))
            .toList();
    overflows += grown.isEmpty() ? 0 : 1;
    return grown;
  }

  private Overflow overflow(Value tree, Node list, int capacity) {
    Value past = mutator.flooded(list.type(), list.value(), capacity + capacity / 8);
    return new Overflow(
        Layout.with(tree, list.path(), mutator.resized(list.type(), past, capacity)),
        Layout.with(tree, list.path(), past));
  }

  /** A table's keys, sorted because the order of {@code Set.of} changes from run to run. */
  private List<Object> keys(Object table) {
    if (table instanceof int[] keys) {
      return IntStream.of(keys).limit(MAX_KEYS).<Object>mapToObj(key -> (long) key).toList();
    }
    Collection<?> keys =
        table instanceof Map<?, ?> map
            ? map.keySet()
            : table instanceof Collection<?> collection ? collection : List.of();
    if (keys.size() > MAX_TABLE) {
      return List.of();
    }
    List<Object> plain = new ArrayList<>();
    keys.stream()
        .filter(key -> key instanceof String || key instanceof Character || key instanceof Number)
        .forEach(plain::add);
    plain.sort(Comparator.comparing(Object::toString));
    Collections.shuffle(plain, random);
    return plain.subList(0, Math.min(plain.size(), MAX_KEYS));
  }

  /** The changed copies of one input. */
  private final class Edits {
    private final Value tree;
    private final List<Node> nodes;
    private final List<Value> results = new ArrayList<>();

    Edits(Value tree, List<Node> nodes) {
      this.tree = tree;
      this.nodes = nodes;
    }

    void swap(Object seen, Object wanted, boolean neighbours) {
      if (seen instanceof String text && wanted instanceof String other) {
        texts(text, Stream.of(other));
      } else if (seen instanceof Character letter && wanted instanceof Character other) {
        texts(letter.toString(), Stream.of(other.toString()));
      } else if (seen instanceof Number from && wanted instanceof Number to) {
        boolean whole =
            to.doubleValue() == Math.rint(to.doubleValue())
                && !(to instanceof Double || to instanceof Float);
        for (int step : neighbours ? List.of(0, 1, -1) : List.of(0)) {
          if (whole) {
            number(from, new Value.Int64(to.longValue() + step));
            size(from.longValue(), to.longValue() + step);
          } else {
            number(
                from,
                new Value.Float64(
                    to.doubleValue() + step * Math.max(1e-3, Math.abs(to.doubleValue()) * 1e-3)));
          }
        }
      }
    }

    private void number(Number from, Value to) {
      String digits = Long.toString(from.longValue());
      boolean whole = from.doubleValue() == from.longValue();
      edit(
          node -> {
            if (node.value() instanceof Value.Text text && whole) {
              Matcher run =
                  Pattern.compile("(?<![0-9])0*" + digits + "(?![0-9])").matcher(text.value());
              if (run.find()) {
                // A field of a date keeps its width.
                String written = Conversions.string(to).orElse("NaN");
                return Optional.of(
                    new Value.Text(
                        run.replaceFirst(
                            "0".repeat(run.group().length() == 2 && written.length() == 1 ? 1 : 0)
                                + written)));
              }
              if (from.longValue() >= 0
                  && from.longValue() <= Character.MAX_VALUE
                  && to instanceof Value.Int64 letter
                  && letter.value() >= 0
                  && letter.value() <= Character.MAX_VALUE) {
                return replaced(
                    text.value(),
                    Character.toString((char) from.longValue()),
                    Character.toString((char) letter.value()));
              }
            }
            return Conversions.number(node.value())
                .filter(number -> number.doubleValue() == from.doubleValue())
                .map(number -> to);
          });
    }

    /** Takes the number for the size of a list, the length of a text, or its count of parts. */
    private void size(long from, long to) {
      if (to < 0 || to > Mutator.MAX_TEXT || from == to) {
        return;
      }
      int size = (int) to;
      Function<Node, Optional<Value>> resize =
          node -> {
            if (node.value() instanceof Value.Array array
                && array.elements().size() == from
                && size <= Mutator.MAX_LIST) {
              return Optional.of(mutator.resized(node.type(), array, size));
            }
            if (node.value() instanceof Value.Text text && text.value().length() == from) {
              return Optional.of(
                  new Value.Text(
                      (text.value() + "1").repeat(size / ((int) from + 1) + 1).substring(0, size)));
            }
            return node.value() instanceof Value.Bytes bytes && bytes.value().length == from
                ? Optional.of(new Value.Bytes(Arrays.copyOf(bytes.value(), size)))
                : Optional.empty();
          };
      edit(resize);
      // A code of a fixed length is most often digits.
      edit(
          node ->
              node.value() instanceof Value.Text text
                      && text.value().length() == from
                      && size > 4
                      && size <= 40
                  ? Optional.of(new Value.Text("1234567890".repeat(4).substring(0, size)))
                  : Optional.empty());
      for (String separator : size <= 40 ? vocabulary.separators() : List.<String>of()) {
        edit(
            node -> {
              String[] parts =
                  node.value() instanceof Value.Text text
                      ? text.value().split(Pattern.quote(separator))
                      : new String[0];
              return parts.length == 0 || parts.length != from
                  ? Optional.empty()
                  : Optional.of(
                      new Value.Text(
                          IntStream.range(0, size)
                              .mapToObj(i -> i < parts.length ? parts[i] : Integer.toString(i))
                              .collect(Collectors.joining(separator))));
            });
      }
    }

    void fit(Object pattern, Object subject) {
      if (subject instanceof String text) {
        List<String> samples =
            Stream.generate(() -> sample(pattern)).limit(8).flatMap(Optional::stream).toList();
        texts(
            text,
            Stream.concat(
                samples.stream(),
                samples.stream()
                    .limit(2)
                    .flatMap(one -> Stream.of(text + one + text + one, one + "\n"))));
      }
    }

    void split(Object pattern, Object subject) {
      Optional<String> sampled = sample(pattern).filter(text -> !text.isEmpty());
      if (subject instanceof String text && sampled.isPresent()) {
        String separator = sampled.get();
        vocabulary.separator(separator);
        texts(
            text,
            Stream.of(
                    "%1$s%2$s2",
                    "1%2$s2%2$s3", "%1$s%2$s%2$s", "%2$s%1$s%2$s%2$sb", "%2$s", "3%2$sa%2$sb%2$s4")
                .map(shape -> shape.formatted(text, separator)));
      }
    }

    private Optional<String> sample(Object pattern) {
      if (pattern instanceof SimpleDateFormat format) {
        return vocabulary.formatted(format.toPattern());
      }
      return pattern instanceof Pattern || pattern instanceof String
          ? vocabulary.matching(pattern.toString())
          : Optional.empty();
    }

    /** Puts each of the texts where the input has the one that was seen. */
    void texts(String seen, Stream<String> wanted) {
      wanted
          .filter(text -> !text.equals(seen) && text.length() <= Mutator.MAX_TEXT)
          .forEach(
              text ->
                  edit(
                      node ->
                          Conversions.string(node.value())
                              .flatMap(whole -> replaced(whole, seen, text))));
    }

    /** Letter case is ignored, as code often folds it before it compares. */
    private static Optional<Value> replaced(String text, String seen, String wanted) {
      if (seen.isEmpty()) {
        return text.isBlank() ? Optional.of(new Value.Text(wanted)) : Optional.empty();
      }
      for (int at = 0; at + seen.length() <= text.length(); at++) {
        if (text.regionMatches(true, at, seen, 0, seen.length())) {
          return Optional.of(
              new Value.Text(text.substring(0, at) + wanted + text.substring(at + seen.length())));
        }
      }
      return Optional.empty();
    }

    /** Makes the change at each of the first places that it applies to, and at all arguments. */
    private void edit(Function<Node, Optional<Value>> change) {
      int places = 0;
      Value everywhere = tree;
      for (int i = 0; i < nodes.size() && places < MAX_PLACES; i++) {
        Node node = nodes.get(i);
        Optional<Value> changed =
            change
                .apply(node)
                .flatMap(
                    value ->
                        Shapes.hasParts(node.type())
                            ? Optional.of(value)
                            : Conversions.to(node.type(), value));
        if (changed.isPresent()) {
          places++;
          results.add(Layout.with(tree, node.path(), changed.get()));
          everywhere =
              node.path().size() == 1
                  ? Layout.with(everywhere, node.path(), changed.get())
                  : everywhere;
        }
      }
      if (places > 1) {
        results.add(everywhere);
      }
    }
  }
}
