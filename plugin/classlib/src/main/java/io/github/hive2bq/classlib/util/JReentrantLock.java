package io.github.hive2bq.classlib.util;

import io.github.hive2bq.classlib.Replaces;

/** A lock for one thread. */
@Replaces("java.util.concurrent.locks.ReentrantLock")
public class JReentrantLock {
  private int holds;

  public void lock() {
    holds++;
  }

  public boolean tryLock() {
    lock();
    return true;
  }

  public void unlock() {
    if (holds == 0) {
      throw new IllegalMonitorStateException();
    }
    holds--;
  }
}
