package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.Traits.Evidence;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Arrow;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines whose digits add up to the number in their bulb. */
final class ArrowEntry extends Entry<Arrow> {
  ArrowEntry() {
    super(
        new Traits(
            "arrow",
            Look.ended(0xa0a0a0, 0.07, 0.8, 0xffffff)
                .with(Style.HEAD, 0.33)
                .with(Style.TRIM, -0.07),
            Finder.ARROW_FROM_BULB,
            Evidence.DRAWING_WITH_BRIEF_RULES,
            Reads.VALUES));
  }

  @Override
  public Arrow read(Fields fields) {
    return new Arrow(fields.cells("bulb"), fields.lines("lines"));
  }

  @Override
  public void write(Arrow arrow, Fields.Sink fields) {
    fields.put("bulb", arrow.bulb()).put("lines", arrow.lines());
  }

  @Override
  public List<Mark> draw(Arrow arrow, Look look, Surroundings around) {
    Grid grid = around.grid();
    Stream<Mark> lines =
        arrow.lines().stream()
            .map(
                line ->
                    look.arrow(
                        Outlines.shortened(
                            grid.centers(line), look.get(Style.GAP), look.get(Style.TRIM))));
    return Stream.concat(
            lines, bulb(grid.centers(arrow.bulb()), look).stream().map(look::onShapeLayer))
        .toList();
  }

  /**
   * A circle, a pill, or where the cells are not in a row a thick line with a thinner one on it.
   */
  private static List<Figure> bulb(List<Point> centers, Look look) {
    double size = look.get(Style.SIZE);
    if (Outlines.cornersOnly(centers).size() <= 2) {
      Point first = centers.get(0);
      Point last = centers.get(centers.size() - 1);
      double length = first.distance(last) + size;
      Shape pill =
          first.x() == last.x()
              ? Shape.box(first.midway(last), size, length, look.brush())
              : Shape.box(first.midway(last), length, size, look.brush())
                  .turned(first.angleTo(last));
      return List.of(pill.rounded(size));
    }
    List<Outline> joins = new ArrayList<>();
    for (int i = 1; i < centers.size(); i++) {
      for (Point earlier : centers.subList(0, i)) {
        if (earlier.distance(centers.get(i)) < 1.1) {
          joins.add(Outline.through(List.of(earlier, centers.get(i))));
        }
      }
    }
    Outline spine =
        joins.size() < centers.size() - 1 ? Outline.through(centers) : Outline.of(joins);
    double border = look.get(Style.BORDER_WIDTH);
    return List.of(
        new Path(spine, Paint.stroked(look.get(Style.BORDER), size + border)),
        new Path(spine, Paint.stroked(look.get(Style.FILL), Math.max(0, size - border))));
  }

  @Override
  public Style measure(Arrow arrow, List<Mark> marks) {
    return Measures.of(marks, (line, style) -> line.withTrim(line.withGap(style)));
  }

  @Override
  public List<List<Cell>> courses(Arrow arrow) {
    return arrow.lines();
  }

  @Override
  public List<Demand> rule(Arrow arrow, Surroundings around) {
    List<List<Cell>> shafts =
        arrow.lines().stream().map(line -> line.subList(1, line.size())).toList();
    Sum bulb = number(arrow.bulb());
    List<Sum> sums = shafts.stream().map(shaft -> bulb.plus(shaft, -1)).toList();
    return Demand.onNumbers(
        arrow.cells(),
        sums,
        digits -> {
          Sum wrong = sums.stream().filter(sum -> !sum.holds(digits)).findFirst().orElseThrow();
          long total = bulb.found(digits);
          return "The arrow's digits add up to "
              + (total - wrong.found(digits))
              + ", not "
              + total
              + ".";
        });
  }

  /** The cells read as one number. */
  private static Sum number(List<Cell> cells) {
    Sum number = Sum.of(List.of(), 0);
    long weight = 1;
    for (int place = cells.size() - 1; place >= 0; place--, weight *= 10) {
      number = number.plus(List.of(cells.get(place)), weight);
    }
    return number;
  }

  @Override
  public List<Fact> facts(Arrow arrow, Surroundings around) {
    return arrow.lines().stream()
        .map(line -> Stream.concat(arrow.bulb().stream(), line.stream().skip(1)).toList())
        .map(cells -> new Fact(arrow.type(), cells, ""))
        .toList();
  }

  @Override
  public String sentence(Arrow arrow, Naming naming) {
    return arrow.bulb().size() == 1
        ? "The digits on an arrow add up to the digit in its circle."
        : "The digits on an arrow from a pill add up to the number in the pill, read from the left"
            + " or the top.";
  }
}
