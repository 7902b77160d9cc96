package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.BoardLines;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Vocabulary;
import io.github.pangrid.format.Vocabulary.Said;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.Surfaces;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruling;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the board's clues with the app's own tools, so that a setter can go on editing them. */
public final class ClueWriter {
  private static final Vocabulary<ClueWriter> WORDS =
      new Vocabulary<>(Header.TARGET, ClueWriter::plainCage)
          .word("cage", Cage.class, ClueWriter::cage)
          .word("shading", Shading.class, ClueWriter::shading)
          .word("thermometer", Line.class, ClueWriter::thermometer)
          .word("arrow", Arrow.class, ClueWriter::arrow)
          .drawing(Arrow.class, ClueWriter::pill)
          .drawing(Area.class, ClueWriter::area)
          .drawing(Clone.class, ClueWriter::shade)
          .drawing(Quadruple.class, ClueWriter::quadruple)
          .drawing(Line.class, ClueWriter::line);

  private final Puzzle puzzle;
  private final ObjectLayer layer;
  private final Board board;
  private final Editor editor;
  private final Depiction depiction;
  private final Losses losses;

  /** How many cages each cell is in. The app merges the outlines that meet in one. */
  private final Map<Cell, Integer> cagesOn = new HashMap<>();

  /** The pencil marks, and the labels for which a corner had no room. */
  private final List<Mark> depicted = new ArrayList<>();

  private ClueWriter(Puzzle puzzle, ObjectLayer layer, Editor editor, Losses losses) {
    this.puzzle = puzzle;
    this.layer = layer;
    this.editor = editor;
    this.losses = losses;
    board = editor.board();
    depiction = new Depiction(puzzle);

    for (Annotation each : puzzle.annotations()) {
      if (each.drawn() && Set.of("cage", "tile").contains(each.type())) {
        each.clue().cells().forEach(cell -> cagesOn.merge(cell, 1, Integer::sum));
      }
    }
  }

  /** A plain line is left as it was drawn, since it may have been moved aside for another. */
  public static boolean drawsBetterThanMarks(Clue clue) {
    return !(clue instanceof Line line) || line.kind() == Line.Kind.THERMOMETER;
  }

  /** The question layer: the puzzle's clues, and then its marks. */
  public static ObjectLayer question(Puzzle puzzle, Editor editor, Losses losses) {
    ObjectLayer question = new ObjectLayer();
    List<Mark> depicted = new ClueWriter(puzzle, question, editor, losses).write();
    List<Cell> toFill = new ArrayList<>(puzzle.solution().digits().keySet());
    puzzle.clues(Latin.class).forEach(block -> toFill.addAll(block.cells()));
    Set<Integer> keptFree = Set.copyOf(editor.board().numbers(toFill));
    List<Mark> marks =
        puzzle.marks().stream().filter(mark -> mark.fog() != Mark.InFog.ONLY).toList();
    new MarkWriter(question, editor, keptFree, losses).write(depicted, marks);
    return question;
  }

  /** Returns the marks that are still to be written. */
  private List<Mark> write() {
    writeBoardLines();
    Look givens = Look.of(puzzle, Look.GIVENS);
    String mode = editor.texts().digitMode(givens.get(Style.FONT_SIZE));
    for (Map.Entry<Cell, String> given : puzzle.givens().entrySet()) {
      layer.addText(board.number(given.getKey()), given.getValue(), TextStyles.BLACK, mode);
    }
    Lettering.pencilMarks(puzzle).forEach(text -> depicted.add(new Mark(text, Layer.OVERLAY)));
    depicted.addAll(WORDS.write(this, puzzle, losses));
    return depicted;
  }

