package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.ClueNames;
import io.github.pangrid.render.board.BoardFigures.Role;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.GlyphLosses;
import io.github.pangrid.report.internal.Losses;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A finished board, measured in cells.
 *
 * @param bounds of all its ink
 * @param legend empty unless colours were replaced
 */
public record BoardPicture(List<Page.Group> groups, Box bounds, Legend legend) {
  private record Stroke(String group, Role role, Ink ink) {}

  public static BoardPicture of(Puzzle puzzle, Settings settings, Losses losses) {
    boolean solved = settings.solution() && !puzzle.solution().isEmpty();
    FogCover fog = new FogCover(puzzle, settings.fogRevealed() || solved);
    List<Stroke> strokes = new ArrayList<>();
    fog.inks().forEach(ink -> strokes.add(new Stroke("fog", Role.BOARD, ink)));
    FigureInker inker = new FigureInker(puzzle.grid(), settings.fonts(), losses);
    for (BoardFigures.Part part : BoardFigures.of(puzzle, settings, fog.cells(), losses)) {
      inker.of(part.figure()).stream()
          .flatMap(ink -> fog.shown(ink, part.fog()).stream())
          .forEach(ink -> strokes.add(new Stroke(part.group(), part.role(), ink)));
    }
    report(puzzle, fog, inks(strokes.stream()), losses);
    if (!settings.monochrome()) {
      return finished(strokes, puzzle.grid(), new Legend(List.of()));
    }
    List<Ink> meant = inks(strokes.stream().filter(stroke -> stroke.role() != Role.ANSWER));
    Monochrome monochrome = new Monochrome(meant, puzzle.metadata().rules(), settings.fonts());
    return finished(redrawn(strokes, monochrome), puzzle.grid(), monochrome.legend());
  }

  private static void report(Puzzle puzzle, FogCover fog, List<Ink> inks, Losses losses) {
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
    GlyphLosses glyphs = new GlyphLosses(losses);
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
              .formatted(ClueNames.of(clue)));
    }
  }

  private static List<Stroke> redrawn(List<Stroke> strokes, Monochrome monochrome) {
    List<Stroke> redrawn = new ArrayList<>();
    for (Stroke stroke : strokes) {
      List<Ink> inks =
          stroke.role() == Role.ANSWER
              ? List.of(monochrome.grey(stroke.ink()))
              : monochrome.redrawn(stroke.ink());
      inks.forEach(ink -> redrawn.add(new Stroke(stroke.group(), stroke.role(), ink)));
    }
    monochrome.tags().forEach(tag -> redrawn.add(new Stroke("colour-tags", Role.BOARD, tag)));
    return redrawn;
  }

  private static BoardPicture finished(List<Stroke> strokes, Grid grid, Legend legend) {
    List<Ink> all = inks(strokes.stream());
    CageDashes cages = new CageDashes(all);
    Backdrop backdrop = new Backdrop();
    // White ink shows only on other ink. Past that it could only spoil the rest of the page.
    Box bounds =
        all.stream().filter(ink -> !isWhite(ink)).map(Ink::bounds).reduce(Box.of(grid), Box::with);
    Stencil trim =
        Stencil.keeping(new Area(AwtShapes.of(bounds.grown(0.05))), bounds.grown(20_000));
    Map<String, List<Ink>> groups = new LinkedHashMap<>();
    for (Stroke stroke : strokes) {
      Ink ink = backdrop.legible(stroke.ink());
      List<Ink> set =
          isWhite(ink)
              ? trim.cut(ink)
              : stroke.role() == Role.CLUES ? cages.set(ink) : List.of(ink);
      groups.computeIfAbsent(stroke.group(), unused -> new ArrayList<>()).addAll(set);
    }
    List<Page.Group> named = new ArrayList<>();
    groups.forEach((name, inks) -> named.add(new Page.Group(name, inks)));
    return new BoardPicture(named, bounds, legend);
  }

  private static List<Ink> inks(Stream<Stroke> strokes) {
    return strokes.map(Stroke::ink).toList();
  }

  private static boolean isWhite(Ink ink) {
    return ink instanceof Ink.Drawing drawing
        && drawing.paint().fill().distance(Color.WHITE) == 0
        && drawing.paint().stroke().distance(Color.WHITE) == 0;
  }

  /** On a page, with the top left of its ink at {@code corner}. */
  public List<Page.Group> placed(Point corner, double cellSize) {
    Point origin = corner.plus(-bounds.left() * cellSize, -bounds.top() * cellSize);
    return groups.stream().map(group -> group.placed(origin, cellSize)).toList();
  }
}
