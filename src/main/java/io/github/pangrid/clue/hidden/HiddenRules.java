package io.github.pangrid.clue.hidden;

import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.ModifierCells;
import io.github.pangrid.model.ModifierCells.Placement;
import io.github.pangrid.model.Partition;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Topic;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;

/** Finds the rules with unseen parts in a sudoku's rules text. */
public final class HiddenRules {
  private static final Topic MODIFIER = Topic.of("modifier-cells");
  private static final Topic YIN_YANG = Topic.of("yin-yang");
  private static final Topic CHAOS = Topic.of("chaos-construction");

  /** {@code key} names its pattern among the phrases. */
  private record Sort(String key, int factor, int divisor) {}

  private static final List<Sort> SORTS =
      List.of(
          new Sort("double", 2, 1),
          new Sort("triple", 3, 1),
          new Sort("half", 1, 2),
          new Sort("negative", -1, 1),
          new Sort("zero", 0, 1));

  private HiddenRules() {}

  /** They decide what the other clues mean, and so are looked for before those. */
  public static Optional<Clue> modifier(Puzzle puzzle, RulesText rules, List<String> types) {
    if (!rules.states("modifier-cells")
        || !isOneGrid(puzzle)
        || !puzzle.clues(ModifierCells.class).isEmpty()) {
      return Optional.empty();
    }
    String text = String.join(" ", rules.statements(MODIFIER));
    String passages = String.join(" ", rules.passages(MODIFIER));
    List<Sort> sorts = SORTS.stream().filter(sort -> MODIFIER.finds(sort.key(), passages)).toList();
    if (MODIFIER.finds("unless", text) || sorts.size() > 1) {
      return Optional.empty();
    } else if (MODIFIER.finds("shaded", passages) && rules.states("yin-yang")) {
      return Optional.of(new ModifierCells(2, 1, 0, Placement.SHADED, affected(passages, types)));
    }
    Placement placement =
        MODIFIER.finds("different", passages) ? Placement.DIFFERENT_DIGITS : Placement.ANY_DIGITS;
    return sorts.stream()
        .filter(sort -> MODIFIER.finds("houses", passages))
        .findFirst()
        .map(
            sort ->
                new ModifierCells(
                    sort.factor(), sort.divisor(), 0, placement, affected(passages, types)));
  }

  private static List<String> affected(String passages, List<String> types) {
    Matcher purpose = MODIFIER.matcher("purpose", passages);
    if (!purpose.find() || MODIFIER.finds("general", purpose.group("what"))) {
      return List.of();
    }
    String what = " " + purpose.group("what") + " ";
    return types.stream().filter(type -> Topic.of(type).isMentionedIn(what)).toList();
  }

  /** They may speak of the puzzle's dots, and so are looked for after those. */
  public static List<Clue> partitions(Puzzle puzzle, RulesText rules) {
    List<Clue> found = new ArrayList<>();
    if (!(rules.states("yin-yang") || rules.states("chaos-construction"))
        || !puzzle.clues(Partition.class).isEmpty()
        || !isOneGrid(puzzle)) {
      return found;
    }
    if (rules.states("yin-yang")) {
      found.add(
          new Partition(
              Partition.Kind.YIN_YANG,
              dots(puzzle, rules, "together"),
              dots(puzzle, rules, "apart"),
              List.of(),
              List.of()));
    }
    if (rules.states("chaos-construction")
        && !puzzle.has(Clue.Global.DISTINCT_REGIONS)
        && CHAOS.finds("filled", String.join(" ", rules.statements(CHAOS)))) {
      found.add(new Partition(Partition.Kind.CHAOS_CONSTRUCTION));
    }
    return found;
  }

  private static boolean isOneGrid(Puzzle puzzle) {
    return puzzle.clues(Clue.Latin.class).size() == 1
        && Groups.toFill(puzzle).size() == Math.pow(Groups.digitCount(puzzle), 2);
  }

  /** The pairs of cells under those dots of which the rules say this. */
  private static List<List<Cell>> dots(Puzzle puzzle, RulesText rules, String key) {
    Set<Clue.Pair.Kind> kinds = new HashSet<>();
    for (String sentence : rules.statements(YIN_YANG)) {
      if (YIN_YANG.finds("dot", sentence)
          && YIN_YANG.finds(key, sentence)
          && !(YIN_YANG.finds("together", sentence) && YIN_YANG.finds("apart", sentence))) {
        boolean white = YIN_YANG.finds("white", sentence);
        boolean black = YIN_YANG.finds("black", sentence);
        kinds.addAll(
            white == black
                ? Set.of(Clue.Pair.Kind.DIFFERENCE, Clue.Pair.Kind.RATIO)
                : Set.of(white ? Clue.Pair.Kind.DIFFERENCE : Clue.Pair.Kind.RATIO));
      }
    }
    return puzzle.clues(Clue.Pair.class).stream()
        .filter(dot -> kinds.contains(dot.kind()))
        .map(Clue.Pair::cells)
        .toList();
  }
}
