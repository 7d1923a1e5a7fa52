package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Properties that are set or loaded. Since Java 9 they lie in a ConcurrentHashMap. */
@Replaces("java.util.Properties")
public class JProperties extends JHashtable<Object, Object> {
  private static final long serialVersionUID = 1L;
  private static final String BLANKS = " \t\f";

  protected JProperties defaults;

  public JProperties() {
    super(new JConcurrentHashMap<>(8), true);
  }

  public JProperties(JProperties defaults) {
    this();
    this.defaults = defaults;
  }

  public Object setProperty(String key, String value) {
    return put(key, value);
  }

  public String getProperty(String key) {
    return getProperty(key, null);
  }

  public String getProperty(String key, String otherwise) {
    if (get(key) instanceof String value) {
      return value;
    }
    return defaults == null ? otherwise : defaults.getProperty(key, otherwise);
  }

  public Set<String> stringPropertyNames() {
    return Collections.unmodifiableSet(addNames(new HashMap<>(), true).keySet());
  }

  public Enumeration<?> propertyNames() {
    return addNames(new JHashtable<>(), false).keys();
  }

  private <M extends Map<String, Object>> M addNames(M names, boolean onlyStrings) {
    if (defaults != null) {
      defaults.addNames(names, onlyStrings);
    }
    for (Map.Entry<Object, Object> entry : entrySet()) {
      if (!onlyStrings
          || (entry.getKey() instanceof String && entry.getValue() instanceof String)) {
        names.put((String) entry.getKey(), "");
      }
    }
    return names;
  }

  public void load(InputStream in) throws IOException {
    read(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
  }

  public void load(Reader in) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c; (c = in.read()) >= 0; ) {
      text.append((char) c);
    }
    read(text.toString());
  }

  private void read(String file) {
    String text = file.replace("\r\n", "\n").replace('\r', '\n');
    String line = "";
    for (int from = 0, end; from < text.length(); from = end + 1) {
      int start = skipBlanks(text, from);
      end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
      if (line.isEmpty() && (start == end || "#!".indexOf(text.charAt(start)) >= 0)) {
        continue;
      }
      int slashes = 0;
      while (end - slashes > start && text.charAt(end - slashes - 1) == '\\') {
        slashes++;
      }
      line += text.substring(start, end - slashes % 2);
      // A last backslash defines the empty key, unless CRLF follows it.
      if (slashes % 2 == 0
          || (end + 1 >= text.length() && !(line.isEmpty() && file.endsWith("\r\n")))) {
        define(line);
        line = "";
      }
    }
  }

  private static int skipBlanks(String text, int from) {
    int at = from;
    while (at < text.length() && BLANKS.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private void define(String line) {
    int end = 0;
    while (end < line.length() && (BLANKS + "=:").indexOf(line.charAt(end)) < 0) {
      end += line.charAt(end) == '\\' ? 2 : 1;
    }
    int value = skipBlanks(line, end);
    value =
        line.startsWith("=", value) || line.startsWith(":", value)
            ? skipBlanks(line, value + 1)
            : value;
    put(unescape(line.substring(0, end)), unescape(line.substring(value)));
  }

  private static String unescape(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\\') {
        out.append(c);
      } else if (text.charAt(++i) == 'u') {
        int unit = 0;
        for (int end = i + 4; i < end; ) {
          unit = unit << 4 | JHexFormat.fromHexDigit(++i < text.length() ? text.charAt(i) : 0);
        }
        out.append((char) unit);
      } else {
        int named = "tnfr".indexOf(text.charAt(i));
        out.append(named < 0 ? text.charAt(i) : "\t\n\f\r".charAt(named));
      }
    }
    return out.toString();
  }
}
