package io.github.pangrid.recognise.finder;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import io.github.pangrid.sight.Branches;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Piece;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the lines that have a shape at one end or at both: thermometers, between lines and the
 * like.
 */
final class BulbSightings {
  private static final double THINNEST_THERMOMETER = 0.07;

  private static final List<Line.Kind> NAMED_BY_COLOR =
      List.of(Line.Kind.BETWEEN, Line.Kind.DOUBLE_ARROW, Line.Kind.ZIPPER, Line.Kind.THERMOMETER);

  private final Map<Color, List<Line.Kind>> kindsByColor = new HashMap<>();
  private final Sketch sketch;
  private final RulesText rules;
  private final Map<Color, Hue> hues = new HashMap<>();

  BulbSightings(Sketch sketch, RulesText rules) {
    this.sketch = sketch;
    this.rules = rules;
  }

  List<Sighting> thermometers(List<Course> courses) {
    List<Course> rooted = new ArrayList<>();
    List<Course> loose = new ArrayList<>();
    for (Course course : courses) {
      if (isZipper(course.paint())) {
        continue;
      }
      int last = course.cells().size() - 1;
      int[] bulbs =
          IntStream.rangeClosed(0, last)
              .filter(i -> !bulbs(course.cells().get(i), course.paint()).isEmpty())
              .toArray();
      if (bulbs.length == 0) {
        loose.add(course);
      } else if (bulbs.length == 1) {
        Stream.of(course.part(0, bulbs[0]).reversed(), course.part(bulbs[0], last))
            .filter(half -> half.cells().size() > 1)
            .forEach(half -> rooted.addAll(half.toEachTip()));
      } else if (course.paint().stroke().equals(usualColor(Line.Kind.THERMOMETER))
          && course.paint().width()
              == Catalogue.traits("thermometer").look().find(Style.WIDTH).orElseThrow()) {
        // Only pangrid's own lines are known to start at their bulb.
        rooted.add(course);
      }
    }
    return Branches.grown(rooted, withCrossbarsCut(loose, rooted)).stream()
        .map(
            way ->
                Sighting.of(
                    new Line(thermometerKind(way), way.cells(), null),
                    way.pieces(),
                    bulbs(way.first(), way.paint())))
        .toList();
  }

  /** A line without a bulb that crosses a thermometer is two branches, unless it has a rule too. */
  private List<Course> withCrossbarsCut(List<Course> loose, List<Course> rooted) {
    if (loose.isEmpty()
        || !rules.states(Line.Kind.THERMOMETER.id())
        || rules.mentions("palindrom")) {
      return loose;
    }
    Map<Cell, Paint> trunks = new HashMap<>();
    rooted.forEach(trunk -> trunk.cells().forEach(cell -> trunks.put(cell, trunk.paint())));
    List<Course> cut = new ArrayList<>();
    for (Course line : loose) {
      int last = line.cells().size() - 1;
      int[] crossings =
          IntStream.rangeClosed(0, last)
              .filter(i -> line.paint().equals(trunks.get(line.cells().get(i))))
              .toArray();
      boolean crosses =
          crossings.length == 1
              && crossings[0] % last != 0
              && Hue.nearest(line.paint().stroke(), rules.lineHues("line")).isEmpty()
              && (!rules.lineHues("line").isEmpty() || !rules.mentions("line"));
      cut.addAll(
          crosses
              ? List.of(line.part(0, crossings[0]).reversed(), line.part(crossings[0], last))
              : List.of(line));
    }
    return cut;
  }

  /** The spot in the middle of a zipper is no bulb. */
  private boolean isZipper(Paint line) {
    return rules.states(Line.Kind.ZIPPER.id())
        && (rules.stance(Line.Kind.THERMOMETER.id()) == RulesText.Stance.SILENT
            || (isMeant(Line.Kind.ZIPPER, line) && !isMeant(Line.Kind.THERMOMETER, line)));
  }

  private List<Piece> bulbs(Cell cell, Paint line) {
    return sketch.shapesAt(
        cell.center(),
        shape ->
            shape.isCircle()
                && Sketch.measures(shape, Math.max(0.42, line.width() + 0.1), 1)
                && line.width() >= THINNEST_THERMOMETER
                && !Sketch.isWhite(shape.paint().fill())
                && haveOneHue(shape.paint().fill(), line.stroke())
                && (!(Sketch.isRinged(shape) || line.stroke().isGrey())
                    || shape.paint().fill().distance(line.stroke()) < 12
                    || shape.paint().fill().opaque().equals(line.stroke().opaque())));
  }

  private boolean haveOneHue(Color one, Color other) {
    return hues.computeIfAbsent(one, Hue::of) == hues.computeIfAbsent(other, Hue::of);
  }

