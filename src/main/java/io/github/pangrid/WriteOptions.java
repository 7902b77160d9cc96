package io.github.pangrid;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.render.page.PaperSheet;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.report.PangridException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to write. Start from {@link #DEFAULTS}; each {@code with} method returns a changed copy. A
 * format ignores the options that it has no use for.
 */
public final class WriteOptions {
  public static final WriteOptions DEFAULTS = new WriteOptions();

  private boolean editable;
  private boolean verified;
  private boolean solutionShown;
  private @Nullable Cell traced;
  private boolean boardOnly;
  private @Nullable Box paper;
  private @Nullable Double margin;
  private boolean uniform;
  private boolean transparent;
  private double cellSize;
  private boolean fogRevealed;
  private boolean monochrome;
  private boolean outlinedText;
  private int dpi;
  private int width;
  private Fonts fonts = Fonts.BUNDLED;

  private WriteOptions() {}

  private WriteOptions changed(Consumer<WriteOptions> change) {
    WriteOptions copy = new WriteOptions();
    copy.editable = editable;
    copy.verified = verified;
    copy.solutionShown = solutionShown;
    copy.traced = traced;
    copy.boardOnly = boardOnly;
    copy.paper = paper;
    copy.margin = margin;
    copy.uniform = uniform;
    copy.transparent = transparent;
    copy.cellSize = cellSize;
    copy.fogRevealed = fogRevealed;
    copy.monochrome = monochrome;
    copy.outlinedText = outlinedText;
    copy.dpi = dpi;
    copy.width = width;
    copy.fonts = fonts;
    change.accept(copy);
    return copy;
  }

  /**
   * Writes a link that opens in its tool's editor, where there is a choice, and shows the solution,
   * instead of checking it.
   */
  public WriteOptions withEditable(boolean value) {
    return changed(copy -> copy.editable = value);
  }

  /**
   * Reads each link back, and compares its meaning, text and picture with the puzzle's. A
   * difference that no loss covers becomes a {@code dropped} loss.
   */
  public WriteOptions withVerification(boolean value) {
    return changed(copy -> copy.verified = value);
  }

  /**
   * Fills the solution into a picture, with each tile's path and its place in the order. A booklet
   * gets its solutions at the back.
   */
  public WriteOptions withSolutionShown(boolean value) {
    return changed(copy -> copy.solutionShown = value);
  }

  /** Fills the solution into a picture, and draws this cell's two cycles as arrows. */
  public WriteOptions withTrace(Cell cell) {
    return changed(copy -> copy.traced = cell);
  }

  /** Leaves the title, the author and the rules out of a picture. */
  public WriteOptions withBoardOnly(boolean value) {
    return changed(copy -> copy.boardOnly = value);
  }

  /** Makes a picture a full page. Without it, a picture is as large as its content. */
  public WriteOptions withPaper(Paper value) {
    return withPaper(value.widthInMm, value.heightInMm);
  }

  /** Makes a picture a full page of any size, from 50 to 2,000 mm a side. */
  public WriteOptions withPaper(double widthInMm, double heightInMm) {
    require(
        Math.min(widthInMm, heightInMm) >= 50 && Math.max(widthInMm, heightInMm) <= 2000,
        "the paper's sides must be from 50 to 2,000 mm");
    return changed(copy -> copy.paper = new Box(0, 0, widthInMm, heightInMm)).withRoomChecked();
  }

  /** Leaves so much blank on every side, from 0 to 200 mm. */
  public WriteOptions withMargin(double millimetres) {
    require(millimetres >= 0 && millimetres <= 200, "the margin must be from 0 to 200 mm");
    return changed(copy -> copy.margin = millimetres).withRoomChecked();
  }

  private WriteOptions withRoomChecked() {
    if (paper != null) {
      sheet(null);
    }
    return this;
  }

  /**
   * Draws frames, grid lines, digits and the clues of known meaning in one house style. Colours
   * that the rules name are kept.
   */
  public WriteOptions withUniformLook(boolean value) {
    return changed(copy -> copy.uniform = value);
  }

  /** Leaves the white ground out of an SVG or a PNG. */
  public WriteOptions withTransparentGround(boolean value) {
    return changed(copy -> copy.transparent = value);
  }

  /** Draws at a fixed scale, from 1 to 100 mm a cell. */
  public WriteOptions withCellSize(double millimetres) {
    require(millimetres >= 1 && millimetres <= 100, "the cell size must be from 1 to 100 mm");
    return changed(copy -> copy.cellSize = millimetres);
  }

  /** Draws the clues that fog hides. */
  public WriteOptions withFogRevealed(boolean value) {
    return changed(copy -> copy.fogRevealed = value);
  }

  /** Replaces colours with patterns, dashes and letters, and adds a legend. */
  public WriteOptions withMonochrome(boolean value) {
    return changed(copy -> copy.monochrome = value);
  }

  /** Draws the letters of an SVG as shapes, so that a viewer needs no font. */
  public WriteOptions withOutlinedText(boolean value) {
    return changed(copy -> copy.outlinedText = value);
  }

  /** Sets a PNG's resolution, instead of its width. */
  public WriteOptions withDpi(int value) {
    require(value > 0, "the resolution must be at least 1 dpi");
    return changed(
        copy -> {
          copy.dpi = value;
          copy.width = 0;
        });
  }

  /** Sets a PNG's width, instead of its resolution. */
  public WriteOptions withWidth(int pixels) {
    require(pixels > 0, "the width must be at least 1 pixel");
    return changed(
        copy -> {
          copy.width = pixels;
          copy.dpi = 0;
        });
  }

  /**
   * Adds a TrueType or OpenType font for the letters that DejaVu Sans lacks. It goes before the
   * bundled fallbacks.
   */
  public WriteOptions withFont(Path file) throws IOException {
    try {
      Fonts more = fonts.with(Files.readAllBytes(file));
      return changed(copy -> copy.fonts = more);
    } catch (PangridException e) {
      throw new PangridException(file + ": " + e.getMessage(), e);
    }
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalArgumentException(rule);
    }
  }

  Settings settings() {
    return new Settings(
        boardOnly,
        paper,
        margin,
        cellSize,
        solutionShown || traced != null,
        traced,
        fogRevealed,
        monochrome,
        uniform,
        true,
        fonts);
  }

  /** A4 where no paper was chosen. It throws where the margins leave too little of it. */
  PaperSheet sheet(@Nullable Double gutter) {
    return paper == null
        ? new PaperSheet(Paper.A4.widthInMm, Paper.A4.heightInMm, margin, gutter)
        : new PaperSheet(paper.width(), paper.height(), margin, gutter);
  }

  boolean transparent() {
    return transparent;
  }

  boolean verified() {
    return verified;
  }

  boolean editable() {
    return editable;
  }

  boolean outlinedText() {
    return outlinedText;
  }

  int dpi() {
    return dpi;
  }

  int width() {
    return width;
  }
}
