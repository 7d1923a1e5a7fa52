package io.github.hive2bq.core.sql.lib.lang;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Conditions;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.State;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Range;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.codec.Charsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;

/** {@code String}, and the methods that its builders share with it. */
public final class StringModels {
  private static final Builtin STARTS_WITH = Builtin.of("STARTS_WITH($0, $1)");
  private static final Builtin ENDS_WITH = Builtin.of("ENDS_WITH($0, $1)");
  private static final Builtin REPLACE = Builtin.of("REPLACE($0, $1, $2)");
  private static final Builtin LOWER = Builtin.of("LOWER($0)");

  private static final Builtin REGEXP_REPLACE = Builtin.of("REGEXP_REPLACE($0, $1, $2)");

  /** What {@code Character.isWhitespace} accepts. */
  private static final String BLANK =
      "[\\t-\\r\\x1C- \\x{1680}\\x{2000}-\\x{2006}\\x{2008}-\\x{200A}\\x{2028}\\x{2029}\\x{205F}\\x{3000}]+";

  private StringModels() {}

  public static void addTo(Table table) {
    table
        .of(String.class, StringBuilder.class, StringBuffer.class)
        .value("toString", call -> Strings.of(call, 0))
        .value("length", call -> Texts.length(Strings.of(call, 0)))
        .value("isEmpty", call -> Comparisons.eq(Texts.length(Strings.of(call, 0)), Expr.of(0)))
        .value("charAt", StringModels::charAt)
        .value(
            "substring(int)",
            call ->
                Strings.substring(
                    call.machine(),
                    Strings.of(call, 0),
                    call.expr(1),
                    Texts.length(Strings.of(call, 0))))
        .value(
            "substring(int,int) subSequence",
            call ->
                Strings.substring(call.machine(), Strings.of(call, 0), call.expr(1), call.expr(2)))
        .value(
            "indexOf(String) indexOf(int)",
            call -> Strings.indexOf(call.state(), Strings.of(call, 0), sought(call)))
        .value("indexOf(String,int) indexOf(int,int)", StringModels::indexFrom)
        .value(
            "lastIndexOf(String) lastIndexOf(int)",
            call -> lastIndex(call.state(), Strings.of(call, 0), sought(call)))
        .methods(StringsInJava.class);
    table
        .of(String.CASE_INSENSITIVE_ORDER.getClass())
        .value(
            "compare(String,String)",
            call -> compareIgnoringCase(call.with(call.arg(1), call.arg(2))));
    table
        .of(String.class)
        .pure("(?!format|toCharArray|getBytes|split|chars|codePoints|lines|to(Lower|Upper)Case).*")
        .model("<init>", StringModels::construct)
        .value("intern", call -> call.expr(0))
        .value(
            "valueOf(Object) valueOf(boolean) valueOf(char) valueOf(int) valueOf(long) valueOf(float) valueOf(double) valueOf(char[]) copyValueOf(char[])",
            call -> Strings.printed(call, 0))
        .value("equals", StringModels::equal)
        .value("contentEquals", call -> Comparisons.eq(call.expr(0), Strings.of(call, 1)))
        .value("equalsIgnoreCase", StringModels::equalIgnoringCase)
        .value("compareTo", StringModels::compare)
        .value("compareToIgnoreCase", StringModels::compareIgnoringCase)
        .value("hashCode", call -> Conditions.STRING_HASH.call(Expr.INT64, call.expr(0)))
        .value("concat", call -> Texts.concat(call.expr(0), call.expr(1)))
        .value(
            "contains",
            call ->
                Texts.onText(
                    t ->
                        Comparisons.lt(
                            Expr.of(0),
                            Ints.within(
                                Substrings.POSITION.call(Expr.INT64, t.get(0), t.get(1)),
                                Range.SIZE)),
                    call.expr(0),
                    Strings.of(call, 1)))
        .value("startsWith(String)", call -> affix(call, STARTS_WITH))
        .value("endsWith", call -> affix(call, ENDS_WITH))
        .value("replace", StringModels::replace)
        .value(
            "trim",
            call -> Texts.onText(t -> Helper.of("trim").call(Expr.STRING, t.get(0)), call.expr(0)))
        .value("strip", call -> remove(call, "^" + BLANK + "|" + BLANK + "$"))
        .value("stripLeading", call -> remove(call, "^" + BLANK))
        .value("stripTrailing", call -> remove(call, BLANK + "$"))
        .value("isBlank", call -> Comparisons.eq(remove(call, BLANK), Expr.of("")))
        .value("toLowerCase", call -> changeCase(call, Helper.of("lower"), String::toLowerCase))
        .value("toUpperCase", call -> changeCase(call, Helper.of("upper"), String::toUpperCase))
        .value("repeat", StringModels::repeat)
        .model("toCharArray", StringModels::toCharArray)
        .model(
            "getBytes() getBytes(String) getBytes(Charset)",
            call -> Octets.array(call.state(), Charsets.encode(call, call.expr(0))));
  }

