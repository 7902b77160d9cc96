package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Clone;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.stream.IntStream;

/** Two groups of cells with the same digits. */
final class CloneEntry extends Entry<Clone> {
  CloneEntry() {
    super(new Traits("clone", Look.BASE.with(Style.FILL, Color.BLACK.faded(0.15)), Finder.NONE));
  }

  @Override
  public Clone read(Fields fields) {
    return new Clone(fields.cells("cells"), fields.cells("copy"));
  }

  @Override
  public void write(Clone clone, Fields.Sink fields) {
    fields.put("cells", clone.original()).put("copy", clone.copy());
  }

  @Override
  public List<Mark> draw(Clone clone, Look look, Surroundings around) {
    return new AreaMarks(around.grid()).shading(clone.cells(), List.of(look.get(Style.FILL)), look);
  }

  @Override
  public List<Demand> rule(Clone clone, Surroundings around) {
    return Demand.onNumbers(
        clone.cells(),
        IntStream.range(0, clone.copy().size())
            .mapToObj(i -> Table.of(clone.original().get(i), clone.copy().get(i), Integer::equals))
            .toList(),
        digits -> "The two parts hold different digits.");
  }

  @Override
  public List<Fact> facts(Clone clone, Surroundings around) {
    return Fact.of(clone, "");
  }

  @Override
  public String sentence(Clone clone, Naming naming) {
    // On a setter's own shading it is not its usual grey.
    boolean tinted =
        naming.around().family(Clue.Shading.class).stream()
            .anyMatch(shading -> shading.cells().containsAll(clone.cells()));
    return "Any "
        + (tinted ? "coloured area" : naming.filled("area").replaceFirst("an? ", ""))
        + " has a clone of the same shape, with the same digits in the same positions.";
  }
}
