package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.Traits.Evidence;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Style;
import io.github.pangrid.model.Variant;
import java.util.List;

/** Coloured cells. */
final class ShadingEntry extends Entry<Shading> {
  ShadingEntry() {
    super(new Traits("shading", Look.BASE, Finder.FILLED_CELL, Evidence.USUAL_LOOK, Reads.VALUES));
  }

  @Override
  public Shading read(Fields fields) {
    List<Color> colors = fields.colors("colors", "color");
    return new Shading(fields.cells("cells"), colors, fields.textOrEmpty("meaning"));
  }

  @Override
  public void write(Shading shading, Fields.Sink fields) {
    List<Color> colors = shading.colors();
    fields.put("cells", shading.cells());
    fields.put(
        colors.size() == 1 ? "color" : "colors", colors.size() == 1 ? colors.get(0) : colors);
    fields.put("meaning", shading.meaning());
  }

  @Override
  public List<Mark> draw(Shading shading, Look look, Surroundings around) {
    return new AreaMarks(around.grid()).shading(shading.cells(), shading.colors(), look);
  }

  @Override
  public Style measure(Shading shading, List<Mark> marks) {
    return Style.NONE.with(Style.SHAPE_LAYER, marks.get(0).layer());
  }

  /** A wall asks nothing of the digits, just of the tiles. */
  @Override
  public List<Demand> rule(Shading shading, Surroundings around) {
    return shading.meaning().equals(Shading.WALL)
            || around.hasVariants(Variant.Form.SHADING, shading.cells())
            || around.hasBorrowers(shading.cells())
        ? List.of()
        : Demand.unknown(shading.cells());
  }

  @Override
  public List<Fact> facts(Shading shading, Surroundings around) {
    return Fact.ofEachCell(shading, shading.meaning().isEmpty() ? "" : "as " + shading.meaning());
  }
}
