package io.github.hive2bq.core.engine;

import io.github.hive2bq.core.model.PackedList;
import io.github.hive2bq.runtime.Outcome;
import io.github.hive2bq.runtime.SqlType;
import java.io.Serializable;
import java.util.List;

/** What an engine made of some code and its inputs. */
public sealed interface Reply extends Serializable {
  /**
   * The code ran.
   *
   * @param outcomes one for each input, in order
   */
  record Answers(SqlType type, List<Outcome> outcomes) implements Reply {
    public Answers {
      outcomes = PackedList.copyOf(outcomes);
    }
  }

  /** The code is not valid, whatever its inputs. */
  record Rejected(String message) implements Reply {}
}
