package io.github.pangrid.clue.entry;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import java.util.List;

/** One thing that a clue says. {@code detail} is empty where the type and the cells say it all. */
public record Fact(String type, List<Cell> cells, String detail) {
  public static List<Fact> of(Clue clue, String detail) {
    return List.of(new Fact(clue.type(), clue.cells(), detail));
  }

  public static List<Fact> ofEachCell(Clue clue, String detail) {
    return clue.cells().stream().map(cell -> new Fact(clue.type(), List.of(cell), detail)).toList();
  }
}
