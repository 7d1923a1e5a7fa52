package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.util.Elements;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** {@code StringBuilder}, {@code StringBuffer} and {@code StringJoiner}. */
public final class BuilderModels {
  private static final Slot SEPARATOR = Slot.named("separator");
  private static final Slot PREFIX = Slot.named("prefix");
  private static final Slot SUFFIX = Slot.named("suffix");

  private BuilderModels() {}

  public static void addTo(Table table) {
    table
        .of(StringBuilder.class, StringBuffer.class)
        .view((real, world) -> Map.of(Slot.CONTENT, world.of(real.toString())))
        .action("<init>()", call -> set(call, Expr.of("")))
        .action(
            "<init>(int)",
            call -> {
              call.machine()
                  .raiseIf(
                      Comparisons.lt(call.expr(1), Expr.of(0)), NegativeArraySizeException.class);
              set(call, Expr.of(""));
            })
        .action("<init>", call -> set(call, Strings.of(call, 1)))
        .action("ensureCapacity trimToSize", call -> {})
        .action(
            "append",
            call -> {
              Expr more = added(call, 1);
              set(call, Texts.concat(Strings.of(call, 0), more));
            })
        .action("insert", call -> splice(call, call.expr(1), call.expr(1), added(call, 2)))
        .action(
            "deleteCharAt",
            call -> splice(call, call.expr(1), Ints.add(call.expr(1), 1), Expr.of("")))
        .action(
            "setCharAt",
            call ->
                splice(call, call.expr(1), Ints.add(call.expr(1), 1), Texts.ofChar(call.expr(2))))
        .action("delete", call -> splice(call, call.expr(1), clamped(call, 2), Expr.of("")))
        .action("replace", BuilderModels::replace)
        .action("setLength", BuilderModels::setLength)
        .action("reverse", call -> set(call, reversed(Strings.of(call, 0))));
    table
        .of(StringJoiner.class)
        .action(
            "<init>",
            call -> {
              List<Slot> slots = List.of(SEPARATOR, PREFIX, SUFFIX);
              for (int i = 0; i < slots.size(); i++) {
                Expr part = i + 1 < call.count() ? Strings.of(call, i + 1) : Expr.of("");
                call.state().write(call.self(), slots.get(i), Val.ofString(part));
              }
              call.setContent(Val.Items.EMPTY);
            })
        .action(
            "add",
            call -> {
              Val part = Contents.of(Val.ofString(call.machine().string(call.arg(1))));
              call.setContent(Contents.concat(call.content(0), part, call.state()));
            })
        .value(
            "toString",
            call -> {
              Function<Slot, Expr> part = slot -> Val.expr(call.state().read(call.self(), slot));
              return Texts.concat(
                  part.apply(PREFIX),
                  Strings.join(call.state(), call.content(0), part.apply(SEPARATOR)),
                  part.apply(SUFFIX));
            });
    table
        .of(String.class)
        .value(
            "join",
            call -> {
              Expr separator = Strings.of(call, 0);
              Val parts =
                  call.machine()
                      .mapEach(
                          Elements.of(call, 1), part -> Val.ofString(call.machine().string(part)));
              return Strings.join(call.state(), parts, separator);
            });
  }

  private static void set(Call call, Expr string) {
    call.setContent(Val.ofString(string));
  }

  /** What is added: the argument at that index, or the part of it that the next two name. */
  private static Expr added(Call call, int index) {
    Expr whole = Strings.printed(call, index);
    if (call.count() == index + 1) {
      return whole;
    }
    Expr begin = call.expr(index + 1);
    Expr end =
        call.parameterTypes().get(index) == char[].class
            ? Ints.add(begin, call.expr(index + 2))
            : call.expr(index + 2);
    Strings.checkRange(
        call.machine(), begin, end, Texts.length(whole), IndexOutOfBoundsException.class);
    return Substrings.between(whole, begin, end);
  }

  private static Expr clamped(Call call, int index) {
    return Ints.least(call.expr(index), Texts.length(Strings.of(call, 0)));
  }

  private static void splice(Call call, Expr begin, Expr end, Expr replacement) {
    Expr string = Strings.of(call, 0);
    Expr length = Texts.length(string);
    Strings.checkRange(call.machine(), begin, end, length, StringIndexOutOfBoundsException.class);
    set(
        call,
        Texts.concat(
            Substrings.between(string, Expr.of(0), begin),
            replacement,
            Substrings.between(string, end, length)));
  }

  private static void replace(Call call) {
    Expr end = clamped(call, 2);
    Strings.checkRange(
        call.machine(), call.expr(1), end, end, StringIndexOutOfBoundsException.class);
    splice(call, call.expr(1), end, call.expr(3));
  }

  private static void setLength(Call call) {
    Expr string = Strings.of(call, 0);
    Expr length = call.expr(1);
    call.machine()
        .raiseIf(Comparisons.lt(length, Expr.of(0)), StringIndexOutOfBoundsException.class);
    Expr padded = Texts.RESIZE.call(Expr.STRING, string, length);
    set(
        call,
        Logic.choose(
            call.machine().decide(Comparisons.le(length, Texts.length(string))),
            Substrings.between(string, Expr.of(0), length),
            padded));
  }

  /** Java reverses the chars, and then puts each surrogate pair back in order. */
  private static Expr reversed(Expr string) {
    Expr result = Texts.onText(t -> Strings.REVERSE.call(Expr.STRING, t.get(0)), string);
    return Texts.text(string) != null
        ? result
        : Builtin.of("REGEXP_REPLACE($0, $1, $2)")
            .call(
                Expr.STRING,
                result,
                Expr.of("([\\x{10DC00}-\\x{10DFFF}])([\\x{10D800}-\\x{10DBFF}])"),
                Expr.of("\\2\\1"));
  }
}
