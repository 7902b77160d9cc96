package io.github.pangrid.render;

import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Box;
import io.github.pangrid.report.internal.Losses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws puzzles. */
public final class Pictures {
  private static final double CELL_MM = 12;
  private static final double MARGIN_CELLS = 0.25;

  private Pictures() {}

  /** The board with all its clues, and a little white round it. */
  public static String svg(Puzzle puzzle, Showing showing, Losses losses) {
    Map<String, List<Figure>> figures =
        new LinkedHashMap<>(BoardFigures.of(puzzle, showing, losses));
    figures.replaceAll(
        (name, group) -> group.stream().filter(figure -> canPaint(figure, losses)).toList());
    Box bounds =
        figures.values().stream()
            .flatMap(List::stream)
            .map(Placement::bounds)
            .reduce(Box.of(puzzle.grid()), Box::with)
            .grown(MARGIN_CELLS);
    Placement placement =
        new Placement(new Point(-bounds.left() * CELL_MM, -bounds.top() * CELL_MM), CELL_MM);
    List<Page.Group> groups = new ArrayList<>();
    figures.forEach(
        (name, group) ->
            groups.add(
                new Page.Group(
                    name,
                    group.stream().flatMap(figure -> placement.inks(figure).stream()).toList())));
    if (puzzle.fog() != null) {
      losses.dropped("fog", List.of(), "The picture has no fog, so it shows the hidden clues.");
    }
    puzzle.unread().forEach(message -> losses.dropped("unread", List.of(), message));
    return SvgPainter.paint(
        new Page(
            puzzle.metadata().title(),
            bounds.width() * CELL_MM,
            bounds.height() * CELL_MM,
            groups));
  }

  private static boolean canPaint(Figure figure, Losses losses) {
    if (figure instanceof Image image
        && !(image.url().startsWith("data:image/") && image.width() * image.height() > 0)) {
      losses.dropped(
          "image",
          List.of(),
          "An image that the link does not hold itself is not fetched, and is left out.");
      return false;
    }
    return true;
  }
}
