package io.github.hive2bq.core.scan;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.HiveFunction;
import io.github.hive2bq.core.model.Place;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import io.github.hive2bq.core.scan.Classes.Found;
import io.github.hive2bq.core.scan.Hierarchy.Member;
import io.github.hive2bq.runtime.Form;
import io.github.hive2bq.runtime.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodNode;

/** Learns all that can be known of one function without running it. */
final class Survey {
  static final String DESCRIPTION = "Lorg/apache/hadoop/hive/ql/exec/Description;";
  private static final String UDF_TYPE = "Lorg/apache/hadoop/hive/ql/udf/UDFType;";
  private static final String WINDOW = "Lorg/apache/hadoop/hive/ql/exec/WindowFunctionDescription;";
  private static final List<String> EVALUATOR_METHODS =
      List.of("init", "iterate", "terminatePartial", "merge", "terminate");

  private final Hierarchy hierarchy;
  private final Found type;
  private final Form form;
  private final Set<String> roots;
  private final Map<Found, Boolean> ownership = new HashMap<>();

  Survey(Hierarchy hierarchy, Found type, Form form) {
    this.hierarchy = hierarchy;
    this.type = type;
    this.form = form;
    roots =
        hierarchy.supertypes(type.name()).found().stream()
            .filter(Found::followed)
            .map(found -> Packages.root(found.name()))
            .collect(Collectors.toSet());
  }

  /**
   * The methods that Hive calls for a row; for a generic aggregate, the one that picks its
   * evaluator.
   */
  List<Member> entries() {
    return switch (form) {
      case SIMPLE_UDF, GENERIC_UDF -> hierarchy.publicMethods(type.name(), "evaluate");
      case GENERIC_UDTF -> hierarchy.publicMethods(type.name(), "process");
      case GENERIC_UDAF -> hierarchy.publicMethods(type.name(), "getEvaluator");
      case SIMPLE_UDAF ->
          hierarchy.evaluators(type.name()).stream()
              .flatMap(name -> hierarchy.publicMethods(name, "iterate").stream())
              .toList();
    };
  }

  HiveFunction run() {
    List<Member> entries = entries();
    String className = type.name().replace('/', '.');
    Place place =
        entries.stream()
            .filter(member -> member.owner().followed())
            .findFirst()
            .map(Member::start)
            .orElse(new Place(className, "<init>", type.node().sourceFile, 0));
    Reach reach = reach(entries);
    // Hive marks UDFType as inherited, and Description not.
    Map<String, Object> declared =
        Literals.annotation(
                hierarchy.supertypes(type.name()).found().stream().map(Found::node), UDF_TYPE)
            .orElse(Map.of());
    boolean simple = form == Form.SIMPLE_UDF || form == Form.SIMPLE_UDAF;
    List<Effect> effects = reach.effects();
    return new HiveFunction(
        className,
        form,
        place,
        Literals.annotation(Stream.of(type.node()), DESCRIPTION)
            .map(Survey::description)
            .orElse(null),
        !Boolean.FALSE.equals(declared.get("deterministic")),
        effects,
        refusals(reach, effects, entries, declared, place),
        reach.ownClasses().stream().map(name -> name.replace('/', '.')).toList(),
        Literals.in(
            reach.ownMethods().stream()
                .map(step -> step.member().method())
                .filter(method -> !method.name.equals("getDisplayString"))),
        simple ? entries.stream().map(Survey::overload).toList() : List.of());
  }

  private Reach reach(List<Member> entries) {
    Reach reach = new Reach(hierarchy, this::isOwn);
    entries.forEach(reach::call);
    reach.create(type.name());
    if (form == Form.SIMPLE_UDAF) {
      for (String evaluator : hierarchy.evaluators(type.name())) {
        reach.create(evaluator);
        EVALUATOR_METHODS.forEach(
            name -> hierarchy.publicMethods(evaluator, name).forEach(reach::call));
      }
    }
    return reach.run();
  }

  private Reach reachFrom(List<Member> members) {
    Reach reach = new Reach(hierarchy, this::isOwn).assume(type.name());
    members.forEach(reach::call);
    return reach.runOwn();
  }

  /** The first reason of each kind. */
  private List<Reason> refusals(
      Reach reach,
      List<Effect> effects,
      List<Member> entries,
      Map<String, Object> declared,
      Place place) {
    List<Reason> reasons = new ArrayList<>();
    effects.forEach(effect -> Refusals.of(effect).ifPresent(reasons::add));
    if (form.kind() != Kind.UDAF) {
      Counters.find(reachFrom(entries).ownMethods(), hierarchy.supertypes(type.name()).names())
          .ifPresent(reasons::add);
      for (String flag : List.of("stateful", "impliesOrder")) {
        if (Boolean.TRUE.equals(declared.get(flag))) {
          reasons.add(ordered("it is declared @UDFType(" + flag + " = true)", place));
        }
      }
    } else if (Literals.annotation(Stream.of(type.node()), WINDOW)
        .filter(window -> Boolean.TRUE.equals(window.get("pivotResult")))
        .isPresent()) {
      reasons.add(
          ordered("it is a window function, with a result for each row of its partition", place));
    }
    if (form == Form.GENERIC_UDTF) {
      reachFrom(hierarchy.publicMethods(type.name(), "close"))
          .ownCalls()
          .forEach(
              (call, site) -> {
                if (call.name().equals("forward")
                    && hierarchy
                        .supertypes(call.owner())
                        .names()
                        .contains(Hierarchy.GENERIC_UDTF)) {
                  reasons.add(
                      new Reason(
                          Target.NONE,
                          ReasonCode.FORWARDS_FROM_CLOSE,
                          "it forwards rows from close(), after the last input row",
                          site.chain()));
                }
              });
    }
    hierarchy
        .supertypes(type.name())
        .missing()
        .forEach(name -> reasons.add(missing(name, List.of(place))));
    reach.missing().forEach((name, site) -> reasons.add(missing(name, site.chain())));
    Set<ReasonCode> codes = EnumSet.noneOf(ReasonCode.class);
    return reasons.stream().filter(reason -> codes.add(reason.code())).toList();
  }

  private static Reason ordered(String message, Place place) {
    return new Reason(Target.NONE, ReasonCode.DEPENDS_ON_EARLIER_ROWS, message, List.of(place));
  }

  private static Reason missing(String name, List<Place> chain) {
    return new Reason(
        Target.NONE,
        ReasonCode.MISSING_DEPENDENCY,
        "it needs the class " + name.replace('/', '.') + ", which is not on the class path",
        chain);
  }

  /**
   * The function's base classes are the user's wherever they are. In a fat jar, so is only what
   * shares a root package with them.
   */
  private boolean isOwn(Found found) {
    return ownership.computeIfAbsent(
        found,
        key -> {
          Source source = key.source();
          String name = key.name();
          return key.followed()
              && (hierarchy.supertypes(type.name()).names().contains(name.split("\\$", 2)[0])
                  || hierarchy.supertypes(type.name()).names().contains(name)
                  || (source != null
                      && (!Packages.relocated(name) || Packages.relocated(type.name()))
                      && (!source.fat() || roots.contains(Packages.root(name)))));
        });
  }

  private static HiveFunction.Description description(Map<String, Object> members) {
    return new HiveFunction.Description(
        (String) members.getOrDefault("name", ""),
        (String) members.getOrDefault("value", ""),
        (String) members.getOrDefault("extended", ""));
  }

  private static HiveFunction.Overload overload(Member member) {
    MethodNode method = member.method();
    return new HiveFunction.Overload(member.start(), method.desc, Literals.parameterNames(method));
  }
}
