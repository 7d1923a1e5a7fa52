package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Shape;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Head;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Op;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.lang.Strings;
import io.github.hive2bq.core.sql.lib.regex.Regex;
import io.github.hive2bq.core.sql.lib.regex.Replacement;
import io.github.hive2bq.core.sql.lib.regex.Search;
import io.github.hive2bq.runtime.SqlType;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** {@code Pattern}, and the methods of {@code String} that take a regex. */
public final class RegexModels {
  private static final Helper QUOTE = Helper.of("regex_quote");
  private static final Helper QUOTE_REPLACEMENT = Helper.of("regex_quote_replacement");
  private static final SqlType STRINGS = SqlType.arrayOf(Expr.STRING);

  private RegexModels() {}

  static void addTo(Table table) {
    table
        .of(String.class)
        .model("matches", call -> compiled(call, 1, regex -> matches(call, regex, 0)))
        .model("replaceAll replaceFirst", RegexModels::replace)
        .model("split", RegexModels::split);
    table
        .of(Pattern.class)
        .immutable()
        .pure("compile|quote|pattern|toString|flags|matches")
        .model(
            "compile",
            call -> {
              int flags = call.count() > 1 ? (Integer) call.constant(1) : 0;
              return constants(
                  call,
                  0,
                  text ->
                      call.machine()
                          .callStatic(
                              Pattern.class,
                              "compile",
                              "(Ljava/lang/String;I)Ljava/util/regex/Pattern;",
                              Val.ofString(Texts.java(text)),
                              Val.ofInt(flags)));
            })
        .value("quote", call -> quoted(QUOTE, call))
        .model("matches", call -> compiled(call, 0, regex -> matches(call, regex, 1)))
        .model(
            "split", call -> split(call, regex(call.machine(), call.arg(0)), Strings.of(call, 1)))
        .methods(InJava.class);
    table
        .of(Matcher.class)
        .pure("quoteReplacement")
        .value("quoteReplacement", call -> quoted(QUOTE_REPLACEMENT, call));
  }

  /** Methods of {@code Pattern} in terms of others. The compiler interprets them. */
  public static final class InJava {
    private InJava() {}

    public static Predicate<String> asPredicate(Pattern pattern) {
      return string -> pattern.matcher(string).find();
    }

    public static Predicate<String> asMatchPredicate(Pattern pattern) {
      return string -> pattern.matcher(string).matches();
    }
  }

  private static Expr quoted(Helper quote, Call call) {
    return Texts.onText(t -> quote.call(Expr.STRING, t.get(0)), call.expr(0));
  }

  /** The string that was quoted to make this one; null if it was made otherwise. */
  private static @Nullable Expr unquoted(Helper quote, Expr encoded) {
    Expr inner = (encoded.is(Op.ENCODE) ? encoded.arg(0) : encoded).bare();
    return !inner.is(quote)
        ? null
        : encoded.is(Op.ENCODE) ? Texts.encode(inner.arg(0)) : inner.arg(0);
  }

  /** Runs the code for each of the few constants that a string argument may be. */
  public static Val constants(Call call, int index, Function<String, Val> code) {
    Expr string = call.expr(index);
    Expr choice = string.is(Op.ENCODE) ? string.arg(0) : string;
    if (choice.is(Op.IF) && call.machine().decide(choice.arg(0)).value() == null) {
      Supplier<Val> side = () -> constants(call, index, code);
      return call.machine().branch(choice.arg(0), side, side);
    }
    return code.apply((String) call.constant(index));
  }

  private static Val compiled(Call call, int index, Function<Regex, Val> code) {
    return constants(
        call,
        index,
        text -> {
          try {
            return code.apply(Regex.of(text, 0));
          } catch (PatternSyntaxException e) {
            return call.machine().raise(PatternSyntaxException.class);
          }
        });
  }

  /** What a {@code Pattern} stands for. */
  static Regex regex(Machine machine, Val pattern) {
    Pattern real =
        (Pattern)
            machine
                .real()
                .known(pattern)
                .orElseThrow(() -> GiveUp.noModel("a matcher of one of several patterns"));
    // The method flags() includes those that the pattern itself turns on, wherever it does so.
    return Regex.of(real.pattern(), (Integer) RealFields.get(real, "flags"));
  }

  private static Val matches(Call call, Regex regex, int input) {
    return Val.ofBoolean(new Search(regex, Strings.of(call, input)).test(Regex.Extent.WHOLE));
  }

  private static Val replace(Call call) {
    boolean all = call.name().equals("replaceAll");
    Expr literal = unquoted(QUOTE, call.expr(1));
    if (literal == null || !all) {
      return compiled(call, 1, regex -> replace(call, regex, call.expr(0), 2));
    }
    Expr replacement = unquoted(QUOTE_REPLACEMENT, call.expr(2));
    if (replacement == null && !((String) call.constant(2)).matches("[^\\\\$]*")) {
      throw GiveUp.noModel(call + " with groups in the replacement of a pattern from the row");
    }
    return call.machine()
        .call(
            "replace",
            "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Ljava/lang/String;",
            call.arg(0),
            Val.ofString(whole(literal)),
            replacement == null ? call.arg(2) : Val.ofString(replacement));
  }

