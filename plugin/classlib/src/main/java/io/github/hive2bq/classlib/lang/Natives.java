package io.github.hive2bq.classlib.lang;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** JavaScript's operations on strings and numbers, where they agree with Java's. */
public final class Natives {
  private Natives() {}

  @JSBody(params = "array", script = "return array.data.length;")
  static native int size(JSObject array);

  /** Whether both are arrays, of one primitive type or of references. */
  @JSBody(
      params = {"a", "b"},
      script =
          "return !!a.type && (a.type === b.type || !!b.type && Array.isArray(a.data)"
              + " && Array.isArray(b.data));")
  static native boolean alike(JSObject a, JSObject b);

  @JSBody(
      params = {"s", "part", "from"},
      script = "return s.indexOf(part, from);")
  static native int indexOf(String s, String part, int from);

  @JSBody(
      params = {"s", "part", "from"},
      script = "return from < 0 ? -1 : s.lastIndexOf(part, from);")
  static native int lastIndexOf(String s, String part, int from);

  @JSBody(
      params = {"s", "part", "from"},
      script = "return s.startsWith(part, from);")
  static native boolean startsWith(String s, String part, int from);

  @NoSideEffects
  @JSBody(
      params = {"s", "from", "to"},
      script = "return s.substring(from, to);")
  static native JSObject substring(JSObject s, int from, int to);

  @NoSideEffects
  @JSBody(
      params = {"a", "b"},
      script = "return a + b;")
  static native JSObject concat(JSObject a, JSObject b);

  @NoSideEffects
  @JSBody(params = "c", script = "return String.fromCharCode(c);")
  static native JSObject unit(int c);

  @NoSideEffects
  @JSBody(params = "c", script = "return String.fromCodePoint(c);")
  static native JSObject codePoint(int c);

  @NoSideEffects
  @JSBody(
      params = {"s", "i"},
      script = "return s.charCodeAt(i);")
  public static native char charAt(JSObject s, int i);

  @JSBody(
      params = {"s", "count"},
      script = "return s.repeat(count);")
  static native String repeat(String s, int count);

  @JSBody(
      params = {"s", "target", "replacement"},
      script = "return s.split(target).join(replacement);")
  static native String replace(String s, String target, String replacement);

  @JSBody(params = "s", script = "return s.split('').reverse().join('');")
  static native String reverseUnits(String s);

  @JSBody(params = "s", script = "return Array.from(s).reverse().join('');")
  static native String reverse(String s);

  public static boolean isAscii(String s) {
    return bits(s) < 0x80;
  }

  public static boolean isLatin(String s) {
    return bits(s) < 0x100;
  }

  /**
   * The bits that any character has. On text of a usual length, a pattern takes longer to start.
   */
  @NoSideEffects
  @JSBody(
      params = "s",
      script = "for (var i = 0, all = 0; i < s.length; i++) all |= s.charCodeAt(i); return all;")
  private static native int bits(String s);

  @JSBody(params = "s", script = "return s.toLowerCase();")
  public static native String lowerLatin(String s);

  @JSBody(params = "s", script = "return s.toUpperCase();")
  public static native String upperLatin(String s);

  @NoSideEffects
  @JSBody(
      params = {"v", "radix"},
      script = "return v.toString(radix);")
  static native String digits(double v, int radix);

  @NoSideEffects
  @JSBody(
      params = {"v", "radix"},
      script = "return v.toString(radix);")
  static native String digits(long v, int radix);

  @JSBody(
      params = {"v", "bits", "radix"},
      script = "return BigInt.asUintN(bits || 64, v).toString(radix);")
  public static native String unsigned(long v, int bits, int radix);

  @JSBody(params = "v", script = "return v.toExponential();")
  static native String exponential(double v);

  @JSBody(
      params = {"v", "digits"},
      script = "return v.toExponential(digits - 1);")
  static native String exponential(double v, int digits);

  @JSBody(
      params = "s",
      script =
          "return /^[-+]?(NaN|Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?[fFdD]?)$/.test(s);")
  static native boolean isDecimal(String s);

  @JSBody(params = "s", script = "return parseFloat(s);")
  static native double parse(String s);

  /** The sign, whole digits, fraction digits and exponent of a hexadecimal number, or null. */
  @JSBody(
      params = "s",
      script =
          "return /^([-+]?)0x(?=\\.?[\\da-f])([\\da-f]*)(?:\\.([\\da-f]*))?p([-+]?\\d+)[fd]?$/i.exec(s);")
  static native JSObject hexadecimal(String s);

  @NoSideEffects
  @JSBody(
      params = {"name", "a", "b"},
      script = "return Math[name](a, b);")
  static native double math(String name, double a, double b);

  @NoSideEffects
  @JSBody(params = "v", script = "return Math.round(v);")
  static native double round(double v);

  @JSBody(
      params = {"from", "to", "length"},
      script = "return 'begin ' + from + ', end ' + to + ', length ' + length;")
  static native String range(int from, int to, int length);

  @JSBody(
      params = {"array", "least"},
      script = "while (array.data.length < least) array.data.push(null);")
  public static native void lengthen(JSObject array, int least);

  @JSBody(
      params = {"a", "b"},
      script = "return BigInt.asIntN(64, BigInt.asUintN(64, a) / BigInt.asUintN(64, b));")
  static native long unsignedQuotient(long a, long b);

  /** Adds a value to an array, if it has just so many. */
  @JSBody(
      params = {"array", "size", "v"},
      script = "return array.data.length === size && array.data.push(v) > 0;")
  public static native boolean append(JSObject array, int size, JSObject v);
}
