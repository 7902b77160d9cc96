package io.github.pangrid.format.penpa.read;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
import io.github.pangrid.format.penpa.layer.LineStyles;
import io.github.pangrid.format.penpa.layer.ObjectLayer;
import io.github.pangrid.format.penpa.layer.TextStyles;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Segment;
import io.github.pangrid.model.Style;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes a layer's cages: those that the killer tool made, and closed outlines that were drawn by
 * hand.
 */
final class CageReader {
  private final ObjectLayer layer;
  private final Board board;
  private final TextStyles numbers;
  private final CageOutlines outlines;
  private final LineStyles styles;
  private final Map<List<Integer>, Item> lines = new LinkedHashMap<>();
  private final Set<Integer> explored = new HashSet<>();

  CageReader(ObjectLayer layer, Board board, TextStyles numbers) {
    this.layer = layer;
    this.board = board;
    this.numbers = numbers;
    outlines = new CageOutlines(board.points());
    styles = new LineStyles(board.header());
    layer.all(Element.CAGE).forEach(line -> lines.put(line.points(), line));
  }

  List<Annotation> take() {
    List<Annotation> cages = new ArrayList<>();
    JoinedCages.merge(layer, board.points());
    layer.take(
        Element.KILLER_CAGE,
        item -> {
          List<Cell> cells = board.cells(item.points());
          if (!cells.isEmpty()) {
            cages.add(
                takeDrawn(item.points(), true)
                    .orElse(new Annotation(new Cage(cells, null, "", true)).undrawn()));
          }
          return !cells.isEmpty();
        });
    List<Annotation> byHand = new ArrayList<>();
    for (Item line : layer.all(Element.CAGE)) {
      int cell = board.points().nearest(board.points().position(line.point()), Points.CELLS);
      if (layer.get(Element.CAGE, line.key()) != null && !explored.contains(cell)) {
        takeDrawn(enclosed(cell), false).ifPresent(byHand::add);
      }
    }
    byHand.sort(Comparator.comparing(cage -> cage.clue().cells().get(0)));
    cages.addAll(byHand);
    return cages;
  }

  /** The cells that can be reached without crossing a cage's line; none if the outline is open. */
  private List<Integer> enclosed(int start) {
    Set<Integer> found = new LinkedHashSet<>(List.of(start));
    for (Deque<Integer> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
      int cell = open.remove();
      if (board.cell(cell).isEmpty() || !explored.add(cell)) {
        return List.of();
      }
      for (Segment side : outlines.sides(cell)) {
        int neighbor = outlines.across(cell, side);
        if (lines.containsKey(outlines.along(cell, side))) {
          continue;
        }
        if (neighbor == Points.NONE || lines.containsKey(outlines.along(neighbor, side))) {
          return List.of();
        }
        if (found.add(neighbor)) {
          open.add(neighbor);
        }
      }
    }
    return List.copyOf(found);
  }

  /** The cage on these cells, if its whole outline is drawn in one style. */
  private Optional<Annotation> takeDrawn(List<Integer> members, boolean killer) {
    List<@Nullable Item> outline = new ArrayList<>();
    outlines.lines(members).forEach(ends -> outline.add(lines.get(ends)));
    Set<Optional<Paint>> paints =
        outline.stream()
            .map(line -> Optional.ofNullable(line).map(styles::paint))
            .collect(Collectors.toSet());
    if (paints.size() != 1 || paints.iterator().next().filter(Paint::isVisible).isEmpty()) {
      return Optional.empty();
    }
    Paint pen = paints.iterator().next().orElseThrow();
    outline.forEach(line -> layer.remove(Element.CAGE, requireNonNull(line).key()));
    List<Cell> cells = board.cells(members);
    Style style =
        Style.NONE
            .with(Style.COLOR, pen.stroke())
            .with(Style.DASH, pen.dash().isEmpty() ? 0 : 0.1)
            .with(Style.FONT_SIZE, 0.28);
    Item corner =
        layer.get(
            Element.NUMBER_S,
            Integer.toString(outlines.labelPoint(board.number(Collections.min(cells)))));
    String label = "";
    // A white square behind the label only keeps the outline off it.
    if (corner != null
        && numbers.draw(corner, Element.NUMBER_S).text() instanceof Text text
        && text.angle() == 0
        && text.paint().hasFill()
        && (TextStyles.style(corner) == TextStyles.ON_WHITE
            || !numbers.ink(TextStyles.style(corner)).disc().isVisible())) {
      layer.remove(Element.NUMBER_S, corner.key());
      label = text.text().strip();
      style = label.isEmpty() ? style : style.with(Style.TEXT_COLOR, text.color());
    }
    Integer sum = killer ? Decimals.integer(label) : null;
    return Optional.of(
        new Annotation(new Cage(cells, sum, sum == null ? label : "", killer)).withStyle(style));
  }
}
