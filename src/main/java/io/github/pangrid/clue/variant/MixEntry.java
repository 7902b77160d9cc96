package io.github.pangrid.clue.variant;

import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Scan;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.draw.Look;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Variant.Mix;
import io.github.pangrid.model.Variant.Neighbours.Reach;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Groups of digits that must mix, along a line or in each 2×2 block. */
final class MixEntry extends Entry<Mix> {
  private final boolean onLine;

  MixEntry(boolean onLine) {
    super(
        new Traits(
            onLine ? "mixed line" : "mixed 2×2 blocks", Look.line(0xd9a066, 0.15), Finder.STATED));
    this.onLine = onLine;
  }

  @Override
  public Mix read(Fields fields) {
    Mix mix = new Mix(onLine ? fields.cells("cells") : List.of(), fields.integerLists("groups"));
    if (mix.cells().isEmpty() == onLine) {
      throw new IllegalArgumentException("it needs at least one cell");
    }
    return mix;
  }

  @Override
  public void write(Mix mix, Fields.Sink fields) {
    fields.put("cells", mix.cells()).put("groups", mix.groups());
  }

  @Override
  public boolean hasDrawing() {
    return onLine;
  }

  @Override
  public List<Mark> draw(Mix mix, Look look, Surroundings around) {
    return onLine ? List.of(look.stroke(around.grid().centers(mix.cells()))) : List.of();
  }

  @Override
  public List<Demand> rule(Mix mix, Surroundings around) {
    List<List<Integer>> groups = mix.groups();
    if (!onLine) {
      return NeighboursEntry.onSquareBoard(
          around,
          () ->
              NeighboursEntry.groups(Reach.BLOCK, around).stream()
                  .flatMap(
                      block ->
                          Demand.onNumbers(
                              block,
                              groups.stream().map(group -> anyOf(group, block)).toList(),
                              "lack one of the groups " + groups)
                              .stream()));
    }
    Map<Integer, Integer> groupOf = new HashMap<>();
    IntStream.range(0, groups.size())
        .forEach(i -> groups.get(i).forEach(digit -> groupOf.put(digit, i)));
    int span = Math.min(groups.size(), FormedEntry.once(mix.cells()).size());
    Stream<Constraint> members =
        mix.cells().stream().map(cell -> Table.of(cell, groupOf::containsKey));
    Stream<Constraint> runs =
        FormedEntry.runs(mix.cells(), span).stream()
            .map(
                run ->
                    new Constraint.AnyTwo(
                        run, (a, b) -> !Objects.equals(groupOf.get(a), groupOf.get(b))));
    return Demand.onNumbers(
        mix.cells(),
        Stream.concat(members, runs).toList(),
        "do not come from " + groups + " in turn");
  }

  private static Scan anyOf(List<Integer> group, List<Cell> cells) {
    return new Scan(
        cells, 1, (memory, place, digit) -> memory[0] |= group.contains(digit) ? 1 : 0, 1);
  }

  @Override
  public List<Fact> facts(Mix mix, Surroundings around) {
    return Fact.of(mix, "of " + mix.groups().stream().map(Object::toString).sorted().toList());
  }

  @Override
  public String sentence(Mix mix, Naming naming) {
    String groups =
        Naming.listed(
            mix.groups().stream()
                .map(
                    group ->
                        group.stream()
                            .map(Object::toString)
                            .collect(Collectors.joining(",", "{", "}")))
                .toList(),
            "and");
    return (onLine
            ? "Any "
                + mix.groups().size()
                + " adjacent cells on "
                + naming.stroked("line")
                + " hold"
            : "Every 2x2 block holds")
        + " a digit from each of "
        + groups
        + ".";
  }
}
