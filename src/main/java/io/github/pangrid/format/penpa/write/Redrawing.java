package io.github.pangrid.format.penpa.write;

import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Courses;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the clues whose marks give way to the usual drawing, which suits the app's own tools. */
public final class Redrawing {
  /**
   * The clues that solvers know in any tool's look. A line is not among them, since it may have
   * been moved aside for another, nor is an inequality, whose sign is plainer than the app's.
   */
  private static final Set<String> CONVENTIONAL =
      Set.of(
          "thermometer",
          "arrow",
          "cage",
          "tile",
          "cycle",
          "diagonal",
          "quadruple",
          "difference",
          "ratio",
          "xv",
          "odd",
          "even",
          "minimum",
          "maximum",
          "little-killer",
          "sandwich",
          "numbered-room");

  /** How far a piece of a clue may move. */
  private static final double FURTHEST = 0.3;

  /** How much its text may grow or shrink. */
  private static final double TEXT_RATIO = 1.75;

  /** With more marks than this, it takes too long to tell what a clue overlaps. */
  private static final int MOST_MARKS = 3000;

  private final List<Mark> marks;

  private Redrawing(List<Mark> marks) {
    this.marks = marks;
  }

  /** The puzzle with each clue redrawn that then still shows as it did. */
  public static Puzzle of(Puzzle puzzle) {
    if (puzzle.marks().size() > MOST_MARKS
        || puzzle.marks().stream().allMatch(mark -> mark.of().isEmpty())) {
      return puzzle;
    }
    Puzzle all = TiedMarks.redrawn(puzzle, Redrawing::mayBeRedrawn);
    Depiction depiction = new Depiction(all);
    Redrawing redrawing = new Redrawing(puzzle.marks());
    Set<String> aside = Courses.movedAside(puzzle);
    Map<String, List<Integer>> families =
        IntStream.range(0, puzzle.annotations().size())
            .filter(i -> !puzzle.annotations().get(i).equals(all.annotations().get(i)))
            .boxed()
            .collect(Collectors.groupingBy(i -> family(puzzle.annotations().get(i))));
    Set<Clue> kept = new HashSet<>();
    for (List<Integer> family : families.values()) {
      List<Annotation> before = family.stream().map(puzzle.annotations()::get).toList();
      Set<String> ids = before.stream().map(Annotation::id).collect(Collectors.toSet());
      List<Mark> depicted =
          family.stream().flatMap(i -> depiction.of(all.annotations().get(i)).stream()).toList();
      if (!Collections.disjoint(aside, ids)
          || !redrawing.showsAlike(ids, family.size() > 1 ? withLinesJoined(depicted) : depicted)) {
        before.forEach(each -> kept.add(each.clue()));
      }
    }
    return kept.isEmpty()
        ? all
        : TiedMarks.redrawn(puzzle, clue -> mayBeRedrawn(clue) && !kept.contains(clue));
  }

  /** Thermometers on one bulb stand or fall together, since one line may draw them all. */
  private static String family(Annotation annotation) {
    return annotation.type().equals("thermometer")
        ? "bulb in " + annotation.clue().cells().get(0)
        : annotation.id();
  }

  private static List<Mark> withLinesJoined(List<Mark> depicted) {
    Outline all =
        Outline.of(
            depicted.stream()
                .map(Mark::figure)
                .filter(Path.class::isInstance)
                .map(line -> ((Path) line).outline())
                .toList());
    return depicted.stream()
        .map(
            mark ->
                mark.figure() instanceof Path line
                    ? mark.withFigure(new Path(all, line.paint()))
                    : mark)
        .toList();
  }

  private static boolean mayBeRedrawn(Clue clue) {
    return CONVENTIONAL.contains(clue.type());
  }

