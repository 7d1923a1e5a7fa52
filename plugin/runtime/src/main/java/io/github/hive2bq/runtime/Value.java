package io.github.hive2bq.runtime;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in the shape that BigQuery gives it, so of a {@link SqlType}: a map is an array of
 * two-field structs, and an array inside an array is wrapped in a struct. Equality is exact: NaN
 * equals itself, and -0.0 differs from 0.0.
 */
public sealed interface Value extends HasParts, Serializable {
  /** SQL's NULL, of any type. */
  Value NULL = Null.INSTANCE;

  /** The type of {@link #NULL}. */
  enum Null implements Value {
    INSTANCE
  }

  /** BOOL. */
  record Bool(boolean value) implements Value {}

  /** INT64. */
  record Int64(long value) implements Value {}

  /**
   * FLOAT64. A Hive float is widened exactly. There is one NaN, as JSON has no room for its bits.
   */
  record Float64(double value) implements Value {
    public Float64 {
      value = Double.isNaN(value) ? Double.NaN : value;
    }
  }

  /** NUMERIC or BIGNUMERIC. Trailing zeros carry no meaning, and are dropped. */
  record Decimal(BigDecimal value) implements Value {
    public Decimal {
      value = value.stripTrailingZeros();
    }
  }

  /** STRING; holds no lone surrogate. */
  record Text(String value) implements Value {}

  /** BYTES. Nobody changes the array once it is wrapped. */
  record Bytes(byte[] value) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Bytes bytes && Arrays.equals(value, bytes.value);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(value);
    }

    @Override
    public String toString() {
      return "Bytes[" + HexFormat.of().formatHex(value) + "]";
    }
  }

  /** DATE. */
  record Date(LocalDate value) implements Value {
    /** The date as a value; throws {@link DateTimeException} if BigQuery cannot hold it. */
    public static Date checked(LocalDate date) {
      if (date.getYear() < 1 || date.getYear() > 9999) {
        throw new DateTimeException(date + " is outside BigQuery's years 1 to 9999");
      }
      return new Date(date);
    }
  }

  /** DATETIME, in whole microseconds. */
  record DateTime(LocalDateTime value) implements Value {
    /** The time cut to microseconds; throws as {@link Date#checked} does. */
    public static DateTime checked(LocalDateTime time) {
      Date.checked(time.toLocalDate());
      return new DateTime(time.truncatedTo(ChronoUnit.MICROS));
    }
  }

  /** ARRAY. */
  record Array(List<Value> elements) implements Value {
    public Array {
      elements = List.copyOf(elements);
    }
  }

  /** STRUCT; the field names are in its type. */
  record Struct(List<Value> fields) implements Value {
    public Struct {
      fields = List.copyOf(fields);
    }
  }
}
