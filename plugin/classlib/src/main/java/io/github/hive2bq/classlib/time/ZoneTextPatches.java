package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;

/**
 * Parsing a zone's text, for which TeaVM's library knows no offsets and picks any zone of the name.
 */
public final class ZoneTextPatches {
  /**
   * Lines of a letter for the style, a name, a tab and a zone. The build defines them if a pattern
   * has a zone's name.
   */
  static String names;

  private ZoneTextPatches() {}

  public static void define(String lines) {
    names = lines;
  }

  /** Stands for a class that is not public. */
  @Patches("java.time.format.DateTimeParseContext")
  static final class Context {
    @Shadow
    native void setParsed(ZoneId zone);

    @Shadow
    native boolean isCaseSensitive();

    @Shadow
    native boolean isStrict();

    @Shadow
    native Context copy();

    @Shadow
    native Long getParsed(TemporalField field);

    @Shadow
    native int setParsedField(TemporalField field, long value, int start, int end);
  }

  /** Likewise. */
  @Patches("java.time.format.DateTimeFormatterBuilder$ZoneIdPrinterParser")
  static final class Ids {
    @SuppressWarnings("UnusedVariable")
    Ids(TemporalQuery<ZoneId> query, String description) {}

    @Shadow
    native int parse(Context context, CharSequence text, int position);
  }

  /** An identifier, an offset or a name, whichever is longest. */
  @Patches("java.time.format.DateTimeFormatterBuilder$ZoneTextPrinterParser")
  static final class Names {
    @Shadow TextStyle textStyle;

    public int parse(Context context, CharSequence text, int position) {
      int end = new Ids(TemporalQueries.zone(), "").parse(context, text, position);
      String input = text.toString();
      if (names == null || input.regionMatches(!context.isCaseSensitive(), position, "UT", 0, 2)) {
        return end;
      }
      for (int at = 0, tab;
          (tab = names.indexOf('\t', at)) >= 0;
          at = names.indexOf('\n', tab) + 1) {
        int length = tab - at - 1;
        if (names.charAt(at) == (textStyle == TextStyle.FULL ? 'l' : 's')
            && position + length >= end
            && input.regionMatches(!context.isCaseSensitive(), position, names, at + 1, length)) {
          context.setParsed(ZoneId.of(names.substring(tab + 1, names.indexOf('\n', tab))));
          end = position + length;
        }
      }
      return end;
    }
  }
}
