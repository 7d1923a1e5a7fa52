package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;

/** Blocks. The build turns each of the JDK's constants into a call of {@link #forName}. */
@Replaces("java.lang.Character$UnicodeBlock")
final class JUnicodeBlock {
  private static final NamedRanges ALL =
      new NamedRanges(Baked.blockNames(), Baked.blocks(), JUnicodeBlock::new);

  private JUnicodeBlock() {}

  public static JUnicodeBlock of(int c) {
    return ALL.number(c) == 0 ? null : (JUnicodeBlock) ALL.numbered(ALL.number(c));
  }

  public static JUnicodeBlock of(char c) {
    return of((int) c);
  }

  public static JUnicodeBlock forName(String name) {
    return (JUnicodeBlock) ALL.named(name);
  }

  @Override
  public String toString() {
    return ALL.nameOf(this);
  }
}
