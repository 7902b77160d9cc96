package io.github.pangrid.inspect;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.geometry.Paints;
import io.github.pangrid.inspect.Scene.Coat;
import io.github.pangrid.inspect.Scene.Role;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.render.paint.AwtShapes;
import io.github.pangrid.sight.Sketch;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scene as painted: for each pixel, its colour and the figure that lies on top. Texts take no
 * pixels, but it is known whether each can be read.
 */
final class Painting {
  static final int PAPER = 0xffffff;

  /** Lines from this width on stand out from the grid's. */
  private static final double BOLD = 0.045;

  /** A line still shows through a tint with up to this much alpha. */
  static final int DEEPEST_TINT = 170;

  private static final double WIDEST_LINE = 0.5;
  private static final double WIDEST_JOINT = 0.3;

  /** A line of shorter dashes is painted whole, since tools start the pattern in other places. */
  private static final double LONGEST_DASH = 0.25;

  /** How a pixel was painted, where that tells clues apart. */
  enum Touch {
    AREA,
    FINE_LINE,
    BOLD_LINE,
    DASHED_LINE
  }

  /**
   * One fill or stroke. The paper has no coat. A stroke is dash-like if it is no longer than one.
   */
  record Ink(@Nullable Coat coat, Touch touch, Color color, boolean dashLike) {
    boolean opaque() {
      return color.isOpaque();
    }

    /**
     * Whether it is of a clue that the puzzle knows as one, and each tool may size in its own way.
     */
    boolean isOfAClue() {
      return has(Role.SHARED_CLUE) || has(Role.CLUE);
    }

    boolean has(Role role) {
      return coat != null && coat.role() == role;
    }

    /** Whether it is a disc so small that it may be the corner of a line. */
    boolean isJoint() {
      return coat != null
          && coat.figure() instanceof Shape disc
          && disc.isCircle()
          && disc.width() <= WIDEST_JOINT
          && !isOutlined();
    }

    boolean isThinWhite() {
      return Sketch.isWhite(color) && color.alpha() <= DEEPEST_TINT;
    }

    boolean isOutlined() {
      return coat != null && Paints.of(coat.figure()).hasStroke();
    }

    boolean isOfTheBoard() {
      return coat != null && coat.role().isOfTheBoard();
    }
  }

  private final Easel easel;
  private final int[] colors;
  private final int[] grounds;
  private final int[] tops;
  private final IdentityHashMap<Coat, Integer> sizes = new IdentityHashMap<>();
  private final BitSet ruled = new BitSet();
  private final BitSet clues = new BitSet();
  private final List<Ink> inks =
      new ArrayList<>(List.of(new Ink(null, Touch.AREA, Color.WHITE, /* dashLike= */ false)));
  private final List<Writing> writings = new ArrayList<>();
  private final Graphics2D stencil;
  private final byte[] stencilled;

  Painting(Scene scene, Easel easel) {
    this.easel = easel;
    colors = new int[easel.width() * easel.height()];
    Arrays.fill(colors, PAPER);
    grounds = colors.clone();
    tops = new int[colors.length];
    BufferedImage mask =
        new BufferedImage(easel.width(), easel.height(), BufferedImage.TYPE_BYTE_GRAY);
    stencilled = ((DataBufferByte) mask.getRaster().getDataBuffer()).getData();
    stencil = mask.createGraphics();
    stencil.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    stencil.scale(easel.perCell(), easel.perCell());
    stencil.translate(-easel.corner().x(), -easel.corner().y());
    scene.coats().forEach(this::paint);
    stencil.dispose();
  }

  private void paint(Coat coat) {
    Figure figure = coat.figure();
    if (figure instanceof Shape shape) {
      paint(coat, isBar(shape) ? asLine(shape) : new Path(Outlines.of(shape), shape.paint()));
    } else if (figure instanceof Path path) {
      Outlines.withoutHead(path).forEach(part -> paint(coat, part));
    } else if (figure instanceof Text text) {
      Writing.lines(text).forEach(line -> writings.add(new Writing(coat, line, this)));
    }
  }

  /** To a solver, a long and narrow box is a line. */
  private static boolean isBar(Shape box) {
    return box.form() == Shape.Form.RECTANGLE
        && box.radius() == 0
        && !box.paint().hasStroke()
        && box.height() <= Math.min(WIDEST_LINE, box.width() / 2);
  }

  private static Path asLine(Shape bar) {
    return new Path(
        Outline.through(
            List.of(
                bar.center().step(-bar.width() / 2, bar.angle()),
                bar.center().step(bar.width() / 2, bar.angle()))),
        Paint.stroked(bar.paint().fill(), bar.height()).withEnds(Paint.Cap.BUTT, Paint.Join.MITER));
  }

