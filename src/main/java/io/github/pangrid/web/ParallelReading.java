package io.github.pangrid.web;

import io.github.pangrid.batch.InOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Reads many inputs on every core, and tells of its progress. */
final class ParallelReading {
  private ParallelReading() {}

  /** Reads one input, whose index counts from 0. */
  interface Job<R> {
    R run(int index) throws IOException;
  }

  /** The results are in the order of the inputs. */
  static <R> List<R> of(
      List<String> inputs,
      Job<R> job,
      BiFunction<Integer, Throwable, R> onFailure,
      Progress progress)
      throws IOException {
    List<R> results = new ArrayList<>();
    progress.reached(Progress.Stage.READING, 0, inputs.size());
    try (InOrder<R> jobs =
        new InOrder<>(
            result -> {
              results.add(result);
              progress.reached(Progress.Stage.READING, results.size(), inputs.size());
            })) {
      for (int i = 0; i < inputs.size(); i++) {
        int index = i;
        jobs.submit(
            inputs.get(i).length(),
            () -> job.run(index),
            failure -> onFailure.apply(index, failure));
      }
      jobs.finish();
    }
    return results;
  }
}
