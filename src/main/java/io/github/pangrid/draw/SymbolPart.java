package io.github.pangrid.draw;

import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Symbol;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.function.UnaryOperator;

/**
 * One figure of a symbol, drawn about the origin.
 *
 * @param ownFill whether a symbol's own colour replaces the fill, as {@code ownStroke} the stroke
 */
record SymbolPart(Figure figure, Paint paint, boolean ownFill, boolean ownStroke) {

  Figure drawnFor(Symbol symbol) {
    Color own = symbol.color();
    Paint painted =
        own == null
            ? paint
            : paint.withColors(ownFill ? own : paint.fill(), ownStroke ? own : paint.stroke());
    Figure placed = place(symbol.at(), symbol.scale(), symbol.angle(), symbol.mirrored(), painted);
    return placed instanceof Text text ? worded(text, symbol.text()) : placed;
  }

  SymbolPart scaledAndTurned(double scale, double angle) {
    return new SymbolPart(
        place(Point.ORIGIN, scale, angle, false, paint), paint, ownFill, ownStroke);
  }

  private Figure place(Point at, double scale, double angle, boolean mirrored, Paint painted) {
    int side = mirrored ? -1 : 1;
    UnaryOperator<Point> move =
        point -> {
          Point turned = point.turned(angle, Point.ORIGIN);
          return at.plus(turned.x() * scale * side, turned.y() * scale);
        };
    if (figure instanceof Shape shape) {
      return new Shape(
          shape.form(),
          move.apply(shape.center()),
          shape.width() * scale,
          shape.height() * scale,
          shape.radius() * scale,
          (shape.angle() + angle) * side,
          painted);
    }
    if (figure instanceof Text text) {
      return new Text(
          text.text(),
          move.apply(text.at()),
          text.size() * scale,
          painted,
          text.align(),
          text.angle() + angle,
          text.maxWidth() * scale);
    }
    return new Path(((Path) figure).outline().map(move), painted);
  }

  /**
   * In the table, {@code $} stands for the symbol's text and {@code $2} for its second character.
   */
  private static Text worded(Text text, String words) {
    if (!text.text().startsWith("$")) {
      return text;
    }
    String shown = words;
    if (text.text().length() > 1) {
      int[] letters = words.codePoints().toArray();
      int index = text.text().charAt(1) - '1';
      shown = index < letters.length ? Character.toString(letters[index]) : "";
    }
    return new Text(
        shown, text.at(), text.size(), text.paint(), text.align(), text.angle(), text.maxWidth());
  }
}
