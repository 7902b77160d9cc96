package io.github.pangrid.render.board;

import io.github.pangrid.geometry.Box;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.render.paint.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sets the dashes of cages one by one: every corner is inked, and no dash touches a sum. */
final class CageDashes {
  private static final double THICKEST = 0.05;
  private static final double LARGEST_LABEL = 0.42;
  private static final double CLEARANCE = 0.035;

  /** Finer dashes, or more to a side, are a texture and no cage. */
  private static final double FINEST = 0.05;

  private static final int MOST_TO_A_SIDE = 400;

  private final SpatialIndex<Ink> labels = new SpatialIndex<>();

  CageDashes(List<Ink> board) {
    board.stream()
        .filter(ink -> ink instanceof Ink.Run run && run.size() <= LARGEST_LABEL)
        .forEach(label -> labels.add(label.bounds().grown(CLEARANCE), label));
  }

  List<Ink> set(Ink ink) {
    if (!(ink instanceof Ink.Drawing drawing && isCage(drawing))) {
      return List.of(ink);
    }
    Paint paint = drawing.paint();
    if (paint.dash().size() > 2) {
      return List.of(paint.hasFill() ? drawing : clearOfLabels(drawing));
    }
    List<Outline> dashes = new ArrayList<>();
    for (List<Point> run : Outlines.flattened(drawing.outline())) {
      dashes(Outlines.cornersOnly(run), paint.dash().get(0), paint.dash().get(1)).stream()
          .filter(this::isClear)
          .forEach(dash -> dashes.add(Outline.through(dash)));
    }
    List<Ink> inks = new ArrayList<>();
    if (paint.hasFill()) {
      inks.add(drawing.colored(paint.fill(), Color.CLEAR));
    }
    if (!dashes.isEmpty()) {
      Paint solid = Paint.stroked(paint.stroke(), paint.width());
      inks.add(new Ink.Drawing(Outline.of(dashes), solid.withEnds(paint.cap(), Paint.Join.MITER)));
    }
    return inks;
  }

  /** A pattern that stands for a colour keeps its rhythm, and just breaks off at a sum. */
  private Ink clearOfLabels(Ink.Drawing cage) {
    List<Outline> pieces = new ArrayList<>();
    List<List<Point>> runs =
        Outlines.flattened(cage.outline()).stream().map(CageDashes::closelySpaced).toList();
    if (runs.stream().allMatch(this::isClear)) {
      return cage;
    }
    for (List<Point> run : runs) {
      List<Point> piece = new ArrayList<>();
      for (Point point : run) {
        if (labels.at(point).isEmpty()) {
          piece.add(point);
        } else {
          addIfLine(piece, pieces);
          piece = new ArrayList<>();
        }
      }
      addIfLine(piece, pieces);
    }
    return pieces.isEmpty() ? cage : new Ink.Drawing(Outline.of(pieces), cage.paint());
  }

  private static List<Point> closelySpaced(List<Point> run) {
    List<Point> points = new ArrayList<>();
    for (int side = 1; side < run.size(); side++) {
      Point from = run.get(side - 1);
      for (int step = 0; step * FINEST < from.distance(run.get(side)); step++) {
        points.add(from.toward(run.get(side), step * FINEST));
      }
    }
    points.add(run.get(run.size() - 1));
    return points;
  }

  private static void addIfLine(List<Point> points, List<Outline> lines) {
    if (points.size() > 1) {
      lines.add(Outline.through(Outlines.cornersOnly(points)));
    }
  }

  private static boolean isCage(Ink.Drawing drawing) {
    List<Double> dash = drawing.paint().dash();
    if (dash.size() < 2
        || drawing.paint().width() > THICKEST
        || drawing.outline().steps().stream().anyMatch(step -> step.verb() == Outline.Verb.CURVE)) {
      return false;
    }
    double period = dash.get(0) + dash.get(1);
    Box bounds = drawing.bounds();
    return period >= FINEST && Math.max(bounds.width(), bounds.height()) < period * MOST_TO_A_SIDE;
  }

  /** Each side holds a whole number of gaps, with half a dash at either end. */
  private static List<List<Point>> dashes(List<Point> corners, double dash, double gap) {
    List<List<Point>> dashes = new ArrayList<>();
    List<Point> open = new ArrayList<>(List.of(corners.get(0)));
    for (int side = 1; side < corners.size(); side++) {
      Point from = corners.get(side - 1);
      Point to = corners.get(side);
      long gaps = Math.round(from.distance(to) / (dash + gap));
      for (int i = 0; i < gaps; i++) {
        double period = from.distance(to) / gaps;
        double half = period * dash / (dash + gap) / 2;
        open.add(from.toward(to, i * period + half));
        dashes.add(Outlines.cornersOnly(open));
        open = new ArrayList<>(List.of(from.toward(to, (i + 1) * period - half)));
      }
      open.add(to);
    }
    if (!dashes.isEmpty() && corners.get(0).equals(corners.get(corners.size() - 1))) {
      open.remove(open.size() - 1);
      open.addAll(dashes.remove(0));
    }
    dashes.add(open);
    return dashes;
  }

  private boolean isClear(List<Point> dash) {
    return Stream.concat(dash.stream(), Stream.of(Point.mean(dash)))
        .allMatch(point -> labels.at(point).isEmpty());
  }
}
