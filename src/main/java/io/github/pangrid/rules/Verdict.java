package io.github.pangrid.rules;

import io.github.pangrid.constraint.Demand;
import io.github.pangrid.constraint.Digits;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.solve.UnseenSearch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All that can be said of one solution of a puzzle.
 *
 * @param checked the types of the clues that the digits could be tested against
 */
public record Verdict(List<Finding> findings, List<String> checked, TileSearch tiles) {
  /**
   * {@code solution} need not repeat the givens. The puzzle's own solution shows which digits and
   * gaps are allowed, so one that is on trial is never put into the puzzle first.
   */
  public static Verdict of(Puzzle puzzle, Map<Cell, String> solution) {
    return of(puzzle, solution, UnseenSearch.THOROUGH);
  }

  /** Unseen parts that are hard to find are left unchecked. */
  public static Verdict atAGlance(Puzzle puzzle, Map<Cell, String> solution) {
    return of(puzzle, solution, UnseenSearch.GLANCE);
  }

  private static Verdict of(Puzzle puzzle, Map<Cell, String> solution, int deadEnds) {
    Map<Cell, String> digits = Groups.withGivens(puzzle, solution);
    List<Finding> findings = new ArrayList<>(entries(puzzle, digits));
    Set<String> checked = new LinkedHashSet<>();
    Judge judge = new Judge(puzzle, digits);
    UnseenSearch unseen = new UnseenSearch(new Digits(digits), deadEnds);
    for (Annotation annotation : puzzle.annotations()) {
      Clue clue = annotation.clue();
      List<Demand> demands = judge.demands(clue);
      List<Finding> found = judge.judge(clue, demands);
      findings.addAll(found);
      unseen.add(clue.type(), demands);
      if (found.isEmpty() ? !demands.isEmpty() : found.stream().anyMatch(Finding::isBroken)) {
        checked.add(clue.type());
      }
    }
    List<Finding> ofUnseen = unseen.findings();
    findings.addAll(ofUnseen);
    ofUnseen.stream()
        .filter(finding -> !finding.isBroken())
        .map(Finding::type)
        .forEach(checked::remove);
    TileSearch tiles = TileSearch.of(puzzle, digits);
    findings.addAll(tiles.findings());
    if (!tiles.moves().isEmpty()) {
      checked.add("tile");
    }
    return new Verdict(findings, List.copyOf(checked), tiles);
  }

  /** What is wrong with the entries themselves, whatever the clues. */
  private static List<Finding> entries(Puzzle puzzle, Map<Cell, String> digits) {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<Cell, String> given : puzzle.givens().entrySet()) {
      String digit = digits.get(given.getKey());
      if (!given.getValue().equalsIgnoreCase(digit)) {
        String message = "The given " + given.getValue() + " has become " + digit + ".";
        findings.add(Finding.broken("given", List.of(given.getKey()), message));
      }
    }
    List<Cell> toFill = Groups.toFill(puzzle);
    findings.addAll(strangeDigits(puzzle, digits, toFill));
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

  /** Links seldom say which digits they use, so the puzzle's own solution may widen the set. */
  private static List<Finding> strangeDigits(
      Puzzle puzzle, Map<Cell, String> digits, List<Cell> toFill) {
    Set<String> stated = plain(puzzle.grid().digits());
    Set<String> own = new HashSet<>();
    int count = Groups.digitCount(puzzle);
    if (stated.isEmpty()) {
      IntStream.rangeClosed(1, count).forEach(digit -> stated.add(Integer.toString(digit)));
      stated.addAll(plain(puzzle.givens().values()));
      own.addAll(plain(puzzle.solution().digits().values()));
    }
    Map<Cell, String> entries = new Digits(digits).entries();
    List<Cell> unstated =
        toFill.stream()
            .filter(cell -> entries.containsKey(cell) && !stated.contains(entries.get(cell)))
            .toList();
    List<Cell> strange =
        unstated.stream().filter(cell -> !own.contains(entries.get(cell))).toList();
    if (!strange.isEmpty()) {
      return List.of(
          Finding.broken(
              "digits", strange, "These cells hold a digit that the puzzle does not use."));
    }
    long used = toFill.stream().map(entries::get).filter(Objects::nonNull).distinct().count();
    return used <= count
        ? List.of()
        : List.of(
            Finding.unchecked(
                "digits",
                unstated,
                "The solution has "
                    + used
                    + " different digits, though a row holds "
                    + count
                    + ". Only the rules can say whether that is allowed."));
  }

  private static Set<String> plain(Collection<String> digits) {
    return digits.stream().map(Digits::plain).collect(Collectors.toCollection(HashSet::new));
  }

  public List<Finding> violations() {
    return findings.stream().filter(Finding::isBroken).toList();
  }

  public List<Finding> unchecked() {
    return findings.stream().filter(finding -> !finding.isBroken()).toList();
  }
}
