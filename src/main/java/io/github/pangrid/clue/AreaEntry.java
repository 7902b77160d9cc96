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
import io.github.pangrid.geometry.Boundary;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Area;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Path;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Heading;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Outline;
import io.github.pangrid.model.Paint;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Tinted cells that share a rule. */
final class AreaEntry extends Entry<Area> {
  private final Area.Kind kind;

  AreaEntry(Area.Kind kind) {
    super(
        new Traits(
            kind.id().replace('-', ' '),
            look(kind),
            kind == Area.Kind.EXTRA_REGION ? Finder.SHADED_REGION : Finder.NONE,
            Evidence.USUAL_LOOK,
            Reads.VALUES));
    this.kind = kind;
  }

  private static Style look(Area.Kind kind) {
    return switch (kind) {
      case EXTRA_REGION ->
          Look.BASE
              .with(Style.FILL, Color.BLACK.faded(0.12))
              .with(Style.INSET, 0.1)
              .with(Style.LAYER, Layer.UNDERLAY);
      case ROW_INDEXER -> outlined(0x7cc77c);
      case COLUMN_INDEXER -> outlined(0xc77c7c);
      case BOX_INDEXER -> outlined(0x7c7cc7);
    };
  }

  private static Style outlined(int rgb) {
    return Look.line(rgb, 0.05)
        .with(Style.FILL, Color.rgb(rgb).faded(0.2))
        .with(Style.INSET, 0.05)
        .with(Style.LAYER, Layer.CAGES);
  }

  /** Each digit says where in the cell's group its own position is entered. */
  private static List<Demand> indexing(Area area, Function<Cell, List<Cell>> group) {
    return Demand.onNumbers(
        area.cells(),
        area.cells().stream().map(cell -> pointing(cell, group.apply(cell))).toList());
  }

  private static Demand pointing(Cell cell, List<Cell> group) {
    int position = group.indexOf(cell) + 1;
    List<Table> tables =
        new ArrayList<>(List.of(Table.of(cell, digit -> digit >= 1 && digit <= group.size())));
    IntStream.range(0, group.size())
        .forEach(
            i ->
                tables.add(
                    Table.of(
                        cell, group.get(i), (own, there) -> own != i + 1 || there == position)));
    Demand points =
        Demand.of(
            List.of(cell),
            tables,
            digits -> "The digit " + digits.at(cell) + " does not point to a " + position + ".");
    Demand.Open blank =
        new Demand.Open(List.of(cell), "The cells that it points into have no digits.");
    return position == 0 ? blank : new Demand.IfNumbers(group, List.of(points), blank);
  }

  @Override
  public Area read(Fields fields) {
    return new Area(kind, fields.cells("cells"));
  }

  @Override
  public void write(Area area, Fields.Sink fields) {
    fields.put("cells", area.cells());
  }

  @Override
  public List<Mark> draw(Area area, Look look, Surroundings around) {
    Paint paint = look.pen().withColors(look.get(Style.FILL), look.get(Style.COLOR));
    Outline outline = Boundary.outline(around.grid(), area.cells(), look.get(Style.INSET));
    return List.of(look.onLineLayer(new Path(outline, paint)));
  }

  @Override
  public List<Demand> rule(Area area, Surroundings around) {
    Grid grid = around.grid();
    return switch (kind) {
      case EXTRA_REGION -> List.of(Demand.noRepeats(area.cells(), "the extra region"));
      case ROW_INDEXER -> indexing(area, cell -> grid.ray(new Cell(0, cell.col()), Heading.DOWN));
      case COLUMN_INDEXER ->
          indexing(area, cell -> grid.ray(new Cell(cell.row(), 0), Heading.RIGHT));
      case BOX_INDEXER -> indexing(area, around::regionOf);
    };
  }

  @Override
  public List<Fact> facts(Area area, Surroundings around) {
    return Fact.of(area, "");
  }

  @Override
  public String sentence(Area area, Naming naming) {
    String cell = "A digit in " + naming.filled("cell");
    return switch (kind) {
      case EXTRA_REGION -> "No digit repeats in " + naming.filled("extra region") + ".";
      case ROW_INDEXER -> cell + " gives the position of its row number within its column.";
      case COLUMN_INDEXER -> cell + " gives the position of its column number within its row.";
      case BOX_INDEXER -> cell + " gives the position, within its box, of its own position number.";
    };
  }
}
