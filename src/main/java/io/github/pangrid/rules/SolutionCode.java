package io.github.pangrid.rules;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.report.PangridException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The string that a solver submits as proof, made by a recipe such as {@code row 4, tiles}. */
public final class SolutionCode {
  private static final Pattern PART =
      Pattern.compile("(?:(rows?|r)|columns?|cols?|c)\\s*(\\d{1,3})|(\\d{1,3})|tiles?(?: order)?");
  private static final Pattern SEPARATOR =
      Pattern.compile("\\s*(?:[,;+]|\\band\\b|\\bthen\\b)\\s*");

  private SolutionCode() {}

  /** Whether the text is a recipe, and not prose that only a person can follow. */
  public static boolean isRecipe(String text) {
    List<String> parts = parts(text);
    return !parts.isEmpty()
        && !Character.isDigit(parts.get(0).charAt(0))
        && parts.stream().allMatch(PART.asMatchPredicate());
  }

  private static List<String> parts(String recipe) {
    return SEPARATOR
        .splitAsStream(recipe.strip().toLowerCase(Locale.ROOT))
        .filter(part -> !part.isEmpty())
        .toList();
  }

  /**
   * Rows are read from the left and columns from the top. A bare number is of the kind before it.
   */
  public static String of(String recipe, Grid grid, Map<Cell, String> digits, TileSearch tiles) {
    StringBuilder code = new StringBuilder();
    Heading heading = null;
    for (String words : parts(recipe)) {
      Matcher part = PART.matcher(words);
      if (!part.matches() || (part.group(3) != null && heading == null)) {
        throw new PangridException(
            "the solution code's recipe has \""
                + words
                + "\"; expected parts such as \"row 4, column 2, tiles\"");
      }
      if (part.group(2) != null) {
        heading = part.group(1) != null ? Heading.RIGHT : Heading.DOWN;
      }
      String number = part.group(2) != null ? part.group(2) : part.group(3);
      code.append(
          number == null
              ? order(tiles)
              : line(grid, digits, requireNonNull(heading), Integer.parseInt(number)));
    }
    return code.toString();
  }

  private static String order(TileSearch tiles) {
    if (tiles.orders().isEmpty()) {
      throw new PangridException("the solution code asks for the tiles' order, but there is none");
    }
    return tiles.orders().get(0);
  }

  private static String line(Grid grid, Map<Cell, String> digits, Heading heading, int number) {
    List<Cell> cells =
        grid.cells().stream()
            .filter(
                cell ->
                    grid.isSquare()
                        && (heading == Heading.RIGHT ? cell.row() : cell.col()) == number)
            .toList();
    if (cells.isEmpty()) {
      throw new PangridException(
          "the solution code asks for "
              + (heading == Heading.RIGHT ? "row " : "column ")
              + number
              + ", which this "
              + grid.describe()
              + " board does not have");
    }
    return cells.stream().map(cell -> digits.getOrDefault(cell, "")).collect(Collectors.joining());
  }
}
