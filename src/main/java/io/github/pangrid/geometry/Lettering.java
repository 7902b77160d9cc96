package io.github.pangrid.geometry;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.PencilMarks;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How text is set, and how digits and pencil marks stand in their cells. */
public final class Lettering {
  /** The distance between lines, in font sizes. */
  static final double LINE_PITCH = 1;

  /** Where corner marks go, in quarters of a cell: the corners first, then the sides. */
  private static final int[][] CORNERS = {
    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}
  };

  private static final double PENCIL_SIZE = 0.27;

  private Lettering() {}

  public static List<String> lines(Text text) {
    return List.of(text.text().split("\n", -1));
  }

  /** How far below the text's middle a line lies, by its index among so many. */
  public static double lineDrop(Text text, int index, int count) {
    return (index - (count - 1) / 2.0) * LINE_PITCH * text.size();
  }

  /** How much of a line lies to the left of the text's anchor. */
  public static double shareBeforeAnchor(Text text) {
    return switch (text.align()) {
      case START -> 0;
      case MIDDLE -> 0.5;
      case END -> 1;
    };
  }

  /** The width without a font at hand: an average letter's, and a full square for CJK and emoji. */
  public static double estimatedWidth(Text text) {
    double widest = 0;
    double width = 0;
    for (int i = 0; i < text.text().length(); i++) {
      char letter = text.text().charAt(i);
      boolean selector = letter == '\ufe0e' || letter == '\ufe0f';
      double advance = letter >= 0x2e80 && !Character.isSurrogate(letter) ? 1 : 0.6;
      width = letter == '\n' ? 0 : width + (selector ? 0 : advance);
      widest = Math.max(widest, width);
    }
    return text.maxWidth() > 0
        ? Math.min(widest * text.size(), text.maxWidth())
        : widest * text.size();
  }

  /** The marks that lie in none of these cells. A digit hides those of its own. */
  public static PencilMarks outside(Set<Cell> cells, PencilMarks marks) {
    Map<Cell, List<String>> center = new HashMap<>(marks.center());
    Map<Cell, List<String>> corner = new HashMap<>(marks.corner());
    center.keySet().removeIf(cells::contains);
    corner.keySet().removeIf(cells::contains);
    return new PencilMarks(center, corner);
  }

  /** The puzzle's pencil marks that no given hides. */
  public static List<Text> pencilMarks(Puzzle puzzle) {
    return pencilMarks(
        puzzle.grid(), outside(puzzle.givens().keySet(), puzzle.pencilMarks()), Color.BLACK);
  }

  public static List<Text> pencilMarks(Grid grid, PencilMarks marks, Color color) {
    List<Text> texts = new ArrayList<>();
    marks
        .center()
        .forEach((cell, digits) -> texts.add(centerMarks(digits, grid.center(cell), color)));
    marks
        .corner()
        .forEach(
            (cell, digits) -> {
              for (int i = 0; i < digits.size(); i++) {
                texts.add(
                    Text.of(digits.get(i), cornerPlace(grid.center(cell), i), PENCIL_SIZE, color));
              }
            });
    return texts;
  }

  /** Where a cell's corner mark with this index stands. */
  public static Point cornerPlace(Point center, int index) {
    int[] corner = CORNERS[index % CORNERS.length];
    return center.plus(corner[0] * 0.27, corner[1] * 0.27);
  }

  public static Text centerMarks(List<String> digits, Point at, Color color) {
    String separator = digits.stream().anyMatch(digit -> digit.length() > 1) ? " " : "";
    return Text.of(String.join(separator, digits), at, PENCIL_SIZE, color).squeezed(0.9);
  }
}
