package io.github.hive2bq.core.js.probe;

import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One fixed case of each way in which TeaVM, as it comes, differs from a JVM. */
public final class KnownFaults extends Probe {
  @Override
  protected void run() {
    // No compiler knows that these are 0 and 1.
    int zero = random.nextInt(1);
    instructions(zero, zero + 1.0);
    formats();
    dates();
    strings();
    ties();
    repeats();
    offsets();
  }

  private void instructions(int zero, double one) {
    see("int / 0", () -> 7 / zero);
    see("int % 0", () -> 7 % zero);
    see("long / 0", () -> 7L / zero);
    see("casts", () -> new Object[] {(int) (1e10 * one), (long) (zero / 0.0)});
    see("float", () -> (double) ((float) one / 3 + 0.1f));
    see("round", () -> new Object[] {Math.round(-2.5 * one), Math.rint(2.5 * one)});
    see(
        "brackets",
        () ->
            new Object[] {
              3.5 * one * (2 * one / 3),
              0.1 * one + (0.2 * one + 0.3),
              7 * one % (2 * one * 3),
              5 - (int) (one / 2),
              one - -1.5
            });
    see("store", () -> ((Object[]) new String[1])[zero] = zero);
    see("negative size", () -> new int[zero - 1]);
    see("check in a loop", () -> unvisited(zero == 0 ? null : "", zero));
    see(
        "messages",
        () ->
            new Object[] {
              message(() -> 1 / zero),
              message(() -> Integer.parseInt("x")),
              message(() -> "a".substring(1, 0) + "") != null,
              message(() -> new SimpleDateFormat("y").parse("x"))
            });
  }

  private static int unvisited(String text, int times) {
    int total = 0;
    for (int i = 0; i < times; i++) {
      for (int j = 0; j < text.length(); j++) {
        total += j;
      }
    }
    return total;
  }

  private static String message(Callable<Object> code) {
    try {
      return "" + code.call();
    } catch (Exception e) {
      return e.getMessage();
    }
  }

  private void formats() {
    see("half up", () -> String.format("%.2f %.2f %.2f", 0.125, 1.005, 2.675));
    see(
        "conversions",
        () -> String.format("%e%n%tF %x", 1234.5, new Date(0), BigInteger.valueOf(-255)));
    see("per cent", () -> String.format("%d%% %d", 1, 2));
    see("decimal", () -> new DecimalFormat("0.00").format(2.675));
    see(
        "digits",
        () ->
            new Object[] {
              0.1f, 1.0E10f, 3.4028235E38f, 2.0E-3f, 0x1p-12f, 0x1p-96f, Double.MIN_VALUE
            });
    see("seeded", () -> new Random(42).nextInt(1000));
    see(
        "order",
        () ->
            new Object[] {
              new HashSet<>(List.of("pear", "fig", "apple", "kiwi")),
              new HashMap<>(new TreeMap<>(Map.of(17, 1, 1, 2, 33, 3, -5, 4)))
            });
  }

  private void dates() {
    see("compact", () -> new SimpleDateFormat("yyyyMMdd").parse("20230205").getTime());
    see("short", () -> new SimpleDateFormat("yyyy-MM-dd").parse("2023-2-5").getTime());
    see(
        "strict",
        () -> {
          SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd");
          format.setLenient(false);
          return format.parse("2023-02-30");
        });
    see(
        "weeks and zones",
        () -> new SimpleDateFormat("YYYY-ww W z zzzz").format(new Date(1_609_459_200_000L)));
    see("first day", () -> Calendar.getInstance().getFirstDayOfWeek());
  }

  private void strings() {
    see("split", () -> new Object[] {"abc".split(""), "aBcD".split("(?=[a-z])")});
    see(
        "regex",
        () -> "a 中\r\n".replaceAll("(?<han>\\p{IsHan})", "<${han}>").replaceAll("\\h|\\R", "_"));
    see("strip", () -> new Object[] {"\u2003a\u00A0\u2003".strip(), "\u2003".isBlank()});
    see("half a pair", () -> "a\uD83D".getBytes(StandardCharsets.UTF_8));
    see("bad Base64", () -> Base64.getDecoder().decode("a$b="));
    see("sigma", () -> "𐐀Σ a𐐀Σ aΣ𐀀a".toLowerCase() + "𐐀Σ".toLowerCase());
    see("half and whole", () -> "\uD83Da".compareToIgnoreCase("😀"));
    see("back to a half", () -> "\uDE00".offsetByCodePoints(1, -1));
    see("port", () -> new URI("x://h:080//a").normalize().getSchemeSpecificPart());
    see("signed host", () -> new URI("x://+1.2.3.4").getHost());
    see("blank in a jar", () -> new URL("jar:file:a!/# ").getRef());
    for (char c :
        "\1 |\u2047\u2100\u2A74\uFE13\uFE16\uFE55\uFE56\uFE5F\uFE6B\uFF03\uFF0F\uFF1A\uFF1F\uFF20\uFF21"
            .toCharArray()) {
      see("host " + (int) c, () -> new URL(pick("http", "file") + "://a" + c + "b/").getHost());
    }
    Properties properties = new Properties();
    see(
        "last backslash",
        () -> {
          properties.load(new StringReader("a\n\\\r\n"));
          return properties;
        });
    see("spare cells", () -> new ArrayList<>(List.of(1)).toArray(new Integer[] {7, 8, 9}));
    see("last int", () -> IntStream.rangeClosed(1, Integer.MAX_VALUE).findFirst());
    see("last long", () -> LongStream.rangeClosed(1, Long.MAX_VALUE).findFirst());
    see("long average", () -> LongStream.of(Long.MAX_VALUE, 2).average());
    see("null result", () -> Stream.of(1, null).reduce((a, b) -> b));
  }

  private void ties() {
    for (String text : List.of("2038579999", "999999999.99", "0.00", "0E+4", "-12E+7", "1E-8")) {
      BigDecimal value = new BigDecimal(text);
      see(text, () -> String.format("%.9e %<g ", value) + value.toEngineeringString());
    }
    RoundingMode mode = pick(RoundingMode.values());
    for (String pattern : List.of("0.00E0", "0.000", "#,##0.###")) {
      DecimalFormat format = new DecimalFormat(pattern);
      format.setRoundingMode(mode);
      for (Number tie : List.of(1365.0, 136.5, 5e-4, 4e-5, new BigDecimal("0.00050"))) {
        see(
            pattern + mode + tie,
            () -> format.format(tie) + " " + format.format(tie.doubleValue()));
      }
    }
  }

  private void repeats() {
    for (String regex : List.of("(\\R{2})", "(\\R){2}", "((?!a))*", "(?:(a)b)*ab")) {
      see(regex, () -> "\r\nabaab".replaceAll(regex, "<$1>"));
    }
    see("last turn", () -> "ab,cd,".replaceAll("(?:(\\w)+,)+", "$1"));
  }

  private void offsets() {
    for (String offset : List.of("+05", "+0530", "-05:30", "+19:00", "Z")) {
      see(offset, () -> Instant.parse("2020-01-02T03:04:05.6" + offset));
      see(offset, () -> OffsetDateTime.parse("2020-01-02T03:04" + offset));
    }
    see("towards zero", () -> Duration.ofNanos(-1_500_000).toMillis());
    see("least nanos", () -> Duration.ofNanos(Long.MIN_VALUE).toNanos());
    see("quarters", () -> LocalDate.of(2020, 1, 31).plus(301, IsoFields.QUARTER_YEARS));
    see("no pattern", () -> new SimpleDateFormat().format(new Date(0)));
  }
}
