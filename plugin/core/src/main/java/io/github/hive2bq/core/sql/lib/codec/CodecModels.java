package io.github.hive2bq.core.sql.lib.codec;

import io.github.hive2bq.core.sql.eval.Table;

/** The entries of this package. */
public final class CodecModels {
  private CodecModels() {}

  public static void addTo(Table table) {
    DigestModels.addTo(table);
    HashingModels.addTo(table);
    HexModels.addTo(table);
    BigIntegerModels.addTo(table);
    Base64Models.addTo(table);
    UrlModels.addTo(table);
    BufferModels.addTo(table);
  }
}
