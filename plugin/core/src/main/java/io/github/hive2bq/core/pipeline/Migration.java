package io.github.hive2bq.core.pipeline;

import io.github.hive2bq.core.check.Checker;
import io.github.hive2bq.core.engine.Engines;
import io.github.hive2bq.core.hiveql.Script;
import io.github.hive2bq.core.hiveql.Statement;
import io.github.hive2bq.core.js.JsCompiler;
import io.github.hive2bq.core.model.ClassPath;
import io.github.hive2bq.core.model.FunctionSettings;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.InvalidInputException;
import io.github.hive2bq.core.model.Migrated;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.model.Toolbox;
import io.github.hive2bq.core.names.FunctionNames;
import io.github.hive2bq.core.names.FunctionsCsv;
import io.github.hive2bq.core.names.Registration;
import io.github.hive2bq.core.remote.RemoteFolder;
import io.github.hive2bq.core.render.Renderer;
import io.github.hive2bq.core.render.Templates;
import io.github.hive2bq.core.report.Baseline;
import io.github.hive2bq.core.report.Console;
import io.github.hive2bq.core.report.Gate;
import io.github.hive2bq.core.report.Report;
import io.github.hive2bq.core.report.Reporter;
import io.github.hive2bq.core.report.Reports;
import io.github.hive2bq.core.report.Sources;
import io.github.hive2bq.core.scan.Scanner;
import io.github.hive2bq.core.selftest.Selftest;
import io.github.hive2bq.core.transform.Transforms;
import io.github.hive2bq.core.worker.WorkerPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The pipeline: scan, signatures, translate, check, render, report, gate. */
final class Migration {
  private final Request request;
  private final Toolbox toolbox;
  private final Store store;
  private final Progress progress;
  private final Set<String> warnings = new LinkedHashSet<>();

  Migration(Request request, Toolbox toolbox, Store store, Progress progress) {
    this.request = request;
    this.toolbox = toolbox;
    this.store = store;
    this.progress = progress;
  }

  Verdict run(Scanner.Scanned scanned, Path staging, Baseline baseline) throws IOException {
    List<HiveFunction> functions = review(scanned);
    List<Statement> hiveQl = Script.statements(request.scriptRoots(), warnings::add);
    Map<String, List<String>> names = name(functions, hiveQl);

    try (WorkerPool sandbox = new WorkerPool(toolbox, request.classPath(), request.cluster());
        Engines engines = Engines.forked(toolbox);
        Transforms transforms =
            Scripts.find(
                request,
                hiveQl,
                names.values().stream().flatMap(List::stream),
                toolbox,
                sandbox,
                warnings::add);
        JsCompiler compiler =
            new JsCompiler(toolbox, sandbox, request.classPath(), request.cluster(), store);
        Crew crew = new Crew(progress)) {
      if (!functions.isEmpty()) {
        crew.ahead(() -> sandbox.start(functions.size()));
        crew.ahead(engines::withoutSql);
      }
      Templates templates = new Templates(request.folders().templates());
      Reporter reporter =
          new Reporter(
              request.deployment(),
              new Sources(request.folders().sources(), request.folders().base()));
      // Loading FreeMarker and Jackson is most of the work of the last stages, which use one core.
      crew.whenIdle(
          () -> Reports.files(reporter.report(List.of()), List.of(), Map.of(), templates));
      Supplied supplied = new Supplied(request, Scripts.allNames(names, transforms));
      Checker checker = new Checker(engines);
      Keys keys = new Keys(request, toolbox, functions);

      // Signatures, inputs and SQL, with its check, are settled one function at a time.
      Examiner examiner = new Examiner(request, sandbox, checker, store, keys, supplied, functions);
      Fallbacks fallbacks = new Fallbacks(sandbox, engines, store, crew, progress);
      Consumer<Study> prepare =
          study ->
              fallbacks.prepare(
                  Plan.open(Plan.of(List.of(study), names), Target.JS, request), compiler);
      List<Plan> plans =
          Plan.of(crew.map("examined", functions, each -> examiner.examine(each, prepare)), names);
      plans.forEach(supplied::verifyNames);

      // What SQL leaves goes to JavaScript, and what that leaves to the service.
      Map<String, String> libraries = new TreeMap<>(supplied.libraries());
      libraries.putAll(fallbacks.javaScript(Plan.open(plans, Target.JS, request), compiler));
      fallbacks.remote(Plan.open(plans, Target.REMOTE, request));
      List<Migrated> migrated = new ArrayList<>(plans.stream().map(Plan::outcome).toList());
      Scripts scripts = new Scripts(transforms, supplied, checker, store, keys);
      migrated.addAll(crew.map("scripts", transforms.names(), scripts::migrate));

      List<Migrated> settled = List.copyOf(migrated);
      Future<?> service = crew.begin(() -> writeService(staging.resolve("remote"), settled));
      Renderer renderer = new Renderer(templates, request.deployment(), migrated);
      Map<String, String> files = new TreeMap<>(renderer.files());

      libraries.forEach((name, text) -> files.put("js/" + name, text));
      migrated =
          new Analysis(renderer, request.deployment(), engines).of(migrated, store, keys, crew);
      files.putAll(Selftest.files(migrated, renderer.catalog(), request.deployment(), templates));
      store.put(Build.MIGRATED, migrated.toArray(Migrated[]::new));
      Report report = reporter.report(migrated);
      List<Gate.Finding> findings = new Gate(request.policy(), baseline).judge(report);
      files.putAll(Reports.files(report, findings, renderer.statements(), templates));

      for (Map.Entry<String, String> file : files.entrySet()) {
        Templates.write(staging.resolve(file.getKey()), file.getValue());
      }
      Crew.await(service);
      return Verdict.of(summary(report, renderer), List.copyOf(warnings), findings);
    }
  }

