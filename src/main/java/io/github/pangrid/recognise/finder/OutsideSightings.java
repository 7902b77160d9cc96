package io.github.pangrid.recognise.finder;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Outside;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Finds the numbers round the board: little killers by their arrows, and the others by the rules
 * text.
 */
final class OutsideSightings {
  /** What stands for a clue whose number is not given. */
  private static final String BLANK = "-";

  private final Sketch sketch;
  private final Grid grid;

  OutsideSightings(Sketch sketch, Grid grid) {
    this.sketch = sketch;
    this.grid = grid;
  }

  /** They are little killers, unless the rules name just one other kind. */
  List<Sighting> diagonal(RulesText rules) {
    List<Outside.Kind> named =
        rules.stance(Outside.Kind.LITTLE_KILLER.id()) == RulesText.Stance.SILENT
            ? named(rules)
            : List.of();
    Outside.Kind kind =
        named.size() == 1 && !rules.mentions(" row") ? named.get(0) : Outside.Kind.LITTLE_KILLER;
    List<Sighting> sightings = new ArrayList<>();
    for (Piece piece : sketch.freePaths()) {
      if (piece.isArrow()) {
        pointed(kind, piece)
            .ifPresent(sighting -> sightings.addAll(sketch.claim(List.of(sighting))));
      }
    }
    return sightings;
  }

  private Optional<Sighting> pointed(Outside.Kind kind, Piece piece) {
    DiagonalArrow arrow = DiagonalArrow.of(piece, grid).orElse(null);
    if (arrow == null || arrow.tail().distance(arrow.vertex()) > 1.2) {
      return Optional.empty();
    }
    return arrow
        .label(sketch, grid)
        .flatMap(
            text ->
                clue(kind, arrow.cell(), arrow.heading(), text)
                    .map(clue -> new Sighting(clue, List.of(piece, text))));
  }

  private static Optional<Outside> clue(Outside.Kind kind, Cell cell, Heading heading, Piece text) {
    Integer value = Decimals.integer(text.words());
    return value != null || text.words().equals(BLANK)
        ? Optional.of(new Outside(kind, cell, heading, value, ""))
        : Optional.empty();
  }

  /**
   * A number has a kind if the rules name just one, or if its colour or ring tells which of them it
   * is.
   */
  List<Sighting> straight(RulesText rules) {
    List<Sighting> sightings = new ArrayList<>();
    for (Cell cell :
        new TreeSet<>(
            sketch.textSpots().stream()
                .map(Cell::containing)
                .filter(cell -> !grid.contains(cell))
                .toList())) {
      Heading heading = grid.inward(cell).orElse(null);
      List<Piece> texts = sketch.textsNear(cell.center(), 0.35);
      // Several numbers in a row are another kind of clue.
      if (heading != null
          && grid.contains(heading.from(cell))
          && texts.size() == 1
          && sketch.textsNear(cell.center().step(-0.8, heading.degrees()), 0.45).isEmpty()) {
        List<Piece> rings =
            sketch.freeShapesAt(
                cell.center(), shape -> Sketch.isRinged(shape) && shape.height() < 1);
        kind(texts.get(0), rings, rules)
            .flatMap(kind -> clue(kind, cell, heading, texts.get(0)))
            .ifPresent(clue -> sightings.add(Sighting.of(clue, rings, texts)));
      }
    }
    return sightings;
  }

  private static List<Outside.Kind> named(RulesText rules) {
    return Catalogue.foundBy(Finder.NUMBER_OUTSIDE, Outside.Kind.values()).stream()
        .filter(kind -> rules.states(kind.id()))
        .toList();
  }

  private static Optional<Outside.Kind> kind(Piece text, List<Piece> rings, RulesText rules) {
    List<Outside.Kind> named = named(rules);
    if (named.size() == 1) {
      return Optional.of(named.get(0));
    }
    Hue hue = Hue.of(text.text().color());
    List<Outside.Kind> inColor =
        named.stream()
            .filter(
                kind ->
                    rules.passages(Topic.of(kind.id())).stream()
                        .anyMatch(passage -> Hue.namedIn(passage).contains(hue)))
            .toList();
    if (inColor.size() == 1) {
      return Optional.of(inColor.get(0));
    }
    return rings.stream()
        .findFirst()
        .map(ring -> ring.shape().isCircle() ? Outside.Kind.X_SUM : Outside.Kind.SKYSCRAPER)
        .filter(kind -> named.isEmpty() || named.contains(kind));
  }
}
