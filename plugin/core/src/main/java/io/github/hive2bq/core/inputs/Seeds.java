package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs that every signature gets, whatever its code does with them. */
final class Seeds {
  /** How many of the function's own words each argument is given. */
  private static final int MAX_WORDS = 240;

  /** Further parts of an input repeat the pattern of the first ones. */
  private static final int MAX_TIE_PLACES = 4;

  /** Enough for every two of four arguments. */
  private static final int MAX_PAIRS = 220;

  private static final int MAX_FORMS = 3;
  private static final int MAX_NEAR_MISSES = 320;

  /**
   * An input near one that gave a value.
   *
   * @param likely false if it is worth keeping only if it gives a value too
   */
  record Miss(Value tree, boolean likely) {}

  private final Layout layout;
  private final Vocabulary vocabulary;

  Seeds(Layout layout, Vocabulary vocabulary) {
    this.layout = layout;
    this.vocabulary = vocabulary;
  }

  /** A documented call as an input of the signature, if it has a fitting number of arguments. */
  static Optional<Input> example(Signature signature, List<Value> arguments) {
    List<Parameter> parameters = signature.parameters();
    int last = parameters.size() - 1;
    boolean spread = last >= 0 && parameters.get(last).passing() == Parameter.Supplied.SPREAD;
    if (spread ? arguments.size() < last : arguments.size() != parameters.size()) {
      return Optional.empty();
    }
    return Optional.of(
        Input.of(
            IntStream.rangeClosed(0, last)
                .filter(i -> parameters.get(i).passing() instanceof Parameter.Supplied)
                .mapToObj(
                    i ->
                        Examples.fit(
                            parameters.get(i).type(),
                            spread && i == last
                                ? new Value.Array(arguments.subList(last, arguments.size()))
                                : arguments.get(i)))
                .toList()));
  }

  /** Ordinary values and the function's own words, in all arguments at once. */
  List<Value> plain() {
    List<Value> trees = new ArrayList<>(Values.ordinary(layout.type()));
    int count =
        Math.min(
            24,
            IntStream.range(0, layout.width()).map(i -> words(layout.field(i))).max().orElse(0));
    for (int i = 0; i < count; i++) {
      trees.add(worded(layout.type(), trees.get(0), i));
    }
    return trees;
  }

  /** The base with NULL in each argument, and then with zero or an empty value. */
  List<Value> blanks(Value base) {
    return interleaved(
        IntStream.range(0, layout.width())
            .mapToObj(i -> varied(base, i, Values.hardest(layout.field(i)).stream().limit(2)))
            .toList());
  }

  /**
   * The input with NULL for each argument in turn, if it has several, and with a surrogate pair
   * before each text, which sets positions in UTF-16 apart from those in code points. Each other
   * text is also put at its very end, where a search that counts the wrong ones stops short.
   */
  Stream<Value> twists(Value tree) {
    List<Value> trees = new ArrayList<>();
    for (int i = 0; i < layout.width(); i++) {
      if (layout.width() > 1) {
        trees.add(Layout.with(tree, List.of(i), Value.NULL));
      }
      if (tree.parts().get(i) instanceof Value.Text text) {
        for (int end = 0; end < layout.width(); end++) {
          String tail =
              end != i && tree.parts().get(end) instanceof Value.Text other ? other.value() : "";
          Value shifted = new Value.Text("\uD83D\uDE00" + text.value() + tail);
          trees.addAll(varied(tree, i, Conversions.to(layout.field(i), shifted).stream()));
        }
      }
    }
    return trees.stream().distinct();
  }

  /**
   * The base with near misses in each text argument that needs a special form, as a date does.
   *
   * @param answered inputs that gave a value, which show the forms
   * @param refused whether an input was seen to give none
   */
  List<Miss> nearMisses(Value base, List<Value> answered, Predicate<Value> refused) {
    List<List<Miss>> changed = new ArrayList<>();
    List<Miss> extended = new ArrayList<>();
    for (int i = 0; i < layout.width(); i++) {
      List<Integer> path = List.of(i);
      HiveType type = layout.field(i);
      if (Conversions.isText(type) && refused.test(Layout.with(base, path, Values.typical(type)))) {
        Function<String, Value> put =
            text ->
                Layout.with(base, path, Conversions.to(type, new Value.Text(text)).orElseThrow());
        for (String form : forms(answered, i)) {
          changed.add(
              NearMisses.changed(form).stream()
                  .map(put)
                  .map(tree -> new Miss(tree, true))
                  .toList());
          NearMisses.extended(form).forEach(text -> extended.add(new Miss(put.apply(text), false)));
        }
      }
    }
    return Stream.concat(interleaved(changed).stream().limit(MAX_NEAR_MISSES), extended.stream())
        .toList();
  }

