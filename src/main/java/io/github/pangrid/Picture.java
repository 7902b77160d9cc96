package io.github.pangrid;

import io.github.pangrid.format.Descriptor;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.Pictures;
import io.github.pangrid.render.board.Settings;
import io.github.pangrid.report.AnswerCheck;
import io.github.pangrid.report.internal.Losses;

/** The formats that are drawn, and never read. */
enum Picture implements Descriptor, Named {
  SVG,
  PNG,
  PDF;

  @Override
  public String displayName() {
    return name();
  }

  @Override
  public String extension() {
    return id();
  }

  Output of(Puzzle puzzle, WriteOptions options) {
    Settings settings = options.settings();
    Losses losses = new Losses();
    return switch (this) {
      case SVG ->
          new Output(
              Pictures.svg(puzzle, settings, options.outlinedText(), options.transparent(), losses),
              losses.list(),
              AnswerCheck.NONE);
      case PNG ->
          new Output(
              Pictures.png(
                  puzzle, settings, options.dpi(), options.width(), options.transparent(), losses),
              losses.list());
      case PDF -> new Output(Pictures.pdf(puzzle, settings, losses), losses.list());
    };
  }
}