  private boolean showsAlike(Set<String> ids, List<Mark> depicted) {
    for (int i = 0; i < marks.size(); i++) {
      int index = i;
      if (ids.contains(marks.get(i).of())
          && depicted.stream()
              .noneMatch(twin -> standsFor(twin, marks.get(index)) && keepsOrder(index, twin))) {
        return false;
      }
    }
    // A clue without marks of its own is shown by those of another.
    return marks.stream().anyMatch(mark -> ids.contains(mark.of()))
        && depicted.stream().noneMatch(twin -> recolorsBulb(twin, ids));
  }

  /** Whether it lies on a bulb of another colour, which its own clue's marks do not show. */
  private boolean recolorsBulb(Mark twin, Set<String> ids) {
    if (!(twin.figure() instanceof Shape bulb)) {
      return false;
    }
    boolean bulbIsAnothers =
        marks.stream()
            .filter(own -> ids.contains(own.of()))
            .allMatch(own -> own.figure() instanceof Path);
    return marks.stream()
        .anyMatch(
            mark ->
                !mark.of().isEmpty()
                    && Symbols.plain(mark.figure()) instanceof Shape shared
                    && shared.center().distance(bulb.center()) < FURTHEST
                    && (bulbIsAnothers || (ids.size() > 1 && ids.contains(mark.of())))
                    && !standsFor(twin, mark));
  }

  /** Whether each ink of a mark is in the other too, in a like colour and near by. */
  private static boolean standsFor(Mark twin, Mark mark) {
    List<Coat> twins = Coat.of(twin.figure());
    return isDashed(twin) == isDashed(mark)
        && !isRewritten(twin, mark)
        && !isSunkenTint(twin, mark)
        && Coat.of(mark.figure()).stream()
            .filter(coat -> !Sketch.isWhite(coat.color))
            .allMatch(
                coat ->
                    twins.stream()
                        .anyMatch(
                            other -> Hue.areAlike(coat.color, other.color) && isNear(coat, other)));
  }

  private static boolean isRewritten(Mark twin, Mark mark) {
    return twin.figure() instanceof Text one
        && mark.figure() instanceof Text other
        && (Math.max(one.size(), other.size()) > TEXT_RATIO * Math.min(one.size(), other.size())
            || !other
                .text()
                .toUpperCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .allMatch(letter -> one.text().toUpperCase(Locale.ROOT).indexOf(letter) >= 0));
  }

  /** A coloured tint that lay over the lines would mix otherwise under them. */
  private static boolean isSunkenTint(Mark twin, Mark mark) {
    Color fill = mark.figure() instanceof Shape shape ? shape.paint().fill() : Color.WHITE;
    return twin.layer().compareTo(mark.layer()) < 0
        && !fill.isOpaque()
        && !Sketch.isWhite(fill)
        && !fill.isGrey();
  }

  private static boolean isDashed(Mark mark) {
    return mark.figure() instanceof Path path && !path.paint().dash().isEmpty();
  }

  private static boolean isNear(Coat coat, Coat other) {
    return coat.kind == Coat.Kind.TEXT
        ? other.kind == Coat.Kind.TEXT && coat.box.center().distance(other.box.center()) < FURTHEST
        : coat.box.corners().stream().allMatch(other.box.grown(2 * FURTHEST)::contains);
  }

  /** Whether no shape that lay under the mark at this index would cover its twin. */
  private boolean keepsOrder(int index, Mark twin) {
    List<Coat> twins = Coat.of(twin.figure());
    for (Mark other : marks.subList(0, index)) {
      int order = other.layer().compareTo(twin.layer());
      boolean nowAbove = order > 0 || (order == 0 && !twin.layer().paintsAnnotationsLast());
      if (nowAbove
          && (other.of().isEmpty()
              || (other.figure() instanceof Shape && !other.of().equals(marks.get(index).of())))
          && Box.of(other.figure()).overlaps(Box.of(twin.figure()))
          && Coat.of(other.figure()).stream()
              .anyMatch(
                  cover ->
                      twins.stream()
                          .anyMatch(
                              coat ->
                                  cover.clashesWith(coat)
                                      && coat.sinksIn(cover, Stacking.CROSSING)))) {
        return false;
      }
    }
    return true;
  }
}
