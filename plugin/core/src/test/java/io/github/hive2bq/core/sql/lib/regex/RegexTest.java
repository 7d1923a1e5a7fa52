package io.github.hive2bq.core.sql.lib.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.sql.Evaluation;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random patterns give on ZetaSQL what they give in {@code java.util.regex}, or are refused. {@code
 * -Dpatterns=} and {@code -Dseed=} widen the search.
 */
class RegexTest {
  private static final List<String> ATOMS =
      List.of(
          """
          a a a b b k S - , . . \\d \\w \\W \\s \\S \\h \\v \\n \\r \\. [ab] [^a] [^,] [a-c&&[^b]] []a] \
          [^\\n] [\\r\\n] [\\s\\S] é 😀 [^😀] \\x{1F600} \\uD83D\\uDE00 [\\u0080-\\uFFFF] \\uFF21 \\p{Lu} \
          \\P{Nd} \\p{Punct} \\Qa.\\E \\0141 \\x2C \\cJ } ^ ^ $ $ \\A \\z \\Z"""
              .split(" "));
  private static final List<String> QUANTIFIERS =
      List.of("? * + + ?? *? +? {2} {1,} {0,2} {1,2}? {0,1} {0}".split(" "));
  private static final List<String> OPENINGS = List.of("(", "(", "(", "(?:", "(?:", "(?i:", "(?s:");
  private static final List<String> FLAGS =
      List.of("(?i)", "(?s)", "(?iu)", "(?d)", "(?x) ", "(?-i)", "(?U)");
  private static final List<String> LETTERS =
      List.of(
          "a a a a b b A B k K \u212A s \u017F 1 _ - , . é É 😀 😁 \uFF21 \uDBFF\uDFFD \n \n \r \r\n \u0085 \u2028 \013 \t \\"
              .split(" "));
  private static final int INPUTS = 60;

  private final Random random = new Random(Long.getLong("seed", 1));

  /** One question about a pattern: in SQL, and in Java, where it is empty if there is no match. */
  private record Question(String name, Expr sql, Function<String, Optional<Value>> java) {}

  @AfterEach
  void forget() {
    Expr.forgetAll();
  }

  @Test
  void randomPatternsKeepTheirMeaning() {
    int patterns = Integer.getInteger("patterns", 120);
    int asked = 0;
    for (int i = 0; i < patterns; i++) {
      String start = random.nextInt(5) == 0 ? pick(FLAGS) : "";
      asked += compare(start + alternatives(2) + (random.nextInt(6) == 0 ? "$" : ""), i % 4 == 0);
      Expr.forgetAll();
    }
    assertThat(asked).isGreaterThan(5 * patterns);
  }

