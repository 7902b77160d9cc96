package io.github.pangrid.genre;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import java.util.ArrayList;
import java.util.List;

/** Where a genre's lines run through the cells' middles, Penpa+ users draw it on the vertices. */
public final class VertexBoard {
  private VertexBoard() {}

  /** Whether the puzzle is of such a genre, and has grid lines that are not the genre's own. */
  public static boolean isOne(Puzzle puzzle, GenreRow row) {
    return row.ruled().contains(GenreRow.Ruled.CENTERS)
        && puzzle.grid().ruling().lines() != Ruling.Lines.NONE;
  }

  /** The puzzle with a cell for each vertex, if all that it has stands on vertices. */
  public static Puzzle asCells(Puzzle puzzle, GenreRow row) {
    List<Mark> moved = new ArrayList<>();
    for (Mark mark : puzzle.marks()) {
      if (mark.figure() instanceof Figure.Symbol symbol && isVertex(symbol.at())) {
        moved.add(
            mark.withFigure(
                new Figure.Symbol(
                    symbol.name(),
                    symbol.variants(),
                    symbol.at().plus(0.5, 0.5),
                    symbol.text(),
                    symbol.color(),
                    symbol.scale(),
                    symbol.angle(),
                    symbol.mirrored())));
      } else if (mark.figure() instanceof Figure.Text text && isVertex(text.at())) {
        moved.add(
            mark.withFigure(
                Figure.Text.of(text.text(), text.at().plus(0.5, 0.5), text.size(), text.color())
                    .squeezed(text.maxWidth())));
      } else if (mark.figure() instanceof Figure.Shape disc
          && disc.isCircle()
          && isVertex(disc.center())) {
        moved.add(
            mark.withFigure(
                Figure.Shape.circle(disc.center().plus(0.5, 0.5), disc.width(), disc.paint())));
      }
    }
    Grid grid = puzzle.grid();
    boolean movable =
        !moved.isEmpty()
            && moved.size() == puzzle.marks().size()
            && puzzle.givens().isEmpty()
            && puzzle.annotations().isEmpty()
            && grid.holes().isEmpty()
            && grid.regions().isEmpty()
            && puzzle.solution().isEmpty()
            && puzzle.progress().isEmpty();
    return movable
        ? puzzle.toBuilder()
            .grid(Grid.square(grid.rows() + 1, grid.cols() + 1).withRuling(row.ruling()))
            .marks(moved)
            .build()
        : puzzle;
  }

  private static boolean isVertex(Point point) {
    return point.x() % 1 == 0 && point.y() % 1 == 0;
  }
}
