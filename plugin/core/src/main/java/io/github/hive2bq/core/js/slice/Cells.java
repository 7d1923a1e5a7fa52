package io.github.hive2bq.core.js.slice;

import java.util.HashMap;
import java.util.Map;

/** What an array of references may hold, position by position. */
final class Cells {
  private final Program program;
  private final Map<Object, Fact> placed = new HashMap<>();

  /** What is stored at positions that are not known. */
  private final Fact unplaced = new Fact();

  private final Fact all = new Fact();

  final Fact length = new Fact();

  Cells(Program program) {
    this.program = program;
  }

  Val read(Val positions) {
    return positions.isAny()
        ? program.read(all)
        : positions.flatMap(position -> program.read(at(position))).join(program.read(unplaced));
  }

  void write(Val positions, Val value) {
    program.add(all, value);
    if (positions.isAny()) {
      program.add(unplaced, value);
    }
    positions.elements().forEach(position -> program.add(at(position), value));
  }

  private Fact at(Object position) {
    return placed.computeIfAbsent(position, key -> new Fact());
  }
}