  private List<HiveFunction> review(Scanner.Scanned scanned) {
    List<HiveFunction> functions = scanned.functions();
    for (Path library : scanned.preferred()) {
      warnings.add(
          "Hive holds another version of %s, which lacks a method that the functions call, so they run on their own."
              .formatted(library.getFileName()));
    }
    Set<String> found = functions.stream().map(HiveFunction::className).collect(Collectors.toSet());
    Set<String> configured = new HashSet<>();
    boolean filtered = !request.includes().isEmpty() || !request.excludes().isEmpty();
    for (FunctionSettings settings : request.functions()) {
      if (!configured.add(settings.className())) {
        throw new InvalidInputException(
            "The functions setting lists " + settings.className() + " twice.");
      }
      // A parent pom may list the functions of all its modules.
      if (!found.contains(settings.className()) && !filtered) {
        warnings.add(
            "The functions setting lists "
                + settings.className()
                + ", which is not a Hive function of this module.");
      }
    }
    if (functions.isEmpty() && !request.includes().isEmpty()) {
      warnings.add("No function matches the includes setting " + request.includes() + ".");
    }
    if (!functions.isEmpty()) {
      progress.say("Migrating " + Console.count(functions.size(), "Hive function"));
    }
    return functions;
  }

  private Map<String, List<String>> name(List<HiveFunction> functions, List<Statement> hiveQl) {
    List<Registration> registrations = new ArrayList<>();
    hiveQl.forEach(statement -> Registration.of(statement).ifPresent(registrations::add));
    registrations.addAll(FunctionsCsv.read(request.folders().scripts(), warnings::add));
    return FunctionNames.assign(functions, request.functions(), registrations, warnings::add);
  }

  private void writeService(Path folder, List<Migrated> migrated) {
    List<RemoteFolder.Entry> served =
        migrated.stream()
            .flatMap(function -> function.routines().stream())
            .filter(routine -> routine.translation().target() == Target.REMOTE)
            .map(routine -> new RemoteFolder.Entry(routine.name(), routine.signatures().get(0)))
            .toList();
    if (served.isEmpty()) {
      return;
    }
    Path service = toolbox.classPath(Toolbox.Tool.SERVICE).get(0);
    boolean jython =
        migrated.stream()
            .anyMatch(function -> function.script() && function.target() == Target.REMOTE);
    ClassPath classPath =
        jython ? Transforms.withJython(request.classPath(), toolbox) : request.classPath();
    try {
      RemoteFolder.write(
          folder, served, classPath, request.cluster(), service, toolbox.javaRelease());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> summary(Report report, Renderer renderer) {
    List<String> lines = new ArrayList<>(Console.summary(report));
    lines.add("Output: " + request.folders().output());
    renderer
        .placeholders()
        .forEach(
            (placeholder, setting) ->
                lines.add(
                    "The DDL has the placeholder %s: follow DEPLOY.md, use Terraform, or set hive2bq.%s."
                        .formatted(placeholder, setting)));
    return lines;
  }
}
