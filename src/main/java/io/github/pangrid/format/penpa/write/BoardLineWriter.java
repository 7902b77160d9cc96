package io.github.pangrid.format.penpa.write;

import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.picture.BoardLine;
import io.github.pangrid.format.penpa.picture.Sheet;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import java.util.List;
import java.util.Set;

/** Writes the lines of the board that the app does not draw by itself, and erases the others. */
record BoardLineWriter(Puzzle puzzle, Draft draft, Board board) {
  void write() {
    Grid grid = puzzle.grid();
    grid.ruling().erased().forEach(side -> addEdge(Element.ERASED_EDGE, side, 1));
    Set<Segment> frame = BoardLines.frameSides(grid);
    List<Segment> borders =
        grid.regions().stream()
            .flatMap(region -> Boundary.sides(grid, region).stream())
            .filter(side -> !frame.contains(side))
            .toList();
    if (!areDrawnAlready(borders)) {
      borders.forEach(side -> addEdge(Element.EDGE, side, LineStyles.THICK));
    }
    if (grid.isSquare()
        && grid.ruling().coversMargin()
        && grid.ruling().lines() != Ruling.Lines.NONE) {
      Set<Segment> border = Boundary.frame(grid);
      Cell.block(grid.firstWithMargin(), grid.lastWithMargin()).stream()
          .filter(cell -> !grid.contains(cell) && !grid.holes().contains(cell))
          .flatMap(cell -> Boundary.sidesOf(grid, cell).stream())
          .filter(side -> !border.contains(side))
          .forEach(side -> addEdge(Element.EDGE, side, LineStyles.THIN));
    }
  }

  /** So it is where the regions were recognised in a Penpa+ setter's own thick lines. */
  private boolean areDrawnAlready(List<Segment> borders) {
    if (!Extras.isFromPenpa(puzzle) || !puzzle.has(Clue.Global.DISTINCT_REGIONS)) {
      return false;
    }
    List<Coat> thick =
        puzzle.marks().stream()
            .filter(mark -> mark.figure() instanceof Figure.Path)
            .flatMap(mark -> Coat.of(mark.figure()).stream())
            .filter(coat -> coat.color.equals(Color.BLACK) && coat.width >= BoardLines.THICK)
            .toList();
    Set<Segment> rim = Boundary.frame(puzzle.grid());
    List<Segment> inner = borders.stream().filter(side -> !rim.contains(side)).toList();
    return !inner.isEmpty()
        && inner.stream()
            .allMatch(
                side ->
                    thick.stream()
                        .anyMatch(
                            line ->
                                line.covers(side.from())
                                    && line.covers(side.middle())
                                    && line.covers(side.to())));
  }

  private void addEdge(Element element, Segment side, int style) {
    List<Integer> ends = board.ends(side);
    if (ends.isEmpty()) {
      return;
    }
    Item edge = Item.between(ends, style, null);
    if (draft.layer.add(element, edge) && element == Element.EDGE) {
      draft.hold(
          new BoardLine(style == LineStyles.THIN ? Sheet.MARGIN_LINES : Sheet.EDGE_LINES, edge));
    }
  }
}