  private static Val toCharArray(Call call) {
    String known = Texts.asJava(call.expr(0));
    return call.state()
        .allocate(
            char[].class,
            known != null
                ? new Val.Items(known.chars().<Val>mapToObj(Val::ofInt).toList())
                : new Val.Seq(Texts.units(call.expr(0)), Strings.CHAR));
  }

  private static Val construct(Call call) {
    List<Class<?>> types = call.parameterTypes();
    boolean part = types.size() >= 4;
    if (types.size() == 1) {
      return Val.ofString(Expr.of(""));
    } else if (types.get(1) == byte[].class
        && (types.get(types.size() - 1) != int.class || types.size() == 4)) {
      return Val.ofString(Charsets.decode(call, Octets.bytes(call, 1, part)));
    } else if (types.get(1) == char[].class) {
      Expr whole = Strings.printed(call, 1);
      return Val.ofString(
          part
              ? Strings.substring(
                  call.machine(), whole, call.expr(2), Ints.add(call.expr(2), call.expr(3)))
              : whole);
    }
    return types.get(1).isArray() ? call.inline() : Val.ofString(Strings.of(call, 1));
  }

  private static Expr charAt(Call call) {
    Expr string = Strings.of(call, 0);
    call.machine()
        .checkIndex(call.expr(1), Texts.length(string), StringIndexOutOfBoundsException.class);
    return Texts.charAt(string, call.expr(1));
  }

  private static Expr equal(Call call) {
    Machine machine = call.machine();
    return Val.truth(
        machine.branch(
            machine.isInstance(call.arg(1), String.class),
            () ->
                machine.split(
                    call.arg(1),
                    other -> Val.ofBoolean(Comparisons.eq(call.expr(0), Val.expr(other)))),
            () -> Val.ofBoolean(Expr.FALSE)));
  }

  private static Expr equalIgnoringCase(Call call) {
    return Val.truth(
        call.machine()
            .branch(
                Val.isNull(call.arg(1)),
                () -> Val.ofBoolean(Expr.FALSE),
                () -> {
                  boolean swap = call.expr(0).value() != null;
                  Expr a = call.expr(swap ? 1 : 0);
                  Expr b = call.expr(swap ? 0 : 1);
                  String literal = b.asText();
                  if (literal == null || !literal.matches("\\p{ASCII}*")) {
                    return Val.ofBoolean(Comparisons.eq(folded(a), folded(b)));
                  }
                  // Three letters equal an ASCII one in this sense, and yet have another lower
                  // case.
                  Expr text = Objects.requireNonNullElse(Texts.text(a), a);
                  Expr plain =
                      literal.matches("(?s).*[IiSs].*")
                          ? Builtin.of("TRANSLATE($0, '\\u0130\\u0131\\u017F', 'iis')")
                              .call(Expr.STRING, text)
                          : text;
                  return Val.ofBoolean(
                      Comparisons.eq(
                          LOWER.call(Expr.STRING, plain),
                          Expr.of(literal.toLowerCase(Locale.ROOT))));
                }));
  }

  /** A string that is the same for strings that differ in case alone. */
  private static Expr folded(Expr string) {
    return Queries.join(
        Queries.map(foldedPoints(string), c -> Texts.CAST.call(Expr.STRING, c)), Expr.of(","));
  }

  private static Expr foldedPoints(Expr string) {
    IntUnaryOperator fold = c -> Character.toLowerCase(Character.toUpperCase(c));
    return Queries.map(
        Strings.codePoints(string),
        c -> CharacterModels.shifted("fold_case", fold, c, Character.MAX_CODE_POINT));
  }

  /** Only the sign is known, as the rest depends on how the JVM stores each string. */
  private static Expr compareIgnoringCase(Call call) {
    List<Expr> keys = new ArrayList<>();
    for (Expr string : List.of(call.expr(0), call.expr(1))) {
      if (Texts.text(string) == null) {
        throw GiveUp.noModel(call + " of a string that may hold half of a surrogate pair");
      }
      keys.add(
          Builtin.of("SAFE.CODE_POINTS_TO_STRING($0)").call(Expr.STRING, foldedPoints(string)));
    }
    return Expr.of(
        Op.SIGNED,
        Expr.INT64,
        Comparisons.compare(keys.get(0), keys.get(1)),
        call.unknown(Expr.INT64));
  }

