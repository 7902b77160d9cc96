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
import io.github.pangrid.geometry.Lettering;
import io.github.pangrid.model.Clue.Candidates;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.TreeSet;

/** The digits that a cell may hold. */
final class CandidatesEntry extends Entry<Candidates> {
  CandidatesEntry() {
    super(new Traits("candidates", Look.ON_TOP, Finder.NONE, Evidence.RULES, Reads.DIGITS));
  }

  @Override
  public Candidates read(Fields fields) {
    return new Candidates(fields.cell("cell"), fields.texts("digits"));
  }

  @Override
  public void write(Candidates clue, Fields.Sink fields) {
    fields.put("cell", clue.cell()).put("digits", clue.digits());
  }

  @Override
  public List<Mark> draw(Candidates clue, Look look, Surroundings around) {
    Point at = around.grid().center(clue.cell());
    Text marks = Lettering.centerMarks(clue.digits(), at, look.get(Style.TEXT_COLOR));
    return around.puzzle().givens().containsKey(clue.cell())
        ? List.of()
        : List.of(look.onLineLayer(marks));
  }

  @Override
  public List<Demand> rule(Candidates clue, Surroundings around) {
    Table table = Table.of(clue.cell(), digit -> clue.digits().contains(Integer.toString(digit)));
    return Demand.onNumbers(
        clue.cells(),
        List.of(table),
        digits -> digits.at(clue.cell()) + " is not among " + clue.digits() + ".");
  }

  @Override
  public List<Fact> facts(Candidates clue, Surroundings around) {
    return Fact.of(clue, "of " + new TreeSet<>(clue.digits()));
  }

  @Override
  public String sentence(Candidates clue, Naming naming) {
    return naming.around().puzzle().givens().containsKey(clue.cell())
        ? ""
        : "A cell with several small digits holds one of them.";
  }
}
