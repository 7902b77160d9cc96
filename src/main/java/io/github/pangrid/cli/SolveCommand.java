package io.github.pangrid.cli;

import io.github.pangrid.batch.InOrder;
import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Item;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.Progress;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.report.internal.Errors;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Finds out whether a puzzle has no solution, one or several.",
    footer = {
      "%nExamples:",
      "  pangrid solve puzzle.json",
      "  pangrid solve --batch links.txt --timeout 30"
    })
final class SolveCommand extends Subcommand {
  private static final int LONGEST_TIMEOUT = 86_400;

  @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
  @Nullable String input;

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description = "Solve each puzzle of a list, and print a line of JSON for it.")
  @Nullable String batch;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up on a puzzle after so long. The default is 10.")
  double timeout = (double) Solving.USUAL_TIMEOUT.toSeconds();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin InputOptions reading = new InputOptions();

  private int status = Exit.DONE;

  /** {@code error} is empty if the puzzle could be searched. */
  private record Row(JsonRow fields, boolean unique, String error) {}

  @Override
  public Integer call() throws IOException {
    if (!(timeout > 0 && timeout <= LONGEST_TIMEOUT)) {
      throw usage("Give a --timeout above 0, and of at most " + LONGEST_TIMEOUT + " seconds.");
    }
    Intake intake = reading.intake(console());
    if (batch != null && input == null) {
      solveAll(batch, intake);
      return status;
    } else if (input == null || batch != null) {
      throw usage("Give either an INPUT, or a list with --batch.");
    }
    return solveOne(input, intake);
  }

  private Solving solve(Puzzle puzzle) {
    return Solving.of(puzzle, Duration.ofNanos(Math.round(timeout * 1e9)));
  }

  private int solveOne(String source, Intake intake) throws IOException {
    List<Warning> warnings = new ArrayList<>();
    JsonRow row = new JsonRow().put("id", "1");
    try {
      Puzzle puzzle = intake.readOne(source, warnings::add);
      warnings.forEach(console()::warn);
      Solving solving = solve(puzzle);
      if (json) {
        console().print(Reports.withSolving(row, solving, puzzle.grid(), warnings).toString());
      } else {
        new SolvingText(console(), puzzle).print(solving);
      }
      return solving.isUnique() ? Exit.DONE : Exit.FAILED;
    } catch (PangridException refusal) {
      if (json) {
        console().print(row.put("ok", false).put("error", Errors.describe(refusal)).toString());
      }
      throw refusal;
    }
  }

  private void solveAll(String list, Intake intake) throws IOException {
    try (Progress progress = new Progress(console(), "Solving", Progress.UNKNOWN);
        InOrder<Row> jobs =
            new InOrder<>(
                row -> {
                  write(row);
                  progress.step();
                })) {
      intake.eachInFile(
          list,
          item -> {
            console().out().requireOpen();
            jobs.submit(
                item.input().length(), () -> rowOf(item, intake), failure -> rowOf(item, failure));
          });
      jobs.finish();
    }
  }

  private Row rowOf(Item item, Intake intake) {
    List<Warning> warnings = new ArrayList<>();
    Puzzle puzzle = intake.read(item, warnings::add);
    Solving solving = solve(puzzle);
    JsonRow id = new JsonRow().copy("id", item.named());
    return new Row(
        Reports.withSolving(id, solving, puzzle.grid(), warnings), solving.isUnique(), "");
  }

  private static Row rowOf(Item item, Throwable failure) {
    String error = Errors.describe(failure);
    JsonRow id = new JsonRow().copy("id", item.named());
    return new Row(id.put("ok", false).put("error", error), false, item.place() + ": " + error);
  }

  private void write(Row row) throws IOException {
    console().eraseLine();
    console().print(row.fields().toString());
    console().out().flush();
    if (!row.error().isEmpty()) {
      console().note(row.error());
    }
    status = row.unique() ? status : Exit.FAILED;
  }
}
