package io.github.hive2bq.core.sql.lib.codec;

import io.github.hive2bq.core.sql.eval.Call;
import io.github.hive2bq.core.sql.eval.Classes;
import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.heap.GiveUp;
import io.github.hive2bq.core.sql.heap.Val;
import io.github.hive2bq.core.sql.ir.Expr;
import io.github.hive2bq.core.sql.ir.Helper;
import io.github.hive2bq.core.sql.ir.HexDigits;
import io.github.hive2bq.core.sql.ir.Logic;
import io.github.hive2bq.core.sql.ir.Texts;
import io.github.hive2bq.core.sql.ir.Traits;
import io.github.hive2bq.core.sql.lib.lang.Octets;
import io.github.hive2bq.core.sql.lib.lang.Strings;
import java.util.HexFormat;
import java.util.UUID;

/** Hexadecimal digits for bytes: in the JDK, in commons-codec and as a UUID. */
final class HexModels {
  private static final Traits PLAIN = Traits.STRICT.plainText();

  private static final Helper NAME_UUID = Helper.of("name_uuid", PLAIN);

  private HexModels() {}

  static void addTo(Table table) {
    table
        .of(HexFormat.class)
        .immutable()
        .pure("of|with(Upper|Lower)Case")
        .value("formatHex(byte[])", HexModels::format);
    table
        .of("org.apache.commons.codec.binary.Hex")
        .model(
            "encodeHex(byte[]) encodeHex(byte[],boolean)",
            call -> {
              Expr upper = call.count() > 1 ? Logic.not(call.truth(1)) : Expr.FALSE;
              Expr digits = hex(Octets.bytes(call, 0, false), upper);
              return call.state()
                  .allocate(char[].class, new Val.Seq(Texts.units(digits), Strings.CHAR));
            })
        .model("decodeHex(char[])", HexModels::decode);
    table
        .of(UUID.class)
        .model(
            "nameUUIDFromBytes",
            call -> {
              Expr text = NAME_UUID.call(Expr.STRING, Octets.bytes(call, 0, false));
              return call.state().allocate(UUID.class, Val.ofString(text));
            })
        .model("toString", call -> call.content(0));
  }

  static Expr hex(Expr bytes, Expr upper) {
    Expr lower = HexDigits.TO_HEX.call(Expr.STRING, bytes);
    return Logic.choose(upper, HexDigits.UPPER.call(Expr.STRING, lower), lower);
  }

  private static Expr format(Call call) {
    HexFormat format = (HexFormat) call.constant(0);
    if (!format.withLowerCase().equals(HexFormat.of())) {
      throw GiveUp.noModel("a HexFormat with a delimiter, a prefix or a suffix");
    }
    return hex(Octets.bytes(call, 1, false), Expr.of(format.isUpperCase()));
  }

  private static Val decode(Call call) {
    Expr digits = Texts.decode(Strings.printed(call, 0));
    Expr bytes = Helper.of("from_hex", Traits.STRICT.orNull()).call(Expr.BYTES, digits);
    call.machine()
        .raiseIf(
            Logic.isNull(bytes),
            Classes.load("org.apache.commons.codec.DecoderException", call.owner()));
    return Octets.array(call.state(), Logic.present(bytes));
  }
}
