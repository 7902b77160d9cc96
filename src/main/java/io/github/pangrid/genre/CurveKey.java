package io.github.pangrid.genre;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.PencilClue;
import io.github.pangrid.model.Place;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Curves for a tool that cannot draw so small: a cell holds a number, and its figure follows that
 * number under the board, with a node in each cell.
 */
public final class CurveKey {
  private static final int NARROWEST = 10;
  private static final Sort NUMBER = Sort.named("number");
  private static final Sort TRACK = Sort.named("track");
  private static final Sign CURVE = Sort.named("curve").sign();

  private CurveKey() {}

  private static boolean isCurve(Annotation annotation) {
    return annotation.drawn()
        && annotation.clue() instanceof PencilClue clue
        && clue.kind() == PencilClue.Kind.CURVE
        && Strokes.spell(clue.values());
  }

  /** The puzzle with marks in the place of its curves. */
  public static Puzzle spelledOut(Puzzle puzzle) {
    List<Mark> marks = new ArrayList<>(puzzle.marks());
    Cell label = new Cell(puzzle.grid().rows() + 2, 1);
    int bottom = label.row();
    int number = 0;
    for (Annotation annotation : puzzle.annotations().stream().filter(CurveKey::isCurve).toList()) {
      PencilClue curve = (PencilClue) annotation.clue();
      List<String> rows = curve.values();
      int width = rows.stream().mapToInt(String::length).max().orElseThrow();
      if (label.col() > 1 && label.col() + width > Math.max(NARROWEST, puzzle.grid().cols())) {
        label = new Cell(bottom + 1, 1);
      }
      Sign name = NUMBER.sign().with(Integer.toString(++number));
      marks.addAll(
          NUMBER.draw(
              name.at(
                  Stream.concat(curve.places().stream(), Stream.of(Place.of(label))).toList())));
      for (int row = 0; row < rows.size(); row++) {
        for (int col = 0; col < rows.get(row).length(); col++) {
          marks.addAll(
              TRACK.draw(
                  TRACK
                      .sign()
                      .with(rows.get(row).substring(col, col + 1))
                      .at(List.of(Place.of(label.plus(row, col + 1))))));
        }
      }
      bottom = Math.max(bottom, label.row() + rows.size());
      label = label.plus(0, width + 2);
    }
    return number == 0
        ? puzzle
        : puzzle.toBuilder()
            .marks(marks)
            .annotations(puzzle.annotations().stream().filter(each -> !isCurve(each)).toList())
            .build();
  }

  /** The reverse: takes the key and the numbers that it explains out of a drawing. */
  public static List<PencilClue> take(List<Mark> drawing, Grid grid) {
    NavigableMap<Place, String> labels = new TreeMap<>();
    Map<String, List<Place>> users = new HashMap<>();
    Set<Glimpse> lines = new HashSet<>();
    for (Glimpse glimpse :
        drawing.stream().flatMap(mark -> Glimpse.of(mark.figure()).stream()).toList()) {
      Place place = glimpse.place();
      boolean under = place.down() > 2 * grid.rows();
      if (glimpse.aspect() == Glimpse.Aspect.LINE && under) {
        lines.add(glimpse);
      } else if (glimpse.aspect() == Glimpse.Aspect.TEXT && place.isCell() && under) {
        labels.put(place, glimpse.detail());
      } else if (glimpse.aspect() == Glimpse.Aspect.TEXT
          && place.isCell()
          && grid.contains(place.cells().get(0))) {
        users.computeIfAbsent(glimpse.detail(), unused -> new ArrayList<>()).add(place);
      }
    }
    Map<Place, List<Glimpse>> figures = new TreeMap<>();
    lines.forEach(
        line ->
            labelOf(line.place(), labels)
                .ifPresent(
                    label ->
                        figures.computeIfAbsent(label, unused -> new ArrayList<>()).add(line)));
    List<PencilClue> curves = new ArrayList<>();
    Set<Glimpse> taken = new HashSet<>();
    figures.forEach(
        (label, figure) -> {
          String name = requireNonNull(labels.get(label));
          List<Place> places = users.remove(name);
          if (places != null) {
            curves.add(CURVE.with(rowsOf(figure, label)).at(places));
            taken.addAll(figure);
            Stream.concat(places.stream(), Stream.of(label))
                .forEach(place -> taken.add(new Glimpse(place, Glimpse.Aspect.TEXT, name, null)));
          }
        });
    drawing.removeIf(mark -> taken.containsAll(Glimpse.of(mark.figure())));
    return curves;
  }

  /** In the last row of labels that is not below the node, the last one to its left. */
  private static Optional<Place> labelOf(Place node, NavigableMap<Place, String> labels) {
    return Optional.ofNullable(labels.lowerKey(node))
        .map(last -> labels.lowerKey(new Place(last.down(), node.across())))
        .filter(
            label ->
                label.across() < node.across()
                    && Math.max(node.down() - label.down(), node.across() - label.across())
                        <= 2 * Limit.BOARD_SIDE.maximum());
  }

  private static List<String> rowsOf(List<Glimpse> figure, Place label) {
    Set<Glimpse> lines = Set.copyOf(figure);
    int bottom = figure.stream().mapToInt(line -> line.place().down()).max().orElseThrow();
    int right = figure.stream().mapToInt(line -> line.place().across()).max().orElseThrow();
    List<String> rows = new ArrayList<>();
    for (int down = label.down(); down <= bottom; down += 2) {
      StringBuilder row = new StringBuilder();
      for (int across = label.across() + 2; across <= right; across += 2) {
        Place node = new Place(down, across);
        row.append(
            Strokes.character(
                way -> lines.contains(new Glimpse(node, Glimpse.Aspect.LINE, way.id(), null))));
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
