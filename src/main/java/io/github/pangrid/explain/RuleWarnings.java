package io.github.pangrid.explain;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.explain.MissingRules.Trust;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.report.Warning;
import io.github.pangrid.sight.Hue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a setter must know of the sentences that are written for a puzzle. */
public final class RuleWarnings {
  /** A sign, a letter or a shape tells these from each other, though they are drawn alike. */
  private static final Set<String> SELF_EVIDENT =
      Set.of("xv", "inequality", "difference", "ratio", "minimum", "maximum", "cycle", "clone");

  private final Puzzle puzzle;
  private final Depiction depiction;
  private final Map<String, List<Mark>> tied;

  private RuleWarnings(Puzzle puzzle) {
    this.puzzle = puzzle;
    depiction = new Depiction(puzzle);
    tied = TiedMarks.byId(puzzle);
  }

  /** The puzzle does not have them yet. */
  public static List<Warning> in(Puzzle puzzle) {
    MissingRules missing = new MissingRules(puzzle);
    List<Warning> warnings = new ArrayList<>();
    for (Annotation broken : missing.examples(Trust.BROKEN)) {
      warnings.add(
          new Warning(
              "rules",
              "No rule is written for the %s clues, since the puzzle's own solution breaks the usual one: state theirs in the rules."
                  .formatted(Catalogue.nameOf(broken.clue()))));
    }
    warnings.addAll(new RuleWarnings(puzzle).lookalikes(missing.examples(Trust.SOUND)));
    return warnings.stream().distinct().toList();
  }

  /** One for each two clues that need different sentences, which could not tell them apart. */
  private List<Warning> lookalikes(List<Annotation> examples) {
    Map<Set<String>, Annotation> byLook = new HashMap<>();
    List<Warning> warnings = new ArrayList<>();
    for (Annotation one : examples) {
      Set<String> look = lookOf(one);
      Annotation other =
          look.isEmpty() || SELF_EVIDENT.contains(one.type())
              ? null
              : byLook.putIfAbsent(look, one);
      if (other != null && !goTogether(one, other)) {
        warnings.add(
            new Warning(
                "rules",
                "The %s and the %s look alike, so the written rules cannot tell them apart: give one of them another colour."
                    .formatted(named(other), named(one))));
      }
    }
    return warnings;
  }

  /** As much of its drawing as a sentence could name. */
  private Set<String> lookOf(Annotation annotation) {
    List<Mark> marks =
        annotation.drawn()
            ? depiction.of(annotation)
            : tied.getOrDefault(annotation.id(), List.of());
    return marks.stream()
        .flatMap(mark -> Appearance.of(mark.figure(), puzzle.grid()).stream())
        .map(
            each ->
                each.form().replaceFirst("text.*", "text")
                    + nameOf(each.fill())
                    + nameOf(each.stroke()))
        .collect(Collectors.toSet());
  }

  private static String nameOf(Color color) {
    return color.isClear() ? " clear" : " " + Hue.of(color);
  }

  /** One drawing may have both rules. */
  private static boolean goTogether(Annotation one, Annotation other) {
    return one.clue().cells().containsAll(other.clue().cells())
        || other.clue().cells().containsAll(one.clue().cells());
  }

  private static String named(Annotation annotation) {
    return Catalogue.nameOf(annotation.clue()) + " at " + annotation.clue().cells().get(0);
  }
}
