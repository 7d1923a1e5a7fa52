package io.github.hive2bq.classlib.libraries;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Image;
import java.io.IOException;

/**
 * Jackson 2's mapper with its default settings, for trees, maps and lists, on Jackson's own parser.
 */
@Replaces("com.fasterxml.jackson.databind.ObjectMapper")
public final class FasterXmlMapper {
  private final Jackson2 jackson = new Jackson2();
  private final JsonFactory factory;

  public FasterXmlMapper() {
    this(new JsonFactory());
  }

  public FasterXmlMapper(JsonFactory factory) {
    this.factory = factory;
  }

  public FasterXmlMapper configure(JsonParser.Feature feature, boolean state) {
    factory.configure(feature, state);
    return this;
  }

  public ObjectNode createObjectNode() {
    return JsonNodeFactory.instance.objectNode();
  }

  public ArrayNode createArrayNode() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public JsonNode readTree(String text) throws IOException {
    if (!text.trim().isEmpty() || Blank.THROWS) {
      return jackson.readTree(factory.createParser(text));
    }
    factory.createParser(text).nextToken();
    return Blank.TREE;
  }

  public Object readValue(String text, JavaType type) throws IOException {
    if (type.getContentType() != null && type.getContentType().getRawClass() != Object.class) {
      Image.requireUntyped(JavaType.class);
    }
    return readValue(text, type.getRawClass());
  }

  public Object readValue(String text, Class<?> type) throws IOException {
    JsonParser parser = factory.createParser(text);
    return type == JsonNode.class ? jackson.readTree(parser) : jackson.read(parser, type);
  }

  public String writeValueAsString(Object value) throws IOException {
    return jackson.write(value);
  }

  /**
   * What the user's version makes of no content: an error, null or a missing node. The build asks
   * it.
   */
  private static final class Blank {
    static final boolean THROWS;
    static final JsonNode TREE;

    static {
      JsonNode tree = null;
      boolean threw = false;
      try {
        tree = new ObjectMapper().readTree("");
      } catch (IOException e) {
        threw = true;
      }
      TREE = tree;
      THROWS = threw;
    }
  }
}
