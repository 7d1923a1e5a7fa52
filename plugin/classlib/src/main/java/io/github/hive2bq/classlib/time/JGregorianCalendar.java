package io.github.hive2bq.classlib.time;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;
import io.github.hive2bq.classlib.text.Conventions;
import java.util.Locale;

/** The constructors of {@link JCalendar}. */
@Replaces("java.util.GregorianCalendar")
public class JGregorianCalendar extends JCalendar {
  public JGregorianCalendar() {
    this(JTimeZone.getDefault());
  }

  public JGregorianCalendar(JTimeZone zone) {
    this(zone, Locale.getDefault());
  }

  public JGregorianCalendar(Locale locale) {
    this(JTimeZone.getDefault(), locale);
  }

  public JGregorianCalendar(JTimeZone zone, Locale locale) {
    super(zone, Conventions.week(locale, true), Conventions.week(locale, false));
    setTimeInMillis(System.currentTimeMillis());
  }

  public JGregorianCalendar(int year, int month, int day) {
    this(year, month, day, 0, 0, 0);
  }

  public JGregorianCalendar(int year, int month, int day, int hour, int minute) {
    this(year, month, day, hour, minute, 0);
  }

  public JGregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
    super(JTimeZone.getDefault(), 1, 1);
    Baked.requireUsLocale();
    set(year, month, day, hour, minute, second);
  }

  public boolean isLeapYear(int year) {
    return year % 4 == 0 && (year <= 1582 || year % 100 != 0 || year % 400 == 0);
  }
}
