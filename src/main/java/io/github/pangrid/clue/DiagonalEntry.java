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
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.draw.Measures;
import io.github.pangrid.geometry.Outlines;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.stream.Stream;

/** A diagonal without repeats. */
final class DiagonalEntry extends Entry<Diagonal> {
  private static final double TO_CORNER = Math.sqrt(0.5);

  DiagonalEntry() {
    super(
        new Traits(
            "diagonal",
            Look.line(0x34bbe6, 0.0313).with(Style.LAYER, Layer.GRID),
            Finder.CORNER_TO_CORNER,
            Evidence.USUAL_COLOR,
            Reads.DIGITS));
  }

  @Override
  public Diagonal read(Fields fields) {
    List<Cell> ends = Stream.of("from", "to").map(fields::squareCell).sorted().toList();
    return new Diagonal(ends.get(0), ends.get(1));
  }

  @Override
  public void write(Diagonal diagonal, Fields.Sink fields) {
    fields.put("from", diagonal.from()).put("to", diagonal.to());
  }

  @Override
  public List<Mark> draw(Diagonal diagonal, Look look, Surroundings around) {
    double trim = look.get(Style.TRIM) - TO_CORNER;
    List<Point> middles = List.of(diagonal.from().center(), diagonal.to().center());
    return List.of(look.stroke(Outlines.shortened(middles, trim, trim)));
  }

  @Override
  public Style measure(Diagonal diagonal, List<Mark> marks) {
    return Measures.of(
        marks,
        (line, style) -> {
          Point middle = Cell.containing(line.start().toward(line.end(), 0.5)).center();
          return style.with(
              Style.TRIM, Measures.rounded(TO_CORNER - middle.distance(line.start())));
        });
  }

  @Override
  public List<Demand> rule(Diagonal diagonal, Surroundings around) {
    return List.of(Demand.noRepeats(diagonal.cells(), "the diagonal"));
  }

  @Override
  public List<Fact> facts(Diagonal diagonal, Surroundings around) {
    return Fact.of(diagonal, "");
  }

  @Override
  public String sentence(Diagonal diagonal, Naming naming) {
    return "No digit repeats on " + naming.stroked("diagonal") + ".";
  }
}
