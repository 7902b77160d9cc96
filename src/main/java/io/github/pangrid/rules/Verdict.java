package io.github.pangrid.rules;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Clue.Tile;
import io.github.pangrid.model.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** All that can be said of one solution of a puzzle. */
public record Verdict(List<Finding> findings, TileSearch tiles) {
  /** {@code solution} need not repeat the givens. */
  public static Verdict of(Puzzle puzzle, Map<Cell, String> solution) {
    Map<Cell, String> digits = Groups.withGivens(puzzle, solution);
    List<Finding> findings = new ArrayList<>(entries(puzzle, digits));
    Judge judge = new Judge(puzzle, digits);
    for (Annotation annotation : puzzle.annotations()) {
      Clue clue = annotation.clue();
      if (!(clue instanceof Tile
          || (clue instanceof Shading shading && shading.meaning().equals(Shading.WALL)))) {
        findings.addAll(judge.judge(clue));
      }
    }
    TileSearch tiles = TileSearch.of(puzzle, digits);
    findings.addAll(tiles.findings());
    return new Verdict(findings, tiles);
  }

  /** What is wrong with the entries themselves, whatever the clues. */
  private static List<Finding> entries(Puzzle puzzle, Map<Cell, String> digits) {
    List<Finding> findings = new ArrayList<>();
    puzzle
        .givens()
        .forEach(
            (cell, given) -> {
              if (!given.equalsIgnoreCase(digits.get(cell))) {
                findings.add(
                    Finding.broken(
                        "given",
                        List.of(cell),
                        "The given " + given + " has become " + digits.get(cell) + "."));
              }
            });
    List<Cell> toFill =
        puzzle.clues(Latin.class).stream()
            .flatMap(block -> block.cells().stream())
            .filter(puzzle.grid()::contains)
            .distinct()
            .toList();
    Set<String> allowed = allowedDigits(puzzle);
    List<Cell> strange =
        toFill.stream()
            .filter(cell -> digits.containsKey(cell) && !allowed.contains(digits.get(cell)))
            .toList();
    if (!strange.isEmpty()) {
      findings.add(
          Finding.broken(
              "digits", strange, "These cells hold a digit that the puzzle does not use."));
    }
    Set<Cell> excused = new HashSet<>(puzzle.solution().any());
    excused.addAll(puzzle.solution().empty());
    List<Cell> blank = toFill.stream().filter(cell -> !digits.containsKey(cell)).toList();
    if (!blank.isEmpty()) {
      findings.add(
          excused.containsAll(blank)
              ? Finding.unchecked(
                  "digits", blank, "The puzzle's own solution has no digit in these cells.")
              : Finding.broken("digits", blank, "These cells have no digit."));
    }
    return findings;
  }

  /** Links seldom say which digits they use, so whatever the puzzle itself holds is allowed. */
  private static Set<String> allowedDigits(Puzzle puzzle) {
    Set<String> allowed = new HashSet<>(puzzle.grid().digits());
    if (allowed.isEmpty()) {
      IntStream.rangeClosed(1, Groups.digitCount(puzzle))
          .forEach(digit -> allowed.add(Integer.toString(digit)));
      allowed.addAll(puzzle.givens().values());
      allowed.addAll(puzzle.solution().digits().values());
    }
    return allowed;
  }

  public List<Finding> violations() {
    return findings.stream().filter(Finding::isBroken).toList();
  }

  public List<Finding> unchecked() {
    return findings.stream().filter(finding -> !finding.isBroken()).toList();
  }
}
