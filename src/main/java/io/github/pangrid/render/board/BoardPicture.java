package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Clue.Unknown;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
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
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A finished board, measured in cells.
 *
 * @param bounds of all its ink
 * @param legend empty unless colours were replaced
 */
public record BoardPicture(List<Page.Group> groups, Box bounds, List<Legend.Key> legend) {
  private record Stroke(String group, Role role, Ink ink) {}

  public static BoardPicture of(Puzzle puzzle, Settings settings, Losses losses) {
    FogCover fog =
        new FogCover(
            puzzle,
            settings.fogRevealed() || (settings.solution() && !puzzle.solution().isEmpty()));
    List<Stroke> strokes = new ArrayList<>();
    fog.inks().forEach(ink -> strokes.add(new Stroke("fog", Role.BOARD, ink)));
    FigureInker inker = new FigureInker(puzzle.grid(), settings.fonts(), losses);
    for (BoardFigures.Group group : BoardFigures.of(puzzle, settings, fog.cells(), losses)) {
      for (BoardFigures.Part part : group.parts()) {
        inker.of(part.figure()).stream()
            .flatMap(ink -> fog.shown(ink, part.fog()).stream())
            .forEach(ink -> strokes.add(new Stroke(group.name(), group.role(), ink)));
      }
    }
    report(puzzle, fog, inks(strokes.stream()), losses);
    return finished(strokes, puzzle, settings);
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
          "The rules of the board's parts are among this file's extras, and are not printed."
              + " Convert its link again to make them rules text.");
    }
    puzzle
        .clues(Unknown.class)
        .forEach(
            clue ->
                losses.dropped(
                    clue.type(),
                    List.of(),
                    "This release does not know what " + clue.type() + " looks like."));
    GlyphLosses glyphs = new GlyphLosses(losses);
    for (Ink ink : inks) {
      if (ink instanceof Ink.Run run) {
        glyphs.check(
            run.line(),
            () ->
                Footprint.cellsOf(
                    puzzle.grid(), Shape.circle(run.at(), 1, Paint.filled(Color.BLACK))));
      }
    }
    glyphs.reportMissing();
  }

  private static BoardPicture finished(List<Stroke> drawn, Puzzle puzzle, Settings settings) {
    List<Stroke> strokes = drawn;
    List<Legend.Key> legend = List.of();
    if (settings.monochrome()) {
      Monochrome monochrome =
          new Monochrome(
              inks(drawn.stream().filter(stroke -> stroke.role() != Role.ANSWER)),
              puzzle.metadata().rules(),
              settings.fonts());
      strokes =
          new ArrayList<>(
              changed(
                  drawn,
                  stroke ->
                      stroke.role() == Role.ANSWER
                          ? List.of(monochrome.grey(stroke.ink()))
                          : monochrome.redrawn(stroke.ink())));
      strokes.addAll(
          monochrome.tags().stream()
              .map(tag -> new Stroke("colour-tags", Role.BOARD, tag))
              .toList());
      legend = monochrome.legend();
    }
    CageDashes cages = new CageDashes(inks(strokes.stream()));
    Backdrop backdrop = new Backdrop();
    // White ink shows only on other ink. Past that it could only spoil the rest of the page.
    Box bounds =
        strokes.stream()
            .map(Stroke::ink)
            .filter(ink -> !isWhite(ink))
            .map(Ink::bounds)
            .reduce(Box.of(puzzle.grid()), Box::with);
    Area beyond = new Area(AwtShapes.of(bounds.grown(20_000)));
    beyond.subtract(new Area(AwtShapes.of(bounds.grown(0.05))));
    Stencil trim = new Stencil(beyond);
    Map<String, List<Ink>> groups = new LinkedHashMap<>();
    for (Stroke stroke : strokes) {
      Ink ink = backdrop.legible(stroke.ink());
      groups
          .computeIfAbsent(stroke.group(), unused -> new ArrayList<>())
          .addAll(
              isWhite(ink)
                  ? trim.cut(ink)
                  : stroke.role() == Role.CLUES ? cages.set(ink) : List.of(ink));
    }
    return new BoardPicture(
        groups.entrySet().stream()
            .map(group -> new Page.Group(group.getKey(), group.getValue()))
            .toList(),
        bounds,
        legend);
  }

  private static List<Stroke> changed(List<Stroke> strokes, Function<Stroke, List<Ink>> change) {
    return strokes.stream()
        .flatMap(
            stroke ->
                change.apply(stroke).stream()
                    .map(ink -> new Stroke(stroke.group(), stroke.role(), ink)))
        .toList();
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
