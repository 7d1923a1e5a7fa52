package io.github.hive2bq.core.scan;

import io.github.hive2bq.core.model.Effect;
import io.github.hive2bq.core.model.Reason;
import io.github.hive2bq.core.model.ReasonCode;
import io.github.hive2bq.core.model.Target;
import java.util.Optional;

/** Which effects rule out every target, whether the scan found them or the guard saw them. */
public final class Refusals {
  private Refusals() {}

  /** The refusal that the effect calls for. A suspicion calls for none. */
  public static Optional<Reason> of(Effect effect) {
    if (effect.evidence() == Effect.Evidence.LIBRARY) {
      return Optional.empty();
    }
    return switch (effect.type()) {
      case FILE_READ -> refuse(effect, ReasonCode.USES_LOCAL_FILES, "it reads a local file");
      case FILE_WRITE -> refuse(effect, ReasonCode.USES_LOCAL_FILES, "it writes a local file");
      case MISSING_RESOURCE ->
          Optional.of(
              new Reason(
                  Target.NONE,
                  ReasonCode.MISSING_RESOURCE,
                  "it looks for the resource " + effect.call() + ", which is not on the class path",
                  effect.chain()));
      case PROCESS -> refuse(effect, ReasonCode.STARTS_PROCESS, "it starts a process");
      case HDFS -> refuse(effect, ReasonCode.USES_HDFS, "it uses HDFS or the distributed cache");
      case TASK ->
          refuse(effect, ReasonCode.DEPENDS_ON_TASK, "it depends on Hive's task or session");
      case NETWORK, ENVIRONMENT, CLOCK, RANDOM -> Optional.empty();
    };
  }

  private static Optional<Reason> refuse(Effect effect, ReasonCode code, String clause) {
    return Optional.of(
        new Reason(Target.NONE, code, clause + ", through " + effect.call(), effect.chain()));
  }
}