  private void paint(Coat coat, Path path) {
    Paint paint = path.paint();
    java.awt.Shape outline = AwtShapes.of(path.outline(), paint.evenOdd());
    if (paint.hasFill()) {
      lay(outline, new Ink(coat, Touch.AREA, paint.fill(), /* dashLike= */ false));
    }
    if (paint.hasStroke()) {
      boolean dashed = !paint.dash().isEmpty() && Collections.max(paint.dash()) <= LONGEST_DASH;
      Touch touch =
          dashed ? Touch.DASHED_LINE : paint.width() < BOLD ? Touch.FINE_LINE : Touch.BOLD_LINE;
      Paint pen =
          (dashed ? paint.withDash(List.of(), 0) : paint)
              .withWidth(Math.max(paint.width(), 1 / easel.perCell()));
      lay(
          AwtShapes.pen(pen).createStrokedShape(outline),
          new Ink(coat, touch, paint.stroke(), dashed || isBrief(path)));
    }
  }

  private static boolean isBrief(Path path) {
    return Outlines.flattened(path.outline()).stream()
        .map(Box::around)
        .allMatch(run -> Math.hypot(run.width(), run.height()) <= 1.5 * LONGEST_DASH);
  }

  private void lay(java.awt.Shape area, Ink ink) {
    Color color = ink.color();
    // A line is still a line where thin white has paled it.
    boolean veils = ink.isThinWhite();
    stencil.fill(area);
    inks.add(ink);
    Box box = AwtShapes.bounds(area).grown(1 / easel.perCell());
    int left = easel.column(box.left());
    int right = easel.column(box.right());
    int bottom = easel.row(box.bottom());
    int size = 0;
    for (int row = easel.row(box.top()); row <= bottom; row++) {
      for (int pixel = row * easel.width() + left; pixel <= row * easel.width() + right; pixel++) {
        if (stencilled[pixel] != 0 && (ink.opaque() || !showsThrough(pixel, color))) {
          Color seen = ink.opaque() ? color : color.over(Color.rgb(colors[pixel]));
          grounds[pixel] = colors[pixel];
          colors[pixel] = seen.red() << 16 | seen.green() << 8 | seen.blue();
          tops[pixel] = veils && inkAt(pixel).touch() != Touch.AREA ? tops[pixel] : inks.size() - 1;
          if (ink.isOfTheBoard()) {
            ruled.set(pixel);
          }
          if (ink.has(Role.SHARED_CLUE) || color.alpha() > DEEPEST_TINT) {
            clues.set(pixel, ink.has(Role.SHARED_CLUE));
          }
        }
        size += stencilled[pixel] == 0 ? 0 : 1;
        stencilled[pixel] = 0;
      }
    }
    sizes.merge(requireNonNull(ink.coat()), size, Integer::sum);
  }

  /** How many pixels it was given; 0 if it is of another painting. */
  int sizeOf(Coat coat) {
    return sizes.getOrDefault(coat, 0);
  }

  /**
   * The board's lines, dashes and black lines show through a tint, on whichever side a tool puts
   * it.
   */
  private boolean showsThrough(int pixel, Color tint) {
    Ink under = inkAt(pixel);
    boolean plain =
        under.touch() == Touch.DASHED_LINE
            || (under.touch() != Touch.AREA && colors[pixel] == 0 && !Sketch.isWhite(tint));
    return under.isOfTheBoard() || (plain && tint.alpha() <= DEEPEST_TINT);
  }

  /** Whether just a strip of one pixel shows here of a broader ink, as of a line's dark edge. */
  boolean isSliverAt(int pixel) {
    if (inkAt(pixel).touch() == Touch.AREA) {
      return false;
    }
    IntPredicate covers =
        there ->
            there >= 0
                && there < tops.length
                && tops[there] > tops[pixel]
                && grounds[there] == colors[pixel];
    IntPredicate ends = there -> there >= 0 && there < tops.length && tops[there] != tops[pixel];
    return IntStream.of(1, -1, easel.width(), -easel.width())
        .anyMatch(step -> covers.test(pixel + step) && ends.test(pixel - step));
  }

  /** Whether a line of the board lies here, even a covered one. */
  boolean isRuledAt(int pixel) {
    return ruled.get(pixel);
  }

  /** Whether a clue that both sides have shows here, if only through a tint. */
  boolean showsClueAt(int pixel) {
    return clues.get(pixel);
  }

  Easel easel() {
    return easel;
  }

  int rgbAt(int pixel) {
    return colors[pixel];
  }

  /** The colour that the top ink lies on. */
  int groundAt(int pixel) {
    return grounds[pixel];
  }

  boolean isSameAt(int pixel, Painting other) {
    return colors[pixel] == other.colors[pixel]
        && inkAt(pixel).touch() == other.inkAt(pixel).touch()
        && inkAt(pixel).has(Role.GRID_LINE) == other.inkAt(pixel).has(Role.GRID_LINE);
  }

  Ink inkAt(int pixel) {
    return inks.get(tops[pixel]);
  }

  /** How many inks have been laid, the paper included. */
  int depth() {
    return inks.size();
  }

  boolean isCoveredSince(int depth, int pixel) {
    return tops[pixel] >= depth && inkAt(pixel).opaque();
  }

  List<Writing> writings() {
    return writings;
  }
}
