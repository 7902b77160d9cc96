package io.github.pangrid.format.fpuzzles;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Symbols;
import io.github.pangrid.format.Courses;
import io.github.pangrid.format.fpuzzles.Ground.Veil;
import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.geometry.Sieve;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Line;
import io.github.pangrid.model.Clue.Pair;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.report.internal.Losses;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sets the puzzle's order of painting against the places that the app has for its clues. A clue
 * that would be hidden there, hide another, or lose a colour that matters, is drawn with cosmetics
 * too.
 */
final class Layering {
  static final String TINTED =
      "f-puzzles paints this shading over the clues in it, which show through.";

  /** A clue that is drawn again may hide one more, but such chains are short. */
  private static final int MOST_ROUNDS = 4;

  private static final int SAME_SHADE = 24;
  private static final Style UNSEEN =
      Style.NONE
          .with(Style.COLOR, Color.CLEAR)
          .with(Style.FILL, Color.CLEAR)
          .with(Style.BORDER, Color.CLEAR);

  /** An annotation with its marks, and what is found out about it. */
  private static final class Placement {
    final Annotation annotation;
    final Home home;
    final List<Mark> marks = new ArrayList<>();
    boolean displaced;
    boolean recolored;
    final Set<Cell> tinted = new HashSet<>();

    Placement(Annotation annotation, Home home) {
      this.annotation = annotation;
      this.home = home;
    }

    boolean isCosmetic() {
      return home == Home.NONE || (displaced && home != Home.CAGE);
    }
  }

  private final Puzzle puzzle;
  private final Depiction depiction;
  private final Sieve sieve;
  private final List<Placement> places = new ArrayList<>();
  private final IdentityHashMap<Mark, Placement> owners = new IdentityHashMap<>();
  private final List<Mark> stack;

  /** A drawing made in f-puzzles keeps its look. Any other gives way to the app's own word. */
  private final boolean madeHere;

  private Layering(Puzzle puzzle, Canvas canvas) {
    this.puzzle = puzzle;
    sieve = canvas.sieve();
    madeHere =
        puzzle.marks().stream().allMatch(CosmeticWriter::isCosmetic)
            && puzzle.annotations().stream()
                .noneMatch(each -> each.inferred() && each.drawn() && each.clue() instanceof Pair);
    depiction = new Depiction(puzzle);
    Map<String, List<Mark>> tied = TiedMarks.byId(puzzle);
    List<Mark> depicted = new ArrayList<>();
    for (Annotation annotation : puzzle.annotations()) {
      Placement place =
          new Placement(
              annotation, Home.of(annotation.clue(), Catalogue.look(puzzle, annotation), canvas));
      place.marks.addAll(depiction.of(annotation));
      depicted.addAll(place.marks);
      if (!annotation.drawn() && !madeHere) {
        place.marks.addAll(tied.getOrDefault(annotation.id(), List.of()));
      }
      place.marks.forEach(mark -> owners.put(mark, place));
      places.add(place);
    }
    stack = Depiction.stack(depicted, puzzle.marks());
  }

  /**
   * The puzzle with all that needs cosmetics among its marks, and the app's clues as it draws them.
   */
  static Puzzle arranged(Puzzle puzzle, Canvas canvas, Losses losses) {
    Layering layering = new Layering(puzzle, canvas);
    layering.keepColors();
    List<Mark> marks;
    long before;
    int round = 0;
    do {
      before = layering.countDisplaced();
      marks = layering.paint(/* deciding= */ ++round < MOST_ROUNDS);
    } while (layering.countDisplaced() > before);
    List<Annotation> annotations =
        layering.places.stream().map(place -> layering.written(place, losses)).toList();
    Puzzle arranged = puzzle.toBuilder().annotations(annotations).marks(marks).build();
    Set<Clue> known =
        layering.places.stream()
            .filter(place -> !place.isCosmetic() && !layering.isDrawnAsNoLine(place))
            .map(place -> place.annotation.clue())
            .collect(Collectors.toSet());
    return layering.madeHere
        ? arranged
        : TiedMarks.redrawn(
            arranged, clue -> known.contains(clue) && ClueWriter.WORDS.hasElementFor(clue));
  }

  /** The rules may make a shaded area a renban, where the app's line would be a new clue. */
  private boolean isDrawnAsNoLine(Placement place) {
    return place.annotation.clue() instanceof Line line
        && place.marks.isEmpty()
        && !place.annotation.drawn()
        && stack.stream()
            .noneMatch(
                mark ->
                    mark.figure() instanceof Figure.Path
                        && Footprint.cellsOf(puzzle.grid(), mark.figure())
                            .contains(line.cells().get(line.cells().size() - 1)));
  }

