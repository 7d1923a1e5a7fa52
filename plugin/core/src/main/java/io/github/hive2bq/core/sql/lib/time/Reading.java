package io.github.hive2bq.core.sql.lib.time;

import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sqltext.Re2Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Takes a string apart from left to right, and never goes back, as the parsers of dates do. From
 * the first token that is missing, every token is NULL.
 */
final class Reading {
  private static final Traits PARTIAL = Traits.STRICT.orNull();
  private static final Builtin EXTRACT = Builtin.of("REGEXP_EXTRACT($0, $1)", PARTIAL);
  private static final Builtin AFTER = Builtin.of("SUBSTR($0, LENGTH($1) + 1)", PARTIAL);
  private static final Builtin FROM = Builtin.of("SUBSTR($0, $1)", PARTIAL);
  private static final Builtin NUMBER = Builtin.of("SAFE_CAST($0 AS INT64)", PARTIAL);

  private final List<Expr> demands = new ArrayList<>();
  private Expr rest;

  /** The regex of the literals that have not been taken yet, and their length. */
  private String skipped = "";

  private int skippedLength;

  Reading(Expr text) {
    rest = text;
  }

  /** A name for the helper that reads or prints a pattern. */
  static String helperName(String verb, String pattern) {
    String words = pattern.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "_");
    return (verb + "_" + words.substring(0, Math.min(words.length(), 24))).replaceAll("_+$", "");
  }

  /** Expects the text, where {@code same} says which characters stand for one of it. */
  void literal(String text, BiPredicate<Character, Character> same) {
    skipped += regex(text, same);
    skippedLength += text.length();
  }

  private static String regex(String text, BiPredicate<Character, Character> same) {
    StringBuilder regex = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (c >= Character.MIN_SURROGATE) {
        throw GiveUp.noModel("a date pattern with the text " + text);
      }
      List<String> all = variants(c, same).chars().mapToObj(Re2Text::literal).toList();
      regex.append(all.size() == 1 ? all.get(0) : "[" + String.join("", all) + "]");
    }
    return regex.toString();
  }

  private static String variants(char c, BiPredicate<Character, Character> same) {
    StringBuilder all = new StringBuilder();
    for (char other = 0; other < Character.MIN_SURROGATE; other++) {
      if (same.test(c, other)) {
        all.append(other);
      }
    }
    return all.toString();
  }

  /** How Java compares characters when it ignores their case. */
  static boolean sameLetter(char a, char b) {
    return Character.toLowerCase(Character.toUpperCase(a))
        == Character.toLowerCase(Character.toUpperCase(b));
  }

  /** The longest text that the regex, which has no group, matches here. */
  Expr take(String regex) {
    return take(regex, UnaryOperator.identity());
  }

  /** As much of the start of that text as {@code cut} leaves. */
  Expr take(String regex, UnaryOperator<Expr> cut) {
    String grouped = regex.contains("|") ? "(?:" + regex + ")" : regex;
    Expr token =
        cut.apply(EXTRACT.call(Expr.STRING, rest, Expr.of("^" + skipped + grouped))).named("token");
    Expr own =
        skippedLength == 0 ? token : FROM.call(Expr.STRING, token, Expr.of(skippedLength + 1));
    rest = AFTER.call(Expr.STRING, rest, token).named("rest");
    skipped = "";
    skippedLength = 0;
    return own;
  }

  /** The same as {@link #take(String)}, looking no further than a number of characters. */
  Expr takeWithin(String regex, int count) {
    Expr window = Builtin.of("LEFT($0, " + count + ")", PARTIAL).call(Expr.STRING, rest());
    Expr token = EXTRACT.call(Expr.STRING, window, Expr.of("^" + regex)).named("token");
    rest = AFTER.call(Expr.STRING, rest, token).named("rest");
    return token;
  }

  /** What has not been read. */
  Expr rest() {
    if (skippedLength > 0) {
      take("");
    }
    return rest;
  }

  /** The place in its list of the first of the names that the text goes on with. */
  Expr name(
      List<String> names, ToIntFunction<String> place, BiPredicate<Character, Character> same) {
    Expr token =
        take(names.stream().map(name -> regex(name, same)).collect(Collectors.joining("|")));
    Map<Character, Character> folded = new TreeMap<>();
    for (char c : String.join("", names).toCharArray()) {
      String all = variants(c, same);
      all.chars().forEach(other -> folded.put((char) other, all.charAt(0)));
    }
    folded.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    Function<Collection<Character>, String> joined =
        chars -> chars.stream().map(String::valueOf).collect(Collectors.joining());
    Expr plain =
        folded.isEmpty()
            ? token
            : Builtin.of("TRANSLATE($0, $1, $2)", PARTIAL)
                .call(
                    Expr.STRING,
                    token,
                    Expr.of(joined.apply(folded.keySet())),
                    Expr.of(joined.apply(folded.values())));
    Expr index = Expr.of(place.applyAsInt(names.get(names.size() - 1)));
    for (int i = names.size() - 2; i >= 0; i--) {
      String name = names.get(i);
      String key =
          joined.apply(
              name.chars().mapToObj(c -> folded.getOrDefault((char) c, (char) c)).toList());
      index =
          Expr.of(
              Op.IF,
              Expr.INT64,
              Comparisons.eq(plain, Expr.of(key)),
              Expr.of(place.applyAsInt(name)),
              index);
    }
    return index;
  }

  /** The integer that a token of at most that many digits spells, with or without a sign. */
  Expr number(Expr token, int digits, boolean signed) {
    Expr number = NUMBER.call(Expr.INT64, token);
    if (digits > 10) {
      // No field is so large, and what is derived from it must not overflow.
      Expr most = Expr.of(10 * Dates.BILLION);
      demand(Logic.notNull(number));
      return Ints.greatest(
          Ints.least(Logic.present(number), most),
          signed ? Expr.of(-10 * Dates.BILLION) : Expr.of(0));
    }
    long most = BigInteger.TEN.pow(digits).longValue() - 1;
    return Ints.within(Logic.present(number), Range.of(signed ? -most : 0, most));
  }

  /** The nanoseconds that digits after the point stand for. */
  static Expr nanos(Expr digits) {
    return Ints.within(
        Builtin.of("SAFE_CAST(RPAD($0, 9, '0') AS INT64)").call(Expr.INT64, digits),
        Range.of(0, Dates.BILLION - 1));
  }

  /**
   * The seconds of an offset such as {@code -08:00} or {@code +0530}; 0 for text without digits.
   */
  static Expr offset(Expr token) {
    return Ints.within(
        Helper.of("parse_offset").call(Expr.INT64, token), Range.of(-360_000, 360_000));
  }

  static Expr matches(Expr text, String regex) {
    return Builtin.of("REGEXP_CONTAINS($0, $1)").call(Expr.BOOL, text, Expr.of(regex));
  }

  /** Reading fails unless the condition, on tokens that are not NULL, holds. */
  void demand(Expr condition) {
    demands.add(condition);
  }

  /** Whether everything so far was there. */
  Expr succeeded() {
    return Logic.and(Logic.notNull(rest()), Logic.and(demands));
  }

  /** Reads what may be missing, and tells whether it was there. */
  Expr optional(Consumer<Reading> section) {
    Reading inner = new Reading(rest());
    section.accept(inner);
    Expr found = inner.succeeded();
    // It stays NULL once it is.
    rest =
        Builtin.of("IF($0, $1, $2)", Traits.LAX.orNull())
            .call(Expr.STRING, found, inner.rest(), rest)
            .named("rest");
    return found;
  }
}
