package io.github.hive2bq.core.inputs;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Texts that differ in one place from one that a parser accepts. Parsers in the JDK and Hive have
 * no probes, so nothing guides a search through them, and random changes seldom hit their edges.
 */
final class NearMisses {
  private static final Pattern TOKEN = Pattern.compile("[0-9]+|[A-Za-z]+|.", Pattern.DOTALL);

  /** Java's trim, its strip and SQL's TRIM each remove another part of these. */
  private static final List<String> BLANKS = List.of(" ", "\n", "\u0001", "\u00A0", "\u2003");

  private static final int MAX_TOKENS = 16;
  private static final int MAX_TAIL = 20;

  private NearMisses() {}

  /** What texts of one form have in common: {@code 2020-01-31} is {@code 9-9-9}. */
  static String form(String text) {
    return text.replaceAll("[A-Za-z]+", "a").replaceAll("[0-9]+", "9");
  }

  /** The text with a blank at either end, and with each number, word and mark changed. */
  static List<String> changed(String text) {
    Stream<String> padded = BLANKS.stream().flatMap(blank -> Stream.of(text + blank, blank + text));
    Stream<String> edited =
        TOKEN
            .matcher(text)
            .results()
            .limit(MAX_TOKENS)
            .flatMap(
                token ->
                    changes(token.group())
                        .map(
                            other ->
                                text.substring(0, token.start())
                                    + other
                                    + text.substring(token.end())));
    return Stream.concat(padded, edited).toList();
  }

  /** The text with each short ordinary value after it, as a zone follows a time. Few will fit. */
  static List<String> extended(String text) {
    return Texts.ORDINARY.stream()
        .filter(tail -> tail.length() <= MAX_TAIL)
        .flatMap(tail -> Stream.of(text + tail, text + " " + tail))
        .toList();
  }

  private static Stream<String> changes(String old) {
    if (!old.matches("[0-9]+")) {
      return Stream.of("", old + old, old + " ", old.toUpperCase(Locale.ROOT));
    }
    return Stream.of(
        old.substring(1),
        "1" + old,
        old + old,
        "0".repeat(old.length()),
        "9".repeat(old.length()),
        "-" + old,
        "+" + old,
        old + ".123456789012",
        old.substring(1) + "\u0663",
        old + "\uD835\uDFD8");
  }
}
