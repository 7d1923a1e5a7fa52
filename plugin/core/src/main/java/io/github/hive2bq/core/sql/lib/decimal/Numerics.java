package io.github.hive2bq.core.sql.lib.decimal;

import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Ranges;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic on BIGNUMERIC, which keeps count of the digits that a value may have. */
public final class Numerics {
  static final SqlType TYPE = SqlType.Scalar.BIGNUMERIC;

  /** How many digits BIGNUMERIC holds on either side of the point, and Hive's decimal in all. */
  static final int MOST = 38;

  private static final Builtin WIDEN = Builtin.of("CAST($0 AS BIGNUMERIC)");

  /** The most digits before and after the point. */
  record Digits(int whole, int fraction) {
    Digits union(Digits other) {
      return new Digits(Math.max(whole, other.whole), Math.max(fraction, other.fraction));
    }

    boolean fit() {
      return whole <= MOST && fraction <= MOST;
    }

    static Digits of(BigDecimal number) {
      BigDecimal stripped = number.stripTrailingZeros();
      long whole = number.signum() == 0 ? 0 : (long) stripped.precision() - stripped.scale();
      return new Digits((int) Math.max(0, Math.min(whole, 999)), Math.max(0, stripped.scale()));
    }
  }

  private Numerics() {}

  static Expr zero() {
    return of(BigDecimal.ZERO);
  }

  static Expr of(BigDecimal number) {
    return Expr.literal(new Value.Decimal(number), TYPE);
  }

  /** An INT64, NUMERIC or BIGNUMERIC. */
  static Expr widen(Expr number) {
    Long known = number.asLong();
    if (known != null) {
      return of(BigDecimal.valueOf(known));
    }
    return number.type() == TYPE ? number : WIDEN.call(TYPE, number);
  }

  static @Nullable BigDecimal known(Expr e) {
    return e.value() instanceof Value.Decimal number ? number.value() : null;
  }

  /** The value, which on its path is known to have no more digits than these. */
  static Expr having(Expr e, Digits digits) {
    Digits own = digits(e);
    Digits both =
        new Digits(Math.min(own.whole, digits.whole), Math.min(own.fraction, digits.fraction));
    return both.equals(own) || e.value() != null
        ? e
        : Expr.of(
            Op.DIGITS,
            TYPE,
            Logic.present(unmarked(e)),
            Expr.of(both.whole),
            Expr.of(both.fraction));
  }

  /** The same for a value that may be NULL. */
  static Expr havingOrNull(Expr e, Digits digits) {
    return Expr.of(Op.IF, TYPE, Logic.isNull(e), Expr.nullOf(TYPE), having(e, digits));
  }

  private static Expr unmarked(Expr e) {
    return e.is(Op.DIGITS) || e.is(Op.PRESENT) ? unmarked(e.arg(0)) : e;
  }

  static Digits digits(Expr e) {
    BigDecimal known = known(e);
    if (known != null || e.isNullLiteral()) {
      return Digits.of(known != null ? known : BigDecimal.ZERO);
    } else if (e.is(Op.DIGITS)) {
      return new Digits(Ranges.of(e.arg(1)).low().intValue(), Ranges.of(e.arg(2)).low().intValue());
    } else if (e.is(Op.IF) && e.weight() < 1 << 16) {
      return digits(e.arg(1)).union(digits(e.arg(2)));
    } else if (e.is(Op.PRESENT) || e.is(WIDEN)) {
      return digits(e.arg(0));
    } else if (e.type() == Expr.INT64) {
      return new Digits(Ranges.of(e).magnitude().toString().length(), 0);
    }
    return e.type() == TYPE ? new Digits(MOST + 1, MOST) : new Digits(29, 9);
  }

  /** The value as a narrower type, if it came from one. */
  static Expr source(Expr e) {
    return unmarked(e).is(WIDEN) ? unmarked(e).arg(0) : e;
  }

