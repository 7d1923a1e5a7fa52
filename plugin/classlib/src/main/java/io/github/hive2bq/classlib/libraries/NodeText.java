package io.github.hive2bq.classlib.libraries;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.hive2bq.classlib.Replaces;
import java.io.IOException;

/** Since Jackson 2.10, a node's {@code toString} goes through a mapper. */
@Replaces("com.fasterxml.jackson.databind.node.InternalNodeMapper")
final class NodeText {
  private NodeText() {}

  public static String nodeToString(JsonNode node) throws IOException {
    return node.isMissingNode() ? "" : new JsonWriter(new Jackson2()).text(node);
  }

  public static String nodeToString(com.fasterxml.jackson.databind.node.BaseJsonNode node)
      throws IOException {
    return nodeToString((JsonNode) node);
  }
}