  private void writeBoardLines() {
    Grid grid = puzzle.grid();
    Set<Segment> frame = BoardLines.frameSides(grid);
    grid.ruling().erased().forEach(side -> addEdge(Element.ERASED_EDGE, side, 1));
    grid.regions().stream()
        .flatMap(region -> Boundary.sides(grid, region).stream())
        .filter(side -> !frame.contains(side))
        .forEach(side -> addEdge(Element.EDGE, side, LineStyles.THICK));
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

  private void addEdge(Element element, Segment side, int style) {
    List<Integer> ends = board.ends(side);
    if (!ends.isEmpty()) {
      layer.add(element, Item.between(ends, style, null));
    }
  }

  private Said cage(Cage cage, Annotation annotation) {
    Look look = Catalogue.look(puzzle, annotation);
    boolean fits =
        annotation.drawn() ? board.header().hasCages() : cage.unique() && cage.text().isEmpty();
    if (!fits) {
      return Said.NOTHING;
    }
    if (cage.unique()) {
      List<Integer> cells = board.numbers(cage.cells()).stream().sorted().toList();
      layer.add(Element.KILLER_CAGE, Item.path(cells, null));
    }
    if (!annotation.drawn()) {
      return Said.WHOLE;
    }
    plainCage(cage.cells(), cage.text(), look);
    boolean known = cage.unique() || (cage.sum() == null && isInOnePiece(cage));
    boolean alone = cage.cells().stream().allMatch(cell -> cagesOn.getOrDefault(cell, 0) <= 1);
    return known && alone && !look.get(Style.COLOR).isClear() ? Said.WHOLE : Said.DRAWING;
  }

  private Said shading(Shading shading, Annotation annotation) {
    if (!annotation.drawn()) {
      return Said.NOTHING;
    }
    shading.cells().forEach(cell -> Surfaces.add(layer, board.number(cell), shading.colors()));
    return shading.meaning().isEmpty() ? Said.WHOLE : Said.DRAWING;
  }

  private Said thermometer(Line line, Annotation annotation) {
    if (!annotation.drawn() || !board.header().hasPaths()) {
      return Said.NOTHING;
    }
    Color color = custom(Catalogue.look(puzzle, annotation), line, LineStyles.THERMO);
    layer.add(Element.THERMO, Item.path(board.numbers(line.cells()), color));
    return Said.WHOLE;
  }

  private List<Mark> area(Area area, Look look) {
    shade(area, look);
    if (look.get(Style.WIDTH) > 0) {
      plainCage(area.cells(), "", look);
    }
    return List.of();
  }

  private List<Mark> shade(Clue clue, Look look) {
    List<Color> fill = List.of(look.get(Style.FILL));
    clue.cells().stream().distinct().forEach(cell -> Surfaces.add(layer, board.number(cell), fill));
    return List.of();
  }

  private List<Mark> quadruple(Quadruple quadruple, Look look) {
    List<String> digits = quadruple.digits();
    if (digits.size() > 4 || !digits.stream().allMatch(digit -> digit.length() == 1)) {
      return depiction.of(quadruple, look);
    }
    int vertex =
        board.points().nearest(Point.mean(puzzle.grid().centers(quadruple.cells())), Points.ANY);
    layer.addText(vertex, String.join("", digits), TextStyles.IN_A_RING, TextStyles.TAPA);
    return List.of();
  }

  /** The app's lines run from middle to middle, so their circles must lie over them. */
  private List<Mark> line(Line line, Look look) {
    Style suited =
        Style.NONE
            .with(Style.GAP, 0.0)
            .with(Style.TRIM, 0.0)
            .with(Style.SHAPE_LAYER, Layer.OVERLAY);
    boolean band = line.kind() == Line.Kind.PALINDROME && look.get(Style.WIDTH) > 0.2;
    return depiction.of(
        line, look.with(band ? suited.with(Style.WIDTH, LineStyles.THERMO_WIDTH) : suited));
  }

  /** Null where the colour is the app's own, or pangrid's for this kind of clue. */
  private static @Nullable Color custom(Look look, Clue clue, Color own) {
    Color color = look.get(Style.COLOR);
    Color usual = Catalogue.traits(clue.type()).look().find(Style.COLOR).orElse(own);
    return color.equals(own) ? null : Item.custom(color, usual);
  }

  /** The app's arrow has a bulb of one cell. */
  private Said arrow(Arrow arrow, Annotation annotation) {
    boolean round = arrow.bulb().size() == 1 && !arrow.lines().isEmpty();
    if (!annotation.drawn() || !round || !board.header().hasPaths()) {
      return Said.NOTHING;
    }
    addLines(
        Element.ARROW, arrow, custom(Catalogue.look(puzzle, annotation), arrow, LineStyles.ARROW));
    return Said.WHOLE;
  }

  /** A pill is a symbol, with plain arrows from its rim. */
  private List<Mark> pill(Arrow arrow, Look look) {
    if (!board.header().hasPaths()) {
      return depiction.of(arrow, look);
    }
    Color color = custom(look, arrow, LineStyles.ARROW);
    addLines(Element.DIRECTION, arrow, color);
    Style suited =
        Style.NONE
            .with(Style.SHAPE_LAYER, Layer.OVERLAY)
            .with(Style.BORDER, requireNonNullElse(color, LineStyles.ARROW));
    return depiction.of(new Arrow(arrow.bulb(), List.of()), look.with(suited));
  }

  private void addLines(Element element, Arrow arrow, @Nullable Color color) {
    arrow.lines().forEach(line -> layer.add(element, Item.path(board.numbers(line), color)));
  }

  /** Only its killer cages can tell the app that two outlines belong together. */
  private boolean isInOnePiece(Cage cage) {
    Grid grid = puzzle.grid();
    return !grid.isSquare() || Boundary.pieces(grid, cage.cells()).size() <= 1;
  }

  private boolean plainCage(List<Cell> cells, String label, Look look) {
    if (!board.header().hasCages()) {
      return false;
    }
    CageOutlines outlines = new CageOutlines(board.points());
    Color color = look.get(Style.COLOR);
    Paint pen =
        Paint.stroked(color, board.header().inCells(1))
            .withDash(look.get(Style.DASH) == 0 ? List.of() : List.of(0.1, 0.1), 0.05);
    if (pen.isVisible()) {
      LineStyles.Choice choice = editor.lines().nearest(pen, Element.CAGE);
      for (List<Integer> ends : outlines.lines(board.numbers(cells))) {
        if (!layer.place(Element.CAGE, choice.between(ends))) {
          losses.approximated(
              "cage",
              cells,
              "Where two cages' outlines coincide, Penpa+ shows only the first one's colour.");
        }
      }
    }
    int first = board.number(cells.get(0));
    Point at = board.points().position(first).plus(0.25, -0.25);
    double font = editor.texts().size(TextStyles.CORNER).font();
    Text text = Text.of(label, at, font, look.get(Style.TEXT_COLOR));
    TextStyles.Ink ink = editor.texts().nearestInk(text.paint());
    if (Symbols.isVisible(text)) {
      new Fitting(board, losses, Fitting.DrawnBy.PANGRID)
          .color(text.color(), ink.letters().fill(), text);

      // Where another cage has its label in this corner, this one takes the next.
      if (!layer.addText(outlines.labelPoint(first), label, ink.style(), TextStyles.CORNER)) {
        losses.approximated(
            "cage",
            cells,
            "Two cages have their labels in one corner, so one label is moved to the next.");
        depicted.add(new Mark(text, Layer.OVERLAY));
      }
    }
    return true;
  }
}
