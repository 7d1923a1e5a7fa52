package io.github.hive2bq.classlib.hive;

import io.github.hive2bq.classlib.Patches;
import io.github.hive2bq.classlib.Shadow;
import org.apache.hadoop.io.WritableComparator;

/** Lets a {@link TextPatch} be compared and stay a string. */
@Patches("org.apache.hadoop.io.BinaryComparable")
abstract class BinaryComparablePatch {
  @Shadow
  public abstract byte[] getBytes();

  @Shadow
  public abstract int getLength();

  /** The bytes, for reading only. */
  public byte[] view() {
    return getBytes();
  }

  public int compareTo(BinaryComparablePatch other) {
    return WritableComparator.compareBytes(
        view(), 0, getLength(), other.view(), 0, other.getLength());
  }
}
