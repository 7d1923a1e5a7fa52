package io.github.hive2bq.core.js;

import io.github.hive2bq.core.js.probe.Probe;
import io.github.hive2bq.core.sql.random.StaticMethod;
import io.github.hive2bq.core.testing.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a {@link Probe} of random code, which tests the compiler where the others test the class
 * library: the programs of the SQL compiler's grammar, and expressions over every type of number.
 * The properties {@code random.count} and {@code random.seed} choose them.
 */
final class RandomProbe {
  private static final int COUNT = Integer.getInteger("random.count", 40);
  private static final long SEED = Long.getLong("random.seed", 0);
  private static final List<String> TYPES =
      List.of("int", "long", "float", "double", "byte", "char", "short");
  private static final Map<String, String> ARGUMENTS =
      Map.of(
          "int", "random.nextBoolean() ? small() : (int) whole()",
          "Integer", "pick(null, small(), 1000)",
          "long", "random.nextBoolean() ? small() : whole()",
          "double", "fraction()",
          "String", "pick(null, text(), text(), \"\" + small())",
          "longs",
              "new ArrayList<>(Arrays.asList(whole(), (long) small(), pick(null, 1L, 2L)).subList(0, random.nextInt(4)))",
          "strings",
              "new ArrayList<>(Arrays.asList(text(), \"a\", pick(null, \"a\", \"7\")).subList(0, random.nextInt(4)))");

  private final Random random = new Random(SEED);

  private RandomProbe() {}

  /** Compiles it for the shared class path, under a simple name in the package of the probes. */
  static void compile(String name) {
    RandomProbe writer = new RandomProbe();
    StringBuilder calls = new StringBuilder();
    StringBuilder members = new StringBuilder();
    for (long seed = SEED; seed < SEED + COUNT; seed++) {
      StaticMethod program = StaticMethod.of(seed);
      calls.append("p%d();".formatted(seed));
      members.append(
          "static class P%d { %s }%nvoid p%1$d() { %s see(\"program %1$d\", () -> P%1$d.evaluate(%s)); %s }%n"
              .formatted(
                  seed,
                  program.members(),
                  variables(program.kinds()),
                  names(program.kinds().size()),
                  writer.expressions()));
    }
    String folder = Probe.class.getPackageName();
    Fixtures.compile(
        Map.of(
            folder + "." + name,
            "package %s; import java.util.*; import java.util.stream.*; public class %s extends Probe { protected void run() { %s } %s }"
                .formatted(folder, name, calls, members)));
  }

  private static String names(int count) {
    return IntStream.range(0, count).mapToObj(i -> "v" + i).collect(Collectors.joining(", "));
  }

  private static String variables(List<String> kinds) {
    return IntStream.range(0, kinds.size())
            .mapToObj(i -> "var v%d = %s;".formatted(i, ARGUMENTS.get(kinds.get(i))))
            .collect(Collectors.joining())
        + "on(new Object[] {%s});".formatted(names(kinds.size()));
  }

  private String expressions() {
    StringBuilder code =
        new StringBuilder(
            "int i = (int) whole(), j = small(); long l = whole(); double x = fraction(), y = random.nextDouble();"
                + "float f = (float) fraction(); on(i, j, l, x, y, f);");
    for (int n = 0; n < 4; n++) {
      String text = number(random.nextInt(4) > 0, 3);
      code.append("see(\"%s \", () -> String.valueOf(0 + %1$s));".formatted(text));
    }
    return code.toString();
  }

  private String any(String options) {
    String[] each = options.split(" ");
    return each[random.nextInt(each.length)];
  }

  private String number(boolean fraction, int depth) {
    if (depth == 0) {
      return any(
          fraction ? "x x y y y f i 0.1 -0.0 3f 1e308" : "i i j j l l 7 -1 2147483647 (1L<<40)");
    }
    String a = number(fraction, depth - 1);
    String b = number(fraction && random.nextInt(5) > 0, random.nextInt(depth));
    return switch (random.nextInt(10)) {
      case 0 -> "(%s(%s))".formatted(any(fraction ? "- + -" : "- ~"), a);
      case 1 -> {
        String type = TYPES.get(random.nextInt(TYPES.size()));
        yield "((%s) (%s))"
            .formatted(
                fraction || !type.matches("float|double") ? type : "int", number(true, depth - 1));
      }
      case 2 ->
          "(%s(%s %s %s) ? %s : 2)"
              .formatted(any("! !!"), a, any("< <= > >= == !="), b, number(fraction, 0));
      default -> {
        String operator = any(fraction ? "+ - * / % + *" : "+ - * / % & | ^ << >> >>>");
        yield random.nextBoolean()
            ? "(" + a + " " + operator + " " + b + ")"
            : "(" + b + " " + operator + " " + a + ")";
      }
    };
  }
}
