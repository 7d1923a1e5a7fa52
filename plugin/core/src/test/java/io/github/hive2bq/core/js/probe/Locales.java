package io.github.hive2bq.core.js.probe;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.WeekFields;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;

/** Numbers and dates in the locales that code names. */
public final class Locales extends Probe {
  private static final Locale RUSSIAN = new Locale("ru", "RU");

  @Override
  protected void run() {
    Locale locale =
        pick(
            Locale.GERMANY,
            Locale.FRANCE,
            Locale.UK,
            Locale.CHINA,
            Locale.JAPAN,
            Locale.ITALIAN,
            RUSSIAN,
            new Locale("DE", "ch"),
            new Locale("cs"),
            new Locale("pt", "BR"),
            new Locale("en", "IN"),
            new Locale("en", "US"),
            Locale.ROOT,
            Locale.ENGLISH);
    double x = fraction();
    long n = whole();
    on(locale, x, n);
    see(
        "locale",
        () ->
            new Object[] {
              locale.hashCode(),
              locale.equals(Locale.US),
              locale == Locale.GERMANY,
              "ıI".toLowerCase(locale)
            });
    see(
        "format",
        () -> String.format(locale, "%,.2f %,d %(,015.1f %e %10.3g %d %x", x, n, x, x, x, n, n));
    see("formatter", () -> new java.util.Formatter(locale).format("%,.1f", x));
    DecimalFormatSymbols own = new DecimalFormatSymbols(locale);
    own.setGroupingSeparator('_');
    NumberFormat[] formats = {
      NumberFormat.getInstance(locale),
      NumberFormat.getPercentInstance(locale),
      NumberFormat.getIntegerInstance(locale),
      NumberFormat.getCurrencyInstance(locale),
      new DecimalFormat(pick("#,##0.00-", "¤¤ #,###.0;-#'¤%'", "0.0#E0", "#,##0‰"), own)
    };
    String text = join(5, "1", "234", ".", ",", "-", "\u202F", "\u00A0", "%", "E");
    for (NumberFormat format : formats) {
      see("number", () -> format.format(x) + " " + format.format(n));
      see("parsed", () -> format.parse(format.format(x)));
      see("text " + text.length() + " ", () -> new Object[] {text, format.parse(text)});
    }
    dates(locale, random.nextLong() % 4_000_000_000_000L);
  }

  private void dates(Locale locale, long millis) {
    on(locale, millis);
    Calendar calendar = Calendar.getInstance(locale);
    calendar.setTimeInMillis(millis);
    see(
        "weeks",
        () ->
            new Object[] {
              calendar.get(Calendar.WEEK_OF_YEAR),
              calendar.getFirstDayOfWeek(),
              WeekFields.of(locale)
            });
    SimpleDateFormat[] formats = {
      new SimpleDateFormat("EEEE, d. MMMM yyyy G h:mm a", locale),
      new SimpleDateFormat("EEE d MMM yy Z", locale),
      new SimpleDateFormat("MMMM", locale),
      new SimpleDateFormat("LLL YYYY-ww", locale)
    };
    for (SimpleDateFormat format : formats) {
      see("date", () -> format.format(new Date(millis)));
      see(
          "read",
          () ->
              new Object[] {
                format.toPattern(), format.parse(format.format(new Date(millis))).getTime()
              });
    }
    LocalDateTime time = LocalDateTime.ofEpochSecond(millis / 1000, 0, ZoneOffset.UTC);
    DateTimeFormatter modern =
        DateTimeFormatter.ofPattern("EEEE EEE d. MMMM MMM uuuu hh:mm a", locale);
    see(
        "modern",
        () ->
            time.format(modern) + time.format(DateTimeFormatter.ofPattern(" YYYY 'W'w e", locale)));
    see("modern read", () -> LocalDateTime.parse(time.format(modern), modern));
  }
}
