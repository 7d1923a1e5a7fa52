package io.github.hive2bq.classlib.libraries;

import io.github.hive2bq.classlib.js.Image;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a mapper with its default settings makes of JSON. Each version of Jackson supplies its own
 * parser, nodes and exception.
 *
 * @param <P> its parser
 * @param <N> its node
 */
abstract class Jackson<P extends java.io.Closeable, N> {
  /** The tokens, by the order in which every version declares them. */
  private static final int START_OBJECT = 1;

  private static final int START_ARRAY = 3;
  private static final int END_ARRAY = 4;
  private static final int FIELD_NAME = 5;
  private static final int STRING = 7;
  private static final int TRUE = 10;
  private static final int FALSE = 11;
  private static final int NULL = 12;

  /** The classes that a parser gives its values. */
  static final class Kind {
    static final int MAP = 0;
    static final int LIST = 1;
    static final int INT = 2;
    static final int LONG = 3;
    static final int DOUBLE = 4;
    static final int BIG = 5;
    static final int TRUTH = 6;

    private Kind() {}

    /** Negative for a string or null. */
    static int of(Object value) {
      boolean[] tests = {
        value instanceof Map<?, ?>,
        value instanceof List<?>,
        value instanceof Integer,
        value instanceof Long,
        value instanceof Double,
        value instanceof BigInteger,
        value instanceof Boolean
      };
      int kind = tests.length - 1;
      while (kind >= 0 && !tests[kind]) {
        kind--;
      }
      return kind;
    }
  }

  /** The next token; null at the end of the text. */
  abstract Enum<?> next(P parser) throws IOException;

  abstract Object scalar(P parser, boolean text) throws IOException;

  abstract IOException mismatch(String message);

  abstract IOException noContent();

  /** An empty node for a map or list, or the node of a plain value. */
  abstract N node(Object value);

  /** Adds a member or, if the name is null, an element. */
  abstract void add(N parent, String name, N child);

  /**
   * An object node as {@link JsonWriter.Members}, and a plain node as its value; else the argument.
   */
  abstract Object unwrap(Object value);

  /** The first value of a text. A type other than Object, a map or a list would need reflection. */
  final Object read(P opened, Class<?> type) throws IOException {
    Image.requireUntyped(type);
    try (P parser = opened) {
      Enum<?> first = next(parser);
      if (first == null) {
        throw noContent();
      }
      int token = first.ordinal();
      if (type == Object.class || token == NULL) {
        return value(parser, token);
      }
      boolean list = type == List.class || type == ArrayList.class;
      if (token != (list ? START_ARRAY : START_OBJECT)) {
        throw mismatch("Can not deserialize instance out of " + first + " token");
      }
      return type == HashMap.class ? members(parser, new HashMap<>()) : value(parser, token);
    }
  }

  private Object value(P parser, int token) throws IOException {
    return switch (token) {
      case START_OBJECT -> members(parser, new LinkedHashMap<>());
      case START_ARRAY -> elements(parser);
      case TRUE, FALSE -> token == TRUE;
      case NULL -> null;
      default -> scalar(parser, token == STRING);
    };
  }

  private Object elements(P parser) throws IOException {
    List<Object> list = new ArrayList<>();
    for (int token = next(parser).ordinal(); token != END_ARRAY; token = next(parser).ordinal()) {
      list.add(value(parser, token));
    }
    return list;
  }

  private Object members(P parser, Map<String, Object> map) throws IOException {
    while (next(parser).ordinal() == FIELD_NAME) {
      map.put((String) scalar(parser, true), value(parser, next(parser).ordinal()));
    }
    return map;
  }

  final N readTree(P parser) throws IOException {
    return tree(read(parser, Object.class));
  }

  private N tree(Object value) {
    N node = node(value);
    if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> member : map.entrySet()) {
        add(node, (String) member.getKey(), tree(member.getValue()));
      }
    } else if (value instanceof List<?> list) {
      for (Object element : list) {
        add(node, null, tree(element));
      }
    }
    return node;
  }

  final String write(Object value) throws IOException {
    Image.requireNoBeans(value);
    return new JsonWriter(this).text(value);
  }
}
