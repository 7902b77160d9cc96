package io.github.pangrid.cli;

import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Solving;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.rules.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells a person what a search for solutions found. */
record SolvingText(Console console, Puzzle puzzle) {
  void print(Solving solving) throws IOException {
    console.say(solving.summary());
    if (!solving.found().isEmpty()) {
      printBoard(solving);
    }
    if (solving.found().size() > 1) {
      console.say(
          "two of them differ in "
              + solving.differing().size()
              + " cells"
              + Finding.at(solving.differing()));
    }
    if (solving.stored() != Solving.Stored.NONE) {
      console.say("the puzzle's own solution " + stored(solving));
    }
    if (solving.isUnique()) {
      CheckCommand.printMoves(solving.found().get(0).moves(), solving.orders(), console);
    }
    if (!solving.orders().isEmpty()) {
      console.say(
          "the order of the tiles' numbers is "
              + (solving.orders().size() == 1 ? "unique" : "not unique"));
    }
    for (String sentence : solving.unexplained()) {
      console.say("unexplained: " + sentence);
    }
    for (Finding finding : solving.unchecked()) {
      console.say("unused: " + Catalogue.describe(finding));
    }
  }

  private String stored(Solving solving) {
    if (solving.isUnique() && solving.stored() == Solving.Stored.SAME) {
      return "is the same";
    }
    List<Finding> broken = Verdict.of(puzzle, puzzle.solution().digits()).violations();
    if (!broken.isEmpty()) {
      return "breaks a rule as read: " + Catalogue.describe(broken.get(0));
    }
    return solving.isUnique() ? "is different" : "breaks no known rule";
  }

  /** Where two solutions differ, a cell shows both, as in 3/7. */
  private void printBoard(Solving solving) throws IOException {
    Function<Cell, String> entry =
        cell ->
            solving.found().stream()
                .map(solution -> solution.digits().getOrDefault(cell, "."))
                .distinct()
                .collect(Collectors.joining("/"));
    Grid grid = puzzle.grid();
    int width = grid.cells().stream().map(entry).mapToInt(String::length).max().orElse(1);
    List<List<Cell>> rows =
        !grid.isSquare()
            ? List.of(grid.cells())
            : IntStream.rangeClosed(1, grid.rows())
                .mapToObj(row -> Cell.block(new Cell(row, 1), new Cell(row, grid.cols())))
                .toList();
    for (List<Cell> row : rows) {
      console.say(
          row.stream()
              .map(entry)
              .map(("%" + width + "s")::formatted)
              .collect(Collectors.joining(" ")));
    }
  }
}
