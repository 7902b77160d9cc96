package io.github.pangrid.recognise;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Diagonal;
import io.github.pangrid.model.Clue.Shading;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.model.Style;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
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
        .thenComparing(
            each -> cells.computeIfAbsent(each.clue(), Clue::cells), Groups::compare)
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
    Puzzle puzzle = DrawnRegions.applied(read);
    puzzle =
        with(
            puzzle,
            BoardRulesInText.sudoku(
                puzzle,
                rules,
                dialect,
                read.grid().regions().size() < puzzle.grid().regions().size()));
    Belief belief = new Belief(puzzle, rules);
    Copies copies = new Copies(puzzle.marks());
    List<Sighting> sightings =
        new ArrayList<>(
            belief.confirmed(sightings(puzzle, copies, rules, belief), Sighting::clue, List.of()));
    if (!sightings.isEmpty()) {
      sightings.sort(bottomUp());
      Absorption absorption = new Absorption(puzzle, copies, sightings);
      if (!dialect.drawsOverClues()) {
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
    List<Clue> clues = puzzle.annotations().stream().map(Annotation::clue).toList();
    List<Clue> unseen = new ArrayList<>(BoardRulesInText.globals(puzzle, rules.alone()));
    unseen.addAll(BoardRulesInText.shadedRegions(puzzle, rules));
    puzzle = with(puzzle, belief.confirmed(unseen, clue -> clue, clues));
    return new Recognition(AnnotationOrder.applied(puzzle), List.copyOf(belief.contradictions()));
  }

  /** Only the tiles or the cycles of a puzzle whose meaning is otherwise settled. */
  public static Puzzle withRuleset(Puzzle puzzle, Ruleset ruleset) {
    return puzzle.grid().isSquare()
        ? Rulesets.applied(puzzle, RulesText.of(puzzle), Set.of(ruleset))
        : puzzle;
  }

  /** Each kind claims its marks before the next looks: a grey disc is odd only if it is no bulb. */
  private static List<Sighting> sightings(
      Puzzle puzzle, Copies copies, RulesText rules, Belief belief) {
    if (puzzle.marks().isEmpty()) {
      return List.of();
    }
    Grid grid = puzzle.grid();
    Sketch sketch = new Sketch(puzzle.marks(), copies);
    int digitCount = Groups.digitCount(puzzle);
    OutsideSightings outside = new OutsideSightings(sketch, grid);
    BulbSightings bulbs = new BulbSightings(sketch, rules);
    List<Sighting> found = new ArrayList<>(sketch.claim(LineSightings.diagonals(sketch, grid)));
    found.addAll(outside.littleKillers());
    List<Course> courses = Course.all(sketch, grid);
    Supplier<List<Course>> plainLines =
        () ->
            courses.stream()
                .filter(course -> !course.isHeaded() && sketch.isFree(course.pieces().get(0)))
                .toList();
    found.addAll(sketch.claim(ArrowSightings.in(sketch, grid, courses)));
    found.addAll(sketch.claim(bulbs.withTwoEnds(plainLines.get())));
    found.addAll(sketch.claim(bulbs.thermometers(plainLines.get())));
    found.addAll(sketch.claim(ChevronSightings.in(sketch, grid)));
    found.addAll(sketch.claim(new SpotSightings(sketch, grid, rules, digitCount).all()));
    found.addAll(sketch.claim(outside.straight(rules)));
    found.removeIf(sighting -> !belief.allows(sighting));
    LineSightings.colored(plainLines.get(), rules, digitCount).stream()
        .filter(line -> !belief.isTwisted(line.clue().type()))
        .forEach(found::add);
    found.addAll(AreaSightings.cages(sketch, grid));
    found.addAll(AreaSightings.shading(sketch, puzzle));
    return found;
  }

  static Puzzle with(Puzzle puzzle, List<Clue> unseen) {
    if (unseen.isEmpty()) {
      return puzzle;
    }
    List<Annotation> annotations = new ArrayList<>(puzzle.annotations());
    unseen.forEach(
        clue ->
            annotations.add(
                new Annotation(clue, Style.NONE, !Catalogue.of(clue).hasDrawing(), true, "")));
    return puzzle.toBuilder().annotations(annotations).build();
  }
}
