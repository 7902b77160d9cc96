package io.github.pangrid.format.penpa.read;

import io.github.pangrid.format.penpa.board.Board;
import io.github.pangrid.format.penpa.board.CageOutlines;
import io.github.pangrid.format.penpa.board.Points;
import io.github.pangrid.format.penpa.layer.Editor;
import io.github.pangrid.format.penpa.layer.Element;
import io.github.pangrid.format.penpa.layer.Item;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes a layer's cages: those that the killer tool made, and closed outlines that were drawn by
 * hand.
 */
final class CageReader {
  private final ObjectLayer layer;
  private final Editor editor;
  private final Board board;
  private final CageOutlines outlines;
  private final Map<List<Integer>, Item> lines = new HashMap<>();
  private final Set<Integer> explored = new HashSet<>();

  CageReader(ObjectLayer layer, Editor editor) {
    this.layer = layer;
    this.editor = editor;
    board = editor.board();
    outlines = new CageOutlines(board.points());
    layer.all(Element.CAGE).forEach(line -> lines.put(line.points(), line));
  }

  List<Annotation> take() {
    List<Annotation> cages = new ArrayList<>();
    if (board.header().isSquare()) {
      new JoinedCages(layer, board.points()).merge();
    }
    for (Item cage :
        layer.take(Element.KILLER_CAGE, each -> !board.cells(each.points()).isEmpty())) {
      Annotation undrawn = new Annotation(killer(board.cells(cage.points()), "")).undrawn();
      cages.add(takeDrawn(cage.points(), CageReader::killer).orElse(undrawn));
    }
    List<Annotation> byHand = new ArrayList<>();
    for (Item line : layer.all(Element.CAGE)) {
      int cell = outlines.cellOf(line.point());
      if (layer.get(Element.CAGE, line.key()) != null && !explored.contains(cell)) {
        takeDrawn(enclosed(cell), CageReader::plain).ifPresent(byHand::add);
      }
    }
    byHand.sort(Comparator.comparing(cage -> cage.clue().cells().get(0)));
    cages.addAll(byHand);
    return cages;
  }

  private static Cage killer(List<Cell> cells, String label) {
    Integer sum = Decimals.integer(label);
    return new Cage(cells, sum, sum == null ? label : "", /* unique= */ true);
  }

  private static Cage plain(List<Cell> cells, String label) {
    return new Cage(cells, null, label, /* unique= */ false);
  }

  /** The cells that can be reached without crossing a cage's line; none if the outline is open. */
  private List<Integer> enclosed(int start) {
    Set<Integer> found = new LinkedHashSet<>(List.of(start));
    for (Deque<Integer> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
      int cell = open.remove();
      if (board.cell(cell).isEmpty() || explored.contains(cell)) {
        return List.of();
      }
      explored.add(cell);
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

  /**
   * Other shapes than squares have no one corner for it, so a lone text in an upper corner will do.
   */
  private @Nullable Item label(List<Cell> cells) {
    int first = board.number(Collections.min(cells));
    Item usual = layer.get(Element.NUMBER_S, outlines.labelPoint(first));
    if (usual != null || board.header().isSquare()) {
      return usual;
    }
    List<Item> texts =
        outlines.cornerPoints(first).stream()
            .filter(
                point -> board.points().position(point).y() < board.points().position(first).y())
            .map(point -> layer.get(Element.NUMBER_S, point))
            .filter(Objects::nonNull)
            .toList();
    return texts.size() == 1 ? texts.get(0) : null;
  }

  /** The cage on these cells, if its whole outline is drawn in one style. */
  private Optional<Annotation> takeDrawn(
      List<Integer> members, BiFunction<List<Cell>, String, Cage> cage) {
    Set<List<Integer>> ends = outlines.lines(members);
    List<Item> outline = ends.stream().map(lines::get).filter(Objects::nonNull).toList();
    List<Paint> pens = outline.stream().map(editor.lines()::paint).distinct().toList();
    if (outline.size() < ends.size() || pens.size() != 1 || !pens.get(0).isVisible()) {
      return Optional.empty();
    }
    Paint pen = pens.get(0);
    outline.forEach(line -> layer.remove(Element.CAGE, line.key()));
    List<Cell> cells = board.cells(members);
    Style style =
        Style.NONE
            .with(Style.COLOR, pen.stroke())
            .with(Style.DASH, pen.dash().isEmpty() ? 0 : 0.1)
            .with(Style.FONT_SIZE, 0.28);
    Item corner = label(cells);
    String label = "";
    // A white square behind the label only keeps the outline off it.
    if (corner != null
        && editor.texts().draw(corner, Element.NUMBER_S).text() instanceof Text text
        && text.angle() == 0
        && text.paint().hasFill()
        && (corner.ink() == TextStyles.ON_WHITE
            || !editor.texts().ink(corner.ink()).disc().isVisible())) {
      layer.remove(Element.NUMBER_S, corner.key());
      label = text.text().strip();
      style = label.isEmpty() ? style : style.with(Style.TEXT_COLOR, text.color());
    }
    return Optional.of(new Annotation(cage.apply(cells, label)).withStyle(style));
  }
}
