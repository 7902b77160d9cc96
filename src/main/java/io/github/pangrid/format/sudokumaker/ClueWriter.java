package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Json;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Vocabulary;
import io.github.pangrid.format.Vocabulary.Said;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.format.sudokumaker.drawing.Fidelity;
import io.github.pangrid.format.sudokumaker.drawing.Pile;
import io.github.pangrid.format.sudokumaker.drawing.Redrawing;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Custom;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Global;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes the annotations for which the app has a constraint. Where that cannot look as the setter
 * drew it, it is made invisible, and the drawing goes beside it.
 */
final class ClueWriter {
  private static final Vocabulary<ClueWriter> WORDS = words();
  private static final Style CLEAR =
      Style.NONE
          .with(Style.COLOR, Color.CLEAR)
          .with(Style.FILL, Color.CLEAR)
          .with(Style.BORDER, Color.CLEAR)
          .with(Style.TEXT_COLOR, Color.CLEAR);

  final ClueList constraints = new ClueList();
  private final Puzzle puzzle;
  private final Board board;
  private final CellWriter cells;
  private final Depiction depiction;
  private final Fidelity fidelity;
  private final Layer colorMarks;

  /** The clues so far that the app draws, and those that are drawn for it. */
  private final Pile painted = new Pile();

  private final Pile cosmetic = new Pile();
  private final Map<String, List<Mark>> tied;

  /** What is drawn to complete a clue that the app shows only in part. */
  private final List<Mark> additions = new ArrayList<>();

  /** The ids of the annotations whose marks are drawn in another way. */
  private final Set<String> replaced = new HashSet<>();

  private record Spelled(ConstraintType type, ObjectNode constraint) {}

  ClueWriter(Puzzle original, Board board, CellWriter cells) {
    this.board = board;
    this.cells = cells;
    puzzle = Redrawing.of(original, this::designOf);
    depiction = new Depiction(puzzle);
    fidelity = new Fidelity(puzzle);
    colorMarks = CellReader.layerOfColors(puzzle.marks());
    tied = TiedMarks.byId(puzzle);
  }

  private static Vocabulary<ClueWriter> words() {
    Vocabulary<ClueWriter> words = new Vocabulary<>(SudokuMaker.TARGET, ClueWriter::plainCage);
    // The table of constraint types decides, so that a kind needs nothing but its row there.
    Catalogue.types().forEach(type -> words.word(type, Clue.class, ClueWriter::clue));
    return words
        .word("distinct-regions", Global.class, (writer, rule, annotation) -> Said.WHOLE)
        .word("cage", Cage.class, ClueWriter::cage)
        .word("shading", Shading.class, ClueWriter::shading)
        .word("custom", Custom.class, ClueWriter::kept);
  }

  private Optional<Design> designOf(Clue clue) {
    Clue element =
        Catalogue.of(clue).asCage(clue).<Clue>map(label -> plain(clue.cells(), label)).orElse(clue);
    return spell(element).map(spelled -> spelled.type().design);
  }

  private static Cage plain(List<Cell> cells, String label) {
    return new Cage(cells, null, label, /* unique= */ false);
  }

  /** Returns all that must be drawn, in the order of painting. */
  List<Mark> write(Losses losses) {
    List<Mark> depicted = new ArrayList<>(WORDS.write(this, puzzle, losses));
    constraints.finish();
    depicted.addAll(additions);
    depicted.addAll(diagonalsOverDrawing());
    return Depiction.stack(
        depicted, puzzle.marks().stream().filter(mark -> !replaced.contains(mark.of())).toList());
  }

  /** The app paints drawing over its diagonals, so one that should lie on top is drawn again. */
  private List<Mark> diagonalsOverDrawing() {
    if (puzzle.clues(Diagonal.class).isEmpty()) {
      return List.of();
    }
    puzzle.marks().forEach(cosmetic::add);
    return puzzle.annotations().stream()
        .filter(each -> each.clue() instanceof Diagonal)
        .flatMap(each -> depiction.of(each).stream())
        .filter(line -> line.layer().compareTo(Layer.LINES) > 0)
        .filter(
            line ->
                cosmetic.isHiddenBy(
                    line, under -> under.layer() == Layer.LINES && under.figure() instanceof Path))
        .toList();
  }

  private Optional<Spelled> spell(Clue clue) {
    if (!(clue instanceof Outside || board.grid().reachesAll(clue.cells()))) {
      return Optional.empty();
    }
    return Stream.of(ConstraintType.values())
        .flatMap(type -> type.spell(clue, board).map(each -> new Spelled(type, each)).stream())
        .findFirst();
  }

  private void add(Spelled spelled, Look look) {
    Json.putFilled(spelled.constraint(), "style", spelled.type().design.write(look));
    if (spelled.type().form == Form.DIAGONAL && look.get(Style.LAYER).compareTo(Layer.LINES) > 0) {
      constraints.addLast(spelled.type(), spelled.constraint());
    } else {
      constraints.add(spelled.type(), spelled.constraint());
    }
  }

  private Said clue(Clue clue, Annotation annotation) {
    if (board.isSudoku() && clue.equals(Groups.wholeBoard(board.grid()))) {
      return Said.WHOLE;
    }
    Said said = spell(clue).map(spelled -> styled(spelled, clue, annotation)).orElse(Said.NOTHING);
    if (said != Said.WHOLE) {
      cosmetic.addClue(clue, depiction.of(annotation));
    }
    return said;
  }

