package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UnseenEntry;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Clue.Latin;
import java.util.List;

/** The rows and columns of a sudoku. */
final class LatinEntry extends UnseenEntry<Latin> {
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
}
