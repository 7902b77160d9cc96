package io.github.pangrid.clue;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Constraint.Orbit;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.draw.AreaMarks;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Cycle;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Figure.Text;
import io.github.pangrid.model.Layer;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Point;
import io.github.pangrid.model.Style;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A coloured cell that holds the order of its cycle, or a cage that is one whole cycle. */
public final class CycleEntry extends Entry<Cycle> {
  CycleEntry() {
    super(new Traits("cycle", AreaMarks.CAGE, Finder.RULESET));
  }

  /** The colour of its cells where the setter chose none. */
  public static Color usualColor(Cycle.Direction direction) {
    return Color.rgb(direction.isHorizontal() ? 0xb0ffb0 : 0xd0d0ff);
  }

  /** White if its cells are not coloured. */
  public static Color colorOf(Cycle cycle, Look look) {
    return look.get(Style.FILL).isClear() ? usualColor(cycle.direction()) : look.get(Style.FILL);
  }

  @Override
  public Cycle read(Fields fields) {
    return new Cycle(
        fields.squareCells("cells"),
        fields.choice("rule", Cycle.Rule.values()),
        fields.choice("direction", Cycle.Direction.values()));
  }

  @Override
  public void write(Cycle cycle, Fields.Sink fields) {
    fields
        .put("cells", cycle.cells())
        .put("rule", cycle.rule())
        .put("direction", cycle.direction());
  }

  @Override
  public List<Mark> draw(Cycle cycle, Look look, Surroundings around) {
    AreaMarks areas = new AreaMarks(around.grid());
    if (cycle.rule() == Cycle.Rule.COMPLETE) {
      return areas.cage(cycle.cells(), "", look);
    }
    Color fill = colorOf(cycle, look);
    List<Mark> marks =
        areas.shading(fill.equals(Color.WHITE) ? List.of() : cycle.cells(), List.of(fill), look);
    for (Point center : around.grid().centers(cycle.cells())) {
      ways(cycle)
          .map(
              across ->
                  Text.of(
                      across ? "↔" : "↕",
                      across ? center.plus(-0.27, 0.33) : center.plus(0.33, 0.27),
                      0.3,
                      Color.BLACK))
          .forEach(arrow -> marks.add(new Mark(arrow, Layer.OVERLAY)));
    }
    return marks;
  }

  @Override
  public Optional<String> asCage(Cycle cycle) {
    return cycle.rule() == Cycle.Rule.COMPLETE ? Optional.of("") : Optional.empty();
  }

  /** For each of its directions, whether that is the horizontal one. */
  private static Stream<Boolean> ways(Cycle cycle) {
    return Stream.of(true, false)
        .filter(
            across -> across ? cycle.direction().isHorizontal() : cycle.direction().isVertical());
  }

  private static String name(boolean across) {
    return across ? "horizontal" : "vertical";
  }

  @Override
  public List<Demand> rule(Cycle cycle, Surroundings around) {
    return Demand.onNumbers(
        cycle.cells(), ways(cycle).flatMap(across -> demands(cycle, across)).toList());
  }

  private static Stream<Demand> demands(Cycle cycle, boolean across) {
    List<Cell> cells = cycle.cells();
    return switch (cycle.rule()) {
      case ORDER ->
          cells.stream()
              .map(
                  cell ->
                      Demand.of(
                          List.of(cell),
                          new Orbit(cell, across, Set.of()),
                          digits ->
                              describe(cell, across, digits)
                                  + ", but its digit is "
                                  + digits.at(cell)
                                  + "."));
      case COMPLETE ->
          Stream.of(
              Demand.of(
                  cells,
                  new Orbit(cells.get(0), across, Set.copyOf(cells)),
                  digits ->
                      describe(cells.get(0), across, digits)
                          + ", so the cage is not one complete cycle."));
    };
  }

  private static String describe(Cell cell, boolean across, Digits digits) {
    List<String> cycle = digits.cycle(cell, across).stream().map(Cell::toString).toList();
    return cycle.isEmpty()
        ? cell + " lies on no " + name(across) + " cycle"
        : "The %s cycle of %s is %s, of order %s"
            .formatted(name(across), cell, String.join(" → ", cycle), cycle.size());
  }

  @Override
  public List<Fact> facts(Cycle cycle, Surroundings around) {
    return cycle.rule() == Cycle.Rule.COMPLETE
        ? Fact.of(cycle, "as a whole")
        : ways(cycle).flatMap(across -> Fact.ofEachCell(cycle, name(across)).stream()).toList();
  }

  @Override
  public String sentence(Cycle cycle, Naming naming) {
    String way =
        cycle.direction() == Cycle.Direction.BOTH
            ? "both its horizontal and its vertical cycle"
            : "its " + cycle.direction().id() + " cycle";
    return cycle.rule() == Cycle.Rule.ORDER
        ? "Read each digit as the next position in its row or column: the digit in "
            + Naming.named(colorOf(cycle, naming.look()), "cell")
            + " is the order, or length, of "
            + way
            + "."
        : "Read each digit as the next position in its row or column: the cells of a cage are one"
            + " complete cycle along it.";
  }
}