  private Line.Kind thermometerKind(Course way) {
    boolean slow =
        way.paint().stroke().equals(usualColor(Line.Kind.SLOW_THERMOMETER))
            || (rules.states(Line.Kind.SLOW_THERMOMETER.id())
                && !(rules.states(Line.Kind.THERMOMETER.id())
                    && way.paint().stroke().equals(usualColor(Line.Kind.THERMOMETER))));
    return slow ? Line.Kind.SLOW_THERMOMETER : Line.Kind.THERMOMETER;
  }

  private static Color usualColor(Line.Kind kind) {
    return Catalogue.of(kind).traits().usualColor();
  }

  /**
   * A line that runs from middle to middle through further circles or diamonds is a clue from each
   * to the next.
   */
  List<Sighting> withTwoEnds(List<Course> courses) {
    List<Sighting> sightings = new ArrayList<>();
    for (Course drawn : courses) {
      Course course =
          drawn.startedAt(
              cell ->
                  !ends(cell, true, drawn.paint()).isEmpty()
                      || !ends(cell, false, drawn.paint()).isEmpty());
      boolean diamonds =
          !ends(course.first(), true, course.paint()).isEmpty()
              && !(isMeant(Line.Kind.BETWEEN, course.paint())
                  && !ends(course.first(), false, course.paint()).isEmpty());
      if (ends(course.first(), diamonds, course.paint()).isEmpty()
          || ends(course.last(), diamonds, course.paint()).isEmpty()) {
        continue;
      }
      Line.Kind kind = diamonds ? Line.Kind.LOCKOUT : circledKind(course);
      // Where its own circles have its colour, it just passes through those of another.
      boolean endsSuit =
          ends(course.last(), false, course.paint()).stream()
              .anyMatch(ring -> suits(ring, course.paint()));
      int start = 0;
      Point tip = course.pieces().get(0).path().outline().points().get(0);
      boolean fromRim = tip.distance(Cell.containing(tip).center()) > 0.2;
      for (int i = fromRim ? course.cells().size() - 1 : 1; i < course.cells().size(); i++) {
        List<Piece> end = ends(course.cells().get(i), diamonds, course.paint());
        if (endsSuit && !diamonds) {
          end.removeIf(ring -> !suits(ring, course.paint()));
        }
        if (!end.isEmpty()) {
          sightings.add(
              Sighting.of(
                  new Line(kind, course.part(start, i).cells(), null),
                  course.pieces(),
                  ends(course.cells().get(start), diamonds, course.paint()),
                  end));
          start = i;
        }
      }
    }
    return Crossings.straightened(sightings);
  }

  /** The circle of an arrow or of an odd cell may lie on any line, so an end must suit its line. */
  private List<Piece> ends(Cell cell, boolean diamonds, Paint line) {
    if (diamonds) {
      return sketch.shapesAt(
          cell.center(),
          shape -> Math.abs(shape.angle()) % 90 == 45 && Sketch.measures(shape, 0.4, 0.8));
    }
    List<Piece> rings =
        sketch.shapesAt(
            cell.center(),
            shape -> shape.isCircle() && Sketch.measures(shape, 0.55, 1) && Sketch.isRinged(shape));
    rings.removeIf(
        ring ->
            !(suits(ring, line)
                || (sketch.isFree(ring)
                    && (isMeant(Line.Kind.BETWEEN, line)
                        || isMeant(Line.Kind.DOUBLE_ARROW, line)))));
    return rings;
  }

  private boolean suits(Piece ring, Paint line) {
    Color rim = ring.paint().stroke();
    return haveOneHue(rim, line.stroke()) || (rim.isGrey() && line.stroke().isGrey());
  }

  /** Whether the rules give the kind to this colour, or to any that they do not name. */
  private boolean isMeant(Line.Kind kind, Paint line) {
    return rules.states(kind.id())
        && kindsByColor.computeIfAbsent(line.stroke(), this::kindsOf).contains(kind);
  }

  private List<Line.Kind> kindsOf(Color color) {
    Set<Hue> all = rules.lineHues("line");
    all.addAll(rules.lineHues(Line.Kind.THERMOMETER.id()));
    Optional<Hue> name = Hue.nearest(color, all);
    return NAMED_BY_COLOR.stream()
        .filter(
            kind ->
                name.map(rules.lineHues(kind.id())::contains)
                    .orElseGet(() -> rules.lineHues(kind.id()).isEmpty()))
        .toList();
  }

  private Line.Kind circledKind(Course course) {
    boolean doubled =
        course.paint().stroke().equals(usualColor(Line.Kind.DOUBLE_ARROW))
            || (rules.states(Line.Kind.DOUBLE_ARROW.id()) && !rules.states(Line.Kind.BETWEEN.id()))
            || (isMeant(Line.Kind.DOUBLE_ARROW, course.paint())
                && !isMeant(Line.Kind.BETWEEN, course.paint()));
    return doubled ? Line.Kind.DOUBLE_ARROW : Line.Kind.BETWEEN;
  }
}
