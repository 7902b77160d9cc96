package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Pangrid;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenreTest {
  private static final String MASYU = "https://puzz.link/p?mashu/3/2/b6";
  private static final String NURIKABE = "https://puzz.link/p?nurikabe/2/1/1./";
  private static final String LIST =
      MASYU + "\n" + NURIKABE + "\nhttps://puzz.link/p?sudoku/4/4/1u\n";

  @TempDir Path folder;

  @Test
  void aListIsChosenByGenre() {
    Run run =
        Run.withInput(LIST, "convert", "--batch", "-", "--genre", "Masyu", "--to", "puzzlink");
    assertThat(run.status()).isZero();
    assertThat(run.rows()).extracting(row -> row.path("output").asString()).containsExactly(MASYU);
    assertThat(run.err()).contains("line 2 is passed over, since its genre is nurikabe");
  }

  @Test
  void anArchiveIsChosenByGenre() {
    String archive = folder.resolve("archive").toString();
    Run.withInput(LIST, "archive", "add", archive, "-");
    assertThat(Run.of("archive", "list", archive, "--json").rows()).hasSize(3);
    assertThat(Run.of("archive", "list", archive, "--genre", "pearl").out())
        .contains("2×3")
        .doesNotContain("1×2", "4×4");
    assertThat(Run.of("archive", "list", archive, "--genre", "sudoku").out())
        .contains("4×4")
        .doesNotContain("2×3");
  }

  @Test
  void aDrawingIsReadAsAGenreOnlyIfThatIsNamed() {
    String drawing = Run.of("convert", NURIKABE, "--to", "sudokupad").out().strip();
    assertThat(Run.of("convert", drawing, "--to", "puzzlink").err()).contains("has none");
    assertThat(Run.of("convert", drawing, "--genre", "nurikabe", "--to", "puzzlink").out().strip())
        .isEqualTo(NURIKABE);
  }

  @Test
  void theRulesAreWrittenOnRequest() {
    Run run =
        Run.of("convert", "https://puzz.link/p?mashu/v:/3/2/b6", "--write-rules", "--to", "json");
    assertThat(Pangrid.read(run.out()).metadata().rules())
        .contains("At a black circle it turns", "its rules differ");
  }

  @Test
  void infoNamesTheGenre() {
    assertThat(Run.of("info", MASYU).out()).containsPattern("genre: +Masyu\n");
    assertThat(Run.of("info", MASYU, "--json").rows().get(0).path("genre").asString())
        .isEqualTo("mashu");
  }

  @Test
  void aWrongGenreIsRefused() {
    assertThat(Run.of("convert", MASYU, "--genre", "lits").err())
        .contains("genre is Masyu, and not LITS");
    assertThat(Run.of("convert", MASYU, "--genre", "nope").status()).isEqualTo(2);
  }

  @Test
  void checkSaysThatTheRulesAreNotChecked() {
    Run run = Run.of("check", MASYU);
    assertThat(run.status()).isNotZero();
    assertThat(run.out()).contains("The rules of Masyu are not checked.");
  }
}
