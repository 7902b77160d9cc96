package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import java.util.List;

/** The straight runs of cells that a solution code is read from. */
public final class CodeLines {
  private CodeLines() {}

  /**
   * Its rows, columns and diagonals in their order, each in the direction of reading. Throws {@link
   * PangridException} if the description is not understood or does not fit.
   */
  public static List<List<Cell>> of(String description, Grid grid) {
    return new CodeRecipe(description, grid)
        .parts.stream()
            .filter(part -> part.kind() != CodeRecipe.Kind.BOX)
            .flatMap(part -> part.lines().stream())
            .filter(line -> line.size() > 1)
            .toList();
  }
}
