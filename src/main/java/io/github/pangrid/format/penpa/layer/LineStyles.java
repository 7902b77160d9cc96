package io.github.pangrid.format.penpa.layer;

import io.github.pangrid.format.penpa.board.Header;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Paint;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The app's numbered line styles. A custom colour changes only a style's colour. */
public final class LineStyles {
  public static final int THIN = 1;
  public static final int THICK = 2;
  public static final int ANSWER = 3;
  public static final int MEDIUM = 4;
  public static final int DASHED = 11;
  public static final int DOUBLE = 30;
  public static final int SHORT = 40;
  public static final int CROSS = 98;

  /** The styles that are no plain stroke, and the symbols that the model has for them. */
  public static final Map<Integer, String> SYMBOLS =
      Map.of(CROSS, "line_cross", DOUBLE, "line_double", SHORT, "line_short");

  public static final Color ANSWER_COLOR = Color.rgb(0x208020);
  public static final Color THERMO = Color.rgb(0xcccccc);
  public static final Color ARROW = Color.rgb(0xb3b3b3);

  public static final double THERMO_WIDTH = 0.4;
  public static final double FRAME_WIDTH = 0.8;
  public static final double ARROW_HEAD = 0.35;
  public static final double PILL_RADIUS = 0.4;

  /** The width is in pixels, or if it is negative in tenths of a cell. */
  private record Row(int id, int rgb, double width, Paint.Cap cap, double dash, double gap) {}

  /** Of two that look alike, the earlier is written. */
  private static final List<Row> ROWS =
      List.of(
          new Row(2, 0x000000, 3, Paint.Cap.ROUND, 0, 0),
          new Row(3, 0x208020, 3, Paint.Cap.ROUND, 0, 0),
          new Row(5, 0x999999, 3, Paint.Cap.ROUND, 0, 0),
          new Row(8, 0xff0000, 3, Paint.Cap.SQUARE, 0, 0),
          new Row(9, 0x187bcd, 3, Paint.Cap.SQUARE, 0, 0),
          new Row(21, 0x000000, 5, Paint.Cap.ROUND, 0, 0),
          new Row(4, 0x000000, 2, Paint.Cap.ROUND, 0, 0),
          new Row(80, 0x000000, 1, Paint.Cap.ROUND, 0, 0),
          new Row(16, 0x000000, 1, Paint.Cap.ROUND, 0, 0),
          new Row(7, 0x777777, 1, Paint.Cap.ROUND, 0, 0),
          new Row(20, 0xffffff, 1, Paint.Cap.SQUARE, 0, 0),
          new Row(1, 0x000000, 0.8, Paint.Cap.SQUARE, 0, 0),
          new Row(6, 0x999999, 12, Paint.Cap.SQUARE, 0, 0),
          new Row(40, 0x999999, 2, Paint.Cap.SQUARE, 0, 0),
          new Row(10, 0x000000, 1, Paint.Cap.ROUND, 0.1, 0.1),
          new Row(15, 0x777777, 1, Paint.Cap.ROUND, 0.1, 0.1),
          new Row(11, 0x000000, 1, Paint.Cap.SQUARE, 0.06, 0.14),
          new Row(12, 0x444444, 1, Paint.Cap.SQUARE, 0.06, 0.14),
          new Row(13, 0x000000, -1, Paint.Cap.SQUARE, 0.04, 0.21),
          new Row(14, 0x777777, 2, Paint.Cap.SQUARE, 0.11, 0.14),
          new Row(17, 0x000000, -1, Paint.Cap.SQUARE, 0.12, 0.13));

  private static final Set<Integer> OF_CAGES = Set.of(10, 15, 16, 7);

  /** The thick line at the usual cell size. A genre's borders have it at any. */
  private static final Paint USUAL_THICK = Paint.stroked(Color.BLACK, 3 / 38.0);

  private final Header header;
  private final Map<Integer, Paint> paints = new HashMap<>();

  public final double arrowWidth;

  /** A style, and the custom colour that it needs. */
  public record Choice(int style, @Nullable Color color) {
    public Item between(List<Integer> ends) {
      return Item.between(ends, style, color);
    }
  }

  LineStyles(Header header) {
    this.header = header;
    arrowWidth = header.inCells(3);
  }

  private Paint paintOf(int style) {
    return paints.computeIfAbsent(style, unused -> paintOf(rowOf(style)));
  }

  private static Row rowOf(int style) {
    return ROWS.stream()
        .filter(row -> row.id() == style)
        .findFirst()
        .orElseGet(() -> rowOf(MEDIUM));
  }

  private Paint paintOf(Row row) {
    double pixels = row.width() < 0 ? Math.floor(header.cellSize() / 10.0) : row.width();
    Paint paint =
        Paint.stroked(Color.rgb(row.rgb()), header.inCells(pixels))
            .withEnds(row.cap(), Paint.Join.ROUND);
    return row.dash() == 0 ? paint : paint.withDash(List.of(row.dash(), row.gap()), row.dash() / 2);
  }

  public Paint paint(Item line) {
    return paint(new Choice(line.style(), line.color()));
  }

  public Paint paint(Choice choice) {
    Paint paint = paintOf(choice.style() % 100);
    Color stroke = choice.style() == 0 ? Color.CLEAR : choice.color();
    return stroke == null ? paint : paint.withColors(Color.CLEAR, stroke);
  }

  /**
   * The style most like a stroke. In {@code line}, style 40 is cut short, so it is never chosen
   * there.
   */
  public Choice nearest(Paint wanted, Element element) {
    if (wanted.equals(USUAL_THICK)) {
      return new Choice(THICK, null);
    }
    Row nearest =
        ROWS.stream()
            .filter(row -> element != Element.LINE || row.id() != SHORT)
            .min(Comparator.comparingDouble(row -> unlikeness(row.id(), wanted, element)))
            .orElseThrow();
    return new Choice(nearest.id(), Item.custom(wanted.stroke(), Color.rgb(nearest.rgb())));
  }

  private double unlikeness(int style, Paint wanted, Element element) {
    Paint paint = paintOf(style);
    double otherDashes = paint.dash().isEmpty() == wanted.dash().isEmpty() ? 0.1 : 3;
    return Math.abs(Math.log(paint.width() / wanted.width()))
        + (paint.stroke().equals(wanted.stroke()) ? 0 : 0.001)
        + (paint.dash().equals(wanted.dash()) ? 0 : otherDashes)
        + (paint.cap() == wanted.cap() || element == Element.WALL ? 0 : 0.01)
        + (element == Element.CAGE && !OF_CAGES.contains(style) ? 0.0001 : 0);
  }
}
