package io.github.pangrid.report;

import io.github.pangrid.model.Solution;
import java.util.List;

/**
 * What a search for solutions found. It speaks of the setter's puzzle only as far as nothing is
 * unchecked or unexplained.
 *
 * @param solutions at most two
 * @param decided false if time ran out before it was known whether there are none, one or more
 * @param summary the verdict in one line, which says how far it reaches
 * @param unchecked the clues and drawing that could not be used
 * @param unexplained the sentences of the rules that state something no annotation covers
 */
public record SolveResult(
    List<Solution> solutions,
    boolean decided,
    String summary,
    List<Remark> unchecked,
    List<String> unexplained) {
  public SolveResult {
    solutions = List.copyOf(solutions);
    unchecked = List.copyOf(unchecked);
    unexplained = List.copyOf(unexplained);
  }

  public boolean isUnique() {
    return decided && solutions.size() == 1;
  }
}
