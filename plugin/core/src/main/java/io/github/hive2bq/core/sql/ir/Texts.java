package io.github.hive2bq.core.sql.ir;

import io.github.hive2bq.runtime.SqlType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Strings. SQL counts code points and cannot hold half of one; Java counts UTF-16 units. So a Java
 * string is held <em>encoded</em>: one code point for each unit, with those from U+D800 up moved to
 * plane 16, which keeps their order. SQL's own strings are called <em>text</em>. An operation that
 * gives the same answer on both is done on the text, so that most routines never encode.
 */
public final class Texts {
  /** An integer or a boolean, as both Java and SQL print it. */
  public static final Builtin CAST = Builtin.of("CAST($0 AS STRING)", Traits.STRICT.plainText());

  /** Past 1 MB it raises the engine's error. With {@code SAFE.} that would be a wrong NULL. */
  public static final Builtin REPEAT = Builtin.of("REPEAT($0, GREATEST($1, 0))");

  /** Cuts a string to a length, or fills it with U+0000. */
  public static final Builtin RESIZE = Builtin.of("RPAD($0, GREATEST($1, 0), '\\x00')");

  private static final int SHIFT = 0x10_0000;

  private Texts() {}

  /** A Java string as an encoded literal. */
  public static Expr java(String string) {
    StringBuilder encoded = new StringBuilder();
    string
        .chars()
        .forEach(c -> encoded.appendCodePoint(c < Character.MIN_SURROGATE ? c : c + SHIFT));
    return Expr.of(encoded.toString());
  }

  /** The Java string that an encoded literal stands for; null for any other expression. */
  public static @Nullable String asJava(Expr encoded) {
    String text = encoded.asText();
    if (text == null) {
      return null;
    }
    StringBuilder string = new StringBuilder();
    text.codePoints().forEach(c -> string.append((char) c));
    return string.toString();
  }

  public static Expr encode(Expr text) {
    String literal = text.asText();
    if (literal != null) {
      return java(literal);
    }
    return isPlain(text) ? text : Expr.of(Op.ENCODE, Expr.STRING, text);
  }

