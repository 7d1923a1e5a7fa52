package io.github.hive2bq.classlib.time;

import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import io.github.hive2bq.classlib.Original;
import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import io.github.hive2bq.classlib.time.ZoneTextPatches.Context;
import java.time.ZoneOffset;
import org.teavm.jso.JSBody;

/** The offsets that the JDK has come to parse since Java 8. */
final class OffsetPatches {
  private OffsetPatches() {}

  /** The length of a date and time at the start, if a sign follows it; else 0. */
  @JSBody(
      params = "s",
      script = "return (/^[-+\\d]+T[\\d:.]+(?=[-+])/i.exec(s) || [''])[0].length;")
  static native int beforeOffset(String s);

  /** In lenient parsing, minutes and seconds are optional whatever the pattern says. */
  @Patches("java.time.format.DateTimeFormatterBuilder$OffsetIdPrinterParser")
  static final class Offsets {
    @Shadow String noOffsetText;

    /** 0 for hours alone, and otherwise even if the pattern has colons. */
    @Shadow int type;

    @SuppressWarnings("UnusedVariable")
    Offsets(String noOffsetText, String pattern) {}

    public int parse(Context context, CharSequence text, int position) {
      if (context.isStrict()) {
        return strictly(context, text, position);
      }
      char next = position + 3 < text.length() ? text.charAt(position + 3) : ' ';
      boolean digits = next >= '0' && next <= '9' && (type == 0 || type % 2 == 1);
      String pattern = digits ? "+HHMMss" : next == ':' && type % 2 == 0 ? "+HH:MM:ss" : "+HH";
      return new Offsets(noOffsetText, pattern).strictly(context, text, position);
    }

    @Original("parse")
    native int strictly(Context context, CharSequence text, int position);
  }

  /** An instant may have an offset in place of its Z. */
  @Patches("java.time.format.DateTimeFormatterBuilder$InstantPrinterParser")
  static final class Instants {
    public int parse(Context context, CharSequence text, int position) {
      int sign = position + beforeOffset(text.toString().substring(position));
      if (sign == position) {
        return inUtc(context, text, position);
      }
      Context local = context.copy();
      int end = new Offsets("Z", "+HH:MM:ss").parse(local, text, sign);
      if (end < 0 || inUtc(local, text.subSequence(0, sign) + "Z", position) < 0) {
        return ~position;
      }
      ZoneOffset offset = ZoneOffset.ofTotalSeconds(local.getParsed(OFFSET_SECONDS).intValue());
      long seconds = local.getParsed(INSTANT_SECONDS) - offset.getTotalSeconds();
      end = context.setParsedField(INSTANT_SECONDS, seconds, position, end);
      return context.setParsedField(NANO_OF_SECOND, local.getParsed(NANO_OF_SECOND), position, end);
    }

    @Original("parse")
    private native int inUtc(Context context, CharSequence text, int position);
  }
}
