package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Sum;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Variant.Sums;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Groups whose sums are all equal, or all different. */
final class SumsEntry extends FormedEntry<Sums> {
  private final Sums.Kind kind;

  SumsEntry(Sums.Kind kind) {
    super(
        kind.id().replace('-', ' '),
        kind == Sums.Kind.EQUAL_SUMS ? 0x2e8b57 : 0xb22222,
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
    return sums.groups().stream()
        .flatMap(cells -> draw(sums.form(), cells, "", look, around.grid()).stream())
        .toList();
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
    return Comparisons.of(totals, kind == Sums.Kind.EQUAL_SUMS);
  }

  @Override
  public List<Fact> facts(Sums sums, Surroundings around) {
    return sums.groups().stream()
        .map(
            cells ->
                new Fact(
                    sums.type(),
                    List.copyOf(new TreeSet<>(cells)),
                    "among " + sums.groups().size()))
        .toList();
  }
}
