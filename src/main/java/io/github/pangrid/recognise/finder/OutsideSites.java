package io.github.pangrid.recognise.finder;

import io.github.pangrid.infer.Noun;
import io.github.pangrid.infer.Site;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The arrows and texts round the board, each with the cells that it looks along. */
record OutsideSites(Sites sites, Sketch sketch, Grid grid) {
  List<Site> diagonals() {
    List<Site> found = new ArrayList<>();
    for (Piece piece : sketch.freePaths()) {
      DiagonalArrow arrow = piece.isArrow() ? DiagonalArrow.of(piece, grid).orElse(null) : null;
      if (arrow != null && !grid.contains(Cell.containing(arrow.tail()))) {
        Optional<Piece> label = arrow.label(sketch, grid);
        found.add(
            sites.site(
                Noun.DIAGONAL,
                Form.OUTSIDE,
                grid.ray(arrow.cell(), arrow.heading()),
                List.of(arrow.cell()),
                label.map(Piece::words).orElse(""),
                List.of(piece.paint().stroke()),
                Stream.concat(Stream.of(piece), label.stream()).toList()));
      }
    }
    return found;
  }

  /** The texts that stand at a row or a column, however far out, make one label. */
  List<Site> straight() {
    Set<Cell> pointing =
        diagonals().stream().map(site -> site.origin().get(0)).collect(Collectors.toSet());
    Map<Cell, List<Piece>> byPlace = new TreeMap<>();
    sites
        .texts()
        .filter(text -> !text.words().isEmpty())
        .forEach(
            text -> {
              Cell cell = Cell.containing(text.text().at());
              Cell place =
                  new Cell(
                      Math.max(0, Math.min(grid.rows() + 1, cell.row())),
                      Math.max(0, Math.min(grid.cols() + 1, cell.col())));
              if (!grid.contains(place) && !pointing.contains(place)) {
                byPlace.computeIfAbsent(place, unused -> new ArrayList<>()).add(text);
              }
            });
    List<Site> found = new ArrayList<>();
    byPlace.forEach(
        (place, texts) ->
            grid.inward(place)
                .ifPresent(
                    heading ->
                        found.add(
                            sites.site(
                                Noun.OUTSIDE,
                                Form.OUTSIDE,
                                grid.ray(place, heading),
                                List.of(place),
                                texts.stream().map(Piece::words).collect(Collectors.joining(" ")),
                                List.of(texts.get(0).text().color()),
                                texts))));
    return found;
  }
}
