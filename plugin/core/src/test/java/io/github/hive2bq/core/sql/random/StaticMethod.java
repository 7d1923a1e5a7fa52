package io.github.hive2bq.core.sql.random;

import java.util.List;

/**
 * A random program, for the tests of other compilers.
 *
 * @param members the declarations of its class, in which {@code evaluate} is static
 * @param kinds of its parameters: a Java type, {@code longs} or {@code strings}
 */
public record StaticMethod(String members, List<String> kinds) {
  public static StaticMethod of(long seed) {
    Program program = Generator.of(seed);
    return new StaticMethod(
        "static " + program.members(),
        program.parameters().stream().map(Program.Variable::kind).toList());
  }
}
