package io.github.pangrid.cli;

import io.github.pangrid.batch.Intake;
import io.github.pangrid.batch.Reports;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.LossLines;
import io.github.pangrid.codec.JsonRow;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Diff;
import io.github.pangrid.inspect.Difference;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Shows how two puzzles differ, in any two formats. Exits with 1 if they do.",
    footer = {"%nExample:", "  pangrid diff fpuzzles.txt penpa.txt"})
final class DiffCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = INPUT)
  String first = "";

  @Parameters(index = "1", paramLabel = "B", description = "The other puzzle.")
  String second = "";

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin InputOptions reading = new InputOptions();

  @Override
  public Integer call() throws IOException {
    if (first.equals("-") && second.equals("-")) {
      throw usage("Only one of the two can come from standard input.");
    }
    Intake intake = reading.intake(console());
    List<Difference> differences =
        Diff.between(
            intake.readOne(first, console()::warn), intake.readOne(second, console()::warn));
    if (json) {
      JsonRow row = new JsonRow().put("same", differences.isEmpty());
      console().print(row.putRows("differences", differences, Reports::of).toString());
    } else if (differences.isEmpty()) {
      console().say("the same puzzle");
    } else {
      for (Difference each : differences) {
        String subject = LossLines.subject(each.what()) + Finding.at(each.cells());
        console().say(each.part().id() + ": " + subject + ": " + each.message());
      }
    }
    return differences.isEmpty() ? Exit.DONE : Exit.FAILED;
  }
}
