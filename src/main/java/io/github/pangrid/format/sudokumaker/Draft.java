package io.github.pangrid.format.sudokumaker;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.codec.Lenient;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Notes;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The puzzle as far as it is read, and what is said of the constraint in hand. */
final class Draft {
  final List<Annotation> annotations = new ArrayList<>();
  final List<Mark> marks = new ArrayList<>();
  final PlaceIds ids;
  final FogReader fog;
  Grid grid;
  private final Depiction depiction;
  private final Notes notes;
  private String name = "";
  private boolean drawingOnly;

  Draft(Grid grid, Notes notes) {
    depiction = new Depiction(Puzzle.builder(grid).build());
    ids = new PlaceIds(grid);
    fog = new FogReader(ids, notes);
    this.grid = grid;
    this.notes = notes;
  }

  void begin(JsonNode constraint) {
    JsonNode named = constraint.has("name") ? constraint : constraint.path("definition");
    String own = Lenient.text(named.path("name"));
    name = own.isEmpty() ? "of type " + Lenient.text(constraint.path("type")) : "\"" + own + "\"";
    drawingOnly = Lenient.isTruthy(constraint.path("solverIgnored"));
  }

  /** A clue whose colours are all clear is hidden. */
  void add(Clue clue, Style style) {
    Annotation annotation = new Annotation(clue).withStyle(style);
    boolean drawable = Catalogue.of(clue).hasDrawing();
    if (drawable && drawingOnly) {
      marks.addAll(depiction.of(annotation));
    } else {
      annotations.add(
          drawable && depiction.of(annotation).isEmpty() ? annotation.undrawn() : annotation);
    }
  }

  /** Keeps the look of a clue whose rule pangrid has no kind for. */
  void draw(Clue lookalike, Style style) {
    marks.addAll(depiction.of(new Annotation(lookalike).withStyle(style)));
    notes.warn(
        "constraint",
        "The constraint " + name + " has a rule of its own, and is kept as a drawing.");
  }

  void draw(Mark mark) {
    if (Symbols.isVisible(mark.figure())) {
      marks.add(mark);
    }
  }

  void leaveOut(String reason) {
    notes.cannotHold("constraint", "The constraint " + name + " is left out: " + reason + ".");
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
            "constraint",
            "A part of the constraint " + name + " is left out: " + e.getMessage() + ".");
      }
    }
  }
}
