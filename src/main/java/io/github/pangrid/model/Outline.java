package io.github.pangrid.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The course of a pen: one or more runs of straight and curved steps. */
public record Outline(List<Step> steps) {
  public Outline {
    steps = List.copyOf(steps);
    if (steps.isEmpty() || steps.get(0).verb() != Verb.MOVE) {
      throw new IllegalArgumentException("a path needs a point to start at");
    }
  }

  public enum Verb {
    MOVE,
    LINE,
    /** A cubic Bézier curve: two control points, then its end. */
    CURVE,
    CLOSE
  }

  /** One step, with the points that its verb needs. */
  public record Step(Verb verb, List<Point> points) {
    public static final Step CLOSE = new Step(Verb.CLOSE, List.of());

    public Step {
      points = List.copyOf(points);
      if (points.size() != (verb == Verb.CURVE ? 3 : verb == Verb.CLOSE ? 0 : 1)) {
        throw new IllegalArgumentException(verb + " cannot have " + points.size() + " points");
      }
    }
  }

  /** Straight lines through the points. */
  public static Outline through(List<Point> points) {
    return new Outline(stepsThrough(points));
  }

  /** Straight lines through the points and back to the first. */
  public static Outline around(List<Point> points) {
    List<Step> steps = stepsThrough(points);
    steps.add(Step.CLOSE);
    return new Outline(steps);
  }

  /** Several outlines as one. */
  public static Outline of(List<Outline> runs) {
    List<Step> steps = new ArrayList<>();
    runs.forEach(run -> steps.addAll(run.steps));
    return new Outline(steps);
  }

  private static List<Step> stepsThrough(List<Point> points) {
    List<Step> steps = new ArrayList<>(points.size() + 1);
    for (Point point : points) {
      steps.add(new Step(steps.isEmpty() ? Verb.MOVE : Verb.LINE, List.of(point)));
    }
    return steps;
  }

  /** Every point in order, the control points of curves among them. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>(steps.size());
    for (Step step : steps) {
      for (Point point : step.points()) {
        points.add(point);
      }
    }
    return points;
  }

  /** Whether this is one run of straight lines, which {@link #points} then describes. */
  public boolean isPolyline() {
    int end = steps.size() - (isClosed() ? 1 : 0);
    for (int i = 1; i < end; i++) {
      if (steps.get(i).verb() != Verb.LINE) {
        return false;
      }
    }
    return true;
  }

  /** Whether the last run returns to its start. */
  public boolean isClosed() {
    return steps.get(steps.size() - 1).verb() == Verb.CLOSE;
  }

  /** The parts between which the pen is lifted. */
  public List<Outline> runs() {
    List<Outline> runs = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= steps.size(); i++) {
      if (i == steps.size() || steps.get(i).verb() == Verb.MOVE) {
        runs.add(new Outline(steps.subList(start, i)));
        start = i;
      }
    }
    return runs;
  }

  public Outline map(UnaryOperator<Point> move) {
    List<Step> moved = new ArrayList<>(steps.size());
    for (Step step : steps) {
      List<Point> points = new ArrayList<>(step.points());
      points.replaceAll(move);
      moved.add(new Step(step.verb(), points));
    }
    return new Outline(moved);
  }
}
