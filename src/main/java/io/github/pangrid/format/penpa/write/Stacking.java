package io.github.pangrid.format.penpa.write;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.format.penpa.picture.BoardLine;
import io.github.pangrid.format.penpa.picture.Sheet;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what must join the picture, so that all that overlaps is painted in the setter's order. The
 * app paints its elements kind by kind, and the picture wholly under or wholly over them.
 */
final class Stacking {
  /** Ink that still shows this near to where it is hidden is only crossed, and reads the same. */
  static final double CROSSING = 0.1;

  /** Ink that is hidden this far round about is gone. */
  private static final double STRETCH = 0.3;

  /** A line that is so much wider than one on top of it gives that a rim. */
  private static final double RIM = 0.008;

  /** A line this near to white rubs out a grid line that it runs along. */
  private static final int PALE = 40;

  /** Up to this alpha, what lies under a colour still shows. */
  private static final int FAINT = 128;

  /** A grid line shows plainly even in a small dot. */
  private static final double NICK = 0.02;

  /** A line up to this wide leaves a digit under it legible. */
  private static final double FINE = 0.06;

  /** The side of the square in a cell that digits and pencil marks take. */
  private static final double WRITING_AREA = 0.64;

  /** Past so many comparisons, coats that may overlap are taken to. */
  private static final long MOST_WORK = 20_000_000;

  /** A coat that reaches into more cells than this is compared with all others. */
  private static final int MOST_CELLS = 400;

  /**
   * A coat of a mark, or of a line of the board.
   *
   * @param height null if it is in the picture
   */
  record Part(Object owner, Sheet sheet, Coat coat, @Nullable Height height) {
    boolean isOfTheBoard() {
      return owner instanceof BoardLine;
    }

    /** Whether it is of the frame or of a region's outline. */
    boolean isBorder() {
      return isOfTheBoard() && coat.width > FINE;
    }

    double paintedWidth() {
      return height == null || height.width() == 0 ? coat.width : height.width();
    }
  }

  /** Two parts that overlap, and that would be painted the wrong way round. */
  record Swap(Part lower, Part upper) {
    /** Whether a stretch of one is lost, or what a mask or a shape was to hide comes to light. */
    boolean spoils() {
      Coat under = lower.coat();
      Coat over = upper.coat();
      if (upper.isOfTheBoard() && crosses(under) && !isPale(under)) {
        return false;
      }
      boolean masks =
          Sketch.isWhite(over.color) && !(upper.owner() instanceof Mark mark && isRimmed(mark));
      return masks
          || engulfs()
          || over.sinksIn(under, over.kind == Coat.Kind.TEXT ? CROSSING : STRETCH)
          || (over.color.alpha() > FAINT
              && under.sinksIn(over, under.kind == Coat.Kind.STROKE ? 1 : STRETCH));
    }

    /**
     * Whether the lower line showed on both sides of the upper, and in the app's widths does not.
     */
    boolean engulfs() {
      Coat under = lower.coat();
      Coat over = upper.coat();
      return under.width > over.width + RIM
          && over.kind == Coat.Kind.STROKE
          && !lower.isOfTheBoard()
          && !upper.isOfTheBoard()
          && lower.paintedWidth() <= upper.paintedWidth() + RIM / 2
          && over.color.isOpaque()
          && under.clashesWith(over)
          && over.sinksIn(under, STRETCH);
    }

    /** A fine line that runs on across a shape is not worth a word. */
    boolean isSlight() {
      return lower.coat().kind == Coat.Kind.STROKE
          && lower.coat().width < FINE
          && Math.max(lower.coat().box.width(), lower.coat().box.height()) > 1;
    }

    private static boolean isRimmed(Mark mark) {
      return mark.figure() instanceof Shape shape
          && shape.paint().hasStroke()
          && !Sketch.isWhite(shape.paint().stroke());
    }
  }