  private Said styled(Spelled spelled, Clue clue, Annotation annotation) {
    Design design = spelled.type().design;
    Look look = Catalogue.look(puzzle, annotation);
    Look hidden = look.with(CLEAR);
    List<Mark> pieces = depiction.of(annotation);
    if (depiction.of(clue, design.shown(hidden, Catalogue.of(clue).traits().look())).isEmpty()) {
      boolean shown =
          !pieces.isEmpty()
              && fidelity.keeps(annotation, design)
              && pieces.stream().allMatch(piece -> keepsItsPlace(piece, design));
      if (shown) {
        painted.addClue(clue, pieces);
        pieces.forEach(piece -> drawRim(clue, piece));
      }
      add(spelled, shown ? look : hidden);

      return shown ? Said.WHOLE : Said.MEANING;
    }
    if ((pieces.isEmpty() && annotation.id().isEmpty()) || showsLineThrough(annotation, pieces)) {
      return Said.NOTHING;
    }
    add(spelled, pieces.isEmpty() ? hidden : look);
    if (design.equals(Design.NONE) && pieces.isEmpty()) {
      paintOver(clue, tied.getOrDefault(annotation.id(), List.of()));
      replaced.add(annotation.id());
    } else if (design.equals(Design.NONE)
        && (!Fidelity.keepsLook(clue, look, design) || showsPlainValue(clue))) {
      paintOver(clue, pieces);
    }
    return Said.WHOLE;
  }

  /** Whether the app would put a piece over and under the same earlier clues. */
  private boolean keepsItsPlace(Mark piece, Design design) {
    return !painted.hasHigherUnder(piece)
        && !cosmetic.isHiddenBy(
            piece,
            earlier ->
                earlier.layer().compareTo(piece.layer()) <= 0
                    && earlier.layer().compareTo(design.above()) > 0);
  }

  /** The app's outside clues are bare numbers, and its areas have no outline. */
  private void drawRim(Clue clue, Mark piece) {
    if (clue instanceof Outside && piece.figure() instanceof Shape ring) {
      additions.add(new Mark(ring, Layer.UNDERLAY));
    } else if (clue instanceof Area && piece.figure() instanceof Path area) {
      additions.add(
          piece.withFigure(
              new Path(
                  area.outline(), area.paint().withColors(Color.CLEAR, area.paint().stroke()))));
    }
  }

  /** The app's quadruple is a white disc, which would cut a line that the setter's ring shows. */
  private boolean showsLineThrough(Annotation annotation, List<Mark> pieces) {
    if (!(annotation.clue() instanceof Quadruple quadruple) || !pieces.isEmpty()) {
      return false;
    }
    Shape middle =
        Shape.circle(
            Point.mean(board.grid().centers(quadruple.cells())), 0.1, Paint.filled(Color.WHITE));
    return Symbols.expand(tied.getOrDefault(annotation.id(), List.of())).stream()
            .noneMatch(mark -> mark.figure() instanceof Shape ring && ring.paint().hasFill())
        && fidelity.hasLineAt(middle);
  }

  /** The app writes no 1 in a white dot, and no 2 in a black one. */
  private static boolean showsPlainValue(Clue clue) {
    return clue instanceof Pair dot
        && dot.value() != null
        && Speller.plainValues(dot.kind()).equals(List.of(dot.value()));
  }

  /**
   * Dots and quadruples have no style, so the app's are covered with white and then the setter's.
   */
  private void paintOver(Clue clue, List<Mark> pieces) {
    Point middle = Point.mean(board.grid().centers(clue.cells()));
    additions.add(
        new Mark(
            Shape.circle(
                middle, clue instanceof Quadruple ? 0.64 : 0.36, Paint.filled(Color.WHITE)),
            Layer.TOP));
    pieces.forEach(piece -> additions.add(new Mark(piece.figure(), Layer.TOP, piece.fog(), "")));
  }

  /** A cage that is neither a killer cage nor only a label is written as one of each. */
  private Said cage(Cage cage, Annotation annotation) {
    Said whole = clue(cage, annotation);
    if (whole != Said.NOTHING) {
      return whole;
    }
    if (cage.unique()) {
      clue(new Cage(cage.cells(), null, "", /* unique= */ true), annotation.undrawn());
    }
    return cage.sum() == null ? clue(plain(cage.cells(), cage.label()), annotation) : Said.NOTHING;
  }

  private boolean plainCage(List<Cell> members, String label, Look look) {
    Cage plain = plain(members, label);
    Optional<Spelled> cage =
        spell(plain).filter(unused -> Fidelity.keepsLook(plain, look, Design.CAGE));
    cage.ifPresent(spelled -> add(spelled, look));
    return cage.isPresent();
  }

  private Said shading(Shading shading, Annotation annotation) {
    boolean plain =
        annotation.drawn()
            && Catalogue.look(puzzle, annotation).get(Style.SHAPE_LAYER) == colorMarks;
    if (!plain || !cells.shade(shading)) {
      return Said.NOTHING;
    }
    return shading.meaning().isEmpty() ? Said.WHOLE : Said.DRAWING;
  }

  private Said kept(Custom clue, Annotation annotation) {
    ObjectNode constraint = KeptConstraint.constraint(clue).orElse(null);
    if (constraint == null) {
      return Said.NOTHING;
    }
    ConstraintType type = ConstraintType.of(constraint).orElseThrow();
    if (type.form == Form.PAIRS) {
      constraints.add(type, constraint);
    } else {
      constraints.addApart(constraint);
    }
    if (!annotation.id().isEmpty()) {
      replaced.add(annotation.id());
    }
    return Said.WHOLE;
  }
}
