package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.model.Jdk;
import io.github.hive2bq.core.sql.eval.Boxes;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Doubles;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Texts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Formatting by a {@code DecimalFormat} whose settings are known, and are kept in a real one. */
final class DecimalFormatModels {
  private static final Slot SETTINGS = Slot.named("settings");
  private static final int MOST_DIGITS = 38;

  private DecimalFormatModels() {}

  static void addTo(Table table) {
    table
        .of(DecimalFormatSymbols.class)
        .immutable()
        .model(
            "<init> getInstance",
            call -> call.state().world().of(new DecimalFormatSymbols(locale(call))));
    table
        .of(NumberFormat.class)
        .model(
            "getInstance getNumberInstance",
            call -> call.state().world().adopt(NumberFormat.getInstance(locale(call))));
    table
        .of(DecimalFormat.class)
        .view((real, world) -> Map.of(SETTINGS, world.of(real)))
        .action(
            "<init>(String) <init>(String,DecimalFormatSymbols)", DecimalFormatModels::construct)
        .action("applyPattern", change((format, to) -> format.applyPattern((String) to)))
        .action(
            "setRoundingMode", change((format, to) -> format.setRoundingMode((RoundingMode) to)))
        .action("setGroupingUsed", change((format, to) -> format.setGroupingUsed((Boolean) to)))
        .action(
            "setMinimumIntegerDigits",
            change((format, to) -> format.setMinimumIntegerDigits((Integer) to)))
        .action(
            "setMinimumFractionDigits",
            change((format, to) -> format.setMinimumFractionDigits((Integer) to)))
        .action(
            "setMaximumFractionDigits",
            change((format, to) -> format.setMaximumFractionDigits((Integer) to)))
        .model("format(long) format(double) format(Object)", DecimalFormatModels::format);
  }

  private static Locale locale(Call call) {
    return call.count() > (call.isStatic() ? 0 : 1)
        ? (Locale) call.constant(call.count() - 1)
        : call.machine().cluster().locale();
  }

  private static DecimalFormat settings(Call call) {
    if (call.machine().read(call.arg(0), SETTINGS) instanceof Val.Obj object
        && object.real() instanceof DecimalFormat format) {
      return format;
    }
    throw GiveUp.noModel("a DecimalFormat whose settings depend on the row");
  }

  private static void keep(Call call, Supplier<DecimalFormat> format) {
    try {
      call.machine().write(call.arg(0), SETTINGS, call.state().world().of(format.get()));
    } catch (IllegalArgumentException e) {
      call.machine().raise(IllegalArgumentException.class);
    }
  }

  private static void construct(Call call) {
    DecimalFormatSymbols symbols =
        call.count() > 2
            ? (DecimalFormatSymbols) call.constant(2)
            : new DecimalFormatSymbols(call.machine().cluster().locale());
    RegexModels.constants(
        call,
        1,
        pattern -> {
          keep(call, () -> new DecimalFormat(pattern, symbols));
          return Val.NONE;
        });
  }

  private static Consumer<Call> change(BiConsumer<DecimalFormat, Object> setter) {
    return call ->
        keep(
            call,
            () -> {
              DecimalFormat copy = (DecimalFormat) settings(call).clone();
              setter.accept(copy, call.constant(1));
              return copy;
            });
  }

  /** The digits of a {@code BigDecimal} at a scale, without its sign. */
  static Expr rounded(Machine machine, Val decimal, int places, RoundingMode mode) {
    Val scaled =
        machine.call(
            "setScale",
            "(ILjava/math/RoundingMode;)Ljava/math/BigDecimal;",
            decimal,
            Val.ofInt(places),
            machine.state().world().of(mode));
    return Builtin.of("LTRIM($0, '-')", Digits.PLAIN)
        .call(Expr.STRING, Val.expr(machine.call("toPlainString", "()Ljava/lang/String;", scaled)));
  }

