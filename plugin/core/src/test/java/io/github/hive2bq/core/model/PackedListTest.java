package io.github.hive2bq.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PackedListTest {
  private static final Arbitrary<String> TEXTS =
      Arbitraries.strings().withChars("a\0é\uD83D\uDE00\uFFFF").ofMaxLength(3000);

  private static Arbitrary<Value> values(int depth) {
    Arbitrary<LocalDate> days =
        Arbitraries.longs().between(-719_162, 2_932_896).map(LocalDate::ofEpochDay);
    Arbitrary<Value> scalars =
        Arbitraries.oneOf(
            Arbitraries.of(
                Value.NULL, new Value.Bool(true), new Value.Bool(false), new Value.Float64(-0.0)),
            Arbitraries.longs().map(Value.Int64::new),
            Arbitraries.longs().map(bits -> new Value.Float64(Double.longBitsToDouble(bits))),
            Arbitraries.longs().map(n -> new Value.Decimal(BigDecimal.valueOf(n, (int) (n % 40)))),
            TEXTS.map(Value.Text::new),
            Arbitraries.bytes().array(byte[].class).map(Value.Bytes::new),
            days.map(Value.Date::new),
            days.map(day -> new Value.DateTime(day.atTime(23, 59, 58, 999_999_000))));
    if (depth == 0) {
      return scalars;
    }
    Arbitrary<List<Value>> parts = values(depth - 1).list().ofMaxSize(3);
    return Arbitraries.oneOf(scalars, parts.map(Value.Array::new), parts.map(Value.Struct::new));
  }

  @Provide
  Arbitrary<List<Object>> items() {
    Arbitrary<List<Value>> rows = values(2).list().ofMaxSize(3);
    Arbitrary<Input> inputs = rows.list().ofMaxSize(2).map(Input::new);
    Arbitrary<Outcome> outcomes =
        Arbitraries.oneOf(
            values(2).map(Outcome.Returned::new),
            TEXTS.map(Outcome.Threw::new),
            TEXTS.map(Outcome.OverBudget::new));
    return Arbitraries.<Object>oneOf(
            rows,
            inputs,
            outcomes,
            Combinators.combine(inputs, outcomes, Arbitraries.of(true, false))
                .as(Samples.Sample::new))
        .list()
        .ofMaxSize(5);
  }

  @Property(seed = "1", tries = 300)
  void readsBackWhatWasWritten(@ForAll("items") List<Object> items) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(PackedList.copyOf(items));
    }

    assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
        .isEqualTo(items);
  }
}
