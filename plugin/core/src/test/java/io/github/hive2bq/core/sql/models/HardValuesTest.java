package io.github.hive2bq.core.sql.models;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.sql.Answers;
import io.github.hive2bq.core.sql.SqlResult;
import io.github.hive2bq.core.sql.Trials;
import io.github.hive2bq.core.testing.Fixtures;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Models whose faults only rare inputs show, each on many inputs of that kind. */
class HardValuesTest {
  private static final int INPUTS = Integer.getInteger("inputs", 300);
  private static final Checker CHECKER = new Checker(Engines.inProcess());

  private final Random random = new Random(Long.getLong("seed", 1));

  private void agrees(String expression, Supplier<String> source) {
    Caller caller = Caller.ofString(expression);
    Caller.compile(List.of(caller));
    List<Input> inputs =
        Stream.generate(source)
            .limit(INPUTS)
            .map(text -> new Input(List.of(List.<Value>of(new Value.Text(text)))))
            .toList();
    SqlResult result = Usage.compile(caller);
    assertThat(result).isInstanceOf(SqlResult.Compiled.class);
    Check check =
        CHECKER.check(
            ((SqlResult.Compiled) result).translation(),
            Fixtures.run(caller.function(), new Answers(caller.signature(), inputs)));
    assertThat(check.status())
        .as(() -> new Trials.Tried(caller.signature(), result, check).toString())
        .isEqualTo(Check.Status.PASSED);
  }

  /** Up to eight of these parts in a row. */
  private Supplier<String> made(String parts) {
    String[] all = parts.split("\\|");
    return () ->
        Stream.generate(() -> all[random.nextInt(all.length)])
            .limit(random.nextInt(9))
            .collect(Collectors.joining());
  }

  @Test
  void finalSigma() {
    agrees(
        "s.toLowerCase()",
        made(
            "Σ|Σ|Σ|Σ|a|a|א|1|1|Ⅰ| |-|_|.|,|'|$|%|\u0301|\u0345|\u00AD|\u200D|\u0964|\u0903|中|カ|ⓐ|ª|𐐨|😀"));
  }

  @Test
  void eachLetterHasTheCaseThatThisJdkGivesIt() {
    PrimitiveIterator.OfInt letters =
        IntStream.concat(
                IntStream.of(0x2C2F, 0xA7CB, 0x10570, 0x10D50),
                IntStream.range(0, 0x20000)
                    .filter(c -> Character.isLowerCase(c) || Character.toLowerCase(c) != c))
            .iterator();
    agrees(
        "s.toUpperCase() + s.toLowerCase()",
        () -> {
          StringBuilder some = new StringBuilder();
          for (int i = 0; i <= 5000 / INPUTS && letters.hasNext(); i++) {
            some.appendCodePoint(letters.nextInt());
          }
          return some.toString();
        });
    assertThat(letters.hasNext()).isFalse();
  }

  @Test
  void nothingIsNormalisedAcrossAnUnknownCharacter() {
    Supplier<String> marks = made("e|é|\u0301|\u0323|ﬁ|\n|\u0378|\uFFFF|\uD801\uDF81|가|\u11A8|😀");
    for (String form : List.of("NFC", "NFD", "NFKC", "NFKD")) {
      agrees("java.text.Normalizer.normalize(s, java.text.Normalizer.Form." + form + ")", marks);
    }
  }

  @Test
  void floatsNextToATie() {
    agrees(
        "Double.doubleToLongBits(Float.parseFloat(s))",
        () -> {
          float below =
              List.of(0f, Float.MAX_VALUE, Float.intBitsToFloat(random.nextInt(0x7F80_0000)))
                  .get(Math.min(random.nextInt(12), 2));
          double tie = below + Math.ulp(below) / 2.0;
          int side = random.nextInt(3) - 1;
          String hex = Double.toHexString(side < 0 ? Math.nextDown(tie) : tie);
          return (random.nextBoolean() ? "-" : "")
              + (random.nextInt(4) == 0
                  ? hex.replace("p", side < 0 ? "fffp" : side > 0 ? "00000000000000001p" : "p")
                  : new BigDecimal(tie).multiply(BigDecimal.valueOf(side, 30).add(BigDecimal.ONE)));
        });
  }

  @Test
  void fixedPointNextToATie() {
    agrees(
        """
        String.format("%.2f %.0f %.3f ", Integer.parseInt(s) / 1000.0, Integer.parseInt(s) * 0.1, \
        Integer.parseInt(s) * 1e-4) + new java.text.DecimalFormat("#,##0.0#").format(Integer.parseInt(s) / 1000.0)""",
        () -> "" + 5 * (random.nextInt() >> (3 + random.nextInt(29))));
  }

  @Test
  void decimalFormatsOfAnyDouble() {
    agrees(
        """
        new java.text.DecimalFormat("#,##0.00").format(Double.parseDouble(s)) + " " \
        + new java.text.DecimalFormat("#.#").format(Double.parseDouble(s)) + " " \
        + new java.text.DecimalFormat("0%").format(Double.parseDouble(s))""",
        () -> {
          long digits = random.nextLong() >> random.nextInt(64);
          return switch (random.nextInt(4)) {
            case 0 -> Double.toString(digits / 8.0);
            case 1 -> digits + "5e-" + (1 + random.nextInt(3));
            case 2 -> digits + "e" + (random.nextInt(30) - 8);
            default -> Double.toString(Math.scalb(1.0 + random.nextInt(3), random.nextInt(100)));
          };
        });
  }

  @Test
  void radixes() {
    agrees(
        "Long.parseLong(s.substring(1), s.charAt(0)) + Long.toUnsignedString(Long.parseLong(s.substring(1), s.charAt(0)), s.charAt(0))",
        () -> {
          int radix = 2 + random.nextInt(35);
          BigInteger number =
              BigInteger.valueOf(random.nextBoolean() ? 2 : radix)
                  .pow(random.nextBoolean() ? 63 : random.nextInt(14))
                  .add(BigInteger.valueOf(random.nextInt(3) - 1));
          return (char) radix + (random.nextBoolean() ? number : number.negate()).toString(radix);
        });
  }

  @Test
  void escapesInUrls() {
    agrees(
        "java.net.URLDecoder.decode(s, \"UTF-8\") + java.net.URLDecoder.decode(s.substring(1), \"UTF-8\")",
        made("a|a|+|😀|%41|%C3|%a9|%E2%82|%AC|%F0%9F%98%80|%ED%A0|%80|%25|%+1|%-0|%-1|%٣a|%"));
  }

  @Test
  void untidyBase64() {
    Supplier<String> digits = made("Q|U|J|/|w|QUJD|QQ|=|==|-|\n");
    agrees("Arrays.toString(Base64.getDecoder().decode(s))", digits);
    agrees("Arrays.toString(org.apache.commons.codec.binary.Base64.decodeBase64(s))", digits);
  }

  @Test
  void soundex() {
    agrees(
        "new org.apache.commons.codec.language.Soundex().soundex(s)",
        made("a|b|p|c|s|h|w|H|l|m|r|t|y|-|é|ß|𐐨"));
  }
}
