package io.github.hive2bq.core.js;

import io.github.hive2bq.core.js.teavm.Batch;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Decides which routines are inline and which share a library, and collects the results. */
final class Linker {
  /** BigQuery's limits, from its quotas page, which does not say whether a KB is 1,000 bytes. */
  static final int MAX_INLINE = 32_000;

  static final int MAX_LIBRARY = 1_000_000;

  /** Past this, no script has been seen to be inline, so it is not tried. */
  private static final int INLINE_INSTRUCTIONS = 5_000;

  /** A library's share of instructions and image bytes, which leaves room for the class library. */
  private static final int LIBRARY_WEIGHT = 450_000;

  private final TeaVms compilers;
  private final Map<JsRequest, JsResult> results = new ConcurrentHashMap<>();
  private final Map<String, String> libraries = new ConcurrentHashMap<>();

  Linker(TeaVms compilers) {
    this.compilers = compilers;
  }

  JsResult resultOf(JsRequest request) {
    return Objects.requireNonNull(results.get(request));
  }

  Map<String, String> libraries() {
    return libraries;
  }

  void ruleOut(JsRequest request, Reason reason) {
    results.put(request, new JsResult.RuledOut(reason));
  }

  /** Settles the unit by itself, unless it needs a library. */
  boolean inline(Unit unit) {
    if (unit.slice().instructions() > INLINE_INSTRUCTIONS
        || unit.slice().image().length > 2 * MAX_INLINE) {
      return false;
    }
    Batch.Answer answer =
        compilers.compile(List.of(unit), MAX_INLINE - Scripts.overhead(unit.aggregate()));
    if (answer instanceof Batch.Failed failed) {
      ruleOut(unit.request(), failed.reason());
    } else if (answer instanceof Batch.Built built) {
      Wrapper wrapper = new Wrapper(unit);
      String code = Scripts.inline(built, unit.request(), wrapper.scriptArguments());
      if (size(code) <= MAX_INLINE) {
        results.put(unit.request(), new JsResult.Compiled(wrapper.around(code, List.of())));
      }
    }
    return results.containsKey(unit.request());
  }

  /** Compiles the units into as few libraries as will hold them. */
  void share(List<Unit> units) {
    List<List<Unit>> groups = new ArrayList<>();
    for (Unit unit : units) {
      List<Unit> group = groups.stream().filter(each -> takes(each, unit)).findFirst().orElse(null);
      if (group == null) {
        group = new ArrayList<>();
        groups.add(group);
      }
      group.add(unit);
    }
    while (!groups.isEmpty()) {
      groups = TeaVms.inParallel(groups, this::link).stream().flatMap(List::stream).toList();
    }
  }

  private static boolean takes(List<Unit> group, Unit unit) {
    return group.get(0).aggregate() == unit.aggregate()
        && group.stream().allMatch(member -> member.slice().agreesWith(unit.slice()))
        && weight(Stream.concat(group.stream(), Stream.of(unit)).toList()) <= LIBRARY_WEIGHT;
  }

  /**
   * Roughly the bytes that the units add to a script. They share the methods that they have in
   * common.
   */
  private static int weight(List<Unit> units) {
    Map<String, Integer> methods = new HashMap<>();
    int images = 0;
    for (Unit unit : units) {
      images += unit.slice().image().length / 2;
      unit.slice()
          .live()
          .forEach(
              (owner, live) ->
                  live.forEach(
                      (method, bits) ->
                          methods.merge(owner + method, bits.cardinality(), Math::max)));
    }
    return images + 4 * methods.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** Makes one library of the group, or gives the smaller groups to try instead. */
  private List<List<Unit>> link(List<Unit> group) {
    Batch.Answer answer = compilers.compile(group, 0);
    if (answer instanceof Batch.Failed failed) {
      return group.size() == 1 ? giveUp(group, failed.reason()) : withoutCulprits(group, failed);
    }
    Scripts.Library library = Scripts.library((Batch.Built) answer, group.get(0).aggregate());
    if (size(library.text()) > MAX_LIBRARY) {
      String message =
          "its script has " + size(library.text()) + " bytes, and a library holds 1 MB";
      return group.size() == 1
          ? giveUp(group, new Reason(Target.JS, ReasonCode.JS_TOO_LARGE, message, List.of()))
          : halves(group);
    }
    libraries.put(library.file(), library.text());
    for (int i = 0; i < group.size(); i++) {
      JsRequest request = group.get(i).request();
      Wrapper wrapper = new Wrapper(group.get(i));
      String code = Scripts.linked(library, i, request, wrapper.scriptArguments());
      results.put(request, new JsResult.Compiled(wrapper.around(code, List.of(library.file()))));
    }
    return List.of();
  }

  private List<List<Unit>> giveUp(List<Unit> group, Reason reason) {
    ruleOut(group.get(0).request(), reason);
    return List.of();
  }

  /** Only a run of its own shows that a suspect fails, and with the right chain of calls. */
  private List<List<Unit>> withoutCulprits(List<Unit> group, Batch.Failed failed) {
    TeaVms.inParallel(
        failed.suspects().stream().map(group::get).toList(),
        suspect ->
            compilers.analyse(suspect) instanceof Batch.Failed own
                ? giveUp(List.of(suspect), own.reason())
                : List.of());
    List<Unit> rest = group.stream().filter(unit -> !results.containsKey(unit.request())).toList();
    return rest.size() == group.size() ? halves(group) : rest.isEmpty() ? List.of() : List.of(rest);
  }

  private static List<List<Unit>> halves(List<Unit> group) {
    int middle = group.size() / 2;
    return List.of(group.subList(0, middle), group.subList(middle, group.size()));
  }

  private static int size(String code) {
    return code.getBytes(StandardCharsets.UTF_8).length;
  }
}
