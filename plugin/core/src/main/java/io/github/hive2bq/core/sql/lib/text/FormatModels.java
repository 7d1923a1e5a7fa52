package io.github.hive2bq.core.sql.lib.text;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Machine;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Shapes;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Builtin;
import io.github.hive2bq.core.sql.ir.Comparisons;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Facts;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.Ints;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Substrings;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.lib.decimal.BigDecimalModels;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Formattable;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code String.format} with a constant format. The real method tells which formats it rejects. */
final class FormatModels {
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:(\\d+)\\$)?([-#+ 0,(<]*)(\\d+)?(?:\\.(\\d+))?([tT]?[a-zA-Z%])");
  private static final int WIDEST = 10_000;

  /** A value of each class that has conversions of its own. */
  private static final Map<Class<?>, Object> SAMPLES =
      Stream.<Object>of(
              'a', (byte) 0, (short) 0, 0, 0L, 0f, 0d, "", true, BigDecimal.ZERO, BigInteger.ZERO)
          .collect(Collectors.toMap(Object::getClass, sample -> sample));

  private final Call call;
  private final Machine machine;
  private final Locale locale;
  private final String flags;
  private final int width;
  private final int precision;
  private final String conversion;

  private FormatModels(Call call, Locale locale, Matcher specifier) {
    this.call = call;
    this.machine = call.machine();
    this.locale = locale;
    this.flags = specifier.group(2).replace("<", "");
    this.width = specifier.group(3) == null ? 0 : Integer.parseInt(specifier.group(3));
    this.precision = specifier.group(4) == null ? -1 : Integer.parseInt(specifier.group(4));
    this.conversion = specifier.group(5);
  }

  static void addTo(Table table) {
    table
        .of(String.class)
        .model(
            "format formatted",
            call -> {
              Locale locale =
                  call.count() == 3 ? (Locale) call.constant(0) : call.machine().cluster().locale();
              return RegexModels.constants(
                  call, call.count() - 2, format -> Val.ofString(format(call, locale, format)));
            });
  }

  private static Expr format(Call call, Locale locale, String format) {
    if (!(call.content(call.count() - 1) instanceof Val.Items arguments)) {
      throw GiveUp.noModel(call + " with an array of unknown length");
    }
    if (SPECIFIER.matcher(format).results().anyMatch(FormatModels::isOutOfRange)) {
      throw GiveUp.noModel("a format with the index 0, or a number past " + WIDEST);
    }
    check(call, format, new Object[arguments.items().size()]);
    List<Expr> parts = new ArrayList<>();
    Matcher specifier = SPECIFIER.matcher(format);
    int end = 0;
    int next = 0;
    int index = 0;
    while (specifier.find()) {
      parts.add(Texts.java(format.substring(end, specifier.start())));
      end = specifier.end();
      if (specifier.group(5).matches("[n%]")) {
        parts.add(Expr.of(specifier.group(5).equals("n") ? "\n" : real(specifier.group())));
        continue;
      }
      if (!specifier.group(2).contains("<")) {
        index = specifier.group(1) == null ? next++ : Integer.parseInt(specifier.group(1)) - 1;
      }
      parts.add(new FormatModels(call, locale, specifier).convert(arguments.items().get(index)));
    }
    parts.add(Texts.java(format.substring(end)));
    return Texts.concat(parts);
  }

  private static boolean isOutOfRange(MatchResult specifier) {
    return (specifier.group(1) != null && specifier.group(1).matches("0+"))
        || Stream.of(specifier.group(1), specifier.group(3), specifier.group(4))
            .anyMatch(n -> n != null && Double.parseDouble(n) > WIDEST);
  }

  private static String real(String format, @Nullable Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }

  private static void check(Call call, String format, @Nullable Object... arguments) {
    try {
      real(format, arguments);
    } catch (IllegalFormatException e) {
      call.machine().raise(e.getClass());
    }
  }

  /** The specifier without its index. */
  private String specifier() {
    return "%"
        + flags
        + (width > 0 ? width : "")
        + (precision < 0 ? "" : "." + precision)
        + conversion;
  }

  private Expr convert(Val argument) {
    if (conversion.equals("s") && width == 0 && precision < 0 && flags.isEmpty()) {
      // Printing null is part of this.
      return Val.expr(machine.split(argument, value -> Val.ofString(string(value))));
    }
    return Val.expr(
        machine.branch(
            Val.isNull(machine.usable(argument)),
            () -> Val.ofString(Expr.of(real(specifier(), (Object) null))),
            () -> machine.split(machine.nonNull(argument), value -> Val.ofString(present(value)))));
  }

  private Expr string(Val value) {
    if (value != Val.NULL && Formattable.class.isAssignableFrom(Machine.typeOf(value))) {
      throw GiveUp.noModel("a Formattable");
    }
    return machine.string(value);
  }

  private Expr present(Val value) {
    Class<?> type = Machine.typeOf(value);
    if (conversion.length() > 1) {
      throw GiveUp.noModel("the format " + specifier());
    }
    check(call, specifier(), SAMPLES.getOrDefault(type, ""));
    Optional<Object> known =
        SAMPLES.containsKey(type) ? machine.real().known(value) : Optional.empty();
    if (known.isPresent() && !conversion.equalsIgnoreCase("c")) {
      return Texts.java(String.format(locale, specifier(), known.get()));
    }
    return switch (conversion) {
      case "s", "S" -> general(string(value));
      case "b", "B" -> general(type == Boolean.class ? string(value) : Expr.of("true"));
      case "c", "C" -> general(character(value));
      case "d" -> value instanceof Val.Boxed ? decimal(Val.expr(value)) : exact(value, "toString");
      case "x", "X", "o" -> value instanceof Val.Boxed ? unsigned(value) : big(value);
      case "f" -> value instanceof Val.Boxed ? fixed(Val.expr(value)) : fixed(value);
      default -> unknown();
    };
  }

  private Expr unknown() {
    return machine.unknown(Expr.STRING, "the format " + specifier() + " of this value");
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  private Expr justified(Expr string) {
    return Digits.padded(string, Expr.of(width), ' ', !has('-'));
  }

  private Expr upper(Expr string) {
    return Character.isLowerCase(conversion.charAt(0))
        ? string
        : Val.expr(
            machine.call(
                "toUpperCase",
                "(Ljava/util/Locale;)Ljava/lang/String;",
                Val.ofString(string),
                machine.state().world().of(locale)));
  }

  private Expr general(Expr string) {
    Expr cut =
        precision < 0
            ? string
            : Substrings.between(
                string, Expr.of(0), Ints.least(Texts.length(string), Expr.of(precision)));
    return justified(upper(cut));
  }

  private Expr character(Val value) {
    Expr c = Val.expr(value);
    machine.raiseIf(
        Logic.not(Comparisons.between(c, 0, Character.MAX_CODE_POINT)),
        IllegalFormatCodePointException.class);
    return CodePointModels.string(machine, c);
  }

  private DecimalFormatSymbols symbols() {
    return DecimalFormatSymbols.getInstance(locale);
  }

  private Expr decimal(Expr number) {
    DecimalFormatSymbols symbols = symbols();
    boolean english = symbols.getZeroDigit() == '0' && symbols.getGroupingSeparator() == ',';
    if (!english || has('(') || has(',')) {
      return signed(Comparisons.lt(number, Expr.of(0)), Digits.magnitude(number));
    }
    return specifier().equals("%d")
        ? Texts.CAST.call(Expr.STRING, number)
        : Digits.format(specifier(), number);
  }

  private Expr unsigned(Val value) {
    int bits = Shapes.rangeOf(Machine.typeOf(value)).magnitude().bitLength();
    Expr number = Digits.lowBits(Val.expr(value), bits);
    Facts facts = machine.state().facts();
    if (!has('#') && facts.range(number).isNatural()) {
      return Digits.format(specifier(), number);
    }
    boolean octal = conversion.equals("o");
    return withPrefix(
        Expr.of(!has('#') ? "" : octal ? "0" : "0" + conversion),
        upper(Digits.unsigned(facts, number, Expr.of(octal ? 8 : 16))),
        Expr.of(""));
  }

  private Expr big(Val value) {
    if (has('#')) {
      return unknown();
    }
    Val radix = Val.ofInt(conversion.equals("o") ? 8 : 16);
    Expr string = Val.expr(machine.call("toString", "(I)Ljava/lang/String;", value, radix));
    return withSign(isNegative(value), upper(unsignedPart(string)));
  }

  private Expr isNegative(Val big) {
    return Comparisons.lt(Val.expr(machine.call("signum", "()I", big)), Expr.of(0));
  }

  private static Expr unsignedPart(Expr number) {
    return Builtin.of("LTRIM($0, '-')", Digits.PLAIN).call(Expr.STRING, number);
  }

  private Expr exact(Val big, String method) {
    return signed(
        isNegative(big), unsignedPart(Val.expr(machine.call(method, "()Ljava/lang/String;", big))));
  }

  private int places() {
    return precision < 0 ? 6 : precision;
  }

  private Expr fixed(Val decimal) {
    Expr digits = DecimalFormatModels.rounded(machine, decimal, places(), RoundingMode.HALF_UP);
    return has('#') ? unknown() : signed(isNegative(decimal), digits);
  }

  private Expr fixed(Expr real) {
    if (has('#')) {
      return unknown();
    }
    Function<Double, Expr> special = x -> Expr.of(real(specifier(), x));
    boolean bounded = Digits.hasSureDigits(machine.state().facts(), real, places());
    Expr digits =
        bounded
            ? Helper.of("round_half_up", Digits.PLAIN).call(Expr.STRING, real, Expr.of(places()))
            : unsignedPart(BigDecimalModels.rounded(machine, real, places()));
    Expr negative = Digits.isNegative(real);
    if (bounded && Digits.isFinite(machine.state().facts(), real)) {
      return signed(negative, digits);
    }
    return Digits.orSpecial(real, special, signed(negative, digits));
  }

  private Expr signed(Expr negative, Expr digits) {
    return withSign(negative, Digits.localised(digits, has(','), symbols()));
  }

  private Expr withSign(Expr negative, Expr digits) {
    Expr minus = machine.decide(negative);
    return withPrefix(
        Logic.choose(
            minus, Expr.of(has('(') ? "(" : "-"), Expr.of(has('+') ? "+" : has(' ') ? " " : "")),
        digits,
        Logic.choose(minus, Expr.of(has('(') ? ")" : ""), Expr.of("")));
  }

  private Expr withPrefix(Expr prefix, Expr digits, Expr suffix) {
    if (!has('0')) {
      return justified(Texts.concat(prefix, digits, suffix));
    }
    Expr room = Ints.sub(Expr.of(width), Texts.length(Texts.concat(prefix, suffix)));
    return Texts.concat(prefix, Digits.padded(digits, room, '0', true), suffix);
  }
}
