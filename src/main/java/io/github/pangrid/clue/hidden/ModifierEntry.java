package io.github.pangrid.clue.hidden;

import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.clue.entry.Fields;
import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Naming;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.clue.entry.Traits;
import io.github.pangrid.clue.entry.UndrawnEntry;
import io.github.pangrid.constraint.Constraint;
import io.github.pangrid.constraint.Constraint.Among;
import io.github.pangrid.constraint.Constraint.Count;
import io.github.pangrid.constraint.Constraint.Distinct;
import io.github.pangrid.constraint.Constraint.Table;
import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.constraint.Unseen;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.ModifierCells.Placement;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** Doublers and their kin, and what they make of the other clues' rules. */
public final class ModifierEntry extends UndrawnEntry<ModifierCells> {
  /** By factor and divisor, what setters call such a cell, and what it counts as. */
  private static final Map<String, String> NAMES =
      Map.of(
          "2/1",
          "doubler",
          "3/1",
          "tripler",
          "1/2",
          "halver",
          "-1/1",
          "negator",
          "0/1",
          "nullifier");

  private static final Map<String, String> VALUES =
      Map.of(
          "2/1",
          "double its digit",
          "3/1",
          "triple its digit",
          "1/2",
          "half its digit",
          "-1/1",
          "the negative of its digit",
          "0/1",
          "zero");

  public ModifierEntry() {
    super("modifier cells", Finder.RULES_TEXT);
  }

  @Override
  public ModifierCells read(Fields fields) {
    return new ModifierCells(
        requireNonNullElse(fields.integerOrNull("factor"), 1),
        requireNonNullElse(fields.integerOrNull("divisor"), 1),
        requireNonNullElse(fields.integerOrNull("offset"), 0),
        fields.has("placement")
            ? fields.choice("placement", Placement.values())
            : Placement.DIFFERENT_DIGITS,
        fields.texts("types"));
  }

  @Override
  public void write(ModifierCells clue, Fields.Sink fields) {
    fields.put("factor", clue.factor()).put("divisor", clue.divisor() == 1 ? null : clue.divisor());
    fields.put("offset", clue.offset() == 0 ? null : clue.offset());
    fields.put("placement", clue.placement()).put("types", clue.types());
  }

  /** Values are held as multiples of the divisor's reciprocal, so that they are whole. */
  @Override
  public List<Demand> rule(ModifierCells clue, Surroundings around) {
    Optional<String> obstacle = obstacle(clue, around);
    if (obstacle.isPresent()) {
      return Demand.open(List.of(), obstacle.get());
    }
    List<Cell> cells = Groups.toFill(around.puzzle());
    List<Integer> digits = around.digitSet().numbers().boxed().toList();
    IntBinaryOperator valueOf =
        (digit, modified) ->
            modified == 1
                ? digit * clue.factor() + clue.offset() * clue.divisor()
                : digit * clue.divisor();
    List<Integer> values =
        digits.stream()
            .flatMap(digit -> Stream.of(0, 1).map(modified -> valueOf.applyAsInt(digit, modified)))
            .toList();
    Unseen flag = clue.placement() == Placement.SHADED ? Unseen.SHADED : Unseen.MODIFIED;
    List<Constraint> all = new ArrayList<>();
    for (Cell cell : cells) {
      all.add(new Among(flag.of(cell), List.of(0, 1)));
      all.add(new Among(Unseen.VALUE.of(cell), values));
      all.add(
          new Table(
              List.of(flag.of(cell), cell, Unseen.VALUE.of(cell)),
              row -> row[2] == valueOf.applyAsInt(row[1], row[0])));
    }
    if (clue.placement() != Placement.SHADED) {
      for (List<Cell> house : around.houses()) {
        List<Cell> flags = flag.of(house.stream().filter(around.grid()::contains).toList());
        all.add(new Count(flags, "1", 1));
        all.add(new Count(flags, "0", flags.size() - 1));
      }
    }
    if (clue.placement() == Placement.DIFFERENT_DIGITS) {
      all.addAll(differentDigits(cells, digits));
    }
    return Demand.onNumbers(cells, List.of(new Demand.Searched(List.of(), all)));
  }

