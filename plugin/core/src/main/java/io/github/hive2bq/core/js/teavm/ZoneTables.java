package io.github.hive2bq.core.js.teavm;

import io.github.hive2bq.core.js.classes.Packing;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.stream.Stream;

/** This JDK's time zones, in the format that {@code classlib.time.Zone} reads. */
final class ZoneTables {
  /** Since this moment {@code java.util.TimeZone} knows of transitions. */
  private static final Instant LEGACY_START = Instant.parse("1900-01-01T00:00:00Z");

  private ZoneTables() {}

  static String one(ZoneId zone) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    write(out, TimeZone.getTimeZone(zone));
    return Packing.pack(out.toByteArray());
  }

  /** Each zone's identifier, and the size of what follows it. */
  static String all() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (String id : new TreeSet<>(List.of(TimeZone.getAvailableIDs()))) {
      ByteArrayOutputStream zone = new ByteArrayOutputStream();
      write(zone, TimeZone.getTimeZone(id));
      Packing.text(out, id);
      Packing.number(out, zone.size());
      out.writeBytes(zone.toByteArray());
    }
    return Packing.pack(out.toByteArray());
  }

  private static void write(ByteArrayOutputStream out, TimeZone zone) {
    ZoneRules rules = zone.toZoneId().getRules();
    Packing.text(out, zone.getID());
    Packing.text(out, zone.toZoneId().getId());
    for (int name = 0; name < 4; name++) {
      Packing.text(out, zone.getDisplayName(name % 2 == 1, name / 2, Locale.US));
    }
    Packing.signed(out, zone.getRawOffset() / 1000);
    Packing.signed(out, zone.getDSTSavings() / 1000);
    Packing.signed(out, zone.getOffset(LEGACY_START.toEpochMilli() - 1) / 1000);
    state(out, rules, Instant.MIN);
    // A change of standard time alone is no transition to java.time, but shows in zone names.
    List<Instant> changes = new ArrayList<>();
    for (ZoneOffsetTransition transition : rules.getTransitions()) {
      if (!changes.isEmpty()) {
        addChangeOfSavings(rules, changes, transition.getInstant().minusSeconds(1));
      }
      changes.add(transition.getInstant());
    }
    if (!changes.isEmpty() && rules.getTransitionRules().isEmpty()) {
      addChangeOfSavings(rules, changes, Instant.parse("2100-01-01T00:00:00Z"));
    }
    Packing.number(out, changes.size());
    long previous = 0;
    for (Instant change : changes) {
      Packing.signed(out, change.getEpochSecond() - previous);
      state(out, rules, change);
      previous = change.getEpochSecond();
    }
    Packing.number(out, rules.getTransitionRules().size());
    rules.getTransitionRules().forEach(rule -> write(out, rule));
  }

  private static void addChangeOfSavings(ZoneRules rules, List<Instant> changes, Instant until) {
    Instant low = changes.get(changes.size() - 1);
    Instant high = until;
    Duration savings = rules.getDaylightSavings(low);
    if (!savings.equals(rules.getDaylightSavings(high))) {
      while (high.getEpochSecond() - low.getEpochSecond() > 1) {
        Instant middle = Instant.ofEpochSecond((low.getEpochSecond() + high.getEpochSecond()) >> 1);
        if (savings.equals(rules.getDaylightSavings(middle))) {
          low = middle;
        } else {
          high = middle;
        }
      }
      changes.add(high);
      addChangeOfSavings(rules, changes, until);
    }
  }

  private static void state(ByteArrayOutputStream out, ZoneRules rules, Instant at) {
    Packing.signed(out, rules.getOffset(at).getTotalSeconds());
    Packing.signed(out, rules.getDaylightSavings(at).toSeconds());
  }

  private static void write(ByteArrayOutputStream out, ZoneOffsetTransitionRule rule) {
    // The time of day on the wall clock before the transition, which may fall on another day.
    LocalDateTime midnight = LocalDate.EPOCH.atStartOfDay();
    LocalDateTime stated =
        midnight.with(rule.getLocalTime()).plusDays(rule.isMidnightEndOfDay() ? 1 : 0);
    LocalDateTime wall =
        rule.getTimeDefinition()
            .createDateTime(stated, rule.getStandardOffset(), rule.getOffsetBefore());
    Stream.of(
            rule.getMonth().getValue(),
            rule.getDayOfMonthIndicator(),
            rule.getDayOfWeek() == null ? 0 : rule.getDayOfWeek().getValue(),
            (int) Duration.between(midnight, wall).toSeconds(),
            rule.getStandardOffset().getTotalSeconds(),
            rule.getOffsetBefore().getTotalSeconds(),
            rule.getOffsetAfter().getTotalSeconds())
        .forEach(number -> Packing.signed(out, number));
  }
}
