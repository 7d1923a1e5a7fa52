package io.github.hive2bq.core.js.probe;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.util.Locale;

/** {@code String.format}, DecimalFormat, BigInteger and BigDecimal. */
public final class Formats extends Probe {
  @Override
  protected void run() {
    for (int i = 0; i < 4; i++) {
      char letter =
          pick(
              'd', 'x', 'X', 'o', 'f', 'f', 'f', 'e', 'E', 'g', 'a', 'A', 's', 'S', 'b', 'c', 'h',
              'n', '%');
      String format =
          "%"
              + join(1, "-", "+", "0", ",", "(", " ", "#", "1$")
              + pick("", "", "9", "14")
              + ("feEgsaA".indexOf(letter) >= 0 ? pick("", ".0", ".2", ".3", ".17") : "")
              + letter;
      Object argument =
          "feEgaA".indexOf(letter) >= 0
              ? pick(fraction(), fraction(), (float) fraction(), decimal().add(BigDecimal.ONE))
              : pick(
                  whole(),
                  (int) whole() % 70_000,
                  (byte) whole(),
                  BigInteger.valueOf(whole()),
                  text(),
                  null,
                  'c');
      on(format, argument);
      see("format", () -> String.format("<" + format + "%%>", argument));
    }
    see("arguments", () -> String.format("%d%% %d %<d %1$s%n", 1, 2));
    see("missing", () -> String.format("%s %s", 1));
    String pattern =
        pick(
            "0.00",
            "#.##",
            "#,##0.###",
            "#,###.00",
            "000",
            "#",
            "0.0%",
            "$#,##0.00;(#)",
            "0.###E0",
            "##0.0E00",
            ".0",
            "#.000000000000",
            "'#'0 x",
            "¤#,##0.00",
            "o''clock #;'-'#-");
    DecimalFormat format = new DecimalFormat(pattern);
    format.setRoundingMode(
        pick(
            RoundingMode.HALF_EVEN,
            RoundingMode.HALF_EVEN,
            RoundingMode.HALF_UP,
            RoundingMode.DOWN));
    Number number = pick(fraction(), fraction(), whole(), decimal());
    on(pattern, format.getClass() == DecimalFormat.class, number);
    see("pattern", format::toPattern);
    see("no pattern", () -> new DecimalFormat("").format(number));
    see("odd affix", () -> new DecimalFormat("\0-0\0").format(number));
    see("decimal", () -> format.format(number));
    see("parsed", () -> format.parse(format.format(number)));
    see("plain", () -> NumberFormat.getInstance(Locale.US).format(number));
    decimals(decimal(), decimal(), pick(RoundingMode.values()), small());
    integers(
        BigInteger.valueOf(whole()).pow(1 + random.nextInt(3)),
        BigInteger.valueOf(whole()),
        small());
    String text = join(5, "1", "-", ".", "0", "E", "e+", "25", ",");
    on(text);
    see("big", () -> new BigDecimal(text).toString());
    see("number", () -> new DecimalFormat("#,##0.#").parse(text));
  }

  private BigDecimal decimal() {
    return BigDecimal.valueOf(
        random.nextBoolean() ? whole() : random.nextInt(50) * 10L, random.nextInt(16) - 4);
  }

  private void decimals(BigDecimal a, BigDecimal b, RoundingMode mode, int n) {
    MathContext context = new MathContext(Math.abs(n), mode);
    on(a, b, mode, n);
    see(
        "sums",
        () ->
            new Object[] {
              a.add(b),
              a.subtract(b),
              a.multiply(b),
              a.compareTo(b),
              a.hashCode(),
              a.stripTrailingZeros()
            });
    see(
        "texts",
        () ->
            new Object[] {
              a.toPlainString(),
              a.doubleValue(),
              a.floatValue(),
              a.longValue(),
              a.precision(),
              a.movePointLeft(n)
            });
    see("scale", () -> a.setScale(n, mode));
    see("round", () -> a.round(context));
    see("divide", () -> a.divide(b, n, mode));
    see("exactly", () -> a.divide(b));
    see("context", () -> a.divide(b, context));
    see("remainder", () -> a.divideAndRemainder(b));
    see("int", a::intValueExact);
    double value = fraction();
    see("double", () -> new Object[] {BigDecimal.valueOf(value), new BigDecimal(value)});
  }

  private void integers(BigInteger a, BigInteger b, int n) {
    on(a, b, n);
    see("quotient", () -> new Object[] {a.divide(b), a.remainder(b), a.gcd(b)});
    see("modular", () -> new Object[] {a.mod(b), a.modPow(BigInteger.valueOf(n), b)});
    see(
        "bits",
        () ->
            new Object[] {
              a.bitLength(),
              a.bitCount(),
              a.getLowestSetBit(),
              a.shiftRight(n),
              a.xor(b),
              a.toByteArray()
            });
    see(
        "forms",
        () ->
            new Object[] {
              a.hashCode(),
              a.floatValue(),
              a.doubleValue(),
              a.intValue(),
              new BigInteger(a.toString(36), 36),
              new BigInteger(a.toByteArray()),
              new BigInteger(1, a.toByteArray())
            });
  }
}
