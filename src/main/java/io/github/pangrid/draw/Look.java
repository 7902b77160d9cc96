package io.github.pangrid.draw;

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

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Map;

/** A style with a value for every key, and the pieces of a clue as drawn in it. */
public record Look(Style style) {
  /** The name in a puzzle's styles for the look of its given digits. */
  public static final String GIVENS = "givens";

  /** The name in a puzzle's styles for the look of digits that a solver enters. */
  public static final String SOLUTION = "solution";

  public static final Style BASE =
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

  public static final Style ON_TOP =
      BASE.with(LAYER, Layer.OVERLAY).with(SHAPE_LAYER, Layer.OVERLAY);
  public static final Style DOT =
      rimmed(ON_TOP, 0.3, Color.WHITE, Color.BLACK, 0.02).with(FONT_SIZE, 0.2);

  /** The look of {@link #GIVENS} or of {@link #SOLUTION}. */
  public static Look of(Puzzle puzzle, String digits) {
    return new Look(puzzle.styles().getOrDefault(digits, Style.NONE).over(usual(digits)));
  }

  public static Style usual(String digits) {
    Style given = BASE.with(FONT_SIZE, 0.7);
    return digits.equals(GIVENS) ? given : given.with(TEXT_COLOR, Color.rgb(0x0000ff));
  }

  /** This look with some of its keys changed. */
  public Look with(Style changes) {
    return new Look(changes.over(style));
  }

  public <T> T get(Style.Key<T> key) {
    return style.find(key).orElseThrow();
  }

  /** The paint of the annotation's line. */
  public Paint pen() {
    Paint pen = Paint.stroked(get(COLOR), get(WIDTH));
    double dash = get(DASH);
    return dash == 0
        ? pen
        : pen.withDash(List.of(dash, dash * 0.75), 0).withEnds(Paint.Cap.BUTT, Paint.Join.MITER);
  }

  /** The paint of its bulb, dot or other shape. */
  public Paint brush() {
    return Paint.of(get(FILL), get(BORDER), get(BORDER_WIDTH));
  }

  public Text text(String text, Point at) {
    return Text.of(text, at, get(FONT_SIZE), get(TEXT_COLOR));
  }

  public Mark onLineLayer(Figure figure) {
    return new Mark(figure, get(LAYER));
  }

  public Mark onShapeLayer(Figure figure) {
    return new Mark(figure, get(SHAPE_LAYER));
  }

  public Mark stroke(List<Point> points) {
    return onLineLayer(new Path(Outline.through(points), pen()));
  }

  public Mark arrow(List<Point> points) {
    Paint pen = pen().withEnds(Paint.Cap.BUTT, Paint.Join.ROUND);
    return onLineLayer(new Path(Outline.through(points), pen, Head.open(get(HEAD))));
  }

  public Mark chevron(Point middle, double pointing, double depth, double span) {
    Point back = middle.step(-depth / 2, pointing);
    return stroke(
        List.of(
            back.step(span / 2, pointing - 90),
            middle.step(depth / 2, pointing),
            back.step(span / 2, pointing + 90)));
  }

  public Shape circle(Point center) {
    return Shape.circle(center, get(SIZE), brush());
  }

  public Shape square(Point center) {
    return Shape.box(center, get(SIZE), get(SIZE), brush());
  }

  public List<Mark> labelled(Shape shape, String label) {
    return List.of(onShapeLayer(shape), onShapeLayer(text(label, shape.center())));
  }

  /** Digits in the middles of their cells. */
  public List<Text> digits(Grid grid, Map<Cell, String> digits) {
    return digits.entrySet().stream()
        .map(
            digit ->
                text(digit.getValue(), grid.center(digit.getKey())).squeezed(get(FONT_SIZE) * 1.2))
        .toList();
  }

  public static Style line(int rgb, double width) {
    return BASE.with(COLOR, Color.rgb(rgb)).with(WIDTH, width);
  }

  public static Style rimmed(Style base, double size, Color fill, Color border, double width) {
    return base.with(SIZE, size).with(FILL, fill).with(BORDER, border).with(BORDER_WIDTH, width);
  }

  /** A line that starts on the rim of a circle of its own colour. */
  public static Style ended(int rgb, double width, double size, int fill) {
    return rimmed(line(rgb, width), size, Color.rgb(fill), Color.rgb(rgb), width)
        .with(GAP, size / 2);
  }
}
