package io.github.pangrid.format;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Segment;
import io.github.pangrid.notation.TiedMarks;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the lines and arrows that a setter has moved aside, so that two on one course both show.
 */
public final class Courses {
  /** A line this far from the middles of its cells runs beside them. */
  private static final double ASIDE = 0.06;

  private Courses() {}

  /** Their ids. In a tool's own drawing, each would hide another or be hidden. */
  public static Set<String> movedAside(Puzzle puzzle) {
    Map<Set<Cell>, Long> users =
        puzzle.annotations().stream()
            .flatMap(each -> Catalogue.steps(each.clue()))
            .collect(Collectors.groupingBy(step -> step, Collectors.counting()));
    Map<String, List<Mark>> tied = TiedMarks.byId(puzzle);
    List<Segment> courses =
        users.keySet().stream()
            .map(step -> puzzle.grid().centers(List.copyOf(step)))
            .map(ends -> new Segment(ends.get(0), ends.get(1)))
            .toList();
    Set<String> ids = new HashSet<>();
    for (Annotation each : puzzle.annotations()) {
      if (!each.id().isEmpty()
          && Catalogue.steps(each.clue()).anyMatch(step -> users.getOrDefault(step, 0L) > 1)
          && tied.getOrDefault(each.id(), List.of()).stream()
              .anyMatch(mark -> runsBeside(mark.figure(), courses))) {
        ids.add(each.id());
      }
    }
    return ids;
  }

  /** One line may draw several clues, so it is held against the steps of all. */
  private static boolean runsBeside(Figure figure, List<Segment> courses) {
    return figure instanceof Figure.Path path
        && path.outline().points().stream()
            .anyMatch(point -> courses.stream().allMatch(step -> step.distance(point) > ASIDE));
  }
}
