package io.github.hive2bq.core.model;

/** How the JDK that runs the build behaves, where both compilers must follow it. */
public final class Jdk {
  /** Whether its DecimalFormat is known to print large doubles as Java 8's does. */
  public static final boolean FORMATS_OLD_DIGITS = Runtime.version().feature() <= 25;

  private Jdk() {}
}
