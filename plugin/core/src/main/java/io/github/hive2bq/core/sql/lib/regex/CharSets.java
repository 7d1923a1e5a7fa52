package io.github.hive2bq.core.sql.lib.regex;

import io.github.hive2bq.core.sqltext.Re2Text;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets of code points. What a class or an escape stands for is learnt from Java's own engine. */
final class CharSets {
  static final int LIMIT = Character.MAX_CODE_POINT + 1;

  /** An atom that names nothing beyond ASCII treats all code points from here on alike. */
  private static final int UNIFORM = 0x3001;

  private static final Pattern BEYOND_ASCII = Pattern.compile("\\\\[pPxuN]|\\P{ASCII}");
  private static final int MOST_KEPT = 256;
  private static final Map<List<Object>, BitSet> KNOWN = new ConcurrentHashMap<>();
  private static final Map<BitSet, String> NAMES =
      Stream.of("\\d", "\\D", "\\w", "\\W")
          .collect(Collectors.toMap(name -> matchedBy(name, 0), name -> name));

  private CharSets() {}

  /** The code points from {@code first} to {@code last}. */
  static BitSet range(int first, int last) {
    BitSet set = new BitSet();
    set.set(first, last + 1);
    return set;
  }

  /** What a pattern of one code point matches. */
  static BitSet matchedBy(String atom, int flags) {
    if (KNOWN.size() > MOST_KEPT) {
      KNOWN.clear();
    }
    return KNOWN.computeIfAbsent(List.of(atom, flags), key -> scan(atom, flags));
  }

  private static BitSet scan(String atom, int flags) {
    boolean wide = (flags & Pattern.UNICODE_CASE) != 0 || BEYOND_ASCII.matcher(atom).find();
    int last = wide ? Character.MAX_CODE_POINT : UNIFORM;
    StringBuilder input = new StringBuilder();
    Matcher matcher = Pattern.compile(atom, flags).matcher(input);
    BitSet set = new BitSet();
    for (int c = 0; c <= last; c++) {
      input.setLength(0);
      set.set(c, matcher.reset(input.appendCodePoint(c)).matches());
    }
    set.set(last, LIMIT, set.get(last));
    return set;
  }

  static boolean containsAll(BitSet set, int first, int last) {
    return set.nextClearBit(first) > last;
  }

  static boolean containsAny(BitSet set, int first, int last) {
    int next = set.nextSetBit(first);
    return next >= 0 && next <= last;
  }

  /** The set as one atom of RE2, for input without surrogates. */
  static String write(BitSet given) {
    BitSet set = (BitSet) given.clone();
    set.set(
        Character.MIN_SURROGATE,
        Character.MAX_SURROGATE + 1,
        set.get(Character.MIN_SURROGATE - 1) && set.get(Character.MAX_SURROGATE + 1));
    int size = set.cardinality();
    if (size == 1) {
      return Re2Text.literal(set.nextSetBit(0));
    }
    if (size == LIMIT) {
      return "(?s:.)";
    }
    if (NAMES.containsKey(set)) {
      return NAMES.get(set);
    }
    boolean negated = size == 0 || set.get(Character.MAX_CODE_POINT);
    if (negated) {
      set.flip(0, LIMIT);
    }
    return (negated ? "[^" : "[") + Re2Text.ranges(set) + "]";
  }
}
