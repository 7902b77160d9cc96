package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.hidden.HiddenRules;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.infer.Reading;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.finder.Finders;
import io.github.pangrid.rules.Judge;
import io.github.pangrid.rules.Verdict;
import io.github.pangrid.sight.Copies;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle with the meaning of its drawing and its rules text recovered. Its picture is the same.
 *
 * @param contradictions the clues that stay a drawing because the puzzle's own solution breaks them
 */
public record Recognition(Puzzle puzzle, List<Finding> contradictions) {
  /** Diagonals, shading, and then the rest by type, however a link stored their marks. */
  private static Comparator<Sighting> bottomUp() {
    // Some clues work their cells out at each call.
    IdentityHashMap<Clue, List<Cell>> cells = new IdentityHashMap<>();
    return Comparator.comparingInt(
            (Sighting each) ->
                -List.of(Shading.class, Diagonal.class).indexOf(each.clue().getClass()))
        .thenComparing(each -> each.clue().type())
        .thenComparing(each -> cells.computeIfAbsent(each.clue(), Clue::cells), Groups::compare)
        .thenComparing(
            each -> each.clue() instanceof Shading shading ? shading.colors().toString() : "");
  }

  public static Recognition of(Puzzle read, Dialect dialect, @Nullable Ruleset ruleset) {
    return of(read, RulesText.of(read), dialect, ruleset);
  }

  static Recognition of(Puzzle read, RulesText rules, Dialect dialect, @Nullable Ruleset ruleset) {
    if (!read.grid().isSquare()) {
      return new Recognition(read, List.of());
    }
    Set<Ruleset> rulesets = Rulesets.of(read, rules, ruleset);
    Puzzle boxed = DrawnRegions.applied(read, rules);
    boolean regionsAreNew = read.grid().regions().size() < boxed.grid().regions().size();
    Reading reading = Reading.of(read, rules.replaced());
    Puzzle board = with(boxed, BoardRulesInText.sudoku(boxed, rules, dialect, regionsAreNew));
    board = Squishdoku.applied(board, rules);
    board = StatedDigits.applied(board, rules);
    board = StatedDigits.picked(board, reading);
    Puzzle modified =
        with(board, HiddenRules.modifier(board, rules, Catalogue.types()).stream().toList());
    Recognition seen = ofClues(modified, rules, reading, dialect, rulesets);
    Puzzle whole = with(seen.puzzle, HiddenRules.partitions(seen.puzzle, rules));
    List<Finding> broken = brokenHiddenRules(whole);
    if (broken.isEmpty()) {
      return new Recognition(AnnotationOrder.applied(whole), seen.contradictions);
    }
    Recognition plain = ofClues(board, rules, reading, dialect, rulesets);
    return new Recognition(
        AnnotationOrder.applied(plain.puzzle),
        Stream.concat(plain.contradictions.stream(), broken.stream()).toList());
  }

  /** What the solver is left to find cannot be judged clue by clue, but only all together. */
  private static List<Finding> brokenHiddenRules(Puzzle puzzle) {
    Map<Cell, String> digits = puzzle.solution().digits();
    if (digits.isEmpty()
        || puzzle.annotations().stream()
            .noneMatch(each -> each.inferred() && each.clue() instanceof Clue.Hidden)) {
      return List.of();
    }
    Judge judge = new Judge(puzzle, digits);
    List<Finding> broken = new ArrayList<>(Verdict.atAGlance(puzzle, digits).violations());
    puzzle.clues(Clue.class).forEach(clue -> broken.removeAll(judge.judge(clue)));
    broken.removeIf(finding -> Catalogue.find(finding.type()).isEmpty());
    return broken;
  }

  private static Recognition ofClues(
      Puzzle board, RulesText rules, Reading reading, Dialect dialect, Set<Ruleset> rulesets) {
    Recognition first = ofClues(board, rules, reading, dialect, rulesets, Set.of());
    Set<Clue> misread = Misreadings.in(first.puzzle, rules.alone(), reading);
    return misread.isEmpty() ? first : ofClues(board, rules, reading, dialect, rulesets, misread);
  }

  private static Recognition ofClues(
      Puzzle board,
      RulesText rules,
      Reading reading,
      Dialect dialect,
      Set<Ruleset> rulesets,
      Set<Clue> misread) {
    Puzzle puzzle = board;
    Belief belief = new Belief(puzzle, rules);
    Copies copies = new Copies(puzzle.marks());
    List<Sighting> sightings =
        new ArrayList<>(
            belief.confirmed(
                new Finders(puzzle, copies, rules).sightings(belief::allows),
                Sighting::clue,
                List.of()));
    sightings.removeIf(each -> !misread.isEmpty() && misread.contains(each.clue()));
    if (!sightings.isEmpty()) {
      sightings.sort(bottomUp());
      Absorption absorption = new Absorption(puzzle, copies, sightings);
      if (dialect.drawing() == Dialect.Drawing.AMONG_CLUES) {
        absorption.absorbWhatIsRedrawn();
      }
      puzzle = absorption.result();
    }
    puzzle =
        KillerCages.recognised(
            Rulesets.applied(puzzle, rules, rulesets),
            rules,
            belief,
            rulesets.contains(Ruleset.CYCLES));

    List<Clue> unseen = new ArrayList<>(BoardRulesInText.globals(puzzle, rules.alone()));
    unseen.addAll(ShadedClues.in(puzzle, rules, belief));
    puzzle = with(puzzle, belief.confirmed(unseen, clue -> clue, puzzle.clues(Clue.class)));
    puzzle =
        reading.isSilent()
            ? puzzle
            : new StatedClues(puzzle, rules.alone(), reading).applied(belief);
    return new Recognition(puzzle, List.copyOf(belief.contradictions()));
  }

  /** Only the tiles or the cycles of a puzzle whose meaning is otherwise settled. */
  public static Puzzle withRuleset(Puzzle puzzle, Ruleset ruleset) {
    return puzzle.grid().isSquare()
        ? Rulesets.applied(puzzle, RulesText.of(puzzle), Set.of(ruleset))
        : puzzle;
  }

  /** A clue that adds nothing to the picture. Marks that have the id draw it. */
  static Annotation inferred(Clue clue, String id) {
    return new Annotation(clue, Style.NONE, !Catalogue.of(clue).hasDrawing(), true, id);
  }

  static Puzzle with(Puzzle puzzle, List<Clue> unseen) {
    if (unseen.isEmpty()) {
      return puzzle;
    }
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    unseen.forEach(clue -> annotations.add(inferred(clue, "")));
    return puzzle.toBuilder().annotations(annotations).build();
  }
}
