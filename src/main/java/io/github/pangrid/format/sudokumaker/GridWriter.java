package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.codec.Json;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.sudokumaker.drawing.Fidelity;
import io.github.pangrid.format.sudokumaker.drawing.Primitives;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Margin;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the regions, and draws what sets the board apart from the app's plain rectangle. */
record GridWriter(Puzzle puzzle, Board board, Losses losses) {
  /** Wide enough to cover one of the app's grid lines. */
  private static final Paint ERASER =
      Paint.stroked(Color.WHITE, 0.04).withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);

  /** The regions that lie on the board, and share no cell with an earlier one. */
  private List<List<Cell>> numbered() {
    Set<Cell> taken = new HashSet<>();
    List<List<Cell>> numbered = new ArrayList<>();
    for (List<Cell> region : puzzle.grid().regions()) {
      if (board.grid().reachesAll(region) && Collections.disjoint(taken, region)) {
        numbered.add(region);
        taken.addAll(region);
      }
    }
    return numbered;
  }

  /** Outlines that are no rule are regions which the solver is told to pass over. */
  Optional<ObjectNode> regions() {
    List<List<Cell>> regions = numbered();
    Map<Cell, Integer> numbers = new HashMap<>();
    for (int number = 0; number < regions.size(); number++) {
      for (Cell cell : regions.get(number)) {
        numbers.put(cell, number);
      }
    }
    ObjectNode constraint =
        ConstraintType.REGIONS
            .blank()
            .set(
                "regions",
                Json.array(
                    board.grid().cells(), cell -> IntNode.valueOf(numbers.getOrDefault(cell, -1))));
    if (!puzzle.has(Global.DISTINCT_REGIONS)) {
      constraint.put("solverIgnored", true);
    }
    return regions.isEmpty() ? Optional.empty() : Optional.of(constraint);
  }

  /** Puts the board's own drawing among the marks, which are in the order of painting. */
  List<Mark> drawnAmong(List<Mark> marks) {
    Grid grid = puzzle.grid();
    List<Mark> below =
        marks.stream().filter(mark -> mark.layer().compareTo(Layer.GRID) < 0).toList();
    List<Mark> onGrid = marks.stream().filter(mark -> mark.layer() == Layer.GRID).toList();
    List<Mark> all = new ArrayList<>(below);
    Stream.of(erased(), marginLines(), holes())
        .flatMap(List::stream)
        .forEach(figure -> all.add(new Mark(figure, Layer.GRID)));
    all.addAll(onGrid);
    Stream.of(outlines(onGrid), BoardLines.dots(grid))
        .flatMap(List::stream)
        .forEach(figure -> all.add(new Mark(figure, Layer.GRID)));
    all.addAll(marks.subList(below.size() + onGrid.size(), marks.size()));
    if (!grid.ruling().frame()
        && grid.regions().isEmpty()
        && grid.ruling().lines() != Ruling.Lines.NONE) {
      losses.approximated("grid", List.of(), "Sudoku Maker draws a frame round every board.");
    }
    if (grid.ruling().lines() == Ruling.Lines.DASHED) {
      losses.approximated(
          "grid-lines", List.of(), "Sudoku Maker draws the dashed grid lines solid.");
    }
    return all;
  }

  /** White over these grid lines, but for those where it would cut through a drawing. */
  private List<Figure> whiteOver(Set<Segment> sides) {
    Footprint drawn = new Footprint();
    Symbols.expand(new Depiction(puzzle).stack(each -> true)).stream()
        .filter(mark -> mark.layer().compareTo(Layer.GRID) < 0 && !(mark.figure() instanceof Image))
        .filter(
            mark ->
                !(mark.figure() instanceof Shape shape
                    && shape.paint().equals(Paint.filled(Color.WHITE))))
        .forEach(mark -> drawn.add(mark.figure()));
    Set<Segment> bare = new TreeSet<>(sides);
    bare.removeIf(
        side ->
            drawn.touches(
                Primitives.line(
                    Outlines.shortened(List.of(side.from(), side.to()), 0.1, 0.1), ERASER)));
    return BoardLines.joined(bare, ERASER);
  }

  private List<Figure> erased() {
    Set<Segment> erased = new HashSet<>(puzzle.grid().ruling().erased());
    erased.removeIf(side -> !Box.of(board.grid()).contains(side.middle()));
    if (puzzle.grid().ruling().lines() == Ruling.Lines.NONE) {
      board.grid().cells().forEach(cell -> erased.addAll(Boundary.sidesOf(board.grid(), cell)));
      erased.removeAll(BoardLines.frameSides(puzzle.grid()));
    }
    if (erased.isEmpty()) {
      return List.of();
    }
    losses.approximated(
        "grid-lines",
        List.of(),
        "Sudoku Maker draws every grid line. Those that should be missing are painted white, unless"
            + " a drawing lies there.");
    puzzle
        .grid()
        .regions()
        .forEach(region -> erased.removeAll(Boundary.sides(puzzle.grid(), region)));
    return whiteOver(erased);
  }

  private List<Figure> marginLines() {
    Grid grid = puzzle.grid();
    if (!grid.ruling().coversMargin()
        || grid.margin().equals(Margin.NONE)
        || grid.ruling().lines() == Ruling.Lines.NONE) {
      return List.of();
    }
    losses.drawingOnly(
        "margin",
        List.of(),
        "The cells outside the grid are only drawn: Sudoku Maker takes no digits there.");
    Set<Segment> sides = new HashSet<>();
    Cell.block(grid.firstWithMargin(), grid.lastWithMargin()).stream()
        .filter(cell -> !board.holds(cell) && !grid.holes().contains(cell))
        .forEach(cell -> sides.addAll(Boundary.sidesOf(grid, cell)));
    sides.removeAll(grid.ruling().erased());
    sides.removeAll(Boundary.frame(board.grid()));
    return BoardLines.joined(sides, Paint.stroked(Color.BLACK, 0.015));
  }

  /** White over the lines between holes, and the frame round what is left. */
  private List<Figure> holes() {
    Grid grid = puzzle.grid();
    List<Cell> holes = grid.holes().stream().filter(board::holds).toList();
    if (holes.isEmpty()) {
      return List.of();
    }
    losses.approximated(
        "grid",
        List.of(),
        "Sudoku Maker has only whole rectangles. The missing cells are blank, but its solver fills"
            + " them too.");
    Set<Segment> sides = new HashSet<>();
    holes.forEach(hole -> sides.addAll(Boundary.sidesOf(grid, hole)));
    sides.removeAll(Boundary.frame(grid));
    return Stream.concat(whiteOver(sides).stream(), BoardLines.frame(grid).stream()).toList();
  }

  /** Of the regions that have no number, and of all if drawing on the grid would cover theirs. */
  private List<Figure> outlines(List<Mark> onGrid) {
    Grid grid = puzzle.grid();
    List<List<Cell>> rest = new ArrayList<>(grid.regions());
    rest.removeAll(Set.copyOf(numbered()));
    rest.forEach(
        region ->
            losses.drawingOnly(
                "regions",
                region,
                "Regions that overlap or leave the grid are only outlines in Sudoku Maker."));
    boolean covered = onGrid.stream().anyMatch(mark -> Fidelity.isSolid(mark.figure()));
    return BoardLines.regions(covered ? grid : grid.withRegions(rest));
  }
}
