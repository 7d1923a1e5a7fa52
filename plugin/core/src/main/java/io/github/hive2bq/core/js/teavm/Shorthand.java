package io.github.hive2bq.core.js.teavm;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Shorter ways to write the same JavaScript.
 *
 * <pre>
 * (a).b             ->  a.b
 * while(true)       ->  for(;;)
 * x=>{return x;}    ->  x=>x
 * {a();}            ->  {a()}
 * !(a?1:0)          ->  !(a)
 * a=>{let b,c;      ->  (a,b,c)=>{
 * null              ->  $
 * </pre>
 *
 * The last two cost a little speed, and are for a script that has no room.
 */
final class Shorthand {
  /** The constant that a tight script declares for null. TeaVM starts its names with a letter. */
  static final String NULL = "$";

  private static final Set<String> HEADS = Set.of("if", "for", "while");

  private final List<String> in;
  private final boolean tight;

  /** The tokens that are left out. */
  private final BitSet dropped = new BitSet();

  /** The text that stands for others. */
  private final Map<Integer, String> changed = new HashMap<>();

  private Shorthand(List<String> tokens, boolean tight) {
    this.tight = tight;
    in = tokens;
  }

  static List<String> apply(List<String> tokens, boolean tight) {
    Shorthand shorthand = new Shorthand(tokens, tight);
    IntStream.range(0, tokens.size()).forEach(shorthand::shorten);
    return IntStream.range(0, tokens.size())
        .filter(i -> !shorthand.dropped.get(i))
        .mapToObj(i -> shorthand.changed.getOrDefault(i, tokens.get(i)))
        .toList();
  }

  private boolean reads(int at, String... tokens) {
    return Tokens.reads(in, at, tokens);
  }

  private void shorten(int at) {
    switch (in.get(at)) {
      case "while" -> {
        if (reads(at + 1, "(", "true", ")", "{")) {
          changed.put(at, "for");
          changed.put(at + 2, ";;");
        }
      }
      case "(" -> brackets(at, Tokens.closing(in, at));
      case "return" -> {
        if (reads(at - 3, "=", ">", "{")) {
          result(at, Tokens.closing(in, at - 1));
        }
      }
      case "{" -> {
        int last = Tokens.closing(in, at) - 1;
        if (in.get(last).equals(";") && !isEmptyStatement(last)) {
          dropped.set(last);
        }
      }
      case "null" -> changed.put(at, tight ? NULL : "null");
      case "let" -> {
        if (tight && reads(at - 3, "=", ">", "{")) {
          locals(at);
        }
      }
      default -> {}
    }
  }

  private void locals(int at) {
    int end = at + in.subList(at, in.size()).indexOf(";");
    if (!in.subList(at, end).contains("=")) {
      String names = String.join("", in.subList(at + 1, end));
      String last = in.get(at - 4);
      changed.put(
          at - 4,
          last.equals(")")
              ? (reads(at - 5, "(") ? "" : ",") + names + ")"
              : "(" + last + "," + names + ")");
      dropped.set(at, end + 1);
    }
  }

  private void brackets(int open, int close) {
    boolean groups = !Tokens.isCall(in, open);
    if (groups && reads(close + 1, ".") && isPath(open + 1, close)) {
      dropped.set(open);
      dropped.set(close);
    } else if (reads(close - 4, "?", "1", ":", "0")
        && (reads(open - 1, "if") || reads(open - 1, "!"))
        && isPlain(open + 1, close - 4, "?=,")) {
      dropped.set(close - 4, close);
    }
  }

  /** Whether it is a name, with fields, elements and calls after it. */
  private boolean isPath(int from, int to) {
    int at =
        Tokens.isName(in.get(from)) && !in.get(from).matches("new|function|typeof|void")
            ? from + 1
            : to + 1;
    while (at < to && ".([".contains(in.get(at))) {
      at = in.get(at).equals(".") ? at + 2 : Tokens.closing(in, at) + 1;
    }
    return at == to;
  }

  /**
   * Whether, outside brackets, it has none of the signs. An equals sign counts if it stands alone.
   */
  private boolean isPlain(int from, int to, String signs) {
    for (int at = from;
        at < to;
        at = Tokens.nesting(in.get(at)) > 0 ? Tokens.closing(in, at) + 1 : at + 1) {
      boolean compares = reads(at, "=", "=") || (reads(at, "=") && "=!".contains(in.get(at - 1)));
      if (signs.contains(in.get(at)) && !compares) {
        return false;
      }
    }
    return true;
  }

  private void result(int at, int close) {
    if (close > at + 2
        && reads(close - 1, ";")
        && !reads(at + 1, "{")
        && isPlain(at + 1, close - 1, ";,")) {
      dropped.set(at - 1, at + 1);
      dropped.set(close - 1, close + 1);
    }
  }

  private boolean isEmptyStatement(int semicolon) {
    int at = semicolon - 1;
    if (!in.get(at).equals(")")) {
      return in.get(at).equals("else") || in.get(at).equals(":");
    }
    for (int depth = -1; depth < 0; ) {
      depth += Tokens.nesting(in.get(--at));
    }
    return HEADS.contains(in.get(at - 1));
  }
}
