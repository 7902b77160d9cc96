package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Grid;
import java.util.List;

/** The rows and columns of a sudoku. */
final class LatinEntry extends UndrawnEntry<Latin> {
  LatinEntry() {
    super("rows and columns", Finder.RULES_TEXT);
  }

  @Override
  public Latin read(Fields fields) {
    return new Latin(fields.squareCell("from"), fields.squareCell("to"));
  }

  @Override
  public void write(Latin block, Fields.Sink fields) {
    fields.put("from", block.from()).put("to", block.to());
  }

  @Override
  public List<Demand> rule(Latin block, Surroundings around) {
    return block.groups().stream()
        .map(line -> Demand.noRepeats(line, "a row or a column"))
        .toList();
  }

  @Override
  public List<Fact> facts(Latin block, Surroundings around) {
    return List.of(new Fact(block.type(), List.of(block.from(), block.to()), ""));
  }

  @Override
  public String sentence(Latin block, Naming naming) {
    Grid grid = naming.around().grid();
    String place =
        block.equals(Groups.wholeBoard(grid))
            ? "the grid"
            : "the block from " + block.from() + " to " + block.to();
    if (grid.digits().isEmpty()
        && naming.around().digitCount() > Math.max(Math.max(grid.rows(), grid.cols()), 9)) {
      // Such a region is a leftover of the editor, and says nothing of the digits.
      return "No digit repeats in a row, column or outlined region of " + place + ".";
    }
    boolean hasRegions =
        naming.around().has(Clue.Global.DISTINCT_REGIONS) && !grid.regions().isEmpty();
    String region =
        hasRegions && grid.regions().equals(Grid.sudoku(grid.rows()).regions())
            ? "box"
            : "outlined region";
    String houses = hasRegions ? "row, column or " + region : "row or column";
    return "Fill "
        + place
        + " with the digits "
        + naming.digits()
        + ", so that no digit repeats in a "
        + houses
        + ".";
  }
}
