package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Notes;
import io.github.pangrid.format.sudokumaker.drawing.Design;
import io.github.pangrid.format.sudokumaker.drawing.MarkStack;
import io.github.pangrid.format.sudokumaker.drawing.Pile;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The puzzle as far as it is read, and what is said of the constraint in hand. */
final class Draft {
  final List<Annotation> annotations = new ArrayList<>();
  final Grid grid;
  final DigitRange digits;
  final PlaceIds ids;
  final FogReader fog;
  private final MarkStack marks = new MarkStack();
  private final Pile painted = new Pile();
  private final Depiction depiction;
  private final Notes notes;
  private JsonNode constraint = MissingNode.getInstance();

  /** The grid has its regions already. */
  Draft(Grid grid, DigitRange digits, Notes notes) {
    depiction = new Depiction(Puzzle.builder(grid).build());
    ids = new PlaceIds(grid);
    fog = new FogReader(ids, notes);
    this.grid = grid;
    this.digits = digits;
    this.notes = notes;
  }

  void begin(JsonNode next) {
    constraint = next;
  }

  List<Mark> marks() {
    return marks.list();
  }

  /**
   * A diagonal usually lies over all lines, but not over those that run along it and come later.
   */
  void lowerDiagonals() {
    if (annotations.stream().noneMatch(each -> each.clue() instanceof Diagonal)) {
      return;
    }
    Pile later = new Pile();
    marks.list().forEach(later::add);
    for (int i = annotations.size() - 1; i >= 0; i--) {
      Annotation each = annotations.get(i);
      List<Mark> pieces = depiction.of(each);
      if (each.clue() instanceof Diagonal
          && pieces.stream()
              .anyMatch(
                  line ->
                      later.isCoveredBy(
                          line,
                          mark -> mark.layer() == Layer.LINES && mark.figure() instanceof Path))) {
        annotations.set(i, each.withStyle(each.style().with(Style.LAYER, Layer.LINES)));
      }
      later.addClue(each.clue(), pieces);
    }
  }

  /** A label on a hidden killer cage is how the app holds a killer cage whose label is no sum. */
  void joinCages() {
    Map<List<Cell>, Annotation> killers = new HashMap<>();
    for (Annotation each : annotations) {
      if (!each.drawn()
          && each.clue() instanceof Cage cage
          && cage.unique()
          && cage.text().isEmpty()) {
        killers.put(cage.cells(), each);
      }
    }
    Set<Annotation> joined = new HashSet<>();
    annotations.replaceAll(
        each -> {
          if (each.clue() instanceof Cage cage
              && !cage.unique()
              && !cage.label().isEmpty()
              && killers.containsKey(cage.cells())) {
            joined.add(killers.remove(cage.cells()));
            return each.withClue(new Cage(cage.cells(), null, cage.label(), /* unique= */ true));
          }
          return each;
        });
    annotations.removeAll(joined);
  }

  int size() {
    return annotations.size() + marks.size();
  }

  /** Whether the setter told the app's solver to pass over the constraint in hand. */
  boolean isDrawingOnly() {
    return Lenient.isTruthy(constraint.path("solverIgnored"));
  }

  private String subject() {
    String own = KeptConstraint.ownName(constraint);
    return "constraint "
        + (own.isEmpty() ? "of type " + Lenient.text(constraint.path("type")) : "\"" + own + "\"");
  }

  List<Mark> depict(Clue clue, Style style) {
    return depiction.of(new Annotation(clue).withStyle(style));
  }

  void add(Clue clue, Style style, Design design) {
    if (!isDrawingOnly()) {
      show(clue, style, design);
    } else if (Catalogue.of(clue).hasDrawing()) {
      depict(clue, style).forEach(this::draw);
    } else {
      warnOfIgnored(Catalogue.of(clue).traits().name());
    }
  }

  /** Adds a clue whether the solver heeds it or not. One whose colours are all clear is hidden. */
  void show(Clue clue, Style own, Design design) {
    boolean raised = depict(clue, own).stream().anyMatch(painted::hasHigherUnder);
    Style style = raised ? own.with(Style.SHAPE_LAYER, Layer.LINES) : own;
    List<Mark> drawing = depict(clue, style);
    painted.addClue(clue, drawing);
    Annotation annotation = new Annotation(clue).withStyle(style);
    annotations.add(
        drawing.isEmpty() && Catalogue.of(clue).hasDrawing() ? annotation.undrawn() : annotation);
    marks.coverWith(drawing, design);
  }

  private void warnOfIgnored(String rule) {
    notes.warn(
        "constraint",
        "Sudoku Maker's solver is told to ignore the rule \""
            + rule
            + "\", so it is not taken from the link.");
  }

  /** Keeps a rule that pangrid has no kind for, with the marks that show it. */
  void keep(JsonNode rule, List<Mark> drawing) {
    String id = drawing.isEmpty() ? "" : "custom-" + (marks.tiedCount() + 1);
    marks.tie(drawing, id);
    annotations.add(new Annotation(KeptConstraint.of(rule), Style.NONE, id.isEmpty(), false, id));
  }

  /** As {@link #keep}, for a rule that is only its drawing if the solver passes over it. */
  void keepIfHeeded(JsonNode rule, List<Mark> drawing) {
    if (!isDrawingOnly()) {
      keep(rule, drawing);
    } else if (drawing.isEmpty()) {
      warnOfIgnored(KeptConstraint.of(rule).name());
    } else {
      drawing.forEach(this::draw);
    }
  }

  void draw(Mark mark) {
    if (Symbols.isVisible(mark.figure())) {
      marks.add(mark);
    }
  }

  void leaveOut(String reason) {
    notes.cannotHold("constraint", "The " + subject() + " is left out: " + reason + ".");
  }

  /** One bad item costs only itself. */
  void each(JsonNode items, Consumer<JsonNode> reader) {
    if (!items.isArray() && Lenient.hasContent(items)) {
      leaveOut("its parts are not in a list");
    }
    for (JsonNode item : Lenient.items(items)) {
      try {
        reader.accept(item);
      } catch (IllegalArgumentException e) {
        notes.cannotHold(
            "constraint", "A part of the " + subject() + " is left out: " + e.getMessage() + ".");
      }
    }
  }
}
