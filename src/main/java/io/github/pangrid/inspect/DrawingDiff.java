package io.github.pangrid.inspect;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.inspect.Difference.Side;
import io.github.pangrid.inspect.Painting.Ink;
import io.github.pangrid.inspect.Painting.Touch;
import io.github.pangrid.inspect.Scene.Coat;
import io.github.pangrid.inspect.Scene.Role;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Image;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Paints two puzzles, and finds what shows in one with nothing like it near by in the other. */
final class DrawingDiff {
  /** How far ink may move, in cells. */
  private static final double SLACK = 0.1;

  /** Each tool has its own sizes for a clue that it knows. */
  private static final double CLUE_SLACK = 0.25;

  /** Ink that has nothing like it even this far away is gone. */
  private static final double FURTHEST_MOVE = 0.45;

  private static final int SAME_SHADE = 24;

  /** Fewer pixels than this are the rounding of an edge. */
  private static final int FEWEST_PIXELS = 4;

  /** The same for a large figure, whose edge is long. An arrow's head has more. */
  private static final int FEWEST_OF_MANY = 12;

  private record View(Side side, Scene scene, Painting painting, TextDiff texts, Point shift) {
    static View of(Side side, Scene scene, Easel easel, Point shift, Point fromOther) {
      Painting painting = new Painting(scene, easel.moved(shift));
      return new View(side, scene, painting, new TextDiff(painting, fromOther), shift);
    }
  }

  private final Easel easel;
  private final View a;
  private final View b;
  private final Tints tints = new Tints();

  /**
   * @param shift how much further right and down everything lies in {@code second}
   */
  DrawingDiff(Puzzle first, Scene inFirst, Scene inSecond, Point shift) {
    easel =
        Easel.around(
            Box.of(first.grid()),
            Stream.concat(boxes(inFirst, Point.ORIGIN), boxes(inSecond, shift)).toList());
    a = View.of(Side.A, inFirst, easel, Point.ORIGIN, new Point(-shift.x(), -shift.y()));
    b = View.of(Side.B, inSecond, easel, shift, shift);
  }

  private static Stream<Box> boxes(Scene scene, Point shift) {
    return scene.figures().stream()
        .filter(figure -> !(figure instanceof Image))
        .map(Box::of)
        .map(box -> box.moved(-shift.x(), -shift.y()));
  }

  /** Whether this side has a text that stands for one of the other. */
  boolean shows(Side side, Text text) {
    return (side == Side.A ? a : b).texts().shows(text, twin -> true);
  }

  List<Patch> patches() {
    IdentityHashMap<Coat, List<Point>> places = new IdentityHashMap<>();
    IdentityHashMap<Coat, List<Point>> illegible = new IdentityHashMap<>();
    for (int pixel = 0; pixel < easel.width() * easel.height(); pixel++) {
      if (a.painting().isSameAt(pixel, b.painting())) {
        continue;
      }
      boolean lost = !isMatched(pixel, a.painting(), b.painting());
      boolean gained = !isMatched(pixel, b.painting(), a.painting());
      if (lost || gained) {
        add(places, culprit(pixel, lost), easel.middleOf(pixel));
      }
    }
    places.entrySet().removeIf(each -> isRounding(each.getKey(), each.getValue().size()));

    addWritings(a, b, places, illegible);
    addWritings(b, a, places, new IdentityHashMap<>());
    List<Patch> patches = new ArrayList<>();
    for (View view : List.of(a, b)) {
      for (Coat coat : view.scene().coats()) {
        if (places.containsKey(coat) || isLoneImage(coat.figure(), view.side() == Side.A ? b : a)) {
          patches.add(
              new Patch(
                  coat,
                  view.side(),
                  places.getOrDefault(coat, List.of()),
                  some ->
                      coat.figure() instanceof Text
                          ? some.stream()
                              .filter(illegible.getOrDefault(coat, List.of())::contains)
                              .toList()
                          : erased(some)));
        }
      }
    }
    return patches;
  }

  private List<Point> erased(List<Point> places) {
    List<Point> erased =
        places.stream()
            .filter(
                place ->
                    !isMatched(easel.pixelAt(place), a.painting(), b.painting())
                        && isErased(easel.pixelAt(place)))
            .toList();
    return erased.size() < 2 * FEWEST_PIXELS ? List.of() : erased;
  }

  private boolean isRounding(Coat coat, int pixels) {
    int size = a.painting().sizeOf(coat) + b.painting().sizeOf(coat);
    return pixels < FEWEST_PIXELS || (pixels < FEWEST_OF_MANY && pixels < 0.03 * size);
  }

  private static void add(Map<Coat, List<Point>> places, Coat coat, Point place) {
    places.computeIfAbsent(coat, unused -> new ArrayList<>()).add(place);
  }

