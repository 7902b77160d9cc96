package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.geometry.Box;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Variant.Counter;
import io.github.pangrid.model.Variant.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A bulb whose number is a measure of some cells. */
final class CounterEntry extends FormedEntry<Counter> {
  CounterEntry() {
    super("counter", 0xd98a00, Reads.VALUES);
  }

  @Override
  String label(Counter counter) {
    return "";
  }

  @Override
  public Counter read(Fields fields) {
    return new Counter(
        fields.cells("bulb"),
        fields.choice("measure", Measure.values()),
        readForm(fields),
        fields.cells("cells"));
  }

  @Override
  public void write(Counter counter, Fields.Sink fields) {
    fields
        .put("bulb", counter.bulb())
        .put("measure", counter.measure())
        .put("form", counter.form())
        .put("cells", counter.measured());
  }

  @Override
  public List<Mark> draw(Counter counter, Look look, Surroundings around) {
    Grid grid = around.grid();
    List<Point> bulb = grid.centers(counter.bulb());
    List<Mark> marks = new ArrayList<>();
    if (counter.form() == Form.ARROW) {
      List<Point> shaft = new ArrayList<>(grid.centers(counter.measured()));
      shaft.add(0, Collections.min(bulb, Comparator.comparingDouble(shaft.get(0)::distance)));
      marks.add(adapted(look, THIN).arrow(shaft));
    } else {
      marks.addAll(draw(counter.form(), counter.measured(), "", look, grid));
    }
    Mark ring = rings(bulb, look).get(0);
    Figure.Shape circle = (Figure.Shape) ring.figure();
    Box box = Box.around(bulb).grown(circle.width() / 2);
    marks.add(
        bulb.size() == 1
            ? ring
            : ring.withFigure(
                Figure.Shape.box(box.center(), box.width(), box.height(), circle.paint())
                    .rounded(circle.width())));
    return marks;
  }

  /** A cage alone would lack the bulb. */
  @Override
  public Optional<String> asCage(Counter counter) {
    return Optional.empty();
  }

  @Override
  public List<Demand> rule(Counter counter, Surroundings around) {
    return List.of(
        Gauge.demand(counter.bulb(), counter.measure(), once(counter.measured()), around));
  }

  @Override
  public List<Fact> facts(Counter counter, Surroundings around) {
    return Fact.of(
        counter,
        "of the " + Phrasing.of(counter.measure()) + " of " + counter.measured().size() + " cells");
  }

  @Override
  public String sentence(Counter counter, Naming naming) {
    return "The number in "
        + naming.stroked(counter.bulb().size() == 1 ? "circle" : "pill")
        + " is the "
        + Phrasing.of(counter.measure())
        + (counter.measure().compareTo(Measure.ODD_COUNT) < 0 ? " of the digits " : " ")
        + place(counter.form(), naming).replaceFirst(" an? \\w+ ", " its ")
        + ".";
  }
}
