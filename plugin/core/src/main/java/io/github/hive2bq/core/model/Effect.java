package io.github.hive2bq.core.model;

import java.io.Serializable;
import java.util.List;

/**
 * Something beyond computing that a function does, found by the scan or seen by the guard.
 *
 * @param call the effectful method, such as {@code java.net.Socket.connect}
 * @param chain the calls that lead to it, outermost first
 */
public record Effect(Type type, String call, List<Place> chain, Evidence evidence)
    implements Serializable {

  public Effect {
    chain = List.copyOf(chain);
  }

  /** What the effect touches. */
  public enum Type {
    NETWORK,
    FILE_READ,
    FILE_WRITE,
    /** A class-path resource that is not there. The call is its name. */
    MISSING_RESOURCE,
    PROCESS,
    HDFS,
    TASK,
    ENVIRONMENT,
    CLOCK,
    RANDOM
  }

  /** How it is known. */
  public enum Evidence {
    /** The user's own code makes the call. */
    OWN_CODE,
    /** A path inside a library might: a suspicion, which running under the guard settles. */
    LIBRARY,
    /** The guard saw the call. */
    OBSERVED
  }
}
