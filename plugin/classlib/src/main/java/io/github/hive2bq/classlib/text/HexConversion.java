package io.github.hive2bq.classlib.text;

/** {@code %a} of a finite double. */
public final class HexConversion implements Formatting.Conversion {
  private static final int DIGITS = 13;

  private HexConversion() {}

  public static void install() {
    Formatting.hexadecimals = new HexConversion();
  }

  @Override
  public String write(Formatting specifier, Object argument) {
    double value = (Double) argument;
    int places = specifier.precision == 0 ? 1 : specifier.precision;
    String text =
        (places < 0 || places >= DIGITS || value == 0
                ? Double.toHexString(Math.abs(value))
                : rounded(Math.abs(value), places))
            .substring(2);
    String start = specifier.sign(value < 0 || 1 / value < 0) + "0x";
    // The zeros in front take no account of those that the precision adds.
    String zeros =
        "0"
            .repeat(
                specifier.has('0')
                    ? Math.max(0, specifier.width - start.length() - text.length())
                    : 0);
    int mark = text.indexOf('p');
    return start
        + zeros
        + text.substring(0, mark)
        + "0".repeat(Math.max(0, places - (mark - 2)))
        + text.substring(mark);
  }

  /** Half to even, and with a one before the point however small it is. */
  private static String rounded(double value, int places) {
    int lift = value < Double.MIN_NORMAL ? 54 : 0;
    long bits = Double.doubleToLongBits(lift == 0 ? value : value * 0x1p54);
    int shift = 4 * (DIGITS - places);
    long nearest = (bits + (1L << shift - 1) - 1 + (bits >> shift & 1)) >> shift << shift;
    String significand =
        Double.toHexString(Double.longBitsToDouble(nearest & (1L << 52) - 1 | 1023L << 52));
    return significand.substring(0, significand.length() - 1) + ((nearest >> 52) - 1023 - lift);
  }
}
