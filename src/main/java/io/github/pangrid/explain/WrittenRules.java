package io.github.pangrid.explain;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Color;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.notation.Depiction;
import io.github.pangrid.notation.TiedMarks;
import io.github.pangrid.report.Warning;
import io.github.pangrid.sight.Hue;
import io.github.pangrid.sight.PartRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the missing sentences to a puzzle, and tells its setter where they fall short. */
public final class WrittenRules {
  /** A sign, a letter or a shape tells these from each other, though they are drawn alike. */
  private static final Set<String> SELF_EVIDENT =
      Set.of("xv", "inequality", "difference", "ratio", "minimum", "maximum", "cycle", "clone");

  private final Puzzle puzzle;
  private final Depiction depiction;
  private final Map<String, List<Mark>> tied;

  private WrittenRules(Puzzle puzzle) {
    this.puzzle = puzzle;
    depiction = new Depiction(puzzle);
    tied = TiedMarks.byId(puzzle);
  }

  public static Puzzle addedTo(Puzzle puzzle, Consumer<Warning> warnings) {
    MissingRules.Missing missing = new MissingRules(puzzle).missing(clue -> true);
    Stream.concat(
            missing.broken().stream().map(WrittenRules::unwritten),
            new WrittenRules(puzzle).lookalikes(missing.bySentence().values()).stream())
        .distinct()
        .forEach(warnings);
    return withSentences(puzzle, missing.bySentence().keySet());
  }

  /** They follow its own rules, which stay as they are. */
  private static Puzzle withSentences(Puzzle puzzle, Collection<String> sentences) {
    if (sentences.isEmpty()) {
      return puzzle;
    }
    String own = puzzle.metadata().rules();
    // What holds on the whole board comes before the rules for its parts.
    String common = PartRules.common(own).stripTrailing();
    int split = own.indexOf(common) + common.length();
    String rest = own.substring(split).strip();
    String rules = own.substring(0, split) + "\n" + String.join("\n", sentences) + "\n\n" + rest;
    return puzzle.toBuilder()
        .metadata(puzzle.metadata().with(Metadata.Field.RULES, rules.strip()))
        .build();
  }

  private static Warning unwritten(Annotation broken) {
    return new Warning(
        "rules",
        "No rule is written for the %s clues, since the puzzle's own solution breaks the usual one: state theirs in the rules."
            .formatted(Catalogue.nameOf(broken.clue())));
  }

  /** One for each two clues that need different sentences, which could not tell them apart. */
  private List<Warning> lookalikes(Collection<Annotation> examples) {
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
