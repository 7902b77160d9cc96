package io.github.pangrid.format.penpa.write;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.AreaMarks;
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
import io.github.pangrid.format.penpa.picture.BoardLine;
import io.github.pangrid.format.penpa.picture.Sheet;
import io.github.pangrid.genre.GenreTable;
import io.github.pangrid.genre.GenreText;
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Paints;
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
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Genre;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the board's clues with the app's own tools, so that a setter can go on editing them. A
 * tool says {@link Said#MEANING} even where it draws, since the draft must learn what the clue
 * overlaps.
 */
public final class ClueWriter {
  private static final Vocabulary<ClueWriter> WORDS =
      new Vocabulary<>(Header.TARGET, ClueWriter::plainCage)
          .word("cage", Cage.class, ClueWriter::cage)
          .word("shading", Shading.class, ClueWriter::shading)
          .word("thermometer", Line.class, (writer, line, of) -> writer.bulbs.thermometer(line, of))
          .word("arrow", Arrow.class, (writer, arrow, of) -> writer.bulbs.arrow(arrow, of))
          .word("genre", Genre.class, ClueWriter::genre)
          .words(List.of(PencilClue.Kind.values()), PencilClue.class, ClueWriter::pencilClue)
          .drawing(Arrow.class, (writer, arrow, look) -> writer.bulbs.pill(arrow, look))
          .drawing(Area.class, ClueWriter::area)
          .drawing(Clone.class, ClueWriter::shade)
          .drawing(Quadruple.class, ClueWriter::quadruple)
          .drawing(Line.class, ClueWriter::line);

  /** How far from the middle of its cell a line may end, and still be led there. */
  private static final double END_SLACK = 0.25;

  private final Puzzle puzzle;
  private final Draft draft;
  private final ObjectLayer layer;
  private final Board board;
  private final CageOutlines outlines;
  private final Editor editor;
  private final Depiction depiction;
  private final BulbWriter bulbs;
  private final Losses losses;

  /** How many cages each cell is in. The app merges the outlines that meet in one. */
  private final Map<Cell, Integer> cagesOn = new HashMap<>();

  /** The pencil marks, and the labels for which a corner had no room. */
  private final List<Mark> depicted = new ArrayList<>();

  private ClueWriter(Puzzle puzzle, Draft draft, Editor editor, Losses losses) {
    this.puzzle = puzzle;
    this.draft = draft;
    layer = draft.layer;
    this.editor = editor;
    this.losses = losses;
    board = editor.board();
    outlines = new CageOutlines(board.points());
    depiction = new Depiction(puzzle);
    bulbs = new BulbWriter(puzzle, draft, board, depiction);

    for (Annotation each : puzzle.annotations()) {
      Clue clue = each.clue();
      if (each.drawn() && (clue instanceof Cage || Catalogue.of(clue).asCage(clue).isPresent())) {
        clue.cells().forEach(cell -> cagesOn.merge(cell, 1, Integer::sum));
      }
    }
  }

  /** Writes the puzzle's clues, and then these marks. */
  static void write(Puzzle puzzle, List<Mark> marks, Draft draft, Editor editor, Losses losses) {
    List<Mark> depicted = new ClueWriter(puzzle, draft, editor, losses).write();
    List<Cell> toFill = new ArrayList<>(puzzle.solution().digits().keySet());
    puzzle.clues(Latin.class).forEach(block -> toFill.addAll(block.cells()));
    Set<Integer> keptFree = Set.copyOf(editor.board().numbers(toFill));
    new MarkWriter(draft, editor, keptFree).write(depicted, marks);
  }

  /** Returns the marks that are still to be written. */
  private List<Mark> write() {
    new BoardLineWriter(puzzle, draft, board).write();
    Look givens = Look.of(puzzle, Look.GIVENS);
    String mode = editor.texts().digitMode(givens.get(Style.FONT_SIZE));
    for (Map.Entry<Cell, String> given : puzzle.givens().entrySet()) {
      layer.addText(board.number(given.getKey()), given.getValue(), TextStyles.BLACK, mode);
    }
    Lettering.pencilMarks(puzzle).forEach(text -> depicted.add(new Mark(text, Layer.OVERLAY)));
    depicted.addAll(WORDS.write(this, puzzle, losses));
    return depicted;
  }

  private Said cage(Cage cage, Annotation annotation) {
    Look look = Catalogue.look(puzzle, annotation);
    boolean fits =
        annotation.drawn()
            ? outlines.fit(board.numbers(cage.cells()))
            : cage.unique() && cage.text().isEmpty();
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
    // A number in a killer cage's corner is taken for its sum.
    boolean seemsASum =
        cage.sum() == null
            && (Decimals.integer(cage.text()) != null
                || (cage.text().isEmpty() && hasNumberInCorner(cage)));
    boolean known = cage.unique() ? !seemsASum : cage.sum() == null && isInOnePiece(cage);
    boolean alone = cage.cells().stream().allMatch(cell -> cagesOn.getOrDefault(cell, 0) <= 1);
    return known && alone && !liesOnAShape(cage.cells(), look) && !look.get(Style.COLOR).isClear()
        ? Said.WHOLE
        : Said.DRAWING;
  }

  private boolean hasNumberInCorner(Cage cage) {
    Point corner = puzzle.grid().center(cage.cells().get(0)).plus(-0.25, -0.25);
    return puzzle.marks().stream()
        .anyMatch(
            mark ->
                mark.figure() instanceof Text text
                    && text.at().distance(corner) < 0.2
                    && Decimals.integer(text.text()) != null);
  }

  private Said shading(Shading shading, Annotation annotation) {
    if (!annotation.drawn()) {
      return Said.NOTHING;
    }
    Look look = Catalogue.look(puzzle, annotation);
    for (Cell cell : shading.cells()) {
      draft.writeWithTool(
          depiction.of(new Shading(List.of(cell), shading.colors(), ""), look),
          () -> Surfaces.add(layer, board.number(cell), shading.colors()));
    }
    return shading.meaning().isEmpty() ? Said.MEANING : Said.NOTHING;
  }

  /** Its outline is bolder than a cage's can be, so that it is not taken for one. */
  private List<Mark> area(Area area, Look look) {
    if (look.get(Style.WIDTH) == 0 && touchesItsLike(area, look)) {
      List<Mark> inset = depiction.of(area, look);
      draft.keepExact(inset);
      return inset;
    }
    List<Mark> marks = new ArrayList<>(shade(area, look));
    List<Mark> outline = depiction.of(area, look.with(Style.NONE.with(Style.FILL, Color.CLEAR)));
    if (!outline.isEmpty() && outlines.fit(board.numbers(area.cells()))) {
      LineStyles.Choice bold = new LineStyles.Choice(LineStyles.MEDIUM, look.get(Style.COLOR));
      Set<List<Integer>> lines = outlines.lines(board.numbers(area.cells()));
      // Where a cage runs too, the outline needs the picture.
      if (area.cells().stream().noneMatch(cagesOn::containsKey)
          && lines.stream()
              .noneMatch(ends -> layer.get(Element.CAGE, bold.between(ends).key()) != null)) {
        draft.writeWithTool(
            outline, () -> lines.forEach(ends -> layer.add(Element.CAGE, bold.between(ends))));
      } else {
        draft.keepExact(outline);
      }
    }
    marks.addAll(outline);
    return marks;
  }

  /** It would run together with cells of a like tint if it filled its own. */
  private boolean touchesItsLike(Area area, Look look) {
    Set<Cell> reach = new HashSet<>();
    area.cells().forEach(cell -> reach.addAll(cell.neighbors()));
    return puzzle.annotations().stream()
        .filter(other -> other.drawn() && !other.clue().equals(area))
        .filter(other -> !Collections.disjoint(reach, other.clue().cells()))
        .flatMap(this::tints)
        .anyMatch(tint -> Hue.areAlike(tint, look.get(Style.FILL)));
  }

  private Stream<Color> tints(Annotation annotation) {
    return depiction.of(annotation).stream()
        .map(Mark::figure)
        .filter(
            figure ->
                annotation.clue() instanceof Area
                    || (figure instanceof Shape shape && shape.width() == 1 && shape.height() == 1))
        .map(figure -> Paints.of(figure).fill());
  }

  private List<Mark> shade(Clue clue, Look look) {
    List<Cell> cells = clue.cells().stream().distinct().toList();
    List<Color> fill = List.of(look.get(Style.FILL));
    Layer on = look.get(clue instanceof Area ? Style.LAYER : Style.SHAPE_LAYER);
    return new AreaMarks(puzzle.grid())
        .shading(cells, fill, look.with(Style.NONE.with(Style.SHAPE_LAYER, on)));
  }

  private List<Mark> quadruple(Quadruple quadruple, Look look) {
    List<String> digits = quadruple.digits();
    if (digits.size() > 4 || !digits.stream().allMatch(digit -> digit.length() == 1)) {
      return depiction.of(quadruple, look);
    }
    int vertex =
        board.points().nearest(Point.mean(puzzle.grid().centers(quadruple.cells())), Points.ANY);
    List<Mark> marks = depiction.of(quadruple, look);
    draft.writeWithTool(
        marks,
        () ->
            layer.addText(vertex, String.join("", digits), TextStyles.IN_A_RING, TextStyles.TAPA));
    return marks;
  }

  /** The app's lines run from middle to middle, so their circles must lie over them. */
  private List<Mark> line(Line line, Look look) {
    List<Mark> marks = depiction.of(line, look);
    if (line.kind() == Line.Kind.THERMOMETER) {
      return marks;
    }
    if (look.get(Style.SIZE) == 0
        && Math.max(look.get(Style.GAP), Math.abs(look.get(Style.TRIM))) > END_SLACK) {
      draft.keepExact(marks);
      return marks;
    }
    Style suited =
        Style.NONE
            .with(Style.GAP, 0.0)
            .with(
                Style.FILL,
                look.get(Style.GAP) > 0 ? look.get(Style.FILL).onWhite() : look.get(Style.FILL))
            .with(Style.TRIM, 0.0)
            .with(Style.SHAPE_LAYER, Layer.OVERLAY);
    boolean band =
        line.kind() == Line.Kind.PALINDROME && look.get(Style.WIDTH) > 0.2 && suitsABand(line);
    draft.standIn(
        marks,
        depiction.of(
            line, look.with(band ? suited.with(Style.WIDTH, LineStyles.THERMO_WIDTH) : suited)));
    return marks;
  }

  /** The app's band grows a spike at a sharp turn, and shows beside a shape that hid the line. */
  private boolean suitsABand(Line line) {
    List<Point> course = puzzle.grid().centers(line.cells());
    Box reach = Box.around(course).grown(LineStyles.THERMO_WIDTH / 2);
    return IntStream.range(2, course.size())
            .allMatch(i -> course.get(i - 2).distance(course.get(i)) > 1.1)
        && puzzle.marks().stream()
            .noneMatch(
                mark ->
                    mark.figure() instanceof Shape
                        && mark.of().isEmpty()
                        && mark.layer().compareTo(Layer.LINES) >= 0
                        && Box.of(mark.figure()).overlaps(reach));
  }

  /** Only its killer cages can tell the app that two outlines belong together. */
  private boolean isInOnePiece(Cage cage) {
    Grid grid = puzzle.grid();
    return !grid.isSquare() || Boundary.pieces(grid, cage.cells()).size() <= 1;
  }

  private boolean plainCage(List<Cell> cells, String label, Look look) {
    if (!outlines.fit(board.numbers(cells))) {
      return false;
    }
    Color color = look.get(Style.COLOR);
    Paint pen =
        Paint.stroked(color, board.header().inCells(1))
            .withDash(look.get(Style.DASH) == 0 ? List.of() : List.of(0.1, 0.1), 0.05);
    if (pen.isVisible() && liesOnAShape(cells, look)) {
      // The app paints its cages under the shapes.
      List<Mark> outline = new AreaMarks(puzzle.grid()).cage(cells, label, look).subList(0, 1);
      draft.keepExact(outline);
      depicted.addAll(outline);
    } else if (pen.isVisible()) {
      LineStyles.Choice choice = editor.lines().nearest(pen, Element.CAGE);
      for (List<Integer> ends : outlines.lines(board.numbers(cells))) {
        if (layer.place(Element.CAGE, choice.between(ends))) {
          draft.hold(new BoardLine(Sheet.CAGE_LINES, choice.between(ends)));
        } else {
          losses.dropped(
              "cage",
              cells,
              "Where two cages' outlines coincide, Penpa+ shows only the first one's colour.");
        }
      }
    }
    label(cells, label, look);
    return true;
  }

  private boolean liesOnAShape(List<Cell> cells, Look look) {
    if (look.get(Style.LAYER).compareTo(Layer.GRID) <= 0) {
      return false;
    }
    Coat rim =
        Coat.of(
                new Path(
                    Boundary.outline(puzzle.grid(), cells, look.get(Style.INSET)),
                    Paint.stroked(Color.BLACK, Fitting.SLACK)))
            .get(0);
    return puzzle.marks().stream()
        .filter(
            mark ->
                mark.layer() == Layer.OVERLAY
                    && mark.figure() instanceof Shape shape
                    && shape.paint().fill().isOpaque())
        .anyMatch(mark -> rim.sinksIn(Coat.of(mark.figure()).get(0), Stacking.CROSSING));
  }

  private void label(List<Cell> cells, String label, Look look) {
    int first = board.number(cells.get(0));
    Point at = board.points().position(first).plus(0.25, -0.25);
    double font = editor.texts().size(TextStyles.CORNER).font();
    Text text = Text.of(label, at, font, look.get(Style.TEXT_COLOR));
    TextStyles.Ink ink = editor.texts().nearestInk(text.paint());
    if (!Symbols.isVisible(text)) {
      return;
    }
    if (text.color().distance(ink.letters().fill()) > Fitting.COLOR_SLACK) {
      losses.approximated(
          "color",
          cells.subList(0, 1),
          "Penpa+ has only a few colours of text, so a cage's label has the nearest.");
    }

    // Where another cage has its label in this corner, this one takes the next.
    int corner = outlines.labelPoint(first);
    if (layer.get(Element.NUMBER_S, corner) != null) {
      losses.approximated(
          "cage",
          cells,
          "Two cages have their labels in one corner, so one label is moved to the next.");
      depicted.add(new Mark(text, Layer.OVERLAY));
      return;
    }
    int style =
        outlines.crossesLabels() && ink.style() == TextStyles.BLACK
            ? TextStyles.ON_WHITE
            : ink.style();
    List<Mark> drawn =
        new AreaMarks(puzzle.grid())
            .cage(cells, label, look).stream()
                .filter(mark -> mark.figure() instanceof Text)
                .toList();
    depicted.addAll(drawn);
    if (!draft.writeWithTool(drawn, () -> layer.addText(corner, label, style, TextStyles.CORNER))) {
      losses.drawingOnly(
          "cage",
          cells,
          "A cage's label lies under other drawing, so it is in the background picture.");
    }
  }

  /** The link's tags name it, but a solver does not look among them for a change of the rules. */
  private Said genre(Genre genre, Annotation annotation) {
    String departures = GenreText.departures(genre);
    if (!departures.isEmpty() && puzzle.metadata().rules().isEmpty()) {
      losses.dropped(
          "genre",
          List.of(),
          "Penpa+ has this only as a tag, so state it in the rules text. " + departures);
    }
    return Said.MEANING;
  }

  /** With the genre's tag, its elements mean what the clue did. */
  private Said pencilClue(PencilClue clue, Annotation annotation) {
    boolean known =
        GenreTable.stated(puzzle).filter(genre -> GenreTable.holds(genre, clue)).isPresent();
    return known && annotation.isShown() ? Said.MEANING : Said.NOTHING;
  }
}
