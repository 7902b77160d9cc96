package io.github.pangrid.recognise.finder;

import io.github.pangrid.geometry.Decimals;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the clues that are a shape or a text on a cell, an edge or a vertex. */
final class SpotSightings {
  private static final Map<String, Integer> SUMS = Map.of("V", 5, "X", 10, "XV", 15);

  private static final Pattern SEPARATOR = Pattern.compile("[\\s\\h,]+");

  private final Sketch sketch;
  private final Grid grid;
  private final RulesText rules;
  private final int digitCount;

  SpotSightings(Sketch sketch, Grid grid, RulesText rules, int digitCount) {
    this.sketch = sketch;
    this.grid = grid;
    this.rules = rules;
    this.digitCount = digitCount;
  }

  List<Sighting> all() {
    Set<Point> spots = new LinkedHashSet<>(sketch.shapeSpots());
    spots.addAll(sketch.textSpots());
    List<Sighting> sightings = new ArrayList<>();
    for (Point spot : spots) {
      List<Cell> cells = Sketch.cellsAt(spot);
      if (cells.stream().allMatch(grid::contains)) {
        Optional<Sighting> seen =
            switch (cells.size()) {
              case 1 -> parity(cells.get(0));
              case 2 -> letter(spot, cells).or(() -> dot(spot, cells));
              default -> quadruple(spot, cells);
            };
        seen.ifPresent(sightings::add);
      }
    }
    return sightings;
  }

  private Optional<Sighting> parity(Cell cell) {
    List<Piece> shapes =
        sketch.freeShapesAt(
            cell.center(),
            shape ->
                Sketch.measures(shape, 0.55, 0.92)
                    && shape.angle() % 90 == 0
                    && shape.radius() < 0.15
                    && Hue.of(shape.paint().fill()) == Hue.GREY
                    && shape.paint().fill().isGrey()
                    && (!Sketch.isRinged(shape)
                        || rules.states(shape.isCircle() ? "odd" : "even")));
    return isOneFigure(shapes)
        ? Optional.of(
            new Sighting(
                new Marker(
                    shapes.get(0).shape().isCircle() ? Marker.Kind.ODD : Marker.Kind.EVEN, cell),
                shapes))
        : Optional.empty();
  }

  /** Setters sometimes place one clue twice. */
  private static boolean isOneFigure(List<Piece> pieces) {
    return !pieces.isEmpty()
        && pieces.stream().allMatch(piece -> piece.figure().equals(pieces.get(0).figure()));
  }

  private Optional<Sighting> letter(Point spot, List<Cell> cells) {
    List<Piece> texts = sketch.textsNear(spot, 0.16);
    if (!isOneFigure(texts)) {
      return Optional.empty();
    }
    String words = texts.get(0).words();
    double angle = texts.get(0).text().angle();
    List<Piece> backing =
        sketch.freeShapesAt(
            spot, shape -> Sketch.isWhite(shape.paint().fill()) && shape.width() < 0.6);
    Heading sign = pointing(words);
    Integer sum =
        sign == null || !rules.states("inequality")
            ? SUMS.get(words.toUpperCase(Locale.ROOT))
            : null;
    if (sum != null && angle == 0) {
      return Optional.of(
          Sighting.of(new Pair(Pair.Kind.XV, cells.get(0), cells.get(1), sum), backing, texts));
    }
    return sign == null
        ? Optional.empty()
        : ChevronSightings.inequality(cells, Heading.nearest(sign.degrees() + angle))
            .map(pair -> Sighting.of(pair, backing, texts));
  }

  /** A sign points at the smaller digit. */
  static @Nullable Heading pointing(String sign) {
    return switch (sign) {
      case "<", "＜", "˂" -> Heading.LEFT;
      case ">", "＞", "˃" -> Heading.RIGHT;
      case "^", "∧", "˄" -> Heading.UP;
      case "v", "∨", "˅" -> Heading.DOWN;
      default -> null;
    };
  }

  private Optional<Sighting> dot(Point spot, List<Cell> cells) {
    List<Piece> dots =
        sketch.freeShapesAt(spot, shape -> shape.isCircle() && Sketch.measures(shape, 0.14, 0.5));
    List<Piece> texts = sketch.textsNear(spot, 0.16);
    Integer value = isOneFigure(texts) ? Decimals.integer(texts.get(0).words()) : null;
    if (!isOneFigure(dots) || (value == null && !texts.isEmpty())) {
      return Optional.empty();
    }
    Paint paint = dots.get(0).paint();
    boolean black = paint.fill().distance(Color.BLACK) < 64;
    boolean white = paint.hasFill() && Sketch.isWhite(paint.fill()) && paint.stroke().isGrey();
    return black || white
        ? Optional.of(
            Sighting.of(
                new Pair(
                    black ? Pair.Kind.RATIO : Pair.Kind.DIFFERENCE,
                    cells.get(0),
                    cells.get(1),
                    value),
                dots,
                texts))
        : Optional.empty();
  }

  private Optional<Sighting> quadruple(Point spot, List<Cell> cells) {
    List<Piece> rings =
        sketch.freeShapesAt(
            spot,
            shape ->
                shape.isCircle()
                    && Sketch.measures(shape, 0.35, 0.95)
                    && Sketch.isWhite(shape.paint().fill())
                    && shape.paint().stroke().isGrey());
    List<Piece> texts =
        new ArrayList<>(
            rings.isEmpty() ? List.of() : sketch.textsNear(spot, rings.get(0).shape().width() / 2));
    texts.sort(Comparator.comparing(piece -> piece.text().at()));
    List<String> digits =
        texts.stream()
            .map(Piece::text)
            .distinct()
            .flatMap(text -> SEPARATOR.splitAsStream(text.text()))
            .flatMap(
                word ->
                    digitCount > 9 && word.length() < 3
                        ? Stream.of(word)
                        : word.chars().mapToObj(Character::toString))
            .filter(word -> !word.isEmpty())
            .toList();
    boolean tinted =
        !sketch
            .freeShapesAt(
                spot,
                shape ->
                    shape.isCircle()
                        && shape.paint().hasFill()
                        && !shape.paint().fill().isGrey()
                        && !shape.paint().fill().isOpaque())
            .isEmpty();
    boolean plausible =
        !tinted
            && !digits.isEmpty()
            && digits.size() <= 4
            && digits.stream().allMatch(digit -> Decimals.integer(digit) != null);
    return plausible
        ? Optional.of(Sighting.of(new Quadruple(cells, digits), rings, texts))
        : Optional.empty();
  }
}
