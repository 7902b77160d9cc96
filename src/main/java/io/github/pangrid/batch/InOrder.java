package io.github.pangrid.batch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Runs jobs on every core, and hands their results over in the order in which they came. */
public final class InOrder<R> implements AutoCloseable {
  /** How many characters of input may wait or be at work, which bounds the memory. */
  private static final int WINDOW = 1 << 19;

  private static final int LEAST_WEIGHT = 2048;

  /** Slow jobs, such as downloads, are still reported as they end. */
  private static final int LONGEST_SLEEP_MILLIS = 50;

  /** The heap that one job may need, as when it paints a large PNG. */
  private static final long HEAP_PER_JOB = 96 << 20;

  /** Takes results one by one, on the thread that submits. */
  public interface Sink<R> {
    void accept(R result) throws IOException;
  }

  private record Job<R>(int weight, Future<R> result, Function<Throwable, R> onFailure) {}

  private final ExecutorService cores =
      Executors.newFixedThreadPool(
          (int)
              Math.max(
                  1,
                  Math.min(
                      Runtime.getRuntime().availableProcessors(),
                      Runtime.getRuntime().maxMemory() / HEAP_PER_JOB)));
  private final Deque<Job<R>> jobs = new ArrayDeque<>();
  private final Sink<R> sink;
  private int waiting;

  public InOrder(Sink<R> sink) {
    this.sink = sink;
  }

  /** Waits while too much is at work already. {@code length} is that of the job's input. */
  public void submit(int length, Callable<R> job, Function<Throwable, R> onFailure)
      throws IOException {
    int weight = Math.max(LEAST_WEIGHT, length);
    if (waiting > WINDOW - weight) {
      awaitOlderHalf();
    }
    finishDownTo(WINDOW - weight);
    jobs.add(new Job<>(weight, cores.submit(job), onFailure));
    waiting += weight;
  }

  /** Waits for the jobs that are left. */
  public void finish() throws IOException {
    finishDownTo(0);
  }

  /** Sleeping through many jobs at once spares the cores a switch of threads for each. */
  private void awaitOlderHalf() {
    try {
      for (Job<R> middle : jobs.stream().skip(jobs.size() / 2).limit(1).toList()) {
        middle.result().get(LONGEST_SLEEP_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (ExecutionException | TimeoutException handledInItsTurn) {
      // Each job's result or failure is handed over when those before it have been.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void finishDownTo(int weight) throws IOException {
    while (!jobs.isEmpty() && (waiting > weight || jobs.element().result().isDone())) {
      Job<R> job = jobs.remove();
      waiting -= job.weight();
      sink.accept(resultOf(job));
    }
  }

  private R resultOf(Job<R> job) throws IOException {
    try {
      return job.result().get();
    } catch (ExecutionException e) {
      return job.onFailure().apply(requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  @Override
  public void close() {
    cores.shutdownNow();
  }
}
