package io.github.hive2bq.core.transform;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.check.Comparison;
import io.github.hive2bq.core.check.Replays;
import io.github.hive2bq.core.check.Subject;
import io.github.hive2bq.core.inputs.Proposals;
import io.github.hive2bq.core.model.Check;
import io.github.hive2bq.core.model.Definition;
import io.github.hive2bq.core.model.Difference;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Routine;
import io.github.hive2bq.core.model.Samples;
import io.github.hive2bq.core.model.Samples.Sample;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Translation;
import io.github.hive2bq.core.remote.RemoteTranslator;
import io.github.hive2bq.core.report.Examples;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.HiveType;
import io.github.hive2bq.runtime.Input;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.Parameter;
import io.github.hive2bq.runtime.ScriptCodec;
import io.github.hive2bq.runtime.Signature;
import io.github.hive2bq.runtime.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One script's way to a routine: a Python UDF if that agrees with it, else Python 2 as a service.
 */
final class ScriptMigration {
  private static final String SERVED = "io.github.hive2bq.runtime.hive.JythonScript";

  private final Transforms transforms;
  private final Use use;
  private final Checker checker;
  private final Function<Signature, List<Input>> rows;
  private final List<Reason> reasons = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private HiveFunction function;
  private @Nullable Samples samples;

  ScriptMigration(
      Transforms transforms, Use use, Checker checker, Function<Signature, List<Input>> rows) {
    this.transforms = transforms;
    this.use = use;
    this.checker = checker;
    this.rows = rows;
    function = use.function();
  }

  Migrated run() {
    List<Routine> routines = new ArrayList<>();
    try {
      Program program = transforms.program(use);
      ScriptCodec.Format format = use.clause().format();
      function = use.function(program);
      ScriptEffects.refuse(program.effects());

      routines.add(program.python2() ? fromPython2(program, format) : fromPython3(program, format));
    } catch (Refused refused) {
      reasons.add(refused.reason());
    }
    return new Migrated(function, use.name(), List.of(), routines, reasons, notes, true);
  }