  /** Whether B shows only white or the ground where A has ink, and has none like it round about. */
  private boolean isErased(int pixel) {
    Painting own = a.painting();
    Painting other = b.painting();
    Ink ink = own.inkAt(pixel);
    int seen = other.rgbAt(pixel);
    // A shape whose white inside has changed still has its rim.
    boolean rimmed =
        ink.touch() == Touch.AREA
            && (ink.isOutlined() || ink.has(Role.SHARED_CLUE))
            && tints.areAlike(own.rgbAt(pixel), Painting.PAPER);
    return !ink.has(Role.GRID_LINE)
        && !rimmed
        && (tints.areAlike(seen, Painting.PAPER)
            || Color.rgb(seen).distance(Color.rgb(own.groundAt(pixel))) <= SAME_SHADE)
        && !easel.anyNear(pixel, FURTHEST_MOVE, there -> standsIn(pixel, there));
  }

  /** A clue may have lost its colour, but a line of the board stands in for no line of a clue. */
  private boolean standsIn(int pixel, int there) {
    Ink ink = a.painting().inkAt(pixel);
    Ink twin = b.painting().inkAt(there);
    boolean tinted =
        !twin.opaque()
            && tints.areAlike(a.painting().rgbAt(pixel), b.painting().groundAt(there))
            && !tints.areAlike(a.painting().rgbAt(pixel), Painting.PAPER);
    return tinted
        || (ink.has(Role.SHARED_CLUE) && b.painting().showsClueAt(there))
        || ((ink.isOfTheBoard() || ink.touch() != Touch.FINE_LINE || !twin.isOfTheBoard())
            && matches(a.painting(), pixel, b.painting(), there));
  }

  /** Bare paper is never to blame, and the board is not where something else lies on the spot. */
  private Coat culprit(int pixel, boolean lost) {
    Ink own = (lost ? a : b).painting().inkAt(pixel);
    Ink other = (lost ? b : a).painting().inkAt(pixel);
    boolean passes =
        own.coat() == null
            || (own.isOfTheBoard()
                && other.coat() != null
                && other.opaque()
                && !other.isOfTheBoard()
                && (lost ? b : a).painting().isRuledAt(pixel));
    return requireNonNull((passes ? other : own).coat());
  }

  private boolean isMatched(int pixel, Painting own, Painting other) {
    boolean toolsOwnShape =
        own.showsClueAt(pixel)
            && (own.inkAt(pixel).has(Role.SHARED_CLUE)
                ? other.inkAt(pixel).coat() == null
                : isSameTint(pixel));
    if (matches(own, pixel, other, pixel)
        || toolsOwnShape
        || isCrossed(pixel, own, other)
        || isMixedOtherwise(pixel)
        || isGrazed(pixel, own, other)) {
      return true;
    }
    // It is chance whether the edge of a line under a slightly thinner one meets a pixel.
    if (own.isSliverAt(pixel)
        && easel.anyNear(
            pixel,
            1 / easel.perCell(),
            there ->
                other.inkAt(there).touch() != Touch.AREA
                    && other.groundAt(there) == own.rgbAt(pixel))) {
      return true;
    }
    boolean ofClue = own.inkAt(pixel).isOfAClue() || other.inkAt(pixel).isOfAClue();
    IntPredicate alike = there -> matches(own, pixel, other, there);
    // A clue that came back as a drawing may have moved onto other drawing.
    return easel.anyNear(pixel, ofClue ? CLUE_SLACK : SLACK, alike)
        || (!ofClue
            && easel.anyNear(
                pixel,
                CLUE_SLACK,
                there ->
                    other.inkAt(there).isOfAClue()
                        && !other.inkAt(there).has(Role.SHARED_CLUE)
                        && alike.test(there)));
  }

  /**
   * It makes no odds whether a coloured line or a known clue passes over a line of the board, or
   * under it.
   */
  private static boolean isCrossed(int pixel, Painting own, Painting other) {
    Ink across = other.inkAt(pixel);
    return own.inkAt(pixel).isOfTheBoard()
        && !across.isOfTheBoard()
        && (across.has(Role.SHARED_CLUE)
            || ((across.touch() != Touch.AREA || across.isJoint())
                && !Sketch.isWhite(Color.rgb(other.rgbAt(pixel)))));
  }

  /**
   * A fine line and a see-through ink mix to another colour if they are laid in the other order.
   */
  private boolean isMixedOtherwise(int pixel) {
    Ink one = a.painting().inkAt(pixel);
    Ink other = b.painting().inkAt(pixel);
    // A tool puts a clue that it knows on a layer of its own, which may be under a faint line.
    boolean faintAcross =
        one.has(Role.SHARED_CLUE)
            && other.touch() != Touch.AREA
            && other.color().alpha() <= Painting.DEEPEST_TINT
            && b.painting().groundAt(pixel) == a.painting().rgbAt(pixel);
    return faintAcross
        || showsThrough(one, other, b.painting().groundAt(pixel))
        || showsThrough(other, one, a.painting().groundAt(pixel));
  }

