package io.github.hive2bq.classlib.text;

import io.github.hive2bq.classlib.js.Rebuild;
import java.util.TimeZone;
import java.util.function.IntFunction;

/** The zones whose names a parsed date may hold. The build defines them if a pattern has a zone. */
public final class ZoneNames {
  /** Null if there are none. */
  static IntFunction<TimeZone> zones;

  private ZoneNames() {}

  /** Takes identifiers, each with a comma after it, in the order in which they are to be tried. */
  public static void define(String ids) {
    String[] all = new String[ids.length() - ids.replace(",", "").length()];
    Rebuild.strings(all, ids);
    zones = index -> index < all.length ? TimeZone.getTimeZone(all[index]) : null;
  }
}
