package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.lang.Digits;
import java.math.BigDecimal;

/**
 * {@code %f}, {@code %e} and {@code %g}: the digits that Java prints for a number, rounded half up.
 */
public final class FractionConversion implements Formatting.Conversion {
  private FractionConversion() {}

  public static void install() {
    Formatting.fractions = new FractionConversion();
  }

  @Override
  public String write(Formatting specifier, Object argument) {
    boolean negative;
    Digits digits;
    if (argument instanceof BigDecimal decimal && specifier.letter != 'a') {
      negative = decimal.signum() < 0;
      digits =
          new Digits(
              decimal.unscaledValue().abs().toString(), decimal.precision() - 1 - decimal.scale());
    } else if (argument instanceof Double || argument instanceof Float) {
      double value = ((Number) argument).doubleValue();
      negative = value < 0 || 1 / value < 0;
      if (Double.isNaN(value)) {
        return "NaN";
      } else if (Double.isInfinite(value)) {
        return specifier.sign(negative) + "Infinity" + (negative && specifier.has('(') ? ")" : "");
      } else if (specifier.letter == 'a') {
        return Formatting.hexadecimals.write(specifier, value);
      }
      digits = Digits.of(Math.abs(value), false);
    } else {
      throw specifier.mismatch(argument);
    }
    return specifier.signed(negative, "", magnitude(specifier, digits, argument));
  }

  private static String magnitude(Formatting specifier, Digits digits, Object argument) {
    int places = specifier.precision < 0 ? 6 : specifier.precision;
    if (specifier.letter == 'f') {
      return plain(round(digits, digits.exponent + 1 + places), places, specifier.has('#'));
    }
    int count = specifier.letter == 'e' ? places + 1 : Math.max(1, places);
    Digits rounded = round(digits, count);
    boolean scaledZero = rounded.digits.equals("0") && rounded.exponent != 0;
    if (specifier.letter == 'g'
        && rounded.exponent >= -4
        && rounded.exponent < count
        && !scaledZero) {
      return plain(rounded, count - 1 - rounded.exponent, false);
    }
    int power = Math.abs(rounded.exponent);
    // A decimal that rounds to ten whole digits has no zero before its exponent.
    boolean bare =
        rounded.exponent == 9
            && argument instanceof BigDecimal decimal
            && Math.min(decimal.precision(), count) == 10;
    return plain(new Digits(rounded.digits, 0), count - 1, specifier.has('#'))
        + (rounded.exponent < 0 ? "e-" : "e+")
        + (power < 10 && !bare ? "0" : "")
        + power;
  }

  private static Digits round(Digits number, int count) {
    String digits = number.digits;
    if (count >= digits.length()) {
      return number;
    } else if (count < 0 || digits.charAt(count) < '5') {
      return count <= 0
          ? new Digits("0", 0)
          : new Digits(digits.substring(0, count), number.exponent);
    }
    int last = count - 1;
    while (last >= 0 && digits.charAt(last) == '9') {
      last--;
    }
    return last < 0
        ? new Digits("1", number.exponent + 1)
        : new Digits(digits.substring(0, last) + (char) (digits.charAt(last) + 1), number.exponent);
  }

  private static String plain(Digits number, int places, boolean keepsPoint) {
    int point = number.digits.equals("0") ? 1 : number.exponent + 1;
    String digits = "0".repeat(Math.max(0, 1 - point)) + number.digits;
    point = Math.max(1, point);
    digits += "0".repeat(Math.max(0, point + places - digits.length()));
    return digits.substring(0, point)
        + (places > 0 || keepsPoint ? "." : "")
        + digits.substring(point);
  }
}
