package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WriteRulesTest {
  private static final String SENTENCE = "Adjacent digits on a green line differ by at least 2.";

  private static String whisperWith(String rules) {
    Clue whisper = new Clue.Line(Clue.Line.Kind.WHISPER, Samples.cells("r1c1 r1c2"), null);
    return Pangrid.write(
            Samples.sudoku(4, whisper)
                .metadata(Metadata.NONE.with(Metadata.Field.RULES, rules))
                .build(),
            Format.JSON)
        .text();
  }

  @Test
  void aLinkGetsTheSentenceAfterTheSettersText() {
    Run run =
        Run.withInput(
            whisperWith("Normal sudoku rules apply."),
            "convert",
            "-",
            "--to",
            "penpa",
            "--write-rules");
    assertThat(Pangrid.read(run.out()).metadata().rules())
        .isEqualTo("Normal sudoku rules apply.\n" + SENTENCE);
    assertThat(run.err()).doesNotContain("--write-rules");
  }

  @ParameterizedTest
  @CsvSource({
    "'', penpa, true",
    "'', svg, true",
    "'', json, false",
    "Green lines are German whispers., penpa, false"
  })
  void itIsSuggestedWhereASolverWouldLackARule(String rules, String format, boolean suggested) {
    assertThat(
            Run.withInput(whisperWith(rules), "convert", "-", "--to", format)
                .err()
                .contains("--write-rules"))
        .isEqualTo(suggested);
  }

  @Test
  void aBookGetsItToo(@TempDir Path folder) throws IOException {
    Path book = folder.resolve("book.pdf");
    assertThat(Run.withInput(whisperWith(""), "print", "-", "-o", book.toString()).err())
        .contains("--write-rules");
    Run.withInput(whisperWith(""), "print", "-", "-o", book.toString(), "--write-rules");
    try (PDDocument pdf = Loader.loadPDF(book.toFile())) {
      assertThat(new PDFTextStripper().getText(pdf)).containsIgnoringWhitespaces(SENTENCE);
    }
  }
}