  /** The first text of each form in that argument. */
  private static List<String> forms(List<Value> trees, int field) {
    Set<String> seen = new HashSet<>();
    return trees.stream()
        .flatMap(tree -> Conversions.string(tree.parts().get(field)).stream())
        .filter(text -> seen.add(NearMisses.form(text)))
        .limit(MAX_FORMS)
        .toList();
  }

  /** The base with its lists cut to one element, and each word and ordinary value in each part. */
  List<Value> partByPart(Value base) {
    Value least = firsts(base);
    List<List<Value>> columns = new ArrayList<>();
    for (Layout.Node node : layout.nodes(least)) {
      if (!Shapes.hasParts(node.type())) {
        for (List<Value> values :
            List.of(vocabulary.of(node.type()), Values.ordinary(node.type()))) {
          columns.add(
              values.stream().map(value -> Layout.with(least, node.path(), value)).toList());
        }
      }
    }
    return interleaved(columns);
  }

  private static Value firsts(Value value) {
    Stream<Value> parts = value.parts().stream().map(Seeds::firsts);
    if (value instanceof Value.Array) {
      return new Value.Array(parts.limit(1).toList());
    }
    return value instanceof Value.Struct ? new Value.Struct(parts.toList()) : value;
  }

  /** The base with each hard value in each argument, and hard values in all of them at once. */
  List<Value> hard(Value base) {
    List<List<Value>> columns = new ArrayList<>();
    for (int i = 0; i < layout.width(); i++) {
      columns.add(varied(base, i, Values.hard(layout.field(i)).stream()));
    }
    if (layout.width() > 1) {
      columns.add(Values.hard(layout.type()).stream().filter(tree -> tree != Value.NULL).toList());
    }
    columns.add(ties(base));
    columns.add(pairs(base));
    return interleaved(columns);
  }

  /** Some faults need two hard arguments at once, as the least long divided by -1 does. */
  private List<Value> pairs(Value base) {
    List<Value> trees = new ArrayList<>();
    for (int second = 1; second < layout.width() && trees.size() < MAX_PAIRS; second++) {
      for (int first = 0; first < second; first++) {
        for (Value half : varied(base, first, Values.hardest(layout.field(first)).stream())) {
          trees.addAll(varied(half, second, Values.hardest(layout.field(second)).stream()));
        }
      }
    }
    return trees.stream().limit(MAX_PAIRS).toList();
  }

  /** The base with only two values of each type in it, in all orders, so that comparisons tie. */
  private List<Value> ties(Value base) {
    int places = (int) Math.min(MAX_TIE_PLACES, base.leaves().count());
    List<Value> trees = new ArrayList<>();
    for (int kind = 0; places > 1 && kind < Catalogue.RIVALRIES; kind++) {
      for (int pattern = 0; pattern < 1 << places; pattern++) {
        trees.add(tied(base, kind, pattern));
      }
    }
    return trees;
  }

  private Value tied(Value base, int kind, int pattern) {
    int[] place = {0};
    return Shapes.map(
        layout.type(),
        base,
        (leaf, old) -> {
          List<Value> pair = Catalogue.rivals(leaf).get(kind);
          int choice = pattern >> (place[0]++ % MAX_TIE_PLACES) & 1;
          return choice < pair.size() ? pair.get(choice) : old;
        });
  }

  /** The base with each word, and each ordinary value, in each argument. */
  List<Value> worded(Value base) {
    List<List<Value>> columns = new ArrayList<>();
    for (int i = 0; i < layout.width(); i++) {
      HiveType type = layout.field(i);
      Value plain = Values.typical(type);
      columns.add(
          varied(
              base,
              i,
              IntStream.range(0, Math.min(MAX_WORDS, words(type)))
                  .mapToObj(n -> worded(type, plain, n))));
      columns.add(varied(base, i, Values.ordinary(type).stream()));
    }
    return interleaved(columns);
  }

  private int words(HiveType type) {
    if (type instanceof HiveType.StructOf struct) {
      return struct.fields().stream().mapToInt(field -> words(field.type())).max().orElse(0);
    }
    return Shapes.isList(type) ? words(Shapes.element(type)) : vocabulary.of(type).size();
  }

  /** The value with words in all its parts, beginning with the one of that number. */
  private Value worded(HiveType type, Value value, int first) {
    int[] next = {first};
    return Shapes.map(
        type,
        value,
        (leaf, old) -> {
          List<Value> words = vocabulary.of(leaf);
          return words.isEmpty() ? old : words.get(next[0]++ % words.size());
        });
  }

  private static List<Value> varied(Value base, int field, Stream<Value> values) {
    return values.map(value -> Layout.with(base, List.of(field), value)).toList();
  }

  /** One from each list in turn, so that a budget cuts them all alike. */
  private static <T> List<T> interleaved(List<List<T>> lists) {
    return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
        .boxed()
        .flatMap(i -> lists.stream().filter(list -> i < list.size()).map(list -> list.get(i)))
        .toList();
  }
}
