package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.Format;
import io.github.pangrid.Output;
import io.github.pangrid.Pangrid;
import io.github.pangrid.archive.FileNames;
import io.github.pangrid.archive.WholeFile;
import io.github.pangrid.batch.BatchRow;
import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.Item;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts many puzzles on every core, and writes a row for each, in order, as they come. */
final class BatchConversion {
  /** Passes each of a batch's items on. */
  interface Items {
    void each(Item.Sink sink) throws IOException;
  }

  private final Conversion conversion;
  private final @Nullable Path outDir;
  private final InputFiles inputs;
  private final Console console;
  private final FileNames names = new FileNames();
  private int status = Exit.DONE;

  private record Row(String line, int status, String error) {
    Row(JsonRow line, int status, String error) {
      this(line.toString(), status, error);
    }
  }

  BatchConversion(
      Conversion conversion, @Nullable Path outDir, InputFiles inputs, Console console) {
    this.conversion = conversion;
    this.outDir = outDir;
    this.inputs = inputs;
    this.console = console;
  }

  int status() {
    return status;
  }

  void run(Items items, OutputStream out) throws IOException {
    try (InOrder<List<Row>> jobs = new InOrder<>(rows -> write(rows, out))) {
      items.each(
          item -> {
            String name = outDir == null ? "" : names.next(item.id());
            jobs.submit(
                item.input().length(),
                () -> convert(item, name),
                failure ->
                    conversion.targets().stream()
                        .map(format -> failure(item, format, failure))
                        .toList());
          });
      jobs.finish();
    }
  }

  private void write(List<Row> rows, OutputStream out) throws IOException {
    for (Row row : rows) {
      out.write(row.line().getBytes(UTF_8));
      out.write('\n');
      if (row.status() != Exit.DONE) {
        console.note(row.error());
        status = status == Exit.FAILED ? status : row.status();
      }
    }
  }

  private List<Row> convert(Item item, String name) {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle =
        conversion.edits().applied(conversion.intake().read(item, warnings::add), warnings::add);
    List<Row> rows = new ArrayList<>();
    for (Format format : conversion.targets()) {
      try {
        rows.add(
            row(item, name, format, Pangrid.write(puzzle, format, conversion.writing()), warnings));
      } catch (IOException | RuntimeException e) {
        rows.add(failure(item, format, e));
      }
    }
    return rows;
  }

  private Row row(Item item, String name, Format format, Output output, List<Warning> warnings)
      throws IOException {
    BatchRow row = new BatchRow(item, format);
    if (conversion.refuses(output)) {
      String error = "the " + format + " output would differ from the puzzle (--strict)";
      return new Row(
          row.refused(error, output, warnings), Exit.LOSSES, item.place() + ": " + error);
    }
    if (outDir == null) {
      return new Row(row.holding(output, warnings), Exit.DONE, "");
    }
    // Links share one extension, so where there are several their tool's name tells them apart.
    boolean shared =
        conversion.targets().stream()
            .anyMatch(other -> other != format && other.extension().equals(format.extension()));
    Path file =
        Files.createDirectories(outDir)
            .resolve(name + (shared ? "." + format : "") + "." + format.extension());
    if (inputs.contain(file)) {
      throw new IOException(file + " is an input, and would be destroyed: give another --out-dir");
    }
    WholeFile.write(file, output.bytes());
    return new Row(row.saved(file, output, warnings), Exit.DONE, "");
  }

  private static Row failure(Item item, Format format, Throwable cause) {
    String error = Errors.describe(cause);
    return new Row(
        new BatchRow(item, format).failed(error), Exit.FAILED, item.place() + ": " + error);
  }
}
