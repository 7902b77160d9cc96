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
import io.github.pangrid.constraint.Constraint.Count;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Quadruple;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Digits that all appear round a vertex. */
final class QuadrupleEntry extends Entry<Quadruple> {
  QuadrupleEntry() {
    super(
        new Traits(
            "quadruple",
            Look.DOT.with(Style.SIZE, 0.56).with(Style.FONT_SIZE, 0.19),
            Finder.SPOT,
            Evidence.DRAWING_WITH_BRIEF_RULES,
            Reads.DIGITS));
  }

  @Override
  public Quadruple read(Fields fields) {
    return new Quadruple(fields.cells("cells"), fields.texts("digits"));
  }

  @Override
  public void write(Quadruple quadruple, Fields.Sink fields) {
    fields.put("cells", quadruple.cells()).put("digits", quadruple.digits());
  }

  @Override
  public List<Mark> draw(Quadruple quadruple, Look look, Surroundings around) {
    List<String> digits = quadruple.digits();
    int firstRow = digits.size() > 2 ? (digits.size() + 1) / 2 : digits.size();
    String rows =
        String.join(" ", digits.subList(0, firstRow))
            + "\n"
            + String.join(" ", digits.subList(firstRow, digits.size()));
    Point at = Point.mean(around.grid().centers(quadruple.cells()));
    return look.labelled(look.circle(at), rows.strip());
  }

  @Override
  public List<Demand> rule(Quadruple quadruple, Surroundings around) {
    List<Cell> cells = quadruple.cells();
    List<String> asked = quadruple.digits();
    return Demand.onNumbers(
        cells,
        asked.stream()
            .map(digit -> new Count(cells, digit, Collections.frequency(asked, digit)))
            .toList(),
        digits -> {
          List<String> missing = new ArrayList<>(asked);
          cells.forEach(cell -> missing.remove(digits.entries().get(cell)));
          return "The four cells lack " + String.join(" and ", missing) + ".";
        });
  }

  @Override
  public List<Fact> facts(Quadruple quadruple, Surroundings around) {
    return Fact.of(quadruple, "of " + quadruple.digits().stream().sorted().toList());
  }

  @Override
  public String sentence(Quadruple quadruple, Naming naming) {
    return "The digits in a circle on a corner all appear in the four cells around it.";
  }
}
