package io.github.hive2bq.classlib.libraries;

import io.github.hive2bq.runtime.Kind;
import java.io.EOFException;
import java.io.IOException;
import java.math.BigInteger;
import org.codehaus.jackson.JsonNode;
import org.codehaus.jackson.JsonParser;
import org.codehaus.jackson.map.JsonMappingException;
import org.codehaus.jackson.node.ArrayNode;
import org.codehaus.jackson.node.JsonNodeFactory;
import org.codehaus.jackson.node.ObjectNode;

/** The parser and nodes of {@code org.codehaus.jackson}. */
final class Jackson1 extends Jackson<JsonParser, JsonNode> {
  @Override
  Enum<?> next(JsonParser parser) throws IOException {
    return parser.nextToken();
  }

  @Override
  Object scalar(JsonParser parser, boolean text) throws IOException {
    return text ? parser.getText() : parser.getNumberValue();
  }

  @Override
  IOException mismatch(String message) {
    return new JsonMappingException(message);
  }

  @Override
  IOException noContent() {
    return new EOFException("No content to map to Object due to end of input");
  }

  @Override
  JsonNode node(Object value) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (Kind.of(value)) {
      case Kind.MAP -> nodes.objectNode();
      case Kind.LIST -> nodes.arrayNode();
      case Kind.INT -> nodes.numberNode(((Integer) value).intValue());
      case Kind.LONG -> nodes.numberNode(((Long) value).longValue());
      case Kind.DOUBLE -> nodes.numberNode(((Double) value).doubleValue());
      case Kind.BIG -> nodes.numberNode((BigInteger) value);
      case Kind.TRUTH -> nodes.booleanNode((Boolean) value);
      default -> value == null ? nodes.nullNode() : nodes.textNode((String) value);
    };
  }

  @Override
  void add(JsonNode parent, String name, JsonNode child) {
    if (name == null) {
      ((ArrayNode) parent).add(child);
    } else {
      ((ObjectNode) parent).put(name, child);
    }
  }

  @Override
  Object unwrap(Object value) {
    if (!(value instanceof JsonNode node) || node.isArray()) {
      return value;
    }
    return node.isObject()
        ? new JsonWriter.Members(node.getFields())
        : node.isBoolean()
            ? (Object) node.getBooleanValue()
            : node.isNumber() ? node.getNumberValue() : node.getTextValue();
  }
}
