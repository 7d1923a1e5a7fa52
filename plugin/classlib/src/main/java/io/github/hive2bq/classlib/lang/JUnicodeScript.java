package io.github.hive2bq.classlib.lang;

import io.github.hive2bq.classlib.Replaces;
import io.github.hive2bq.classlib.js.Baked;

/** Scripts, as far as regular expressions need them. */
@Replaces("java.lang.Character$UnicodeScript")
final class JUnicodeScript {
  private static final NamedRanges ALL =
      new NamedRanges(Baked.scriptNames(), Baked.scripts(), JUnicodeScript::new);

  private JUnicodeScript() {}

  public static JUnicodeScript of(int c) {
    return (JUnicodeScript) ALL.numbered(ALL.number(c));
  }

  public static JUnicodeScript forName(String name) {
    return (JUnicodeScript) ALL.named(name);
  }
}
