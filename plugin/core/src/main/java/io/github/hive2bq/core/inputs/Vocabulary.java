package io.github.hive2bq.core.inputs;

import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Value;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The values that mean something to one function: its literals, and what they describe. */
final class Vocabulary {

  private static final Pattern REGEX_LIKE =
      Pattern.compile("\\\\[^ ]|\\[.+]|[.)][*+?]|\\w\\|\\w|^\\^");
  private static final Pattern SENTENCE = Pattern.compile("([A-Za-z]{2,}[ ,.:]+){3}");
  private static final int MAX_TEXT = 2_000;

  private final Values values;
  private final RegexSampler regexes;
  private final Set<Value> words = new LinkedHashSet<>();
  private final List<String> separators = new ArrayList<>();
  private final Map<HiveType, List<Value>> byType = new HashMap<>();

  Vocabulary(Random random, List<Value> constants, List<Value> known) {
    values = new Values(random);
    regexes = new RegexSampler(random);
    known.stream().flatMap(Value::leaves).forEach(words::add);
    for (Value constant : constants) {
      if (constant instanceof Value.Text text) {
        learn(text.value());
      } else if (constant instanceof Value.Int64 number) {
        LongStream.of(0, 1, -1).forEach(step -> words.add(new Value.Int64(number.value() + step)));
        // A char is an int in bytecode.
        if (number.value() >= ' '
            && number.value() <= '~'
            && !Character.isLetterOrDigit((int) number.value())) {
          separator(Character.toString((int) number.value()));
        }
      } else {
        words.add(constant);
      }
    }
    // After the literals, so that a budget cuts these first.
    constants.stream()
        .flatMap(constant -> Conversions.string(constant).stream())
        .filter(DateTexts::isPattern)
        .flatMap(pattern -> DateTexts.edges(pattern).stream())
        .forEach(edge -> words.add(Conversions.text(edge)));
  }

  private void learn(String text) {
    if (text.length() > MAX_TEXT) {
      return;
    }
    boolean message = SENTENCE.matcher(text).find();
    if (!message) {
      words.add(new Value.Text(text));
      for (int i = 0; i < 6; i++) {
        described(text).map(Conversions::text).ifPresent(words::add);
      }
    }
    if (text.length() <= 3 && text.chars().noneMatch(Character::isLetterOrDigit)) {
      separator(text);
    }
  }

  /** Text that fits the description, if it looks like a date pattern or a regular expression. */
  Optional<String> described(String description) {
    if (DateTexts.isPattern(description)) {
      return formatted(description);
    }
    return REGEX_LIKE.matcher(description).find() ? matching(description) : Optional.empty();
  }

  Optional<String> matching(String regex) {
    return regex.length() > MAX_TEXT ? Optional.empty() : regexes.sample(regex);
  }

  Optional<String> formatted(String pattern) {
    LocalDateTime hard =
        ((Value.DateTime) values.pick(Catalogue.hard(HiveType.Primitive.TIMESTAMP))).value();
    return DateTexts.of(pattern, values.pick(List.of(hard, values.time(), values.time())));
  }

  /** Remembers text at which the function splits, or may. */
  void separator(String text) {
    if (!text.isEmpty() && separators.size() < 32 && !separators.contains(text)) {
      separators.add(text);
    }
  }

  List<String> separators() {
    return separators;
  }

  /** The words as values of a type without parts. */
  List<Value> of(HiveType type) {
    return byType.computeIfAbsent(
        type,
        key ->
            words.stream().flatMap(word -> Conversions.to(key, word).stream()).distinct().toList());
  }
}
