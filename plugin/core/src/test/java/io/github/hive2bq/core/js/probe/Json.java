package io.github.hive2bq.core.js.probe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Jackson 2's mapper, on whole and on damaged documents. */
public final class Json extends Probe {
  private final ObjectMapper mapper = new ObjectMapper();

  private Object value(int depth) {
    return switch (random.nextInt(depth > 0 ? 8 : 5)) {
      case 0, 1 -> text();
      case 2 -> pick(whole(), small(), BigInteger.valueOf(whole()).shiftLeft(9));
      case 3 -> fraction();
      case 4 -> pick(null, true, false);
      case 5 -> Arrays.asList(value(depth - 1), value(depth - 1));
      default -> {
        Map<String, Object> map = new HashMap<>();
        map.put("a", value(depth - 1));
        map.put(text(), value(depth - 1));
        yield map;
      }
    };
  }

  /** Handlers catch these as one family. */
  private void parse(String what, Callable<Object> code) {
    see(
        what,
        () -> {
          try {
            return code.call();
          } catch (IOException e) {
            return "IOException";
          }
        });
  }

  @Override
  protected void run() throws IOException {
    String whole = mapper.writeValueAsString(value(3));
    int at = random.nextInt(whole.length());
    String json =
        pick(
            whole,
            whole,
            whole.substring(0, at),
            whole.substring(0, at) + pick("", ",", "}", "1e", " ") + whole.substring(at + 1));
    on(json);
    parse("map", () -> mapper.readValue(json, Map.class));
    parse("list", () -> mapper.readValue(json, List.class));
    parse(
        "tree",
        () -> {
          JsonNode tree = mapper.readTree(json);
          return new Object[] {
            tree,
            tree.size(),
            tree.path("a").asText(),
            tree.path(0).asLong(),
            tree.path("a").isInt(),
            mapper.writeValueAsString(tree)
          };
        });
    parse(
        "built",
        () ->
            mapper
                .createObjectNode()
                .put("text", json)
                .put("n", 1.5)
                .set("all", mapper.createArrayNode().add(1L)));
  }
}
