package io.github.pangrid.notation;

import static io.github.pangrid.model.Style.BORDER;
import static io.github.pangrid.model.Style.BORDER_WIDTH;
import static io.github.pangrid.model.Style.COLOR;
import static io.github.pangrid.model.Style.DASH;
import static io.github.pangrid.model.Style.FILL;
import static io.github.pangrid.model.Style.FONT_SIZE;
import static io.github.pangrid.model.Style.GAP;
import static io.github.pangrid.model.Style.HEAD;
import static io.github.pangrid.model.Style.INSET;
import static io.github.pangrid.model.Style.LAYER;
import static io.github.pangrid.model.Style.SHAPE_LAYER;
import static io.github.pangrid.model.Style.SIZE;
import static io.github.pangrid.model.Style.TEXT_COLOR;
import static io.github.pangrid.model.Style.TRIM;
import static io.github.pangrid.model.Style.WIDTH;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Map;

/**
 * An annotation's whole look: its own style, over the puzzle's for its type, over the usual one.
 */
public final class Look {
  /** The name in a puzzle's styles for the look of its given digits. */
  public static final String GIVENS = "givens";

  /** The name in a puzzle's styles for the look of digits that a solver enters. */
  public static final String SOLUTION = "solution";

  private static final Style BASE =
      Style.NONE
          .with(COLOR, Color.BLACK)
          .with(WIDTH, 0.0)
          .with(DASH, 0.0)
          .with(INSET, 0.0)
          .with(GAP, 0.0)
          .with(TRIM, 0.0)
          .with(HEAD, 0.0)
          .with(SIZE, 0.0)
          .with(FILL, Color.CLEAR)
          .with(BORDER, Color.CLEAR)
          .with(BORDER_WIDTH, 0.0)
          .with(TEXT_COLOR, Color.BLACK)
          .with(FONT_SIZE, 0.0)
          .with(LAYER, Layer.LINES)
          .with(SHAPE_LAYER, Layer.UNDERLAY);
  private static final Style CAGE =
      line(0x000000, 0.016)
          .with(DASH, 0.12)
          .with(INSET, 0.07)
          .with(FONT_SIZE, 0.21)
          .with(LAYER, Layer.CAGES);
  private static final Style ON_TOP =
      BASE.with(LAYER, Layer.OVERLAY).with(SHAPE_LAYER, Layer.OVERLAY);
  private static final Style DOT =
      rimmed(ON_TOP, 0.3, Color.WHITE, Color.BLACK, 0.02).with(FONT_SIZE, 0.2);
  private static final Style OUTSIDE = ON_TOP.with(FONT_SIZE, 0.6);
  private static final Style RINGED =
      rimmed(OUTSIDE, 0.8, Color.CLEAR, Color.BLACK, 0.03).with(FONT_SIZE, 0.5);
  private static final Style EXTREME =
      line(0x000000, 0.03).with(FILL, Color.BLACK.faded(0.17)).with(SIZE, 1.0);
  private static final Style PARITY = BASE.with(FILL, Color.BLACK.faded(0.17)).with(SIZE, 0.75);

