package io.github.pangrid.inspect;

import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a puzzle holds, in numbers. */
public final class Summary {
  private Summary() {}

  /** The annotations of one type, and how many of them were recognised and not stated. */
  public record Count(String type, int count, int inferred) {}

  /** In the order in which the types first appear. */
  public static List<Count> annotations(Puzzle puzzle) {
    Map<String, Count> counts = new LinkedHashMap<>();
    for (Annotation annotation : puzzle.annotations()) {
      counts.merge(
          annotation.type(),
          new Count(annotation.type(), 1, annotation.inferred() ? 1 : 0),
          (sum, one) -> new Count(sum.type, sum.count + 1, sum.inferred + one.inferred));
    }
    return List.copyOf(counts.values());
  }

  /** How many marks belong to no annotation. */
  public static long looseMarks(Puzzle puzzle) {
    return puzzle.marks().stream().filter(mark -> mark.of().isEmpty()).count();
  }

  /** The names of the solution's parts; none if there is no solution. */
  public static List<String> solutionParts(Solution solution) {
    Map<String, Collection<?>> parts = new LinkedHashMap<>();
    parts.put("digits", solution.digits().keySet());
    parts.put("shading", solution.shading());
    parts.put("lines", solution.lines());
    parts.put("edges", solution.edges());
    parts.put("walls", solution.walls());
    parts.put("symbols", solution.symbols());
    parts.put("marks", solution.marks());
    parts.put("moves", solution.moves());
    parts.put("alternatives", solution.alternatives());
    parts.values().removeIf(Collection::isEmpty);
    return List.copyOf(parts.keySet());
  }
}
