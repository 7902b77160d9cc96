package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.clue.entry.Fact;
import io.github.pangrid.constraint.Finding;
import io.github.pangrid.inspect.Facts;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Cage;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.model.Solution;
import io.github.pangrid.notation.Dialect;
import io.github.pangrid.recognise.Recognition;
import io.github.pangrid.rules.Judge;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Measures recognition on real links. The figures in docs/figures.md are what it prints. */
@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class RecognitionCorpusTest {
  private static final List<String> COMMON =
      List.of("cage", "difference", "ratio", "thermometer", "arrow");

  /** The solution is left out, so that only the drawing and the rules text can tell. */
  @ParameterizedTest
  @CsvSource({"SUDOKUPAD, 98", "PENPA, 95"})
  void fpuzzlesCluesAreRecoveredFromTheirDrawing(Format via, double leastPercent) {
    Map<String, Recovery.Share> counted = new ConcurrentSkipListMap<>();
    Map<String, Recovery.Share> all = new ConcurrentSkipListMap<>();
    Corpus.rows("fpuzzles").parallelStream()
        .forEach(
            row -> {
              Puzzle original =
                  Pangrid.read(
                      Corpus.link(row), ReadOptions.DEFAULTS.withInference(false), warning -> {});
              Set<Fact> found = Facts.of(Samples.through(withoutSolution(original), via));
              for (Annotation annotation : original.annotations()) {
                boolean recovered =
                    found.containsAll(Facts.of(List.of(annotation.clue()), original));
                Recovery.count(all, annotation.type(), recovered);
                if (Recovery.isRecoverable(annotation.clue(), original)) {
                  Recovery.count(counted, annotation.type(), recovered);
                }
              }
            });
    System.out.println(
        "via "
            + via
            + ": "
            + Recovery.total(counted)
            + ", of all kinds "
            + Recovery.total(all)
            + " "
            + counted);
    assertThat(Recovery.total(counted).percent()).isGreaterThanOrEqualTo(leastPercent);
  }

  @Test
  void inferredCluesSeldomContradictAWithheldSolution() {
    Map<String, Recovery.Share> sound = new ConcurrentSkipListMap<>();
    Map<String, Recovery.Share> found = new ConcurrentSkipListMap<>();
    Corpus.rows("sudokupad").parallelStream()
        .map(
            row ->
                Pangrid.read(
                    Corpus.link(row), ReadOptions.DEFAULTS.withInference(false), warning -> {}))
        .filter(puzzle -> !puzzle.solution().digits().isEmpty())
        .forEach(puzzle -> measure(puzzle, sound, found));
    System.out.println("not contradicted: " + Recovery.total(sound) + " " + sound);
    System.out.println("inferred: " + Recovery.total(found) + " " + found);
    assertThat(Recovery.total(sound).percent()).isGreaterThan(95);
    assertThat(Recovery.total(found).percent()).isGreaterThanOrEqualTo(70);
  }

  /**
   * What could be found is each standard drawing, whatever the rules say, that the solution
   * satisfies.
   */
  private static void measure(
      Puzzle puzzle, Map<String, Recovery.Share> sound, Map<String, Recovery.Share> found) {
    Puzzle blind = Recognition.of(withoutSolution(puzzle), Dialect.USUAL, null).puzzle();
    Judge judge = new Judge(blind, puzzle.solution().digits());
    for (Annotation annotation : blind.annotations()) {
      List<Finding> findings = judge.judge(annotation.clue());
      boolean broken = findings.stream().anyMatch(Finding::isBroken);
      if (annotation.inferred() && (broken || findings.isEmpty())) {
        Recovery.count(sound, annotation.type(), !broken);
      }
    }
    Set<Fact> inferred = Facts.of(blind);
    Puzzle credulous =
        Recognition.of(
                withoutSolution(puzzle).toBuilder().metadata(Metadata.NONE).build(),
                Dialect.USUAL,
                null)
            .puzzle();
    for (Annotation annotation : credulous.annotations()) {
      Clue clue =
          annotation.clue() instanceof Cage cage
              ? new Cage(cage.cells(), cage.sum(), "", false)
              : annotation.clue();
      if (annotation.inferred() && COMMON.contains(clue.type()) && judge.judge(clue).isEmpty()) {
        Recovery.count(
            found, clue.type(), inferred.containsAll(Facts.of(List.of(clue), credulous)));
      }
    }
  }

  private static Puzzle withoutSolution(Puzzle puzzle) {
    return puzzle.toBuilder().solution(Solution.NONE).build();
  }
}
