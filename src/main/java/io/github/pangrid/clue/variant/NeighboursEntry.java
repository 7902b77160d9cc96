package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Variant.Neighbours;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import io.github.pangrid.model.Variant.Relation;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A condition on the cells that lie near each other, all over the board. */
final class NeighboursEntry extends UndrawnEntry<Neighbours> {
  NeighboursEntry() {
    super("rule on neighbours", Finder.STATED);
  }

  @Override
  public Neighbours read(Fields fields) {
    return new Neighbours(
        fields.choice("reach", Reach.values()),
        FormedEntry.readCondition(fields),
        fields.texts("unless"));
  }

  @Override
  public void write(Neighbours rule, Fields.Sink fields) {
    fields.put("reach", rule.reach());
    FormedEntry.write(rule.condition(), fields);
    fields.put("unless", rule.unless());
  }

  /** Each group of cells with digits that lie so. */
  static List<List<Cell>> groups(Reach reach, Surroundings around) {
    List<Cell> toFill = Groups.toFill(around.puzzle());
    Set<Cell> cells = new TreeSet<>(toFill.isEmpty() ? around.grid().cells() : toFill);
    return cells.stream().flatMap(cell -> from(cell, reach)).filter(cells::containsAll).toList();
  }

  private static Stream<List<Cell>> from(Cell cell, Reach reach) {
    return switch (reach) {
      case ROW -> Stream.of(List.of(cell, cell.plus(0, 1)));
      case COLUMN -> Stream.of(List.of(cell, cell.plus(1, 0)));
      case RISING -> Stream.of(List.of(cell, cell.plus(1, -1)));
      case FALLING -> Stream.of(List.of(cell, cell.plus(1, 1)));
      case SIDE -> Stream.concat(from(cell, Reach.ROW), from(cell, Reach.COLUMN));
      case CORNER -> Stream.concat(from(cell, Reach.RISING), from(cell, Reach.FALLING));
      case KING -> Stream.concat(from(cell, Reach.SIDE), from(cell, Reach.CORNER));
      case KNIGHT ->
          Stream.of(cell.plus(1, -2), cell.plus(1, 2), cell.plus(2, -1), cell.plus(2, 1))
              .map(other -> List.of(cell, other));
      case THREE -> Stream.of(Cell.block(cell, cell.plus(0, 2)), Cell.block(cell, cell.plus(2, 0)));
      case BLOCK -> Stream.of(Cell.block(cell, cell.plus(1, 1)));
    };
  }

  static List<Demand> onSquareBoard(Surroundings around, Supplier<Stream<Demand>> demands) {
    return around.grid().isSquare()
        ? demands.get().toList()
        : Demand.open(List.of(), "This rule needs a square board.");
  }

  @Override
  public List<Demand> rule(Neighbours rule, Surroundings around) {
    Set<Set<Cell>> exempt =
        around.puzzle().clues(Clue.class).stream()
            .filter(clue -> rule.unless().contains(clue.type()))
            .flatMap(
                clue ->
                    clue instanceof Relation relation
                        ? RelationEntry.neighbours(relation).stream()
                        : Stream.of(clue.cells()))
            .map(Set::copyOf)
            .collect(Collectors.toSet());
    return onSquareBoard(
        around,
        () ->
            groups(rule.reach(), around).stream()
                .filter(cells -> !exempt.contains(Set.copyOf(cells)))
                .map(cells -> Gauge.demand(cells, rule.condition(), around)));
  }

  @Override
  public List<Fact> facts(Neighbours rule, Surroundings around) {
    List<String> unless =
        rule.unless().stream()
            .filter(
                type ->
                    around.puzzle().annotations().stream()
                        .anyMatch(each -> each.type().equals(type)))
            .toList();
    return Fact.of(
        rule,
        "by "
            + rule.reach().id()
            + " to "
            + Phrasing.of(rule.condition())
            + (unless.isEmpty() ? "" : " but at " + Naming.listed(unless, "or")));
  }

  @Override
  public String sentence(Neighbours rule, Naming naming) {
    String digits =
        switch (rule.reach()) {
          case SIDE -> "Orthogonally adjacent digits";
          case CORNER -> "Diagonally adjacent digits";
          case KING -> "Digits a king's move apart";
          case KNIGHT -> "Digits a knight's move apart";
          case ROW -> "Horizontally adjacent digits";
          case COLUMN -> "Vertically adjacent digits";
          case RISING -> "Adjacent digits on any positive diagonal";
          case FALLING -> "Adjacent digits on any negative diagonal";
          case THREE -> "Any 3 adjacent digits in a row or column";
          case BLOCK -> "The digits in any 2x2 block";
        };
    String mark = rule.unless().equals(List.of("xv")) ? "a letter" : "a mark";
    return digits
        + (rule.unless().isEmpty() ? " " : " without " + mark + " between them ")
        + Phrasing.rule(rule.condition(), "")
        + ".";
  }
}
