package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Boxes;
import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.Shape;
import io.github.hive2bq.core.sql.heap.Slot;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.runtime.SqlType;
import java.util.function.UnaryOperator;

/** Operations on encoded strings that several models share. */
public final class Strings {
  public static final Shape CHAR = new Shape.Number(Val.Sort.INT, Range.CHAR);

  static final Builtin REVERSE = Builtin.of("REVERSE($0)");

  private Strings() {}

  /** The characters of a CharSequence argument; it throws where that is null. */
  public static Expr of(Call call, int index) {
    Machine machine = call.machine();
    return Val.expr(
        machine.split(
            machine.nonNull(call.arg(index)),
            value -> {
              Class<?> type = Machine.typeOf(value);
              if (type == StringBuilder.class || type == StringBuffer.class) {
                return machine.read(value, Slot.CONTENT);
              }
              return value instanceof Val.Boxed
                  ? value
                  : machine.nonNull(machine.call("toString", "()Ljava/lang/String;", value));
            }));
  }

  /** An argument of any type as {@code String.valueOf} prints it. */
  public static Expr printed(Call call, int index) {
    Class<?> declared = call.parameterTypes().get(index);
    return declared == char[].class
        ? Texts.fromUnits(Contents.numbers(call.content(index), call.state()))
        : call.machine().string(Boxes.box(call.arg(index), declared));
  }

  /** {@code substring}, with its check of the bounds. */
  public static Expr substring(Machine machine, Expr string, Expr begin, Expr end) {
    checkRange(machine, begin, end, Texts.length(string), StringIndexOutOfBoundsException.class);
    return Substrings.between(string, begin, end);
  }

  /** Throws unless {@code 0 <= begin <= end <= size}. */
  public static void checkRange(
      Machine machine, Expr begin, Expr end, Expr size, Class<?> exception) {
    machine.raiseIf(
        Logic.or(
            Comparisons.lt(begin, Expr.of(0)),
            Comparisons.lt(end, begin),
            Comparisons.lt(size, end)),
        exception);
  }

  /** {@code indexOf}, and what follows from it about the string's length. */
  static Expr indexOf(State state, Expr string, Expr part) {
    Expr position = Ints.within(Substrings.POSITION.call(Expr.INT64, string, part), Range.SIZE);
    return foundAt(state, string, part, Ints.add(position, -1));
  }

  /** The index of a search. Unless it is -1, the part is known from here on to fit there. */
  static Expr foundAt(State state, Expr string, Expr part, Expr index) {
    Expr fits = Comparisons.le(Ints.add(index, Texts.length(part)), Texts.length(string));
    state
        .facts()
        .assume(
            Texts.length(part).is(1) ? fits : Logic.or(Comparisons.lt(index, Expr.of(0)), fits));
    return index;
  }

  /** A new array of the strings of a SQL array, which holds text or encoded strings. */
  public static Val array(State state, Expr strings, boolean text) {
    return state.allocate(
        String[].class, new Val.Seq(strings, new Shape.Box(String.class, Expr.STRING, text)));
  }

  /** The strings of some content, none of them null, with a separator between them. */
  public static Expr join(State state, Val content, Expr separator) {
    Val.Seq seq = Contents.seq(content, Shape.Box.TEXT, state);
    if (!seq.element().equals(Shape.Box.TEXT)) {
      return Queries.join(seq.array(), separator);
    }
    Expr between = Texts.text(separator);
    return between != null
        ? Texts.encode(Queries.join(seq.array(), between))
        : Queries.join(Queries.map(seq.array(), Texts::encode), separator);
  }

  /** The code points of a string, in which half of a pair stands for itself. */
  public static Expr codePoints(Expr string) {
    Expr text = Texts.text(string);
    SqlType type = SqlType.arrayOf(Expr.INT64);
    return text != null
        ? Builtin.of("TO_CODE_POINTS($0)").call(type, text)
        : Helper.of("code_points").call(type, string);
  }

  /** Applies a function such as LOWER, which must see whole code points. */
  public static Expr onCodePoints(Head function, Expr string) {
    return byCodePoints(text -> Expr.of(function, Expr.STRING, text), string);
  }

  /** Applies a function of text to an encoded string, whose lone surrogates it keeps. */
  public static Expr byCodePoints(UnaryOperator<Expr> function, Expr string) {
    Expr text = Texts.text(string);
    if (text != null) {
      return Texts.encode(function.apply(text));
    }
    return Helper.of("split_pairs")
        .call(Expr.STRING, function.apply(Helper.of("join_pairs").call(Expr.STRING, string)));
  }
}