  private static boolean showsThrough(Ink line, Ink veil, int underVeil) {
    return (line.touch() == Touch.FINE_LINE || line.touch() == Touch.DASHED_LINE)
        && veil.color().alpha() <= Painting.DEEPEST_TINT
        && Hue.areAlike(line.color(), Color.rgb(underVeil));
  }

  /** Under one tint, each tool has its own shape for a clue that it knows. */
  private boolean isSameTint(int pixel) {
    Ink one = a.painting().inkAt(pixel);
    Ink other = b.painting().inkAt(pixel);
    return !one.opaque()
        && one.color().equals(other.color())
        && a.painting().showsClueAt(pixel)
        && b.painting().showsClueAt(pixel);
  }

  /**
   * Whether it lies just beside a line here, and in the other just under that line's edge. A strip
   * of thin white is too faint to show whether it does.
   */
  private boolean isGrazed(int pixel, Painting own, Painting other) {
    Ink ink = own.inkAt(pixel);
    Ink line = other.inkAt(pixel);
    double step = 1 / easel.perCell();
    if (ink.isThinWhite() && ink.touch() != Touch.AREA) {
      return easel.anyNear(pixel, step, there -> own.rgbAt(there) == other.rgbAt(pixel));
    }
    return line.touch() != Touch.AREA
        && other.groundAt(pixel) == own.rgbAt(pixel)
        && easel.anyNear(pixel, step, there -> !other.inkAt(there).equals(line))
        && easel.anyNear(
            pixel,
            step,
            there ->
                own.inkAt(there).touch() != Touch.AREA
                    && !own.inkAt(there).equals(ink)
                    && !own.inkAt(there).has(Role.GRID_LINE)
                    && own.rgbAt(there) == other.rgbAt(pixel));
  }

  private boolean matches(Painting own, int pixel, Painting other, int there) {
    Ink ink = own.inkAt(pixel);
    Ink twin = other.inkAt(there);
    boolean thinned =
        twin.has(Role.GRID_LINE)
            && other.groundAt(there) != own.rgbAt(pixel)
            && !ink.has(Role.FRAME)
            && (ink.touch() == Touch.BOLD_LINE || ink.touch() == Touch.AREA);
    boolean undashed =
        ink.touch() == Touch.DASHED_LINE
            && twin.touch() != Touch.AREA
            && !twin.dashLike()
            && !twin.isOfTheBoard();
    boolean toolsOwnGrey =
        ink.has(Role.SHARED_CLUE)
            && twin.has(Role.SHARED_CLUE)
            && areGreys(own.rgbAt(pixel), other.rgbAt(there));
    // A hairline over a tint makes a band of a third colour, which the least move changes.
    boolean sameHairline =
        ink.touch() == Touch.FINE_LINE
            && !ink.opaque()
            && twin.touch() != Touch.AREA
            && ink.color().distance(twin.color()) <= SAME_SHADE;
    // Thin white pales a drawn line, and not one of the board's.
    boolean samePen =
        ink.touch() != Touch.AREA
            && twin.touch() != Touch.AREA
            && ink.opaque()
            && ink.color().equals(twin.color());
    return !thinned
        && !undashed
        && (toolsOwnGrey
            || samePen
            || sameHairline
            || tints.areAlike(own.rgbAt(pixel), other.rgbAt(there)));
  }

  /** The inside of a circle is white in one tool, and pale in another. */
  private static boolean areGreys(int rgb, int otherRgb) {
    Color one = Color.rgb(rgb);
    Color other = Color.rgb(otherRgb);
    return (one.isGrey() && other.isGrey()) || one.distance(other) <= SAME_SHADE;
  }

  private static void addWritings(
      View own, View other, Map<Coat, List<Point>> places, Map<Coat, List<Point>> gone) {
    for (Writing writing : own.painting().writings()) {
      Predicate<Writing> legible =
          twin -> !other.texts().isOverprinted(twin) || own.texts().isOverprinted(writing);
      if (writing.shareSeen() > 0.6 && !other.texts().shows(writing, legible)) {
        Point place = writing.line.at().plus(-own.shift().x(), -own.shift().y());
        add(places, writing.coat, place);
        if (!other.texts().showsSomehow(writing.line, legible)) {
          add(gone, writing.coat, place);
        }
      }
    }
  }

  private static boolean isLoneImage(Figure figure, View other) {
    return figure instanceof Image image
        && other.scene().figures().stream()
            .noneMatch(each -> each instanceof Image twin && twin.url().equals(image.url()));
  }
}