  private static final Map<String, Style> USUAL =
      Map.ofEntries(
          Map.entry(GIVENS, BASE.with(FONT_SIZE, 0.7)),
          Map.entry(SOLUTION, BASE.with(FONT_SIZE, 0.7).with(TEXT_COLOR, Color.rgb(0x0000ff))),
          Map.entry("cage", CAGE),
          Map.entry("tile", CAGE),
          Map.entry("cycle", CAGE),
          Map.entry("diagonal", line(0x34bbe6, 0.0313).with(LAYER, Layer.GRID)),
          Map.entry(
              "extra-region",
              BASE.with(FILL, Color.BLACK.faded(0.12))
                  .with(INSET, 0.1)
                  .with(LAYER, Layer.UNDERLAY)),
          Map.entry("row-indexer", indexer(0x7cc77c)),
          Map.entry("column-indexer", indexer(0xc77c7c)),
          Map.entry("box-indexer", indexer(0x7c7cc7)),
          Map.entry("thermometer", thermometer(0xcfcfcf, 0.3)),
          Map.entry("slow-thermometer", thermometer(0x6495ed, 0.15)),
          Map.entry("palindrome", line(0xc0c0c0, 0.25)),
          Map.entry("between", ended(0x9a9a9a, 0.06, 0.86, 0xeaeaea)),
          Map.entry("double-arrow", ended(0xc54b8b, 0.075, 0.8, 0xffffff)),
          Map.entry(
              "lockout",
              rimmed(line(0xaabeef, 0.1), 0.55, Color.rgb(0xe7e6ff), Color.rgb(0x0000ff), 0.02)
                  .with(GAP, 0.35)),
          Map.entry("renban", line(0xf067f0, 0.125)),
          Map.entry("whisper", line(0x67f067, 0.0938)),
          Map.entry("region-sum", line(0x2ecbff, 0.0781)),
          Map.entry("entropic", line(0xffccaa, 0.0781)),
          Map.entry("modular", line(0x33bbbb, 0.0781)),
          Map.entry("parity", line(0xff6666, 0.15)),
          Map.entry("nabner", line(0xc9c883, 0.125)),
          Map.entry("zipper", line(0xcdb1ec, 0.0781)),
          Map.entry("sequence", line(0xcccccc, 0.15)),
          Map.entry(
              "arrow", ended(0xa0a0a0, 0.07, 0.8, 0xffffff).with(HEAD, 0.33).with(TRIM, -0.07)),
          Map.entry("difference", DOT),
          Map.entry("ratio", DOT.with(FILL, Color.BLACK).with(TEXT_COLOR, Color.WHITE)),
          Map.entry("xv", ON_TOP.with(SIZE, 0.25).with(FILL, Color.WHITE).with(FONT_SIZE, 0.37)),
          Map.entry("inequality", ON_TOP.with(WIDTH, 0.04).with(SIZE, 0.3)),
          Map.entry("quadruple", DOT.with(SIZE, 0.56).with(FONT_SIZE, 0.19)),
          Map.entry("odd", PARITY),
          Map.entry("even", PARITY),
          Map.entry("minimum", EXTREME),
          Map.entry("maximum", EXTREME),
          Map.entry("clone", BASE.with(FILL, Color.BLACK.faded(0.15))),
          Map.entry("candidates", ON_TOP),
          Map.entry(
              "little-killer",
              OUTSIDE
                  .with(FONT_SIZE, 0.5)
                  .with(WIDTH, 0.04)
                  .with(HEAD, 0.15)
                  .with(GAP, 0.42)
                  .with(TRIM, -0.7)),
          Map.entry("sandwich", OUTSIDE),
          Map.entry("numbered-room", OUTSIDE),
          Map.entry("x-sum", RINGED),
          Map.entry("skyscraper", RINGED));

  private final Style style;

  private Look(Style style) {
    this.style = style;
  }

  public static Look of(Puzzle puzzle, Annotation annotation) {
    Style shared = puzzle.styles().getOrDefault(annotation.type(), Style.NONE);
    return of(annotation.type(), annotation.style().over(shared));
  }

  /** The look of {@link #GIVENS} or of {@link #SOLUTION}. */
  public static Look of(Puzzle puzzle, String type) {
    return of(type, puzzle.styles().getOrDefault(type, Style.NONE));
  }

  public static Look of(String type, Style style) {
    return new Look(style.over(usual(type)));
  }

  /** A style with a value for every key. */
  public static Style usual(String type) {
    return USUAL.getOrDefault(type, BASE);
  }

  /** This look with some of its keys changed. */
  public Look with(Style changes) {
    return new Look(changes.over(style));
  }

  public <T> T get(Style.Key<T> key) {
    return style.find(key).orElseThrow();
  }

  /** The paint of the annotation's line. */
  Paint pen() {
    Paint pen = Paint.stroked(get(COLOR), get(WIDTH));
    double dash = get(DASH);
    return dash == 0
        ? pen
        : pen.withDash(List.of(dash, dash * 0.75), 0).withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
  }

  /** The paint of its bulb, dot or other shape. */
  Paint brush() {
    return Paint.of(get(FILL), get(BORDER), get(BORDER_WIDTH));
  }

  Text text(String text, Point at) {
    return Text.of(text, at, get(FONT_SIZE), get(TEXT_COLOR));
  }

  Mark onLineLayer(Figure figure) {
    return new Mark(figure, get(LAYER));
  }

  Mark onShapeLayer(Figure figure) {
    return new Mark(figure, get(SHAPE_LAYER));
  }

  private static Style line(int rgb, double width) {
    return BASE.with(COLOR, Color.rgb(rgb)).with(WIDTH, width);
  }

  private static Style rimmed(Style base, double size, Color fill, Color border, double width) {
    return base.with(SIZE, size).with(FILL, fill).with(BORDER, border).with(BORDER_WIDTH, width);
  }

  private static Style thermometer(int rgb, double width) {
    return line(rgb, width).with(SIZE, 0.8).with(FILL, Color.rgb(rgb));
  }

  /** A line that starts on the rim of a circle of its own colour. */
  private static Style ended(int rgb, double width, double size, int fill) {
    return rimmed(line(rgb, width), size, Color.rgb(fill), Color.rgb(rgb), width)
        .with(GAP, size / 2);
  }

  private static Style indexer(int rgb) {
    return line(rgb, 0.05)
        .with(FILL, Color.rgb(rgb).faded(0.2))
        .with(INSET, 0.05)
        .with(LAYER, Layer.CAGES);
  }
}
