package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.js.Js;
import io.github.hive2bq.classlib.time.JCalendar;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** One reading of a text by the parts of a date pattern. */
final class DateParser {

  private final String text;
  private final Calendar calendar;
  private final JDateFormatSymbols symbols;

  /** Fields and their values in turn, in the order in which they were read. */
  private int[] found = new int[16];

  private int size;

  private boolean weekYear;
  private Date pivot;

  int at;

  DateParser(String text, int at, Calendar calendar, JDateFormatSymbols symbols) {
    this.text = text;
    this.at = at;
    this.calendar = calendar;
    this.symbols = symbols;
  }

  /** The date, or null if the text does not fit. */
  Date parse(JSimpleDateFormat.Part[] parts) {
    for (int i = 0; i < parts.length; i++) {
      JSimpleDateFormat.Part part = parts[i];
      int end = i + 1 < parts.length && parts[i + 1].isNumber() ? at + part.count : text.length();
      // Blanks may stand before a number or a zone, and not before a name.
      boolean skips = part.count > 0 && (part.isNumber() || part.field() == Calendar.ZONE_OFFSET);
      while (skips && at < text.length() && " \t".indexOf(text.charAt(at)) >= 0) {
        at++;
      }
      if (at >= text.length() || !(part.count == 0 ? accept(part.letter) : read(part, end))) {
        return null;
      }
    }
    try {
      Date date = establish(0);
      return pivot != null && date.before(pivot) ? establish(100) : date;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private Date establish(int moreYears) {
    calendar.clear();
    for (int i = 0; i < size; i += 2) {
      calendar.set(found[i], found[i + 1] + (found[i] == Calendar.YEAR ? moreYears : 0));
    }
    if (weekYear) {
      JCalendar weeks = Js.cast(calendar);
      weeks.preferWeekDate();
    }
    return calendar.getTime();
  }

  private boolean accept(char c) {
    boolean matches = at < text.length() && text.charAt(at) == c;
    at += matches ? 1 : 0;
    return matches;
  }

  private boolean set(int field, int value) {
    found = size < found.length ? found : Arrays.copyOf(found, 2 * size);
    found[size++] = field;
    found[size++] = value;
    return true;
  }

  /**
   * A number goes no further than the end, which its count sets if another number follows at once.
   */
  private boolean read(JSimpleDateFormat.Part part, int end) {
    if (part.field() == Calendar.ZONE_OFFSET) {
      return zone(part);
    } else if (!part.isNumber()) {
      return name(part.field(), part.names(symbols, true))
          || name(part.field(), part.names(symbols, false));
    }
    ParsePosition position = new ParsePosition(at);
    Number number =
        end > text.length() ? null : NumberParser.whole(text.substring(0, end), position);
    if (number == null) {
      return false;
    }
    boolean twoDigits =
        position.getIndex() - at == 2
            && Character.isDigit(text.charAt(at))
            && Character.isDigit(text.charAt(at + 1));
    at = position.getIndex();
    return store(part, number.intValue(), twoDigits);
  }

  private boolean store(JSimpleDateFormat.Part part, int value, boolean twoDigits) {
    int top = part.letter == 'k' ? 24 : 12;
    return switch (part.letter) {
      case 'y', 'Y' -> {
        weekYear = part.letter == 'Y';
        yield set(Calendar.YEAR, part.count <= 2 && twoDigits ? widen(value) : value);
      }
      case 'M', 'L' -> set(Calendar.MONTH, value - 1);
      case 'u' -> set(Calendar.DAY_OF_WEEK, value >= 1 && value <= 7 ? value % 7 + 1 : value);
      case 'k', 'h' ->
          (calendar.isLenient() || (value >= 1 && value <= top))
              && set(part.field(), value == top ? 0 : value);
      default -> set(part.field(), value);
    };
  }

  /** A year of two digits lies within the 80 years before now and the 20 after. */
  private int widen(int year) {
    Calendar start = (Calendar) calendar.clone();
    start.setTimeInMillis(System.currentTimeMillis());
    start.add(Calendar.YEAR, -80);
    int first = start.get(Calendar.YEAR);
    pivot = year == first % 100 ? start.getTime() : null;
    return first + Math.floorMod(year - first, 100);
  }

  private boolean startsWith(String word) {
    return !word.isEmpty() && text.regionMatches(true, at, word, 0, word.length());
  }

  private boolean word(String word) {
    boolean matches = startsWith(word);
    at += matches ? word.length() : 0;
    return matches;
  }

  /** Reads the longest name that fits. */
  private boolean name(int field, String[] names) {
    int best = -1;
    for (int i = 0; i < names.length; i++) {
      best =
          startsWith(names[i]) && (best < 0 || names[i].length() > names[best].length()) ? i : best;
    }
    return best >= 0 && word(names[best]) && set(field, best);
  }

  private boolean zone(JSimpleDateFormat.Part part) {
    boolean iso = part.letter == 'X';
    if (iso ? accept('Z') : word("GMT")) {
      boolean signed = !iso && (text.startsWith("+", at) || text.startsWith("-", at));
      return signed ? offset(true, true, true) : offset(0, 0);
    } else if (text.startsWith("+", at) || text.startsWith("-", at)) {
      return offset(false, !iso || part.count > 1, iso && part.count == 3);
    }
    return !iso && zoneName();
  }

  private int digit() {
    int value = at < text.length() ? "0123456789".indexOf(text.charAt(at)) : -1;
    at += value < 0 ? 0 : 1;
    return value;
  }

  private boolean offset(boolean shortHour, boolean hasMinutes, boolean colon) {
    int sign = text.charAt(at++) == '-' ? -1 : 1;
    int first = digit();
    int second = digit();
    int hours = second < 0 ? first : 10 * first + second;
    if (first < 0 || (second < 0 && !shortHour) || hours > 23 || (colon && !accept(':'))) {
      return false;
    }
    int tens = hasMinutes ? digit() : 0;
    int units = hasMinutes ? digit() : 0;
    return tens >= 0
        && tens < 6
        && units >= 0
        && offset(sign * (60 * hours + 10 * tens + units) * 60_000, 0);
  }

  private boolean offset(int standard, int savings) {
    return set(Calendar.ZONE_OFFSET, standard) && set(Calendar.DST_OFFSET, savings);
  }

  /** The format's own zone is tried first, and then the cluster's. */
  private boolean zoneName() {
    boolean named = nameOf(calendar.getTimeZone()) || nameOf(TimeZone.getDefault());
    for (int i = 0; !named && ZoneNames.zones != null && ZoneNames.zones.apply(i) != null; i++) {
      named = nameOf(ZoneNames.zones.apply(i));
    }
    return named;
  }

  /**
   * The name tells the zone and its savings. Its standard offset is the one that it had at the
   * time.
   */
  private boolean nameOf(TimeZone zone) {
    for (int i = 0; i < 4; i++) {
      String name = zone.getDisplayName(i >= 2, 1 - i % 2, Locale.US);
      if (word(name)) {
        calendar.setTimeZone(zone);
        boolean unclear =
            i < 2
                ? name.equalsIgnoreCase(zone.getDisplayName(true, 1 - i, Locale.US))
                : zone.getDSTSavings() == 0;
        return unclear || set(Calendar.DST_OFFSET, i < 2 ? 0 : zone.getDSTSavings());
      }
    }
    return false;
  }
}
