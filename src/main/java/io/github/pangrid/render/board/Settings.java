package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.render.text.Fonts;
import org.jspecify.annotations.Nullable;

/**
 * How to draw.
 *
 * @param paper its size in millimetres; null for a picture just as large as its content
 * @param cellSize in millimetres; 0 to let the layout choose
 * @param traced the cell whose cycles are drawn
 */
public record Settings(
    boolean boardOnly,
    @Nullable Box paper,
    double cellSize,
    boolean solution,
    @Nullable Cell traced,
    boolean fogRevealed,
    boolean monochrome,
    Fonts fonts) {
  public Settings withSolution(boolean shown) {
    return new Settings(boardOnly, paper, cellSize, shown, null, fogRevealed, monochrome, fonts);
  }
}
