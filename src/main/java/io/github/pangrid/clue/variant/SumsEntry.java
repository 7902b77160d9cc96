package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Sums;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Groups whose sums are all equal, all different, or rising. */
final class SumsEntry extends FormedEntry<Sums> {
  private final Sums.Kind kind;

  SumsEntry(Sums.Kind kind) {
    super(
        kind.id().replace('-', ' '),
        switch (kind) {
          case EQUAL_SUMS -> 0x2e8b57;
          case DISTINCT_SUMS -> 0xb22222;
          case RISING_SUMS -> 0x6a3fb5;
        },
        Reads.VALUES);
    this.kind = kind;
  }

  @Override
  String label(Sums sums) {
    return "";
  }

  @Override
  public Sums read(Fields fields) {
    return new Sums(kind, readForm(fields), fields.lines("groups"));
  }

  @Override
  public void write(Sums sums, Fields.Sink fields) {
    fields.put("form", sums.form()).put("groups", sums.groups());
  }

  @Override
  public List<Mark> draw(Sums sums, Look look, Surroundings around) {
    List<Mark> marks = new ArrayList<>();
    Grid grid = around.grid();
    for (int i = 0; i < sums.groups().size(); i++) {
      List<Cell> cells = sums.groups().get(i);
      marks.addAll(draw(sums.form(), cells, "", look, grid));
      if (kind == Sums.Kind.RISING_SUMS) {
        marks.add(
            look.onLineLayer(
                look.text("#" + (i + 1), grid.center(cells.get(0)).plus(-0.24, -0.27))));
      }
    }
    return marks;
  }

  /** Its groups are no single cage. */
  @Override
  public Optional<String> asCage(Sums sums) {
    return Optional.empty();
  }

  @Override
  public List<Demand> rule(Sums sums, Surroundings around) {
    List<Constraint.Total> totals =
        sums.groups().stream().<Constraint.Total>map(cells -> Sum.of(once(cells), 0)).toList();
    return Comparisons.of(totals, kind);
  }

  @Override
  public List<Fact> facts(Sums sums, Surroundings around) {
    return IntStream.range(0, sums.groups().size())
        .mapToObj(
            i ->
                new Fact(
                    sums.type(),
                    List.copyOf(new TreeSet<>(sums.groups().get(i))),
                    (kind == Sums.Kind.RISING_SUMS ? "number " + (i + 1) + " " : "")
                        + "among "
                        + sums.groups().size()))
        .toList();
  }

  @Override
  public String sentence(Sums sums, Naming naming) {
    String digits =
        "The digits "
            + (sums.form() == Form.OUTSIDE
                ? "on an indicated diagonal"
                : place(sums.form(), naming));
    return switch (kind) {
      case EQUAL_SUMS -> digits + " always have the same sum.";
      case DISTINCT_SUMS -> digits + " always have a unique sum.";
      case RISING_SUMS -> digits + " have sums that rise in the order of their # numbers.";
    };
  }
}
