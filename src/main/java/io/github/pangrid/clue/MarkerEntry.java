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
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Marker;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The clues about one cell's digit. */
final class MarkerEntry extends Entry<Marker> {
  private static final Color GREY = Color.BLACK.faded(0.17);

  private final Marker.Kind kind;

  MarkerEntry(Marker.Kind kind) {
    super(
        switch (kind) {
          case ODD, EVEN ->
              new Traits(
                  kind.id() + " cell",
                  Look.BASE.with(Style.FILL, GREY).with(Style.SIZE, 0.75),
                  Finder.SPOT,
                  Evidence.DRAWING_WITH_BRIEF_RULES,
                  Reads.DIGITS);
          case MINIMUM, MAXIMUM ->
              new Traits(
                  kind.id(),
                  Look.line(0x000000, 0.03).with(Style.FILL, GREY).with(Style.SIZE, 1.0),
                  Finder.CHEVRON,
                  Evidence.DRAWING_WITH_BRIEF_RULES,
                  Reads.VALUES);
        });
    this.kind = kind;
  }

  /** The neighbours that are not marked in the same way. */
  private List<Cell> others(Marker marker, Surroundings around) {
    return marker.cell().neighbors().stream()
        .filter(cell -> around.grid().contains(cell) && !around.has(new Marker(kind, cell)))
        .toList();
  }

  @Override
  public Marker read(Fields fields) {
    return new Marker(kind, fields.cell("cell"));
  }

  @Override
  public void write(Marker marker, Fields.Sink fields) {
    fields.put("cell", marker.cell());
  }

  @Override
  public List<Mark> draw(Marker marker, Look look, Surroundings around) {
    Point at = around.grid().center(marker.cell());
    List<Mark> marks = new ArrayList<>();
    marks.add(look.onShapeLayer(kind == Marker.Kind.ODD ? look.circle(at) : look.square(at)));
    if (traits().finder() == Finder.CHEVRON) {
      for (Cell other : others(marker, around)) {
        double way = at.angleTo(other.center());
        marks.add(
            look.chevron(
                at.step(0.415, way), way + (kind == Marker.Kind.MINIMUM ? 180 : 0), 0.05, 0.2));
      }
    }
    return marks;
  }

  @Override
  public List<Demand> rule(Marker marker, Surroundings around) {
    Cell cell = marker.cell();
    Stream<Cell> others = others(marker, around).stream();
    Stream<Table> tables =
        switch (kind) {
          case ODD -> Stream.of(Table.of(cell, digit -> digit % 2 == 1));
          case EVEN -> Stream.of(Table.of(cell, digit -> digit % 2 == 0));
          case MINIMUM -> others.map(other -> Table.of(cell, other, (a, b) -> a < b));
          case MAXIMUM -> others.map(other -> Table.of(cell, other, (a, b) -> a > b));
        };
    String quality =
        switch (kind) {
          case ODD, EVEN -> kind.id();
          case MINIMUM -> "less than all its neighbours";
          case MAXIMUM -> "greater than all its neighbours";
        };
    return Demand.onNumbers(
        marker.cells(), tables.toList(), digits -> digits.at(cell) + " is not " + quality + ".");
  }

  @Override
  public List<Fact> facts(Marker marker, Surroundings around) {
    return Fact.of(marker, "");
  }

  @Override
  public String sentence(Marker marker, Naming naming) {
    return switch (kind) {
      case ODD -> "A digit in " + naming.filled("circle") + " is odd.";
      case EVEN -> "A digit in " + naming.filled("square") + " is even.";
      case MINIMUM ->
          "A digit in a minimum cell, whose arrows point inwards, is smaller than the adjacent"
              + " digits that they come from.";
      case MAXIMUM ->
          "A digit in a maximum cell, whose arrows point outwards, is greater than the adjacent"
              + " digits that they point to.";
    };
  }
}
