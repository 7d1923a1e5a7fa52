package io.github.hive2bq.classlib.libraries;

import io.github.hive2bq.classlib.js.Js;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;

/** Writes maps, collections and plain values as Jackson's mapper does by default. */
final class JsonWriter {
  private final Jackson<?, ?> jackson;
  private final StringBuilder out = new StringBuilder();

  JsonWriter(Jackson<?, ?> jackson) {
    this.jackson = jackson;
  }

  /** The members of an object node. */
  record Members(Iterator<? extends Map.Entry<?, ?>> entries) {}

  String text(Object value) throws IOException {
    write(value);
    return out.toString();
  }

  private void write(Object given) throws IOException {
    Object value = jackson.unwrap(given);
    if (value instanceof String || value instanceof Character) {
      quote(value.toString());
    } else if ((value instanceof Double || value instanceof Float)
        && !Double.isFinite(((Number) value).doubleValue())) {
      quote(value.toString());
    } else if (value == null || value instanceof Boolean || value instanceof Number) {
      out.append(value);
    } else if (value instanceof Map<?, ?> map) {
      members(map.entrySet().iterator());
    } else if (value instanceof Members node) {
      members(node.entries());
    } else if (value instanceof Iterable<?> elements) {
      elements(elements.iterator());
    } else if (value instanceof Object[] array) {
      elements(Arrays.asList(array).iterator());
    } else {
      throw Js.unsupported("writing a bean as JSON");
    }
  }

  private void members(Iterator<? extends Map.Entry<?, ?>> members) throws IOException {
    out.append('{');
    while (members.hasNext()) {
      Map.Entry<?, ?> member = members.next();
      if (member.getKey() == null) {
        throw jackson.mismatch("Null key for a Map not allowed in JSON");
      }
      quote(member.getKey().toString());
      out.append(':');
      write(member.getValue());
      out.append(members.hasNext() ? "," : "");
    }
    out.append('}');
  }

  private void elements(Iterator<?> elements) throws IOException {
    out.append('[');
    while (elements.hasNext()) {
      write(elements.next());
      out.append(elements.hasNext() ? "," : "");
    }
    out.append(']');
  }

  private void quote(String text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\"\\\b\t\n\f\r".indexOf(c);
      if (named >= 0) {
        out.append('\\').append("\"\\btnfr".charAt(named));
      } else if (c < ' ') {
        out.append("\\u00").append(c / 16).append("0123456789ABCDEF".charAt(c % 16));
      } else {
        out.append(c);
      }
    }
    out.append('"');
  }
}
