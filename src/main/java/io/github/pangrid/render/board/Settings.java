package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.render.text.Fonts;
import org.jspecify.annotations.Nullable;

/**
 * How to draw.
 *
 * @param paper its size in millimetres; null for a picture just as large as its content
 * @param margin in millimetres; null for the usual one
 * @param cellSize in millimetres; 0 to let the layout choose
 * @param traced the cell whose cycles are drawn
 * @param uniform whether the house style replaces the setter's
 * @param standIns whether signs replace the letters that no font has
 */
public record Settings(
    boolean boardOnly,
    @Nullable Box paper,
    @Nullable Double margin,
    double cellSize,
    boolean solution,
    @Nullable Cell traced,
    boolean fogRevealed,
    boolean monochrome,
    boolean uniform,
    boolean standIns,
    Fonts fonts) {
  /** For a screen: in the setter's look, and with its letters left to the viewer. */
  public Settings(
      boolean boardOnly,
      @Nullable Box paper,
      double cellSize,
      boolean solution,
      @Nullable Cell traced,
      boolean fogRevealed,
      boolean monochrome,
      Fonts fonts) {
    this(
        boardOnly,
        paper,
        null,
        cellSize,
        solution,
        traced,
        fogRevealed,
        monochrome,
        false,
        false,
        fonts);
  }

  public Settings withSolution(boolean shown) {
    return new Settings(
        boardOnly,
        paper,
        margin,
        cellSize,
        shown,
        null,
        fogRevealed,
        monochrome,
        uniform,
        standIns,
        fonts);
  }

  public Settings withStandIns(boolean used) {
    return new Settings(
        boardOnly,
        paper,
        margin,
        cellSize,
        solution,
        traced,
        fogRevealed,
        monochrome,
        uniform,
        used,
        fonts);
  }
}
