package io.github.hive2bq.core.js.probe;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Base64;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;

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
    see("digits", () -> new Object[] {0.1f, 1.0E10f, 3.4028235E38f, 2.0E-3f, Double.MIN_VALUE});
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
  }
}