  private long countDisplaced() {
    return places.stream().filter(place -> place.displaced).count();
  }

  /**
   * A colour matters if the rules name it, if it tells clues of one kind apart, or if other drawing
   * shares it.
   */
  private void keepColors() {
    String rules = puzzle.metadata().rules().toLowerCase(Locale.ROOT).replace('\n', ' ');
    Set<Hue> named = Hue.namedIn(" " + rules + " ");
    Map<String, Set<Set<Hue>>> byType = new HashMap<>();
    for (Placement place : places) {
      if (!place.marks.isEmpty()) {
        byType
            .computeIfAbsent(place.annotation.type(), unused -> new HashSet<>())
            .add(hues(place.marks));
      }
    }
    Set<Color> drawn =
        Set.copyOf(colors(stack.stream().filter(mark -> !owners.containsKey(mark)).toList()));
    Set<String> aside = Courses.movedAside(puzzle);
    List<Annotation> redrawn = TiedMarks.redrawn(puzzle, clue -> true).annotations();
    for (int i = 0; i < places.size(); i++) {
      Placement place = places.get(i);
      Clue clue = place.annotation.clue();
      if (place.marks.isEmpty() || place.home == Home.NONE || place.home == Home.CAGE) {
        continue;
      }
      if (place.home == Home.CELL) {
        place.displaced =
            clue instanceof Clue.Shading && place.marks.stream().anyMatch(Layering::hasOwnRim);
      } else if (clue instanceof Diagonal) {
        Color usual = Catalogue.traits(clue.type()).usualColor();
        place.displaced =
            place.marks.stream()
                .anyMatch(mark -> Paints.of(mark.figure()).stroke().distance(usual) > SAME_SHADE);
      } else if (overruns(place)
          || aside.contains(place.annotation.id())
          || !hues(place.marks).equals(hues(depiction.of(redrawn.get(i))))) {
        place.displaced = true;
      } else if (losesColor(place, redrawn.get(i))) {
        place.displaced =
            requireNonNull(byType.get(clue.type())).size() > 1
                || colors(place.marks).stream()
                    .anyMatch(
                        color -> Hue.nearest(color, named).isPresent() || drawn.contains(color));
        place.recolored = true;
      }
    }
  }

  /** Whether a line that draws the clue goes on through other cells. */
  private boolean overruns(Placement place) {
    Clue clue = place.annotation.clue();
    return !Catalogue.of(clue).courses(clue).isEmpty()
        && place.marks.stream()
            .anyMatch(
                mark ->
                    !mark.of().isEmpty()
                        && Footprint.leaves(mark.figure(), Set.copyOf(clue.cells())));
  }

  private static boolean hasOwnRim(Mark mark) {
    Paint paint = Paints.of(mark.figure());
    return paint.hasStroke() && paint.stroke().distance(paint.fill()) > 200;
  }

  private static boolean isHollow(Mark mark) {
    return Symbols.plain(mark.figure()) instanceof Shape shape
        && Sketch.isWhite(shape.paint().fill());
  }

  /** Only a twin of a line takes any colour. */
  private boolean losesColor(Placement place, Annotation redrawn) {
    if (place.home != Home.TWIN) {
      return !colors(place.marks).isEmpty()
          || (redrawn.clue() instanceof Clue.Marker
              && place.marks.stream().anyMatch(Layering::isHollow));
    }
    Color usual = new Look(Catalogue.traits(redrawn.type()).look()).get(Style.FILL);
    return redrawn.clue() instanceof Area
        && Catalogue.look(puzzle, redrawn).get(Style.FILL).distance(usual) > SAME_SHADE;
  }

  private static List<Color> colors(List<Mark> marks) {
    return Symbols.expand(marks).stream()
        .flatMap(mark -> Paints.colorsOf(mark.figure()).stream())
        .filter(color -> !color.isGrey() && color.distance(Color.WHITE) > SAME_SHADE)
        .toList();
  }

  private static Set<Hue> hues(List<Mark> marks) {
    return colors(marks).stream().map(Hue::of).collect(Collectors.toSet());
  }

