package io.github.hive2bq.core.js.slice;

import io.github.hive2bq.core.js.classes.Classlib;
import io.github.hive2bq.core.js.classes.LocaleData;
import io.github.hive2bq.core.model.Place;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The locales and date patterns that code names. A script holds the data of those locales, and any
 * of them is taken to reach every call that has a locale for an argument.
 */
final class Formats {
  private static final String LOCALE = "java/util/Locale";

  /** The methods that have what they need of every supported locale. */
  private static final Pattern LOCALISED =
      Pattern.compile(
          "java/(util/(Locale|Formatter|(Gregorian)?Calendar)\\..*|lang/String\\..*|io/Print\\w+\\..*"
              + "|text/(NumberFormat|DecimalFormatSymbols|DateFormatSymbols|SimpleDateFormat)\\..*"
              + "|time/(temporal/WeekFields\\.of|format/DateTimeFormatter\\.(ofPattern|withLocale)))");

  private static final Pattern TAKES_PATTERN =
      Pattern.compile(
          "java/(text/SimpleDateFormat\\.(<init>|applyPattern)|time/format/DateTimeFormatter(\\.ofPattern|Builder\\.appendPattern))");

  /** The fields of java.time's patterns that are known only in English. */
  private static final Pattern ENGLISH_ONLY = Pattern.compile("[zOGLc]|[Qq]{3}|([MEea])\\1{4}");

  private static final Pattern NEWER_LETTERS = Pattern.compile("[gvB]");

  /** A fraction straight after a number, unless it is of 3, 6 or 9 digits. */
  private static final Pattern JOINED_FRACTION = Pattern.compile("[yuYMwdDHhkKms](SSS)*SS?(?!S)");

  private final Program program;
  private final Set<Locale> foreign = new LinkedHashSet<>();

  /** What only English would do for, each with the calls that lead to it. */
  private final Map<String, List<Place>> english = new LinkedHashMap<>();

  private @Nullable List<Place> changesCase;
  private @Nullable List<Place> hasDates;
  private boolean legacyZones;
  private boolean modernZones;

  Formats(Program program) {
    this.program = program;
  }

  /** Notes a locale that is in use. */
  void use(Locale locale) {
    if (!LocaleData.ENGLISH.contains(locale)
        && foreign.add(locale)
        && !LocaleData.isSupported(locale)) {
      throw Obstacle.lacking(
          "it uses the locale " + locale + ", whose digits, signs or calendar JavaScript lacks",
          program.chain());
    }
  }

  /** Notes that a static field of the class library is read. */
  void read(String owner, String name) {
    if (owner.equals(LOCALE)) {
      use(LocaleData.constants().getOrDefault(name, Locale.ROOT));
    }
  }

  void call(String method, String descriptor, List<Val> arguments) {
    if (method.equals(LOCALE + ".<init>") || method.equals(LOCALE + ".of")) {
      construct(List.of(), arguments.subList(method.endsWith(">") ? 1 : 0, arguments.size()));
    } else if (descriptor.matches(".*Ljava/util/Locale;.*\\).*")
        && !LOCALISED.matcher(method).matches()) {
      needsEnglish("calls " + method.replace('/', '.'));
    }
    if (method.matches("java/lang/String.to\\w+Case") && arguments.size() > 1) {
      changesCase();
    }
    if (TAKES_PATTERN.matcher(method).matches() && descriptor.startsWith("(Ljava/lang/String;")) {
      Val patterns = arguments.get(method.endsWith("ofPattern") ? 0 : 1);
      for (Object each : patterns.isAny() ? Set.of(Val.ANY) : patterns.elements()) {
        pattern(
            each instanceof String known ? known : each == Val.NULL ? "" : null,
            method.contains("time/"));
      }
    } else if (method.matches(
        "java/time/format/DateTimeFormatterBuilder.append\\w*(Text|Localized\\w*)")) {
      needsEnglish("builds a format with names");
      modernZones |= method.contains("Zone");
    }
  }

  private void construct(List<String> known, List<Val> rest) {
    if (rest.isEmpty()) {
      List<String> parts = Stream.concat(known.stream(), Stream.of("", "")).toList();
      use(new Locale(parts.get(0), parts.get(1), parts.get(2)));
      return;
    }
    for (String part : LibraryCalls.literals(rest.get(0), "it uses a locale")) {
      construct(
          Stream.concat(known.stream(), Stream.of(part)).toList(), rest.subList(1, rest.size()));
    }
  }

  /**
   * Notes a date pattern.
   *
   * @param text null if only running code knows it
   */
  void pattern(@Nullable String text, boolean modern) {
    String letters = text == null ? "z" : text.replaceAll("'[^']*'", "");
    if (modern && (text == null || NEWER_LETTERS.matcher(letters).find())) {
      throw Obstacle.lacking(
          "it has a java.time pattern that "
              + (text == null ? "only running code knows, and that may hold" : "holds")
              + " the letter g, v or B, which JavaScript lacks",
          program.chain());
    }
    if (modern && text != null && JOINED_FRACTION.matcher(text).find()) {
      throw Obstacle.lacking(
          "it has the java.time pattern "
              + text
              + ", whose fraction JavaScript cannot tell from the digits before it",
          program.chain());
    }
    if (modern ? ENGLISH_ONLY.matcher(letters).find() : letters.contains("z")) {
      needsEnglish(
          "has "
              + (text == null
                  ? "a date pattern that only running code knows"
                  : "the date pattern " + text));
    }
    hasDates = modern ? hasDates : program.chain();
    legacyZones |= !modern && (letters.contains("z") || letters.contains("Z"));
    modernZones |= modern && letters.contains("z");
  }

  void changesCase() {
    changesCase = program.chain();
  }

  void needsEnglish(String use) {
    english.computeIfAbsent(use, key -> program.chain());
  }

  /**
   * The calls that give the class library its data.
   *
   * @throws Obstacle if a locale may go where only English will do
   */
  List<Recipes.Recipe> preludes() {
    List<Recipes.Recipe> calls = new ArrayList<>();
    for (Locale locale : foreign) {
      DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
      if (changesCase != null && Set.of("tr", "az", "lt").contains(locale.getLanguage())) {
        english.put("changes the case of text", changesCase);
      } else if (hasDates != null
          && (symbols.getMinusSign() != '-' || !symbols.getExponentSeparator().equals("E"))) {
        english.put("has a date format", hasDates);
      }
      if (!english.isEmpty()) {
        Map.Entry<String, List<Place>> use = english.entrySet().iterator().next();
        throw Obstacle.lacking(
            "it uses the locale "
                + locale
                + " and "
                + use.getKey()
                + ", for which JavaScript has only English",
            use.getValue());
      }
      calls.add(define("text/Conventions", LocaleData.all(locale)));
    }
    if (program.called.stream().anyMatch(method -> method.startsWith("parse"))) {
      if (legacyZones) {
        calls.add(define("text/ZoneNames", ZoneNameData.legacy()));
      }
      if (modernZones) {
        calls.add(define("time/ZoneTextPatches", ZoneNameData.modern()));
      }
    }
    return calls;
  }

  private static Recipes.Recipe define(String owner, String data) {
    return new Recipes.Recipe(
        Classlib.ROOT + owner, "define", "(Ljava/lang/String;)V", List.of(data));
  }
}
