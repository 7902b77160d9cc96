package io.github.pangrid.clue.hidden;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Among;
import io.github.pangrid.constraint.Constraint.AnyTwo;
import io.github.pangrid.constraint.Constraint.Connected;
import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.constraint.Unseen;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.Partition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules by which a solver divides the board. */
public final class PartitionEntry extends UndrawnEntry<Partition> {
  private final Partition.Kind kind;

  public PartitionEntry(Partition.Kind kind) {
    super(kind == Partition.Kind.YIN_YANG ? "yin-yang" : "chaos construction", Finder.RULES_TEXT);
    this.kind = kind;
  }

  @Override
  public Partition read(Fields fields) {
    return new Partition(
        kind,
        fields.lines("together"),
        fields.lines("apart"),
        fields.squareCells("shaded"),
        fields.squareCells("unshaded"));
  }

  @Override
  public void write(Partition clue, Fields.Sink fields) {
    fields.put("together", clue.together()).put("apart", clue.apart());
    fields.put("shaded", clue.shaded()).put("unshaded", clue.unshaded());
  }

  @Override
  public List<Demand> rule(Partition clue, Surroundings around) {
    List<Cell> cells = Groups.toFill(around.puzzle());
    int size = around.digitCount();
    if (around.family(Clue.Latin.class).size() != 1
        || (kind == Partition.Kind.CHAOS_CONSTRUCTION
            && (cells.size() != size * size
                || around.family(Clue.Latin.class).get(0).groups().size() != 2 * size))) {
      return Demand.open(
          List.of(),
          "This rule needs one grid of rows and columns"
              + (kind == Partition.Kind.YIN_YANG ? "." : ", each with every digit."));
    }
    if (clue.equals(new Partition(kind))
        && around.grid().holes().isEmpty()
        && around.family(ModifierCells.class).stream()
            .noneMatch(each -> each.placement() == ModifierCells.Placement.SHADED)) {
      // Rows are such regions, and a comb is such a shading, so there is nothing to search for.
      return List.of(Demand.of(cells, List.of(), digits -> ""));
    }
    Unseen part = kind == Partition.Kind.YIN_YANG ? Unseen.SHADED : Unseen.REGION;
    List<Constraint> all =
        switch (kind) {
          case YIN_YANG -> yinYang(clue, cells);
          case CHAOS_CONSTRUCTION ->
              regions(cells, around.digitSet().numbers().sorted().boxed().toList());
        };
    clue.together()
        .forEach(
            group -> all.addAll(new AnyTwo(part.of(group), Integer::equals).tables().toList()));
    clue.apart().forEach(group -> all.add(new Distinct(part.of(group))));
    return Demand.onNumbers(cells, List.of(new Demand.Searched(List.of(), all)));
  }

  private static List<Constraint> yinYang(Partition clue, List<Cell> cells) {
    List<Constraint> all =
        new ArrayList<>(List.of(new Connected(cells, Unseen.SHADED, cells.size() - 1)));
    Set<Cell> board = Set.copyOf(cells);
    for (Cell cell : cells) {
      all.add(new Among(Unseen.SHADED.of(cell), List.of(0, 1)));
      List<Cell> block = Cell.block(cell, cell.plus(1, 1));
      if (board.containsAll(block)) {
        // A chequered block would cut one sort in two, which a search is slow to see.
        all.add(new Table(Unseen.SHADED.of(block), row -> row[0] != row[3] || row[1] != row[2]));
      }
    }
    clue.shaded().forEach(cell -> all.add(Table.of(Unseen.SHADED.of(cell), shaded -> shaded == 1)));
    clue.unshaded()
        .forEach(cell -> all.add(Table.of(Unseen.SHADED.of(cell), shaded -> shaded == 0)));
    return all;
  }

  /** Each region is numbered for the row of its lowest digit, so that it has just one name. */
  private static List<Constraint> regions(List<Cell> cells, List<Integer> digits) {
    int size = digits.size();
    int top = cells.get(0).row();
    List<Constraint> all =
        new ArrayList<>(
            List.of(
                new Connected(cells, Unseen.REGION, size - 1),
                new Distinct(Unseen.REGION_AND_DIGIT.of(cells))));
    for (Cell cell : cells) {
      Cell region = Unseen.REGION.of(cell);
      Cell both = Unseen.REGION_AND_DIGIT.of(cell);
      all.add(new Among(region, IntStream.range(0, size).boxed().toList()));
      all.add(new Among(both, IntStream.range(0, size * size).boxed().toList()));
      all.add(Table.of(both, region, (pair, number) -> pair / size == number));
      all.add(Table.of(both, cell, (pair, digit) -> digits.get(pair % size).equals(digit)));
      all.add(Table.of(both, pair -> pair % size != 0 || pair / size == cell.row() - top));
    }
    return all;
  }

  @Override
  public String sentence(Partition clue, Naming naming) {
    boolean yinYang = kind == Partition.Kind.YIN_YANG;
    String part = yinYang ? "colour" : "region";
    StringBuilder text =
        new StringBuilder(
            yinYang
                ? "Yin-yang: shade some cells, so that the shaded cells are orthogonally connected,"
                    + " so are the unshaded cells, and no 2x2 block is all of one colour."
                : "Chaos construction: divide the grid into orthogonally connected regions, so that"
                    + " each row, column and region holds every digit once.");
    clue.together()
        .forEach(group -> text.append(" " + named(group) + " have the same " + part + "."));
    clue.apart()
        .forEach(group -> text.append(" " + named(group) + " have different " + part + "s."));
    text.append(clue.shaded().isEmpty() ? "" : " Shade " + named(clue.shaded()) + ".");
    return text.append(
            clue.unshaded().isEmpty() ? "" : " Do not shade " + named(clue.unshaded()) + ".")
        .toString();
  }

  private static String named(List<Cell> cells) {
    return Naming.listed(
        cells.stream().map(cell -> cell.toString().toUpperCase(Locale.ROOT)).toList(), "and");
  }

  @Override
  public List<Fact> facts(Partition clue, Surroundings around) {
    List<Fact> facts = new ArrayList<>(Fact.of(clue, ""));
    clue.together().forEach(group -> facts.add(new Fact(clue.type(), group, "together")));
    clue.apart().forEach(group -> facts.add(new Fact(clue.type(), group, "apart")));
    clue.shaded().forEach(cell -> facts.add(new Fact(clue.type(), List.of(cell), "shaded")));
    clue.unshaded().forEach(cell -> facts.add(new Fact(clue.type(), List.of(cell), "unshaded")));
    return facts;
  }
}
