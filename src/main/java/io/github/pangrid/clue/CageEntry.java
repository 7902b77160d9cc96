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
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Outlined cells, with a sum or a label. */
final class CageEntry extends Entry<Cage> {
  CageEntry() {
    super(
        new Traits("cage", AreaMarks.CAGE, Finder.DASHED_OUTLINE, Evidence.DRAWING, Reads.VALUES));
  }

  @Override
  public Cage read(Fields fields) {
    return new Cage(
        fields.cells("cells"),
        fields.integerOrNull("sum"),
        fields.textOrEmpty("label"),
        fields.flag("unique"));
  }

  @Override
  public void write(Cage cage, Fields.Sink fields) {
    fields.put("cells", cage.cells()).put("sum", cage.sum());
    fields.put("label", cage.label()).put("unique", cage.unique());
  }

  @Override
  public List<Mark> draw(Cage cage, Look look, Surroundings around) {
    return new AreaMarks(around.grid()).cage(cage.cells(), cage.text(), look);
  }

  @Override
  public Optional<String> asCage(Cage cage) {
    return Optional.of(cage.text());
  }

  @Override
  public List<Demand> rule(Cage cage, Surroundings around) {
    List<Cell> cells = cage.cells();
    List<Demand> demands = new ArrayList<>();
    if (cage.unique()) {
      demands.add(Demand.noRepeats(cells, "the cage"));
    }
    if (cage.sum() != null) {
      Sum sum = Sum.of(cells, cage.sum());
      demands.addAll(
          Demand.onNumbers(
              cells,
              List.of(sum),
              digits ->
                  "The cage's digits add up to "
                      + sum.found(digits)
                      + ", not "
                      + sum.total()
                      + "."));
    } else if ((!cage.unique() || !cage.label().isEmpty())
        && !around.hasVariants(Variant.Form.CAGE, cells)
        && !LetterValuesEntry.explains(cage.label(), around)) {
      demands.add(new Demand.Open(cells, "What it or its label means is not known."));
    }
    return demands;
  }

  @Override
  public List<Fact> facts(Cage cage, Surroundings around) {
    return Stream.of(
            "",
            cage.text().isEmpty() ? "" : "labelled " + cage.text(),
            cage.sum() == null ? "" : "as a sum",
            cage.unique() && cage.cells().size() > 1 ? "without repeats" : "")
        .distinct()
        .flatMap(detail -> Fact.of(cage, detail).stream())
        .toList();
  }

  @Override
  public String sentence(Cage cage, Naming naming) {
    if (cage.sum() != null) {
      return "The digits in a cage add up to the number in its corner"
          + (cage.unique() || cage.cells().size() == 1
              ? ", and do not repeat."
              : ", and may repeat if other rules allow.");
    }
    return cage.unique() ? "No digit repeats in a cage." : "";
  }
}
