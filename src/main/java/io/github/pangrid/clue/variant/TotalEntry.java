package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Condition;
import io.github.pangrid.model.Condition.Measure;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Total;
import java.util.List;

/** A group whose digits meet a condition together. */
final class TotalEntry extends FormedEntry<Total> {
  TotalEntry() {
    super("total", 0x1f6fb2, Reads.VALUES);
  }

  @Override
  String label(Total total) {
    return total.label();
  }

  @Override
  public Total read(Fields fields) {
    return new Total(
        readForm(fields),
        fields.cells("cells"),
        fields.textOrEmpty("label"),
        readCondition(fields));
  }

  @Override
  public void write(Total total, Fields.Sink fields) {
    fields.put("form", total.form()).put("cells", total.cells()).put("label", total.label());
    write(total.condition(), fields);
  }

  @Override
  public List<Demand> rule(Total total, Surroundings around) {
    return List.of(Gauge.demand(once(total.cells()), total.condition(), around));
  }

  @Override
  public List<Fact> facts(Total total, Surroundings around) {
    return List.of(
        new Fact(
            total.type(),
            essence(total.cells(), total.condition()),
            "to " + Phrasing.of(total.condition())));
  }

  /** Most measures do not mind the order of the cells. */
  static List<Cell> essence(List<Cell> cells, Condition condition) {
    boolean ordered = condition.measure() == Measure.RISE || condition.measure() == Measure.NUMBER;
    return ordered ? cells : once(cells).stream().sorted().toList();
  }

  @Override
  public String sentence(Total total, Naming naming) {
    if (total.condition().equals(Condition.of(Measure.LEAD, 0))) {
      return "One digit " + place(total.form(), naming) + " is the sum of the others.";
    }
    if (total.cells().size() == 1
        && total
            .condition()
            .equals(new Condition(Measure.SUM, Condition.Test.PRIME, List.of(), false))) {
      return "A digit " + place(total.form(), naming) + " is prime.";
    }
    boolean diagonal =
        total.cells().size() > 1
            && !total.cells().get(0).neighbors().contains(total.cells().get(1));
    String digits = "The digits " + place(total.form(), naming);
    if (total.form() == Form.OUTSIDE) {
      digits =
          diagonal
              ? "The digits on an indicated diagonal"
              : "The first " + total.cells().size() + " digits " + place(total.form(), naming);
    }
    return digits + " " + Phrasing.rule(total.condition(), total.label()) + ".";
  }
}
