package io.github.pangrid.render.board;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.report.internal.Losses;
import java.util.List;

/** Reports what a board's picture leaves out. */
final class BoardLosses {
  private BoardLosses() {}

  static void report(Puzzle puzzle, FogCover fog, List<Ink> inks, Fonts fonts, Losses losses) {
    if (!fog.cells().isEmpty()) {
      losses.dropped(
          "fog",
          fog.cells(),
          "Paper cannot lift fog, so the clues under it are left out. Reveal the fog to show them"
              + " all.");
    }
    puzzle.unread().forEach(message -> losses.dropped("unread", List.of(), message));
    if (puzzle.extras().values().stream().anyMatch(extras -> extras.contains("\"grids\":["))) {
      losses.dropped(
          "grids",
          List.of(),
          "This file holds the rules of the board's parts as a setting, so they are not printed."
              + " Convert its link again to make them rules text.");
    }
    for (Unknown clue : puzzle.clues(Unknown.class)) {
      losses.dropped(
          clue.type(),
          List.of(),
          "This release does not know what a \"" + clue.type() + "\" clue looks like.");
    }
    puzzle.annotations().forEach(annotation -> reportUnseen(annotation, puzzle, losses));
    GlyphLosses glyphs = new GlyphLosses(fonts, losses);
    for (Ink ink : inks) {
      if (ink instanceof Ink.Run run) {
        Paint any = Paint.filled(Color.BLACK);
        glyphs.check(
            run.line(), () -> Footprint.cellsOf(puzzle.grid(), Shape.circle(run.at(), 1, any)));
      }
    }
    glyphs.reportMissing();
  }

  /** Nobody can tell whether a rules text explains a program, and an empty one explains nothing. */
  private static void reportUnseen(Annotation annotation, Puzzle puzzle, Losses losses) {
    Clue clue = annotation.clue();
    if ((clue instanceof Clue.Custom && annotation.id().isEmpty())
        || (clue instanceof Clue.Hidden && puzzle.metadata().rules().isEmpty())) {
      losses.dropped(
          clue.type(),
          List.of(),
          "The picture cannot show the rule \"%s\": state it in the rules text."
              .formatted(Catalogue.nameOf(clue)));
    }
  }
}
