package io.github.hive2bq.core.js.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Regular expressions: constant ones, which the build translates, and generated ones. */
public final class Regexes extends Probe {
  private static final String[] ATOMS = {
    "a",
    "b",
    "é",
    "😀",
    ".",
    "\\d",
    "\\w",
    "\\s",
    "\\W",
    "\\h",
    "\\R",
    "[ab]",
    "[^a]",
    "[a-z&&[^b]]",
    "[]a-]",
    "\\p{L}",
    "\\p{IsHan}",
    "\\P{Lu}",
    "\\p{Punct}",
    "\\x41",
    "\\Q.\\E",
    ",",
    "\\n",
    " "
  };

  private String pattern(int depth) {
    StringBuilder out = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      int kind = random.nextInt(depth > 0 ? 10 : 7);
      if (kind == 0) {
        out.append(
            pick(
                "^",
                "$",
                "\\b",
                "\\B",
                "\\Z",
                "\\z",
                "\\G",
                "(?<=a)",
                "(?<![b,])",
                "(?=\\w)",
                "(?!a)",
                "\\1"));
        continue;
      }
      out.append(
          kind < 7
              ? pick(ATOMS)
              : pick("(", "(", "(?:", "(?>", "(?i:")
                  + pattern(depth - 1)
                  + pick("", "", "|" + pattern(0))
                  + ")");
      out.append(
          random.nextBoolean()
              ? ""
              : pick("*", "+", "?", "{2}", "{1,2}") + pick("", "", "", "?", "+"));
    }
    return out.toString();
  }

  @Override
  protected void run() {
    for (int i = 0; i < 3; i++) {
      String regex =
          random.nextInt(12) == 0
              ? join(4, "(", ")", "[", "]", "{", "}", "*", "a", "\\", "-", "1", "?", "|")
              : pick("", "", "", "(?i)", "(?m)", "(?s)", "(?x)") + pattern(2);
      String text = random.nextBoolean() ? text() : join(8, "a", "b", "A", ",", " ", "1");
      String replacement = pick("<$0>", "$1", "\\$", "", "$");
      on(regex, text, replacement);
      see("find", () -> matches(Pattern.compile(regex).matcher(text)));
      see(
          "whole",
          () ->
              new Object[] {text.matches(regex), Pattern.compile(regex).matcher(text).lookingAt()});
      see(
          "split",
          () -> new Object[] {text.split(regex), text.split(regex, -1), text.split(regex, 2)});
      see("replace", () -> text.replaceAll(regex, replacement));
    }
    String text = text();
    on(text);
    see("empty", () -> new Object[] {text.split(""), text.split("(?=a)")});
    see("named", () -> text.replaceAll("(?<first>\\w)(\\S)", "$2${first}"));
    see("unicode", () -> text.replaceFirst("(?iu)é|σ|I", "x") + text.replaceAll("(?U)\\w", "w"));
    String property =
        pick(
            "InGreek",
            "InCJK Unified Ideographs",
            "InLatin-1Supplement",
            "block=arabic",
            "InNowhere",
            "IsLatn",
            "sc=Grek",
            "IsXyzw",
            "IsIdeographic",
            "IsTitlecase",
            "IsHex_Digit",
            "javaMirrored",
            "javaDefined",
            "javaTitleCase",
            "javaUnicodeIdentifierStart",
            "javaIdentifierIgnorable",
            "javaNothing");
    see(property, () -> text.replaceAll("\\p{" + property + "}", "#"));
    see(
        "quoted apart",
        () -> {
          StringBuilder each = new StringBuilder();
          text.chars().forEach(c -> each.append(Pattern.quote("" + (char) c)));
          return new Object[] {text.matches(each.toString()), text.matches(Pattern.quote(text))};
        });
    see("quoted", () -> text.split(Pattern.quote("\\E$")));
  }

  private static Object matches(Matcher matcher) {
    List<Object> found = new ArrayList<>();
    while (matcher.find()) {
      for (int group = 0; group <= matcher.groupCount(); group++) {
        found.add(matcher.start(group) + ":" + matcher.end(group) + ":" + matcher.group(group));
      }
    }
    return found;
  }
}
