package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.archive.FileNames;
import io.github.pangrid.archive.WholeFile;
import io.github.pangrid.format.JsonRow;
import io.github.pangrid.link.TextInput;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Converts the rows of a file on every core, and writes their results in order as they come. */
final class Batch {
  /** How many characters of input may wait or be at work, which bounds the memory. */
  private static final int WINDOW = 1 << 19;

  private static final int LEAST_WEIGHT = 2048;

  private final Conversion conversion;
  private final @Nullable Path outDir;
  private final Console console;
  private final FileNames names = new FileNames();
  private final Deque<Job> jobs = new ArrayDeque<>();
  private int waiting;
  private int status = Exit.DONE;

  private record Job(BatchRow row, int weight, Future<List<Result>> results) {}

  private record Result(String line, int status, String error) {}

  Batch(Conversion conversion, @Nullable Path outDir, Console console) {
    this.conversion = conversion;
    this.outDir = outDir;
    this.console = console;
  }

  int run(String list, @Nullable Path report) throws IOException {
    try (TextInput lines = new TextInput(InputOptions.open(list, console))) {
      if (outDir != null) {
        Files.createDirectories(outDir);
      }
      if (report == null) {
        convertAll(lines, console.out());
      } else {
        WholeFile.write(report, out -> convertAll(lines, out));
      }
    }
    return status;
  }

  private void convertAll(TextInput lines, OutputStream out) throws IOException {
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      int number = 0;
      for (String line; (line = lines.line()) != null; ) {
        number++;
        if (line.isBlank() || line.stripLeading().startsWith("# ")) {
          continue;
        }
        BatchRow row = BatchRow.of(number, line.strip());
        int weight = Math.max(LEAST_WEIGHT, line.length());
        finishDownTo(WINDOW - weight, out);
        String name = outDir == null ? "" : names.next(row.id());
        jobs.add(new Job(row, weight, cores.submit(() -> convert(row, name))));
        waiting += weight;
      }
      finishDownTo(0, out);
    } finally {
      cores.shutdownNow();
    }
  }

  private void finishDownTo(int weight, OutputStream out) throws IOException {
    while (!jobs.isEmpty() && waiting > weight) {
      Job job = jobs.remove();
      waiting -= job.weight();
      for (Result result : resultsOf(job)) {
        out.write(result.line().getBytes(UTF_8));
        out.write('\n');
        if (result.status() != Exit.DONE) {
          console.note("line " + job.row().line() + ": " + result.error());
          status = status == Exit.FAILED ? status : result.status();
        }
      }
    }
  }

  private List<Result> resultsOf(Job job) throws IOException {
    try {
      return job.results().get();
    } catch (ExecutionException e) {
      return failures(job.row(), Errors.describe(requireNonNull(e.getCause())));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  private List<Result> convert(BatchRow row, String name) {
    if (!row.error().isEmpty()) {
      return failures(row, row.error());
    }
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle =
        conversion
            .edits()
            .applied(Pangrid.read(row.input(), conversion.reading(), warnings::add), warnings::add);
    List<Result> results = new ArrayList<>();
    for (Format format : conversion.targets()) {
      try {
        results.add(
            result(
                row, name, format, Pangrid.write(puzzle, format, conversion.writing()), warnings));
      } catch (IOException | RuntimeException e) {
        results.add(failure(row, format, Errors.describe(e)));
      }
    }
    return results;
  }

  private Result result(
      BatchRow row, String name, Format format, Output output, List<Warning> warnings)
      throws IOException {
    boolean refused = conversion.refuses(output);
    String error =
        refused ? "the " + format + " output would differ from the puzzle (--strict)" : "";
    JsonRow line = row.result(!refused, format);
    if (refused) {
      line.put("error", error);
    } else if (outDir != null) {
      // Links share one extension, so where there are several their tool's name tells them apart.
      boolean shared =
          conversion.targets().stream()
                  .filter(other -> other.extension().equals(format.extension()))
                  .count()
              > 1;
      Path file = outDir.resolve(name + (shared ? "." + format : "") + "." + format.extension());
      WholeFile.write(file, output.bytes());
      line.put("output", file.toString());
    } else if (format == Format.JSON) {
      line.put("output", JsonRow.parse(output.text()));
    } else {
      line.put("output", output.text());
    }
    line.put("answerCheck", output.answerCheck().id())
        .putRows("losses", output.losses(), JsonRow::of)
        .putRows("warnings", warnings, JsonRow::of);
    return new Result(line.toString(), refused ? Exit.LOSSES : Exit.DONE, error);
  }

  private List<Result> failures(BatchRow row, String error) {
    return conversion.targets().stream().map(format -> failure(row, format, error)).toList();
  }

  private static Result failure(BatchRow row, Format format, String error) {
    return new Result(row.result(false, format).put("error", error).toString(), Exit.FAILED, error);
  }
}
