package org.teavm.model.optimization;

import org.teavm.model.Program;

/**
 * Moves nothing. TeaVM's pass takes a null check out of a loop that might never have made it, and
 * V8 moves what is safe to move.
 */
public final class LoopInvariantMotion implements MethodOptimization {
  @Override
  public boolean optimize(MethodOptimizationContext context, Program program) {
    return false;
  }
}