  private static Expr compare(Call call) {
    Expr a = call.expr(0);
    Expr b = Val.expr(call.machine().nonNull(call.machine().cast(call.arg(1), String.class)));
    return Expr.of(
        Op.SIGNED,
        Expr.INT64,
        Comparisons.compare(a, b),
        Helper.of("string_compare").call(Expr.INT64, a, b));
  }

  private static Expr affix(Call call, Builtin test) {
    Expr holds = Texts.onText(t -> Expr.of(test, Expr.BOOL, t), call.expr(0), call.expr(1));
    call.state()
        .facts()
        .assume(
            Logic.or(
                Logic.not(holds),
                Comparisons.le(Texts.length(call.expr(1)), Texts.length(call.expr(0)))));
    return holds;
  }

  /** What {@code indexOf} looks for: a string, or a code point. */
  private static Expr sought(Call call) {
    Expr e = call.expr(1);
    if (e.type() == Expr.STRING) {
      return e;
    }
    return call.state().facts().range(e).within(Range.CHAR)
        ? Texts.ofChar(e)
        : Texts.java(Character.toString((Integer) call.constant(1)));
  }

  private static Expr indexFrom(Call call) {
    Expr string = Strings.of(call, 0);
    Expr length = Texts.length(string);
    Facts facts = call.state().facts();
    Expr from =
        facts.proves(Comparisons.le(Expr.of(0), call.expr(2)))
            ? call.expr(2)
            : Ints.greatest(call.expr(2), Expr.of(0));
    Expr start = facts.proves(Comparisons.le(from, length)) ? from : Ints.least(from, length);
    Expr part = sought(call);
    Expr found = Strings.indexOf(call.state(), Substrings.between(string, start, length), part);
    Expr index =
        Logic.choose(Comparisons.lt(found, Expr.of(0)), Expr.of(-1), Ints.add(start, found));
    call.state()
        .facts()
        .assume(
            Logic.or(
                Comparisons.lt(index, Expr.of(0)),
                Logic.and(
                    Comparisons.le(start, index),
                    Comparisons.le(Ints.add(index, Texts.length(part)), length))));
    return index;
  }

  private static Expr lastIndex(State state, Expr string, Expr part) {
    Expr index =
        Ints.within(
            Substrings.LAST_INDEX.call(Expr.INT64, string, part), Range.SIZE.union(Range.of(-1)));
    return Strings.foundAt(state, string, part, index);
  }

  private static Expr replace(Call call) {
    Expr string = call.expr(0);
    Expr old =
        Strings.printed(
            call.with(call.arg(0), call.machine().nonNull(call.arg(1)), call.arg(2)), 1);
    Expr replacement =
        Strings.printed(
            call.with(call.arg(0), call.arg(1), call.machine().nonNull(call.arg(2))), 2);
    Expr replaced = Texts.onText(t -> Expr.of(REPLACE, Expr.STRING, t), string, old, replacement);
    // An empty target matches between any two chars.
    return Logic.choose(
        call.machine().decide(Comparisons.eq(Texts.length(old), Expr.of(0))),
        Helper.of("intersperse").call(Expr.STRING, string, replacement),
        replaced);
  }

  private static Expr remove(Call call, String pattern) {
    return Texts.onText(
        t -> REGEXP_REPLACE.call(Expr.STRING, t.get(0), Expr.of(pattern), Expr.of("")),
        call.expr(0));
  }

  private static Expr changeCase(
      Call call, Head function, BiFunction<String, Locale, String> real) {
    Locale locale =
        call.count() > 1 ? (Locale) call.constant(1) : call.machine().cluster().locale();
    String known = Texts.asJava(call.expr(0));
    if (known != null) {
      return Texts.java(real.apply(known, locale));
    }
    if (Set.of("tr", "az", "lt").contains(locale.getLanguage())) {
      throw GiveUp.noModel("the letter case of the locale " + locale);
    }
    return Strings.onCodePoints(function, call.expr(0));
  }

  private static Expr repeat(Call call) {
    call.machine()
        .raiseIf(Comparisons.lt(call.expr(1), Expr.of(0)), IllegalArgumentException.class);
    return Texts.onText(t -> Texts.REPEAT.call(Expr.STRING, t.get(0), call.expr(1)), call.expr(0));
  }
}
