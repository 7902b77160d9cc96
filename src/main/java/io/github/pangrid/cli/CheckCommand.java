package io.github.pangrid.cli;

import io.github.pangrid.batch.Reports;
import io.github.pangrid.format.JsonRow;
import io.github.pangrid.inspect.Review;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import io.github.pangrid.rules.Finding;
import io.github.pangrid.rules.SolutionCode;
import io.github.pangrid.rules.TypedSolution;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Tests a solution against the rules, and lists what it could not check.",
    sortOptions = false,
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
      paramLabel = "RECIPE",
      description =
          "Print the solution code, made of rows, columns and the tiles' order. The default is the"
              + " puzzle's own recipe.")
  @Nullable String code;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin InputOptions reading = new InputOptions();

  @Override
  public Integer call() throws IOException {
    Puzzle puzzle = reading.read(input, console());
    if (solution == null && !Review.hasDigitsToCheck(puzzle)) {
      throw new PangridException("the puzzle holds no solution: give one with --solution");
    }
    Review review =
        Review.of(
            puzzle,
            solution == null ? puzzle.solution() : TypedSolution.parse(solution, puzzle.grid()));
    String made = review.isValid() ? code(review, puzzle) : "";
    if (json) {
      JsonRow row = Reports.of(review);
      console().print((made.isEmpty() ? row : row.put("code", made)).toString());
    } else {
      print(review, made);
    }
    return review.isValid() ? Exit.DONE : Exit.FAILED;
  }

  /** The puzzle's own recipe may be prose that only a person can follow, which fails no check. */
  private String code(Review review, Puzzle puzzle) {
    String own = puzzle.metadata().get(Metadata.Field.SOLUTION_CODE);
    String recipe = code == null || code.isBlank() ? own : code;
    if (code != null && recipe.isEmpty()) {
      throw usage("The puzzle has no recipe for its code: give one, such as --code 'row 4'.");
    }
    if (code == null && !SolutionCode.isRecipe(recipe)) {
      return "";
    }
    if (review.tiles().orders().size() > 1 && recipe.toLowerCase(Locale.ROOT).contains("tile")) {
      console()
          .warn(
              new Warning(
                  "code",
                  "The tiles can move in several orders, so a solver may find another code."));
    }
    return review.code(recipe, puzzle.grid());
  }

  private void print(Review review, String made) throws IOException {
    Console console = console();
    console.say(review.isValid() ? "valid" : review.decided() ? "not valid" : "could not decide");
    for (Finding finding : review.violations()) {
      console.say("broken: " + Console.describe(finding));
    }
    for (Finding finding : review.contradicted()) {
      console.say(
          "unchecked, contradicted by the puzzle's own solution: " + Console.describe(finding));
    }
    for (Finding finding : review.unchecked()) {
      console.say("unchecked: " + Console.describe(finding));
    }
    List<Solution.Move> moves = review.tiles().moves();
    for (int i = 0; i < moves.size(); i++) {
      console.say(
          "move "
              + (i + 1)
              + ": "
              + moves.get(i).tile()
              + moves.get(i).path().stream()
                  .map(cell -> " → " + cell)
                  .collect(Collectors.joining()));
    }
    if (!moves.isEmpty()) {
      console.say("orders: " + String.join(" ", review.tiles().orders()));
    }
    if (!made.isEmpty()) {
      console.say("code: " + made);
    }
  }
}
