package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Shape;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.lang.Strings;
import java.text.Normalizer;
import java.util.Arrays;

/** The methods of strings that deal in whole code points, and {@code Normalizer}. */
final class CodePointModels {

  private CodePointModels() {}

  static void addTo(Table table) {
    table
        .of(String.class, StringBuilder.class, StringBuffer.class)
        .value("codePointCount", CodePointModels::count)
        .model("codePoints", CodePointModels::codePoints);
    table
        .of(StringBuilder.class, StringBuffer.class)
        .action(
            "appendCodePoint",
            call ->
                call.setContent(Val.ofString(Texts.concat(Strings.of(call, 0), checked(call, 1)))));
    table
        .of(Character.class)
        .value("toString(int)", call -> checked(call, 0))
        .model(
            "toChars(int)",
            call -> call.machine().call("toCharArray", "()[C", Val.ofString(checked(call, 0))));
    table
        .of(Normalizer.class)
        .value("normalize", CodePointModels::normalised)
        .value("isNormalized", call -> Comparisons.eq(normalised(call), Strings.of(call, 0)));
  }

  /** The encoded string of a valid code point. */
  static Expr string(Machine machine, Expr c) {
    Expr low = machine.decide(Comparisons.le(c, Expr.of(Character.MAX_VALUE)));
    Expr single = Texts.ofChar(Ints.within(c, Range.CHAR));
    return Logic.choose(low, single, Texts.encode(Builtin.of("SAFE.CHR($0)").call(Expr.STRING, c)));
  }

  private static Expr checked(Call call, int index) {
    Expr c = call.expr(index);
    call.machine()
        .raiseIf(
            Logic.not(Comparisons.between(c, 0, Character.MAX_CODE_POINT)),
            IllegalArgumentException.class);
    return string(call.machine(), c);
  }

  private static Expr count(Call call) {
    Expr string = Strings.of(call, 0);
    Strings.checkRange(
        call.machine(),
        call.expr(1),
        call.expr(2),
        Texts.length(string),
        IndexOutOfBoundsException.class);
    return Texts.length(Texts.decode(Substrings.between(string, call.expr(1), call.expr(2))));
  }

  private static Val codePoints(Call call) {
    Expr points = Strings.codePoints(Strings.of(call, 0));
    Range range = Range.of(0, Character.MAX_CODE_POINT);
    Val array =
        call.state()
            .allocate(int[].class, new Val.Seq(points, new Shape.Number(Val.Sort.INT, range)));
    return call.machine()
        .callStatic(Arrays.class, "stream", "([I)Ljava/util/stream/IntStream;", array);
  }

  private static Expr normalised(Call call) {
    Expr string = Strings.of(call, 0);
    return Val.expr(
        call.machine()
            .split(
                call.machine().nonNull(call.arg(1)),
                form -> {
                  Object name = call.with(call.arg(0), form).constant(1);
                  return Val.ofString(
                      Strings.byCodePoints(
                          text ->
                              Helper.of("normalize")
                                  .call(Expr.STRING, text, Expr.of(name.toString())),
                          string));
                }));
  }
}
