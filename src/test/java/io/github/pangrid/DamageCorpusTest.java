package io.github.pangrid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

@EnabledIfSystemProperty(named = "pangrid.corpus", matches = ".+")
class DamageCorpusTest {
  private static List<JsonNode> rows(int ofEachFormat) {
    return Stream.of("fpuzzles", "penpa", "sudokupad", "sudokumaker")
        .flatMap(
            format -> {
              List<JsonNode> rows = new ArrayList<>(Corpus.rows(format));
              Collections.shuffle(rows, new Random(7));
              return rows.stream().limit(ofEachFormat);
            })
        .toList();
  }

  @Test
  void damageThatCanBeUndoneGivesTheSamePayload() {
    assertThat(
            rows(75).parallelStream()
                .flatMap(
                    row -> {
                      Puzzle clean = Pangrid.read(Corpus.link(row));
                      return Stream.of(Damage.values())
                          .map(
                              damage -> {
                                try {
                                  return Pangrid.read(damage.to(Corpus.link(row))).isSameAs(clean)
                                      ? ""
                                      : row.path("id") + " " + damage;
                                } catch (PangridException e) {
                                  return row.path("id") + " " + damage + " " + e.getMessage();
                                }
                              });
                    })
                .filter(failure -> !failure.isEmpty()))
        .isEmpty();
  }

  @Test
  void collapsedSlashesAndCutsNeverGiveAnotherPuzzle() {
    assertThat(
            rows(1200).parallelStream()
                .filter(
                    row -> {
                      String link = Corpus.link(row);
                      Puzzle clean = Pangrid.read(link);
                      int end = link.contains("&a=") ? link.indexOf("&a=") : link.length();
                      return !Stream.of(
                              link.replace("//", "/"),
                              "https://" + link.substring(8).replace("//", "/"),
                              link.substring(0, new Random(link.length()).nextInt(end - 8)))
                          .allMatch(damaged -> Damage.isSameOrRefused(damaged, clean));
                    })
                .map(row -> row.path("id")))
        .isEmpty();
  }
}
