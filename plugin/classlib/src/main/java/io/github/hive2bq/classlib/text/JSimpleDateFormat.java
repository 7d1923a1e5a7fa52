package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** Dates by pattern. */
@Replaces("java.text.SimpleDateFormat")
public class JSimpleDateFormat extends JDateFormat {
  private static final long serialVersionUID = 1L;
  private static final String LETTERS = "GyYMLwWdDEuFaKhHkmsSzZX";

  /** The Calendar field of each letter, as a letter of the alphabet. */
  private static final String FIELDS = "abbccdefghhijkkllmnoppp";

  private final transient JDateFormatSymbols symbols;
  private String pattern;
  private transient Part[] parts;

  /** A letter and its count or, if the count is zero, a character that stands for itself. */
  static final class Part {
    final char letter;
    final int count;
    private final int field;
    private final boolean number;

    Part(char letter, int count) {
      this.letter = letter;
      this.count = count;
      field = count == 0 ? 0 : FIELDS.charAt(LETTERS.indexOf(letter)) - 'a';
      number = count > 0 && "GEazZX".indexOf(letter) < 0 && (field != Calendar.MONTH || count < 3);
    }

    int field() {
      return field;
    }

    boolean isNumber() {
      return number;
    }

    /** The names of the field's values. */
    String[] names(JDateFormatSymbols symbols, boolean full) {
      return switch (letter) {
        case 'G' -> symbols.getEras();
        case 'a' -> symbols.getAmPmStrings();
        case 'E' -> full ? symbols.getWeekdays() : symbols.getShortWeekdays();
        case 'L' -> symbols.monthsAlone(full);
        default -> full ? symbols.getMonths() : symbols.getShortMonths();
      };
    }
  }

  public JSimpleDateFormat() {
    this(Baked.jdk() < 20 ? "M/d/yy, h:mm a" : "M/d/yy, h:mm\u202Fa");
  }

  public JSimpleDateFormat(String pattern) {
    this(pattern, Locale.getDefault());
  }

  public JSimpleDateFormat(String pattern, Locale locale) {
    symbols = new JDateFormatSymbols(locale);
    calendar = Calendar.getInstance(locale);
    applyPattern(pattern);
  }

  public String toPattern() {
    return pattern;
  }

  public final void applyPattern(String text) {
    Part[] found = new Part[text.length()];
    int size = 0;
    boolean quoted = false;
    for (int i = 0, end; i < text.length(); i = end) {
      char c = text.charAt(i);
      end = i + 1;
      if (c == '\'' && !text.startsWith("'", end)) {
        quoted = !quoted;
      } else if (quoted || c >= 0x80 || (c | 0x20) < 'a' || (c | 0x20) > 'z') {
        found[size++] = new Part(c, 0);
        end += c == '\'' ? 1 : 0;
      } else {
        while (end < text.length() && text.charAt(end) == c) {
          end++;
        }
        if (LETTERS.indexOf(c) < 0 || (c == 'X' && end - i > 3)) {
          throw new IllegalArgumentException("Illegal pattern character '" + c + "'");
        }
        found[size++] = new Part(c, end - i);
      }
    }
    if (quoted) {
      throw new IllegalArgumentException("Unterminated quote");
    }
    parts = Arrays.copyOf(found, size);
    int fields = 0;
    for (Part part : parts) {
      fields += part.count > 0 ? 1 : 0;
    }
    // A month that is the only field stands alone.
    for (int i = 0; i < size; i++) {
      parts[i] =
          fields == 1 && parts[i].letter == 'M' && parts[i].count > 0
              ? new Part('L', parts[i].count)
              : parts[i];
    }
    pattern = text;
  }

  @Override
  String write(Date date) {
    calendar.setTime(date);
    StringBuilder out = new StringBuilder();
    for (Part part : parts) {
      out.append(part.count == 0 ? String.valueOf(part.letter) : write(part));
    }
    return out.toString();
  }

  private String write(Part part) {
    int value = part.letter == 'Y' ? calendar.getWeekYear() : calendar.get(part.field());
    if (part.field() == Calendar.ZONE_OFFSET) {
      return zone(part, value + calendar.get(Calendar.DST_OFFSET));
    } else if (!part.isNumber()) {
      return part.names(symbols, part.count >= 4)[value];
    }
    return pad(
        switch (part.letter) {
          case 'y', 'Y' -> part.count == 2 ? value % 100 : value;
          case 'M', 'L' -> value + 1;
          case 'u' -> (value + 5) % 7 + 1;
          case 'h' -> value == 0 ? 12 : value;
          case 'k' -> value == 0 ? 24 : value;
          default -> value;
        },
        part.count);
  }

  private String zone(Part part, int offset) {
    if (part.letter == 'z') {
      boolean summer = calendar.get(Calendar.DST_OFFSET) != 0;
      return getTimeZone()
          .getDisplayName(summer, part.count < 4 ? TimeZone.SHORT : TimeZone.LONG, Locale.US);
    } else if (part.letter == 'X' && offset == 0) {
      return "Z";
    }
    int minutes = Math.abs(offset / 60_000);
    String hours = (offset <= -60_000 ? "-" : "+") + pad(minutes / 60, 2);
    int style = part.letter == 'X' ? part.count : 2;
    return style == 1 ? hours : hours + (style == 3 ? ":" : "") + pad(minutes % 60, 2);
  }

  public static String pad(int value, int width) {
    String digits = Integer.toString(Math.abs(value));
    return (value < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  @Override
  public Date parse(String text, ParsePosition position) {
    DateParser parser = new DateParser(text, position.getIndex(), calendar, symbols);
    Date date = parser.parse(parts);
    if (date == null) {
      position.setErrorIndex(parser.at);
    } else {
      position.setIndex(parser.at);
    }
    return date;
  }
}
