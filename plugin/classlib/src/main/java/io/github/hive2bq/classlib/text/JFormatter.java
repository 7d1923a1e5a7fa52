package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.Replaces;
import java.io.IOException;
import java.util.Locale;

/** A formatter that writes to memory. */
@Replaces("java.util.Formatter")
public final class JFormatter implements AutoCloseable {
  private final Appendable out;
  private final Locale locale;

  public JFormatter() {
    this(new StringBuilder());
  }

  public JFormatter(Locale locale) {
    this(new StringBuilder(), locale);
  }

  public JFormatter(Appendable out) {
    this(out, Locale.getDefault());
  }

  public JFormatter(Appendable out, Locale locale) {
    this.locale = locale;
    this.out = out == null ? new StringBuilder() : out;
  }

  public JFormatter format(String format, Object... arguments) throws IOException {
    return format(locale, format, arguments);
  }

  public JFormatter format(Locale other, String format, Object... arguments) throws IOException {
    out.append(Formatting.format(other, format, arguments));
    return this;
  }

  public Appendable out() {
    return out;
  }

  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return out.toString();
  }
}
