package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.report.PangridException;
import io.github.pangrid.report.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Makes the string that a solver submits as proof, from a description such as {@code row 4}. */
public record SolutionCode(Grid grid, Map<Cell, String> digits, TileSearch tiles) {
  /** Throws {@link PangridException} if the description is not understood or does not fit. */
  public String of(String description, Consumer<Warning> warnings) {
    CodeRecipe recipe = new CodeRecipe(description, grid);
    List<String> pieces = new ArrayList<>();
    for (CodeRecipe.Part part : recipe.parts) {
      if (part.kind() == CodeRecipe.Kind.TILES) {
        pieces.add(order(warnings));
      }
      part.lines().forEach(line -> pieces.add(entries(line, recipe.gap)));
    }
    String code = String.join("", pieces);
    for (int length : recipe.lengths) {
      if (length != code.length() && pieces.stream().noneMatch(each -> each.length() == length)) {
        warnings.accept(
            new Warning(
                "code",
                "The code has "
                    + code.length()
                    + " characters, but its description speaks of "
                    + length
                    + "."));
      }
    }
    return code;
  }

  private String entries(List<Cell> line, String gap) {
    return line.stream().map(cell -> digits.getOrDefault(cell, gap)).collect(Collectors.joining());
  }

  private String order(Consumer<Warning> warnings) {
    if (tiles.orders().isEmpty()) {
      throw new PangridException("the solution code asks for the tiles' order, but there is none");
    }
    if (tiles.orders().size() > 1) {
      warnings.accept(
          new Warning(
              "code", "The tiles can move in several orders, so a solver may find another code."));
    }
    return tiles.orders().get(0);
  }
}
