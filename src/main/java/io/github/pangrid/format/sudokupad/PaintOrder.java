package io.github.pangrid.format.sudokupad;

import io.github.pangrid.geometry.Footprint;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sorts one layer's marks into the app's three lists, which it paints as arrows, lines, then
 * shapes. A mark leaves its own list only where that order would change the picture.
 */
record PaintOrder(List<Mark> arrows, List<Mark> lines, List<Mark> shapes) {

  static PaintOrder of(List<Mark> marks) {
    Deque<Mark> paths = new ArrayDeque<>();
    Deque<Mark> shapes = new ArrayDeque<>();
    int firstShape = 0;
    while (firstShape < marks.size() && !(marks.get(firstShape).figure() instanceof Shape)) {
      firstShape++;
    }
    Footprint above = new Footprint();
    for (int i = marks.size() - 1; i >= 0; i--) {
      Figure figure = marks.get(i).figure();
      if (figure instanceof Text
          || (figure instanceof Shape shape && fitsAnOverlay(shape) && !above.touches(shape))) {
        shapes.addFirst(marks.get(i));
      } else {
        paths.addFirst(marks.get(i));
        if (i > firstShape) {
          above.add(figure);
        }
      }
    }
    return withArrowsFirst(List.copyOf(paths), List.copyOf(shapes));
  }

  private static PaintOrder withArrowsFirst(List<Mark> paths, List<Mark> shapes) {
    int lastArrow = paths.size() - 1;
    while (lastArrow >= 0 && !isArrow(paths.get(lastArrow))) {
      lastArrow--;
    }
    PaintOrder order = new PaintOrder(new ArrayList<>(), new ArrayList<>(), shapes);
    Footprint below = new Footprint();
    for (int i = 0; i < paths.size(); i++) {
      Mark mark = paths.get(i);
      if (isArrow(mark)
          && mark.figure() instanceof Path arrow
          && arrow.paint().dash().isEmpty()
          && !below.touches(arrow)) {
        order.arrows.add(mark);
      } else {
        order.lines.add(mark);
        if (i < lastArrow) {
          below.add(mark.figure());
        }
      }
    }
    return order;
  }

  private static boolean isArrow(Mark mark) {
    return mark.figure() instanceof Path path && path.head() != null;
  }

  private static boolean fitsAnOverlay(Shape shape) {
    return shape.form() == Shape.Form.RECTANGLE || shape.isCircle();
  }

  List<Mark> all() {
    return Stream.of(arrows, lines, shapes).flatMap(List::stream).toList();
  }
}