  @Test
  void lookaroundKeepsItsMeaning() {
    int patterns = Integer.getInteger("patterns", 120) / 2;
    int asked = 0;
    for (int i = 0; i < patterns; i++) {
      String before =
          pick(List.of("", "(?<=%s)", "(?<=%s{2})", "(?<!%s)", "^(?=%2$s)", "(?!%2$s)"));
      String after = pick(List.of("", "(?=%s)", "(?=%2$s)", "(?!%s)", "(?!$)"));
      asked +=
          compare(
              before.formatted(pick(ATOMS), alternatives(0))
                  + "(?:"
                  + (i % 7 == 0 ? "" : alternatives(i % 2))
                  + ")"
                  + after.formatted(pick(ATOMS), alternatives(0)),
              i % 4 == 0);
      Expr.forgetAll();
    }
    assertThat(asked).isGreaterThan(2 * patterns);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "^\\s+|\\s+$",
        "([^,]+)$",
        "(?i)a|k|s",
        "ba|b[Aa]",
        "[?&]?(a+)(?:,|$)",
        "\\R",
        "[^a]*",
        "^a+(?!$)",
        "(?<=a)(?=b)",
        "(?<=,)(a+)(?=b)",
        "(?x) a + # many\n b",
        "[\\uD83C-\\uDBFF\\uDC00-\\uDFFF]+"
      })
  void commonAndHardPatternsKeepTheirMeaning(String pattern) {
    assertThat(compare(pattern, false)).isGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a(?!b)c;regex-lookaround;ahead or behind",
        "(a)\\1;regex-dialect;back reference",
        "a++;regex-dialect;possessive",
        "(?>a);regex-dialect;atomic",
        "\\bx;regex-dialect;ASCII",
        "(?m)^a;regex-dialect;multiline",
        "[^a[b]];regex-dialect;JDK 8",
        "a$\\n;regex-dialect;before the end",
        "(a{40}){40};regex-dialect;1000",
        "\\p{L}{900};regex-dialect;so many"
      })
  void refusalsNameTheConstruct(String pattern, String code, String words) {
    assertThatThrownBy(() -> Regex.of(pattern, 0).test(Regex.Extent.ANYWHERE))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(GiveUp.class, e -> assertThat(e.reason().code()).hasToString(code));
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private String alternatives(int depth) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(20) == 0 ? 0 : 1 + random.nextInt(3); count > 0; count--) {
      text.append(
              depth > 0 && random.nextInt(3) == 0
                  ? pick(OPENINGS) + alternatives(depth - 1) + ")"
                  : pick(ATOMS))
          .append(random.nextInt(5) < 2 ? pick(QUANTIFIERS) : "");
    }
    return random.nextInt(4) == 0 ? text + "|" + alternatives(depth) : text.toString();
  }

  /** Short strings of a few letters each, most of which have a match. */
  private List<String> inputs(Pattern pattern, boolean halves) {
    List<String> inputs = new ArrayList<>(List.of(""));
    for (int tries = 0; inputs.size() < INPUTS; tries++) {
      List<String> letters =
          new ArrayList<>(List.of(" ", pick(LETTERS), pick(LETTERS), pick(LETTERS)));
      letters.set(0, halves ? pick(List.of("\uD83D", "\uDE00")) : pick(List.of(" ", "a", "\n")));
      String input =
          Stream.generate(() -> pick(letters))
              .limit(random.nextInt(7))
              .collect(Collectors.joining());
      if (tries % 50 == 0 || pattern.matcher(input).find()) {
        inputs.add(input);
      }
    }
    return inputs;
  }

  /** How many questions were not refused. */
  private int compare(String pattern, boolean halves) {
    Expr variable = Expr.variable("x", Expr.STRING, false, Range.LONG);
    List<Question> questions;
    try {
      questions = new Questions(Regex.of(pattern, 0), variable, halves).all();
    } catch (GiveUp | PatternSyntaxException e) {
      return 0;
    }
    if (questions.isEmpty()) {
      return 0;
    }
    List<String> inputs = inputs(Pattern.compile(pattern), halves);
    List<List<Value>> answers =
        Evaluation.of(
            questions.stream().map(Question::sql).toList(),
            variable,
            inputs.stream().map(input -> value(input, halves)).toList());
    for (int i = 0; i < inputs.size(); i++) {
      for (int q = 0; q < questions.size(); q++) {
        Question question = questions.get(q);
        Value answer = answers.get(i).get(q);
        assertThat(answer)
            .as(
                "%s of %s in %s: %s",
                question.name(), pattern, Texts.java(inputs.get(i)), question.sql())
            .isEqualTo(question.java().apply(inputs.get(i)).orElse(answer));
      }
    }
    return questions.size();
  }

  private static Value value(String string, boolean encoded) {
    return string == null
        ? Value.NULL
        : encoded ? Texts.java(string).value() : new Value.Text(string);
  }

  /** All that the models ask about a pattern. */
  private static final class Questions {
    private final List<Question> all = new ArrayList<>();
    private final Regex regex;
    private final Pattern real;
    private final Search search;
    private final boolean halves;

    Questions(Regex regex, Expr variable, boolean halves) {
      this.regex = regex;
      this.real = regex.real();
      this.search = new Search(regex, halves ? variable : Texts.encode(variable));
      this.halves = halves;
    }

    private void add(String name, Supplier<Expr> sql, Function<String, Optional<Value>> java) {
      try {
        Expr e = sql.get();
        all.add(new Question(name, e.type() == Expr.STRING && !halves ? Texts.text(e) : e, java));
      } catch (GiveUp e) {
        assertThat(e.reason().code()).isIn(ReasonCode.REGEX_DIALECT, ReasonCode.REGEX_LOOKAROUND);
      }
    }

    private Optional<MatchResult> first(Regex.Extent extent, String input) {
      Matcher m = real.matcher(input);
      boolean found =
          switch (extent) {
            case WHOLE -> m.matches();
            case START -> m.lookingAt();
            case ANYWHERE -> m.find();
          };
      return found ? Optional.of(m) : Optional.empty();
    }

    private Optional<MatchResult> second(String input) {
      return real.matcher(input).results().skip(1).findFirst();
    }

    List<Question> all() {
      for (Regex.Extent extent : Regex.Extent.values()) {
        add(
            extent.name(),
            () -> search.test(extent),
            s -> Optional.of(new Value.Bool(first(extent, s).isPresent())));
      }
      for (int group : IntStream.rangeClosed(0, regex.groupCount()).toArray()) {
        for (Regex.Extent extent : List.of(Regex.Extent.WHOLE, Regex.Extent.ANYWHERE)) {
          add(
              extent + " group " + group,
              () -> search.group(extent, group),
              s -> first(extent, s).map(m -> value(m.group(group), halves)));
        }
        add(
            "second group " + group,
            () -> search.group(Expr.of(1), group),
            s -> second(s).map(m -> value(m.group(group), halves)));
      }
      add(
          "count",
          search::count,
          s -> Optional.of(new Value.Int64(real.matcher(s).results().count())));
      add(
          "before",
          search::before,
          s -> first(Regex.Extent.ANYWHERE, s).map(m -> value(s.substring(0, m.start()), halves)));
      add(
          "before second",
          () -> search.between(Expr.of(0), Expr.of(1)),
          s -> second(s).map(m -> value(s.substring(0, m.start()), halves)));
      List.of(-1, 0, 3).forEach(this::addSplit);
      List.of("", "<$0\\\\>", "😀$" + regex.groupCount()).forEach(this::addReplacements);
      return all;
    }

    private void addSplit(int limit) {
      add(
          "split " + limit,
          () -> search.split(limit).array(),
          s ->
              Optional.of(
                  new Value.Array(
                      Stream.of(real.split(s, limit)).map(part -> value(part, halves)).toList())));
    }

    private void addReplacements(String text) {
      Replacement replacement = Replacement.parse(text, regex);
      add(
          "replaceAll " + text,
          () -> Search.replace(regex, search.input(), true, replacement),
          s -> Optional.of(value(real.matcher(s).replaceAll(text), halves)));
      add(
          "replaceFirst " + text,
          () -> Search.replace(regex, search.input(), false, replacement),
          s -> Optional.of(value(real.matcher(s).replaceFirst(text), halves)));
    }
  }
}
