package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.Traits.Evidence;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Formed;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The entry of a variant that may be drawn in any form. Its style starts from a cage's. */
abstract class FormedEntry<C extends Formed> extends Entry<C> {
  private static final Style LINE =
      Look.line(0x000000, 0.15).with(Style.SIZE, 0.7).with(Style.FONT_SIZE, 0.25);
  static final Style THIN =
      Look.line(0x000000, 0.05)
          .with(Style.SIZE, 0.8)
          .with(Style.HEAD, 0.3)
          .with(Style.FONT_SIZE, 0.5);

  FormedEntry(String name, int rgb, Reads reads) {
    super(
        new Traits(
            name,
            AreaMarks.CAGE.with(Style.COLOR, Color.rgb(rgb)),
            Finder.STATED,
            Evidence.RULES,
            reads));
  }

  /** What is written on it. */
  abstract String label(C clue);

  @Override
  public List<Mark> draw(C clue, Look look, Surroundings around) {
    return draw(clue.form(), clue.cells(), label(clue), look, around.grid());
  }

  @Override
  public Optional<String> asCage(C clue) {
    return clue.form() == Form.CAGE ? Optional.of(label(clue)) : Optional.empty();
  }

  static List<Mark> draw(Form form, List<Cell> cells, String label, Look look, Grid grid) {
    List<Point> centers = grid.centers(cells);
    Color color = look.get(Style.COLOR);
    return switch (form) {
      case CAGE -> new AreaMarks(grid).cage(cells, label, look);
      case SHADING -> new AreaMarks(grid).shading(cells, List.of(color.faded(0.3)), look);
      case CIRCLES -> rings(centers, look);
      case DOT -> {
        Look dot =
            adapted(
                look,
                Look.DOT
                    .with(Style.SIZE, label.length() > 1 ? 0.56 : 0.3)
                    .with(Style.FILL, color.faded(0.6).onWhite()));
        yield dot.labelled(dot.circle(Point.mean(centers)), label);
      }
      case LINE, THERMOMETER -> {
        Look line = adapted(look, LINE.with(Style.FILL, color));
        Shape bulb = line.circle(centers.get(0));
        yield Stream.of(
                line.stroke(centers),
                line.onShapeLayer(bulb),
                line.onLineLayer(line.text(label, centers.get(0).plus(-0.3, -0.3))))
            .filter(mark -> form == Form.THERMOMETER || !mark.figure().equals(bulb))
            .toList();
      }
      case ARROW -> List.of(adapted(look, THIN).arrow(centers));
      case OUTSIDE ->
          outside(
              centers,
              label,
              adapted(look, THIN.with(Style.HEAD, 0.15).with(Style.LAYER, Layer.OVERLAY)));
    };
  }

  /** The setter's changes to the cage's look, over the usual look of another form. */
  static Look adapted(Look look, Style usual) {
    return new Look(look.style().minus(AreaMarks.CAGE).over(usual));
  }

  static List<Mark> rings(List<Point> centers, Look look) {
    Look ring =
        adapted(look, Look.rimmed(Look.ON_TOP, 0.8, Color.WHITE, look.get(Style.COLOR), 0.05));
    return centers.stream().map(at -> ring.onShapeLayer(ring.circle(at))).toList();
  }

  private static List<Mark> outside(List<Point> centers, String label, Look look) {
    Point first = centers.get(0);
    Point step = centers.size() > 1 ? centers.get(1).plus(-first.x(), -first.y()) : new Point(1, 1);
    Point at = first.plus(-step.x(), -step.y());
    Mark text = look.onLineLayer(look.text(label, at).squeezed(0.9));
    return (step.x() != 0 && step.y() != 0) || label.isEmpty()
        ? List.of(
            text,
            look.arrow(
                List.of(
                    at.plus(0.25 * step.x(), 0.25 * step.y()),
                    at.plus(0.47 * step.x(), 0.47 * step.y()))))
        : List.of(text);
  }

  /** Where its digits are, such as "on a green line". */
  static String place(Form form, Naming naming) {
    return switch (form) {
      case CAGE -> "in " + naming.stroked("cage");
      case SHADING -> "in " + naming.stroked("area");
      case CIRCLES -> "in " + naming.stroked("circle");
      case DOT -> "joined by " + naming.stroked("dot");
      case LINE -> "on " + naming.stroked("line");
      case THERMOMETER -> "on " + naming.stroked("thermometer");
      case ARROW -> "on " + naming.stroked("arrow");
      case OUTSIDE -> "seen from a clue outside the grid";
    };
  }

  /** A closed line lists its first cell twice, and that digit counts once. */
  static List<Cell> once(List<Cell> cells) {
    return cells.size() > 2 && cells.get(0).equals(cells.get(cells.size() - 1))
        ? cells.subList(1, cells.size())
        : cells;
  }

  /** Each so many cells in a row of a line. On a closed one they pass its ends. */
  static List<List<Cell>> runs(List<Cell> line, int span) {
    List<Cell> cells = once(line);
    int count =
        cells.size() < line.size() && cells.size() >= span ? cells.size() : cells.size() - span + 1;
    return IntStream.range(0, count)
        .mapToObj(
            start ->
                IntStream.range(start, start + span)
                    .mapToObj(i -> cells.get(i % cells.size()))
                    .toList())
        .toList();
  }

  static Form readForm(Fields fields) {
    return fields.choice("form", Form.values());
  }

  static Condition readCondition(Fields fields) {
    return new Condition(
        fields.choice("measure", Measure.values()),
        fields.has("test") ? fields.choice("test", Condition.Test.values()) : Condition.Test.LISTED,
        fields.integers("numbers"),
        fields.flag("denied"));
  }

  static void write(Condition condition, Fields.Sink fields) {
    fields.put("measure", condition.measure()).put("test", condition.test());
    fields.put("numbers", condition.numbers()).put("denied", condition.denied());
  }
}
