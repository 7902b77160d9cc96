package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits.Reads;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Variant.Form;
import io.github.pangrid.model.Variant.Relation;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A group whose neighbours meet a condition. */
final class RelationEntry extends FormedEntry<Relation> {
  RelationEntry() {
    super("relation", 0xb5651d, Reads.VALUES);
  }

  @Override
  String label(Relation relation) {
    return relation.label();
  }

  @Override
  public Relation read(Fields fields) {
    return new Relation(
        readForm(fields),
        fields.cells("cells"),
        fields.textOrEmpty("label"),
        fields.has("span") ? fields.integer("span") : 2,
        readCondition(fields));
  }

  @Override
  public void write(Relation relation, Fields.Sink fields) {
    fields
        .put("form", relation.form())
        .put("cells", relation.cells())
        .put("label", relation.label());
    fields.put("span", relation.span() == 2 ? null : relation.span());
    write(relation.condition(), fields);
  }

  static List<List<Cell>> neighbours(Relation relation) {
    if (relation.form().isPath()) {
      return runs(relation.cells(), relation.span());
    }
    Set<Cell> cells = Set.copyOf(relation.cells());
    return relation.cells().stream()
        .flatMap(
            cell ->
                Stream.of(cell.plus(0, 1), cell.plus(1, 0))
                    .filter(cells::contains)
                    .map(other -> List.of(cell, other)))
        .toList();
  }

  @Override
  public List<Demand> rule(Relation relation, Surroundings around) {
    return around.grid().isSquare() || relation.form().isPath()
        ? neighbours(relation).stream()
            .map(cells -> Gauge.demand(cells, relation.condition(), around))
            .toList()
        : Demand.open(relation.cells(), "This clue needs a square board.");
  }

  @Override
  public List<Fact> facts(Relation relation, Surroundings around) {
    return neighbours(relation).stream()
        .map(
            cells ->
                new Fact(
                    relation.type(),
                    TotalEntry.essence(cells, relation.condition()),
                    "to " + Phrasing.of(relation.condition())))
        .toList();
  }

  @Override
  public String sentence(Relation relation, Naming naming) {
    String adjacent =
        relation.span() == 2 ? "Adjacent digits " : "Any " + relation.span() + " adjacent digits ";
    String digits = relation.form() == Form.DOT ? "Digits " : adjacent;
    boolean lettered = relation.form() == Form.DOT && relation.label().matches("[IVX]+");
    return digits
        + (lettered ? "joined by the letter " + relation.label() : place(relation.form(), naming))
        + " "
        + Phrasing.rule(relation.condition(), relation.label())
        + ".";
  }
}