  /** A value that fits the type, as the NUMERIC or BIGNUMERIC of that. */
  static Expr narrow(Expr e, SqlType type) {
    Expr source = source(e);
    if (type == TYPE || source.type() == type) {
      return type == TYPE ? e : source;
    }
    return Builtin.of("SAFE_CAST($0 AS NUMERIC)").call(type, source);
  }

  /** Where a NUMERIC or BIGNUMERIC that is not NULL does not fit the type. */
  public static Expr exceeds(Expr value, HiveType.Decimal type) {
    Expr cut = Builtin.of("TRUNC($0, " + type.scale() + ")").call(value.type(), value);
    return Logic.or(
        digits(value).fraction <= type.scale() ? Expr.FALSE : Comparisons.ne(value, cut),
        Logic.not(isBelow(widen(value), type.precision() - type.scale())));
  }

  /** Whether it has at most that many digits before the point. */
  static Expr isBelow(Expr e, int whole) {
    BigDecimal known = known(e);
    if (digits(e).whole <= whole || known != null) {
      return Expr.of(digits(e).whole <= whole);
    }
    return Builtin.of("SAFE.ABS($0) < BIGNUMERIC '1e" + whole + "'").call(Expr.BOOL, source(e));
  }

  static Expr compare(Expr a, Expr b) {
    BigDecimal x = known(a);
    BigDecimal y = known(b);
    if (x != null && y != null) {
      return Expr.of(x.compareTo(y));
    }
    Expr left = source(a);
    Expr right = source(b);
    if (b == zero()) {
      right =
          left.type() == Expr.INT64
              ? Expr.of(0)
              : Expr.literal(new Value.Decimal(BigDecimal.ZERO), left.type());
    }
    return left.type() == right.type()
        ? Comparisons.compare(left, right)
        : Comparisons.compare(a, b);
  }

  /** SAFE_ADD or the like, whose result is NULL if BIGNUMERIC cannot hold it. */
  static Expr call(String function, Expr a, Expr b) {
    return Builtin.of(function + "($0, $1)", Traits.STRICT.orNull()).call(TYPE, a, b);
  }

  static Digits sumDigits(Expr a, Expr b) {
    Digits both = digits(a).union(digits(b));
    return new Digits(both.whole + 1, both.fraction);
  }

  static Digits productDigits(Expr a, Expr b) {
    return new Digits(digits(a).whole + digits(b).whole, digits(a).fraction + digits(b).fraction);
  }

  /** The digits before the point of a quotient. */
  static int quotientWhole(Expr a, Expr b) {
    BigDecimal divisor = known(b);
    int gained = divisor == null ? digits(b).fraction : divisor.scale() - divisor.precision() + 1;
    return Math.max(0, digits(a).whole + gained);
  }

  static Expr negate(Expr e) {
    BigDecimal known = known(e);
    return known != null
        ? of(known.negate())
        : having(Builtin.of("SAFE_NEGATE($0)").call(TYPE, e), digits(e));
  }

  static Expr abs(Expr e) {
    return having(Builtin.of("SAFE.ABS($0)").call(TYPE, e), digits(e));
  }

  static Expr remainder(Expr a, Expr b) {
    Digits both = digits(a).union(digits(b));
    return having(
        call("SAFE.MOD", a, b),
        new Digits(Math.min(digits(a).whole, digits(b).whole), both.fraction));
  }

  /** Whether {@link #round} takes these. */
  static boolean rounds(Expr e, Expr scale, RoundingMode mode) {
    return digits(e).whole <= MOST
        && (Ranges.of(scale).within(Range.of(1 - MOST, Long.MAX_VALUE))
            || mode.name().matches("HALF_UP|HALF_EVEN|DOWN"));
  }

