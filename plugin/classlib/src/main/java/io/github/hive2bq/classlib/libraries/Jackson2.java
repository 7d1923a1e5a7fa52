package io.github.hive2bq.classlib.libraries;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hive2bq.runtime.Kind;
import java.io.IOException;
import java.math.BigInteger;

/** The parser and nodes of {@code com.fasterxml.jackson}. */
@SuppressWarnings("deprecation")
final class Jackson2 extends Jackson<JsonParser, JsonNode> {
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
    return mismatch("No content to map due to end-of-input");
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
      case Kind.BIG -> new com.fasterxml.jackson.databind.node.BigIntegerNode((BigInteger) value);
      case Kind.TRUTH -> nodes.booleanNode((Boolean) value);
      default -> value == null ? nodes.nullNode() : nodes.textNode((String) value);
    };
  }

  @Override
  void add(JsonNode parent, String name, JsonNode child) {
    if (name == null) {
      ((ArrayNode) parent).add(child);
    } else {
      ((ObjectNode) parent).replace(name, child);
    }
  }

  @Override
  Object unwrap(Object value) {
    if (!(value instanceof JsonNode node) || node.isArray()) {
      return value;
    }
    return node.isObject()
        ? new JsonWriter.Members(node.fields())
        : node.isBoolean()
            ? (Object) node.booleanValue()
            : node.isNumber() ? node.numberValue() : node.textValue();
  }
}
