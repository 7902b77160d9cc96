package io.github.pangrid.web;

import io.github.pangrid.Output;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Booklets and pixels take turns, which leaves a core and the heap to everything else. */
final class LargeJobs {
  private final Semaphore turn = new Semaphore(1, true);

  Output run(Supplier<Output> job) {
    turn.acquireUninterruptibly();
    try {
      return job.get();
    } finally {
      turn.release();
    }
  }
}
