package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.js.Js;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import org.teavm.jso.JSBody;

/** Durations as ISO 8601 text, and in small units. */
@Patches("java.time.Duration")
final class DurationPatch {
  public static Duration parse(CharSequence given) {
    String text = given.toString();
    try {
      if (Parts.of(text, 0) != null && !text.endsWith("T")) {
        long seconds = 0;
        long[] units = {86_400, 3_600, 60, 1};
        for (int i = units.length - 1; i >= 0; i--) {
          String count = Parts.of(text, i + 2);
          seconds =
              Math.addExact(
                  seconds, Math.multiplyExact(count == null ? 0 : Long.parseLong(count), units[i]));
        }
        String fraction = Parts.of(text, 6);
        int nanos =
            fraction == null ? 0 : Integer.parseInt((fraction + "000000000").substring(0, 9));
        Duration size =
            Duration.ofSeconds(
                seconds, nanos > 0 && Parts.of(text, 5).startsWith("-") ? -nanos : nanos);
        return text.startsWith("-") ? size.negated() : size;
      }
    } catch (ArithmeticException | NumberFormatException e) {
      throw new DateTimeParseException("Text cannot be parsed to a Duration: overflow", text, 0, e);
    }
    throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
  }

  public long toMillis() {
    return count(1000);
  }

  public long toNanos() {
    return count(1_000_000_000);
  }

  /** Rounds towards zero. */
  private long count(int perSecond) {
    Duration self = Js.cast(this);
    int borrowed = self.isNegative() ? 1 : 0;
    return Math.addExact(
        Math.multiplyExact(self.getSeconds() + borrowed, (long) perSecond),
        (long) ((self.getNano() - borrowed * 1_000_000_000) / (1_000_000_000 / perSecond)));
  }

  /** A negative duration with a fraction of a second is written towards zero. */
  @Override
  public String toString() {
    Duration self = Js.cast(this);
    if (!self.isNegative() || self.getNano() == 0) {
      return positive();
    }
    String text = Js.<DurationPatch>cast(self.negated()).positive().substring(2);
    return "PT-" + text.replace("H", "H-").replace("M", "M-");
  }

  @Original("toString")
  private native String positive();

  /** The sign, days, hours, minutes, seconds and fraction. */
  static final class Parts {
    private Parts() {}

    /** The group of that number; null if it is absent, or the text is no duration. */
    @JSBody(
        params = {"s", "n"},
        script =
            "var m = /^([-+]?)P(?=.*\\d)(?:([-+]?\\d+)D)?(?:T(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?"
                + "(?:([-+]?\\d+)(?:[.,](\\d{0,9}))?S)?)?$/i.exec(s); return m && m[n] !== undefined ? m[n] : null;")
    static native String of(String s, int n);
  }
}