  private final boolean onTop;
  private final boolean moves;
  private final List<Swap> swaps = new ArrayList<>();
  private final Set<Object> moved = new LinkedHashSet<>();
  private final Map<Cell, List<Part>> passedByCell = new HashMap<>();
  private final List<Part> passedEverywhere = new ArrayList<>();
  private final List<Part> passed = new ArrayList<>();
  private long work;

  private Stacking(List<Part> stack, boolean onTop, boolean moves) {
    this.onTop = onTop;
    this.moves = moves;
    // Towards the picture, so that each part that joins it draws in those beyond it.
    for (int i = 0; i < stack.size(); i++) {
      pass(stack.get(onTop ? i : stack.size() - 1 - i));
    }
  }

  /**
   * Where the app's elements alone would be in the wrong order, as far as there is time to look.
   */
  static List<Swap> swaps(List<Part> stack) {
    return new Stacking(stack, false, false).swaps;
  }

  /**
   * The marks and lines of the board that must join a picture on this side.
   *
   * @param stack in the setter's order, from the bottom up
   */
  static Set<Object> mustJoin(List<Part> stack, boolean onTop) {
    return new Stacking(stack, onTop, true).moved;
  }

  /** Whether a figure in a picture on top would hide what a solver enters in these places. */
  static boolean hidesEntries(Figure figure, List<Point> middles) {
    for (Coat coat : Coat.of(figure)) {
      boolean hides =
          coat.kind == Coat.Kind.AREA
              || (coat.width > FINE && coat.color.alpha() > FAINT)
              || (figure instanceof Text text && text.size() > WRITING_AREA / 2);
      Box near = coat.box.grown(WRITING_AREA / 2);
      for (Point middle : hides ? middles : List.<Point>of()) {
        if (near.contains(middle) && reaches(coat, middle)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean reaches(Coat coat, Point middle) {
    Shape area = Shape.box(middle, WRITING_AREA, WRITING_AREA, Paint.filled(Color.BLACK));
    return Coat.of(area).get(0).sinksIn(coat, 0);
  }

  private void pass(Part part) {
    List<Cell> cells = cellsOf(part.coat().box);
    findConflict(part, cells);
    passed.add(part);
    if (cells.isEmpty()) {
      passedEverywhere.add(part);
    }
    cells.forEach(
        cell -> passedByCell.computeIfAbsent(cell, unused -> new ArrayList<>()).add(part));
  }

  private void findConflict(Part part, List<Cell> cells) {
    List<List<Part>> piles = new ArrayList<>(List.of(cells.isEmpty() ? passed : passedEverywhere));
    cells.forEach(cell -> piles.add(passedByCell.getOrDefault(cell, List.of())));
    Set<Part> compared = Collections.newSetFromMap(new IdentityHashMap<>());
    for (List<Part> pile : piles) {
      for (Part other : pile) {
        if (work++ > MOST_WORK) {
          if (moves) {
            moved.add(part.owner());
          }
          return;
        }
        Swap pair = onTop ? new Swap(other, part) : new Swap(part, other);
        if (!part.coat().box.overlaps(other.coat().box)) {
          continue;
        }
        if (pair.engulfs()) {
          swaps.add(pair);
          moved.addAll(moves ? List.of(part.owner(), other.owner()) : List.of());
        } else if (isSwapped(part, other)
            && compared.add(other)
            && shows(pair.lower(), pair.upper())) {
          if (!moves) {
            swaps.add(pair);
          } else if (isPictured(part) || (part.isOfTheBoard() && !isPictured(other))) {
            // A line of the board joins the picture only to lie under a figure in it.
            moved.add(other.owner());
          } else {
            moved.add(part.owner());
            // A reader puts a region's line back over the elements, so those along it must follow.
            if (!part.isBorder()) {
              return;
            }
          }
        }
      }
    }
  }

  private static List<Cell> cellsOf(Box box) {
    return (box.width() + 1) * (box.height() + 1) > MOST_CELLS
        ? List.of()
        : Cell.block(
            new Cell((int) Math.floor(box.top()), (int) Math.floor(box.left())),
            new Cell((int) Math.floor(box.bottom()), (int) Math.floor(box.right())));
  }

  private boolean isPictured(Part part) {
    return part.height() == null || (!moved.isEmpty() && moved.contains(part.owner()));
  }

  /** Whether the app would paint an element on the wrong side of a part that was passed. */
  private boolean isSwapped(Part part, Part other) {
    if (part.isOfTheBoard() && other.isOfTheBoard()) {
      return false;
    } else if (isPictured(part)) {
      // The app has this right, but a reader would put the element on a layer under the sheet.
      return !onTop
          && !isPictured(other)
          && (!part.isOfTheBoard() || part.isBorder())
          && !other.isOfTheBoard()
          && requireNonNull(other.height())
                  .step()
                  .sheet()
                  .compareTo(part.isBorder() ? Sheet.EDGE_LINES : part.sheet())
              < 0;
    } else if (isPictured(other)) {
      return true;
    }
    int order = requireNonNull(part.height()).compareTo(requireNonNull(other.height()));
    return (onTop ? order < 0 : order > 0) && !part.owner().equals(other.owner());
  }

  /** Whether a solver would see that the lower is painted over the upper. */
  private boolean shows(Part lower, Part upper) {
    Coat under = lower.coat();
    Coat over = upper.coat();
    if (under.kind == Coat.Kind.TEXT) {
      // A cage's label is better seen over the circle of a clue than under it.
      boolean inAClue =
          lower.sheet() == Sheet.CAGES && upper.owner() instanceof Mark mark && Swap.isRimmed(mark);
      return over.kind != Coat.Kind.TEXT
          && over.color.isOpaque()
          && !inAClue
          && over.covers(under.box.center())
          && under.box.corners().stream().filter(over::covers).count() > 1;
    } else if (!under.clashesWith(over) || (!moves && isBulbOnShading(lower, upper))) {
      return false;
    }
    work += (long) under.pointCount() * over.pointCount();
    if (upper.isOfTheBoard()) {
      return (!crosses(under) || isPale(under) || isFineLine(lower))
          && over.sinksIn(
              under,
              under.kind == Coat.Kind.STROKE && Sketch.isWhite(under.color) && under.width > FINE
                  ? NICK
                  : CROSSING);
    } else if (lower.isOfTheBoard() && crosses(over)) {
      return (isPictured(upper) || over.width < under.width + Fitting.SLACK)
          && over.sinksIn(under, CROSSING);
    } else if (lower.isOfTheBoard()) {
      return (over.color.isOpaque() || isPictured(upper)) && under.sinksIn(over, NICK);
    }
    boolean cutsOff = Sketch.isWhite(over.color) && over.width > CROSSING;
    return over.sinksIn(under, CROSSING) || under.sinksIn(over, cutsOff ? NICK : CROSSING);
  }

  /** The app's white bulb leaves the corners of a shaded cell in sight. */
  private static boolean isBulbOnShading(Part lower, Part upper) {
    return lower.height() != null
        && lower.height().step() == Height.Step.ARROW
        && upper.height() != null
        && upper.height().step() == Height.Step.SURFACE;
  }

  /** One that a line of the board all but hides where they run together. */
  private static boolean isFineLine(Part part) {
    return part.owner() instanceof Mark mark
        && mark.figure() instanceof Path
        && part.coat().width < Fitting.SLACK
        && part.coat().color.isOpaque();
  }

  private static boolean isPale(Coat coat) {
    return coat.color.isOpaque() && coat.color.distance(Color.WHITE) < PALE;
  }

  /** It makes no odds whether a coloured line passes over a line of the board, or under it. */
  private static boolean crosses(Coat coat) {
    return coat.kind == Coat.Kind.STROKE && !Sketch.isWhite(coat.color);
  }
}