  private Routine fromPython3(Program program, ScriptCodec.Format format) throws Refused {
    if (!allows(Target.PYTHON) || !fits(format)) {
      throw lastReason();
    }
    Signature signature = signature(format, List.of());
    Translation translation = python(program, program.texts(), format, Set.of());
    Optional<CPython.Installation> installation = transforms.python();
    if (installation.isEmpty()) {
      return routine(signature, translation, unchecked(program, transforms.withoutPython()));
    }
    try (CPython python =
        new CPython(installation.get(), program, transforms.request().cluster())) {
      Interpreter.Outline outline = python.prepare();
      if (!outline.packages().isEmpty() && program.packages().isEmpty()) {
        throw needs(outline, program, "no package is declared");
      }
      if (outline.packages().containsValue(false)) {
        String absent =
            outline.packages().entrySet().stream()
                .filter(one -> !one.getValue())
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(", "));
        return routine(
            signature,
            translation,
            unchecked(
                program,
                installation.get().executable()
                    + " cannot import "
                    + absent
                    + "; install the script's packages there"));
      }
      Samples found = explore(python, outline, program, format, signature);
      if (program.version() == Program.Version.UNKNOWN) {
        new BarePython(transforms.withJython(), function, program)
            .requireOneMeaning(outline, format, found);
      }
      Check check = check(python, translation, found);
      if (check.status() == Check.Status.FAILED) {
        ruleOut(Target.PYTHON, check);
        throw lastReason();
      }
      return routine(signature, translation, check);
    }
  }

  private Routine fromPython2(Program program, ScriptCodec.Format format) throws Refused {
    Jython jython = new Jython(transforms.sandbox(program), function, program);
    Interpreter.Outline outline = jython.prepare();
    if (!outline.packages().isEmpty()) {
      throw needs(outline, program, "Jython, which runs Python 2 here, lacks that");
    }
    Signature signature = signature(format, List.of());
    Samples found = explore(jython, outline, program, format, signature);
    if (allows(Target.PYTHON) && fits(format)) {
      Optional<Routine> converted = converted(program, jython.converted(), format, found);
      if (converted.isPresent()) {
        return converted.get();
      }
    }
    if (!allows(Target.REMOTE)) {
      throw lastReason();
    }
    Signature served = signature(format, List.of(jython.served(), format.text()));
    Translation plain = RemoteTranslator.translate(use.name(), served);
    Translation remote =
        new Translation(
            Target.REMOTE,
            plain.entry(),
            plain.helpers(),
            differences(program, format, plain.differences()));
    samples = new Samples(served, found.samples(), found.coverage());
    Check check =
        checker.check(
            remote, samples, new Subject(function, transforms.sandbox(program), Map.of()));
    if (check.status() == Check.Status.FAILED) {
      ruleOut(Target.REMOTE, check);
      throw lastReason();
    }
    return routine(served, remote, check);
  }

  private Optional<Routine> converted(
      Program program, SortedMap<String, String> sources, ScriptCodec.Format format, Samples found)
      throws Refused {
    Translation translation = python(program, sources, format, Set.of());
    Optional<CPython.Installation> installation = transforms.python();
    if (installation.isEmpty()) {
      return Optional.of(
          routine(found.signature(), translation, notRun(transforms.withoutPython())));
    }
    try (CPython python =
        new CPython(installation.get(), program, transforms.request().cluster())) {
      Check check = check(python, translation, found);
      if (check.status() == Check.Status.FAILED) {
        // A dict has no order in Python 2, and that of insertion in Python 3.
        translation = python(program, sources, format, Set.of(Difference.ELEMENT_ORDER));
        check = check(python, translation, found);
      }
      if (check.status() == Check.Status.PASSED) {
        return Optional.of(routine(found.signature(), translation, check));
      }
      ruleOut(Target.PYTHON, check);
      return Optional.empty();
    }
  }

  private Samples explore(
      Interpreter interpreter,
      Interpreter.Outline outline,
      Program program,
      ScriptCodec.Format format,
      Signature signature)
      throws Refused {
    Original original = new Original(transforms.sandbox(program), function, format, interpreter);
    Proposals proposals = new Proposals(signature, program.constants());
    RowDependence dependence = new RowDependence(interpreter, program);
    original.glance(proposals, rows.apply(signature));
    // Most reducers show themselves on the first few rows.
    dependence.probe(original.answered().stream().limit(4).toList());
    Samples found = original.explore(proposals, signature, outline.branches());
    dependence
        .probe(original.answered())
        .ifPresent(
            line ->
                notes.add(
                    "The script stops reading at a line such as "
                        + line
                        + ". The routine still answers the rows after it."));
    samples = found;
    return found;
  }

  private Check check(CPython python, Translation translation, Samples all) throws Refused {
    List<Sample> compared = all.compared();
    List<Outcome> outcomes =
        python.call(translation.entry(), compared.stream().map(Sample::input).toList());
    Comparison comparison = new Comparison(all.signature().result(), translation.differences());
    Check.Mismatch mismatch =
        Original.shortest(comparison, all.signature(), compared, outcomes).orElse(null);
    int values = (int) compared.stream().map(Sample::outcome).filter(Original::hasRows).count();
    Check.Status status =
        mismatch != null
            ? Check.Status.FAILED
            : values == 0 ? Check.Status.INCONCLUSIVE : Check.Status.PASSED;
    String reason =
        mismatch != null
            ? "the routine differs from the script"
            : values == 0 ? "no input gave a row; add sample rows in src/test/bigquery" : null;
    transforms
        .python()
        .filter(
            installation ->
                status == Check.Status.PASSED
                    && !installation.version().equals(Definition.Python.VERSION))
        .ifPresent(
            installation ->
                notes.add(
                    "It was checked on Python "
                        + installation.version()
                        + ", and BigQuery runs "
                        + Definition.Python.VERSION
                        + "."));
    return new Check(
        status,
        reason,
        compared.size(),
        values,
        all.samples().size() - compared.size(),
        all.coverage(),
        mismatch,
        mismatch == null
            ? List.of(Replays.choose(translation, all, Set.of(), Subject.NONE))
            : List.of());
  }

  private Translation python(
      Program program,
      SortedMap<String, String> sources,
      ScriptCodec.Format format,
      Set<Difference> more) {
    return new Translation(
        Target.PYTHON,
        PythonRoutine.of(use.name(), program, sources, format, transforms.request().cluster()),
        List.of(),
        differences(program, format, more));
  }

  private static Set<Difference> differences(
      Program program, ScriptCodec.Format format, Set<Difference> more) {
    Set<Difference> differences = new HashSet<>(more);
    if (!program.deterministic()) {
      differences.add(Difference.NOT_DETERMINISTIC);
    }
    if (format.outputs().toString().matches(".*[:<,]timestamp[,>].*")) {
      differences.add(Difference.MICROSECONDS);
    }
    return differences;
  }

  /** The table function that the service would run, given its constants. */
  private static Signature signature(ScriptCodec.Format format, List<String> constants) {
    Stream<Parameter> fixed =
        IntStream.range(0, constants.size())
            .mapToObj(
                i ->
                    new Parameter(
                        "hive2bq_" + i,
                        HiveType.Primitive.STRING,
                        new Parameter.Fixed(new Value.Text(constants.get(i)))));
    Stream<Parameter> columns =
        format.inputs().fields().stream()
            .map(field -> Parameter.column(field.name(), field.type()));
    return new Signature(
        SERVED,
        Form.GENERIC_UDTF,
        Stream.concat(fixed, columns).toList(),
        new HiveType.ArrayOf(format.outputs()),
        Signature.Inspectors.WRITABLE);
  }

  private Routine routine(Signature signature, Translation translation, Check check) {
    return new Routine(
        List.of(signature), translation, check, List.of(), Stream.ofNullable(samples).toList());
  }

  private boolean allows(Target target) {
    return transforms.request().targets().contains(target)
        || ruleOut(
            target, ReasonCode.TARGET_NOT_ALLOWED, "the targets setting leaves out " + target);
  }

  private boolean fits(ScriptCodec.Format format) {
    return PythonRoutine.unsupported(format)
        .map(
            field ->
                ruleOut(
                    Target.PYTHON,
                    ReasonCode.UNSUPPORTED_TRANSFORM,
                    "a Python UDF has no %s for the column %s; make it a string, and CAST it in the query"
                        .formatted(field.type(), field.name())))
        .orElse(true);
  }

  private void ruleOut(Target target, Check check) {
    ruleOut(
        target,
        check.status() == Check.Status.FAILED
            ? ReasonCode.CHECK_FAILED
            : ReasonCode.CHECK_INCONCLUSIVE,
        String.valueOf(Examples.explain(use.name(), check)));
  }

  private boolean ruleOut(Target target, ReasonCode code, String message) {
    reasons.add(new Reason(target, code, message, List.of(function.place())));
    return false;
  }

  /** What ruled out the last target refuses the script. */
  private Refused lastReason() {
    Reason last = reasons.remove(reasons.size() - 1);
    return new Refused(new Reason(Target.NONE, last.code(), last.message(), last.chain()));
  }

  private static Refused needs(Interpreter.Outline outline, Program program, String problem) {
    return new Refused(
        ReasonCode.SCRIPT_NEEDS_PACKAGE,
        "it imports " + String.join(", ", outline.packages().keySet()) + ", and " + problem,
        program.place());
  }

  /** Without the check, nothing shows that an unknown version makes no difference. */
  private static Check unchecked(Program program, String reason) throws Refused {
    if (program.version() == Program.Version.UNKNOWN) {
      throw BarePython.doubt(program, reason);
    }
    return notRun(reason);
  }

  private static Check notRun(String reason) {
    return new Check(Check.Status.NOT_RUN, reason, 0, 0, 0, null, null);
  }
}