  static Expr round(Expr e, Expr scale, RoundingMode mode) {
    Digits digits = digits(e);
    Range scales = Ranges.of(scale).intersect(Range.INT);
    int most = scales.high().intValue();
    if (scales.low().intValue() >= digits.fraction) {
      return e;
    }
    Expr rounded =
        switch (mode) {
          case HALF_UP -> Builtin.of("SAFE.ROUND($0, $1)").call(TYPE, e, scale);
          case HALF_EVEN ->
              Builtin.of("SAFE.ROUND($0, $1, 'ROUND_HALF_EVEN')").call(TYPE, e, scale);
          case DOWN, UNNECESSARY -> Builtin.of("TRUNC($0, $1)").call(TYPE, e, scale);
          default ->
              scale.is(0) && (mode == RoundingMode.FLOOR || mode == RoundingMode.CEILING)
                  ? Builtin.of("SAFE." + mode + "($0)").call(TYPE, e)
                  : Helper.of("round_numeric")
                      .call(TYPE, e, Ints.least(scale, Expr.of(MOST)), Expr.of(mode.name()));
        };
    int whole =
        mode == RoundingMode.DOWN || mode.name().startsWith("HALF")
            ? digits.whole
            : Math.max(digits.whole, -scales.low().intValue());
    return having(
        rounded,
        new Digits(
            whole + (mode == RoundingMode.DOWN ? 0 : 1),
            Math.max(0, Math.min(most, digits.fraction))));
  }

  /** Its digits, with no exponent and no zeros at the end of a fraction. */
  static Expr plain(Expr e) {
    return Texts.CAST.call(Expr.STRING, source(e));
  }

  /** Its digits, with as many after the point as a scale from 0 to 38 says, which is enough. */
  static Expr plain(Expr e, int scale) {
    return scale == 0
        ? plain(e)
        : Builtin.of("FORMAT('%." + scale + "f', $0)", Traits.STRICT.plainText())
            .call(Expr.STRING, e);
  }

  /** The digits after the point. */
  static Expr scale(Expr e) {
    Expr count =
        Builtin.of("LENGTH(IFNULL(SPLIT($0, '.')[SAFE_OFFSET(1)], ''))", Traits.LAX)
            .call(Expr.INT64, plain(e));
    BigDecimal known = known(e);
    return known != null || digits(e).fraction == 0
        ? Expr.of(digits(e).fraction)
        : Ints.within(count, Range.of(0, digits(e).fraction));
  }

  /** The digits before the point. */
  static Expr wholeDigits(Expr e) {
    return Ints.within(
        Builtin.of("LENGTH(LTRIM(CAST(TRUNC($0) AS STRING), '-0'))").call(Expr.INT64, e),
        Range.of(0, digits(e).whole));
  }

  /** The whole part; NULL if it does not fit a long. */
  static Expr wholePart(Expr e) {
    Expr whole = source(round(e, Expr.of(0), RoundingMode.DOWN));
    return whole.type() == Expr.INT64
        ? whole
        : Builtin.of(
                "SAFE_CAST($0 AS INT64)",
                digits(e).whole < 19 ? Traits.STRICT : Traits.STRICT.orNull())
            .call(Expr.INT64, whole);
  }

  /** The low 64 bits of the whole part. */
  static Expr toLong(Expr e) {
    Expr whole = wholePart(e);
    if (Logic.isNull(whole) == Expr.FALSE) {
      BigInteger most = BigInteger.TEN.pow(digits(e).whole);
      return Ints.within(whole, new Range(most.negate(), most).intersect(Range.LONG));
    }
    return Helper.of("to_long").call(Expr.INT64, round(e, Expr.of(0), RoundingMode.DOWN));
  }

  /** The nearest double, by way of text, as a cast promises only a close one. */
  static Expr toDouble(Expr e) {
    Expr source = source(e);
    return source.type() == Expr.INT64
        ? Doubles.of(source)
        : Builtin.of("CAST($0 AS FLOAT64)").call(Expr.FLOAT64, plain(e));
  }
}
