package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.Contents;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.RealFields;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Lists;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Queries;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.lang.Strings;
import io.github.hive2bq.core.sql.lib.regex.Regex;
import io.github.hive2bq.core.sql.lib.regex.Replacement;
import io.github.hive2bq.core.sql.lib.regex.Search;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guava's {@code CharMatcher} and {@code Splitter}, where they are constant, and some helpers. */
public final class GuavaModels {
  private static final String BASE = "com.google.common.base.";
  private static final String MATCHER = BASE + "CharMatcher";

  private GuavaModels() {}

  static void addTo(Table table) {
    table
        .of(MATCHER)
        .immutable()
        .pure(
            "is|isNot|anyOf|noneOf|inRange|negate|and|or|precomputed|any|none|whitespace|breakingWhitespace|ascii|digit|java.*")
        .model("removeFrom", call -> replace(call, "#+", Expr.of("")))
        .model("retainFrom", call -> replace(call, "!+", Expr.of("")))
        .model("trimFrom", call -> replace(call, "^#+|#+\\z", Expr.of("")))
        .model("trimLeadingFrom", call -> replace(call, "^#+", Expr.of("")))
        .model("trimTrailingFrom", call -> replace(call, "#+\\z", Expr.of("")))
        .model("collapseFrom", call -> replace(call, "#+", Texts.ofChar(call.expr(2))))
        .model("matchesAllOf", call -> lacks(call, "!"))
        .model("matchesNoneOf", call -> lacks(call, "#"));
    table
        .of(BASE + "Splitter")
        .immutable()
        .pure("on|onPattern|omitEmptyStrings|trimResults|limit")
        .model("split splitToList", GuavaModels::split);
    table
        .of(BASE + "Joiner")
        .model(
            "iterable",
            call ->
                call.state()
                    .allocate(
                        ArrayList.class,
                        Contents.concat(
                            Contents.of(call.arg(0), call.arg(1)), call.content(2), call.state())));
    Rewrites.addTo(table.of(BASE + "Strings"), StringsInJava.class);
    Rewrites.addTo(table.of("com.google.common.primitives.Ints"), IntsInJava.class);
    Rewrites.addTo(table.of("com.google.common.primitives.Longs"), LongsInJava.class);
  }

  /** The inside of a regex class for a matcher, which is asked about each char. */
  private static String classOf(Machine machine, Object matcher) {
    BitSet chars =
        machine
            .real()
            .run(
                () -> {
                  Method matches =
                      Classes.load(MATCHER, matcher.getClass()).getMethod("matches", char.class);
                  BitSet set = new BitSet();
                  for (int c = 0; c <= Character.MAX_VALUE; c++) {
                    set.set(c, (Boolean) matches.invoke(matcher, (char) c));
                  }
                  return set;
                });
    int halves = chars.get(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1).cardinality();
    if (halves % (Character.MAX_SURROGATE + 1 - Character.MIN_SURROGATE) != 0) {
      throw GiveUp.noModel("a CharMatcher of some surrogates");
    }
    chars.set(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT + 1, halves > 0);
    StringBuilder ranges = new StringBuilder();
    for (int c = chars.nextSetBit(0); c >= 0; c = chars.nextSetBit(chars.nextClearBit(c))) {
      ranges.append("\\x{%x}-\\x{%x}".formatted(c, chars.nextClearBit(c) - 1));
    }
    return ranges.toString();
  }

  /** A pattern in which # stands for a char of the class, and ! for any other. */
  private static Regex regex(String template, String ranges) {
    String in = ranges.isEmpty() ? "[^\\s\\S]" : "[" + ranges + "]";
    String out = ranges.isEmpty() ? "[\\s\\S]" : "[^" + ranges + "]";
    return Regex.of(template.replace("#", in).replace("!", out), 0);
  }

  private static Regex regex(Call call, String template) {
    return regex(template, classOf(call.machine(), call.constant(0)));
  }

  private static Val replace(Call call, String template, Expr with) {
    return Val.ofString(
        Search.replace(
            regex(call, template), Strings.of(call, 1), true, Replacement.literal(with)));
  }

