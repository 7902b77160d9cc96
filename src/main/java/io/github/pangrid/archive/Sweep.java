package io.github.pangrid.archive;

import io.github.pangrid.batch.InOrder;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.util.Collection;

/** Works through an archive's files on every core. Each job's last step runs in its turn. */
public final class Sweep {
  /** What is left of a job once its turn has come. */
  public interface Step {
    Result run() throws IOException;
  }

  /** The work on one file. */
  public interface Job {
    Step prepare(String name) throws Exception;
  }

  private Sweep() {}

  /** A file whose job throws gets the status {@code failed}. */
  public static void run(
      Collection<String> names, Job job, String failed, InOrder.Sink<Result> results)
      throws IOException {
    try (InOrder<Step> jobs = new InOrder<>(step -> results.accept(step.run()))) {
      for (String name : names) {
        jobs.submit(
            0,
            () -> job.prepare(name),
            failure -> () -> Result.failure(failed, name, Errors.describe(failure)));
      }
      jobs.finish();
    }
  }
}
