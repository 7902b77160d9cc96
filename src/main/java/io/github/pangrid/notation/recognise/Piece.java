package io.github.pangrid.notation.recognise;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import org.jspecify.annotations.Nullable;

/**
 * A mark as recognition sees it.
 *
 * @param index its place among the puzzle's marks
 * @param figure a symbol's one part, or the plain figure that it amounts to
 */
record Piece(int index, Figure figure) {
  Path path() {
    return (Path) figure;
  }

  boolean isArrow() {
    return figure instanceof Path path && path.head() != null;
  }

  Shape shape() {
    return (Shape) figure;
  }

  Text text() {
    return (Text) figure;
  }

  String words() {
    return text().text().strip();
  }

  Paint paint() {
    return figure instanceof Path path
        ? path.paint()
        : figure instanceof Shape shape ? shape.paint() : text().paint();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piece piece && index == piece.index;
  }

  @Override
  public int hashCode() {
    return index;
  }
}