  private static Val lacks(Call call, String template) {
    Search search = new Search(regex(call, template), Strings.of(call, 1));
    return Val.ofBoolean(Logic.not(search.test(Regex.Extent.ANYWHERE)));
  }

  /** What a strategy, or Guava's wrapper of a pattern, holds in its only field. */
  private static Regex separator(Machine machine, Object holder) {
    List<Object> held =
        Stream.of(holder.getClass().getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .map(field -> RealFields.get(holder, field.getName()))
            .toList();
    Object only = held.size() == 1 ? held.get(0) : holder;
    if (only instanceof String literal && StandardCharsets.UTF_8.newEncoder().canEncode(literal)) {
      return Regex.of(literal, Pattern.LITERAL);
    } else if (only instanceof Pattern) {
      return RegexModels.regex(machine, machine.state().world().of(only));
    } else if (only.getClass().getSimpleName().equals("JdkPattern")) {
      return separator(machine, only);
    }
    String ranges = Classes.isA(only.getClass(), MATCHER) ? classOf(machine, only) : null;
    if (ranges == null || ranges.endsWith("10ffff}")) {
      throw GiveUp.noModel("this kind of Splitter");
    }
    return regex("#", ranges);
  }

  private static Val split(Call call) {
    Machine machine = call.machine();
    Object splitter = call.constant(0);
    boolean omits = (Boolean) RealFields.get(splitter, "omitEmptyStrings");
    int limit = (Integer) RealFields.get(splitter, "limit");
    if (omits && limit < Integer.MAX_VALUE) {
      throw GiveUp.noModel("a Splitter with a limit that omits empty strings");
    }
    Val.Seq parts =
        new Search(separator(machine, RealFields.get(splitter, "strategy")), Strings.of(call, 1))
            .split(limit < Integer.MAX_VALUE ? limit : -1);
    if (!omits) {
      call.state().facts().assume(Comparisons.lt(Expr.of(0), Lists.size(parts.array())));
    }
    String trimmed = classOf(machine, RealFields.get(splitter, "trimmer"));
    if (!trimmed.isEmpty()) {
      Regex ends = regex("^#+|#+\\z", trimmed);
      parts =
          (Val.Seq)
              Contents.map(
                  parts,
                  part ->
                      Val.ofString(
                          Search.replace(
                              ends, Val.expr(part), true, Replacement.literal(Expr.of("")))),
                  call.state());
    }
    Expr kept =
        omits
            ? Queries.filter(parts.array(), (part, offset) -> Comparisons.ne(part, Expr.of("")))
            : parts.array();
    // Guava's lists cannot be changed.
    Val list = call.state().allocate(ArrayList.class, new Val.Seq(kept, parts.element()));
    return machine.callStatic(
        Collections.class, "unmodifiableList", "(Ljava/util/List;)Ljava/util/List;", list);
  }

  /** {@link Rewrites} of {@code Strings}. */
  public static final class StringsInJava {
    private StringsInJava() {}

    public static String repeat(String string, int count) {
      return string.repeat(count);
    }

    public static String padStart(String string, int size, char filler) {
      return string.length() >= size
          ? string
          : String.valueOf(filler).repeat(size - string.length()) + string;
    }

    public static String padEnd(String string, int size, char filler) {
      return string.length() >= size
          ? string
          : string + String.valueOf(filler).repeat(size - string.length());
    }
  }

  /** {@link Rewrites} of {@code Ints}. */
  public static final class IntsInJava {
    private IntsInJava() {}

    public static @Nullable Integer tryParse(String string) {
      Long number = LongsInJava.tryParse(string);
      return number == null || number != number.intValue() ? null : number.intValue();
    }
  }

  /** {@link Rewrites} of {@code Longs}. */
  public static final class LongsInJava {
    private LongsInJava() {}

    public static @Nullable Long tryParse(String string) {
      try {
        return string.matches("-?[0-9]+") ? Long.valueOf(string) : null;
      } catch (NumberFormatException e) {
        return null;
      }
    }
  }
}