  private static Optional<String> obstacle(ModifierCells clue, Surroundings around) {
    Puzzle puzzle = around.puzzle();
    if (puzzle.clues(ModifierCells.class).size() > 1) {
      return Optional.of("Several sorts of modifier cell cannot be combined.");
    } else if (puzzle.clues(Clue.Latin.class).size() != 1) {
      return Optional.of("This rule needs one grid of rows and columns.");
    }
    boolean shading =
        puzzle.clues(Partition.class).stream()
            .anyMatch(each -> each.kind() == Partition.Kind.YIN_YANG);
    return clue.placement() == Placement.SHADED && !shading
        ? Optional.of("The puzzle has no yin-yang to shade them.")
        : Optional.empty();
  }

  private static List<Constraint> differentDigits(List<Cell> cells, List<Integer> digits) {
    Function<Cell, Cell> ofRow = cell -> Unseen.MODIFIED_DIGIT.of(new Cell(cell.row(), 0));
    List<Cell> rows = cells.stream().map(ofRow).distinct().toList();
    List<Constraint> all = new ArrayList<>(List.of(new Distinct(rows)));
    rows.forEach(row -> all.add(new Among(row, digits)));
    cells.forEach(
        cell ->
            all.add(
                new Table(
                    List.of(Unseen.MODIFIED.of(cell), cell, ofRow.apply(cell)),
                    row -> row[0] == 0 || row[1] == row[2])));
    return all;
  }

  @Override
  public String sentence(ModifierCells clue, Naming naming) {
    String arithmetic = clue.factor() + "/" + clue.divisor() + (clue.offset() == 0 ? "" : "+");
    String name = NAMES.getOrDefault(arithmetic, "modifier");
    String value =
        VALUES.getOrDefault(
            arithmetic,
            "its digit times "
                + clue.factor()
                + (clue.divisor() == 1 ? "" : "/" + clue.divisor())
                + (clue.offset() == 0 ? "" : ", plus " + clue.offset()));
    String counts =
        " counts as "
            + value
            + (clue.types().isEmpty()
                ? ""
                : " for the purposes of each "
                    + Naming.listed(
                        clue.types().stream().map(type -> type.replace('-', ' ')).toList(), "and"))
            + ".";
    String houses =
        "There is one "
            + name
            + " in each row, column"
            + (naming.around().grid().regions().isEmpty() ? "" : " and box");
    return switch (clue.placement()) {
      case SHADED -> "A shaded cell" + counts;
      case ANY_DIGITS -> houses + ". A " + name + counts;
      case DIFFERENT_DIGITS -> houses + ", each with a different digit. A " + name + counts;
    };
  }

  @Override
  public List<Fact> facts(ModifierCells clue, Surroundings around) {
    return Fact.of(
        clue,
        "×%d/%d%+d, %s%s"
            .formatted(
                clue.factor(),
                clue.divisor(),
                clue.offset(),
                clue.placement().id(),
                clue.types().isEmpty() ? "" : ", for " + clue.types()));
  }

  /** A clue's demands, turned from the digits to their values if the puzzle has modifier cells. */
  public static List<Demand> onValues(
      Clue clue, Traits traits, List<Demand> demands, Surroundings around) {
    for (ModifierCells modifier : around.family(ModifierCells.class)) {
      boolean affected =
          modifier.types().isEmpty()
              ? traits.reads() == Traits.Reads.VALUES && !(clue instanceof Clue.Hidden)
              : modifier.types().contains(clue.type());
      if (affected) {
        // Setters differ on whether a crust, a count or a height is a digit or a value.
        boolean clear =
            obstacle(modifier, around).isEmpty() && traits.finder() != Finder.NUMBER_OUTSIDE;
        return new OnValues(
                clue.cells(), modifier.divisor(), clear, Set.copyOf(Groups.toFill(around.puzzle())))
            .of(demands);
      }
    }
    return demands;
  }
}
