package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.format.Vocabulary.Said;
import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.wire.Extras;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes thermometers and arrows with the app's tools, where those can give them their look. */
record BulbWriter(Puzzle puzzle, Draft draft, Board board, Depiction depiction) {
  Said thermometer(Line line, Annotation annotation) {
    Look look = Catalogue.look(puzzle, annotation);
    List<Integer> cells = board.numbers(line.cells());
    if (!board.header().hasPaths() || !isOfOneColor(look, Style.FILL) || hasOwnRim(look)) {
      return Said.NOTHING;
    }
    if (annotation.drawn()) {
      Item path = Item.path(cells, custom(look, line, LineStyles.THERMO));
      if (draft.writeWithTool(
          depiction.of(annotation), () -> draft.layer.add(Element.THERMO, path))) {
        return Said.MEANING;
      }
    } else if (annotation.inferred() || !Extras.isFromPenpa(puzzle)) {
      return Said.NOTHING;
    }
    // The picture shows it, and a clear one says what it is.
    draft.layer.add(Element.THERMO, Item.path(cells, Color.CLEAR));
    return Said.MEANING;
  }

  /** The app's arrow has a bulb of one cell. */
  Said arrow(Arrow arrow, Annotation annotation) {
    boolean round = arrow.bulb().size() == 1 && !arrow.lines().isEmpty();
    Look look = Catalogue.look(puzzle, annotation);
    if (!annotation.drawn()
        || !round
        || !board.header().hasPaths()
        || !isOfOneColor(look, Style.BORDER)
        || !Sketch.isWhite(look.get(Style.FILL))) {
      return Said.NOTHING;
    }
    List<Mark> marks = depiction.of(annotation);
    Color color = custom(look, arrow, LineStyles.ARROW);
    if (!draft.writeWithTool(marks, () -> addLines(Element.ARROW, arrow, color))) {
      return Said.NOTHING;
    }
    double bulb = 2 * LineStyles.PILL_RADIUS;
    if (!marks.isEmpty()
        && (!look.get(Style.FILL).isOpaque() || look.get(Style.SIZE) < bulb - 0.1)) {
      Point at = puzzle.grid().center(arrow.bulb().get(0));
      draft.paintsMore(
          marks.get(0), Shape.circle(at, bulb, Paint.filled(Color.WHITE)), Height.Step.ARROW);
    }
    return Said.MEANING;
  }

  /** A pill is a symbol, with plain arrows from its rim. */
  List<Mark> pill(Arrow arrow, Look look) {
    if (!board.header().hasPaths() || arrow.bulb().size() == 1 || arrow.lines().isEmpty()) {
      return depiction.of(arrow, look);
    }
    Color color = custom(look, arrow, LineStyles.ARROW);
    List<Mark> marks = depiction.of(arrow, look);
    if (draft.isPictured(marks) || !look.get(Style.FILL).isOpaque()) {
      // Only a filled pill makes the app start its arrows on the rim.
      draft.keepExact(marks);
      return marks;
    }
    List<Mark> bulb = depiction.of(new Arrow(arrow.bulb(), List.of()), look);
    draft.writeWithTool(
        marks.subList(0, marks.size() - bulb.size()),
        () -> addLines(Element.DIRECTION, arrow, color));
    Style suited =
        Style.NONE
            .with(Style.SHAPE_LAYER, Layer.OVERLAY)
            .with(
                Style.BORDER,
                hasOwnRim(look)
                    ? look.get(Style.BORDER)
                    : requireNonNullElse(color, LineStyles.ARROW));
    draft.standIn(bulb, depiction.of(new Arrow(arrow.bulb(), List.of()), look.with(suited)));
    return marks;
  }

  private void addLines(Element element, Arrow arrow, @Nullable Color color) {
    arrow.lines().forEach(line -> draft.layer.add(element, Item.path(board.numbers(line), color)));
  }

  /** The app gives a bulb the colour of its line. */
  private static boolean isOfOneColor(Look look, Style.Key<Color> ofBulb) {
    Color line = look.get(Style.COLOR);
    Color bulb = look.get(ofBulb);
    return Hue.areAlike(line, bulb) || (line.isGrey() && bulb.isGrey());
  }

  private static boolean hasOwnRim(Look look) {
    return look.brush().hasStroke() && !isOfOneColor(look, Style.BORDER);
  }

  /** Null where the colour is the app's own, or pangrid's for this kind of clue. */
  private static @Nullable Color custom(Look look, Clue clue, Color own) {
    Color color = look.get(Style.COLOR);
    Color usual = Catalogue.traits(clue.type()).look().find(Style.COLOR).orElse(own);
    return color.equals(own) ? null : Item.custom(color, usual);
  }
}