  /** A quoted pattern, unless it may be half of a pair, which a regex does not find in a whole. */
  private static Expr whole(Expr literal) {
    if (Texts.text(literal) == null) {
      throw GiveUp.noModel("a pattern from the row that may hold half of a surrogate pair");
    }
    return literal;
  }

  /** {@code replaceAll} or {@code replaceFirst}, with the replacement at that index. */
  static Val replace(Call call, Regex regex, Expr input, int index) {
    boolean all = call.name().equals("replaceAll");
    return replacing(
        call,
        index,
        regex,
        () -> new Search(regex, input).test(Regex.Extent.ANYWHERE),
        input,
        replacement -> Search.replace(regex, input, all, replacement),
        fromRow -> {
          if (!all) {
            call.constant(index);
          }
          return Search.rewrite(regex, input, Regex.Extent.ANYWHERE, fromRow);
        });
  }

  /**
   * Reads the replacement at that index. Java does so, and finds its faults, only at a match.
   *
   * @param unmatched the result where there is no match
   */
  static Val replacing(
      Call call,
      int index,
      Regex regex,
      Supplier<Expr> found,
      Expr unmatched,
      Function<Replacement, Expr> known,
      UnaryOperator<Expr> fromRow) {
    Machine machine = call.machine();
    boolean first = call.name().equals("replaceFirst");
    return machine.branch(
        first ? Expr.FALSE : Val.isNull(call.arg(index)),
        () -> {
          machine.raiseIf(found.get(), NullPointerException.class);
          return Val.ofString(unmatched);
        },
        () -> {
          Expr given = call.expr(index);
          Expr quoted = unquoted(QUOTE_REPLACEMENT, given);
          String text = Texts.asJava(given);
          if (quoted != null) {
            return Val.ofString(known.apply(Replacement.literal(quoted)));
          } else if (text == null) {
            checkReplacement(machine, given, regex, found.get());
            return Val.ofString(Logic.choose(found.get(), fromRow.apply(given), unmatched));
          }
          Replacement replacement;
          try {
            replacement = Replacement.parse(text, regex);
          } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            machine.raiseIf(found.get(), e.getClass());
            return Val.ofString(unmatched);
          }
          return Val.ofString(known.apply(replacement));
        });
  }

  private static void checkReplacement(Machine machine, Expr given, Regex regex, Expr found) {
    String groups = "[0-" + Math.min(regex.groupCount(), 9) + "]";
    String valid = "(?s)^(?:[^\\\\$]|\\\\.|\\$" + groups + ")*";
    Function<String, Expr> has =
        pattern ->
            Texts.onText(
                t -> Builtin.of("REGEXP_CONTAINS($0, $1)").call(Expr.BOOL, t.get(0), t.get(1)),
                given,
                Expr.of(pattern));
    machine.raiseIf(
        Logic.and(found, has.apply(valid + "\\$[^\\D" + groups.substring(1))),
        IndexOutOfBoundsException.class);
    machine.raiseIf(
        Logic.and(found, Logic.not(has.apply(valid + "$"))), IllegalArgumentException.class);
  }

  private static int limit(Call call) {
    return call.count() > 2 ? (Integer) call.constant(2) : 0;
  }

  private static Val split(Call call) {
    Expr input = call.expr(0);
    Expr separator = unquoted(QUOTE, call.expr(1));
    if (separator == null || limit(call) > 0) {
      return compiled(call, 1, regex -> split(call, regex, input));
    }
    Head split = limit(call) < 0 ? Builtin.of("SPLIT($0, $1)") : Helper.of("split");
    boolean text = Texts.text(input) != null;
    Val parts =
        call.machine()
            .branch(
                Comparisons.eq(separator, Expr.of("")),
                () -> chars(input, limit(call)),
                () ->
                    new Val.Seq(
                        Texts.onText(t -> Expr.of(split, STRINGS, t), input, whole(separator)),
                        new Shape.Box(String.class, Expr.STRING, text)));
    return call.state().allocate(String[].class, parts);
  }

  private static Val split(Call call, Regex regex, Expr input) {
    int limit = limit(call);
    String known = Texts.asJava(input);
    if (known != null) {
      return call.state()
          .allocate(
              String[].class,
              call.state().world().items(List.of(regex.real().split(known, limit))));
    }
    Val.Seq parts =
        "".equals(regex.literal()) && limit <= 0
            ? chars(input, limit)
            : new Search(regex, input).split(limit);
    if (limit != 0) {
      call.state().facts().assume(Comparisons.lt(Expr.of(0), Lists.size(parts.array())));
    }
    return call.state().allocate(String[].class, parts);
  }

  /** The empty pattern parts a string into its chars, with an empty part after them. */
  private static Val.Seq chars(Expr input, int limit) {
    Expr chars = Builtin.of("SPLIT($0, '')").call(STRINGS, input);
    return new Val.Seq(
        limit == 0
            ? chars
            : Logic.choose(
                Comparisons.eq(input, Expr.of("")),
                chars,
                Lists.append(chars, Lists.of(Expr.of("")))),
        new Shape.Box(String.class, Expr.STRING, false));
  }
}
