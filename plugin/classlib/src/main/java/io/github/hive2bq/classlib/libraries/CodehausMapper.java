package io.github.hive2bq.classlib.libraries;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Image;
import java.io.IOException;
import org.codehaus.jackson.JsonFactory;
import org.codehaus.jackson.JsonNode;
import org.codehaus.jackson.JsonParser;
import org.codehaus.jackson.node.ArrayNode;
import org.codehaus.jackson.node.JsonNodeFactory;
import org.codehaus.jackson.node.ObjectNode;
import org.codehaus.jackson.type.JavaType;

/**
 * Jackson 1's mapper with its default settings, for trees, maps and lists, on Jackson's own parser.
 */
@Replaces("org.codehaus.jackson.map.ObjectMapper")
public final class CodehausMapper {
  private final Jackson1 jackson = new Jackson1();
  private final JsonFactory factory;

  public CodehausMapper() {
    this(new JsonFactory());
  }

  public CodehausMapper(JsonFactory factory) {
    this.factory = factory;
  }

  public CodehausMapper configure(JsonParser.Feature feature, boolean state) {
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
    return jackson.readTree(factory.createJsonParser(text));
  }

  public Object readValue(String text, JavaType type) throws IOException {
    if (type.getContentType() != null && type.getContentType().getRawClass() != Object.class) {
      Image.requireUntyped(JavaType.class);
    }
    return readValue(text, type.getRawClass());
  }

  public Object readValue(String text, Class<?> type) throws IOException {
    return type == JsonNode.class
        ? readTree(text)
        : jackson.read(factory.createJsonParser(text), type);
  }

  public String writeValueAsString(Object value) throws IOException {
    return jackson.write(value);
  }
}
