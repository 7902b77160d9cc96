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
import io.github.pangrid.model.Figure.Shape;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The clues about one cell's digit. */
final class MarkerEntry extends Entry<Marker> {
  private static final Color GREY = Color.BLACK.faded(0.17);

  private interface Drawing {
    List<Mark> of(Point at, List<Cell> others, Look look);
  }

  static MarkerEntry of(Marker.Kind kind) {
    return switch (kind) {
      case ODD -> shape(kind, Look::circle, digit -> digit % 2 == 1);
      case EVEN -> shape(kind, Look::square, digit -> digit % 2 == 0);
      case MINIMUM -> extreme(kind, 180, (own, other) -> own < other, "less");
      case MAXIMUM -> extreme(kind, 0, (own, other) -> own > other, "greater");
    };
  }

  private final Marker.Kind kind;
  private final Drawing drawing;
  private final BiFunction<Cell, List<Cell>, List<Table>> tables;
  private final String quality;

  private MarkerEntry(
      Marker.Kind kind,
      Traits traits,
      Drawing drawing,
      BiFunction<Cell, List<Cell>, List<Table>> tables,
      String quality) {
    super(traits);
    this.kind = kind;
    this.drawing = drawing;
    this.tables = tables;
    this.quality = quality;
  }

  /** A grey shape, whose digit has the quality that the kind is named for. */
  private static MarkerEntry shape(
      Marker.Kind kind, BiFunction<Look, Point, Shape> shape, IntPredicate allows) {
    Style usual = Look.BASE.with(Style.FILL, GREY).with(Style.SIZE, 0.75);
    return new MarkerEntry(
        kind,
        new Traits(
            kind.id() + " cell",
            usual,
            Finder.SPOT,
            Evidence.DRAWING_WITH_BRIEF_RULES,
            Reads.DIGITS),
        (at, others, look) -> List.of(look.onShapeLayer(shape.apply(look, at))),
        (cell, others) -> List.of(Table.of(cell, allows)),
        kind.id());
  }

  /** A grey cell with a sign towards each neighbour, turned by so many degrees. */
  private static MarkerEntry extreme(
      Marker.Kind kind, int turn, BiPredicate<Integer, Integer> allows, String comparison) {
    Style usual = Look.line(0x000000, 0.03).with(Style.FILL, GREY).with(Style.SIZE, 1.0);
    return new MarkerEntry(
        kind,
        new Traits(
            kind.id(), usual, Finder.CHEVRON, Evidence.DRAWING_WITH_BRIEF_RULES, Reads.VALUES),
        (at, others, look) ->
            Stream.concat(
                    Stream.of(look.onShapeLayer(look.square(at))),
                    others.stream()
                        .map(other -> at.angleTo(other.center()))
                        .map(way -> look.chevron(at.step(0.415, way), way + turn, 0.05, 0.2)))
                .toList(),
        (cell, others) -> others.stream().map(other -> Table.of(cell, other, allows)).toList(),
        comparison + " than all its neighbours");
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
    return drawing.of(around.grid().center(marker.cell()), others(marker, around), look);
  }

  @Override
  public List<Demand> rule(Marker marker, Surroundings around) {
    return Demand.onNumbers(
        marker.cells(),
        tables.apply(marker.cell(), others(marker, around)),
        digits -> digits.at(marker.cell()) + " is not " + quality + ".");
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
