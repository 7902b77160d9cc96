package io.github.pangrid.rules;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import java.util.List;
import java.util.Map;

/** Tests one set of digits against clues, one clue at a time. Tiles go to {@link TileSearch}. */
public final class Judge {
  private final Surroundings around;
  private final Digits digits;

  /** The puzzle gives the board, and the other clues on which a rule may depend. */
  public Judge(Puzzle puzzle, Map<Cell, String> solution) {
    digits = new Digits(Groups.withGivens(puzzle, solution));
    around = new Surroundings(puzzle, digits.entries());
  }

  /** Nothing if the digits satisfy the clue. */
  public List<Finding> judge(Clue clue) {
    return judge(clue, demands(clue));
  }

  List<Demand> demands(Clue clue) {
    return Catalogue.demands(clue, around);
  }

  List<Finding> judge(Clue clue, List<Demand> demands) {
    return demands.stream().flatMap(demand -> demand.judge(clue.type(), digits)).toList();
  }
}