  private static Val format(Call call) {
    Machine machine = call.machine();
    Val boxed = Boxes.box(call.arg(1), call.parameterTypes().get(1));
    machine.raiseIf(
        Logic.not(machine.isInstance(boxed, Number.class)), IllegalArgumentException.class);
    return machine.split(
        machine.read(call.arg(0), SETTINGS),
        settings -> {
          DecimalFormat format = settings(call);
          if (format.toPattern().matches(".*[E¤].*")
              || format.isDecimalSeparatorAlwaysShown()
              || format.getMaximumIntegerDigits() < MOST_DIGITS
              || format.getMaximumFractionDigits() > MOST_DIGITS
              || (isGrouped(format) && format.getGroupingSize() != 3)) {
            throw GiveUp.noModel("the number pattern " + format.toPattern());
          }
          return machine.split(
              machine.nonNull(boxed), number -> Val.ofString(format(call, format, number)));
        });
  }

  private static boolean isGrouped(DecimalFormat format) {
    return format.isGroupingUsed() && format.getGroupingSize() > 0;
  }

  private static Expr format(Call call, DecimalFormat format, Val number) {
    int places = format.getMaximumFractionDigits();
    if (Machine.typeOf(number) == Double.class || Machine.typeOf(number) == Float.class) {
      return formatDouble(call, format, Val.expr(number));
    }
    if (format.getMultiplier() != 1) {
      return call.unknown(Expr.STRING);
    }
    if (Machine.typeOf(number) == BigDecimal.class) {
      return laidOut(
          format,
          Comparisons.lt(Val.expr(call.machine().call("signum", "()I", number)), Expr.of(0)),
          rounded(call.machine(), number, places, format.getRoundingMode()),
          places);
    }
    Expr e = Val.expr(number);
    return laidOut(format, Comparisons.lt(e, Expr.of(0)), Digits.magnitude(e), 0);
  }

  private static Expr formatDouble(Call call, DecimalFormat format, Expr number) {
    int places = format.getMaximumFractionDigits();
    // Java misrounds some ties below 0.001.
    if (format.getRoundingMode() != RoundingMode.HALF_EVEN
        || places > 2
        || format.getMultiplier() < 1) {
      return call.unknown(Expr.STRING);
    }
    Expr e =
        format.getMultiplier() == 1
            ? number
            : Doubles.apply(Op.MUL, number, Expr.of((double) format.getMultiplier()));
    Facts facts = call.state().facts();
    boolean bounded = Digits.hasSureDigits(facts, e, places);
    if (!bounded && !Jdk.FORMATS_OLD_DIGITS) {
      return call.unknown(Expr.STRING);
    }
    Expr digits =
        bounded
            ? Digits.format("%." + places + "f", Builtin.of("ABS($0)").call(Expr.FLOAT64, e))
            : Helper.of("round_half_even", Digits.PLAIN).call(Expr.STRING, e, Expr.of(places));
    Expr finite = laidOut(format, Digits.isNegative(e), digits, places);
    return bounded && Digits.isFinite(facts, e)
        ? finite
        : Digits.orSpecial(e, x -> Texts.java(format.format(x)), finite);
  }

  /** A number, given as digits with so many places after a point. */
  private static Expr laidOut(DecimalFormat format, Expr negative, Expr digits, int places) {
    int least = format.getMinimumFractionDigits();
    int whole = format.getMinimumIntegerDigits();
    Expr e = digits;
    if (whole > 1) {
      e = Digits.padded(e, Expr.of(whole + (places > 0 ? places + 1L : 0)), '0', true);
    }
    if (places < least) {
      e = Texts.concat(e, Expr.of("." + "0".repeat(least)));
    } else if (places > least) {
      e = replaced(e, least == 0 ? "\\.?0*$" : "0{1," + (places - least) + "}$", "");
    }
    if (whole == 0 && Math.max(places, least) > 0) {
      e = replaced(e, "^0\\.", ".");
    }
    return Texts.concat(
        Logic.choose(
            negative,
            Texts.java(format.getNegativePrefix()),
            Texts.java(format.getPositivePrefix())),
        Digits.localised(e, isGrouped(format), format.getDecimalFormatSymbols()),
        Logic.choose(
            negative,
            Texts.java(format.getNegativeSuffix()),
            Texts.java(format.getPositiveSuffix())));
  }

  private static Expr replaced(Expr digits, String pattern, String replacement) {
    return Builtin.of("REGEXP_REPLACE($0, $1, $2)", Digits.PLAIN)
        .call(Expr.STRING, digits, Expr.of(pattern), Expr.of(replacement));
  }
}
