package io.github.hive2bq.core.sql.heap;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the fields of real objects by name, whatever their access. */
public final class RealFields {
  private RealFields() {}

  /** A field that is not null. */
  public static Object get(Object real, String name) {
    return Objects.requireNonNull(orNull(real, name), name);
  }

  public static @Nullable Object orNull(Object real, String name) {
    return read(real, real.getClass(), name);
  }

  /** A static field, not null, of a class that has been initialised. */
  public static Object getStatic(Class<?> owner, String name) {
    return Objects.requireNonNull(read(owner, owner, name), name);
  }

  private static @Nullable Object read(Object real, Class<?> owner, String name) {
    return World.read(real, Objects.requireNonNull(Slot.of(owner, name).field()));
  }
}
