package io.github.hive2bq.core.sql.lib.codec;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.HexDigits;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.lang.Octets;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A {@code BigInteger} that is made of a digest, to print it or to pick a bucket, as hex digits.
 */
final class BigIntegerModels {
  private static final Traits PLAIN = Traits.STRICT.plainText();
  private static final Builtin HEX = Builtin.of("FORMAT('%x', $0)", PLAIN);
  private static final Slot DIGITS = Slot.named("digits");

  /** A SHA-512 has so many groups of 15 digits. */
  private static final int GROUPS = 9;

  private BigIntegerModels() {}

  static void addTo(Table table) {
    table
        .of(BigInteger.class)
        .immutable()
        .pure("<init>|valueOf|toString|signum|.*Value")
        .action("<init>(int,byte[])", BigIntegerModels::magnitude)
        .action("<init>(String,int)", BigIntegerModels::parse)
        .value("toString(int)", BigIntegerModels::print)
        .value("signum", call -> Logic.flag(Comparisons.ne(significant(call), Expr.of(""))))
        .model("abs", call -> of(call, digits(call)))
        .model("mod remainder", BigIntegerModels::remainder)
        .value("longValue", BigIntegerModels::low)
        .value("intValue", call -> Ints.wrap32(low(call)));
  }

  private static void require(Call call, boolean condition) {
    if (!condition) {
      throw GiveUp.noModel(call.toString());
    }
  }

  private static Val of(Call call, Expr digits) {
    Val.Obj number = call.state().allocate(BigInteger.class);
    call.state().write(number, DIGITS, Val.ofString(digits));
    return number;
  }

  private static Expr digits(Call call) {
    return Val.expr(call.machine().read(call.arg(0), DIGITS));
  }

  private static void magnitude(Call call) {
    require(call, call.expr(1).is(1));
    call.machine()
        .write(
            call.arg(0),
            DIGITS,
            Val.ofString(HexModels.hex(Octets.bytes(call, 2, false), Expr.FALSE)));
  }

  private static void parse(Call call) {
    Expr digits = call.expr(1);
    require(call, call.expr(2).is(16) && isOfDigest(digits));
    call.machine()
        .raiseIf(Comparisons.eq(Texts.length(digits), Expr.of(0)), NumberFormatException.class);
    call.machine().write(call.arg(0), DIGITS, Val.ofString(digits));
  }

  /** Whether they are some or all of the lower-case digits of a digest. */
  private static boolean isOfDigest(Expr digits) {
    Expr e = digits.bare();
    return e.is(Substrings.FROM) || e.is(Substrings.PART)
        ? isOfDigest(e.arg(0))
        : e.is(HexDigits.TO_HEX)
            && e.arg(0).bare().head() instanceof Builtin digest
            && digest.template().matches("(MD5|SHA\\d+)\\(\\$0\\)");
  }

  private static Expr significant(Call call) {
    return Builtin.of("LTRIM($0, '0')", PLAIN).call(Expr.STRING, digits(call));
  }

  private static Expr print(Call call) {
    require(call, call.expr(1).is(16));
    Expr digits = significant(call);
    return Logic.choose(Comparisons.eq(digits, Expr.of("")), Expr.of("0"), digits);
  }

  private static Val remainder(Call call) {
    BigInteger modulus = (BigInteger) call.constant(1);
    require(
        call, modulus.signum() > 0 && modulus.bitLength() < Long.SIZE && isOfDigest(digits(call)));
    List<Expr> weights =
        IntStream.range(0, GROUPS)
            .mapToObj(i -> Expr.of(BigInteger.ONE.shiftLeft(60 * i).mod(modulus).longValue()))
            .toList();
    Expr rest =
        Helper.of("hex_mod")
            .call(
                Expr.INT64,
                digits(call),
                Expr.of(modulus.longValue()),
                Lists.of(Expr.INT64, weights));
    return of(call, HEX.call(Expr.STRING, Ints.within(rest, Range.of(0, modulus.longValue() - 1))));
  }

  private static Expr low(Call call) {
    Expr digits = digits(call);
    return digits.is(HEX) ? digits.arg(0) : Helper.of("hex_to_long").call(Expr.INT64, digits);
  }
}
