package io.github.hive2bq.runtime.remote;

import static io.github.hive2bq.runtime.Hives.signature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hive2bq.runtime.Cluster;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Hive;
import io.github.hive2bq.runtime.Hives;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.SqlType;
import io.github.hive2bq.runtime.Typed;
import io.github.hive2bq.runtime.Value;
import io.github.hive2bq.runtime.ValueJson;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchHandlerTest {
  private static final Map<String, Signature> FUNCTIONS =
      Map.of(
          "text",
          signature("Identity", Form.GENERIC_UDF, "string", "string"),
          "floats",
          signature("Identity", Form.GENERIC_UDF, "array<double>", "array<double>"),
          "longs",
          signature("Identity", Form.GENERIC_UDF, "array<bigint>", "array<bigint>"),
          "texts",
          signature("Identity", Form.GENERIC_UDF, "array<string>", "array<string>"),
          "calls",
          signature("Calls", Form.SIMPLE_UDF, "int", "string"),
          "halves",
          signature("Halves", Form.SIMPLE_UDF, "array<string>", "array<string>", "bigint"),
          "join",
          signature("Join", Form.SIMPLE_UDAF, "string", "string"));

  private final BatchHandler handler = new BatchHandler(Hive.of(Hives.loader("3.1.3")), FUNCTIONS);

  @Test
  void membersMayComeInAnyOrder() {
    assertThat(
            answer(
                "{'calls':[['a'],[null]],'x':{'calls':1},'userDefinedContext':{'y':[],'function':'text'}}"))
        .isEqualTo("{'replies':['a',null]}");
  }

  @Test
  void negativeZeroInsideJsonTravelsAsText() {
    assertThat(answer(request("floats", "[['-0.0', 0, 'NaN']]")))
        .isEqualTo("{'replies':[['-0.0',0,'NaN']]}");
  }

  @Test
  void anAggregateTakesItsRowsAsOneArgument() {
    assertThat(answer(request("join", "[[{'p0':'a'},null]], [null]")))
        .isEqualTo("{'replies':['anull','']}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ~~                              | it is not a JSON object
          {'calls':[]}                    | its userDefinedContext has no "function"
          {@}                             | it has no "calls"
          {@,'calls':7}                   | its "calls" is not an array
          {@,'calls':['a']}               | call 1 is not an array
          {@,'calls':[['a'],[]]}          | call 2 must have 1 argument
          {@,'calls':[['a','b']]}         | call 1 must have 1 argument
          {@,'calls':[[1]]}               | call 1, argument p0: expected STRING, found 1
          {@,'calls':[],'calls':[]}       | it has "calls" twice
          {'calls':[],@,'calls':[]}       | it has "calls" twice
          {@,'calls':[]}{}                | more follows its closing brace
          {@,'calls':[['a']]              | it is not valid JSON: Unexpected end-of-input
          """)
  void aMalformedRequestIsExplained(String body, String problem) {
    assertThatThrownBy(() -> answer(body.replace("@", "'userDefinedContext':{'function':'text'}")))
        .hasMessageStartingWith("malformed request: " + problem)
        .isInstanceOfSatisfying(Rejection.class, e -> assertThat(e.status()).isEqualTo(400));
  }

  @Test
  void aThrowFailsTheBatchWithItsCause() {
    assertThatThrownBy(() -> answer(request("calls", "['a'],['boom']")))
        .hasMessage("calls: IllegalStateException: no boom");
  }

  @Test
  void onlyTheManifestsFunctionsAreCalled() {
    assertThatThrownBy(() -> answer(request("com.acme.Fixtures$Show", "[]")))
        .hasMessageStartingWith("this service has no function");
  }

  @Test
  void limitsAreStated() {
    assertThatThrownBy(() -> answer("{'x':" + "[".repeat(1000)))
        .hasMessageMatching("the request is past a limit: .*nesting depth.*100.*");
    assertThatThrownBy(
            () -> answer(request("floats", "[[" + "null,".repeat(Batch.MAX_CALL_VALUES) + "0]]")))
        .hasMessage("call 1 holds more than 2000000 values");
    assertThatThrownBy(
            () -> answer(request("text", "['" + "a".repeat(ReplyBuffer.MAX_BYTES) + "']")))
        .hasMessageStartingWith("the replies exceed BigQuery's 15 MB");
  }

  @Property(tries = 50, seed = "1")
  void anErrorBodyIsJsonUnderOneKilobyte(@ForAll String text) {
    byte[] body = new Rejection(400, (text + "\0\ud83d").repeat(300)).body();
    assertThat(body.length).isLessThan(1024);
    SqlType type =
        new SqlType.StructOf(List.of(new SqlType.Field("errorMessage", SqlType.Scalar.STRING)));
    assertThat(ValueJson.parse(new String(body, StandardCharsets.UTF_8), type))
        .isInstanceOf(Value.Struct.class);
  }

  @Provide
  Arbitrary<Typed> values() {
    return Typed.any();
  }

  @Property(tries = 300, seed = "1")
  void valuesComeBackAsTheyWereSent(@ForAll("values") Typed typed) {
    String type = typed.type().toString();
    BatchHandler echo =
        new BatchHandler(
            Hive.of(Hives.loader("3.1.3")),
            Map.of("f", signature("Identity", Form.GENERIC_UDF, type, type)));
    String json = ValueJson.toJson(typed.value(), SqlType.of(typed.type()));
    String reply = answer(echo, request("f", "[null], [" + json + "],[" + json + "]"));
    SqlType replies =
        new SqlType.StructOf(List.of(new SqlType.Field("replies", SqlType.Scalar.JSON)));
    assertThat(ValueJson.parse(reply.replace("'-0.0'", "-0.0").replace('\'', '"'), replies))
        .isEqualTo(ValueJson.parse("{\"replies\":[null," + json + "," + json + "]}", replies));
  }

  /** A tab before the first call is more than the reader of plain calls accepts. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[1,-0,null]]",
        "[[ 1 , 2 ]] , [[]]",
        "[[01]]",
        "[[1.0]]",
        "[[1e2]]",
        "[[-]]",
        "[[- 1]]",
        "[[1,]]",
        "[[nul]]",
        "[[nullx]]",
        "[[999999999999999999,9223372036854775807]]",
        "[[9223372036854775808]]",
        "[['1']]",
        "[[1]],",
        "[[1]] [[2]]",
        "[['é€😀\uFFFD','\\n','']]",
        "[['a\nb']]",
        "[['a]]"
      })
  void plainCallsAreReadAsAnyOthers(String calls) {
    for (String key : List.of("longs", "texts")) {
      assertThat(outcome(request(key, "[null]," + calls)))
          .isEqualTo(outcome(request(key, "\t[null]," + calls)));
    }
  }

  @Test
  void plainObjectsGiveWhatValuesWould() {
    String calls = "[[],1], [['aé',null],2], [['😀'],1], [['b'],0], [['\\t'],1]";

    assertThat(answer(request("halves", calls)))
        .isEqualTo(
            "{'replies':[['row 1'],['aé',null,'row 2'],['?','row 3'],['','4'],['\\t','row 5']]}");
    assertThat(outcome(request("halves", "[[],null]"))).startsWith("400 halves: ");
    assertThat(answer(request("halves", "[[],1],[[],1]")))
        .as("an instance that threw is not used again")
        .isEqualTo("{'replies':[['row 1'],['row 2']]}");
  }

  private String outcome(String request) {
    try {
      return answer(request);
    } catch (Rejection e) {
      return e.status() + " " + e.getMessage();
    }
  }

  @Property(tries = 100, seed = "1")
  void aManifestIsReadAsItWasWritten(@ForAll("values") Typed typed) {
    List<Parameter> parameters =
        List.of(
            new Parameter("a", typed.type(), new Parameter.Fixed(typed.value())),
            new Parameter("b", typed.type(), Parameter.Supplied.CONSTANT));
    Signature signature =
        new Signature(
            "a.B$C", Form.GENERIC_UDAF, parameters, typed.type(), Signature.Inspectors.JAVA);
    Cluster cluster = new Cluster(ZoneId.of("Asia/Tokyo"), Locale.forLanguageTag("tr-TR"), "UTF-8");
    Manifest manifest =
        new Manifest(cluster, List.of("lib/h.jar"), List.of("lib/u.jar"), Map.of("f", signature));
    assertThat(Manifest.parse(manifest.toJson())).isEqualTo(manifest);
  }

  private static String request(String key, String calls) {
    return "{'userDefinedContext':{'function':'" + key + "'},'calls':[" + calls + "]}";
  }

  private String answer(String request) {
    return answer(handler, request);
  }

  private static String answer(BatchHandler handler, String request) {
    byte[] body = request.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    ReplyBuffer reply = handler.answer(Batch.open(body, body.length, Allowance.UNLIMITED));
    return new String(reply.toByteArray(), StandardCharsets.UTF_8).replace('"', '\'');
  }
}
