package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Rewrite;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import java.text.DecimalFormatSymbols;
import java.util.function.Function;

/** Numbers as strings of digits, all of them ASCII. */
final class Digits {
  static final Traits PLAIN = Traits.STRICT.plainText();

  /** Every JDK prints a decimal of this many digits as it is; beyond that they differ. */
  private static final int SAFE_DIGITS = 15;

  private static final Helper TO_HEX = Helper.of("to_hex", PLAIN);
  private static final Helper TO_BINARY = Helper.of("to_binary", PLAIN);
  private static final Helper TO_RADIX = Helper.of("to_radix", PLAIN);
  private static final Helper GROUPED = Helper.of("grouped", PLAIN);

  private Digits() {}

  /** SQL's {@code FORMAT} of one number. */
  static Expr format(String specifier, Expr number) {
    String safe = specifier.endsWith("d") || specifier.endsWith("f") ? "" : "SAFE.";
    return Builtin.of(safe + "FORMAT('" + specifier + "', $0)", PLAIN).call(Expr.STRING, number);
  }

  /** The low bits of an integer, as a natural number if they are fewer than 64. */
  static Expr lowBits(Expr number, int bits) {
    return bits == Long.SIZE ? number : Ints.bits(Op.BIT_AND, number, Expr.of((1L << bits) - 1));
  }

  /** An integer whose 64 bits have no sign. */
  static Expr unsigned(Facts facts, Expr number, Expr radix) {
    if (radix.is(2)) {
      return TO_BINARY.call(Expr.STRING, number);
    }
    if (facts.range(number).isNatural() && (radix.is(8) || radix.is(10) || radix.is(16))) {
      return radix.is(10)
          ? Texts.CAST.call(Expr.STRING, number)
          : format(radix.is(8) ? "%o" : "%x", number);
    }
    return radix.is(16)
        ? TO_HEX.call(Expr.STRING, number)
        : TO_RADIX.call(Expr.STRING, number, radix, Expr.FALSE);
  }

  static Expr signed(Facts facts, Expr number, Expr radix) {
    return radix.is(10)
        ? Texts.CAST.call(Expr.STRING, number)
        : facts.range(number).isNatural()
            ? unsigned(facts, number, radix)
            : TO_RADIX.call(Expr.STRING, number, radix, Expr.TRUE);
  }

  /** The digits of an integer without its sign. */
  static Expr magnitude(Expr number) {
    return Builtin.of("LTRIM(CAST($0 AS STRING), '-')", PLAIN).call(Expr.STRING, number);
  }

  /** A number of the form {@code 1234.5} with its whole part in threes, and the locale's signs. */
  static Expr localised(Expr digits, boolean grouped, DecimalFormatSymbols symbols) {
    String signs =
        "" + symbols.getDecimalSeparator() + (grouped ? symbols.getGroupingSeparator() : ',');
    if (symbols.getZeroDigit() != '0' || !signs.matches("[.,]{2}")) {
      throw GiveUp.noModel("numbers in this locale, whose signs differ from JDK to JDK");
    }
    Expr english = grouped ? GROUPED.call(Expr.STRING, digits) : digits;
    return signs.equals(".,")
        ? english
        : Builtin.of("TRANSLATE($0, '.,', '" + signs + "')", PLAIN).call(Expr.STRING, english);
  }

  /** The string with copies of a character before or after it, up to the width. */
  static Expr padded(Expr encoded, Expr width, char filler, boolean before) {
    if (width.is(0)) {
      return encoded;
    }
    Expr missing = Ints.greatest(Ints.sub(width, Texts.length(encoded)), Expr.of(0));
    Long known = missing.asLong();
    Expr padding =
        known != null
            ? Expr.of(String.valueOf(filler).repeat(known.intValue()))
            : Texts.REPEAT.call(Expr.STRING, Expr.of(String.valueOf(filler)), missing);
    return before ? Texts.concat(padding, encoded) : Texts.concat(encoded, padding);
  }

  /** Whether every JDK gives the same digits for the double, to so many places and one more. */
  static boolean hasSureDigits(Facts facts, Expr real, int places) {
    return bound(facts, real) < Math.pow(10, SAFE_DIGITS - 1.0 - places);
  }

  /** What the size of a double does not exceed where it is finite, as far as its form tells. */
  private static double bound(Facts facts, Expr real) {
    Expr e = real.bare();
    Double literal = e.asDouble();
    if (literal != null) {
      return Math.abs(literal);
    } else if (e.is(Op.TO_DOUBLE)) {
      return facts.range(e.arg(0)).magnitude().doubleValue();
    } else if (e.weight() > 1000) {
      return Double.POSITIVE_INFINITY;
    } else if (e.is(Op.IF)) {
      return Math.max(bound(facts, e.arg(1)), bound(facts, e.arg(2)));
    } else if (e.is(Op.ADD) || e.is(Op.SUB)) {
      return bound(facts, e.arg(0)) + bound(facts, e.arg(1));
    } else if (e.is(Op.MUL)) {
      return bound(facts, e.arg(0)) * bound(facts, e.arg(1));
    } else if (e.is(Op.DIV) && (e.arg(1).value() != null || e.arg(1).is(Op.TO_DOUBLE))) {
      return bound(facts, e.arg(0)) / (e.arg(1).value() != null ? bound(facts, e.arg(1)) : 1);
    }
    return e.is(Doubles.NEGATE) ? bound(facts, e.arg(0)) : Double.POSITIVE_INFINITY;
  }

  /** Whether a double whose digits are sure is finite too: it divides by nothing that may be 0. */
  static boolean isFinite(Facts facts, Expr real) {
    return Rewrite.nodes(real).stream()
        .filter(e -> e.is(Op.DIV) && e.type() == Expr.FLOAT64 && e.arg(1).is(Op.TO_DOUBLE))
        .allMatch(e -> facts.refutes(Comparisons.eq(e.arg(1).arg(0), Expr.of(0))));
  }

  /** The text of a finite double, or else that which the function gives NaN or an infinity. */
  static Expr orSpecial(Expr real, Function<Double, Expr> special, Expr finite) {
    return Logic.choose(
        Doubles.isNan(real),
        special.apply(Double.NaN),
        Logic.choose(
            Builtin.of("IS_INF($0)").call(Expr.BOOL, real),
            Logic.choose(
                isNegative(real),
                special.apply(Double.NEGATIVE_INFINITY),
                special.apply(Double.POSITIVE_INFINITY)),
            finite));
  }

  /** Whether a double that is not NaN has its sign bit set. */
  static Expr isNegative(Expr real) {
    if (real.is(Op.DIV) || real.is(Op.MUL)) {
      Double factor = real.arg(1).asDouble();
      if (factor != null && factor > 0) {
        return isNegative(real.arg(0));
      }
    }
    return real.is(Op.TO_DOUBLE)
        ? Comparisons.lt(real.arg(0), Expr.of(0))
        : Helper.of("is_negative").call(Expr.BOOL, real);
  }
}
