package io.github.hive2bq.core.js.teavm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites uses of the runtime, whose functions it knows by the names of their first parameters.
 *
 * <pre>
 * Long_create(5, 1)     ->  4294967301n
 * c[$rt_meta]           ->  c._m
 * ($rt_nullCheck(o)).f  ->  (o).f
 * $rt_checkBounds(i, a) ->  $rt_checkBounds(i, a.length)
 * $rt_wrapFunction1(f)  ->  function(a) { return f(this, a); }
 * </pre>
 *
 * The last two make a script longer. They give each use a statement of its own, from which V8
 * learns what it meets there.
 */
final class Peepholes {
  private static final Pattern CONSTANTS = Pattern.compile("\\((-?\\d+)(?:,(-?\\d+))?\\)");
  private static final Pattern MARK = Pattern.compile("low|whole|index|nullable|takes\\d|\"meta\"");

  private final List<String> in;
  private final boolean roomy;
  private final List<String> out = new ArrayList<>();

  /** For each function of the runtime, its mark. */
  private final Map<String, String> marks = new HashMap<>();

  private Peepholes(List<String> in, boolean roomy) {
    this.in = in;
    this.roomy = roomy;
  }

  /** The tokens rewritten; if there is room, for speed. */
  static List<String> apply(List<String> tokens, boolean roomy) {
    Peepholes peepholes = new Peepholes(tokens, roomy);
    for (int i = 0; i + 3 < tokens.size(); i++) {
      String first = tokens.get(i + 2).equals("(") ? tokens.get(i + 3) : tokens.get(i + 2);
      if (tokens.get(i + 1).equals("=")
          && MARK.matcher(first).matches()
          && !peepholes.marks.containsValue(first)) {
        peepholes.marks.put(tokens.get(i), first);
      }
    }
    peepholes.rewrite(0, tokens.size());
    return peepholes.out;
  }

  private void rewrite(int from, int to) {
    for (int at = from; at < to; ) {
      // A field or method may have the name of a function.
      String mark = at > 0 && in.get(at - 1).equals(".") ? null : marks.get(in.get(at));
      int next = mark == null ? at : rewrite(at, mark);
      if (next == at) {
        out.add(in.get(next++));
      }
      at = next;
    }
  }

  /** Where to go on, which is the same place if the rule does not apply. */
  private int rewrite(int at, String mark) {
    if (mark.equals("\"meta\"") && in.get(at - 1).equals("[") && in.get(at + 1).equals("]")) {
      out.set(out.size() - 1, ".");
      out.add("_m");
      return at + 2;
    } else if (mark.equals("low") || mark.equals("whole")) {
      return literal(at);
    } else if (mark.equals("nullable")) {
      return dereference(at);
    } else if (!roomy) {
      return at;
    } else if (mark.equals("index")) {
      return length(at);
    } else if (mark.startsWith("takes") && in.get(at + 1).equals("(")) {
      String more = ",a,b,c,d".substring(0, 2 * (mark.charAt(5) - '0'));
      write(
          "function(%s){return %s(this%s)}"
              .formatted(more.replaceFirst(",", ""), in.get(at + 2), more));
      return at + 4;
    }
    return at;
  }

  /** V8 makes this check itself, and the runtime takes its error for Java's exception. */
  private int dereference(int at) {
    if (!in.get(at - 1).equals("(") || !in.get(at + 1).equals("(")) {
      return at;
    }
    int end = Tokens.closing(in, at + 1);
    if (!in.get(end + 1).equals(")") || !in.get(end + 2).equals(".") || Tokens.isCall(in, at - 1)) {
      return at;
    }
    rewrite(at + 2, end);
    return end + 1;
  }

  private int literal(int at) {
    Matcher call =
        CONSTANTS.matcher(String.join("", in.subList(at + 1, Math.min(at + 10, in.size()))));
    if (!call.lookingAt()) {
      return at;
    }
    long low = Long.parseLong(call.group(1));
    long value =
        call.group(2) == null ? low : Long.parseLong(call.group(2)) << 32 | low & 0xFFFFFFFFL;
    write(value < 0 ? "(" + value + "n)" : value + "n");
    return at + 1 + Tokens.of(call.group()).size();
  }

  /** Moves {@code .length} from the check's declaration to each of its calls. */
  private int length(int at) {
    int end = at + 2;
    if (in.get(at + 1).equals("=")) {
      end += in.subList(end, in.size()).indexOf("length");
      out.addAll(in.subList(at, end - 1));
      return end + 1;
    }
    end = Tokens.closing(in, at + 1) + 1;
    out.add(in.get(at));
    rewrite(at + 1, end - 1);
    write(".length)");
    return end;
  }

  private void write(String code) {
    out.addAll(Tokens.of(code));
  }
}