  /**
   * Goes through the picture from the bottom up, and returns the marks that the puzzle is to have.
   */
  private List<Mark> paint(boolean deciding) {
    Ground ground = new Ground(sieve);
    @Nullable Placement[] risen = new Placement[sieve.size()];
    List<Mark> marks = new ArrayList<>();
    for (Mark mark : stack) {
      Placement place = owners.get(mark);
      boolean cosmetic = place == null || place.isCosmetic();
      if (!cosmetic && !mark.of().isEmpty()) {
        marks.add(mark);
      }
      for (Mark part : Symbols.expand(List.of(mark))) {
        if (deciding && !madeHere) {
          lower(risen, part.figure(), cosmetic ? null : place);
        }
        if (place == null || cosmetic) {
          marks.add(ground.lay(place == null ? part : part.drawing("")));
        } else {
          if (deciding) {
            raise(place, part.figure(), ground);
          }
          ground.ink(part.figure());
          if (place.home == Home.TWIN && !madeHere) {
            ground.lay(part);
          }
        }
      }
    }
    return marks;
  }

  /** Displaces a clue that cosmetics from further down would hide. */
  private void raise(Placement place, Figure figure, Ground ground) {
    if (place.home == Home.CELL || place.home == Home.ABOVE) {
      return;
    }
    Veil veil = ground.over(figure);
    // A line leaves enough of a cage's outline, but not of its label.
    boolean harmless = veil == Veil.LINE && place.home == Home.CAGE && !(figure instanceof Text);
    if (veil == Veil.TINT && place.home == Home.UNDER) {
      place.tinted.addAll(Footprint.cellsOf(puzzle.grid(), figure));
      place.tinted.addAll(place.annotation.clue().cells());
    } else if (veil != Veil.NONE && !harmless) {
      place.displaced = true;
    }
  }

  /**
   * Displaces the clues that the app would paint over this figure, though they belong under it.
   *
   * @param risen for each spot, the last clue there that the app paints over cosmetics
   * @param clue of which the figure is a part, if the app draws it
   */
  private void lower(@Nullable Placement[] risen, Figure figure, @Nullable Placement clue) {
    int[] spots = sieve.under(figure);
    if (clue != null && (clue.home == Home.TWIN || clue.home == Home.ABOVE)) {
      IntStream.of(spots).forEach(spot -> risen[spot] = clue);
    } else if (clue == null || figure instanceof Text) {
      IdentityHashMap<Placement, Integer> overlaps = new IdentityHashMap<>();
      IntStream.of(spots)
          .mapToObj(spot -> risen[spot])
          .filter(Objects::nonNull)
          .forEach(place -> overlaps.merge(place, 1, Integer::sum));
      overlaps.forEach(
          (place, count) -> {
            boolean overLines = clue == null && figure instanceof Text && place.home == Home.TWIN;
            place.displaced |=
                !overLines
                    && Ground.isMuch(
                        count,
                        spots.length,
                        place.home == Home.TWIN ? Ground.lineWidth(figure) : 0);
          });
    }
  }

  private Annotation written(Placement place, Losses losses) {
    Annotation annotation = place.annotation;
    Clue clue = annotation.clue();
    if (place.marks.isEmpty()) {
      return place.home == Home.NONE && clue instanceof Cage ? annotation.undrawn() : annotation;
    }
    if (place.home == Home.CAGE && place.displaced) {
      return annotation.withStyle(annotation.style().with(Style.LAYER, Layer.OVERLAY));
    }
    if (!place.isCosmetic()) {
      if (place.recolored) {
        Set<Cell> cells = new HashSet<>(clue.cells());
        place.marks.forEach(mark -> cells.addAll(Footprint.cellsOf(puzzle.grid(), mark.figure())));
        losses.approximated(
            "color",
            cells,
            "f-puzzles draws each "
                + Catalogue.traits(clue.type()).name()
                + " in its own colour. The rules do not name the one that it had.");
      }
      if (!place.tinted.isEmpty()) {
        losses.approximated("shading", place.tinted, TINTED);
      }
      return annotation;
    }
    // The app's own drawing would hide the cosmetics, tint an area, or give an arrow a second head.
    if (place.home == Home.NONE
        || place.home == Home.CELL
        || place.home == Home.ABOVE
        || clue instanceof Arrow
        || (place.home == Home.TWIN && clue instanceof Area)) {
      return new Annotation(
          clue,
          Style.NONE,
          /* drawn= */ false,
          annotation.inferred(),
          annotation.id().isEmpty() ? clue.type() : annotation.id());
    }
    return new Annotation(clue)
        .withStyle(place.home == Home.TWIN ? UNSEEN : Catalogue.traits(clue.type()).look());
  }
}
