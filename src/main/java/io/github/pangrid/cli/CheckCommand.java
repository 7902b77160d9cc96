package io.github.pangrid.cli;

import io.github.pangrid.batch.Reports;
import io.github.pangrid.cli.options.InputOptions;
import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.TypedSolution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Tests a solution against the rules, and lists what it could not check.",
    footer = {
      "%nExamples:",
      "  pangrid check puzzle.json",
      "  pangrid check puzzle.json --solution 1234341221434321 --code 'row 4, tiles'"
    })
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "INPUT", description = INPUT)
  String input = "";

  @Option(
      names = "--solution",
      paramLabel = "DIGITS",
      description = "Test these digits, row by row, instead of the puzzle's own solution.")
  @Nullable String solution;

  @Option(
      names = "--code",
      arity = "0..1",
      fallbackValue = "",
      paramLabel = "DESCRIPTION",
      description =
          "Print the solution code, such as 'Row 4 followed by column 1'. The default is the"
              + " puzzle's own description.")
  @Nullable String code;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin InputOptions reading = new InputOptions();

  @Override
  public Integer call() throws IOException {
    List<Warning> warnings = new ArrayList<>();
    Consumer<Warning> keep = warnings::add;
    Consumer<Warning> warn = keep.andThen(console()::warn);
    Puzzle puzzle = reading.intake(console()).readOne(input, warn);
    if (solution == null && !Review.hasDigitsToCheck(puzzle) && !Review.isPencilPuzzle(puzzle)) {
      throw new PangridException("the puzzle holds no solution: give one with --solution");
    }
    Review review =
        Review.of(
            puzzle,
            solution == null ? puzzle.solution() : TypedSolution.parse(solution, puzzle.grid()));
    String made =
        code == null ? review.ownCode(puzzle, warn) : askedCode(code, review, puzzle, warn);
    if (json) {
      console().print(Reports.of(review, made, warnings).toString());
    } else {
      print(review, made);
    }
    return review.isValid() ? Exit.DONE : Exit.FAILED;
  }

  private String askedCode(String asked, Review review, Puzzle puzzle, Consumer<Warning> warnings) {
    String description =
        asked.isBlank() ? puzzle.metadata().get(Metadata.Field.SOLUTION_CODE) : asked;
    if (description.isEmpty()) {
      throw usage("The puzzle does not describe its code: do so, as in --code 'row 4'.");
    }
    return review.violations().isEmpty() ? review.code(description, puzzle.grid(), warnings) : "";
  }

  private void print(Review review, String made) throws IOException {
    Console console = console();
    console.say(review.summary());
    for (Finding finding : review.violations()) {
      console.say("broken: " + Catalogue.describe(finding));
    }
    for (Finding finding : review.contradicted()) {
      console.say(
          "unchecked, contradicted by the puzzle's own solution: " + Catalogue.describe(finding));
    }
    for (Finding finding : review.unchecked()) {
      console.say("unchecked: " + Catalogue.describe(finding));
    }
    for (String sentence : review.unexplained()) {
      console.say("unexplained: " + sentence);
    }
    printMoves(review.tiles().moves(), review.tiles().orders(), console);
    if (!made.isEmpty()) {
      console.say("code: " + made);
    }
  }

  static void printMoves(List<Solution.Move> moves, List<String> orders, Console console)
      throws IOException {
    for (int i = 0; i < moves.size(); i++) {
      Solution.Move move = moves.get(i);
      String path = move.path().stream().map(cell -> " → " + cell).collect(Collectors.joining());
      console.say("move " + (i + 1) + ": " + move.tile() + path);
    }
    if (!orders.isEmpty()) {
      console.say("orders: " + String.join(" ", orders));
    }
  }
}
