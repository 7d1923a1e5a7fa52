package io.github.hive2bq.core.js.probe;

/** Instructions, {@code Math}, and the text forms of numbers. */
public final class Arithmetic extends Probe {
  @Override
  protected void run() {
    long a = whole();
    long b = random.nextBoolean() ? small() : whole();
    on(a, b);
    see("int", () -> new Object[] {(int) a / (int) b, (int) a % (int) b, (int) a * (int) b});
    see("long", () -> new Object[] {a / b, a % b, a * b, a >>> b, a << b, -a});
    see("unused quotient", () -> ignore((int) a / (int) b));
    see(
        "narrow",
        () -> new Object[] {(float) a, (float) (int) a, (double) a, (short) a, (int) (char) a});
    see(
        "radix",
        () -> new Object[] {Long.toString(a, (int) b), Integer.toString((int) a, (int) b)});
    see(
        "unsigned",
        () ->
            new Object[] {
              Long.toHexString(a), Integer.toBinaryString((int) a), Long.toUnsignedString(a)
            });
    see(
        "bits",
        () ->
            new Object[] {
              Long.bitCount(a),
              Long.numberOfLeadingZeros(a),
              Long.reverse(a),
              Long.hashCode(a),
              Long.highestOneBit(a),
              Long.rotateLeft(a, (int) b)
            });
    see("floor", () -> new Object[] {Math.floorDiv(a, b), Math.floorMod(a, b), Math.abs(a)});
    see("exact", () -> new Object[] {Math.multiplyExact(a, b), Math.addExact((int) a, (int) b)});
    see(
        "boxes",
        () ->
            new Object[] {
              Long.valueOf(b) == Long.valueOf(b),
              Short.valueOf((short) a).hashCode(),
              Byte.compare((byte) a, (byte) b),
              Short.compare((short) a, (short) b),
              Boolean.hashCode(a > b)
            });
    fractions(fraction(), fraction());
    parse(
        random.nextBoolean()
            ? Long.toString(a)
            : join(4, "-", "+", "0", "0x", "#", "12", "9999999999", "f", "٣", " "));
    String number =
        join(
            6,
            "-",
            "1",
            "0",
            "25",
            ".",
            "e",
            "E-",
            "f",
            " ",
            "NaN",
            "0x",
            "p",
            "16777217",
            "00000001");
    on(number);
    see("parseDouble", () -> Double.parseDouble(number));
    see("parseFloat", () -> Float.parseFloat(number));
    failures(small());
  }

  private static Object ignore(int unused) {
    return "";
  }

  private void fractions(double x, double y) {
    float f = (float) x;
    float g = Float.intBitsToFloat(random.nextInt());
    on(x, y, f, g);
    see("casts", () -> new Object[] {(int) x, (long) x, (int) f, (long) g, (byte) x, (double) f});
    see("float", () -> new Object[] {f + g, f * 0.1f, f / g, f - 1.1f, f % g, x % y, -f});
    see(
        "order",
        () ->
            new Object[] {
              x < y,
              x >= y,
              !(x > y),
              x == y,
              Double.compare(x, y),
              Float.compare(f, g),
              Math.max(x, y),
              Math.min(f, g)
            });
    see(
        "round",
        () ->
            new Object[] {
              Math.round(x), Math.round(f), Math.rint(x), Math.ceil(x), Math.signum(x)
            });
    see(
        "angles",
        () ->
            new Object[] {
              Math.toRadians(x),
              Math.toDegrees(x),
              Math.sqrt(x),
              Math.ulp(x),
              Math.nextUp(x),
              Math.nextAfter(x, y),
              Math.nextAfter(f, y)
            });
    see(
        "hash",
        () ->
            new Object[] {
              Double.hashCode(x),
              Float.valueOf(f).hashCode(),
              Double.valueOf(x).equals(y),
              Double.toHexString(x)
            });
    see(
        "back",
        () ->
            new Object[] {
              Double.parseDouble("" + x),
              Float.parseFloat("" + x),
              Double.parseDouble(Double.toHexString(y))
            });
    int power = random.nextInt(20);
    see(
        "powers",
        () ->
            new Object[] {
              Math.pow(10, power),
              Math.pow(2, -power),
              Math.pow(3, power),
              Math.log10(Math.pow(10, power))
            });
  }

  private void parse(String text) {
    on(text);
    see("parseInt", () -> Integer.parseInt(text));
    see("parseLong", () -> Long.parseLong(text));
    see("hexadecimal", () -> Integer.parseInt(text, 16));
    see("decode", () -> Long.decode(text));
    see("short", () -> Short.parseShort(text));
    see("byte", () -> Byte.valueOf(text));
    see("message", () -> message(text));
  }

  private static String message(String text) {
    try {
      return "" + Integer.valueOf(text);
    } catch (NumberFormatException e) {
      return e.getMessage();
    }
  }

  private void failures(int n) {
    on(n);
    Object some = n > 2 ? "text" : n > 0 ? (Object) n : null;
    see("size", () -> new int[n].length + new String[2][n].length);
    see("index", () -> ignore((new int[3])[n]));
    see("cast", () -> (String) some);
    see("unused cast", () -> ignore(((Integer) some) == null ? 0 : 1));
    see("null", () -> ignore(some.hashCode()));
    see("store", () -> store(new String[2], some));
    see("copy", () -> copy(n));
  }

  private static Object store(Object[] array, Object value) {
    array[1] = value;
    return array;
  }

  private static Object copy(int n) {
    String[] target = new String[4];
    System.arraycopy(new Object[] {"a", null, "c"}, 0, target, 1, n);
    return target;
  }
}
