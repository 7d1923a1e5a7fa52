package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.check.Comparison;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.report.Examples;
import io.github.hive2bq.core.worker.Sandbox;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.ScriptCodec;
import io.github.hive2bq.runtime.Signature;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The question of a script that a bare {@code python} runs. It is taken for Python 3 only if Python
 * 2 cannot have run it, or gives the same answers.
 */
record BarePython(Sandbox withJython, HiveFunction function, Program program) {
  /**
   * Refuses the script if the answer is in doubt.
   *
   * @param outline what Python 3 made of it
   * @param onPython3 its answers there
   */
  void requireOneMeaning(Interpreter.Outline outline, ScriptCodec.Format format, Samples onPython3)
      throws Refused {
    Jython jython = new Jython(withJython, function, program);
    Set<String> absent;
    try {
      absent = jython.prepare().packages().keySet();
    } catch (Refused refused) {
      if (refused.reason().code() == ReasonCode.SCRIPT_DOES_NOT_RUN) {
        return;
      }
      throw refused;
    }
    if (!outline.packages().keySet().containsAll(absent)) {
      // It imports a standard module that came with Python 3.
      return;
    }
    if (!absent.isEmpty()) {
      throw doubt(program, "Python 2 cannot be tried here with " + String.join(", ", absent));
    }
    List<Samples.Sample> samples = onPython3.compared();
    List<Outcome> onPython2 =
        new Original(withJython, function, format, jython)
            .outcomes(samples.stream().map(Samples.Sample::input).toList());
    if (onPython2.stream().noneMatch(Original::hasRows)) {
      return;
    }
    if (!program.deterministic()) {
      throw doubt(
          program, "its answers cannot be compared, as it reads the clock or a random source");
    }
    Signature signature = onPython3.signature();
    Comparison comparison = new Comparison(signature.result(), Set.of());
    Optional<Check.Mismatch> mismatch =
        Original.shortest(comparison, signature, samples, onPython2);
    if (mismatch.isPresent()) {
      throw doubt(program, Examples.contrast(mismatch.get(), "Python 3", "Python 2"));
    }
  }

  static Refused doubt(Program program, String cause) {
    return new Refused(
        ReasonCode.PYTHON_VERSION_UNKNOWN,
        "nothing shows which Python runs it, and " + cause,
        program.place());
  }
}
