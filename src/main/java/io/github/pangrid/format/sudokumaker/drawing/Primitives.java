package io.github.pangrid.format.sudokumaker.drawing;

import io.github.pangrid.format.Runs;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Head;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Breaks a figure into those that the app can draw: solid lines with round ends, straight arrows,
 * rectangles with sharp corners, ellipses, and centred texts of one line.
 */
public final class Primitives {
  /** Corners that are rounded less than this look sharp. */
  private static final double SHARP = 0.06;

  /** From this width on, the shape of a line's ends shows. */
  private static final double BROAD = 0.2;

  /** A line with more dashes than this gets longer ones. */
  private static final int MOST_DASHES = 600;

  private Primitives() {}

  /** For any figure but a symbol or an image. */
  public static List<Figure> of(Figure figure) {
    if (figure instanceof Text text) {
      return texts(text);
    }
    return figure instanceof Shape shape ? shapes(shape) : paths((Path) figure);
  }

  private static List<Figure> texts(Text text) {
    double width = Lettering.estimatedWidth(text);
    // The app cannot squeeze a text, so it is made smaller.
    double shrink =
        text.maxWidth() > 0
            ? Math.max(0.55, width / Lettering.estimatedWidth(text.squeezed(0)))
            : 1;
    List<String> lines = Lettering.lines(text);
    List<Figure> texts = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Text line =
          new Text(
              lines.get(i),
              text.at(),
              text.size() * shrink,
              text.paint(),
              Text.Align.MIDDLE,
              text.angle(),
              0);
      Point at =
          text.at()
              .step(
                  Lettering.estimatedWidth(line) * (0.5 - Lettering.shareBeforeAnchor(text)),
                  text.angle())
              .step(Lettering.lineDrop(text, i, lines.size()), text.angle() + 90);
      texts.add(
          new Text(line.text(), at, line.size(), line.paint(), line.align(), line.angle(), 0));
    }
    return texts;
  }

  private static List<Figure> shapes(Shape shape) {
    Paint paint = shape.paint();
    boolean rounded = shape.radius() >= SHARP;
    if (!rounded && paint.dash().isEmpty()) {
      return List.of(shape.rounded(0));
    }
    List<Figure> parts = new ArrayList<>();
    if (paint.hasFill()) {
      parts.addAll(
          rounded
              ? roundedFill(shape)
              : List.of(shape.rounded(0).painted(Paint.filled(paint.fill()))));
    }
    parts.addAll(
        paths(new Path(Outlines.of(shape), paint.withColors(Color.CLEAR, paint.stroke()))));
    return parts;
  }

  /** A broad line round the inside gives the corners, and a rectangle fills what it leaves. */
  private static List<Figure> roundedFill(Shape shape) {
    double pen = 2 * shape.radius();
    Shape course =
        Shape.box(
                shape.center(),
                Math.max(0, shape.width() - pen),
                Math.max(0, shape.height() - pen),
                shape.paint())
            .turned(shape.angle());
    Color fill = shape.paint().fill();
    Path rim = line(Outlines.flattened(Outlines.of(course)).get(0), Paint.stroked(fill, pen));
    double overlap = fill.isOpaque() ? pen : 2 * pen;
    return Math.min(shape.width(), shape.height()) <= 2 * pen
        ? List.of(rim)
        : List.of(
            rim,
            Shape.box(
                    shape.center(),
                    shape.width() - overlap,
                    shape.height() - overlap,
                    Paint.filled(fill))
                .turned(shape.angle()));
  }

  private static List<Figure> paths(Path path) {
    Head head = path.head();
    Paint paint = path.paint();
    if (head != null) {
      boolean straight = path.outline().points().size() == 2 && paint.dash().isEmpty();
      return straight && head.equals(Head.open(head.length()))
          ? List.of(path)
          : Outlines.withoutHead(path).stream().flatMap(part -> paths(part).stream()).toList();
    }
    List<List<Point>> runs = Outlines.flattened(path.outline());
    Box box = Box.around(path.outline().points());
    if (paint.hasFill() && path.outline().isClosed() && goesRound(box, path.outline().points())) {
      return shapes(Shape.box(box.center(), box.width(), box.height(), paint));
    }
    List<Figure> parts =
        new ArrayList<>(paint.hasFill() ? new Filling(runs, paint).figures() : List.of());
    for (List<Point> run : paint.hasStroke() ? runs : List.<List<Point>>of()) {
      if (run.size() > 1) {
        dashes(run, paint)
            .forEach(piece -> parts.addAll(stroke(Outlines.cornersOnly(piece), paint)));
      }
    }
    return parts;
  }

  /** Whether the points are the box's corners, each next to the one before. */
  private static boolean goesRound(Box box, List<Point> points) {
    return points.size() == 4
        && Set.copyOf(points).equals(Set.copyOf(box.corners()))
        && points.get(0).midway(points.get(2)).equals(box.center());
  }

  private static List<Figure> stroke(List<Point> run, Paint paint) {
    Paint pen = Paint.stroked(paint.stroke(), paint.width());
    boolean closed = run.size() > 2 && run.get(0).equals(run.get(run.size() - 1));
    if (closed ? paint.join() == Paint.Join.ROUND : paint.cap() == Paint.Cap.ROUND) {
      return List.of(line(run, pen));
    }
    double reach = paint.width() / 2;
    boolean isDot = run.size() == 2 && run.get(0).distance(run.get(1)) < paint.width();
    if ((paint.width() >= BROAD || (isDot && paint.cap() == Paint.Cap.SQUARE))
        && (run.size() == 2 || paint.join() != Paint.Join.ROUND)) {
      return bars(run, paint, closed || paint.cap() == Paint.Cap.SQUARE ? reach : 0);
    }
    double shortest =
        Math.min(
            run.get(0).distance(run.get(1)),
            run.get(run.size() - 2).distance(run.get(run.size() - 1)));
    double trim = closed || paint.cap() == Paint.Cap.SQUARE ? 0 : Math.min(reach, shortest / 2);
    return List.of(line(Outlines.shortened(run, trim, trim), pen));
  }

  /** A rectangle for each straight piece, which reaches into the corner where the next begins. */
  private static List<Figure> bars(List<Point> run, Paint paint, double pastEnds) {
    List<Figure> bars = new ArrayList<>();
    double reach = paint.width() / 2;
    for (int i = 1; i < run.size(); i++) {
      Point from = run.get(i - 1).toward(run.get(i), i == 1 ? -pastEnds : -reach);
      Point to = run.get(i).toward(run.get(i - 1), i == run.size() - 1 ? -pastEnds : -reach);
      double length = from.equals(to) ? 2 * pastEnds : from.distance(to);
      bars.add(
          Shape.box(from.midway(to), length, paint.width(), Paint.filled(paint.stroke()))
              .turned(from.angleTo(to)));
    }
    return bars;
  }

  public static Path line(List<Point> points, Paint pen) {
    return new Path(Outline.through(points), pen);
  }

  /** The pieces of a run that its pen draws. */
  private static List<List<Point>> dashes(List<Point> run, Paint paint) {
    List<Double> pattern = paint.dash();
    if (pattern.isEmpty()) {
      return List.of(run);
    }
    double length = Runs.length(run);
    double period = 2 * pattern.stream().mapToDouble(each -> each).sum();
    double stretch = Math.max(1, length / period * pattern.size() / MOST_DASHES);
    List<List<Point>> dashes = new ArrayList<>();
    double start = -((paint.dashOffset() % period + period) % period) * stretch;
    for (int i = 0; start < length; i++) {
      double end = start + pattern.get(i % pattern.size()) * stretch;
      if (i % 2 == 0 && end >= 0) {
        dashes.add(between(run, Math.max(0, start), end));
      }
      start = end;
    }
    dashes.removeIf(dash -> dash.size() < 2);
    return dashes;
  }

  /** The part of a run between two distances from its start. */
  private static List<Point> between(List<Point> run, double start, double end) {
    List<Point> part = new ArrayList<>();
    double done = 0;
    for (int i = 1; i < run.size() && done <= end; i++) {
      Point from = run.get(i - 1);
      double length = from.distance(run.get(i));
      if (done + length > start) {
        if (part.isEmpty()) {
          part.add(from.toward(run.get(i), start - done));
        }
        part.add(from.toward(run.get(i), Math.min(length, end - done)));
      }
      done += length;
    }
    return part;
  }
}
