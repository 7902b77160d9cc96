package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Corpus;
import io.github.pangrid.codec.Lenient;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Holds {@code check} to the verdicts of a separate brute-force checker. */
@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class TileAndCycleCorpusTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "sudokupad", "penpa"})
  void checkAgreesWithEveryRow(String via) {
    List<JsonNode> rows = Corpus.rows("tile-and-cycle");
    assertThat(rows).isNotEmpty();
    rows.forEach(
        row -> {
          String link =
              via.isEmpty()
                  ? Corpus.link(row)
                  : Run.of("convert", Corpus.link(row), "--to", via).out().strip();
          JsonNode verdict =
              Run.of("check", link, "--solution", row.path("solution").asString(), "--json")
                  .rows()
                  .get(0);
          assertThat(verdict.path("valid"))
              .as(row.path("id") + " " + verdict)
              .isEqualTo(row.path("valid"));
          assertThat(Lenient.texts(verdict.path("orders")))
              .isEqualTo(Lenient.texts(row.path("orders")).stream().sorted().limit(100).toList());
          if (row.has("broken")) {
            assertThat(verdict.path("violations").toString())
                .containsIgnoringCase(row.path("broken").toString());
          }
        });
  }
}
