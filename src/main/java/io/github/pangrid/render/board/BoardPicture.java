package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.render.board.BoardFigures.Role;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.render.paint.Ink;
import io.github.pangrid.render.paint.Page;
import io.github.pangrid.render.text.Fonts;
import io.github.pangrid.render.text.TextLine;
import io.github.pangrid.report.internal.Losses;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished board, measured in cells.
 *
 * @param bounds of all its ink
 * @param legend empty unless colours or letters were replaced
 * @param fonts for the words round it, with the same signs for missing letters
 * @param weights null for lines that are scaled with the cells
 */
public record BoardPicture(
    List<Page.Group> groups,
    Box bounds,
    Legend legend,
    Fonts fonts,
    @Nullable LineWeights weights) {
  /** The groups in which lines cross the cells. */
  private static final Set<String> UNDER_DIGITS = Set.of("underlay", "lines", "cages", "grid");

  private static final Color FAINT = Color.rgb(0xa8a8a8);

  /**
   * Draws a board.
   *
   * @param words those printed round it, whose missing letters its legend names too
   */
  public static BoardPicture of(Puzzle puzzle, String words, Settings settings, Losses losses) {
    boolean solved = settings.solution() && !puzzle.solution().isEmpty();
    FogCover fog = new FogCover(puzzle, settings.fogRevealed() || solved);
    List<BoardFigures.Part> parts =
        BoardFigures.of(
            settings.uniform() ? HouseStyle.applied(puzzle) : puzzle,
            settings,
            fog.cells(),
            losses);
    List<Stroke> strokes =
        inked(parts, fog, new FigureInker(puzzle.grid(), settings.fonts(), losses));
    StandIns standIns =
        settings.standIns()
            ? new StandIns(lines(strokes), words, settings.fonts())
            : new StandIns(List.of(), "", settings.fonts());
    Fonts fonts = standIns.fonts();
    if (!standIns.isEmpty()) {
      strokes = inked(parts, fog, new FigureInker(puzzle.grid(), fonts, new Losses()));
    }
    BoardLosses.report(puzzle, fog, inks(strokes), fonts, losses);
    if (!settings.monochrome()) {
      return finished(
          strokes,
          puzzle.grid(),
          new Legend(List.of(), standIns.keys()),
          fonts,
          settings.uniform());
    }
    Contrasts contrasts =
        new Contrasts(
            strokes.stream().filter(stroke -> stroke.role() == Role.CLUES).toList(),
            puzzle.metadata().rules());
    if (contrasts.mergesAny()) {
      losses.setting(
          "color", "Some small coloured marks are taken for decoration, and are plain grey.");
    }
    Monochrome monochrome = new Monochrome(contrasts, fonts);
    List<Stroke> grey = redrawn(strokes, monochrome);
    return finished(
        grey,
        puzzle.grid(),
        new Legend(monochrome.keys(), standIns.keys()),
        fonts,
        settings.uniform());
  }

  private static List<Stroke> inked(
      List<BoardFigures.Part> parts, FogCover fog, FigureInker inker) {
    List<Stroke> strokes = new ArrayList<>();
    fog.inks().forEach(ink -> strokes.add(new Stroke("fog", "", Role.BOARD, ink)));
    for (BoardFigures.Part part : parts) {
      inker.of(part.figure()).stream()
          .flatMap(ink -> fog.shown(ink, part.fog()).stream())
          .forEach(ink -> strokes.add(new Stroke(part.group(), part.kind(), part.role(), ink)));
    }
    return strokes;
  }

  private static List<TextLine> lines(List<Stroke> strokes) {
    return strokes.stream()
        .flatMap(
            stroke -> stroke.ink() instanceof Ink.Run run ? Stream.of(run.line()) : Stream.empty())
        .toList();
  }

  private static List<Stroke> redrawn(List<Stroke> strokes, Monochrome monochrome) {
    List<Stroke> redrawn = new ArrayList<>();
    for (Stroke stroke : strokes) {
      List<Ink> inks =
          stroke.role() == Role.ANSWER
              ? List.of(monochrome.grey(stroke.ink()))
              : monochrome.redrawn(stroke.ink());
      inks.forEach(ink -> redrawn.add(stroke.with(ink)));
    }
    monochrome.tags().forEach(tag -> redrawn.add(new Stroke("colour-tags", "", Role.BOARD, tag)));
    return redrawn;
  }

  private static BoardPicture finished(
      List<Stroke> strokes, Grid grid, Legend legend, Fonts fonts, boolean uniform) {
    List<Ink> all = inks(strokes);
    CageDashes cages = new CageDashes(all);
    Backdrop backdrop = new Backdrop();
    // White ink shows only on other ink. Past that it could only spoil the rest of the page.
    Box bounds =
        all.stream().filter(ink -> !isWhite(ink)).map(Ink::bounds).reduce(Box.of(grid), Box::with);
    Stencil trim =
        Stencil.keeping(new Area(AwtShapes.of(bounds.grown(0.05))), bounds.grown(20_000));
    List<Page.Group> groups = new ArrayList<>();
    for (Stroke stroke : strokes) {
      Ink ink = backdrop.legible(stroke.ink());
      List<Ink> group = groupFor(stroke, groups).inks();
      if (isWhite(ink)) {
        group.addAll(trim.cut(ink));
      } else {
        group.addAll(stroke.role() == Role.CLUES ? cages.set(ink) : List.of(ink));
      }
    }
    return new BoardPicture(
        groups,
        bounds,
        legend,
        fonts,
        uniform ? new LineWeights(strokes.stream().anyMatch(BoardPicture::isMask)) : null);
  }

  /** The last one, if it has the stroke's name and kind, or else a new one. */
  private static Page.Group groupFor(Stroke stroke, List<Page.Group> groups) {
    Page.Group last = groups.isEmpty() ? null : groups.get(groups.size() - 1);
    if (last == null || !last.name().equals(stroke.group()) || !last.kind().equals(stroke.kind())) {
      last = new Page.Group(stroke.group(), stroke.kind(), new ArrayList<>(), List.of());
      groups.add(last);
    }
    return last;
  }

  private static List<Ink> inks(List<Stroke> strokes) {
    return strokes.stream().map(Stroke::ink).toList();
  }

  /** White ink that is no clue, and is longer than a label's ground. */
  private static boolean isMask(Stroke stroke) {
    return stroke.kind().isEmpty()
        && isWhite(stroke.ink())
        && Math.max(stroke.ink().bounds().width(), stroke.ink().bounds().height()) > 0.9;
  }

  private static boolean isWhite(Ink ink) {
    return ink instanceof Ink.Drawing drawing
        && drawing.paint().fill().distance(Color.WHITE) == 0
        && drawing.paint().stroke().distance(Color.WHITE) == 0;
  }

  /** With more ink on top. */
  public BoardPicture with(Page.Group group) {
    return new BoardPicture(
        Stream.concat(groups.stream(), Stream.of(group)).toList(),
        group.inks().stream().map(Ink::bounds).reduce(bounds, Box::with),
        legend,
        fonts,
        weights);
  }

  public BoardPicture withoutColorKeys() {
    return new BoardPicture(groups, bounds, new Legend(List.of(), legend.signs()), fonts, weights);
  }

  /** With the fine dark lines of its clues pale, so that small digits can be read over them. */
  public BoardPicture withFaintLines() {
    return new BoardPicture(
        groups.stream()
            .map(
                group ->
                    UNDER_DIGITS.contains(group.name()) && !group.kind().isEmpty()
                        ? group.map(BoardPicture::faint)
                        : group)
            .toList(),
        bounds,
        legend,
        fonts,
        weights);
  }

  private static Ink faint(Ink ink) {
    return ink instanceof Ink.Drawing line
            && line.paint().hasStroke()
            && line.paint().width() < 0.04
            && Backdrop.lightness(line.paint().stroke()) < 100
        ? line.colored(line.paint().fill(), FAINT)
        : ink;
  }

  /** On a page, with the top left of its ink at {@code corner}. */
  public List<Page.Group> placed(Point corner, double cellSize) {
    Point origin = corner.plus(-bounds.left() * cellSize, -bounds.top() * cellSize);
    return groups.stream()
        .map(
            group ->
                group.map(
                    ink ->
                        (weights == null ? ink : weights.at(cellSize, ink))
                            .placed(origin, cellSize)))
        .toList();
  }
}
