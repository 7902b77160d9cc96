package io.github.pangrid.recognise.finder;

import io.github.pangrid.clue.entry.Finder;
import io.github.pangrid.clue.entry.Surroundings;
import io.github.pangrid.constraint.Groups;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.sight.Copies;
import io.github.pangrid.sight.Course;
import io.github.pangrid.sight.RulesText;
import io.github.pangrid.sight.Sighting;
import io.github.pangrid.sight.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Runs each finder over a board's marks, in turn: a grey disc is odd only if it is no bulb. */
public final class Finders {
  private final Puzzle puzzle;
  private final RulesText rules;

  private final Sketch sketch;
  private @Nullable List<Course> courses;

  public Finders(Puzzle puzzle, Copies copies, RulesText rules) {
    this.puzzle = puzzle;
    this.rules = rules;

    sketch = new Sketch(puzzle.marks(), copies);
  }

  /** The sightings that pass the test. One that fails it may still have claimed its marks. */
  public List<Sighting> sightings(BiPredicate<Finder, Sighting> believed) {
    List<Sighting> found = new ArrayList<>();
    for (Finder finder : puzzle.marks().isEmpty() ? new Finder[0] : Finder.values()) {
      for (Sighting sighting : by(finder)) {
        if (believed.test(finder, sighting)) {
          found.add(sighting);
        }
      }
    }
    return found;
  }

  private List<Sighting> by(Finder finder) {
    Grid grid = puzzle.grid();
    return switch (finder) {
      case CORNER_TO_CORNER -> sketch.claim(LineSightings.diagonals(sketch, grid));
      case ARROW_OUTSIDE -> sketch.claim(new OutsideSightings(sketch, grid).diagonal(rules));
      case ARROW_FROM_BULB -> sketch.claim(ArrowSightings.in(sketch, grid, courses()));
      case LINE_WITH_TWO_ENDS ->
          sketch.claim(new BulbSightings(sketch, rules).withTwoEnds(plainLines()));
      case LINE_FROM_BULB ->
          sketch.claim(new BulbSightings(sketch, rules).thermometers(plainLines()));
      case CHEVRON -> sketch.claim(ChevronSightings.in(sketch, grid, rules));
      case SPOT ->
          sketch.claim(new SpotSightings(sketch, grid, rules, Groups.digitCount(puzzle)).all());
      case NUMBER_OUTSIDE -> sketch.claim(new OutsideSightings(sketch, grid).straight(rules));
      case COLORED_LINE -> LineSightings.colored(plainLines(), rules, new Surroundings(puzzle));
      case DASHED_OUTLINE -> AreaSightings.cages(sketch, grid);
      case FILLED_CELL -> AreaSightings.shading(sketch, puzzle);
      // These look at annotations or at the text, once the marks are settled.
      case SHADED_REGION, RULESET, RULES_TEXT, STATED, NONE -> List.of();
    };
  }

  private List<Course> courses() {
    courses = courses == null ? Course.all(sketch, puzzle.grid()) : courses;
    return courses;
  }

  private List<Course> plainLines() {
    return courses().stream()
        .filter(course -> !course.isHeaded() && sketch.isFree(course.pieces().get(0)))
        .toList();
  }
}
