package io.github.pangrid.format.iss;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Variant.Contents;
import io.github.pangrid.model.Variant.Counter;
import io.github.pangrid.model.Variant.Mix;
import io.github.pangrid.model.Variant.Sums;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules on which digits a group holds, and on its sums. */
final class VariantWords {
  private static final Map<Set<List<Integer>>, String> BLOCK_RULES =
      Map.of(
          Set.of(List.of(1, 2, 3), List.of(4, 5, 6), List.of(7, 8, 9)), "GlobalEntropy",
          Set.of(List.of(1, 4, 7), List.of(2, 5, 8), List.of(3, 6, 9)), "GlobalMod");

  private VariantWords() {}

  static void addTo(Words words) {
    words.add(
        "no-repeats",
        Contents.class,
        (script, clue) -> script.say("AllDifferent", eachOnce(clue.cells())));
    words.add(
        "counting-circles",
        Contents.class,
        (script, clue) ->
            script.board().range().get(0) == 1
                && script.say("CountingCircles", eachOnce(clue.cells())));
    words.add("magic-square", Contents.class, VariantWords::magicSquare);
    words.add("look-and-say", Contents.class, VariantWords::lookAndSay);
    words.add(
        "outside-digits",
        Contents.class,
        (script, clue) ->
            script.board().range().containsAll(clue.digits())
                && script.say(
                    "ContainAtLeast", joined(clue.digits(), "_"), eachOnce(clue.cells())));
    words.add(
        "anti-quadruple",
        Contents.class,
        (script, clue) ->
            clue.cells().stream()
                .allMatch(cell -> script.allow(cell, digit -> !clue.digits().contains(digit))));
    words.add(
        "equal-sums",
        Sums.class,
        (script, clue) ->
            script.say(
                "EqualSum",
                Script.joined(clue.groups().stream().map(VariantWords::eachOnce).toList(), "-")));
    words.add("counter", Counter.class, VariantWords::counter);
    words.add("mixed-line", Mix.class, VariantWords::mixedLine);
    words.add(
        "mixed-blocks",
        Mix.class,
        (script, rule) ->
            script.board().hasOneToNine()
                && Optional.ofNullable(BLOCK_RULES.get(Set.copyOf(rule.groups())))
                    .filter(script::say)
                    .isPresent());
  }

  /** A closed line lists one cell twice. */
  static List<Cell> eachOnce(List<Cell> cells) {
    return cells.stream().distinct().toList();
  }

  static String joined(List<Integer> digits, String separator) {
    return digits.stream().map(String::valueOf).collect(Collectors.joining(separator));
  }

  private static boolean magicSquare(Script script, Contents square) {
    Cell first = square.cells().get(0);
    Cell last = square.cells().get(square.cells().size() - 1);
    List<List<Cell>> lines = new ArrayList<>(new Latin(first, last).groups());
    lines.add(new Diagonal(first, last).cells());
    lines.add(
        new Diagonal(new Cell(first.row(), last.col()), new Cell(last.row(), first.col())).cells());
    return script.say("EqualSum", Script.joined(lines, "-"));
  }

  /** ISS reads one letter for each count and each digit, and takes no digit twice. */
  private static boolean lookAndSay(Script script, Contents clue) {
    List<Integer> digits = clue.digits();
    Set<Integer> counted =
        IntStream.range(0, digits.size() / 2)
            .mapToObj(i -> digits.get(2 * i + 1))
            .collect(Collectors.toSet());
    return Collections.max(digits) <= 9
        && counted.size() == digits.size() / 2
        && script.board().range().containsAll(counted)
        && script.say("LookAndSay", joined(digits, ""), eachOnce(clue.cells()));
  }

  private static boolean counter(Script script, Counter clue) {
    List<Cell> cells = eachOnce(clue.measured());
    return clue.bulb().size() == 1
        && switch (clue.measure()) {
          case SUM -> script.say("Arrow", clue.bulb(), cells);
          case MEAN ->
              script.say(
                  "Sum", "0_=_-" + cells.size() + "_1".repeat(cells.size()), clue.bulb(), cells);
          case VARIETY -> script.say("CountDistinct", clue.bulb(), cells);
          default -> false;
        };
  }

  private static boolean mixedLine(Script script, Mix line) {
    List<List<Integer>> groups = line.groups();
    List<Cell> cells = line.cells();
    int span = Math.min(groups.size(), cells.size());
    cells.forEach(
        cell ->
            script.allow(cell, digit -> groups.stream().anyMatch(group -> group.contains(digit))));
    for (int end = span; span > 1 && end <= cells.size(); end++) {
      script.relateAll(
          "mixed",
          (a, b) -> groups.stream().noneMatch(group -> group.contains(a) && group.contains(b)),
          cells.subList(end - span, end));
    }
    return true;
  }
}
