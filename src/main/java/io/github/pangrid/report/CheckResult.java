package io.github.pangrid.report;

import java.util.List;

/**
 * A solution set against a puzzle's rules.
 *
 * @param valid whether some rule could be tested, and none is broken
 * @param summary the verdict in one line, which says how far it reaches
 * @param unchecked the clues and drawing that could not be tested
 * @param unexplained the sentences of the rules that state something no annotation covers
 */
public record CheckResult(
    boolean valid,
    String summary,
    List<Remark> violations,
    List<Remark> unchecked,
    List<String> unexplained) {
  public CheckResult {
    violations = List.copyOf(violations);
    unchecked = List.copyOf(unchecked);
    unexplained = List.copyOf(unexplained);
  }
}