  /** The text of an encoded string. A lone surrogate becomes '?', as in Hive's Text. */
  public static Expr decode(Expr encoded) {
    Expr text = text(encoded);
    if (text != null) {
      return text;
    }
    String string = asJava(encoded);
    if (string != null) {
      return Expr.of(new String(string.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
    }
    if (encoded.is(Op.IF) && (text(encoded.arg(1)) != null || text(encoded.arg(2)) != null)) {
      return Logic.choose(encoded.arg(0), decode(encoded.arg(1)), decode(encoded.arg(2)));
    }
    return Expr.of(Op.DECODE, Expr.STRING, encoded);
  }

  /** The text of an encoded string that is known to have no lone surrogate; otherwise null. */
  public static @Nullable Expr text(Expr encoded) {
    if (encoded.is(Op.ENCODE)) {
      return encoded.arg(0);
    }
    String string = asJava(encoded);
    if (string != null) {
      return StandardCharsets.UTF_8.newEncoder().canEncode(string) ? Expr.of(string) : null;
    }
    return isPlain(encoded) ? encoded : null;
  }

  /** Whether all its characters are below U+D800, so that it is its own encoding. */
  public static boolean isPlain(Expr e) {
    Boolean plain = e.plain;
    if (plain == null) {
      plain = findPlain(e);
      e.plain = plain;
    }
    return plain;
  }

  private static boolean findPlain(Expr e) {
    String literal = e.asText();
    if (e.value() != null) {
      return literal == null || literal.chars().allMatch(c -> c < Character.MIN_SURROGATE);
    }
    if (e.is(Op.IF)) {
      return isPlain(e.arg(1)) && isPlain(e.arg(2));
    }
    if (e.is(Op.CONCAT) || e.is(Op.JOIN) || e.is(Op.ARRAY) || e.is(Op.APPEND)) {
      return e.args().stream().allMatch(Texts::isPlain);
    }
    if (e.is(Op.PRESENT)
        || e.is(Op.AT)
        || e.is(Op.FIRST)
        || e.is(REPEAT)
        || e.is(Substrings.FROM)
        || e.is(Substrings.PART)) {
      return isPlain(e.arg(0));
    }
    if (e.is(Op.FROM_UNITS)) {
      return Ranges.elements(e.arg(0)).within(Range.of(0, Character.MIN_SURROGATE - 1));
    }
    return e.is(Op.PRINTED)
        || (e.head() instanceof Head.Each && isPlain(e.arg(2)))
        || (e.head() instanceof Builtin builtin && builtin.traits().plain())
        || (e.head() instanceof Helper helper && helper.traits().plain());
  }

  /**
   * An operation that means the same for text and for encoded strings, on the text of the arguments
   * if all have one. A string result is encoded.
   */
  public static Expr onText(Function<List<Expr>, Expr> operation, Expr... encoded) {
    List<Expr> texts = Stream.of(encoded).map(Texts::text).filter(Objects::nonNull).toList();
    if (texts.size() < encoded.length) {
      return operation.apply(List.of(encoded));
    }
    Expr result = operation.apply(texts);
    return result.type() == Expr.STRING ? encode(result) : result;
  }

  private static boolean encodes(List<Expr> parts) {
    return parts.stream().anyMatch(part -> part.is(Op.ENCODE))
        && parts.stream().allMatch(part -> text(part) != null);
  }

  static @Nullable Expr choose(Expr c, Expr a, Expr b) {
    return encodes(List.of(a, b)) ? onText(t -> Logic.choose(c, t.get(0), t.get(1)), a, b) : null;
  }

  static @Nullable Expr equal(Expr a, Expr b) {
    return encodes(List.of(a, b)) ? onText(t -> Comparisons.eq(t.get(0), t.get(1)), a, b) : null;
  }

  public static Expr concat(Expr... parts) {
    return concat(List.of(parts));
  }

  /** The concatenation of strings that are all text or all encoded, and not NULL. */
  public static Expr concat(List<Expr> strings) {
    if (encodes(strings)) {
      return onText(Texts::concat, strings.toArray(Expr[]::new));
    }
    List<Expr> parts = new ArrayList<>();
    for (Expr string : strings) {
      for (Expr part :
          string.is(Op.CONCAT) && string.args().size() < 64 ? string.args() : List.of(string)) {
        String before = parts.isEmpty() ? null : parts.get(parts.size() - 1).asText();
        String literal = part.asText();
        if (before != null && literal != null) {
          parts.set(parts.size() - 1, Expr.of(before + literal));
        } else if (!"".equals(literal)) {
          parts.add(part);
        }
      }
    }
    return parts.isEmpty()
        ? Expr.of("")
        : parts.size() == 1 ? parts.get(0) : Expr.of(Op.CONCAT, Expr.STRING, parts);
  }

  /** The number of code points: for an encoded string, Java's length. */
  public static Expr length(Expr string) {
    String literal = string.asText();
    if (literal != null) {
      return Expr.of(literal.codePointCount(0, literal.length()));
    }
    if (string.is(Op.FROM_UNITS)) {
      return Lists.size(string.arg(0));
    }
    if (string.is(Substrings.PART)) {
      return string.arg(2);
    }
    if (string.is(Substrings.FROM)) {
      return Ints.add(Ints.sub(length(string.arg(0)), string.arg(1)), 1);
    }
    return Expr.of(Op.LENGTH, Expr.INT64, string);
  }

  /** The chars of an encoded string. */
  public static Expr units(Expr encoded) {
    return encoded.is(Op.FROM_UNITS)
        ? encoded.arg(0)
        : Expr.of(Op.UNITS, SqlType.arrayOf(Expr.INT64), encoded);
  }

  /** The encoded string of these chars. */
  public static Expr fromUnits(Expr units) {
    if (units.is(Op.UNITS)) {
      return units.arg(0);
    }
    if (units.is(Op.ARRAY) && units.args().stream().allMatch(unit -> unit.asLong() != null)) {
      StringBuilder string = new StringBuilder();
      units.args().forEach(unit -> string.append((char) Ranges.of(unit).low().intValue()));
      return java(string.toString());
    }
    return Expr.of(Op.FROM_UNITS, Expr.STRING, units);
  }

  /** The encoded string of one char. */
  public static Expr ofChar(Expr unit) {
    if (unit.is(Op.IF) && (unit.arg(1).value() != null || unit.arg(2).value() != null)) {
      return Logic.choose(unit.arg(0), ofChar(unit.arg(1)), ofChar(unit.arg(2)));
    }
    return fromUnits(Lists.of(Expr.INT64, List.of(unit)));
  }

  /** The char at a valid index of an encoded string. */
  public static Expr charAt(Expr encoded, Expr index) {
    return Ints.within(Lists.at(units(encoded), index), Range.CHAR);
  }
}
