package io.github.pangrid.sight;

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
public record Piece(int index, Figure figure) {
  public Path path() {
    return (Path) figure;
  }

  public boolean isArrow() {
    return figure instanceof Path path && path.head() != null;
  }

  public Shape shape() {
    return (Shape) figure;
  }

  public Text text() {
    return (Text) figure;
  }

  public String words() {
    return text().text().strip();
  }

  public Paint paint() {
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
