package io.github.hive2bq.core.sql.lib;

import io.github.hive2bq.core.sql.eval.Table;
import io.github.hive2bq.core.sql.lib.codec.CodecModels;
import io.github.hive2bq.core.sql.lib.decimal.BigDecimalModels;
import io.github.hive2bq.core.sql.lib.decimal.HiveDecimalModels;
import io.github.hive2bq.core.sql.lib.hive.CharModels;
import io.github.hive2bq.core.sql.lib.hive.InspectorModels;
import io.github.hive2bq.core.sql.lib.hive.WritableModels;
import io.github.hive2bq.core.sql.lib.kotlin.KotlinModels;
import io.github.hive2bq.core.sql.lib.lang.BoxModels;
import io.github.hive2bq.core.sql.lib.lang.BuilderModels;
import io.github.hive2bq.core.sql.lib.lang.CharacterModels;
import io.github.hive2bq.core.sql.lib.lang.LoggingModels;
import io.github.hive2bq.core.sql.lib.lang.MathModels;
import io.github.hive2bq.core.sql.lib.lang.ObjectModels;
import io.github.hive2bq.core.sql.lib.lang.RandomModels;
import io.github.hive2bq.core.sql.lib.lang.StringModels;
import io.github.hive2bq.core.sql.lib.scala.ScalaModels;
import io.github.hive2bq.core.sql.lib.stream.StreamModels;
import io.github.hive2bq.core.sql.lib.text.TextModels;
import io.github.hive2bq.core.sql.lib.time.CalendarModels;
import io.github.hive2bq.core.sql.lib.time.HiveTimeModels;
import io.github.hive2bq.core.sql.lib.time.JavaTimeModels;
import io.github.hive2bq.core.sql.lib.time.JodaModels;
import io.github.hive2bq.core.sql.lib.util.ArrayModels;
import io.github.hive2bq.core.sql.lib.util.CollectionModels;
import io.github.hive2bq.core.sql.lib.util.MapModels;

/** The one table of models. */
public final class Library {
  public static final Table TABLE = build();

  private Library() {}

  private static Table build() {
    Table table = new Table();
    ObjectModels.addTo(table);
    LoggingModels.addTo(table);
    BoxModels.addTo(table);
    MathModels.addTo(table);
    RandomModels.addTo(table);
    CharacterModels.addTo(table);
    StringModels.addTo(table);
    BuilderModels.addTo(table);
    TextModels.addTo(table);
    CodecModels.addTo(table);
    ArrayModels.addTo(table);
    CollectionModels.addTo(table);
    MapModels.addTo(table);
    StreamModels.addTo(table);
    WritableModels.addTo(table);
    InspectorModels.addTo(table);
    CharModels.addTo(table);
    JavaTimeModels.addTo(table);
    CalendarModels.addTo(table);
    JodaModels.addTo(table);
    HiveTimeModels.addTo(table);
    BigDecimalModels.addTo(table);
    HiveDecimalModels.addTo(table);
    ScalaModels.addTo(table);
    KotlinModels.addTo(table);
    return table;
  }
}
