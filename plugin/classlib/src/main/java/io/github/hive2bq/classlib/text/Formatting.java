package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.lang.Natives;
import java.math.BigInteger;
import java.util.DuplicateFormatFlagsException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatFlagsException;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * {@code String.format}, and one specifier of it. The conversions of fractions, of times and to
 * capitals are large, so the build installs each only if a format may hold it.
 */
public final class Formatting {
  static Conversion fractions;
  static Conversion times;
  static Conversion hexadecimals;
  static Conversion capitals;

  /** Null for the United States. */
  final Locale locale;

  final String flags;
  final int width;
  final int precision;
  final boolean time;

  /** In lower case, unless it is a part of a time. */
  final char letter;

  private final boolean upper;

  /** Writes an argument. */
  interface Conversion {
    String write(Formatting specifier, Object argument);
  }

  private Formatting(JSObject parts, Locale locale) {
    this.locale = locale;
    flags = Js.string(Js.get(parts, 2));
    width = number(Js.get(parts, 3));
    precision = number(Js.get(parts, 4));
    String prefix = Js.string(Js.get(parts, 5));
    char last = Js.string(Js.get(parts, 6)).charAt(0);
    time = !prefix.isEmpty();
    upper = time ? prefix.equals("T") : "BHSCXEGA".indexOf(last) >= 0;
    letter = upper && !time ? (char) (last + 0x20) : last;
    check();
  }

  private static int number(JSObject digits) {
    return Js.isNull(digits) ? -1 : (int) Js.number(digits);
  }

  @JSBody(
      params = {"format", "at"},
      script =
          "return /^%(?:(\\d+)\\$)?([-#+ 0,(<]*)(\\d+)?(?:\\.(\\d+))?([tT]?)([a-zA-Z%])/"
              + ".exec(format.substring(at));")
  private static native JSObject specifier(String format, int at);

  public static void installCapitals() {
    capitals = (specifier, text) -> ((String) text).toUpperCase(Locale.ROOT);
  }

  public static String format(Locale locale, String format, Object[] arguments) {
    StringBuilder out = new StringBuilder();
    int rest = 0;
    for (int at, next = 0, last = -1; (at = format.indexOf('%', rest)) >= 0; ) {
      JSObject parts = specifier(format, at);
      if (parts == null) {
        throw new UnknownFormatConversionException(format.substring(at));
      }
      Formatting specifier = new Formatting(parts, locale);
      out.append(format.substring(rest, at));
      rest = at + Js.length(Js.get(parts, 0));
      if (!specifier.time && (specifier.letter == '%' || specifier.letter == 'n')) {
        out.append(specifier.justify(specifier.letter == '%' ? "%" : "\n"));
        continue;
      }
      int position = number(Js.get(parts, 1));
      last = specifier.has('<') ? last : position < 0 ? next++ : position - 1;
      if (last < 0 || (arguments != null && last >= arguments.length)) {
        throw new MissingFormatArgumentException(Js.string(Js.get(parts, 0)));
      }
      out.append(specifier.justify(specifier.write(arguments == null ? null : arguments[last])));
    }
    return out.append(format.substring(rest)).toString();
  }

  boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  private void check() {
    int kind = time ? 0 : "bhsc%ndoxefga".indexOf(letter) + 1;
    if (time ? "HIklMNLQpsSTzZaAbBCdehjmrRyYcDF".indexOf(letter) < 0 : kind == 0) {
      throw new UnknownFormatConversionException(String.valueOf(letter));
    }
    String[] allowed = {
      "-<",
      "-<",
      "-<",
      "-<",
      "-<",
      "-",
      "",
      "-<+ 0,(",
      "-<#+ 0(",
      "-<#+ 0(",
      "-<#+ 0(",
      "-<#+ 0,(",
      "-<+ 0,(",
      "-<#+ 0"
    };
    boolean valid =
        (precision < 0 || (kind >= 1 && kind <= 3) || kind >= 10)
            && (width < 0 ? !has('-') && !has('0') : kind != 6)
            && !(has('+') && has(' '))
            && !(has('-') && has('0'));
    for (int i = 0; i < flags.length(); i++) {
      if (flags.indexOf(flags.charAt(i)) < i) {
        throw new DuplicateFormatFlagsException(flags);
      }
      valid &= allowed[kind].indexOf(flags.charAt(i)) >= 0;
    }
    if (!valid) {
      throw new IllegalFormatFlagsException(flags);
    }
  }

