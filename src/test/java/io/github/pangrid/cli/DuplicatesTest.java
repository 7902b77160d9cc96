package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.ReadOptions;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DuplicatesTest extends ArchiveCase {
  private static final Clue THERMO = line(Clue.Line.Kind.THERMOMETER, "r3c1 r3c2 r3c3");
  private static final Clue CAGE = cage("r1c1 r1c2", 5);
  private static final String GIVENS = "1.3..6.5..2.2.4.6..6.1.33.5.1..1.2.4";

  private List<String> groups() {
    Run run = archive("duplicates", "--json");
    assertThat(run.status()).isZero();
    return run.rows().stream()
        .map(
            row ->
                row.path("kind").asString()
                    + row.path("entries")
                        .valueStream()
                        .map(
                            entry ->
                                " " + entry.path("title").asString() + " " + entry.path("shared"))
                        .collect(Collectors.joining()))
        .toList();
  }

  static Stream<Puzzle.Builder> otherDrafts() {
    return Stream.of(
        sudoku("Dawn", THERMO, cage("r1c1 r1c2", 6)),
        sudoku("Dawn", THERMO, cage("r1c1 r2c1", 5)),
        sudoku("Dawn", CAGE),
        sudoku("Dawn", THERMO, CAGE, cage("r6c5 r6c6", 9)),
        sudoku("Dawn", line(Clue.Line.Kind.THERMOMETER, "r3c3 r3c2 r3c1"), CAGE),
        sudoku("Dawn", THERMO, CAGE, Clue.Global.ANTI_KNIGHT),
        sudoku("Dawn", THERMO, CAGE).givens(Samples.digits(6, "..........4")));
  }

  @ParameterizedTest
  @MethodSource("otherDrafts")
  void aDraftInAnotherToolIsNoTwin(Puzzle.Builder draft) {
    add(sudoku("Dawn", THERMO, CAGE), Format.SUDOKUPAD);
    add(draft, Format.FPUZZLES);
    assertThat(titles()).containsExactly("Dawn", "Dawn");
    assertThat(groups()).singleElement().asString().startsWith("drafts Dawn 100 Dawn ");
  }

  @Test
  void twinsAreNoDuplicatesEvenWhereOneIsOnlyDrawn() {
    Puzzle.Builder puzzle = sudoku("Dawn", THERMO, CAGE);
    add(puzzle, Format.FPUZZLES);
    add(puzzle, Format.PENPA);
    Puzzle drawn =
        Pangrid.read(
            Pangrid.write(puzzle.build(), Format.SUDOKUPAD).text(),
            ReadOptions.DEFAULTS.withInference(false),
            warning -> {});
    assertThat(drawn.clues(Clue.Line.class)).isEmpty();
    add(drawn.toBuilder());
    assertThat(archive("list", "--json").rows())
        .singleElement()
        .matches(row -> row.path("files").size() == 3);
    assertThat(archive("duplicates"))
        .matches(run -> run.out().isEmpty() && run.err().contains("no duplicates"));
  }

  @Test
  void otherRulesInOneToolAreAnotherDraft() {
    for (String rules : List.of("Cages hold primes.", "Cages hold squares.")) {
      add(
          sudoku("Dawn", CAGE).metadata(by("Dawn", "Ann").with(Metadata.Field.RULES, rules)),
          Format.FPUZZLES);
    }
    assertThat(titles()).hasSize(2);
    assertThat(groups()).containsExactly("copies Dawn 100 Dawn 100");
  }

  @Test
  void copiesAndNearCopiesAreFoundUnderAnyName() throws IOException {
    add(sudoku("A").givens(Samples.digits(6, GIVENS)));
    add(
        sudoku("B").givens(Samples.digits(6, GIVENS.substring(0, 35))).metadata(by("B", "Bob")),
        Format.PENPA);
    add(sudoku("C", THERMO, CAGE), Format.FPUZZLES);
    add(sudoku("D", THERMO, CAGE), Format.SUDOKUPAD);
    add(sudoku("Eve", cage("r5c5 r5c6", 4)));
    add(sudoku("Eve (draft 2)", cage("r4c5 r4c6", 4)));
    add(sudoku("F").givens(Samples.digits(6, "." + GIVENS.substring(0, 35))));
    Map<Path, String> before = contents(folder());
    // 32 of their 33 givens are in both.
    assertThat(groups())
        .containsExactly(
            "near-copies A 100 B 96", "copies C 100 D 100", "drafts Eve 100 Eve (draft 2) 0");
    assertThat(archive("duplicates").out())
        .containsPattern("near copies.*\n +A +Ann +a-ann-\\w+.json\n +96% +B +Bob +b-bob");
    assertThat(contents(folder())).isEqualTo(before);
  }

  @Test
  void aSeriesNamedForItsGenreIsNone() {
    for (String title : List.of("Sudoku", "Killer Sudoku", "Untitled")) {
      add(sudoku(title, cage("r1c1 r1c2", title.length())));
      add(sudoku(title, cage("r2c1 r2c2", title.length())));
    }
    assertThat(groups()).isEmpty();
  }
}