  private String justify(String text) {
    String padding = " ".repeat(Math.max(0, width - text.length()));
    return has('-') ? text + padding : padding + text;
  }

  private String write(Object argument) {
    String text;
    if (!time && letter == 'b') {
      text =
          cut(argument instanceof Boolean ? argument.toString() : String.valueOf(argument != null));
    } else if (argument == null) {
      text = cut("null");
    } else if (time) {
      text = times.write(this, argument);
    } else {
      text =
          switch (letter) {
            case 's' -> cut(String.valueOf(argument.toString()));
            case 'h' -> cut(Integer.toHexString(argument.hashCode()));
            case 'c' -> character(argument);
            case 'd', 'o', 'x' -> whole(argument);
            default -> fractions.write(this, argument);
          };
    }
    if (!upper) {
      return text;
    }
    return Natives.isAscii(text) ? Natives.upperLatin(text) : capitals.write(this, text);
  }

  private String cut(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }

  IllegalFormatConversionException mismatch(Object argument) {
    return new IllegalFormatConversionException(letter, argument.getClass());
  }

  private static int bits(Object argument) {
    return argument instanceof Integer
        ? 32
        : argument instanceof Short ? 16 : argument instanceof Byte ? 8 : 0;
  }

  private String character(Object argument) {
    if (argument instanceof Character) {
      return argument.toString();
    } else if (bits(argument) == 0) {
      throw mismatch(argument);
    }
    int c = ((Number) argument).intValue();
    if (!Character.isValidCodePoint(c)) {
      throw new java.util.IllegalFormatCodePointException(c);
    }
    return new StringBuilder().appendCodePoint(c).toString();
  }

  private String whole(Object argument) {
    int radix = letter == 'd' ? 10 : letter == 'o' ? 8 : 16;
    String digits;
    if (argument instanceof BigInteger big) {
      digits = big.toString(radix);
    } else if (bits(argument) == 0 && !(argument instanceof Long)) {
      throw mismatch(argument);
    } else if (radix == 10) {
      digits = argument.toString();
    } else if (has('+') || has(' ') || has('(')) {
      throw new IllegalFormatFlagsException(flags);
    } else {
      digits = Natives.unsigned(((Number) argument).longValue(), bits(argument), radix);
    }
    boolean negative = digits.startsWith("-");
    return signed(
        negative, has('#') ? radix == 8 ? "0" : "0x" : "", digits.substring(negative ? 1 : 0));
  }

  /** Adds the sign, the separators of thousands and the zeros that the flags ask for. */
  String signed(boolean negative, String prefix, String magnitude) {
    String digits = magnitude;
    int point = digits.indexOf('.');
    for (int at = (point < 0 ? digits.length() : point) - 3;
        has(',') && at > 0 && digits.indexOf('e') < 0;
        at -= 3) {
      digits = digits.substring(0, at) + "," + digits.substring(at);
    }
    String start = sign(negative) + prefix;
    Conventions foreign = Conventions.foreign(locale);
    digits = foreign == null ? digits : foreign.separate(digits);
    digits += negative && has('(') ? ")" : "";
    return start
        + "0".repeat(has('0') ? Math.max(0, width - start.length() - digits.length()) : 0)
        + digits;
  }

  String sign(boolean negative) {
    return negative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "";
  }
}
